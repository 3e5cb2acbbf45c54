"""Charts of the clans, the animals and their cultures."""

from functools import partial
from itertools import cycle

from vidya.game.evolution.cultures import culture_census, divided_species
from vidya.game.game import Game
from vidya.ui import theme
from vidya.ui.hud.trait_charts import TRAIT_ROWS, TraitCharts, traits_vary
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.chart import Chart, ChartLine
from vidya.ui.paint.widgets import OFF, ON, Button, card
from vidya.ui.words.animals import species_name

WIDTH, TITLE_HEIGHT, CHART_HEIGHT = 392, 30, 134
LEAST_CHART_HEIGHT = 80


def clan_chart(game: Game) -> Chart:
    """Up to this very tick, so that a clan that has just died out ends at zero."""
    census = game.census()
    series = [
        ChartLine(clan.name, theme.costume_of(index).colour, [*census[clan.name], clan.alive])
        for index, clan in enumerate(game.clans())
    ]
    return Chart([*census["tick"], game.tick], series)


def animal_chart(game: Game) -> Chart:
    census, colours = game.census(), cycle(theme.SPECIES_COLOURS)
    series = [
        ChartLine(species_name(game.scenario, name), next(colours), [*census[name], count])
        for name, count in game.populations.items()
    ]
    return Chart([*census["tick"], game.tick], series)


def culture_chart(game: Game, species: str) -> Chart:
    """A new culture takes the colour of one whose band has narrowed to nothing."""
    _, members = culture_census(game, species)
    series = [ChartLine("", *band) for band in zip(theme.CULTURE_COLOURS, members.T, strict=True)]
    name = species_name(game.scenario, species)
    return Chart(game.census()["tick"], series, bands=f"{name} cultures")


class Populations:
    """A card of charts that stays open during play. It starts open in a world without clans."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.shown = not game.clans()
        self._charts: list[Chart] = []
        self._made_for = -1, ""
        self._has_traits, self._on_traits = traits_vary(game), False

    def toggle(self) -> None:
        self.shown = not self.shown

    def draw(self, canvas: Canvas, room: Box, selected: str) -> Box:
        """In the top right of `room`. The charts flatten where it is low."""
        charts, top = self._charts_for(selected), room.top
        rows = TRAIT_ROWS if self._on_traits else len(charts)
        fit = (room.height - TITLE_HEIGHT - 4) // max(1, rows)
        height = max(LEAST_CHART_HEIGHT, min(fit, CHART_HEIGHT))
        box = Box(room.right - WIDTH, top, WIDTH, TITLE_HEIGHT + height * rows + 4)
        card(canvas, box)
        canvas.text("Populations", (box.left + 13, top + 18), theme.HEADING, theme.PARCHMENT)
        close = Button("", self.toggle, "Close the charts (H)", icon="icon-cross")
        close.draw(canvas, Box(box.right - 32, top + 7, 22, 22), OFF)
        if self._has_traits:
            self._draw_tabs(canvas, Box(box.right - 190, top + 7, 150, 22))
        body = Box(box.left, top + TITLE_HEIGHT, WIDTH, height)
        if self._on_traits:
            TraitCharts(self._game).draw(canvas, body._replace(height=height * rows))
            return box
        for place, chart in enumerate(charts):
            chart.draw(canvas, body.moved(0, place * height))
        return box

    def _draw_tabs(self, canvas: Canvas, box: Box) -> None:
        tabs = ("Numbers", "How many are alive"), ("Traits", "Each clan's mean traits over time")
        for traits, (label, tip), seat in zip(
            (False, True), tabs, box.split([1, 1], 3), strict=True
        ):
            tab = Button(label, partial(self._show_traits, traits), tip)
            tab.draw(canvas, seat, ON if traits == self._on_traits else OFF)

    def _show_traits(self, shown: bool) -> None:
        self._on_traits = shown

    def _charts_for(self, selected: str) -> list[Chart]:
        """Cultures are those of the `selected` species, or else of the first that has any."""
        game = self._game
        if (game.tick, selected) != self._made_for:
            cultured = list(divided_species(game))
            shown = [selected] if selected in cultured else cultured[:1]
            charts = (
                clan_chart(game),
                animal_chart(game),
                *(culture_chart(game, each) for each in shown),
            )
            self._made_for = game.tick, selected
            self._charts = [chart for chart in charts if chart.series]
        return self._charts
