"""Signs: every so often an animal seeks out a secret, or by mistake its look-alike."""

from vidya.beings.animals.acts import step_toward
from vidya.beings.events import Happening, new_event
from vidya.beings.jivas.lessons import note_sign
from vidya.beings.lore import Errand
from vidya.beings.state import Doing, Life
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import below, uniform
from vidya.sim.state import State
from vidya.world.cells import kind_of
from vidya.world.distances import downhill, source_of
from vidya.world.state import FAR

LINGER = 40  # ticks that an animal stays to be seen
PATIENCE = 600  # ticks before it gives up
SPREAD = 12  # steps added at random to each animal's way, so that not always the same one goes
RETRY_GAP = 50


@kernel
def tick_signs(state: State) -> None:
    life, tick = state.life, state.life.clock.tick
    for secret in range(len(life.lore.secrets)):
        rules, errand = life.lore.secrets[secret], life.lore.errands[secret]
        if tick == rules.appears:
            event = life.events[new_event(life.events, life.clock.tally, tick, Happening.APPEARED)]
            event.kind, event.other = rules.kinds[0], secret
        if errand.under_way:
            _go_on(state, secret, errand)
        elif tick >= max(errand.due, rules.appears):
            _set_out(state, secret, errand)


@inline
def _set_out(state: State, secret: int, errand: Errand) -> None:
    """Draw the look-alike first, so that how near each lies to the herds biases nothing."""
    life, stream, rules = state.life, state.status.weather_stream, state.life.lore.secrets[secret]
    right = uniform(stream) < state.rules.sign_truth
    errand.look = wide(right == (rules.kinds[1] == rules.true_kind))
    trail, least = life.lore.trails[secret, errand.look], FAR
    for layer in range(len(life.species)):
        for slot in range(life.herds[layer].used if rules.animals >> layer & 1 else 0):
            animal = life.animals[layer, slot]
            steps = trail[animal.place.y, animal.place.x] + below(stream, SPREAD)
            if animal.alive and steps < least and animal.quarry == 0:
                errand.layer, errand.slot, errand.animal, least = layer, slot, animal.id, steps
    errand.under_way = least < FAR and not life.species[errand.layer].rooted
    errand.due = life.clock.tick + (PATIENCE if errand.under_way else RETRY_GAP)


@inline
def _go_on(state: State, secret: int, errand: Errand) -> None:
    """The animal takes its turn now, and so skips its ordinary one."""
    life, tick = state.life, state.life.clock.tick
    animal, trail = life.animals[errand.layer, errand.slot], life.lore.trails[secret, errand.look]
    x, y = wide(animal.place.x), wide(animal.place.y)
    if not animal.alive or animal.id != errand.animal or tick >= errand.due or trail[y, x] == FAR:
        errand.under_way, errand.due = False, tick
    elif animal.due <= tick and trail[y, x] > 1:
        to_x, to_y = downhill(life.world, trail, x, y, 1)
        step_toward(life, errand.layer, errand.slot, to_x, to_y, Doing.SEEK)
    elif animal.due <= tick:
        animal.doing, animal.due = Doing.EAT, tick + LINGER
        errand.under_way = False
        errand.due = tick + state.rules.sign_gap // 2
        errand.due += below(state.status.weather_stream, state.rules.sign_gap)
        to_x, to_y = source_of(life.world, trail, x, y)
        _show_sign(life, secret, errand, to_x, to_y)


@inline
def _show_sign(life: Life, secret: int, errand: Errand, x: int, y: int) -> None:
    tick, evidence = life.clock.tick, life.lore.evidence[secret, errand.look]
    kind = life.lore.secrets[secret].kinds[errand.look]
    if kind_of(life.world.cells[y, x], tick) == kind:
        note_sign(evidence, x, y, tick)
        evidence.animals += 1
        event = life.events[new_event(life.events, life.clock.tally, tick, Happening.SIGN)]
        event.kind, event.other, event.x, event.y = kind, errand.layer, x, y
