"""What makes two sweeps one experiment, so that their rows may share a folder."""

import hashlib
import platform
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path

from vidya.lab.design.experiment import Experiment
from vidya.lab.design.values import dotted, shown

PACKAGE = Path(__file__).parents[2]
# The parts of the package that decide what is in a row.
MEASURING_CODE = (
    "core",
    "files",
    "mind",
    "world",
    "beings",
    "sim",
    "scenario",
    "game",
    "analysis/jiva_copy.py",
    "analysis/python_deva.py",
    "lab/design/own_measures.py",
    "lab/running/run.py",
    "lab/running/outcome.py",
)
LIBRARIES = ("numba", "numpy", "scipy")
MOST_NAMED = 6
LONGEST_VALUE = 60
LISTED_SEEDS = "the list of seeds"

Identity = dict[str, str]


@cache
def software() -> Identity:
    """The versions that every worker must share."""
    roots = [PACKAGE / part for part in MEASURING_CODE]
    paths = [path for root in roots for path in sorted(root.rglob("*.py")) or [root]]
    code = _hash(path.read_text(encoding="utf-8").encode() for path in paths)
    return {"Vidya": version("vidya"), "Vidya's code": code} | {
        name: version(name) for name in LIBRARIES
    }


def identity_of(experiment: Experiment) -> Identity:
    """Everything but the number of runs, which may grow, and the order of the lists."""
    cells = sorted(experiment.cells, key=lambda cell: cell.name)
    rules = dict(dotted(cells[0].scenario.model_dump(mode="python")))
    mind = experiment.mind_file
    return {
        **software(),
        "the platform": f"{platform.system()} {platform.machine()}",
        "the scenario": experiment.scenario_name,
        **_seeds(experiment.seeds),
        "rotating the clans": "yes" if experiment.rotate else "no",
        "the mind": _hash([mind.content]) if mind else "none",
        **{key: _brief(shown(value)) for key, value in rules.items()},
        **{f"the code of the measure {each.name}": each.fingerprint for each in cells[0].measures},
        "ticks": str(cells[0].ticks),
        **{key: _listed(values) for key, values in experiment.levels.items()},
        **_points(experiment),
        **{f"the code of {label}": code for label, code in experiment.fingerprints.items()},
        "the rules as a whole": _hash(
            repr(cell.scenario.model_dump(exclude={"ticks"})).encode() for cell in cells
        ),
    }


def changes(old: Mapping[str, str], new: Mapping[str, str]) -> str:
    """What differs, a line each, or nothing."""
    lines = list(_differences(old, new))
    if len(lines) > 1:
        lines = [line for line in lines if "the rules as a whole" not in line]
    more = [f"and {len(lines) - MOST_NAMED} more"] if len(lines) > MOST_NAMED else []
    return "".join(f"\n  {line}" for line in lines[:MOST_NAMED] + more)


def _differences(old: Mapping[str, str], new: Mapping[str, str]) -> Iterator[str]:
    for key in {**old, **new}:
        there, here = old.get(key, "absent"), new.get(key, "absent")
        if key == LISTED_SEEDS:
            if set(str(there).split(", ")) <= set(here.split(", ")):  # the list may grow
                continue
            there, here = _brief(str(there)), _brief(here)
        if there != here:
            yield f"{key}: {there} there, {here} here"


def _seeds(seeds: range | list[int]) -> Identity:
    """A list is named in full, so that its results never take in a seed that it lacks."""
    if isinstance(seeds, range):
        return {"the first seed": str(seeds[0])}
    return {LISTED_SEEDS: ", ".join(map(str, seeds))}


def _points(experiment: Experiment) -> Identity:
    """Two designs may have the same values of each key, in other combinations."""
    names = sorted(cell.name for cell in experiment.cells)
    if experiment.axes == experiment.levels:
        return {}
    return {"the design": f"{len(names):,} cells ({_hash([ascii(names).encode()])})"}


def _listed(values: list[object]) -> str:
    ordered = sorted(map(shown, values), key=lambda text: (len(text), text))
    return f"varied over {_brief(', '.join(ordered))}"


def _brief(text: str) -> str:
    if len(text) <= LONGEST_VALUE and text.isprintable():
        return text
    return f"{text[: LONGEST_VALUE // 2]!r}... ({_hash([ascii(text).encode()])})"


def _hash(parts: Iterable[bytes]) -> str:
    digest = hashlib.blake2b(digest_size=6)
    for part in parts:
        digest.update(part)
    return digest.hexdigest()
