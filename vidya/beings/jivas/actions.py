"""Carrying out a decision. What an action means depends on what is at its destination."""

from vidya.beings.events import Happening
from vidya.beings.herds import exposure, hurt, kill
from vidya.beings.jivas.body import report, wound
from vidya.beings.jivas.detours import find_way
from vidya.beings.jivas.hunches import EXAMINING_TICKS, examine
from vidya.beings.jivas.lessons import witness_trial
from vidya.beings.jivas.remedies import take_remedy
from vidya.beings.jivas.senses import gather_kin, sees_threat
from vidya.beings.jivas.sight import is_seen, look, memorise
from vidya.beings.jivas.stories import remember
from vidya.beings.jivas.thinking import goal_of, think
from vidya.beings.jivas.traits import GUARD, factor_of
from vidya.beings.occupancy import move
from vidya.beings.people import Milestone, Trait
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, Cause, Life, Phase, rules_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import below, uniform
from vidya.mind.square import offset_of, spot_at
from vidya.mind.state import DecisionRecord, Verdict, is_followed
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
    occlusion = life.sight.occlusion
    if occlusion:
        look(life, slot)
        memorise(life, slot)
    kind = wide(decision.plan[0].kind)
    layer = life.world.kinds[kind].species
    if jiva.phase != Phase.THINKING and _is_alarmed(life, slot, 1 << layer if layer >= 0 else 0):
        return False
    if layer >= 0:
        return _hunt(life, slot, decision, layer)
    x, y = goal_of(jiva, decision)
    cell, usable = life.world.cells[y, x], life.world.kinds[kind].usable
    if usable and kind_of(cell, life.clock.tick) != kind and is_seen(life, x, y):
        return False
    if occlusion and not usable and _is_surprised(life, decision, x, y):
        return _reconsider(life, slot, x, y)
    if occlusion and not find_way(life, slot):
        return False
    if jiva.outcome.steps < decision.route_length:
        _follow_route(life, slot, decision)
    elif usable:
        take_serving(life.world, cell, life.clock.tick)
        witness_trial(life, slot, kind)
        take_remedy(life, slot, kind)
        _take_effect(life, slot, kind)
    elif is_followed(decision.advice.verdict) and examine(life, slot):
        jiva.phase, jiva.due = Phase.ACTING, life.clock.tick + EXAMINING_TICKS
    else:
        jiva.phase = Phase.ACTING
        jiva.due = life.clock.tick + (
            1 if decision.threatened else life.rules[jiva.clan].body.rest_ticks
        )
    return True


@inline
def _is_alarmed(life: Life, slot: int, ignored: int) -> bool:
    jiva = life.jivas[slot]
    if life.clock.tick < jiva.calm_until or not sees_threat(life, slot, ignored):
        return False
    jiva.calm_until = life.clock.tick + life.rules[jiva.clan].mind.think_ticks + CALM_TICKS
    return True


@inline
def _is_surprised(life: Life, decision: DecisionRecord, x: int, y: int) -> bool:
    """Whether a goal that was taken for open ground turns out to hold something that matters."""
    thing = life.world.kinds[kind_of(life.world.cells[y, x], life.clock.tick)]
    swayed = decision.advice.verdict == Verdict.FOLLOWED
    return is_seen(life, x, y) and (thing.blocks or (swayed and thing.usable))


@kernel
def _reconsider(life: Life, slot: int, x: int, y: int) -> bool:
    """Weigh a vidya again, now that its cell is seen. Returns False if there was no vidya.

    The Deva gets the credit even if the Jiva would by now have chosen the same.
    """
    place, advice = life.jivas[slot].place, life.minds.heads[slot].decision.advice
    if advice.verdict != Verdict.FOLLOWED:
        return False
    think(life, slot, spot_at(x - place.x, y - place.y))
    advice.verdict = Verdict.FOLLOWED if is_followed(advice.verdict) else Verdict.NONE
    return True


@kernel
def _step(life: Life, slot: int, dx: int, dy: int, phase: Phase) -> None:
    jiva, pace = life.jivas[slot], rules_of(life, slot).body.pace
    move(life, JIVAS, life.jivas, slot, dx, dy, pace)
    jiva.outcome.steps += 1
    jiva.phase, jiva.due = phase, life.clock.tick + pace


@inline
def _follow_route(life: Life, slot: int, decision: DecisionRecord) -> None:
    jiva = life.jivas[slot]
    dx, dy = offset_of(decision.route[jiva.outcome.steps])
    to_x, to_y = jiva.origin_x + dx, jiva.origin_y + dy
    _step(life, slot, to_x - jiva.place.x, to_y - jiva.place.y, Phase.WALKING)


