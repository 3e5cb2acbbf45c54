"""Jivas, their decisions and beliefs, clans, events and the map, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import numpy as np

from vidya.beings.events import OF_THE_ISLAND, Event, Happening
from vidya.beings.jivas.body import gvc, sight_of
from vidya.beings.state import Jiva, Life, Phase
from vidya.core.jit import entry
from vidya.core.pictured import Pictured
from vidya.core.records import Array
from vidya.game.names import jiva_name
from vidya.game.views.people import MIDDLING_TRAITS, Traits
from vidya.game.views.sight import Clarity, view_sight
from vidya.mind import views as mind_views
from vidya.mind.habits import Form, Individual, view_individual
from vidya.mind.state import FIRST_NAMED, NONE, Source
from vidya.mind.views import XY as XY
from vidya.mind.views import CandidateView, view_answer, view_candidates, view_plan, view_route
from vidya.mind.views import StepView as StepView
from vidya.scenario.schema import Scenario
from vidya.world.cells import kind_of
from vidya.world.state import NEEDS, VITALS, Vital, World

# What the player hears of other clans.
ISLAND_NEWS = (
    Happening.DIED,
    Happening.SICKENED,
    Happening.CLAN_GONE,
    Happening.JOINED,
    *OF_THE_ISLAND,
)


@dataclass(frozen=True)
class JivaView:
    id: int
    name: str
    clan: int
    cell: XY
    age: int  # ticks
    vitality: float
    hydration: float
    energy: float
    gvc: float
    sight: int  # the radius of its perception square
    trust: float
    phase: Phase
    ill: bool
    ailments: int = 0  # a bit for each hardship that ails her, by its place in the scenario
    guarded: bool = False  # nothing will bite her
    traits: Traits = MIDDLING_TRAITS

    @property
    def levels(self) -> tuple[float, float, float]:
        """In the order of `Vital`."""
        return self.vitality, self.hydration, self.energy

    def sees(self, cell: XY) -> bool:
        """Whether the cell is in its square, as a vidya must be. It may yet lie in shadow."""
        return max(abs(cell[0] - self.cell[0]), abs(cell[1] - self.cell[1])) <= self.sight


@dataclass(frozen=True)
class ClanView:
    name: str
    alive: int
    camp: XY


@dataclass(frozen=True)
class VidyaAnswer(mind_views.Answer):
    """How a vidya fared against the best of the Jiva's own candidates, its rival."""

    unknown: bool  # the Jiva has yet to see the cell, and `kind` is what it takes it for


class Backdrop(NamedTuple):
    """What a picture of a decision shows beneath it: its square, as that was when it was read."""

    scenario: Scenario
    jiva: int
    clan: int
    corner: XY  # the square is cut to the map
    ground: Array
    kinds: Array
    occupants: Array  # a bit for each species


@dataclass(frozen=True)
class DecisionView(Pictured):
    """A Jiva's latest decision as it was scored. Only `route` and `answer.unknown` keep up."""

    number: int  # counts this Jiva's decisions
    origin: XY  # where it stood
    sight: int
    need: Vital  # the most pressing
    searching: bool  # nothing in sight served that need
    threatened: bool
    generation: int | None  # of its GA: how often the situation was met before
    score: float
    plan: list[StepView]  # the first step is the destination
    route: list[XY]
    candidates: list[CandidateView]
    # The landmarks and places among them, by index; the rest are offsets.
    named: dict[int, Individual]
    chosen: int  # the index of the winner
    answer: VidyaAnswer | None  # if a vidya prompted it
    _backdrop: ClassVar[Backdrop | None] = None  # no field, so that the view stays plain data

    def __repr__(self) -> str:
        goal = self.plan[0]
        verdict = f", vidya {self.answer.verdict.name.lower()}" if self.answer else ""
        return (
            f"<Decision {self.number:,} at {self.origin}, for {self.need.name.lower()}:"
            f" {goal.kind} at {goal.cell}, score {self.score:.2f},"
            f" {len(self.candidates):,} candidates{verdict}>"
        )

    @property
    def place(self) -> Individual | None:
        """The remembered place that the destination leads toward, if it does."""
        winner = self.named.get(self.chosen)
        return winner if winner and winner.form == Form.PLACE else None

    def cells_after(self, cell: XY) -> list[XY]:
        """What is left of the route from a cell on it. A detour may have doubled back."""
        cells = [self.origin, *self.route]
        return cells[len(cells) - cells[::-1].index(cell) :] if cell in cells else []


@dataclass(frozen=True)
class BeliefView:
    kind: str
    effect: tuple[float, ...]  # in the order of `Vital`
    menace: float
    evidence: float
    source: Source
    teller: int | None  # the Jiva who passed it on


@dataclass(frozen=True)
class EventView:
    """See `Happening` for what `detail`, `other` and `amount` hold."""

    tick: int
    what: Happening
    detail: int
    kind: str
    clan: int
    jiva: int
    other: int
    cell: XY
    amount: float


def kinds_shown(life: Life, region: tuple[slice, slice] = np.s_[:, :]) -> Array:
    rows, columns = (
        range(side)[part] for side, part in zip(life.world.cells.shape, region, strict=True)
    )
    kinds = np.empty((len(rows), len(columns)), np.int8)
    _read_kinds(life.world, int(life.clock.tick), columns.start, rows.start, kinds)
    return kinds


