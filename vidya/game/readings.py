"""Everything that can be read off a game without changing it."""

import numpy as np

from vidya.core.records import Array
from vidya.core.turns import Turns, in_turn
from vidya.errors import File, VidyaError, as_pair, whole_number
from vidya.files.sections import MAX_SEED
from vidya.game import views
from vidya.game.commands import Command
from vidya.game.essentials import digest_of
from vidya.game.names import clan_name, jiva_name
from vidya.game.portable import most_experienced
from vidya.game.setup.blank import Origin
from vidya.game.sight import SightView, view_sight
from vidya.game.state import NO_WINNER, State
from vidya.game.trials.state import Role
from vidya.game.trials.views import GoalView, HintView, Result, view_aims, view_hint, view_result
from vidya.game.views import XY, BeliefView, DecisionView, EventView, JivaView
from vidya.mind.filing import save_mind
from vidya.mind.portable import PortableMind, export_mind
from vidya.mind.state import mind_at


class Readings:
    """The half of `Game` that only reads."""

    turns: Turns

    def _take_up(self, origin: Origin, state: State, commands: list[Command]) -> None:
        self.origin, self.state, self.commands = origin, state, commands
        self.scenario, self.seed, self.luck = origin.scenario, origin.seed, origin.luck
        self.mind, self.ground, self.kinds = origin.mind, origin.ground, list(self.scenario.things)

    @in_turn
    def goals(self) -> list[GoalView]:
        """The game is won once all are met."""
        return view_aims(self.scenario, self.state, Role.GOAL)

    @in_turn
    def losses(self) -> list[GoalView]:
        """The game is lost once any is met."""
        return view_aims(self.scenario, self.state, Role.LOSS)

    @in_turn
    def hint(self) -> HintView | None:
        return view_hint(self.scenario, self.state)

    @property
    @in_turn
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
    @in_turn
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
    @in_turn
    def populations(self) -> dict[str, int]:
        return dict(
            zip(self.scenario.species, self.state.life.herds["alive"].tolist(), strict=True)
        )

    @in_turn
    def kind_map(self) -> Array:
        """[y, x]: what each cell shows now, as an index into `kinds`. Beings are left out."""
        return views.kinds_shown(self.state.life)

    @in_turn
    def jivas(self, clan: int | None = None) -> list[JivaView]:
        """The living, oldest id first: all of them, or one clan's."""
        life = self.state.life
        if clan is not None:
            clan = whole_number("A clan's index", clan, max(0, len(life.clans) - 1))
        living = [life.jivas[slot] for slot in life.jivas["alive"].nonzero()[0].tolist()]
        chosen = [views.view_jiva(life, jiva) for jiva in living if clan in (None, jiva.clan)]
        return sorted(chosen, key=lambda jiva: jiva.id)

    def is_alive(self, jiva: int) -> bool:
        return len(self._slots_of(jiva)) > 0

    @in_turn
    def jiva(self, jiva: int) -> JivaView:
        return views.view_jiva(self.state.life, self.state.life.jivas[self.slot_of(jiva)])

    @in_turn
    def decision(self, jiva: int) -> DecisionView | None:
        """A Jiva's latest decision, or None before its first."""
        return views.view_decision(self.state.life, self.slot_of(jiva), self.kinds)

    @in_turn
    def sight(self, jiva: int) -> SightView:
        """The square that a Jiva would be given now, and how clearly it knows each cell."""
        return view_sight(self.state.life, self.slot_of(jiva))

    @in_turn
    def beliefs(self, jiva: int) -> dict[str, BeliefView]:
        """What a Jiva expects of each kind of thing that it can use."""
        return views.view_beliefs(self.state.life, self.slot_of(jiva), self.kinds)

    @in_turn
    def export_mind(self, jiva: int | None = None) -> PortableMind:
        """A copy of a Jiva's GAs and beliefs, to start another game with.

        By default it is the player's Jiva, living or dead, that has made the most decisions.
        """
        life = self.state.life
        slot, jiva = most_experienced(life) if jiva is None else (self.slot_of(jiva), int(jiva))
        return export_mind(mind_at(life.minds, slot), jiva_name(jiva), self.kinds, self.seed)

    def save_mind(self, path: File, jiva: int | None = None) -> None:
        """Write what `export_mind` gives to a `.mind` file."""
        save_mind(self.export_mind(jiva), path)

    @in_turn
    def census(self) -> dict[str, list[int]]:
        """The numbers of each clan and species so far, and under "tick" when they were counted."""
        gap, clans = int(self.state.course.census_gap), len(self.state.life.clans)
        names = [*map(clan_name, range(clans)), *self.scenario.species]
        counts = self.state.census[: self.tick // gap + 1, : len(names)].T.tolist()
        return dict(zip(names, counts, strict=True)) | {"tick": list(range(0, self.tick + 1, gap))}

    @property
    def event_count(self) -> int:
        return int(self.state.life.clock.tally.events)

    @in_turn
    def events(self, since: int = 0) -> list[EventView]:
        """The events after an earlier `event_count`. Only the latest few thousand are kept."""
        ring = self.state.life.events
        numbers = range(
            max(whole_number("since", since, MAX_SEED), self.event_count - len(ring)),
            self.event_count,
        )
        return [views.view_event(ring[number % len(ring)], self.kinds) for number in numbers]

    def _slots_of(self, jiva: int) -> Array:
        jivas = self.state.life.jivas
        return np.flatnonzero(
            (jivas["id"] == whole_number("A Jiva's id", jiva, 2**31 - 1)) & jivas["alive"]
        )

    def slot_of(self, jiva: int) -> int:
        """A living Jiva's row in the tables of `state`."""
        slots = self._slots_of(jiva)
        if len(slots) == 0:
            raise VidyaError(f"No living Jiva has the id {jiva}.")
        return int(slots[0])

    def _checked_cell(self, cell: XY) -> XY:
        height, width = self.ground.shape
        x, y = as_pair(cell)
        return whole_number("A cell's x", x, width - 1), whole_number("A cell's y", y, height - 1)
