"""Trust in the Deva: what it adds to a vidya's score, and how a vidya's outcome moves it."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report
from vidya.beings.rules import TrustRules
from vidya.beings.state import Jiva, Judgement, Life
from vidya.core.jit import inline, kernel

NOTICEABLE = 0.5  # points of real gain or loss
FRUITLESS_SHARE = 0.1  # of `trust_loss`, for a walk that led to nothing


@inline
def bonus_for(rules: TrustRules, jiva: Jiva) -> float:
    span = rules.most_bonus - rules.least_bonus
    return rules.trust_weight * (rules.least_bonus + span * jiva.trust)


@kernel
def judge(life: Life, jiva: Jiva, kind: int, gain: float, revealed: bool) -> None:
    """Move trust after a vidya that changed the Jiva's choice, and really gained `gain` points."""
    rules = life.rules.trust
    if gain < -NOTICEABLE:
        judgement, change = Judgement.HURT, -rules.trust_loss
    elif gain > NOTICEABLE:
        judgement, change = Judgement.HELPED, rules.trust_gain
    elif revealed:
        judgement, change = Judgement.REVEALED, rules.trust_gain
    else:
        judgement, change = Judgement.FRUITLESS, -FRUITLESS_SHARE * rules.trust_loss
    trust = max(0.0, min(jiva.trust + change, 1.0))
    report(life, jiva, Happening.JUDGED, kind, trust - jiva.trust).detail = judgement
    jiva.trust = trust
