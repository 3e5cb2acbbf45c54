"""A game's past being watched again."""

from vidya.analysis.history.replay import Replay
from vidya.ui.play.play import Play

THE_PAST = "This has already happened. To change it, press Enter to play on from here."
THE_PRESENT = "This is now. Drag the timeline back, or press ←."


class Rewatch(Play):
    """It stops at the present, and takes no vidyas or brushes."""

    live = False

    def __init__(self, replay: Replay, present: int, before: Play) -> None:
        super().__init__(replay, resumed=False, preferences=before.preferences)
        self.replay, self.present, self.brushes = replay, present, []
        self.pace.last_tick = present
        self.take_view_of(before)
        if self.at_present:
            self._arrive()

    @property
    def at_present(self) -> bool:
        return self.game.tick == self.present

    def _arrive(self) -> None:
        self.replay.obey()
        self.catch_up()
        self.pause_for(THE_PRESENT)

    def toggle_aim(self) -> None:
        self.notify("Press Esc to go back to the game." if self.at_present else THE_PAST)
