"""Lessons brought from another island. A is true here, and B is false."""

import pytest
from worlds import NO_DRAIN, happened, plain, set_needs, step_until, with_secret

from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.game.passage import CarriedLesson, Passage, Passenger, Thing

TRUE, FALSE = "flowering_cactus", "spiny_cactus"
PAIR = {(4, 0): "A", (-4, 0): "B"}
CHATTY = {"clans.telling": 1, "clans.camp_telling": 1}
PARENTS = {"clans.breed": True, "clans.birth_gap": 10, "clans.adult_age": 100}


def passenger(number, kind):
    lesson = CarriedLesson(
        thing=Thing(kind=kind or TRUE, label="", sprite=""),
        how=int(Learnt.DEVA),
        teller=None,
        from_deva=True,
        began=-50,
        links=1,
        line=[number],
    )
    return Passenger(
        id=number,
        born=-2000,
        traits=[0.5] * 4,
        trust=0.9,
        parents=[],
        generation=0,
        moments=[],
        counts=[],
        lessons={"cactus": lesson} if kind else {},
        mind=None,
    )


def landed(*kinds, settings=None, seed=1):
    """One Jiva for each kind that is trusted, or None for no lesson."""
    things = PAIR | {(0, number): "1" for number in range(len(kinds))}
    rules = NO_DRAIN | {"secrets.cactus.ahead": 10**5} | (settings or {})
    scenario = with_secret(plain(15, things), "cactus", {"first": 10**5}, rules).scenario
    aboard = [passenger(number, kind) for number, kind in enumerate(kinds)]
    passage = Passage(seed=1, settings={}, first_id=len(kinds), passengers=aboard)
    return Game(scenario, seed, passage=passage)


def trusted(game, jiva):
    lesson = game.lessons(jiva).get("cactus")
    return lesson and (lesson.kind, lesson.carried)


def test_lore_that_holds_is_used_unaided_and_borne_out_for_those_who_hear():
    game = landed(TRUE, TRUE, settings=CHATTY)
    assert (trusted(game, 0), game.secrets()[0].proven) == ((TRUE, True), None)
    set_needs(game, 0, hydration=20)
    assert step_until(game, lambda: trusted(game, 1) == (TRUE, False), 300)
    assert (len(happened(game, Happening.BORNE_OUT)), game.secrets()[0].proven) == (1, TRUE)
    assert (game.lessons(1)["cactus"].line, game.lessons(1)["cactus"].began) == ((1,), -50)


def test_a_mistake_hurts_once_and_is_unlearnt_by_all_who_hear_of_it():
    game = landed(FALSE, FALSE, settings=CHATTY)
    set_needs(game, 0, hydration=20)
    assert step_until(game, lambda: not trusted(game, 1), 300)
    game.step(300)
    assert [event.jiva for event in happened(game, Happening.SICKENED)] == [0]
    assert [(e.jiva, e.amount) for e in happened(game, Happening.UNLEARNT)] == [(0, 1), (1, 0)]
    assert all(game.beliefs(jiva)[FALSE].effect[0] < 0 for jiva in (0, 1))
    assert game.secrets()[0].shunned_until == 0  # it was no vidya's doing


def test_a_vidya_to_the_true_one_puts_everybody_right_with_nobody_hurt():
    game = landed(FALSE, FALSE, settings=CHATTY)
    game.step(5)
    game.give_vidya(0, (11, 7))
    assert step_until(game, lambda: trusted(game, 1) == (TRUE, False), 300)
    set_needs(game, 1, hydration=20)
    game.step(300)
    assert happened(game, Happening.SICKENED) == []
    assert game.jiva(1).hydration > 50
    assert game.lessons(1)["cactus"].line == (0, 1)


def test_a_mistake_spreads_to_the_ignorant():
    game = landed(FALSE, None, settings=CHATTY)
    assert step_until(game, lambda: trusted(game, 1), 100)
    assert trusted(game, 1) == (FALSE, True)


@pytest.mark.parametrize("kinds", [(TRUE, FALSE), (FALSE, TRUE)])
def test_the_child_of_parents_who_disagree_holds_only_the_truth(kinds):
    game = landed(*kinds, settings=PARENTS)
    assert step_until(game, lambda: len(game.jivas()) == 3, 200)
    child = game.jivas()[-1].id
    assert trusted(game, child) == (TRUE, True)
    assert game.beliefs(child)[FALSE].evidence == 0


def test_a_mistaken_lesson_survives_a_save(tmp_path):
    game = landed(FALSE, TRUE)
    game.save(tmp_path / "game.vidya")
    loaded = Game.load(tmp_path / "game.vidya")
    assert [trusted(loaded, jiva) for jiva in (0, 1)] == [(FALSE, True), (TRUE, True)]
    assert (loaded.digest, loaded.origin.passage) == (game.digest, game.origin.passage)
