"""vidya.gif, the recording that opens the README.

It searches real games for a lesson that one vidya teaches and that spreads at the camp, and then
plays that game as a player would. Only the pointer and the captions are added.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.results import Result, Run
from benchmarks.support.teaching import SIGN_SHOWN, Story, best_story, game_at
from vidya.files.disk import write_atomically
from vidya.ui import theme
from vidya.ui.launch import open_unseen
from vidya.ui.paint.box import Point, between
from vidya.ui.play.overlay import Overlay
from vidya.ui.recording.director import unattended_play
from vidya.ui.recording.script import FRAME_SECONDS, USUAL_SIZE

if TYPE_CHECKING:
    from arcade.gl import Context

SEEDS = range(1, 101)
PRELUDE = 10  # ticks shown before the sign
BANNER_TICKS = 25  # shown after she learns
APPROACH = 6  # ticks shown before she first tells
CLOSE_ZOOM, WALK_ZOOM, CAMP_ZOOM = 34, 24, 27
BESIDE_CARDS = (500, 310)  # the point at which a shot's subject stands
CAPTION, CAPTION_LEADING = theme.TITLE, 32
ARROW = ((1, 1), (1, 27), (7, 21), (12, 31), (17, 29), (12, 19), (21, 19))

Frames = Iterator[np.ndarray]


def arrow_image() -> Image.Image:
    """The pointer, with its tip in the middle."""
    image = Image.new("RGBA", (256, 256))
    corners = [(128 + 4 * x, 128 + 4 * y) for x, y in ARROW]
    ImageDraw.Draw(image).polygon(corners, "white", "#20202c", 7)
    return image.reduce(4)


class Performance:
    def __init__(self, ctx: Context, story: Story) -> None:
        from vidya.ui.hud.hud import Openers
        from vidya.ui.recording.recorder import OffscreenView

        self._story, teaching = story, story.teaching
        game = game_at(teaching.seed, teaching.look.signs[-1][0] - PRELUDE)
        self._play = unattended_play(game, 1, game.scenario.ticks)
        self._play.overlays = {Overlay.GOAL}
        unused = Openers(*[lambda *_: None] * len(Openers._fields))
        self._view = OffscreenView(ctx, self._play, USUAL_SIZE, False, unused)
        self._season = game.forecast()[0].label.lower()
        self._name = game.jiva(teaching.jiva).name

    def frames(self) -> Frames:
        for scene in (self._sign, self._vidya, self._lesson, self._spread):
            yield from scene()

    def _sign(self) -> Frames:
        look = self._story.teaching.look
        (tick, cell), label = look.signs[-1], self._play.game.scenario.label_of(look.kind)
        self._cut_to(cell, CLOSE_ZOOM)
        caption = f"A hard season is coming: {self._season}.\nThe animals favour {label}."
        yield from self._until(tick + SIGN_SHOWN, caption)

    def _vidya(self) -> Frames:
        play, teaching, hotspots = self._play, self._story.teaching, self._view.canvas.hotspots
        self._skip_to(teaching.tick)
        play.select(teaching.jiva)
        caption = f"Later, {self._name} is near. You cannot\ncommand, so you suggest: a vidya."
        cell = play.selected_jiva.view.cell
        play.toggle_aim()
        self._cut_to(between(cell, teaching.cell, 0.5), WALK_ZOOM)
        start, target = map(play.camera.middle_of, (cell, teaching.cell))
        for share in np.linspace(0, 1, 12).tolist():
            hotspots.pointer = between(start, target, share * (2 - share))
            yield self._frame(caption, hotspots.pointer)
        yield from self._hold(2.2, caption, target)
        play.give(teaching.cell)
        hotspots.pointer = (-1, -1)
        play.answer_sighting()  # she is to try it, and not only look it over

    def _lesson(self) -> Frames:
        learnt = self._story.learnt
        self._play.overlays.add(Overlay.PLAN)
        yield from self._until(learnt, f"{self._name} weighs your idea,\nand goes to try it.")
        self._play.deselect()
        yield from self._until(learnt + BANNER_TICKS, "It works.\nNow she knows the secret.")

    def _spread(self) -> Frames:
        play, told = self._play, self._story.told
        self._skip_to(told[0].tick - APPROACH)
        self._cut_to(play.secrets.camp, CAMP_ZOOM)
        caption = "Later, at the camp, the lesson spreads.\nEach who hears gets a gold mark."
        yield from self._until(told[-1].tick + 3, caption)
        holders = play.secrets.holders(play.secrets.find(told[0].kind)[0])
        caption = (
            f"{holders} of your {len(play.clan)} Jivas know it,\nin time for the {self._season}."
        )
        play.pace.paused = True
        yield from self._hold(2.2, caption)

    def _cut_to(self, cell: Point, zoom: float) -> None:
        camera = self._play.camera
        camera.zoom = zoom
        camera.roam_to(cell)
        (x, y), (to_x, to_y) = camera.middle_of(cell), BESIDE_CARDS
        camera.pan(to_x - x, to_y - y)

    def _skip_to(self, tick: int) -> None:
        while self._is_before(tick):
            self._play.advance(FRAME_SECONDS)

    def _until(self, tick: int, caption: str) -> Frames:
        while self._is_before(tick):
            yield self._frame(caption)

    def _is_before(self, tick: int) -> bool:
        assert not self._play.held, "the game is waiting for an answer that nobody gives"
        return self._play.game.tick < tick

    def _hold(self, seconds: float, *shown: str | Point) -> Frames:
        return (self._frame(*shown) for _ in range(round(seconds / FRAME_SECONDS)))

    def _frame(self, caption: str, pointer: Point | None = None) -> np.ndarray:
        """The caption takes the place of the chronicle and the switches."""
        from vidya.ui.hud.chronicle import grown

        canvas, layout = self._view.canvas, self._view.layout
        self._play.advance(FRAME_SECONDS)
        self._view.draw()
        box = grown(layout.chronicle).joined_with(layout.switches).inset(-3)
        canvas.rect(box, theme.NAVY, 16)
        canvas.rect(box, theme.GOLD, 16, stroke=2)
        for row, line in enumerate(caption.splitlines()):
            at = box.centre[0], box.centre[1] + (row - 0.5) * CAPTION_LEADING
            canvas.text(line, at, CAPTION, theme.WHITE, align=0.5)
        if pointer:
            canvas.stamp(pointer, theme.WHITE, arrow_image)
        return self._view.take()


def measure(run: Run) -> list[Result]:
    ctx, story = open_unseen(), best_story(run.seeds)
    from vidya.ui.recording.recorder import gif_of

    gif = gif_of(Performance(ctx, story).frames(), USUAL_SIZE, lambda _: None)
    write_atomically(run.image_folder() / "vidya.gif", gif)
    teaching = story.teaching
    print(f"vidya.gif: seed {teaching.seed}, tick {teaching.tick}, {len(gif) / 1e6:.2f} MB")
    return []
