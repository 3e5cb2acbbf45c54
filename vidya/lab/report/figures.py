"""Which figures a sweep gets, with their captions, as PNG and SVG."""

import io
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine

from vidya.lab.measures import DIED, GAIN, MEAN_GVC, TIME, WON, Measure
from vidya.lab.report import charts, style
from vidya.lab.report.layout import MOST_LINES, FigureLayout, layout_for, layout_over_time
from vidya.lab.stats.analysis import Analysis
from vidya.lab.stats.paper import gains_beside_the_papers
from vidya.lab.stats.traits import Traits

PNG_DPI = 150
GVC_CURVE = Measure("gvc", "GVC")
REVISITS_CURVE = Measure("revisit_share", "Decisions by a stored GA", 0, is_rate=True)
# For each measure: the file's name, the title, and what it shows.
CLAN_FIGURES = {
    TIME: ("time", "Time for one decision", "All six steps, on a warm copy of the Jiva."),
    GAIN: ("gain", "GVC gain", "The end less the start. A death or a loss counts as −100 at best."),
    MEAN_GVC: (
        "mean-gvc",
        "Mean GVC",
        "Up to a win, or else over the whole run, with 0 after a death or a loss.",
    ),
    DIED: ("deaths", "Death rate", "The share of runs that the player's clan did not survive."),
    WON: ("wins", "Win rate", "The share of runs that the player's clan won."),
}
# For each prefix of a column: the file's name and the title of its curves, and what it means.
ANIMAL_FIGURES = {
    "population": ("populations", "Populations over time", ""),
    "score": ("scores", "Scores over time", " In points a turn. Reactive animals have none."),
    "cultures": ("cultures", "Cultures over time", " Those with living members."),
}
TRAITS_FIGURE = "traits"
PAPER_FIGURES = {TIME: 12, GAIN: 13}


class Plate(NamedTuple):
    name: str
    title: str
    caption: str
    wide: bool
    png: bytes
    svg: bytes


def plates_for(analysis: Analysis, traits: Traits) -> list[Plate]:
    with (
        mpl.rc_context(mpl.rcParamsDefault),
        mpl.rc_context(style.STYLE),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the tables show such text in full
        return [
            *_own_plates(analysis),
            *_clan_plates(analysis),
            *_trait_plates(analysis, traits),
            *_animal_plates(analysis),
        ]


def _own_plates(analysis: Analysis) -> Iterator[Plate]:
    layout = layout_for(analysis.experiment.axes)
    for number, measure in enumerate(analysis.own, 1):  # its name may not suit a file's
        figure = charts.against_keys(analysis.results, layout, measure)
        caption = f"Your own measure, of the finished game.{_pooling(layout)}"
        yield _plate(f"measure-{number}", measure.label, caption, figure)


def _clan_plates(analysis: Analysis) -> list[Plate]:
    if not analysis.has_clan:
        return []
    results, levels = analysis.results, analysis.experiment.axes
    plates, timeline = list(_measure_plates(analysis)), layout_over_time(levels)
    no_neighbour = sum(not plate.wide for plate in plates) % 2 == 0
    figure = charts.trade_off(results, layout_for(levels), MEAN_GVC, wide=no_neighbour)
    caption = "A point for each cell. Dots trace the best for a given time."
    plates.append(_plate("trade-off", "Intelligence against time", caption, figure))
    figure = charts.over_time(results, timeline, [GVC_CURVE, REVISITS_CURVE])
    caption = (
        "The clan's GVC, and how often it knew its situation. A run that is won leaves the curves,"
        f" and one that is lost stays at a GVC of 0.{_thinning(analysis, timeline)}"
    )
    return [*plates, _plate("learning", "Learning curves", caption, figure)]


def _measure_plates(analysis: Analysis) -> Iterator[Plate]:
    layout = layout_for(analysis.experiment.axes)
    if runs := analysis.paper_runs:
        figure = charts.beside_the_paper(gains_beside_the_papers(runs))
        caption = "The worlds differ, so compare the shapes and not the heights."
        yield _plate("paper", "Mean gains, beside the paper's", caption, figure)
    for measure, (name, title, caption) in CLAN_FIGURES.items():
        if measure in analysis.measures:
            if runs and measure in PAPER_FIGURES:
                title += f" (the paper's Figure {PAPER_FIGURES[measure]})"
            figure = charts.against_keys(analysis.results, layout, measure)
            yield _plate(name, title, caption + _pooling(layout), figure)


def _trait_plates(analysis: Analysis, traits: Traits) -> Iterator[Plate]:
    if traits.moving:
        timeline = layout_over_time(analysis.experiment.axes)
        figure = charts.over_time(analysis.results, timeline, traits.moving)
        caption = "The mean among the living of all clans, in the runs still going."
        caption += _thinning(analysis, timeline)
        yield _plate(TRAITS_FIGURE, "Traits over time", caption, figure)


def _animal_plates(analysis: Analysis) -> Iterator[Plate]:
    results, levels = analysis.results, analysis.experiment.axes
    layout, timeline = layout_for(levels), layout_over_time(levels)
    presented = [measure for measure in analysis.of_animals if measure in analysis.measures]
    for prefix, (name, title, meaning) in ANIMAL_FIGURES.items():
        measures = [measure for measure in presented if measure.column.startswith(f"{prefix}.")]
        for number, measure in enumerate(measures, 1):  # a species' name may not suit a file's
            caption = f"At the end of the run.{meaning}{_pooling(layout)}"
            figure = charts.against_keys(results, layout, measure)
            yield _plate(f"{prefix}-{number}", measure.label, caption, figure)
        if measures:
            caption = f"The mean of the runs still going.{meaning}{_thinning(analysis, timeline)}"
            yield _plate(name, title, caption, charts.over_time(results, timeline, measures))


def _pooling(layout: FigureLayout) -> str:
    return f" Averaged over {' and '.join(layout.pooled)}." if layout.pooled else ""


def _thinning(analysis: Analysis, layout: FigureLayout) -> str:
    many = layout.lines and len(analysis.experiment.axes[layout.lines]) > MOST_LINES
    return _pooling(layout) + (f" It shows {MOST_LINES} values of {layout.lines}." if many else "")


def _plate(name: str, title: str, caption: str, figure: Figure) -> Plate:
    png, svg = io.BytesIO(), io.BytesIO()
    figure.set_dpi(PNG_DPI)
    figure.set_layout_engine(None)  # with one, each saving would lay out and draw it once more
    ConstrainedLayoutEngine().execute(figure)
    figure.savefig(png, format="png", dpi=PNG_DPI)
    figure.savefig(svg, format="svg", metadata={"Date": None})
    wide = figure.get_figwidth() == style.WIDE_WIDTH
    return Plate(name, title, caption, wide, png.getvalue(), svg.getvalue())
