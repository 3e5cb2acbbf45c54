"""`Game`: the one headless game behind the window, the commands and Python users."""

import time
from functools import cached_property
from os import PathLike
from typing import Any, Self

import numpy as np

from vidya.beings.herds import has_room
from vidya.beings.jivas.remedies import is_wary
from vidya.beings.state import PLAYER, Animal, rules_of
from vidya.core.fast_call import FastCall
from vidya.core.jit import entry
from vidya.core.pictured import Pictured
from vidya.core.records import Array
from vidya.core.turns import Turns, in_turn
from vidya.errors import File, VidyaError, as_pair, as_path, brief, check_type, whole_number
from vidya.files.sections import MAX_SEED, MAX_TICKS
from vidya.game.brushes import checked_brush, refusal_of, use_brush
from vidya.game.commands import Command, Vidya, stroke_of
from vidya.game.export import scenario_text
from vidya.game.log_hook import LogHook
from vidya.game.names import clan_name, jiva_name
from vidya.game.palette import Brush, palette_of
from vidya.game.passage import Passage
from vidya.game.saves.capture import Snapshot, capture
from vidya.game.saves.restore import restore
from vidya.game.saves.saved_state import digest_of
from vidya.game.setup.animal_minds import widened
from vidya.game.setup.blank import Origin
from vidya.game.setup.mind_transfer import most_experienced, world_of
from vidya.game.setup.start import first_state
from vidya.game.setup.tables import link_again
from vidya.game.views import jivas
from vidya.game.views.births import ChildChance, view_child_chances
from vidya.game.views.jivas import (
    XY,
    BeliefView,
    ClanView,
    DecisionView,
    EventView,
    JivaView,
    VidyaAnswer,
)
from vidya.game.views.people import Person, view_people, view_trait_history
from vidya.game.views.seasons import (
    LessonView,
    SeasonView,
    SecretView,
    view_forecast,
    view_lessons,
    view_look_beside,
    view_secrets,
)
from vidya.game.views.sight import SightView, view_sight
from vidya.game.views.strangers import StrangersView, view_strangers
from vidya.game.views.trials import GoalView, HintView, Result, view_aims, view_hint, view_result
from vidya.mind.habits import Habit, Individual, view_finds, view_habits
from vidya.mind.state import mind_at
from vidya.mind.storage.file_format import load_mind, save_mind
from vidya.mind.storage.portable import PortableMind, export_mind
from vidya.scenario.clans import as_each_clan
from vidya.scenario.load import Settings, checked_settings, load_scenario
from vidya.scenario.messages import check_among
from vidya.scenario.schema import Scenario
from vidya.scenario.writing import write_scenario
from vidya.sim import deva
from vidya.sim.goal_state import Role
from vidya.sim.goals.review import review_now
from vidya.sim.state import NO_WINNER, State
from vidya.sim.tick import run_ticks
from vidya.world.hardships import called_strike, strikes_by
from vidya.world.state import NEEDS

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


