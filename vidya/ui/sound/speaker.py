"""Playing cues. The window makes its speaker before the engine is imported."""

import time
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

import arcade

from vidya.ui.sound.cues import RANKS, Cue, Manners

if TYPE_CHECKING:
    from vidya.game.views import EventView

USUAL_VOLUME = 0.7


class Speaker:
    def __init__(self) -> None:
        self.volume = USUAL_VOLUME  # from 0 to 1
        self.muted = False
        self._manners = Manners()

    def play(self, cue: Cue) -> None:
        if not self.muted and self.volume > 0 and self._manners.admit(cue, time.monotonic()):
            _sound_of(cue).play(self.volume**2)  # squared, so that equal steps sound about equal

    def announce(self, events: Iterable["EventView"]) -> None:
        """Play the cues of these events, the most important first."""
        from vidya.ui.sound.events import cue_for

        for cue in sorted(
            {cue for event in events if (cue := cue_for(event))}, key=RANKS.__getitem__
        ):
            self.play(cue)


@cache
def _sound_of(cue: Cue) -> arcade.Sound:
    return arcade.Sound(str(files("vidya_assets") / "sounds" / f"{cue.value}.wav"))
