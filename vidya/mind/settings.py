"""The keys that tune a mind."""

from typing import Literal

from pydantic import Field

from vidya.files.sections import Amount, Endless, Positive, Section, Share
from vidya.mind.state import MAX_F, MAX_PS


class MindSection(Section):
    mode: Literal["situation", "exact", "fresh", "exhaustive", "random"]
    ps: int = Field(ge=2, le=MAX_PS)
    f: int = Field(ge=1, le=MAX_F)
    selection: Literal["roulette", "tournament"]
    mutation: Share
    breed: bool
    correct_beliefs: bool
    focus_below: Share
    think_rate: Endless
    memory: int = Field(ge=1, le=65536)
    patience: Positive
    detour: float = Field(ge=1, le=100)
    effort: Amount
    toil: Amount
    wanderlust: Amount
    danger_range: Positive
