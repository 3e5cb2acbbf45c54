"""Which sounds an event has."""

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Judgement
from vidya.game.game import Game
from vidya.game.views.jivas import EventView
from vidya.mind.state import is_followed
from vidya.ui.sound.cues import Cue
from vidya.ui.words.lessons import is_discovery, is_revelation, mishap_of
from vidya.ui.words.things import secret_of
from vidya.world.hardships import HardshipStage

SILENCE = "hardship-silence"
PLAIN = {
    Happening.BORN: Cue.BIRTH,
    Happening.JOINED: Cue.BIRTH,
    Happening.STRANGERS: Cue.SIGN,
    Happening.DIED: Cue.DEATH,
    Happening.TAUGHT: Cue.SHARED,
    Happening.LEARNT: Cue.SHARED,
    Happening.BORNE_OUT: Cue.BORNE_OUT,
    Happening.UNLEARNT: Cue.SHARED,
    Happening.LESSON_LOST: Cue.LESSON_LOST,
}
JUDGED = {
    Judgement.HELPED: Cue.PAID_OFF,
    Judgement.REVEALED: Cue.PAID_OFF,
    Judgement.WELCOMED: Cue.PAID_OFF,
    Judgement.FRUITLESS: Cue.BACKFIRED,
    Judgement.HURT: Cue.BACKFIRED,
}


def sounds_of(game: Game, event: EventView) -> list[str]:
    """Only the player's clan is heard, and what concerns the whole island."""
    if event.clan == PLAYER and is_discovery(event):
        secret = secret_of(game.scenario, event.kind)
        return [Cue.LEARNT, secret.sound] if secret and secret.sound else [Cue.LEARNT]
    sound = _of_the_clan(game, event) if event.clan == PLAYER else _of_the_island(game, event)
    return [sound] if sound else []


def _of_the_clan(game: Game, event: EventView) -> str | None:
    if event.what == Happening.VIDYA:
        return Cue.FOLLOWED if is_followed(event.detail) else Cue.IGNORED
    if event.what == Happening.JUDGED:
        return JUDGED[Judgement(event.detail)]
    if event.what == Happening.EXAMINED:
        return Cue.LIKED if event.detail else Cue.DISTRUSTED
    if is_revelation(event):
        return Cue.TURNED
    return Cue.BACKFIRED if mishap_of(game.scenario, event) else PLAIN.get(event.what)


def _of_the_island(game: Game, event: EventView) -> str | None:
    """A sign ticks only while its secret is in doubt."""
    match event.what:
        case Happening.HARDSHIP if event.detail == HardshipStage.ANNOUNCED:
            return Cue.ALERT
        case Happening.HARDSHIP if event.detail == HardshipStage.STRUCK:
            return list(game.scenario.hardships.values())[event.other].sound
        case Happening.SILENCE:
            return SILENCE
        case Happening.APPEARED:
            return Cue.SIGN
        case Happening.SIGN:
            doubted = {
                look.kind for each in game.secrets() if not each.proven for look in each.looks
            }
            return Cue.SIGN if event.kind in doubted else None
    return None
