"""All that is made from the runs: the two tables, the figures and the page."""

from vidya.lab.report.figures import plates_for
from vidya.lab.report.page import page_for
from vidya.lab.results.folder import COMPARISONS, FIGURE_PREFIX, REPORT, SUMMARY
from vidya.lab.results.rewriter import Rewriter
from vidya.lab.results.sheets import csv_lines, csv_table
from vidya.lab.stats.analysis import Analysis, rounded
from vidya.lab.stats.comparisons import Comparison
from vidya.lab.stats.contest import Contest
from vidya.lab.stats.traits import Traits


def publish(analysis: Analysis, rewriter: Rewriter) -> None:
    contest, traits = Contest(analysis), Traits(analysis)
    families = [*analysis.comparisons, *contest.comparisons, *traits.comparisons]
    comparisons = (map(rounded, comparison) for comparison in families)
    rewriter.write(
        {
            SUMMARY: csv_table(analysis.summary_rows()),
            COMPARISONS: csv_lines([Comparison._fields, *comparisons]),
        }
    )
    plates = plates_for(analysis, traits)
    page = page_for(analysis, contest, traits, plates, rewriter.folder)
    rewriter.write(
        {f"{FIGURE_PREFIX}{plate.name}.png": plate.png for plate in plates}
        | {f"{FIGURE_PREFIX}{plate.name}.svg": plate.svg for plate in plates}
        | {REPORT: page.encode(errors="replace")}
    )
