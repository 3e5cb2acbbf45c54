"""The whole island as a picture with a key, drawn without a display."""

from colorsys import hsv_to_rgb
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from vidya.core.records import Array
from vidya.game.names import day_of
from vidya.game.views.jivas import kinds_with_animals
from vidya.lab.arena.steered import SteeredGame

MAP_SIDE, WIDEST_CELL = 768, 48  # pixels; no cell is smaller than one
COLUMN, ROW, MARGIN = 176, 20, 12  # of the key
FEWEST_ROWS = 16
BLOCK = 16  # video encoders want sides that are multiples of this
SMALLEST_JIVA, KEY_MARK = 5, 6  # radii
PAPER, INK, OUTLINE = "#1b2230", "#eef0f4", "#000000"
STEERED = "#ffffff"
RIVALS = ("#ff3df0", "#19e6e6", "#ff9500", "#9d7bff", "#fff200")
BUILT_IN = {
    "sea": "#27507f",
    "lake": "#3f8fd8",
    "pond": "#3f8fd8",
    "spring": "#0a4dff",
    "mud": "#8c7355",
    "dry_spring": "#5c4630",
    "sand": "#dfd2a2",
    "grass": "#8db86b",
    "grazed_grass": "#a7bb7d",
    "small_plant": "#c9f25a",
    "tree": "#396b3d",
    "palm": "#3f8f6b",
    "dead_tree": "#6f6254",
    "bare_tree": "#7d7440",
    "bare_bush": "#94906a",
    "rock": "#7f838a",
    "fruit_tree": "#f07f1e",
    "coconuts": "#a8641f",
    "plain_berries": "#b8235a",
    "spotted_berries": "#7a35b8",
    "dead_sheep": "#d9a5b3",
    "dead_cow": "#b57f8c",
    "dead_wolf": "#4a2530",
    "dead_fox": "#7d4b58",
    "sheep": "#e8e2d0",
    "cow": "#7a4a25",
    "fox": "#f5b041",
    "wolf": "#e3120b",
}
BY_LAND = {
    "dry": {
        "sea": "#1f6a88", "sand": "#f0d9a0", "grass": "#c9a860", "grazed_grass": "#d6bb7e",
        "tree": "#5c7434", "palm": "#8f452e", "rock": "#b0603e", "cow": "#fffaf0",
        "sheep": "#6a4030", "camel": "#2f2a9c", "dead_camel": "#8f6f9c",
    },
    "cold": {
        "sea": "#223a5c", "sand": "#e9f0f8", "grass": "#7fa48c", "grazed_grass": "#98b096",
        "tree": "#215652", "palm": "#8fc8ec", "rock": "#5d6478", "reindeer": "#2f2a9c",
        "dead_reindeer": "#8f6f9c",
    },
}  # fmt: skip
GOLDEN_TURN = 0.618  # of the colour wheel, which keeps any number of hues apart
DISC, DIAMOND, SQUARE = range(3)  # for Jivas, animals and what lies on the ground


class Mark(NamedTuple):
    shape: int
    colour: str


