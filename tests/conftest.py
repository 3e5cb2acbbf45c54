import os
import signal
import sys

import platformdirs
import pytest

from vidya import cli

# So that a process started by a test with another home folder need not compile again.
os.environ.setdefault("NUMBA_CACHE_DIR", platformdirs.user_cache_dir("vidya"))
# A shell ignores Ctrl-C in what it starts in the background, and several tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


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
