"""The sounds, and the limits that keep them from becoming a din."""

import math
from enum import Enum

CHATTER_GAP = 0.5  # seconds of quiet that news waits for
USUAL_REPEAT_GAP = 2.0


class Cue(Enum):
    """From the most to the least important. A value is the stem of a WAV file."""

    WIN = "win"
    LOSS = "loss"
    FOLLOWED = "followed"
    IGNORED = "ignored"
    ALERT = "alert"
    DEATH = "death"
    BACKFIRED = "backfired"
    PAID_OFF = "paid-off"
    BIRTH = "birth"
    SHARED = "shared"
    CLICK = "click"


ANSWERS = (Cue.WIN, Cue.LOSS, Cue.FOLLOWED, Cue.IGNORED, Cue.CLICK)  # the player waits for these
REPEAT_GAPS = {Cue.SHARED: 5.0, Cue.CLICK: 0.05, Cue.FOLLOWED: 0.2, Cue.IGNORED: 0.2}
RANKS = {cue: rank for rank, cue in enumerate(Cue)}


class CueLimiter:
    """A cue is not repeated at once, and news does not talk over more important news."""

    def __init__(self) -> None:
        self._heard = dict.fromkeys(Cue, -math.inf)

    def admit(self, cue: Cue, seconds: float) -> bool:
        """Whether the cue may sound now. If so, it is taken to have sounded."""
        if seconds - self._heard[cue] < REPEAT_GAPS.get(cue, USUAL_REPEAT_GAP):
            return False
        betters = (heard for other, heard in self._heard.items() if RANKS[other] < RANKS[cue])
        if cue not in ANSWERS and seconds - max(betters) < CHATTER_GAP:
            return False
        self._heard[cue] = seconds
        return True
