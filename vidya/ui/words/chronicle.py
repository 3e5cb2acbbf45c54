"""Events as sentences."""

from typing import NamedTuple

from vidya.beings.events import OF_LESSONS, Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER, Cause
from vidya.game.game import Game
from vidya.game.names import clan_name, day_of, jiva_name
from vidya.game.views.jivas import ISLAND_NEWS, XY, EventView
from vidya.mind.state import Verdict
from vidya.scenario.schema import Scenario
from vidya.ui.paint.jiva_parts import OWN_CAIRN, cairn_of
from vidya.ui.words import hunches, lessons, strangers
from vidya.ui.words.clans import how_it_grows, is_contest_of_sizes
from vidya.ui.words.mind import ending_of, why_refused
from vidya.ui.words.seasons import SILENCE_ICON
from vidya.ui.words.status import hardship_name
from vidya.ui.words.things import (
    counted,
    doing_of,
    icon_of,
    is_unheard_of,
    secret_of,
    trust_change,
    verb_of,
)
from vidya.world.hardships import CALL_NOTICE, HardshipStage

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
MINOR = (Happening.FORGOT, Happening.RELIED, Happening.SIGN, Happening.AILING, Happening.STRANGERS)
CHATTER = (Happening.TAUGHT, Happening.LEARNT, Happening.FED)  # minor where there are secrets
OMEN_MARKS = "Orange rings mark what will fail."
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
    of_lessons: bool = False
    minor: bool = False  # it is one of many, which would crowd out the main news


def line_for(scenario: Scenario, event: EventView, from_kin: bool = False) -> Line | None:
    """Of rival clans, only illness, death, strangers and discoveries are told.

    `from_kin` says whether a rival had its lesson from one of the player's Jivas.
    """
    if event.clan == PLAYER or event.what in ISLAND_NEWS:
        icon, text = _telling(scenario, event)
    elif lessons.is_discovery(event):
        icon, text = (
            icon_of(scenario, event.kind),
            lessons.rival_learning(scenario, event, from_kin),
        )
    else:
        return None
    cell = event.cell if min(event.cell) >= 0 and event.what != Happening.HARDSHIP else None
    own = event.jiva if event.clan == PLAYER and event.jiva >= 0 else None
    taught = (event.what, event.detail) == (Happening.LEARNT, Learnt.DEVA)
    golden = event.clan == PLAYER and (icon == "star" or taught)
    mournful = icon == OWN_CAIRN or event.what == Happening.LESSON_LOST
    secret = event.what in OF_LESSONS or secret_of(scenario, event.kind) is not None
    chatter = bool(scenario.secrets) and event.what in CHATTER
    minor = event.what in MINOR or (chatter and not (golden or lessons.is_discovery(event)))
    minor |= event.what == Happening.UNLEARNT and not lessons.is_revelation(event)
    return Line(day_of(event.tick), icon, text, golden, cell, own, mournful, secret, minor)


def opening_lines(game: Game) -> list[Line]:
    """Where numbers decide, the chronicle begins by saying how a clan grows."""
    if not is_contest_of_sizes(game) or game.scenario.goals or not game.player_scenario.clans.breed:
        return []
    return [Line(1, "icon-vitality", how_it_grows(game.player_scenario), False, None, None, False)]


def rival_vidya_line(scenario: Scenario, event: EventView) -> Line:
    text = f"{clan_name(event.clan)}'s own Deva gave {jiva_name(scenario, event.jiva)} a vidya."
    return Line(day_of(event.tick), "icon-star", text, False, event.cell, None, False)


def refusal_told(who: str, why: str) -> str:
    return f"{who} refused your vidya: {why}."


def omens_among(scenario: Scenario, events: list[EventView]) -> str:
    """The hardships that these events announce."""
    omen = Happening.HARDSHIP, HardshipStage.ANNOUNCED
    omens = [each for each in events if (each.what, each.detail) == omen]
    marks = [OMEN_MARKS] * any(each.amount for each in omens)
    return " ".join([*(_telling(scenario, each)[1] for each in omens), *marks])


def epitaph(scenario: Scenario, event: EventView) -> str:
    return f"{full_name(scenario, event.jiva, event.clan)} {manner_of_death(scenario, event)}"


