"""A trial in play: its goals, and the hint of the moment."""

from dataclasses import replace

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
        self._led_to_the_end = False  # by the present hint

    def update(self) -> HintView | None:
        """Returns the hint if it has never been shown before."""
        game, last = self._game, self.hint
        self.goals, self.losses = game.goals(), game.losses()
        self.hint = hint = game.hint() if self._hints else None
        if hint is None:
            return None
        if last is None or (last.key, last.jiva) != (hint.key, hint.jiva):
            self._led_to_the_end = False
        if hint.cell and self._is_obeyed(hint):
            self.hint = replace(hint, cell=None)
        if hint.key in self._shown:
            return None
        self._shown.add(hint.key)
        return self.hint

    def _is_obeyed(self, hint: HintView) -> bool:
        """While its Jiva follows a vidya there. One that leads is done once the end is accepted."""
        decision = None if hint.jiva is None else self._game.decision(hint.jiva)
        if not (decision and decision.answer and decision.answer.followed):
            return self._led_to_the_end
        row, answer = self._game.scenario.hints[hint.key], decision.answer
        meant = answer.kind in row.toward or answer.cell == row.cell
        self._led_to_the_end |= meant and row.leads
        return self._led_to_the_end or meant or answer.cell == hint.cell
