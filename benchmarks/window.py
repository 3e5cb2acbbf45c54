"""The cost of a frame at 1280×720, with the panel and every overlay open.

    uv run python benchmarks/window.py [SCENARIO]

It needs a display, or ARCADE_HEADLESS=1 in the environment.
"""

import statistics
import sys
import time
from contextlib import closing

from vidya import Game
from vidya.ui.launch import open_window
from vidya.ui.play.overlay import Overlay
from vidya.ui.screens.playing import PlayScreen
from vidya.ui.window import GameWindow

SEED = 7
FRAMES = 600
FRAME_SECONDS = 1 / 60


def start_playing(window: GameWindow, scenario: str) -> PlayScreen:
    window.load(lambda: Game.new(scenario, SEED))
    while not isinstance(window.current_view, PlayScreen):
        time.sleep(FRAME_SECONDS)
        window.dispatch_events()
        assert window.current_view is not None
        window.current_view.on_update(FRAME_SECONDS)
    window.current_view.play.select_next()
    window.current_view.play.overlays = set(Overlay)
    return window.current_view


def time_frame(window: GameWindow, screen: PlayScreen) -> tuple[float, float]:
    """Seconds of this thread's work to update and draw, and seconds until the picture is up."""
    start, work_start = time.perf_counter(), time.thread_time()
    screen.on_update(FRAME_SECONDS)
    screen.on_draw()
    work = time.thread_time() - work_start
    window.flip()
    window.ctx.finish()
    return work, time.perf_counter() - start


def main(scenario: str = "island") -> None:
    with closing(open_window()) as window:
        screen = start_playing(window, scenario)
        work, whole = zip(*(time_frame(window, screen) for _ in range(FRAMES)), strict=True)
        print(f"{scenario}, {window.width}×{window.height}, {window.ctx.info.RENDERER}")
    for name, average in (("Median", statistics.median), ("Mean", statistics.mean)):
        milliseconds, rate = 1000 * average(work), 1 / average(whole)
        print(f"{name}: {milliseconds:.1f} ms of Python a frame, {rate:.0f} frames a second")


if __name__ == "__main__":
    main(*sys.argv[1:])
