"""Generated islands, their hardships, their endings and the bots that play them."""

import numpy as np
import pytest
from worlds import NO_DRAIN, drawn, happened, set_needs

from vidya import Game
from vidya.beings.events import Happening
from vidya.game.summary import summarise
from vidya.mind.state import MAX_KINDS
from vidya.world.distances import distances_from
from vidya.world.hardships import HardshipStage
from vidya.world.terrain import Ground


def count_of(game, kind):
    return np.count_nonzero(game.kind_map() == game.kinds.index(kind))


@pytest.mark.parametrize("seed", range(12))
def test_an_island_has_everything_and_every_jiva_starts_near_water_and_food(seed):
    game = Game.new("island", seed)
    assert set(np.unique(game.ground)) == set(Ground)
    assert {*game.ground[[0, -1]].ravel(), *game.ground[:, [0, -1]].ravel()} == {Ground.SEA}
    assert all(
        count_of(game, name)
        for name, kind in game.scenario.kinds.items()
        if kind.count or kind.cover
    )
    assert game.populations == {name: each.count for name, each in game.scenario.species.items()}
    world, jivas = game.state.life.world, game.jivas()
    effects = world.kinds["effect"][game.kind_map()]
    for wanted in (effects[..., 1] > 0, (effects[..., 2] > 10) & (effects[..., 0] > 0)):
        steps = distances_from(world, wanted)
        assert max(steps[jiva.cell[::-1]] for jiva in jivas) <= 15
    assert [jiva.clan for jiva in jivas] == [0] * 6 + [1] * 6 + [2] * 6


def test_the_seed_makes_the_island_and_luck_only_the_play():
    game, lucky, other = Game.new(seed=5), Game.new(seed=5, luck=6), Game.new(seed=6)
    assert game.kind_map().tolist() == lucky.kind_map().tolist() != other.kind_map().tolist()
    assert game.jivas() == lucky.jivas()
    game.step(200)
    lucky.step(200)
    assert game.jivas() != lucky.jivas()


def test_a_hardship_is_announced_strikes_the_marked_cells_and_passes():
    drought = {
        "first": 100,
        "warning": 40,
        "lasts": 50,
        "times": 1,
        "withers": ["spring"],
        "share": 0.5,
    }
    game = drawn("oooo#1", {"hardships": {"dry": drought | {"drain": {"hydration": 10}}}})
    game.step(60)
    marked = game.state.life.world.cells["omens"] != 0
    assert (marked.sum(), count_of(game, "spring")) == (2, 4)
    game.step(40)
    assert ((game.kind_map() == game.kinds.index("dry_spring")) == marked).all()
    game.step(50)
    assert count_of(game, "spring") == 4
    assert game.jiva(0).hydration == pytest.approx(100 - 0.05 * (100 + 10 * 50))
    stages = [(event.tick, event.detail) for event in happened(game, Happening.HARDSHIP)]
    assert stages == [
        (60, HardshipStage.ANNOUNCED),
        (100, HardshipStage.STRUCK),
        (150, HardshipStage.PASSED),
    ]


def test_springs_fail_one_by_one_for_good():
    failing = {"first": 10, "every": 10, "withers": ["spring"], "share": 0.01}
    game = drawn("ooo", {"hardships": {"failing": failing}})
    assert [game.step(10) or count_of(game, "spring") for _ in range(5)] == [2, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("dying", "over", "winner"),
    [
        ([], False, None),
        ([1], False, None),
        ([1, 2], True, 0),
        ([0], True, None),
        ([0, 1], True, 2),
        ([0, 1, 2], True, None),
    ],
)
def test_the_game_ends_when_one_clan_is_left_or_the_players_is_gone(dying, over, winner):
    game = drawn("1.2.3", NO_DRAIN | {"ending.last_clan": True, "ending.own_clan": True})
    for jiva in dying:
        set_needs(game, jiva, vitality=0)
    game.step(50)
    assert (game.over, game.winner, game.tick) == (over, winner, 1 if over else 50)


def test_with_no_wolves_and_everything_dying_there_are_zeros_an_ending_and_a_clean_restart():
    famine = {f"species.{name}.burn": 100 for name in ("sheep", "cow", "fox")}
    settings = famine | {"species.wolf.count": 0, "body.drain.vitality": 2}
    game = Game.new("classic", 4, settings)
    first_digest = game.digest
    game.step(5000)
    summary = summarise(game)
    assert summary["over"]
    assert set(summary["populations"].values()) == {0}
    assert Game(game.scenario, 4).digest == first_digest


@pytest.mark.parametrize("seed", range(3))
def test_an_island_ends_and_a_sandbox_does_not(seed):
    classic, island, sandbox = (Game.new(name, seed) for name in ("classic", "island", "sandbox"))
    classic.step(13_000)
    island.step(island.scenario.ticks)
    sandbox.step(sandbox.forecast()[-1].passes)
    sandbox.step(sandbox.forecast()[0].passes + 1 - sandbox.tick)  # and round again
    assert (classic.over, island.over) == (True, True)
    assert classic.tick > 6000
    assert not sandbox.over
    assert count_of(sandbox, "spring") == 12
    assert min(sandbox.populations.values()) > 0


def test_a_wise_deva_wins_classic_far_more_often():
    def wins(bot):
        games = [Game.new("classic", seed, {"deva.bot": bot}) for seed in range(20)]
        return sum(game.step(game.scenario.ticks) or game.winner == 0 for game in games)

    assert wins("wise") > 1.4 * wins("none")


@pytest.mark.parametrize(("west", "turned"), [("o", False), (".", True)])
def test_a_wise_deva_turns_a_jiva_from_a_remembered_spring_only_if_it_is_gone(west, turned):
    """A nearer spring lies to the east, out of her sight."""
    settings = {"deva.bot": "wise", "senses.sight": 5, "senses.least_sight": 5}
    game = drawn(west + "." * 29 + "1" + "." * 14 + "o", settings)
    named, spring = game.state.life.minds.heads[0]["named"], game.kinds.index("spring")
    named["held"][[spring, MAX_KINDS]] = named["useful"][spring] = True
    named["kind"][MAX_KINDS], named["x"][MAX_KINDS], named["y"][MAX_KINDS] = spring, 0, 0
    set_needs(game, 0, hydration=15)
    game.step(60)
    assert bool(happened(game, Happening.VIDYA)) == turned
    assert (game.jiva(0).cell[0] > 30) == turned


@pytest.mark.parametrize(("bot", "least", "most"), [("random", 0.2, 0.95), ("cruel", 0, 0.1)])
def test_bots_spend_the_players_store_on_the_players_clan(bot, least, most):
    game = Game.new("classic", 1, {"deva.bot": bot})
    game.step(6000)
    vidyas = summarise(game)["vidyas"]
    assert vidyas["given"] > 20
    assert least <= vidyas["followed"] / vidyas["given"] <= most
    assert vidyas["followed"] + (vidyas["given"] - vidyas["followed"]) / 2 <= 5 + 6000 / 200
    assert {event.clan for event in happened(game, Happening.VIDYA)} == {0}
