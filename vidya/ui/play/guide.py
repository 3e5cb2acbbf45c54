"""A trial in play: its goals, and the hint of the moment."""

from vidya.game.game import Game
from vidya.game.trials.views import GoalView, HintView


class Guide:
    """Hints ask for clicks and wait for them, so they are only for a game in a player's hands."""

    def __init__(self, game: Game, hints: bool) -> None:
        self._game, self._hints = game, hints and bool(game.scenario.hints)
        self.goals: list[GoalView] = []
        self.losses: list[GoalView] = []
        self.hint: HintView | None = None
        self.holding = False  # the game is paused for a hint
        self._shown: set[str] = set()

    def update(self) -> HintView | None:
        """Returns the hint if it has never been shown before."""
        game = self._game
        self.goals, self.losses = game.goals(), game.losses()
        self.hint = game.hint() if self._hints else None
        if self.hint is None or self.hint.key in self._shown:
            return None
        self._shown.add(self.hint.key)
        return self.hint
