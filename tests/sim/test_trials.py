"""The built-in trials and the choices for a new island. `benchmarks/` measures both at length."""

import random

import pytest
from worlds import happened, step_until

from benchmarks.trial_solutions import SOLUTIONS, THRIFTY, lead_to_lake, play_out
from vidya import Game
from vidya.beings.events import Happening
from vidya.game.islands import Island
from vidya.game.names import day_of
from vidya.game.trial_progress import TRIALS
from vidya.mind.state import is_followed
from vidya.scenario.load import load_scenario

LUCKS = range(3)


@pytest.mark.parametrize("name", SOLUTIONS)
def test_a_trial_is_won_by_good_play_and_not_by_doing_nothing(name):
    played, left = ([Game.new(name, luck) for luck in LUCKS] for _ in range(2))
    for game in played:
        play_out(game, SOLUTIONS[name], random.Random(game.luck))
    for game in left:
        game.step(game.scenario.ticks)
    assert sum(game.winner == 0 for game in played) >= len(LUCKS) - 1
    assert sum(game.winner == 0 for game in left) <= 1


@pytest.mark.parametrize("name", TRIALS)
def test_gold_is_within_reach_of_a_thrifty_player(name):
    def medal(luck):
        game = Game.new(name, luck=luck)
        play_out(game, THRIFTY[name], random.Random(luck))
        return game.result and game.result.medal

    assert "gold" in map(medal, range(6))


@pytest.mark.parametrize("name", TRIALS[2:])
def test_a_later_trial_points_at_nothing_and_asks_no_question_before_the_third_day(name):
    game = Game.new(name, luck=2)  # on which no clan stumbles on its answer, and so needs the nudge
    assert not any(hint.toward or hint.cell for hint in game.scenario.hints.values())
    assert (game.hint().pauses, "?" in game.hint().text) == (True, False)
    assert step_until(game, lambda: game.hint() and "?" in game.hint().text, 1000)
    assert (game.hint().key, day_of(game.tick) >= 3) == ("nudge", True)


def test_the_doubter_takes_a_first_favour_on_any_luck():
    for luck in range(20):
        game = Game.new("the-doubter", luck=luck)
        assert game.give_vidya(*next(SOLUTIONS["the-doubter"](game))).followed


@pytest.mark.parametrize("luck", LUCKS)
def test_the_doubter_trusts_you_more_for_the_lake_that_you_led_her_to(luck):
    game = Game.new("the-doubter", luck=luck)
    play_out(game, SOLUTIONS["the-doubter"], random.Random(luck))
    judgements = happened(game, Happening.JUDGED)
    assert (game.winner, judgements[-1].kind, judgements[-1].tick) == (0, "lake", game.tick)
    assert all(judgement.amount > 0 for judgement in judgements)


def test_the_doubter_goes_on_no_journey_without_favours_however_thirsty():
    for luck in LUCKS:
        game = Game.new("the-doubter", luck=luck)
        play_out(game, lead_to_lake, random.Random(luck))
        assert (game.winner, game.jiva(0).hydration < 30) == (None, True)
        assert not any(is_followed(vidya.detail) for vidya in happened(game, Happening.VIDYA))


def test_the_usual_choices_give_the_usual_island():
    assert Island(seed=1).game().scenario == Game.new("island", 1).scenario


def test_size_rivals_and_difficulty_shape_the_island():
    game = Island(1, "short-island", side=96, rivals=4, difficulty="harsh", ps=24).game()
    knowing = {j.clan for j in game.jivas() if game.beliefs(j.id)["plain_berries"].evidence}
    assert (game.ground.shape, game.scenario.mind.ps, knowing) == ((96, 96), 24, {1, 2, 3, 4})
    assert game.populations["sheep"] < load_scenario("island").species["sheep"].count
    assert game.vidyas == 3
