"""Trust in the Deva: what it adds to a vidya's score, and how a journey's outcome moves it.

A journey begins with a vidya that changes a Jiva's choice. Further vidyas lengthen it, and it is
judged once: when it pays, when it hurts, or when she has long stopped following.
"""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report
from vidya.beings.jivas.remedies import secret_kinds
from vidya.beings.jivas.senses import sees_threat
from vidya.beings.jivas.stories import remember
from vidya.beings.people import Milestone
from vidya.beings.rules import LifeRules
from vidya.beings.state import NOBODY, Jiva, Judgement, Life, rules_of
from vidya.core.jit import inline, kernel
from vidya.mind.learn import felt_gain
from vidya.mind.state import Verdict, is_followed
from vidya.mind.worth import does_good
from vidya.world.state import VITALS, Vital

NOTICEABLE = 0.5  # points of real gain or loss
FRUITLESS_SHARE = 0.1  # of `trust_loss`, for a journey that led to nothing
LEAST_STAKES = 0.5  # so that a contented Jiva can still be taught
SOON = 200  # ticks after she stops following, in which what she reaches is the Deva's doing


@inline
def bonus_for(rules: LifeRules, jiva: Jiva) -> float:
    """The keys give the bonus with the emptiest need half full. It grows with the stakes, as her
    own scores do."""
    trust, lack = rules.trust, 0.0
    for vital in range(VITALS):
        lack = max(lack, min(1.0, 1.0 - jiva.levels[vital] / rules.body.full))
    points = trust.least_bonus + (trust.most_bonus - trust.least_bonus) * jiva.trust
    return trust.trust_weight * points * max(LEAST_STAKES, (2 * lack) ** 2)


@kernel
def follow_on(life: Life, slot: int, served: int) -> None:
    """Begin or lengthen a journey after a decision. `served` has a bit for each need with a remedy
    in sight."""
    journey, head = life.jivas[slot].journey, life.minds.heads[slot]
    advice = head.decision.advice
    if advice.verdict == Verdict.FOLLOWED and not journey.under_way:
        journey.under_way, journey.lacking, journey.fleeing = True, 0, False
        remember(life, slot, Milestone.FOLLOWED, advice.kind, NOBODY, 0)
    if journey.under_way and is_followed(advice.verdict):
        journey.kind = advice.kind
        journey.lacking |= ~served & ((1 << VITALS) - 1)
        journey.fleeing |= advice.verdict == Verdict.FOLLOWED and sees_threat(life, slot, 0)
    if journey.under_way and (is_followed(advice.verdict) or head.zeal > 0):
        journey.ends = (
            life.clock.tick + head.decision.route_length * rules_of(life, slot).body.pace + SOON
        )


@kernel
def review_journey(life: Life, slot: int) -> bool:
    """Judge the journey if the action that is ending settles it. Returns whether that action was
    the Deva's doing."""
    jiva, decision = life.jivas[slot], life.minds.heads[slot].decision
    if not jiva.journey.under_way:
        return False
    outcome, kind, led = jiva.outcome, decision.plan[0].kind, is_followed(decision.advice.verdict)
    gain = felt_gain(decision, life.rules[jiva.clan].mind, outcome)
    new = life.minds.beliefs[slot, kind].evidence == 0
    paid = (
        outcome.acted
        and does_good(life.rules[jiva.clan].mind, outcome.effect)
        and (gain > NOTICEABLE or new)
    )
    jiva.journey.fleeing &= outcome.mishap[Vital.VITALITY.value] == 0
    enlightened = paid and secret_kinds(life) >> kind & 1  # worth a sting
    if led and gain < -NOTICEABLE and not enlightened:
        judge(life, jiva, jiva.journey.kind, Judgement.HURT)
    elif paid and (led or _was_the_point(life, jiva, kind, new)):
        judge(life, jiva, kind, Judgement.HELPED if led else Judgement.REVEALED)
        return True
    elif jiva.journey.fleeing and outcome.steps > 0 and not sees_threat(life, slot, 0):
        judge(life, jiva, jiva.journey.kind, Judgement.HELPED)
    elif outcome.acted if led else life.clock.tick >= jiva.journey.ends:
        judge(life, jiva, jiva.journey.kind, Judgement.FRUITLESS)
    return led


@inline
def _was_the_point(life: Life, jiva: Jiva, kind: int, new: bool) -> bool:
    """Whether she credits the Deva with a thing that she chose herself: a secret that is new to
    her, or what she lacked, unless she was sent to try a look-alike."""
    secrets = secret_kinds(life)
    on_errand = secrets >> jiva.journey.kind & 1 and kind != jiva.journey.kind
    return bool((new and secrets >> kind & 1) or (_was_lacking(jiva) and not on_errand))


@inline
def _was_lacking(jiva: Jiva) -> bool:
    """Whether what she used fills a need for which she saw nothing when she was sent."""
    for vital in range(VITALS):
        if jiva.outcome.effect[vital] > 0 and jiva.journey.lacking >> vital & 1:
            return True
    return False


@kernel
def judge(life: Life, jiva: Jiva, kind: int, judgement: Judgement) -> None:
    rules = life.rules[jiva.clan].trust
    change = rules.trust_gain
    if judgement == Judgement.HURT or judgement == Judgement.FRUITLESS:
        change = -rules.trust_loss * (1.0 if judgement == Judgement.HURT else FRUITLESS_SHARE)
    trust = max(0.0, min(jiva.trust + change, 1.0))
    report(life, jiva, Happening.JUDGED, kind, trust - jiva.trust).detail = judgement
    jiva.trust, jiva.journey.under_way = trust, False
