"""How a trial stands, as plain data: its goals and losses, the hint, the medals, the result."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from vidya.beings.state import NOBODY, PLAYER
from vidya.core.records import Array
from vidya.game.names import clan_name, day_of, jiva_name
from vidya.game.setup.goals import plans_of
from vidya.game.views.jivas import XY, JivaView, view_jiva
from vidya.game.views.pointing import nearest_of, places_named, secrets_named, step_toward
from vidya.scenario.schema import Scenario
from vidya.scenario.trials import MEDALS, AimRow, ConditionRow, HintRow
from vidya.sim.goal_state import NEVER, Role
from vidya.sim.state import State


@dataclass(frozen=True)
class GoalView:
    """A goal, or a way to lose. Its first condition gives the progress."""

    key: str
    text: str
    count: int
    progress: str  # such as "2 of 3" or "day 4"; empty if it would say no more than `met`
    met_at: int | None  # the tick
    active: bool  # false while it waits for an earlier row

    @property
    def met(self) -> bool:
        return self.met_at is not None


@dataclass(frozen=True)
class HintView:
    key: str
    text: str
    unselected: str  # if not empty, said in place of `text` until `jiva` is selected
    jiva: int | None  # the living Jiva that it is about, of any clan
    cell: XY | None  # where it asks for a vidya
    choice: bool  # it asks for one toward a secret, and leaves which look-alike to the player
    shown: tuple[XY, ...]  # what it rings besides
    control: str  # one of `Control`
    pauses: bool  # play should pause when it first shows

    @property
    def asks(self) -> bool:
        """For a vidya."""
        return self.cell is not None or self.choice


@dataclass(frozen=True)
class Result:
    won: bool
    headline: str
    sentence: str
    medal: str | None = None  # one of `MEDALS`


@dataclass(frozen=True)
class Medal:
    name: str
    most: int  # vidyas, whether followed or refused


def medals_of(scenario: Scenario) -> list[Medal]:
    """The best first."""
    return list(map(Medal, MEDALS, scenario.ending.medals))


def medal_for(scenario: Scenario, vidyas: int) -> Medal | None:
    """The best that a win with so many vidyas earns."""
    return next((medal for medal in medals_of(scenario) if vidyas <= medal.most), None)


def view_aims(scenario: Scenario, state: State, role: Role) -> list[GoalView]:
    rows: Mapping[str, AimRow] = scenario.goals if role == Role.GOAL else scenario.losses
    check_progress = state.check_progress[0 if role == Role.GOAL else len(scenario.goals) :]
    return [
        GoalView(
            key=name,
            text=row.text,
            count=int(progress.counts[0]),
            progress=_progress(row.when[0], int(progress.counts[0])),
            met_at=None if progress.met_at == NEVER else int(progress.met_at),
            active=bool(progress.waiting_since != NEVER),
        )
        for (name, row), progress in zip(rows.items(), check_progress, strict=False)
    ]


def _progress(condition: ConditionRow, count: int) -> str:
    if condition.count == "day":
        return f"day {count}"
    if condition.least == 0:
        return f"{count} left" if count > (condition.at_most or 0) else ""
    return f"{min(count, condition.least)} of {condition.least}" if condition.least > 1 else ""


def view_hint(scenario: Scenario, state: State) -> HintView | None:
    """Of the hints that are due, the last in the file."""
    due: dict[str, int] = {}
    for plan, progress in zip(plans_of(scenario), state.check_progress, strict=True):
        if progress.holds and plan.name in due:  # its `until` has come
            del due[plan.name]
        elif progress.holds and plan.name in scenario.hints:
            due[plan.name] = int(progress.witness)
    if not due or state.status.over:
        return None
    key, witness = due.popitem()
    row, jiva = scenario.hints[key], _subject(scenario, state, witness)
    name = jiva_name(scenario, jiva.id if jiva else max(witness, 0))
    choice = any(not each.proven for each in secrets_named(scenario, state.life, row.toward))
    return HintView(
        key=key,
        text=row.text.replace("{name}", name),
        unselected=row.unselected.replace("{name}", name) if jiva else "",
        jiva=jiva.id if jiva else None,
        cell=None if choice else _target(scenario, state, row, jiva),
        choice=choice,
        shown=_shown(scenario, state, row, jiva),
        control=row.control,
        pauses=row.pauses,
    )


def _subject(scenario: Scenario, state: State, witness: int) -> JivaView | None:
    """The witness if it lives. A hint that has none is about the first of the player's clan."""
    jivas = state.life.jivas
    meant = jivas["clan"] == PLAYER if witness == NOBODY else jivas["id"] == witness
    slots = np.flatnonzero(meant & jivas["alive"]).tolist()
    return view_jiva(scenario, state.life, jivas[slots[0]]) if slots else None


