"""The screen that stays alive while another thread gets a game ready."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from vidya.ui import theme
from vidya.ui.background import BackgroundTask
from vidya.ui.menus.illustrations import Islander, draw_islet, draw_logo
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE
from vidya.ui.paint.widgets import meter
from vidya.ui.screens.screen import Screen
from vidya.ui.window import GameWindow, Interlude

Result = TypeVar("Result")
Done = Callable[[Future[Result]], None]

BAR_SIZE = (360, 10)
ISLET_SIZE = (590, 212)
LOGO_WIDTH = 300
ISLANDERS = (
    Islander("fruit-tree", -18, -7, 14),
    Islander("hut", 15.5, -7, 13),
    Islander("jiva-ember-pray", 0, -1.5, 11, hop=1.2),
    Islander("sheep", -10.5, 3.7, 7, hop=0.3),
    Islander("berries-plain", 12, 4, 7),
    Islander("star", 0, -13, 6.5, hop=0.7),
)


class LoadingScreen(Screen, Generic[Result]):
    frames_a_second = 10  # more would take processor time from the loading itself
    _least_seconds = 0.0

    def __init__(self, window: GameWindow, job: Callable[[], Result], done: Done[Result]) -> None:
        super().__init__(window)
        window.shutdown.saver = None  # the game that is left has been saved
        self.compiled: float | None = None  # the share of kernels, while any are compiling
        self._on_done = done
        self._seconds, self._shown = 0.0, False
        self._task = BackgroundTask(lambda _: self._load(job))

    def _load(self, job: Callable[[], Result]) -> Result:
        from vidya.analysis.warmup import warm_up

        warm_up(self._note_progress)
        self.compiled = None
        return job()

    def _note_progress(self, share: float) -> None:
        self.compiled = share

    def on_update(self, delta_time: float) -> None:
        self._seconds += delta_time
        if self._shown:
            from vidya.ui.scene.sprites.painter import painter_for

            painter_for(self.window.ctx)  # the driver makes its atlas while the other thread loads
        if self._task.done and self._seconds >= self._least_seconds:
            self._on_done(self._task.outcome)

    def paint(self) -> None:
        canvas, self._shown = self.canvas, True
        x, y = canvas.bounds.centre
        canvas.rect(canvas.bounds.inset(-1), theme.WATERS[-1])
        draw_islet(canvas, Box.around((x, y + 25), *ISLET_SIZE), ISLANDERS, self._seconds)
        draw_logo(canvas, (x, y - 195), LOGO_WIDTH)
        y += 15
        compiled = self.compiled
        if compiled is None:
            canvas.text("Raising the island…", (x, y + 155), theme.LARGE_BOLD, theme.WHITE, MIDDLE)
            return
        status = f"Compiling the Jivas' minds: {compiled:.0%}"
        canvas.text(status, (x, y + 155), theme.LARGE_BOLD, theme.WHITE, MIDDLE)
        bar = Box.around((x, y + 185), *BAR_SIZE)
        canvas.rect(bar, theme.NAVY, bar.height)
        meter(canvas, bar, compiled, theme.GOLD)
        promise = "This happens only once. Later starts take a second or two."
        canvas.text(promise, (x, y + 213), theme.BODY, theme.WHITE, MIDDLE)


class InterludeScreen(LoadingScreen[Result]):
    """Any key or click ends it as soon as the loading allows."""

    frames_a_second = 30

    def __init__(
        self,
        window: GameWindow,
        job: Callable[[], Result],
        done: Done[Result],
        interlude: Interlude,
    ) -> None:
        super().__init__(window, job, done)
        self._interlude, self._least_seconds = interlude, interlude.seconds

    def paint(self) -> None:
        self._interlude.draw(self.canvas, self._seconds)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._least_seconds = 0

    def on_backdrop_click(self, point: Point) -> None:
        self._least_seconds = 0
