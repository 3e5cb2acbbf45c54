"""`Game`: the one headless game behind the window, the commands and Python users."""

import operator
from pathlib import Path
from typing import Any, Self

import numpy as np

from vidya.beings.animals.herds import has_room
from vidya.beings.state import PLAYER, Animal
from vidya.core.jit import entry
from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.files.sections import MAX_SEED, MAX_TICKS
from vidya.game import deva, views
from vidya.game.brushes import Brush, brushes_of, refusal_of, use_brush
from vidya.game.commands import Command, Stroke, Vidya
from vidya.game.essentials import digest_of
from vidya.game.names import clan_name, jiva_name
from vidya.game.portable import most_experienced
from vidya.game.saves.capture import Snapshot, capture
from vidya.game.saves.restore import restore
from vidya.game.scenario.load import Settings, load_scenario
from vidya.game.scenario.schema import Scenario
from vidya.game.setup.blank import Origin
from vidya.game.setup.natures import widened
from vidya.game.setup.start import first_state
from vidya.game.state import NO_WINNER, State
from vidya.game.tick import run_ticks
from vidya.game.trials.review import review_now
from vidya.game.trials.state import Role
from vidya.game.trials.views import GoalView, HintView, Result, view_aims, view_hint, view_result
from vidya.game.views import XY, Answer, BeliefView, DecisionView, EventView, JivaView
from vidya.mind.filing import load_mind, save_mind
from vidya.mind.portable import PortableMind, export_mind
from vidya.mind.state import mind_at

LONGEST_CALL = 1000  # ticks; Python sees Ctrl-C only between compiled calls

_give_vidya = entry(deva.give_vidya)


