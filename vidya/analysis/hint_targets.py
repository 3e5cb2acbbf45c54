"""A trial in a player's hands: its goals, the hint of the moment, and when play waits for it."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.game.views.pointing import nearest_few, places_named
from vidya.game.views.trials import GoalView, HintView
from vidya.mind.state import Verdict
from vidya.scenario.trial_checks import kinds_named

LAST_STEPS = 1  # of a walk to open ground, during which the next vidya is due
MOST_TRIED = 4  # of the things that a hint may mean


class Guide:
    """Hints ask for clicks and wait for them, so they are only for a game in a player's hands."""

    def __init__(self, game: Game, hints: bool) -> None:
        self._game, self._hints = game, hints and bool(game.scenario.hints)
        self.goals: list[GoalView] = []
        self.losses: list[GoalView] = []
        self.hint: HintView | None = None
        self.holding = False  # the game is paused for a hint
        self._shown: set[str] = set()
        self._asked_after = -1  # the number of commands when play last waited for a vidya
        self._led_to_the_end = False  # by the present hint

    def update(self) -> HintView | None:
        """Returns the hint if it is new, or if play should wait for it again.

        Its `cell` is then the place to bring into view: where to point, or else what it shows.
        """
        game, last = self._game, self.hint
        self.goals, self.losses = game.goals(), game.losses()
        self.hint = hint = tried_hint(game) if self._hints else None
        if hint is None:
            return None
        if last is None or (last.key, last.jiva) != (hint.key, hint.jiva):
            self._led_to_the_end = False
        if hint.asks and self._is_obeyed(hint):
            self.hint = hint = replace(hint, cell=None, choice=False)
        is_new, asks = hint.key not in self._shown, self._asks(hint)
        self._shown.add(hint.key)
        if asks:
            self._asked_after = len(game.commands)
        in_view = hint.cell or next(iter(hint.shown), None)
        return replace(hint, cell=in_view) if is_new or asks else None

    @property
    def may_pause(self) -> bool:
        """Whether play could yet stop for a hint, with no further vidya."""
        pausing = {key for key, row in self._game.scenario.hints.items() if row.pauses}
        unasked = self._asked_after < len(self._game.commands)
        return bool(pausing - self._shown or (unasked and self.hint and self.hint.pauses))

    def _asks(self, hint: HintView) -> bool:
        """Only once for each vidya, so a player who lets time run is not stopped again."""
        game = self._game
        if not (hint.pauses and hint.asks) or hint.jiva is None:
            return False
        unasked = self._asked_after < len(game.commands)
        return unasked and game.vidyas >= 1 and is_ready(game, hint.jiva)

    def _is_obeyed(self, hint: HintView) -> bool:
        """While its Jiva follows a vidya there. One that leads is done once the end is accepted."""
        decision = None if hint.jiva is None else self._game.decision(hint.jiva)
        if not (decision and decision.answer and decision.answer.followed):
            return self._led_to_the_end
        row, answer = self._game.scenario.hints[hint.key], decision.answer
        kinds = kinds_named(self._game.scenario, row.toward)
        meant = answer.kind in kinds or answer.cell == row.cell
        self._led_to_the_end |= meant and row.leads
        return self._led_to_the_end or meant or answer.cell == hint.cell


def is_ready(game: Game, jiva: int) -> bool:
    """For another vidya: it follows none, or is about to reach the open ground of the last."""
    decision = game.decision(jiva)
    if not (decision and decision.answer and decision.answer.followed):
        return True
    usable = game.state.life.world.kinds[game.kinds.index(decision.answer.kind)].usable
    return not usable and len(decision.cells_after(game.jiva(jiva).cell)) <= LAST_STEPS


def tried_hint(game: Game) -> HintView | None:
    """The hint, ringing a thing that its Jiva would take a vidya for, or else nothing."""
    hint = game.hint()
    if not (hint and hint.cell) or hint.jiva is None or game.vidyas < 1:
        return hint
    row, jiva = game.scenario.hints[hint.key], game.jiva(hint.jiva)
    if row.leads or row.cell or jiva.clan != PLAYER or not jiva.sees(hint.cell):
        return hint
    targets = np.any(places_named(game.scenario, game.state.life, row.toward), axis=0)
    cells = filter(jiva.sees, nearest_few(targets, jiva.cell, MOST_TRIED))
    return replace(hint, cell=_most_welcome(game, jiva.id, cells))


def _most_welcome(game: Game, jiva: int, cells: Iterable[XY]) -> XY | None:
    """Where none can be reached it is the first, since a hint may mean to show just that."""
    first_with: dict[Verdict, XY] = {}
    for cell in cells:
        if answer := rehearse_vidya(game, jiva, cell).answer:
            if answer.verdict == Verdict.FOLLOWED:
                return cell
            first_with.setdefault(answer.verdict, cell)
    no_way = first_with.keys() == {Verdict.UNREACHABLE}
    return first_with.get(Verdict.UNREACHABLE if no_way else Verdict.AGREED)
