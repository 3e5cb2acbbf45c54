"""What a mind gives back. A cell is (dx, dy) from the middle of the square: right, and down."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from vidya.mind import state, views
from vidya.mind.api.engine import Engine
from vidya.mind.api.inputs import Names
from vidya.mind.habits import Form, Individual, view_individual
from vidya.mind.views import XY, Answer, CandidateView, StepView


@dataclass(frozen=True)
class Belief:
    effect: dict[str, float]  # of using the thing, on each need
    menace: float  # what being beside it takes from the first need
    evidence: float  # recent trials behind `effect`
    curious: tuple[str, ...]  # the needs that it still hopes the thing will fill


def view_beliefs(engine: Engine, names: Names) -> dict[str, Belief]:
    shown, beliefs = {}, engine.minds.beliefs[0]
    columns = (beliefs["effect"], beliefs["menace"], beliefs["evidence"], engine.known["tries"])
    rows = zip(
        names.kinds, engine.curiosities, *(column.tolist() for column in columns), strict=True
    )
    for kind, curiosity, effect, menace, evidence, tries in rows:
        if curiosity.usable or menace:
            untried = (
                need
                for need, count in zip(names.needs, tries, strict=False)
                if count < curiosity.tries
            )
            curious = tuple(untried) if curiosity.hope and not menace else ()
            shown[kind] = Belief(
                dict(zip(names.needs, effect, strict=False)), menace, evidence, curious
            )
    return shown


class Decision:
    """One decision, exactly as it was scored. Later calls do not change it.

    It keeps a copy of the kernels' records, and reads from them only what is asked for.
    """

    def __init__(self, names: Names, head: bytes, candidates: bytes) -> None:
        self._names, self._candidates = names, candidates
        self._head: state.Head = np.frombuffer(head, state.Head.dtype)[0]
        self._record: state.DecisionRecord = self._head.decision
        first = self._record.plan[0]
        self.destination: XY = views.cell_of(first.spot)
        self.kind: str = names.kinds[first.kind]

    @cached_property
    def route(self) -> list[XY]:
        """The cells to step on, in order. It ends beside a destination that blocks."""
        return views.view_route(self._record)

    @property
    def plan(self) -> list[StepView]:
        """The destination, then what the mind imagined doing next."""
        return views.view_plan(self._record, self._names.kinds)

    @property
    def candidates(self) -> list[CandidateView]:
        """Every cell that was weighed, with its score."""
        return views.view_candidates(self._rows, self._names.kinds)

    @property
    def _rows(self) -> Any:
        return np.frombuffer(self._candidates, state.Candidate.dtype)

    @property
    def score(self) -> float:
        return float(self._rows[self._record.chosen].score)

    @property
    def winner(self) -> Individual:
        """How the mind stored the candidate that won: as an offset, a landmark or a place."""
        return view_individual(self._head, self._rows[self._record.chosen].gene, self._names.kinds)

    @property
    def place(self) -> Individual | None:
        """The remembered place that the destination leads toward, if it does."""
        winner = self.winner
        return winner if winner.form == Form.PLACE else None

    @property
    def need(self) -> str:
        """The most pressing."""
        return self._names.needs[self._record.need]

    @property
    def searching(self) -> bool:
        """Whether nothing in sight served that need."""
        return bool(self._record.searching)

    @property
    def threatened(self) -> bool:
        return bool(self._record.threatened)

    @property
    def answer(self) -> Answer | None:
        """What became of the suggestion, if there was one."""
        return views.view_answer(self._record, self._names.kinds)

    def __repr__(self) -> str:
        shown = ("destination", "kind", "score", "need", "route", "place", "answer")
        return f"Decision({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"
