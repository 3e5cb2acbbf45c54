"""Words for the choices at a crossing."""

from typing import NamedTuple

from vidya.game.names import TICKS_PER_DAY, day_of
from vidya.game.passage import Chapter, Thing
from vidya.game.views.people import Person
from vidya.game.views.seasons import SeasonView
from vidya.scenario.lands import lands
from vidya.scenario.voyage import ISLANDS
from vidya.ui.words.things import counted, listed, sentence_case
from vidya.ui.words.traits import leanings
from vidya.ui.words.voyage import turning_warning
from vidya.voyage.deal import Offer
from vidya.voyage.plan import Plan

BOAT_IS_FULL = "The boat is full. First put somebody ashore, by clicking one who is aboard."
BOAT_IS_EMPTY = "Nobody is aboard. Click those who are to sail."


class Outlook(NamedTuple):
    """What those aboard know of the secret that answers a season."""

    text: str
    tip: str
    holders: int
    is_new: bool  # to all the living


def land_title(land: str) -> str:
    return lands()[land].title


def warning_for(plan: Plan) -> str:
    """It says that a pair has changed places, and never which."""
    if plan.is_last:
        return (
            "This is the last island, and you will be silent throughout."
            " Your people will have only what they bring."
        )
    if not plan.carries_lore:
        return "On this voyage, each crossing makes your people forget all that they know."
    scenario = plan.offer.scenario
    if not (known := list(filter(plan.holders, scenario.secrets))):
        return "Nobody aboard knows any secret of this island."
    late = " Only old lore can answer the last season." * bool(plan.offer.unteachable)
    return f"{turning_warning(scenario, known)}{late}".strip()


def outlook_for(plan: Plan, offer: Offer, season: SeasonView) -> Outlook:
    scenario = offer.scenario
    heading = f"{season.label}, from day {day_of(season.strikes)}"
    about = f"{heading}\n{scenario.hardships[season.hardship].about}"
    if not season.secrets:
        return Outlook("No secret", about, 0, True)
    secret = max(season.secrets, key=lambda name: len(plan.holders(name)))
    label = scenario.secrets[secret].label or secret
    count, is_new = len(plan.holders(secret)), secret not in plan.known()
    if count:
        state, more = f"{count} aboard", f"is known to {count} of those aboard"
    elif is_new:
        state, more = "new", "is new to your people"
    else:
        state, more = "left ashore", "is known only to those who stay behind"
    tip = f"{about}\nThe secret that answers it ({label.lower()}) {more}."
    if secret in offer.unteachable and offer.number < ISLANDS:
        tip += " It appears only in the Silence, so you cannot teach it there."
    return Outlook(f"{label}: {state}", tip, count, is_new)


def age_text(age: int) -> str:
    return counted(age // TICKS_PER_DAY, "day")


def nature_of(person: Person) -> str:
    return sentence_case(", ".join(each.word for each in leanings(person.traits)))


def is_mistake(secret: str, thing: Thing, truths: dict[str, Thing]) -> bool:
    """By its kind, since a land may draw and name a thing in its own way."""
    return truths.get(secret, thing).kind != thing.kind


def person_tip(plan: Plan, person: Person, truths: dict[str, Thing]) -> str:
    lessons = [
        lesson.thing.label + " (a mistake)" * is_mistake(name, lesson.thing, truths)
        for name, lesson in plan.lore_of(person.id).items()
    ]
    last, aboard = plan.last_tick_of(person), person.id in plan.aboard
    lines = [
        f"{person.name}: click to {'put her ashore' if aboard else 'take her aboard'}",
        f"She has learnt to use {listed(lessons)}." if lessons else "She knows no secret.",
        "" if last is None else f"She will die of age by day {day_of(last)} of the next island.",
        *(f"{each.word.title()}: {each.benefit}" for each in leanings(person.traits)),
    ]
    return "\n".join(filter(None, lines))


def elders_aboard(plan: Plan) -> str:
    people = (each for each in plan.crossing.people if each.id in plan.aboard)
    names = [each.name for each in people if plan.last_tick_of(each) is not None]
    return f"{listed(names[:3], len(names))} will die of age on that island." if names else ""


def lore_left(plan: Plan) -> str:
    lost = [thing.label for thing in plan.left_behind().values()]
    if lost:
        return f"Lore left behind: {listed(lost[:4], len(lost))}."
    return "No lore is left behind." if plan.known() else "Your people bring no lore."


def outcome_of(chapter: Chapter) -> str:
    tries = f", at try {chapter.tries}" if chapter.tries > 1 else ""
    return f"Won {chapter.alive} to {chapter.best_rival}{tries}"
