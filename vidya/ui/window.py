"""The window, and what its screens share. It knows none of them, and imports no engine."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import arcade
import pyglet

from vidya.errors import VidyaError
from vidya.ui.attention import Attention
from vidya.ui.desktop.common import Desktop, Keyboard, KeyEvent
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import LEAST_SIZE
from vidya.ui.preferences import Preferences
from vidya.ui.screenshots import Screenshots
from vidya.ui.shutdown import Shutdown
from vidya.ui.sound.speaker import Speaker, is_audio_fault

if TYPE_CHECKING:
    from vidya.game.game import Game
    from vidya.game.islands import Island

FIRST_SIZE = (1280, 720)  # points
BARS_HEIGHT = 112  # points of the screen left for a title bar, a taskbar and the like
UPDATE_SECONDS, RESTING_UPDATE_SECONDS = 1 / 60, 1 / 4

MakeGame = Callable[[], "Game"]
OnFailure = Callable[[VidyaError], None]


class Interlude(Protocol):
    """A short scene, which plays while a game is made ready."""

    seconds: float

    def draw(self, canvas: Canvas, seconds: float) -> None: ...


class Navigation(Protocol):
    """How a screen leads to another, which it need not import. `Navigator` does it."""

    def show_title(self) -> None: ...
    def load(
        self, make_game: MakeGame, on_failure: OnFailure | None, pause_after: int | None = None
    ) -> None: ...
    def resume(self, path: Path, on_failure: OnFailure) -> None: ...
    def sail(self, make_game: MakeGame, on_failure: OnFailure, interlude: Interlude) -> None: ...
    def look_back(self, game: "Game") -> None: ...


class GameWindow(arcade.Window):
    navigator: Navigation

    def __init__(self, visible: bool) -> None:
        self.desktop, self._keys, self.screenshots = _desktop(), Keyboard(), Screenshots()
        self.shutdown = Shutdown(self, self.screenshots.finish)
        self._attention, self._resting = Attention(), False
        screen = pyglet.display.get_display().get_default_screen()
        width, height = first_size(screen.width, screen.height, self.desktop.scale())
        self._least_size = min(width, LEAST_SIZE[0]), min(height, LEAST_SIZE[1])
        # The shaders smooth their own edges, and multisampling doubles a software frame's cost.
        super().__init__(
            width, height, "Vidya", resizable=True, antialiasing=False, visible=visible
        )
        self.desktop.attach(self)
        self.set_minimum_size(*self._least_size)
        self.ui_canvas = Canvas(self.ctx)  # pyglet keeps the name `canvas` for itself
        self.preferences, self.speaker = Preferences.load(), Speaker()
        self.last_island: Island | None = None  # whose choices the next one starts from
        self.last_difficulty = "normal"  # of a voyage
        self.apply_preferences()

    def run(self, view: arcade.View | None = None) -> None:
        """An audio driver may put work of its own on the event loop, and fail there."""
        while not self.closed:
            try:
                return super().run(view)
            except Exception as error:
                if not is_audio_fault(error):
                    raise
        return None

    def close(self) -> None:
        self.screenshots.finish()
        super().close()

    def _dispatch_frame(self, delta_time: float) -> None:
        self.shutdown.attempt(self._frame, delta_time)

    def _frame(self, seconds: float) -> None:
        """At rest or hidden, nothing is drawn, but updates go on, and so do autosaves."""
        self._attention.advance(seconds)
        if self.screenshots.toast.text or not getattr(self.current_view, "idle", False):
            self._attention.stir()
        self._keep_pace()
        if self._resting or self._attention.hidden:
            self._dispatch_updates(seconds)
        else:
            super()._dispatch_frame(seconds)

    def _keep_pace(self) -> None:
        if self._resting != self._attention.resting:
            self._resting = not self._resting
            self.set_update_rate(RESTING_UPDATE_SECONDS if self._resting else UPDATE_SECONDS)

    def dispatch_event(self, *event: Any) -> None:
        self.shutdown.attempt(self._deliver, *event)

    def _deliver(self, name: str, *arguments: Any) -> None:
        """Every event comes in here, so no screen need know of layouts or of lost releases."""
        self._attention.hear(name)
        self._keep_pace()
        if name in ("on_key_press", "on_key_release"):
            move = self._keys.press if name == "on_key_press" else self._keys.release
            symbol, modifiers = arguments
            self._deliver_keys(move(self.desktop.stroke(symbol), modifiers))
            return
        if name == "on_deactivate":
            self._release_keys()
        super().dispatch_event(name, *arguments)

    def _deliver_keys(self, events: Iterable[KeyEvent]) -> None:
        for event in events:
            super().dispatch_event(*event)

    def _release_keys(self) -> None:
        self.desktop.forget_keys()
        self._deliver_keys(self._keys.release_all())

    def show_view(self, new_view: arcade.View) -> None:
        """A game's screen brings its saver, which stays until something else is loaded."""
        self.shutdown.saver = getattr(new_view, "saver", self.shutdown.saver)
        self._attention.stir()
        self._keep_pace()
        super().show_view(new_view)

    def apply_preferences(self) -> None:
        self.speaker.volume, self.speaker.muted = self.preferences.volume, self.preferences.muted
        if self.fullscreen != self.preferences.full_screen:
            self.set_fullscreen(self.preferences.full_screen)
            self.set_minimum_size(*self._least_size)  # the switch makes a new window
            self._release_keys()

    def prefer(self, name: str, value: Any) -> None:
        """Change one setting, keep it, and put it into effect."""
        self.preferences.change(**{name: value})
        self.apply_preferences()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == arcade.key.F12:
            self.screenshots.wanted = True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Not on the press: the new window would miss the release, and so the next press too."""
        if symbol == arcade.key.F11:
            self.prefer("full_screen", not self.preferences.full_screen)

    def on_update(self, delta_time: float) -> None:
        self.screenshots.toast.advance(delta_time)


def first_size(screen_width: int, screen_height: int, scale: float) -> tuple[int, int]:
    """As near to the usual size as the screen has room for."""
    room = max(screen_height - BARS_HEIGHT * scale, screen_height / 2)
    height = min(FIRST_SIZE[1] * scale, room)
    return min(round(height * FIRST_SIZE[0] / FIRST_SIZE[1]), screen_width), round(height)


def _desktop() -> Desktop:
    if arcade.headless:
        return Desktop()
    if sys.platform == "darwin":
        from vidya.ui.desktop.macos import MacOS as Present
    elif sys.platform == "win32":
        from vidya.ui.desktop.windows import Windows as Present
    else:
        from vidya.ui.desktop.x11 import X11 as Present
    return Present()
