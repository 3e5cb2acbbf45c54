"""Trouble for the player's Jivas: worries, where skipping ahead stops, and alerts."""

from collections.abc import Iterator
from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY
from vidya.game.views.jivas import EventView, JivaView
from vidya.scenario.schema import Scenario
from vidya.ui.words.chronicle import line_for
from vidya.ui.words.needs import NEEDS
from vidya.world.hardships import HardshipStage
from vidya.world.state import Vital

LOW = 0.3  # of a full need
ILL = "ill"


class Worry(NamedTuple):
    icon: str
    word: str  # as in "Asha is thirsty"


class Trouble(NamedTuple):
    text: str
    jiva: int | None


def worry_of(scenario: Scenario, jiva: JivaView) -> Worry | None:
    """What is most wrong, if anything is."""
    if jiva.ill:
        return Worry("icon-warning", ILL)
    lowest = min(Vital, key=lambda vital: jiva.levels[vital])
    low = jiva.levels[lowest] < LOW * scenario.body.full
    return Worry(NEEDS[lowest].icon, NEEDS[lowest].low) if low else None


def new_trouble(
    scenario: Scenario, events: list[EventView], before: list[JivaView], now: list[JivaView]
) -> Trouble | None:
    """A hardship, a death in the player's clan, or a worry of a Jiva that had none before."""
    for event in events:
        hardship = event.what == Happening.HARDSHIP and event.detail != HardshipStage.PASSED
        death = event.what == Happening.DIED and event.clan == PLAYER
        if (hardship or death) and (line := line_for(scenario, event)):
            return Trouble(line.text, None)
    troubled = {jiva.id for jiva in before if worry_of(scenario, jiva)}
    for jiva in now:
        if jiva.id not in troubled and (worry := worry_of(scenario, jiva)):
            return Trouble(f"{jiva.name} is {worry.word}.", jiva.id)
    return None


DIRE = 0.15  # of a full need
SERIOUS = 0.1  # of full vitality, lost at one blow
RESPITE = 2 * TICKS_PER_DAY  # without a danger, before it is announced again
HARM_SECONDS, THREAT_SECONDS = 10.0, 2.0  # of unpaused play for which an alert outlasts its cause
IN_DANGER = Worry("icon-warning", "in danger")
HARMS = (Happening.BITTEN, Happening.SICKENED)


class Alert(NamedTuple):
    jiva: int
    danger: str  # tells one Jiva's alerts apart
    icon: str
    text: str
    until: float  # the second of unpaused play after which it goes, unless its cause is still there
    lack: float = 0  # the share of a full need that is missing, if that is the danger


Danger = tuple[int, str]  # as an alert's `jiva` and `danger`


class Alerts:
    """Each danger is shown while it lasts, and announced only once."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.shown: list[Alert] = []  # each Jiva's gravest: the dying first, and then the newest
        self.worries: dict[int, Worry] = {}  # of those who have one
        self._standing: dict[Danger, Alert] = {}  # oldest first
        self._answered: set[Danger] = set()
        self._last_seen: dict[Danger, int] = {}

    def update(self, events: list[EventView], clan: list[JivaView], seconds: float) -> Alert | None:
        """Returns the newest of any alerts that are new."""
        living = {jiva.id for jiva in clan}
        worries = {jiva.id: worry_of(self._game.scenario, jiva) for jiva in clan}
        self.worries = {jiva: worry for jiva, worry in worries.items() if worry}
        self.worries |= dict.fromkeys(self._game.threatened() & living, IN_DANGER)
        dangers = self._dangers(events, clan, seconds)
        present = {(each.jiva, each.danger): each for each in dangers if each.jiva in living}
        self._standing = {
            danger: alert
            for danger, alert in (self._standing | present).items()
            if danger in present or (alert.jiva in living and seconds < alert.until)
        }
        self._answered &= self._standing.keys()
        self._list()
        self._forget_what_is_over(clan)
        new = [alert for danger, alert in present.items() if danger not in self._last_seen]
        self._last_seen |= dict.fromkeys(present, self._game.tick)
        return new[-1] if new else None

    def dismiss(self, jiva: int) -> None:
        """Its present dangers stay hidden for as long as they last."""
        self._answered |= {danger for danger in self._standing if danger[0] == jiva}
        self._list()

    def _list(self) -> None:
        alerts = [each for danger, each in self._standing.items() if danger not in self._answered]
        gravest = {alert.jiva: alert for alert in sorted(alerts, key=lambda alert: alert.lack)}
        newest_first = (alert for alert in reversed(alerts) if gravest[alert.jiva] is alert)
        self.shown = sorted(newest_first, key=lambda alert: alert.lack == 0)

    def _forget_what_is_over(self, clan: list[JivaView]) -> None:
        """A need that has been well met is news again as soon as it is dire."""
        tick, low = self._game.tick, LOW * self._game.scenario.body.full
        met = {(jiva.id, each.name) for jiva in clan for each in Vital if jiva.levels[each] >= low}
        self._last_seen = {
            danger: seen
            for danger, seen in self._last_seen.items()
            if tick - seen < RESPITE and danger not in met
        }

    def _dangers(
        self, events: list[EventView], clan: list[JivaView], seconds: float
    ) -> Iterator[Alert]:
        scenario, full = self._game.scenario, self._game.scenario.body.full
        for jiva in clan:
            if self.worries.get(jiva.id) == IN_DANGER:
                text = f"{jiva.name} sees danger close by."
                yield Alert(jiva.id, "threat", "icon-warning", text, seconds + THREAT_SECONDS)
            for vital, need in NEEDS.items():
                if (level := jiva.levels[vital]) < DIRE * full:
                    text = f"{jiva.name} is {need.dire}."
                    yield Alert(jiva.id, vital.name, need.icon, text, seconds, 1 - level / full)
        for event in events:
            harmed = event.what in HARMS and event.amount >= SERIOUS * full
            if harmed and event.clan == PLAYER and (line := line_for(scenario, event)):
                until = seconds + HARM_SECONDS
                yield Alert(event.jiva, event.what.name, line.icon, line.text, until)
