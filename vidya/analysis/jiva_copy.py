"""A copy of one Jiva, to try a vidya on or to time, without changing the game."""

import copy
import sys
import time
from typing import Any

import numpy as np

from vidya.beings.jivas.thinking import think
from vidya.beings.log import new_rings
from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.core.jit import entry
from vidya.core.turns import in_turn
from vidya.game.game import Game
from vidya.game.log_hook import LogHook
from vidya.game.views.jivas import XY, DecisionView
from vidya.mind.square import NO_SPOT
from vidya.mind.state import Minds


@in_turn
def copy_of_jiva(game: Game, jiva: int) -> Game:
    """A game whose only Jiva, in slot 0, is a copy of this one. It may decide, but never step.

    Only what a decision or a vidya writes to is copied. The rest is shared with `game`.
    """
    state, life, slot = game.state, game.state.life, game.slot_of(jiva)
    alone = life._replace(
        jivas=_copied(life.jivas[slot : slot + 1]),
        minds=Minds(*(_copied(np.asarray(part)[slot : slot + 1]) for part in life.minds)),
        memories=_copied(life.memories[slot : slot + 1]),
        people=life.people._replace(stories=_copied(life.people.stories[slot : slot + 1])),
        sight=_copied(life.sight),
        clans=_copied(life.clans),
        clock=_copied(life.clock),
        events=_copied(life.events[:1]),
        log=new_rings(),
        scratch=_copied(life.scratch),
    )
    if len(life.lore.secrets):
        alone = _with_own_lore(alone, slot)
    jiva_copy = copy.copy(game)
    jiva_copy.commands, jiva_copy.log_hook = [], LogHook()
    jiva_copy.state = state._replace(
        life=alone,
        status=_copied(state.status),
        devas=_copied(state.devas),
        check_progress=_copied(state.check_progress),
    )
    return jiva_copy


def _with_own_lore(life: Life, slot: int) -> Life:
    """Using a secret writes to her lessons and the evidence, and looks for rivals who watch."""
    lore, first = life.lore, life.first.copy()
    first[len(life.species)] = NOBODY
    lessons, evidence = _copied(np.asarray(lore.lessons)[slot : slot + 1]), _copied(lore.evidence)
    return life._replace(lore=lore._replace(lessons=lessons, evidence=evidence), first=first)


def _copied(records: Any) -> Any:
    """A record, or an array. As bytes, since numpy would copy field by field."""
    array = np.asarray(records)
    return array.reshape(-1).view(np.uint8).copy().view(array.dtype).reshape(array.shape)[()]


@entry
def think_alone(life: Life, suggestion: int, repeats: int) -> None:
    """Make a double decide so many times, where it stands."""
    for _ in range(repeats):
        think(life, 0, suggestion)


def rehearse_vidya(game: Game, jiva: int, cell: XY) -> DecisionView:
    """The decision, with its answer, that `game.give_vidya` would lead to now."""
    double = copy_of_jiva(game, jiva)
    double.give_vidya(jiva, cell)
    decision = double.decision(jiva)
    assert decision is not None
    return decision


REPEATS = 8
# A thread's own clock leaves out other programs' turns. That of Windows is too coarse.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time


def time_decision(game: Game) -> float | None:
    """Microseconds for all six steps, for one of the player's Jivas as it stands, if any lives."""
    jivas = game.state.life.jivas
    ids = jivas["id"][jivas["alive"] & (jivas["clan"] == PLAYER)]
    if len(ids) == 0:
        return None
    life = copy_of_jiva(game, ids[0]).state.life
    think_alone(life, NO_SPOT, 0)
    start = _clock()
    think_alone(life, NO_SPOT, 0)
    called = _clock()
    think_alone(life, NO_SPOT, REPEATS)
    return 1e6 * (_clock() - called - (called - start)) / REPEATS
