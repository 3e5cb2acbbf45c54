"""One mind with all that it works on, and the compiled calls that drive it."""

from typing import NamedTuple

import numpy as np

from vidya.core.jit import entry
from vidya.core.records import Record, Rows
from vidya.files.sections import take_keys
from vidya.mind.decide import decide
from vidya.mind.inherit import clear
from vidya.mind.learn import learn
from vidya.mind.public.acquaintance import (
    Acquaintance,
    Nature,
    form_expectations,
    note_trial,
    place_blame,
)
from vidya.mind.public.description import Description, Need, Settings
from vidya.mind.public.inputs import Names
from vidya.mind.settings import apply_settings
from vidya.mind.square import MAX_RADIUS
from vidya.mind.state import Belief, Mind, MindRules, Minds, Outcome, View, mind_at, new_minds

LONG_WALK = 20  # steps
STEEPEST_GROWTH = 3  # of the log of a unit's worth, for each share of a need lost: see `worth`


class Desk(Record):
    scratch: View
    outcome: Outcome
    rules: MindRules


class Engine(NamedTuple):
    """Arrays only, which reach compiled code ten times as fast as lone records do."""

    minds: Minds  # of one mind
    desks: Rows[Desk]  # one
    natures: Rows[Nature]  # by kind, as are the rest
    known: Rows[Acquaintance]
    expected: Rows[Belief]  # scratch space

    @property
    def mind(self) -> Mind:
        return mind_at(self.minds, 0)


def new_engine(description: Description) -> Engine:
    """A mind with only its instincts."""
    desks, settings, needs = Desk.rows(1), description.settings, description.needs.values()
    rules, count = desks[0].rules, len(description.kinds)
    apply_settings(rules, settings, settings.pace, len(needs))
    for row, need in zip(rules.needs, needs, strict=False):
        weight = need.weight / sum(each.weight for each in needs)
        take_keys(row, need, weight=weight, drain=_imagined_drain(need, settings))
    names = Names(description)
    natures, instincts = Nature.rows(count), Belief.rows(count)
    for number, (name, kind) in enumerate(description.kinds.items()):
        take_keys(rules.traits[number], kind)
        curious = kind.usable and not kind.instinct
        take_keys(natures[number], kind, settings, hope=settings.curiosity * curious)
        effect = names.read_amounts(f"The instinct about {name!r}", kind.instinct)
        instincts[number].effect[: len(needs)], instincts[number].menace = effect, kind.menace
    minds = new_minds(1, rules, count, settings.memory, MAX_RADIUS)
    (seed,) = np.random.SeedSequence(description.seed).generate_state(1, np.uint64)
    _clear(mind_at(minds, 0), instincts, seed)
    return Engine(minds, desks, natures, Acquaintance.rows(count), Belief.rows(count))


def _imagined_drain(need: Need, settings: Settings) -> float:
    """Capped, or hunger would add worth to a meal faster than waiting took it away, and the mind
    would always plan to stroll first."""
    horizon = settings.patience + LONG_WALK * settings.pace
    return min(need.drain, need.full / (STEEPEST_GROWTH * horizon))


_clear = entry(clear)


@entry
def choose(engine: Engine, radius: int, suggestion: int, bonus: float) -> None:
    """Decide from the desk's view, with hopes added to the beliefs."""
    mind, desk = mind_at(engine.minds, 0), engine.desks[0]
    desk.scratch.radius = radius
    form_expectations(mind.beliefs, desk.rules, engine.natures, engine.known, engine.expected)
    hopeful = Mind(
        mind.head, engine.expected, mind.ledger, mind.gas, mind.genes, mind.buckets, mind.candidates
    )
    decide(hopeful, desk.rules, desk.scratch, suggestion, bonus)


@entry
def conclude(engine: Engine, acted: bool, steps: int, near: int) -> None:
    """Learn from the desk's outcome. `near` has a bit for each kind that the mind ended beside."""
    mind, desk = mind_at(engine.minds, 0), engine.desks[0]
    desk.outcome.acted, desk.outcome.steps = acted, steps
    if acted:
        note_trial(mind, desk.rules, engine.known, desk.outcome)
    place_blame(mind, desk.rules, engine.natures, engine.known, near, -desk.outcome.mishap[0])
    learn(mind, desk.rules, desk.scratch, desk.outcome)
