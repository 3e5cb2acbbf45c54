"""Lists of values and of seeds, from the command line and from Python."""

import json
import random
import re
from decimal import Decimal

import numpy as np
import pytest
from sweeps import SMALL, SMALL_OPTIONS, rows_of, small_sweep

from vidya import VidyaError
from vidya.lab.design.planning import design
from vidya.terminal.arguments import parse_varied

SWEEP = f"sweep {SMALL_OPTIONS} --ticks 20 --jobs 1"


def values_of(text, key="a"):
    return parse_varied([f"{key}={text}"])[key]


def planned(vary):
    return design("paper", SMALL, vary, None, 1, 1, 1).levels


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1..3", [1, 2, 3]),
        ("1 .. 3", [1, 2, 3]),
        ("[1..3]", [1, 2, 3]),
        ("1-3,8", [1, 2, 3, 8]),
        ("10 to 30 step 10", [10, 20, 30]),
        ("0.1..0.5 by 0.1", [0.1, 0.2, 0.3, 0.4, 0.5]),
        (".5..1 by .25", [0.5, 0.75, 1.0]),
        ("1e3..3e3 by 1e3", [1000, 2000, 3000]),
        ("0..10 by 4", [0, 4, 8]),
        ("20..0 by 10", [20, 10, 0]),
        ("20..0 by -10", [20, 10, 0]),
        ("-1..-3", [-1, -2, -3]),
        ("4..4", [4]),
        ("1..2,10..20 by 10,50, none", [1, 2, 10, 20, 50, "none"]),
        ("1..2 7 10..20 by 10", [1, 2, 7, 10, 20]),
        ("0 5 20", [0, 5, 20]),
        ("[0, 5, 20]", [0, 5, 20]),
        ("[0 5]", [0, 5]),
        ("0,5", [0, 5]),
        ("96,192, 384", [96, 192, 384]),
        ("1 -2 −3 1e-3 .5", [1, -2, -3, 0.001, 0.5]),
        ("True,false", [True, False]),
        ("(1, 10), (5, 20)", [[1, 10], [5, 20]]),
        ('step, ../a.genomes, "1..2"', ["step", "../a.genomes", "1..2"]),
    ],
)
def test_a_list_is_read_as_it_was_meant(text, values):
    assert repr(values_of(text)) == repr(values)


def test_a_map_is_no_range():
    assert values_of("1..2,1.", "world.map") == ["1..2", "1."]


def test_any_range_holds_the_very_numbers_that_would_be_typed():
    rng = random.Random(1)
    for _ in range(300):
        start, step = (Decimal(rng.randint(1, 999)).scaleb(-rng.randint(0, 4)) for _ in range(2))
        sign = rng.choice((1, -1))
        typed = [start + sign * place * step for place in range(rng.randint(1, 30))]
        assert values_of(f"{start}..{typed[-1]} by {step}") == [float(each) for each in typed]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("[0 5 20]", [[0, 5, 10, 15, 20], [0, 5, 20]]),
        ("[ 1 -0.5 0 ]", [[1, 0.5, 0], [1, -0.5, 0]]),
        ("0:5:10", [[0, 5, 10]]),
        ("0:10:5", [[0, 5, 10]]),
        ("0.1:0.1:0.3", [[0.1, 0.2, 0.3], [0.1]]),
        (".1:.5:.2", [[0.1, 0.3, 0.5]]),
        ("{0..10..5}", [[0, 5, 10]]),
        ("1:4", [[1, 2, 3, 4], [1, 2, 3]]),
        ("1...4", [[1, 2, 3, 4], [1, 2, 3]]),
        ("range(1, 4)", [[1, 2, 3, 4], [1, 2, 3]]),
        ("range(3)", [[0, 1, 2, 3], [0, 1, 2]]),
        ("seq(0, 1, by=0.5)", [[0, 0.5, 1], [0, 0.5]]),
        ("np.arange(30, 0, -10)", [[30, 20, 10, 0], [30, 20, 10]]),
        ("1..5 2", [[1, 3, 5], [1, 2, 3, 4, 5, 2]]),
        ("0,1;0,2", [[0.1, 0.2], [0, 1, 0, 2]]),
        ("0,5 1 2,5", [[0.5, 1, 2.5], [0, 5, 1, 2, 5]]),
        ("0,5, 1,5", [[0.5, 1.5], [0, 5, 1, 5]]),
        ("0..6 by 2,5", [[0, 2.5, 5], [0, 2, 4, 6, 5]]),
        ("0,1..0,3 by 0,1", [[0.1, 0.2, 0.3]]),
    ],
)
def test_an_ambiguous_list_is_refused_with_a_working_form_for_each_reading(text, readings):
    with pytest.raises(VidyaError, match="can be read") as refusal:
        values_of(text)
    assert [values_of(form) for form in re.findall(r", write (.*)", str(refusal.value))] == readings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0.1..0.5", "needs a step"),
        ("1..5 by 0", "does not lead"),
        ("1..5 by -1", "does not lead"),
        ("1..5 by 10", "does not lead"),
        ("0..1 by 1e-999", "more than 100,000"),
        ("1..6e4, 1..6e4", "more than 100,000"),
        ("1..", "FROM..TO by STEP"),
        ("1..8 by *2", "FROM..TO by STEP"),
        ("1,2,...,5", "FROM..TO by STEP"),
        ("linspace(0, 1, 5)", "FROM..TO by STEP"),
        ("0,05", "a fraction as 0.05"),
        ("10 000", "a thousand as 1000"),
    ],
)
def test_a_list_that_cannot_be_meant_is_refused(text, message):
    with pytest.raises(VidyaError, match=message):
        values_of(text)


