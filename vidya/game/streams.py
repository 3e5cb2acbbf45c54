"""One random stream for each purpose, so that no two draw the same numbers from one seed."""

from enum import IntEnum, unique

import numpy as np


@unique
class Purpose(IntEnum):
    """The numbers are part of what a seed means, so they never change."""

    ISLAND = 0
    KERNELS = 1  # seeds the streams in the state
    FOUNDER_GENOMES = 2
    RERUNS = 3
    ARENA_ISLANDS = 4
    ARENA_WRAPPERS = 5
    PYTHON_DEVA = 6
    ARENA_NEWBORNS = 7
    DEAL = 8
    NAMES = 9
    TRAITS = 10
    VOYAGE = 11
    LOOKALIKES = 12  # on a voyage
    BOONS = 13
    TURNING = 14


def stream_for(purpose: Purpose, seed: int, *parts: int) -> np.random.Generator:
    return np.random.default_rng([purpose.value, seed, *parts])
