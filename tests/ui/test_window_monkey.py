"""Random clicks, keys and resizes on every screen. `MONKEY_SEEDS=20` makes twenty runs."""

import os
import random

import pytest
from window_driver import LEFT, RIGHT, drawn_game

from vidya import Game

EVENTS = 5000
SIZES = [(1024, 640), (1280, 720), (1025, 1400), (2560, 700), (3840, 2160), (300, 200), (1, 1)]
KEYS = """
    ESCAPE ESCAPE ENTER SPACE SPACE TAB TAB V V V E F J H M R N P T C L B G W A S D F1 F5 F11 HOME
    KEY_0 KEY_1 KEY_2 KEY_3 KEY_5 PLUS MINUS UP LEFT LCTRL I X Y O U
""".split()  # noqa: SIM905
MOTIONS = ["UP", "DOWN", "LEFT", "RIGHT", "BACKSPACE", "NEXT_PAGE"]
SMALL = {"world.width": 40, "world.height": 40, "mind.memory": 16}
DIALOGS = {"TrialList", "NewIsland", "SaveList", "Settings", "Menu", "Naming", "Epilogue"}


class Monkey:
    """It draws only now and then, so many events meet a stale frame."""

    def __init__(self, driver, monkeypatch, seed):
        self.driver, self.rng, self.size = driver, random.Random(seed), SIZES[0]
        self.seen, self.leaving = set(), []
        window = driver.window
        monkeypatch.setattr(window, "get_size", lambda: self.size)
        monkeypatch.setattr(window, "set_fullscreen", lambda _: None)
        self.load, self.show_title = window.navigator.load, window.navigator.show_title
        for name in ("load", "show_title"):  # each takes a while, so only some are carried out
            monkeypatch.setattr(
                window.navigator, name, self._noting(getattr(window.navigator, name))
            )

    def _noting(self, leave):
        return lambda *arguments: self.leaving.append(lambda: leave(*arguments))

    def point(self):
        """Mostly on a control, and otherwise anywhere, even off the window."""
        rng, screen = self.rng, self.driver.screen
        spots = [spot for spot in screen.canvas.hotspots.spots if spot.action]
        if spots and rng.random() < 0.6:
            return self.driver.in_window(rng.choice(spots).box.centre)
        return tuple(rng.randint(-20, side + 20) for side in self.size)

    def act(self):
        from arcade import key

        rng, send = self.rng, self.driver.send
        (kind,) = rng.choices(
            ["click", "drag", "key", "motion", "text", "scroll", "resize"],
            [40, 8, 30, 10, 4, 7, 0.3],
        )
        if kind in ("click", "drag"):
            at, button = self.point(), rng.choice([LEFT] * 9 + [RIGHT])
            send("on_mouse_motion", *at, 0, 0)
            send("on_mouse_press", *at, button, 0)
            if kind == "drag":
                send("on_mouse_drag", *(at := self.point()), 0, 0, button, 0)
            send("on_mouse_release", *at, button, 0)
        elif kind == "key":
            symbol = getattr(key, rng.choice(KEYS))
            send("on_key_press", symbol, 0)
            send("on_key_release", symbol, 0)
        elif kind == "motion":
            send("on_text_motion", getattr(key, f"MOTION_{rng.choice(MOTIONS)}"))
        elif kind == "text":
            send("on_text", rng.choice(["7", "0", "é", "\r", "🌴", "/"]))
        elif kind == "scroll":
            send("on_mouse_scroll", *self.point(), rng.uniform(-3, 3), rng.uniform(-9, 9))
        else:
            self.size = rng.choice(SIZES)

    def play(self, events):
        driver = self.driver
        for _ in range(events):
            self.act()
            if self.rng.random() < 0.05:
                driver.run(1)
                spots = driver.window.ui_canvas.hotspots.spots
                whole = driver.screen.bounds  # a click outside a dialog may close it
                assert all(spot.tip for spot in spots if spot.action and spot.box != whole)
                self.seen.add(type(driver.screen.dialogs.top or driver.screen).__name__)

    def arrive(self, go):
        """Go to another screen, with a few events on the loading screen between."""
        self.leaving.clear()
        go()
        for _ in range(5):
            self.act()
        self.driver.wait_until(lambda: not hasattr(self.driver.screen, "compiled"))
        self.driver.draw()


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEY_SEEDS", "1"))))
def test_random_input_raises_nothing_and_every_control_has_a_tip(driver, monkeypatch, closed, seed):
    random.seed(seed)  # for the seeds and lucks that the menus pick
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkey = Monkey(driver, monkeypatch, seed)
    games = [
        lambda: Game.new("two-berries"),
        lambda: Game.new("sandbox", seed, SMALL),
        lambda: drawn_game("1.w.2 o.1.F", body__drain__vitality=30),
    ]
    ways = [monkey.show_title, *(lambda make=make: monkey.load(make) for make in games)]
    enough = len(DIALOGS) - 2
    for turn, way in enumerate(ways * 3):
        if turn >= len(ways) and len(monkey.seen & DIALOGS) >= enough:
            break
        monkey.arrive(way)
        monkey.play(EVENTS * 3 // 16)
        monkey.arrive(monkey.rng.choice(monkey.leaving or [way]))
        monkey.play(EVENTS // 16 + 1)
    assert {"TitleScreen", "PlayScreen", "TimelineScreen"} < monkey.seen
    assert len(monkey.seen & DIALOGS) >= enough
