"""A small chart for each trait: its mean in each clan over the days of a game."""

import numpy as np

from vidya.beings.people import TRAIT_NAMES
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, day_of
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.chart import AXIS_HEIGHT, PADDING, draw_days_axis

COLUMNS, TRAIT_ROWS = 2, 2
HEAD_HEIGHT, LEGEND_HEIGHT, SCALE_WIDTH = 22, 20, 24
MOST_POINTS = 80  # on a line


def traits_vary(game: Game) -> bool:
    rules = (game.scenario_of(clan).traits for clan in range(len(game.clans())))
    return any(each.spread or each.mutation for each in rules)


class TraitCharts:
    """Means are shown from 0 to 100. The line of a clan that has died out ends where it did."""

    def __init__(self, game: Game) -> None:
        self._names = [clan.name for clan in game.clans()]
        self._histories = [game.trait_history(clan) for clan in range(len(self._names))]
        self._span = max(game.tick, TICKS_PER_DAY)

    def draw(self, canvas: Canvas, box: Box) -> None:
        x, y = box.left + PADDING, box.top + LEGEND_HEIGHT / 2
        for clan, name in enumerate(self._names):
            if x + 16 + canvas.width_of(name, theme.SMALL_BOLD) < box.right:
                canvas.disc((x + 4, y), 4, theme.costume_of(clan).colour)
                x += 21 + canvas.text(name, (x + 11, y), theme.SMALL_BOLD, theme.WHITE)
        width, height = (box.width - PADDING) / COLUMNS, (box.height - LEGEND_HEIGHT) / TRAIT_ROWS
        first = Box(box.left + PADDING, box.top + LEGEND_HEIGHT, width - PADDING, height)
        for place, trait in enumerate(TRAIT_NAMES):
            row, column = divmod(place, COLUMNS)
            self._draw_trait(canvas, trait, first.moved(column * width, row * height))

    def _draw_trait(self, canvas: Canvas, trait: str, box: Box) -> None:
        canvas.text(trait.capitalize(), (box.left, box.top + 9), theme.SMALL_BOLD, theme.WHITE)
        height = box.height - HEAD_HEIGHT - AXIS_HEIGHT
        plot = Box(box.left + SCALE_WIDTH, box.top + HEAD_HEIGHT, box.width - SCALE_WIDTH, height)
        for level in (0, 50, 100):
            y = round(plot.bottom - plot.height * level / 100)
            canvas.rect(Box(plot.left, y, plot.width, 1), theme.SLATE)
            canvas.text(str(level), (plot.left - 4, y), theme.TINY, theme.MIST, RIGHT)
        draw_days_axis(canvas, plot, self._span)
        for clan, history in reversed(list(enumerate(self._histories))):
            if not history["tick"]:
                continue
            ticks, means = thinned(history["tick"]), thinned(history[trait])
            xs, ys = plot.left + plot.width / self._span * ticks, plot.bottom - plot.height * means
            colour = theme.costume_of(clan).colour
            canvas.curve(xs, ys, colour, 1.8)
            canvas.disc((xs[-1], ys[-1]), 2.8, colour)
        canvas.hotspots.add(box, tip=self._tip(trait))

    def _tip(self, trait: str) -> str:
        lines = [
            f"{name}: {100 * each[trait][0]:.0f} at first, and {100 * each[trait][-1]:.0f}"
            f" on day {day_of(each['tick'][-1])}"
            for name, each in zip(self._names, self._histories, strict=True)
            if each["tick"]
        ]
        return "\n".join([f"Mean {trait} of the living", *lines])


def thinned(values: list[float]) -> Array:
    """The first and the last, and between them the means of equal stretches."""
    if len(values) <= MOST_POINTS:
        return np.array(values)
    edges = np.linspace(1, len(values) - 1, MOST_POINTS - 1).astype(int)
    means = np.add.reduceat(values[:-1], edges[:-1]) / np.diff(edges)
    return np.array([values[0], *means, values[-1]])
