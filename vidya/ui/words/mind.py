"""What a Jiva is doing and why, and its answer to a vidya."""

import math
from collections.abc import Collection
from enum import Enum
from typing import NamedTuple

from vidya.beings.state import NOBODY, Judgement, Phase
from vidya.game.names import jiva_name
from vidya.game.views.jivas import DecisionView, EventView, JivaView, VidyaAnswer
from vidya.mind.state import Verdict
from vidya.scenario.schema import Scenario
from vidya.ui.words.ailments import ailments_of
from vidya.ui.words.habits import Place
from vidya.ui.words.needs import NEEDS
from vidya.ui.words.things import (
    counted,
    deed_of,
    doing_of,
    how_often,
    is_remedy,
    score_text,
    secret_of,
    sentence_case,
    trust_change,
    verb_of,
)

WANTING, CONTENT = 0.5, 0.9  # of a full need
SPOKEN = {
    Verdict.FOLLOWED: "As you say, Deva.",
    Verdict.AGREED: "Just what I had in mind.",
    Verdict.UNREACHABLE: "I cannot get there, Deva.",
    Verdict.DANGEROUS: "Too dangerous, Deva!",
    Verdict.HARMFUL: "That would harm me, Deva.",
}
PREFERENCES = {
    "drink": "Water first, Deva.",
    "eat": "Food first, Deva.",
    "hunt": "The hunt first, Deva.",
    "visit": "I have somewhere to be, Deva.",
}
REASONS = {
    Verdict.AGREED: "already the plan",
    Verdict.UNREACHABLE: "no way there",
    Verdict.DANGEROUS: "too near danger",
    Verdict.HARMFUL: "believed harmful",
}
TORN_POINTS, TORN_SHARE = 0.4, 0.1  # a margin within either of these is close


class Ending(NamedTuple):
    """How a journey turned out: in the Jiva's words, on the map, and in the chronicle."""

    spoken: str
    outcome: str
    chronicled: str


ENDINGS = {
    Judgement.HELPED: Ending("You were right, Deva.", "It paid off", "You helped {who}."),
    Judgement.WELCOMED: Ending(
        "Come, sit by our fire.", "It won a stranger over", "{who} made a stranger welcome."
    ),
    Judgement.REVEALED: Ending(
        "You led me to it, Deva!", "It led to {thing}", "You led {who} to {thing}."
    ),
    Judgement.FRUITLESS: Ending(
        "That gained me nothing.", "It led to nothing", "{who} got nothing."
    ),
    Judgement.HURT: Ending("That hurt, Deva!", "It backfired", "You hurt {who}."),
}
OPEN_ENDINGS = {  # on open ground
    Judgement.HELPED: Ending("I got away, Deva!", "It led to safety", "You led {who} to safety."),
    Judgement.FRUITLESS: ENDINGS[Judgement.FRUITLESS]._replace(spoken="I found nothing that way."),
}
CHILD_ENDING = Ending(
    "We have a child, Deva!", "It led to a child", "Your call brought {who} a child."
)


class Odds(Enum):
    """Whether she would obey a vidya, which says nothing of whether it is a good one."""

    LIKELY = "She will go"
    TORN = "She may refuse"
    UNLIKELY = "She will refuse"


class Motive(Enum):
    """What a decision is for, where its destination alone does not say."""

    PLAIN = "plain"
    TRIAL = "trial"  # of a look-alike that she knows nothing of
    HOMEWARD = "homeward"
    HUNCH = "hunch"  # to look a look-alike over


MOTIVES = {
    Motive.TRIAL: "I wonder what that thing does.",
    Motive.HUNCH: "I will look, and not touch.",
    Motive.HOMEWARD: "There may be news at the fire.",
}


def doing(
    scenario: Scenario, jiva: JivaView, decision: DecisionView, place: Place | None, motive: Motive
) -> str:
    """`place` is the remembered one that it is bound for."""
    kind, there = decision.plan[0].kind, jiva.phase in (Phase.ACTING, Phase.CHASING)
    if motive == Motive.TRIAL:
        return f"{'Trying' if there else 'Going to try'} {scenario.label_of(kind)}"
    if motive == Motive.HUNCH:
        return "Looking it over" if there else "Going to look it over"
    if place:
        return f"Going to {place.name}"
    if verb_of(scenario, kind):
        if there:
            return sentence_case(doing_of(scenario, kind))
        return f"Going to {deed_of(scenario, kind)}"
    if motive == Motive.HOMEWARD:
        return "Walking home to the camp"
    if decision.answer and decision.answer.followed:
        return "Going to look" if decision.answer.unknown else "Going where you pointed"
    if decision.threatened:
        return "Keeping away from danger"
    if decision.searching:
        moves = decision.plan[0].cell != decision.origin
        return f"{'Searching' if moves else 'Stopping to look'} for {NEEDS[decision.need].sought}"
    return "Resting" if jiva.phase == Phase.ACTING else "Strolling"


