"""Words for who knows a secret, and from whom."""

from vidya.game.views.seasons import LessonView
from vidya.scenario.schema import Scenario
from vidya.ui.words.lessons import source_of
from vidya.ui.words.status import time_span

ABOUT_LORE = "Secrets are mostly told at the camp. Hearsay fades unless it is tried or heard again."


def hold_of(lesson: LessonView, tick: int) -> str:
    if lesson.fades is None:
        return "tried"
    return f"fades in {time_span(max(0, lesson.fades - tick))}"


def lesson_line(scenario: Scenario, label: str, lesson: LessonView | None, tick: int) -> str:
    if lesson is None:
        return f"{label}: not known."
    hearsay = "" if lesson.tried else "hearsay, "
    return f"{label}: {hearsay}{hold_of(lesson, tick)}. {source_of(scenario, lesson)}."
