"""What every screen shares: a canvas in points, buttons that answer clicks, and dialogs."""

import math

import arcade

from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.dialog import Dialog, Dialogs
from vidya.ui.paint.hotspots import Hotspot
from vidya.ui.paint.layout import LEAST_SIZE
from vidya.ui.paint.popups import tooltip
from vidya.ui.sound.cues import Cue
from vidya.ui.window import GameWindow

ROOMY_SIZE = (1440, 810)  # a window larger than this magnifies everything, in steps
MAGNIFYING_STEP = 0.25
DRAG_THRESHOLD = 5  # points that a click may slip


class Screen(arcade.View):
    """A subclass paints, and hears of the clicks and drags that no hotspot took."""

    frames_a_second = 60

    def __init__(self, window: GameWindow) -> None:
        super().__init__()
        self.game_window, self.canvas = window, window.ui_canvas
        self.dialogs = Dialogs()
        self._pressed_at: Point | None = None
        self._pressed_spot: Hotspot | None = None
        self._dragging = False
        self._drawn_dialog: Dialog | None = None  # that the hotspots belong to
        self._pressed_dialog: Dialog | None = None

    def paint(self) -> None:
        raise NotImplementedError

    @property
    def idle(self) -> bool:
        """Whether it only waits for the player, so that an unwatched window may rest."""
        return False

    def on_backdrop_click(self, point: Point) -> None:
        """A click that was neither on a hotspot nor the end of a drag."""

    def on_backdrop_drag(self, dx: float, dy: float) -> None:
        """A move, in points, of a drag that did not start on a hotspot."""

    @property
    def magnification(self) -> float:
        """What the desktop asks for, or more in a roomy window, or less in a cramped one."""
        window, fit = self.game_window, self._fit(ROOMY_SIZE)
        asked = min(window.desktop.scale(window), self._fit(LEAST_SIZE))
        return max(asked, fit - fit % MAGNIFYING_STEP, MAGNIFYING_STEP)

    def _fit(self, size: tuple[int, int]) -> float:
        return min(side / wanted for side, wanted in zip(self.window.get_size(), size, strict=True))

    @property
    def bounds(self) -> Box:
        (width, height), scale = self.window.get_size(), self.magnification
        return Box(0, 0, max(width / scale, LEAST_SIZE[0]), max(height / scale, LEAST_SIZE[1]))

    def on_show_view(self) -> None:
        self.window.set_draw_rate(1 / self.frames_a_second)
        self.canvas.forget_stamps()
        self.canvas.hotspots.clear()
        self._pressed_at = None

    def on_draw(self) -> None:
        self.canvas.begin(self.bounds, self.magnification * self.window.get_pixel_ratio())
        if not (self.dialogs.top and self.dialogs.top.covers_all):
            self.paint()
        self._drawn_dialog = self.dialogs.top
        if self.dialogs.top:
            self.dialogs.top.draw(self.canvas)
        tooltip(self.canvas)
        self.canvas.flush()
        self.game_window.screenshots.finish_frame(self.canvas)

    def on_text(self, text: str) -> None:
        if self.dialogs.top:
            self.dialogs.top.on_text(text)

    def on_text_motion(self, motion: int) -> None:
        if self.dialogs.top:
            self.dialogs.top.on_motion(motion)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if self.dialogs.top:
            self.dialogs.top.on_scroll(scroll_y)

    def track_pointer(self, x: float, y: float) -> Point:
        """Note where the mouse is, given in the window's units from the bottom left."""
        scale = self.magnification
        self.canvas.hotspots.pointer = x / scale, (self.window.get_size()[1] - y) / scale
        return self.canvas.hotspots.pointer

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.track_pointer(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        if self._pressed_at is None:
            self.canvas.hotspots.pointer = (-1, -1)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        point = self.track_pointer(x, y)
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._pressed_at, self._dragging = point, False
            self._pressed_spot = self.canvas.hotspots.under_pointer()
            self._pressed_dialog = self._drawn_dialog

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        point, last = self.track_pointer(x, y), self._pressed_at
        if last is None or self._pressed_spot:
            return
        if self._dragging or math.dist(point, last) > DRAG_THRESHOLD:
            self._pressed_at, self._dragging = point, True
            self.on_backdrop_drag(point[0] - last[0], point[1] - last[1])

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        point, start, spot = self.track_pointer(x, y), self._pressed_at, self._pressed_spot
        if button != arcade.MOUSE_BUTTON_LEFT or start is None:
            return
        self._pressed_at = None
        if self.dialogs.top is not self._pressed_dialog:  # what was pressed has gone
            return
        dragged = self._dragging or math.dist(point, start) > DRAG_THRESHOLD
        if spot and spot.action and spot.box.contains(point):
            spot.action()
            self.game_window.speaker.play(Cue.CLICK)
        elif not (spot or dragged or self.canvas.hotspots.under_pointer()):
            self.on_backdrop_click(point)
