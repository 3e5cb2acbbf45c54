"""The parts of a decision as plain values. `origin` is the cell where the mind stood."""

from dataclasses import dataclass
from typing import NamedTuple

from vidya.core.records import Rows
from vidya.mind.square import offset_of
from vidya.mind.state import Candidate, DecisionRecord, Scratch, Verdict, is_followed

XY = tuple[int, int]


class CandidateView(NamedTuple):
    cell: XY
    kind: str
    score: float
    reachable: bool


class StepView(NamedTuple):
    cell: XY
    kind: str
    gain: float


@dataclass(frozen=True)
class Answer:
    """How a suggestion fared against the best of the mind's own candidates, its rival."""

    verdict: Verdict
    cell: XY
    kind: str
    score: float  # with the bonus
    bonus: float  # from trust
    rival_cell: XY
    rival_kind: str
    rival_score: float

    @property
    def followed(self) -> bool:
        return is_followed(self.verdict)


def cell_of(spot: int, origin: XY = (0, 0)) -> XY:
    dx, dy = offset_of(int(spot))
    return origin[0] + dx, origin[1] + dy


def view_route(decision: DecisionRecord, origin: XY = (0, 0)) -> list[XY]:
    return [cell_of(spot, origin) for spot in decision.route[: decision.route_length].tolist()]


def view_plan(
    source: DecisionRecord | Scratch, kinds: list[str], origin: XY = (0, 0)
) -> list[StepView]:
    return [
        StepView(cell_of(step.spot, origin), kinds[step.kind], float(step.gain))
        for step in source.plan[: source.depth]
    ]


def view_candidates(
    candidates: Rows[Candidate], kinds: list[str], origin: XY = (0, 0)
) -> list[CandidateView]:
    columns = (candidates[name].tolist() for name in ("spot", "kind", "score", "reachable"))
    return [
        CandidateView(cell_of(spot, origin), kinds[kind], score, reachable)
        for spot, kind, score, reachable in zip(*columns, strict=True)
    ]


def view_answer(decision: DecisionRecord, kinds: list[str], origin: XY = (0, 0)) -> Answer | None:
    advice = decision.advice
    if advice.verdict == Verdict.NONE:
        return None
    return Answer(
        Verdict(advice.verdict),
        cell_of(advice.spot, origin),
        kinds[advice.kind],
        float(advice.score),
        float(advice.bonus),
        cell_of(advice.rival_spot, origin),
        kinds[advice.rival_kind],
        float(advice.rival_score),
    )
