"""Moving the camera with held keys, a wheel or a trackpad."""

from arcade import key

from vidya.ui.paint.box import Point
from vidya.ui.play.camera import Camera

PAN_SPEED = 700  # points a second
PAN_KEYS = {
    **dict.fromkeys((key.A, key.LEFT), (1, 0)),
    **dict.fromkeys((key.D, key.RIGHT), (-1, 0)),
    **dict.fromkeys((key.W, key.UP), (0, 1)),
    **dict.fromkeys((key.S, key.DOWN), (0, -1)),
}
ZOOM_KEYS = {key.PLUS: 1, key.MINUS: -1}
CONTROL_KEYS = (key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND)
ZOOM_STEP = 2**0.25
ZOOM_DELAY, ZOOM_RATE = 0.25, 6  # seconds before a held key goes on zooming; steps a second
MOST_NOTCHES = 4  # of the wheel in one event
NOTCH_PAN = 24  # points


class CameraControls:
    camera: Camera  # whichever the screen now shows

    def __init__(self) -> None:
        self._held: dict[int, float] = {}  # the seconds for which each key has been

    def press(self, symbol: int) -> None:
        if symbol in ZOOM_KEYS:
            self.camera.zoom_by(ZOOM_STEP ** ZOOM_KEYS[symbol])
        if symbol in (*PAN_KEYS, *ZOOM_KEYS, *CONTROL_KEYS):
            self._held[symbol] = 0

    def release(self, symbol: int) -> None:
        self._held.pop(symbol, None)

    def release_all(self) -> None:
        self._held.clear()

    def advance(self, seconds: float) -> None:
        for dx, dy in {PAN_KEYS[symbol] for symbol in self._held if symbol in PAN_KEYS}:
            self.camera.pan(dx * PAN_SPEED * seconds, dy * PAN_SPEED * seconds)
        for symbol in self._held:
            self._held[symbol] += seconds
            if symbol in ZOOM_KEYS and self._held[symbol] > ZOOM_DELAY:
                self.camera.zoom_by(ZOOM_STEP ** (ZOOM_KEYS[symbol] * ZOOM_RATE * seconds))

    def scroll(self, point: Point, across: float, down: float, pans: bool) -> None:
        """Scrolling sideways always pans. Otherwise it pans or zooms, and Ctrl swaps the two."""
        swapped = any(symbol in self._held for symbol in CONTROL_KEYS)
        if abs(across) > abs(down) or pans != swapped:
            self.camera.pan(-across * NOTCH_PAN, down * NOTCH_PAN)
        else:
            notches = max(-MOST_NOTCHES, min(down, MOST_NOTCHES))
            self.camera.zoom_about(point, ZOOM_STEP**notches)
