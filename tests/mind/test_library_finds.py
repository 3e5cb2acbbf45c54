"""A library mind's landmarks, places and habits."""

import copy
import pickle
import random
from pathlib import Path

import numpy as np
import pytest

from vidya import VidyaError
from vidya.mind import Form, Habit, Individual, Kind, Mind, Need, Verdict

NEEDS = {"water": Need(drain=0.1)}
KINDS = {
    ".": Kind(),
    "o": Kind(usable=True, used_up=False, instinct={"water": 40}),
    "a": Kind(usable=True, instinct={"water": 20}),
    "c": Kind(usable=True, moves=True, instinct={"water": 20}),
    "?": Kind(usable=True, used_up=False),
}
SIGHT, SPRING = 5, (-40, 25)


class Walker:
    """A mind on an endless plain, where every thing gives water."""

    def __init__(self, things, seed=0, **settings):
        self.mind = Mind(NEEDS, KINDS, seed=seed, curiosity=0, **settings)
        self.things, self.cell = dict(things), (0, 0)

    def square(self):
        (x, y), span = self.cell, range(-SIGHT, SIGHT + 1)
        return [[self.things.get((x + dx, y + dy), ".") for dx in span] for dy in span]

    def move(self, suggestion=None, located=True):
        known = {"position": self.cell} if located else {}
        if suggestion:
            made = self.mind.suggest(self.square(), [30], suggestion, 50, **known)
        else:
            made = self.mind.decide(self.square(), [30], **known)
        self.cell = self.cell[0] + made.destination[0], self.cell[1] + made.destination[1]
        self.mind.learn(None if made.kind == "." else [40])
        return made

    def drink_at(self, cell, **how):
        self.cell = cell[0] - 2, cell[1]
        assert self.move((2, 0), **how).kind != "."

    def comes_from(self, cell, moves=12, **how):
        self.cell = cell
        return any(self.move(**how).kind != "." for _ in range(moves))

    @property
    def places(self):
        return [find for find in self.mind.finds if find.form == Form.PLACE]


def around(cell, distance, rng):
    along, side = rng.randint(-distance, distance), rng.choice([-distance, distance])
    dx, dy = rng.choice([(along, side), (side, along)])
    return cell[0] + dx, cell[1] + dy


def test_a_suggestion_that_pays_works_from_other_distances_and_directions():
    """With four candidates and no focus, only the landmark can find the thing so often."""

    def hits(taught, **settings):
        count, rng = 0, random.Random(1)
        for seed in range(50):
            walker = Walker({SPRING: "?"}, seed, ps=4, focus_below=0, **settings)
            if taught:
                walker.drink_at(SPRING, located=False)
            count += walker.comes_from(around(SPRING, rng.randint(1, SIGHT), rng), 1, located=False)
        return count

    assert hits(taught=True) == 50
    assert hits(taught=False) <= 5
    assert hits(taught=True, landmarks=False) <= 10


def test_a_lesson_shows_in_the_finds_the_habits_and_the_winner():
    walker, lesson = Walker({SPRING: "?"}), Individual(Form.LANDMARK, "?", taught=True)
    assert walker.mind.finds == walker.mind.habits == []
    walker.drink_at(SPRING)
    assert walker.mind.finds == [lesson, Individual(Form.PLACE, "?", SPRING, taught=True)]
    for _ in range(3):
        walker.cell = SPRING[0] + 3, SPRING[1] - 4
        made = walker.move()
    assert (made.destination, made.winner, made.place) == ((-3, 4), lesson, None)
    assert walker.mind.habits[0] == Habit("water", "?", False, lesson, 3)


def test_only_a_mind_that_knows_its_position_finds_a_place_again():
    def returns(located):
        count, rng = 0, random.Random(2)
        for seed in range(30):
            walker = Walker({SPRING: "o"}, seed)
            walker.drink_at(SPRING, located=located)
            assert len(walker.places) == located
            count += walker.comes_from(around(SPRING, 30, rng), located=located)
        return count

    assert returns(located=True) == 30
    assert returns(located=False) <= 8


def test_a_decision_says_which_place_it_leads_toward():
    walker = Walker({SPRING: "o"})
    walker.drink_at(SPRING)
    walker.cell = SPRING[0] + 20, SPRING[1]
    made = walker.move()
    walker.things.clear()
    assert not walker.comes_from(walker.cell)
    assert walker.places == []  # it was dry, but the earlier decision stays as it was
    assert (made.place.kind, made.place.cell) == ("o", SPRING)
    assert (made.destination, made.kind, made.winner) == ((-SIGHT, 0), ".", made.place)
    assert walker.move().place is None


