"""The values of one varied key against each other, run for run."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple

from vidya.core.records import Array
from vidya.errors import VidyaError, brief
from vidya.lab.design.experiment import NAME_KEY
from vidya.lab.intervals import Estimate, judged, per_seed
from vidya.lab.results.rows import ROTATION
from vidya.lab.results.sheets import Row

MOST_FOR_ALL_PAIRS = 4  # with more values, each is compared with the first only
VERDICTS = {1: "higher", -1: "lower", 0: "unclear"}


class Comparison(NamedTuple):
    """`measure` at `value`, less the same at `baseline`."""

    key: str
    value: Any
    baseline: Any
    measure: str
    difference: float
    low: float
    high: float
    seeds: int
    verdict: str

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.difference, self.low, self.high, self.seeds)

    def __str__(self) -> str:
        interval = "" if math.isnan(self.low) else f" ({self.low:+.2f} to {self.high:+.2f})"
        pair = f"{self.value} less {self.baseline}"
        return f"{self.measure}, {pair}: {self.difference:+.2f}{interval}, {self.verdict}"


def compare(rows: Sequence[Row], key: str, *measures: str) -> list[Comparison]:
    """Paired differences between the values of a varied key, in the rows that `sweep` returns.

    The intervals are corrected for the number of comparisons in this call.
    """
    if not isinstance(rows, Sequence) or not rows or not all(map(_is_row, rows)):
        raise VidyaError(f"rows must be a sweep's list of rows, not {brief(rows)}.")
    if not isinstance(key, str):
        raise VidyaError(f"key must be the name of a varied key, not {brief(key)}.")
    if not measures or not all(isinstance(measure, str) for measure in measures):
        raise VidyaError(f"measures must be one or more names of columns, not {brief(measures)}.")
    if key not in (keys := _varied_keys(rows)):
        raise VidyaError(f"{key} was not varied. These were: {', '.join(keys) or 'none'}.")
    if len({(_cell_and_seed(row, keys), row.get(ROTATION)) for row in rows}) < len(rows):
        raise VidyaError("Some rows share their seed and varied values. Give one sweep's only.")
    numeric = [name for name in rows[0] if any(isinstance(row.get(name), Real) for row in rows)]
    if not numeric:
        raise VidyaError("These rows hold only text. `compare` needs numbers, as `sweep` returns.")
    for measure in measures:
        if measure not in numeric:
            raise VidyaError(f"{measure} is not a measure. Choose from {', '.join(numeric)}.")
    found = compare_all(rows, [key], measures)
    if len({row[key] for row in rows}) > 1 and not any(pairs for *_, pairs in _paired(rows, key)):
        raise VidyaError(
            f"No two runs differ in {key} alone. To compare the points of a design, give each a"
            f' "{NAME_KEY}", and compare that.'
        )
    return found


def compare_all(
    rows: Sequence[Row], keys: Iterable[str], measures: Sequence[str]
) -> list[Comparison]:
    """One family: every comparison of these keys on these measures."""
    rows = rotations_averaged(rows)
    found = [
        ((key, value, baseline, measure), differences)
        for key in keys
        for value, baseline, pairs in _paired(rows, key)
        for measure in measures
        if len(differences := _differences(pairs, measure))
    ]
    return [comparison_of(names, differences, len(found)) for names, differences in found]


def comparison_of(names: tuple[str, Any, Any, str], differences: Array, family: int) -> Comparison:
    """`names` are the key, the value, the baseline and the measure."""
    estimate, sign = judged(differences, family)
    return Comparison(*names, *estimate, VERDICTS[sign])


def rotations_averaged(rows: Sequence[Row]) -> Sequence[Row]:
    """A row for each cell and seed, with each number's mean over the rotations that have it."""
    if not rows or ROTATION not in rows[0]:
        return rows
    keys, groups = _varied_keys(rows), defaultdict(list)
    for row in rows:
        groups[_cell_and_seed(row, keys)].append(row)
    measured = [column for column in rows[0] if column not in (*keys, "seed", ROTATION)]
    return [
        {key: group[0][key] for key in (*keys, "seed")}
        | {column: _mean(row[column] for row in group) for column in measured}
        for group in groups.values()
    ]


def _mean(values: Iterable[Any]) -> float | None:
    numbers = [float(value) for value in values if isinstance(value, Real)]
    return sum(numbers) / len(numbers) if numbers else None


def _cell_and_seed(row: Row, keys: Sequence[str]) -> tuple[Any, ...]:
    return tuple(row[name] for name in (*keys, "seed"))


def _is_row(row: Any) -> bool:
    return isinstance(row, Mapping) and "seed" in row


def _varied_keys(rows: Sequence[Row]) -> list[str]:
    return list(itertools.takewhile(lambda column: column != "seed", rows[0]))


def _paired(rows: Sequence[Row], key: str) -> Iterator[tuple[Any, Any, list[tuple[Row, Row]]]]:
    """For two values of the key, the runs that agree on the seed and on every other key.

    A point's name stands for all the keys that go with it.
    """
    others = [other for other in _varied_keys(rows) if other not in (key, NAME_KEY)]
    if key == NAME_KEY:
        names = len({row[key] for row in rows})
        others = [each for each in others if len({(row[key], row[each]) for row in rows}) > names]
    others.append("seed")
    groups: dict[Any, dict[tuple[Any, ...], Row]] = defaultdict(dict)
    for row in rows:
        groups[row[key]][tuple(row[other] for other in others)] = row
    couples = itertools.combinations(groups, 2)
    most = None if len(groups) <= MOST_FOR_ALL_PAIRS else len(groups) - 1
    for baseline, value in itertools.islice(couples, most):
        ours, theirs = groups[value], groups[baseline]
        yield value, baseline, [(ours[run], theirs[run]) for run in ours if run in theirs]


def _differences(pairs: Iterable[tuple[Row, Row]], measure: str) -> Array:
    return per_seed(
        (ours["seed"], ours[measure] - theirs[measure])
        for ours, theirs in pairs
        if ours[measure] is not None and theirs[measure] is not None
    )
