"""Playing cues. The window makes its speaker before the engine is imported."""

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from vidya.ui.sound.cues import RANKS, Cue, Manners
from vidya.ui.sound.output import output

if TYPE_CHECKING:
    from vidya.game.views.jivas import EventView

USUAL_VOLUME = 0.7


class Speaker:
    def __init__(self) -> None:
        self.volume = USUAL_VOLUME  # from 0 to 1
        self.muted = False
        self._manners, self._output = Manners(), output()

    def play(self, cue: Cue) -> None:
        if not self.muted and self.volume > 0 and self._manners.admit(cue, time.monotonic()):
            self._output.play(cue, self.volume**2)  # squared, so that equal steps sound equal

    def announce(self, events: Iterable["EventView"]) -> None:
        """Play the cues of these events, the most important first."""
        from vidya.ui.sound.events import cue_for

        for cue in sorted(
            {cue for event in events if (cue := cue_for(event))}, key=RANKS.__getitem__
        ):
            self.play(cue)
