import gc
import os
import signal
import sys

import loky
import platformdirs
import pytest

from vidya import cli

# So that a process started by a test with another home folder need not compile again.
os.environ.setdefault("NUMBA_CACHE_DIR", platformdirs.user_cache_dir("vidya"))
# The tests keep every core busy, so the threads of numpy and of software OpenGL would only wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("LP_NUM_THREADS", "0")
# Or each of the tests' many processes would parse every library anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(cli.YOUNG_OBJECTS)
# A shell ignores Ctrl-C in what it starts in the background, and several tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for other processes."""
    return loky.cpu_count() + 1


def pytest_xdist_setupnodes():
    """Compile the engine once, on every core, before the workers start."""
    from vidya.analysis.warmup import warm_up

    warm_up()


@pytest.fixture
def unrendered_figures(monkeypatch):
    """A report's figures are drawn, but not turned into files, which is most of its cost."""
    from vidya.lab.report import figures

    monkeypatch.setattr(figures, "_plate", lambda *parts: figures.Plate(*parts[:3], True, b"", b""))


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
