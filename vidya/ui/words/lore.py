"""Words for who knows a secret, and from whom."""

from enum import Enum, auto

from vidya.game.game import Game
from vidya.game.views.seasons import LessonView, SecretView
from vidya.scenario.schema import Scenario
from vidya.ui.words.hunches import is_doubted
from vidya.ui.words.lessons import source_of
from vidya.ui.words.signs import short_name
from vidya.ui.words.status import time_span

ABOUT_LORE = "Secrets are mostly told at the camp. Hearsay fades unless it is tried or heard again."
MARKS = "A gold mark began with you, and a white one did not. A tick is tried, a ring is hearsay."
OLD_LORE = "It comes from another island, so it may be wrong here."


class Footing(Enum):
    """What a lesson rests on, as far as a player can tell."""

    SURE = auto()  # a trial on this island
    OLD = auto()  # another island
    DISPROVED = auto()  # old, and this island has shown it to be wrong


def footing_of(secret: SecretView, lesson: LessonView) -> Footing:
    if not lesson.carried:
        return Footing.SURE
    return Footing.OLD if secret.proven in (None, lesson.kind) else Footing.DISPROVED


def mark_of(scenario: Scenario, secret: SecretView, kind: str) -> str:
    """What tells it from its fellow, as in "spiny"."""
    look = next(each for each in secret.looks if each.kind == kind)
    return short_name(scenario, secret, look).lower()


def hold_of(game: Game, secret: SecretView, lesson: LessonView) -> str:
    footing = footing_of(secret, lesson)
    if footing != Footing.SURE:
        lead = "old lore" if footing == Footing.OLD else "wrong"
        return f"{lead}: {mark_of(game.scenario, secret, lesson.kind)}"
    if lesson.fades is None:
        return "tried"
    if lesson.fades > game.scenario.ending.at:
        return "will not fade"
    return f"fades in {time_span(max(0, lesson.fades - game.tick))}"


def lesson_line(game: Game, secret: SecretView, lesson: LessonView | None) -> str:
    if lesson is None:
        return f"{secret.label}: not known."
    hold = "hearsay, " * (not (lesson.tried or lesson.carried)) + hold_of(game, secret, lesson)
    return f"{secret.label}: {hold}. {source_of(game.scenario, lesson)}."


def still_trust(count: int) -> str:
    return f"{count} still {'trusts' if count == 1 else 'trust'}" if count else "Nobody now trusts"


def trust_in(scenario: Scenario, secret: SecretView, kind: str, count: int) -> tuple[str, bool]:
    """What the clan's old lore says of a pair, and whether the evidence is against it."""
    mark = mark_of(scenario, secret, kind)
    if secret.proven == kind:
        return "Your people's old lore holds", False
    if secret.proven:
        return f"Wrong here! {still_trust(count)} {mark}", True
    if any(look.kind == kind and is_doubted(secret, look) for look in secret.looks):
        return f"They trust {mark}. Signs disagree!", True
    return f"Your people trust the {mark} one", False


def warning_advice(scenario: Scenario, kind: str, count: int, name: str) -> str:
    return f"{still_trust(count)} {scenario.label_of(kind)}. Call {name} to the camp to warn them."
