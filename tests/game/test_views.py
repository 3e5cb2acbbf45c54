"""Rehearsing a vidya and looking at animals tell the truth, and change nothing."""

import numpy as np
import pytest
from worlds import SMALL_MAP

from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.game.fauna import animals_near, find_animal


@pytest.mark.parametrize("mode", ["situation", "exhaustive"])
def test_a_rehearsal_foretells_the_answer_and_leaves_no_trace(mode):
    settings = SMALL_MAP | {"deva.refill": 5, "mind.mode": mode}
    game, rng = Game.new("sandbox", seed=4, settings=settings), np.random.default_rng(4)
    for _ in range(12):
        game.step(25)
        jiva = rng.choice(game.jivas(0))
        cell = tuple(np.clip(jiva.cell + rng.integers(-5, 6, 2), 0, 47).tolist())
        before = game.digest, len(game.commands)
        foretold = rehearse_vidya(game, jiva.id, cell)
        assert (game.digest, len(game.commands)) == before
        game.give_vidya(jiva.id, cell)
        assert game.decision(jiva.id) == foretold


def test_an_animal_is_found_by_id_until_it_dies():
    game = Game.new("sandbox", seed=4, settings=SMALL_MAP | {"species.sheep.lifespan": 60})
    flock = animals_near(game, "sheep", (24, 24), 24, most=10_000)
    assert len(flock) == game.populations["sheep"] > 0
    gaps = [np.hypot(x - 24, y - 24) for x, y in (sheep.cell for sheep in flock)]
    assert gaps == sorted(gaps)
    assert find_animal(game, "sheep", flock[0].id) == flock[0]
    game.step(200)
    assert find_animal(game, "sheep", flock[0].id) is None
