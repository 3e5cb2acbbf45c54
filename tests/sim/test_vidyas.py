import pytest
from worlds import EXHAUSTIVE, MODES, NO_DRAIN, champions, drawn, happened, plain, step_until, still

from vidya import VidyaError
from vidya.beings.events import Happening
from vidya.beings.state import Judgement
from vidya.mind.state import FIRST_NAMED, Source, Verdict


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", range(4))
def test_a_good_vidya_is_followed_and_a_deadly_one_is_not(mode, seed):
    picture = plain(31, {(0, 0): "1", (-8, 3): "o", (9, 0): "w"})
    settings = still("wolf") | {"mind.mode": mode, "deva.trust": 1}
    game = drawn(picture, settings, seed, hydration=30)
    for deadly in ((24, 15), (23, 15)):
        assert not game.give_vidya(0, deadly).followed
    assert game.give_vidya(0, (7, 18)).followed
    assert step_until(game, lambda: game.jiva(0).hydration > 60, 40)


def test_refusals_give_their_reason():
    things = {(0, 0): "1", (-2, 0): "o", (9, 0): "w", (0, 9): "#", (0, -3): "p"}
    game = drawn(
        plain(31, things), still("wolf") | EXHAUSTIVE | {"deva.trust_weight": 0}, hydration=10
    )
    game.state.life.minds.beliefs[0, game.kinds.index("spotted_berries")].effect[0] = -25
    reasons = {
        (23, 15): Verdict.DANGEROUS,
        (15, 24): Verdict.UNREACHABLE,
        (15, 12): Verdict.HARMFUL,
        (2, 28): Verdict.OUTSCORED,
        (13, 15): Verdict.AGREED,
    }
    assert {cell: game.give_vidya(0, cell).verdict for cell in reasons} == reasons


def test_even_at_no_trust_a_helpful_vidya_wins_and_weight_zero_gives_no_bonus():
    picture = plain(31, {(0, 0): "1", (4, 0): "o", (-5, 0): "F"})
    doubter = drawn(picture, EXHAUSTIVE | {"deva.trust": 0}, hydration=50, energy=55)
    answer = doubter.give_vidya(0, (10, 15))
    assert (answer.verdict, answer.rival_kind) == (Verdict.FOLLOWED, "spring")
    papers = drawn(picture, EXHAUSTIVE | {"deva.trust_weight": 0}, hydration=50, energy=55)
    answer = papers.give_vidya(0, (10, 15))
    assert (answer.verdict, answer.bonus) == (Verdict.OUTSCORED, 0)


def test_a_vidya_replaces_the_weakest_candidate_and_can_become_the_champion():
    picture, settings = plain(31, {(0, 0): "1", (9, 4): "o"}), {"mind.ps": 8}
    alone, guided = (drawn(picture, settings, hydration=30) for _ in range(2))
    alone.step()
    guided.give_vidya(0, (24, 19))
    before, after = alone.decision(0).candidates, guided.decision(0).candidates
    lost = {each.cell for each in before} - {each.cell for each in after}
    assert lost == {min(before, key=lambda each: each.score).cell}
    (key,) = champions(guided, 0)
    assert step_until(guided, lambda: guided.decision(0).number == 2, 60)
    assert champions(guided, 0)[key] == FIRST_NAMED + guided.kinds.index("spring")


def test_a_pointer_leads_to_water_beyond_sight_and_earns_trust():
    picture = "\n".join(
        ["." * 70] * 10 + ["." * 30 + "1" + "." * 24 + "o" + "." * 14] + ["." * 70] * 10
    )
    game = drawn(picture, hydration=40)
    assert game.give_vidya(0, (44, 10)).verdict == Verdict.FOLLOWED
    assert step_until(game, lambda: game.jiva(0).hydration > 60, 250)
    game.step(10)
    assert happened(game, Happening.JUDGED)[0].detail == Judgement.REVEALED
    assert game.jiva(0).trust > 0.5


@pytest.mark.parametrize(
    ("symbol", "kind", "judgement", "trust"),
    [
        ("b", "plain_berries", Judgement.HELPED, 0.58),
        ("p", "spotted_berries", Judgement.HURT, 0.25),
    ],
)
def test_trust_follows_what_really_came_of_a_vidya(symbol, kind, judgement, trust):
    game = drawn(f"F.1....{symbol}", EXHAUSTIVE, energy=50)
    assert game.give_vidya(0, (7, 0)).verdict == Verdict.FOLLOWED
    game.step(30)
    assert [event.detail for event in happened(game, Happening.JUDGED)] == [judgement]
    assert game.jiva(0).trust == pytest.approx(trust)
    assert game.beliefs(0)[kind].source == Source.DEVA


def test_suggesting_what_it_already_intends_earns_nothing():
    picture = plain(31, {(0, 0): "1", (9, 4): "o"})
    for settings in (EXHAUSTIVE, {"mind.mode": "fresh", "mind.ps": 200}):
        game = drawn(picture, settings, hydration=30)
        assert step_until(game, lambda game=game: game.decision(0).plan[0].kind == "spring", 300)
        assert game.give_vidya(0, (24, 19)).verdict == Verdict.AGREED
        game.step(60)
        assert game.jiva(0).trust == 0.5


def test_sending_a_jiva_to_another_spring_changes_its_choice():
    game = drawn("o..1.........o ..............", EXHAUSTIVE, hydration=50)
    assert game.give_vidya(0, (13, 0)).verdict == Verdict.FOLLOWED
    game.step(50)
    assert game.jiva(0).trust > 0.5


def test_a_refusal_neither_ends_an_earlier_errand_nor_counts_against_it():
    game = drawn("#1" + "." * 90, NO_DRAIN)
    game.give_vidya(0, (15, 0))
    game.step(9)
    assert game.give_vidya(0, (0, 0)).verdict == Verdict.UNREACHABLE
    game.step(200)
    assert game.jiva(0).cell[0] > 25
    assert game.jiva(0).trust == 0.5


def test_the_store_empties_refunds_refusals_and_refills():
    game = drawn("1...#", NO_DRAIN | {"deva.store": 2, "deva.refill": 200})
    assert not game.give_vidya(0, (4, 0)).followed
    assert game.vidyas == 1.5
    assert game.give_vidya(0, (3, 0)).followed
    with pytest.raises(VidyaError, match="no vidya"):
        game.give_vidya(0, (3, 0))
    game.step(100)
    assert game.vidyas == 1
    game.step(1000)
    assert game.vidyas == 2


@pytest.mark.parametrize(
    ("jiva", "cell", "message"),
    [
        (0, (20, 0), "cannot see"),
        (0, (-1, 0), "x must be"),
        (0, (0, 1), "y must be"),
        (0, (0.5, 0), "whole number"),
        (0, 7, "a pair"),
        (1, (29, 0), "another clan"),
        (9, (0, 0), "No living Jiva"),
    ],
)
def test_an_impossible_vidya_is_refused_and_changes_nothing(jiva, cell, message):
    game = drawn("1" + "." * 28 + "2")
    digest = game.digest
    with pytest.raises(VidyaError, match=message):
        game.give_vidya(jiva, cell)
    assert (game.digest, game.commands) == (digest, [])
