"""The keys that tune a mind. Their defaults stand in `island.toml`, where each is explained."""

import math
import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from vidya.files.sections import Amount, Changeable, Endless, Positive, Section, Share, take_keys
from vidya.mind.situation import mask_of
from vidya.mind.state import MAX_F, MAX_PLACES, MAX_PS, MindRules, Mode, Selection


def _as_names(value: Any) -> Any:
    """So that `--set mind.key=need,focus` needs no quotes."""
    return re.findall(r"\w+", value) if isinstance(value, str) else value


Key = Annotated[list[Literal["need", "threat", "focus", "offset"]], BeforeValidator(_as_names)]
# The mind of version 0.1, with which its saves and its library's minds go on.
FIRST_MIND: dict[str, Any] = {"key": ["need", "threat", "focus", "offset"], "landmarks": False}


class MindSection(Section):
    mode: Literal["situation", "exact", "fresh", "exhaustive", "random"]
    key: Key
    landmarks: bool
    places: int = Field(ge=0, le=MAX_PLACES)
    ps: int = Field(ge=2, le=MAX_PS)
    f: Changeable[int] = Field(ge=1, le=MAX_F)
    selection: Changeable[Literal["roulette", "tournament"]]
    mutation: Changeable[Share]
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


def apply_settings(rules: MindRules, settings: MindSection, pace: int, need_count: int) -> None:
    """Fill all of `rules` but its rows of needs and appearances."""
    take_keys(
        rules,
        settings,
        mode=Mode[settings.mode.upper()],
        selection=Selection[settings.selection.upper()],
        think_ticks=math.ceil(settings.ps * settings.f / settings.think_rate),
        key_mask=mask_of(settings.key),
        landmarks=settings.has_landmarks,
        pace=pace,
        need_count=need_count,
    )
