"""A seed's world is made once, and no game can tell."""

import subprocess
import sys

import pytest

from vidya import Game
from vidya.game.setup import generated, start

SMALL = {"world.width": 48, "world.height": 48}


def new_game(settings=None, seed=5):
    return Game.new("island", seed, SMALL | (settings or {}))


def played(game):
    game.step(100)
    return game.digest, game.ground.tobytes(), game.state.life.world.kinds.tobytes()


@pytest.fixture(autouse=True)
def none_kept(monkeypatch):
    monkeypatch.setattr(generated, "_latest", {})


def test_minds_share_a_world_and_only_the_latest_worlds_are_kept(monkeypatch):
    monkeypatch.setattr(generated, "WORLDS_KEPT", 2)
    for ps in (16, 32):
        new_game({"mind.ps": ps})
    assert len(generated._latest) == 1
    for seed in range(3):
        new_game(seed=seed)
    assert len(generated._latest) == 2


def test_playing_and_painting_leave_nothing_for_the_next_game():
    first, used = played(new_game()), new_game({"deva.brushes": ["lake"]})
    used.step(300)
    cells = ((x, y) for x in range(20, 30) for y in range(20, 30))
    used.paint("lake", next(cell for cell in cells if not used.brush_refusal("lake", cell, 3)), 3)
    assert played(used)[1] != first[1]
    assert played(new_game()) == first


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"world.lake": 0.1},
        {"world.climate": "dry"},
        {"kinds.fruit_tree.count": 200},
        {"kinds.fruit_tree.servings": 9},
        {"kinds.plain_berries.swaps": "always"},
        {"kinds.plain_berries.swaps": "never"},
        {"species.sheep.count": 7},
        {"clans.count": 2},
        {"clans.Tide.size": 9},
        {"clans.rotation": 1},
        {"secrets": False},
    ],
    ids=str,
)
def test_a_game_after_one_with_other_rules_is_as_if_it_were_the_first(settings, monkeypatch):
    new_game()
    after_another = played(new_game(settings))
    monkeypatch.setattr(start, "remembered_layout", generated.generated_layout)
    assert after_another == played(new_game(settings))


def test_making_a_world_does_not_import_scipys_slow_image_library():
    code = "import sys, vidya; vidya.Game.new(); print('scipy.ndimage' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
