"""Opening the window, loading, and the first frame of every kind of world."""

import subprocess
import sys
import threading

import numpy as np
import pytest
from window_driver import drawn_game, without_a_display

from vidya import Game, VidyaError
from vidya.analysis import warmup
from vidya.scenario.builtin import NAMES
from vidya.ui import launch

PLAY = """
import sys
from vidya import VidyaError
from vidya.ui.launch import play

try:
    play(None)
except VidyaError as error:
    sys.exit(str(error))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only on Linux can a display be taken away.")
def test_no_display_gives_a_short_message():
    bare = without_a_display()
    command = [sys.executable, "-c", PLAY]
    message = subprocess.run(command, env=bare, capture_output=True, text=True, check=False).stderr
    assert "OpenGL 3.3" in message
    assert "vidya run" in message
    assert len(message.splitlines()) == 2


def test_opengl_is_blamed_only_for_its_own_failures(window, monkeypatch):
    import pyglet

    def fail(error):
        raise error

    monkeypatch.setattr("vidya.ui.window.GameWindow", lambda _: fail(OSError("No fonts here")))
    with pytest.raises(VidyaError, match="No fonts here") as unrelated:
        launch.open_window()
    assert "OpenGL" not in str(unrelated.value)
    missing = pyglet.gl.lib.missing_function("glGenVertexArrays")
    monkeypatch.setattr("vidya.ui.window.GameWindow", missing)
    with pytest.raises(VidyaError, match=r"needs OpenGL 3\.3"):
        launch.open_window()


@pytest.mark.pixels
@pytest.mark.parametrize("name", NAMES)
def test_every_scenario_draws(driver, name):
    game = driver.start(Game.new(name, seed=2))
    if name == "classroom":  # it opens in the study view
        driver.press("ESCAPE")
    driver.press("TAB", "C", "L", "KEY_1")
    driver.run(5)
    assert game.tick == 5
    assert len(np.unique(driver.pixels()[130:570:4, :950:4] @ (1, 256, 65536))) > 200
    driver.press("F1")
    assert driver.says("How to play")


def test_a_world_of_one_cell_draws(driver):
    driver.start(drawn_game("1"))
    driver.press("TAB", "C", "L", *["MINUS"] * 12)
    driver.run(5)
    assert driver.says("What Asha weighed")


def test_a_mistake_while_loading_closes_the_window_and_reaches_the_caller(
    window, closed, monkeypatch
):
    warmup.warm_up()
    monkeypatch.setattr(launch, "open_window", lambda: window)
    with pytest.raises(VidyaError, match="atlantis"):
        launch.play(lambda: Game.new("atlantis"))
    assert closed


def test_a_species_with_no_sprite_is_drawn_as_a_plain_creature(driver):
    game = driver.start(drawn_game(species__sheep__sprite=""))
    assert game.scenario.species["sheep"].sprite == "creature"


@pytest.mark.pixels
def test_the_loading_screen_moves_and_reports_while_kernels_compile(driver, monkeypatch):
    compiled = threading.Event()

    def slow_warm_up(on_compiling):
        on_compiling(0.4)
        compiled.wait()

    monkeypatch.setattr(warmup, "warm_up", slow_warm_up)
    driver.window.navigator.load(drawn_game)
    driver.wait_until(lambda: driver.screen.compiled)
    before = driver.pixels()
    driver.run(2)
    assert not np.array_equal(driver.pixels(), before)
    assert driver.says("40%")
    assert driver.says("only once")
    compiled.set()
    driver.finish_loading()
    assert driver.says("Day 1")
