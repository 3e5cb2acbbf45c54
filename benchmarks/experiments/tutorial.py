"""The scripts and commands of the tutorials, whose outputs stand beside them there."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.results import DOCS, Result, Run, fill

# Each page, and the language of the blocks whose outputs it shows.
PAGES = {"lab-tutorial.md": "python", "societies.md": "sh"}
TERMINAL = {"COLUMNS": "100", "PYTHONIOENCODING": "utf-8"}


class Example(NamedTuple):
    page: Path
    marker: str  # around its output
    language: str
    code: str


def examples() -> list[Example]:
    found = []
    for name, language in PAGES.items():
        page = DOCS / "research" / name
        blocks = re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
        found += [Example(page, f"output {n}", language, code) for n, code in enumerate(blocks, 1)]
    return found


def output_of(example: Example, run: Run) -> str:
    with tempfile.TemporaryDirectory() as folder:
        if example.language == "python":
            script = run.size(example.code, re.sub(r"runs=\d+", "runs=2", example.code))
            Path(folder, "script.py").write_text(script, encoding="utf-8")
            words = ["script.py"]
        else:
            words = ["-m", *shlex.split(example.code), *run.size([], ["--runs=2", "--ticks=100"])]
        output = subprocess.check_output(
            [sys.executable, *words], cwd=folder, env=os.environ | TERMINAL, encoding="utf-8"
        )
    return "".join(f"{line.rstrip()}\n" for line in output.splitlines())


def measure(run: Run) -> list[Result]:
    for example in examples():
        output = output_of(example, run)
        print(output, flush=True)
        if run.rewrites:
            fill(example.page, example.marker, f"```text\n{output}```")
    return []
