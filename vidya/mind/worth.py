"""How much a change in needs is worth, in points. Filling every need from empty is worth 100."""

from vidya.core.intrinsics import pick
from vidya.core.jit import inline
from vidya.core.records import Array
from vidya.mind.state import MindRules, NeedRules

STEADY_SHARE = 0.25  # of a need's worth is linear, so that a loss hurts even when nearly full


@inline
def worth(need: NeedRules, level: float) -> float:
    """Diminishing returns: the emptier a need, the more each unit of it is worth."""
    lack = 1.0 - max(0.0, min(level * (1 / need.full), 1.0))
    return 100.0 * need.weight * (1.0 - lack * (STEADY_SHARE + (1.0 - STEADY_SHARE) * lack * lack))


@inline
def gain_of(need: NeedRules, level: float, change: float) -> float:
    return worth(need, level + change) - worth(need, level)


@inline
def does_good(rules: MindRules, effect: Array) -> bool:
    """Whether an effect does more good than harm, however full the needs are."""
    good = 0.0
    for need in range(rules.need_count):
        good += rules.needs[need].weight * effect[need]
    return good > 0


@inline
def pressing_need(rules: MindRules, levels: Array) -> int:
    """The need that is least full."""
    pressing = 0
    for need in range(1, rules.need_count):
        emptier = (
            levels[need] * rules.needs[pressing].full < levels[pressing] * rules.needs[need].full
        )
        pressing = pick(emptier, need, pressing)
    return pressing
