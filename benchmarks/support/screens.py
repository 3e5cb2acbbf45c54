"""Driving a real window, frame by frame. The timings reach `vidya.ui` only through this module."""

from __future__ import annotations

import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unittest.mock import patch

from vidya import Game
from vidya.ui.art import picture_of
from vidya.ui.launch import open_window
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.pace import FLAT_OUT

if TYPE_CHECKING:  # importing arcade before `open_window` would leave its debugging checks on
    from vidya.ui.screens.playing import PlayScreen
    from vidya.ui.window import GameWindow

FRAME_SECONDS = 1 / 60
FLAT_OUT_SECONDS = 4


class Frame(NamedTuple):
    work: float  # seconds of this thread's processor time, to update and draw
    whole: float  # seconds until the picture is up


@contextmanager
def scratch_window() -> Iterator[GameWindow]:
    """A window that leaves the user's saves and settings alone."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("platformdirs.user_data_dir", return_value=folder),
        patch("platformdirs.user_config_dir", return_value=folder),
        closing(open_window()) as window,
    ):
        window.speaker.muted = True
        yield window


def show_game(window: GameWindow, game: Game) -> PlayScreen:
    window.navigator.load(lambda: game)
    while not hasattr(window.current_view, "saver"):
        _await_frame(window)
    return window.current_view


def show_title(window: GameWindow) -> None:
    window.navigator.show_title()
    loading = window.current_view
    while window.current_view is loading:
        _await_frame(window)


def _await_frame(window: GameWindow) -> None:
    time.sleep(FRAME_SECONDS)
    window.dispatch_events()
    window.current_view.on_update(FRAME_SECONDS)


def start_playing(window: GameWindow, game: Game, speed: int = 1, wide: bool = False) -> PlayScreen:
    """With a Jiva's panel and every overlay."""
    screen = show_game(window, game)
    screen.play.select_next()
    screen.play.overlays = set(Overlay)
    screen.play.set_speed(speed)
    if wide:
        screen.play.camera.show_whole()
    return screen


def time_frame(screen: PlayScreen, seconds: float = FRAME_SECONDS, autosave: bool = False) -> Frame:
    start, work_start = time.perf_counter(), time.thread_time()
    if screen.play.living_jiva is None:
        screen.play.select_next()
    screen.on_update(seconds)
    if autosave:
        screen.saver.autosave()
    screen.on_draw()
    work = time.thread_time() - work_start
    screen.window.flip()
    screen.window.ctx.finish()
    return Frame(work, time.perf_counter() - start)


def time_key(screen: PlayScreen, name: str) -> float:
    """This thread's seconds from a key to the end of the next frame. Esc then undoes it."""
    from arcade import key

    window, start = screen.window, time.thread_time()
    window.current_view.on_key_press(getattr(key, name), 0)
    window.current_view.on_update(FRAME_SECONDS)
    window.current_view.on_draw()
    work = time.thread_time() - start
    window.current_view.on_key_press(key.ESCAPE, 0)
    return work


def time_flat_out(window: GameWindow, game: Game) -> list[float]:
    """Each frame is told how long the last one took."""
    screen = start_playing(window, game)
    frames = [time_frame(screen).whole]
    screen.play.set_speed(FLAT_OUT)
    while sum(frames) < FLAT_OUT_SECONDS and not game.over:
        frames.append(time_frame(screen, frames[-1]).whole)
    return frames[1:]


def time_autosave(screen: PlayScreen) -> list[float]:
    """The frames from the start of an autosave to its end."""
    frames = [time_frame(screen, autosave=True).whole]
    while screen.saver.busy:
        frames.append(time_frame(screen).whole)
    return frames


def time_seeks(screen: PlayScreen, digests: dict[int, str]) -> list[float]:
    """From asking for a day until its picture is up."""
    screen.open_timeline()
    screen, waits = screen.window.current_view, []
    for tick in random.sample(list(digests), len(digests)):
        start = time.perf_counter()
        screen.seek(tick)
        while screen.search.wanted is not None:
            time_frame(screen)
        waits.append(time.perf_counter() - start)
        assert screen.play.game.digest == digests[tick]
    screen.close()
    return waits


def time_epilogue(screen: PlayScreen) -> list[float]:
    """The frames from the game's end until the epilogue is open and whole."""
    frames = []
    while screen.dialogs.top is None or not screen.dialogs.top.hindsight.done:
        frames.append(time_frame(screen).whole)
    return frames


def setup_of(window: GameWindow) -> str:
    return f"{window.width}×{window.height} on {window.ctx.info.RENDERER}"


def save_picture(window: GameWindow, path: Path) -> None:
    for _ in range(10):  # for the dots to settle
        window.current_view.on_update(0.1)
        window.current_view.on_draw()
    size = window.get_framebuffer_size()
    pixels = window.ctx.screen.read(viewport=(0, 0, *size), components=4)
    picture_of(size, pixels).save(path, optimize=True)
