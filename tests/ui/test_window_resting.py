"""A window that nobody watches draws nothing, and still does its work."""

import pytest
from menu_moves import show_title
from window_driver import FRAME, drawn_game

from vidya.game.names import TICKS_PER_DAY
from vidya.ui.attention import ABSENT_SECONDS, AWAY_SECONDS


@pytest.fixture
def frames_in(driver, monkeypatch):
    """How many frames the event loop draws in so many seconds."""
    drawn = []
    monkeypatch.setattr(driver.window, "draw", drawn.append)

    def count(seconds):
        drawn.clear()
        for _ in range(round(seconds / FRAME)):
            driver.window._dispatch_frame(FRAME)
            driver.window.dispatch_events()
        return len(drawn)

    return count


def rests(frames_in):
    frames_in(AWAY_SECONDS + 1)
    return frames_in(1) == 0


@pytest.mark.parametrize("keys", ["SPACE", "ESCAPE", "Y", "TAB I", None])
def test_what_waits_for_the_player_rests_out_of_focus_and_wakes_at_once(driver, frames_in, keys):
    if keys:
        driver.start(drawn_game())
        driver.press(*keys.split())
    else:
        show_title(driver)
    assert not rests(frames_in)
    driver.send("on_deactivate")
    for waking in [("on_mouse_motion", 5, 5, 1, 1), ("on_expose",), ("on_activate",)]:
        assert rests(frames_in)
        driver.send(*waking)
        assert frames_in(FRAME) == 1
    assert not rests(frames_in)
    frames_in(ABSENT_SECONDS)
    assert rests(frames_in)


def test_a_game_goes_on_out_of_focus_and_is_not_drawn_while_minimised(driver, frames_in):
    game = driver.start(drawn_game())
    driver.send("on_deactivate")
    assert not rests(frames_in)
    driver.send("on_hide")
    tick = game.tick
    assert (frames_in(5), game.tick) == (0, tick + 50)
    driver.send("on_show")
    assert frames_in(FRAME) == 1


def test_a_study_that_runs_by_itself_is_still_drawn(driver, frames_in):
    driver.start(drawn_game())
    driver.press("TAB", "I")
    driver.screen.dialogs.top.player.toggle_playing()
    driver.send("on_deactivate")
    assert not rests(frames_in)


def test_an_autosave_that_falls_due_at_rest_is_written(driver, frames_in, data_folder):
    game = driver.start(drawn_game())
    game.step(TICKS_PER_DAY)
    driver.press("SPACE")
    driver.send("on_deactivate")
    assert rests(frames_in)
    assert not list(data_folder.rglob("*.vidya"))
    assert frames_in(40) == 0
    driver.screen.saver.finish()
    assert list(data_folder.rglob("*.vidya"))
