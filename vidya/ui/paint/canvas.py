"""The canvas: every shape, word and icon of a frame, gathered and drawn in one call."""

import math
import struct
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np
from arcade.gl import Context
from numpy.typing import ArrayLike, NDArray
from PIL.Image import Image

from vidya.ui import art
from vidya.ui.paint import lettering
from vidya.ui.paint.box import Box, Point, RowPacker
from vidya.ui.paint.hotspots import Hotspots
from vidya.ui.paint.quads import Quads
from vidya.ui.theme import WHITE, Colour, Font

ATLAS_SIZE = (4096, 2048)
LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0  # alignments
ELLIPSE = -1.0  # in place of a corner radius
NO_STAMP = (-1, -1)
COLUMNS = {"place": 4, "form": 4, "colour": 4, "stamp": 2}

_pack = struct.Struct(f"{sum(COLUMNS.values())}f").pack


class Recording(NamedTuple):
    """Part of a frame, which can be shown again for far less than it cost to draw."""

    rows: bytes
    hotspots: Hotspots
    stamps: object  # the atlas's contents, which `rows` refer to


class Canvas:
    """Lengths are in points from the top left, and a point is `density` pixels.

    Text and icons are stamps: pictures made once at their exact size and kept in an atlas.
    """

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.bounds = Box(0, 0, 1, 1)
        self.density = 1.0
        self.hotspots = Hotspots()
        self._quads = Quads(ctx, "canvas", COLUMNS)
        self._atlas = ctx.texture(ATLAS_SIZE, filter=(ctx.NEAREST, ctx.NEAREST))
        self._rows: list[bytes] = []
        self.forget_stamps()

    def forget_stamps(self) -> None:
        self._stamps: dict[Hashable, tuple[int, int, int, int]] = {}
        self._packer = RowPacker(ATLAS_SIZE[0])

    def begin(self, bounds: Box, density: float) -> None:
        self.bounds, self.density = bounds, density
        self.hotspots.clear()
        self._quads.program["screen"] = bounds.width * density, bounds.height * density

    def flush(self) -> None:
        """Draw everything gathered so far."""
        self._atlas.use(0)
        self._quads.draw(np.frombuffer(b"".join(self._rows), np.float32))
        self._rows.clear()

    def record(self, draw: Callable[[], None]) -> Recording:
        """`draw` must be the frame's first to add hotspots."""
        start, stamps = len(self._rows), self._stamps
        draw()
        return Recording(b"".join(self._rows[start:]), self.hotspots.copy(), stamps)

    def replay(self, recording: Recording) -> bool:
        """Does nothing, and returns False, if the atlas has been emptied since."""
        if recording.stamps is not self._stamps:
            return False
        self._rows.append(recording.rows)
        self.hotspots.take_from(recording.hotspots)
        return True

    def rect(
        self, box: Box, colour: Colour, radius: float = 0, stroke: float = 0, blur: float = 0
    ) -> None:
        """Filled, or with a `stroke` only outlined on the inside."""
        left, top, width, height = box
        k = self.density
        half_x, half_y = width * k / 2, height * k / 2
        place = left * k + half_x, top * k + half_y, half_x, half_y
        form = 0, min(radius * k, half_x, half_y), stroke * k, 1 + blur * k
        self._rows.append(_pack(*place, *form, *colour, *NO_STAMP))

    def disc(self, centre: Point, radius: float, colour: Colour, stroke: float = 0) -> None:
        k = self.density
        x, y, r = centre[0] * k, centre[1] * k, radius * k
        self._rows.append(_pack(x, y, r, r, 0, r, stroke * k, 1, *colour, *NO_STAMP))

    def discs(
        self,
        centres: NDArray[Any],
        radii: NDArray[Any],
        colours: ArrayLike,
        stroke: float = 0,
        roundness: float = 1,
    ) -> None:
        """Many at once, in one colour or in one each. With no roundness they are squares."""
        rows = np.zeros((len(centres), sum(COLUMNS.values())), np.float32)
        rows[:, :2], rows[:, [2, 3, 5]] = centres * self.density, radii[:, None] * self.density
        rows[:, 6:8], rows[:, 8:12], rows[:, 12:] = (stroke * self.density, 1), colours, NO_STAMP
        rows[:, 5] *= roundness
        self._rows.append(rows.tobytes())

    def ellipse(self, box: Box, colour: Colour, stroke: float = 0) -> None:
        self.rect(box, colour, ELLIPSE, stroke)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        k = self.density / 2
        dx, dy = end[0] - start[0], end[1] - start[1]
        x, y, r = (start[0] + end[0]) * k, (start[1] + end[1]) * k, width * k
        place = x, y, math.hypot(dx, dy) * k + r, r
        self._rows.append(_pack(*place, math.atan2(dy, dx), r, 0, 1, *colour, *NO_STAMP))

    def lines(self, starts: NDArray[Any], ends: NDArray[Any], colour: Colour, width: float) -> None:
        """Many at once, from two arrays of [line, xy]."""
        r, (dx, dy) = width * self.density / 2, (ends - starts).T * self.density
        rows = np.empty((len(dx), sum(COLUMNS.values())), np.float32)
        rows[:] = 0, 0, 0, r, 0, r, 0, 1, *colour, *NO_STAMP
        rows[:, :2] = (starts + ends) * (self.density / 2)
        rows[:, 2], rows[:, 4] = np.hypot(dx, dy) / 2 + r, np.arctan2(dy, dx)
        self._rows.append(rows.tobytes())

    def curve(self, xs: NDArray[Any], ys: NDArray[Any], colour: Colour, width: float) -> None:
        points = np.column_stack([xs, ys])
        self.lines(points[:-1], points[1:], colour, width)

    def text(
        self,
        text: str,
        at: Point,
        font: Font,
        colour: Colour,
        align: float = LEFT,
        room: float | None = None,
    ) -> float:
        """One line, level with `at` and no wider than `room`. Returns its width."""
        if room is not None:
            text = lettering.shortened(text, font, self.density, room)
        width = lettering.text_width(text, font, self.density)
        centre = at[0] + (MIDDLE - align) * width, at[1]
        self.stamp(centre, colour, lettering.text_image, text, font, self.density)
        return width

    def text_rows(
        self, rows: list[str], at: Point, pitch: int, font: Font, ink: Colour, align: float = LEFT
    ) -> None:
        """The first is level with `at`, and each next one is `pitch` lower."""
        for place, row in enumerate(rows):
            self.text(row, (at[0], at[1] + place * pitch), font, ink, align)

    def width_of(self, text: str, font: Font) -> float:
        return lettering.text_width(text, font, self.density)

    def wrap(self, text: str, font: Font, width: float) -> list[str]:
        return lettering.wrapped(text, font, self.density, width)

    def icon(self, sprite: str, centre: Point, side: float, tint: Colour = WHITE) -> None:
        self.stamp(centre, tint, art.icon_image, sprite, self.pixels(side))

    def pixels(self, points: float) -> int:
        return round(points * self.density)

    def stamp(self, centre: Point, tint: Colour, make: Callable[..., Image], *recipe: Any) -> None:
        """The picture `make(*recipe)`, pixel for pixel."""
        key = make, recipe
        u, v, width, height = self._stamps.get(key) or self._store(key, make(*recipe))
        half_x, half_y = width / 2, height / 2
        x = round(centre[0] * self.density - half_x) + half_x
        y = round(centre[1] * self.density - half_y) + half_y
        self._rows.append(_pack(x, y, half_x, half_y, 0, 0, 0, 0, *tint, u, v))

    def _store(self, key: Hashable, image: Image) -> tuple[int, int, int, int]:
        corner = self._packer.place(*image.size)
        if self._packer.bottom > ATLAS_SIZE[1]:
            self.flush()
            self.forget_stamps()
            corner = self._packer.place(*image.size)
        patch = self._stamps[key] = (*corner, *image.size)
        self._atlas.write(image.convert("RGBa").tobytes(), viewport=patch)
        return patch
