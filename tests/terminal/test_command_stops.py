"""A command that is stopped, or fails, costs no output and no earlier file."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
from sweeps import SMALL_OPTIONS, rows_of

from vidya import Game
from vidya.scenario import builtin

SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
RUN = "run sandbox --ticks 10000000 --save a.vidya --export-mind a.mind --series old.csv"

on_posix = pytest.mark.skipif(
    os.name != "posix", reason="needs links, or signals between processes"
)


@pytest.fixture(autouse=True)
def _unheeded_signals_fail():
    before = {each: signal.signal(each, lambda *_: pytest.fail("Not heeded")) for each in SIGNALS}
    yield
    for each, handler in before.items():
        signal.signal(each, handler)


@pytest.fixture
def old_series(tmp_path):
    (tmp_path / "old.csv").write_text("precious")
    return tmp_path / "old.csv"


@pytest.fixture
def at_tick(monkeypatch):
    """Do something inside `Game.step`, as a game reaches a tick."""

    def arrange(tick, action):
        real_step = Game.step

        def step(game, ticks=1):
            for _ in range(ticks):
                real_step(game, 1)
                if game.tick == tick:
                    action()

        monkeypatch.setattr(Game, "step", step)

    return arrange


def ticks_of(series):
    return [int(row["tick"]) for row in rows_of(series)]


@pytest.mark.parametrize("number", SIGNALS)
@pytest.mark.parametrize("tick", [130, 137])
def test_a_stopped_run_writes_all_as_of_the_tick_reached(number, tick, vidya, at_tick, old_series):
    def interrupt():
        assert old_series.read_text() == "precious"
        signal.raise_signal(number)

    unstopped = Game.new("sandbox")
    unstopped.step(tick)
    at_tick(tick, interrupt)
    status, output, errors = vidya(f"{RUN} --json")
    assert status == 128 + number
    assert f"Stopped at tick {tick}" in errors
    assert Game.load("a.vidya").digest == json.loads(output)["digest"] == unstopped.digest
    assert ticks_of(old_series) == [*range(0, tick, 10), tick]
    assert {path.name for path in old_series.parent.iterdir()} == {"a.mind", "a.vidya", "old.csv"}


def test_a_run_that_fails_writes_all_first(vidya, at_tick, old_series, capsys):
    at_tick(137, lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        vidya(RUN)
    assert "failed at tick 137" in capsys.readouterr().err
    assert Game.load("a.vidya").tick == ticks_of(old_series)[-1] == 137


def test_a_second_ctrl_c_does_not_cut_the_writing_short(vidya, at_tick, old_series, monkeypatch):
    at_tick(137, lambda: signal.raise_signal(signal.SIGINT))
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGINT))
    assert vidya(RUN)[0] == 130
    assert Game.load("a.vidya").tick == ticks_of(old_series)[-1] == 137


def test_a_run_stopped_while_it_sets_up_replaces_nothing(vidya, old_series, monkeypatch):
    monkeypatch.setattr(Game, "new", lambda *_, **__: signal.raise_signal(signal.SIGTERM))
    status, _, errors = vidya(RUN)
    assert (status, errors) == (143, "Stopped. Nothing was written.\n")
    assert [path.read_text() for path in old_series.parent.iterdir()] == ["precious"]


def test_an_ignored_signal_stays_ignored(vidya, at_tick):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    at_tick(20, lambda: signal.raise_signal(signal.SIGINT))
    status, output, _ = vidya("run --ticks 50 --json")
    assert (status, json.loads(output)["tick"]) == (0, 50)


def test_a_disk_that_fills_costs_neither_the_old_series_nor_the_save(
    vidya, at_tick, old_series, monkeypatch
):
    def full(_):
        raise OSError(28, "No space left on device")

    at_tick(25, lambda: monkeypatch.setattr("vidya.lab.series.csv_lines", full))
    status, _, errors = vidya(RUN)
    assert (status, old_series.read_text()) == (2, "precious")
    assert "No space left" in errors
    assert Game.load("a.vidya").tick == 30


@on_posix
def test_a_run_whose_pipes_went_with_the_signal_still_writes_all(tmp_path, old_series):
    program = """
from vidya import Game, cli

def step(game, ticks=1, real_step=Game.step):
    real_step(game, ticks)
    if game.tick == 100:
        print(flush=True)

Game.step = step
cli.main()
"""
    command, pipe = [sys.executable, "-c", program, *RUN.split()], subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe) as process:
        process.stdout.readline()
        process.stdout.close()
        process.stderr.close()
        process.send_signal(signal.SIGHUP)
        assert process.wait(120) != 0
    assert 100 <= Game.load(tmp_path / "a.vidya").tick == ticks_of(old_series)[-1]


@pytest.mark.usefixtures("unrendered_figures")
def test_a_terminated_sweep_says_that_it_resumes_and_does(vidya, monkeypatch):
    line = f"sweep {SMALL_OPTIONS} --ticks 20 --jobs 1 --f 2 --runs 3 --out out"
    with monkeypatch.context() as patch:
        patch.setattr(
            "vidya.lab.results.rows.Results.row_of", lambda *_: signal.raise_signal(signal.SIGTERM)
        )
        status, _, errors = vidya(line)
    assert status == 143
    assert "the same command resumes" in errors
    assert re.search(r"Found [1-3] finished", vidya(line)[2])


def test_an_output_never_replaces_the_scenario(vidya, tmp_path):
    (tmp_path / "mine.csv").write_text(builtin.text_of("paper"))
    status, _, errors = vidya("run mine.csv --ticks 5 --series ./mine.csv")
    assert (status, (tmp_path / "mine.csv").read_text()) == (2, builtin.text_of("paper"))
    assert "would replace the input" in errors


@on_posix
def test_two_outputs_never_share_a_file(vidya, old_series):
    old_series.with_name("a.vidya").symlink_to(old_series)
    status, _, errors = vidya("run --ticks 5 --save a.vidya --series old.csv")
    assert (status, old_series.read_text()) == (2, "precious")
    assert "twice" in errors


def test_a_save_and_a_mind_may_replace_those_that_the_run_began_with(vidya):
    vidya("run --ticks 5 --save a.vidya --export-mind a.mind")
    assert vidya("run --ticks 5 --mind a.mind --export-mind a.mind")[0] == 0
    assert vidya("run a.vidya --ticks 5 --save a.vidya")[0] == 0
    assert Game.load("a.vidya").tick == 10
