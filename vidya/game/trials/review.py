"""Bringing every cue's mark up to date, and ending the game by its goals and losses."""

from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.core.jit import entry, inline, kernel
from vidya.game.deva import vidyas_held
from vidya.game.state import State
from vidya.game.trials.counting import event_counts, jiva_counts
from vidya.game.trials.state import NEVER, NO_CUE, Condition, Counted, Cue, Mark, Role


@kernel
def review(state: State) -> None:
    """A loss outweighs a win on the same tick, and a clan that is gone wins nothing."""
    life, goals, unmet, lost = state.life, 0, 0, False
    for index in range(len(state.cues)):
        cue, mark = state.cues[index], state.marks[index]
        ready = cue.after == NO_CUE or state.marks[cue.after].met_at != NEVER
        if ready and (mark.met_at == NEVER or cue.role == Role.WATCH):
            _update(state, cue, mark)
        goals += cue.role == Role.GOAL
        unmet += cue.role == Role.GOAL and not mark.holds
        lost |= cue.role == Role.LOSS and mark.holds
    if lost:
        state.course.over = True
    elif goals > 0 and unmet == 0 and life.clans[PLAYER].alive > 0:
        state.course.over, state.course.winner = True, PLAYER


review_now = entry(review)  # between ticks: at the start, and after each command


@kernel
def _update(state: State, cue: Cue, mark: Mark) -> None:
    """Events count only from the moment that the cue begins to wait."""
    life, clock = state.life, state.life.clock
    if mark.waiting_since == NEVER:
        mark.waiting_since, mark.events_read = clock.tick, clock.tally.events
    mark.holds = True
    for place in range(cue.condition_count - 1, -1, -1):  # so that the first names the witness
        condition = cue.conditions[place]
        if condition.counted == Counted.DAY:
            mark.counts[place] = clock.tick // state.rules.day_length + 1
        elif condition.counted == Counted.TICKS:
            mark.counts[place] = clock.tick - mark.waiting_since
        elif condition.counted == Counted.VIDYAS:
            mark.counts[place] = vidyas_held(state)
        elif condition.counted < Counted.BORN.value:
            mark.counts[place] = _count_jivas(life, condition, mark)
        else:
            mark.counts[place] += _count_new_events(life, condition, mark)
        mark.holds &= condition.least <= mark.counts[place] <= condition.most
    mark.events_read = clock.tally.events
    if mark.holds and mark.met_at == NEVER:
        mark.met_at = clock.tick


@inline
def _count_jivas(life: Life, condition: Condition, mark: Mark) -> int:
    count, first = 0, NOBODY
    for slot in range(len(life.jivas)):
        if jiva_counts(life, condition, slot):
            first = life.jivas[slot].id if count == 0 else first
            count += 1
    mark.witness = first if count else mark.witness
    return count


@inline
def _count_new_events(life: Life, condition: Condition, mark: Mark) -> int:
    count, told = 0, life.clock.tally.events
    for number in range(max(mark.events_read, told - len(life.events)), told):
        event = life.events[number % len(life.events)]
        if event_counts(condition, event):
            count, mark.witness = count + 1, event.jiva
    return count
