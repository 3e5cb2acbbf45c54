"""Who could welcome the strangers, and where a vidya should send her."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from vidya.game.views.jivas import XY, JivaView
from vidya.game.views.strangers import StrangersView
from vidya.sim.strangers import REACH
from vidya.ui.play.aim import Aim
from vidya.ui.play.play import Play
from vidya.ui.words.mind import Odds
from vidya.ui.words.status import next_vidya

MOST_ASKED = 12  # of those who see them, whether they would go
MOST_TRIED = 3  # of the cells beside them


class Offer(NamedTuple):
    """The best envoy, or else why there is none."""

    text: str
    jiva: JivaView | None = None


def can_welcome(play: Play, strangers: StrangersView, jiva: int) -> bool:
    return _has_room(play) and strangers.wants in play.secrets.lessons.get(jiva, {})


def _has_room(play: Play) -> bool:
    return len(play.clan) < play.game.player_scenario.clans.max_size


def is_beside(strangers: StrangersView, cell: XY) -> bool:
    return all(
        abs(part - theirs) <= REACH for part, theirs in zip(cell, strangers.cell, strict=True)
    )


def greeting_cell(aim: Aim, strangers: StrangersView) -> XY | None:
    """Bare ground beside them that she sees: the nearest to them that she would go to, if any."""
    x, y = strangers.cell
    around = product(range(x - 1, x + 2), range(y - 1, y + 2))
    cells = sorted(filter(aim.is_bare, around), key=lambda cell: math.dist(cell, strangers.cell))
    willing = (cell for cell in cells[:MOST_TRIED] if _would_go(aim, cell))
    return next(willing, cells[0] if cells else None)


def _would_go(aim: Aim, cell: XY | None) -> bool:
    prospect = cell and aim.at(cell)
    return bool(prospect and prospect.odds != Odds.UNLIKELY)


def offer_of(play: Play, strangers: StrangersView, last: Offer) -> Offer:
    """It keeps to the Jiva of the last offer while she will do."""
    able = [jiva for jiva in play.clan if can_welcome(play, strangers, jiva.id)]
    worries, kept = play.alerts.worries, last.jiva and last.jiva.id
    able.sort(
        key=lambda jiva: (jiva.id != kept, jiva.id in worries, math.dist(jiva.cell, strangers.cell))
    )
    if envoy := next((jiva for jiva in able if _is_on_her_way(play, strangers, jiva)), None):
        return Offer(f"{envoy.name} is on her way.")
    if not able:
        return Offer("None of yours knows it yet." if _has_room(play) else "Your clan is full.")
    if play.game.vidyas < 1:
        return Offer(f"You have no vidya: {next_vidya(play.game)}.")
    if envoy := next(_willing(play, strangers, able), None):
        return Offer(f"Send {envoy.name}", envoy)
    if any(jiva.sees(strangers.cell) for jiva in able):
        return Offer("Those who know it are too busy to go.")
    return Offer(f"Lead {able[0].name} nearer: two vidyas", able[0])


def _is_on_her_way(play: Play, strangers: StrangersView, jiva: JivaView) -> bool:
    """An alarm or a need may have turned her aside since she was sent."""
    decision = play.game.decision(jiva.id) if jiva.id == strangers.envoy else None
    gap = math.dist(jiva.cell, strangers.cell)
    return decision is not None and math.dist(decision.plan[0].cell, strangers.cell) < gap


def _willing(play: Play, strangers: StrangersView, able: list[JivaView]) -> Iterator[JivaView]:
    for jiva in [each for each in able if each.sees(strangers.cell)][:MOST_ASKED]:
        aim = Aim(play.game, jiva)
        if _would_go(aim, greeting_cell(aim, strangers)):
            yield jiva


def send_envoy(play: Play, jiva: int) -> None:
    """Give the vidya if she would go straight to the strangers. If not, it is left to be aimed."""
    play.aim_with(jiva)
    if play.aim and (strangers := play.secrets.strangers):
        cell = greeting_cell(play.aim, strangers)
        if cell and _would_go(play.aim, cell):
            play.give(cell, cell)