@kernel
def _take_effect(life: Life, slot: int, kind: int) -> None:
    """Eat or drink a thing, which takes its time."""
    jiva, thing, tick = life.jivas[slot], life.world.kinds[kind], life.clock.tick
    jiva.outcome.acted = True
    jiva.phase, jiva.due = Phase.ACTING, tick + thing.ticks
    jiva.cause = Cause.WEAKNESS
    for vital in range(VITALS):
        jiva.outcome.effect[vital] += thing.effect[vital]
        level = jiva.levels[vital] + thing.effect[vital]
        jiva.levels[vital] = max(0.0, min(level, life.rules[jiva.clan].body.full))
    if thing.effect[Vital.HYDRATION.value] > 0:
        jiva.home_x, jiva.home_y = jiva.place.x, jiva.place.y
    harm = -thing.effect[Vital.VITALITY.value]
    if harm > 0:
        jiva.cause, jiva.cause_kind = Cause.POISON, kind
    if harm >= ILLNESS:
        jiva.ill_until = tick + ILL_TICKS
        report(life, jiva, Happening.SICKENED, kind, harm)
        remember(life, slot, Milestone.SICKENED, kind, NOBODY, 0)


@inline
def _hunt(life: Life, slot: int, decision: DecisionRecord, layer: int) -> bool:
    jiva = life.jivas[slot]
    prey = life.animals[layer, jiva.prey_slot]
    x, y = wide(prey.place.x), wide(prey.place.y)
    seen = prey.id == jiva.prey_id and is_seen(life, x, y)
    on_trail = seen and prey.alive
    if life.sight.occlusion and (prey.alive or not seen):
        on_trail, x, y = _track(life, slot, seen, x, y)
    if not on_trail:
        return False
    dx, dy = x - jiva.place.x, y - jiva.place.y
    gap = max(abs(dx), abs(dy))
    if gap <= 1:
        if seen:
            _strike(life, slot, layer)
        return seen
    side = 2 * below(life.minds.heads[slot].stream, 2) - 1
    way = open_way_near(life.world, jiva.place.x, jiva.place.y, way_toward(dx, dy), side)
    on_route = jiva.phase != Phase.CHASING and jiva.outcome.steps < decision.route_length
    if life.clock.tick >= jiva.gives_up or (way < 0 and not on_route):
        jiva.outcome.acted = True  # a chase for nothing is a lesson too
        return False
    if not on_route or (gap <= POUNCE_RANGE and way >= 0):
        _step(life, slot, STEP_X[way], STEP_Y[way], Phase.CHASING)
    elif not life.sight.occlusion or find_way(life, slot):
        _follow_route(life, slot, decision)
    else:
        return False
    return True


@inline
def _track(life: Life, slot: int, seen: bool, x: int, y: int) -> tuple[bool, int, int]:
    """Whether the hunter sees or remembers its prey, and where it last saw it."""
    jiva, memory, tick = life.jivas[slot], life.memories[slot], life.clock.tick
    if seen or jiva.phase == Phase.THINKING:
        chosen_at = goal_of(jiva, life.minds.heads[slot].decision)
        memory.prey_x, memory.prey_y = (x, y) if seen else chosen_at
        memory.prey_until = tick + life.sight.memory
    return seen or tick < memory.prey_until, wide(memory.prey_x), wide(memory.prey_y)


@kernel
def _strike(life: Life, slot: int, layer: int) -> None:
    """Each clan mate close by weakens the prey's guard. A miss earns a kick."""
    jiva, species, helpers = life.jivas[slot], life.species[layer], gather_kin(life, slot)
    guard = species.guard * (1 - life.rules[jiva.clan].clans.hunting_help) ** helpers
    guard *= factor_of(jiva, Trait.BOLDNESS, GUARD)
    if uniform(life.minds.heads[slot].stream) < (1 - guard) * exposure(life, layer):
        kill(life, layer, jiva.prey_slot)
        report(life, jiva, Happening.KILLED, species.kind, float(helpers))
        remember(life, slot, Milestone.KILLED, species.kind, NOBODY, 0)
        _take_effect(life, slot, species.kind)
        return
    hurt(life, layer, jiva.prey_slot)
    jiva.outcome.acted = True
    jiva.outcome.effect[Vital.VITALITY.value] -= species.kick
    jiva.phase, jiva.due = Phase.ACTING, life.clock.tick + life.rules[jiva.clan].body.rest_ticks
    if species.kick > 0:
        wound(jiva, species.kick, Cause.HUNT, species.kind)
        report(life, jiva, Happening.BITTEN, species.kind, species.kick)
