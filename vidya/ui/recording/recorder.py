"""Drawing a game off the screen, frame by frame, into a GIF."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryFile, gettempdir

import numpy as np
from arcade.gl import Context

from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.files.disk import writing
from vidya.game.game import Game
from vidya.ui.hud import populations
from vidya.ui.hud.hud import Hud, Openers
from vidya.ui.overlays.stack import draw_map
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import LEAST_SIZE, layout_for
from vidya.ui.play.play import Play
from vidya.ui.recording.director import Director, check_follow, unattended_play
from vidya.ui.recording.gif import GifMaker
from vidya.ui.recording.script import FRAME_MILLISECONDS, FRAME_SECONDS, Script
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.scene import Scene

LINGERING_FRAMES = 20  # once the game is over
DRAWING_SHARE = 0.85  # of the whole work

OnProgress = Callable[[float], None]  # hears the share done
LEAST_BARE_SIZE = (640, 400)  # points; the interface needs LEAST_SIZE


def record(ctx: Context, game: Game, script: Script, on_progress: OnProgress) -> bytes:
    """A GIF of the game's next ticks. It leaves the game just as `step` would."""
    frames = frames_of(ctx, game, script, lambda share: on_progress(DRAWING_SHARE * share))
    return gif_of(
        frames, script.size, lambda share: on_progress(1 - (1 - DRAWING_SHARE) * (1 - share))
    )


def gif_of(frames: Iterable[Array], size: tuple[int, int], on_packing: OnProgress) -> bytes:
    with writing(Path(gettempdir())), TemporaryFile() as spool:
        maker = GifMaker(size, FRAME_MILLISECONDS, spool)
        for frame in frames:
            maker.add(frame)
        return maker.finish(on_packing)


def frames_of(ctx: Context, game: Game, script: Script, on_progress: OnProgress) -> Iterator[Array]:
    if game.over:
        raise VidyaError(
            f"The game ended at tick {game.tick:,}, so there is nothing to record."
            + " To record its past, add --from 0, or a later tick." * game.loaded
        )
    if script.follow is not None:
        check_follow(game, script.follow)
    start, end = game.tick, game.tick_after(script.length)
    play = unattended_play(game, script.speed, end)
    play.overlays = set(script.overlays)
    director = Director(play, script)
    view = OffscreenView(ctx, play, script.size, script.bare)
    lingered = 0
    while lingered < LINGERING_FRAMES and (game.over or game.tick < end):
        play.advance(FRAME_SECONDS)
        director.direct()
        view.draw()
        yield view.take()
        lingered += game.over
        on_progress((game.tick - start) / script.length)


class OffscreenView:
    """It gives the camera its screen and stage. Where the camera looks is for others to say.

    With `openers`, it shows the whole interface, as the window does.
    """

    def __init__(
        self,
        ctx: Context,
        play: Play,
        size: tuple[int, int],
        bare: bool,
        openers: Openers | None = None,
    ) -> None:
        self._play, self._bare = play, bare
        self.canvas = Canvas(ctx)
        self._framebuffer = ctx.framebuffer(color_attachments=[ctx.texture(size)])
        fit, bare_fit = (min(size[0] / w, size[1] / h) for w, h in (LEAST_SIZE, LEAST_BARE_SIZE))
        self._density = max(fit, min(bare_fit, 1)) if bare else fit
        screen = Box(0, 0, *(round(side / self._density, 6) for side in size))
        self.layout = layout_for(screen, has_clans=True)
        charted = not (play.selection or openers)
        stage = self.layout.stage
        if charted:
            stage = stage._replace(width=self.layout.panel.right - populations.WIDTH)
        play.camera.screen, play.camera.stage = screen, screen if bare else stage
        self._scene = Scene(ctx, play, Landscape(play.game), calm=True)
        self._hud = Hud(self._scene, openers)
        self._hud.populations.shown = charted
        self._cards: list[Box] = []

    def draw(self) -> None:
        """More can be put on the `canvas` before the frame is taken."""
        canvas = self.canvas
        with self._framebuffer.activate():
            canvas.begin(self._play.camera.screen, self._density)
            self._scene.refresh()
            draw_map(canvas, self._scene, self._play.aiming, self._cards)
            if not self._bare:
                self._hud.draw(canvas, self.layout)
        self._cards = canvas.hotspots.cards.copy()

    def take(self) -> Array:
        """The frame, as [y, x] of RGBA words."""
        with self._framebuffer.activate():
            self.canvas.flush()
        self.canvas.ctx.gc()
        pixels = np.frombuffer(self._framebuffer.read(components=4), "<u4")
        return pixels.reshape(self._framebuffer.height, self._framebuffer.width)[::-1]
