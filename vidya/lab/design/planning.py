"""From what a user asks for to a checked `Experiment`."""

import hashlib
import itertools
import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from vidya.core.own_function import OwnFunction, as_own, functions_in
from vidya.errors import File, VidyaError, as_path, brief, whole_number
from vidya.files.sections import MAX_SEED, MAX_TICKS
from vidya.game.game import Game
from vidya.lab.design.devas import PackedDeva
from vidya.lab.design.experiment import (
    BOT_KEY,
    MAX_CELLS,
    NAME_KEY,
    PAPER_GRID,
    ROTATION_KEY,
    Experiment,
    Input,
    SweepCell,
    is_contest,
    is_paper_grid,
)
from vidya.lab.design.points import Point, points_of
from vidya.lab.design.values import dotted, plain, typed
from vidya.mind.storage.file_format import load_mind
from vidya.mind.storage.portable import PortableMind
from vidya.scenario import builtin
from vidya.scenario.clans import clan_count, island_wide
from vidya.scenario.load import Settings, genome_files, load_scenario

MAX_RUNS = 100_000
USUAL_SEED, USUAL_RUNS = 1, 30
PAPER_RUNS = 180  # for the paper's grid: as many as two cores can play in under 30 s
SEED_KEY = "seed"
OWN_CLAN_KEY = "ending.own_clan"


def design(
    source: File,
    settings: Settings,
    vary: Mapping[str, Any] | None,
    mind: File | None,
    seed: int | None,
    runs: int | None,
    ticks: int | None,
    seeds: Iterable[int] | int | None = None,
    rotate: bool = False,
    points: File | Iterable[Settings] | None = None,
) -> Experiment:
    """Either `seed` and `runs` count the seeds, or `seeds` lists them, as does varying "seed".

    Each of the `points` is played with each combination of `vary`. With neither, the grid is the
    usual one, unless `vary` is None.
    """
    one_cell, vary = vary is None, {} if vary is None else vary
    if not isinstance(settings, Mapping) or not isinstance(vary, Mapping):
        raise VidyaError('`settings` and `vary` map dotted keys, as in vary={"mind.f": [2, 4]}.')
    if not isinstance(rotate, int | np.bool_):
        raise VidyaError(f"rotate must be True or False, not {brief(rotate)}.")
    if SEED_KEY in vary and seeds is not None:
        raise VidyaError("The seeds are both listed and varied. Give them once.")
    seeds = vary.get(SEED_KEY, seeds)
    vary = {key: values for key, values in vary.items() if key != SEED_KEY}
    fixed = {key: _given(key, value) for key, value in settings.items()}
    usual_grid = not (vary or one_cell) and points is None
    lists = _value_lists(_default_grid(source, fixed, rotate) if usual_grid else vary)
    listed = [Point("", {})] if points is None else _checked_points(points_of(points), fixed, lists)
    keys = tuple(dict.fromkeys(key for point in listed for key in point.values))
    _check_keys(fixed, [*keys, *lists])
    if ticks is not None:
        ticks = whole_number("ticks", ticks, MAX_TICKS, least=1)
        if "ticks" in (*keys, *lists):
            raise VidyaError("ticks is both given and varied. Give it once.")
    if runs is None and seeds is None:
        is_the_papers = source == "paper" and not keys and is_paper_grid(lists)
        runs = PAPER_RUNS if is_the_papers else USUAL_RUNS
    chosen = _counted_seeds(seed, runs) if seeds is None else _listed_seeds(seeds, seed, runs)
    combinations = len(listed) * math.prod(map(len, lists.values()))
    _check_size(combinations, combinations * len(chosen))
    if not isinstance(mind, str | PathLike | None):
        raise VidyaError("A sweep's mind is the path of a .mind file, as `Game.save_mind` writes.")
    portable = None if mind is None else load_mind(mind)
    cells = _cells(source, fixed, listed, lists, ticks, portable)
    if rotate:
        _check_rotation(cells, len(chosen))
    if _must_play_on(cells, rotate):
        fixed = fixed | {OWN_CLAN_KEY: False}
        cells = _cells(source, fixed, listed, lists, ticks, portable)
    file = None if source in builtin.NAMES else _input(source)
    name = file.path.stem if file else str(source)
    genomes = _genome_inputs(source, cells)
    mind_file, usual = _input(mind) if mind else None, _usual_cell(source, fixed, cells)
    experiment = Experiment(
        name, file, mind_file, genomes, fixed, cells, chosen, bool(rotate), keys, usual
    )
    _check_cells_differ(experiment)
    return experiment


