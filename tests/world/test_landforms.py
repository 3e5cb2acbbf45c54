"""Islets and ridges adorn an island without stranding anyone."""

import numpy as np
import pytest
from scipy import ndimage

from vidya import Game
from vidya.world.planting import largest_region, plant_ridges
from vidya.world.terrain import Ground


def test_there_are_islets_and_nobody_starts_on_one():
    islets = 0
    for seed in range(6):
        game = Game.new("island", seed)
        land = game.ground != Ground.SEA
        offshore = land & ~largest_region(land)
        islets += ndimage.label(offshore)[1]
        assert not game.state.life.world.cells["occupants"][offshore].any()
    assert islets >= 6


@pytest.mark.parametrize("seed", range(6))
def test_ridges_are_solid_and_wall_nothing_in(seed):
    free = np.ones((128, 128), bool)
    free[:, 60:70] = False
    ridges = plant_ridges(np.random.default_rng(seed), free, 6)
    assert ndimage.label(ridges)[1] == 6
    assert not (ridges & ~free).any()
    assert ndimage.label(free & ~ridges)[1] == 2
