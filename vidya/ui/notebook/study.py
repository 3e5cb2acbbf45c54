"""A study: its population on the heat map, and its generations as charts."""

import numpy as np

from vidya.analysis.study.study import Study
from vidya.ui import theme
from vidya.ui.notebook.board import Board
from vidya.ui.notebook.card import COLUMN, Card, Curve
from vidya.ui.scene.sprites.ids import portrait_of
from vidya.ui.study.heat import heat_colours
from vidya.ui.words.study import playing

MOST_POINTS = 300  # of a curve
# For each chart: its title, the form of its figures, and the colour and width of each curve.
CHARTS = (
    ("Best, and the best cell", "z.2f", {"best": (theme.WHITE, 2), "ceiling": (theme.MIST, 1)}),
    ("Mean", "z.2f", {"mean": (theme.AMBER, 2)}),
    ("Diversity, in cells", ".1f", {"diversity": (theme.WATERS[0], 2)}),
)


def study_picture(study: Study) -> str:
    """Of the latest generation to be scored."""
    card = Card(f"{study.jiva.name}'s GA, at PS {study.ps:,} and F {study.f}", playing(study))
    _draw_map(card, study)
    card.paragraph(
        "Brighter cells score higher. Each dot is an idea, in gold if it came down from a vidya."
    )
    height, history = (COLUMN.bottom - card.top) / len(CHARTS), study.history
    if not history:
        card.heading("To breed it")
        card.paragraph("Call step() or run(generations).")
        return card.svg()
    rows = np.unique(np.linspace(0, len(history) - 1, MOST_POINTS).round().astype(int)).tolist()
    for title, form, pens in CHARTS:
        curves = [
            Curve(rows, [getattr(history[row], name) for row in rows], *pen)
            for name, pen in pens.items()
        ]
        card.chart(title, "Generation", curves, height, form)
    return card.svg()


def _draw_map(card: Card, study: Study) -> None:
    board, population = Board(card, heat_colours(study), study.corner), study.population
    board.draw(study.scenario, study.sight.kinds)
    colours = np.where(population.reachable[:, None], theme.WHITE, theme.LIT_SLATE)
    colours[population.heirs] = theme.GOLD
    board.dots(population.cells[~population.dormant], colours[~population.dormant])
    board.plan([study.jiva.cell], study.plan_of(population.best), theme.WHITE)
    board.jiva(portrait_of(study.scenario, study.jiva), study.jiva.cell)
