"""What the window remembers of recent events."""

from collections import defaultdict, deque
from itertools import islice
from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, day_of, jiva_name
from vidya.game.views.births import with_children
from vidya.game.views.jivas import EventView
from vidya.mind.state import Verdict, is_followed
from vidya.ui.play.deaths import Deaths
from vidya.ui.words.chronicle import (
    ANSWERS,
    Line,
    line_for,
    opening_lines,
    refusal_told,
    rival_vidya_line,
)
from vidya.ui.words.errands import Notice
from vidya.ui.words.headlines import (
    Headline,
    Tone,
    headline_for,
    headline_of_arrival,
    headline_of_birth,
    headline_of_hunch,
    headline_of_joining,
    headline_of_turning,
)
from vidya.ui.words.lessons import is_revelation
from vidya.ui.words.mind import why_refused
from vidya.ui.words.things import is_unheard_of
from vidya.world.hardships import HardshipStage

CHRONICLE_LINES = 2000
UNREPEATED_LINES = 4
SCRATCH = 0.05  # of full vitality
JUDGEMENTS_KEPT = 4
MOMENTS_KEPT = 24
MOMENTOUS = (Happening.DIED, Happening.JUDGED)
BANNER_SECONDS = 7.0
LONG_SECONDS = 11.0  # for a card that has more to read
LEARNINGS = (Happening.LEARNT, Happening.FORGOT, Happening.BORNE_OUT, Happening.UNLEARNT)
BANNERS_KEPT = 8
RIVAL_LINE_GAP = 3 * TICKS_PER_DAY  # between lines about one rival Deva


class Moment(NamedTuple):
    """An event to mark on the map for a while."""

    event: EventView
    seconds: float  # on the wall, when it was read


class Banner(NamedTuple):
    headline: Headline
    seconds: float  # on the wall, when it was read
    lasts: float = BANNER_SECONDS


class Learning(NamedTuple):
    """One of the player's Jivas learnt a secret, bore one out, or gave one up."""

    event: EventView
    seconds: float
    alive: int  # in her clan


class Lapse(NamedTuple):
    """Why a vidya was refused or put off."""

    line: Line
    brief: str


