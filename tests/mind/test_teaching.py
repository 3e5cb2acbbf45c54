"""A vidya teaches: on drawn worlds, with the default mind."""

import numpy as np
import pytest
from worlds import NO_DRAIN, drawn, happened, plain, set_needs, step_until, still

from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.state import Judgement
from vidya.mind.habits import Form
from vidya.mind.state import Source

# A food for which a newborn has no instinct.
ROOTS = {
    "kinds.roots": {
        "symbol": "r", "sprite": "plant", "verb": "eat", "blocks": True, "effect": {"energy": 30}
    },
    "deva.brushes": ["roots", "spring", "clear"],
}  # fmt: skip
MIDDLE = 30


def cell_at(dx, dy):
    return MIDDLE + dx, MIDDLE + dy


def judgements(game):
    return [Judgement(event.detail) for event in happened(game, Happening.JUDGED)]


def pupil(seed, taught, things=(), **settings):
    """Jiva 0 has met roots, or been shown them. Then they are cleared away."""
    picture = plain(2 * MIDDLE + 1, {(0, 0): "1", (4, 0): "r", **dict(things)})
    game = drawn(picture, ROOTS | NO_DRAIN | settings, seed, energy=80)
    if taught:
        assert game.give_vidya(0, cell_at(4, 0)).followed
    game.step(30)
    game.paint("clear", cell_at(4, 0))
    return game


def eats_roots_unaided(game, jiva, rng):
    """Hungry, with roots set down at some other distance and in some other direction."""
    x, y = game.jiva(jiva).cell
    while True:
        dx, dy = rng.integers(-9, 10, 2).tolist()
        spot = x + dx, y + dy
        inside = all(0 <= each <= 2 * MIDDLE for each in spot)
        if inside and max(abs(dx), abs(dy)) > 1 and not game.brush_refusal("roots", spot):
            break
    game.paint("roots", spot)
    set_needs(game, jiva, energy=40)
    game.state.life.jivas[game.slot_of(jiva)].phase = 3  # as if her last action were ending
    return step_until(game, lambda: game.jiva(jiva).energy > 60, 90)


def share_who_eat(make, jiva=0):
    rng = np.random.default_rng(1)
    return np.mean([eats_roots_unaided(make(seed), jiva, rng) for seed in range(40)])


def test_after_one_vidya_she_uses_the_thing_from_anywhere():
    assert share_who_eat(lambda seed: pupil(seed, True)) >= 0.9
    assert share_who_eat(lambda seed: pupil(seed, False)) <= 0.1


def with_mate(seed, taught):
    game = pupil(seed, taught, {(3, 2): "1"}, **{"clans.meeting_range": 30, "clans.share_food": 0})
    game.step(40)
    return game


def test_so_does_a_clan_mate_whom_she_meets():
    assert share_who_eat(lambda seed: with_mate(seed, True), 1) >= 0.9
    assert share_who_eat(lambda seed: with_mate(seed, False), 1) <= 0.1
    [roots] = (find for find in with_mate(1, True).finds(1) if find.form == Form.LANDMARK)
    assert (roots.kind, roots.taught, roots.teller) == ("roots", True, 0)


def with_child(seed):
    rules = {"breed": True, "max_size": 3, "birth_gap": 40, "share_beliefs": False, "share_food": 0}
    game = pupil(seed, True, {(3, 2): "1"}, clans=rules | {"meeting_range": 30})
    assert step_until(game, lambda: game.is_alive(2), 100)
    return game


def test_and_her_child():
    assert share_who_eat(with_child, 2) >= 0.9
    game = with_child(1)
    roots = game.finds(2)[0]
    assert (roots.kind, roots.taught, roots.teller) == ("roots", True, 0)


def test_a_newborn_starts_with_less_than_its_parents_did():
    assert with_child(1).jiva(2).levels == pytest.approx((70, 70, 70))


def test_the_lesson_becomes_a_habit_that_remembers_the_deva():
    game = pupil(1, True)
    assert eats_roots_unaided(game, 0, np.random.default_rng(2))
    game.step(12)
    [habit] = (habit for habit in game.habits(0) if habit.focus == "roots")
    assert (habit.need, habit.threatened) == ("energy", False)
    champion = habit.champion
    assert (champion.form, champion.kind, champion.taught) == (Form.LANDMARK, "roots", True)
    assert game.beliefs(0)["roots"].source == Source.DEVA


