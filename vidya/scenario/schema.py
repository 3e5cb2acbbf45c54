"""Every scenario key, with its type and range.

A section's defaults stand in `island.toml`, where each key is explained. The defaults of a row
stand with its class: here, and in `things.py`, `secrets.py` and `trials.py`.
"""

from collections.abc import Iterable
from math import inf
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from vidya.beings.rules import MAX_SPECIES
from vidya.files.sections import (
    MAX_TICKS,
    Amount,
    Changeable,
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
from vidya.scenario.lands import Climate
from vidya.scenario.secrets import MAX_POOL, SeasonsSection, SecretRow, StrangersSection
from vidya.scenario.things import KindRow, PerNeed, Radius, SpeciesRow, Thing
from vidya.scenario.trials import (
    MAX_AIMS,
    MAX_HINTS,
    AimRow,
    Coordinate,
    FounderRow,
    HintRow,
    LossRow,
    MedalLimits,
    Sentences,
)
from vidya.world.hardships import MAX_HARDSHIPS
from vidya.world.state import MAX_SIDE, NEEDS
from vidya.world.terrain import Relief

CLEAR = "clear"  # the brush that leaves bare ground
EDGE_ROW = KindRow(label="the edge of the world", blocks=True)

XY = tuple[Coordinate, Coordinate]
MAX_PACK = 100  # animals, for each clan
MAX_TITLE = 40
Title = Annotated[str, Field(max_length=MAX_TITLE)]


class Factors(PerNeed[Amount]):
    unsaid = dict.fromkeys(NEEDS, 1)


class Ending(Section):
    last_clan: Changeable[bool]
    outlast: Changeable[bool]
    own_clan: Changeable[bool]
    at: Changeable[Endless]
    won: Changeable[Sentences]
    medals: Changeable[MedalLimits]


class WorldSection(Section):
    climate: Climate
    relief: Relief
    width: int = Field(ge=16, le=MAX_SIDE)
    height: int = Field(ge=16, le=MAX_SIDE)
    land: float = Field(ge=0.1, le=1)
    sand: Share
    lake: Share
    forest: Share
    meadow: Share
    map: str
    ground: str
    camps: list[XY] = Field(max_length=1000)
    beings: dict[str, list[XY]]  # by clan or species


class BodySection(Section):
    start: Changeable[Positive]
    full: Positive
    drain: Changeable[PerNeed[Amount]]
    failing_drain: Changeable[Amount]
    pace: Changeable[int] = Field(ge=1, le=1000)
    rest_ticks: Changeable[int] = Field(ge=1, le=1000)
    chase_ticks: Changeable[Ticks]
    lifespan: Changeable[Endless]
    decline: Changeable[Period]


class SensesSection(Section):
    sight: int = Field(ge=1, le=MAX_RADIUS)
    least_sight: Changeable[int] = Field(ge=1, le=MAX_RADIUS)
    alarm_range: Changeable[Radius]
    occlusion: Changeable[bool]
    hiding: Changeable[list[str]]
    memory: Changeable[Ticks]


class ClanLife(Section):
    """The keys under `clans` that one clan may have its own value of."""

    size: int = Field(ge=1, le=1000)
    max_size: int = Field(ge=1, le=1000)
    breed: Changeable[bool]
    adult_age: Changeable[Ticks]
    well_fed: Changeable[Share]
    birth_gap: Changeable[Period]
    called_gap: Changeable[Period]
    birth_cost: Changeable[Amount]
    meeting_range: Changeable[Radius]
    home_range: Changeable[Count]
    share_beliefs: Changeable[bool]
    share_food: Changeable[Amount]
    share_with: Changeable[Literal["kin", "clan", "anyone"]]
    hunting_help: Changeable[Share]
    following: Changeable[Share]
    camp_range: Changeable[Radius]
    fire_range: Changeable[Radius]
    camp_pull: Changeable[Amount]
    camp_telling: Changeable[Share]
    telling: Changeable[Share]
    forgetting: Changeable[Period]
    wariness: Changeable[Ticks]
    stealing: Changeable[Share]
    curiosity: Changeable[Share]
    desperation: Changeable[Share]


def _only_tables(value: Any) -> Any:
    if not isinstance(value, dict):
        raise PydanticCustomError("extra_forbidden", "Extra inputs are not permitted")
    return value


class ClansSection(ClanLife):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Annotated[dict[str, Any], BeforeValidator(_only_tables)]]

    count: int = Field(ge=0, le=1000)
    rotation: Count
    names: Count

    @property
    def own(self) -> dict[str, dict[str, Any]]:
        """Each clan's own values, by its name. See `clans.py`."""
        return self.__pydantic_extra__


