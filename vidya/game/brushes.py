"""Brushes: planting a kind on a cell, setting an animal down, or clearing the cell."""

from typing import NamedTuple

import numpy as np

from vidya.beings.herds import kill, spawn
from vidya.beings.occupancy import first_at
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, Life, Phase
from vidya.core.jit import entry
from vidya.game.setup.animal_founders import adopt
from vidya.game.setup.blank import Origin
from vidya.game.setup.secrets import chart_anew
from vidya.game.views.jivas import XY
from vidya.mind.square import offset_of
from vidya.scenario.schema import CLEAR, Scenario
from vidya.sim.state import State
from vidya.world.cells import cover
from vidya.world.terrain import Ground


class Brush(NamedTuple):
    name: str  # a kind, a species or CLEAR
    label: str
    sprite: str  # empty for CLEAR, and for a kind that has none


def brushes_of(scenario: Scenario) -> list[Brush]:
    return [
        Brush(name, "clear the cell", "")
        if name == CLEAR
        else Brush(name, scenario.label_of(name), scenario.things[name].sprite)
        for name in scenario.deva.brushes
    ]


def refusal_of(origin: Origin, life: Life, brush: str, cell: XY) -> str | None:
    """Why one of the scenario's brushes cannot be used on this cell, or None if it can."""
    scenario, (x, y) = origin.scenario, cell
    here = life.world.cells[y, x]
    if origin.ground[y, x] in (Ground.SEA, Ground.LAKE):
        return "Brushes work only on land."
    if brush in scenario.species:
        layer = scenario.layer_of(brush)
        if life.herds[layer].alive >= life.species[layer].limit:
            return "This species can have no more members."
        return "Something is in the way." if life.world.kinds[here.lasting].blocks else None
    kind = _kind_left_by(origin, brush, cell)
    unchanged = here.lasting == kind and here.until <= life.clock.tick
    if brush == CLEAR:
        bare = unchanged and not here.occupants & ~(1 << JIVAS)
        return "There is nothing to clear." if bare else None
    if here.occupants and life.world.kinds[kind].blocks:
        return "Somebody is standing there."
    return "It is there already." if unchanged else None


def use_brush(origin: Origin, state: State, brush: str, cell: XY) -> None:
    """The brush must not be refused, and the animals' array must have room."""
    scenario, life, world = origin.scenario, state.life, state.life.world
    if brush in scenario.species:
        layer = scenario.layer_of(brush)
        adopt(state, layer, _add_animal(life, layer, *cell))
        return
    kind = _kind_left_by(origin, brush, cell)
    before, after = world.kinds[world.cells[cell[1], cell[0]].lasting], world.kinds[kind]
    _replant(life, kind, *cell, brush == CLEAR)
    if before.blocks or after.blocks or before.usable or after.usable:
        chart_anew(life)
    if after.blocks and not life.sight.occlusion:  # else each finds out on seeing it
        _halt_walkers(life, cell)


def _kind_left_by(origin: Origin, brush: str, cell: XY) -> int:
    if brush != CLEAR:
        return origin.scenario.number_of(brush)
    sandy = origin.ground[cell[1], cell[0]] == Ground.SAND and "sand" in origin.scenario.kinds
    return origin.scenario.number_of("sand" if sandy else "grass")


def _halt_walkers(life: Life, cell: XY) -> None:
    """A Jiva whose way passes over or beside the cell drops its decision, and so decides anew."""
    for slot in np.flatnonzero(life.jivas["alive"]).tolist():
        jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
        dx, dy = offset_of(decision.route[jiva.outcome.steps : decision.route_length])
        gaps = np.maximum(abs(jiva.origin_x + dx - cell[0]), abs(jiva.origin_y + dy - cell[1]))
        if jiva.phase != Phase.ACTING and np.any(gaps <= 1):
            decision.pending = False


@entry
def _add_animal(life: Life, layer: int, x: int, y: int) -> int:
    return spawn(life, layer, x, y, life.species[layer].newcomer_energy)


@entry
def _replant(life: Life, kind: int, x: int, y: int, clearing: bool) -> None:
    for layer in range(len(life.species) if clearing else 0):
        while first_at(life, layer, x, y) != NOBODY:
            kill(life, layer, first_at(life, layer, x, y))
    cell = life.world.cells[y, x]
    cell.lasting, cell.omens = kind, 0
    cover(cell, kind, 0)
