"""play.png, decision.png and beliefs.png. It needs a display.

The `wise` bot plays each island up to the moment shown, so trust and the chronicle have a past.
"""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.results import Result, Run
from benchmarks.support.moments import (
    ROOMY,
    SETTINGS,
    Moment,
    best_moments,
    cells_seen,
    spacing_merit,
)
from benchmarks.support.screens import save_picture, scratch_window, show_game
from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.game.fauna import animals_near
from vidya.game.views.jivas import XY, JivaView
from vidya.mind.state import Verdict
from vidya.ui.play.candidates import options_of
from vidya.ui.play.overlay import Overlay

SEEDS = range(1, 41)
SQUARE_SIDE = 490  # points that the Jiva's sight takes on the screen
FOODS = ("fruit_tree", "plain_berries", "spotted_berries")
REFUSALS = (Verdict.OUTSCORED, Verdict.HARMFUL, Verdict.DANGEROUS)
CLEAR_LOSS = 0.3  # points, so that the two scores read differently
PIN_COST = 0.2  # for each remembered place, whose pins crowd the map
WANTING = 75  # with more water and food than this, a Jiva refuses little


def refusals(game: Game, jiva: JivaView) -> Iterator[tuple[float, XY]]:
    """Food that the Jiva would turn down for something of its own, best of all for a drink."""
    if game.vidyas < 1 or min(jiva.hydration, jiva.energy) > WANTING:
        return
    for x, y in cells_seen(game, jiva, FOODS, jiva.sight - 4):
        decision = rehearse_vidya(game, jiva.id, (x, y))
        answer = decision.answer
        drinks = answer.rival_kind in ("spring", "lake")
        if answer.verdict in REFUSALS and (drinks or answer.rival_kind in FOODS):
            later = decision.plan[-1].cell
            rich = (len(options_of(game, decision)) > 2) + (math.dist(later, answer.rival_cell) > 5)
            inside = max(abs(np.subtract(answer.rival_cell, jiva.cell))) < jiva.sight - 2
            spaced = spacing_merit([jiva.cell, (x, y), answer.rival_cell])
            telling = drinks + 4 * (answer.bonus > 1) + min(decision.score / 6, 1)
            plain = 3 * (answer.rival_score - answer.score > CLEAR_LOSS) - PIN_COST * len(
                game.finds(jiva.id)
            )
            yield rich + inside + 2 * spaced + telling + plain, (x, y)


def decisions(game: Game, jiva: JivaView) -> Iterator[tuple[float, None]]:
    """A plan of two useful steps, just begun, in a situation met before."""
    decision = game.decision(jiva.id)
    if decision and not decision.answer and decision.generation and len(decision.plan) > 1:
        options = options_of(game, decision)
        ahead = min(math.dist(jiva.cell, decision.plan[0].cell), len(decision.route))
        begun = math.dist(decision.origin, jiva.cell) < 2  # or the dots lie outside its sight
        inside = all(math.dist(jiva.cell, step.cell) < jiva.sight - 1 for step in decision.plan)
        if options[0].kind and decision.score > 0.3 and begun and inside and ahead >= ROOMY - 1:
            spaced = spacing_merit([jiva.cell, *(step.cell for step in decision.plan)])
            middle = decision.route[len(decision.route) // 2]
            in_the_way = sum(math.dist(other.cell, middle) < ROOMY + 1 for other in game.jivas())
            yield 4 * spaced - in_the_way + min(len(options), 3) / 2 + min(decision.score, 2), None


def fears(game: Game, jiva: JivaView) -> Iterator[tuple[float, None]]:
    """A wolf at a distance, and good and bad berries in sight."""
    wolves = animals_near(game, "wolf", jiva.cell, jiva.sight - 4, most=1)
    if wolves and math.dist(wolves[0].cell, jiva.cell) > ROOMY:
        seen = [food for food in FOODS if cells_seen(game, jiva, [food], jiva.sight - 2)]
        beliefs = game.beliefs(jiva.id)
        yield sum(beliefs[food].evidence > 0 for food in seen), None


def photograph(window, moment: Moment, overlays: set[Overlay], path: Path) -> None:
    game = Game.new("island", moment.seed, SETTINGS)
    game.step(moment.tick)
    screen = show_game(window, game)
    play, jiva = screen.play, game.jiva(moment.jiva)
    play.pace.paused = True
    play.overlays = {Overlay.SIGHT, Overlay.GOAL} | overlays
    play.select(jiva.id)
    if moment.vidya:
        play.toggle_aim()
        play.give(moment.vidya)
    camera = play.camera
    camera.zoom = SQUARE_SIDE / (2 * jiva.sight + 1)
    camera.roam_to((jiva.cell[0] + 0.5 - 60 / camera.zoom, jiva.cell[1] + 0.5 + 16 / camera.zoom))
    play.alerts.shown.clear()
    save_picture(window, path)
    print(f"{path.name}: seed {moment.seed}, tick {moment.tick}, {jiva.name}")


def measure(run: Run) -> list[Result]:
    pictures = {
        "play.png": (refusals, {Overlay.IDEAS, Overlay.PLAN}),
        "decision.png": (decisions, {Overlay.IDEAS, Overlay.PLAN}),
        "beliefs.png": (fears, {Overlay.BELIEFS, Overlay.DANGER}),
    }
    moments = best_moments(run.seeds, [finder for finder, _ in pictures.values()])
    folder = run.image_folder()
    with scratch_window() as window:
        for moment, (name, (_, overlays)) in zip(moments, pictures.items(), strict=True):
            photograph(window, moment, overlays, folder / name)
    return []
