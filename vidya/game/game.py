"""`Game`: the one headless game behind the window, the commands and Python users."""

import operator
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from vidya.beings.animals.herds import has_room
from vidya.beings.state import Animal
from vidya.core.jit import entry
from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.game import deva, views
from vidya.game.digest import digest_of
from vidya.game.portable import PortableMind, export_mind
from vidya.game.scenario.load import Settings, load_scenario
from vidya.game.scenario.schema import MAX_TICKS, Scenario
from vidya.game.setup.start import first_state
from vidya.game.state import NO_WINNER, PLAYER
from vidya.game.tick import run_ticks
from vidya.game.views import XY, Answer, BeliefView, DecisionView, EventView, JivaView

MAX_SEED = 2**63 - 1

_give_vidya = entry(deva.give_vidya)


class Vidya(NamedTuple):
    """A logged command: it was given after `tick` ticks had run."""

    tick: int
    jiva: int
    cell: XY


class Game:
    """A Jiva is named by its permanent id, and a cell is (x, y) from the north-west corner.

    The same scenario, seed, luck and `commands` always lead to the same `digest`.
    """

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        luck: int | None = None,
        mind: PortableMind | None = None,
    ) -> None:
        self.scenario, self.mind = scenario, mind
        self.seed = _whole("The seed", seed, MAX_SEED)
        self.luck = self.seed if luck is None else _whole("The luck", luck, MAX_SEED)
        self.state, self.ground = first_state(scenario, self.seed, self.luck, mind)
        self.kinds = list(scenario.things)
        self.commands: list[Vidya] = []

    @classmethod
    def new(
        cls,
        source: str | Path = "island",
        seed: int = 1,
        settings: Settings | None = None,
        luck: int | None = None,
        mind: PortableMind | None = None,
    ) -> Self:
        """Start a built-in scenario or a TOML file.

        `settings` maps dotted keys to values. The player's founders inherit `mind`.
        """
        return cls(load_scenario(source, settings), seed, luck, mind)

    def step(self, ticks: int = 1) -> None:
        """Run `ticks` ticks, or fewer if the game ends."""
        last_tick = self.tick_after(ticks)
        run_ticks(self.state, last_tick)
        while self.tick < last_tick and not self.over:
            self._make_room()
            run_ticks(self.state, last_tick)

    def tick_after(self, ticks: int) -> int:
        """The tick that `ticks` more would reach. It is an error to pass the last possible one."""
        return self.tick + _whole("The number of ticks", ticks, MAX_TICKS - self.tick)

    def _make_room(self) -> None:
        life = self.state.life
        while not has_room(life):
            species, room = life.animals.shape
            animals: Any = Animal.grid(species, 2 * room)
            animals[:, :room] = life.animals
            life = life._replace(animals=animals, turns=np.resize(life.turns, 2 * len(life.turns)))
        self.state = self.state._replace(life=life)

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
        decision = self.decision(jiva)
        assert decision is not None and decision.answer is not None  # noqa: PT018
        return decision.answer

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
    def populations(self) -> dict[str, int]:
        return dict(
            zip(self.scenario.species, self.state.life.herds["alive"].tolist(), strict=True)
        )

    def kind_map(self) -> Array:
        """[y, x]: what each cell shows now, as an index into `kinds`. Beings are left out."""
        cells = self.state.life.world.cells
        return np.where(self.tick < cells["until"], cells["passing"], cells["lasting"])

    def jivas(self, clan: int | None = None) -> list[JivaView]:
        """The living, oldest id first: all of them, or one clan's."""
        life = self.state.life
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

    def export_mind(self, jiva: int) -> PortableMind:
        """A copy of a Jiva's GAs and beliefs, to start another game with."""
        return export_mind(self.state.life, self._slot_of(jiva), self.kinds, self.seed)

    @property
    def event_count(self) -> int:
        return int(self.state.life.clock.tally.events)

    def events(self, since: int = 0) -> list[EventView]:
        """The events after an earlier `event_count`. Only the latest few thousand are kept."""
        ring = self.state.life.events
        numbers = range(max(since, self.event_count - len(ring), 0), self.event_count)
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
