"""The vidyas of rival Devas: a star in the clan's colour, on the map and on its chart."""

from collections.abc import Iterator

from vidya.game.views.jivas import EventView
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.play import Play
from vidya.ui.scene.scene import Scene

STAR_TICKS, FADE_TICKS = 60, 10
STAR_SIDE, CHART_SIDE = 28, 11


def draw_clan_star(canvas: Canvas, clan: int, centre: Point, side: float) -> None:
    canvas.icon("icon-star", centre, 1.2 * side + 4, theme.NAVY)
    canvas.icon("icon-star", centre, side, theme.costume_of(clan).colour)


def _fresh(play: Play) -> Iterator[tuple[EventView, float]]:
    """Each with the share of its size that is left."""
    for event in play.news.rival_vidyas:
        if (left := event.tick + STAR_TICKS - play.game.tick) > 0:
            yield event, min(1, left / FADE_TICKS)


def draw_rival_vidyas(canvas: Canvas, scene: Scene) -> None:
    play = scene.play
    for event, share in _fresh(play):
        x, y = spot = play.camera.middle_of(event.cell)
        if not canvas.bounds.contains(spot):
            continue
        colour = theme.costume_of(event.clan).colour
        if event.jiva in scene.moving.jiva_figures.rows:
            strokes.dashed_arc(canvas, scene.box_of(event.jiva).centre, spot, colour)
        strokes.ring(canvas, spot, STAR_SIDE, colour)
        draw_clan_star(canvas, event.clan, (x, y - STAR_SIDE * 0.7), max(4, STAR_SIDE * share))


def draw_rivals_on_chart(canvas: Canvas, play: Play, chart: Box) -> None:
    for event, _ in _fresh(play):
        draw_clan_star(canvas, event.clan, play.camera.on_chart(event.cell, chart), CHART_SIDE)
