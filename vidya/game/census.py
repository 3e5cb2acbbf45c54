"""The history of populations, for charts. When it fills, every other row is dropped."""

from vidya.core.jit import kernel
from vidya.game.state import State

CENSUS_ROWS = 512
FIRST_CENSUS_GAP = 10  # ticks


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
