"""Events as sentences."""

from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Cause, Judgement
from vidya.game.names import clan_name, day_of, jiva_name
from vidya.game.scenario.schema import Scenario
from vidya.game.views import XY, EventView
from vidya.mind.state import Verdict
from vidya.ui.words.status import hardship_name
from vidya.ui.words.things import counted, icon_of, is_unheard_of, trust_change
from vidya.world.hardships import Stage

DEATHS = {
    Cause.WEAKNESS: "died of weakness",
    Cause.THIRST: "died of thirst",
    Cause.HUNGER: "died of hunger",
    Cause.POISON: "died of eating {}",
    Cause.BITE: "was killed by {}",
    Cause.HUNT: "died hunting {}",
    Cause.AGE: "died of old age",
}
JUDGEMENTS = {
    Judgement.HELPED: "Your vidya helped {}.",
    Judgement.REVEALED: "You showed {} the way.",
    Judgement.FRUITLESS: "Your vidya gave {} nothing.",
    Judgement.HURT: "Your vidya hurt {}.",
}
ANSWERS = {Verdict.FOLLOWED: "followed", Verdict.AGREED: "agreed with"}
STAGES = {
    Stage.ANNOUNCED: "{} before long, the omens say.",
    Stage.STRUCK: "{} from today.",
    Stage.PASSED: "{} no more.",
}
ISLAND_NEWS = (Happening.DIED, Happening.SICKENED, Happening.HARDSHIP, Happening.CLAN_GONE)


class Line(NamedTuple):
    day: int
    icon: str
    text: str
    golden: bool  # the Deva's doing
    cell: XY | None
    jiva: int | None  # whom it is about, if that is one of the player's


def line_for(scenario: Scenario, event: EventView) -> Line | None:
    """Of rival clans, only illness and death are told."""
    if event.clan != PLAYER and event.what not in ISLAND_NEWS:
        return None
    icon, text = _telling(scenario, event)
    cell = None if event.what == Happening.HARDSHIP else event.cell
    own = event.jiva if event.clan == PLAYER and event.jiva >= 0 else None
    return Line(day_of(event.tick), icon, text, icon == "star", cell, own)


def manner_of_death(scenario: Scenario, event: EventView) -> str:
    return DEATHS[Cause(event.detail)].format(scenario.label_of(event.kind))


def _telling(scenario: Scenario, event: EventView) -> tuple[str, str]:
    name, thing = jiva_name(event.jiva), scenario.label_of(event.kind)
    who = name if event.clan == PLAYER else f"{name} of {clan_name(event.clan)}"
    icon = icon_of(scenario, event.kind)
    match event.what:
        case Happening.BORN:
            return "icon-vitality", f"{who} is born, with {counted(round(event.amount), 'belief')}."
        case Happening.DIED:
            return "cairn", f"{who} {manner_of_death(scenario, event)}."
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
            told = JUDGEMENTS[Judgement(event.detail)].format(who)
            return "star", f"{told} {trust_change(event.amount)}."
        case Happening.HARDSHIP:
            hardship = hardship_name(scenario, event.other)
            return "icon-warning", STAGES[Stage(event.detail)].format(hardship)
        case Happening.CLAN_GONE:
            return "cairn", f"The {clan_name(event.clan)} clan is gone."
