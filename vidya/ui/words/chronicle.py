"""Events as sentences."""

from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Cause
from vidya.game.names import clan_name, day_of, jiva_name
from vidya.game.views.jivas import ISLAND_NEWS, XY, EventView
from vidya.mind.state import Verdict
from vidya.scenario.schema import Scenario
from vidya.ui.paint.jiva_parts import OWN_CAIRN, cairn_of
from vidya.ui.words import lessons
from vidya.ui.words.mind import ending_of
from vidya.ui.words.status import hardship_name
from vidya.ui.words.things import counted, icon_of, is_unheard_of, trust_change
from vidya.world.hardships import HardshipStage

DEATHS = {
    Cause.WEAKNESS: "died of weakness",
    Cause.THIRST: "died of thirst",
    Cause.HUNGER: "died of hunger",
    Cause.POISON: "died of eating {}",
    Cause.BITE: "was killed by {}",
    Cause.HUNT: "died hunting {}",
    Cause.AGE: "died of old age",
    Cause.COLD: "died of cold",
    Cause.FEVER: "died of fever",
}
ANSWERS = {Verdict.FOLLOWED: "followed", Verdict.AGREED: "agreed with"}
STAGES = {
    HardshipStage.ANNOUNCED: "{} on day {day}, the omens say.",
    HardshipStage.STRUCK: "{} from today.",
    HardshipStage.PASSED: "{} no more.",
}


class Line(NamedTuple):
    day: int
    icon: str
    text: str
    golden: bool  # the Deva's doing
    cell: XY | None
    jiva: int | None  # whom it is about, if that is one of the player's
    mournful: bool  # it tells of the player's own dead


def line_for(scenario: Scenario, event: EventView) -> Line | None:
    """Of rival clans, only illness and death are told."""
    if event.clan != PLAYER and event.what not in ISLAND_NEWS:
        return None
    icon, text = _telling(scenario, event)
    cell = event.cell if min(event.cell) >= 0 and event.what != Happening.HARDSHIP else None
    own = event.jiva if event.clan == PLAYER and event.jiva >= 0 else None
    return Line(day_of(event.tick), icon, text, icon == "star", cell, own, icon == OWN_CAIRN)


def omens_among(scenario: Scenario, events: list[EventView]) -> str:
    """The hardships that these events announce."""
    omen = Happening.HARDSHIP, HardshipStage.ANNOUNCED
    told = (_telling(scenario, each)[1] for each in events if (each.what, each.detail) == omen)
    return " ".join(told)


def epitaph(scenario: Scenario, event: EventView) -> str:
    return f"{full_name(event.jiva, event.clan)} {manner_of_death(scenario, event)}"


def full_name(jiva: int, clan: int) -> str:
    """A rival's has its clan."""
    return jiva_name(jiva) if clan == PLAYER else f"{jiva_name(jiva)} of {clan_name(clan)}"


def manner_of_death(scenario: Scenario, event: EventView) -> str:
    return DEATHS[Cause(event.detail)].format(scenario.label_of(event.kind))


def _telling(scenario: Scenario, event: EventView) -> tuple[str, str]:
    name, thing = jiva_name(event.jiva), scenario.label_of(event.kind)
    who = full_name(event.jiva, event.clan)
    icon = icon_of(scenario, event.kind)
    match event.what:
        case Happening.BORN:
            return "icon-vitality", f"{who} is born, with {counted(round(event.amount), 'belief')}."
        case Happening.DIED:
            return cairn_of(event.clan), f"{epitaph(scenario, event)}."
        case Happening.BITTEN:
            return icon, f"{who} was hurt by {thing}."
        case Happening.SICKENED:
            return icon, f"{who} fell ill on {thing}."
        case Happening.KILLED:
            return icon, f"{who} brought down {thing}."
        case Happening.TAUGHT:
            pupil = name if is_unheard_of(scenario, event.kind) else "kin"
            return icon, f"{jiva_name(event.other)} told {pupil} about {thing}."
        case Happening.FED:
            return "icon-energy", f"{jiva_name(event.other)} shared food with {who}."
        case Happening.VIDYA:
            return "star", f"{who} {ANSWERS.get(Verdict(event.detail), 'refused')} your vidya."
        case Happening.JUDGED:
            told = ending_of(scenario, event).chronicled.format(who=who, thing=thing)
            return "star", f"{told} {trust_change(event.amount)}." if event.amount else told
        case Happening.HARDSHIP:
            hardship = hardship_name(scenario, event.other)
            day = day_of(event.tick + list(scenario.hardships.values())[event.other].warning)
            return "icon-warning", STAGES[HardshipStage(event.detail)].format(hardship, day=day)
        case Happening.CLAN_GONE:
            return cairn_of(event.clan), f"The {clan_name(event.clan)} clan is gone."
        case Happening.LEARNT:
            return icon, lessons.learning(scenario, event)
        case Happening.FORGOT | Happening.LESSON_LOST:
            return icon, lessons.forgetting(scenario, event)
        case Happening.RELIED:
            return icon, lessons.reliance(scenario, event)
        case Happening.AILING:
            return "icon-warning", f"{hardship_name(scenario, event.other)} has caught {who}."
        case Happening.SIGN:
            return icon, lessons.sign_seen(scenario, event)
        case Happening.APPEARED:
            return "sprout", lessons.appearing(scenario, event)
        case Happening.SILENCE:
            return "hardship-silence", "The Silence has begun. Your clan has only what it knows."
