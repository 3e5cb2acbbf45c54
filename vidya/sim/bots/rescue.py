"""How a bot rescues: it leads lost Jivas to water and food that will last, and away from poison."""

import numpy as np

from vidya.beings.jivas.body import sight_of
from vidya.beings.jivas.knowing import knows
from vidya.beings.jivas.senses import sight_square
from vidya.beings.jivas.sight import is_seen, kind_recalled, look
from vidya.beings.jivas.traits import drain_of
from vidya.beings.state import NOBODY, rules_of, slots_of
from vidya.core.jit import inline, kernel
from vidya.mind.state import NO_PLACE
from vidya.sim.bots.moves import WAYPOINT_STEPS, Move, along, is_free, is_gaining, is_safe, no_move
from vidya.sim.deva import vidyas_held
from vidya.sim.state import State
from vidya.world.cells import kind_of, square_around
from vidya.world.distances import downhill, spread
from vidya.world.hardships import strikes_by
from vidya.world.shadows import HIDDEN
from vidya.world.state import FAR, Cell, Vital

HORIZON = np.array([0, 400, 200])  # ticks, by need: a Jiva that will run out sooner needs help
HELPING = np.array([0, 1, 10])  # the least that is worth a journey
TRAVEL_HORIZON = 200  # ticks: a remedy must still be there by then
RESERVE = 2  # vidyas kept for thirst


@kernel
def rescue_move(state: State, clan: int) -> Move:
    """Thirst comes first, then hunger, and then poison."""
    life = state.life
    for vital in (Vital.HYDRATION.value, Vital.ENERGY.value):
        move = _find_the_lost(state, clan, vital)
        if move.slot != NOBODY:
            return move
    if vidyas_held(state, clan) <= RESERVE:
        return no_move()
    for slot in slots_of(life, clan):
        poison = (
            state.devas[clan].seen_to_sicken >> life.minds.heads[slot].decision.plan[0].kind & 1
        )
        if is_free(life, slot) and poison and not life.jivas[slot].outcome.acted:
            return _toward_safe_food(state, slot)
    return no_move()


@kernel
def _find_the_lost(state: State, clan: int, vital: int) -> Move:
    life, move, most_urgent, charted = state.life, no_move(), 0.0, False
    for slot in slots_of(life, clan):
        if is_free(life, slot) and _is_lost(state, slot, vital):
            if not charted:
                _chart(state, clan, vital)
            charted, urgency, rescue = (
                True,
                _urgency(state, slot, vital),
                _toward(state, slot, vital),
            )
            if urgency > most_urgent and is_safe(life, rescue):
                move, most_urgent = rescue, urgency
    return move


@inline
def _serves(state: State, clan: int, cell: Cell, vital: int) -> bool:
    """Whether a newborn would expect a good helping there, and nobody was seen to sicken on it."""
    kind = kind_of(cell, state.life.clock.tick)
    hearty = state.life.instincts[kind].effect[vital] >= HELPING[vital]
    return bool(hearty and not state.devas[clan].seen_to_sicken >> kind & 1)


@inline
def _is_lost(state: State, slot: int, vital: int) -> bool:
    """Running short, with no remedy that she sees, rightly remembers or has learnt as a secret."""
    life, jiva, tick = state.life, state.life.jivas[slot], state.life.clock.tick
    if jiva.levels[vital] > drain_of(life, jiva, vital) * HORIZON[vital]:
        return False
    for secret in range(len(life.lore.secrets)):
        belief = life.minds.beliefs[slot, life.lore.secrets[secret].true_kind]
        if knows(life, slot, secret) and belief.effect[vital] > 0:
            return False
    look(life, slot)
    rows, columns = sight_square(life, jiva)
    for y in rows:
        for x in columns:
            cell = life.world.cells[y, x]
            if _serves(state, jiva.clan, cell, vital) and (
                is_seen(life, x, y)
                or kind_recalled(life.memories[slot], tick, x, y) == kind_of(cell, tick)
            ):
                return False
    return True


