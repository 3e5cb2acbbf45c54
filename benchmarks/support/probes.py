"""Measures that any version of Vidya can take of itself: `python probes.py NAME SEED`.

Each prints one number. They use only names that version 0.1 has too.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

SETTLING_FRAMES, FRAMES = 60, 300
GAMES = 6


def play(seed: str, after_frame: Callable[[Any, float], None]) -> None:
    """Run `vidya play`. After each frame of play, hand over the play and the frame's seconds."""
    from vidya.cli import main
    from vidya.ui import launch

    def open_window(real: Callable[[], Any] = launch.open_window) -> Any:
        window, flipped = real(), 0.0

        def flip(real: Callable[[], None] = window.flip) -> None:
            nonlocal flipped
            work = time.thread_time() - flipped
            real()
            if hasattr(window.current_view, "play"):
                after_frame(window.current_view.play, work)
            flipped = time.thread_time()

        window.flip = flip
        return window

    launch.open_window, sys.argv = open_window, ["vidya", "play", "island", "--seed", seed]
    main()


def finish(number: float) -> None:
    print(number, flush=True)
    os._exit(0)


def first_frame(seed: str) -> None:
    """The time of day at the first frame of play."""
    play(seed, lambda *_: finish(time.time()))


def frame(seed: str) -> None:
    """The median processor time before a frame is shown, with a Jiva's panel and every overlay."""
    works: list[float] = []

    def after_frame(playing: Any, work: float) -> None:
        from vidya.ui.play.overlay import Overlay

        if not works:
            playing.select_next()
            playing.overlays = set(Overlay)
            playing.set_speed(1)
        works.append(work)
        if len(works) == SETTLING_FRAMES + FRAMES:
            assert playing.game.tick > 0
            finish(statistics.median(works[SETTLING_FRAMES:]))

    play(seed, after_frame)


def tick(seed: str) -> None:
    """The mean processor time of a tick, over whole games of `island`."""
    from vidya import Game

    Game.new("island").step(1)
    games = [Game.new("island", int(seed), luck=luck) for luck in range(GAMES)]
    start = time.process_time()
    for game in games:
        game.step(game.scenario.ticks)
    finish((time.process_time() - start) / sum(game.tick for game in games))


if __name__ == "__main__":
    globals()[sys.argv[1]](sys.argv[2])
