"""What keeps the window easy to change."""

import ast
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from window_driver import drawn_game
from worlds import SMALL_MAP

from vidya import Game
from vidya.scenario.controls import Control

UI = Path(str(files("vidya.ui")))


def test_starting_to_play_does_not_wait_for_scipy(window):
    code = "import sys, vidya.ui.screens.title, vidya.ui.screens.playing; print(*sys.modules)"
    assert "scipy" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_only_the_scene_reads_the_games_arrays():
    readers = {
        path.relative_to(UI).parts[0]
        for path in UI.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr == "state"
    }
    assert readers == {"scene"}


def test_every_control_that_a_hint_can_name_is_on_the_screen(driver):
    goal = {"text": "Wait", "when": [{"count": "day", "at_least": 9}]}
    driver.start(Game.new("short-island", 1, {"goals.wait": goal, **SMALL_MAP}))
    driver.press("TAB")
    assert set(Control) <= driver.window.ui_canvas.hotspots.places.keys()


def test_no_key_is_given_two_actions(driver):
    from vidya.ui.hud.keys import bindings_of

    driver.start(drawn_game())
    for _ in ("in play", "on the timeline"):
        table = driver.screen.key_table()
        counts = {row.meaning: len(row.actions) for rows in table.values() for row in rows}
        assert len(bindings_of(table)) == sum(counts.values())
        driver.press("Y")
