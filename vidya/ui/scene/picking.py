"""What is drawn under a point."""

from typing import NamedTuple

from vidya.game.views import XY
from vidya.ui.paint.box import Box


class Pick(NamedTuple):
    kind: str  # as in `Game.kinds`, or "jiva"
    cell: XY
    box: Box  # its drawn extent on the screen
    jiva: int | None = None
    animal: int | None = None  # its permanent id
