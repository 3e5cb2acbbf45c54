"""Beginning a voyage: what it is, how hard, and its seed."""

from collections.abc import Callable
from functools import partial

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.islands import DIFFICULTIES, Island
from vidya.scenario.voyage import island_rules
from vidya.ui import theme
from vidya.ui.menus import new_island
from vidya.ui.menus.form import Segments
from vidya.ui.menus.illustrations import SKY, draw_boat
from vidya.ui.menus.new_island import SeededForm, SeedField, random_seed
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.paint.looks import look_of
from vidya.ui.paint.widgets import Button
from vidya.ui.window import GameWindow, MakeGame
from vidya.voyage.voyage import Voyage

WIDTH = 600
LABEL_WIDTH = 122
PICTURE_HEIGHT, ABOUT_HEIGHT, NOTE_HEIGHT = 160, 92, 22
CREW = [whole_jiva(PLAYER, look_of(2, jiva)) for jiva in range(5)]
ABOUT = (
    "Lead one people across five islands, in about 35 minutes: win each by having the largest"
    " clan, and the survivors sail on with all that you taught them. On the last island you"
    " are silent, and they have only what they know."
)


class NewVoyage(SeededForm):
    def __init__(self, window: GameWindow, start: Callable[[MakeGame], None]) -> None:
        self.island = Island(random_seed(), difficulty=window.last_difficulty)
        self._window, self._start = window, start
        levels, bound = new_island.DIFFICULTIES, self._bound
        fields = [
            Segments("Difficulty", "How hard each island is", *bound("difficulty"), levels),
            SeedField("Seed", "Type a number. The same one makes the same voyage", *bound("seed")),
        ]
        buttons = [
            Button("Begin", self._begin, "Play the first island (Enter)"),
            Button("Back", self.close, "Go back (Esc)"),
        ]
        super().__init__("New voyage", fields, buttons)

    def _begin(self) -> None:
        self._window.last_difficulty = self.island.difficulty
        self._start(partial(first_island, self.island.seed, self.island.difficulty))

    def draw(self, canvas: Canvas) -> None:
        above = PICTURE_HEIGHT + ABOUT_HEIGHT
        body = self.draw_card(canvas, WIDTH, above + self.fields_height + NOTE_HEIGHT)
        _draw_picture(canvas, body._replace(height=PICTURE_HEIGHT))
        lines, x = canvas.wrap(ABOUT, theme.LARGE, body.width), body.centre[0]
        at = x, body.top + PICTURE_HEIGHT + 24
        canvas.text_rows(lines, at, 21, theme.LARGE, theme.INK, MIDDLE)
        self.draw_fields(canvas, body.moved(0, above), LABEL_WIDTH)
        tips = {option.value: option.tip for option in new_island.DIFFICULTIES}
        note = f"{self.island.difficulty.title()}: {tips[self.island.difficulty]}."
        canvas.text(note, (x, body.bottom - 8), theme.BODY, theme.SOFT_INK, MIDDLE, body.width)


def first_island(seed: int, difficulty: str) -> Game:
    clans = island_rules(1, {}, {}).clans.count
    return Voyage.new(seed, DIFFICULTIES[difficulty].settings_for(clans)).game


def _draw_picture(canvas: Canvas, box: Box) -> None:
    x, sea = box.centre[0], box._replace(top=box.bottom - 50, height=50)
    canvas.rect(box, SKY, 12)
    canvas.disc((box.right - 84, box.top + 50), 26, theme.PALE_GOLD)
    for dx, y, side in ((-190, 46, 96), (146, 68, 80)):
        canvas.icon("cloud", (x + dx, box.top + y), side)
    canvas.rect(sea._replace(height=24), theme.WATERS[2])
    canvas.rect(sea, theme.WATERS[2], 12)
    for dx, dy in ((-220, 18), (-150, 34), (140, 30), (215, 16)):
        canvas.icon("wave", (x + dx, sea.top + dy), 30)
    canvas.ellipse(Box.around((x, box.bottom - 15), 150, 12), theme.WATERS[0])
    draw_boat(canvas, (x, box.bottom - 13), 172, CREW)
