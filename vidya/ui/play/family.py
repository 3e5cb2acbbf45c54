"""A clan's living and remembered dead at one moment, and how they are related."""

from collections import defaultdict
from functools import cached_property
from itertools import groupby
from statistics import fmean

from vidya.beings.people import Milestone
from vidya.game.game import Game
from vidya.game.views.people import Person
from vidya.ui.words.lives import others_of


class Family:
    def __init__(self, game: Game, clan: int) -> None:
        self.game, self.clan = game, clan
        self.people = {person.id: person for person in game.people(clan)}
        self._children: dict[int, list[int]] = defaultdict(list)
        for person in self.people.values():
            for parent in person.parents:
                self._children[parent].append(person.id)

    def children(self, person: Person) -> list[int]:
        """With any that she had on earlier islands."""
        earlier = others_of(person, Milestone.CHILD) if person.past else []
        return sorted({*earlier, *self._children.get(person.id, [])})

    def siblings(self, person: Person) -> list[int]:
        """Those who have a parent in common with her and are no closer kin, eldest first."""
        brood = {each for parent in person.parents for each in self._children[parent]}
        return sorted(brood - {person.id, *person.parents, *self.children(person)})

    @cached_property
    def generations(self) -> list[list[Person]]:
        """The earliest first. In each, full siblings stand together, near their parents."""
        across: dict[int, float] = {}  # as a share of her row

        def order(person: Person) -> tuple[float, list[int], int]:
            above = [across[parent] for parent in person.parents if parent in across]
            return fmean(above or [0.5]), sorted(person.parents), person.id

        rows, people = [], sorted(self.people.values(), key=lambda person: person.generation)
        for _, members in groupby(people, lambda person: person.generation):
            row = sorted(members, key=order)
            across |= {person.id: (place + 0.5) / len(row) for place, person in enumerate(row)}
            rows.append(row)
        return rows
