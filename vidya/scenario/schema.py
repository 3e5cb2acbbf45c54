"""Every scenario key, with its type and range.

A section's defaults stand in `island.toml`, where each key is explained. The defaults of a row
stand with its class: here, in `things.py` and in `trial_rows.py`.
"""

from collections.abc import Iterable
from math import inf
from typing import Annotated, Any, Literal

from pydantic import Field

from vidya.beings.rules import MAX_SPECIES
from vidya.files.sections import (
    MAX_TICKS,
    Amount,
    Count,
    Endless,
    Period,
    Positive,
    Section,
    Share,
    Ticks,
)
from vidya.mind.settings import MindSection
from vidya.mind.square import MAX_RADIUS
from vidya.scenario.things import KindRow, Radius, SpeciesRow, Thing
from vidya.scenario.trials import (
    MAX_AIMS,
    MAX_HINTS,
    AimRow,
    FounderRow,
    HintRow,
    LossRow,
    Sentences,
)
from vidya.world.hardships import MAX_HARDSHIPS
from vidya.world.state import MAX_SIDE

CLEAR = "clear"  # the brush that leaves bare ground

MAX_TITLE = 40
Title = Annotated[str, Field(max_length=MAX_TITLE)]


class Drain(Section):
    vitality: Amount
    hydration: Amount
    energy: Amount


class Factors(Section):
    vitality: Amount = 1
    hydration: Amount = 1
    energy: Amount = 1


class Ending(Section):
    last_clan: bool
    own_clan: bool
    won: Sentences


class WorldSection(Section):
    width: int = Field(ge=16, le=MAX_SIDE)
    height: int = Field(ge=16, le=MAX_SIDE)
    land: float = Field(ge=0.1, le=1)
    lake: Share
    forest: Share
    meadow: Share
    map: str


class BodySection(Section):
    start: Positive
    full: Positive
    drain: Drain
    failing_drain: Amount
    pace: int = Field(ge=1, le=1000)
    rest_ticks: int = Field(ge=1, le=1000)
    chase_ticks: Ticks
    lifespan: Endless
    decline: Period


class SensesSection(Section):
    sight: int = Field(ge=1, le=MAX_RADIUS)
    least_sight: int = Field(ge=1, le=MAX_RADIUS)
    alarm_range: Radius
    # A whole copy of an island from before these keys lacks them.
    occlusion: bool = False
    hiding: list[str] = ["tree", "palm", "fruit_tree", "bare_tree", "dead_tree", "rock"]
    memory: Ticks = 200


class ClansSection(Section):
    count: int = Field(ge=0, le=1000)
    size: int = Field(ge=1, le=1000)
    max_size: int = Field(ge=1, le=1000)
    breed: bool
    adult_age: Ticks
    well_fed: Share
    birth_gap: Period
    birth_cost: Amount
    meeting_range: Radius
    home_range: Count
    share_beliefs: bool
    share_food: Amount
    hunting_help: Share
    following: Share


class DevaSection(Section):
    bot: Literal["none", "wise", "random", "cruel"]
    store: Count
    refill: Period
    refills: bool
    silence: Annotated[float, Field(ge=0)]  # may be inf
    brushes: list[str]
    refund: Share
    trust: Share
    trust_weight: Amount
    least_bonus: Amount
    most_bonus: Amount
    trust_gain: Share
    trust_loss: Share


class HardshipRow(Section):
    label: str = ""
    first: Period
    every: Period = MAX_TICKS // 10
    times: Endless = inf
    warning: Ticks = 0
    lasts: Endless = inf
    withers: list[str] = []
    share: Share = 1
    drain: Factors = Factors()


class Scenario(Section):
    title: Title
    about: str
    ticks: int = Field(ge=1, le=MAX_TICKS)
    ending: Ending
    world: WorldSection
    mind: MindSection
    body: BodySection
    senses: SensesSection
    clans: ClansSection
    deva: DevaSection
    hardships: dict[str, HardshipRow] = Field(default={}, max_length=MAX_HARDSHIPS)
    kinds: dict[str, KindRow]
    species: dict[str, SpeciesRow] = Field(default={}, max_length=MAX_SPECIES)
    founders: dict[str, FounderRow] = {}
    goals: dict[str, AimRow] = Field(default={}, max_length=MAX_AIMS)
    losses: dict[str, LossRow] = Field(default={}, max_length=MAX_AIMS)
    hints: dict[str, HintRow] = Field(default={}, max_length=MAX_HINTS)

    @property
    def things(self) -> dict[str, Thing]:
        """Every kind and species by name, in the order that numbers them."""
        edge = KindRow(label="the edge of the world", blocks=True)
        return {"edge": edge, **self.kinds, **self.species}

    @property
    def open_ground(self) -> str:
        """The kind that a Jiva takes an unknown cell for: grass, if that is plain enough."""
        names = sorted(self.kinds, key=lambda name: name != "grass")
        return next((n for n in names if not (self.kinds[n].blocks or self.kinds[n].verb)), "")

    def number_of(self, name: str) -> int:
        """A kind's number in the grid and in the rule tables. No name gives the edge's."""
        return list(self.things).index(name or "edge")

    def layer_of(self, species: str) -> int:
        """A species' row in the tables of animals."""
        return list(self.species).index(species)

    def bits_of(self, names: Iterable[str]) -> int:
        """A bit for each of these kinds' numbers."""
        return sum(1 << number for number in set(map(self.number_of, names)))

    def value_of(self, key: str) -> Any:
        """The value of a dotted key, as it was understood. A dropped row reads as false."""
        value: Any = self.model_dump()
        for name in key.split("."):
            value = value.get(name, False)
        return value

    def label_of(self, name: str) -> str:
        return self.things[name].label or name.replace("_", " ")
