"""The endless scenario in which generosity evolves."""

import numpy as np
from worlds import happened, set_needs

from benchmarks.support.rescues import count_rescues
from vidya import Game
from vidya.beings.events import Happening

SMALL = {"clans.size": 30, "clans.max_size": 30}


def generosity_after(ticks, seed, circle):
    game = Game.new("society", seed, {"clans.share_with": circle})
    game.step(ticks)
    return np.mean([jiva.traits.generosity for jiva in game.jivas()])


def test_generosity_ends_higher_with_gifts_to_kin_than_to_anyone():
    kin, anyone = (
        np.mean([generosity_after(15_000, seed, circle) for seed in (1, 2, 3)])
        for circle in ("kin", "anyone")
    )
    assert kin > anyone + 0.1


def test_generations_pass_through_lean_times_and_both_clans_fill_again():
    game = Game.new("society", 4)
    game.step(6400)  # just before a lean time
    assert not game.over
    assert game.strikes(0) == 10
    assert all(clan.alive > 50 for clan in game.clans())
    assert min(game.person(jiva.id).generation for jiva in game.jivas()) >= 8


def test_with_gifts_off_generosity_changes_nobodys_fate():
    games = [
        Game.new("society", 5, SMALL | {"clans.share_food": 0, "traits.generosity.start": start})
        for start in (0.1, 0.9)
    ]
    for game in games:
        game.step(2000)
    assert happened(games[0], Happening.DIED)
    assert games[0].events() == games[1].events()


def survivors(gift, giver_energy):
    """Of a generous Jiva and a hungry miser, after a short lean time with nothing to eat."""
    settings = {
        "world.map": ".11.",
        "clans": {"share_with": "clan", "share_food": gift, "breed": False},
        "hardships.lean_time": {"first": 1, "warning": 0, "lasts": 50},
    }
    game = Game.new("society", 1, settings)
    miser, giver = sorted(game.jivas(), key=lambda jiva: jiva.traits.generosity)
    set_needs(game, giver.id, energy=giver_energy)
    set_needs(game, miser.id, energy=30)
    game.step(100)
    return {name for name, jiva in (("giver", giver), ("miser", miser)) if game.is_alive(jiva.id)}


def test_a_gift_can_save_a_life():
    assert survivors(0, giver_energy=100) == {"giver"}
    assert survivors(12, giver_energy=100) == {"giver", "miser"}


def test_a_gift_can_cost_a_life():
    assert "giver" in survivors(0, giver_energy=62)
    assert "giver" not in survivors(12, giver_energy=62)


def test_rescues_are_counted_only_where_there_are_gifts():
    counts = {}
    for gift in (0, 12):
        game = Game.new("society", 6, {"clans.share_food": gift, "clans.share_with": "anyone"})
        game.step(450)
        counts[gift] = count_rescues(game, 400)
    assert counts[0].rescued == counts[0].starving_givers == 0
    assert counts[12].rescued > counts[12].starving_givers > 0
    assert counts[12].starving < counts[0].starving
