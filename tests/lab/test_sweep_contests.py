"""Sweeps whose clans differ or rotate."""

import json
import shlex

import numpy as np
import pytest
from sweeps import UNEVEN_CAMPS, rows_of, untimed

from vidya import Game, VidyaError
from vidya.game.summary import summarise
from vidya.lab import compare, sweep
from vidya.lab.design.planning import design
from vidya.lab.intervals import rate_interval
from vidya.lab.running import task

FRAIL_TIDE = {"world.map": "~1#2~", "clans.Tide.body.drain.vitality": 1}


def contest(settings=None, **options):
    usual = {"runs": 2, "ticks": 500, "jobs": 1, "report": False}
    return sweep("classic", settings=UNEVEN_CAMPS | (settings or {}), **usual | options)


def test_a_row_has_every_clans_figures_and_no_traits_for_one_that_is_gone():
    settings = {"traits.spread": 0.3, "world.map": "~11#2#33~"}
    (row,) = contest(settings, vary={"mind.f": [2]}, runs=1)
    game = Game.new("classic", 1, UNEVEN_CAMPS | settings | {"mind.f": 2})
    game.step(500)
    clans = summarise(game, 500)["clans"]
    assert [clan["alive"] for clan in clans] == [2, 0, 2]
    for number, clan in enumerate(clans):
        for name in ("won", "alive", "mean_gvc"):
            assert row[f"clan{number}.{name}"] == pytest.approx(float(clan[name]), abs=1e-3)
        found = row[f"clan{number}.trait.boldness"]
        assert found == pytest.approx(clan["traits"].get("boldness"), abs=1e-3)
    living = [jiva.traits.boldness for jiva in game.jivas()]
    assert row["trait.boldness"] == pytest.approx(np.mean(living), abs=1e-3)


@pytest.mark.parametrize("settings", [{}, {"traits.spread": 0.1}])
def test_a_lone_clan_has_columns_of_its_own_only_if_it_has_traits(settings):
    (row,) = sweep(vary={"mind.f": [2]}, settings=settings, runs=1, ticks=5, jobs=1)
    assert any(column.startswith(("clan0", "trait")) for column in row) == bool(settings)
    assert "rotation" not in row


def test_rotating_takes_away_the_better_camps_advantage():
    assert [row["clan0.won"] for row in contest(vary={"mind.f": [2]})] == [1, 1]
    found = [
        (row["seed"], row["rotation"], row["clan0.won"], row["clan1.won"])
        for row in contest(rotate=True)
    ]
    assert found == [(1, 0, 1, 0), (1, 1, 0, 1), (2, 0, 1, 0), (2, 1, 0, 1)]


def test_the_rotations_of_a_seed_are_one_observation(tmp_path):
    contest(rotate=True, runs=6, out=tmp_path, report=True)
    (summary,) = rows_of(tmp_path / "summary.csv")
    assert (summary["runs"], summary["clan1.won"]) == ("12", "0.5")
    low = rate_interval(np.full(6, 0.5)).low
    assert float(summary["clan1.won_low"]) == pytest.approx(low, abs=1e-3)
    (pair,) = rows_of(tmp_path / "comparisons.csv")
    found = [pair[name] for name in ("key", "value", "baseline", "difference", "seeds", "verdict")]
    assert found == ["clan", "Tide", "Ember", "0.0", "6", "unclear"]


def test_cells_with_other_numbers_of_rotations_are_compared_by_their_means():
    vary, drain = {"world.map": ["~1#2", "~1#2#3"]}, {"body.drain": UNEVEN_CAMPS["body.drain"]}
    rows = sweep("classic", vary=vary, settings=drain, rotate=True, runs=2, ticks=500, jobs=1)
    (found,) = compare(rows, "world.map", "clan0.won")
    assert (len(rows), found.seeds) == (10, 2)
    assert found.difference == pytest.approx(1 / 3 - 1 / 2)
    with pytest.raises(VidyaError, match="share their seed"):
        compare([*rows, rows[0]], "world.map", "won")


