"""From a name or a file, and some settings, to a checked `Scenario`."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from vidya.errors import File, VidyaError, as_path, brief
from vidya.files.disk import read_text
from vidya.scenario import builtin
from vidya.scenario.checks import (
    check_functions_given,
    check_scenario,
    check_settings_apply,
    check_settings_apply_in_play,
)
from vidya.scenario.clans import check_clans_placed, is_own, with_checked_clans
from vidya.scenario.deal import with_certain_secrets
from vidya.scenario.genomes import GENOMES_SUFFIX
from vidya.scenario.lands import CLIMATES, GREEN, SCENARIOS_WITH_LANDS, land_changes
from vidya.scenario.messages import check_among, scenario_complaint
from vidya.scenario.schema import MAX_TITLE, Scenario

MAX_FILE_BYTES = 8 * 2**20
ROW_TABLES = ("hardships", "secrets", "kinds", "species", "founders", "goals", "losses", "hints")
KEYS_ADDED_SINCE_RELEASE = {
    "world": ("climate", "relief", "sand", "ground", "camps", "beings"),
    "senses": ("occlusion", "hiding", "memory"),
    "mind": ("key", "landmarks", "places", "crossover"),
    "ending": ("at", "medals", "outlast"),
    "deva": ("wakes",),
    "clans": (
        "camp_range", "camp_pull", "camp_telling", "telling", "forgetting", "stealing",
        "wariness", "curiosity", "desperation", "share_with", "called_gap", "fire_range",
        "rotation", "names",
    ),
}  # fmt: skip

Table = dict[str, Any]
Settings = Mapping[str, Any]


def load_scenario(source: File, settings: Settings | None = None) -> Scenario:
    """`source` is a built-in name or a TOML file. `settings` maps dotted keys to values."""
    if not isinstance(source, str | PathLike) or source == "":
        raise VidyaError(f"A scenario is a name or a path, not {brief(source)}.")
    settings = checked_settings(settings)
    data = _read_with(source, settings)
    _drop_orphans(data)
    for _, mind, keys in _naming_genome_files(data):  # so that saves and sweeps hold the genomes
        keys["genomes"] = _genomes_in(_genomes_path(keys), mind)
    return _checked(data, settings)


def genome_files(source: File, settings: Settings) -> dict[str, Path]:
    """The files of genomes that `load_scenario` reads, by the key that names each."""
    return {
        f"species.{species}.{mind}.genomes": _genomes_path(keys)
        for species, mind, keys in _naming_genome_files(_read_with(source, settings))
    }


def saved_scenario(data: Table) -> Scenario:
    """That of a save, not yet checked. A key that it lacks takes `classic`'s value."""
    defaults = {key: value for key, value in _read("classic").items() if key not in ROW_TABLES}
    return _validated(_changed(_merged(defaults, data), {}))


def changed_in_play(scenario: Scenario, settings: Settings) -> Scenario:
    """With other values for rules that do not shape the start."""
    check_settings_apply_in_play(settings)
    return _checked(_changed(scenario.model_dump(), settings), settings)


def changed_back(scenario: Scenario, earlier: Sequence[tuple[str, Any]]) -> Scenario:
    """With each key put back in turn to a value that `stated_value` gave."""
    keys, data = dict(earlier), scenario.model_dump()
    check_settings_apply_in_play(keys)
    for key, value in earlier:
        if is_own(key):
            _unset(data["clans"], key.split(".")[1:])
        if value is not None:
            _set(data, key, value)
    return _checked(data, keys)


def checked_settings(settings: Any) -> Settings:
    settings = {} if settings is None else settings
    if not isinstance(settings, Mapping) or not all(isinstance(key, str) for key in settings):
        raise VidyaError('Settings map dotted keys to values, as in {"mind.ps": 192}.')
    return settings


def _read_with(source: File, settings: Settings) -> Table:
    world = {key: value for key, value in settings.items() if key.split(".")[0] == "world"}
    return _changed(_read(source, _climate_in(_changed({}, world))), settings)


def _changed(data: Table, settings: Settings) -> Table:
    for key, value in checked_settings(settings).items():
        _set(data, key, value)
    for name in ROW_TABLES:
        rows = data.get(name) or {}
        if isinstance(rows, dict):
            data[name] = {key: row for key, row in rows.items() if row is not False}
    return data


