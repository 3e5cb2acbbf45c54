"""Looking a look-alike over. A is the true one, and B the false."""

import pytest
from worlds import NO_DRAIN, happened, plain, with_secret

from vidya.beings.events import Happening

PAIR = plain(15, {(0, 0): "1", (5, 0): "A", (-5, 0): "B"})
BESIDE_TRUE, BESIDE_FALSE, AWAY = (11, 7), (3, 7), (7, 3)


def looked_over(*cells, settings=None, seed=1):
    rules = NO_DRAIN | {"secrets.cactus.ahead": 10**5} | (settings or {})
    game = with_secret(PAIR, "cactus", {"first": 10**5}, rules, seed)
    for cell in cells:
        assert game.give_vidya(0, cell).followed
        game.step(60)
    return game


def hunches(game):
    return [look.hunches for look in game.secrets()[0].looks]


@pytest.mark.parametrize(("cell", "likes"), [(BESIDE_TRUE, 1), (BESIDE_FALSE, 0)])
def test_either_side_gives_a_hunch_and_does_no_harm(cell, likes):
    game = looked_over(cell, settings={"clans.hunch_truth": 1})
    assert hunches(game) == [1, 0]
    assert [event.detail for event in happened(game, Happening.EXAMINED)] == [likes]
    assert (game.jiva(0).vitality, game.jiva(0).trust) == (100, 0.5)
    assert (game.secrets()[0].proven, game.secrets()[0].shunned_until) == (None, 0)


def test_each_jiva_has_one_hunch_about_a_pair():
    assert sum(hunches(looked_over(BESIDE_TRUE, BESIDE_FALSE, BESIDE_TRUE))) == 1


def test_there_is_none_far_from_the_pair_or_with_hunches_off():
    assert hunches(looked_over(AWAY)) == [0, 0]
    assert hunches(looked_over(BESIDE_TRUE, settings={"clans.hunch_truth": 0})) == [0, 0]


def test_the_curious_err_less():
    def errors(curiosity):
        settings = {"clans.hunch_truth": 0.6, "traits.curiosity.start": curiosity}
        return sum(
            hunches(looked_over(BESIDE_TRUE, settings=settings, seed=s))[1] for s in range(30)
        )

    assert 0 < errors(1) <= 11  # of 30: a chance of 0.2
    assert 19 <= errors(0) < 30  # and of 0.8
