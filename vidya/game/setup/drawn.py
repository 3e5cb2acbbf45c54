"""A start that the scenario draws in ASCII."""

import re

import numpy as np

from vidya.core.records import Array, Rows
from vidya.errors import VidyaError
from vidya.game.setup.layout import StartLayout, world_of
from vidya.scenario.brushes import bare_kind_of
from vidya.scenario.clans import clan_count, clan_name
from vidya.scenario.schema import XY, Scenario
from vidya.world.state import MAX_SIDE, KindRules
from vidya.world.terrain import Ground

CLAN_DIGITS = "123456789"
GROUND_SYMBOLS = "=~:.mf"  # by `Ground`


def drawn_layout(scenario: Scenario, kinds: Rows[KindRules]) -> StartLayout:
    """Drawn beings stand on grass. A digit is a Jiva of that clan, and clan 1 is the player's."""
    known = {thing.symbol: name for name, thing in scenario.things.items() if thing.symbol}
    symbols = _grid_of("world.map", scenario.world.map, known, CLAN_DIGITS)
    things = np.full(symbols.shape, scenario.number_of("grass"), np.int8)
    ground = np.full(symbols.shape, Ground.GRASS, np.int8)
    for name, kind in scenario.kinds.items():
        things[symbols == kind.symbol] = scenario.number_of(name)
        under = (kind.ground or name).upper()
        ground[symbols == kind.symbol] = Ground.__members__.get(under, Ground.GRASS)
    if scenario.world.ground:
        ground = _with_drawn_ground(scenario, symbols, ground)
    blocked = kinds["blocks"][things]

    def places_of(name: str, symbol: str) -> Array:
        listed = _places(f"world.beings.{name}", scenario.world.beings.get(name, []), blocked)
        return np.concatenate([np.argwhere(symbols == symbol), listed])

    clans = [
        places_of(clan_name(clan), CLAN_DIGITS[clan : clan + 1])
        for clan in range(clan_count(scenario))
    ]
    herds = [places_of(name, species.symbol) for name, species in scenario.species.items()]
    camps = _camps_of(scenario, clans, symbols.shape)
    return StartLayout(ground, world_of(things, kinds), clans, herds, camps)


def _with_drawn_ground(scenario: Scenario, symbols: Array, implied: Array) -> Array:
    """Where the two pictures disagree about water or bare ground, the map has the last word."""
    legend = {GROUND_SYMBOLS[ground]: ground.name.lower() for ground in Ground}
    picture = _grid_of("world.ground", scenario.world.ground, legend)
    if picture.shape != symbols.shape:
        sizes = (f"{width} by {height}" for height, width in (picture.shape, symbols.shape))
        raise VidyaError("world.ground is {} cells, but world.map is {}.".format(*sizes))
    drawn = np.zeros_like(implied)
    for ground in Ground:
        drawn[picture == GROUND_SYMBOLS[ground]] = ground
    bare_kinds = scenario.kinds.keys() & map(bare_kind_of, Ground)
    bare = np.isin(symbols, [scenario.kinds[name].symbol for name in bare_kinds])
    fits = np.where(bare, np.minimum(drawn, Ground.GRASS) == implied, drawn > Ground.LAKE)
    return np.where(fits, drawn, implied)


def _places(key: str, cells: list[XY], blocked: Array) -> Array:
    """As rows of (y, x)."""
    height, width = blocked.shape
    for x, y in cells:
        if x >= width or y >= height:
            raise VidyaError(f"{key}: [{x}, {y}] is off the map, which is {width} by {height}.")
        if blocked[y, x]:
            raise VidyaError(f"{key}: nobody can stand at [{x}, {y}], which world.map blocks.")
    return np.array(cells, int).reshape(-1, 2)[:, ::-1]


def _camps_of(scenario: Scenario, clans: list[Array], shape: tuple[int, ...]) -> Array:
    """A clan that `world.camps` leaves out camps where its first Jiva stands."""
    camps = [*_places("world.camps", scenario.world.camps, np.zeros(shape, bool))]
    for digit, founders in [*enumerate(clans, 1)][len(camps) :]:
        if len(founders) == 0:
            raise VidyaError(f"world.map has a clan {len(clans)} but no Jiva of clan {digit}.")
        camps.append(founders[0])
    return np.array(camps, int).reshape(-1, 2)


def seems_comma_parted(lines: list[str]) -> bool:
    return bool(lines) and all(re.fullmatch(r"\S(,\S)+", line) for line in lines)


def _rows_of(key: str, drawing: str) -> list[str]:
    """A line is a row, whose cells may stand apart. On a single line, a space ends a row."""
    lines = [line.strip() for line in drawing.splitlines() if line.strip()]
    if seems_comma_parted(lines):
        raise VidyaError(
            f"Every other cell of {key} is a comma. If the commas only part the cells, remove"
            " them. If they are cells, put a tab between all the cells."
        )
    if not re.search(r"[\t\n]", drawing):
        return drawing.split()
    for number, line in enumerate(lines, 1):
        cells = line.split()
        if re.search(r"\t *\t", line):
            raise VidyaError(f"Row {number} of {key} has an empty cell. Give each a symbol.")
        if 1 < len(cells) < len("".join(cells)):
            raise VidyaError(
                f"Row {number} of {key} has a gap between some cells and not between others."
                " Write each row on a line of its own, with gaps between all cells or none."
            )
    return ["".join(line.split()) for line in lines]


def _grid_of(key: str, drawing: str, legend: dict[str, str], digits: str = "") -> Array:
    """[y, x]: the symbols of a picture, each of which must be in `legend` or `digits`."""
    lines = _rows_of(key, drawing)
    if not 0 < len(lines) <= MAX_SIDE or len(lines[0]) > MAX_SIDE:
        raise VidyaError(f"{key} must have from 1 to {MAX_SIDE:,} rows and columns.")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise VidyaError(
                f"Row {number} of {key} has {len(line)} cells, but the first has {len(lines[0])}."
            )
        if unknown := set(line) - set(legend) - set(digits):
            meanings = ", ".join(f"{symbol} {name}" for symbol, name in legend.items())
            choice = "Use a clan's digit or" if digits else "Use"
            raise VidyaError(
                f"Row {number} of {key} has '{min(unknown)}', which is not a symbol."
                f" {choice}: {meanings}."
            )
    return np.array([list(line) for line in lines])
