import errno
import itertools
import os
import shutil
import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from sweeps import SMALL_OPTIONS, rows_of, small_sweep, untimed

from vidya import Game, VidyaError
from vidya.analysis.jiva_copy import DecisionTimer
from vidya.lab import sweep
from vidya.lab.design import identity
from vidya.lab.design.own_measures import PackedMeasure
from vidya.lab.report import publish
from vidya.lab.report.figures import Plate
from vidya.lab.running import task
from vidya.lab.running.outcome import clan_outcome
from vidya.lab.running.run import measure_run


@pytest.fixture
def executed(monkeypatch):
    """The seeds of the runs made in this process. An exception in `stops` is raised at its run."""

    class Seeds(list):
        stops = ()

    def measure_run(cell, seed, real=task.measure_run):
        if len(seeds) in seeds.stops:
            raise seeds.stops[len(seeds)]
        seeds.append(seed)
        return real(cell, seed)

    seeds = Seeds()
    monkeypatch.setattr(task, "measure_run", measure_run)
    return seeds


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_more_runs_add_to_a_folder_and_fewer_take_nothing_away(tmp_path, executed):
    first = small_sweep(out=tmp_path)
    executed.clear()
    more = small_sweep(out=tmp_path, runs=3, vary={"mind.ps": [32, 16]})
    assert executed == [3, 3]
    assert all(row in more for row in first)
    assert small_sweep(out=tmp_path) == first
    assert (executed, len(rows_of(tmp_path / "runs.csv"))) == ([3, 3], 6)


def test_a_torn_last_line_costs_only_its_run(tmp_path, executed):
    whole = small_sweep(out=tmp_path)
    journal = tmp_path / "runs.jsonl"
    journal.write_bytes(journal.read_bytes()[:-30])
    (tmp_path / "runs.csv").unlink()
    executed.clear()
    for _ in range(2):
        assert untimed(small_sweep(out=tmp_path)) == untimed(whole)
    assert (executed, len(rows_of(tmp_path / "runs.csv"))) == ([2], 4)


def with_lines(change):
    return lambda content: b"".join(change(content.splitlines(keepends=True)))


EDITS = {
    "a renamed header": lambda content: content.replace(b"mean_gvc", b"health", 1),
    "a changed cell": lambda content: content.replace(b"\n16,", b"\n17,", 1),
    "another locale": lambda content: b"\xef\xbb\xbf" + content.replace(b",", b";"),
    "no first row": with_lines(lambda lines: [lines[0], *lines[2:]]),
    "no last row": with_lines(lambda lines: lines[:-1]),
    "a doubled row": with_lines(lambda lines: [*lines, lines[-1]]),
    "sorted rows": with_lines(lambda lines: [lines[0], *lines[:0:-1]]),
}


def copies_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*-edited-*")}


@pytest.fixture
def quick_figure(monkeypatch):
    plate = Plate("gain", "", "", False, b"png", b"svg")
    monkeypatch.setattr(publish, "plates_for", lambda *_: [plate])


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_sheet_is_kept_and_not_believed(edit, tmp_path):
    rows, sheet = small_sweep(out=tmp_path), tmp_path / "runs.csv"
    ours = sheet.read_bytes()
    sheet.write_bytes(edited := EDITS[edit](ours))
    with pytest.warns(UserWarning, match="runs-edited-1.csv"):
        assert small_sweep(out=tmp_path) == rows
    small_sweep(out=tmp_path)
    assert (sheet.read_bytes(), copies_in(tmp_path)) == (ours, {"runs-edited-1.csv": edited})


def test_every_file_that_is_rewritten_is_kept_if_edited_and_only_then(tmp_path, quick_figure):
    (source := tmp_path / "mine.toml").write_text('extends = "paper"')
    out, grid = tmp_path / "out", {"mind.ps": [16, 32], "mind.f": [2]}
    resume = partial(small_sweep, source=source, out=out, report=True, vary=grid)
    resume(runs=1)
    resume(vary={"mind.f": [2], "mind.ps": [32, 16]})
    assert copies_in(out) == {}
    names = "summary.csv comparisons.csv report.html figure-gain.svg replay/mine.toml"
    paths, expected = [out / name for name in names.split()], {}
    for number in (1, 2):
        for path in paths:
            path.write_bytes(edited := path.read_bytes() + b"# %d" % number)
            expected[f"{path.stem}-edited-{number}{path.suffix}"] = edited
        with pytest.warns(UserWarning, match=f"kept as .*-edited-{number}") as heard:
            resume()
        assert (copies_in(out), len(heard)) == (expected, len(paths))


