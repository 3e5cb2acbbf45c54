"""The window at 1280×720 with the panel and every overlay: frames, flat out, autosaves, start-up.

    uv run python benchmarks/window.py [SCENARIO]

It needs a display. Without one, put `xvfb-run -s "-screen 0 1280x720x24"` before it.
"""

from __future__ import annotations

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, NamedTuple
from unittest.mock import patch

from vidya import Game
from vidya.game.names import TICKS_PER_DAY, TICKS_PER_SECOND, day_of
from vidya.ui.launch import open_window
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.pace import FLAT_OUT

if TYPE_CHECKING:  # importing arcade before `open_window` would leave its debugging checks on
    from vidya.ui.screens.playing import PlayScreen
    from vidya.ui.window import GameWindow

SEED = 7
FRAMES = 600
FRAME_SECONDS = 1 / 60
FLAT_OUT_SECONDS = 4
LATE_DAY = 25
AUTOSAVES = 20
STARTS = 3

# Runs `vidya play`, and prints the time of the first frame and of the first frame of play.
TIMED_START = """
import os, sys, time
from vidya.cli import main
from vidya.ui import launch

def open_window(real=launch.open_window):
    window, seen = real(), set()
    def flip(real=window.flip):
        real()
        playing = hasattr(window.current_view, "keeper")
        if playing not in seen:
            seen.add(playing)
            print(time.time(), flush=True)
        if playing:
            os._exit(0)
    window.flip = flip
    return window

launch.open_window, sys.argv = open_window, ["vidya", "play", sys.argv[1]]
main()
"""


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
    window.load(lambda: game)
    while not hasattr(window.current_view, "keeper"):
        time.sleep(FRAME_SECONDS)
        window.dispatch_events()
        window.current_view.on_update(FRAME_SECONDS)
    return window.current_view


def start_playing(window: GameWindow, game: Game) -> PlayScreen:
    screen = show_game(window, game)
    screen.play.select_next()
    screen.play.overlays = set(Overlay)
    return screen


def time_frame(screen: PlayScreen, seconds: float = FRAME_SECONDS, autosave: bool = False) -> Frame:
    start, work_start = time.perf_counter(), time.thread_time()
    if screen.play.living_subject is None:
        screen.play.select_next()
    screen.on_update(seconds)
    if autosave:
        screen.keeper.autosave()
    screen.on_draw()
    work = time.thread_time() - work_start
    screen.window.flip()
    screen.window.ctx.finish()
    return Frame(work, time.perf_counter() - start)


def late_game(scenario: str) -> Game:
    """On LATE_DAY, or three days before the end if that is sooner."""
    scout, game = Game.new(scenario, SEED), Game.new(scenario, SEED)
    scout.step((LATE_DAY + 2) * TICKS_PER_DAY)
    game.step(max(0, scout.tick - 3 * TICKS_PER_DAY))
    return game


def report_frames(window: GameWindow, scenario: str, speed: int, wide: bool = False) -> None:
    """On day 5, when the chronicle has filled and the clans have spread out."""
    game = Game.new(scenario, SEED)
    game.step(4 * TICKS_PER_DAY)
    screen = start_playing(window, game)
    screen.play.set_speed(speed)
    if wide:
        screen.play.camera.show_whole()
    work, whole = zip(*(time_frame(screen) for _ in range(FRAMES)), strict=True)
    median, mean = 1000 * statistics.median(work), 1000 * statistics.mean(work)
    rate = 1 / statistics.mean(whole)
    view = f"At {speed}×, the whole map" if wide else f"At {speed}×"
    print(f"{view}: {median:.2f} ms of Python a frame (mean {mean:.2f}), {rate:.0f} a second")


def report_flat_out(window: GameWindow, scenario: str) -> None:
    """Each frame is told how long the last one took. Input is read once a frame."""
    screen = start_playing(window, Game.new(scenario, SEED))
    game, frames = screen.play.game, [time_frame(screen).whole]
    screen.play.set_speed(FLAT_OUT)
    while sum(frames) < FLAT_OUT_SECONDS and not game.over:
        frames.append(time_frame(screen, frames[-1]).whole)
    print(
        f"Flat out: {game.tick / TICKS_PER_SECOND / sum(frames[1:]):.0f}×. Input waits a frame:"
        f" median {1000 * statistics.median(frames):.0f} ms, worst {1000 * max(frames[1:]):.0f} ms"
    )


def report_autosaves(window: GameWindow, scenario: str) -> None:
    """The frames of each autosave are followed by as many without one, so both share the noise."""
    screen = start_playing(window, late_game(scenario))
    for _ in range(FRAMES // 10):  # the first ones make every stamp
        time_frame(screen)
    saving, calm = [], []
    for _ in range(AUTOSAVES):
        frames = [time_frame(screen, autosave=True).whole]
        while screen.keeper.busy:
            frames.append(time_frame(screen).whole)
        saving.append(max(frames))
        calm.append(max(time_frame(screen).whole for _ in frames))
    print(f"The worst frame of each of {AUTOSAVES} spells on day {day_of(screen.play.game.tick)}:")
    for name, worst in (("With an autosave", saving), ("Without", calm)):
        first, usual, most = (1000 * t for t in (worst[0], statistics.median(worst), max(worst)))
        print(f"  {name}: first {first:.1f} ms, median {usual:.1f} ms, worst of all {most:.1f} ms")


def report_starts(scenario: str) -> None:
    """Of a new process, with the kernels already compiled."""
    waits = []
    for _ in range(STARTS):
        start, command = time.time(), [sys.executable, "-c", TIMED_START, scenario]
        stamps = subprocess.check_output(command, text=True, timeout=120).split()
        waits.append([float(stamp) - start for stamp in stamps])
    first, playing = map(statistics.median, zip(*waits, strict=True))
    print(f"From process start: first frame {first:.2f} s, first frame of play {playing:.2f} s")


def main(scenario: str = "island") -> None:
    with scratch_window() as window:
        print(f"{scenario}, {window.width}×{window.height}, {window.ctx.info.RENDERER}")
        report_autosaves(window, scenario)  # first, so that it includes a process's first save
        report_frames(window, scenario, 1)
        report_frames(window, scenario, 4)
        report_frames(window, scenario, 1, wide=True)
        report_flat_out(window, scenario)
    report_starts(scenario)


if __name__ == "__main__":
    main(*sys.argv[1:])
