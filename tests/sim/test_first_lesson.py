"""The tutorial, its ways on after each slip, and the conditions and hints about secrets."""

import random

import pytest
from worlds import happened, step_until

from benchmarks.trial_solutions import misread_signs, play_out, read_signs
from vidya import Game, VidyaError
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt

POOLS = {"steaming_pool": (34, 13), "bubbling_pool": (34, 21)}
PASS, SEA = (25, 17), (24, 7)


def lesson(seed=1, settings=None):
    return Game.new("first-lesson", seed, settings)


@pytest.fixture(scope="module")
def seeds():
    """One for each true pool."""
    return {lesson(seed).true_kind("hot_pool"): seed for seed in range(8)}


def played(game, player=read_signs):
    """The keys of the hints, in the order in which they came up."""
    return list(dict.fromkeys(hint.key for hint in play_out(game, player, random.Random(1))))


def once_signs_are_read(seed=1, settings=None):
    game = lesson(seed, settings)
    assert step_until(game, lambda: game.hint().key == "lead", 600)
    return game


def test_either_pool_may_be_true_and_no_hint_says_which(seeds):
    assert seeds.keys() == POOLS.keys()
    hints = [once_signs_are_read(seed).hint() for seed in seeds.values()]
    assert hints[0] == hints[1]
    assert (hints[0].choice, hints[0].cell, hints[0].shown) == (True, None, tuple(POOLS.values()))


@pytest.mark.parametrize("pool", POOLS)
def test_the_hints_teach_each_step_in_order_and_one_pupil_saves_the_clan(seeds, pool):
    game = lesson(seeds[pool], {"seasons.sign_truth": 1})
    assert played(game) == [
        "first", "store", "forecast", "pair", "sign", "lead", "choose", "going", "trying",
        "learnt", "home", "heard", "ready", "silence", "relied",
    ]  # fmt: skip
    ways = [event.detail for event in happened(game, Happening.LEARNT)]
    assert (game.winner, ways) == (0, [Learnt.DEVA] + 4 * [Learnt.TOLD])


@pytest.mark.parametrize("pool", POOLS)
def test_the_wrong_pool_proves_the_other_and_the_hint_then_rings_it(seeds, pool):
    game = lesson(seeds[pool], {"seasons.sign_truth": 1})
    hints = play_out(game, misread_signs, random.Random(1))
    wrong = next(hint for hint in hints if hint.key == "wrong")
    assert (wrong.choice, wrong.cell, game.winner) == (False, POOLS[pool], 0)


def test_the_hints_follow_whichever_jiva_is_led():
    game = once_signs_are_read()
    pupil = next(jiva for jiva in game.jivas()[1:] if jiva.sees(PASS))
    assert game.give_vidya(pupil.id, PASS).followed
    assert game.hint().jiva == pupil.id
    played(game)
    assert (game.winner, happened(game, Happening.LEARNT)[0].jiva) == (0, pupil.id)


def test_a_refusal_and_an_empty_store_are_explained_and_the_trial_is_still_won():
    game = lesson()
    assert not game.give_vidya(0, SEA).followed
    assert game.hint().key == "refusal"
    assert step_until(game, lambda: game.hint().key == "lead", 600)
    while game.vidyas:
        game.give_vidya(0, game.jiva(0).cell)
    assert game.hint().key == "empty"
    played(game)
    assert game.winner == 0


def test_doing_nothing_is_warned_of_and_then_clearly_lost():
    game = lesson()
    assert played(game, lambda _: iter(()))[-3:] == ["hurry", "silence", "unready"]
    assert (game.result.won, game.result.sentence) == (False, game.scenario.losses["cold"].ending)


def test_signs_and_lessons_are_counted(seeds):
    def counting(count, **keys):
        return {"text": "Count", "when": [{"count": count, "at_least": 999, **keys}]}

    losses = {
        "steaming": counting("signs", of=["steaming_pool"]),
        "southern": counting("signs", inside=[0, 17, 53, 34]),
        "learners": counting("learnt"),
        "hearers": counting("heard", of=["hot_pool"]),
        "reliers": counting("relied"),
        "rivals": counting("learnt", rivals=True),
    }
    counted = lesson(seeds["steaming_pool"], {"losses": losses})
    played(counted)
    signs = [look.animals for look in counted.secrets()[0].looks]
    assert min(signs) > 0
    assert [loss.count for loss in counted.losses()[1:]] == [*signs, 5, 4, 5, 0]


@pytest.mark.parametrize("pool", POOLS)
def test_knowing_a_secret_is_knowing_its_true_look_alike(seeds, pool):
    game = lesson(seeds[pool], {"founders.Asha.knows": ["steaming_pool"]})
    assert game.goals()[2].count == (pool == "steaming_pool")


def test_a_hint_may_lead_to_the_camp():
    game = lesson(settings={"hints": {"camp": {"text": "Home", "toward": ["camp"]}}})
    assert game.hint().cell == game.clans()[0].camp


def test_a_secret_that_may_not_be_dealt_cannot_be_named():
    goal = {"text": "Know it", "when": [{"count": "knowing", "of": ["honey"]}]}
    with pytest.raises(VidyaError, match="not every island is dealt 'honey'"):
        Game.new("island", settings={"goals": {"honey": goal}})