def check_playable(experiment: Experiment) -> None:
    """Set up a game of each cell, since some faults show only then."""
    for cell in experiment.cells:
        try:
            game = Game(cell.scenario, experiment.seeds[0], mind=cell.mind)
            if cell.deva:
                _check_deva_can_play(cell.deva, game)
        except VidyaError as error:
            raise VidyaError(f"With {cell.name}: {error}" if cell.name else error) from None


def _check_deva_can_play(deva: PackedDeva, game: Game) -> None:
    rules = game.player_scenario.deva
    if not (game.jivas() and rules.store):
        raise VidyaError(f"{deva.label} needs a clan, and deva.store above 0.")
    if rules.bot != "none":
        raise VidyaError(f"{deva.label} cannot play a clan that has its own bot, {rules.bot}.")


def _given(key: str, value: Any) -> Any:
    if callable(value) and key != BOT_KEY and island_wide(str(key)) == BOT_KEY:
        raise VidyaError(f"{key}: a function can play only the player's clan, as {BOT_KEY}.")
    return PackedDeva.of(value) if key == BOT_KEY and callable(value) else as_own(plain(value))


def _default_grid(source: File, fixed: dict[str, Any], rotate: bool) -> dict[str, Iterable[int]]:
    """The paper's, less any key that is fixed.

    Without Jivas its cells would all be the same, and a contest has a question of its own.
    """
    scenario = _cell(source, fixed, {}, None, None).scenario
    if is_contest([scenario], rotate):
        return {}
    has_jivas = scenario.clans.count > 0 or scenario.world.map
    return {key: values for key, values in PAPER_GRID.items() if has_jivas and key not in fixed}


def _listed(values: Any, most: int) -> list[Any]:
    """A single value is a list of one. An endless list is cut at one more than `most`."""
    single = isinstance(values, str | bytes | Mapping) or getattr(values, "shape", None) == ()
    if single or not isinstance(values, Iterable):
        return [values]
    ordered = plain(values) if isinstance(values, set | frozenset) else values
    return list(itertools.islice(ordered, most + 1))


def _value_lists(vary: Mapping[str, Any]) -> dict[str, list[Any]]:
    lists = {}
    for key, values in vary.items():
        lists[key] = [_given(key, value) for value in _listed(values, MAX_CELLS)]
        if not lists[key]:
            raise VidyaError(f"{key} has no values to vary over.")
    return {
        key: _one_label_each(values) if list in map(type, values) else _told_apart(values)
        for key, values in lists.items()
    }


def _checked_points(points: list[Point], fixed: Settings, lists: Settings) -> list[Point]:
    """With their values as a sweep keeps them. If one has a name, all have their own."""
    points = [
        Point(where, {key: _given(key, value) for key, value in values.items()})
        for where, values in points
    ]
    named, names = any(NAME_KEY in point.values for point in points), set()
    for where, values in points:
        for key in values.keys() & {*fixed, *lists}:
            raise VidyaError(f"{key} is in the design, and is set or varied too. Give it once.")
        if SEED_KEY in values:
            raise VidyaError("A design has no seeds: every row is played on those of the sweep.")
        if named:
            values[NAME_KEY] = name = _on_one_line(str(values.get(NAME_KEY, "")))
            if not name or name in names:
                raise VidyaError(f"{where} needs a name of its own.")
            names.add(name)
    for key in {key for point in points for key in point.values}:
        holders = [point.values for point in points if key in point.values]
        labelled = _one_label_each([holder[key] for holder in holders])
        for holder, value in zip(holders, labelled, strict=True):
            holder[key] = value
    return points


