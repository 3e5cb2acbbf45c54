"""What the map shows of animals' minds: their cultures, and the selected one's zone."""

import numpy as np

from vidya.game.evolution.cultures import divided_species
from vidya.game.fauna import herd_of
from vidya.ui import theme
from vidya.ui.overlays.strokes import EDGE
from vidya.ui.paint.box import Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.play import Play
from vidya.ui.scene.beings.animals import walkers_of
from vidya.ui.scene.sprites.figures import PLACE

BADGE_RADIUS = 0.62  # cells
LEAST_BADGE = 3  # points


def draw_cultures(canvas: Canvas, play: Play) -> None:
    """A disc of its culture's colour under each animal."""
    game, camera = play.game, play.camera
    for layer in divided_species(game).values():
        herd = herd_of(game, layer)
        seen = herd["alive"] & camera.region().holds(herd["place"]["x"], herd["place"]["y"])
        places = game.culture_places(layer, seen.nonzero()[0])
        feet = walkers_of(herd[seen]).at(play.pace.now)[:, PLACE]
        centres = camera.to_screen((0, 0)) + camera.zoom * feet
        radii = np.full(len(centres), max(LEAST_BADGE, BADGE_RADIUS * camera.zoom))
        canvas.discs(centres, radii + 1.5, EDGE)
        canvas.discs(centres, radii, np.array(theme.CULTURE_COLOURS)[places])


def draw_zone(canvas: Canvas, play: Play, feet: Point, zone: float) -> None:
    centre, radius = play.camera.to_screen(feet), zone * play.camera.zoom
    canvas.disc(centre, radius, theme.faded(theme.AMBER, 0.3))
    canvas.disc(centre, radius + 1, EDGE, 4.5)
    canvas.disc(centre, radius, theme.AMBER, 2.5)
