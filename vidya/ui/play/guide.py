"""A trial in play: its goals, and the hint of the moment."""

from vidya.game.game import Game
from vidya.game.trials.views import GoalView, HintView


class Guide:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.goals: list[GoalView] = []
        self.losses: list[GoalView] = []
        self.hint: HintView | None = None
        self.holding = False  # the game is paused for a hint
        self._shown: set[str] = set()

    def update(self) -> HintView | None:
        """Returns the hint if it has never been shown before."""
        game = self._game
        self.goals, self.losses = game.goals(), game.losses()
        self.hint = game.hint() if game.scenario.hints else None
        if self.hint is None or self.hint.key in self._shown:
            return None
        self._shown.add(self.hint.key)
        return self.hint
