"""Remake occlusion.png, study.png, epilogue.png and timeline.png in docs/images.

    uv run python benchmarks/feature_pictures.py [SEED]

It needs a display, as `pictures.py` does. It searches real games for the first. A scripted
player wins The Silence, on SEED, for the last two.
"""

import math
import random
import sys
from collections.abc import Iterator

import numpy as np
from pictures import IMAGES, ROOMY, save_picture, search
from window import scratch_window, show_game

from benchmarks.trial_solutions import SOLUTIONS, play_out
from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.game.views.jivas import XY, JivaView
from vidya.game.views.sight import Clarity

TRIAL = "the-silence"
OCCLUDED = {"senses.occlusion": True}
OCCLUDED_SEEDS = range(1, 21)
FAIR_SHARE = 0.2  # of the square, for each of the seen, the remembered and the unknown


def hidden_springs(game: Game, jiva: JivaView) -> Iterator[tuple[float, XY]]:
    """Springs, deep in shadow and never seen, that the Jiva would go to on trust."""
    sight = game.sight(jiva.id)
    shares = np.bincount(sight.clarity.ravel(), minlength=len(Clarity)) / sight.clarity.size
    variety = 2 * np.minimum(shares / FAIR_SHARE, 1).sum()
    for x, y in np.argwhere(game.kind_map() == game.kinds.index("spring"))[:, ::-1].tolist():
        around = [(x + dx, y + dy) for dx in (-2, 0, 2) for dy in (-2, 0, 2)]
        unknown = all(sight.clarity_at(cell) == Clarity.UNKNOWN for cell in around)
        far = math.dist(jiva.cell, (x, y)) > ROOMY
        if unknown and far and rehearse_vidya(game, jiva.id, (x, y)).answer.followed:
            yield variety + (100 - jiva.hydration) / 10, (x, y)


def photograph_occlusion(window) -> None:
    ((moment, *_),) = search(OCCLUDED_SEEDS, [hidden_springs], OCCLUDED)
    game = Game.new("island", moment.seed, OCCLUDED)
    game.step(moment.tick)
    play, hotspots = show_game(window, game).play, window.easel.hotspots
    play.select(moment.jiva)
    play.camera.roam_to(play.subject.view.cell)
    play.toggle_aim()
    play.camera.advance(1, None)
    hotspots.pointer = play.camera.middle_of(moment.vidya)
    save_picture(window, IMAGES / "occlusion.png")
    hotspots.pointer = (-1, -1)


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
        photograph_occlusion(window)
        photograph_study(window)
        photograph_looking_back(window, int(seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
