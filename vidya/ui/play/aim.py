"""Aiming a vidya. Time stands still meanwhile, so what is learnt about a cell stays true."""

from typing import NamedTuple

from vidya.game.game import Game
from vidya.game.rehearsal import rehearse_vidya
from vidya.game.views import XY, JivaView
from vidya.ui.play.looking import Target, target_for
from vidya.ui.words.mind import Odds, prospect


class Prospect(NamedTuple):
    target: Target
    odds: Odds
    reason: str


class Aim:
    def __init__(self, game: Game, jiva: JivaView) -> None:
        self._game, self.jiva = game, jiva
        self._prospects: dict[XY, Prospect | None] = {}

    def at(self, cell: XY) -> Prospect | None:
        """How a vidya aimed there would fare, or None if the Jiva cannot see the cell."""
        if cell not in self._prospects:
            self._prospects[cell] = self._rehearse(cell)
        return self._prospects[cell]

    def _rehearse(self, cell: XY) -> Prospect | None:
        target = target_for(self._game, self.jiva, cell)
        answer = target and rehearse_vidya(self._game, self.jiva.id, target.cell).answer
        return Prospect(target, *prospect(answer)) if target and answer else None
