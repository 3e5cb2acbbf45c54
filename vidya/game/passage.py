"""What an island of a voyage knows of the voyage: the way so far, and who has landed.

It is plain data, which a save holds as it is. Its ticks count from the start of the voyage.
"""

from typing import Annotated, Any

from pydantic import ConfigDict, Field

from vidya.beings.lore import LINE_KEPT, Learnt
from vidya.beings.people import TRAITS, Milestone
from vidya.beings.state import MOST_IDS
from vidya.files.columns import Part
from vidya.files.sections import MAX_SEED, MAX_TICKS, Share
from vidya.mind.storage.file_format import MindPart
from vidya.scenario.lands import Climate
from vidya.scenario.voyage import ISLANDS

Id = Annotated[int, Field(ge=0, lt=MOST_IDS)]
Number = Annotated[int, Field(ge=0, le=MAX_TICKS)]
Time = Annotated[int, Field(ge=-MAX_TICKS, le=MAX_TICKS)]
Seed = Annotated[int, Field(ge=0, le=MAX_SEED)]


class Fixed(Part):
    model_config = ConfigDict(frozen=True)


class Thing(Fixed):
    """A kind of thing, which a later island may lack."""

    kind: str
    label: str
    sprite: str


class CarriedLesson(Fixed):
    thing: Thing  # the look-alike that she takes for the true one
    how: int = Field(ge=1, le=max(Learnt))
    teller: Id | None
    from_deva: bool
    began: Time
    links: Number
    line: list[Id] = Field(max_length=LINE_KEPT)


class PastMoment(Fixed):
    """A moment of a life story, on an earlier island."""

    tick: Time
    what: int = Field(ge=0, le=max(Milestone))
    thing: Thing
    other: Id | None
    how: int = Field(ge=0, le=max(Learnt))


class Passenger(Fixed):
    id: Id
    born: Time
    traits: list[Share] = Field(min_length=TRAITS, max_length=TRAITS)
    trust: Share
    parents: list[Id] = Field(max_length=2)
    generation: Number
    moments: list[PastMoment]
    counts: list[Number] = Field(max_length=len(Milestone))  # of each milestone
    lessons: dict[str, CarriedLesson]  # by secret
    mind: MindPart | None


class Chapter(Fixed):
    """An island that was won, and the crossing after it."""

    land: Climate
    seed: Seed
    ticks: Number
    tries: Number
    digest: str
    hardships: list[str]  # their labels, in order
    secrets: dict[str, Thing]  # the true look-alike of each
    turned: str  # the secret whose pair had changed places since the island before, or ""
    vidyas: Number
    births: Number
    joined: Number = 0  # strangers
    deaths: Number
    alive: Number
    best_rival: Number
    boon: str = ""
    sailed: list[Id] = Field(default=[])
    stayed: list[Id] = Field(default=[])


class Draft(Fixed):
    """The choices made so far at a crossing."""

    digest: str  # of the island as it was won, since a branch of it may have other survivors
    island: Number
    passengers: list[Id]
    boon: str | None


class Passage(Fixed):
    seed: Seed  # of the voyage
    settings: dict[str, Any]
    log: list[Chapter] = Field(default=[], max_length=ISLANDS - 1)
    turned: str = ""  # as a chapter's, for this island. A player is not told
    tries: int = Field(default=1, ge=1, le=MAX_TICKS)  # at this island, with the present one
    first_id: Id = 0  # for those who are not passengers
    passengers: list[Passenger] = Field(default=[])
    draft: Draft | None = None

    @property
    def island(self) -> int:
        """Its number, from 1."""
        return len(self.log) + 1

    @property
    def start(self) -> int:
        """The tick of the voyage at which this island's tick 0 falls."""
        return sum(chapter.ticks for chapter in self.log)

    @property
    def boons(self) -> list[str]:
        return [chapter.boon for chapter in self.log if chapter.boon]

    @property
    def turnings(self) -> list[str]:
        """Each secret whose pair has changed places, once for each time."""
        return list(filter(None, [*(chapter.turned for chapter in self.log), self.turned]))

    def when(self, tick: int) -> tuple[int, int]:
        """The island on which a tick of the voyage fell, and that island's own tick."""
        for number, chapter in enumerate(self.log, 1):
            if tick <= chapter.ticks:
                return number, tick
            tick -= chapter.ticks
        return self.island, tick

    def ends_with(self, won: bool) -> bool:
        """Whether the voyage is over once this island is. A lost one can be tried again."""
        return won and self.island == ISLANDS
