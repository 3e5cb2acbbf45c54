"""The keys of a kind of thing and of a species, with their defaults."""

from math import inf
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeVar

from pydantic import AfterValidator, Field, model_validator

from vidya.beings.animals.minds.state import MAX_BATCH, MAX_RULES, MAX_THINKERS, MOST_WEIGHT
from vidya.files.sections import (
    Amount,
    Change,
    Changeable,
    Count,
    Endless,
    Positive,
    Section,
    Share,
    Ticks,
)
from vidya.mind.square import MAX_RADIUS
from vidya.world.state import NEEDS

MAX_ANIMALS = 2_000_000  # of one species
MAX_GENOMES = 100  # given to one species
ANY_ANIMAL = "creature"  # the sprite of a species that names none

Radius = Annotated[int, Field(ge=0, le=MAX_RADIUS)]
Symbol = Annotated[str, Field(pattern=r"^[^\s0-9]?$")]
GroundName = Literal["sand", "grass", "meadow", "forest"]
Swapping = Literal["by_seed", "always", "never"]
Weight = Annotated[float, Field(ge=-MOST_WEIGHT, le=MOST_WEIGHT, strict=True)]
MarkovGenome = dict[str, dict[str, dict[str, Weight]]]  # by state, next state and sensor
RuleList = Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=MAX_RULES)]


Number = TypeVar("Number")


class PerNeed(Section, Generic[Number]):
    """A number for each of a Jiva's needs. One that is not given is the class's `unsaid`."""

    unsaid: ClassVar[dict[str, Any]] = {}

    vitality: Number
    hydration: Number
    energy: Number

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, given: Any) -> Any:
        return cls.unsaid | given if isinstance(given, dict) else given

    @property
    def levels(self) -> tuple[Number, ...]:
        """In the order of `Vital`."""
        return tuple(getattr(self, need) for need in NEEDS)


class Effect(PerNeed[Change]):
    unsaid = dict.fromkeys(NEEDS, 0)


NO_EFFECT = Effect.model_validate({})


class Thing(Section):
    """What kinds and species have in common."""

    label: Changeable[str] = ""  # how sentences name it; by default, its key
    symbol: Changeable[Symbol] = ""
    sprite: Changeable[str] = ""
    effect: Changeable[Effect] = NO_EFFECT
    instinct: Changeable[Effect] = NO_EFFECT
    ticks: Changeable[int] = Field(default=10, ge=1, le=1000)  # that a Jiva takes over it
    on: list[GroundName] = ["grass", "meadow"]


class KindRow(Thing):
    blocks: bool = False
    verb: Changeable[Literal["", "eat", "drink", "visit"]] = ""
    servings: Changeable[int] = Field(default=0, ge=0, le=127)
    lasts: Changeable[Ticks] = 0
    delay: Changeable[Ticks] = 0  # at most this much longer, at random
    spent: Changeable[str] = ""
    grown: Share = 1  # the share that is not spent at the start
    count: Count = 0
    grove: int = Field(default=1, ge=1, le=12)
    cover: Share = 0
    ridges: int = Field(default=0, ge=0, le=100)
    beside: str = ""  # it grows on the free cells next to this kind
    lookalike: str = ""
    swaps: Swapping = "by_seed"  # its effect with that of its lookalike
    ground: Literal["", "sea", "lake", "sand"] = ""  # under it on a drawn map


class MarkovKeys(Section):
    selection: Literal["natural", "top_ten"] = "natural"
    mating: Changeable[Literal["crossover", "average", "either"]] = "crossover"
    chance: Share = 0.03
    size: float = Field(default=0.5, ge=0, le=MOST_WEIGHT)
    drift: Changeable[Share] = 0.5
    start: Literal["instinct", "random"] = "instinct"
    genomes: list[MarkovGenome] = Field(default=[], max_length=MAX_GENOMES)


class RulesKeys(Section):
    add: Changeable[Share] = 0.08
    remove: Changeable[Share] = 0.08
    change_action: Changeable[Share] = 0.05
    change_priority: Changeable[Share] = 0.05
    speciation: Changeable[bool] = True
    threshold: Changeable[Amount] = 0.7
    action_weight: Changeable[Amount] = 1
    survivors: Changeable[Share] = 0.5
    cull: Changeable[Share] = 0.6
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
    sprite: Changeable[Annotated[str, AfterValidator(lambda name: name or ANY_ANIMAL)]] = ANY_ANIMAL
    mind: Literal["reactive", "markov", "rules", "courage"] = "reactive"
    markov: MarkovKeys = MarkovKeys()
    rules: RulesKeys = RulesKeys()
    courage: Changeable[CourageKeys] = CourageKeys()
    score: Changeable[ScoreKeys] = ScoreKeys()
    batch: int = Field(default=30, ge=2, le=MAX_BATCH)
    count: int = Field(default=0, ge=0, le=MAX_ANIMALS)
    group: int = Field(default=1, ge=1, le=1000)
    start_energy: tuple[Count, Count] = (10, 10)
    eats: Changeable[list[str]] = []
    hunts: Changeable[list[str]] = []
    fears: Changeable[list[str]] = []
    haunts: Changeable[list[str]] = []
    sight: Changeable[Radius] = 0
    reach: Changeable[int] = Field(default=0, ge=0, le=1)
    pace: Changeable[int] = Field(default=1, ge=1, le=1000)
    run_pace: Changeable[int] = Field(default=1, ge=1, le=1000)
    meal_ticks: Changeable[int] = Field(default=0, ge=0, le=1000)
    persistence: Changeable[Share] = 0  # chance that a wanderer keeps its way
    herds: Changeable[bool] = False
    burn: Changeable[Amount] = 0
    appetite: Changeable[float] = Field(default=inf, ge=0)
    graze_gain: Changeable[Amount] = 0
    prey_gain: Changeable[Amount] = 0
    starves_below: Changeable[Amount] = 0
    thirst_ticks: Changeable[Endless] = inf
    lifespan: Changeable[Endless] = inf
    breed_chance: Changeable[Share] = 0
    breed_energy: Changeable[Amount] = 0
    room: Changeable[Endless] = inf
    catch_chance: Changeable[Share] = 1
    bite: Changeable[Amount] = 0
    guard: Changeable[Share] = 0
    wary_below: Changeable[Amount] = 0
    kick: Changeable[Amount] = 0
    menace: Changeable[Amount] = 0
    carcass: Changeable[str] = ""
    least: Changeable[int] = Field(default=0, ge=0, le=MAX_THINKERS)
    rooted: Changeable[bool] = False
    scatter: Changeable[Radius] = 0
    rest_burn: Changeable[Share] = 1
    shelter: Changeable[Share] = 0
    wound: Changeable[Amount] = 0

    @property
    def limit(self) -> int:
        return MAX_ANIMALS if self.mind == "reactive" else MAX_THINKERS

    @property
    def is_scored(self) -> bool:
        """Whether its parents are chosen by their scores."""
        return self.mind == "rules" or (self.mind, self.markov.selection) == ("markov", "top_ten")
