"""A game's world as it stands, as the text of a scenario that starts there."""

import string
from itertools import chain
from typing import Any

import numpy as np

from vidya.beings.state import PLAYER, Life
from vidya.core.own_function import functions_in
from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.game.names import clan_name
from vidya.game.setup.blank import Origin
from vidya.game.setup.drawn import GROUND_SYMBOLS, seems_comma_parted
from vidya.scenario.changes import changes_from_island
from vidya.scenario.load import MAX_FILE_BYTES, Table
from vidya.scenario.schema import Scenario
from vidya.scenario.writing import toml_key, toml_lines, wrapped
from vidya.world.terrain import Ground

OPENING = """\
# An island for Vidya. To play it: vidya play FILE
# It has {course}.
# To make it endless, with brushes, change "island" to "sandbox".
extends = "island"
"""
SPARE_SYMBOLS = string.ascii_letters + "!$%&*+-/;<>?@^_|"


def scenario_text(origin: Origin, life: Life) -> str:
    """Things are fully grown, and beings keep only their places and their clans or species."""
    scenario, lasting = origin.scenario, np.asarray(life.world.cells["lasting"])
    present = [list(scenario.things)[kind] for kind in np.unique(lasting).tolist()]
    clans, symbols = _clans_kept(life), _symbols_for(scenario, present)
    living = [clan_name(clan) for clan in range(clans) if life.clans[clan].alive]
    rules = changes_from_island(scenario, [*map(clan_name, range(clans))], living)
    for function in functions_in(rules):
        raise VidyaError(
            f"This game uses the Python function {function.label}, and no file can hold code,"
            " so nobody could play its island."
        )
    _fix_looks(origin, rules, symbols)
    camps = np.asarray(life.clans)[["camp_x", "camp_y"]][:clans].tolist()
    world = rules.pop("world", {}) | {"camps": camps, "beings": _beings(scenario, life)}
    legend = np.array([symbols.get(name, " ") for name in scenario.things])
    grounds = {ground.name.lower(): GROUND_SYMBOLS[ground] for ground in Ground}
    lines = [
        OPENING.format(course=_course_of(scenario)),
        "# The symbols of the look-alikes, which of each pair is true, and any other rules.",
        *toml_lines(rules),
        "\n[world]\n# Each clan's camp, and where each Jiva and animal starts, as [x, y].",
        *toml_lines(world),
        "\n# What stands on each cell:",
        *_picture("map", legend[lasting], {name: symbols[name] for name in present}),
        "\n# The ground under it:",
        *_picture("ground", np.array([*GROUND_SYMBOLS])[origin.ground], grounds),
    ]
    text = "\n".join([*lines, ""])
    if len(text.encode()) > MAX_FILE_BYTES:
        raise VidyaError(f"This world is too large for a scenario ({MAX_FILE_BYTES >> 20} MiB).")
    return text


def _course_of(scenario: Scenario) -> str:
    if any(row.season for row in scenario.hardships.values()):
        return "seasons and an ending"
    return "no seasons, and ends only as clans die out"


def _clans_kept(life: Life) -> int:
    """With no rival left the player would win at once, so then their camps are left out."""
    alive = life.clans["alive"]
    if len(alive) and not alive[PLAYER]:
        raise VidyaError(
            f"The {clan_name(PLAYER)} clan has died out, so nobody could play this island."
            " Paint one of its Jivas first."
        )
    return len(alive) if alive[PLAYER + 1 :].any() else min(len(alive), 1)


def _symbols_for(scenario: Scenario, present: list[str]) -> dict[str, str]:
    """For each kind on the map. One with no symbol of its own gets a letter of its name."""
    taken, symbols = {thing.symbol for thing in scenario.things.values()}, {}
    for name in present:
        symbol = scenario.kinds[name].symbol
        if symbol in ("", "'") or not symbol.isprintable():
            wishes = (each for letter in name for each in (letter.upper(), letter.lower()))
            free = set(SPARE_SYMBOLS) - taken
            symbol = next(each for each in chain(wishes, SPARE_SYMBOLS) if each in free)
        symbols[name] = symbol
        taken.add(symbol)
    return symbols


def _fix_looks(origin: Origin, rules: Table, symbols: dict[str, str]) -> None:
    """Give `rules` each new symbol, and this island's deal of every pair of look-alikes."""
    scenario, secrets = origin.scenario, rules.pop("secrets", {})
    looks = scenario.looks
    for name, row in scenario.secrets.items():
        if drawn := [look for look in row.looks if look in symbols]:
            own = _part(rules, "secrets", name)
            own |= secrets.get(name, {}) | {"truth": row.true_look(origin.swaps)}
            for look in drawn:
                _part(own, "looks", look)["symbol"] = symbols[look]
    for name, kind in scenario.kinds.items():
        if name not in looks and symbols.get(name, kind.symbol) != kind.symbol:
            _part(rules, "kinds", name)["symbol"] = symbols[name]
        if name not in looks and kind.lookalike:
            swapped = origin.swaps.get(name) == kind.lookalike
            _part(rules, "kinds", name)["swaps"] = "always" if swapped else "never"


def _part(table: Table, *path: str) -> Table:
    for name in path:
        table = table.setdefault(name, {})
    return table


def _beings(scenario: Scenario, life: Life) -> dict[str, Any]:
    jivas = np.asarray(life.jivas)
    groups = {clan_name(clan): jivas[jivas["clan"] == clan] for clan in range(len(life.clans))}
    for name, herd in zip(scenario.species, np.asarray(life.animals), strict=True):
        groups[name] = herd[herd["quarry"] == 0]  # a pack belongs to its hardship
    places = {name: rows["place"][rows["alive"]] for name, rows in groups.items()}
    return {name: each[["x", "y"]].tolist() for name, each in places.items() if len(each)}


def _picture(key: str, symbols: Array, legend: dict[str, str]) -> list[str]:
    rows = ["".join(row) for row in symbols.tolist()]
    rows = [*map("\t".join, rows)] if seems_comma_parted(rows) else rows
    meanings = [f"{symbol} {toml_key(name)} " for name, symbol in legend.items()]
    return [*map(str.rstrip, wrapped(meanings, "#")), f"{key} = '''", *rows, "'''"]