class TraitRow(Section):
    start: Share


class TraitsSection(Section):
    generosity: TraitRow
    boldness: TraitRow
    curiosity: TraitRow
    talkativeness: TraitRow
    spread: Share
    mutation: Changeable[Share]


class DevaSection(Section):
    bot: Changeable[Literal["none", "wise", "shepherd", "guesser", "random", "cruel"]]
    store: Count
    refill: Period
    refills: Changeable[bool]
    silence: Changeable[Annotated[float, Field(ge=0)]]  # may be inf
    wakes: Changeable[Ticks]
    brushes: Changeable[list[str]]
    refund: Changeable[Share]
    trust: Share
    trust_weight: Changeable[Amount]
    least_bonus: Changeable[Amount]
    most_bonus: Changeable[Amount]
    trust_gain: Changeable[Share]
    trust_loss: Changeable[Share]


OWN_SECTIONS = ("mind", "body", "deva", "traits")


class OwnRules(ClanLife):
    """The keys under `clans.NAME`."""

    mind: MindSection
    body: BodySection
    deva: DevaSection
    traits: TraitsSection


class HardshipRow(Section):
    label: Changeable[str] = ""
    look: Changeable[Literal["", "parched", "blighted", "snow", "miasma", "dusk"]] = ""
    about: Changeable[Sentences] = ""  # what it does, for the forecast
    sprite: Changeable[str] = ""
    sound: Changeable[str] = ""
    first: Changeable[Ticks] = 0  # 0 leaves its timetable to the seasons
    odds: Positive = 1  # its weight, where the seasons deal only some of the hardships
    season: Count = 0  # the place that it was dealt among them, from 1
    every: Changeable[Period] = MAX_TICKS // 10
    times: Changeable[Endless] = inf
    warning: Changeable[Ticks] = 0
    lasts: Changeable[Endless] = inf
    withers: Changeable[list[str]] = []
    share: Changeable[Share] = 1
    withers_all: Changeable[list[str]] = []  # whatever the `share`
    drain: Changeable[Factors] = Factors.model_validate({})
    catching: Changeable[Share] = 0  # the chance, every three seconds, that it ails a Jiva
    spreading: Changeable[Share] = 0  # added for each ailing clan mate close by
    harm: Changeable[Amount] = 0  # vitality that an ailing Jiva loses each tick
    cause: Changeable[Literal["weakness", "cold", "fever"]] = "weakness"
    pack: str = ""  # a species that comes to hunt each clan
    pack_size: float = Field(default=0, ge=0, le=MAX_PACK)


class Scenario(Section):
    title: Title
    about: Changeable[str]
    ticks: Changeable[int] = Field(ge=1, le=MAX_TICKS)
    ending: Ending
    world: WorldSection
    mind: MindSection
    body: BodySection
    senses: SensesSection
    clans: ClansSection
    traits: TraitsSection
    deva: DevaSection
    seasons: SeasonsSection
    strangers: StrangersSection
    hardships: dict[str, HardshipRow] = Field(default={}, max_length=MAX_HARDSHIPS)
    secrets: dict[str, SecretRow] = Field(default={}, max_length=MAX_POOL)
    kinds: dict[str, KindRow]
    species: dict[str, SpeciesRow] = Field(default={}, max_length=MAX_SPECIES)
    founders: dict[str, FounderRow] = {}
    goals: dict[str, AimRow] = Field(default={}, max_length=MAX_AIMS)
    losses: dict[str, LossRow] = Field(default={}, max_length=MAX_AIMS)
    hints: dict[str, HintRow] = Field(default={}, max_length=MAX_HINTS)

    @property
    def things(self) -> dict[str, Thing]:
        """Every kind and species by name, in the order that numbers them."""
        return {"edge": EDGE_ROW, **self.kinds, **self.species}

    @property
    def looks(self) -> list[str]:
        """Both look-alikes of each secret."""
        return [look for row in self.secrets.values() for look in row.looks]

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

    def appearance_of(self, secret: str) -> int:
        """The tick at which a dealt secret appears."""
        row = self.secrets[secret]
        return max(0, self.hardships[row.answers].first - round(self.seasons.notice * row.ahead))

    def value_of(self, key: str) -> Any:
        """The value of a dotted key, as it was understood. A dropped row reads as false."""
        value: Any = self.model_dump()
        for name in key.split("."):
            value = value.get(name, False) if value else False
        return value

    def label_of(self, name: str) -> str:
        return self.things[name].label or name.replace("_", " ")