class Game(Pictured):
    """A Jiva is named by its permanent id, and a cell is (x, y) from the north-west corner.

    The same scenario, seed, luck and `commands` always lead to the same `digest`. Threads that
    share a game take turns, a whole call at a time.
    """

    origin: Origin
    state: State
    commands: list[Command]
    _palette: dict[str, Brush]
    loaded = False  # whether it came from a save
    _call_ticks = 1  # how many fit in one compiled call, by the latest one

    def __init__(
        self,
        scenario: Scenario,
        seed: int,
        luck: int | None = None,
        mind: PortableMind | None = None,
        passage: Passage | None = None,
    ) -> None:
        check_type("The scenario", scenario, Scenario, "a loaded one (Game.new takes a name)")
        seed, self.turns = whole_number("The seed", seed, MAX_SEED), Turns()
        luck = seed if luck is None else whole_number("The luck", luck, MAX_SEED)
        self._take_up(*first_state(scenario, seed, luck, mind, passage), [])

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

    def __repr__(self) -> str:
        when = f"{'over at ' * self.over}tick {self.tick:,}"
        alive = self.state.life.clans["alive"].sum()
        return f"<Game {brief(self.scenario.title)}, seed {self.seed}, {when}, Jivas: {alive:,}>"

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
    def _ticking(self) -> FastCall:
        return FastCall()

    @cached_property
    def log_hook(self) -> LogHook:
        return LogHook()

    def tick_after(self, ticks: int) -> int:
        """The tick that `ticks` more would reach. It is an error to pass the last possible one."""
        tick = self.tick
        return tick + whole_number("The number of ticks", ticks, MAX_TICKS - tick)

    def _make_room(self) -> None:
        self.log_hook.make_room(self.state)
        life, animal_minds = self.state.life, self.state.animal_minds
        while not has_room(life):
            species, room = life.animals.shape
            animals: Any = Animal.grid(species, 2 * room)
            animals[:, :room] = life.animals
            life = life._replace(animals=animals, turns=np.resize(life.turns, 2 * len(life.turns)))
            animal_minds = widened(animal_minds, 2 * room)
        self.state = self.state._replace(life=life, animal_minds=animal_minds)

    @in_turn
    def give_vidya(self, jiva: int, cell: XY) -> VidyaAnswer:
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
        self.log_hook.make_room(self.state)
        _give_vidya(self.state, slot, x, y)
        self.commands.append(Vidya(self.tick, target.id, (x, y)))
        review_now(self.state)
        decision = self.decision(jiva)
        assert decision is not None and decision.answer is not None  # noqa: PT018
        return decision.answer

    @property
    def brushes(self) -> list[Brush]:
        return list(self._palette.values())

    @in_turn
    def brush_refusal(self, brush: str, cell: XY = (0, 0), size: int = 1) -> str | None:
        """Why `paint` would refuse this stroke, or None if it would not."""
        held, size = checked_brush(self._palette, brush, size)
        return refusal_of(self.origin, self.state, held, self._checked_cell(cell), size)

    @in_turn
    def paint(self, brush: str, cell: XY = (0, 0), size: int = 1) -> None:
        """Use one of `brushes`, `size` cells across, for no vidya. A hardship needs no cell."""
        if refusal := self.brush_refusal(brush, cell, size):
            raise VidyaError(refusal)
        stroke = stroke_of(self.tick, brush, self._checked_cell(cell), int(size))
        self._make_room()
        self.origin = use_brush(self.origin, self.state, self._palette[brush], *stroke[2:])
        self.ground = self.origin.ground
        self.commands.append(stroke)
        review_now(self.state)

    @in_turn
    def export_scenario(self, path: File) -> None:
        """Write the world as it stands to a new `.toml` file, as an island that others can play."""
        write_scenario(as_path("The scenario", path), self.as_scenario())

    def as_scenario(self) -> str:
        """The text that `export_scenario` writes."""
        return scenario_text(self.origin, self.state.life)

    def _take_up(self, origin: Origin, state: State, commands: list[Command]) -> None:
        self.origin, self.state, self.commands = origin, self.log_hook.fitted(state), commands
        self.scenario, self.seed, self.luck = origin.scenario, origin.seed, origin.luck
        self.mind, self.ground, self.kinds = origin.mind, origin.ground, list(self.scenario.things)
        self._each = as_each_clan(self.scenario, len(state.life.clans))
        self.player_scenario = self._each[PLAYER]  # the scenario as it holds for the player's clan
        self._palette = palette_of(self.player_scenario, len(state.life.clans))

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)
        link_again(self.state.life.rules, self._each)

    def scenario_of(self, clan: int) -> Scenario:
        """With that clan's own values in place of the island's."""
        return self._each[self._checked_clan(clan)]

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
        return bool(self.state.status.over)

    @property
    def winner(self) -> int | None:
        """The clan that won; the player's is 0."""
        return None if self.state.status.winner == NO_WINNER else int(self.state.status.winner)

    @property
    @in_turn
    def digest(self) -> str:
        return digest_of(self.state)

    @property
    def vidyas(self) -> float:
        """The player's store. The fraction is the next one refilling."""
        return float(self.state.devas[PLAYER].charge / self.state.deva_rules[PLAYER].refill)

    @property
    def ticks_to_vidya(self) -> int | None:
        """Until the next one is whole, if the store has room. None if no more will ever come."""
        deva = self.player_scenario.deva
        if self.tick < deva.wakes:
            return deva.wakes - self.tick if deva.store and deva.wakes < deva.silence else None
        wait = deva.refill - int(self.state.devas[PLAYER].charge) % deva.refill
        return wait if deva.refills and deva.store and self.tick + wait < deva.silence else None

    @property
    @in_turn
    def populations(self) -> dict[str, int]:
        return dict(
            zip(self.scenario.species, self.state.life.herds["alive"].tolist(), strict=True)
        )

    @property
    def vidyas_given(self) -> int:
        return int(self.state.devas[PLAYER].given)

    @in_turn
    def forecast(self) -> list[SeasonView]:
        """Each hardship, in the order of their coming."""
        return view_forecast(self.scenario, self.state)

    @in_turn
    def secrets(self) -> list[SecretView]:
        """The island's secrets, with the signs seen at each look-alike."""
        return view_secrets(self.scenario, self.state.life)

    @in_turn
    def lessons(self, jiva: int) -> dict[str, LessonView]:
        """The secrets that a Jiva knows, by name, and how she came by each."""
        return view_lessons(self.scenario, self.state.life, self.slot_of(jiva))

    @in_turn
    def look_beside(self, jiva: int, cell: XY) -> str | None:
        """The look-alike that she would look over, if a vidya led her to this open cell."""
        slot, cell = self.slot_of(jiva), self._checked_cell(cell)
        return view_look_beside(self.scenario, self.state.life, slot, cell)

    @in_turn
    def shuns(self, jiva: int, secret: str) -> bool:
        """Whether she would touch neither of its look-alikes just now, after a wrong guess."""
        check_among("The secret", [secret], self.scenario.secrets)
        number = list(self.scenario.secrets).index(secret)
        return bool(is_wary(self.state.life, self.slot_of(jiva), number))

    @in_turn
    def strangers(self, clan: int = PLAYER) -> StrangersView | None:
        """Those who wait near a clan's camp for a secret, if any do."""
        return view_strangers(self.scenario, self.state, self._checked_clan(clan))

    @in_turn
    def child_chances(self, clan: int) -> dict[int, ChildChance]:
        """For each who knows a secret, whether a call to the camp would bring her a child."""
        return view_child_chances(self.state.life, self._checked_clan(clan))

    @in_turn
    def health_of(self, clan: int) -> float:
        """The GVC of all its living, which breaks a tie of numbers."""
        return jivas.health_of(self.state.life, self._checked_clan(clan))

    def true_kind(self, secret: str) -> str:
        """Which of a secret's look-alikes does good on this island. A player is not told."""
        check_among("The secret", [secret], self.scenario.secrets)
        return self.scenario.secrets[secret].true_look(self.origin.swaps)

    def strikes(self, hardship: int) -> int:
        """How often a hardship has struck, by its place in the scenario."""
        return int(strikes_by(self.state.rules.hardships[hardship], self.tick))

    def called_strike(self, hardship: int) -> int | None:
        """The tick of a strike that a brush called down, until it has passed."""
        return called_strike(self.state.rules.hardships[hardship], self.tick)

    @in_turn
    def clans(self) -> list[ClanView]:
        """By index, with those that are gone. The player's is the first."""
        rows = np.asarray(self.state.life.clans)[["alive", "camp_x", "camp_y"]].tolist()
        return [ClanView(clan_name(at), alive, (x, y)) for at, (alive, x, y) in enumerate(rows)]

    @property
    def usable_kinds(self) -> Array:
        """For each of `kinds`, whether a Jiva can eat, drink or hunt it."""
        return np.array(self.state.life.world.kinds["usable"])

    @property
    def blocking_kinds(self) -> Array:
        """For each of `kinds`, whether it bars the way."""
        return np.array(self.state.life.world.kinds["blocks"])

    def culture_places(self, layer: int, slots: Array) -> Array:
        """The `CultureView.place` of the animals in these slots of a species' herd."""
        minds = self.state.animal_minds
        return np.asarray(minds.seats[layer]["culture"][minds.mind_rules[layer].first_seat + slots])

    @in_turn
    def kind_map(self, animals: bool = False) -> Array:
        """[y, x]: what each cell shows now, as an index into `kinds`. Jivas are left out."""
        return (jivas.kinds_with_animals if animals else jivas.kinds_shown)(self.state.life)

    @in_turn
    def jivas(self, clan: int | None = None) -> list[JivaView]:
        """The living, oldest id first: all of them, or one clan's."""
        life = self.state.life
        clan = None if clan is None else self._checked_clan(clan)
        chosen = [jivas.view_jiva(self.scenario, life, each) for each in jivas.living(life, clan)]
        return sorted(chosen, key=lambda jiva: jiva.id)

    @in_turn
    def people(self, clan: int | None = None) -> list[Person]:
        """The living and the latest dead, with their families and life stories, oldest id first."""
        clan = None if clan is None else self._checked_clan(clan)
        return view_people(self.origin, self.state.life, "clan", clan)

    @in_turn
    def person(self, jiva: int) -> Person | None:
        """One of `people`, or None if she is long dead or yet unborn."""
        jiva = whole_number("A Jiva's id", jiva, 2**31 - 1)
        return next(iter(view_people(self.origin, self.state.life, "id", jiva)), None)

    def is_alive(self, jiva: int) -> bool:
        return len(self._slots_of(jiva)) > 0

    @in_turn
    def jiva(self, jiva: int) -> JivaView:
        return jivas.view_jiva(
            self.scenario, self.state.life, self.state.life.jivas[self.slot_of(jiva)]
        )

    @in_turn
    def decision(self, jiva: int) -> DecisionView | None:
        """A Jiva's latest decision, or None before its first."""
        life, slot = self.state.life, self.slot_of(jiva)
        decision = jivas.view_decision(life, slot, self.kinds)
        return jivas.with_backdrop(decision, self.scenario, self.ground, life, slot)

    @in_turn
    def decision_stamp(self, jiva: int) -> tuple[tuple[int, bool], bytes]:
        """Two cheap values: one changes when `decision` does, and one when only its route does."""
        head = self.state.life.minds.heads[self.slot_of(jiva)]
        return (int(head.decisions), bool(head.decision.pending)), head.decision.route.tobytes()

    @in_turn
    def threatened(self) -> set[int]:
        """The Jivas whose latest decision saw a threat close by."""
        rows, decisions = self.state.life.jivas, self.state.life.minds.heads["decision"]
        return set(rows["id"][rows["alive"] & decisions["threatened"][: len(rows)]].tolist())

    @in_turn
    def sight(self, jiva: int) -> SightView:
        """The square that a Jiva would be given now, and how clearly it knows each cell."""
        return view_sight(self.state.life, self.slot_of(jiva))

    @in_turn
    def beliefs(self, jiva: int) -> dict[str, BeliefView]:
        """What a Jiva expects of each kind of thing that it can use."""
        return jivas.view_beliefs(self.state.life, self.slot_of(jiva), self.kinds)

    @in_turn
    def habits(self, jiva: int) -> list[Habit]:
        """What a Jiva does in each situation that it has met, the most practised first."""
        life, slot = self.state.life, self.slot_of(jiva)
        return view_habits(mind_at(life.minds, slot), rules_of(life, slot).mind, NEEDS, self.kinds)

    @in_turn
    def finds(self, jiva: int) -> list[Individual]:
        """The landmarks and places that have paid off for a Jiva, or that it has been told of."""
        return view_finds(self.state.life.minds.heads[self.slot_of(jiva)], self.kinds)

    @in_turn
    def export_mind(self, jiva: int | None = None) -> PortableMind:
        """A copy of a Jiva's GAs and beliefs, to start another game with.

        By default it is the player's Jiva, living or dead, that has made the most decisions.
        """
        life = self.state.life
        slot, jiva = most_experienced(life) if jiva is None else (self.slot_of(jiva), int(jiva))
        clan = life.jivas[slot].clan if slot < len(life.jivas) else PLAYER
        return export_mind(
            mind_at(life.minds, slot),
            name=jiva_name(self.scenario, jiva),
            seed=self.seed,
            kinds=self.kinds,
            key=self.scenario_of(clan).mind.key,
            world=world_of(self.origin),
        )

    def save_mind(self, path: File, jiva: int | None = None) -> None:
        """Write what `export_mind` gives to a `.mind` file."""
        save_mind(self.export_mind(jiva), path)

    @in_turn
    def census(self) -> dict[str, list[int]]:
        """The numbers of each clan and species so far, and under "tick" when they were counted."""
        gap, clans = int(self.state.status.census_gap), len(self.state.life.clans)
        names = [*map(clan_name, range(clans)), *self.scenario.species]
        counts = self.state.census[: self.tick // gap + 1, : len(names)].T.tolist()
        return dict(zip(names, counts, strict=True)) | {"tick": list(range(0, self.tick + 1, gap))}

    @in_turn
    def trait_history(self, clan: int) -> dict[str, list[Any]]:
        """Each trait's mean at each `census` that found the clan alive, and their "tick"."""
        return view_trait_history(self.state, self._checked_clan(clan))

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
        return [jivas.view_event(ring[number % len(ring)], self.kinds) for number in numbers]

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

    def _checked_clan(self, clan: int) -> int:
        return whole_number("A clan's index", clan, len(self._each) - 1)

    def _checked_cell(self, cell: XY) -> XY:
        height, width = self.ground.shape
        x, y = as_pair(cell)
        return whole_number("A cell's x", x, width - 1), whole_number("A cell's y", y, height - 1)
