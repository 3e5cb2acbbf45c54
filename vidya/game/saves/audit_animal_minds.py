"""Checking the minds of a loaded game's animals."""

import numpy as np

from vidya.beings.animals.minds.rulebooks import MOST_TESTS
from vidya.beings.animals.minds.state import (
    ANCESTOR,
    FACTS,
    MAX_CONDITIONS,
    MAX_CULTURES,
    MAX_RULES,
    MOST_WEIGHT,
    NO_RULE,
    PRIORITIES,
    STATES,
    AnimalMinds,
    MindType,
    Register,
)
from vidya.core.records import Array
from vidya.files.columns import (
    HUGE,
    MOST_COUNTED,
    check_table,
    expect,
    expect_within,
)
from vidya.files.sections import MAX_AMOUNT

MOST_DONE = 1e20  # so that a score, which weighs deeds, stays finite


def audit_animal_minds(animal_minds: AnimalMinds, seats: Array, genes: Array) -> None:
    """`seats` and `genes` are the used parts of those tables."""
    _audit_register(animal_minds.register)
    seat_ranges = {
        "deeds": (-MOST_DONE, MOST_DONE),
        "score": (0, HUGE),
        "level": (0, 1),
        "courage": (-MAX_AMOUNT, MAX_AMOUNT),
        "facts": (0, (1 << FACTS) - 1),
        "choice": (0, STATES - 1),
        "fired": (NO_RULE, MAX_RULES - 1),
        "culture": (0, MAX_CULTURES - 1),
    }
    check_table("seats", seats, seat_ranges)
    gene_ranges = {
        "weights": (-MOST_WEIGHT, MOST_WEIGHT),
        "chance": (0, 1),
        "step": (0, MOST_WEIGHT),
    }
    check_table("genes", genes, gene_ranges)
    for books in (seats["book"], animal_minds.cultures["model"].ravel()):
        _audit_books(books, animal_minds.register)
    for layer in range(len(animal_minds.mind_rules)):
        _audit_brood(animal_minds, layer)


def _audit_register(register: Register) -> None:
    """Distinct conditions of the grammar are too few to fill it."""
    expect_within("register.count", register.count, 0, MAX_CONDITIONS)
    asks, wants = register.asks[: register.count], register.wants[: register.count]
    expect_within("register.asks", asks, 0, (1 << FACTS) - 1)
    conditions = set(zip(asks.tolist(), wants.tolist(), strict=True))
    legal = all(ask.bit_count() <= MOST_TESTS and not want & ~ask for ask, want in conditions)
    expect(legal, "a condition is outside the grammar")
    expect(len(conditions) == register.count, "a condition is registered twice")


def _audit_books(books: Array, register: Register) -> None:
    expect_within("a number of rules", books["count"], 0, MAX_RULES)
    used = np.arange(MAX_RULES) < books["count"][:, None]
    ranges = {
        "condition": (0, register.count - 1),
        "action": (0, STATES - 1),
        "priority": (0, PRIORITIES - 1),
    }
    check_table("rules", books["rules"][used], ranges)
    rising = np.diff(books["rules"]["condition"].astype(int)) > 0
    expect(rising | ~used[:, 1:], "a rulebook repeats a condition, or is out of order")


def _audit_brood(animal_minds: AnimalMinds, layer: int) -> None:
    """Newborns are bred from the seats that the ranking names, by each culture's part of it."""
    batch, pool, cultures = (
        animal_minds.mind_rules[layer].batch,
        animal_minds.pools[layer],
        animal_minds.cultures[layer],
    )
    brood_ranges = {
        "generation": (0, MOST_COUNTED if batch else 0),
        "judged": (0, max(0, batch - 1)),
        "births": (0, MOST_COUNTED),
        "cultures_founded": (0, MOST_COUNTED),
        "shares": (0, HUGE),
    }
    check_table("broods", pool, brood_ranges)
    culture_ranges = {
        "number": (0, pool.cultures_founded),
        "start": (0, max(batch, 1) - cultures["parents"].clip(1).astype(int)),
        "parents": (0, batch),
    }
    check_table("cultures", cultures, culture_ranges)
    if pool.generation > 0:
        expect_within("broods.ranking", pool.ranking[:batch], ANCESTOR + 1, ANCESTOR + 2 * batch)
    if animal_minds.mind_rules[layer].mind == MindType.RULES:
        expect((cultures["parents"] > 0) | (pool.shares == 0), "a culture breeds from nobody")
