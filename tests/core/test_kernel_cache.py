import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import vidya
from vidya.core.compiling.cache import FILES_KEPT, FOLDERS_KEPT

CALLEE = """
from vidya.constants import EXTRA
from vidya.core.jit import kernel

@kernel
def answer():
    return {} + EXTRA

@kernel
def relay():
    return answer()
"""
CALLER = """
from vidya.callee import relay
from vidya.core.compiling.building import watch_compiling
from vidya.core.jit import entry

@entry
def ask():
    return relay()

@entry
def ask_again():
    return relay()

def report(entry):
    shares = []
    with watch_compiling(shares.append):
        print(entry(), "compiled" if shares else "cached")
"""
ONE_WORKER = {"LOKY_MAX_CPU_COUNT": "1"}  # each takes far longer to start than these to compile
ASK = "from vidya import caller; caller.report(caller.ask)"
PATCH = """
from vidya import callee, caller
from vidya.core.jit import kernel
def answer():
    return 99
original, callee.answer = callee.answer, kernel(answer)
caller.report(caller.ask)
callee.answer = original
caller.ask_again()
"""


class Copy:
    """A package with Vidya's compiler and two tiny kernels, and a cache of its own."""

    def __init__(self, folder):
        self.folder, self.cache = folder, folder / "cache"
        shutil.copytree(Path(vidya.__file__).with_name("core"), folder / "vidya" / "core")
        self.write(__init__="", caller=CALLER, callee=CALLEE.format(1), constants="EXTRA = 0")

    def write(self, newline="\n", **modules):
        for name, text in modules.items():
            (self.folder / "vidya" / f"{name}.py").write_text(text, newline=newline)

    def run(self, code=ASK, **variables):
        env = os.environ | {"NUMBA_CACHE_DIR": str(self.cache), **ONE_WORKER} | variables
        command = [sys.executable, "-B", "-c", code]
        options = {"text": True, "capture_output": True, "timeout": 300}
        done = subprocess.run(command, cwd=self.folder, env=env, **options)
        assert done.returncode == 0, done.stderr
        self.errors = done.stderr
        return done.stdout.strip()


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_an_edit_to_a_callee_or_a_constant_runs_the_new_code_with_any_line_endings(copy):
    copy.write("\r\n", callee=CALLEE.format(1), caller=CALLER)
    assert copy.run() == "1 compiled"
    copy.write("\r\n", callee=CALLEE.format(2))
    assert copy.run() == "2 compiled"
    copy.write(constants="EXTRA = 10")
    assert copy.run() == "12 compiled"
    copy.write(callee="# A comment changes nothing.\n" + CALLEE.format(2))
    assert copy.run() == "12 cached"


def test_patched_code_is_never_given_to_an_unpatched_process(copy):
    assert copy.run(PATCH) == "99 compiled"
    both = f"{ASK}; caller.report(caller.ask_again)"
    assert copy.run(both) == "1 compiled\n1 cached"
    assert copy.run(PATCH) == "99 cached"


def test_a_process_that_outlives_an_edit_leaves_no_old_code_for_the_new_source(copy):
    edit = f"open('vidya/callee.py', 'w').write({CALLEE.format(2)!r})"
    late = f"from vidya import callee; {edit}; {ASK}"
    assert copy.run(late) == "1 compiled"
    assert copy.run() == "2 compiled"


def test_code_for_another_processor_is_never_loaded(copy):
    copy.run(NUMBA_CPU_NAME="generic")
    [generic] = copy.cache.rglob("ask-*.nbc")
    copy.run()
    [native] = set(copy.cache.rglob("ask-*.nbc")) - {generic}
    assert native.parent != generic.parent
    shutil.copy(generic, native)
    assert copy.run() == "1 compiled"


def test_a_damaged_file_is_compiled_again(copy):
    copy.run()
    [file] = copy.cache.rglob("answer-*.nbc")
    whole = file.read_bytes()
    for damaged in (b"", whole[:100], whole[:200] + bytes(50) + whole[250:]):
        file.write_bytes(damaged)
        assert copy.run() == "1 compiled"
    assert copy.run() == "1 cached"


