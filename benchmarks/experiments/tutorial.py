"""The scripts of the lab's tutorial, whose outputs stand beside them there."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.results import DOCS, Result, Run, fill

(PAGE,) = DOCS.rglob("lab-tutorial.md")


def scripts() -> dict[str, str]:
    """By the name of the markers around each one's output."""
    blocks = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    return {f"output {number}": code for number, code in enumerate(blocks, 1)}


def measure(run: Run) -> list[Result]:
    for name, code in scripts().items():
        script = run.size(code, re.sub(r"runs=\d+", "runs=2", code))
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "script.py").write_text(script, encoding="utf-8")
            output = subprocess.check_output([sys.executable, "script.py"], cwd=folder, text=True)
        print(output, flush=True)
        if run.rewrites:
            fill(PAGE, name, f"```text\n{output}```")
    return []
