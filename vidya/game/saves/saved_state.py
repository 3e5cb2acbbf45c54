"""The part of the state that decides how a game goes on: what is saved, and what is digested.

Scratch space, unused capacity, rule tables and the layout of each table of GAs are left out.
"""

import hashlib

import numpy as np

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.game.setup.animal_minds import row_lengths
from vidya.mind.state import mind_at
from vidya.mind.storage.portable import GaArrays, ga_arrays_of
from vidya.sim.state import State

# In place of a table that a rule leaves out. A game loaded with that rule on starts it blank.
NO_COLUMNS = np.zeros(0, [])


def whole_tables(state: State) -> dict[str, Array]:
    """Views of the tables that have no unused part."""
    life, secrets = state.life, len(state.life.lore.secrets)
    tables = {
        "course": state.status,
        "deva": state.devas[PLAYER],
        "rival_devas": state.devas[PLAYER + 1 :],
        "clock": life.clock,
        "cells": life.world.cells,
        "herds": life.herds,
        "clans": life.clans,
        "jivas": life.jivas,
        "heads": life.minds.heads,
        "beliefs": life.minds.beliefs,
        "charts": life.minds.charts if life.minds.charts.size else NO_COLUMNS,
        "memories": life.memories if life.sight.occlusion else NO_COLUMNS,
        "lessons": life.lore.lessons if secrets else NO_COLUMNS,
        "evidence": life.lore.evidence if secrets else NO_COLUMNS,
        "errands": life.lore.errands if secrets else NO_COLUMNS,
        "strangers": state.strangers if state.rules.strangers.gap else NO_COLUMNS,
        "lineage": life.people.lineage,
        "stories": life.people.stories,
        "trait_census": state.trait_census,
        "events": life.events,
        "marks": state.check_progress,
        "broods": state.animal_minds.pools,
        "cultures": state.animal_minds.cultures,
        "register": state.animal_minds.register,
    }
    return {name: np.asarray(table) for name, table in tables.items()}


def ragged_tables(state: State) -> dict[str, Array]:
    """Copies of the tables whose rows are used only in part, with the used parts joined."""
    life = state.life
    counts = life.minds.heads["decision"]["candidate_count"]
    return {
        "animals": np.asarray(life.animals)[used_part(life.animals.shape, life.herds["used"])],
        "dead": np.array(life.people.dead[: life.people.lineage.deaths]),
        "candidates": np.asarray(life.minds.candidates)[
            used_part(life.minds.candidates.shape, counts)
        ],
        **{name: table[used] for name, (table, used) in seated_tables(state).items()},
    }


def seated_tables(state: State) -> dict[str, tuple[Array, Array]]:
    """Views of the tables of animals' minds, each with a mask of its used part."""
    animal_minds, tables = state.animal_minds, {}
    for name, lengths in row_lengths(animal_minds, state.life.herds["used"]).items():
        table = getattr(animal_minds, name)
        tables[name] = table, used_part(table.shape, lengths)
    return tables


def used_part(shape: tuple[int, int], counts: Array) -> Array:
    return np.arange(shape[1]) < counts[:, None]


def minds_in_use(state: State) -> list[int]:
    """The slots of the living Jivas' minds, and of the one kept from the dead."""
    return [*np.flatnonzero(state.life.jivas["alive"]).tolist(), len(state.life.jivas)]


def stored_gas(state: State) -> list[GaArrays]:
    return [ga_arrays_of(mind_at(state.life.minds, slot)) for slot in minds_in_use(state)]


def digest_of(state: State) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for table in (*whole_tables(state).values(), *ragged_tables(state).values(), state.census):
        digest.update(table.tobytes())
    for gas in stored_gas(state):
        digest.update(b"".join(column.tobytes() for column in gas))
    return digest.hexdigest()
