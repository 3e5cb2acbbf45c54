"""Sweeps in which a user's function is an operator."""

from functools import partial

import pytest
from sweeps import small_sweep, untimed

from examples.builtin_operators import nudge, xy
from vidya import VidyaError
from vidya.lab.design.planning import design


def from_a_notebook(axis):
    names = {"__name__": "__main__", "AXIS": axis}
    exec("def mine(mind, mother, father): return mother[0], (mother, father)[AXIS][1]", names)
    return names["mine"]


def test_workers_run_a_function_from_a_notebook_and_only_the_same_one_resumes(tmp_path):
    def sweep_with(function, **options):
        return small_sweep(vary={"mind.crossover": ["xy", function]}, out=tmp_path, **options)

    rows = sweep_with(from_a_notebook(1), jobs=2, runs=1)
    assert [(row["mind.crossover"], bool(row["play"])) for row in rows] == [
        ("xy", True),
        ("mine()", False),
    ]
    assert rows[0]["digest"] == rows[1]["digest"]
    assert sweep_with(from_a_notebook(1))[::2] == rows
    with pytest.raises(VidyaError, match=r"the code of mine\(\)"):
        sweep_with(from_a_notebook(0))


def test_a_report_names_fixed_and_varied_functions(tmp_path):
    vary = {"mind.mutation": [0.5, partial(nudge, chance=0.5)]}
    own = {"clans.Ember.mind.crossover": xy}
    rows = untimed(small_sweep(own, vary=vary, out=tmp_path, report=True))
    assert [row["mind.mutation"] for row in rows[::2]] == [0.5, "nudge(chance=0.5)"]
    assert [row["digest"] for row in rows[:2]] == [row["digest"] for row in rows[2:]]
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "xy(), fingerprint" in report


def test_functions_that_share_a_name_are_numbered_and_a_faulty_one_fails_only_its_runs():
    vary = {"mind.selection": [lambda mind: 0, lambda mind: -1]}
    with pytest.warns(UserWarning, match=r"<lambda>\(\) #2.*mind.selection, returned -1"):
        rows = small_sweep(vary=vary, runs=1)
    assert [row["mind.selection"] for row in rows] == ["<lambda>() #1"]


def test_lambdas_in_the_lists_of_a_key_are_numbered_too():
    keys = [["need", lambda situation: 0], ["need", lambda situation: 1]]
    for vary, points in (({"mind.key": keys}, None), ({}, [{"mind.key": key} for key in keys])):
        cells = design("paper", {}, vary, None, 1, 1, 10, points=points).cells
        levels = [cell.varied["mind.key"] for cell in cells]
        assert levels == ['["need", "<lambda>() #1"]', '["need", "<lambda>() #2"]']
