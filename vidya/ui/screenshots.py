"""F12. This thread only reads the frame, and another packs and writes it."""

import io
import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

import platformdirs
from arcade.gl import Framebuffer

from vidya.errors import VidyaError
from vidya.files.disk import write_uniquely
from vidya.ui.art import picture_of
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import BAR_HEIGHT, MARGIN
from vidya.ui.paint.popups import draw_message
from vidya.ui.paint.toast import Toast

READING_SECONDS = 6.0  # for a path
MOST_WAITING = 8  # frames held in memory; a further press waits its turn


class Screenshots:
    def __init__(self) -> None:
        self.wanted = False
        self.toast = Toast()
        self._writer = ThreadPoolExecutor(1, "screenshots")
        self._writings: deque[Future[Path]] = deque()

    def finish_frame(self, canvas: Canvas) -> None:
        """Take the frame if it is wanted, and only then draw the news of an earlier one."""
        if self.wanted and len(self._writings) < MOST_WAITING:
            self.wanted = False
            self._take(canvas.ctx.active_framebuffer)
        self._report()
        if self.toast.text:
            room = canvas.bounds.inset(MARGIN)._replace(height=BAR_HEIGHT)
            draw_message(canvas, self.toast.text, room, self.toast.is_warning, hanging=True)
            canvas.flush()

    def finish(self) -> None:
        """Wait until every screenshot taken is on the disk."""
        wait(self._writings)

    def _take(self, frame: Framebuffer) -> None:
        pixels = frame.read(components=4)
        name = time.strftime("vidya-%Y-%m-%d-%H%M%S.png")
        self._writings.append(self._writer.submit(_write, name, frame.size, pixels))

    def _report(self) -> None:
        while self._writings and self._writings[0].done():
            try:
                path = self._writings.popleft().result()
                self.toast.tell(f"Screenshot saved as {path}", READING_SECONDS)
            except VidyaError as error:
                self.toast.warn(f"The screenshot was not saved. {error}")


def _write(name: str, size: tuple[int, int], pixels: bytes) -> Path:
    file = io.BytesIO()
    picture_of(size, pixels).save(file, "PNG", compress_level=3)
    return write_uniquely(Path(platformdirs.user_pictures_dir(), "Vidya", name), file.getvalue())
