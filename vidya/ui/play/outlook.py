"""The things that a Jiva sees or remembers, as it believes them to be."""

from typing import NamedTuple, Self

import numpy as np

from vidya.game.fauna import AnimalView, animals_near
from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.game.views.pointing import nearest_few
from vidya.game.views.sight import Clarity
from vidya.mind.state import MAX_THREATS
from vidya.ui.play.subject import Subject, kinds_among
from vidya.ui.words.beliefs import BeliefLine

MOST_OF_A_KIND = 8
MOST_LOOKED_AT = 32  # animals of a species, of which some may be hidden


class Threat(NamedTuple):
    animal: AnimalView
    fear: float  # as a share of the Jiva's fear of whatever it fears most


class Outlook(NamedTuple):
    """The nearest few of each kind. Of a kind that is part of the ground, only the nearest."""

    things: list[tuple[XY, BeliefLine]]
    animals: list[tuple[AnimalView, BeliefLine]]
    threats: list[Threat]

    @classmethod
    def of(cls, game: Game, subject: Subject) -> Self:
        jiva, scenario = subject.view, game.scenario
        sight, corner = subject.sight, subject.sight.corner
        seen = kinds_among(game, sight.kinds)
        things: list[tuple[XY, BeliefLine]] = []
        animals: list[tuple[AnimalView, BeliefLine]] = []
        for belief in (each for each in subject.beliefs if each.kind in seen):
            if belief.kind in scenario.species:
                near = animals_near(game, belief.kind, jiva.cell, jiva.sight, MOST_LOOKED_AT)
                near = [each for each in near if sight.clarity_at(each.cell) == Clarity.SEEN]
                animals += [(animal, belief) for animal in near[:MAX_THREATS]]
            else:
                cells = np.argwhere(sight.kinds == game.kinds.index(belief.kind))[:, ::-1]
                order = np.square(cells + corner - jiva.cell).sum(axis=1).argsort()
                most = MOST_OF_A_KIND if scenario.kinds[belief.kind].sprite else 1
                things += [((x, y), belief) for x, y in (cells[order[:most]] + corner).tolist()]
        return cls(things, animals, _threats_to(game, subject))


def _threats_to(game: Game, subject: Subject) -> list[Threat]:
    """As its mind finds them: the nearest few cells that show what it believes to be a menace."""
    sight, beliefs = subject.sight, game.beliefs(subject.view.id)
    menaces = np.array([beliefs[kind].menace if kind in beliefs else 0 for kind in game.kinds])
    (left, top), middle, threats = sight.corner, len(sight.kinds) // 2, []
    for x, y in nearest_few(menaces[sight.kinds] > 0, (middle, middle), MAX_THREATS):
        kind = sight.kinds[y, x]
        if game.kinds[kind] in game.scenario.species:
            there = animals_near(game, game.kinds[kind], (left + x, top + y), 0, 1)
            threats += [Threat(animal, float(menaces[kind] / menaces.max())) for animal in there]
    return threats
