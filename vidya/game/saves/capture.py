"""From a game to a save, in two stages: a quick copy, then slow packing on any thread."""

import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.files.columns import Part, pack_column, pack_columns
from vidya.files.envelope import SAVE, blaming, read_card, write_envelope
from vidya.game.commands import TAGS, Command
from vidya.game.saves.saved_state import ragged_tables, stored_gas, whole_tables
from vidya.game.setup.blank import Origin
from vidya.mind.own_calls import refuse_if_stopped
from vidya.mind.storage.file_format import pack_gas, pack_mind
from vidya.mind.storage.portable import GaArrays
from vidya.sim.state import State


class Card(Part):
    """What a list of saves shows, readable without unpacking the game."""

    model_config = ConfigDict(extra="ignore")

    title: str = ""
    thumbnail: bytes = b""  # a PNG
    scenario: str = ""  # its title
    seed: int
    tick: int
    clans: list[int]  # the living of each
    over: bool  # with nothing to go on to, as a voyage has until it is finished
    island: int = 0  # its number on a voyage
    voyage: int = 0  # the seed of that voyage
    won: bool | None = None  # None while it is being played


def card_of(path: Path) -> Card:
    with blaming(path):
        return Card.model_validate(read_card(path, SAVE))


@dataclass(frozen=True)
class Snapshot:
    origin: Origin
    commands: list[Command]
    tables: dict[str, Array]
    census: Array
    stored_gas: list[GaArrays]

    @property
    def tick(self) -> int:
        return int(self.tables["clock"]["tick"])

    @property
    def is_final(self) -> bool:
        course, passage = self.tables["course"], self.origin.passage
        goes_on = passage and not passage.ends_with(course["winner"] == PLAYER)
        return bool(course["over"]) and not goes_on

    @cached_property
    def size(self) -> int:
        """In bytes."""
        gas = [column for gas in self.stored_gas for column in gas]
        arrays = *self.tables.values(), self.census, *gas
        return sum(array.nbytes for array in arrays) + sys.getsizeof(self.commands)

    def write(self, path: Path, title: str = "", thumbnail: bytes = b"") -> None:
        origin, tables, course = self.origin, self.tables, self.tables["course"]
        card = Card(
            title=title,
            thumbnail=thumbnail,
            scenario=origin.scenario.title,
            seed=origin.seed,
            tick=self.tick,
            clans=tables["clans"]["alive"].tolist(),
            over=self.is_final,
            island=origin.passage.island if origin.passage else 0,
            voyage=origin.passage.seed if origin.passage else 0,
            won=bool(course["winner"] == PLAYER) if course["over"] else None,
        )
        write_envelope(path, SAVE, card.model_dump(), self.body())

    def body(self) -> dict[str, Any]:
        origin, tables = self.origin, self.tables
        return {
            "scenario": origin.scenario.model_dump(),
            "seed": origin.seed,
            "luck": origin.luck,
            "mind": origin.mind and pack_mind(origin.mind),
            "swaps": origin.swaps,
            **({"branch": origin.branch} if origin.branch else {}),
            **({"passage": origin.passage.model_dump()} if origin.passage else {}),
            **({"called": origin.called} if origin.called else {}),
            **({"revealed": origin.revealed} if origin.revealed else {}),
            "ground": pack_column(origin.ground),
            "commands": [
                {"is": TAGS[type(command)], **command._asdict()} for command in self.commands
            ],
            "clans": len(tables["clans"]),
            "jivas": len(tables["jivas"]),
            "tables": {name: pack_columns(table) for name, table in tables.items()},
            "census": pack_column(self.census),
            "libraries": [pack_gas(gas) for gas in self.stored_gas],
        }


def capture(origin: Origin, state: State, commands: list[Command]) -> Snapshot:
    refuse_if_stopped(state.life.scratch)
    # Copying bytes is many times faster than copying records field by field.
    tables = {
        name: table.view(f"V{table.itemsize}").copy().view(table.dtype)
        for name, table in whole_tables(state).items()
    }
    tables |= ragged_tables(state)
    return Snapshot(origin, list(commands), tables, state.census.copy(), stored_gas(state))
