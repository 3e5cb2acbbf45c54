"""Remake study.png, epilogue.png and timeline.png in docs/images.

    uv run python benchmarks/feature_pictures.py [SEED]

It needs a display, as `pictures.py` does. A scripted player wins The Silence for the last two.
"""

import random
import sys

from pictures import IMAGES, save_picture
from window import scratch_window, show_game

from vidya import Game
from vidya.game.trials.solutions import SOLUTIONS, play_out

TRIAL = "the-silence"


def photograph_study(window) -> None:
    desk = show_game(window, Game.new("classroom")).dialogs.top.desk
    desk.shift_f(1)
    desk.run(3)
    desk.give_vidya((21, 11))
    desk.run(3)
    save_picture(window, IMAGES / "study.png")


def photograph_looking_back(window, seed: int) -> None:
    game = Game.new(TRIAL, seed)
    play_out(game, SOLUTIONS[TRIAL], random.Random(seed))
    screen = show_game(window, game)
    while screen.dialogs.top is None or screen.dialogs.top.hindsight.lessons is None:
        screen.on_update(0.01)
    save_picture(window, IMAGES / "epilogue.png")

    vidya = game.commands[-1]
    screen.revisit(vidya.tick, vidya.jiva)
    screen = window.current_view
    while screen.seeker.wanted is not None or screen.play.game.tick <= vidya.tick:
        screen.on_update(0.01)
    save_picture(window, IMAGES / "timeline.png")


def main(seed: str = "1") -> None:
    with scratch_window() as window:
        photograph_study(window)
        photograph_looking_back(window, int(seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
