"""The keys of a kind of thing and of a species, with their defaults."""

from math import inf
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from vidya.beings.animals.minds.state import MAX_BATCH, MAX_RULES, MAX_THINKERS, MOST_WEIGHT
from vidya.files.sections import (
    Amount,
    Change,
    Count,
    Endless,
    Positive,
    Section,
    Share,
    Ticks,
)
from vidya.mind.square import MAX_RADIUS

MAX_ANIMALS = 2_000_000  # of one species
MAX_GENOMES = 100  # given to one species
ANY_ANIMAL = "creature"  # the sprite of a species that names none

Radius = Annotated[int, Field(ge=0, le=MAX_RADIUS)]
Symbol = Annotated[str, Field(pattern=r"^[^\s0-9]?$")]
GroundName = Literal["sand", "grass", "meadow", "forest"]
Weight = Annotated[float, Field(ge=-MOST_WEIGHT, le=MOST_WEIGHT, strict=True)]
MarkovGenome = dict[str, dict[str, dict[str, Weight]]]  # by state, next state and sensor
RuleList = Annotated[list[Annotated[str, Field(max_length=100)]], Field(max_length=MAX_RULES)]


class Effect(Section):
    vitality: Change = 0
    hydration: Change = 0
    energy: Change = 0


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
    sprite: Annotated[str, AfterValidator(lambda name: name or ANY_ANIMAL)] = ANY_ANIMAL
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
