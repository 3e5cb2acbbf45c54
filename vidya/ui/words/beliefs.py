"""A Jiva's beliefs, and where each came from."""

from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from vidya.beings.jivas.body import GVC_WEIGHTS
from vidya.game.names import jiva_name
from vidya.game.views.jivas import BeliefView
from vidya.mind.state import Source
from vidya.scenario.schema import Scenario
from vidya.ui.words.things import (
    icon_of,
    is_remedy,
    is_unheard_of,
    secret_of,
    sentence_case,
    verb_of,
)
from vidya.world.state import Vital

SURENESS = (0.1, 1.5, 3.5)  # the evidence needed for each dot
PRAISE = {
    "drink": "good to drink",
    "eat": "good to eat",
    "hunt": "worth hunting",
    "visit": "worth a visit",
}
SOURCES = {
    Source.INSTINCT: "Only an instinct",
    Source.EXPERIENCE: "Found out by trying",
    Source.KIN: "Told by kin",  # in another game, so the teller has no name here
    Source.DEVA: "You showed it",
}


class Stance(Enum):
    """A belief in one word."""

    GOOD = "good"
    UNTRIED = "untried"
    HARMFUL = "harmful"
    FEARED = "feared"


class BeliefLine(NamedTuple):
    kind: str
    stance: Stance
    expectation: str
    icon: str
    claim: str
    source: str
    sureness: int  # dots
    golden: bool


def belief_lines(
    scenario: Scenario, beliefs: dict[str, BeliefView], present: Collection[str]
) -> list[BeliefLine]:
    """Those that matter most come first: puzzles, the Deva's lessons, dangers, the surest.

    Mere instincts about kinds that are not `present` in the world come last.
    """
    twins = {
        twin
        for name, kind in scenario.kinds.items()
        if kind.lookalike
        for twin in (name, kind.lookalike)
    }

    def importance(belief: BeliefView) -> tuple[float, ...]:
        feared = belief.menace > 0 or (_worth(belief) < 0 and belief.kind not in scenario.species)
        real, shown = belief.evidence > 0 or belief.kind in present, belief.source == Source.DEVA
        puzzling = belief.kind in twins or is_unheard_of(scenario, belief.kind)
        if secret_of(scenario, belief.kind):  # an island has many, and a lesson is listed apart
            puzzling = _worth(belief) < 0
        eaten = verb_of(scenario, belief.kind) == "eat"
        return real, puzzling, shown, feared, belief.evidence, eaten

    return [
        BeliefLine(
            belief.kind,
            _stance(belief),
            _expectation(belief),
            icon_of(scenario, belief.kind),
            f"{sentence_case(scenario.label_of(belief.kind))}: {_opinion(scenario, belief)}",
            _source(scenario, belief),
            sum(belief.evidence >= least for least in SURENESS),
            belief.source == Source.DEVA,
        )
        for belief in sorted(beliefs.values(), key=importance, reverse=True)
    ]


def _worth(belief: BeliefView) -> float:
    return sum(weight * effect for weight, effect in zip(GVC_WEIGHTS, belief.effect, strict=True))


def _source(scenario: Scenario, belief: BeliefView) -> str:
    if belief.teller is not None:
        return f"Told by {jiva_name(scenario, belief.teller)}"
    blank = not (belief.evidence or belief.menace or any(belief.effect))
    return "Never tried" if blank else SOURCES[belief.source]


def _stance(belief: BeliefView) -> Stance:
    if belief.menace > 0:
        return Stance.FEARED
    if _worth(belief) < 0:
        return Stance.HARMFUL
    return Stance.GOOD if belief.evidence else Stance.UNTRIED


def _expectation(belief: BeliefView) -> str:
    """The belief in numbers."""
    changes = [
        f"{vital.name.lower()} {effect:+.0f}".replace("-", "−")
        for vital, effect in zip(Vital, belief.effect, strict=True)
        if round(effect)
    ]
    menace = f" Fears losing {belief.menace:.0f} vitality beside it." if belief.menace > 0 else ""
    return f"Expects {', '.join(changes) or 'nothing'}.{menace} Evidence: {belief.evidence:.1f}."


def _opinion(scenario: Scenario, belief: BeliefView) -> str:
    if belief.menace > 0:
        return "dangerous"
    if _worth(belief) < 0:
        return "not worth hunting" if belief.kind in scenario.species else "harmful"
    if belief.effect[Vital.VITALITY] < 0:
        return "good, at a cost"
    if not any(belief.effect):
        return "does nothing" if belief.evidence else "no idea yet"
    if is_remedy(scenario, belief.kind):
        return "a remedy"
    return PRAISE[verb_of(scenario, belief.kind)] if belief.evidence else "worth a try"
