"""One tick of the Jivas. Those whose turn has come act in random order."""

from vidya.beings.jivas.actions import carry_on
from vidya.beings.jivas.body import die, drain, gvc
from vidya.beings.jivas.clan import meet_kin
from vidya.beings.jivas.thinking import think
from vidya.beings.places import is_vast, prefetch_around
from vidya.beings.rules import JIVAS
from vidya.beings.state import Life
from vidya.core.bits import wide
from vidya.core.jit import kernel
from vidya.core.rng import shuffle
from vidya.mind.square import NO_SPOT
from vidya.world.state import Vital

MEETING_GAP = 32  # ticks between a Jiva's looks around for kin


@kernel
def tick_jivas(life: Life) -> None:
    clock, count = life.clock, 0
    for slot in range(len(life.jivas)):
        jiva = life.jivas[slot]
        if jiva.alive:
            drain(life, jiva)
            if jiva.levels[Vital.VITALITY.value] <= 0:
                die(life, slot)
            elif jiva.due <= clock.tick:
                life.turns[count] = slot
                count += 1
    shuffle(clock.jiva_stream, life.turns[:count])
    for turn in range(count):
        slot = wide(life.turns[turn])
        if is_vast(life) and turn + 1 < count:
            place = life.jivas[life.turns[turn + 1]].place
            prefetch_around(life, JIVAS, place.x, place.y, life.rules.body.alarm_range)
        if not carry_on(life, slot):
            think(life, slot, NO_SPOT)
            if life.jivas[slot].due <= clock.tick:  # thinking is free
                carry_on(life, slot)
    for slot in range(len(life.jivas)):
        jiva = life.jivas[slot]
        if jiva.alive and (clock.tick + jiva.id) % MEETING_GAP == 0:
            meet_kin(life, slot)
    for jiva in life.jivas:
        if jiva.alive:
            life.clans[jiva.clan].gvc_sum += gvc(jiva) / life.clans[jiva.clan].alive
