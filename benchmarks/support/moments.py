"""Searching real games for moments that make a good picture."""

import math
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from vidya import Game
from vidya.beings.state import PLAYER
from vidya.game.names import TICKS_PER_DAY
from vidya.game.views.jivas import XY, JivaView
from vidya.world.terrain import Ground

SETTINGS = {"deva.bot": "wise"}
TICKS = range(2 * TICKS_PER_DAY + 5, 22 * TICKS_PER_DAY, 20)
VIEW = (25, 16)  # cells to each side of the Jiva
NEEDY = 88  # with more water and food than this, a Jiva chooses little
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


def best_moments(
    seeds: Iterable[int], finders: list[Finder], settings: dict[str, object] = SETTINGS
) -> list[Moment]:
    """One for each finder, between the seasons."""
    found: list[list[Moment]] = [[] for _ in finders]
    for seed in seeds:
        game = Game.new("island", seed, settings)
        for tick in TICKS:
            game.step(tick - game.tick)
            if game.over or any(each.strikes <= tick < each.passes for each in game.forecast()):
                continue
            for jiva in game.jivas(PLAYER):
                if min(jiva.hydration, jiva.energy) > NEEDY:
                    continue
                scenery = scenery_merit(game, jiva)
                for moments, finder in zip(found, finders, strict=True):
                    for merit, cell in finder(game, jiva) if scenery > PLAIN else ():
                        moments.append(Moment(scenery + merit, seed, tick, jiva.id, cell))
    if not all(found):
        sys.exit("These islands have no such moment. Try more seeds.")
    return [max(moments) for moments in found]
