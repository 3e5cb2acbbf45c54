"""Assembling the first state. `seed` makes the island, and `luck` everything that follows."""

import numpy as np

from vidya.beings.herds import spawn
from vidya.beings.jivas.clan import add_jiva
from vidya.beings.state import PLAYER, Life
from vidya.core.jit import entry
from vidya.core.records import I64, Array, Record, Rows, fill
from vidya.errors import VidyaError
from vidya.game.passage import Passage
from vidya.game.setup.animal_founders import found_minds
from vidya.game.setup.blank import Origin, blank_state
from vidya.game.setup.drawn import drawn_layout
from vidya.game.setup.founders import deal_traits, endow_founders
from vidya.game.setup.generated import remembered_layout
from vidya.game.setup.landing import is_swapped, land
from vidya.game.setup.layout import StartLayout
from vidya.game.setup.mind_transfer import import_mind
from vidya.game.setup.secrets import chart_anew, hide_secrets, note_founders_lessons, plant_secrets
from vidya.game.setup.tables import kind_table
from vidya.game.streams import Purpose, stream_for
from vidya.mind.state import mind_at
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.checks import check_herd_size
from vidya.scenario.clans import as_each_clan
from vidya.scenario.deal import dealt
from vidya.scenario.schema import Scenario
from vidya.sim.census import take_census
from vidya.sim.goals.review import review_now
from vidya.sim.state import State

FOUNDER_AGE_SPREAD = 0.25  # founders are adults, older by up to this share of a lifespan


class Founder(Record):
    group: I64  # its clan or its species
    y: I64
    x: I64
    age: I64
    energy: I64  # of an animal
    wait: I64  # ticks before an animal's first turn


def first_state(
    scenario: Scenario, seed: int, luck: int, mind: PortableMind | None, passage: Passage | None
) -> tuple[Origin, State]:
    scenario = dealt(scenario, stream_for(Purpose.DEAL, seed))
    rng = stream_for(Purpose.ISLAND, seed)
    swaps = _swap_lookalikes(scenario, passage, rng)
    kinds = kind_table(scenario, swaps)
    drawn = bool(scenario.world.map)
    layout = drawn_layout(scenario, kinds) if drawn else remembered_layout(scenario, kinds, rng)
    plant_secrets(scenario, layout, rng)
    _leave_some_spent(scenario, layout, rng)
    for (name, species), herd in zip(scenario.species.items(), layout.herds, strict=True):
        check_herd_size(name, species, len(herd))
    origin = Origin(scenario, seed, luck, mind, swaps, layout.ground, passage=passage)
    each = as_each_clan(scenario, len(layout.clans))
    _assign_camps(each, layout)
    seats = max([*(own.clans.max_size for own in each), *map(len, layout.clans)])
    largest_herd = max([0, *map(len, layout.herds)])
    state = blank_state(origin, layout.world, len(layout.clans), seats, largest_herd)
    camps = [founders[0] for founders in layout.clans] if layout.camps is None else layout.camps
    for clan, camp in zip(state.life.clans, camps, strict=True):
        clan.camp_y, clan.camp_x = camp
    if scenario.secrets:
        hide_secrets(scenario, state.life)
        chart_anew(state.life)
    _seed_streams(state, luck)
    state.life.clock.next_jiva = passage.first_id if passage else 0
    _settle(state.life, _jiva_founders(each, layout), _animal_founders(scenario, layout, rng))
    found_minds(scenario, state, stream_for(Purpose.FOUNDER_GENOMES, luck))
    if mind is not None:
        if not layout.clans:
            raise VidyaError("This scenario has no Jivas to give a mind to.")
        for slot in range(len(layout.clans[PLAYER])):
            import_mind(mind, mind_at(state.life.minds, slot), origin, rng)
    deal_traits(state.life, stream_for(Purpose.TRAITS, seed))
    endow_founders(scenario, state.life)
    note_founders_lessons(state.life)
    land(origin, state.life, rng)
    take_census(state)
    review_now(state)
    return origin, state