def _one_label_each(values: list[Any]) -> list[Any]:
    """One function keeps one label, however many values are it or list it."""
    parts = (each for value in values for each in (value if isinstance(value, list) else [value]))
    functions = {each.fingerprint: each for each in parts if hasattr(each, "fingerprint")}
    apart = dict(zip(functions, _told_apart(list(functions.values())), strict=True))

    def labelled(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(labelled, value))
        return apart.get(getattr(value, "fingerprint", None), value)

    return list(map(labelled, values))


def _on_one_line(text: str) -> str:
    """With a space for each run of control characters, which a terminal would obey."""
    return re.sub(r"[\x00-\x20\x7f-\x9f]+", " ", text).strip()


def _check_keys(fixed: Iterable[str], varied: Iterable[str]) -> None:
    for key, other in itertools.product(varied, fixed):
        if key == other:
            raise VidyaError(f"{key} is both set and varied. Give it once.")
    for key, other in itertools.permutations(varied, 2):
        if str(key).startswith(f"{other}."):
            raise VidyaError(f"{key} lies inside {other}. Vary only one of the two.")


def _told_apart(values: list[Any]) -> list[Any]:
    """Number the functions that share a name, as lambdas and closures do."""
    labels = [getattr(value, "label", None) for value in values]
    return [
        value.labelled(f"{label} #{place}") if label and labels.count(label) > 1 else value
        for place, (value, label) in enumerate(zip(values, labels, strict=True), 1)
    ]


def _counted_seeds(seed: int | None, runs: int | None) -> range:
    runs = whole_number("runs", runs, MAX_RUNS, least=1)
    seed = whole_number("seed", USUAL_SEED if seed is None else seed, MAX_SEED - runs + 1)
    return range(seed, seed + runs)


def _listed_seeds(seeds: Any, seed: int | None, runs: int | None) -> list[int]:
    if seed is not None or runs is not None:
        raise VidyaError(
            "Give either a list of seeds (--seeds), or a first seed and a number of runs"
            " (--seed, --runs), not both."
        )
    listed = sorted(whole_number("Each seed", each, MAX_SEED) for each in _listed(seeds, MAX_RUNS))
    if not 0 < len(listed) <= MAX_RUNS:
        raise VidyaError(f"A list of seeds must have from 1 to {MAX_RUNS:,} of them.")
    for one, following in itertools.pairwise(listed):
        if one == following:
            raise VidyaError(f"The sweep lists seed {one} twice.")
    return listed


def _check_size(cells: int, runs: int) -> None:
    if cells > MAX_CELLS:
        raise VidyaError(f"A sweep may have {MAX_CELLS:,} combinations at most.")
    if runs > MAX_RUNS:
        raise VidyaError(f"A sweep may have {MAX_RUNS:,} runs at most, not {runs:,}.")


def _check_rotation(cells: list[SweepCell], seeds: int) -> None:
    counts = [max(1, clan_count(cell.scenario)) for cell in cells]
    if max(counts) < 2:
        raise VidyaError(
            "Rotating takes two clans or more. Raise clans.count, or play a scenario like island."
        )
    if _is_given(ROTATION_KEY, cells):
        raise VidyaError(
            f"Rotating plays every {ROTATION_KEY}, so do not set or vary that key too."
        )
    _check_size(len(cells), sum(counts) * seeds)


def _must_play_on(cells: list[SweepCell], rotate: bool) -> bool:
    """A contest that stopped when the player's clan was gone would not measure all clans alike."""
    scenarios = [cell.scenario for cell in cells]
    stops = any(scenario.ending.own_clan for scenario in scenarios)
    return stops and is_contest(scenarios, rotate) and not _is_given(OWN_CLAN_KEY, cells)


