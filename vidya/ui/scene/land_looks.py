"""How each land is drawn, from its file in `lands/looks`. What that omits is as on the green."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.scenario.builtin import table_of
from vidya.scenario.lands import GREEN, LAND_FOLDER
from vidya.ui.theme import Colour, rgb


class Decoration(NamedTuple):
    sprite: str
    habitat: str  # as `decorations.py` names them
    share: float  # of the habitat's cells


class Washes(NamedTuple):
    """Premultiplied colours that are laid over the ground, and the light on scenery."""

    grass: Array
    soil: Array  # sand, mud and stone
    water: Array
    light: Array  # what it takes from red, green and blue, and how far it greys them


class LandLook(NamedTuple):
    colours: dict[str, Colour]
    drifts: float  # how deep the shade of its dunes or snowdrifts is, in cells
    washes: dict[str, Washes]  # by a hardship's `look`
    on_land: list[Decoration]
    at_sea: list[Decoration]

    @property
    def defines(self) -> str:
        """Its colours and drifts, for the ground's shaders."""
        values = {name: f"vec3{colour[:3]}" for name, colour in self.colours.items()}
        values["drifts"] = str(float(self.drifts))
        return "".join(f"#define {name.upper()} {value}\n" for name, value in values.items())


@cache
def land_look(climate: str) -> LandLook:
    green, own = _file_of(GREEN), _file_of(climate)
    washes = green["washes"] | own.get("washes", {})
    return LandLook(
        {name: rgb(code) for name, code in (green["colours"] | own["colours"]).items()},
        own["drifts"],
        {look: _washes(**row) for look, row in washes.items()},
        [Decoration(*row) for row in own["on_land"]],
        [Decoration(*row) for row in own["at_sea"]],
    )


def _file_of(climate: str) -> dict[str, Any]:
    return table_of((LAND_FOLDER / "looks" / f"{climate}.toml").read_text(encoding="utf-8"))


def _washes(light: list[float], **layers: tuple[int, float]) -> Washes:
    washes = {name: share * np.array(rgb(code)) for name, (code, share) in layers.items()}
    return Washes(**washes, light=np.array(light))
