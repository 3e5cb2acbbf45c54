"""The lands, which `world.climate` chooses among. Each is a file of changes to the island."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple, get_args

from vidya.scenario.builtin import table_of

Climate = Literal["green", "dry", "cold"]
CLIMATES: tuple[Climate, ...] = get_args(Climate)
GREEN: Climate = "green"
SCENARIOS_WITH_LANDS = ("island", "short-island", "sandbox")
LAND_FOLDER = files("vidya_assets") / "lands"


class Land(NamedTuple):
    name: Climate
    title: str
    about: str  # one line


@cache
def lands() -> dict[str, Land]:
    """Every land, by its value of `world.climate`."""
    return {name: Land(name, **_file_of(name)["land"]) for name in CLIMATES}


def land_changes(climate: str) -> dict[str, Any]:
    """The scenario keys in which this land differs from the green one."""
    return {key: value for key, value in _file_of(climate).items() if key != "land"}


def _file_of(climate: str) -> dict[str, Any]:
    return table_of((LAND_FOLDER / f"{climate}.toml").read_text(encoding="utf-8"))
