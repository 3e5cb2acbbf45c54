"""The title, occlusion, a crossing, the study view, cultures and an ending. It needs a display.

The seeds are searched for a hidden spring, and for an island that the `wise` bot wins. That one
gives family.png, epilogue.png and timeline.png.
"""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.results import Result, Run
from benchmarks.support.moments import ROOMY, SETTINGS, best_moments
from benchmarks.support.screens import save_picture, scratch_window, show_game, show_title
from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER
from vidya.game.fauna import animals_near
from vidya.game.views.jivas import XY, JivaView
from vidya.game.views.sight import Clarity
from vidya.mind.state import Verdict
from vidya.voyage.voyage import Voyage

OCCLUDED = {"senses.occlusion": True}
SEEDS = range(1, 21)
EVOLVED = 20_000  # ticks of `cultures`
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
        answer = (
            unknown and far and game.vidyas >= 1 and rehearse_vidya(game, jiva.id, (x, y)).answer
        )
        if answer and answer.verdict == Verdict.FOLLOWED:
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


def photograph_cultures(window, seed: int, folder: Path) -> None:
    game = Game.new("cultures", seed)
    game.step(EVOLVED)
    screen, (height, width) = show_game(window, game), game.ground.shape
    (predator,) = animals_near(game, "predator", (width // 2, height // 2), width, most=1)
    screen.play.pace.paused = screen.hud.populations.shown = True
    screen.play.close_introduction()
    screen.play.select_animal("predator", predator.id)
    save_picture(window, folder / "cultures.png")


def finished_island(seed: int) -> Game:
    game = Game.new("island", seed, SETTINGS)
    game.step(game.scenario.ticks)
    return game


def ending_merit(game: Game) -> tuple[bool, int, int]:
    """An outright win in the Silence, by a clan with a deep and wide family tree."""
    own, *rivals = (clan.alive for clan in game.clans())
    people = game.people(PLAYER)
    return own > max(rivals) > 0, max(person.generation for person in people), len(people)


def photograph_looking_back(window, seeds: range, folder: Path) -> None:
    from arcade import key

    game = max(map(finished_island, seeds), key=ending_merit)
    screen = show_game(window, game)
    screen.on_key_press(key.U, 0)
    save_picture(window, folder / "family.png")
    screen.dialogs.close_all()

    while screen.dialogs.top is None or screen.dialogs.top.hindsight.lessons is None:
        screen.on_update(0.01)
    save_picture(window, folder / "epilogue.png")

    taught = Happening.LEARNT, Learnt.DEVA, PLAYER
    lessons = [each for each in game.events() if (each.what, each.detail, each.clan) == taught]
    lesson = min(lessons, key=lambda each: (each.amount, -each.tick))  # the last that was news
    screen.revisit(lesson.tick, lesson.jiva)
    screen = window.current_view
    while screen.search.wanted is not None or screen.play.game.tick <= lesson.tick:
        screen.on_update(0.01)
    save_picture(window, folder / "timeline.png")
    print(f"timeline.png: seed {game.seed}, tick {lesson.tick}")


def photograph_crossing(window, seeds: range, folder: Path) -> None:
    """The third of the first voyage in which the `wise` bot gets so far."""
    for seed in seeds:
        voyage = Voyage.new(seed, {"deva.bot": "wise"})
        while voyage.islands_won < 3 and voyage.play_on():
            pass
        if voyage.islands_won == 3:
            show_game(window, voyage.game)
            save_picture(window, folder / "crossing.png")
            return


def measure(run: Run) -> list[Result]:
    folder = run.image_folder()
    with scratch_window() as window:
        show_title(window)
        save_picture(window, folder / "title.png")
        photograph_occlusion(window, run.seeds, folder)
        photograph_crossing(window, run.seeds, folder)
        photograph_study(window, folder)
        photograph_cultures(window, run.seeds[0], folder)
        photograph_looking_back(window, run.seeds, folder)
    return []