def musing(scenario: Scenario, jiva: JivaView, decision: DecisionView, motive: Motive) -> str:
    """The pressing need and the next imagined step, in the first person."""
    level, need = jiva.levels[decision.need], NEEDS[decision.need]
    feeling = need.complaint if level < WANTING * scenario.body.full else need.contentment
    if level > CONTENT * scenario.body.full:
        feeling = "All is well."
    if ailments := ailments_of(scenario, jiva):
        feeling = f"I am {ailments[0].word}."
    if decision.threatened:
        feeling = "Danger is near!"
    if motive != Motive.PLAIN:
        return f"{feeling} {MOTIVES[motive]}"
    if place := decision.place:
        if place.teller is not None:
            return f"{feeling} {jiva_name(scenario, place.teller)} told me the way."
        return f"{feeling} {'You showed me' if place.taught else 'I remember'} the way."
    if len(decision.plan) > 1:
        again = " again" if decision.plan[1].kind == decision.plan[0].kind else ""
        return f"{feeling} After this I will {deed_of(scenario, decision.plan[1].kind)}{again}."
    return f"{feeling} I see no {need.sought}." if decision.searching else feeling


def progress(jiva: JivaView, decision: DecisionView) -> str:
    ideas = f"Best of {counted(len(decision.candidates), 'idea')}"
    if decision.place and decision.place.cell:
        cells = round(math.dist(jiva.cell, decision.place.cell))
        return f"{ideas} · {counted(cells, 'cell')} away"
    steps = len(decision.cells_after(jiva.cell))
    return f"{ideas} · {counted(steps, 'step')} to go" if steps else ideas


def familiarity(decision: DecisionView) -> str:
    if decision.generation is None:
        return "This mind keeps no memory of situations"
    if decision.generation == 0:
        return "A situation never met before"
    return f"A situation met {how_often(decision.generation)} before"


def spoken(scenario: Scenario, answer: VidyaAnswer, judgement: EventView | None) -> str:
    if judgement:
        return ending_of(scenario, judgement).spoken
    if answer.unknown and answer.verdict == Verdict.FOLLOWED:
        return "I cannot see it, but I will look."
    if answer.verdict != Verdict.OUTSCORED:
        return SPOKEN[answer.verdict]
    verb = verb_of(scenario, answer.rival_kind)
    if answer.unknown:
        return "I see nothing there, Deva."
    if is_remedy(scenario, answer.rival_kind) and answer.rival_kind != answer.kind:
        return PREFERENCES["visit"]
    if verb and (verb != verb_of(scenario, answer.kind) or is_remedy(scenario, answer.kind)):
        return PREFERENCES[verb]
    if verb and secret_of(scenario, answer.kind):
        return "I will keep to what I know, Deva."
    return "I know a better one, Deva." if verb else "I would rather go my own way."


def verdict(answer: VidyaAnswer) -> str:
    if answer.verdict == Verdict.UNREACHABLE:
        return "Refused: there is no way there."
    if answer.verdict == Verdict.AGREED:
        return "Agreed: that was the plan already."
    margin = abs(round(answer.score, 1) - round(answer.rival_score, 1))  # of the scores as shown
    by = score_text(margin) if margin else "a hair"
    if answer.followed:
        return f"Followed: your vidya won by {by}."
    return f"Refused: your vidya lost by {by}."


def prospect(answer: VidyaAnswer) -> tuple[Odds, str]:
    """What aiming tells of an answer that is yet to be given: no scores, but any plain reason."""
    gap = abs(answer.score - answer.rival_score)
    close = gap < max(TORN_POINTS, TORN_SHARE * abs(answer.rival_score))
    reason = REASONS.get(answer.verdict, "hidden, so on trust alone" if answer.unknown else "")
    if close and answer.verdict in (Verdict.FOLLOWED, Verdict.OUTSCORED):
        return Odds.TORN, reason
    return Odds.LIKELY if answer.followed else Odds.UNLIKELY, reason


def why_refused(scenario: Scenario, refusal: EventView, answer: VidyaAnswer | None = None) -> str:
    """The event alone does not tell what she did instead."""
    if reason := REASONS.get(Verdict(refusal.detail)):
        return reason
    if answer and verb_of(scenario, answer.rival_kind):
        return f"she chose to {deed_of(scenario, answer.rival_kind)}"
    return "her own plan seemed better"


def sequel(scenario: Scenario, answer: VidyaAnswer, on_journey: bool) -> str:
    """What comes of an answer, until there is an outcome to tell."""
    if answer.verdict == Verdict.FOLLOWED:
        return f"Trust added {score_text(answer.bonus)}. The journey will tell."
    if answer.verdict == Verdict.AGREED:
        return "The journey goes on." if on_journey else "No change of plan, so no trust to earn."
    return f"You get {scenario.deva.refund:.0%} of the vidya back."


def ending_of(scenario: Scenario, judgement: EventView) -> Ending:
    """A journey that ends on no usable thing can only have helped as an escape, unless
    `with_children` has found that it brought a child."""
    if judgement.other != NOBODY:
        return CHILD_ENDING
    detail = Judgement(judgement.detail)
    ending = ENDINGS[detail]
    return ending if verb_of(scenario, judgement.kind) else OPEN_ENDINGS.get(detail, ending)


def outcome(scenario: Scenario, judgement: EventView) -> str:
    told = ending_of(scenario, judgement).outcome.format(thing=scenario.label_of(judgement.kind))
    return f"{told}. {trust_change(judgement.amount)}."


def track_record(judgements: Collection[EventView], on_journey: bool) -> str:
    if on_journey:
        return "A journey is yet to be judged"
    if not judgements:
        return "No vidya judged yet"
    hurt = sum(event.detail == Judgement.HURT for event in judgements)
    helped = sum(event.detail not in (Judgement.HURT, Judgement.FRUITLESS) for event in judgements)
    if len(judgements) == 1:
        return f"Your last vidya {'helped' if helped else 'hurt' if hurt else 'did nothing'}"
    return f"Your last {len(judgements)}: {helped} helped, {hurt} hurt"
