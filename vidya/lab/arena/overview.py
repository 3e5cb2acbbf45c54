"""The whole island at once, which no agent sees: for critics and for onlookers."""

import numpy as np

from vidya.core.records import Array
from vidya.game.views.jivas import kinds_with_animals
from vidya.lab.arena.spaces import RIVAL, STEERED
from vidya.lab.arena.steered import SteeredGame

OPEN, BLOCKED, ANIMAL, STEERED_JIVA = "_", "X", "a", "@"  # for things without a symbol


def overview(game: SteeredGame, clan: int) -> Array:
    """[y, x, layer]: each cell's kind, an animal's if one is there; and whose Jiva is there."""
    life = game.state.life
    kinds = game.numbers[kinds_with_animals(life)]
    jivas, living = np.zeros_like(kinds), life.jivas["alive"]
    for mark, chosen in ((RIVAL, living), (STEERED, living & (life.jivas["clan"] == clan))):
        places = life.jivas["place"][chosen]
        jivas[places["y"], places["x"]] = mark
    return np.stack([kinds, jivas], axis=-1)


def as_text(game: SteeredGame, clan: int) -> str:
    """In the symbols of a drawn map. A rival is the last digit of its clan's index."""
    symbols = [
        thing.symbol or (ANIMAL if kind.species >= 0 else BLOCKED if kind.blocks else OPEN)
        for thing, kind in zip(
            game.scenario.things.values(), game.state.life.world.kinds, strict=True
        )
    ]
    rows = np.array(symbols)[kinds_with_animals(game.state.life)]
    for jiva in sorted(game.jivas(), key=lambda jiva: jiva.clan == clan):
        rows[jiva.cell[::-1]] = STEERED_JIVA if jiva.clan == clan else str(jiva.clan % 10)
    return "\n".join(map("".join, rows.tolist()))
