"""A game that plays on with nobody at the controls."""

from vidya.analysis.hint_targets import Guide
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_SECOND
from vidya.ui.play.pace import Pace
from vidya.ui.play.play import Play


def unattended_play(game: Game, speed: float, end: int) -> Play:
    """It has the default preferences, and stops at the tick `end`."""
    play = Play(game, resumed=False)
    play.pace, play.guide = _SteadyPace(game, speed, end), Guide(game, hints=False)
    play.close_introduction()
    play.catch_up()
    return play


class _SteadyPace(Pace):
    """It never drops a tick to keep up with the clock, so every machine records the same."""

    def __init__(self, game: Game, speed: float, end: int) -> None:
        super().__init__(game)
        self.speed = int(speed) if speed % 1 == 0 else 0  # for the bar's buttons
        self._rate, self._now, self._end = speed, float(game.tick), end

    @property
    def now(self) -> float:
        return self._now

    @property
    def rate(self) -> float:
        return self._rate

    def run(self, seconds: float) -> None:
        self._now = min(round(self._now + seconds * (self._rate * TICKS_PER_SECOND), 4), self._end)
        self._game.step(int(self._now) - self._game.tick)
