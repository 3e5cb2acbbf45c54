"""Each season of an island as it went: who knew its secret, who relied on it, and who died.

A game keeps only its latest events, so the whole story is read from a replay.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from vidya.analysis.history.replay import Progress, unwatched
from vidya.analysis.history.timeline import Timeline
from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Cause
from vidya.game.game import Game
from vidya.game.views.jivas import EventView
from vidya.game.views.seasons import SeasonView
from vidya.mind.state import is_followed

GAINS = (Happening.LEARNT, Happening.JOINED)  # the ways in which a clan gets a holder


@dataclass
class SeasonStory:
    """One season, and one secret that answers it. Its events are those of the player's clan."""

    season: SeasonView
    secret: str
    kind: str  # the true look-alike
    told_from: int  # the first tick that can be told
    told_to: int
    inborn: bool = False  # somebody knew it at that first tick
    learnt: EventView | None = None  # the first learning
    lost: EventView | None = None  # the loss with which it began, or that came in it
    misled: int = 0  # Jivas who at that first tick trusted the other look-alike, by old lore
    wrong_guesses: list[EventView] = field(default_factory=list)  # mishaps that a vidya led to
    mishaps: int = 0  # with the other look-alike, those included
    poisoned: int = 0  # Jivas who died of it
    relied: list[int] = field(default_factory=list)  # Jivas
    died_without: list[EventView] = field(default_factory=list)  # in it, and not of old age
    died_knowing: list[EventView] = field(default_factory=list)
    died_otherwise: list[EventView] = field(default_factory=list)  # since the season before
    knowing: set[int] = field(default_factory=set)  # the clans that knew it at some time in it
    ready: Counter[int] = field(default_factory=Counter)  # by clan, who knew it as it struck
    tolls: Counter[int] = field(default_factory=Counter)  # by clan, deaths in it but of old age
    before: list[int] = field(default_factory=list)  # alive in each clan; empty if it never came
    after: list[int] = field(default_factory=list)


def stories_of(timeline: Timeline, progress: Progress = unwatched) -> list[SeasonStory]:
    """In the order of the seasons. Nothing from before the timeline's start is told."""
    game = timeline.game
    if not game.scenario.secrets:
        return []
    replay = timeline.replay_from(timeline.first_tick(progress))
    reader = _Reader(replay, game.forecast(), game.tick)
    for _ in replay.ticks_to(game.tick, progress):
        reader.look()
    return reader.stories


class _Reader:
    def __init__(self, game: Game, seasons: list[SeasonView], end: int) -> None:
        self._game, self._read = game, game.event_count
        self.stories = [
            SeasonStory(season, secret, game.true_kind(secret), game.tick, end)
            for season in seasons
            for secret in season.secrets
        ]
        self._holders: dict[str, dict[int, int]] = defaultdict(dict)  # by secret: Jiva to clan
        self._sent_to: dict[int, str] = {}  # the kind in the latest vidya that each followed
        lessons = [(jiva, game.lessons(jiva.id)) for jiva in game.jivas()]
        for story in self.stories:
            for jiva, lesson in ((jiva, known.get(story.secret)) for jiva, known in lessons):
                if lesson and lesson.kind == story.kind:
                    self._holders[story.secret][jiva.id] = jiva.clan
                elif lesson and jiva.clan == PLAYER:
                    story.misled += 1
            story.inborn = PLAYER in self._holders[story.secret].values()

    def look(self) -> None:
        """After each tick."""
        game = self._game
        if game.event_count == self._read and not game.over:
            return
        events, self._read = game.events(self._read), game.event_count
        for event in events:
            if event.what == Happening.VIDYA and is_followed(event.detail):
                self._sent_to[event.jiva] = event.kind
        for story in self.stories:
            if not story.before and story.season.strikes <= game.tick < story.season.passes:
                story.before = self._counts()
                story.ready = Counter(self._holders[story.secret].values())
            for event in events:
                self._note(story, event)
            if story.before and game.tick <= story.season.passes:
                story.after = self._counts()
                story.knowing |= set(self._holders[story.secret].values())

    def _counts(self) -> list[int]:
        return [clan.alive for clan in self._game.clans()]

    def _note(self, story: SeasonStory, event: EventView) -> None:
        holders, knew = self._holders[story.secret], event.jiva in self._holders[story.secret]
        if event.what in GAINS and event.kind == story.kind:
            holders[event.jiva] = event.clan
        elif event.what == Happening.DIED or (event.what, event.kind) == (
            Happening.FORGOT,
            story.kind,
        ):
            holders.pop(event.jiva, None)
        during = story.season.strikes <= event.tick <= story.season.passes
        if during and event.what == Happening.DIED and event.detail != Cause.AGE:
            story.tolls[event.clan] += 1
        if event.clan != PLAYER:
            return
        if event.kind == story.kind:
            _note_lesson(story, event)
        elif event.kind in self._game.scenario.secrets[story.secret].looks:
            self._note_harm(story, event)
        if event.what == Happening.DIED and event.tick <= story.season.passes:
            self._note_death(story, event, knew)

    def _note_harm(self, story: SeasonStory, event: EventView) -> None:
        story.poisoned += (event.what, event.detail) == (Happening.DIED, Cause.POISON)
        if event.what == Happening.SICKENED:
            story.mishaps += 1
            if self._sent_to.get(event.jiva) == event.kind:
                story.wrong_guesses.append(event)
                del self._sent_to[event.jiva]

    def _note_death(self, story: SeasonStory, death: EventView, knew: bool) -> None:
        if death.tick >= story.season.strikes and death.detail != Cause.AGE:
            (story.died_knowing if knew else story.died_without).append(death)
        elif story is next(each for each in self.stories if death.tick <= each.season.passes):
            story.died_otherwise.append(death)


def _note_lesson(story: SeasonStory, event: EventView) -> None:
    in_time = event.tick <= story.season.passes
    if event.what in GAINS:
        story.learnt = story.learnt or event
        story.lost = None if in_time else story.lost
    elif event.what == Happening.LESSON_LOST and in_time:
        story.lost = event
    elif event.what == Happening.RELIED and story.season.strikes <= event.tick and in_time:
        story.relied.append(event.jiva)
