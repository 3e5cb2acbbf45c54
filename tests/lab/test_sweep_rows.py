import itertools
import json
import shlex
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from sweeps import SMALL, rows_of, small_sweep, untimed

from vidya import Game, VidyaError
from vidya.lab import compare, sweep
from vidya.lab.design.values import typed
from vidya.lab.running import run
from vidya.terminal.arguments import parse_settings, parse_varied
from vidya.terminal.lists import with_lists_rejoined


def test_every_cell_runs_the_same_seeds_and_measuring_changes_no_game(tmp_path):
    rows = small_sweep(vary={"mind.ps": np.array([16, 32])}, seed=4, runs=3, out=tmp_path)
    assert [(row["mind.ps"], row["seed"]) for row in rows] == [
        (p, s) for p in (16, 32) for s in (4, 5, 6)
    ]
    assert len({row["digest"] for row in rows}) == 6
    game = Game.new("paper", 6, SMALL | {"mind.ps": 32})
    game.step(100)
    assert rows[-1]["digest"] == game.digest
    assert rows[-1]["gvc_gain"] == pytest.approx(game.jiva(0).gvc - 100, abs=1e-3)
    assert all(row["us_per_decision"] > 0 for row in rows)
    assert rows_of(tmp_path / "runs.csv") == [{k: str(v) for k, v in row.items()} for row in rows]


def test_a_timing_that_a_busy_machine_made_negative_is_taken_again(monkeypatch):
    times = itertools.cycle([-500, -400, 7])
    monkeypatch.setattr(run.DecisionTimer, "microseconds", lambda _: next(times))
    assert {row["us_per_decision"] for row in small_sweep()} == {7}


def test_a_death_counts_as_the_paper_counts_it():
    drains = {"vitality": 1, "hydration": 0, "energy": 0}
    settings = {"world.map": "1.", "body.drain": drains}
    (row,) = sweep(vary={"mind.f": [1]}, settings=settings, runs=1, ticks=200)
    assert (row["died"], row["won"], row["gvc_gain"]) == (1, 0, -100)
    assert row["mean_gvc"] == pytest.approx(sum(100 - t / 2 for t in range(1, 100)) / 200)


def test_a_game_that_is_won_at_the_start_still_has_its_row():
    goal = {"text": "Live", "when": [{"count": "alive"}]}
    (row,) = small_sweep({"goals.live": goal}, vary={"mind.f": [2]}, runs=1)
    assert (row["won"], row["last_tick"], row["mean_gvc"]) == (1, 0, 100)


def test_without_jivas_the_populations_are_measured():
    rows = sweep(
        "wolf-sheep", vary={"species.wolf": [False, {"count": 9}]}, runs=1, ticks=3, jobs=1
    )
    game = Game.new("wolf-sheep", 1, {"species.wolf.count": 9})
    game.step(3)
    assert [row["population.wolf"] for row in rows] == [None, game.populations["wolf"]]
    assert [row["species.wolf"] for row in rows] == [False, "{count = 9}"]
    assert rows[0]["gvc_gain"] is None


def test_a_rows_command_reaches_its_digest_after_the_files_have_changed(
    vidya, tmp_path, monkeypatch
):
    scenario, mind = tmp_path / "it's $mine.toml", tmp_path / "old hand.mind"
    scenario.write_text('extends = "paper"\nbody.drain.vitality = 2\nending.own_clan = true')
    teacher = Game.new("paper", 9, SMALL)
    teacher.step(200)
    teacher.save_mind(mind)
    vary = {"about": ["a 'b' \"c\" $(d);\n"], "body.drain": [{"energy": 0.5}]}
    (row,) = small_sweep(source=scenario, vary=vary, runs=1, ticks=900, mind=mind, out="out")
    scenario.unlink()
    mind.unlink()
    monkeypatch.chdir("out")
    program, command, *words = shlex.split(row["play"])
    replay = json.loads(vidya("run --json", *words)[1])
    assert (program, command, replay["digest"]) == ("vidya", "play", row["digest"])
    assert replay["tick"] == row["last_tick"] < 900


@pytest.mark.parametrize(
    "value",
    ["wise", "true", "inf", "12", "", " a, b ", "é\U0001f600\x7f\\", 1e-7, float("inf"), -3, False,
     ["a", 1], {"a b": {"c": "d"}, "e": []}],
)  # fmt: skip
def test_a_typed_value_reads_back(value):
    read = parse_settings([f"key={typed(value)}"])["key"]
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    "text", ["96,192", "96, 192", " 96 ,192,", "96 192", "[96, 192]", "96;192"]
)
def test_lists_are_read_as_people_type_them(text):
    assert parse_varied([f"mind.ps={text}"]) == {"mind.ps": [96, 192]}


def test_a_list_may_hold_lists_tables_and_sentences():
    varied = parse_varied(["a=[1, 2], [3, 4]", 'b={c = [1, 2]}, two words, "d, e"'])
    assert varied == {"a": [[1, 2], [3, 4]], "b": [{"c": [1, 2]}, "two words", "d, e"]}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--ps 96, 192, 384 --f 2 4 island", ["--ps", "96, 192, 384", "--f", "2 4", "island"]),
        ("--vary a=markov, courage bugs", ["--vary", "a=markov, courage", "bugs"]),
        ("--vary=a=1 , 2, --runs 3 4", ["--vary=a=1 , 2,", "--runs", "3", "4"]),
        ("--out a, island", ["--out", "a,", "island"]),
    ],
)
def test_a_list_that_the_shell_split_is_whole_again(line, words):
    assert with_lists_rejoined(line.split()) == words


