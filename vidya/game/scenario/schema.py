"""Every scenario key, with its type and range.

A section's defaults stand in `island.toml`, where each key is explained. The defaults of a row
(a kind, a species, a hardship, a goal and so on) stand here.
"""

from collections.abc import Iterable
from math import inf
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError

from vidya.beings.animals.minds.state import MAX_BATCH, MAX_RULES, MAX_THINKERS, MOST_WEIGHT
from vidya.beings.rules import MAX_SPECIES
from vidya.game.trials.state import MAX_CONDITIONS
from vidya.mind.square import MAX_RADIUS
from vidya.mind.state import MAX_F, MAX_PS
from vidya.world.hardships import MAX_HARDSHIPS

MAX_SEED = 2**63 - 1
MAX_TICKS = 10**9
MAX_SIDE = 2048
MAX_ANIMALS = 2_000_000  # of one species
MAX_AMOUNT = 10**6
MAX_AIMS = 8  # goals, and losses
MAX_HINTS = 64
MAX_GENOMES = 100  # given to one species
CLEAR = "clear"  # the brush that leaves bare ground

Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[float, Field(gt=0, le=MAX_AMOUNT)]
Change = Annotated[float, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Count = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Ticks = Annotated[int, Field(ge=0, le=MAX_TICKS // 10)]
Period = Annotated[int, Field(ge=1, le=MAX_TICKS // 10)]
Endless = Annotated[float, Field(ge=1)]  # may be inf
Radius = Annotated[int, Field(ge=0, le=MAX_RADIUS)]
Symbol = Annotated[str, Field(pattern=r"^[^\s0-9]?$")]
GroundName = Literal["sand", "grass", "meadow", "forest"]
Coordinate = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
MAX_TITLE = 40
Title = Annotated[str, Field(max_length=MAX_TITLE)]
Sentences = Annotated[str, Field(max_length=240)]
Weight = Annotated[float, Field(ge=-MOST_WEIGHT, le=MOST_WEIGHT, strict=True)]
MarkovGenome = dict[str, dict[str, dict[str, Weight]]]  # by state, next state and sensor
RuleList = Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=MAX_RULES)]
OPTIONAL_NUMBERS: Any = (Positive | None, Amount | None, Share | None, Ticks | None)
# The parts of the play screen that a hint can point at.
Control = Literal[
    "", "give", "store", "pause", "speed", "roster", "chronicle", "goals",
    "needs", "trust", "weighed", "beliefs",
    "overlay:sight", "overlay:goal", "overlay:ideas", "overlay:plan", "overlay:beliefs",
    "overlay:danger",
]  # fmt: skip


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @field_validator("*", mode="before")
    @classmethod
    def _refuse_truth_as_number(cls, value: Any, info: ValidationInfo) -> Any:
        wanted = cls.model_fields[str(info.field_name)].annotation
        if isinstance(value, bool) and wanted in (int, float, *OPTIONAL_NUMBERS):
            raise PydanticCustomError("number_type", "Input should be a number")
        return value


class Effect(Section):
    vitality: Change = 0
    hydration: Change = 0
    energy: Change = 0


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


class MindSection(Section):
    mode: Literal["situation", "exact", "fresh", "exhaustive", "random"]
    ps: int = Field(ge=2, le=MAX_PS)
    f: int = Field(ge=1, le=MAX_F)
    selection: Literal["roulette", "tournament"]
    mutation: Share
    breed: bool
    correct_beliefs: bool
    focus_below: Share
    think_rate: Endless
    memory: int = Field(ge=1, le=65536)
    patience: Positive
    detour: float = Field(ge=1, le=100)
    effort: Amount
    toil: Amount
    wanderlust: Amount
    danger_range: Positive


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


class Thing(Section):
    """What kinds and species have in common."""

    label: str = ""  # how sentences name it; by default, its key
    symbol: Symbol = ""
    sprite: str = ""
    effect: Effect = Effect()
    instinct: Effect = Effect()
    ticks: int = Field(default=10, ge=1, le=1000)  # that a Jiva takes over it
    on: list[GroundName] = ["grass", "meadow"]


class KindRow(Thing):
    blocks: bool = False
    verb: Literal["", "eat", "drink"] = ""
    servings: int = Field(default=0, ge=0, le=127)
    lasts: Ticks = 0
    delay: Ticks = 0  # at most this much longer, at random
    spent: str = ""
    grown: Share = 1  # the share that is not spent at the start
    count: Count = 0
    grove: int = Field(default=1, ge=1, le=12)
    cover: Share = 0
    ridges: int = Field(default=0, ge=0, le=100)
    beside: str = ""  # it grows on the free cells next to this kind
    lookalike: str = ""
    ground: Literal["", "sea", "lake", "sand"] = ""  # under it on a drawn map


class MarkovKeys(Section):
    selection: Literal["natural", "top_ten"] = "natural"
    mating: Literal["crossover", "average", "either"] = "crossover"
    chance: Share = 0.03
    size: float = Field(default=0.5, ge=0, le=MOST_WEIGHT)
    drift: Share = 0.5
    start: Literal["instinct", "random"] = "instinct"
    genomes: list[MarkovGenome] = Field(default=[], max_length=MAX_GENOMES)


class RulesKeys(Section):
    add: Share = 0.08
    remove: Share = 0.08
    change_action: Share = 0.05
    change_priority: Share = 0.05
    speciation: bool = True
    threshold: Amount = 0.7
    action_weight: Amount = 1
    survivors: Share = 0.5
    cull: Share = 0.6
    start: Literal["instinct", "random"] = "instinct"
    genomes: list[RuleList] = Field(default=[], max_length=MAX_GENOMES)


class CourageKeys(Section):
    strike: Amount = 33
    move: Amount = 33
    rise: Amount = 1
    fall: Amount = 30
    most: Positive = 30
    least_zone: Amount = 2


class ScoreKeys(Section):
    turns: Change = 0
    steps: Change = 0
    haunting: Change = 0
    grazed: Change = 1
    caught: Change = 1
    burnt: Change = 0
    children: Change = 0
    wounds: Change = 0


class SpeciesRow(Thing):
    mind: Literal["reactive", "markov", "rules", "courage"] = "reactive"
    markov: MarkovKeys = MarkovKeys()
    rules: RulesKeys = RulesKeys()
    courage: CourageKeys = CourageKeys()
    score: ScoreKeys = ScoreKeys()
    batch: int = Field(default=30, ge=2, le=MAX_BATCH)
    count: int = Field(default=0, ge=0, le=MAX_ANIMALS)
    group: int = Field(default=1, ge=1, le=1000)
    start_energy: tuple[Count, Count] = (10, 10)
    eats: list[str] = []
    hunts: list[str] = []
    fears: list[str] = []
    haunts: list[str] = []
    sight: Radius = 0
    reach: int = Field(default=0, ge=0, le=1)
    pace: int = Field(default=1, ge=1, le=1000)
    run_pace: int = Field(default=1, ge=1, le=1000)
    meal_ticks: int = Field(default=0, ge=0, le=1000)
    persistence: Share = 0  # chance that a wanderer keeps its way
    herds: bool = False
    burn: Amount = 0
    appetite: float = Field(default=inf, ge=0)
    graze_gain: Amount = 0
    prey_gain: Amount = 0
    starves_below: Amount = 0
    thirst_ticks: Endless = inf
    lifespan: Endless = inf
    breed_chance: Share = 0
    breed_energy: Amount = 0
    room: Endless = inf
    catch_chance: Share = 1
    bite: Amount = 0
    guard: Share = 0
    wary_below: Amount = 0
    kick: Amount = 0
    menace: Amount = 0
    carcass: str = ""
    least: int = Field(default=0, ge=0, le=MAX_THINKERS)
    rooted: bool = False
    scatter: Radius = 0
    rest_burn: Share = 1
    shelter: Share = 0
    wound: Amount = 0

    @property
    def limit(self) -> int:
        return MAX_ANIMALS if self.mind == "reactive" else MAX_THINKERS

    @property
    def is_scored(self) -> bool:
        """Whether its parents are chosen by their scores."""
        return self.mind == "rules" or (self.mind, self.markov.selection) == ("markov", "top_ten")


class FounderRow(Section):
    vitality: Positive | None = None
    hydration: Amount | None = None
    energy: Amount | None = None
    trust: Share | None = None
    knows: list[str] = []


class ConditionRow(Section):
    count: Literal[
        "day", "ticks", "vidyas",
        "alive", "knowing", "seeing", "approaching", "using", "thirsty", "hungry", "trusting",
        "born", "died", "bitten", "sickened", "taught", "followed", "refused", "helped", "hurt",
    ]  # fmt: skip
    of: list[str] = []
    level: Amount | None = None
    rivals: bool = False
    inside: tuple[Coordinate, Coordinate, Coordinate, Coordinate] | None = None
    at_least: Ticks | None = None
    at_most: Ticks | None = None

    @property
    def least(self) -> int:
        """With neither bound given, one is enough."""
        return int(self.at_most is None) if self.at_least is None else self.at_least


class AimRow(Section):
    """A goal, or a way to lose."""

    text: str = Field(min_length=1, max_length=60)
    when: list[ConditionRow] = Field(min_length=1, max_length=MAX_CONDITIONS)
    after: str = ""


class LossRow(AimRow):
    ending: Sentences = ""  # what the epilogue says; by default, `text`


class HintRow(Section):
    text: Sentences = Field(min_length=1)
    unselected: Sentences = ""
    when: list[ConditionRow] = Field(default=[], max_length=MAX_CONDITIONS)
    until: list[ConditionRow] = Field(default=[], max_length=MAX_CONDITIONS)
    after: str = ""
    toward: list[str] = []
    cell: tuple[Coordinate, Coordinate] | None = None
    leads: bool = False
    control: Control = ""
    pauses: bool = False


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
