"""`Game`: the one headless game behind the window, the commands and Python users."""

import time
from functools import cached_property
from os import PathLike
from typing import Any, Self

import numpy as np

from vidya.beings.animals.herds import has_room
from vidya.beings.state import PLAYER, Animal
from vidya.core.jit import entry
from vidya.core.shortcut import Shortcut
from vidya.core.turns import Turns, in_turn
from vidya.errors import File, VidyaError, as_path, brief, check_type, whole_number
from vidya.files.sections import MAX_SEED, MAX_TICKS
from vidya.game import deva
from vidya.game.brushes import Brush, brushes_of, refusal_of, use_brush
from vidya.game.commands import Command, Stroke, Vidya
from vidya.game.readings import Readings
from vidya.game.saves.capture import Snapshot, capture
from vidya.game.saves.restore import restore
from vidya.game.scenario.load import Settings, checked_settings, load_scenario
from vidya.game.scenario.schema import Scenario
from vidya.game.setup.blank import Origin
from vidya.game.setup.natures import widened
from vidya.game.setup.start import first_state
from vidya.game.state import State
from vidya.game.tick import run_ticks
from vidya.game.trials.review import review_now
from vidya.game.views import XY, Answer
from vidya.mind.filing import load_mind
from vidya.mind.portable import PortableMind

# Python sees Ctrl-C only between compiled calls, so each runs about this long at most.
CALL_SECONDS = 0.05
LONGEST_CALL = 1000

_give_vidya = entry(deva.give_vidya)


def given_mind(mind: PortableMind | File | None) -> PortableMind | None:
    if isinstance(mind, str | PathLike):
        return load_mind(mind)
    if not isinstance(mind, PortableMind | None):
        raise VidyaError(
            "A mind is the path of a .mind file, or what `Game.export_mind` gives,"
            f" not {brief(mind)}."
        )
    return mind


class Game(Readings):
    """A Jiva is named by its permanent id, and a cell is (x, y) from the north-west corner.

    The same scenario, seed, luck and `commands` always lead to the same `digest`. Threads that
    share a game take turns, a whole call at a time.
    """

    loaded = False  # whether it came from a save
    _call_ticks = 1  # how many fit in one compiled call, by the latest one

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        luck: int | None = None,
        mind: PortableMind | None = None,
    ) -> None:
        check_type("The scenario", scenario, Scenario, "a loaded one (Game.new takes a name)")
        seed, self.turns = whole_number("The seed", seed, MAX_SEED), Turns()
        luck = seed if luck is None else whole_number("The luck", luck, MAX_SEED)
        self._take_up(*first_state(scenario, seed, luck, mind), [])

    @classmethod
    def new(
        cls,
        source: File = "island",
        seed: int = 1,
        settings: Settings | None = None,
        luck: int | None = None,
        mind: PortableMind | File | None = None,
    ) -> Self:
        """Start a built-in scenario or a TOML file.

        `settings` maps dotted keys to values. The player's founders start with `mind`, which
        may be the path of a mind file.
        """
        scenario = load_scenario(source, settings)
        return cls(scenario, seed, luck, given_mind(mind))

    @classmethod
    def load(cls, path: File, settings: Settings | None = None) -> Self:
        """Go on with a saved game. `settings` may change rules that do not shape the start."""
        game = cls.of(*restore(as_path("The save to load", path), checked_settings(settings)))
        game.loaded = True
        return game

    @classmethod
    def of(cls, origin: Origin, state: State, commands: list[Command]) -> Self:
        """A game made of these very parts."""
        game = cls.__new__(cls)
        game.turns = Turns()
        game._take_up(origin, state, commands)
        return game

    def save(self, path: File) -> None:
        """Write the whole game to a `.vidya` file. An earlier one stays until this is whole."""
        self.snapshot().write(as_path("The save to write", path))

    @in_turn
    def snapshot(self) -> Snapshot:
        """A quick copy of the game, which another thread can write while play goes on."""
        return capture(self.origin, self.state, self.commands)

    @in_turn
    def step(self, ticks: int = 1) -> None:
        """Run `ticks` ticks, or fewer if the game ends."""
        last_tick = self.tick_after(ticks)
        while (tick := self.tick) < last_tick and not self.over:
            start, stop = time.perf_counter(), min(last_tick, tick + self._call_ticks)
            if not self._ticking.call(run_ticks, self.state, stop):
                self._make_room()
            ran = self.tick - tick
            fitting = int(ran * CALL_SECONDS / (time.perf_counter() - start + 1e-9))
            self._call_ticks = max(1, min(fitting, 2 * self._call_ticks, LONGEST_CALL))

    @cached_property
    def _ticking(self) -> Shortcut:
        return Shortcut()

    def tick_after(self, ticks: int) -> int:
        """The tick that `ticks` more would reach. It is an error to pass the last possible one."""
        tick = self.tick
        return tick + whole_number("The number of ticks", ticks, MAX_TICKS - tick)

    def _make_room(self) -> None:
        life, wits = self.state.life, self.state.wits
        while not has_room(life):
            species, room = life.animals.shape
            animals: Any = Animal.grid(species, 2 * room)
            animals[:, :room] = life.animals
            life = life._replace(animals=animals, turns=np.resize(life.turns, 2 * len(life.turns)))
            wits = widened(wits, 2 * room)
        self.state = self.state._replace(life=life, wits=wits)

    @in_turn
    def give_vidya(self, jiva: int, cell: XY) -> Answer:
        """Suggest a cell in its sight to one of the player's Jivas, which decides at once."""
        slot, target = self.slot_of(jiva), self.jiva(jiva)
        x, y = self._checked_cell(cell)
        if self.over:
            raise VidyaError("The game is over.")
        if target.clan != PLAYER:
            raise VidyaError(f"{target.name} is of another clan, and does not hear you.")
        if not target.sees((x, y)):
            raise VidyaError(f"{target.name} cannot see as far as ({x}, {y}).")
        if self.vidyas < 1:
            raise VidyaError("You have no vidya to give.")
        _give_vidya(self.state, slot, x, y)
        self.commands.append(Vidya(self.tick, target.id, (x, y)))
        review_now(self.state)
        decision = self.decision(jiva)
        assert decision is not None and decision.answer is not None  # noqa: PT018
        return decision.answer

    @property
    def brushes(self) -> list[Brush]:
        return brushes_of(self.scenario)

    @in_turn
    def brush_refusal(self, brush: str, cell: XY) -> str | None:
        """Why `paint` would refuse this cell, or None if it would not."""
        if not isinstance(brush, str) or brush not in self.scenario.deva.brushes:
            known = ", ".join(self.scenario.deva.brushes) or "none (see deva.brushes)"
            raise VidyaError(f"There is no brush named {brief(brush)}. This game has {known}.")
        cell = self._checked_cell(cell)
        return (
            "The game is over."
            if self.over
            else refusal_of(self.origin, self.state.life, brush, cell)
        )

    @in_turn
    def paint(self, brush: str, cell: XY) -> None:
        """Use one of `brushes` on a cell. It costs no vidya."""
        if refusal := self.brush_refusal(brush, cell):
            raise VidyaError(refusal)
        stroke = Stroke(self.tick, brush, self._checked_cell(cell))
        self._make_room()
        use_brush(self.origin, self.state, brush, stroke.cell)
        self.commands.append(stroke)
        review_now(self.state)
