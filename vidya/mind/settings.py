"""The keys that tune a mind. Their defaults stand in `island.toml`, where each is explained."""

import math
import re
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, WrapValidator
from pydantic_core import PydanticCustomError

from vidya.core.own_function import OwnFunction, functions_in
from vidya.core.records import fill
from vidya.errors import VidyaError
from vidya.files.sections import (
    Amount,
    Changeable,
    Endless,
    Positive,
    Section,
    Share,
    Value,
    take_keys,
)
from vidya.mind.situation import mask_of
from vidya.mind.state import MAX_F, MAX_PLACES, MAX_PS, Crossover, MindRules, Mode, Selection


def _own_or_usual(value: Any, usual: Callable[[Any], Any]) -> Any:
    if callable(value):
        try:
            return OwnFunction.of(value)
        except VidyaError as error:
            raise PydanticCustomError(
                "own_function", "{why}", {"why": str(error).rstrip(".")}
            ) from None
    if isinstance(value, OwnFunction):
        return value
    return (isinstance(value, str) and OwnFunction.read(value)) or usual(value)


if TYPE_CHECKING:
    OrOwn: TypeAlias = Value | OwnFunction
else:
    OrOwn = Annotated[Value, WrapValidator(_own_or_usual), PlainSerializer(lambda value: value)]


def _as_names(value: Any) -> Any:
    """So that `--set mind.key=need,focus` needs no quotes, and a lone function no list."""
    if callable(value) or isinstance(value, OwnFunction):
        return [value]
    return re.findall(r"\w+", value) if isinstance(value, str) else value


def _with_one_function(features: list[str]) -> list[str]:
    if len(set(functions_in(features))) > 1:
        raise PydanticCustomError("own_functions", "Input should have one function at most")
    return features


Feature = OrOwn[Literal["need", "threat", "focus", "offset"]]
Key = Annotated[list[Feature], BeforeValidator(_as_names), AfterValidator(_with_one_function)]
# The mind of version 0.1, with which its saves and its library's minds go on.
FIRST_MIND: dict[str, Any] = {"key": ["need", "threat", "focus", "offset"], "landmarks": False}


class MindSection(Section):
    mode: OrOwn[Literal["situation", "exact", "fresh", "exhaustive", "random"]]
    key: Key
    landmarks: bool
    places: int = Field(ge=0, le=MAX_PLACES)
    ps: int = Field(ge=2, le=MAX_PS)
    f: Changeable[int] = Field(ge=1, le=MAX_F)
    selection: Changeable[OrOwn[Literal["roulette", "tournament"]]]
    crossover: Changeable[OrOwn[Literal["xy", "blend", "none"]]]
    mutation: Changeable[OrOwn[Share]]
    breed: Changeable[bool]
    correct_beliefs: Changeable[bool]
    focus_below: Changeable[Share]
    think_rate: Changeable[Endless]
    memory: int = Field(ge=1, le=65536)
    patience: Changeable[Positive]
    detour: Changeable[float] = Field(ge=1, le=100)
    effort: Changeable[Amount]
    toil: Changeable[Amount]
    wanderlust: Changeable[Amount]
    danger_range: Changeable[Positive]

    @property
    def has_landmarks(self) -> bool:
        return self.landmarks and self.mode == "situation"

    @property
    def functions(self) -> dict[str, OwnFunction]:
        """The user's own, by the key that holds each."""
        return {key: own for key, value in self for own in functions_in(value)}

    @property
    def layout(self) -> tuple[Mode, int]:
        """Its mode, and the bits of its key."""
        return Mode[_member(self.mode)], mask_of(self.key)


def _member(value: str) -> str:
    return "OWN" if isinstance(value, OwnFunction) else value.upper()


def apply_settings(rules: MindRules, settings: MindSection, pace: int, need_count: int) -> None:
    """Fill all of `rules` but its rows of needs and appearances."""
    mode, key_mask = settings.layout
    take_keys(
        rules,
        settings,
        mode=mode,
        selection=Selection[_member(settings.selection)],
        crossover=Crossover[_member(settings.crossover)],
        mutation=0 if isinstance(settings.mutation, OwnFunction) else settings.mutation,
        think_ticks=math.ceil(settings.ps * settings.f / settings.think_rate),
        key_mask=key_mask,
        landmarks=settings.has_landmarks,
        pace=pace,
        need_count=need_count,
    )
    link_functions(rules, settings)


def link_functions(rules: MindRules, settings: MindSection) -> None:
    """An address holds only in one process, so rules that were pickled need this again."""
    check_given(settings, "mind.")
    for key, own in settings.functions.items():
        from vidya.mind.own.compiling import compiled  # and so numba, which is slow to import

        address, reads_chart = compiled(key, own)
        fill(rules.own, charts=rules.own.charts or reads_chart, **{key: address})


def check_given(settings: MindSection, prefix: str) -> None:
    """A file holds only a function's name and fingerprint. `prefix` goes before each key."""
    for key, function in settings.functions.items():
        if not function.pickled:
            raise VidyaError(
                f"{prefix}{key} needs the Python function {function.label}, and no file or command"
                f" can hold code. From Python, give that function in the settings as {prefix}{key}."
            )


def check_goes_on(saved: MindSection, given: MindSection, prefix: str) -> None:
    """Stored GAs must keep their meaning. Warn where another function stands in for a saved one."""
    for key, before, now in zip(("mode", "key"), saved.layout, given.layout, strict=True):
        if before != now:
            raise VidyaError(f"{prefix}{key} is fixed at the start, so a save cannot change it.")
    for key, function in given.functions.items():
        if (old := saved.functions.get(key)) and not old.pickled:
            warnings.warn(
                f"{prefix}{key} was saved as {old}, and goes on with a function that differs:"
                f" {function}.",
                stacklevel=1,
            )