@pytest.mark.usefixtures("unrendered_figures")
def test_a_lost_rotation_is_played_again_and_its_seed_counts_only_then(tmp_path, monkeypatch):
    def measure_run(cell, seed, real=task.measure_run):
        played.append((seed, cell.rotation))
        if played[-1] in broken:
            raise RuntimeError("broken")
        return real(cell, seed)

    played, broken = [], {(2, 1)}
    monkeypatch.setattr(task, "measure_run", measure_run)
    with pytest.warns(UserWarning, match="seed 2, rotation 1: RuntimeError"):
        assert len(contest(rotate=True, out=tmp_path, report=True)) == 3
    (summary,) = rows_of(tmp_path / "summary.csv")
    assert (summary["runs"], summary["clan0.won"]) == ("2", "0.5")
    played, broken = [], set()
    rows = contest(rotate=True, out=tmp_path)
    assert played == [(2, 1)]
    assert [row["digest"] for row in rows] == [row["digest"] for row in contest(rotate=True)]


def test_a_folder_never_mixes_rotated_runs_with_others(tmp_path):
    contest(FRAIL_TIDE, out=tmp_path)
    with pytest.raises(VidyaError, match="rotating the clans: no there, yes here"):
        contest(FRAIL_TIDE, rotate=True, out=tmp_path)
    with pytest.raises(VidyaError, match="vitality: 1 there, 2 here"):
        contest(FRAIL_TIDE | {"clans.Tide.body.drain.vitality": 2}, out=tmp_path)


def test_workers_give_the_same_rotated_rows():
    ours, theirs = (contest(FRAIL_TIDE, rotate=True, jobs=jobs) for jobs in (1, 2))
    assert untimed(ours) == untimed(theirs)


def test_each_rotated_row_replays(vidya):
    vary = {"clans.Tide.mind.ps": [16]}
    rows = sweep("short-island", vary=vary, rotate=True, runs=1, ticks=30, jobs=1)
    digests = [json.loads(vidya("run --json", *shlex.split(row["play"])[2:])[1]) for row in rows]
    assert [run["digest"] for run in digests] == [row["digest"] for row in rows]
    assert len({row["digest"] for row in rows}) == 3


@pytest.mark.parametrize(
    ("settings", "vary", "rotate", "stops"),
    [
        ({}, {"mind.f": [2]}, False, [True]),
        ({}, {}, True, [False]),
        ({"clans.Tide.size": 3}, {}, False, [False]),
        ({}, {"clans": [{"size": 3}, {"Tide": {"size": 3}}]}, False, [False, False]),
        ({"ending.own_clan": True}, {}, True, [True]),
        ({"ending": {"own_clan": True}}, {}, True, [True]),
        ({}, {"ending.own_clan": [True, False]}, True, [True, False]),
    ],
)
def test_a_contest_plays_on_without_the_player_unless_told(settings, vary, rotate, stops):
    cells = design("island", settings, vary, None, 1, 1, 1, rotate=rotate).cells
    assert [cell.scenario.ending.own_clan for cell in cells] == stops


def idle(view):
    return None


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"settings": {"clans.count": 1}, "rotate": True}, "two clans or more"),
        ({"vary": {"clans.rotation": [0, 1]}, "rotate": True}, "do not set or vary"),
        ({"rotate": "yes"}, "True or False"),
        ({"rotate": True, "runs": 40_000}, "not 120,000"),
        ({"vary": {"clans.Mist.size": [2]}}, "Ember, Tide, Lotus"),
        ({"settings": {"clans.Tide.deva.bot": idle}}, "only the player's clan"),
        ({"settings": {"deva.bot": idle, "clans.Ember.deva.bot": "wise"}}, "its own bot"),
        ({"settings": {"deva.bot": idle, "clans.Ember.deva.store": 0}}, "deva.store above 0"),
    ],
)
def test_a_contest_that_makes_no_sense_is_refused(options, complaint):
    with pytest.raises(VidyaError, match=complaint):
        sweep("island", **{"runs": 1, "ticks": 1, "jobs": 1} | options)