def _assign_camps(each: list[Scenario], layout: StartLayout) -> None:
    """Rotate the clans through the camps. On a drawn map, a clan is all who were drawn there."""
    count, scenario = len(layout.clans), each[PLAYER]
    camps = [layout.clans[(clan + scenario.clans.rotation) % count] for clan in range(count)]
    sizes = [None if scenario.world.map else own.clans.size for own in each]
    layout.clans = [founders[:size] for founders, size in zip(camps, sizes, strict=False)]
    if layout.camps is not None:
        layout.camps = np.roll(layout.camps, -scenario.clans.rotation, axis=0)


def _seed_streams(state: State, luck: int) -> None:
    clock = state.life.clock
    player, *rivals = (deva.stream for deva in state.devas)
    streams = [state.status.weather_stream, player, clock.animal_stream, clock.jiva_stream]
    streams += [state.life.people.lineage.stream, *rivals]
    streams += [strangers.stream for strangers in state.strangers]
    seeds = np.random.SeedSequence([Purpose.KERNELS.value, luck]).generate_state(
        len(streams), np.uint64
    )
    for stream, bits in zip(streams, seeds, strict=True):
        stream.state = bits


def _swap_lookalikes(
    scenario: Scenario, passage: Passage | None, rng: np.random.Generator
) -> dict[str, str]:
    swaps: dict[str, str] = {}
    for name, kind in scenario.kinds.items():
        by_seed = bool(kind.lookalike) and rng.random() < 0.5
        by_seed = is_swapped(scenario, passage, name) if passage else by_seed
        swapped = by_seed if kind.swaps == "by_seed" else kind.swaps == "always"
        if kind.lookalike and swapped and not {name, kind.lookalike} & set(swaps):
            swaps |= {name: kind.lookalike, kind.lookalike: name}
    return swaps


def _leave_some_spent(scenario: Scenario, layout: StartLayout, rng: np.random.Generator) -> None:
    cells = layout.world.cells
    for name, kind in scenario.kinds.items():
        if kind.grown < 1:
            spent = (cells["lasting"] == scenario.number_of(name)) & (
                rng.random(cells.shape) >= kind.grown
            )
            cells["passing"][spent] = scenario.number_of(kind.spent)
            cells["until"][spent] = 1 + rng.integers(1, max(kind.lasts, 1) + 1, spent.sum())


def _founders_at(groups: list[Array]) -> Rows[Founder]:
    places = np.concatenate([np.empty((0, 2), int), *groups])
    group = np.repeat(np.arange(len(groups)), [len(members) for members in groups])
    founders = Founder.rows(len(places))
    fill(founders, group=group, y=places[:, 0], x=places[:, 1])
    return founders


def _jiva_founders(each: list[Scenario], layout: StartLayout) -> Rows[Founder]:
    """Clans with the same rules get the same ages."""
    founders, ages = _founders_at(layout.clans), [np.empty(0)]
    for own, clan in zip(each, layout.clans, strict=False):
        spread = FOUNDER_AGE_SPREAD * own.body.lifespan if np.isfinite(own.body.lifespan) else 0
        ranks = np.arange(len(clan)) / len(clan)
        ages.append(own.clans.adult_age + np.minimum(spread * ranks, 1e8))
    founders["age"][:] = np.concatenate(ages)
    return founders


def _animal_founders(
    scenario: Scenario, layout: StartLayout, rng: np.random.Generator
) -> Rows[Founder]:
    founders = _founders_at(layout.herds)
    for layer, species in enumerate(scenario.species.values()):
        herd, count = founders["group"] == layer, len(layout.herds[layer])
        oldest = min(species.lifespan / 2, 1e8) if np.isfinite(species.lifespan) else 0
        founders["age"][herd] = oldest * rng.random(count)
        founders["energy"][herd] = rng.integers(*species.start_energy, count, endpoint=True)
        founders["wait"][herd] = rng.integers(0, species.pace, count)
    return founders


@entry
def _settle(life: Life, jivas: Rows[Founder], animals: Rows[Founder]) -> None:
    for founder in jivas:
        slot = add_jiva(life, founder.group, founder.x, founder.y)
        life.jivas[slot].born = -founder.age
    for founder in animals:
        slot = spawn(life, founder.group, founder.x, founder.y, float(founder.energy))
        animal = life.animals[founder.group, slot]
        animal.born, animal.due = -founder.age, founder.wait
