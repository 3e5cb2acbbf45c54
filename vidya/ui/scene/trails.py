"""The way on foot to a secret's look-alike."""

import numpy as np

from vidya.game.game import Game
from vidya.game.views.jivas import XY
from vidya.world.state import FAR

STEPS = [(dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)]


def way_to(game: Game, kind: str, start: XY) -> list[XY]:
    """The cells from `start` to the nearest of the kind, or none if there is no way."""
    looks = [look for row in game.scenario.secrets.values() for look in row.looks]
    trail = np.asarray(game.state.life.lore.trails[divmod(looks.index(kind), 2)])
    (height, width), (x, y) = trail.shape, start
    if trail[y, x] == FAR:
        return []
    way = [start]
    for _ in range(int(trail[y, x])):
        around = [(x + dx, y + dy) for dx, dy in STEPS]
        inside = [(x, y) for x, y in around if 0 <= x < width and 0 <= y < height]
        lower = [cell for cell in inside if trail[cell[::-1]] < trail[y, x]]
        if not lower:
            break
        x, y = min(lower, key=lambda cell: trail[cell[::-1]])
        way.append((x, y))
    return way
