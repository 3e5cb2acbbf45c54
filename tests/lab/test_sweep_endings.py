"""What the measures make of each way that a game can end."""

import json
import math

import pytest
from sweeps import rows_of

from vidya import Game
from vidya.game.summary import present_gvc, summarise
from vidya.lab import compare, sweep

TICKS = 300
THIRSTY = {
    "ticks": TICKS,
    "body.drain": {"vitality": 0, "hydration": 1, "energy": 0},
    "ending": {"last_clan": True, "own_clan": True},
}


def at_tick(tick):
    return {"text": "Time is up", "when": [{"count": "ticks", "at_least": tick}]}


# The settings, and the clans whose mean is over all the ticks asked for.
ENDINGS = {
    "outliving a rival": ({"world.map": "~1#2"}, {1}),
    "a rival's win": ({"world.map": "1#2~"}, {0}),
    "death among two rivals": ({"world.map": "1#2~3"}, {0}),
    "death that ends no game": ({"world.map": "1.", "ending.own_clan": False}, {0}),
    "a trial won": ({"world.map": "~1#2~", "goals.wait": at_tick(50)}, set()),
    "a trial lost": ({"world.map": "~1#2~", "losses.late": at_tick(50)}, {0}),
    "no ending": ({"world.map": "~1"}, {0}),
}


def one_row(settings, **options):
    (row,) = sweep(vary={"mind.f": [2]}, settings=THIRSTY | settings, runs=1, jobs=1, **options)
    return row


def test_run_and_sweep_agree_on_an_island_that_is_won(vidya, tmp_path):
    runs = (json.loads(vidya(f"run island --seed {seed} --json")[1]) for seed in range(1, 30))
    run = next(run for run in runs if run["winner"] == 0)
    f = Game.new("island").scenario.mind.f
    (row,) = sweep("island", vary={"mind.f": [f]}, seed=run["seed"], runs=1, jobs=1)
    assert (row["won"], row["digest"]) == (1, run["digest"])
    assert row["mean_gvc"] == pytest.approx(run["clans"][0]["mean_gvc"], abs=1e-3)


@pytest.mark.parametrize("ending", ENDINGS)
def test_mean_gvc_adds_up_only_the_ticks_that_were_played(ending, tmp_path):
    settings, whole_run = ENDINGS[ending]
    game = Game.new("paper", 1, THIRSTY | settings)
    sums = [0] * len(game.state.life.clans)
    while game.tick < TICKS and not game.over:
        game.step()
        sums = [total + present_gvc(game, clan) for clan, total in enumerate(sums)]
    means = [total / (TICKS if n in whole_run else game.tick) for n, total in enumerate(sums)]
    game.save(tmp_path / "a.vidya")
    for each in (game, Game.load(tmp_path / "a.vidya")):
        assert [clan["mean_gvc"] for clan in summarise(each)["clans"]] == pytest.approx(means)
    assert one_row(settings)["mean_gvc"] == pytest.approx(means[0], abs=1e-3)


@pytest.mark.parametrize("ticks", [40, 200, 900])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_run_of_another_length_is_measured_as_in_a_sweep(ending, ticks):
    game = Game.new("paper", 1, THIRSTY | ENDINGS[ending][0])
    game.step(ticks)
    mean = summarise(game, ticks)["clans"][0]["mean_gvc"]
    assert one_row(ENDINGS[ending][0], ticks=ticks)["mean_gvc"] == pytest.approx(mean, abs=1e-3)


def test_losing_a_trial_early_never_beats_playing_on():
    settings = THIRSTY | {"world.map": "1.", "ticks": 90}
    vary = {"losses.late": [at_tick(1000), at_tick(10)]}
    rows = sweep(vary=vary, settings=settings, runs=6, jobs=1)
    found = compare(rows, "losses.late", "mean_gvc") + compare(rows, "losses.late", "gvc_gain")
    assert [each.verdict for each in found] == ["lower", "lower"]
    assert not any(row["died"] for row in rows)


def test_dying_never_gains_more_than_barely_living():
    drain = {"vitality": 1, "hydration": 1, "energy": 1}
    settings = {"world.map": "1.", "body.start": 200, "body.drain": drain}
    living, dead = (one_row(settings, ticks=ticks) for ticks in (150, 300))
    assert (living["died"], dead["died"]) == (0, 1)
    assert dead["gvc_gain"] == -200 < living["gvc_gain"] < -100


@pytest.mark.parametrize(("ending", "later"), [("a trial won", math.nan), ("a trial lost", 0)])
def test_no_curve_is_carried_past_the_end(ending, later, tmp_path):
    row = one_row(ENDINGS[ending][0], out=tmp_path)
    curves = json.loads((tmp_path / "runs.jsonl").read_bytes())["curves"]
    assert min(curves["gvc"][:4]) > 0
    assert curves["gvc"][4:] == pytest.approx([later] * 17, nan_ok=True)
    assert all(map(math.isnan, curves["population.sheep"][4:]))
    assert float(rows_of(tmp_path / "summary.csv")[0]["mean_gvc"]) == row["mean_gvc"]


@pytest.mark.parametrize("ticks", [40, 200, 900])
def test_the_run_command_counts_a_loss_over_the_ticks_asked_for(ticks, vidya):
    settings = THIRSTY | ENDINGS["a rival's win"][0]
    Game.new("paper", 1, settings).save("a.vidya")
    run = json.loads(vidya(f"run a.vidya --ticks {ticks} --json")[1])
    expected = one_row(settings, ticks=ticks)["mean_gvc"]
    assert run["clans"][0]["mean_gvc"] == pytest.approx(expected, abs=1e-3)
