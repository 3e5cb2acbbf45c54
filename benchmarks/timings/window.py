"""The window's frames, top speed and autosaves. It needs a display."""

import statistics
from collections.abc import Iterator
from typing import Any

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support import screens
from benchmarks.support.clocks import in_new_process
from vidya import Game
from vidya.game.names import TICKS_PER_DAY, TICKS_PER_SECOND

FRAMES = Table("window", "frames", "Measure | Result")
SEED = 7
FRAME_COUNT = 600
LATE_DAY = 25
AUTOSAVES = 20


def late_game(scenario: str) -> Game:
    """On LATE_DAY, or three days before the end if that is sooner."""
    scout, game = Game.new(scenario, SEED), Game.new(scenario, SEED)
    scout.step((LATE_DAY + 2) * TICKS_PER_DAY)
    game.step(max(0, scout.tick - 3 * TICKS_PER_DAY))
    return game


def ms(seconds: float, digits: int = 0) -> str:
    return f"{1000 * seconds:.{digits}f} ms"


def frame_times(window: Any, scenario: str, run: Run, **view: Any) -> tuple[str, str]:
    """Python's time in the median frame, and the frames a second, on day 5."""
    game = Game.new(scenario, SEED)
    game.step(run.size(4 * TICKS_PER_DAY, 1))
    screen = screens.start_playing(window, game, **view)
    frames = [screens.time_frame(screen) for _ in range(run.size(FRAME_COUNT, 3))]
    work, whole = zip(*frames, strict=True)
    return ms(statistics.median(work), 1), f"{1 / statistics.mean(whole):.0f}"


def worst_frames(scenario: str, run: Run) -> tuple[list[float], list[float]]:
    """Of each autosave, and of as many frames just after it, which share its noise."""
    game = Game.new(scenario, SEED) if run.quick else late_game(scenario)
    saving, calm = [], []
    with screens.scratch_window() as window:
        screen = screens.start_playing(window, game)
        for _ in range(run.size(FRAME_COUNT // 10, 1)):  # the first ones draw every sprite
            screens.time_frame(screen)
        for _ in range(run.size(AUTOSAVES, 1)):
            frames = screens.time_autosave(screen)
            saving.append(max(frames))
            calm.append(max(screens.time_frame(screen).whole for _ in frames))
    return saving, calm


def frame_rows(window: Any, run: Run) -> Iterator[Row]:
    for speed in (1, 4):
        work, rate = frame_times(window, "island", run, speed=speed)
        yield f"Python's time in the median frame, at {speed}×", work
        yield f"Frames a second, at {speed}×", rate
    for wide, title in ((False, "at 1×"), (True, "with the whole map in view")):
        yield (
            f"Frames a second on `crowd`, {title}",
            frame_times(window, "crowd", run, wide=wide)[1],
        )
    game = Game.new("island", SEED)
    frames = screens.time_flat_out(window, game)
    yield "Flat out: times real time", f"{game.tick / TICKS_PER_SECOND / sum(frames):.0f}×"
    yield "Flat out: the median frame", ms(statistics.median(frames))


def autosave_rows(run: Run) -> Iterator[Row]:
    """In new processes, since a process's first save is its slowest."""
    saving, calm = in_new_process(worst_frames, "island", run)
    usual = ms(statistics.median(saving))
    yield "The worst frame of an autosave: median; longest", f"{usual}; {ms(max(saving))}"
    yield "The worst of as many frames with no autosave: median", ms(statistics.median(calm))
    saving, _ = in_new_process(worst_frames, "crowd", run)
    usual = ms(statistics.median(saving))
    yield "The worst frame of an autosave on `crowd`: median; first", f"{usual}; {ms(saving[0])}"


def measure(run: Run) -> Iterator[Result]:
    with screens.scratch_window() as window:
        rows, setup = list(frame_rows(window, run)), screens.setup_of(window)
    yield Result(FRAMES, [*rows, *autosave_rows(run)], setup=setup)
