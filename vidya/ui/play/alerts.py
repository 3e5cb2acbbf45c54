"""Trouble for the player's Jivas: worries, where skipping ahead stops, and alerts."""

from typing import NamedTuple

from vidya.analysis.life_left import SAMPLE_TICKS, SAMPLES, LifeWatch, Peril
from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Cause
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, TICKS_PER_SECOND
from vidya.game.views.jivas import EventView, JivaView
from vidya.scenario.schema import Scenario
from vidya.ui.words.ailments import Condition, conditions_of
from vidya.ui.words.chronicle import line_for
from vidya.ui.words.needs import NEEDS, PERILS, Worry
from vidya.world.hardships import HardshipStage
from vidya.world.state import Vital

LOW = 0.3  # of a full need
SATED = 0.5  # with every need this full there is no alert for a want, however fast it drains
WANTS = (Cause.THIRST, Cause.HUNGER)
DRAINED = {Cause.THIRST: "hydration", Cause.HUNGER: "energy"}
LINGERING = SAMPLES * SAMPLE_TICKS  # for which a loss that has ended still looks steady
ILL = "ill"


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
    """A hardship, strangers, a death in the player's clan, or a Jiva's new worry."""
    for event in events:
        hardship = event.what == Happening.HARDSHIP and event.detail != HardshipStage.PASSED
        death = event.what == Happening.DIED and event.clan == PLAYER
        strangers = event.what == Happening.STRANGERS and event.clan == PLAYER
        if (hardship or death or strangers) and (line := line_for(scenario, event)):
            return Trouble(line.text, None)
    troubled = {jiva.id for jiva in before if worry_of(scenario, jiva)}
    for jiva in now:
        if jiva.id not in troubled and (worry := worry_of(scenario, jiva)):
            return Trouble(f"{jiva.name} is {worry.word}.", jiva.id)
    return None


# Ticks left to live: under the first an alert is raised, and over the second it is lifted.
DIRE, EASED = 35 * TICKS_PER_SECOND, 45 * TICKS_PER_SECOND
SAFE = 2 * DIRE  # with this many left, a danger is over, and is news if it comes back
RESPITE = 2 * TICKS_PER_DAY  # without a danger, before it is announced again in any case
THREAT_SECONDS = 2.0  # of unpaused play for which the alert of an animal outlasts it


class Alert(NamedTuple):
    jiva: int
    icon: str
    text: str
    peril: Peril
    until: float  # the second of unpaused play after which it goes, unless its cause is still there


class Alerts:
    """A Jiva with little time left has an alert for as long as that lasts, announced only once."""

    def __init__(self, game: Game) -> None:
        self._game, self._watch = game, LifeWatch(game)
        self.dying: dict[int, Alert] = {}
        self.shown: list[Alert] = []  # the most urgent first
        self.worries: dict[int, Worry] = {}  # of those who have one
        self.conditions: dict[int, list[Condition]] = {}  # of those who ail, or are warded
        self._last_seen: dict[int, tuple[int, Peril]] = {}  # the tick, and what it was

    def update(self, events: list[EventView], clan: list[JivaView], seconds: float) -> Alert | None:
        """Returns the most urgent of any alerts that are new."""
        scenario, perils = self._game.player_scenario, self._watch.perils(events, clan)
        before, self.dying, self.worries = self.dying, {}, {}
        for jiva in clan:
            last, peril = before.get(jiva.id), perils[jiva.id]
            if peril.ticks < (EASED if last else DIRE) and self._matters(jiva, peril):
                self.dying[jiva.id] = self._alert(jiva, peril, seconds)
            elif last and seconds < last.until and not (jiva.guarded or self._game.over):
                self.dying[jiva.id] = last
            alert = self.dying.get(jiva.id)
            if worry := self._worry(alert.peril) if alert else worry_of(scenario, jiva):
                self.worries[jiva.id] = worry
        self.conditions = conditions_of(self._game, clan)
        self.shown = sorted(self.dying.values(), key=lambda alert: alert.peril.ticks)
        self._forget_what_is_over(perils)
        new = next((alert for alert in self.shown if alert.jiva not in self._last_seen), None)
        tick = self._game.tick
        self._last_seen |= {jiva: (tick, alert.peril) for jiva, alert in self.dying.items()}
        return new

    def _matters(self, jiva: JivaView, peril: Peril) -> bool:
        """Not if she is sated, or if the game will end first. An animal may strike at any time."""
        game, scenario = self._game, self._game.player_scenario
        sated = peril.cause in WANTS and min(jiva.levels) >= SATED * scenario.body.full
        too_late = not peril.kind and game.tick + peril.ticks > scenario.ending.at
        return not (sated or too_late or game.over or self._outlives_its_season(jiva, peril))

    def _outlives_its_season(self, jiva: JivaView, peril: Peril) -> bool:
        """Whether the hardship that is killing her has passed, or will pass first."""
        game, cause = self._game, peril.cause.name.lower()
        need = DRAINED.get(peril.cause)
        for season in game.forecast():
            row = game.scenario.hardships[season.hardship]
            if not season.strikes <= game.tick <= season.passes + LINGERING:
                continue
            parches = need and getattr(row.drain, need) > 1 and getattr(jiva, need) > 0
            if (row.harm and row.cause == cause) or (parches and game.tick < season.passes):
                return game.tick + peril.ticks > season.passes
        return False

    def _alert(self, jiva: JivaView, peril: Peril, seconds: float) -> Alert:
        icon, word = self._worry(peril)
        until = seconds + THREAT_SECONDS * bool(peril.kind)
        return Alert(jiva.id, icon, f"{jiva.name} is {word}.", peril, until)

    def _worry(self, peril: Peril) -> Worry:
        icon, word = PERILS.get(peril.cause, PERILS[Cause.WEAKNESS])
        return Worry(icon, word.format(peril.kind and self._game.scenario.label_of(peril.kind)))

    def _forget_what_is_over(self, perils: dict[int, Peril]) -> None:
        """An animal comes and goes, so only time ends its danger."""
        self._last_seen = {
            jiva: (seen, peril)
            for jiva, (seen, peril) in self._last_seen.items()
            if jiva in perils
            and self._game.tick - seen < RESPITE
            and (peril.kind or perils[jiva].ticks < SAFE)
        }
