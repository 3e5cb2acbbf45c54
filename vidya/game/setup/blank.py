"""A state with its rules in place and nobody in it, for a new game or a saved one to fill."""

from dataclasses import dataclass, field

import numpy as np

from vidya.beings.events import CHRONICLE_LENGTH, Event
from vidya.beings.log import new_rings
from vidya.beings.lore import LOOKS, Errand, Evidence, Lesson, Lore
from vidya.beings.people import (
    DEAD_KEPT_PER_SEAT,
    MIDDLING,
    MOST_DEAD_KEPT,
    Lineage,
    People,
    Story,
    TraitMeans,
)
from vidya.beings.rules import LifeRules
from vidya.beings.state import NOBODY, PLAYER, Animal, Clan, Clock, Herd, Jiva, Life, Memory, Sight
from vidya.core.records import Array, Rows, fill
from vidya.game.passage import Passage
from vidya.game.setup import tables
from vidya.game.setup.animal_minds import blank_animal_minds
from vidya.game.setup.goals import checks_of
from vidya.mind.state import GaList, Minds, Scratch, minds_for, most_candidates, most_charted
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.checks import check_mind_memory
from vidya.scenario.clans import as_each_clan
from vidya.scenario.schema import Scenario
from vidya.scenario.trial_checks import check_trial_fits
from vidya.sim.census import CENSUS_ROWS, CULTURE_COLUMNS, FIRST_CENSUS_GAP
from vidya.sim.goal_state import NEVER, CheckProgress
from vidya.sim.state import NO_WINNER, Deva, State, Status, Strangers
from vidya.world.state import World


@dataclass(frozen=True)
class Origin:
    """The part of a game that no tick changes. A brush may replace it with another."""

    scenario: Scenario
    seed: int
    luck: int
    mind: PortableMind | None  # that the player's founders were given
    swaps: dict[str, str]  # each kind that has its lookalike's effect here, and that lookalike
    ground: Array  # [y, x] of `Ground`
    branch: str = ""  # tells a game that was branched off from the one that it came from
    passage: Passage | None = None  # on a voyage
    called: dict[str, int] = field(default_factory=dict)  # by hardship: its latest called strike
    revealed: dict[str, int] = field(default_factory=dict)  # by secret: when a brush showed it


def blank_state(origin: Origin, world: World, clans: int, seats: int, largest_herd: int) -> State:
    each = as_each_clan(origin.scenario, clans)
    life = _blank_life(origin, each, world, clans, seats, largest_herd)
    deva_rules = tables.rules_by_clan(each, tables.deva_rules)
    awake = (deva_rules["wakes"] == 0) & (deva_rules["silence"] > 0)
    check_trial_fits(origin.scenario, origin.ground.shape, clans)
    checks = checks_of(origin.scenario)
    cultured = sum(species.mind == "rules" for species in origin.scenario.species.values())
    counts = clans + len(life.species) + cultured * CULTURE_COLUMNS
    return State(
        rules=tables.game_rules(origin.scenario, origin.called),
        status=Status.one(winner=NO_WINNER, census_gap=FIRST_CENSUS_GAP),
        deva_rules=deva_rules,
        devas=fill(Deva.rows(len(each)), charge=deva_rules["store"] * deva_rules["refill"] * awake),
        strangers=fill(Strangers.rows(clans), envoy=NOBODY),
        life=life,
        animal_minds=blank_animal_minds(origin.scenario, life.animals.shape[1]),
        checks=checks,
        check_progress=fill(
            CheckProgress.rows(len(checks)), waiting_since=NEVER, met_at=NEVER, witness=NOBODY
        ),
        census=np.zeros((CENSUS_ROWS, counts), np.int32),
        trait_census=fill(TraitMeans.grid(CENSUS_ROWS, clans), means=MIDDLING),
        chart=np.zeros(origin.ground.shape, np.int16),
        queue=np.zeros(origin.ground.size, np.int32),
    )


def _blank_life(
    origin: Origin, each: list[Scenario], world: World, clans: int, seats: int, largest_herd: int
) -> Life:
    scenario, jivas, room = origin.scenario, clans * seats, 2 * max(32, largest_herd)
    check_mind_memory(each, jivas)
    rules = tables.rules_by_clan(each, lambda own: tables.life_rules(own, world.kinds))
    species = len(scenario.species)
    return Life(
        rules=rules,
        clock=Clock.one(remembered=NOBODY),
        world=world,
        first=np.full((species + 1, *origin.ground.shape), NOBODY, np.int32),
        species=tables.species_table(scenario, origin.swaps, clans),
        herds=fill(Herd.rows(species), free=NOBODY),
        animals=Animal.grid(species, room),
        clans=fill(Clan.rows(clans), drain=rules["body"]["drain"][:clans]),
        jivas=fill(Jiva.rows(jivas), traits=MIDDLING),
        minds=_blank_minds(
            each, rules, [*np.arange(jivas) // max(1, seats), PLAYER], len(world.kinds)
        ),
        memories=Memory.rows(jivas if scenario.senses.occlusion else 0),
        sight=_sight_rules(scenario),
        instincts=tables.instinct_table(scenario),
        lore=_blank_lore(origin, jivas),
        people=_blank_people(jivas),
        events=Event.rows(CHRONICLE_LENGTH),
        log=new_rings(),
        scratch=Scratch.one(),
        turns=np.zeros(max(room, jivas), np.int32),
        kin=np.zeros(jivas, np.int32),
    )


def _blank_minds(
    each: list[Scenario], rules: Rows[LifeRules], clans: list[int], kinds: int
) -> Minds:
    """`clans` has the clan of each mind."""
    room = np.array([own.mind.memory for own in each])
    ga_lists = fill(GaList.rows(len(clans)), room=room[clans], ps=rules["mind"]["ps"][clans])
    candidates = max(most_candidates(own.mind, own.body.sight) for own in rules)
    charted = max(most_charted(own.mind, own.body.sight) for own in rules)
    return minds_for(ga_lists, kinds, candidates, charted)


def _blank_people(jivas: int) -> People:
    stories = fill(Story.rows(jivas), mother=NOBODY, father=NOBODY)
    stories["moments"]["other"] = NOBODY
    return People(
        Lineage.one(), stories, Story.rows(min(MOST_DEAD_KEPT, DEAD_KEPT_PER_SEAT * jivas))
    )


def _blank_lore(origin: Origin, jivas: int) -> Lore:
    count = len(origin.scenario.secrets)
    return Lore(
        secrets=tables.secret_table(origin.scenario, origin.swaps, origin.revealed),
        lessons=Lesson.grid(jivas, count),
        evidence=Evidence.grid(count, LOOKS),
        errands=Errand.rows(count),
        trails=np.zeros((count, LOOKS, *origin.ground.shape), np.int16),
    )


def _sight_rules(scenario: Scenario) -> Sight:
    senses = scenario.senses
    if not senses.occlusion:
        return Sight.one()
    hiding, assumed = scenario.bits_of(senses.hiding), scenario.number_of(scenario.open_ground)
    return Sight.one(occlusion=True, hiding=hiding, memory=senses.memory, assumed=assumed)
