"""What a Jiva's body does for a moment after something befalls it."""

import math
from collections.abc import Callable

from vidya.ui.paint.jiva_parts import Face, Pose
from vidya.ui.scene.beings.jivas import Bearing

GESTURE_SECONDS = 1.2

Gesture = Callable[[Bearing, int, float], None]  # changes one row, a share of the way through


def look_up(bearing: Bearing, row: int, share: float) -> None:
    bearing.pose[row], bearing.face[row] = Pose.PRAY, Face.AWED
    bearing.gaze[row] = 0.06 * min(1, 3 * math.sin(math.pi * share))


def shake_head(bearing: Bearing, row: int, share: float) -> None:
    bearing.face[row] = Face.DOUBTFUL
    bearing.turn[row] = 0.14 * math.sin(3 * math.tau * share) - 0.03


def hop(bearing: Bearing, row: int, share: float) -> None:
    bearing.pose[row], bearing.face[row] = Pose.PRAY, Face.GLAD
    bearing.hop[row] = (0.7 - 0.4 * share) * abs(math.sin(math.tau * share))


def stagger(bearing: Bearing, row: int, share: float) -> None:
    bearing.face[row] = Face.PAINED
    bearing.lean[row] = 0.42 * (1 - share) * math.sin(2.5 * math.tau * share)
