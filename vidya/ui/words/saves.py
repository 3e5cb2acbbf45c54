"""How a saved game is described."""

import time

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name, day_of
from vidya.game.saves.capture import Card
from vidya.game.saves.save_folder import SaveFile
from vidya.game.trial_progress import trial_of
from vidya.scenario.voyage import ISLANDS

LONGEST_TITLE = 80
CLANS_NAMED = 3


def title_of(save: SaveFile) -> str:
    title = save.card.title if isinstance(save.card, Card) else ""
    return _one_line(title.strip() or save.path.name)


def heading_of(save: SaveFile) -> str:
    """Autosaves and quick saves share their titles, so theirs names the scenario too."""
    if save.is_unnamed and isinstance(save.card, Card) and save.card.scenario:
        return f"{title_of(save)}: {_scenario_of(save.card)}"
    return title_of(save)


def _scenario_of(card: Card) -> str:
    return "Voyage" if card.island else _one_line(card.scenario)


def _one_line(text: str) -> str:
    return " ".join(text[:LONGEST_TITLE].split())


def progress_of(card: Card) -> str:
    clans = [f"{clan_name(clan)} {alive}" for clan, alive in enumerate(card.clans[:CLANS_NAMED])]
    if len(card.clans) > CLANS_NAMED:
        clans.append(f"{len(card.clans) - CLANS_NAMED} more")
    if card.island and card.won:
        return " · ".join([_voyage_moment(card), *clans[:1]])
    day = f"Day {day_of(card.tick)}{', ended' if card.over else ''}"
    return " · ".join([_voyage_moment(card) if card.island else day, *clans])


def _voyage_moment(card: Card) -> str:
    if card.won:
        return "Finished" if card.over else f"At the crossing after island {card.island}"
    moment = f"day {day_of(card.tick)}" if card.won is None else "lost"
    return f"Island {card.island} of {ISLANDS}, {moment}"


def origin_of(card: Card) -> str:
    seed = card.voyage if card.island else card.seed
    return " · ".join(filter(None, [_scenario_of(card), f"Seed {seed}"]))


def date_of(save: SaveFile) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(save.written)).lstrip("0")


def fault_of(save: SaveFile) -> str:
    """Why a save will not load, without its long path."""
    fault = str(save.card).replace(str(save.path), "the file")
    return fault[0].upper() + fault[1:]


def name_for(game: Game) -> str:
    """The name that a save of it is offered."""
    day = f"day {day_of(game.tick)}"
    if passage := game.origin.passage:
        island = f"island {passage.island}"
        moment = f"after {island}" if game.over and game.winner == PLAYER else f"{island}, {day}"
        return f"Voyage {passage.seed}, {moment}"
    seed = "" if trial_of(game.scenario) else f" {game.seed}"
    return f"{game.scenario.title}{seed}, {day}"
