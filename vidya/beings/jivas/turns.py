"""One tick of the Jivas. Those whose turn has come act in random order."""

from vidya.beings.jivas.actions import carry_on
from vidya.beings.jivas.body import die, drain, gvc
from vidya.beings.jivas.clan import meet_kin
from vidya.beings.jivas.lessons import bury_lessons, fade_hearsay
from vidya.beings.jivas.noting import note_death
from vidya.beings.jivas.stories import end_story
from vidya.beings.jivas.thinking import think
from vidya.beings.occupancy import is_vast, prefetch_around
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.core.intrinsics import prefetch, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import I64, Record
from vidya.core.rng import shuffle
from vidya.mind.square import NO_SPOT
from vidya.world.state import Vital

MEETING_GAP = 32  # ticks between a Jiva's looks around for kin


class Steering(Record):
    """The tick pauses after each decision in one clan, so that the decision can be replaced."""

    clan: I64  # or NOBODY
    slot: I64  # of the Jiva that the tick is paused for, or NOBODY
    next_turn: I64
    turns: I64


@kernel
def tick_jivas(life: Life, steering: Steering) -> bool:
    """Returns False at a pause. The next call then goes on with the same tick."""
    if steering.slot == NOBODY:
        first, count = 0, _line_up(life)
    else:
        _start_if_free(life, steering.slot)
        first, count, steering.slot = steering.next_turn, steering.turns, NOBODY
    for turn in range(first, count):
        slot = wide(life.turns[turn])
        if is_vast(life) and turn + 2 < count:
            later = wide(life.turns[turn + 2])
            place, decision = life.jivas[later].place, life.minds.heads[later].decision
            prefetch(life.minds.heads[later:])
            prefetch(decision.plan)
            prefetch(decision.route[life.jivas[later].outcome.steps :])
            prefetch_around(life, JIVAS, place.x, place.y, life.rules[PLAYER].body.alarm_range)
        if not carry_on(life, slot):
            think(life, slot, NO_SPOT)
            if life.jivas[slot].clan == steering.clan:
                steering.slot, steering.next_turn, steering.turns = slot, turn + 1, count
                return False
            _start_if_free(life, slot)
    for slot in range(len(life.jivas)):
        jiva = life.jivas[slot]
        if jiva.alive and (life.clock.tick + jiva.id) % MEETING_GAP == 0:
            fade_hearsay(life, slot)
            meet_kin(life, slot)
    for jiva in life.jivas:
        if jiva.alive:
            life.clans[jiva.clan].gvc_sum += gvc(jiva) / life.clans[jiva.clan].alive
    return True


@inline
def _line_up(life: Life) -> int:
    """Drain everyone, list those who are due in `life.turns`, and return how many."""
    clock, count = life.clock, 0
    for slot in range(len(life.jivas)):
        jiva = life.jivas[slot]
        if jiva.alive:
            drain(life, jiva)
            if jiva.levels[Vital.VITALITY.value] <= 0:
                die(life, slot)
                bury_lessons(life, slot)
                end_story(life, slot)
                note_death(life, slot)
            elif jiva.due <= clock.tick:
                life.turns[count] = slot
                count += 1
    shuffle(clock.jiva_stream, life.turns[:count])
    return count


@inline
def _start_if_free(life: Life, slot: int) -> None:
    """Where thinking takes no time, the action begins in the turn that decided on it."""
    if life.jivas[slot].due <= life.clock.tick:
        carry_on(life, slot)
