"""Dangers to the player's Jivas, each raised once and then left to fade."""

from collections.abc import Iterator
from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY
from vidya.game.views import EventView, JivaView
from vidya.ui import theme
from vidya.ui.play.trouble import Worry, worry_of
from vidya.ui.words.chronicle import line_for

DIRE = 0.15  # of a full need
SERIOUS = 0.1  # of full vitality, lost at one blow
DIRE_STRAITS = ("is close to death", "is dying of thirst", "is starving")  # by `Vital`
RESPITE = 2 * TICKS_PER_DAY  # without a danger, before it can raise a new alert
SHOWN_SECONDS = 10.0  # of unpaused play
MOST_SHOWN = 2
IN_DANGER = Worry("icon-warning", "in danger")
HARMS = (Happening.BITTEN, Happening.SICKENED)


class Alert(NamedTuple):
    jiva: int
    danger: str  # tells one Jiva's alerts apart
    icon: str
    text: str
    seconds: float = 0  # of unpaused play, when it was raised


class Alerts:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.shown: list[Alert] = []  # newest first
        self.worries: dict[int, Worry] = {}  # of those who have one
        self._last_seen: dict[tuple[int, str], int] = {}

    def update(self, events: list[EventView], clan: list[JivaView], seconds: float) -> Alert | None:
        """Returns the newest of any alerts that are new."""
        tick, living = self._game.tick, {jiva.id for jiva in clan}
        threatened = _threatened(self._game) & living
        worries = {jiva.id: worry_of(self._game.scenario, jiva) for jiva in clan}
        self.worries = {jiva: worry for jiva, worry in worries.items() if worry}
        self.worries |= dict.fromkeys(threatened, IN_DANGER)
        self._last_seen = {
            key: seen for key, seen in self._last_seen.items() if tick - seen < RESPITE
        }
        self.shown = [
            alert
            for alert in self.shown
            if alert.jiva in living and seconds - alert.seconds < SHOWN_SECONDS
        ]
        newest = None
        for alert in self._dangers(events, clan):
            if alert.jiva in living and (alert.jiva, alert.danger) not in self._last_seen:
                newest = alert._replace(seconds=seconds)
                self.dismiss(alert.jiva)
                self.shown = [newest, *self.shown][:MOST_SHOWN]
            self._last_seen[alert.jiva, alert.danger] = tick
        return newest

    def dismiss(self, jiva: int) -> None:
        self.shown = [alert for alert in self.shown if alert.jiva != jiva]

    def _dangers(self, events: list[EventView], clan: list[JivaView]) -> Iterator[Alert]:
        scenario = self._game.scenario
        for jiva in clan:
            if self.worries.get(jiva.id) == IN_DANGER:
                yield Alert(jiva.id, "threat", "icon-warning", f"{jiva.name} sees danger close by.")
            for level, icon, strait in zip(
                jiva.levels, theme.VITAL_ICONS, DIRE_STRAITS, strict=True
            ):
                if level < DIRE * scenario.body.full:
                    yield Alert(jiva.id, icon, icon, f"{jiva.name} {strait}.")
        for event in events:
            harmed = event.what in HARMS and event.amount >= SERIOUS * scenario.body.full
            if harmed and event.clan == PLAYER and (line := line_for(scenario, event)):
                yield Alert(event.jiva, event.what.name, line.icon, line.text)


def _threatened(game: Game) -> set[int]:
    """Those whose latest decision saw a threat close by."""
    jivas, decisions = game.state.life.jivas, game.state.life.minds.heads["decision"]
    return set(jivas["id"][jivas["alive"] & decisions["threatened"][: len(jivas)]].tolist())
