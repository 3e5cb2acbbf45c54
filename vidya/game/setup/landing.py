"""The start of an island of a voyage: its look-alikes, and the passengers as its founders."""

import zlib

import numpy as np

from vidya.beings.lore import CARRIED_EVIDENCE, Learnt
from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.core.records import fill
from vidya.errors import VidyaError
from vidya.game.passage import CarriedLesson, Passage, Passenger
from vidya.game.setup.blank import Origin
from vidya.game.setup.mind_transfer import import_mind
from vidya.game.streams import Purpose, stream_for
from vidya.mind.state import Source, mind_at
from vidya.mind.storage.file_format import unpack_mind
from vidya.scenario.schema import Scenario
from vidya.world.state import VITALS


def is_swapped(scenario: Scenario, passage: Passage, kind: str) -> bool:
    """Each pair is dealt once for the whole voyage, and changes places when a crossing turns it."""
    secret = next((name for name, row in scenario.secrets.items() if kind in row.looks), "")
    dealt = stream_for(Purpose.LOOKALIKES, passage.seed, zlib.crc32(kind.encode())).integers(2)
    return bool((dealt + passage.turnings.count(secret)) % 2)


def land(origin: Origin, life: Life, rng: np.random.Generator) -> None:
    """Turn the player's founders into the passengers."""
    passage = origin.passage
    if not passage or not passage.passengers:
        return
    if len(life.clans) == 0 or life.clans[PLAYER].alive != len(passage.passengers):
        raise VidyaError("This island's founders and the boat's passengers differ in number.")
    for slot, passenger in enumerate(passage.passengers):
        fill(
            life.jivas[slot],
            id=passenger.id,
            born=passenger.born - passage.start,
            traits=passenger.traits,
            trust=passenger.trust,
        )
        mother, father = [*passenger.parents, NOBODY, NOBODY][:2]
        story = life.people.stories[slot]
        fill(story, mother=mother, father=father, generation=passenger.generation)
        _bring_mind(origin, life, slot, passenger, rng)
        for secret, lesson in passenger.lessons.items():
            row = origin.scenario.secrets.get(secret)
            if row and lesson.thing.kind in row.looks:
                _bring_lesson(origin.scenario, life, slot, secret, lesson, passage.start)


def _bring_mind(
    origin: Origin, life: Life, slot: int, passenger: Passenger, rng: np.random.Generator
) -> None:
    """Of a secret's two look-alikes, she keeps only what she knew of the one that she trusts."""
    if passenger.mind:
        trusted = {lesson.thing.kind for lesson in passenger.lessons.values()}
        doubted = set(origin.scenario.looks) - trusted
        import_mind(unpack_mind(passenger.mind), mind_at(life.minds, slot), origin, rng, doubted)


def _bring_lesson(
    scenario: Scenario, life: Life, slot: int, secret: str, lesson: CarriedLesson, start: int
) -> None:
    """The belief is set afresh, since the last island may have had no such thing to keep it by."""
    number, kind = list(scenario.secrets).index(secret), scenario.number_of(lesson.thing.kind)
    teller = NOBODY if lesson.teller is None else lesson.teller
    row = life.lore.lessons[slot, number]
    fill(row, how=lesson.how, teller=teller, from_deva=lesson.from_deva, tried=True, carried=True)
    fill(row, mistaken=kind != life.lore.secrets[number].true_kind)
    fill(row, began=lesson.began - start, links=lesson.links)
    row.line[: len(lesson.line)] = lesson.line
    belief = life.minds.beliefs[slot, kind]
    belief.effect[:VITALS] = scenario.secrets[secret].effect.levels
    sources: dict[int, Source] = {Learnt.DEVA: Source.DEVA, Learnt.ALONE: Source.EXPERIENCE}
    fill(
        belief, evidence=CARRIED_EVIDENCE, source=sources.get(lesson.how, Source.KIN), teller=teller
    )
    if life.rules[PLAYER].mind.landmarks:
        landmark = life.minds.heads[slot].named[kind]
        fill(landmark, held=True, useful=True, migrant=True, taught=lesson.from_deva, teller=teller)
