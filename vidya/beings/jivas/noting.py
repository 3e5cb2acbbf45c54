"""Filling the log's rings. A decision's row is begun when it is made, and closed when it ends."""

import math

from vidya.beings.log import NO_GA, NO_ROW, Ending, LoggedDecision, Prompt
from vidya.beings.state import Life, Phase, rules_of
from vidya.core.intrinsics import pick, wide
from vidya.core.jit import entry, inline, kernel
from vidya.core.records import Rows
from vidya.mind.learn import felt_gain
from vidya.mind.square import offset_of
from vidya.mind.state import FIRST_NAMED, Candidate, MindRules, MindState, mind_at
from vidya.mind.worth import gain_of
from vidya.world.state import VITALS


@inline
def logs_decisions(life: Life) -> bool:
    return len(life.log.decisions) > 0


@inline
def _row_of(life: Life, slot: int) -> LoggedDecision:
    number: int = life.log.under_way[slot]
    return life.log.decisions[number % len(life.log.decisions)]


@kernel
def note_decision(life: Life, slot: int, form: int, advised: bool, whim: bool) -> None:
    """After a Jiva has decided, and before her outcome is blanked for the new action."""
    _close(life, slot, False)
    life.log.under_way[slot] = life.log.cursors.decisions.written
    life.log.cursors.decisions.written += 1
    row, jiva, mind = _row_of(life, slot), life.jivas[slot], mind_at(life.minds, slot)
    decision, rules = mind.head.decision, rules_of(life, slot).mind
    row.tick, row.jiva, row.clan = life.clock.tick, jiva.id, jiva.clan
    dx, dy = offset_of(decision.plan[0].spot)
    row.x, row.y = jiva.place.x, jiva.place.y
    row.goal_x, row.goal_y = jiva.place.x + dx, jiva.place.y + dy
    for vital in range(VITALS):
        row.levels[vital] = decision.levels[vital]
    row.need, row.kind, row.form = decision.need, decision.plan[0].kind, form
    row.prompt = Prompt.WHIM if whim else Prompt.REMINDER if advised else Prompt.NONE
    row.key, row.key_mask, row.generation = NO_GA, rules.key_mask, NO_GA
    if decision.from_ga:
        ga = mind.gas[mind.ga_list.newest]
        row.key, row.generation = ga.key, ga.generation
    candidates = mind.candidates[: decision.candidate_count]
    row.score, row.predicted = candidates[decision.chosen].score, _predicted_gain(mind, rules)
    bonus = decision.advice.bonus if advised or whim else 0.0
    row.best_score, row.mean_score = _best_and_mean(candidates, decision.advice.spot, bonus)
    row.diversity = _diversity(candidates)


@inline
def _predicted_gain(mind: MindState, rules: MindRules) -> float:
    """What the action will gain if it is carried out, and if the mind's belief is right."""
    decision = mind.head.decision
    effect, gain = mind.beliefs[decision.plan[0].kind].effect, 0.0
    for need in range(rules.need_count):
        gain += gain_of(rules.needs[need], decision.levels[need], effect[need])
    usable = rules.appearances[decision.plan[0].kind].usable
    return gain * usable - rules.effort * decision.route_length


@inline
def _is_awake(candidate: Candidate) -> bool:
    return candidate.reachable | (candidate.gene < FIRST_NAMED)


@inline
def _best_and_mean(candidates: Rows[Candidate], spot: int, bonus: float) -> tuple[float, float]:
    """Without the bonus, which the first offset on the suggested spot holds."""
    best, total, awake = -math.inf, 0.0, 0
    for candidate in candidates:
        score = float(candidate.score)
        if bonus != 0 and candidate.spot == spot and candidate.gene < FIRST_NAMED:
            score, bonus = score - bonus, 0.0
        best = max(best, pick(candidate.reachable, score, -math.inf))
        total += score * _is_awake(candidate)
        awake += _is_awake(candidate)
    return best, total / awake


@inline
def _diversity(candidates: Rows[Candidate]) -> float:
    """The mean distance of those that are awake from their centre."""
    sum_x = sum_y = awake = 0
    for candidate in candidates:
        (x, y), counted = offset_of(wide(candidate.spot)), wide(_is_awake(candidate))
        sum_x, sum_y, awake = sum_x + x * counted, sum_y + y * counted, awake + counted
    centre_x, centre_y, total = sum_x / awake, sum_y / awake, 0.0
    for candidate in candidates:
        x, y = offset_of(wide(candidate.spot))
        total += math.sqrt((x - centre_x) ** 2 + (y - centre_y) ** 2) * _is_awake(candidate)
    return total / awake


@kernel
def note_outcome(life: Life, slot: int) -> None:
    """Bring the row of a Jiva's latest decision up to date, while the mind still holds it."""
    if life.log.under_way[slot] == NO_ROW:
        return
    row, jiva, rules = _row_of(life, slot), life.jivas[slot], rules_of(life, slot).mind
    decision = life.minds.heads[slot].decision
    row.gained = felt_gain(decision, rules, jiva.outcome) - rules.effort * jiva.outcome.steps
    row.verdict, row.ended, row.ending = decision.advice.verdict, life.clock.tick, Ending.UNFINISHED


@inline
def _close(life: Life, slot: int, died: bool) -> None:
    if life.log.under_way[slot] != NO_ROW:
        row, jiva = _row_of(life, slot), life.jivas[slot]
        done = jiva.phase == Phase.ACTING or jiva.outcome.acted
        row.ending = Ending.DIED if died else Ending.DONE if done else Ending.INTERRUPTED
        life.log.under_way[slot] = NO_ROW


@inline
def note_vidya(life: Life, slot: int) -> None:
    """The suggestion in the decision just made was a new vidya."""
    if logs_decisions(life):
        row = _row_of(life, slot)
        row.prompt = Prompt.VIDYA


@kernel
def note_death(life: Life, slot: int) -> None:
    """Once her story has been ended."""
    deaths, cursor = life.log.deaths, life.log.cursors.deaths
    if logs_decisions(life):
        note_outcome(life, slot)
        _close(life, slot, True)
    if len(deaths) > 0:
        deaths[cursor.written % len(deaths)] = life.people.stories[slot]  # type: ignore[index]
        cursor.written += 1


@entry
def note_outcomes_so_far(life: Life) -> None:
    for slot in range(len(life.log.under_way)):
        note_outcome(life, slot)
