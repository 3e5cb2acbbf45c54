import importlib.util
from pathlib import Path

import pytest
from sweeps import SMALL, SMALL_OPTIONS, rows_of, small_sweep, untimed

from vidya import VidyaError
from vidya.lab import compare, score
from vidya.lab.design.planning import design
from vidya.lab.design.points import points_of

POINTS = [{"mind.ps": 16, "mind.f": 1}, {"mind.ps": 32, "mind.f": 3}, {"mind.f": 4}]
SAVED = [
    {"mind.ps": 16, "mind.mutation": 0.125, "mind.landmarks": True},
    {"mind.ps": 32, "mind.mutation": 0.5, "mind.landmarks": False},
]
KEYS = "mind.ps,mind.mutation,mind.landmarks"
SEMICOLON_KEYS = KEYS.replace(",", ";")


def read(tmp_path, text):
    (path := tmp_path / "design.csv").write_bytes(text.encode())
    return [point.values for point in points_of(path)]


def test_each_point_is_a_cell_that_plays_as_in_a_grid():
    rows = small_sweep(vary={}, design=POINTS)
    assert [(row["mind.ps"], row["mind.f"]) for row in rows[::2]] == [(16, 1), (32, 3), (96, 4)]
    assert untimed(rows[2:4]) == untimed(small_sweep(vary={"mind.ps": [32], "mind.f": [3]}))
    with pytest.raises(VidyaError, match=r"differ in mind\.f alone"):
        compare(rows, "mind.f", "mean_gvc")


def test_named_points_are_compared_and_cross_with_a_varied_key():
    named = [point | {"name": name} for point, name in zip(POINTS, "ab", strict=False)]
    rows = small_sweep(vary={"body.start": [50, 100]}, design=named)
    gvc = [row["mean_gvc"] for row in rows]
    (by_name,), (by_start,) = (compare(rows, key, "mean_gvc") for key in ("name", "body.start"))
    assert by_name.difference == pytest.approx((sum(gvc[4:]) - sum(gvc[:4])) / 4)
    assert by_start.difference == pytest.approx(50, abs=10)


def test_functions_that_share_a_name_are_told_apart():
    one, other = (lambda view: None), (lambda view: view.memory.clear())
    points = [{"deva.bot": deva, "mind.f": f} for f, deva in enumerate([one, other, one], 1)]
    cells = design("classic", {}, {}, None, 1, 1, 1, None, False, points).cells
    assert [cell.varied["deva.bot"][-2:] for cell in cells] == ["#1", "#2", "#1"]


def test_a_design_resumes_in_any_order_and_other_pairings_are_refused(tmp_path):
    first = small_sweep(vary={}, design=POINTS[:2], out=tmp_path)
    again = small_sweep(vary={}, design=POINTS[1::-1], out=tmp_path, runs=3)
    assert all(row in again for row in first)  # with their first timings
    crossed = [{"mind.ps": 16, "mind.f": 3}, {"mind.ps": 32, "mind.f": 1}]
    with pytest.raises(VidyaError, match="the design"):
        small_sweep(vary={}, design=crossed, out=tmp_path)


def test_a_file_gets_a_report_and_its_names_stay_text(vidya, tmp_path):
    (tmp_path / "d.csv").write_text("Name;mind.ps;mind.f\n=1+1;16;1\n<i>\x1bb;32;3\n")
    status, output, _ = vidya(
        f"sweep {SMALL_OPTIONS} --design d.csv --runs 2 --ticks 20 --jobs 1 --out o"
    )
    assert status == 0
    assert "<i> b" in output
    assert "” has mind.ps = " in output
    for sheet, column in (("runs", "name"), ("summary", "name"), ("comparisons", "baseline")):
        assert rows_of(tmp_path / "o" / f"{sheet}.csv")[0][column] == "'=1+1"
    assert "<i>" not in (tmp_path / "o" / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        f"{KEYS}\n16,0.125,true\n32,.5,false",
        f"\ufeff{SEMICOLON_KEYS};;\r\n16;0,125;TRUE;;\r\n;;;;\r\n\r\n32;0,5;FALSE;;\r\n",
        f'\n{KEYS.replace(",", " , ")}\n 16 , "0,125", True \n32,"0,5",False\n',
        f"sep=;\n{SEMICOLON_KEYS}\n16;12,5%;TRUE\n32;50 %;FALSE\n",
        f"{KEYS}\r16,0.125,TRUE\r32,5E-01,FALSE\r".replace(",", "\t"),
    ],
)
def test_a_file_is_read_as_spreadsheets_save_it(text, tmp_path):
    assert read(tmp_path, text) == SAVED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ticks;mind.f\n1.500;2", r"Line 2 .* ticks = 1\.500 can be read in two ways"),
        ('ticks,mind.f\n"1,500",2', "write 1500, and for a fraction 1.5000"),
        ("mind.mutation\n0,5", "Line 2 .* no key"),
        ("mind.f,mind.f\n1,2", "two columns for mind.f"),
        ("mind.f,mind.ps;ticks\n1,2;3", "both commas and semicolons"),
        ("mind.f\n", "no values"),
    ],
)
def test_an_unclear_file_is_refused(text, message, tmp_path):
    with pytest.raises(VidyaError, match=message):
        read(tmp_path, text)


@pytest.mark.parametrize(
    ("points", "message"),
    [
        ({"mind.f": [1, 2]}, "a list of points"),
        ([{"mind.f": 1}, {"mind.f": -1}], "Point 2: mind.f"),
        ([{"mind.f": 2}, {}], "mind.f = 2 twice"),
        ([{"mind.f": 1, "seed": 2}], "no seeds"),
        ([{"mind.f": 1, "name": "a"}, {"mind.f": 2}], "Point 2 needs a name"),
        ([{"mind.ps": 1}], "set or varied too"),
    ],
)
def test_a_faulty_design_is_refused(points, message):
    with pytest.raises(VidyaError, match=message):
        design("paper", {"mind.ps": 8}, {}, None, 1, 1, 1, None, False, points)


def test_a_score_is_the_mean_of_a_sweeps_runs_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = small_sweep(vary={"mind.ps": [96]}, runs=None, seeds=[3, 17, 42], ticks=300)
    for measure in ("mean_gvc", "decisions"):
        found = score("paper", SMALL, measure=measure, seeds=[3, 17, 42], ticks=300)
        assert found.mean == pytest.approx(sum(row[measure] for row in rows) / 3)
    assert score("paper", SMALL, measure="us_per_decision", runs=1, ticks=5).mean > 0
    assert not list(tmp_path.iterdir())
    with pytest.raises(VidyaError, match=r"Choose from .*mean_gvc"):
        score(measure="gvc")


def test_optuna_drives_the_score(capsys):
    pytest.importorskip("optuna")
    path = Path(__file__).parents[2] / "examples" / "tune_with_optuna.py"
    spec = importlib.util.spec_from_file_location("tune", path)
    spec.loader.exec_module(example := importlib.util.module_from_spec(spec))
    example.tune(trials=3, runs=1)
    assert "mean_gvc, tuned less usual" in capsys.readouterr().out
