"""Tables of keys. One table says both what each key does and what the F1 list shows."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import key

from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.dialog import Dialog
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import GOLDEN, Button, dialog, key_width, keycap
from vidya.ui.play.play import Play
from vidya.ui.words.status import aim_of, can_guide

SIZE = (940, 616)
ROW_HEIGHT = 24
KEYS_WIDTH = 124
LEFT_SECTIONS = 3
SYMBOL_NAMES = {"Esc": "ESCAPE", "←": "LEFT", "→": "RIGHT", **{n: f"KEY_{n}" for n in "0123456789"}}


class Keys(NamedTuple):
    """A row of the list. With no `actions`, it tells of input that is handled elsewhere."""

    names: str  # as on the keys, with commas between
    meaning: str
    actions: Sequence[Action] = ()  # one for each name, in order
    listed: bool = True  # whether it is of use in this world


KeyTable = dict[str, list[Keys]]  # by heading


def bindings_of(table: KeyTable) -> dict[int, Action]:
    return {
        getattr(key, SYMBOL_NAMES.get(name, name.upper())): action
        for rows in table.values()
        for row in rows
        for name, action in zip(row.names.split(", "), row.actions, strict=False)
    }


class KeyList(Dialog):
    closing_key = key.F1

    def __init__(self, play: Play, table: KeyTable) -> None:
        game = play.game
        self._sections = [(name, [row for row in table[name] if row.listed]) for name in table]
        self._title, self._motto = "How to play", game.scenario.about
        if not play.live:
            self._title = "Looking back"
            self._motto = "The game waits while you look back. The past takes no vidyas."
        elif can_guide(game):
            motto = "Point your Jivas to water, food and safety. They may not listen."
            if play.secrets.puzzles:
                motto = "Read the signs, and lead a Jiva to each secret before its season."
            self._motto = f"{motto} {aim_of(game)}".strip()

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, *SIZE, self.close)
        x, sections = box.centre[0], self._sections
        canvas.text(self._title, (x, box.top + 36), theme.TITLE, theme.INK, MIDDLE)
        canvas.text(self._motto, (x, box.top + 66), theme.SPEECH, theme.INK, MIDDLE, box.width - 64)
        _draw_column(canvas, sections[:LEFT_SECTIONS], box.left + 32, box.top + 102)
        _draw_column(canvas, sections[LEFT_SECTIONS:], box.right - 330, box.top + 102)
        seat = Box(box.right - 142, box.bottom - 56, 110, 34)
        Button("Close", self.close, "Back to the island (F1 or Esc)").draw(canvas, seat, GOLDEN)


def _draw_column(
    canvas: Canvas, sections: list[tuple[str, list[Keys]]], x: float, y: float
) -> None:
    for title, rows in (section for section in sections if section[1]):
        canvas.text(title, (x, y), theme.HEADING, theme.GOLD_INK)
        for row in rows:
            left, y = x, y + ROW_HEIGHT
            for name in row.names.split(", "):
                keycap(canvas, name, (left, y), theme.NAVY)
                left += key_width(canvas, name) + 4
            canvas.text(row.meaning, (x + KEYS_WIDTH, y), theme.BODY, theme.INK)
        y += 1.6 * ROW_HEIGHT
