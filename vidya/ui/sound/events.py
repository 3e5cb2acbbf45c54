"""Which cue an event has."""

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Judgement
from vidya.game.views.jivas import EventView
from vidya.mind.state import is_followed
from vidya.ui.sound.cues import Cue
from vidya.world.hardships import HardshipStage

PLAIN = {Happening.BORN: Cue.BIRTH, Happening.DIED: Cue.DEATH, Happening.TAUGHT: Cue.SHARED}
JUDGED = {
    Judgement.HELPED: Cue.PAID_OFF,
    Judgement.REVEALED: Cue.PAID_OFF,
    Judgement.FRUITLESS: Cue.BACKFIRED,
    Judgement.HURT: Cue.BACKFIRED,
}


def cue_for(event: EventView) -> Cue | None:
    """Only the player's clan is heard, and the omens that concern everyone."""
    if event.what == Happening.HARDSHIP:
        return Cue.ALERT if event.detail == HardshipStage.ANNOUNCED else None
    if event.clan != PLAYER:
        return None
    if event.what == Happening.VIDYA:
        return Cue.FOLLOWED if is_followed(event.detail) else Cue.IGNORED
    if event.what == Happening.JUDGED:
        return JUDGED[Judgement(event.detail)]
    return PLAIN.get(event.what)
