"""What a Jiva holds to be true of a secret. If she is from another island, she may be wrong."""

from vidya.beings.lore import Learnt
from vidya.beings.state import Life, rules_of, slots_of
from vidya.core.jit import inline
from vidya.mind.worth import does_good


@inline
def knows(life: Life, slot: int, secret: int) -> bool:
    """Whether she has a lesson about it, rightly or not."""
    return life.lore.lessons[slot, secret].how != Learnt.NOT


@inline
def knows_any(life: Life, slot: int) -> bool:
    known = False
    for secret in range(len(life.lore.secrets)):
        known |= knows(life, slot, secret)
    return known


@inline
def is_sure(life: Life, slot: int, secret: int) -> bool:
    """Whether her lesson rests on a trial on this island."""
    return knows(life, slot, secret) and not life.lore.lessons[slot, secret].carried


@inline
def false_kind_of(life: Life, secret: int) -> int:
    rules = life.lore.secrets[secret]
    return int(rules.kinds[0] + rules.kinds[1] - rules.true_kind)


@inline
def kind_held(life: Life, slot: int, secret: int) -> int:
    """The look-alike that her lesson is about."""
    mistaken = life.lore.lessons[slot, secret].mistaken
    return false_kind_of(life, secret) if mistaken else life.lore.secrets[secret].true_kind


@inline
def is_warned(life: Life, slot: int, secret: int) -> bool:
    """Whether she has felt, or heard, that the false look-alike does harm."""
    belief = life.minds.beliefs[slot, false_kind_of(life, secret)]
    return belief.evidence > 0 and not does_good(rules_of(life, slot).mind, belief.effect)


@inline
def holders(life: Life, clan: int, secret: int, kind: int) -> int:
    """How many of a clan take this look-alike for the true one."""
    count = 0
    for slot in slots_of(life, clan):
        holds = knows(life, slot, secret) and kind_held(life, slot, secret) == kind
        count += life.jivas[slot].alive and holds
    return count


@inline
def is_any_sure(life: Life, clan: int, secret: int) -> bool:
    sure = False
    for slot in slots_of(life, clan):
        sure |= life.jivas[slot].alive and is_sure(life, slot, secret)
    return sure
