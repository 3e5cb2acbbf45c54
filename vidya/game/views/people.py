"""Jivas as individuals, living or dead: their traits, families and life stories."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from vidya.beings.lore import Learnt
from vidya.beings.people import MIDDLING, TRAIT_NAMES, TRAITS, Milestone, Story
from vidya.beings.state import NOBODY, Cause, Jiva, Life
from vidya.game.names import jiva_name
from vidya.game.passage import Passenger, PastMoment
from vidya.game.setup.blank import Origin
from vidya.scenario.schema import Scenario
from vidya.sim.state import State


class Traits(NamedTuple):
    """Each from 0 to 1."""

    generosity: float
    boldness: float
    curiosity: float
    talkativeness: float


MIDDLING_TRAITS = Traits(*[MIDDLING] * TRAITS)


@dataclass(frozen=True)
class MomentView:
    tick: int
    what: Milestone
    kind: str  # of the thing concerned
    other: int | None  # the Jiva concerned
    how: Learnt  # of a secret that she learnt


@dataclass(frozen=True)
class DeathView:
    tick: int
    cause: Cause
    kind: str  # what bit or poisoned her
    lost: tuple[str, ...]  # the secrets that nobody else in her clan knew


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    clan: int
    born: int  # a founder's birth lies before tick 0
    traits: Traits
    parents: tuple[int, ...]  # none for a founder
    generation: int
    moments: tuple[MomentView, ...]  # the first few of each milestone, in order
    counts: dict[Milestone, int]  # all of them
    death: DeathView | None
    past: tuple[PastMoment, ...] = ()  # on earlier islands of a voyage. `counts` includes them
    joined: int | None = None  # the tick at which she came to her clan as a stranger


def view_people(origin: Origin, life: Life, column: str, wanted: int | None) -> list[Person]:
    """The living and the remembered dead, oldest id first, whose id or clan is `wanted`."""
    scenario, people, kinds = origin.scenario, life.people, list(origin.scenario.things)
    dead = np.asarray(people.dead)[: people.lineage.deaths]
    slots = life.jivas["alive"] & (True if wanted is None else life.jivas[column] == wanted)
    stories = dead if wanted is None else dead[dead[column] == wanted]
    views = [
        _view(scenario, kinds, story, story, _death(scenario, kinds, story)) for story in stories
    ]
    views += [
        _view(scenario, kinds, life.jivas[slot], people.stories[slot], None)
        for slot in np.flatnonzero(slots).tolist()
    ]
    landed = {each.id: each for each in origin.passage.passengers} if origin.passage else {}
    views = [_with_past(each, landed[each.id]) if each.id in landed else each for each in views]
    return sorted(views, key=lambda person: person.id)


def view_trait_history(state: State, clan: int) -> dict[str, list[Any]]:
    if len(state.life.clans) == 0:
        return {name: [] for name in (*TRAIT_NAMES, "tick")}
    gap = int(state.status.census_gap)
    rows = np.flatnonzero(state.census[: state.life.clock.tick // gap + 1, clan])
    means = state.trait_census["means"][rows, clan].T.tolist()
    return dict(zip(TRAIT_NAMES, means, strict=True)) | {"tick": (gap * rows).tolist()}


def _view(
    scenario: Scenario, kinds: list[str], who: Jiva | Story, story: Story, death: DeathView | None
) -> Person:
    moments = tuple(
        MomentView(tick, Milestone(what), kinds[kind], None if other < 0 else other, Learnt(how))
        for tick, what, how, kind, other in np.asarray(story.moments)[: story.length].tolist()
    )
    return Person(
        id=int(who.id),
        name=jiva_name(scenario, who.id),
        clan=int(who.clan),
        born=int(who.born),
        traits=Traits(*who.traits.tolist()),
        parents=tuple(int(each) for each in (story.mother, story.father) if each != NOBODY),
        generation=int(story.generation),
        moments=moments,
        counts=dict(zip(Milestone, story.counts.tolist(), strict=True)),
        death=death,
        joined=int(story.joined) or None,
    )


def _with_past(person: Person, passenger: Passenger) -> Person:
    earlier = dict(enumerate(passenger.counts))
    counts = {what: count + earlier.get(what, 0) for what, count in person.counts.items()}
    return replace(person, counts=counts, past=tuple(passenger.moments))


def _death(scenario: Scenario, kinds: list[str], story: Story) -> DeathView:
    lost = tuple(name for number, name in enumerate(scenario.secrets) if story.lost >> number & 1)
    return DeathView(int(story.died), Cause(story.cause), kinds[story.cause_kind], lost)
