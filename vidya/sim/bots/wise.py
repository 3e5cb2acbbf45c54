"""A Deva that plays well: it leads lost Jivas to water that will last, and away from poison."""

from vidya.beings.jivas.body import sight_of
from vidya.beings.jivas.senses import feared_layers, sight_square
from vidya.beings.jivas.sight import is_seen, kind_recalled, look
from vidya.beings.jivas.thinking import goal_of
from vidya.beings.occupancy import nearest_being
from vidya.beings.state import NOBODY, Jiva, Life, seats_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.mind.state import NO_PLACE, Verdict
from vidya.sim.bots.moves import Move, no_move, read_chronicle
from vidya.sim.deva import vidyas_held
from vidya.sim.state import State
from vidya.world.cells import STEP_X, STEP_Y, can_step, is_open, kind_of, square_around
from vidya.world.distances import spread
from vidya.world.hardships import strikes_by
from vidya.world.shadows import HIDDEN
from vidya.world.state import FAR, Cell, Vital

THIRST_HORIZON = 400  # ticks: a Jiva that will run dry sooner needs to find water
TRAVEL_HORIZON = 200  # ticks: water must still be there by then
ON_COURSE = 0.5  # of a walk's length gained toward water
WAYPOINT_STEPS = 40
RESERVE = 2  # vidyas kept for thirst


@kernel
def wise_move(state: State) -> Move:
    life = state.life
    read_chronicle(state)
    move, most_urgent, charted = no_move(), 0.0, False
    for slot in range(seats_of(life)):
        jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
        if not jiva.alive or not decision.pending or decision.advice.verdict != Verdict.NONE:
            continue
        if _is_lost(life, slot):
            if not charted:
                _chart_water(state)
            charted, urgency, rescue = True, _urgency(state, slot), _toward_water(state, slot)
            if urgency > most_urgent and _is_safe(life, rescue):
                move, most_urgent = rescue, urgency
        poison = state.deva.seen_to_sicken >> decision.plan[0].kind & 1 and not jiva.outcome.acted
        if poison and most_urgent == 0 and vidyas_held(state) > RESERVE:
            move = _toward_safe_food(state, slot)
    return move


@inline
def _is_water(life: Life, cell: Cell, tick: int) -> bool:
    return bool(life.instincts[kind_of(cell, tick)].effect[Vital.HYDRATION.value] > 0)


@inline
def _is_lost(life: Life, slot: int) -> bool:
    """Getting thirsty, with no water that it sees or rightly remembers."""
    jiva, tick = life.jivas[slot], life.clock.tick
    thirst = life.clock.drain[Vital.HYDRATION.value] * THIRST_HORIZON
    if jiva.levels[Vital.HYDRATION.value] > thirst:
        return False
    look(life, slot)
    rows, columns = sight_square(life, jiva)
    for y in rows:
        for x in columns:
            cell = life.world.cells[y, x]
            if _is_water(life, cell, tick) and (
                is_seen(life, x, y)
                or kind_recalled(life.memories[slot], tick, x, y) == kind_of(cell, tick)
            ):
                return False
    return True


@kernel
def _chart_water(state: State) -> None:
    """Chart the way to water that is there now, and that no omen dooms before the walk is over."""
    life, soon, omens = state.life, state.life.clock.tick + TRAVEL_HORIZON, 0
    for index in range(state.rules.hardship_count):
        hardship = state.rules.hardships[index]
        omens |= int(strikes_by(hardship, soon) > strikes_by(hardship, life.clock.tick)) << index
    height, width = life.world.cells.shape
    for y in range(height):
        for x in range(width):
            cell = life.world.cells[y, x]
            lasts = _is_water(life, cell, life.clock.tick) and not cell.omens & omens
            state.to_water[y, x] = 0 if lasts else FAR
    spread(life.world, state.to_water, state.queue)


