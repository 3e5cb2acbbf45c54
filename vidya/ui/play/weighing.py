"""A decision's candidates, grouped by what was on their cells."""

from typing import NamedTuple

from vidya.game.game import Game
from vidya.game.views.jivas import XY, DecisionView
from vidya.mind.state import Verdict

BARE_GROUND = ""  # stands for every kind that a Jiva can only walk to


class Option(NamedTuple):
    kind: str
    score: float
    chosen: bool
    cell: XY
    bonus: float | None = None  # trust's share, if this is the vidya
    rests: bool = False  # on the bare ground where the Jiva stands


def options_of(game: Game, decision: DecisionView) -> list[Option]:
    """The best candidate of each kind, and any vidya. The winner and its rival come first."""
    usable = dict(zip(game.kinds, game.usable_kinds.tolist(), strict=True))

    def group_of(kind: str) -> str:
        return kind if usable[kind] else BARE_GROUND

    answer = decision.answer
    if answer is None:
        goal = decision.plan[0]
        leaders = [Option(group_of(goal.kind), decision.score, True, goal.cell)]
    else:
        vidya = Option(
            group_of(answer.kind), answer.score, answer.followed, answer.cell, answer.bonus
        )
        rival = Option(
            group_of(answer.rival_kind), answer.rival_score, not answer.followed, answer.rival_cell
        )
        leaders = [vidya, rival] if answer.followed else [rival, vidya]
        if answer.verdict == Verdict.UNREACHABLE:  # it was never scored
            leaders.remove(vidya)
    listed = {option.kind for option in leaders if option.bonus is None}
    others = []
    for cell, kind, score, reachable in sorted(decision.candidates, key=lambda each: -each.score):
        group = group_of(kind)
        if reachable and group not in listed and not (answer and cell == answer.cell):
            listed.add(group)
            others.append(Option(group, score, False, cell))
    return [
        option._replace(rests=option.kind == BARE_GROUND and option.cell == decision.origin)
        for option in leaders + others
    ]
