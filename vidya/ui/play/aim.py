"""Aiming a vidya."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.beings.jivas.hunches import BESIDE
from vidya.game.fauna import animals_near
from vidya.game.game import Game
from vidya.game.views.jivas import XY, JivaView
from vidya.game.views.sight import Clarity
from vidya.ui.paint.box import Box
from vidya.ui.play.heading import Heading, Headings
from vidya.ui.words.mind import Odds, prospect
from vidya.ui.words.things import deed_of, verb_of
from vidya.world import grids

MOST_REHEARSED = 6  # of the cells beside a look-alike


class AimedCell(NamedTuple):
    cell: XY
    kind: str


class Prospect(NamedTuple):
    target: AimedCell
    odds: Odds
    reason: str
    heading: Heading | None  # if it is open ground, and the Jiva may go


class Aim:
    """Time stands still meanwhile, so what is learnt about a cell stays true."""

    def __init__(self, game: Game, jiva: JivaView) -> None:
        self._game, self.jiva = game, jiva
        self._sight = sight = game.sight(jiva.id)
        self._kinds = sight.kinds.copy()  # as the Deva sees them: its shadows hide no ground
        rows, columns = (sight.clarity != Clarity.SEEN).nonzero()
        if len(rows):
            left, top = sight.corner
            self._kinds[rows, columns] = game.kind_map()[top + rows, left + columns]
        self._usable = game.usable_kinds
        self._headings = Headings(game, jiva)
        self._prospects: dict[XY, Prospect | None] = {}
        self._sides: dict[XY, list[XY]] = {}

    @property
    def square(self) -> Box:
        """The cells that can be aimed at."""
        (height, width), side = self._game.ground.shape, len(self._kinds)
        return Box(*self._sight.corner, side, side).cropped_to(Box(0, 0, width, height))

    def at(self, cell: XY) -> Prospect | None:
        """How a vidya aimed there would fare, or None if that is outside the Jiva's square."""
        if cell not in self._prospects:
            self._prospects[cell] = self._rehearse(cell)
        return self._prospects[cell]

    def is_bare(self, cell: XY) -> bool:
        """Whether a vidya there would only be a way to go, with nothing to use or hunt."""
        target = self._target_for(cell)
        return target is not None and not self._usable[self._game.kinds.index(target.kind)]

    def looks_over(self, cell: XY) -> str | None:
        """The look-alike that a vidya there would send her to look over."""
        target = self._target_for(cell)
        if target is None or not self.is_bare(cell):
            return None
        blocked = self._game.blocking_kinds[self._game.kinds.index(target.kind)]
        return None if blocked else self._game.look_beside(self.jiva.id, cell)

    def sides_of(self, thing: XY, kind: str) -> list[XY]:
        """The cells from which she would look over the look-alike there, the nearest first."""
        if thing not in self._sides:
            around = product(*(range(part - BESIDE, part + BESIDE + 1) for part in thing))
            cells = [(x, y) for x, y in around if self.looks_over((x, y)) == kind]
            self._sides[thing] = sorted(cells, key=lambda cell: math.dist(cell, self.jiva.cell))
        return self._sides[thing]

    def side_of(self, thing: XY, kind: str) -> XY | None:
        """The one of those to send her to: the nearest that she would go to, if any is."""
        sides = self.sides_of(thing, kind)
        prospects = filter(None, map(self.at, sides[:MOST_REHEARSED]))
        willing = (each.target.cell for each in prospects if each.odds != Odds.UNLIKELY)
        return next(willing, sides[0] if sides else None)

    def _rehearse(self, cell: XY) -> Prospect | None:
        target = self._target_for(cell)
        decision = target and rehearse_vidya(self._game, self.jiva.id, target.cell)
        if not (target and decision and (answer := decision.answer)):
            return None
        odds, reason = prospect(answer)
        scenario = self._game.scenario
        stale = deed_of(scenario, target.kind) != deed_of(scenario, answer.kind)
        if stale and self._sight.clarity_at(target.cell) == Clarity.REMEMBERED:
            reason = f"remembers only {scenario.label_of(answer.kind)}"
        onward = odds != Odds.UNLIKELY and not verb_of(scenario, answer.kind)
        onward = onward and not self.looks_over(target.cell)
        heading = self._headings.toward(target.cell, decision) if onward else None
        return Prospect(target, odds, reason, heading)

    def _target_for(self, cell: XY) -> AimedCell | None:
        if not self.square.contains(cell):
            return None
        game, (left, top) = self._game, self._sight.corner
        if self._sight.clarity_at(cell) != Clarity.SEEN:
            for species in game.scenario.species:
                if animals_near(game, species, cell, 0, 1):
                    return AimedCell(cell, species)
        kind = int(self._kinds[cell[1] - top, cell[0] - left])
        name, at_its_rim = game.kinds[kind], game.blocking_kinds[kind] and game.usable_kinds[kind]
        watery = at_its_rim and not game.scenario.things[name].sprite
        return AimedCell(self._shore_near(cell, kind) if watery else cell, name)

    def _shore_near(self, cell: XY, water: int) -> XY:
        """Only the rim of a body of water can be reached, so an aim inside one moves there."""
        walkable = ~self._game.blocking_kinds[self._kinds]
        shore = (self._kinds == water) & grids.dilated(walkable, grids.BESIDE)
        cells = np.argwhere(shore)[:, ::-1] + self._sight.corner
        if len(cells) == 0:
            return cell
        # Of shores equally near the aim, the one nearest the Jiva.
        gaps = [np.square(cells - each).sum(axis=1) for each in (self.jiva.cell, cell)]
        x, y = cells[np.lexsort(gaps)[0]].tolist()
        return x, y