@inline
def _urgency(state: State, slot: int) -> float:
    """Zero if the Jiva is on course, or past saving. The strong, young and near come first."""
    life, jiva, body = state.life, state.life.jivas[slot], state.life.rules.body
    away = state.to_water[jiva.place.y, jiva.place.x]
    vitality = jiva.levels[Vital.VITALITY.value]
    thirst_ticks = jiva.levels[Vital.HYDRATION.value] / life.clock.drain[Vital.HYDRATION.value]
    doomed = thirst_ticks + vitality / body.failing_drain < 2 * body.pace * away
    elderly = life.clock.tick - jiva.born > body.lifespan - body.decline
    passed_over = elderly and life.clans[jiva.clan].alive > RESERVE
    if away == FAR or doomed or passed_over or _is_on_course(state, slot):
        return 0.0
    return float(vitality / (away + WAYPOINT_STEPS))


@inline
def _is_on_course(state: State, slot: int) -> bool:
    """Bound for a remembered place where the water will last, or gaining on the nearest water."""
    jiva, head, chart = state.life.jivas[slot], state.life.minds.heads[slot], state.to_water
    number = head.decision.plan[0].place
    if number != NO_PLACE and chart[head.named[number].y, head.named[number].x] == 0:
        return True
    x, y = goal_of(jiva, head.decision)
    walk = max(abs(x - jiva.origin_x), abs(y - jiva.origin_y))
    return bool(chart[jiva.origin_y, jiva.origin_x] - chart[y, x] > ON_COURSE * walk)


@inline
def _is_safe(life: Life, move: Move) -> bool:
    """Whether the Jiva has no beast to fear there, and so no cause to refuse."""
    if move.slot == NOBODY:
        return False
    radius, feared = int(life.rules.mind.danger_range), feared_layers(life, move.slot)
    return nearest_being(life.world, move.x, move.y, radius, feared, 0).layer == NOBODY


@inline
def _toward_water(state: State, slot: int) -> Move:
    """The farthest open cell in sight that lies in line with the way to water, or hidden water."""
    life, jiva = state.life, state.life.jivas[slot]
    dx, dy = _waypoint(state, jiva)
    if life.sight.occlusion:
        move = _at_hidden_water(life, slot, jiva.place.x + dx, jiva.place.y + dy)
        if move.slot != NOBODY:
            return move
    span = max(abs(dx), abs(dy))
    for reach in range(min(span, sight_of(life.rules.body, jiva)), 0, -1):
        x, y = jiva.place.x + round(dx * reach / span), jiva.place.y + round(dy * reach / span)
        if is_open(life.world, x, y):
            return Move(slot, x, y)
    return no_move()


@inline
def _at_hidden_water(life: Life, slot: int, shore_x: int, shore_y: int) -> Move:
    """Water beside this cell and in a lost Jiva's square. It would refuse one remembered as dry."""
    jiva, tick = life.jivas[slot], life.clock.tick
    rows, columns = square_around(life.world, shore_x, shore_y, 1)
    for y in rows:
        for x in columns:
            gap = max(abs(x - jiva.place.x), abs(y - jiva.place.y))
            unknown = kind_recalled(life.memories[slot], tick, x, y) == HIDDEN
            water = _is_water(life, life.world.cells[y, x], tick)
            if water and unknown and gap <= sight_of(life.rules.body, jiva):
                return Move(slot, x, y)
    return no_move()


@inline
def _waypoint(state: State, jiva: Jiva) -> tuple[int, int]:
    """The offset of a cell some way along the shortest walk to water."""
    x, y, chart = wide(jiva.place.x), wide(jiva.place.y), state.to_water
    for _ in range(WAYPOINT_STEPS):
        for way in (0, 2, 4, 6, 1, 3, 5, 7):
            to_x, to_y = x + STEP_X[way], y + STEP_Y[way]
            if can_step(state.life.world, x, y, way) and chart[to_y, to_x] < chart[y, x]:
                x, y = to_x, to_y
                break
    return x - jiva.place.x, y - jiva.place.y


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
            if wholesome and not state.deva.seen_to_sicken >> kind & 1 and gap < least:
                move, least = Move(slot, x, y), gap
    return move
