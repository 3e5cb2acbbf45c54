"""One mind with all that it works on, and the compiled calls that drive it."""

from typing import NamedTuple

import numpy as np

from vidya.core.jit import entry
from vidya.core.records import Record, Rows
from vidya.files.sections import take_keys
from vidya.mind.api.curiosity import (
    CuriosityRules,
    Encounters,
    form_expectations,
    note_trial,
    place_blame,
)
from vidya.mind.api.description import Description
from vidya.mind.api.inputs import Names
from vidya.mind.decide import decide
from vidya.mind.inherit import clear
from vidya.mind.learn import learn
from vidya.mind.settings import apply_settings
from vidya.mind.square import MAX_RADIUS
from vidya.mind.state import (
    LAST_TICK,
    BeliefRecord,
    MindRules,
    Minds,
    MindState,
    Outcome,
    Scratch,
    mind_at,
    new_minds,
)


class Workspace(Record):
    scratch: Scratch
    outcome: Outcome
    rules: MindRules


class Engine(NamedTuple):
    minds: Minds  # of one mind
    workspaces: Rows[Workspace]  # one
    curiosities: Rows[CuriosityRules]  # by kind, as are the rest
    known: Rows[Encounters]
    expected: Rows[BeliefRecord]  # scratch space

    @property
    def mind(self) -> MindState:
        return mind_at(self.minds, 0)


def new_engine(description: Description) -> Engine:
    """A mind with only its instincts."""
    workspaces, settings, needs = (
        Workspace.rows(1),
        description.settings,
        description.needs.values(),
    )
    rules, count = workspaces[0].rules, len(description.kinds)
    apply_settings(rules, settings, settings.pace, len(needs))
    for row, need in zip(rules.needs, needs, strict=False):
        weight = need.weight / sum(each.weight for each in needs)
        take_keys(row, need, weight=weight)
    names = Names(description)
    curiosities, instincts = CuriosityRules.rows(count), BeliefRecord.rows(count)
    for number, (name, kind) in enumerate(description.kinds.items()):
        take_keys(rules.appearances[number], kind)
        curious = kind.usable and not kind.instinct
        take_keys(curiosities[number], kind, settings, hope=settings.curiosity * curious)
        effect = names.read_amounts(f"The instinct about {name!r}", kind.instinct)
        instincts[number].effect[: len(needs)], instincts[number].menace = effect, kind.menace
    minds = new_minds(1, rules, count, settings.memory, MAX_RADIUS)
    (seed,) = np.random.SeedSequence(description.seed).generate_state(1, np.uint64)
    _clear(mind_at(minds, 0), instincts, seed)
    return Engine(minds, workspaces, curiosities, Encounters.rows(count), BeliefRecord.rows(count))


_clear = entry(clear)


@entry
def choose(engine: Engine, radius: int, suggestion: int, bonus: float) -> None:
    """Decide from the workspace's square, with hopes added to the beliefs."""
    mind, workspace = mind_at(engine.minds, 0), engine.workspaces[0]
    workspace.scratch.radius, workspace.scratch.tick = radius, mind.head.decision.tick
    form_expectations(
        mind.beliefs, workspace.rules, engine.curiosities, engine.known, engine.expected
    )
    hopeful = MindState(
        mind.head,
        engine.expected,
        mind.ga_list,
        mind.gas,
        mind.genes,
        mind.buckets,
        mind.candidates,
        mind.chart,
    )
    decide(hopeful, workspace.rules, workspace.scratch, suggestion, bonus)
    for kind in range(len(mind.beliefs)):
        mind.beliefs[kind].regrowth = engine.expected[kind].regrowth


@entry
def conclude(engine: Engine, acted: bool, steps: int, near: int) -> None:
    """Learn from the workspace's outcome. `near` has a bit for each kind that it ended beside."""
    mind, workspace = mind_at(engine.minds, 0), engine.workspaces[0]
    workspace.outcome.acted, workspace.outcome.steps = acted, steps
    if acted:
        note_trial(mind, workspace.rules, engine.known, workspace.outcome)
    place_blame(
        mind, workspace.rules, engine.curiosities, engine.known, near, -workspace.outcome.mishap[0]
    )
    learn(mind, workspace.rules, workspace.scratch, workspace.outcome)
    rules, decision = workspace.rules, mind.head.decision  # the mind reckons the time by itself
    spent = rules.think_ticks + steps * rules.pace + rules.appearances[decision.plan[0].kind].ticks
    decision.tick = min(decision.tick + spent, LAST_TICK)
