"""The rules of the voyage, from `assets/voyage.toml`, and the scenario of each of its islands."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import Field, ValidationError

from vidya.beings.state import PLAYER
from vidya.errors import VidyaError
from vidya.files.messages import complaint_about
from vidya.files.sections import Section
from vidya.scenario.clans import as_player, clan_name, own_key
from vidya.scenario.load import Settings, load_scenario
from vidya.scenario.schema import Scenario

ISLANDS = 5
BASE = "short-island"
MOST_SEATS = 100


class VoyageSection(Section):
    seats: int = Field(ge=1, le=MOST_SEATS)
    carry_minds: bool
    boons_offered: int = Field(ge=0, le=3)


class Boon(Section):
    label: str
    about: str
    sprite: str
    times: dict[str, float] = {}
    set: dict[str, float] = {}
    seats: int = 0  # more of them in the boat
    silent: bool = False  # it is of use on the last island too


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads((files("vidya_assets") / "voyage.toml").read_text(encoding="utf-8"))


@cache
def boons() -> dict[str, Boon]:
    return {name: Boon.model_validate(row) for name, row in _file()["boons"].items()}


def voyage_rules(settings: Settings) -> VoyageSection:
    """`settings` may hold the keys of islands too."""
    keys = dict(_file()["voyage"])
    for key, value in settings.items():
        if key == "voyage" and not isinstance(value, dict):
            raise VidyaError("voyage needs a key after it, as in voyage.seats.")
        if _is_voyage_key(key):
            keys |= value if key == "voyage" else {key.removeprefix("voyage."): value}
    try:
        return VoyageSection.model_validate(keys)
    except ValidationError as error:
        raise VidyaError(complaint_about(error, VoyageSection, "voyage.")) from None


def island_rules(
    number: int, settings: Settings, dealt: Settings, held: Iterable[str] = ()
) -> Scenario:
    """Of the island with this number, from 1. `dealt` has the keys that the voyage decides, and
    `held` names the boons."""
    table = (
        "first_island" if number == 1 else "last_island" if number == ISLANDS else "later_islands"
    )
    usual = {
        f"{name}.{key}": value for name, row in _file()[table].items() for key, value in row.items()
    }
    own = {key: value for key, value in settings.items() if not _is_voyage_key(key)}
    changes = _in_turn(usual, own, dealt)
    scenario = load_scenario(BASE, changes)
    gifts = _boon_settings(scenario, held)
    try:
        return load_scenario(BASE, _in_turn(changes, gifts)) if gifts else scenario
    except VidyaError as error:
        raise VidyaError(
            f"These settings leave no room for the boons. With them, {error}"
        ) from None


def _in_turn(*layers: Settings) -> dict[str, Any]:
    """Settings take effect in their order, so one that is given again moves to the end."""
    merged: dict[str, Any] = {}
    for layer in layers:
        merged = {key: value for key, value in merged.items() if key not in layer} | dict(layer)
    return merged


def _boon_settings(scenario: Scenario, held: Iterable[str]) -> dict[str, float]:
    usual, values = as_player(scenario), dict[str, float]()
    for boon in (boons()[name] for name in held if name in boons()):
        values |= boon.set
        values |= {key: values.get(key, usual.value_of(key)) * by for key, by in boon.times.items()}
    whole = {key for key in values if isinstance(usual.value_of(key), int)}
    return {
        own_key(clan_name(PLAYER), key): int(value + 0.5) if key in whole else value
        for key, value in values.items()
    }


def _is_voyage_key(key: str) -> bool:
    return key.split(".")[0] == "voyage"
