"""Writing a life story, from birth to death."""

from vidya.beings.people import MOMENTS_KEPT, TRAITS, Milestone, Story
from vidya.beings.state import NOBODY, Life
from vidya.core.jit import inline, kernel

MOST_TALLIED = 2**31 - 1


@inline
def begin_story(story: Story) -> None:
    story.mother = story.father = NOBODY
    story.generation = story.joined = story.length = story.lost = 0
    for what in range(len(story.counts)):
        story.counts[what] = 0


@kernel
def remember(life: Life, slot: int, what: Milestone, kind: int, other: int, detail: int) -> None:
    story = life.people.stories[slot]
    if story.counts[what.value] < MOMENTS_KEPT[what.value] and story.length < len(story.moments):
        moment = story.moments[story.length]
        moment.tick, moment.what, moment.detail = life.clock.tick, what, detail
        moment.kind, moment.other = kind, other
        story.length += 1
    story.counts[what.value] = min(story.counts[what.value] + 1, MOST_TALLIED)


@kernel
def note_parents(life: Life, child: int, mother: int, father: int) -> None:
    stories = life.people.stories
    story = stories[child]
    story.mother, story.father = life.jivas[mother].id, life.jivas[father].id
    story.generation = 1 + max(stories[mother].generation, stories[father].generation)
    for parent in (mother, father):
        remember(life, parent, Milestone.CHILD, 0, life.jivas[child].id, 0)


@inline
def are_family(life: Life, slot: int, other: int) -> bool:
    """Whether one is the other's parent, or they have a parent in common."""
    own, hers, family = life.people.stories[slot], life.people.stories[other], False
    for parent in (own.mother, own.father):
        shared = parent != NOBODY and (parent == hers.mother or parent == hers.father)
        family |= shared or parent == life.jivas[other].id
    for parent in (hers.mother, hers.father):
        family |= parent == life.jivas[slot].id
    return family


@kernel
def end_story(life: Life, slot: int) -> None:
    """Hers takes the place of the oldest among the dead's, once those fill their ring."""
    jiva, people = life.jivas[slot], life.people
    story = people.stories[slot]
    story.id, story.clan, story.born, story.died = jiva.id, jiva.clan, jiva.born, life.clock.tick
    story.cause, story.cause_kind = jiva.cause, jiva.cause_kind
    for trait in range(TRAITS):
        story.traits[trait] = jiva.traits[trait]
    people.dead[people.lineage.deaths % len(people.dead)] = story  # type: ignore[index]
    people.lineage.deaths += 1