def _is_given(key: str, cells: list[SweepCell]) -> bool:
    return any(key in dict(dotted(cell.settings)) for cell in cells)


def _cells(
    source: File,
    fixed: dict[str, Any],
    points: list[Point],
    lists: dict[str, list[Any]],
    ticks: int | None,
    mind: PortableMind | None,
) -> list[SweepCell]:
    cells = []
    keys = [*dict.fromkeys(key for point in points for key in point.values), *lists]
    for (where, point), *values in itertools.product(points, *lists.values()):
        chosen = {key: value for key, value in point.items() if key != NAME_KEY}
        try:
            cell = _cell(source, fixed, chosen | dict(zip(lists, values, strict=True)), ticks, mind)
        except VidyaError as error:
            raise VidyaError(f"{where}: {error}" if where else error) from None
        given = point | cell.varied
        varied = {key: given[key] if key in given else _left_as(cell, key) for key in keys}
        cells.append(cell._replace(varied=varied))
    return cells


def _left_as(cell: SweepCell, key: str) -> Any:
    """The value of a key that a point leaves out. A clan's own key has the island's."""
    value = plain(cell.scenario.value_of(island_wide(key)))
    if key != BOT_KEY and island_wide(key) == BOT_KEY:
        value = "none"
    return _level(value, value)


def _usual_cell(source: File, fixed: dict[str, Any], cells: list[SweepCell]) -> str | None:
    with suppress(VidyaError):  # the fixed keys may make sense only with the varied ones
        if len(cells) > 1:
            usual = _cell(source, fixed, {}, None, None)
            alike = (cell for cell in cells if cell.scenario == usual.scenario)
            return next((cell.name for cell in alike if cell.deva == usual.deva), None)
    return None


def _cell(
    source: File,
    fixed: dict[str, Any],
    chosen: dict[str, Any],
    ticks: int | None,
    mind: PortableMind | None,
) -> SweepCell:
    settings = fixed | chosen
    deva = settings[BOT_KEY] if isinstance(settings.get(BOT_KEY), PackedDeva) else None
    settings |= {BOT_KEY: "none"} if deva else {}
    scenario = load_scenario(source, plain(settings))  # a copy, since loading edits tables
    varied = {key: _level(value, scenario.value_of(key)) for key, value in chosen.items()}
    return SweepCell(varied, settings, scenario, ticks or scenario.ticks, mind, deva)


def _level(given: Any, understood: Any) -> Any:
    """A number, a truth or a text that stands for a varied value."""
    if isinstance(given, PackedDeva | OwnFunction):
        return given.label
    if isinstance(given, list) and any(functions_in(given)):
        return typed([_level(each, each) for each in given])
    if not isinstance(understood, dict | list | tuple):
        return understood
    return given if isinstance(given, str) else typed(given)


def _check_cells_differ(experiment: Experiment) -> None:
    names: set[str] = set()
    for cell in experiment.cells:
        if cell.name in names:
            raise VidyaError(f"The sweep lists {cell.name} twice.")
        names.add(cell.name)


def _input(path: File) -> Input:
    file = as_path("A file", path)
    return Input(file, file.read_bytes(), file.name)


def _genome_inputs(source: File, cells: list[SweepCell]) -> dict[str, dict[str, Input]]:
    @cache
    def read(path: Path) -> Input:
        """Files in different folders may share a name, so a copy's has a hash too."""
        file = _input(path)
        mark = hashlib.blake2b(file.content, digest_size=4).hexdigest()
        return file._replace(copy_name=f"{path.stem}-{mark}{path.suffix}")

    files = {cell.name: genome_files(source, plain(cell.settings)) for cell in cells}
    return {name: {key: read(path) for key, path in paths.items()} for name, paths in files.items()}