def _drop_orphans(data: Table) -> None:
    """Where one of the island's own rows was dropped, its seasons and secrets do without it."""
    tables = [data[name] for name in ("kinds", "species", "hardships", "secrets")]
    if not all(isinstance(table, dict) for table in tables):
        return
    kinds, species, hardships, secrets = tables
    island = _island(_climate_in(data) or GREEN)
    for name, row in _rows_among(hardships, island["hardships"]):
        for key in ("withers", "withers_all"):
            if row.get(key) == island["hardships"][name].get(key, ()):
                row[key] = [kind for kind in row[key] if kind in kinds and _can_wither(kinds[kind])]
        if row.get("pack") == "wolf" and "wolf" not in species:
            del hardships[name]
    for name, row in _rows_among(secrets, island["secrets"]):
        own = island["secrets"][name]
        if row.get("animals") == own["animals"]:
            row["animals"] = [animal for animal in own["animals"] if animal in species]
        if row.get("answers") == own["answers"] and own["answers"] not in hardships:
            del secrets[name]


def _rows_among(rows: Table, names: Table) -> list[tuple[str, Table]]:
    return [(name, row) for name, row in rows.items() if name in names and isinstance(row, dict)]


def _can_wither(kind: Any) -> bool:
    return isinstance(kind, dict) and bool(kind.get("spent"))


@cache
def _island(climate: str = GREEN) -> Table:
    """Only to be read."""
    return _read("island", climate)


def _validated(data: Table) -> Scenario:
    check_clans_placed(data)
    try:
        return Scenario.model_validate(data)
    except ValidationError as error:
        raise VidyaError(scenario_complaint(error)) from None


def _checked(data: Table, settings: Settings) -> Scenario:
    scenario = with_checked_clans(with_certain_secrets(_validated(data)))
    check_scenario(scenario)
    check_functions_given(scenario)
    check_settings_apply(scenario, settings)
    return scenario


def _read(source: File, climate: str | None = None) -> Table:
    """A land lies over the built-in scenario, and under a user's file."""
    path = as_path("A scenario", source)
    is_file = bool(path.suffix) or path.name != source
    data = (
        _parsed(_file_text(path), path) if is_file else builtin.table_of(builtin.text_of(path.name))
    )
    for _, _, keys in _naming_genome_files(data):
        keys["genomes"] = path.parent / _genomes_path(keys)
    if "extends" not in data and is_file:
        _check_keeps_its_land(path, _climate_in(data) or GREEN, climate)
        return _with_later_keys(data)
    if "extends" not in data:
        return _with_land(path.name, data, climate)
    data.setdefault("title", path.stem[:MAX_TITLE])
    base = data.pop("extends")
    if is_file and base == "island" and _changes_classic_rows(data.get("hardships")):
        base = "classic"
    if is_file:
        return dict(_merged(_read_base(base, climate or _climate_in(data)), data))
    return _with_land(path.name, _merged(_read_base(base, None), data), climate)


def _climate_in(data: Table) -> str | None:
    world = data.get("world")
    if not isinstance(world, dict) or "climate" not in world:
        return None
    check_among("world.climate", [world["climate"]], CLIMATES)
    return str(world["climate"])


def _with_land(name: str, data: Table, climate: str | None) -> Table:
    if climate in (None, GREEN):
        return data
    if name not in SCENARIOS_WITH_LANDS:
        raise VidyaError(
            f"world.climate: `{name}` has only the green land. The {climate} one needs"
            f" {', '.join(SCENARIOS_WITH_LANDS)}, or a file that extends one of those."
        )
    return _changed(_merged(data, land_changes(str(climate))), {"world.climate": climate})


def _check_keeps_its_land(path: Path, own: str, asked: str | None) -> None:
    if asked not in (None, own):
        raise VidyaError(
            f"world.climate: {path} extends nothing, so it states every rule of its {own} land."
            f' For the {asked} one, begin it with extends = "island" and keep only your changes.'
        )


def _changes_classic_rows(hardships: Any) -> bool:
    """Such a file was written for the island that `classic` keeps, and means nothing on another."""
    if not isinstance(hardships, dict) or hardships.get("replace"):
        return False
    rows = [row for name, row in hardships.items() if name in _classic_hardships()]
    return any(not isinstance(row, dict) or "label" not in row for row in rows)


@cache
def _classic_hardships() -> frozenset[str]:
    """Those that only `classic` has."""
    return frozenset(_read("classic")["hardships"].keys() - _island()["hardships"].keys())


