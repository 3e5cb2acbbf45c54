"""The keys of the seasons and of a secret, with a secret's defaults."""

from typing import Annotated, Any, Literal

from pydantic import Field

from vidya.files.sections import Amount, Changeable, Period, Section, Share, Ticks
from vidya.scenario.things import Effect, GroundName, KindRow, Symbol
from vidya.world.hardships import MAX_HARDSHIPS

MAX_POOL = 64  # secrets that a scenario may choose among
SPROUT = "sprout"  # the kind that stands where a secret has yet to appear

Words = Annotated[str, Field(max_length=80)]
Harshness = Annotated[float, Field(ge=0, le=100)]
Steps = Annotated[int, Field(ge=1, le=1000)]


class SeasonsSection(Section):
    count: int = Field(ge=0, le=MAX_HARDSHIPS)
    first: Period
    every: Period
    harshness: tuple[Harshness, Harshness]
    silence: Ticks
    distance: tuple[Steps, Steps]
    notice: Annotated[float, Field(ge=0, le=100)]
    tempting: Changeable[Annotated[float, Field(ge=0)]]  # may be inf
    sign_gap: Changeable[Period]
    sign_truth: Changeable[Share]
    hunch_truth: Changeable[Share]


class StrangersSection(Section):
    first: Ticks
    gap: Ticks
    stay: Period
    distance: tuple[Steps, Steps]
    pairs: Changeable[Share]
    lore: Changeable[Share]


class LookRow(Section):
    """One of a secret's two look-alikes."""

    label: Words = ""
    symbol: Symbol = ""
    sprite: str = ""


class SecretRow(Section):
    label: Changeable[Words] = ""
    answers: str  # a hardship
    looks: dict[str, LookRow] = Field(min_length=2, max_length=2)
    verb: Literal["eat", "drink", "visit"] = "eat"
    effect: Effect  # of the true one
    harm: Effect = Effect.model_validate({"vitality": -50})  # of the other
    ticks: int = Field(default=10, ge=1, le=1000)
    relief: Changeable[Amount] = 0  # more vitality, for a Jiva that its hardship ails
    wards: Changeable[Ticks] = 0  # for so long afterwards, the hardship cannot ail her
    ahead: Ticks = 1600  # it appears so long before its hardship strikes
    on: list[GroundName] = ["grass", "meadow"]  # where it prefers to stand
    grove: int = Field(default=2, ge=1, le=12)  # of each look-alike, for each camp
    animals: Changeable[list[str]] = []  # that visit it
    sign: Changeable[Words] = "visited"  # what such an animal did
    lesson: Changeable[Words] = "It does good."
    mishap: Changeable[Words] = "It does harm."
    sound: Changeable[str] = ""
    always: bool = False  # it is dealt on every island
    shuffled: bool = True  # false makes the first look-alike the true one on every island
    truth: str = ""  # the look-alike that is true on every island, whatever `shuffled` says

    def true_look(self, swaps: dict[str, str]) -> str:
        """The one that does good on an island with these swaps."""
        first = next(iter(self.looks))
        return swaps.get(first, first)

    def kinds(self) -> dict[str, KindRow]:
        """The first has the true effect, until an island swaps the two."""
        first, second = self.looks
        shared: dict[str, Any] = {"blocks": True, "verb": self.verb, "ticks": self.ticks}
        pairing: dict[str, Any] = {"lookalike": second if self.shuffled or self.truth else ""}
        if self.truth:
            pairing["swaps"] = "always" if self.truth == second else "never"
        return {
            first: KindRow(**dict(self.looks[first]), **shared, **pairing, effect=self.effect),
            second: KindRow(**dict(self.looks[second]), **shared, effect=self.harm),
        }
