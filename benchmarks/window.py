"""The cost of a frame at 1280×720, with the panel and every overlay open, and of autosaves.

    uv run python benchmarks/window.py [SCENARIO]

It needs a display, or ARCADE_HEADLESS=1 in the environment.
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from unittest.mock import patch

from vidya import Game
from vidya.game.names import TICKS_PER_DAY, day_of
from vidya.ui.launch import open_window
from vidya.ui.play.overlay import Overlay
from vidya.ui.screens.playing import PlayScreen
from vidya.ui.window import GameWindow

SEED = 7
FRAMES = 600
FRAME_SECONDS = 1 / 60
LATE_DAY = 25
AUTOSAVES = 20


def start_playing(window: GameWindow, game: Game) -> PlayScreen:
    window.load(lambda: game)
    while not isinstance(window.current_view, PlayScreen):
        time.sleep(FRAME_SECONDS)
        window.dispatch_events()
        assert window.current_view is not None
        window.current_view.on_update(FRAME_SECONDS)
    window.current_view.play.pace.paused = False
    window.current_view.play.select_next()
    window.current_view.play.overlays = set(Overlay)
    return window.current_view


def time_frame(
    window: GameWindow, screen: PlayScreen, autosave: bool = False
) -> tuple[float, float]:
    """Seconds of this thread's work to update and draw, and seconds until the picture is up."""
    start, work_start = time.perf_counter(), time.thread_time()
    screen.on_update(FRAME_SECONDS)
    if autosave:
        screen.keeper.autosave()
    screen.on_draw()
    work = time.thread_time() - work_start
    window.flip()
    window.ctx.finish()
    return work, time.perf_counter() - start


def late_game(scenario: str) -> Game:
    """On LATE_DAY, or three days before the end if that is sooner."""
    scout, game = Game.new(scenario, SEED), Game.new(scenario, SEED)
    scout.step((LATE_DAY + 2) * TICKS_PER_DAY)
    game.step(max(0, scout.tick - 3 * TICKS_PER_DAY))
    return game


def report_frames(window: GameWindow, scenario: str) -> None:
    screen = start_playing(window, Game.new(scenario, SEED))
    work, whole = zip(*(time_frame(window, screen) for _ in range(FRAMES)), strict=True)
    for name, average in (("Median", statistics.median), ("Mean", statistics.mean)):
        milliseconds, rate = 1000 * average(work), 1 / average(whole)
        print(f"{name}: {milliseconds:.1f} ms of Python a frame, {rate:.0f} frames a second")


def report_autosaves(window: GameWindow, scenario: str) -> None:
    """The frames of each autosave are followed by as many without one, so both share the noise."""
    screen = start_playing(window, late_game(scenario))
    for _ in range(FRAMES // 10):  # the first ones make every stamp
        time_frame(window, screen)
    saving, calm = [], []
    for _ in range(AUTOSAVES):
        frames = [time_frame(window, screen, autosave=True)[1]]
        while screen.keeper.busy:
            frames.append(time_frame(window, screen)[1])
        saving.append(max(frames))
        calm.append(max(time_frame(window, screen)[1] for _ in frames))
    print(f"The worst frame of each of {AUTOSAVES} spells on day {day_of(screen.play.game.tick)}:")
    for name, worst in (("With an autosave", saving), ("Without", calm)):
        usual, most = 1000 * statistics.median(worst), 1000 * max(worst)
        print(f"{name}: median {usual:.1f} ms, worst of all {most:.1f} ms")


def main(scenario: str = "island") -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("platformdirs.user_data_dir", return_value=folder),
        closing(open_window()) as window,
    ):
        print(f"{scenario}, {window.width}×{window.height}, {window.ctx.info.RENDERER}")
        report_frames(window, scenario)
        report_autosaves(window, scenario)


if __name__ == "__main__":
    main(*sys.argv[1:])
