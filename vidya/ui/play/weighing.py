"""A decision's candidates, grouped by what was on their cells."""

from typing import NamedTuple

import numpy as np

from vidya.game.game import Game
from vidya.game.state import PLAYER
from vidya.game.views import DecisionView
from vidya.mind.state import Verdict
from vidya.ui.play.looking import Glimpse

BARE_GROUND = ""  # stands for every kind that a Jiva can only walk to


class Option(NamedTuple):
    kind: str
    score: float
    chosen: bool
    bonus: float | None = None  # trust's share, if this is the vidya


class Glimpses:
    """What each of the player's Jivas saw at its latest decision. The engine keeps only cells."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._decisions = np.full(len(game.state.life.jivas), -1)
        self._by_slot: dict[int, Glimpse] = {}

    def update(self) -> None:
        life = self._game.state.life
        decisions = life.minds.heads["decisions"]
        decided = (decisions != self._decisions) & (life.jivas["clan"] == PLAYER)
        for slot in np.flatnonzero(decided).tolist():
            jiva = life.jivas[slot]
            origin = int(jiva.origin_x), int(jiva.origin_y)
            self._by_slot[slot] = Glimpse.take(self._game, origin, self._game.scenario.senses.sight)
        self._decisions = decisions.copy()

    def of(self, jiva: int) -> Glimpse:
        jivas = self._game.state.life.jivas
        return self._by_slot[int(((jivas["id"] == jiva) & jivas["alive"]).argmax())]


def options_of(game: Game, decision: DecisionView, glimpse: Glimpse) -> list[Option]:
    """The best candidate of each kind, and any vidya. The winner and its rival come first."""
    usable = dict(zip(game.kinds, game.state.life.world.kinds["usable"].tolist(), strict=True))

    def group_of(kind: str) -> str:
        return kind if usable[kind] else BARE_GROUND

    answer = decision.answer
    if answer is None:
        leaders = [Option(group_of(decision.plan[0].kind), decision.score, True)]
    else:
        vidya = Option(group_of(answer.kind), answer.score, answer.followed, answer.bonus)
        rival = Option(group_of(answer.rival_kind), answer.rival_score, not answer.followed)
        leaders = [vidya, rival] if answer.followed else [rival, vidya]
        if answer.verdict == Verdict.UNREACHABLE:  # it was never scored
            leaders.remove(vidya)
    listed = {option.kind for option in leaders if option.bonus is None}
    others = []
    for cell, score, reachable in sorted(decision.candidates, key=lambda each: -each.score):
        group = group_of(game.kinds[glimpse.kind_at(cell)])
        if reachable and group not in listed and not (answer and cell == answer.cell):
            listed.add(group)
            others.append(Option(group, score, False))
    return leaders + others
