"""Checks of goals, losses, hints and medals, and what the names in them stand for."""

from collections.abc import Mapping
from itertools import pairwise

from vidya.errors import VidyaError
from vidya.scenario.messages import check_among
from vidya.scenario.schema import Scenario
from vidya.scenario.trials import CAMP, AimRow, ConditionRow, HintRow

# The keys that a condition needs, and the others that it may have, by what it counts.
_JIVA_FILTERS = {"rivals", "inside"}
_NEEDS = {
    **dict.fromkeys(("knowing", "seeing", "approaching", "using"), "of"),
    **dict.fromkeys(("thirsty", "hungry", "trusting"), "level"),
}
_MAY_HAVE: dict[str, set[str]] = {
    **{count: set() for count in ("day", "ticks", "vidyas")},
    **dict.fromkeys(("alive", "born", *_NEEDS), _JIVA_FILTERS),
    "signs": {"of", "inside"},
}


def secrets_among(scenario: Scenario, names: list[str]) -> list[str]:
    """A name that a kind and a secret share means the kind."""
    return [name for name in names if name in scenario.secrets and name not in scenario.things]


def kinds_named(scenario: Scenario, names: list[str]) -> list[str]:
    """The kinds and species among these names, and both look-alikes of each secret."""
    pairs = [scenario.secrets[name].looks for name in secrets_among(scenario, names)]
    return [name for name in names if name in scenario.things] + [
        look for pair in pairs for look in pair
    ]


def check_trial(scenario: Scenario) -> None:
    tables: dict[str, Mapping[str, AimRow | HintRow]] = {
        "goals": scenario.goals,
        "losses": scenario.losses,
        "hints": scenario.hints,
    }
    earlier: list[str] = []
    for table, rows in tables.items():
        for name, row in rows.items():
            key = f"{table}.{name}"
            if not name or name in earlier:
                raise VidyaError(f"{key}: each goal, loss and hint needs a name of its own.")
            check_among(
                f"{key}.after, which names an earlier row", filter(None, [row.after]), earlier
            )
            earlier.append(name)
            for condition in row.when:
                _check_condition(scenario, f"{key}.when", condition)
    for name, hint in scenario.hints.items():
        _check_names(scenario, f"hints.{name}.toward", hint.toward, CAMP)
        _check_names(scenario, f"hints.{name}.shows", hint.shows, CAMP)
        if hint.leads and not (hint.toward or hint.cell):
            raise VidyaError(f"hints.{name}.leads needs a `toward` or a `cell` to lead to.")
        for condition in hint.until:
            _check_condition(scenario, f"hints.{name}.until", condition)
    if any(better >= worse for better, worse in pairwise(scenario.ending.medals)):
        raise VidyaError(
            f"ending.medals = {scenario.ending.medals}: silver must allow more vidyas than gold,"
            " and bronze more than silver."
        )


def check_trial_fits(scenario: Scenario, shape: tuple[int, ...], clans: int) -> None:
    """The checks that need the finished map."""
    if (scenario.goals or scenario.losses) and clans == 0:
        raise VidyaError("This scenario has goals or losses, but no Jivas to meet them.")
    height, width = shape
    for name, hint in scenario.hints.items():
        if hint.cell and not (hint.cell[0] < width and hint.cell[1] < height):
            raise VidyaError(f"hints.{name}.cell is off the map, which is {width} by {height}.")


def _check_names(scenario: Scenario, key: str, names: list[str], *others: str) -> None:
    for name in secrets_among(scenario, names):
        if not scenario.secrets[name].always:
            raise VidyaError(
                f"{key}: not every island is dealt '{name}'. Set secrets.{name}.always = true."
            )
    certain = [name for name, row in scenario.secrets.items() if row.always]
    check_among(key, names, [*scenario.things, *certain, *others])


def _check_condition(scenario: Scenario, key: str, condition: ConditionRow) -> None:
    count, needed = condition.count, _NEEDS.get(condition.count)
    given = {name for name in ("of", "rivals", "inside") if getattr(condition, name)}
    given |= set() if condition.level is None else {"level"}
    if needed and needed not in given:
        raise VidyaError(f"{key}: counting '{count}' needs `{needed}`.")
    if idle := given - _MAY_HAVE.get(count, _JIVA_FILTERS | {"of"}) - {needed}:
        raise VidyaError(f"{key}: `{min(idle)}` has no effect on counting '{count}'.")
    _check_names(scenario, f"{key}.of", condition.of)
    if count == "trusting" and (condition.level or 0) > 1:
        raise VidyaError(f"{key}: a level of trust is from 0 to 1.")
    if condition.at_most is not None and condition.least > condition.at_most:
        raise VidyaError(f"{key}: `at_least` is above `at_most`, so this can never hold.")
    left, top, right, bottom = condition.inside or (0, 0, 0, 0)
    if left > right or top > bottom:
        raise VidyaError(f"{key}.inside must be [left, top, right, bottom].")
