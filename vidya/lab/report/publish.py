"""Writing all that is made from the runs: the two tables, the figures and the page."""

from pathlib import Path

from vidya.files.disk import write_atomically
from vidya.lab.report.figures import plates_for
from vidya.lab.report.page import page_for
from vidya.lab.results.folder import COMPARISONS, FIGURE_PREFIX, REPORT, SUMMARY
from vidya.lab.results.sheets import csv_lines, csv_table
from vidya.lab.stats.analysis import Analysis, rounded
from vidya.lab.stats.comparisons import Comparison


def publish(analysis: Analysis, folder: Path) -> None:
    write_atomically(folder / SUMMARY, csv_table(analysis.summary_rows()))
    comparisons = (map(rounded, comparison) for comparison in analysis.comparisons)
    write_atomically(folder / COMPARISONS, csv_lines([Comparison._fields, *comparisons]))
    plates = plates_for(analysis)
    for plate in plates:
        write_atomically(folder / f"{FIGURE_PREFIX}{plate.name}.png", plate.png)
        write_atomically(folder / f"{FIGURE_PREFIX}{plate.name}.svg", plate.svg)
    write_atomically(folder / REPORT, page_for(analysis, plates, folder).encode(errors="replace"))