def test_a_sheet_that_is_edited_during_the_sweep_is_kept_as_it_was_saved(tmp_path, monkeypatch):
    def measure_run(cell, seed, real=task.measure_run):
        if (cell.name, seed) == ("mind.ps = 16", 2):
            (tmp_path / "runs.csv").write_bytes(b"mine")
        return real(cell, seed)

    monkeypatch.setattr(task, "measure_run", measure_run)
    with pytest.warns(UserWarning, match="runs-edited-1.csv"):
        small_sweep(out=tmp_path)
    assert copies_in(tmp_path) == {"runs-edited-1.csv": b"mine"}


def test_a_sheet_is_kept_if_the_journal_has_lost_its_runs(tmp_path):
    small_sweep(out=tmp_path)
    (tmp_path / "runs.jsonl").unlink()
    sheet = (tmp_path / "runs.csv").read_bytes()
    with pytest.warns(UserWarning, match="runs-edited-1.csv"):
        small_sweep(out=tmp_path, runs=1)
    assert copies_in(tmp_path) == {"runs-edited-1.csv": sheet}


@pytest.mark.parametrize("writes", range(1, 8))
def test_a_stop_between_any_two_writes_does_not_look_like_an_edit(writes, tmp_path, monkeypatch):
    def replace(draft, target, real=Path.replace):
        if next(count) >= writes:
            raise KeyboardInterrupt
        return real(draft, target)

    small_sweep(out=tmp_path, runs=1)
    count = itertools.count()
    with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace)
        small_sweep(out=tmp_path)
    assert (len(small_sweep(out=tmp_path)), copies_in(tmp_path)) == (4, {})


def hold_open(patch, held, readable):
    """As Windows treats a file that Excel has open."""

    def refuse_if(refused):
        if refused:
            raise PermissionError(errno.EACCES, "The file is being used by another process")

    def open_(path, mode="r", *more, real=Path.open, **options):
        refuse_if(path == held and not (readable and mode.startswith("r")))
        return real(path, mode, *more, **options)

    def replace(draft, target, real=Path.replace):
        refuse_if(held in (draft, target))
        return real(draft, target)

    patch.setattr(Path, "open", open_)
    patch.setattr(Path, "replace", replace)


@pytest.mark.parametrize("readable", [True, False])
@pytest.mark.parametrize("name", ["runs.csv", "summary.csv", "comparisons.csv"])
def test_a_sheet_that_is_open_is_named_and_catches_up_later(
    name, readable, tmp_path, monkeypatch, executed, quick_figure
):
    sheet, resume = tmp_path / name, partial(small_sweep, out=tmp_path, report=True)
    resume(runs=1)
    sheet.write_bytes(edited := sheet.read_bytes() + b"a note")
    with warnings.catch_warnings(record=True, action="always") as heard:
        with monkeypatch.context() as patch:
            hold_open(patch, sheet, readable)
            assert len(resume()) == 4
        assert "4 runs in" in (tmp_path / "report.html").read_text(encoding="utf-8")
        assert sheet.read_bytes() == edited
        resume()
    refusals = [each for each in heard if "Could not refresh" in str(each.message)]
    assert [name in str(each.message) for each in refusals] == [True]
    assert (len(executed), list(copies_in(tmp_path).values())) == (4, [edited])
    assert sheet.read_bytes() != edited


def test_a_released_folder_is_left_whole_and_never_mixed_with_other_measures(tmp_path):
    out = shutil.copytree(Path(__file__).parents[1] / "formats" / "1-sweep", tmp_path / "out")
    before = contents(out)
    with pytest.raises(VidyaError, match="other software, which may play or measure"):
        sweep("island", vary={"mind.f": [2]}, seed=7, runs=2, out=out)
    assert contents(out) == before


