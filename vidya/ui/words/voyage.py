"""Words for an island that is part of a voyage."""

from vidya.game.game import Game
from vidya.game.passage import Passage
from vidya.scenario.voyage import ISLANDS
from vidya.ui.words.seasons import is_silent

OLD_LORE = "Your people trust their old lore, but one pair may have changed places here."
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
    return OLD_LORE if known & set(game.scenario.secrets) else ""


def absence(passage: Passage | None, jiva: int) -> tuple[str, str]:
    """An icon and words for a relative of whom this island knows only the name."""
    for island, chapter in enumerate(passage.log if passage else [], 1):
        if jiva in chapter.stayed:
            return "icon-home", f"stayed on island {island}"
    sailed = passage and any(each.id == jiva for each in passage.passengers)
    if passage and jiva < passage.first_id and not sailed:
        return "cairn", "died on an earlier island"
    return "cairn", "died too long ago to be remembered"
