"""Drawing a game off the screen: the map, and those parts of the interface that tell something."""

import numpy as np
from arcade.gl import Context

from vidya.core.records import Array
from vidya.ui.hud import populations
from vidya.ui.hud.animal_panel import draw_animal_panel
from vidya.ui.hud.effects import draw_trust_changes
from vidya.ui.hud.goals import draw_goals
from vidya.ui.hud.layout import GAP, MARGIN, layout_for
from vidya.ui.hud.legends import draw_legends
from vidya.ui.hud.panel import draw_panel
from vidya.ui.hud.top_bar import draw_top_bar
from vidya.ui.overlays.stack import draw_map
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.play import Play
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.scene import Scene
from vidya.ui.screens.screen import LEAST_SIZE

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
        self._charts = populations.Populations(play.game)
        self._charted = not (play.subject or play.creature)
        stage = self._layout.stage
        if self._charted:
            stage = stage._replace(width=self._layout.panel.right - populations.WIDTH)
        play.camera.screen, play.camera.stage = screen, screen if bare else stage
        self._scene = Scene(ctx, play, Landscape(play.game), calm=True)
        self._cards: list[Box] = []

    def draw(self) -> None:
        """More can be put on the `canvas` before the frame is taken."""
        canvas = self.canvas
        with self._film.activate():
            canvas.begin(self._play.camera.screen, self._density)
            self._scene.refresh()
            draw_map(canvas, self._scene, self._play.aiming, self._cards)
            if not self._bare:
                self._draw_interface()
        self._cards = canvas.hotspots.cards.copy()

    def _draw_interface(self) -> None:
        canvas, play, layout = self.canvas, self._play, self._layout
        draw_top_bar(canvas, play, layout, [])
        if play.guide.goals or play.guide.losses:
            draw_goals(canvas, play, (MARGIN, layout.panel.top))
        if self._charted:
            self._charts.draw(canvas, layout.panel, "")
        elif play.creature:
            draw_animal_panel(canvas, play, play.creature, layout.panel)
        elif play.subject:
            draw_panel(canvas, play, play.subject, layout.panel, study=lambda: None)
        if play.living_subject:
            draw_legends(canvas, play, layout.stage.inset(GAP))
        draw_trust_changes(canvas, play)

    def take(self) -> Array:
        """The frame, as [y, x] of RGBA words."""
        with self._film.activate():
            self.canvas.flush()
        self.canvas.ctx.gc()
        pixels = np.frombuffer(self._film.read(components=4), "<u4")
        return pixels.reshape(self._film.height, self._film.width)[::-1]
