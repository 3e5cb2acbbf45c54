"""A copy of one Jiva, which can think without changing the game."""

import copy
from typing import Any

import numpy as np

from vidya.beings.jivas.thinking import think
from vidya.beings.state import Life
from vidya.core.jit import entry
from vidya.core.turns import in_turn
from vidya.game.game import Game
from vidya.mind.state import Minds


@in_turn
def double_of(game: Game, jiva: int) -> Game:
    """A game whose only Jiva, in slot 0, is a copy of this one. It may decide, but never step.

    Only what a decision or a vidya writes to is copied. The rest is shared with `game`.
    """
    state, life, slot = game.state, game.state.life, game.slot_of(jiva)
    alone = life._replace(
        jivas=_copied(life.jivas[slot : slot + 1]),
        minds=Minds(*(_copied(np.asarray(part)[slot : slot + 1]) for part in life.minds)),
        memories=_copied(life.memories[slot : slot + 1]),
        sight=_copied(life.sight),
        clans=_copied(life.clans),
        clock=_copied(life.clock),
        events=_copied(life.events[:1]),
        scratch=_copied(life.scratch),
    )
    double = copy.copy(game)
    double.commands = []
    double.state = state._replace(
        life=alone,
        course=_copied(state.course),
        deva=_copied(state.deva),
        marks=_copied(state.marks),
    )
    return double


def _copied(records: Any) -> Any:
    """A record, or an array. As bytes, since numpy would copy field by field."""
    array = np.asarray(records)
    copied = np.frombuffer(bytearray(array.tobytes()), array.dtype).reshape(array.shape)
    return copied[()]


@entry
def think_alone(life: Life, suggestion: int, repeats: int) -> None:
    """Make a double decide so many times, where it stands."""
    for _ in range(repeats):
        think(life, 0, suggestion)
