"""A scenario's goals, losses and hints as a table of checks, each in a fixed place."""

from typing import NamedTuple

from vidya.core.records import Rows, fill
from vidya.files.sections import MAX_TICKS
from vidya.scenario.schema import Scenario
from vidya.scenario.trial_checks import kinds_named, secrets_among
from vidya.scenario.trials import ConditionRow
from vidya.sim.goal_state import NO_CHECK, Check, Condition, Counted, Role
from vidya.world.state import MAX_SIDE

EVERY_KIND = -1
EVERYWHERE = (0, 0, MAX_SIDE, MAX_SIDE)


class Plan(NamedTuple):
    name: str
    role: Role
    when: list[ConditionRow]
    after: int


def plans_of(scenario: Scenario) -> list[Plan]:
    """The goals, then the losses, then the hints. A hint with an `until` takes two places."""
    plans: list[Plan] = []
    latest = {"": NO_CHECK}  # for each name, the check that `after` waits for

    def add(name: str, role: Role, when: list[ConditionRow], after: str) -> None:
        plans.append(Plan(name, role, when, latest[after]))
        latest[name] = len(plans) - 1

    for role, rows in ((Role.GOAL, scenario.goals), (Role.LOSS, scenario.losses)):
        for name, row in rows.items():
            add(name, role, row.when, row.after)
    for name, hint in scenario.hints.items():
        add(name, Role.MOMENT if hint.until else Role.WATCH, hint.when, hint.after)
        if hint.until:
            add(name, Role.MOMENT, hint.until, name)
    return plans


def checks_of(scenario: Scenario) -> Rows[Check]:
    plans = plans_of(scenario)
    checks = Check.rows(len(plans))
    for check, plan in zip(checks, plans, strict=True):
        fill(check, role=plan.role, after=plan.after, condition_count=len(plan.when))
        for condition, row in zip(check.conditions, plan.when, strict=False):
            _fill_condition(condition, row, scenario)
    return checks


def _fill_condition(condition: Condition, row: ConditionRow, scenario: Scenario) -> None:
    lessons = secrets_among(scenario, row.of) if row.count == "knowing" else []
    kinds = kinds_named(scenario, [name for name in row.of if name not in lessons])
    fill(
        condition,
        counted=Counted[row.count.upper()],
        rivals=row.rivals,
        kinds=scenario.bits_of(kinds) if row.of else EVERY_KIND,
        secrets=sum(1 << place for place, name in enumerate(scenario.secrets) if name in lessons),
        level=row.level or 0,
        least=row.least,
        most=MAX_TICKS if row.at_most is None else row.at_most,
        **dict(zip(("left", "top", "right", "bottom"), row.inside or EVERYWHERE, strict=True)),
    )
