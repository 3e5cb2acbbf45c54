"""Words for who knows a secret, and from whom."""

from vidya.beings.lore import Learnt
from vidya.game.names import jiva_name
from vidya.game.views.seasons import LessonView
from vidya.ui.words.status import time_span

ABOUT_LORE = "Secrets are mostly told at the camp. Hearsay fades unless it is tried or heard again."
SOURCES = {
    Learnt.DEVA: "From you",
    Learnt.ALONE: "Found alone",
    Learnt.TOLD: "From {}",
    Learnt.BORN: "Child of {}",
    Learnt.STOLEN: "Watched {}",
}


def source_of(lesson: LessonView) -> str:
    return SOURCES[lesson.how].format("" if lesson.teller is None else jiva_name(lesson.teller))


def hold_of(lesson: LessonView, tick: int, speed: float) -> str:
    if lesson.fades is None:
        return "tried"
    return f"fades in {time_span(max(0, lesson.fades - tick), speed)}"


def lesson_line(label: str, lesson: LessonView | None, tick: int, speed: float) -> str:
    if lesson is None:
        return f"{label}: not known."
    hearsay = "" if lesson.tried else "hearsay, "
    return f"{label}: {hearsay}{hold_of(lesson, tick, speed)}. {source_of(lesson)}."
