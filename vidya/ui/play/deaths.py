"""The latest deaths in the player's clan, which share one card."""

import math

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.views.jivas import EventView
from vidya.game.views.people import Person
from vidya.ui.words.headlines import Headline, headline_of_deaths
from vidya.ui.words.lives import lost_with

GATHERING_SECONDS = 6.0  # for which further deaths join a card. A later one takes its place


class Deaths:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._dead: list[Person] = []
        self.headline: Headline | None = None
        self.since = -math.inf  # seconds on the wall

    def take_in(self, events: list[EventView], seconds: float) -> None:
        ids = [each.jiva for each in events if (each.what, each.clan) == (Happening.DIED, PLAYER)]
        if dead := list(filter(None, map(self._game.person, ids))):
            if seconds - self.since > GATHERING_SECONDS:
                self._dead, self.since = [], seconds
            self._dead += dead
            self.headline = headline_of_deaths(self._game, self._dead)

    def tells_of(self, event: EventView) -> bool:
        """Whether the card already says that this lesson is lost."""
        return event.what == Happening.LESSON_LOST and any(
            each.id == event.jiva and event.kind in lost_with(self._game, each)
            for each in self._dead
        )