def led_to_a_spring(seed, **settings):
    """She is led from the middle to a spring far out of sight, and then back again."""
    angle = 2 * np.pi * np.random.default_rng(seed).random()
    way = np.array([np.cos(angle), np.sin(angle)])
    spring = np.rint(45 + 34 * way).astype(int)
    picture = plain(91, {(0, 0): "1", tuple(spring - 45): "o"})
    rules = {"deva.store": 50, "clans.home_range": 1000, "deva.trust": 1}
    game = drawn(picture, NO_DRAIN | rules | settings, seed, hydration=45)
    lead(game, spring, lambda: game.jiva(0).hydration > 50)
    set_needs(game, 0, hydration=100)
    lead(game, (45, 45), lambda: np.abs(np.subtract(game.jiva(0).cell, 45)).max() <= 2)
    game.step(40)
    return game, tuple(spring.tolist())


def lead(game, goal, arrived):
    for _ in range(20):
        here = np.array(game.jiva(0).cell)
        offset = np.subtract(goal, here)
        step = np.rint(offset * min(1, 14 / max(1, np.abs(offset).max()))).astype(int)
        game.give_vidya(0, tuple(here + step))
        if step_until(game, arrived, 40):
            return
    raise AssertionError("She would not be led.")


def finds_water_again(seed, **settings):
    game, spring = led_to_a_spring(seed, **settings)
    assert not game.jiva(0).sees(spring)
    set_needs(game, 0, hydration=30)
    return step_until(game, lambda: game.jiva(0).hydration > 50, 260)


@pytest.mark.parametrize("occlusion", [False, True])
def test_led_once_to_a_spring_out_of_sight_she_finds_it_again(occlusion):
    assert all(finds_water_again(seed, **{"senses.occlusion": occlusion}) for seed in range(10))


def test_without_places_she_mostly_does_not():
    assert sum(finds_water_again(seed, **{"mind.places": 0}) for seed in range(10)) <= 5


@pytest.mark.parametrize("seed", range(5))
def test_she_gives_a_spring_up_when_it_is_dry(seed):
    game, spring = led_to_a_spring(seed)
    [place] = (find for find in game.finds(0) if find.form == Form.PLACE)
    assert (place.kind, place.cell, place.taught) == ("spring", spring, True)
    cell = game.state.life.world.cells[spring[::-1]]
    cell.passing, cell.until = game.kinds.index("dry_spring"), 10**6
    set_needs(game, 0, hydration=30)
    assert step_until(game, lambda: game.decision(0).place == place, 80)
    assert step_until(game, lambda: place not in game.finds(0), 200)
    assert game.jiva(0).sees(spring)
    assert not step_until(game, lambda: game.decision(0).place, 500)


def test_kin_hear_of_a_spring_and_then_that_it_has_failed():
    picture = "o..1" + "." * 24 + "1....."
    game = drawn(picture, NO_DRAIN | {"clans.meeting_range": 30, "senses.sight": 5})
    set_needs(game, 0, hydration=45)

    def places_of(jiva):
        return [(each.cell, each.teller) for each in game.finds(jiva) if each.form == Form.PLACE]

    assert step_until(game, lambda: places_of(1) == [((0, 0), 0)], 100)
    cell = game.state.life.world.cells[0, 0]
    cell.passing, cell.until = game.kinds.index("dry_spring"), 10**6
    set_needs(game, 0, hydration=30)
    assert step_until(game, lambda: places_of(0) == places_of(1) == [], 300)
    assert not step_until(game, lambda: places_of(0), 200)


def test_she_learns_how_long_fruit_takes_to_grow_back():
    game = Game.new("paper", 3)
    game.step(6000)
    fruit = game.state.life.minds.beliefs[0, game.kinds.index("fruit_tree")]
    assert fruit.regrowth == pytest.approx(game.scenario.kinds["fruit_tree"].lasts, rel=0.3)


