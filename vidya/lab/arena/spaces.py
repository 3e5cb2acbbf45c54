"""The shapes of what agents see and do."""

from typing import Any

import numpy as np
from gymnasium import spaces

from vidya.lab.arena.catalogue import catalogue_of, number_type
from vidya.scenario.clans import as_each_clan
from vidya.scenario.schema import Scenario
from vidya.world.state import VITALS

STEERED, RIVAL = 1, 2  # whose Jiva is in a cell of the state


class Destinations(spaces.Discrete):
    """A cell of the square. Agents sample it at every step, so a sound mask is checked cheaply."""

    def sample(self, mask: Any = None, *others: Any, **named: Any) -> Any:
        plain = isinstance(mask, np.ndarray) and not (others or named)
        if plain and mask.dtype == np.int8 and mask.shape == (self.n,):
            (allowed,) = mask.nonzero()
            if 0 < len(allowed) == mask.tobytes().count(1):
                return allowed[self.np_random.integers(len(allowed))]
        return super().sample(mask, *others, **named)


def side_of(scenario: Scenario) -> int:
    return 2 * scenario.senses.sight + 1


def observation_space(scenario: Scenario) -> spaces.Dict:
    side, kinds = side_of(scenario), catalogue_of(scenario)
    full = max(own.body.full for own in as_each_clan(scenario))
    return spaces.Dict(
        kinds=spaces.Box(0, len(kinds) - 1, (side, side), number_type(kinds)),
        needs=spaces.Box(0, np.float32(full), (VITALS,), np.float32),
        home=spaces.Box(-1, 1, (2,), np.float32),
        action_mask=spaces.Box(0, 1, (side * side,), np.int8),
    )


def state_space(kinds: list[str], shape: tuple[int, ...]) -> spaces.Box:
    highest = np.full((*shape, 2), (len(kinds) - 1, RIVAL), number_type(kinds))
    return spaces.Box(0, highest, dtype=number_type(kinds))