@entry
def _read_kinds(world: World, tick: int, left: int, top: int, kinds: Array) -> None:
    for y in range(kinds.shape[0]):
        for x in range(kinds.shape[1]):
            kinds[y, x] = kind_of(world.cells[top + y, left + x], tick)


def kinds_with_animals(life: Life) -> Array:
    """As a newborn sees them: of the species on one cell, a feared one, and then the first."""
    kinds, occupants = kinds_shown(life), life.world.cells["occupants"]
    feared = life.instincts["menace"][life.species["kind"]] > 0
    for layer in sorted(range(len(feared)), key=lambda layer: (feared[layer], -layer)):
        kinds[occupants & 1 << layer != 0] = life.species[layer].kind
    return kinds


def cells_showing(life: Life, kinds: Sequence[int]) -> Array:
    """The cells that show one of these kinds now, or hold an animal of one."""
    wanted = np.isin(np.arange(len(life.world.kinds)), kinds)
    layers = sum(1 << layer for layer, row in enumerate(life.species) if wanted[row.kind])
    return np.asarray(wanted[kinds_shown(life)] | (life.world.cells["occupants"] & layers != 0))


def living(life: Life, clan: int | None) -> list[Jiva]:
    """All of them, or one clan's."""
    chosen = life.jivas["alive"] & (clan is None or life.jivas["clan"] == clan)
    return [life.jivas[slot] for slot in chosen.nonzero()[0].tolist()]


def health_of(life: Life, clan: int) -> float:
    return float(sum(map(gvc, living(life, clan))))


def view_jiva(scenario: Scenario, life: Life, jiva: Jiva) -> JivaView:
    return JivaView(
        id=int(jiva.id),
        name=jiva_name(scenario, jiva.id),
        clan=int(jiva.clan),
        cell=(int(jiva.place.x), int(jiva.place.y)),
        age=int(life.clock.tick - jiva.born),
        **dict(zip(NEEDS, jiva.levels.tolist(), strict=True)),
        gvc=float(gvc(jiva)),
        sight=sight_of(life.rules[jiva.clan].body, jiva),
        trust=float(jiva.trust),
        phase=Phase(jiva.phase),
        ill=bool(life.clock.tick < jiva.ill_until),
        ailments=int(jiva.ailments),
        guarded=bool(life.clock.tick < jiva.guarded_until),
        traits=Traits(*jiva.traits.tolist()),
    )


def view_decision(life: Life, slot: int, kinds: list[str]) -> DecisionView | None:
    jiva, head = life.jivas[slot], life.minds.heads[slot]
    decision, origin = head.decision, (int(jiva.origin_x), int(jiva.origin_y))
    if not decision.pending:
        return None
    candidates = life.minds.candidates[slot][: decision.candidate_count]
    newest = life.minds.gas[slot, life.minds.ga_lists[slot].newest]
    weighed = view_answer(decision, kinds, origin)
    return DecisionView(
        number=int(head.decisions),
        origin=origin,
        sight=int(decision.radius),
        need=Vital(decision.need),
        searching=bool(decision.searching),
        threatened=bool(decision.threatened),
        generation=int(newest.generation) if decision.from_ga else None,
        score=float(candidates[decision.chosen].score),
        plan=view_plan(decision, kinds, origin),
        route=view_route(decision, origin),
        candidates=view_candidates(candidates, kinds, origin),
        named={
            seat: view_individual(head, gene, kinds)
            for seat, gene in enumerate(candidates["gene"].tolist())
            if gene >= FIRST_NAMED
        },
        chosen=int(decision.chosen),
        answer=_answer_of(life, slot, weighed) if weighed else None,
    )


def with_backdrop(
    decision: DecisionView | None, scenario: Scenario, ground: Array, life: Life, slot: int
) -> DecisionView | None:
    if decision:
        (x, y), sight = decision.origin, decision.sight
        left, top = max(0, x - sight), max(0, y - sight)
        region = np.s_[top : y + sight + 1, left : x + sight + 1]
        jiva, occupants = life.jivas[slot], life.world.cells["occupants"][region].copy()
        layers = ground[region], kinds_shown(life, region), occupants
        vars(decision)["_backdrop"] = Backdrop(scenario, jiva.id, jiva.clan, (left, top), *layers)
    return decision


def _answer_of(life: Life, slot: int, weighed: mind_views.Answer) -> VidyaAnswer:
    clarity = view_sight(life, slot).clarity_at(weighed.cell)
    return VidyaAnswer(**vars(weighed), unknown=clarity == Clarity.UNKNOWN)


def view_beliefs(life: Life, slot: int, kinds: list[str]) -> dict[str, BeliefView]:
    return {
        name: BeliefView(
            name,
            tuple(belief.effect[:VITALS].tolist()),
            float(belief.menace),
            float(belief.evidence),
            Source(belief.source),
            int(belief.teller) if belief.teller != NONE else None,
        )
        for name, kind, belief in zip(
            kinds, life.world.kinds, life.minds.beliefs[slot], strict=True
        )
        if kind.usable
    }


def view_event(event: Event, kinds: list[str]) -> EventView:
    return EventView(
        int(event.tick),
        Happening(event.what),
        int(event.detail),
        kinds[event.kind],
        int(event.clan),
        int(event.jiva),
        int(event.other),
        (int(event.x), int(event.y)),
        float(event.amount),
    )
