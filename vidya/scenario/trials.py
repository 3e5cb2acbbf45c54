"""The keys of a trial's founders, goals, losses, hints and medals, with their defaults."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticCustomError

from vidya.files.sections import Amount, Count, Positive, Section, Share, Ticks
from vidya.scenario.controls import Control
from vidya.scenario.things import PerNeed
from vidya.sim.goal_state import MAX_CONDITIONS
from vidya.world.state import MAX_SIDE, NEEDS

MAX_AIMS = 8  # goals, and losses
MAX_HINTS = 64
CAMP = "camp"  # a hint may point at it by this name
MEDALS = ("gold", "silver", "bronze")

Coordinate = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
Sentences = Annotated[str, Field(max_length=240)]


def _three_or_none(limits: Any) -> Any:
    listed = isinstance(limits, list | tuple) and len(limits) in (0, len(MEDALS))
    if not listed or any(isinstance(limit, bool) for limit in limits):
        raise PydanticCustomError(
            "medals", "Input should be the most vidyas for [gold, silver, bronze], or [] for none"
        )
    return limits


MedalLimits = Annotated[list[Count], BeforeValidator(_three_or_none)]


class FounderRow(PerNeed[Amount | None]):
    unsaid = dict.fromkeys(NEEDS)

    vitality: Positive | None
    trust: Share | None = None
    knows: list[str] = []
    traits: dict[str, Share] = {}


class ConditionRow(Section):
    count: Literal[
        "day", "ticks", "vidyas",
        "alive", "knowing", "seeing", "approaching", "using", "thirsty", "hungry", "trusting",
        "born", "died", "bitten", "sickened", "taught", "followed", "refused", "helped", "hurt",
        "signs", "learnt", "heard", "relied",
    ]  # fmt: skip
    of: list[str] = []
    level: Amount | None = None
    rivals: bool = False
    inside: tuple[Coordinate, Coordinate, Coordinate, Coordinate] | None = None
    at_least: Ticks | None = None
    at_most: Ticks | None = None

    @property
    def least(self) -> int:
        """With neither bound given, one is enough."""
        return int(self.at_most is None) if self.at_least is None else self.at_least


class AimRow(Section):
    """A goal, or a way to lose."""

    text: str = Field(min_length=1, max_length=60)
    when: list[ConditionRow] = Field(min_length=1, max_length=MAX_CONDITIONS)
    after: str = ""


class LossRow(AimRow):
    ending: Sentences = ""  # what the epilogue says; by default, `text`


class HintRow(Section):
    text: Sentences = Field(min_length=1)
    unselected: Sentences = ""
    when: list[ConditionRow] = Field(default=[], max_length=MAX_CONDITIONS)
    until: list[ConditionRow] = Field(default=[], max_length=MAX_CONDITIONS)
    after: str = ""
    toward: list[str] = []
    shows: list[str] = []
    cell: tuple[Coordinate, Coordinate] | None = None
    leads: bool = False
    control: Literal["", *map(str, Control)] = ""  # type: ignore[valid-type]
    pauses: bool = False
