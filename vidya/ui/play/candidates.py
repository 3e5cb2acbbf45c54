"""A decision's candidates: as dots that slide between generations, and as the best of each kind."""

from typing import NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import XY, DecisionView
from vidya.mind.state import Verdict
from vidya.ui.paint.box import nearest_of
from vidya.ui.words.habits import Place, place_of

GRADES = 5
UNREACHABLE = -1  # in place of a grade
MOST_STARTS = 400  # of more dots, only a sample is searched for the nearest
SLIDE_SECONDS = 0.45
BARE_GROUND = ""  # stands for every kind that a Jiva can only walk to


class Slide:
    """Places are [dot, xy], in cells."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._slid = seconds, 1.0
        self._starts = self._ends = np.zeros((0, 2))

    @property
    def share(self) -> float:
        """Of the way, from 0 to 1, eased."""
        return 1 - (1 - self._slid) ** 3

    @property
    def places(self) -> Array:
        return np.asarray(self._ends + (1 - self.share) * (self._starts - self._ends))

    def advance(self, seconds: float) -> None:
        self._slid = min(1, self._slid + seconds / self._seconds)

    def begin(self, ends: Array, starts: Array | None = None) -> None:
        """Without `starts`, each dot comes from the nearest of those now shown."""
        if starts is None:
            shown = self.places[:: 1 + len(self._ends) // MOST_STARTS]
            starts = shown[nearest_of(shown, ends)] if len(shown) else ends
        self._starts, self._ends, self._slid = starts, ends, 0.0


class CandidateDots:
    """One row for each cell that has a candidate, with its best score."""

    def __init__(self) -> None:
        self.grades: Array = np.zeros(0, int)
        self.taught: Array = np.zeros(0, bool)
        self.slide = Slide(SLIDE_SECONDS)

    def turn_to(self, decision: DecisionView) -> None:
        """Graded by rank, since a few far better or worse than the rest would hide all else."""
        awake = {
            seat: each
            for seat, each in enumerate(decision.candidates)
            if each.reachable or each.cell != decision.origin  # where a dormant one sits
        }
        by_cell = {each.cell: each for each in sorted(awake.values(), key=lambda each: each.score)}
        taught = {
            awake[at].cell for at, idea in decision.named.items() if idea.taught and at in awake
        }
        self.taught = np.array([cell in taught for cell in by_cell])
        reachable = np.array([each.reachable for each in by_cell.values()])
        scores = np.array([each.score for each in by_cell.values()])
        ladder = np.unique(scores[reachable])
        ranks = np.searchsorted(ladder, scores) / max(len(ladder) - 1, 1)
        self.grades = np.where(reachable, (GRADES - 1) * ranks**1.5 + 0.3, UNREACHABLE).astype(int)
        self.slide.begin(np.array(list(by_cell), float))


class WeighedOption(NamedTuple):
    kind: str
    score: float
    chosen: bool
    cell: XY
    bonus: float | None = None  # trust's share, if this is the vidya
    rests: bool = False  # on the bare ground where the Jiva stands
    place: Place | None = None  # the remembered one that it leads toward
    taught: bool = False  # it began with an earlier vidya


def options_of(game: Game, decision: DecisionView) -> list[WeighedOption]:
    """The best candidate of each kind, the best place of each kind, and any vidya.

    The winner and its rival come first.
    """
    usable = dict(zip(game.kinds, game.usable_kinds.tolist(), strict=True))

    def option_for(kind: str, score: float, cell: XY, chosen: bool) -> WeighedOption:
        group = kind if usable[kind] else BARE_GROUND
        rests = group == BARE_GROUND and cell == decision.origin
        idea = ideas.get((cell, score))
        place, taught = place_of(game, idea), bool(idea and idea.taught)
        return WeighedOption(group, score, chosen, cell, None, rests, place, taught)

    ideas = {
        (each.cell, each.score): idea
        for seat, idea in sorted(
            decision.named.items(), key=lambda pair: pair[0] == decision.chosen
        )
        if (each := decision.candidates[seat]).reachable
    }
    answer, goal = decision.answer, decision.plan[0]
    if answer is None:
        options = [option_for(goal.kind, decision.score, goal.cell, True)]
    else:
        followed = answer.followed
        options = [
            option_for(answer.rival_kind, answer.rival_score, answer.rival_cell, not followed)
        ]
    listed = {_group_of(options[0])}
    for cell, kind, score, reachable in sorted(decision.candidates, key=lambda each: -each.score):
        plain = (cell, score) not in ideas and (
            (kind if usable[kind] else BARE_GROUND),
            "",
        ) in listed
        if reachable and not plain and not (answer and cell == answer.cell):
            option = option_for(kind, score, cell, False)
            if _group_of(option) not in listed:
                listed.add(_group_of(option))
                options.append(option)
    if answer and answer.verdict != Verdict.UNREACHABLE:  # which is never scored
        vidya = option_for(answer.kind, answer.score, answer.cell, answer.followed)
        options.insert(not answer.followed, vidya._replace(bonus=answer.bonus, place=None))
    return options


def _group_of(option: WeighedOption) -> tuple[str, str]:
    return option.kind, option.place.kind if option.place else ""
