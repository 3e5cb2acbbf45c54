"""A Jiva's habits and remembered places, and where each came from."""

from typing import NamedTuple

from vidya.game.game import Game
from vidya.game.names import jiva_name
from vidya.game.views.jivas import XY, BeliefView
from vidya.mind.habits import Form, Habit, Individual
from vidya.scenario.schema import Scenario
from vidya.ui.words.needs import NEEDS
from vidya.ui.words.things import (
    DEEDS,
    deed_of,
    icon_of,
    indefinite,
    noun_of,
    sentence_case,
    verb_of,
)
from vidya.world.state import Vital

REGIONS = (
    ("north-west", "north", "north-east"),
    ("west", "central", "east"),
    ("south-west", "south", "south-east"),
)
MODES_WITH_GAS = ("situation", "exact")
NO_HABITS = {
    "situation": "None yet. They form with each choice.",
    "exact": "This mind's situations have no words.",
}


class Place(NamedTuple):
    """A remembered place, as the window shows it."""

    name: str  # as in "the north spring"
    kind: str
    cell: XY
    icon: str
    taught: bool
    bare: bool


class HabitLine(NamedTuple):
    situation: str
    deed: str
    source: str
    icon: str
    golden: bool
    practice: int  # how often the situation has been met; 0 for an idea that is only kept
    cell: XY | None  # of a place
    bare: bool

    @property
    def sentence(self) -> str:
        return f"{self.situation}: {self.deed}. {self.source}"


def place_of(game: Game, idea: Individual | None) -> Place | None:
    """None for a landmark or an offset. A place is named by its part of the world."""
    if idea is None or idea.form != Form.PLACE:
        return None
    assert idea.kind is not None
    assert idea.cell is not None
    (x, y), (height, width) = idea.cell, game.ground.shape
    region = REGIONS[3 * y // height][3 * x // width]
    name, icon = (
        f"the {region} {noun_of(game.scenario, idea.kind)}",
        icon_of(game.scenario, idea.kind),
    )
    return Place(name, idea.kind, idea.cell, icon, idea.taught, idea.bare)


def ideas_of(game: Game, jiva: int) -> list[Individual]:
    """Its landmarks and places. Without GAs, a mind makes no use of them."""
    mode = game.scenario_of(game.jiva(jiva).clan).mind.mode
    return game.finds(jiva) if mode in MODES_WITH_GAS else []


def habit_lines(
    game: Game, habits: list[Habit], ideas: list[Individual], beliefs: dict[str, BeliefView]
) -> list[HabitLine]:
    """What the Deva taught comes first, whether or not it is a champion. Then the most practised.

    Of the GAs whose situations read alike, the most practised speaks for all.
    """
    scenario = game.scenario
    lines: dict[tuple[str, Individual | None], HabitLine] = {}
    for habit in habits:
        situation, idea = situation_of(scenario, habit), habit.champion
        key = situation, idea if idea.taught else None
        line = lines.get(key) or _line(game, situation, idea, _deed(game, idea) or _move(habit))
        lines[key] = line._replace(practice=line.practice + habit.generation)
    champions = {idea for _, idea in lines}
    kept = [
        _line(game, _kept_for(beliefs[idea.kind]), idea, _deed(game, idea))
        for idea in ideas
        if idea.kind and idea.taught and idea not in champions
    ]
    return _in_order([*lines.values(), *kept])


def _in_order(lines: list[HabitLine]) -> list[HabitLine]:
    """Each lesson is told once, places first and bare ones last, before any is told again."""
    lines = sorted(lines, key=lambda line: -line.practice)
    lessons: dict[tuple[str, XY | None], HabitLine] = {}
    for line in lines:
        if line.golden:
            lessons.setdefault((line.deed, line.cell), line)
    first = sorted(lessons.values(), key=lambda line: (line.bare, line.cell is None))
    return first + sorted((line for line in lines if line not in first), key=lambda x: not x.golden)


def no_habits(scenario: Scenario) -> str:
    return NO_HABITS.get(scenario.mind.mode, "This mind keeps no habits.")


def situation_of(scenario: Scenario, habit: Habit) -> str:
    """It leaves out whatever the mind's key does not tell apart."""
    need = NEEDS[Vital[habit.need.upper()]] if habit.need else None
    parts = [need.low] if need else []
    if habit.focus:
        parts.append(f"{indefinite(scenario.label_of(habit.focus))} in sight")
    elif habit.focus is not None:
        parts.append(f"no {need.sought} in sight" if need else "nothing needed in sight")
    if habit.threatened:
        parts.append("in danger")
    return sentence_case(
        ", ".join(parts) or ("always" if habit.threatened is None else "when safe")
    )


def _kept_for(belief: BeliefView) -> str:
    return f"Kept for when {NEEDS[max(Vital, key=belief.effect.__getitem__)].low}"


def _line(game: Game, situation: str, idea: Individual, deed: str) -> HabitLine:
    icon = icon_of(game.scenario, idea.kind) if idea.kind else "icon-steps"
    cell = idea.cell if idea.form == Form.PLACE else None
    return HabitLine(
        situation, deed, _source(game.scenario, idea), icon, idea.taught, 0, cell, idea.bare
    )


def _source(scenario: Scenario, idea: Individual) -> str:
    if idea.teller is None:
        source = "From you" if idea.taught else "Own idea"
    else:
        source = (
            f"{'From you, through' if idea.taught else 'From'} {jiva_name(scenario, idea.teller)}"
        )
    return f"{source} · bare" if idea.bare else source


def _deed(game: Game, idea: Individual) -> str:
    """For a place or a landmark. An offset means nothing without its situation."""
    if place := place_of(game, idea):
        return f"go to {place.name}"
    if idea.kind is None:
        return ""
    verb = verb_of(game.scenario, idea.kind)
    if verb == "hunt":
        return deed_of(game.scenario, idea.kind)
    return f"{DEEDS.get(verb, 'go to')} the nearest {noun_of(game.scenario, idea.kind)}"


def _move(habit: Habit) -> str:
    """An offset's frame faces the focus, or else the threat, or else the way that the Jiva goes."""
    assert habit.champion.cell is not None
    ahead, aside = habit.champion.cell
    if not (ahead or aside):
        return "stay put"
    if habit.focus:
        gait = "run" if habit.threatened else "walk"
        return f"{gait} {'toward it' if ahead > 0 else 'away'}"
    if habit.threatened:
        return "run away" if ahead < 0 and habit.focus is not None else "run"
    if habit.focus is None:
        return "walk on"
    return "search on" if ahead > 0 else "turn and search"
