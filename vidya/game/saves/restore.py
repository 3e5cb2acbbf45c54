"""From a save to a game. Every size is checked before it is allocated, and every index after."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from vidya.beings.state import Animal, Herd
from vidya.core.own_function import as_own, with_functions
from vidya.errors import VidyaError
from vidya.files.columns import Column, Columns, Part, expect, expect_within, unpack_columns
from vidya.files.envelope import SAVE, Impossible, blaming, read_body
from vidya.files.sections import MAX_SEED, MAX_TICKS
from vidya.game.commands import Command, RuleChange, Vidya, stroke_of
from vidya.game.passage import Passage
from vidya.game.saves.audit import audit
from vidya.game.saves.migration import migrated_scenario, migrated_tables, show_spent_forms
from vidya.game.saves.occupancy import rebuild_occupancy
from vidya.game.saves.saved_state import minds_in_use, seated_tables, used_part, whole_tables
from vidya.game.setup.animal_minds import actions_of
from vidya.game.setup.blank import Origin, blank_state
from vidya.game.setup.secrets import chart_trails
from vidya.game.setup.tables import kind_table
from vidya.mind.settings import check_goes_on
from vidya.mind.state import Candidate, mind_at
from vidya.mind.storage.file_format import GasPart, MindPart, unpack_gas, unpack_mind
from vidya.mind.storage.portable import load_gas
from vidya.scenario.checks import MAX_JIVAS, check_functions_given, check_scenario
from vidya.scenario.clans import as_each_clan, minds_of, stated_value, with_checked_clans
from vidya.scenario.deal import is_dealt
from vidya.scenario.load import Settings, changed_in_play
from vidya.scenario.schema import Scenario
from vidya.sim.state import State
from vidya.sim.weather import set_drains
from vidya.world.cells import mark_exits
from vidya.world.state import MAX_SIDE, VITALS, Cell, World
from vidya.world.terrain import Ground

RAGGED_TABLES = ("animals", "dead", "candidates", "seats", "genes")


class VidyaPart(Part):
    is_: Literal["vidya"] = Field(alias="is")
    tick: int
    jiva: int
    cell: list[int] = Field(min_length=2, max_length=2)


class StrokePart(Part):
    is_: Literal["stroke"] = Field(alias="is")
    tick: int
    brush: str
    cell: list[int] = Field(min_length=2, max_length=2)
    size: int = 1


class RulePart(Part):
    is_: Literal["rule"] = Field(alias="is")
    tick: int
    key: str
    old: Any
    new: Any


class Body(Part):
    scenario: dict[str, Any]
    seed: int = Field(ge=0, le=MAX_SEED)
    luck: int = Field(ge=0, le=MAX_SEED)
    mind: MindPart | None
    swaps: dict[str, str]
    branch: str = Field(default="", max_length=32)
    passage: Passage | None = None
    called: dict[str, Annotated[int, Field(ge=1, le=2 * MAX_TICKS)]] = Field(default={})
    revealed: dict[str, Annotated[int, Field(ge=0, le=MAX_TICKS)]] = Field(default={})
    ground: Column
    commands: list[Annotated[VidyaPart | StrokePart | RulePart, Field(discriminator="is_")]]
    clans: int = Field(ge=0, le=MAX_JIVAS)
    jivas: int = Field(ge=0, le=MAX_JIVAS)  # slots
    tables: dict[str, Columns]
    census: Column
    libraries: list[GasPart]


def restore(path: Path, settings: Settings) -> tuple[Origin, State, list[Command]]:
    with blaming(path):
        return restore_body(read_body(path, SAVE), settings)


def restore_body(data: Any, settings: Settings) -> tuple[Origin, State, list[Command]]:
    body, settings = Body.model_validate(data), as_own(dict(settings))
    try:
        saved = with_checked_clans(migrated_scenario(with_functions(body.scenario, settings)))
        check_scenario(saved)
    except (VidyaError, RecursionError) as error:
        raise Impossible(f"in its scenario, {error}".rstrip(".")) from None
    scenario = changed_in_play(saved, settings) if settings else saved
    check_functions_given(scenario)
    expect(is_dealt(saved), "its seasons and secrets were never dealt")
    _check_can_go_on(saved, scenario)
    origin = _origin_of(body, scenario)
    state = _state_of(body, origin)
    if body.passage:  # half, so that there is room to play on
        ticks = body.passage.start + int(state.life.clock.tick)
        expect(ticks <= MAX_TICKS // 2, f"its voyage has lasted {ticks:,} ticks")
    commands = [_command_of(part, settings) for part in body.commands]
    set_drains(state)
    if scenario != saved:
        tick = int(state.life.clock.tick)
        commands += [
            RuleChange(tick, key, stated_value(saved, key), stated_value(scenario, key))
            for key in settings
        ]
    return origin, state, commands


def _check_can_go_on(saved: Scenario, changed: Scenario) -> None:
    """Refuse new rules that a saved state cannot go on under.

    A route planned under occlusion may cross unseen rocks. A Markov genome has genes only for the
    states that its species began with.
    """
    if saved.senses.occlusion and not changed.senses.occlusion:
        raise VidyaError("senses.occlusion is on in this save, and cannot be turned off.")
    for prefix, mind in minds_of(changed).items():
        check_goes_on(minds_of(saved).get(prefix, saved.mind), mind, prefix)
    if not is_dealt(changed):
        raise VidyaError("The seasons are dealt already, so each hardship needs a `first`.")
    for name, species in changed.species.items():
        if species.mind == "markov" and actions_of(species) != actions_of(saved.species[name]):
            raise VidyaError(
                f"These settings would change the states of species.{name}, which its genomes fix."
            )


def _command_of(part: VidyaPart | StrokePart | RulePart, settings: Settings) -> Command:
    if isinstance(part, RulePart):
        return RuleChange(part.tick, part.key, *with_functions([part.old, part.new], settings))
    cell = part.cell[0], part.cell[1]
    if isinstance(part, StrokePart):
        return stroke_of(part.tick, part.brush, cell, part.size)
    return Vidya(part.tick, part.jiva, cell)


def _origin_of(body: Body, scenario: Scenario) -> Origin:
    ground = body.ground.integers("the ground", 2)
    expect_within("the world's size", np.array(ground.shape), 1, MAX_SIDE)
    expect_within("the ground", ground, 0, max(Ground))
    expect({*body.swaps, *body.swaps.values()} <= set(scenario.kinds), "a lookalike is no kind")
    mind = None if body.mind is None else unpack_mind(body.mind)
    for passenger in body.passage.passengers if body.passage else ():
        if passenger.mind:
            unpack_mind(passenger.mind)  # so that a fault shows now, and not at a retry
    ground = ground.astype(np.int8)
    origin = Origin(
        scenario, body.seed, body.luck, mind, body.swaps, ground, body.branch, body.passage
    )
    return replace(origin, called=body.called, revealed=body.revealed)


def _state_of(body: Body, origin: Origin) -> State:
    scenario = origin.scenario
    tables = migrated_tables(body.tables)
    largest = max(own.clans.max_size for own in as_each_clan(scenario, body.clans))
    seats = body.jivas // body.clans if body.clans else largest
    whole_clans = seats >= largest and body.clans * seats == body.jivas
    expect(whole_clans, "the Jivas do not divide into clans")
    herds = np.asarray(Herd.rows(len(scenario.species)))
    unpack_columns(tables.get("herds", {}), herds, "herds")
    limits = np.array([species.limit for species in scenario.species.values()])
    expect_within("the size of a herd", herds["used"], 0, limits)
    animals = _rows_of(tables, "animals", Animal.dtype, int(herds["used"].sum()))

    world = World(Cell.grid(*origin.ground.shape), kind_table(scenario, origin.swaps))
    state = blank_state(origin, world, body.clans, seats, int(herds["used"].max(initial=0)))
    life, blanks = state.life, whole_tables(state)
    expect(set(tables) == {*blanks, *RAGGED_TABLES}, "its tables are not those of a game")
    if not life.minds.charts.size:  # the function that read them may have been replaced
        tables["charts"] = {}
    for name, table in blanks.items():
        unpack_columns(tables[name], table, name)
    np.asarray(life.animals)[used_part(life.animals.shape, herds["used"])] = animals
    for name, (table, used) in seated_tables(state).items():
        table[used] = _rows_of(tables, name, table.dtype, int(used.sum()))
    expect(life.people.lineage.deaths >= 0, "lineage.deaths is out of range")
    dead = np.asarray(life.people.dead)[: life.people.lineage.deaths]
    dead[:] = _rows_of(tables, "dead", dead.dtype, len(dead))
    census = body.census.integers("the census", 2)
    expect(census.shape == state.census.shape, "the census has the wrong shape")
    state.census[:] = census
    _restore_minds(body, state)
    audit(state)
    show_spent_forms(world, int(life.clock.tick))
    mark_exits(world)
    chart_trails(life)
    rebuild_occupancy(life)
    return state


def _rows_of(tables: dict[str, Columns], name: str, dtype: np.dtype[Any], count: int) -> Any:
    """A table whose length another one gives. The file must really hold that many rows."""
    columns = tables.get(name, {})
    held = max((len(column.data) for column in columns.values()), default=0)
    expect(held >= count, f"{name} are missing")
    rows = np.zeros(count, dtype)
    unpack_columns(columns, rows, name)
    return rows


def _restore_minds(body: Body, state: State) -> None:
    minds, slots = state.life.minds, minds_in_use(state)
    counts = minds.heads["decision"]["candidate_count"]
    expect_within("a number of candidates", counts, 0, minds.candidates.shape[1])
    candidates = _rows_of(body.tables, "candidates", Candidate.dtype, int(counts.sum()))
    np.asarray(minds.candidates)[used_part(minds.candidates.shape, counts)] = candidates
    expect(len(body.libraries) == len(slots), "the minds and the living differ in number")
    for slot, part in zip(slots, body.libraries, strict=True):
        gas = unpack_gas(part, len(state.life.world.kinds), VITALS)
        size = minds.ga_lists[slot]
        fits = len(gas.keys) <= size.room and gas.genes.shape[1] == size.ps
        expect(fits, "a mind has the wrong size")
        load_gas(mind_at(minds, slot), gas)
