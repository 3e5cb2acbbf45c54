"""A weighted choice."""

from vidya.core.jit import inline
from vidya.core.records import Array


@inline
def lot_of(weights: Array, count: int, luck: float) -> int:
    """Where `luck`, from 0 up to 1, falls among the first `count` weights. 0 if all are zero."""
    total = 0.0
    for index in range(count):
        total += weights[index]
    mark, reached, passed = luck * total, 0.0, 0
    for index in range(count):
        reached += weights[index]
        passed += reached <= mark
    return passed if passed < count else 0
