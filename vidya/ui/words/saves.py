"""How a saved game is described."""

import time

from vidya.game.names import clan_name, day_of
from vidya.game.saves.capture import Card
from vidya.game.saves.save_folder import SaveFile

LONGEST_TITLE = 80
CLANS_NAMED = 3


def title_of(save: SaveFile) -> str:
    title = save.card.title if isinstance(save.card, Card) else ""
    return _one_line(title.strip() or save.path.name)


def heading_of(save: SaveFile) -> str:
    """Autosaves and quick saves share their titles, so theirs names the scenario too."""
    if save.is_unnamed and isinstance(save.card, Card) and save.card.scenario:
        return f"{title_of(save)}: {_one_line(save.card.scenario)}"
    return title_of(save)


def _one_line(text: str) -> str:
    return " ".join(text[:LONGEST_TITLE].split())


def progress_of(card: Card) -> str:
    clans = [f"{clan_name(clan)} {alive}" for clan, alive in enumerate(card.clans[:CLANS_NAMED])]
    if len(card.clans) > CLANS_NAMED:
        clans.append(f"{len(card.clans) - CLANS_NAMED} more")
    return " · ".join([f"Day {day_of(card.tick)}{', ended' if card.over else ''}", *clans])


def origin_of(card: Card) -> str:
    return " · ".join(filter(None, [_one_line(card.scenario), f"Seed {card.seed}"]))


def date_of(save: SaveFile) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(save.written)).lstrip("0")


def fault_of(save: SaveFile) -> str:
    """Why a save will not load, without its long path."""
    fault = str(save.card).replace(str(save.path), "the file")
    return fault[0].upper() + fault[1:]
