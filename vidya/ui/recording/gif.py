"""Frames into a small GIF: one palette, no dithering, and only the pixels that change."""

import io
from collections.abc import Callable, Iterator
from typing import IO

import numpy as np
import zstandard
from PIL import GifImagePlugin, Image
from scipy.spatial import KDTree

from vidya.core.records import Array

CLEAR = 255  # the palette's last index, which leaves a pixel as it was
SHADES = 2**18  # colours, at six bits a channel
ROUNDS = 3  # of refining the palette
FAIRNESS = 0.6  # a colour bids for a place with this power of its count, so rare ones get some
KEEP_FRAME = 1  # the disposal method under which the next frame is drawn over this one


class GifMaker:
    """The palette needs every frame, so they wait in `spool` as packed differences."""

    def __init__(self, size: tuple[int, int], milliseconds: int, spool: IO[bytes]) -> None:
        self._size, self._milliseconds, self._spool = size, milliseconds, spool
        self._last = np.zeros(size[::-1], np.uint32)
        self._counts = np.zeros(SHADES, np.int64)
        self._lengths: list[int] = []

    def add(self, pixels: Array) -> None:
        """`pixels` is [y, x] of little-endian RGBA words. Alpha is ignored."""
        coarse = pixels & np.uint32(0xFCFCFC)
        change = coarse ^ self._last
        fresh = coarse[change != 0] if self._lengths else coarse.ravel()
        self._counts += np.bincount(_shades_of(fresh), minlength=SHADES)
        self._lengths.append(self._spool.write(zstandard.compress(change.data, 1)))
        self._last = coarse

    def finish(self, on_progress: Callable[[float], None]) -> bytes:
        """The file, which loops. `on_progress` hears the share done."""
        palette, index_of = _palette_for(self._counts)
        screen = Image.new("P", self._size)
        screen.putpalette(palette.tobytes())
        file = io.BytesIO()
        file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0})[0])
        for done, patch in enumerate(self._patches(index_of), 1):
            file.writelines(self._encoded(patch))
            on_progress(done / len(self._lengths))
        file.write(b";")
        return file.getvalue()

    def _patches(self, index_of: Array) -> Iterator[Array]:
        """Each frame as indices into the palette, CLEAR where the one before shows the same."""
        self._spool.seek(0)
        coarse, shown = np.zeros(self._last.size, np.uint32), np.full(self._last.size, CLEAR)
        for number, length in enumerate(self._lengths):
            change = np.frombuffer(zstandard.decompress(self._spool.read(length)), np.uint32)
            coarse ^= change
            places = np.flatnonzero(change != 0) if number else np.arange(change.size)
            indices = index_of[_shades_of(coarse[places])]
            patch = np.full(change.size, CLEAR, np.uint8)
            patch[places] = np.where(indices == shown[places], CLEAR, indices)
            shown[places] = indices
            yield patch.reshape(self._last.shape)

    def _encoded(self, patch: Array) -> list[bytes]:
        box = Image.fromarray(patch != CLEAR).getbbox() or (0, 0, 1, 1)
        look = {"duration": self._milliseconds, "transparency": CLEAR, "disposal": KEEP_FRAME}
        return GifImagePlugin.getdata(Image.fromarray(patch).crop(box), box[:2], **look)


def _shades_of(coarse: Array) -> Array:
    return np.asarray(coarse >> 2 & 0x3F | coarse >> 4 & 0xFC0 | coarse >> 6 & 0x3F000)


def _palette_for(counts: Array) -> tuple[Array, Array]:
    """[index, RGB], and the index of each shade that was counted. It is a weighted k-means."""
    shades = np.flatnonzero(counts)
    colours, weights = 4 * (shades[:, None] >> np.array([0, 6, 12]) & 0x3F) + 2.0, counts[shades]
    centres = _first_centres(colours, weights**FAIRNESS)
    for _ in range(ROUNDS):
        nearest = KDTree(centres).query(colours)[1]
        sums = [np.bincount(nearest, weights * each, CLEAR) for each in (*colours.T, 1)]
        used = sums[3] > 0
        centres[used] = np.transpose(sums[:3])[used] / sums[3][used, None]
    index_of = np.zeros(SHADES, np.uint8)
    index_of[shades] = nearest
    return np.pad(centres.round().astype(np.uint8), ((0, 1), (0, 0))), index_of


def _first_centres(colours: Array, weights: Array) -> Array:
    """Each is the colour that those before it serve worst."""
    channels, centres = colours.T.astype(np.float32, order="C"), np.zeros((CLEAR, 3))
    errors = np.full(len(colours), 1e6, np.float32)
    for centre in centres:
        worst = np.argmax(weights * errors)
        centre[:] = colours[worst]
        errors = np.minimum(errors, np.square(channels - channels[:, [worst]]).sum(axis=0))
    return centres
