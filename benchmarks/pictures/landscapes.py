"""The three lands side by side, each whole and from close by. It needs a display."""

import math

from PIL import Image

from benchmarks.results import Result, Run
from benchmarks.support.screens import scratch_window
from vidya import Game
from vidya.beings.state import PLAYER
from vidya.scenario.lands import CLIMATES
from vidya.ui.art import picture_of
from vidya.ui.paint.box import Box
from vidya.ui.play.play import Play

SEEDS = range(3, 4)
TICKS = 200
SIDE, GAP = 520, 6  # pixels
CLOSE_ZOOM = 18


def photograph(ctx, game: Game, centre: tuple[float, float], zoom: float) -> Image.Image:
    from vidya.ui.scene.ground.landscape import Landscape
    from vidya.ui.scene.scene import Scene

    play = Play(game, False)
    camera = play.camera
    camera.screen = camera.stage = Box(0, 0, SIDE, SIDE)
    camera.centre, camera.zoom = centre, zoom
    film = ctx.framebuffer(color_attachments=[ctx.texture((SIDE, SIDE))])
    scene = Scene(ctx, play, Landscape(game))
    with film.activate():
        scene.draw_ground(1)
        scene.draw_figures()
    return picture_of((SIDE, SIDE), film.read(components=4))


def measure(run: Run) -> list[Result]:
    pitch = SIDE + GAP
    sheet = Image.new("RGB", (len(CLIMATES) * pitch - GAP, 2 * pitch - GAP), "white")
    with scratch_window() as window:
        for column, climate in enumerate(CLIMATES):
            game = Game.new("island", run.seeds[0], {"world.climate": climate})
            game.step(TICKS)
            height, width = game.ground.shape
            whole = (width / 2, height / 2), SIDE / math.ceil(1.05 * width)
            for row, view in enumerate((whole, (game.clans()[PLAYER].camp, CLOSE_ZOOM))):
                sheet.paste(photograph(window.ctx, game, *view), (column * pitch, row * pitch))
    sheet.save(run.image_folder() / "lands.png", optimize=True)
    return []
