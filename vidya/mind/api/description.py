"""What a game tells a mind once: its needs, its kinds of things and its settings."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from pydantic import Field, ValidationError

from vidya.errors import VidyaError, brief, whole_number
from vidya.files.messages import complaint_about
from vidya.files.sections import (
    MAX_AMOUNT,
    MAX_SEED,
    Amount,
    Change,
    Positive,
    Section,
    Share,
    Ticks,
)
from vidya.mind.api.curiosity import MOST_TRIES
from vidya.mind.settings import MindSection
from vidya.mind.state import MAX_KINDS, MAX_NEEDS


class _Described(Section):
    def __init__(self, /, **keys: Any) -> None:
        try:
            super().__init__(**keys)
        except ValidationError as error:
            raise VidyaError(complaint_about(error, type(self))) from None


class Need(_Described):
    """A level that the mind wants to keep high."""

    full: Annotated[float, Field(ge=1 / MAX_AMOUNT, le=MAX_AMOUNT)] = 100
    drain: Amount = 0  # what it expects to lose each tick
    weight: Positive = 1  # against the other needs


class Kind(_Described):
    """What anyone can tell about a kind of thing by looking at it. The default is bare ground."""

    blocks: bool = False  # nobody can walk through it
    usable: bool = False  # going there means doing something to it
    used_up: bool = True  # a plan can use each one only once
    moves: bool = False  # so the mind does not remember where it found one
    beatable: bool = False  # if it is a menace, using it gets rid of it
    ticks: Ticks = 1  # spent on arrival
    instinct: dict[str, Change] = Field(default_factory=dict)  # the effect expected at first
    menace: Amount = 0  # the harm to the first need expected at first from being beside it


class MindSettings(_Described, MindSection):
    pace: int = Field(default=1, ge=1, le=1000)  # ticks a step
    caution: float = Field(default=1, gt=0, le=1000)  # factor on every menace
    curiosity: Share = 0.3  # of each need, hoped for from an untried thing
    tries: int = Field(default=2, ge=1, le=MOST_TRIES)  # fruitless ones that end that hope


class Description(_Described):
    needs: dict[str, Need]
    kinds: dict[str, Kind]
    seed: int
    settings: MindSettings


def describe(needs: Any, kinds: Any, seed: Any, settings: dict[str, Any]) -> Description:
    """Check a description. A setting that it lacks takes the value that Jivas have."""
    for noun, rows in (("need", needs), ("kind", kinds)):
        for name, row in rows.items() if isinstance(rows, Mapping) else ():
            by_name = isinstance(row, Mapping) and all(isinstance(key, str) for key in row)
            if not (isinstance(row, Section) or by_name):
                raise VidyaError(f"Describe {name!r} with {noun.title()}(...), not {brief(row)}.")
            if not isinstance(name, str):
                raise VidyaError(f"The name of a {noun} is a string, not {name!r}.")
    seed = whole_number("The seed", seed, MAX_SEED)
    chosen = MindSettings(**_jivas_settings() | settings)
    description = Description(needs=needs, kinds=kinds, seed=seed, settings=chosen)
    for name, most in (("needs", MAX_NEEDS), ("kinds", MAX_KINDS)):
        if not 1 <= (count := len(getattr(description, name))) <= most:
            raise VidyaError(f"A mind has 1 to {most} {name}, not {count}.")
    for name, kind in description.kinds.items():
        if (kind.instinct or kind.beatable) and not kind.usable:
            raise VidyaError(f"{name!r} is beatable or has an instinct, so it needs usable=True.")
    return description


@cache
def _jivas_settings() -> dict[str, Any]:
    island = files("vidya_assets") / "scenarios" / "island.toml"
    return dict(tomllib.loads(island.read_text(encoding="utf-8"))["mind"])
