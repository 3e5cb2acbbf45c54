"""Checking the minds of a loaded game's animals."""

import numpy as np

from vidya.beings.animals.minds.rulebooks import MOST_TESTS
from vidya.beings.animals.minds.state import (
    ANCESTOR,
    FACTS,
    MAX_RULES,
    PRIORITIES,
    STATES,
    AnimalMinds,
    MindType,
    Register,
)
from vidya.core.records import MOST_COUNTED, Array
from vidya.files.columns import check_table, expect, expect_within


def audit_animal_minds(animal_minds: AnimalMinds, seats: Array, genes: Array) -> None:
    """`seats` and `genes` are the used parts of those tables."""
    _audit_register(animal_minds.register)
    check_table("seats", seats)
    check_table("genes", genes)
    for layer in range(len(animal_minds.mind_rules)):
        _audit_pool(animal_minds, layer)
    for books in (seats["book"], animal_minds.cultures["model"].ravel()):
        _audit_books(books, animal_minds.register)


def _audit_register(register: Register) -> None:
    """Distinct conditions of the grammar are too few to fill it."""
    check_table("register", register)
    asks, wants = register.asks[: register.count], register.wants[: register.count]
    expect_within("register.asks", asks, 0, (1 << FACTS) - 1)
    conditions = set(zip(asks.tolist(), wants.tolist(), strict=True))
    legal = all(ask.bit_count() <= MOST_TESTS and not want & ~ask for ask, want in conditions)
    expect(legal, "a condition is outside the grammar")
    expect(len(conditions) == register.count, "a condition is registered twice")


def _audit_books(books: Array, register: Register) -> None:
    used = np.arange(MAX_RULES) < books["count"][:, None]
    for name, count in (
        ("condition", register.count),
        ("action", STATES),
        ("priority", PRIORITIES),
    ):
        expect_within(f"rules.{name}", books["rules"][name][used], 0, count - 1)
    rising = np.diff(books["rules"]["condition"].astype(int)) > 0
    expect(rising | ~used[:, 1:], "a rulebook repeats a condition, or is out of order")


def _audit_pool(animal_minds: AnimalMinds, layer: int) -> None:
    """Newborns are bred from the seats that the ranking names, by each culture's part of it."""
    batch, pool, cultures = (
        animal_minds.mind_rules[layer].batch,
        animal_minds.pools[layer],
        animal_minds.cultures[layer],
    )
    last_start = max(batch, 1) - cultures["parents"].clip(1).astype(int)
    check_table(
        "broods", pool, last_generation=MOST_COUNTED * bool(batch), last_judged=max(0, batch - 1)
    )
    check_table(
        "cultures", cultures, last_culture=pool.cultures_founded, last_start=last_start, batch=batch
    )
    if pool.generation > 0:
        expect_within("broods.ranking", pool.ranking[:batch], ANCESTOR + 1, ANCESTOR + 2 * batch)
    if animal_minds.mind_rules[layer].mind == MindType.RULES:
        expect((cultures["parents"] > 0) | (pool.shares == 0), "a culture breeds from nobody")
