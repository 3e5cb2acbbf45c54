import errno
import os

import pytest
from sweeps import SMALL_OPTIONS, rows_of, small_sweep, untimed

from vidya import Game, VidyaError
from vidya.lab.design import identity
from vidya.lab.report import publish
from vidya.lab.running import task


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
    for name in ("runs.jsonl", "runs.csv"):
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:-30])
    lines = (tmp_path / "runs.csv").read_bytes().split(b"\r\n")
    (tmp_path / "runs.csv").write_bytes(b"\r\n".join([*lines[:-2], lines[-2][:20]]))
    executed.clear()
    for _ in range(2):
        assert untimed(small_sweep(out=tmp_path)) == untimed(whole)
    assert (executed, len(rows_of(tmp_path / "runs.csv"))) == ([2], 4)


def test_a_csv_that_a_spreadsheet_saved_is_kept_and_not_believed(tmp_path):
    rows, sheet = small_sweep(out=tmp_path), tmp_path / "runs.csv"
    ours = sheet.read_bytes()
    edited = b"\xef\xbb\xbf" + ours.replace(b",", b";").replace(b".", b",")
    sheet.write_bytes(edited)
    with pytest.warns(UserWarning, match="runs-edited-1.csv"):
        assert small_sweep(out=tmp_path) == rows
    assert (sheet.read_bytes(), (tmp_path / "runs-edited-1.csv").read_bytes()) == (ours, edited)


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
    assert packages - set(identity.MEASURING_CODE) == {"lab", "terminal", "ui"}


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
    monkeypatch.setattr(publish, "plates_for", lambda _: [])
    line = f"sweep --runs 1 --ticks 20 --jobs 1 {SMALL_OPTIONS}"
    executed.stops = {4: KeyboardInterrupt()}
    status, _, errors = vidya(line)
    assert (status, len(rows_of(tmp_path / "sweeps/1/runs.csv"))) == (130, 4)
    assert "the same command resumes" in errors
    executed.stops = {}
    assert "sweeps/2" in vidya(f"{line} --f 2")[1].replace(os.sep, "/")
    status, output, _ = vidya(line)
    assert (status, len(executed)) == (0, 10)
    assert "inconclusive  More thought can hurt" in output
    cells = [(row["mind.ps"], row["mind.f"]) for row in rows_of(tmp_path / "sweeps/1/summary.csv")]
    assert cells == [(ps, f) for ps in ("96", "192", "384") for f in "246"]


def test_the_command_reports_runs_that_keep_failing(vidya, tmp_path, executed):
    executed.stops = {0: MemoryError("no room")}
    status, _, errors = vidya(f"sweep --f 2 --runs 1 --jobs 1 --out . {SMALL_OPTIONS}")
    assert status == 1
    assert "mind.f = 2, seed 1: MemoryError: no room" in errors
    assert "MemoryError: no room" in (tmp_path / "report.html").read_text(encoding="utf-8")
