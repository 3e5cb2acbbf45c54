"""The `rules` mind: a prioritised list of if-then rules, and how such lists breed.

A condition tests at most two facts, each for holding or for not holding.
"""

from vidya.beings.animals.minds.state import (
    MAX_RULES,
    NO_RULE,
    PRIORITIES,
    AnimalMindRules,
    Register,
    Rulebook,
)
from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import Stream, below, uniform

MOST_TESTS = 2


@inline
def rule_for(book: Rulebook, register: Register, facts: int) -> int:
    """The rule of highest priority whose condition holds, or NO_RULE."""
    fired, highest = NO_RULE, -1
    for index in range(book.count):
        rule = book.rules[index]
        holds = facts & register.asks[rule.condition] == register.wants[rule.condition]
        wins = holds & (rule.priority > highest)
        fired, highest = pick(wins, index, fired), pick(wins, rule.priority, highest)
    return fired


@inline
def condition_id(register: Register, asks: int, wants: int) -> int:
    """A condition that is new to the game takes the next id."""
    for known in range(register.count):
        if register.asks[known] == asks and register.wants[known] == wants:
            return known
    register.asks[register.count], register.wants[register.count] = asks, wants
    register.count += 1
    return register.count - 1


@kernel
def place_of(book: Rulebook, condition: int) -> int:
    """The rule that has this condition, or NO_RULE."""
    for index in range(book.count):
        if book.rules[index].condition == condition:
            return index
    return NO_RULE


@inline
def add_rule(book: Rulebook, condition: int, action: int, priority: int) -> None:
    """Nothing is added to a book that is full, or that has the condition."""
    if book.count == MAX_RULES or place_of(book, condition) != NO_RULE:
        return
    rules, at = book.rules, wide(book.count)
    while at > 0 and rules[at - 1].condition > condition:
        rules[at] = rules[at - 1]  # type: ignore[index]
        at -= 1
    rules[at].condition, rules[at].action, rules[at].priority = condition, action, priority
    book.count += 1


@inline
def cross(stream: Stream, child: Rulebook, weaker: Rulebook) -> None:
    """`child` starts as its fitter parent. A rule that both have takes either one's action."""
    for index in range(child.count):
        match = place_of(weaker, child.rules[index].condition)
        if match != NO_RULE and below(stream, 2):
            child.rules[index].action = weaker.rules[match].action


@kernel
def mutate(
    stream: Stream, species_mind: AnimalMindRules, register: Register, book: Rulebook
) -> None:
    chances, rules = species_mind.rules, book.rules
    if book.count > 0 and uniform(stream) < chances.remove:
        book.count -= 1
        for index in range(below(stream, book.count + 1), book.count):
            rules[index] = rules[index + 1]  # type: ignore[index]
    action = species_mind.actions[below(stream, species_mind.action_count)]
    if book.count > 0 and uniform(stream) < chances.change_action:
        rules[below(stream, book.count)].action = action
    if book.count > 0 and uniform(stream) < chances.change_priority:
        rules[below(stream, book.count)].priority = below(stream, PRIORITIES)
    if uniform(stream) < chances.add:
        asks = 0
        for _ in range(below(stream, MOST_TESTS + 1) if species_mind.fact_count else 0):
            asks |= 1 << species_mind.facts[below(stream, species_mind.fact_count)]
        condition = condition_id(register, asks, asks & below(stream, 1 << 16))
        action = species_mind.actions[below(stream, species_mind.action_count)]
        add_rule(book, condition, action, below(stream, PRIORITIES))


@inline
def distance(one: Rulebook, other: Rulebook, action_weight: float) -> float:
    """Rules that only one has, and weighted those whose actions differ, over the longer length."""
    matched = differing = 0
    for index in range(one.count):
        match = place_of(other, one.rules[index].condition)
        if match != NO_RULE:
            matched += 1
            differing += one.rules[index].action != other.rules[match].action
    unmatched = one.count + other.count - 2 * matched
    return (unmatched + action_weight * differing) / max(one.count, other.count, 1)