def full_name(scenario: Scenario, jiva: int, clan: int) -> str:
    """A rival's has its clan."""
    return (
        jiva_name(scenario, jiva)
        if clan == PLAYER
        else f"{jiva_name(scenario, jiva)} of {clan_name(clan)}"
    )


def manner_of_death(scenario: Scenario, event: EventView) -> str:
    return death_by(scenario, Cause(event.detail), event.kind)


def death_by(scenario: Scenario, cause: Cause, kind: str) -> str:
    if cause == Cause.POISON and verb_of(scenario, kind) == "visit":
        return f"died after trying {scenario.label_of(kind)}"
    if cause == Cause.POISON and kind in scenario.kinds:
        return f"died of {doing_of(scenario, kind)}"
    return DEATHS[cause].format(scenario.label_of(kind))


def _telling(scenario: Scenario, event: EventView) -> tuple[str, str]:
    name, thing = jiva_name(scenario, event.jiva), scenario.label_of(event.kind)
    who = full_name(scenario, event.jiva, event.clan)
    icon = icon_of(scenario, event.kind)
    match event.what:
        case Happening.BORN:
            return "icon-vitality", f"{who} is born, with {counted(round(event.amount), 'belief')}."
        case Happening.DIED:
            return cairn_of(event.clan), f"{epitaph(scenario, event)}."
        case Happening.BITTEN:
            return icon, f"{who} was hurt by {thing}."
        case Happening.SICKENED if mishap := lessons.mishap_of(scenario, event):
            return icon, f"{who} tried {thing}. {mishap}"
        case Happening.SICKENED:
            return icon, f"{who} fell ill on {thing}."
        case Happening.KILLED:
            return icon, f"{who} brought down {thing}."
        case Happening.TAUGHT if secret_of(scenario, event.kind):
            return icon, f"{jiva_name(scenario, event.other)} warned {name} against {thing}."
        case Happening.TAUGHT:
            pupil = name if is_unheard_of(scenario, event.kind) else "kin"
            return icon, f"{jiva_name(scenario, event.other)} told {pupil} about {thing}."
        case Happening.FED:
            return "icon-energy", f"{jiva_name(scenario, event.other)} shared food with {who}."
        case Happening.VIDYA if event.detail in ANSWERS:
            return "star", f"{who} {ANSWERS[Verdict(event.detail)]} your vidya."
        case Happening.VIDYA:
            return "star", refusal_told(who, why_refused(scenario, event))
        case Happening.JUDGED:
            told = ending_of(scenario, event).chronicled.format(who=who, thing=thing)
            return "star", f"{told} {trust_change(event.amount)}." if event.amount else told
        case Happening.HARDSHIP:
            hardship = hardship_name(scenario, event.other)
            day = day_of(_strike_foretold(scenario, event))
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
            return (
                "icon-warning",
                f"{who} caught the {hardship_name(scenario, event.other).lower()}.",
            )
        case Happening.SIGN:
            return icon, lessons.sign_seen(scenario, event)
        case Happening.APPEARED:
            return "sprout", lessons.appearing(scenario, event)
        case Happening.EXAMINED:
            return hunches.EYE, f"{hunches.hunch_title(scenario, event)}."
        case Happening.BORNE_OUT:
            return icon, f"{who} tried {thing}. The old lore holds here."
        case Happening.UNLEARNT if lessons.is_revelation(event):
            return icon, f"{who} found that the old lore of {thing} is wrong here."
        case Happening.UNLEARNT:
            return icon, f"{who} heard, and no longer trusts {thing}."
        case Happening.STRANGERS:
            return strangers.FIGURES[0], strangers.arrival(scenario, event)
        case Happening.JOINED:
            return strangers.FIGURES[0], f"{strangers.joining(scenario, event)}."
        case Happening.SILENCE:
            return SILENCE_ICON, "The Silence has begun. Your clan has only what it knows."


def _strike_foretold(scenario: Scenario, omen: EventView) -> int:
    """A strike that is not in the timetable was called down, at shorter notice."""
    row = list(scenario.hardships.values())[omen.other]
    earlier, late = divmod(omen.tick + row.warning - row.first, row.every)
    timetabled = 0 <= earlier < row.times and not late
    return omen.tick + (row.warning if timetabled else min(row.warning, CALL_NOTICE))
