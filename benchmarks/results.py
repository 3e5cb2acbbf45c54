"""What a benchmark is asked for, the tables that it gives back, and their places in the manual."""

import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from benchmarks.catalogue import Benchmark
from vidya.files.disk import write_atomically
from vidya.lab.running.machine import this_machine

DOCS = Path(__file__).parents[1] / "docs"
MISSED = "(missed)"

Row = Sequence[object]
Size = TypeVar("Size")


class Run(NamedTuple):
    seeds: range
    quick: bool
    rewrites: bool  # the manual, which only a full run on the usual seeds does

    def size(self, full: Size, quick: Size) -> Size:
        return quick if self.quick else full

    def image_folder(self) -> Path:
        folder = DOCS / "images" if self.rewrites else Path(tempfile.mkdtemp(prefix="vidya-"))
        print(f"The pictures go to {folder}.")
        return folder


class Table(NamedTuple):
    page: str  # in docs/results
    name: str  # of its markers
    header: str  # the titles of the columns, with " | " between them
    timed: bool = False  # for an experiment's table that holds times

    @property
    def path(self) -> Path:
        return DOCS / "results" / f"{self.page}.md"

    def text(self, rows: Iterable[Row]) -> str:
        rule = "|" + "---|" * len(self.header.split(" | "))
        lines = (f"| {' | '.join(map(str, row))} |" for row in rows)
        return "\n".join([f"| {self.header} |", rule, *lines])


class Result(NamedTuple):
    table: Table
    rows: Iterable[Row]
    seeds: range | None = None  # if they are not the run's
    setup: str = ""  # what else the times depend on


def with_interval(estimate: Sequence[float], form: str) -> str:
    """From a value and its two bounds."""
    return "{:{form}} ({:{form}} to {:{form}})".format(*estimate, form=form)


def target(text: str, met: bool) -> str:
    return text if met else f"{text} {MISSED}"


def captioned(result: Result, benchmark: Benchmark, run_seeds: range) -> str:
    """The table, and a line that says where it comes from."""
    caption = f"From the benchmark `{benchmark.name}`"
    if seeds := result.seeds or run_seeds:
        first, last = seeds[0], seeds[-1]
        caption += f", on seed {first:,}" if first == last else f", on seeds {first:,} to {last:,}"
    if benchmark.group == "timings" or result.table.timed:
        caption += f". Machine: {', '.join(filter(None, [this_machine(), result.setup]))}"
    return f"{result.table.text(result.rows)}\n\n*{caption}.*"


def split_at_markers(page: Path, name: str) -> tuple[str, str, str]:
    """The text up to <!-- name -->, the text inside, and the text from <!-- /name --> on."""
    pattern = f"(.*<!-- {name} -->\n)(.*)(<!-- /{name} -->.*)"
    if not (match := re.fullmatch(pattern, page.read_text(encoding="utf-8"), re.DOTALL)):
        raise LookupError(f"{page} lacks the markers <!-- {name} --> and <!-- /{name} -->.")
    return match.groups()


def fill(page: Path, name: str, text: str) -> None:
    before, _, after = split_at_markers(page, name)
    write_atomically(page, f"{before}{text}\n{after}".encode())
