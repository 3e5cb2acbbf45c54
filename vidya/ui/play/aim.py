"""Aiming a vidya. Time stands still meanwhile, so what is learnt about a cell stays true."""

from typing import NamedTuple

from vidya.game.game import Game
from vidya.game.rehearsal import rehearse_vidya
from vidya.game.sight import Clarity
from vidya.game.views import XY, JivaView
from vidya.ui.play.looking import Target, target_for
from vidya.ui.words.mind import Odds, prospect
from vidya.ui.words.things import deed_of


class Prospect(NamedTuple):
    target: Target
    odds: Odds
    reason: str


class Aim:
    def __init__(self, game: Game, jiva: JivaView) -> None:
        self._game, self.jiva = game, jiva
        self._sight = game.sight(jiva.id)
        self._prospects: dict[XY, Prospect | None] = {}

    def at(self, cell: XY) -> Prospect | None:
        """How a vidya aimed there would fare, or None if that is outside the Jiva's square."""
        if cell not in self._prospects:
            self._prospects[cell] = self._rehearse(cell)
        return self._prospects[cell]

    def _rehearse(self, cell: XY) -> Prospect | None:
        target = target_for(self._game, self.jiva, cell)
        answer = target and rehearse_vidya(self._game, self.jiva.id, target.cell).answer
        if not (target and answer):
            return None
        odds, reason = prospect(answer)
        scenario = self._game.scenario
        stale = deed_of(scenario, target.kind) != deed_of(scenario, answer.kind)
        if stale and self._sight.clarity_at(target.cell) == Clarity.REMEMBERED:
            reason = f"remembers only {scenario.label_of(answer.kind)}"
        return Prospect(target, odds, reason)
