"""The mind that other games use."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

import numpy as np

from vidya.core.fast_call import FastCall
from vidya.core.records import Array
from vidya.core.turns import Turns, in_turn
from vidya.errors import File, VidyaError, as_path, whole_number
from vidya.files.envelope import MIND, blaming, read_body, write_envelope
from vidya.files.sections import MAX_AMOUNT
from vidya.mind.api import full_state
from vidya.mind.api.description import Description, Kind, Need, describe
from vidya.mind.api.engine import Engine, choose, conclude, new_engine
from vidya.mind.api.inputs import (
    Amounts,
    Names,
    Square,
    read_number,
    read_position,
    read_spot,
    read_truth,
)
from vidya.mind.api.results import Belief, Decision, view_beliefs
from vidya.mind.habits import Habit, Individual, view_finds, view_habits
from vidya.mind.square import MIDDLE, NO_SPOT, SIDE
from vidya.mind.state import MAX_KINDS, Candidate
from vidya.mind.views import XY


class Mind:
    """Chooses where to go from a square of kinds and the levels of its needs, and learns.

    Call `decide`, carry the decision out in your game, and tell `learn` what came of it.
    Every misuse raises `VidyaError` and leaves the mind as it was. Threads take turns.
    """

    def __init__(
        self,
        needs: Mapping[str, Need],
        kinds: Mapping[str, Kind],
        *,
        seed: int = 0,
        experience: File | None = None,
        **settings: Any,
    ) -> None:
        """The first need is the one that menaces harm. `experience` is a mind file to start from.
        `settings` are `pace`, `curiosity`, `tries`, `caution` and a scenario's `[mind]` keys."""
        description = describe(needs, kinds, seed, settings)
        engine = new_engine(description)
        if experience is not None:
            with blaming(path := as_path("experience", experience)):
                contents = full_state.unpack(read_body(path, MIND))
            full_state.bring_experience(contents, description, engine)
        self._take_up(description, engine)

    def _take_up(self, description: Description, engine: Engine) -> None:
        self._description, self._engine = description, engine
        self._choosing, self._concluding = FastCall(), FastCall()
        self._names, self.turns = Names(description), Turns()
        count, workspace = len(description.needs), engine.workspaces[0]
        # Finding a field of a record is slow, so these views are made once.
        self._grid, self._levels = (
            workspace.scratch.kinds.reshape(SIDE, SIDE),
            workspace.scratch.levels[:count],
        )
        self._effect, self._mishap = (
            workspace.outcome.effect[:count],
            workspace.outcome.mishap[:count],
        )
        self._record, self._scratch = engine.mind.head.decision, workspace.scratch
        self._head = np.asarray(engine.minds.heads).view(np.uint8)
        self._candidates = np.asarray(engine.mind.candidates).view(np.uint8)
        self._pending = self._snapshot() if self._record.pending else None

    @classmethod
    def load(cls, path: File, **functions: Any) -> Self:
        """A saved mind, which goes on exactly as the unbroken one would. Give it again each setting
        that held a function of your own."""
        mind = cls.__new__(cls)
        with blaming(path := as_path("A mind's file", path)):
            mind.__setstate__(read_body(path, MIND), functions)
        return mind

    def save(self, path: File) -> None:
        """Write the whole mind to a `.mind` file."""
        write_envelope(as_path("A mind's file", path), MIND, {}, self.__getstate__())

    @in_turn
    def __getstate__(self) -> dict[str, Any]:
        """A copy or a pickle holds what a file does, and the code of any function."""
        return full_state.pack(self._description, self._engine)

    def __setstate__(self, body: Any, functions: dict[str, Any] | None = None) -> None:
        self._take_up(*full_state.restore(full_state.unpack(body), functions or {}))

    def decide(self, square: Square, levels: Amounts, *, position: XY | None = None) -> Decision:
        """Choose a destination. `square[y][x]` is a kind's name or number, with the mind in the
        middle. Given its `position` in your world, it remembers places too. An earlier decision
        that was not learnt from is dropped."""
        return self._decide(self._names.read_square(square), levels, NO_SPOT, 0.0, position)

    def suggest(
        self,
        square: Square,
        levels: Amounts,
        cell: XY,
        bonus: float = 4.0,
        *,
        position: XY | None = None,
    ) -> Decision:
        """Decide, with `cell` among the candidates and up to `bonus` points added to its score."""
        numbers = self._names.read_square(square)
        spot = read_spot(cell, len(numbers) // 2)
        return self._decide(
            numbers, levels, spot, read_number("suggest", "bonus", bonus, 0), position
        )

    @in_turn
    def _decide(
        self, numbers: Array, levels: Amounts, spot: int, bonus: float, position: XY | None
    ) -> Decision:
        radius = len(numbers) // 2
        self._levels[:] = self._names.read_levels(levels)
        self._scratch.x, self._scratch.y = (0, 0) if position is None else read_position(position)
        self._scratch.located = position is not None
        sight = slice(MIDDLE - radius, MIDDLE + radius + 1)
        self._grid[sight, sight] = numbers
        self._choosing.call(choose, self._engine, radius, spot, bonus)
        self._pending = self._snapshot()
        return self._pending

    def _snapshot(self) -> Decision:
        size = self._record.candidate_count * Candidate.dtype.itemsize
        return Decision(self._names, self._head.tobytes(), self._candidates[:size].tobytes())

    @in_turn
    def learn(
        self,
        effect: Amounts | None = None,
        *,
        tried: bool = True,
        steps: int | None = None,
        mishap: Amounts | None = None,
        near: Iterable[str | int] = (),
    ) -> None:
        """Close the latest decision.

        `effect` is what using the destination did to each need; pass `tried=False` if the mind
        was cut short before that. `steps` is how far it walked, by default the whole route.
        `mishap` is what else befell its needs, and `near` the kinds that it ended beside: the
        suspects, if the first need was harmed.
        """
        if self._pending is None:
            raise VidyaError("There is no decision to learn from. Each learn follows one decide.")
        names, kind = self._names, self._pending.kind
        acted = read_truth("tried", tried) and self._description.kinds[kind].usable
        effects = [0.0] if effect is None else names.read_amounts("The effect", effect)
        if any(effects) and not acted:
            cause = f"{kind!r} is not usable" if tried else "Nothing was tried"
            raise VidyaError(f"{cause}, so there can be no effect. Pass other changes as `mishap`.")
        self._effect[:] = effects
        self._mishap[:] = 0.0 if mishap is None else names.read_amounts("The mishap", mishap)
        steps = int(self._record.route_length) if steps is None else steps
        walked = whole_number("steps", steps, MAX_AMOUNT)
        self._concluding.call(conclude, self._engine, acted, walked, names.read_near(near))
        self._pending = None

    @in_turn
    def forget_places(self) -> None:
        """Call this when the mind enters another world. It keeps all else that it has learnt."""
        places = np.asarray(self._engine.mind.head.named[MAX_KINDS:])
        places["held"] = places["migrant"] = places["seen"] = 0
        self._record.located = False  # or a pending decision would add a place of the old world

    @property
    def pending(self) -> Decision | None:
        """The decision that `learn` has yet to close."""
        return self._pending

    @property
    @in_turn
    def beliefs(self) -> dict[str, Belief]:
        """What the mind thinks of each kind that it can use or has come to fear."""
        return view_beliefs(self._engine, self._names)

    @property
    @in_turn
    def habits(self) -> list[Habit]:
        """What it does in each situation that it has met, the most practised first."""
        engine, names = self._engine, self._names
        return view_habits(engine.mind, engine.workspaces[0].rules, names.needs, names.kinds)

    @property
    @in_turn
    def finds(self) -> list[Individual]:
        """The landmarks and places that have paid off."""
        return view_finds(self._engine.mind.head, self._names.kinds)

    @property
    def needs(self) -> dict[str, Need]:
        return dict(self._description.needs)

    @property
    def kinds(self) -> dict[str, Kind]:
        return dict(self._description.kinds)
