"""The events that are announced on a banner, and what each says."""

from enum import IntEnum
from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name, jiva_name
from vidya.game.views.jivas import XY, EventView
from vidya.game.views.people import Person
from vidya.scenario.schema import Scenario
from vidya.ui.words import hunches, lessons, lives, strangers, voyage
from vidya.ui.words.births import CRADLE
from vidya.ui.words.lore import still_trust
from vidya.ui.words.seasons import SILENCE_ICON, is_silent
from vidya.ui.words.status import hardship_name
from vidya.ui.words.things import icon_of, secret_of, sentence_case
from vidya.world.hardships import HardshipStage

MOST_FACES = 3
DISCOVERIES = {
    Learnt.ALONE: "{who} finds the secret of {thing}, unaided",
    Learnt.STOLEN: "{who} steals the secret of {thing} from a rival",
}


class Tone(IntEnum):
    """From the most to the least important."""

    TRIUMPH = 0
    TURNING = 1
    SILENCE = 2
    HARDSHIP = 3
    DEATH = 4
    SETBACK = 5
    HUNCH = 6
    BIRTH = 7
    NOTICE = 8


class Headline(NamedTuple):
    tone: Tone
    icons: tuple[str, ...]
    title: str
    text: str
    cell: XY | None = None
    faces: tuple[Person, ...] = ()  # in place of icons
    warning: str = ""  # below the text


def headline_of_deaths(game: Game, dead: list[Person]) -> Headline:
    """Several share one."""
    title, text = f"{len(dead):,} of your clan have died", lives.fates(game.scenario, dead)
    if len(dead) == 1:
        title = f"{dead[0].name} {lives.fate(game.scenario, dead[0])}"
        text = lives.obituary(game, dead[0])
    faces = tuple(dead[:MOST_FACES])
    return Headline(Tone.DEATH, (), title, text, faces=faces, warning=lives.losses(game, dead))


def headline_of_birth(game: Game, event: EventView) -> Headline:
    child, parent = (jiva_name(game.scenario, jiva) for jiva in (event.jiva, event.other))
    text = f"Your clan now has {game.clans()[PLAYER].alive:,}."
    return Headline(Tone.BIRTH, (CRADLE,), f"{child} is born to {parent}", text, event.cell)


def headline_of_joining(game: Game, event: EventView) -> Headline:
    count, own = round(event.amount), event.clan == PLAYER
    clan = "your clan" if own else clan_name(event.clan)
    title = f"{strangers.party(count)} {'joins' if count == 1 else 'join'} {clan}"
    text = f"{sentence_case(clan)} now has {game.clans()[event.clan].alive:,}."
    tone = Tone.BIRTH if own else Tone.NOTICE
    return Headline(tone, strangers.FIGURES[:count], title, text, event.cell)


def headline_of_arrival(game: Game) -> Headline | None:
    passage = game.origin.passage
    if not (passage and (text := voyage.arrival(game, passage))):
        return None
    if is_silent(game):
        return Headline(Tone.SILENCE, (SILENCE_ICON,), "The last island", text)
    return Headline(Tone.SILENCE, ("icon-lore",), voyage.island_name(passage), text)


def headline_of_hunch(scenario: Scenario, event: EventView) -> Headline:
    looks = next(row.looks for row in scenario.secrets.values() if event.kind in row.looks)
    icons, title = (
        (hunches.EYE, icon_of(scenario, event.kind)),
        hunches.hunch_title(scenario, event),
    )
    (favoured,) = (kind for kind in looks if (kind == event.kind) == bool(event.detail))
    text = f"Her hunch counts for {scenario.label_of(favoured)}."
    return Headline(Tone.HUNCH, icons, title, text, event.cell)


def headline_of_turning(scenario: Scenario, event: EventView, first: bool) -> Headline:
    """She has given up her old lore. `first` says whether she is the first of her clan to."""
    who, thing = jiva_name(scenario, event.jiva), scenario.label_of(event.kind)
    tone, title = Tone.SETBACK, f"{who} had not heard, and trusted {thing}"
    if first:
        tone, title = Tone.TURNING, f"The old lore is wrong here: {thing} does harm"
    left = round(event.amount)
    text = f"{who} knows better now. {still_trust(left)} it{', and must be warned' * bool(left)}."
    return Headline(tone, (icon_of(scenario, event.kind),), title, text, event.cell)


def headline_for(
    scenario: Scenario, event: EventView, from_kin: bool, led: bool
) -> Headline | None:
    """`from_kin` says whether a rival had its lesson from one of the player's Jivas, and `led`
    whether a vidya sent the Jiva to the thing concerned."""
    if event.what == Happening.HARDSHIP and event.detail == HardshipStage.STRUCK:
        row = list(scenario.hardships.values())[event.other]
        icons, title = (row.sprite or "icon-warning",), hardship_name(scenario, event.other)
        return Headline(Tone.HARDSHIP, icons, title, row.about) if row.about else None
    if event.what == Happening.SILENCE:
        text = "You can give no more vidyas. Your clan has only what it knows."
        return Headline(Tone.SILENCE, (SILENCE_ICON,), "The Silence", text)
    if event.what == Happening.APPEARED:
        looks = list(scenario.secrets.values())[event.other].looks
        pair = tuple(icon_of(scenario, kind) for kind in looks)
        return Headline(Tone.NOTICE, pair, "Something new", lessons.appearing(scenario, event))
    told = _of_a_lesson(scenario, event, from_kin, led)
    return told and Headline(told[0], (icon_of(scenario, event.kind),), *told[1:], event.cell)


def _of_a_lesson(
    scenario: Scenario, event: EventView, from_kin: bool, led: bool
) -> tuple[Tone, str, str] | None:
    secret = secret_of(scenario, event.kind)
    if secret is None or not (event.clan == PLAYER or from_kin):
        return None
    who, thing = jiva_name(scenario, event.jiva), scenario.label_of(event.kind)
    if lessons.is_discovery(event) and from_kin:
        title = f"{clan_name(event.clan)} steals the secret of {thing}"
        return Tone.NOTICE, title, f"{who} saw what {jiva_name(scenario, event.other)} did."
    if lessons.is_discovery(event):
        title = DISCOVERIES.get(Learnt(event.detail), "{who} learns the secret of {thing}")
        return Tone.TRIUMPH, title.format(who=who, thing=thing), secret.lesson
    if event.what == Happening.BORNE_OUT:
        return Tone.TRIUMPH, f"The old lore holds: {who} tried {thing}", secret.lesson
    if event.what == Happening.LESSON_LOST:
        text = "Nobody in your clan knows it any more. It must be learnt anew."
        return Tone.SETBACK, f"The secret of {thing} is lost", text
    if mishap := lessons.mishap_of(scenario, event):
        tried = f"{who} tried {thing}"
        title = f"A wrong guess: {tried}" if led else f"{tried}, out of her own curiosity"
        return Tone.SETBACK, title, mishap
    return None
