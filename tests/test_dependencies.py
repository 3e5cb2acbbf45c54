"""pyproject.toml names all that the package imports, so `.ci/lowest` tries its lowest version."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]


def imported_packages():
    for path in (ROOT / "vidya").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_every_imported_package_is_declared_with_a_lowest_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = project["dependencies"], *project["optional-dependencies"].values()
    bounded = [line.partition(">=")[0] for group in groups for line in group if ">=" in line]
    declared = set(re.findall(r"[\w-]+", " ".join(bounded)))  # dask[distributed] names both
    outside = set(imported_packages()) - sys.stdlib_module_names - {"vidya", "vidya_assets"}
    providers = packages_distributions()
    needed = {providers[package][0].lower().replace("_", "-") for package in outside}
    assert {"numba", "pillow", "pettingzoo"} <= needed
    assert needed - declared == set()
