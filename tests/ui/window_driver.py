"""A player for the tests: it sends events to the real window and reads what is drawn."""

import os
import time

import numpy as np

from vidya import Game
from vidya.analysis import warmup
from vidya.ui.preferences import Preferences
from vidya.world.state import Vital

LEFT, RIGHT = 1, 4  # mouse buttons
FRAME = 0.1  # seconds: one tick at normal speed
PATIENCE = 600  # seconds; the first game may have to compile the kernels

# Asha (id 0) is at (7, 4), the spring at (12, 2) and the fruit tree at (2, 6).
MEADOW = """
    ...............
    ...............
    ............o..
    ...............
    .......1.......
    ...............
    ..F............
    ...............
    ...............
"""
SPRING, FRUIT = (12, 2), (2, 6)
PLAIN = "\n".join(["." * 31] * 15 + ["." * 15 + "1" + "." * 15] + ["." * 31] * 15)  # all in sight


def drawn_game(drawing=MEADOW, **settings):
    """Each setting's name has `__` for a dot."""
    dotted = {name.replace("__", "."): value for name, value in settings.items()}
    steady = {"deva.store": 5, "deva.refill": 200, "senses.sight": 15, "hardships": False}
    return Game.new("island", seed=3, settings={"world.map": drawing, **steady, **dotted})


def set_levels(game, jiva=0, **levels):
    for name, level in levels.items():
        game.state.life.jivas["levels"][jiva, Vital[name.upper()]] = level


def without_a_display():
    """The environment for another process."""
    return {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "ARCADE_HEADLESS")}


class Driver:
    """Frames go to a framebuffer, since a window without a display cannot change its size.

    Without a graphics card, filling pixels is most of a frame's cost. So every frame is laid out
    in full, but only a driver that `sees` fills any, and it draws small those that nobody reads.
    """

    def __init__(self, window, monkeypatch, sees=False):
        self.window, self._monkeypatch, self._sees = window, monkeypatch, sees
        self.texts = []  # of the latest frame
        self.places = {}  # of each text
        write = window.ui_canvas.text

        def note_text(text, at, *arguments, **options):
            self.texts.append(text)
            self.places[text] = at
            return write(text, at, *arguments, **options)

        monkeypatch.setattr(window.ui_canvas, "text", note_text)
        monkeypatch.setattr(window.desktop, "scale", lambda _: 1)
        monkeypatch.setattr(warmup, "warm_up", lambda *_: None)  # a kernel loads when it is called
        if not sees:
            monkeypatch.setattr("arcade.gl.Geometry.render", lambda *_, **__: None)
        window.ui_canvas.hotspots.pointer = (-1, -1)
        window.preferences, window.last_island = Preferences.load(), None
        window.ctx.gc()
        self._small = self._framebuffer((8, 8))
        self.resize(1280, 720)
        self.send("on_activate")  # an earlier test may have taken the focus away

    @property
    def screen(self):
        return self.window.current_view

    @property
    def play(self):
        return self.screen.play

    def resize(self, width, height, pixel_ratio=1):
        self._monkeypatch.setattr(self.window, "get_size", lambda: (width, height))
        self._monkeypatch.setattr(self.window, "get_pixel_ratio", lambda: pixel_ratio)
        if self._sees:
            self._whole = self._framebuffer((width * pixel_ratio, height * pixel_ratio))

    def _framebuffer(self, size):
        return self.window.ctx.framebuffer(color_attachments=[self.window.ctx.texture(size)])

    def start(self, game):
        self.window.navigator.load(lambda: game)
        self.finish_loading()
        return game

    def finish_loading(self):
        self.wait_until(lambda: hasattr(self.screen, "play"))
        self.draw()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.002)
            self.screen.on_update(0)

    def send(self, event, *arguments):
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def draw(self, whole=False):
        whole = whole or self.window.screenshots.wanted
        assert self._sees or not whole, "A test that reads pixels needs the mark `pixels`."
        self.texts.clear()
        with (self._whole if whole else self._small).activate():
            self.send("on_draw")

    def run(self, frames):
        """Let time pass, and draw the last frame."""
        for _ in range(frames):
            self.send("on_update", FRAME)
        self.draw()

    def pixels(self):
        """[y, x, colour] of a fresh frame, from the top left."""
        self.draw(whole=True)
        width, height = self._whole.size
        flat = np.frombuffer(self._whole.read(components=4), np.uint8)
        return flat.reshape(height, width, 4)[::-1, :, :3].astype(int)

    def says(self, words):
        return any(words in text for text in self.texts)

    def hold(self, name):
        self.send("on_key_press", _symbol_of(name), 0)

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.send("on_key_release", _symbol_of(name), 0)
        self.draw()

    def type(self, text):
        """As from a keyboard, where a letter, a digit or a space is also a key press."""
        for letter in text:
            self.send("on_key_press", ord(letter.lower()), 0)
            self.send("on_text", letter)
            self.send("on_key_release", ord(letter.lower()), 0)
        self.draw()

    def edit(self, *motions):
        for motion in motions:
            self.send("on_text_motion", _symbol_of(f"MOTION_{motion}"))
        self.draw()

    def choose(self, *labels):
        """Click on each of these texts in turn."""
        for label in labels:
            assert label in self.texts
            self.click(self.places[label])

    def in_window(self, point):
        scale = self.screen.magnification
        return round(point[0] * scale), round(self.window.get_size()[1] - point[1] * scale)

    def hover(self, point):
        self.send("on_mouse_motion", *self.in_window(point), 0, 0)
        self.draw()
        self.draw()  # the map learns from the frame before whether a panel is under the pointer

    def click(self, point, button=LEFT):
        self.drag(point, button=button)

    def drag(self, *points, button=LEFT):
        self.send("on_mouse_press", *self.in_window(points[0]), button, 0)
        for point in points[1:]:
            self.send("on_mouse_drag", *self.in_window(point), 0, 0, button, 0)
        self.send("on_mouse_release", *self.in_window(points[-1]), button, 0)
        self.draw()

    def scroll(self, point, notches):
        self.send("on_mouse_scroll", *self.in_window(point), 0, notches)
        self.draw()

    def control(self, tip):
        """The middle of the control whose tooltip has these words."""
        return next(
            spot for spot in self.window.ui_canvas.hotspots.spots if tip in spot.tip
        ).box.centre

    def at(self, cell):
        return self.play.camera.middle_of(cell)

    def suggest(self, cell):
        self.press("V")
        self.click(self.at(cell))


def _symbol_of(name):
    from arcade import key  # not at the top: where it cannot be imported, the tests skip

    return getattr(key, name)
