"""The things in a Jiva's sight, as it believes them to be."""

import math
from typing import NamedTuple, Self

import numpy as np

from vidya.game.fauna import AnimalView, animals_near
from vidya.game.game import Game
from vidya.game.views import XY
from vidya.mind.state import MAX_THREATS
from vidya.ui.play.looking import Glimpse, kinds_among
from vidya.ui.play.subject import Subject
from vidya.ui.words.beliefs import BeliefLine, Stance

MOST_OF_A_KIND = 8


class Outlook(NamedTuple):
    """The nearest few of each kind. Of a kind that is part of the ground, only the nearest."""

    things: list[tuple[XY, BeliefLine]]
    animals: list[tuple[AnimalView, BeliefLine]]
    threats: list[AnimalView]  # as many as a mind heeds

    @classmethod
    def of(cls, game: Game, subject: Subject) -> Self:
        jiva, scenario = subject.view, game.scenario
        glimpse = Glimpse.take(game, jiva.cell, jiva.sight)
        corner = glimpse.region.columns.start, glimpse.region.rows.start
        seen = kinds_among(game, glimpse.kinds)
        things: list[tuple[XY, BeliefLine]] = []
        animals: list[tuple[AnimalView, BeliefLine]] = []
        for belief in (each for each in subject.beliefs if each.kind in seen):
            if belief.kind in scenario.species:
                near = animals_near(game, belief.kind, jiva.cell, jiva.sight, MAX_THREATS)
                animals += [(animal, belief) for animal in near]
            else:
                cells = np.argwhere(glimpse.kinds == game.kinds.index(belief.kind))[:, ::-1]
                order = np.square(cells + corner - jiva.cell).sum(axis=1).argsort()
                most = MOST_OF_A_KIND if scenario.kinds[belief.kind].sprite else 1
                things += [((x, y), belief) for x, y in (cells[order[:most]] + corner).tolist()]
        feared = [animal for animal, belief in animals if belief.stance == Stance.FEARED]
        feared.sort(key=lambda animal: math.dist(animal.cell, jiva.cell))
        return cls(things, animals, feared[:MAX_THREATS])
