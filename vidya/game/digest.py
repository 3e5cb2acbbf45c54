"""A fingerprint of everything that decides how a game goes on."""

import hashlib
from collections.abc import Iterator
from typing import Any

from vidya.game.state import State


def digest_of(state: State) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for part in _parts(state):
        digest.update(part.tobytes())
    return digest.hexdigest()


def _parts(state: State) -> Iterator[Any]:
    """Scratch space and unused capacity are left out."""
    life, minds = state.life, state.life.minds
    yield from (state.course, state.deva, life.clock, life.world.cells, life.events)
    yield from (life.herds, life.clans, life.jivas)
    for layer, herd in enumerate(life.herds):
        yield life.animals[layer][: herd.used]
    for slot in life.jivas["alive"].nonzero()[0].tolist():
        head = minds.heads[slot]
        yield from (
            head,
            minds.beliefs[slot],
            minds.candidates[slot][: head.decision.candidate_count],
        )
        yield from (minds.gas[slot][: head.stored], minds.genes[slot, : head.stored])