def as_picture(game: SteeredGame, clan: int) -> Array:
    """[y, x, rgb]. Its size is the same for every game of a scenario."""
    marks = _marks_of_things(game)
    island, key = _island(game, clan, marks), _key(game, clan, marks)
    sides = island.width + key.width, max(island.height, key.height)
    width, height = (BLOCK * ceil(side / BLOCK) for side in sides)
    frame = Image.new("RGB", (width, height), PAPER)
    frame.paste(island, (0, (height - island.height) // 2))
    frame.paste(key, (island.width, 0))
    return np.array(frame)


def _marks_of_things(game: SteeredGame) -> list[Mark]:
    marks, known = [], BUILT_IN | BY_LAND.get(game.scenario.world.climate, {})
    for number, name in zip(game.numbers.tolist(), game.kinds, strict=True):
        shades = bytes(round(shade) for shade in hsv_to_rgb(number * GOLDEN_TURN % 1, 0.6, 220))
        shape = DIAMOND if name in game.scenario.species else SQUARE
        marks.append(Mark(shape, known.get(name, f"#{shades.hex()}")))
    return marks


def _mark_of_clan(clan: int, steered: int) -> Mark:
    rank = clan - (clan > steered)  # among the rivals
    return Mark(DISC, STEERED if clan == steered else RIVALS[rank % len(RIVALS)])


def _island(game: SteeredGame, clan: int, marks: list[Mark]) -> Image.Image:
    ground, shown = game.kind_map(), kinds_with_animals(game.state.life)
    height, width = ground.shape
    cell = max(1, min(WIDEST_CELL, MAP_SIDE // max(height, width)))
    too_fine = cell < 4  # for a diamond, so an animal colours its cell
    colours = np.array([ImageColor.getrgb(mark.colour) for mark in marks], np.uint8)
    image = Image.fromarray(colours[shown if too_fine else ground])
    image = image.resize((width * cell, height * cell), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(image)
    for y, x in [] if too_fine else np.argwhere(shown != ground).tolist():
        _draw(pen, marks[shown[y, x]], (x + 0.5) * cell, (y + 0.5) * cell, 2 + 0.35 * cell)
    for jiva in sorted(game.jivas(), key=lambda jiva: jiva.clan == clan):
        (x, y), radius = jiva.cell, max(SMALLEST_JIVA, 0.4 * cell)
        _draw(pen, _mark_of_clan(jiva.clan, clan), (x + 0.5) * cell, (y + 0.5) * cell, radius)
    return image


def _key(game: SteeredGame, clan: int, marks: list[Mark]) -> Image.Image:
    entries = _entries(game, clan, marks)
    room = len(entries) + len(game.catalogue) - len(game.kinds)  # for any deal
    columns = ceil(room / (MAP_SIDE // ROW - 3))
    rows = max(FEWEST_ROWS, ceil(room / columns))
    image = Image.new("RGB", (columns * COLUMN + MARGIN, (rows + 2) * ROW), PAPER)
    pen = ImageDraw.Draw(image)
    pen.bitmap((MARGIN, MARGIN), _line(f"Day {day_of(game.tick):,}, tick {game.tick:,}"), INK)
    for place, (mark, text) in enumerate(entries):
        x, y = MARGIN + place // rows * COLUMN, (place % rows + 2) * ROW
        _draw(pen, mark, x + KEY_MARK, y + ROW // 2 - 1, KEY_MARK)
        pen.bitmap((x + ROW, y), _line(text), INK)
    return image


def _entries(game: SteeredGame, clan: int, marks: list[Mark]) -> list[tuple[Mark, str]]:
    """Your clan, as many rivals as there are colours, the animals, and then all else."""
    alive = game.state.life.clans["alive"].tolist()
    rivals = [rival for rival in range(len(alive)) if rival != clan][: len(RIVALS)]
    titles = {clan: "Your Jivas"} | {rival: f"Clan {rival}" for rival in rivals}
    by_name = dict(zip(game.kinds, marks, strict=True))
    return [
        *((_mark_of_clan(each, clan), f"{title}: {alive[each]}") for each, title in titles.items()),
        *((by_name[name], f"{name}: {count:,}") for name, count in game.populations.items()),
        *((by_name[name], name) for name in game.scenario.kinds),
    ]


def _draw(pen: ImageDraw.ImageDraw, mark: Mark, x: float, y: float, radius: float) -> None:
    left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
    if mark.shape == DIAMOND:
        pen.polygon([(left, y), (x, top), (right, y), (x, bottom)], mark.colour, OUTLINE)
    elif mark.shape == DISC:
        pen.ellipse((left, top, right, bottom), mark.colour, OUTLINE, width=2)
    else:
        pen.rectangle((left, top, right, bottom), mark.colour)


@lru_cache(maxsize=256)
def _line(text: str) -> Image.Image:
    """A line of the key, as a mask. Lettering is most of a frame's cost, and few lines change."""
    mask = Image.new("L", (COLUMN - ROW, ROW))
    ImageDraw.Draw(mask).text((0, 0), text, 255, ImageFont.load_default(14))
    return mask
