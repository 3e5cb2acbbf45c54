"""Putting measured tables into the manual."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    rows = [f"| {' | '.join(line)} |" for line in (header, *lines)]
    return "\n".join([rows[0], "|" + "---|" * len(header), *rows[1:]])


def fill(page: str, name: str, text: str) -> None:
    """Replace what stands between <!-- name --> and <!-- /name -->, and print it."""
    path, start, end = DOCS / page, f"<!-- {name} -->", f"<!-- /{name} -->"
    before, _, after = re.split(f"{start}|{end}", path.read_text(encoding="utf-8"))
    path.write_text(f"{before}{start}\n{text}\n{end}{after}", encoding="utf-8")
    print(text, end="\n\n", flush=True)