def test_a_list_needs_no_quotes_in_a_command(vidya):
    status, _, errors = vidya("sweep --ps 96, 192, 96")
    assert (status, errors) == (2, "vidya: The sweep lists mind.ps = 96 twice.\n")


def test_the_minds_key_is_set_varied_replayed_and_reported(vidya, tmp_path):
    def digest(*words):
        return json.loads(vidya("run --json", *words)[1])["digest"]

    keys = ["[need]", "[need,threat,focus]"]
    options = "sweep --runs 1 --jobs 1 --ticks 900 --out out --vary"
    assert vidya(options, f"mind.key={','.join(keys)}")[0] == 0
    rows, page = rows_of(tmp_path / "out/runs.csv"), (tmp_path / "out/report.html").read_bytes()
    assert [row["mind.key"] for row in rows] == keys
    assert all(f"mind.key = {key}".encode() in page for key in keys)
    digests = [row["digest"] for row in rows]
    assert digests == [digest(*shlex.split(row["play"])[2:]) for row in rows]
    assert digests[0] != digests[1]
    assert digests[1] == digest("paper", "--ticks=900", "--set", "mind.key=need,threat,focus")


@pytest.mark.usefixtures("unrendered_figures")
def test_a_seed_has_one_deal_in_every_cell_and_its_runs_replay_and_resume(vidya, tmp_path):
    line = (
        "sweep island --set world.width=48 --set world.height=48 --set mind.memory=64 --ticks 600"
        " --vary deva.bot=none,wise,shepherd,guesser --vary deva.wakes=0,1000 --jobs 1 --out out"
    )
    assert vidya(line, "--runs=1")[0] == 0
    first = rows_of(tmp_path / "out/runs.csv")
    assert vidya(line, "--runs=2")[0] == 0
    rows, deals = rows_of(tmp_path / "out/runs.csv"), set()
    assert (len(rows), [row for row in rows if row["seed"] == "1"]) == (16, first)
    for row in rows:
        replay = json.loads(vidya("run --json", *shlex.split(row["play"])[2:])[1])
        assert replay["digest"] == row["digest"]
        assert row["deva.wakes"] == "0" or row["vidyas_given"] == "0"
        deals.add((row["seed"], str(replay["deal"])))
    assert len(deals) == len({deal for _, deal in deals}) == 2


def test_a_lists_items_may_nest():
    varied = parse_varied(['a=[["b"], ["c]"]], {d = {e = 1}, f = 2}', "g='h, i', it's, k's"])
    assert varied == {"a": [[["b"], ["c]"]], {"d": {"e": 1}, "f": 2}], "g": ["h, i", "it's", "k's"]}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"vary": {"mind.mode": []}}, "no values"),
        ({"vary": {"mind.ps": range(10**12)}}, "2,000 combinations"),
        ({"vary": ["mind.ps"]}, "map dotted keys"),
        ({"runs": 2.5}, "runs must be a whole number"),
        ({"mind": object()}, "the path of a .mind file"),
        ({"jobs": 0}, "jobs must be"),
        ({"jobs": "2"}, "jobs must be"),
        ({"jobs": np.array([1, 2])}, "jobs must be"),
        ({"jobs": None, "scheduler": 8786}, "A scheduler's address"),
        ({"out": 3}, "out must be a path"),
        ({"out": ""}, "out must be a path"),
        ({"report": "no"}, "report must be"),
        ({"timeout": "1"}, "timeout must be"),
        ({"timeout": float("nan")}, "timeout must be"),
        ({"vary": np.array([1, 2])}, "vary"),
        ({"settings": {"deva.bot": lambda: None}}, "one argument"),
        ({"settings": {"deva.bot": lambda view: None, "deva.store": 0}}, "deva.store above 0"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(options, message, tmp_path):
    with pytest.raises(VidyaError, match=message):
        small_sweep(**{"out": tmp_path} | options)
    assert not list(tmp_path.iterdir())


def test_whole_floats_and_the_home_folder_are_understood(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    rows = small_sweep(runs=2e0, seed=1e1, ticks=1e1, jobs=1.0, out="~/x")
    assert [(row["seed"], row["last_tick"]) for row in rows] == [(10, 10), (11, 10)] * 2
    assert len(rows_of(tmp_path / "home/x/runs.csv")) == 4


def test_sets_ranges_and_exact_numbers_are_taken_as_plain_values():
    odd = {"species.wolf.hunts": {"sheep", "cow"}, "species.wolf.start_energy": range(50, 52)}
    usual = {"species.wolf.hunts": ["cow", "sheep"], "species.wolf.start_energy": [50, 51]}
    rows = small_sweep(odd, vary={"mind.mutation": [Decimal("0.5"), Fraction(1, 4)]}, runs=1)
    assert untimed(rows) == untimed(small_sweep(usual, vary={"mind.mutation": [0.5, 0.25]}, runs=1))


def test_compare_refuses_repeated_runs_text_and_an_empty_measure():
    rows = [{"key": key, "seed": 1, "gain": 1.5, "score": None} for key in "ab"]
    texts = [{name: str(value) for name, value in row.items()} for row in rows]
    for given, measure, message in (
        (rows + rows, "gain", "share their seed"),
        (texts, "gain", "only text"),
        ([1, 2], "gain", "rows must be"),
        (rows, ["gain"], "measures must be"),
        (rows, "score", "score is not a measure. Choose from seed, gain"),
    ):
        with pytest.raises(VidyaError, match=message):
            compare(given, "key", measure)
