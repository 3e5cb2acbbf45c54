"""Carrying out a decision. What an action means depends on what is at its destination."""

from vidya.beings.animals.herds import exposure, hurt, kill
from vidya.beings.events import Happening
from vidya.beings.jivas.body import report, wound
from vidya.beings.jivas.senses import gather_kin, sees_threat
from vidya.beings.jivas.thinking import goal_of
from vidya.beings.places import move
from vidya.beings.rules import JIVAS
from vidya.beings.state import Cause, Jiva, Life, Phase
from vidya.core.bits import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import below, uniform
from vidya.mind.square import offset_of
from vidya.mind.state import Decision
from vidya.world.cells import (
    STEP_X,
    STEP_Y,
    kind_of,
    open_way_near,
    take_serving,
    way_toward,
)
from vidya.world.state import VITALS, Vital

CALM_TICKS = 12  # between alarms, so that a fleeing Jiva gets somewhere
ILLNESS = 10  # a meal that takes this much vitality makes a Jiva visibly ill
ILL_TICKS = 100
POUNCE_RANGE = 4  # a hunter leaves its route once the prey is this close, or the route ends


@kernel
def carry_on(life: Life, slot: int) -> bool:
    """Take the next step of the present action. Returns False when it is time to decide again."""
    jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
    if jiva.phase == Phase.ACTING or not decision.pending:
        return False
    kind = wide(decision.plan[0].kind)
    layer = life.world.kinds[kind].species
    if jiva.phase != Phase.THINKING and _is_alarmed(life, slot, 1 << layer if layer >= 0 else 0):
        return False
    if layer >= 0:
        return _hunt(life, slot, decision, layer)
    x, y = goal_of(jiva, decision)
    cell, usable = life.world.cells[y, x], life.world.kinds[kind].usable
    if usable and kind_of(cell, life.clock.tick) != kind:
        return False
    if jiva.outcome.steps < decision.route_length:
        _follow_route(life, slot, decision)
    elif usable:
        take_serving(life.world, cell, life.clock.tick)
        _take_effect(life, jiva, kind)
    else:
        jiva.phase = Phase.ACTING
        jiva.due = life.clock.tick + (1 if decision.threatened else life.rules.body.rest_ticks)
    return True


@inline
def _is_alarmed(life: Life, slot: int, ignored: int) -> bool:
    jiva = life.jivas[slot]
    if life.clock.tick < jiva.calm_until or not sees_threat(life, slot, ignored):
        return False
    jiva.calm_until = life.clock.tick + life.rules.mind.think_ticks + CALM_TICKS
    return True


@kernel
def _step(life: Life, slot: int, dx: int, dy: int, phase: Phase) -> None:
    jiva, pace = life.jivas[slot], life.rules.body.pace
    move(life, JIVAS, life.jivas, slot, dx, dy, pace)
    jiva.outcome.steps += 1
    jiva.phase, jiva.due = phase, life.clock.tick + pace


@inline
def _follow_route(life: Life, slot: int, decision: Decision) -> None:
    jiva = life.jivas[slot]
    dx, dy = offset_of(decision.route[jiva.outcome.steps])
    to_x, to_y = jiva.origin_x + dx, jiva.origin_y + dy
    _step(life, slot, to_x - jiva.place.x, to_y - jiva.place.y, Phase.WALKING)


@kernel
def _take_effect(life: Life, jiva: Jiva, kind: int) -> None:
    """Eat or drink a thing, which takes its time."""
    thing, tick = life.world.kinds[kind], life.clock.tick
    jiva.outcome.acted = True
    jiva.phase, jiva.due = Phase.ACTING, tick + thing.ticks
    jiva.cause = Cause.WEAKNESS
    for vital in range(VITALS):
        jiva.outcome.effect[vital] += thing.effect[vital]
        level = jiva.levels[vital] + thing.effect[vital]
        jiva.levels[vital] = max(0.0, min(level, life.rules.body.full))
    if thing.effect[Vital.HYDRATION.value] > 0:
        jiva.home_x, jiva.home_y = jiva.place.x, jiva.place.y
    harm = -thing.effect[Vital.VITALITY.value]
    if harm > 0:
        jiva.cause, jiva.cause_kind = Cause.POISON, kind
    if harm >= ILLNESS:
        jiva.ill_until = tick + ILL_TICKS
        report(life, jiva, Happening.SICKENED, kind, harm)


@inline
def _hunt(life: Life, slot: int, decision: Decision, layer: int) -> bool:
    jiva = life.jivas[slot]
    prey = life.animals[layer, jiva.prey_slot]
    if not prey.alive or prey.id != jiva.prey_id:
        return False
    dx, dy = prey.place.x - jiva.place.x, prey.place.y - jiva.place.y
    gap = max(abs(dx), abs(dy))
    if gap <= 1:
        _strike(life, slot, layer)
        return True
    side = 2 * below(life.minds.heads[slot].stream, 2) - 1
    way = open_way_near(life.world, jiva.place.x, jiva.place.y, way_toward(dx, dy), side)
    on_route = jiva.phase != Phase.CHASING and jiva.outcome.steps < decision.route_length
    if life.clock.tick >= jiva.gives_up or (way < 0 and not on_route):
        jiva.outcome.acted = True  # a chase for nothing is a lesson too
        return False
    if on_route and (gap > POUNCE_RANGE or way < 0):
        _follow_route(life, slot, decision)
    else:
        _step(life, slot, STEP_X[way], STEP_Y[way], Phase.CHASING)
    return True


@kernel
def _strike(life: Life, slot: int, layer: int) -> None:
    """Each clan mate close by weakens the prey's guard. A miss earns a kick."""
    jiva, species, helpers = life.jivas[slot], life.species[layer], gather_kin(life, slot)
    guard = species.guard * (1 - life.rules.clans.hunting_help) ** helpers
    if uniform(life.minds.heads[slot].stream) < (1 - guard) * exposure(life, layer):
        kill(life, layer, jiva.prey_slot)
        report(life, jiva, Happening.KILLED, species.kind, float(helpers))
        _take_effect(life, jiva, species.kind)
        return
    hurt(life, layer, jiva.prey_slot)
    jiva.outcome.acted = True
    jiva.outcome.effect[Vital.VITALITY.value] -= species.kick
    jiva.phase, jiva.due = Phase.ACTING, life.clock.tick + life.rules.body.rest_ticks
    if species.kick > 0:
        wound(jiva, species.kick, Cause.HUNT, species.kind)
        report(life, jiva, Happening.BITTEN, species.kind, species.kick)