def test_another_experiment_is_refused_by_what_changed(tmp_path, monkeypatch):
    out = tmp_path / "out"
    small_sweep(out=out, runs=1)
    Game.new("paper").save_mind(tmp_path / "a.mind")
    before = contents(out)
    for options, message in [
        ({"settings": {"mind.f": 3}}, "mind.f: 2 there, 3 here"),
        ({"vary": {"mind.ps": [16, 33]}}, "mind.ps: varied over 16, 32 there"),
        ({"ticks": 101}, "ticks: 100 there, 101 here"),
        ({"seed": 2}, "the first seed"),
        ({"source": "sandbox"}, "the scenario: paper there"),
        ({"mind": tmp_path / "a.mind"}, "the mind: none there"),
        ({"settings": {"deva.bot": lambda view: None}}, "the code of <lambda>"),
    ]:
        with pytest.raises(VidyaError, match=message):
            small_sweep(out=out, **options)
    monkeypatch.setattr(identity, "MEASURING_CODE", identity.MEASURING_CODE[1:])
    monkeypatch.setattr(identity, "software", identity.software.__wrapped__)
    with pytest.raises(VidyaError, match="Vidya's code"):
        small_sweep(out=out)
    assert contents(out) == before


def test_an_experiments_identity_covers_every_package_that_a_game_is_made_of():
    packages = {path.parent.name for path in identity.PACKAGE.glob("*/__init__.py")}
    assert packages - set(identity.MEASURING_CODE) == {
        "analysis",
        "lab",
        "terminal",
        "ui",
        "voyage",
    }


@pytest.mark.parametrize("measurer", [measure_run, clan_outcome, DecisionTimer, PackedMeasure])
def test_an_experiments_identity_covers_the_code_that_fills_a_row(measurer):
    path = measurer.__module__.removeprefix("vidya.").replace(".", "/")
    assert f"{path}.py" in identity.MEASURING_CODE


def test_a_folder_where_nothing_finished_takes_the_mended_experiment(tmp_path):
    with pytest.raises(VidyaError, match="failed every time"):
        small_sweep(vary={"deva.bot": [lambda view: view.oops]}, out=tmp_path)
    assert len(small_sweep(out=tmp_path)) == 4
    assert not list(tmp_path.glob("runs-edited*"))


def test_somebody_elses_results_are_left_alone(tmp_path):
    (tmp_path / "summary.csv").write_text("mine")
    with pytest.raises(VidyaError, match=r"already holds summary\.csv"):
        small_sweep(out=tmp_path)
    assert contents(tmp_path) == {tmp_path / "summary.csv": b"mine"}


def test_a_second_sweep_cannot_enter_a_folder_in_use(tmp_path, monkeypatch):
    def intrude(*_):
        with pytest.raises(VidyaError, match="Another sweep is running"):
            small_sweep(out=tmp_path)
        entered.append(True)

    entered = []
    monkeypatch.setattr(publish, "publish", intrude)
    small_sweep(out=tmp_path, report=True)
    assert entered


def test_a_full_disk_is_named_and_the_sweep_goes_on_later(tmp_path, monkeypatch, executed):
    def fsync(_):
        if len(executed) == 3:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        with pytest.raises(VidyaError, match=r"runs\.jsonl: No space left"):
            small_sweep(out=tmp_path)
    assert (len(small_sweep(out=tmp_path)), len(executed)) == (4, 4)


def test_the_command_resumes_after_ctrl_c_and_gives_other_experiments_new_folders(
    vidya, tmp_path, executed, monkeypatch
):
    monkeypatch.setattr(publish, "plates_for", lambda *_: [])
    line = f"sweep --runs 1 --ticks 20 --jobs 1 {SMALL_OPTIONS}"
    executed.stops = {4: KeyboardInterrupt()}
    status, _, errors = vidya(line)
    assert (status, len(rows_of(tmp_path / "sweeps/1/runs.csv"))) == (130, 4)
    assert "the same command resumes" in errors
    executed.stops = {}
    assert "sweeps/2" in vidya(f"{line} --f 2")[1].replace(os.sep, "/")
    status, output, _ = vidya(line)
    assert (status, len(executed)) == (0, 10)
    assert "inconclusive     More thought can hurt" in output
    cells = [(row["mind.ps"], row["mind.f"]) for row in rows_of(tmp_path / "sweeps/1/summary.csv")]
    assert cells == [(ps, f) for ps in ("96", "192", "384") for f in "246"]


def test_the_command_reports_runs_that_keep_failing(vidya, tmp_path, executed):
    executed.stops = {0: MemoryError("no room")}
    status, _, errors = vidya(f"sweep --f 2 --runs 1 --jobs 1 --out . {SMALL_OPTIONS}")
    assert status == 1
    assert "mind.f = 2, seed 1: MemoryError: no room" in errors
    assert "MemoryError: no room" in (tmp_path / "report.html").read_text(encoding="utf-8")
