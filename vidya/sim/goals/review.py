"""Bringing each check's progress up to date, and ending the game by its goals and losses."""

from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.core.jit import entry, inline, kernel
from vidya.sim.deva import vidyas_held
from vidya.sim.goal_state import NEVER, NO_CHECK, Check, CheckProgress, Condition, Counted, Role
from vidya.sim.goals.counting import event_counts, jiva_counts
from vidya.sim.state import State


@kernel
def review(state: State) -> None:
    """A loss outweighs a win on the same tick, and a clan that is gone wins nothing."""
    life, goals, unmet, lost = state.life, 0, 0, False
    for index in range(len(state.checks)):
        check, progress = state.checks[index], state.check_progress[index]
        ready = check.after == NO_CHECK or state.check_progress[check.after].met_at != NEVER
        if ready and (progress.met_at == NEVER or check.role == Role.WATCH):
            _update(state, check, progress)
        goals += check.role == Role.GOAL
        unmet += check.role == Role.GOAL and not progress.holds
        lost |= check.role == Role.LOSS and progress.holds
    if lost:
        state.status.over = True
    elif goals > 0 and unmet == 0 and life.clans[PLAYER].alive > 0:
        state.status.over, state.status.winner = True, PLAYER


review_now = entry(review)  # between ticks: at the start, and after each command


@kernel
def _update(state: State, check: Check, progress: CheckProgress) -> None:
    """Events count only from the moment that the check begins to wait."""
    life, clock = state.life, state.life.clock
    if progress.waiting_since == NEVER:
        progress.waiting_since, progress.events_read = clock.tick, clock.tally.events
    progress.holds = True
    for place in range(check.condition_count - 1, -1, -1):  # so that the first names the witness
        condition = check.conditions[place]
        if condition.counted == Counted.DAY:
            progress.counts[place] = clock.tick // state.rules.day_length + 1
        elif condition.counted == Counted.TICKS:
            progress.counts[place] = clock.tick - progress.waiting_since
        elif condition.counted == Counted.VIDYAS:
            progress.counts[place] = vidyas_held(state, PLAYER)
        elif condition.counted < Counted.BORN.value:
            progress.counts[place] = _count_jivas(life, condition, progress)
        else:
            progress.counts[place] += _count_new_events(life, condition, progress)
        progress.holds &= condition.least <= progress.counts[place] <= condition.most
    progress.events_read = clock.tally.events
    if progress.holds and progress.met_at == NEVER:
        progress.met_at = clock.tick


@inline
def _count_jivas(life: Life, condition: Condition, progress: CheckProgress) -> int:
    count, first = 0, NOBODY
    for slot in range(len(life.jivas)):
        if jiva_counts(life, condition, slot):
            first = life.jivas[slot].id if count == 0 else first
            count += 1
    progress.witness = first if count else progress.witness
    return count


@inline
def _count_new_events(life: Life, condition: Condition, progress: CheckProgress) -> int:
    count, told = 0, life.clock.tally.events
    for number in range(max(progress.events_read, told - len(life.events)), told):
        event = life.events[number % len(life.events)]
        if event_counts(condition, event):
            count, progress.witness = count + 1, event.jiva
    return count
