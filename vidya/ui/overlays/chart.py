"""The whole world in small, as it is now: its water, omens, man-eaters and Jivas."""

import numpy as np

from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.ui import theme
from vidya.ui.overlays.markers import MOST_SITES, OMEN
from vidya.ui.overlays.rivals import draw_rivals_on_chart
from vidya.ui.overlays.signs import draw_on_chart
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.scene.ground.landscape import MUD
from vidya.ui.scene.scene import Scene
from vidya.ui.scene.sprites.figures import PLACE, SICK

SPRING, DRY_SPRING = (theme.WHITE, theme.WATERS[3]), (theme.SOFT_INK, MUD)  # the rim and the middle
SITE_SIDE, BEAST_SIDE, WARNING_SIDE = 10, 10, 10
MOST_BEASTS = 24  # of more, each is a speck
SILHOUETTE = theme.rgb(0x1C1820)


def fitted(world_size: tuple[int, int], square: Box) -> Box:
    """Where the world lies in a square."""
    scale = square.height / max(world_size)
    return Box.around(square.centre, *(max(1, side * scale) for side in world_size))


def on_chart(scene: Scene, chart: Box, places: Array) -> Array:
    return np.asarray(places * (chart.width / scene.play.camera.world_size[0]) + chart[:2])


def draw_chart(canvas: Canvas, scene: Scene, chart: Box) -> None:
    size = canvas.pixels(chart.width), canvas.pixels(chart.height)
    landscape, dried = scene.landscape, scene.sites.dried_lakes()
    canvas.stamp(chart.centre, theme.WHITE, landscape.chart, *size, dried, landscape.edition)
    survey = scene.sites.survey()
    _dots(canvas, on_chart(scene, chart, survey.omens), 1.3, OMEN)
    _draw_icons(canvas, "icon-warning", on_chart(scene, chart, survey.doomed_lakes), WARNING_SIDE)
    for species, places in scene.sites.man_eaters().items():
        sprite = scene.play.game.scenario.things[species].sprite
        _draw_icons(canvas, sprite, on_chart(scene, chart, places), BEAST_SIDE, SILHOUETTE)
    draw_on_chart(canvas, scene, chart)
    _draw_jivas(canvas, scene, chart)
    _draw_sites(canvas, scene, chart)
    draw_rivals_on_chart(canvas, scene.play, chart)


def _draw_icons(
    canvas: Canvas, sprite: str, centres: Array, side: float, tint: theme.Colour = theme.WHITE
) -> None:
    if len(centres) > MOST_BEASTS or not sprite:
        _dots(canvas, centres, 0.8, SILHOUETTE if tint == SILHOUETTE else OMEN)
        return
    for x, y in centres.tolist():
        canvas.icon(sprite, (x, y), side, tint)


def _draw_jivas(canvas: Canvas, scene: Scene, chart: Box) -> None:
    """The player's own are larger, and have a white rim. The ill have a red one."""
    figures, clans = scene.moving.jivas, scene.moving.jiva_figures.jivas["clan"]
    dots = on_chart(scene, chart, figures[:, PLACE])
    own, ill = clans == PLAYER, figures[:, SICK] > 0
    colours = np.reshape([theme.costume_of(clan).colour for clan in clans.tolist()], (-1, 4))
    radii = np.where(own, 2.2, 1.6)
    rims = np.where(ill[:, None], theme.ALARM, np.where(own[:, None], theme.WHITE, theme.NAVY))
    canvas.discs(dots, radii + np.where(ill, 2.5, 0.8), rims)
    canvas.discs(dots, radii, colours)


def _draw_sites(canvas: Canvas, scene: Scene, chart: Box) -> None:
    """Springs are square, so that none is taken for a Jiva. Among very many, each is a speck."""
    survey = scene.sites.survey()
    centres = on_chart(scene, chart, survey.places)
    if len(centres) > MOST_SITES:
        _dots(canvas, centres[[not site.spent for site in survey.sites]], 0.6, SPRING[1])
        return
    for site, (x, y) in zip(survey.sites, centres.tolist(), strict=True):
        if site.watery:
            rim, middle = DRY_SPRING if site.spent else SPRING
            side = 8 if site.doomed else 6
            canvas.rect(Box.around((x, y), side, side), OMEN if site.doomed else rim, 1)
            canvas.rect(Box.around((x, y), 4, 4), middle)
        elif not site.spent:
            canvas.icon(site.sprite, (x, y), SITE_SIDE)


def _dots(canvas: Canvas, centres: Array, radius: float, colour: theme.Colour) -> None:
    if len(centres):
        canvas.discs(centres, np.full(len(centres), radius), colour)
