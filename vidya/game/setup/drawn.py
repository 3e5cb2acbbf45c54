"""A start that the scenario draws in ASCII."""

import re

import numpy as np

from vidya.core.records import Rows
from vidya.errors import VidyaError
from vidya.game.setup.layout import StartLayout, world_of
from vidya.scenario.schema import Scenario
from vidya.world.state import MAX_SIDE, KindRules
from vidya.world.terrain import Ground

CLAN_DIGITS = "123456789"


def drawn_layout(scenario: Scenario, kinds: Rows[KindRules]) -> StartLayout:
    """Beings stand on grass. A digit is a Jiva of that clan, and clan 1 is the player's."""
    symbols = np.array([list(line) for line in _checked_lines(scenario)])
    things = np.full(symbols.shape, scenario.number_of("grass"), np.int8)
    ground = np.full(symbols.shape, Ground.GRASS, np.int8)
    for name, kind in scenario.kinds.items():
        things[symbols == kind.symbol] = scenario.number_of(name)
        under = (kind.ground or name).upper()
        ground[symbols == kind.symbol] = Ground.__members__.get(under, Ground.GRASS)
    clans = [np.argwhere(symbols == digit) for digit in CLAN_DIGITS]
    while clans and len(clans[-1]) == 0:
        clans.pop()
    for digit, founders in zip(CLAN_DIGITS, clans, strict=False):
        if len(founders) == 0:
            raise VidyaError(f"world.map has a clan {len(clans)} but no Jiva of clan {digit}.")
    herds = [np.argwhere(symbols == species.symbol) for species in scenario.species.values()]
    return StartLayout(ground, world_of(things, kinds), clans, herds)


def _rows_of(drawing: str) -> list[str]:
    """A line is a row, whose cells may stand apart. On a single line, a space ends a row."""
    lines = [line.strip() for line in drawing.splitlines() if line.strip()]
    if lines and all(re.fullmatch(r"\S(,\S)+", line) for line in lines):
        raise VidyaError(
            "Every other cell of world.map is a comma. If the commas only part the cells, remove"
            " them. If they are cells, put a tab between all the cells."
        )
    if not re.search(r"[\t\n]", drawing):
        return drawing.split()
    for number, line in enumerate(lines, 1):
        cells = line.split()
        if re.search(r"\t *\t", line):
            raise VidyaError(f"Row {number} of world.map has an empty cell. Give each a symbol.")
        if 1 < len(cells) < len("".join(cells)):
            raise VidyaError(
                f"Row {number} of world.map has a gap between some cells and not between others."
                " Write each row on a line of its own, with gaps between all cells or none."
            )
    return ["".join(line.split()) for line in lines]


def _checked_lines(scenario: Scenario) -> list[str]:
    lines = _rows_of(scenario.world.map)
    if not 0 < len(lines) <= MAX_SIDE or len(lines[0]) > MAX_SIDE:
        raise VidyaError(f"world.map must have from 1 to {MAX_SIDE:,} rows and columns.")
    known = {thing.symbol: name for name, thing in scenario.things.items() if thing.symbol}
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise VidyaError(
                f"Row {number} of world.map has {len(line)} cells, but the first has"
                f" {len(lines[0])}."
            )
        if unknown := set(line) - set(known) - set(CLAN_DIGITS):
            legend = ", ".join(f"{symbol} {name}" for symbol, name in known.items())
            raise VidyaError(
                f"Row {number} of world.map has '{min(unknown)}', which is not a symbol."
                f" Use a clan's digit or: {legend}."
            )
    return lines