def test_any_text_gives_values_or_a_message():
    rng, outcomes = random.Random(2), set()
    parts = [*"0159.,;:-−…[](){} _", "..", " by ", "to", "e", "1e999", "range(", "9" * 70]
    for _ in range(3000):
        try:
            outcomes.add(bool(values_of("".join(rng.choices(parts, k=rng.randint(1, 8))))))
        except VidyaError:
            outcomes.add(None)
    assert outcomes == {True, None}


@pytest.mark.usefixtures("unrendered_figures")
def test_ranges_and_seeds_need_no_quotes_in_a_command(vidya, tmp_path):
    assert vidya(f"{SWEEP} --ps 16..32 by 16 paper --vary seed=42, 3 .. 4 --out a")[0] == 0
    runs = [(int(row["mind.ps"]), int(row["seed"])) for row in rows_of(tmp_path / "a/runs.csv")]
    assert runs == [(ps, seed) for ps in (16, 32) for seed in (3, 4, 42)]


@pytest.mark.usefixtures("unrendered_figures")
def test_a_list_of_seeds_resumes_and_may_grow_but_takes_in_no_others(vidya, tmp_path):
    line = f"{SWEEP} --f 2"
    vidya(f"{line} --seeds 3,17")
    assert "Found 2 finished runs" in vidya(f"{line} --seeds 17,3")[2]
    assert "1 to go" in vidya(f"{line} --seeds 3,17,42 --out sweeps/1")[2]
    for other in ("--seeds 3,18,42", "--seeds 3,17", "--seed 3 --runs 2"):
        assert "different experiment" in vidya(f"{line} {other} --out sweeps/1")[2]
    vidya(f"{line} --seeds 3,18")
    sheets = (rows_of(tmp_path / f"sweeps/{number}/runs.csv") for number in (1, 2))
    assert [[int(row["seed"]) for row in rows] for rows in sheets] == [[3, 17, 42], [3, 18]]


def test_counted_seeds_are_recorded_by_the_first_alone(tmp_path):
    small_sweep(seed=5, out=tmp_path)
    identity = json.loads((tmp_path / "experiment.json").read_text())
    assert {key: text for key, text in identity.items() if key.endswith((" seed", " seeds"))} == {
        "the first seed": "5"
    }


@pytest.mark.parametrize(
    ("key", "given", "values"),
    [
        ("mind.f", 3, [3]),
        ("mind.f", np.int64(3), [3]),
        ("mind.f", np.array(3), [3]),
        ("mind.f", np.arange(2, 4), [2, 3]),
        ("mind.f", (n for n in (3, 2)), [3, 2]),
        ("mind.mode", "exact", ["exact"]),
        ("mind.mode", {"situation", "exact"}, ["exact", "situation"]),
        ("body.drain", {"energy": 0.5}, ["{energy = 0.5}"]),
    ],
)
def test_a_single_value_is_a_list_of_one(key, given, values):
    assert planned({"mind.ps": range(10, 40, 10), key: given}) == {
        "mind.ps": [10, 20, 30],
        key: values,
    }


@pytest.mark.parametrize("option", ["run paper --set", "sweep paper --runs 1 --vary"])
def test_a_rule_that_is_a_whole_number_is_read_as_an_option_is(option, vidya):
    status, _, errors = vidya(f"{option} mind.ps=1.000 --ticks 1")
    assert (status, "written as 1 or as 1000" in errors) == (2, True)
    assert values_of("1k, 1.000, 1.5k") == [1000, 1, 1500]
