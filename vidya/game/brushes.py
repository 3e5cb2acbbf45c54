"""Using a brush: why a stroke would be refused, and what it does."""

from dataclasses import replace

import numpy as np

from vidya.beings.events import Happening, new_event
from vidya.beings.herds import spawn
from vidya.beings.jivas.clan import add_jiva
from vidya.beings.people import TRAIT_NAMES
from vidya.beings.state import Life, seats_of
from vidya.core.jit import entry
from vidya.errors import VidyaError, brief, whole_number
from vidya.game.names import clan_name
from vidya.game.palette import Brush
from vidya.game.planting import WATERS, plan_planting, plant
from vidya.game.setup.animal_founders import adopt
from vidya.game.setup.blank import Origin
from vidya.game.views.jivas import XY
from vidya.scenario.brushes import Group
from vidya.scenario.clans import as_each_clan
from vidya.scenario.secrets import SPROUT
from vidya.sim.state import State
from vidya.world.hardships import CALL_NOTICE, strikes_by, strikes_in_force

WIDEST = 15  # cells
NAMES_LISTED = 60


def checked_brush(palette: dict[str, Brush], name: str, size: int) -> tuple[Brush, int]:
    if not isinstance(name, str) or name not in palette:
        known = ", ".join([*palette][:NAMES_LISTED]) or "none (see deva.brushes)"
        more = " and more" * (len(palette) > NAMES_LISTED)
        raise VidyaError(f"There is no brush named {brief(name)}. This game has {known}{more}.")
    size = whole_number("A brush's size", size, WIDEST, least=1)
    if size > 1 and not palette[name].sizable:
        raise VidyaError(
            f"Only land, water and clear have sizes, so {brief(name)} paints one cell."
        )
    return palette[name], size


def refusal_of(origin: Origin, state: State, brush: Brush, cell: XY, size: int = 1) -> str | None:
    """Why a stroke cannot be made, or None if it can."""
    life = state.life
    if state.status.over:
        return "The game is over."
    if brush.group == Group.HARDSHIPS:
        return _refusal_of_call(state, brush)
    if brush.group in (Group.ANIMALS, Group.JIVAS):
        return _refusal_of_being(origin, life, brush, cell)
    planting = plan_planting(origin, life, brush, cell, size)
    return planting if isinstance(planting, str) else None


def use_brush(origin: Origin, state: State, brush: Brush, cell: XY, size: int = 1) -> Origin:
    """It must not be refused, and the animals' array must have room. Returns the new origin."""
    if brush.group == Group.HARDSHIPS:
        return _call_down(origin, state, brush.number)
    if brush.group == Group.ANIMALS:
        layer = origin.scenario.layer_of(brush.name)
        adopt(state, layer, _add_animal(state.life, layer, *cell))
    elif brush.group == Group.JIVAS:
        _add_adult(origin, state.life, brush.number, cell)
    else:
        planting = plan_planting(origin, state.life, brush, cell, size)
        assert not isinstance(planting, str)
        origin = plant(origin, state, brush, planting)
    return _reveal(origin, state.life, brush.number) if brush.group == Group.SECRETS else origin


def _refusal_of_being(origin: Origin, life: Life, brush: Brush, cell: XY) -> str | None:
    x, y = cell
    if origin.ground[y, x] in WATERS:
        return "This brush works only on land."
    if brush.group == Group.ANIMALS:
        layer = origin.scenario.layer_of(brush.name)
        if life.herds[layer].alive >= life.species[layer].limit:
            return "This species can have no more members."
    elif life.clans[brush.number].alive >= seats_of(life):
        return f"The {clan_name(brush.number)} clan is full, at {seats_of(life)}."
    blocked = life.world.kinds[life.world.cells[y, x].lasting].blocks
    return "Something is in the way." if blocked else None


def _add_adult(origin: Origin, life: Life, clan: int, cell: XY) -> None:
    """She has only instincts, and the traits that her clan's founders have on average."""
    own, jiva = as_each_clan(origin.scenario, clan + 1)[clan], life.jivas[_add(life, clan, *cell)]
    jiva.born -= own.clans.adult_age
    jiva.traits[:] = [getattr(own.traits, name).start for name in TRAIT_NAMES]


def _reveal(origin: Origin, life: Life, number: int) -> Origin:
    """A secret that has yet to appear does so now, wherever it stands."""
    secret, tick, cells = life.lore.secrets[number], int(life.clock.tick), life.world.cells
    if secret.appears <= tick:
        return origin
    hidden = np.nonzero(cells["passing"] == origin.scenario.number_of(SPROUT))
    own = np.isin(cells["lasting"][hidden], secret.kinds)
    cells["until"][hidden[0][own], hidden[1][own]] = 0
    secret.appears = tick
    event = life.events[new_event(life.events, life.clock.tally, tick, Happening.APPEARED)]
    event.kind, event.other = secret.kinds[0], number
    return replace(origin, revealed=origin.revealed | {[*origin.scenario.secrets][number]: tick})


def _strike_of_call(state: State, number: int) -> int:
    """It is announced on the next tick."""
    notice = min(CALL_NOTICE, state.rules.hardships[number].warning)
    return int(state.life.clock.tick + 1 + notice)


def _refusal_of_call(state: State, brush: Brush) -> str | None:
    """A called strike shares no tick and no omen with another of the same hardship."""
    hardship, tick = state.rules.hardships[brush.number], int(state.life.clock.tick)
    end = _strike_of_call(state, brush.number) + max(hardship.lasts, hardship.warning)
    if strikes_in_force(hardship, tick):
        return "It is here already."
    if hardship.called > tick or strikes_by(hardship, end) > strikes_by(hardship, tick):
        return "It is on its way already."
    return None


def _call_down(origin: Origin, state: State, number: int) -> Origin:
    strike = state.rules.hardships[number].called = _strike_of_call(state, number)
    return replace(origin, called=origin.called | {[*origin.scenario.hardships][number]: strike})


@entry
def _add_animal(life: Life, layer: int, x: int, y: int) -> int:
    return spawn(life, layer, x, y, life.species[layer].newcomer_energy)


_add = entry(add_jiva)
