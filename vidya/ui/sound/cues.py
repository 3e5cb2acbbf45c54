"""The sounds, and the limits that keep them from becoming a din."""

import math
from enum import StrEnum

CHATTER_GAP = 0.5  # seconds of quiet that news waits for
USUAL_REPEAT_GAP = 2.0


class Cue(StrEnum):
    """From the most to the least important. A value is the stem of a WAV file."""

    WIN = "win"
    LOSS = "loss"
    SAIL = "sail"
    LEARNT = "learnt"
    FOLLOWED = "followed"
    IGNORED = "ignored"
    ALERT = "alert"
    LESSON_LOST = "lesson-lost"
    DEATH = "death"
    BACKFIRED = "backfired"
    PAID_OFF = "paid-off"
    BIRTH = "birth"
    SIGN = "sign"
    SHARED = "shared"
    CLICK = "click"


# The player waits for these.
ANSWERS = (Cue.WIN, Cue.LOSS, Cue.SAIL, Cue.FOLLOWED, Cue.IGNORED, Cue.CLICK)
NEWS = frozenset(Cue) - {*ANSWERS}
REPEAT_GAPS: dict[str, float] = {
    Cue.SHARED: 5.0,
    Cue.SIGN: 3.0,
    Cue.CLICK: 0.05,
    Cue.FOLLOWED: 0.2,
    Cue.IGNORED: 0.2,
}
_RANKS: dict[str, int] = {cue: rank for rank, cue in enumerate(Cue)}


def rank_of(sound: str) -> int:
    """The most important is 0. A sound that is no cue, such as a secret's, ranks as an alert."""
    return _RANKS.get(sound, _RANKS[Cue.ALERT])


class CueLimiter:
    """A sound is not repeated at once, and news does not talk over anything more important.

    A sound that is no cue is not news, so it may accompany one.
    """

    def __init__(self) -> None:
        self._heard: dict[str, float] = {}

    def admit(self, sound: str, seconds: float) -> bool:
        """Whether it may sound now. If so, it is taken to have sounded."""
        if seconds - self._heard.get(sound, -math.inf) < REPEAT_GAPS.get(sound, USUAL_REPEAT_GAP):
            return False
        betters = (heard for other, heard in self._heard.items() if rank_of(other) < rank_of(sound))
        if sound in NEWS and seconds - max(betters, default=-math.inf) < CHATTER_GAP:
            return False
        self._heard[sound] = seconds
        return True