def test_a_cache_that_cannot_be_made_is_named_and_done_without(copy):
    copy.cache.write_text("a file in the folder's way")
    assert copy.run() == "1 compiled"
    assert f"cannot keep its compiled engine in {copy.cache}" in copy.errors


def test_a_cache_that_cannot_even_be_looked_into_is_done_without(copy):
    assert copy.run(NUMBA_CACHE_DIR=str(copy.cache / ("too long" * 40))) == "1 compiled"
    assert "cannot keep its compiled engine" in copy.errors


def test_processes_compile_at_once_in_folders_with_any_names(tmp_path):
    copy = Copy(tmp_path / "my jīvas 村")
    with ThreadPoolExecutor() as pool:
        assert [each.split()[0] for each in pool.map(copy.run, [ASK] * 2)] == ["1", "1"]
    assert copy.run() == "1 cached"
    assert {file.suffix for file in copy.cache.glob("*/*/*")} == {".nbc"}


FORK = """
import os, time
from vidya import caller
from vidya.core.compiling import workers
workers.IDLE_SECONDS, workers.MOST_WORKERS = 1, 1
caller.ask()
parent_lives, kept_open = os.pipe()
if os.fork() == 0:
    os.close(kept_open)
    os.read(parent_lives, 1)
    os._exit(0)
time.sleep(2)
caller.report(caller.ask_again)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
def test_a_forked_child_does_not_keep_its_parent_from_compiling(copy):
    assert copy.run(FORK) == "1 compiled"


def test_only_the_latest_files_and_folders_are_kept(copy):
    copy.run()
    [file] = copy.cache.rglob("ask-*.nbc")
    (stray := file.parents[1] / ".DS_Store").touch()
    os.utime(stray, (0, 0))
    for old in range(FOLDERS_KEPT + 2):
        (file.parents[1] / f"old{old}").mkdir()
    for old in range(FILES_KEPT):
        file.with_stem(f"ask-{old}").touch()
    copy.write(constants="EXTRA = 1")
    copy.run()
    assert len(set(file.parents[1].iterdir()) - {stray}) == FOLDERS_KEPT
    assert len(list(file.parent.iterdir())) == FILES_KEPT
    assert copy.run() == "2 cached"


def test_entries_share_their_kernels_and_only_workers_load_numba(copy):
    light = "import sys; assert 'numba' not in sys.modules"
    assert copy.run(f"{ASK}; {light}", LOKY_MAX_CPU_COUNT="2") == "1 compiled"
    before = set(copy.cache.rglob("*.nbc"))
    assert copy.run(f"{ASK.replace('.ask', '.ask_again')}; {light}") == "1 compiled"
    [added] = set(copy.cache.rglob("*.nbc")) - before
    assert added.name.startswith("ask_again")


def test_it_compiles_by_itself_where_no_worker_starts(copy):
    assert copy.run(f"import sys; sys.executable = 'no-such-python'; {ASK}") == "1 compiled"


def test_a_kernel_that_does_not_compile_shows_numbas_message(copy):
    copy.write(callee=CALLEE.format("'one'"))
    with pytest.raises(AssertionError, match=r"(?s)TypingError.*callee.py"):
        copy.run()


USERS_OWN = """
import os, numba, numpy as np

def behaviour():
    @numba.njit(cache=True)
    def own(values, divisor):
        return values[-1], min(values[0], 7), np.cumsum(values)[-2], 1 // divisor
    try:
        own(np.arange(4), 0)
    except ZeroDivisionError:
        settings = {key: value for key, value in vars(numba.config).items() if key.isupper()}
        return own(np.arange(4), 1), own.stats.cache_path, settings, dict(os.environ)

before = behaviour()
from vidya import Game
from vidya.core.jit import entry
Game.new("sandbox", settings={"world.map": "1.."}).step()
assert entry(lambda values: min(values[0], 7))(np.arange(4)) == 0
after = behaviour()
assert before == after and after[0] == (3, 0, 3, 1), after[:2]
"""


def test_importing_vidya_leaves_a_users_own_numba_code_as_it_was(tmp_path):
    (tmp_path / "own.py").write_text(USERS_OWN)
    subprocess.run([sys.executable, "own.py"], cwd=tmp_path, check=True)
