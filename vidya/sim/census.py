"""The history of populations, for charts. When it fills, every other row is dropped.

A row counts the living of each clan, and then of each species. For each species with the `rules`
mind there follows a pair for each place of a culture: its number, and its living members.
A second table has each clan's mean traits.
"""

from vidya.beings.animals.minds.state import MAX_CULTURES, MindType
from vidya.beings.people import TRAITS
from vidya.beings.state import Life, slots_of
from vidya.core.jit import inline, kernel
from vidya.sim.state import State

CENSUS_ROWS = 512
FIRST_CENSUS_GAP = 10  # ticks
CULTURE_COLUMNS = 2 * MAX_CULTURES


@kernel
def take_census(state: State) -> None:
    life, status, census = state.life, state.status, state.census
    if life.clock.tick % status.census_gap:
        return
    if life.clock.tick // status.census_gap == CENSUS_ROWS:
        status.census_gap *= 2
        for row in range(CENSUS_ROWS // 2):
            for column in range(census.shape[1]):
                census[row, column] = census[2 * row, column]
            for clan in range(len(life.clans)):
                for trait in range(TRAITS):
                    means = state.trait_census[2 * row, clan].means
                    state.trait_census[row, clan].means[trait] = means[trait]
    row = life.clock.tick // status.census_gap
    for clan in range(len(life.clans)):
        census[row, clan] = life.clans[clan].alive
        for trait in range(TRAITS):
            state.trait_census[row, clan].means[trait] = mean_trait(life, clan, trait)
    for layer in range(len(life.herds)):
        census[row, len(life.clans) + layer] = life.herds[layer].alive
    _count_cultures(state, row, len(life.clans) + len(life.herds))


@inline
def mean_trait(life: Life, clan: int, trait: int) -> float:
    """Among the living, or 0."""
    total = 0.0
    for slot in slots_of(life, clan):
        total += life.jivas[slot].traits[trait] * life.jivas[slot].alive
    return total / max(1, life.clans[clan].alive)


@inline
def _count_cultures(state: State, row: int, column: int) -> None:
    life, animal_minds, counts = state.life, state.animal_minds, state.census[row]
    for layer in range(len(life.herds)):
        if animal_minds.mind_rules[layer].mind != MindType.RULES:
            continue
        for place in range(MAX_CULTURES):
            counts[column + 2 * place] = animal_minds.cultures[layer, place].number
            counts[column + 2 * place + 1] = 0
        for slot in range(life.herds[layer].used):
            place = animal_minds.seats[
                layer, animal_minds.mind_rules[layer].first_seat + slot
            ].culture
            counts[column + 2 * place + 1] += life.animals[layer, slot].alive
        column += CULTURE_COLUMNS
