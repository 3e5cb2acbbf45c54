"""Two players to measure the mind against: one at random, and one that knows the game."""

import random

import crafter
from crafter_episode import FULL, GROUND, HERE, MOVES, XY, Episode

SUPPLIES = {"drink": "water", "food": "cow"}
FOES = ("zombie", "skeleton")
LOW = 7  # a level of food or drink that is worth a walk
TIRED = 3
WARY = 3  # cells
TURN_CHANCE = 0.02


def play_at_random(episode: Episode, rng: random.Random) -> None:
    while not episode.over:
        episode.press(rng.choice(crafter.constants.actions))


def play_by_script(episode: Episode, rng: random.Random) -> None:
    """Fight a foe that is beside, and run from one that is near. Otherwise drink and eat, sleep
    with no foe in sight, wait by water while fed, or explore."""
    heading = rng.choice(list(MOVES))
    while not episode.over:
        walks = episode.walks()
        foes = [cell for cell in walks if episode.at(cell) in FOES]
        ways = [way for way in MOVES if episode.at(way) in GROUND]
        if episode.asleep:
            key = "sleep"
        elif _gap(HERE, foes) == 1:
            key = episode.key_for(episode.facing if episode.facing in foes else foes[0])
        elif _gap(HERE, foes) <= WARY and ways:
            _, _, heading = max((_gap(way, foes), way == heading, way) for way in ways)
            key = MOVES[heading]
        elif supply := _wanted_supply(episode, walks):
            key = episode.key_for(supply)
        elif episode.levels["energy"] <= TIRED and not foes:
            key = "sleep"
        elif episode.levels["food"] > LOW and "water" in map(episode.at, walks):
            key = "noop"
        else:
            ground = [(x, y) for x, y in walks if episode.at((x, y)) in GROUND] or [HERE]
            ahead = [x * heading[0] + y * heading[1] for x, y in ground]
            key = MOVES.get(walks[ground[ahead.index(max(ahead))]], "noop")
            if max(ahead) < 2 or rng.random() < TURN_CHANCE:
                heading = rng.choice(list(MOVES))
        episode.press(key)


def _gap(cell: XY, foes: list[XY]) -> int:
    return min((abs(x - cell[0]) + abs(y - cell[1]) for x, y in foes), default=WARY + 1)


def _wanted_supply(episode: Episode, walks: dict[XY, XY]) -> XY | None:
    """The nearest supply for the lowest need. One that it already faces is used until full."""
    for need in sorted(SUPPLIES, key=episode.levels.__getitem__):
        level = episode.levels[need]
        if level < FULL and episode.at(episode.facing) == SUPPLIES[need]:
            return episode.facing
        cells = [cell for cell in walks if episode.at(cell) == SUPPLIES[need]]
        if cells and level <= LOW:
            return cells[0]
    return None
