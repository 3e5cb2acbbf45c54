"""The screen that stays alive while another thread gets a game ready."""

import math
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import meter
from vidya.ui.screens.screen import Screen

Result = TypeVar("Result")

BAR_SIZE = (360, 10)
ISLET = (
    (theme.WATERS[3], 620),
    (theme.WATERS[2], 520),
    (theme.WATERS[1], 450),
    (theme.WATERS[0], 410),
    (theme.SAND, 380),
    (theme.GRASS, 335),
)
ISLET_FLATNESS = 0.36
# A sprite, where its middle stands from the islet's, its size, and how high it hops.
ISLANDERS = (
    ("fruit-tree", (-105, -42), 84, 0),
    ("hut-ember", (92, -42), 76, 0),
    ("jiva-ember-pray", (0, -8), 64, 7),
    ("sheep", (-62, 22), 42, 2),
    ("berries-plain", (70, 24), 42, 0),
    ("star", (0, -84), 38, 4),
)


class LoadingScreen(Screen, Generic[Result]):
    frames_a_second = 20  # more would take processor time from the loading itself

    def __init__(
        self,
        canvas: Canvas,
        job: Callable[[], Result],
        on_done: Callable[[Future[Result]], None],
    ) -> None:
        super().__init__(canvas)
        self.compiled: float | None = None  # the share of kernels, while any are compiling
        self._on_done = on_done
        self._seconds = 0.0
        self._result: Future[Result] = Future()
        threading.Thread(target=self._load, args=(job,), daemon=True).start()

    def _load(self, job: Callable[[], Result]) -> None:
        try:
            from vidya.game.warmup import warm_up

            warm_up(self._note_progress)
            self.compiled = None
            self._result.set_result(job())
        except Exception as error:
            self._result.set_exception(error)

    def _note_progress(self, share: float) -> None:
        self.compiled = share

    def on_update(self, delta_time: float) -> None:
        self._seconds += delta_time
        if self._result.done():
            self._on_done(self._result)

    def paint(self) -> None:
        canvas = self.canvas
        x, y = canvas.bounds.centre
        self.clear(color_normalized=theme.WATERS[-1])
        self._paint_islet((x, y))
        canvas.text("Vidya", (x, y - 200), theme.DISPLAY, theme.PARCHMENT, MIDDLE)
        motto = "You can only suggest. The Jivas decide."
        canvas.text(motto, (x, y - 145), theme.BOLD_SPEECH, theme.PALE_GOLD, MIDDLE)
        compiled = self.compiled
        if compiled is None:
            canvas.text("Raising the island…", (x, y + 155), theme.LARGE_BOLD, theme.WHITE, MIDDLE)
            return
        status = f"Compiling the Jivas' minds: {compiled:.0%}"
        canvas.text(status, (x, y + 155), theme.LARGE_BOLD, theme.WHITE, MIDDLE)
        bar = Box.around((x, y + 185), *BAR_SIZE)
        canvas.rect(bar, theme.NAVY, bar.height)
        meter(canvas, bar, compiled, theme.GOLD)
        promise = "This happens only once. Later starts take a few seconds."
        canvas.text(promise, (x, y + 213), theme.BODY, theme.WHITE, MIDDLE)

    def _paint_islet(self, centre: Point) -> None:
        for ring, (colour, width) in enumerate(ISLET):
            swell = 6 * math.sin(1.5 * self._seconds + ring) if colour in theme.WATERS else 0
            across = width + swell
            self.canvas.ellipse(Box.around(centre, across, across * ISLET_FLATNESS), colour)
        for sprite, (dx, dy), side, hop in ISLANDERS:
            lift = hop * abs(math.sin(3 * self._seconds + dx))
            self.canvas.icon(sprite, (centre[0] + dx, centre[1] + dy - lift), side)
