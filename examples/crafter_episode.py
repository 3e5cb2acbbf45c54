"""One life in Crafter, as every player here knows it: the local view, four levels, and the keys."""

from collections import Counter, deque
from typing import Any

import crafter
import numpy as np

XY = tuple[int, int]

NEEDS = ("health", "food", "drink", "energy")
FULL = 9
GROUND = frozenset(crafter.constants.walkable)
CREATURES = ("player", "cow", "zombie", "skeleton", "arrow", "plant")
KINDS = ("unseen", *crafter.constants.materials, *CREATURES)  # as the semantic map numbers them
MOVES = {(-1, 0): "move_left", (1, 0): "move_right", (0, -1): "move_up", (0, 1): "move_down"}
AREA, SIDE, RADIUS = 64, 9, 4
HERE = (0, 0)


class Crafter(crafter.Env):  # type: ignore[misc]
    """Crafter's rules unchanged, with no pictures, and the same game for the same seed and keys."""

    def _obs(self) -> None:
        if self._world.daylight < 0.5:  # the picture's noise would draw from the world's generator
            self._world.random.uniform(size=63 * 49)

    def _balance_chunk(self, chunk: Any, objs: Any) -> None:
        """Crafter picks a creature to remove from a set, whose order follows memory addresses."""
        super()._balance_chunk(chunk, sorted(objs, key=lambda creature: tuple(creature.pos)))


class Episode:
    """A cell is (dx, dy) from the player. `square[y][x]` is the view, padded with "unseen"."""

    def __init__(self, seed: int) -> None:
        self.game = Crafter(seed=seed)
        self.game.reset()
        self.position = (AREA // 2, AREA // 2)
        self.steps, self.facing, self.levels = 0, (0, 1), dict.fromkeys(NEEDS, FULL)
        self.press("noop")  # only a step returns the semantic map

    def press(self, key: str) -> None:
        _, _, over, info = self.game.step(crafter.constants.actions.index(key))
        self.steps, self.over = self.steps + 1, bool(over)
        before, self.levels = self.levels, {need: info["inventory"][need] for need in NEEDS}
        self.gains = Counter(self.levels) - Counter(before)
        del self.gains["health"]  # it heals with time, whatever key is pressed
        self.harm = max(0, before["health"] - self.levels["health"])
        self.asleep = key == "sleep" and self.levels["energy"] < FULL and not self.harm
        self.facing = next((way for way, move in MOVES.items() if move == key), self.facing)
        x, y = info["player_pos"].tolist()
        self.moved, self.position = (x - self.position[0], y - self.position[1]), (x, y)
        seen = np.pad(info["semantic"].T, RADIUS)[y : y + SIDE, x : x + SIDE]
        seen[[0, -1]] = 0  # Crafter's picture is 9 cells wide, but only 7 high
        self.square = [[KINDS[kind] for kind in row] for row in seen.tolist()]

    def at(self, cell: XY) -> str:
        x, y = RADIUS + cell[0], RADIUS + cell[1]
        return self.square[y][x] if 0 <= x < SIDE and 0 <= y < SIDE else "unseen"

    def beside(self, moves: int = 1) -> set[str]:
        """The things within so many moves, as the crow flies."""
        span = range(-moves, moves + 1)
        kinds = {self.at((x, y)) for x in span for y in span if 0 < abs(x) + abs(y) <= moves}
        return kinds - GROUND - {"unseen"}

    def follow(self, cell: XY, kind: str) -> XY | None:
        """Where the thing that was at `cell` is after the latest step, unless it is gone."""
        x, y = cell[0] - self.moved[0], cell[1] - self.moved[1]
        cells = ((x + dx, y + dy) for dx, dy in (HERE, *MOVES))
        return next((cell for cell in cells if self.at(cell) == kind), None)

    def walks(self) -> dict[XY, XY]:
        """The first move toward each cell that can be walked to or faced, nearest cell first."""
        firsts, queue = {HERE: HERE}, deque([HERE])
        while queue:
            x, y = cell = queue.popleft()
            for dx, dy in MOVES:
                if (onward := (x + dx, y + dy)) not in firsts:
                    firsts[onward] = (dx, dy) if cell == HERE else firsts[cell]
                    if self.at(onward) in GROUND:
                        queue.append(onward)
        return firsts

    def key_for(self, cell: XY) -> str:
        """The next key for going to a cell and using what is there. Using oneself is sleeping."""
        if cell == HERE:
            return "sleep"
        if cell == self.facing and self.at(cell) not in GROUND:
            return "do"
        return MOVES.get(self.walks().get(cell, HERE), "noop")
