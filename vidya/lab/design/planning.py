"""From what a user asks for to a checked `Experiment`."""

import hashlib
import itertools
import math
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from vidya.errors import VidyaError, whole_number
from vidya.files.sections import MAX_SEED, MAX_TICKS
from vidya.game.game import Game
from vidya.game.scenario import builtin
from vidya.game.scenario.load import Settings, genome_files, load_scenario
from vidya.lab.design.devas import PackedDeva
from vidya.lab.design.experiment import BOT_KEY, PAPER_GRID, Cell, Experiment, Input
from vidya.lab.design.values import plain, typed
from vidya.mind.filing import load_mind
from vidya.mind.portable import PortableMind

MAX_CELLS = 2000
MAX_RUNS = 100_000


def design(
    source: str | Path,
    settings: Settings,
    vary: Mapping[str, Iterable[Any]],
    mind: str | Path | None,
    seed: int,
    runs: int,
    ticks: int | None,
) -> Experiment:
    if not isinstance(settings, Mapping) or not isinstance(vary, Mapping):
        raise VidyaError('`settings` and `vary` map dotted keys, as in vary={"mind.f": [2, 4]}.')
    fixed = {key: _given(key, value) for key, value in settings.items()}
    lists = _value_lists(vary or _default_grid(source, fixed))
    _check_keys(fixed, lists)
    if ticks is not None:
        ticks = whole_number("ticks", ticks, MAX_TICKS, least=1)
        if "ticks" in lists:
            raise VidyaError("ticks is both given and varied. Give it once.")
    seeds = _seeds(seed, runs, math.prod(map(len, lists.values())))
    if not isinstance(mind, str | Path | None):
        raise VidyaError("A sweep's mind is the path of a .mind file, as `Game.save_mind` writes.")
    portable = None if mind is None else load_mind(mind)
    cells = [
        _cell(source, fixed, dict(zip(lists, values, strict=True)), ticks, portable)
        for values in itertools.product(*lists.values())
    ]
    file = None if source in builtin.NAMES else _input(source)
    name = file.path.stem if file else str(source)
    genomes = _genome_inputs(source, cells)
    experiment = Experiment(
        name, file, _input(mind) if mind else None, genomes, fixed, cells, seeds
    )
    _check_cells_differ(experiment)
    return experiment


def check_playable(experiment: Experiment) -> None:
    """Set up a game of each cell, since some faults show only then."""
    for cell in experiment.cells:
        try:
            game = Game(cell.scenario, experiment.seeds[0], mind=cell.mind)
            if cell.deva and not (game.jivas() and cell.scenario.deva.store):
                raise VidyaError(f"{cell.deva.label} needs a clan, and deva.store above 0.")
        except VidyaError as error:
            raise VidyaError(f"With {cell.name}: {error}" if cell.name else error) from None


def _given(key: str, value: Any) -> Any:
    return PackedDeva.of(value) if key == BOT_KEY and callable(value) else plain(value)


def _default_grid(source: str | Path, fixed: dict[str, Any]) -> dict[str, Iterable[int]]:
    """The paper's, less any key that is fixed. Without Jivas its cells would all be the same."""
    scenario = _cell(source, fixed, {}, None, None).scenario
    has_jivas = scenario.clans.count > 0 or scenario.world.map
    return {key: values for key, values in PAPER_GRID.items() if has_jivas and key not in fixed}


def _value_lists(vary: Mapping[str, Iterable[Any]]) -> dict[str, list[Any]]:
    lists = {}
    for key, values in vary.items():
        if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
            raise VidyaError(f"{key} needs a list of values to vary over, not {values!r}.")
        lists[key] = [_given(key, value) for value in itertools.islice(values, MAX_CELLS + 1)]
        if not lists[key]:
            raise VidyaError(f"{key} has no values to vary over.")
    if BOT_KEY in lists:
        lists[BOT_KEY] = _told_apart(lists[BOT_KEY])
    return lists


def _check_keys(fixed: Iterable[str], varied: Iterable[str]) -> None:
    for key, other in itertools.product(varied, fixed):
        if key == other:
            raise VidyaError(f"{key} is both set and varied. Give it once.")
    for key, other in itertools.permutations(varied, 2):
        if str(key).startswith(f"{other}."):
            raise VidyaError(f"{key} lies inside {other}. Vary only one of the two.")


def _told_apart(bots: list[Any]) -> list[Any]:
    """Number the Python Devas that share a name, as lambdas and closures do."""
    labels = [bot.label for bot in bots if isinstance(bot, PackedDeva)]
    return [
        bot._replace(label=f"{bot.label} #{place}")
        if isinstance(bot, PackedDeva) and labels.count(bot.label) > 1
        else bot
        for place, bot in enumerate(bots, 1)
    ]


def _seeds(seed: int, runs: int, cells: int) -> range:
    if cells > MAX_CELLS:
        raise VidyaError(f"A sweep may have {MAX_CELLS:,} combinations at most.")
    runs = whole_number("runs", runs, MAX_RUNS, least=1)
    if cells * runs > MAX_RUNS:
        raise VidyaError(f"A sweep may have {MAX_RUNS:,} runs at most, not {cells * runs:,}.")
    seed = whole_number("seed", seed, MAX_SEED - runs + 1)
    return range(seed, seed + runs)


def _cell(
    source: str | Path,
    fixed: dict[str, Any],
    chosen: dict[str, Any],
    ticks: int | None,
    mind: PortableMind | None,
) -> Cell:
    settings = fixed | chosen
    deva = settings[BOT_KEY] if isinstance(settings.get(BOT_KEY), PackedDeva) else None
    settings |= {BOT_KEY: "none"} if deva else {}
    scenario = load_scenario(source, plain(settings))  # a copy, since loading edits tables
    varied = {key: _level(value, scenario.value_of(key)) for key, value in chosen.items()}
    return Cell(varied, settings, scenario, ticks or scenario.ticks, mind, deva)


def _level(given: Any, understood: Any) -> Any:
    """A number, a truth or a text that stands for a varied value."""
    if isinstance(given, PackedDeva):
        return given.label
    if not isinstance(understood, dict | list | tuple):
        return understood
    return given if isinstance(given, str) else typed(given)


def _check_cells_differ(experiment: Experiment) -> None:
    names: set[str] = set()
    for cell in experiment.cells:
        if cell.name in names:
            raise VidyaError(f"The sweep lists {cell.name} twice.")
        names.add(cell.name)


def _input(path: str | Path) -> Input:
    return Input(Path(path), Path(path).read_bytes(), Path(path).name)


def _genome_inputs(source: str | Path, cells: list[Cell]) -> dict[str, dict[str, Input]]:
    @cache
    def read(path: Path) -> Input:
        """Files in different folders may share a name, so a copy's has a hash too."""
        file = _input(path)
        mark = hashlib.blake2b(file.content, digest_size=4).hexdigest()
        return file._replace(copy_name=f"{path.stem}-{mark}{path.suffix}")

    files = {cell.name: genome_files(source, plain(cell.settings)) for cell in cells}
    return {name: {key: read(path) for key, path in paths.items()} for name, paths in files.items()}
