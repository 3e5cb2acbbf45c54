"""Errors and signals save the game, on whichever screen they come."""

import ctypes
import errno
import os
import signal
import tempfile
from pathlib import Path

import pytest
from menu_moves import show_title
from window_driver import drawn_game

from vidya import Game, VidyaError
from vidya.game.saves.save_folder import SaveFolder
from vidya.ui import launch

SCREENS = {"play": (), "menu": ("ESCAPE",), "study": ("TAB", "I"), "timeline": ("Y",)}


@pytest.fixture
def play(driver, closed, monkeypatch):
    """Play a few ticks, go to a screen, and do something there. Events come as they do in use."""

    def go(deed, screen="play"):
        def run():
            driver.finish_loading()
            driver.run(3)
            driver.press(*SCREENS[screen])
            deed()

        monkeypatch.setattr(launch, "open_window", lambda: driver.window)
        monkeypatch.setattr(driver.window, "run", run)
        monkeypatch.setattr(driver.window, "_enable_event_queue", False)
        launch.play(drawn_game)

    return go


def saved_tick(capsys):
    return Game.load(capsys.readouterr().err.partition("saved as ")[2].strip()).tick


def fail(error):
    raise error


@pytest.mark.parametrize("screen", SCREENS)
def test_ctrl_c_saves_and_says_where(driver, play, capsys, screen):
    with pytest.raises(SystemExit, match="130"):
        play(lambda: (signal.raise_signal(signal.SIGINT), driver.draw()), screen)
    assert saved_tick(capsys) == 3


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("error", [ZeroDivisionError, VidyaError])
def test_an_error_that_c_would_swallow_saves_and_closes(
    driver, play, closed, capsys, monkeypatch, screen, error
):
    def break_drawing():
        monkeypatch.setattr(driver.window.ui_canvas, "flush", lambda: fail(error("broken")))
        monkeypatch.setattr(driver.screen.scene, "refresh", lambda: fail(error("broken")))
        ctypes.CFUNCTYPE(None)(driver.draw)()
        assert closed

    with pytest.raises(error, match="broken"):
        play(break_drawing, screen)
    assert saved_tick(capsys) == 3


def test_an_error_outside_any_handler_saves(play, capsys):
    with pytest.raises(MemoryError):
        play(lambda: fail(MemoryError()))
    assert saved_tick(capsys) == 3


def test_a_game_that_was_left_is_not_saved_again(driver, play, capsys):
    with pytest.raises(KeyError):
        play(lambda: (show_title(driver), fail(KeyError())))
    assert (capsys.readouterr().err, SaveFolder().newest_first()) == ("", [])


def test_the_temporary_folder_stands_in_for_one_that_cannot_be_written(
    play, data_folder, tmp_path, capsys, monkeypatch
):
    data_folder.write_text("a file in the folder's place")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "spare"))
    with pytest.raises(KeyError):
        play(lambda: fail(KeyError()))
    assert saved_tick(capsys) == 3
    assert len(list(Path(tempfile.gettempdir()).iterdir())) == 1


def test_ctrl_c_on_a_full_disk_asks_once(driver, play, closed, capsys, monkeypatch):
    def interrupt_twice():
        monkeypatch.setattr(os, "fsync", lambda _: fail(OSError(errno.ENOSPC, "No space")))
        signal.raise_signal(signal.SIGINT)
        driver.run(1)
        assert (driver.says("This game was not saved"), closed) == (True, [])
        signal.raise_signal(signal.SIGINT)
        driver.run(1)

    with pytest.raises(SystemExit, match="130"):
        play(interrupt_twice)
    assert "could not be saved" in capsys.readouterr().err
