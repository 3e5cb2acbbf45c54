"""What a recording is to show, and its limits. Checking it needs neither OpenGL nor the engine."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from vidya.errors import VidyaError
from vidya.files.disk import check_writable, write_atomically, write_uniquely
from vidya.game.names import TICKS_PER_SECOND
from vidya.ui.play.overlay import Overlay

FRAME_MILLISECONDS = 80
FRAME_SECONDS = FRAME_MILLISECONDS / 1000
USUAL_SECONDS, MOST_SECONDS = 10, 120
LEAST_SPEED, MOST_SPEED = 0.25, 200
USUAL_SIZE, LEAST_SIZE, MOST_SIZE = (1024, 640), (320, 200), (1920, 1200)
USUAL_OVERLAYS = frozenset({Overlay.SIGHT, Overlay.GOAL, Overlay.PLAN})


@dataclass(frozen=True)
class Script:
    ticks: int | None = None  # by default, as many as last USUAL_SECONDS
    speed: float = 1
    size: tuple[int, int] = USUAL_SIZE
    overlays: frozenset[Overlay] = USUAL_OVERLAYS
    follow: str | None = None  # a Jiva's name, or a species
    whole: bool = False  # the map
    bare: bool = False  # of the interface

    def __post_init__(self) -> None:
        if not LEAST_SPEED <= self.speed <= MOST_SPEED:
            raise VidyaError(
                f"--speed must be from {LEAST_SPEED} to {MOST_SPEED}, not {self.speed:g}."
            )
        if not all(a <= b <= c for a, b, c in zip(LEAST_SIZE, self.size, MOST_SIZE, strict=True)):
            least, most, size = ("{}x{}".format(*s) for s in (LEAST_SIZE, MOST_SIZE, self.size))
            raise VidyaError(f"--size must be from {least} to {most}, not {size}.")
        self._check_length()

    def _check_length(self) -> None:
        """A larger picture must be shorter, since the file is held in memory."""
        room = MOST_SECONDS * math.prod(USUAL_SIZE) // math.prod(self.size)
        seconds = min(room, MOST_SECONDS)
        ticks_at_one = seconds * TICKS_PER_SECOND
        if self.length > ticks_at_one * self.speed:
            most, needed = int(ticks_at_one * self.speed), -(-self.length // ticks_at_one)
            raise VidyaError(
                f"A recording of this size lasts at most {seconds} seconds, which at"
                f" {self.speed:g}× is {most:,} ticks, not {self.length:,}."
                " Record fewer" + (f", or add --speed {needed}." if needed <= MOST_SPEED else ".")
            )

    @property
    def length(self) -> int:
        """In ticks."""
        return self.ticks or math.ceil(USUAL_SECONDS * TICKS_PER_SECOND * self.speed)


class Target(NamedTuple):
    path: Path
    replaces: bool  # only a file that was asked for by name is ever replaced

    @classmethod
    def checked(cls, out: Path | None, source: str) -> Self:
        path = out or Path(f"{Path(source).stem or 'vidya'}.gif")
        if path.suffix.lower() != ".gif":
            raise VidyaError(f"The name of a recording must end in .gif, unlike {path}.")
        if out or not path.is_dir():
            check_writable(path)
        return cls(path, out is not None)

    def write(self, gif: bytes) -> Path:
        if not self.replaces:
            return write_uniquely(self.path, gif)
        write_atomically(self.path, gif)
        return self.path


def parse_size(text: str | None) -> tuple[int, int]:
    """A width alone keeps the usual shape."""
    if text is None:
        return USUAL_SIZE
    if not (match := re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", text)):
        raise VidyaError(f"--size needs pixels, as in 800x500 or 800, not '{text}'.")
    width = int(match[1])
    return width, int(match[2] or width * USUAL_SIZE[1] // USUAL_SIZE[0])


def parse_overlays(text: str | None) -> frozenset[Overlay]:
    if text is None:
        return USUAL_OVERLAYS
    known = {each.word: {each} for each in Overlay} | {"all": set(Overlay), "none": set()}
    words = text.lower().replace(",", " ").split()
    for word in words:
        if word not in known:
            raise VidyaError(f"There is no overlay named '{word}'. Choose from {', '.join(known)}.")
    return frozenset(overlay for word in words for overlay in known[word])
