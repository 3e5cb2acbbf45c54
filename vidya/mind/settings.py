"""The keys that tune a mind. Their defaults stand in `island.toml`, where each is explained."""

import math
from typing import Literal

from pydantic import Field

from vidya.files.sections import Amount, Changeable, Endless, Positive, Section, Share, take_keys
from vidya.mind.state import MAX_F, MAX_PS, MindRules, Mode, Selection


class MindSection(Section):
    mode: Literal["situation", "exact", "fresh", "exhaustive", "random"]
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


def apply_settings(rules: MindRules, settings: MindSection, pace: int, need_count: int) -> None:
    """Fill all of `rules` but its rows of needs and traits."""
    take_keys(
        rules,
        settings,
        mode=Mode[settings.mode.upper()],
        selection=Selection[settings.selection.upper()],
        think_ticks=math.ceil(settings.ps * settings.f / settings.think_rate),
        pace=pace,
        need_count=need_count,
    )