@kernel
def _chart(state: State, clan: int, vital: int) -> None:
    """Chart the way to what is there now, and what no omen dooms before the walk is over."""
    life, soon, omens = state.life, state.life.clock.tick + TRAVEL_HORIZON, 0
    for index in range(state.rules.hardship_count):
        hardship = state.rules.hardships[index]
        omens |= int(strikes_by(hardship, soon) > strikes_by(hardship, life.clock.tick)) << index
    height, width = life.world.cells.shape
    for y in range(height):
        for x in range(width):
            cell = life.world.cells[y, x]
            lasts = _serves(state, clan, cell, vital) and not cell.omens & omens
            state.chart[y, x] = 0 if lasts else FAR
    spread(life.world, state.chart, state.queue)


@inline
def _urgency(state: State, slot: int, vital: int) -> float:
    """Zero if the Jiva is on course, or past saving. The strong, young and near come first."""
    life, jiva, body = state.life, state.life.jivas[slot], rules_of(state.life, slot).body
    away = state.chart[jiva.place.y, jiva.place.x]
    vitality, drain = jiva.levels[Vital.VITALITY.value], drain_of(life, jiva, vital)
    doomed = jiva.levels[vital] / drain + vitality / body.failing_drain < 2 * body.pace * away
    elderly = life.clock.tick - jiva.born > body.lifespan - body.decline
    passed_over = elderly and life.clans[jiva.clan].alive > RESERVE
    if away == FAR or doomed or passed_over or _is_on_course(state, slot):
        return 0.0
    return float(vitality / (away + WAYPOINT_STEPS))


@inline
def _is_on_course(state: State, slot: int) -> bool:
    """Bound for a remembered place that will last, or gaining on the nearest remedy."""
    head = state.life.minds.heads[slot]
    number = head.decision.plan[0].place
    if number != NO_PLACE and state.chart[head.named[number].y, head.named[number].x] == 0:
        return True
    return is_gaining(state.life, slot, state.chart)


@inline
def _toward(state: State, slot: int, vital: int) -> Move:
    life, place = state.life, state.life.jivas[slot].place
    if life.sight.occlusion:
        x, y = downhill(life.world, state.chart, place.x, place.y, WAYPOINT_STEPS)
        move = _at_hidden(state, slot, vital, x, y)
        if move.slot != NOBODY:
            return move
    return along(life, slot, state.chart)


@inline
def _at_hidden(state: State, slot: int, vital: int, shore_x: int, shore_y: int) -> Move:
    """A remedy beside this cell and in a lost Jiva's square, unless she remembers it as spent."""
    life, jiva, tick = state.life, state.life.jivas[slot], state.life.clock.tick
    rows, columns = square_around(life.world, shore_x, shore_y, 1)
    for y in rows:
        for x in columns:
            gap = max(abs(x - jiva.place.x), abs(y - jiva.place.y))
            unknown = kind_recalled(life.memories[slot], tick, x, y) == HIDDEN
            serves = _serves(state, jiva.clan, life.world.cells[y, x], vital)
            if serves and unknown and gap <= sight_of(life.rules[jiva.clan].body, jiva):
                return Move(slot, x, y)
    return no_move()


@inline
def _toward_safe_food(state: State, slot: int) -> Move:
    """The nearest plant in sight that has not been seen to sicken anyone."""
    life, jiva = state.life, state.life.jivas[slot]
    move, least = no_move(), FAR
    rows, columns = sight_square(life, jiva)
    for y in rows:
        for x in columns:
            kind = kind_of(life.world.cells[y, x], life.clock.tick)
            wholesome = life.instincts[kind].effect[Vital.VITALITY.value] > 0
            gap = max(abs(x - jiva.place.x), abs(y - jiva.place.y))
            if wholesome and not state.devas[jiva.clan].seen_to_sicken >> kind & 1 and gap < least:
                move, least = Move(slot, x, y), gap
    return move
