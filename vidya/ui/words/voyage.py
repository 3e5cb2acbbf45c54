"""Words for an island that is part of a voyage."""

from collections.abc import Iterable

from vidya.game.game import Game
from vidya.game.passage import Passage
from vidya.scenario.schema import Scenario
from vidya.scenario.voyage import ISLANDS
from vidya.ui.words.seasons import is_silent
from vidya.voyage.deal import can_turn

SILENT_SHORE = (
    "You are silent from the start. Your people have only what they carried, and must end as the"
    " largest clan."
)


def island_name(passage: Passage) -> str:
    return f"Island {passage.island} of {ISLANDS}"


def arrival(game: Game, passage: Passage) -> str:
    """What differs on this island from a single one, or ""."""
    if is_silent(game):
        return SILENT_SHORE
    known = {secret for each in passage.passengers for secret in each.lessons}
    return turning_warning(game.scenario, known & set(game.scenario.secrets))


def turning_warning(scenario: Scenario, known: Iterable[str]) -> str:
    """Of any island but the last, or "". The pair that turns is nearly always a `known` one."""
    if not any(can_turn(scenario.secrets[secret]) for secret in known):
        return ""
    return "One pair has changed places on this island, so old lore may be wrong. Watch the signs."


def absence(passage: Passage | None, jiva: int) -> tuple[str, str]:
    """An icon and words for a relative of whom this island knows only the name."""
    for island, chapter in enumerate(passage.log if passage else [], 1):
        if jiva in chapter.stayed:
            return "icon-home", f"stayed on island {island}"
    sailed = passage and any(each.id == jiva for each in passage.passengers)
    if passage and jiva < passage.first_id and not sailed:
        return "cairn", "died on an earlier island"
    return "cairn", "died too long ago to be remembered"
