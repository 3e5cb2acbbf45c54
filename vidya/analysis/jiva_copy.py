"""A copy of one Jiva, to try a vidya on or to time, without changing the game."""

import copy
import sys
import time
from functools import partial
from typing import Any

import numpy as np

from vidya.beings.jivas.thinking import think
from vidya.beings.log import new_rings
from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.core.fast_call import FastCall
from vidya.core.jit import entry
from vidya.core.records import Array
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
    state, jiva_copy = game.state, copy.copy(game)
    jiva_copy.commands, jiva_copy.log_hook = [], LogHook()
    jiva_copy.state = state._replace(
        life=_Alone(state.life, game.slot_of(jiva)).life,
        status=_copied(state.status),
        devas=_copied(state.devas),
        strangers=_copied(state.strangers),
        check_progress=_copied(state.check_progress),
    )
    return jiva_copy


class _Alone:
    """`life` has one Jiva of `source`, and its own copy of all that her decisions write to."""

    def __init__(self, source: Life, slot: int) -> None:
        self.source, self.slot = source, slot
        self._pairs: list[tuple[Array, Array]] = []  # the bytes of an original, and of its copy
        row, own, minds = slice(slot, slot + 1), self._own, source.minds._asdict()
        genes = minds.pop("genes")[row]
        self.life = source._replace(
            jivas=own(source.jivas[row]),
            minds=Minds(
                **{name: own(part[row]) for name, part in minds.items()},
                genes=np.zeros(genes.shape, genes.dtype),
            ),
            memories=own(source.memories[row]),
            people=source.people._replace(stories=own(source.people.stories[row])),
            sight=own(source.sight),
            clans=own(source.clans),
            clock=own(source.clock),
            events=own(source.events[:1]),
            log=new_rings(),
            scratch=_copied(source.scratch),
        )
        if len(source.lore.secrets):  # using one writes to these, and looks for rivals who watch
            lessons, evidence = own(np.asarray(source.lore.lessons)[row]), own(source.lore.evidence)
            lore = source.lore._replace(lessons=lessons, evidence=evidence)
            self.life = self.life._replace(lore=lore, first=own(source.first))
        self.catch_up()

    def _own(self, records: Any) -> Any:
        own = _copied(records)
        self._pairs.append((_bytes_of(records), _bytes_of(own)))
        return own

    def catch_up(self) -> None:
        """Make her again as she stands in `source` now, in the same memory."""
        for original, own in self._pairs:
            own[:] = original
        life, stored = self.life, self.source.minds.ga_lists[self.slot].stored
        life.minds.genes[0, :stored] = self.source.minds.genes[self.slot, :stored]
        if len(life.lore.secrets):
            life.first[len(life.species)] = NOBODY


def _copied(records: Any) -> Any:
    """A record, or an array. As bytes, since numpy would copy field by field."""
    array = np.asarray(records)
    return np.ndarray(array.shape, array.dtype, _bytes_of(array).copy())[()]


def _bytes_of(records: Any) -> Array:
    return np.asarray(records).reshape(-1).view(np.uint8)


@entry
def think_alone(life: Life, suggestion: int, repeats: int) -> None:
    """Make a copied Jiva decide so many times, where she stands."""
    for _ in range(repeats):
        think(life, 0, suggestion)


def rehearse_vidya(game: Game, jiva: int, cell: XY) -> DecisionView:
    """The decision, with its answer, that `game.give_vidya` would lead to now."""
    double = copy_of_jiva(game, jiva)
    double.give_vidya(jiva, cell)
    decision = double.decision(jiva)
    assert decision is not None
    return decision


# A thread's own clock leaves out other programs' turns. That of Windows is too coarse.
_clock = time.perf_counter if sys.platform == "win32" else time.thread_time


class DecisionTimer:
    """Times a game's decisions as it goes on. It keeps its copy, since a new one costs far more."""

    def __init__(self, game: Game) -> None:
        self._game, self._thinking = game, FastCall()
        self._alone: _Alone | None = None

    def microseconds(self) -> float | None:
        """For all six steps, for one of the player's Jivas as she stands, if any lives."""
        life = self._game.state.life
        slots = (life.jivas["alive"] & (life.jivas["clan"] == PLAYER)).nonzero()[0]
        if len(slots) == 0:
            return None
        if self._alone and self._alone.source is life and self._alone.slot == slots[0]:
            self._alone.catch_up()
        else:
            self._alone = _Alone(life, int(slots[0]))
        decide = partial(self._thinking.call, think_alone, self._alone.life, NO_SPOT)
        decide(1)  # this brings her into the processor's cache
        decide(0)
        start = _clock()
        decide(0)
        called = _clock()
        decide(1)
        return 1e6 * (_clock() - called - (called - start))


def time_decision(game: Game) -> float | None:
    return DecisionTimer(game).microseconds()