class News:
    """Its dictionaries are by Jiva id, and hold only the living."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._read = 0
        self._poisons: set[str] = set()
        self._kin = {jiva.id for jiva in game.jivas(PLAYER)}  # and the dead, as events name them
        self._opening = True  # what is read first is old news
        self.banners: deque[Banner] = deque(maxlen=BANNERS_KEPT)
        arrival = headline_of_arrival(game) if game.tick == 0 else None
        self._arrival = [Banner(arrival, 0, LONG_SECONDS)] if arrival else []
        self.deaths = Deaths(game)
        self.hunches: deque[Moment] = deque(maxlen=MOMENTS_KEPT)
        self._unlearnt: dict[str, EventView] = {}  # the latest, by the look-alike given up
        self.learnings: deque[Learning] = deque(maxlen=MOMENTS_KEPT)
        self.lines: deque[Line] = deque(maxlen=CHRONICLE_LINES)  # newest first
        self.moments: deque[Moment] = deque(maxlen=MOMENTS_KEPT)
        self.lines.extend(opening_lines(game))
        self.rival_vidyas: deque[EventView] = deque(maxlen=MOMENTS_KEPT)
        self._rival_lines: dict[int, int] = {}  # by clan, the tick of the latest
        self.sickened_by: dict[int, str] = {}
        self._sent_to: dict[int, str] = {}  # the kind in the latest vidya that each took
        self.lapses: dict[int, Lapse] = {}  # of her latest vidya
        self.on_journeys: set[int] = set()  # that are yet to be judged
        self.judgements: dict[int, deque[EventView]] = defaultdict(
            lambda: deque(maxlen=JUDGEMENTS_KEPT)
        )

    def read(self, seconds: float) -> list[EventView]:
        """Take in the events since the last call, and return them."""
        events = with_children(self._game.events(self._read))
        self._read = self._game.event_count
        if not self._opening:
            self.deaths.take_in(events, seconds)
        for event in events:
            if event.clan != PLAYER and event.what in (Happening.VIDYA, Happening.JUDGED):
                self._note_rival_deva(event)
                continue
            if event.what in MOMENTOUS:
                self.moments.append(Moment(event, seconds))
            if not self._opening:
                self._announce(event, seconds)
            self._remember(event)
            trivial, scenario = self._is_trivial(event, events), self._game.scenario
            line = None if trivial else line_for(scenario, event, self._is_theft(event))
            if line and event.what == Happening.VIDYA:
                line = self._note_answer(event, line)
            if line and all(
                line.text != told.text or line.golden
                for told in islice(self.lines, UNREPEATED_LINES)
            ):
                self.lines.appendleft(line)
        self._opening = False
        return events

    def _note_answer(self, event: EventView, line: Line) -> Line:
        """A refusal that is read at once can say what she chose instead."""
        game = self._game
        self.lapses.pop(event.jiva, None)
        if event.detail in ANSWERS or not game.is_alive(event.jiva):
            return line
        decision = game.decision(event.jiva) if event.tick == game.tick else None
        why = why_refused(game.scenario, event, decision.answer if decision else None)
        line = line._replace(text=refusal_told(jiva_name(game.scenario, event.jiva), why))
        self.lapses[event.jiva] = Lapse(line, f"refused: {why}")
        return line

    def note_lapse(self, notice: Notice) -> None:
        """No event tells of a vidya that she took and then left."""
        jiva, day = notice.jiva, day_of(self._game.tick)
        line = Line(day, "star", notice.text, True, jiva.cell, jiva.id, False, of_lessons=True)
        self.lines.appendleft(line)
        self.lapses[jiva.id] = Lapse(line, notice.brief)

    def _note_rival_deva(self, event: EventView) -> None:
        if event.what != Happening.VIDYA:
            return
        self.rival_vidyas.append(event)
        if event.tick >= self._rival_lines.get(event.clan, -RIVAL_LINE_GAP) + RIVAL_LINE_GAP:
            self._rival_lines[event.clan] = event.tick
            self.lines.appendleft(rival_vidya_line(self._game.scenario, event))

    def banners_at(self, seconds: float) -> list[Banner]:
        """Those that still show, from the most important."""
        card = self.deaths.headline
        if self._game.tick == 0:  # it stays until time runs
            self._arrival = [each._replace(seconds=max(0, seconds - 1)) for each in self._arrival]
        banners = [
            *self._arrival,
            *self.banners,
            *([Banner(card, self.deaths.since, LONG_SECONDS)] if card else []),
        ]
        live = [each for each in banners if seconds - each.seconds < each.lasts]
        return sorted(live, key=lambda each: (each.headline.tone, -each.seconds))

    def _is_theft(self, event: EventView) -> bool:
        """Whether a rival stole a lesson from one of the player's Jivas."""
        stolen = (event.what, event.detail) == (Happening.LEARNT, Learnt.STOLEN)
        return stolen and event.other in self._kin

    def _headline_of(self, event: EventView) -> Headline | None:
        game, own, unlearnt = self._game, event.clan == PLAYER, self._unlearnt.get(event.kind)
        if own and event.what == Happening.BORN and game.scenario.secrets:
            return headline_of_birth(game, event)
        if event.what == Happening.JOINED:
            return headline_of_joining(game, event)
        if own and event.what == Happening.EXAMINED:
            return headline_of_hunch(game.scenario, event)
        if event.what == Happening.UNLEARNT and (is_revelation(event) or not unlearnt):
            return headline_of_turning(game.scenario, event, first=not unlearnt) if own else None
        told = unlearnt and (unlearnt.jiva, unlearnt.tick) == (event.jiva, event.tick)
        if told and event.what == Happening.SICKENED:
            return None
        led = self._sent_to.get(event.jiva) == event.kind
        return headline_for(game.scenario, event, self._is_theft(event), led)

    def _announce(self, event: EventView, seconds: float) -> None:
        game, headline = self._game, self._headline_of(event)
        repeated = self.banners and self.banners[-1][:2] == (headline, seconds)  # by a companion
        if headline and not (repeated or self.deaths.tells_of(event)):
            lasts = LONG_SECONDS if headline.tone == Tone.TURNING else BANNER_SECONDS
            self.banners.append(Banner(headline, seconds, lasts))
        if event.clan == PLAYER and event.what == Happening.EXAMINED:
            self.hunches.append(Moment(event, seconds))
        if event.clan == PLAYER and event.what in LEARNINGS:
            alive = max(game.clans()[PLAYER].alive, round(event.amount))
            self.learnings.append(Learning(event, seconds, alive))

    def _is_trivial(self, event: EventView, events: list[EventView]) -> bool:
        """A scratch is no news, nor most gossip, nor a hardship's end or omens as it strikes."""
        scenario = self._game.scenario
        if event.what == Happening.HARDSHIP and event.detail != HardshipStage.STRUCK:
            again = event.what, HardshipStage.STRUCK, event.other, event.tick
            return any((each.what, each.detail, each.other, each.tick) == again for each in events)
        if event.what == Happening.BITTEN:
            return event.amount <= SCRATCH * self._game.scenario_of(event.clan).body.full
        if event.what == Happening.TAUGHT:
            return not (event.kind in self._poisons or is_unheard_of(scenario, event.kind))
        return False

    def _remember(self, event: EventView) -> None:
        if event.clan == PLAYER:
            self._kin.add(event.jiva)
        if event.what == Happening.VIDYA and is_followed(event.detail):
            self._sent_to[event.jiva] = event.kind
        if event.what == Happening.SICKENED:
            self.sickened_by[event.jiva] = event.kind
            self._poisons.add(event.kind)
        elif event.what == Happening.VIDYA and event.detail == Verdict.FOLLOWED:
            self.on_journeys.add(event.jiva)
        elif event.what == Happening.UNLEARNT and event.clan == PLAYER:
            self._unlearnt[event.kind] = event
        elif event.what == Happening.EXAMINED:
            self.on_journeys.discard(event.jiva)
        elif event.what == Happening.JUDGED:
            self.on_journeys.discard(event.jiva)
            self.judgements[event.jiva].append(event)
        elif event.what == Happening.DIED:
            self.on_journeys.discard(event.jiva)
            self._sent_to.pop(event.jiva, None)
            self.sickened_by.pop(event.jiva, None)
            self.judgements.pop(event.jiva, None)
            self.lapses.pop(event.jiva, None)