def test_a_thing_that_is_used_up_is_waited_for_and_one_that_moves_has_no_place():
    walker = Walker({SPRING: "a", (50, 50): "c"})
    walker.drink_at((50, 50))
    walker.drink_at(SPRING)
    walker.things.clear()
    assert walker.move().place is None
    assert [(place.kind, place.bare) for place in walker.places] == [("a", True)]
    walker.things[SPRING] = "a"
    for ticks, expected in ((100, False), (1000, True)):
        walker.cell = SPRING[0] + 20, SPRING[1]
        walker.mind.decide(walker.square(), [100], position=walker.cell)
        walker.mind.learn(steps=ticks, tried=False)
        assert (walker.move().place is not None) == expected


def test_places_are_dropped_in_another_world_and_landmarks_are_kept(tmp_path):
    walker = Walker({SPRING: "?"})
    walker.drink_at(SPRING)
    walker.mind.save(tmp_path / "fox.mind")
    landmark, _ = walker.mind.finds
    assert walker.mind.decide(walker.square(), [30], position=SPRING).kind == "?"
    walker.mind.forget_places()
    walker.mind.learn([40])
    for mind in (walker.mind, Mind(NEEDS, KINDS, experience=tmp_path / "fox.mind")):
        assert mind.finds == [landmark]
        assert mind.decide(["....."] * 5, [30], position=(0, 0)).place is None
    assert Mind.load(tmp_path / "fox.mind").decide(["....."] * 5, [30], position=(0, 0)).place


def test_a_saved_or_copied_mind_goes_on_exactly_with_its_places(tmp_path):
    def life(interrupt):
        rng, seen = random.Random(3), []
        things = {around((0, 0), rng.randint(1, 30), rng): rng.choice("aaaoc") for _ in range(25)}
        walker = Walker(things, ps=12, places=4)
        for turn in range(300):
            if turn % 3 == 0:
                walker.cell = around((0, 0), rng.randint(1, 40), rng)
            made = walker.mind.decide(walker.square(), [30], position=walker.cell)
            if turn % 10 == 0:
                walker.mind = interrupt(walker.mind)
            assert repr(walker.mind.pending) == repr(made)
            walker.cell = tuple(np.add(walker.cell, made.destination).tolist())
            walker.mind.learn(None if made.kind == "." else [20])
            if made.kind == "a":
                del walker.things[walker.cell]
            if turn % 60 == 0:
                walker.things |= things
            seen.append((made.place, made.candidates, walker.mind.finds, walker.mind.habits))
        return seen

    def reloaded(mind):
        mind.save(tmp_path / "fox.mind")
        return pickle.loads(pickle.dumps(copy.deepcopy(Mind.load(tmp_path / "fox.mind"))))

    unbroken = life(lambda mind: mind)
    assert sum(place is not None for place, *_ in unbroken) > 30
    assert any(find.bare for _, _, finds, _ in unbroken for find in finds)
    assert life(reloaded) == unbroken


@pytest.mark.parametrize("corner", [-(10**7), 10**7])
def test_the_farthest_position_is_remembered_and_saved(corner):
    mind = Mind(NEEDS, KINDS)
    mind.decide(["...", "o.o", "..."], [30], position=np.array([corner, corner]))
    mind.learn([40])
    made = copy.copy(mind).decide(["..."] * 3, [30], position=(corner - corner // 10**6, corner))
    assert made.place.cell in {(corner - 1, corner), (corner + 1, corner)}
    with pytest.raises(VidyaError, match="position must be a whole number"):
        mind.decide(["..."] * 3, [30], position=(corner * 1.1, 0))


def test_a_mind_of_format_1_goes_on_with_its_own_gas():
    """The expected values are those that the version which wrote the file gave."""
    mind = Mind.load(Path(__file__).parents[1] / "formats/1-library.mind")
    made = mind.pending
    assert (made.destination, made.kind, made.route, made.place) == ((2, -1), "o", [(1, -1)], None)
    assert made.score == pytest.approx(11.841869)
    assert mind.beliefs["?"].effect == pytest.approx({"health": 0, "water": 9.983504})
    mind = copy.deepcopy(mind)
    mind.learn({"water": 25})
    made = mind.decide(["......."] * 2 + [".....o."] + ["......."] * 4, [90, 30])
    bred = [(2, -1), (3, -3), (3, 1), (2, -2), (-1, 1), (-1, 0), (2, 3), (-3, 3)]
    assert [each.cell for each in made.candidates] == bred
    assert sum(habit.generation for habit in mind.habits) == 156
    assert mind.finds == []
    assert mind.suggest(["o..", "...", "..."], [90, 30], (-1, -1)).answer.verdict == Verdict.AGREED


def test_a_mind_of_format_1_brings_its_experience_to_a_mind_with_landmarks():
    path = Path(__file__).parents[1] / "formats/1-library.mind"
    old = Mind.load(path)
    mind = Mind(old.needs, old.kinds, experience=path)
    assert mind.beliefs == old.beliefs
    champions = {habit.champion for habit in mind.habits if habit.focus}
    assert champions == {Individual(Form.LANDMARK, kind) for kind in "o?"}