class Game:
    """A Jiva is named by its permanent id, and a cell is (x, y) from the north-west corner.

    The same scenario, seed, luck and `commands` always lead to the same `digest`.
    """

    loaded = False  # whether it came from a save

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        luck: int | None = None,
        mind: PortableMind | None = None,
    ) -> None:
        seed = _whole("The seed", seed, MAX_SEED)
        luck = seed if luck is None else _whole("The luck", luck, MAX_SEED)
        self._take_up(*first_state(scenario, seed, luck, mind), [])

    def _take_up(self, origin: Origin, state: State, commands: list[Command]) -> None:
        self.origin, self.state, self.commands = origin, state, commands
        self.scenario, self.seed, self.luck = origin.scenario, origin.seed, origin.luck
        self.mind, self.ground, self.kinds = origin.mind, origin.ground, list(self.scenario.things)

    @classmethod
    def new(
        cls,
        source: str | Path = "island",
        seed: int = 1,
        settings: Settings | None = None,
        luck: int | None = None,
        mind: PortableMind | str | Path | None = None,
    ) -> Self:
        """Start a built-in scenario or a TOML file.

        `settings` maps dotted keys to values. The player's founders start with `mind`, which
        may be the path of a mind file.
        """
        scenario = load_scenario(source, settings)
        return cls(scenario, seed, luck, load_mind(mind) if isinstance(mind, str | Path) else mind)

    @classmethod
    def load(cls, path: str | Path, settings: Settings | None = None) -> Self:
        """Go on with a saved game. `settings` may change rules that do not shape the start."""
        game = cls.__new__(cls)
        game._take_up(*restore(Path(path), settings or {}))
        game.loaded = True
        return game

    def save(self, path: str | Path) -> None:
        """Write the whole game to a `.vidya` file. An earlier one stays until this is whole."""
        self.snapshot().write(Path(path))

    def snapshot(self) -> Snapshot:
        """A quick copy of the game, which another thread can write while play goes on."""
        return capture(self.origin, self.state, self.commands)

    def step(self, ticks: int = 1) -> None:
        """Run `ticks` ticks, or fewer if the game ends."""
        last_tick = self.tick_after(ticks)
        while (tick := self.tick) < last_tick and not self.over:
            if not run_ticks(self.state, min(last_tick, tick + LONGEST_CALL)):
                self._make_room()

    def tick_after(self, ticks: int) -> int:
        """The tick that `ticks` more would reach. It is an error to pass the last possible one."""
        tick = self.tick
        return tick + _whole("The number of ticks", ticks, MAX_TICKS - tick)

    def _make_room(self) -> None:
        life, wits = self.state.life, self.state.wits
        while not has_room(life):
            species, room = life.animals.shape
            animals: Any = Animal.grid(species, 2 * room)
            animals[:, :room] = life.animals
            life = life._replace(animals=animals, turns=np.resize(life.turns, 2 * len(life.turns)))
            wits = widened(wits, 2 * room)
        self.state = self.state._replace(life=life, wits=wits)

    def give_vidya(self, jiva: int, cell: XY) -> Answer:
        """Suggest a cell in its sight to one of the player's Jivas, which decides at once."""
        slot, target = self._slot_of(jiva), self.jiva(jiva)
        x, y = self._checked_cell(cell)
        if self.over:
            raise VidyaError("The game is over.")
        if target.clan != PLAYER:
            raise VidyaError(f"{target.name} is of another clan, and does not hear you.")
        if not target.sees((x, y)):
            raise VidyaError(f"{target.name} cannot see ({x}, {y}).")
        if self.vidyas < 1:
            raise VidyaError("You have no vidya to give.")
        self.commands.append(Vidya(self.tick, target.id, (x, y)))
        _give_vidya(self.state, slot, x, y)
        review_now(self.state)
        decision = self.decision(jiva)
        assert decision is not None and decision.answer is not None  # noqa: PT018
        return decision.answer

    @property
    def brushes(self) -> list[Brush]:
        return brushes_of(self.scenario)

    def brush_refusal(self, brush: str, cell: XY) -> str | None:
        """Why `paint` would refuse this cell, or None if it would not."""
        if brush not in self.scenario.deva.brushes:
            known = ", ".join(self.scenario.deva.brushes) or "none (see deva.brushes)"
            raise VidyaError(f"There is no brush named {brush!r}. This game has {known}.")
        cell = self._checked_cell(cell)
        return (
            "The game is over."
            if self.over
            else refusal_of(self.origin, self.state.life, brush, cell)
        )

    def paint(self, brush: str, cell: XY) -> None:
        """Use one of `brushes` on a cell. It costs no vidya."""
        if refusal := self.brush_refusal(brush, cell):
            raise VidyaError(refusal)
        stroke = Stroke(self.tick, brush, self._checked_cell(cell))
        self.commands.append(stroke)
        self._make_room()
        use_brush(self.origin, self.state, brush, stroke.cell)
        review_now(self.state)

    def goals(self) -> list[GoalView]:
        """The game is won once all are met."""
        return view_aims(self.scenario, self.state, Role.GOAL)

    def losses(self) -> list[GoalView]:
        """The game is lost once any is met."""
        return view_aims(self.scenario, self.state, Role.LOSS)

    def hint(self) -> HintView | None:
        return view_hint(self.scenario, self.state)

    @property
    def result(self) -> Result | None:
        """How the game ended, in words, once it is over."""
        return view_result(self.scenario, self.state)

    @property
    def tick(self) -> int:
        return int(self.state.life.clock.tick)

    @property
    def over(self) -> bool:
        return bool(self.state.course.over)

    @property
    def winner(self) -> int | None:
        """The clan that won; the player's is 0."""
        return None if self.state.course.winner == NO_WINNER else int(self.state.course.winner)

    @property
    def digest(self) -> str:
        return digest_of(self.state)

    @property
    def vidyas(self) -> float:
        """The player's store. The fraction is the next one refilling."""
        return float(self.state.deva.charge / self.state.rules.refill)

    @property
    def ticks_to_vidya(self) -> int | None:
        """Until the next one is whole, if the store has room. None if no more will ever come."""
        deva = self.scenario.deva
        wait = deva.refill - int(self.state.deva.charge) % deva.refill
        return wait if deva.refills and deva.store and self.tick + wait < deva.silence else None

    @property
    def populations(self) -> dict[str, int]:
        return dict(
            zip(self.scenario.species, self.state.life.herds["alive"].tolist(), strict=True)
        )

    def kind_map(self) -> Array:
        """[y, x]: what each cell shows now, as an index into `kinds`. Beings are left out."""
        return views.kinds_shown(self.state.life)

    def jivas(self, clan: int | None = None) -> list[JivaView]:
        """The living, oldest id first: all of them, or one clan's."""
        life = self.state.life
        if clan is not None:
            _whole("A clan's index", clan, max(0, len(life.clans) - 1))
        living = [life.jivas[slot] for slot in life.jivas["alive"].nonzero()[0].tolist()]
        chosen = [views.view_jiva(life, jiva) for jiva in living if clan in (None, jiva.clan)]
        return sorted(chosen, key=lambda jiva: jiva.id)

    def is_alive(self, jiva: int) -> bool:
        return len(self._slots_of(jiva)) > 0

    def jiva(self, jiva: int) -> JivaView:
        return views.view_jiva(self.state.life, self.state.life.jivas[self._slot_of(jiva)])

    def decision(self, jiva: int) -> DecisionView | None:
        """A Jiva's latest decision, or None before its first."""
        return views.view_decision(self.state.life, self._slot_of(jiva), self.kinds)

    def beliefs(self, jiva: int) -> dict[str, BeliefView]:
        """What a Jiva expects of each kind of thing that it can use."""
        return views.view_beliefs(self.state.life, self._slot_of(jiva), self.kinds)

    def export_mind(self, jiva: int | None = None) -> PortableMind:
        """A copy of a Jiva's GAs and beliefs, to start another game with.

        By default it is the player's Jiva, living or dead, that has made the most decisions.
        """
        life = self.state.life
        slot, jiva = most_experienced(life) if jiva is None else (self._slot_of(jiva), jiva)
        return export_mind(mind_at(life.minds, slot), jiva_name(jiva), self.kinds, self.seed)

    def save_mind(self, path: str | Path, jiva: int | None = None) -> None:
        """Write what `export_mind` gives to a `.mind` file."""
        save_mind(self.export_mind(jiva), Path(path))

    def census(self) -> dict[str, list[int]]:
        """The numbers of each clan and species so far, and under "tick" when they were counted."""
        gap, clans = int(self.state.course.census_gap), len(self.state.life.clans)
        names = [*map(clan_name, range(clans)), *self.scenario.species]
        counts = self.state.census[: self.tick // gap + 1, : len(names)].T.tolist()
        return dict(zip(names, counts, strict=True)) | {"tick": list(range(0, self.tick + 1, gap))}

    @property
    def event_count(self) -> int:
        return int(self.state.life.clock.tally.events)

    def events(self, since: int = 0) -> list[EventView]:
        """The events after an earlier `event_count`. Only the latest few thousand are kept."""
        ring = self.state.life.events
        numbers = range(
            max(_whole("since", since, MAX_SEED), self.event_count - len(ring)), self.event_count
        )
        return [views.view_event(ring[number % len(ring)], self.kinds) for number in numbers]

    def _slots_of(self, jiva: int) -> Array:
        jivas = self.state.life.jivas
        return np.flatnonzero(
            (jivas["id"] == _whole("A Jiva's id", jiva, 2**31 - 1)) & jivas["alive"]
        )

    def _slot_of(self, jiva: int) -> int:
        slots = self._slots_of(jiva)
        if len(slots) == 0:
            raise VidyaError(f"No living Jiva has the id {jiva}.")
        return int(slots[0])

    def _checked_cell(self, cell: XY) -> XY:
        height, width = self.ground.shape
        try:
            x, y = cell
        except (TypeError, ValueError):
            raise VidyaError(f"A cell is a pair (x, y), not {cell!r}.") from None
        return _whole("A cell's x", x, width - 1), _whole("A cell's y", y, height - 1)


def _whole(what: str, value: Any, most: int) -> int:
    if not hasattr(value, "__index__") or not 0 <= value <= most:
        raise VidyaError(f"{what} must be a whole number from 0 to {most:,}, not {value!r}.")
    return operator.index(value)
