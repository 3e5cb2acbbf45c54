"""Drawing a game off the screen: the map, and those parts of the interface that tell something."""

import numpy as np
from arcade.gl import Context

from vidya.core.records import Array
from vidya.ui.hud import populations
from vidya.ui.hud.hud import Hud
from vidya.ui.overlays.stack import draw_map
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import LEAST_SIZE, layout_for
from vidya.ui.play.play import Play
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.scene import Scene

LEAST_BARE_SIZE = (640, 400)  # points; the interface needs LEAST_SIZE


class Studio:
    """It gives the camera its screen and stage. Where the camera looks is for others to say."""

    def __init__(self, ctx: Context, play: Play, size: tuple[int, int], bare: bool) -> None:
        self._play, self._bare = play, bare
        self.canvas = Canvas(ctx)
        self._film = ctx.framebuffer(color_attachments=[ctx.texture(size)])
        fit, bare_fit = (min(size[0] / w, size[1] / h) for w, h in (LEAST_SIZE, LEAST_BARE_SIZE))
        self._density = max(fit, min(bare_fit, 1)) if bare else fit
        screen = Box(0, 0, *(round(side / self._density, 6) for side in size))
        self._layout = layout_for(screen, has_clans=True)
        charted = not (play.subject or play.creature)
        stage = self._layout.stage
        if charted:
            stage = stage._replace(width=self._layout.panel.right - populations.WIDTH)
        play.camera.screen, play.camera.stage = screen, screen if bare else stage
        self._scene = Scene(ctx, play, Landscape(play.game), calm=True)
        self._hud = Hud(self._scene)
        self._hud.populations.shown = charted
        self._cards: list[Box] = []

    def draw(self) -> None:
        """More can be put on the `canvas` before the frame is taken."""
        canvas = self.canvas
        with self._film.activate():
            canvas.begin(self._play.camera.screen, self._density)
            self._scene.refresh()
            draw_map(canvas, self._scene, self._play.aiming, self._cards)
            if not self._bare:
                self._hud.draw(canvas, self._layout)
        self._cards = canvas.hotspots.cards.copy()

    def take(self) -> Array:
        """The frame, as [y, x] of RGBA words."""
        with self._film.activate():
            self.canvas.flush()
        self.canvas.ctx.gc()
        pixels = np.frombuffer(self._film.read(components=4), "<u4")
        return pixels.reshape(self._film.height, self._film.width)[::-1]
