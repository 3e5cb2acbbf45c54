"""The shapes of what agents see and do."""

import numpy as np
from gymnasium import spaces

from vidya.game.game import Game
from vidya.lab.arena.overview import RIVAL
from vidya.scenario.schema import Scenario
from vidya.world.state import VITALS


def side_of(scenario: Scenario) -> int:
    return 2 * scenario.senses.sight + 1


def observation_space(scenario: Scenario) -> spaces.Dict:
    side = side_of(scenario)
    return spaces.Dict(
        kinds=spaces.Box(0, len(scenario.things) - 1, (side, side), np.int8),
        needs=spaces.Box(0, np.float32(scenario.body.full), (VITALS,), np.float32),
        home=spaces.Box(-1, 1, (2,), np.float32),
        action_mask=spaces.Box(0, 1, (side * side,), np.int8),
    )


def state_space(game: Game) -> spaces.Box:
    highest = np.full((*game.ground.shape, 2), (len(game.kinds) - 1, RIVAL), np.int8)
    return spaces.Box(0, highest, dtype=np.int8)