def _target(scenario: Scenario, state: State, row: HintRow, jiva: JivaView | None) -> XY | None:
    if jiva is None or not (row.cell or row.toward):
        return row.cell
    targets = np.zeros(state.life.world.cells.shape, bool)
    for cells in places_named(scenario, state.life, row.toward):
        targets |= cells
    if row.cell:
        targets[row.cell[1], row.cell[0]] = True
    return (
        step_toward(scenario, state.life, jiva, targets)
        if row.leads
        else nearest_of(targets, jiva.cell)
    )


def _shown(scenario: Scenario, state: State, row: HintRow, jiva: JivaView | None) -> tuple[XY, ...]:
    """The nearest of each."""
    places = places_named(scenario, state.life, row.shows)
    return tuple(filter(None, [nearest_of(cells, jiva.cell) for cells in places])) if jiva else ()


def view_result(scenario: Scenario, state: State) -> Result | None:
    if not state.status.over:
        return None
    result, medal = (
        _result_in_words(scenario, state),
        medal_for(scenario, int(state.devas[PLAYER].given)),
    )
    return replace(result, medal=medal.name) if result.won and medal else result


def _result_in_words(scenario: Scenario, state: State) -> Result:
    winner, clans = int(state.status.winner), state.life.clans
    if winner == PLAYER:
        goals = view_aims(scenario, state, Role.GOAL)
        if goals and all(goal.met for goal in goals):
            return Result(True, "The trial is won", scenario.ending.won or "Every goal is met.")
        if clans["alive"][1:].any() or state.life.clock.tick >= scenario.ending.at:
            return Result(
                True, "Your clan wins the island", _count_at_the_end(clans["alive"], winner)
            )
        return Result(True, "Your clan endures", "Yours is the last clan on the island.")
    for loss in view_aims(scenario, state, Role.LOSS):
        if loss.met:
            return Result(False, "The trial is lost", scenario.losses[loss.key].ending or loss.text)
    if len(clans) == 0:
        day = day_of(int(state.life.clock.tick))
        return Result(False, "The time is up", f"This world ended on day {day}.")
    if winner > PLAYER and clans[PLAYER].alive:
        headline = f"{clan_name(winner)} wins the island"
        return Result(False, headline, _count_at_the_end(clans["alive"], winner))
    if winner > PLAYER:
        return Result(False, "Your clan is gone", f"{clan_name(winner)} wins the island.")
    others = "The others go on without you." if clans["alive"].any() else "Nobody is left."
    return Result(False, "Your clan is gone", others)


def _count_at_the_end(alive: Array, winner: int) -> str:
    rival = winner or (1 + int(alive[1:].argmax()) if alive[1:].any() else PLAYER)
    if rival == PLAYER:
        return f"It came through the Silence with {alive[PLAYER]} alive."
    counts = (
        f"After the Silence your clan has {alive[PLAYER]}, and {clan_name(rival)} {alive[rival]}."
    )
    healthier = "Yours" if winner == PLAYER else clan_name(winner)
    return counts + (f" {healthier} is in better health." if alive[rival] == alive[PLAYER] else "")
