"""A researcher's own measures, and what a notebook shows of a sweep."""

import copy
import json
import math
import threading

import numpy as np
import pytest
from sweeps import SMALL, rows_of, small_sweep

from vidya import Game, VidyaError
from vidya.lab import compare, score


def east(game):
    return game.jivas()[0].cell[0]


def test_a_measure_is_a_column_of_the_finished_game():
    measures = {"east": east, "tick": lambda game: np.int32(game.tick), "gap": lambda _: math.nan}
    rows = small_sweep(measures=measures)
    for row in rows:
        game = Game.new("paper", row["seed"], SMALL | {"mind.ps": row["mind.ps"]})
        game.step(100)
        assert [row[name] for name in ("digest", *measures)] == [game.digest, east(game), 100, None]
    assert compare(rows, "mind.ps", "east")[0].seeds == 2
    settings, mean = SMALL | {"mind.ps": 16}, np.mean([row["east"] for row in rows[:2]])
    assert score("paper", settings, measure=east, runs=2, ticks=100).mean == mean


def test_the_sweep_answers_by_the_first_measure_whose_name_stays_text(tmp_path):
    name = "=<b>small</b>"
    measures = {name: lambda game: (east(game) / 99 - game.scenario.mind.ps) / 1e4, "east": east}
    rows = small_sweep(measures=measures, runs=8, ticks=20, out=tmp_path, report=True)
    assert [float(row[f"'{name}"]) for row in rows_of(tmp_path / "runs.csv")] == [
        row[name] for row in rows
    ]
    assert f"'{name}_low" in rows_of(tmp_path / "summary.csv")[0]
    first = rows_of(tmp_path / "comparisons.csv")[0]
    assert (first["measure"], first["verdict"]) == (f"'{name}", "lower")
    assert (tmp_path / "figure-measure-2.png").exists()
    for page in ((tmp_path / "report.html").read_text("utf-8"), rows._repr_html_()):
        assert "Use mind.ps = 16." in page
        assert "=&lt;b&gt;small&lt;/b&gt; is −0.00" in page
        assert name not in page


def test_a_measure_may_enclose_a_variable_that_has_no_value():
    def measure_of(scaled):
        if scaled:
            factor = 2
        return lambda game: factor * game.tick if scaled else game.tick

    assert score("paper", SMALL, measure=measure_of(False), runs=1, ticks=20).mean == 20


def test_the_rows_are_still_a_plain_list():
    rows = small_sweep(runs=1)
    assert type(copy.deepcopy(rows)) is list
    assert json.loads(json.dumps(rows)) == rows
    assert repr(rows) == repr(list(rows))
    rows.pop()
    assert rows._repr_html_() is None


def test_resuming_keeps_the_values_and_refuses_a_changed_measure(tmp_path):
    def measure_of(factor):
        return {"far": lambda game: factor * east(game)}

    first = small_sweep(measures=measure_of(0.1), runs=1, out=tmp_path)
    more = small_sweep(measures=measure_of(0.1), out=tmp_path)
    assert (more[::2], len(more)) == (first, 4)
    for changed in (measure_of(0.2), None):
        with pytest.raises(VidyaError, match="the code of the measure far"):
            small_sweep(measures=changed, out=tmp_path)


@pytest.mark.parametrize(
    ("measures", "complaint"),
    [
        ("mean_gvc", "is a function of the finished game"),
        ({3: east}, "name must be a line of text"),
        ([lambda: 1], "must take one argument, the game"),
        ([lambda _, lock=threading.Lock(): 1], "cannot be sent to a worker"),  # noqa: B008
        ([east, east], "shares its name"),
        *(({name: east}, "shares its name") for name in ("won", "won_low", "mind.ps", "rotation")),
        (lambda _: "far", "must give a finite number or None, not 'far'"),
        (lambda _: math.inf, "must give a finite number"),
        (lambda _: 1 / 0, r"ZeroDivisionError.*\(in <lambda>, line"),
    ],
)
def test_a_bad_measure_is_named(measures, complaint):
    with pytest.raises(VidyaError, match=complaint):
        small_sweep(measures=measures, runs=1, ticks=1)
