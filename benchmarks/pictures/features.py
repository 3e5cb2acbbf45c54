"""occlusion.png, study.png, epilogue.png and timeline.png. It needs a display.

The seeds are searched for the first. For the last two, a scripted player wins The Silence.
"""

import math
import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.results import Result, Run
from benchmarks.support.moments import ROOMY, best_moments
from benchmarks.support.screens import save_picture, scratch_window, show_game
from benchmarks.trial_solutions import SOLUTIONS, play_out
from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.game.views.jivas import XY, JivaView
from vidya.game.views.sight import Clarity

TRIAL = "the-silence"
OCCLUDED = {"senses.occlusion": True}
SEEDS = range(1, 21)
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


def photograph_occlusion(window, seeds: range, folder: Path) -> None:
    (moment,) = best_moments(seeds, [hidden_springs], OCCLUDED)
    game = Game.new("island", moment.seed, OCCLUDED)
    game.step(moment.tick)
    play, hotspots = show_game(window, game).play, window.ui_canvas.hotspots
    play.select(moment.jiva)
    play.camera.roam_to(play.selected_jiva.view.cell)
    play.toggle_aim()
    play.camera.advance(1, None)
    hotspots.pointer = play.camera.middle_of(moment.vidya)
    save_picture(window, folder / "occlusion.png")
    hotspots.pointer = (-1, -1)


def photograph_study(window, folder: Path) -> None:
    player = show_game(window, Game.new("classroom")).dialogs.top.player
    player.shift_f(1)
    player.run(3)
    player.give_vidya((21, 11))
    player.run(3)
    save_picture(window, folder / "study.png")


def photograph_looking_back(window, seed: int, folder: Path) -> None:
    game = Game.new(TRIAL, seed)
    play_out(game, SOLUTIONS[TRIAL], random.Random(seed))
    screen = show_game(window, game)
    while screen.dialogs.top is None or screen.dialogs.top.hindsight.lessons is None:
        screen.on_update(0.01)
    save_picture(window, folder / "epilogue.png")

    vidya = game.commands[-1]
    screen.revisit(vidya.tick, vidya.jiva)
    screen = window.current_view
    while screen.search.wanted is not None or screen.play.game.tick <= vidya.tick:
        screen.on_update(0.01)
    save_picture(window, folder / "timeline.png")


def measure(run: Run) -> list[Result]:
    folder = run.image_folder()
    with scratch_window() as window:
        photograph_occlusion(window, run.seeds, folder)
        photograph_study(window, folder)
        photograph_looking_back(window, run.seeds[0], folder)
    return []
