"""Measured tables in Markdown: printed row by row, or put into the manual."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def with_interval(estimate: Sequence[float], form: str) -> str:
    """From a value and its two bounds."""
    return "{:{form}} ({:{form}} to {:{form}})".format(*estimate, form=form)


def _row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join([_row(header), "|" + "---|" * len(header), *map(_row, lines)])


def print_header(*titles: str) -> None:
    print(f"\n{table(titles, [])}", flush=True)


def print_row(*cells: object) -> None:
    print(_row(cells), flush=True)


def fill(page: str, name: str, text: str) -> None:
    """Replace what stands between <!-- name --> and <!-- /name -->, and print it."""
    path, start, end = DOCS / page, f"<!-- {name} -->", f"<!-- /{name} -->"
    before, _, after = re.split(f"{start}|{end}", path.read_text(encoding="utf-8"))
    path.write_text(f"{before}{start}\n{text}\n{end}{after}", encoding="utf-8")
    print(text, end="\n\n", flush=True)
