"""The chronicle: a ring of the latest things worth telling."""

from enum import IntEnum
from typing import Annotated

from vidya.core.jit import kernel
from vidya.core.records import (
    ANY,
    F32,
    I8,
    I16,
    I32,
    Counter,
    KindNumber,
    Record,
    Rows,
    Tick,
    Within,
)

CHRONICLE_LENGTH = 4096


class Happening(IntEnum):
    """An event's type. The notes say what `detail`, `other` and `amount` then hold."""

    BORN = 0  # other: a parent; amount: beliefs inherited
    DIED = 1  # detail: the Cause; amount: age in ticks
    BITTEN = 2  # amount: vitality lost
    SICKENED = 3  # amount: vitality lost
    KILLED = 4  # a hunt succeeded; amount: kin who helped
    TAUGHT = 5  # other: who told it
    FED = 6  # other: who gave the food; amount: energy
    VIDYA = 7  # detail: the Verdict; amount: its margin over the Jiva's own best
    JUDGED = 8  # detail: the Judgement; amount: the change in trust
    HARDSHIP = 9  # detail: the Stage; other: which hardship; amount: cells that it withers
    CLAN_GONE = 10
    LEARNT = 11  # a secret. detail: Learnt; other: the teller; amount: holders now in her clan
    FORGOT = 12
    LESSON_LOST = 13  # she was the last of her clan to know it
    RELIED = 14  # she used a secret in need, for the first time in its hardship. other: which
    AILING = 15  # other: which hardship
    SIGN = 16  # an animal visited a look-alike. other: its species
    APPEARED = 17  # other: which secret
    SILENCE = 18
    EXAMINED = 19  # she looked a look-alike over. detail: 1 if she takes it for the true one
    BORNE_OUT = 20  # she is the first of her clan to find that a carried lesson holds here
    UNLEARNT = 21  # she gave up a mistaken lesson. other: who put her right; amount: holders left
    STRANGERS = 22  # kind: that they trust; other: the secret that they want; amount: how many
    JOINED = 23  # she was one of them. other: who welcomed her; kind and amount: as for them all


# These are about no Jiva.
OF_THE_ISLAND = (
    Happening.HARDSHIP, Happening.SIGN, Happening.APPEARED, Happening.SILENCE, Happening.STRANGERS,
)  # fmt: skip
# The `kind` of these is one of a secret's look-alikes.
OF_LESSONS = (
    Happening.LEARNT, Happening.FORGOT, Happening.LESSON_LOST, Happening.RELIED, Happening.SIGN,
    Happening.APPEARED, Happening.EXAMINED, Happening.BORNE_OUT, Happening.UNLEARNT,
)  # fmt: skip


class Event(Record):
    tick: Tick
    what: Annotated[I8, Within(0, max(Happening))]
    detail: Annotated[I8, ANY]
    kind: KindNumber  # of the thing concerned
    clan: Annotated[I16, ANY]
    jiva: Annotated[I32, ANY]
    other: Annotated[I32, ANY]
    x: Annotated[I16, ANY]
    y: Annotated[I16, ANY]
    amount: F32


class EventCount(Record):
    events: Counter


@kernel
def new_event(events: Rows[Event], tally: EventCount, tick: int, what: Happening) -> int:
    """Take the ring's next place, blank but for the tick and type. Returns its index."""
    index = tally.events % len(events)
    event = events[index]
    tally.events += 1
    event.tick, event.what = tick, what
    event.detail = event.kind = 0
    event.clan = event.jiva = event.other = event.x = event.y = -1
    event.amount = 0.0
    return index
