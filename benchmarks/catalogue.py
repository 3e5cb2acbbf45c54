"""Finding the benchmarks. Each is a module in a group's folder, which has:

- a docstring, whose first line is shown in the list;
- `SEEDS`, the range of a full run, if it takes seeds;
- a `Table` constant for each table that it writes;
- `measure(run)`, which gives a `Result` for each of those tables.
"""

import ast
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

GROUPS = ("timings", "experiments", "pictures")


class Benchmark(NamedTuple):
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem.replace("_", "-")

    @property
    def group(self) -> str:
        return self.path.parent.name

    @property
    def summary(self) -> str:
        return ast.get_docstring(ast.parse(self.path.read_bytes())).splitlines()[0]

    def load(self) -> ModuleType:
        return import_module(f"benchmarks.{self.group}.{self.path.stem}")


BENCHMARKS = [
    Benchmark(path)
    for group in GROUPS
    for path in sorted((Path(__file__).parent / group).glob("[!_]*.py"))
]
