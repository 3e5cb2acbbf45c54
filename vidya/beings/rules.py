"""The rule tables of beings. `assets/scenarios/island.toml` explains each field."""

from enum import IntEnum

from vidya.beings.people import TraitLevels
from vidya.core.records import F64, I8, I16, I32, I64, Bool, Record
from vidya.mind.state import MindRules
from vidya.world.state import Vitals

MAX_SPECIES = 14
JIVAS = MAX_SPECIES  # their layer in `Cell.occupants`, after one for each species


class Species(Record):
    kind: I8
    carcass: I8  # EDGE for none
    eats: I64  # a bit for each kind
    haunts: I64
    hunts: I16  # a bit for each layer
    fears: I16
    sight: I32
    reach: I32
    pace: I32
    run_pace: I32
    meal_ticks: I32
    persistence: F64
    herds: Bool
    burn: F64
    appetite: F64
    graze_gain: F64
    prey_gain: F64
    starves_below: F64
    thirst_ticks: F64
    lifespan: F64
    breed_chance: F64
    breed_energy: F64
    room: F64
    limit: I32
    catch_chance: F64
    bite: F64
    guard: F64
    wary_below: F64
    kick: F64
    rooted: Bool
    scatter: I32
    rest_burn: F64
    shelter: F64
    wound: F64
    least: I32
    newcomer_energy: F64
    arrivals: I64  # the most that packs may bring in one tick


class BodyRules(Record):
    start: F64
    full: F64
    drain: Vitals
    failing_drain: F64
    sight: I64
    least_sight: I64
    pace: I64
    rest_ticks: I64
    alarm_range: I64
    chase_ticks: I64
    lifespan: F64
    decline: F64


class Circle(IntEnum):
    """Who may be given food."""

    KIN = 0  # parents, children, and those with a parent in common
    CLAN = 1
    ANYONE = 2


class ClanRules(Record):
    max_size: I64
    breed: Bool
    adult_age: I64
    well_fed: F64
    birth_gap: I64
    called_gap: I64
    birth_cost: F64
    meeting_range: I64
    home_range: I64
    share_beliefs: Bool
    share_food: F64
    share_with: I64
    hunting_help: F64
    following: F64
    camp_range: I64
    fire_range: I64
    camp_pull: F64
    camp_telling: F64
    telling: F64
    forgetting: I64
    wariness: I64
    stealing: F64
    curiosity: F64
    desperation: F64
    hunch_truth: F64


class TrustRules(Record):
    trust: F64
    trust_weight: F64
    least_bonus: F64
    most_bonus: F64
    trust_gain: F64
    trust_loss: F64


class LifeRules(Record):
    """Those of one clan."""

    mind: MindRules
    body: BodyRules
    clans: ClanRules
    trust: TrustRules
    mutation: F64  # of a child's traits
    trait_starts: TraitLevels  # the founders' means
    trait_spreads: TraitLevels  # how far from those a founder may lie
