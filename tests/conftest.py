import sys

import pytest

from vidya import cli


@pytest.fixture
def vidya(monkeypatch, capsys, tmp_path):
    """Run the command in this process and in an empty folder. Returns status, output, errors."""
    monkeypatch.chdir(tmp_path)

    def call(line, *more):
        monkeypatch.setattr(sys, "argv", ["vidya", *line.split(), *more])
        with pytest.raises(SystemExit) as exit_:
            cli.main()
        return exit_.value.code, *capsys.readouterr()

    return call