@pytest.mark.parametrize("mode", ["situation", "exact", "fresh", "exhaustive"])
@pytest.mark.parametrize("f", [1, 2, 6])
def test_with_drains_ten_times_the_default_no_mind_puts_off_a_meal(mode, f):
    drains = {"vitality": 0.1, "hydration": 0.5, "energy": 0.45}
    rules = {"body.drain": drains, "mind.mode": mode, "mind.f": f, "mind.focus_below": 1}
    rng = np.random.default_rng(f)
    for seed in range(25):
        offset = tuple((rng.integers(1, 10, 2) * rng.choice([-1, 1], 2)).tolist())
        level = rng.uniform(10, 75)
        game = drawn(plain(31, {(0, 0): "1", offset: "F"}), rules, seed, energy=level)
        game.step()
        assert game.decision(0).plan[0].kind == "fruit_tree", (seed, offset, level)


def test_a_chain_of_vidyas_to_water_is_one_journey_that_raises_trust():
    game = drawn("1" + "." * 50 + "~", NO_DRAIN | {"clans.home_range": 1000}, hydration=25)
    for x in (14, 28, 38):
        assert game.give_vidya(0, (x, 0)).followed
        step_until(game, lambda x=x: game.jiva(0).cell[0] == x, 60)
    assert step_until(game, lambda: game.jiva(0).hydration > 50, 100)
    game.step(400)
    assert judgements(game) == [Judgement.REVEALED]
    assert game.jiva(0).trust == pytest.approx(0.58)
    assert all(find.taught for find in game.finds(0))


def test_a_useless_errand_costs_trust_once_though_she_later_drinks_what_she_could_see():
    game = drawn(plain(41, {(0, 0): "1", (-3, 0): "~"}), NO_DRAIN, hydration=90)
    for cell in ((24, 20), (26, 22)):
        assert game.give_vidya(0, cell).followed
        game.step(10)
    set_needs(game, 0, hydration=10)
    game.step(900)
    assert game.jiva(0).hydration > 50
    assert judgements(game) == [Judgement.FRUITLESS]
    assert game.jiva(0).trust < 0.5


def test_a_first_lesson_is_help_even_if_she_was_not_hungry():
    game = drawn(plain(21, {(0, 0): "1", (4, 0): "r"}), ROOTS | NO_DRAIN)
    assert game.give_vidya(0, (14, 10)).followed
    game.step(40)
    assert judgements(game) == [Judgement.HELPED]


def test_being_led_away_from_a_wolf_is_help():
    game = drawn(
        plain(31, {(0, 0): "1", (3, 0): "w"}), NO_DRAIN | still("wolf") | {"species.wolf.hunts": []}
    )
    assert game.give_vidya(0, (5, 12)).followed
    game.step(70)
    assert judgements(game) == [Judgement.HELPED]


@pytest.mark.parametrize("hydration", [90, 50, 5])
def test_she_takes_a_heading_however_desperate_her_search_is(hydration):
    for seed in range(10):
        game = drawn(
            plain(41, {(0, 0): "1"}), NO_DRAIN | {"deva.trust": 0.3}, seed, hydration=hydration
        )
        game.step()
        x, y = game.decision(0).plan[0].cell
        assert game.give_vidya(0, (40 - x, 40 - y)).followed


def places_known(game, jiva):
    return [(each.kind, each.taught) for each in game.finds(jiva) if each.form == Form.PLACE]


def test_one_who_cannot_get_to_a_spring_does_not_talk_her_kin_out_of_it():
    rules = NO_DRAIN | {"clans.meeting_range": 30, "senses.sight": 5}
    game = drawn("o1" + "." * 6 + "#" + "." * 12 + "1....", rules)
    set_needs(game, 0, hydration=45)
    assert step_until(game, lambda: places_known(game, 1), 100)
    game.state.life.jivas[0].due = 10**6  # she stays put, and looks at it no more
    set_needs(game, 1, hydration=30)
    assert step_until(game, lambda: not places_known(game, 1), 300)
    game.step(100)
    assert places_known(game, 0) == [("spring", False)]


def test_with_no_room_she_keeps_what_the_deva_showed_over_her_own_find():
    game = drawn("F..1...o", NO_DRAIN | {"mind.places": 1}, hydration=80)
    game.step(60)
    assert places_known(game, 0) == [("spring", False)]
    assert game.give_vidya(0, (0, 0)).verdict.name == "FOLLOWED"
    game.step(40)
    assert places_known(game, 0) == [("fruit_tree", True)]
    set_needs(game, 0, hydration=30)
    assert step_until(game, lambda: game.jiva(0).hydration > 50, 100)
    game.step(15)
    assert places_known(game, 0) == [("fruit_tree", True)]
