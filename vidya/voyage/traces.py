"""Tracing the lessons that a people hold back to where each began."""

from collections import Counter
from dataclasses import dataclass

from vidya.game.passage import CarriedLesson, Passage, Thing
from vidya.voyage.boarding import Lore


@dataclass(frozen=True)
class Trace:
    """One lesson. If it began more than once, this is the beginning that most owe it to."""

    secret: str
    thing: Thing  # the look-alike that they take for the true one
    holders: tuple[int, ...]  # ids
    from_deva: bool  # if not, its first holder found or stole it
    island: int  # on which that one first tried it, from 1
    tick: int  # of that island
    line: tuple[int, ...]  # from her to the holder who is furthest from her
    links: int  # in that line. Past twelve, `line` leaves out those just before the last


def traces_of(passage: Passage, lore: dict[int, Lore]) -> list[Trace]:
    """The oldest first."""
    held: dict[tuple[str, str], dict[int, CarriedLesson]] = {}
    for jiva, lessons in lore.items():
        for secret, lesson in lessons.items():
            held.setdefault((secret, lesson.thing.kind), {})[jiva] = lesson
    traces = [_trace(passage, secret, lessons) for (secret, _), lessons in held.items()]
    return sorted(traces, key=lambda trace: (trace.island, trace.tick))


def _trace(passage: Passage, secret: str, lessons: dict[int, CarriedLesson]) -> Trace:
    owing = Counter(lesson.began for lesson in lessons.values())
    lesson = max(lessons.values(), key=lambda each: (owing[each.began], -each.began, each.links))
    island, tick = passage.when(lesson.began)
    return Trace(
        secret,
        lesson.thing,
        tuple(lessons),
        lesson.from_deva,
        island,
        tick,
        tuple(lesson.line),
        lesson.links,
    )
