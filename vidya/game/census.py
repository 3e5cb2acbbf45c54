"""The history of populations, for charts. When it fills, every other row is dropped.

A row counts the living of each clan, and then of each species. For each species with the `rules`
mind there follows a pair for each place of a culture: its number, and its living members.
"""

from vidya.beings.animals.minds.state import MAX_CULTURES, Mind
from vidya.core.jit import inline, kernel
from vidya.game.state import State

CENSUS_ROWS = 512
FIRST_CENSUS_GAP = 10  # ticks
CULTURE_COLUMNS = 2 * MAX_CULTURES


@kernel
def take_census(state: State) -> None:
    life, course, census = state.life, state.course, state.census
    if life.clock.tick % course.census_gap:
        return
    if life.clock.tick // course.census_gap == CENSUS_ROWS:
        course.census_gap *= 2
        for row in range(CENSUS_ROWS // 2):
            for column in range(census.shape[1]):
                census[row, column] = census[2 * row, column]
    row = life.clock.tick // course.census_gap
    for clan in range(len(life.clans)):
        census[row, clan] = life.clans[clan].alive
    for layer in range(len(life.herds)):
        census[row, len(life.clans) + layer] = life.herds[layer].alive
    _count_cultures(state, row, len(life.clans) + len(life.herds))


@inline
def _count_cultures(state: State, row: int, column: int) -> None:
    life, wits, counts = state.life, state.wits, state.census[row]
    for layer in range(len(life.herds)):
        if wits.natures[layer].mind != Mind.RULES:
            continue
        for place in range(MAX_CULTURES):
            counts[column + 2 * place] = wits.cultures[layer, place].number
            counts[column + 2 * place + 1] = 0
        for slot in range(life.herds[layer].used):
            place = wits.seats[layer, wits.natures[layer].first_seat + slot].culture
            counts[column + 2 * place + 1] += life.animals[layer, slot].alive
        column += CULTURE_COLUMNS