def _with_later_keys(data: Table) -> Table:
    """A whole copy of a scenario takes `classic`'s value for each key that is newer than it."""
    classic = _read("classic")
    for section in ("seasons", "strangers", "traits"):
        data[section] = _merged(classic[section], data.get(section, {}))
    for section, names in KEYS_ADDED_SINCE_RELEASE.items():
        for name in names if isinstance(data.get(section), dict) else ():
            data[section].setdefault(name, classic[section][name])
    return data


def _naming_genome_files(data: Table) -> Iterator[tuple[str, str, Table]]:
    """Each species, mind and table of that mind's keys in which `genomes` names a file."""
    rows = data.get("species")
    for species, row in rows.items() if isinstance(rows, dict) else []:
        for mind in ("markov", "rules") if isinstance(row, dict) else []:
            keys = row.get(mind)
            if isinstance(keys, dict) and isinstance(keys.get("genomes"), str | PathLike):
                yield species, mind, keys


def _genomes_path(keys: Table) -> Path:
    return as_path("A file of genomes", keys["genomes"])


def _genomes_in(path: Path, mind: str) -> Any:
    if path.suffix.lower() != GENOMES_SUFFIX:
        raise VidyaError(f"The name of a file of genomes ends in {GENOMES_SUFFIX}, unlike {path}.")
    data = _parsed(_file_text(path), path)
    if set(data) != {"mind", "genomes"} or not isinstance(data["genomes"], list):
        raise VidyaError(f"{path} must hold the key `mind`, the list `genomes`, and nothing else.")
    if data["mind"] != mind:
        raise VidyaError(f"{path} holds genomes for the mind {data['mind']!r}, not {mind!r}.")
    if not data["genomes"]:
        raise VidyaError(f"{path} holds no genomes.")
    return data["genomes"]


def _parsed(text: str, source: File) -> Table:
    try:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))  # as pasted from a web page
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = "\n    " + text.split("\n")[int(place[1]) - 1][:100] if place else ""
        raise VidyaError(f"{source} is not valid TOML: {error}.{line}") from None
    except RecursionError:
        raise VidyaError(f"{source} nests too deeply to be a scenario.") from None


def _read_base(name: Any, climate: str | None) -> Table:
    if name not in builtin.NAMES:
        raise VidyaError(f"extends = {name!r}: choose from {', '.join(builtin.NAMES)}.")
    return _read(name, climate)


def _file_text(path: Path) -> str:
    if path.suffix.lower() in (".vidya", ".mind"):
        raise VidyaError(f"{path} is not a scenario. Name a built-in one, or a .toml file.")
    return read_text(path, MAX_FILE_BYTES, "a scenario")


def _merged(base: Any, changes: Any) -> Any:
    """Tables merge key by key, unless `changes` says `replace = true`."""
    if not isinstance(changes, dict):
        return changes
    if changes.pop("replace", False) or not isinstance(base, dict):
        base = {}
    return base | {key: _merged(base.get(key), value) for key, value in changes.items()}


def _no_such_row(table: str, name: str, rows: Table) -> str:
    complaint = f"'{name}' is not one of this scenario's {table} ({', '.join(rows) or 'none'})."
    if table == "hardships" and name in _classic_hardships():
        return f"{complaint} It belongs to the scenario `classic`."
    pools = (_island(climate)["secrets"] for climate in CLIMATES)
    for secret, row in (item for pool in pools for item in pool.items()):
        if table == "kinds" and name in row["looks"]:
            return f"{complaint} It is a look-alike, whose keys are under secrets.{secret}."
    return complaint


def _set(data: Table, key: str, value: Any) -> None:
    *path, last = key.split(".")
    if len(path) >= 2 and path[0] in ROW_TABLES:
        rows = data.get(path[0]) or {}
        if isinstance(rows, dict) and path[1] not in rows and path[0] != "founders":
            raise VidyaError(f"{key}: {_no_such_row(path[0], path[1], rows)}")
    for depth, name in enumerate(path, 1):
        data = data.setdefault(name, {})
        if not isinstance(data, dict):
            raise VidyaError(f"{key}: {'.'.join(path[:depth])} is a value, with no keys inside it.")
    data[last] = _merged(data.get(last), dict(value) if isinstance(value, Mapping) else value)


def _unset(data: Table, path: list[str]) -> None:
    """Remove a key, and each table that this leaves empty."""
    name, *rest = path
    if rest and isinstance(data.get(name), dict):
        _unset(data[name], rest)
    if not rest or data.get(name) == {}:
        data.pop(name, None)
