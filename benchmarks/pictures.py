"""Remake play.png, decision.png and beliefs.png in docs/images, by searching real games.

    uv run python benchmarks/pictures.py [SEEDS] [RANK]

It needs a display, or ARCADE_HEADLESS=1 in the environment. The `wise` bot plays each island up to
the moment shown, so that trust and the chronicle have a past. RANK 2 takes the second best
island for each picture, and so on.
"""

import math
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from window import scratch_window, show_game

from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.beings.state import PLAYER
from vidya.game.fauna import animals_near
from vidya.game.names import TICKS_PER_DAY
from vidya.game.views.jivas import XY, JivaView
from vidya.mind.state import Verdict
from vidya.ui.paint.frames import picture_of
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.weighing import options_of
from vidya.ui.words.status import forecasts
from vidya.world.terrain import Ground

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SETTINGS = {"deva.bot": "wise"}
TICKS = range(2 * TICKS_PER_DAY + 5, 22 * TICKS_PER_DAY, 20)
VIEW = (25, 16)  # cells to each side of the Jiva
SQUARE_SIDE = 490  # points that the Jiva's sight takes on the screen
FOODS = ("fruit_tree", "plain_berries", "spotted_berries")
REFUSALS = (Verdict.OUTSCORED, Verdict.HARMFUL, Verdict.DANGEROUS)
NEEDY, WANTING = 88, 75  # with more water and food than these, it chooses and refuses little
PLAIN = 2  # scenery of no more merit is passed over
ROOMY = 6  # cells between marks, so that their labels stay apart


class Moment(NamedTuple):
    merit: float
    seed: int
    tick: int
    jiva: int
    vidya: XY | None


Finder = Callable[[Game, JivaView], Iterator[tuple[float, XY | None]]]


def scenery_merit(game: Game, jiva: JivaView) -> float:
    """Up to about 8: some coast, some wood, camps and company in view, and a clear middle."""
    (x, y), (across, down), life = jiva.cell, VIEW, game.state.life
    view = np.s_[max(0, y - down) : y + down, max(0, x - across) : x + across]
    ground, near = game.ground[view], game.ground[max(0, y - 8) : y + 9, max(0, x - 8) : x + 9]

    def in_view(xs: np.ndarray, ys: np.ndarray) -> int:
        return int(np.sum((abs(xs - x) < across - 3) & (abs(ys - y) < down - 4)))

    others = life.jivas["place"][life.jivas["alive"]]
    crowding = np.sum((abs(others["x"] - x) < 3) & (abs(others["y"] - y) < 3)) - 1
    return float(
        2 * min(np.mean(ground == Ground.SEA) / 0.2, 1)
        + min(np.mean(ground == Ground.FOREST) / 0.1, 1)
        + min(np.mean(ground == Ground.LAKE) / 0.02, 1) / 2
        + 1.5 * min(in_view(life.clans["camp_x"], life.clans["camp_y"]), 2)
        + min(in_view(others["x"], others["y"]) / 8, 1)
        + min(np.count_nonzero(life.world.cells["occupants"][view]) / 24, 1)
        - 4 * np.mean((near == Ground.FOREST) | (near == Ground.SEA))
        - crowding
        - 1.5 * np.any(life.world.cells["omens"][view][ground == Ground.LAKE])
    )


def spacing_merit(cells: list[XY]) -> float:
    return 3 * min(min(math.dist(*pair) for pair in combinations(cells, 2)) / ROOMY, 1)


def cells_seen(game: Game, jiva: JivaView, kinds: Iterable[str], reach: int) -> list[XY]:
    """Where, within so many cells, the Jiva sees any of these kinds."""
    sight = game.sight(jiva.id)
    wanted = np.isin(sight.kinds, [game.kinds.index(kind) for kind in kinds])
    cells = np.argwhere(wanted)[:, ::-1] + sight.corner
    return [(x, y) for x, y in cells[abs(cells - jiva.cell).max(axis=1) <= reach].tolist()]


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
            yield rich + inside + 2 * spaced + telling, (x, y)


def decisions(game: Game, jiva: JivaView) -> Iterator[tuple[float, None]]:
    """A plan of two useful steps, just begun, in a situation met before."""
    decision = game.decision(jiva.id)
    if decision and not decision.answer and decision.generation and len(decision.plan) > 1:
        options = options_of(game, decision)
        ahead = min(math.dist(jiva.cell, decision.plan[0].cell), len(decision.route))
        begun = math.dist(decision.origin, jiva.cell) < 2  # or the dots lie outside its sight
        if options[0].kind and decision.score > 0.3 and begun and ahead >= ROOMY - 1:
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


def search(
    seeds: Iterable[int], finders: list[Finder], settings: dict[str, object] = SETTINGS
) -> list[list[Moment]]:
    """For each finder, the best moment of each island, best first."""
    found: list[list[Moment]] = [[] for _ in finders]
    for seed in seeds:
        game = Game.new("island", seed, settings)
        for tick in TICKS:
            game.step(tick - game.tick)
            if any(" in " not in phrase for phrase in forecasts(game)):
                continue  # a hardship is under way
            for jiva in game.jivas(PLAYER):
                if min(jiva.hydration, jiva.energy) > NEEDY:
                    continue
                scenery = scenery_merit(game, jiva)
                for moments, finder in zip(found, finders, strict=True):
                    for merit, cell in finder(game, jiva) if scenery > PLAIN else ():
                        moments.append(Moment(scenery + merit, seed, tick, jiva.id, cell))
    bests = [{moment.seed: moment for moment in sorted(moments)} for moments in found]
    return [sorted(best.values(), reverse=True) for best in bests]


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


def save_picture(window, path: Path) -> None:
    for _ in range(10):  # for the dots to settle
        window.current_view.on_update(0.1)
        window.current_view.on_draw()
    size = window.get_framebuffer_size()
    pixels = window.ctx.screen.read(viewport=(0, 0, *size), components=4)
    picture_of(size, pixels).save(path, optimize=True)


def main(seeds: str = "100", rank: str = "1") -> None:
    pictures = {
        "play.png": (refusals, {Overlay.IDEAS, Overlay.PLAN}),
        "decision.png": (decisions, {Overlay.IDEAS, Overlay.PLAN}),
        "beliefs.png": (fears, {Overlay.BELIEFS, Overlay.DANGER}),
    }
    with scratch_window() as window:
        found = search(range(1, int(seeds) + 1), [finder for finder, _ in pictures.values()])
        for moments, (name, (_, overlays)) in zip(found, pictures.items(), strict=True):
            if not 0 < int(rank) <= len(moments):
                sys.exit(f"Only {len(moments)} islands had a moment for {name}. Try more seeds.")
            photograph(window, moments[int(rank) - 1], overlays, IMAGES / name)


if __name__ == "__main__":
    main(*sys.argv[1:])
