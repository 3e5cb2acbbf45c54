"""The list of keys."""

from typing import NamedTuple

from arcade import key

from vidya.game.game import Game
from vidya.ui import theme
from vidya.ui.menus.dialog import Dialog
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import GOLDEN, Button, dialog, key_width, keycap
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.play import Play
from vidya.ui.words.status import aim_of, can_guide

Section = tuple[str, list[tuple[str, str]]]

SELECT = "Click, Tab", "Select a Jiva. Rivals and animals can be clicked too"
FOLLOW = "F", "Follow the selected one, or stop"
ALERT = "E", "Select the Jiva of the first alert"
STUDY = "I", "Study the selected Jiva: step its GA by hand"
CHARTS = "H", "Population charts"
GUIDING = (
    "Guiding",
    [
        SELECT,
        ("V", "Aim a vidya, then click a cell in the Jiva's square"),
        ("Esc, right click", "Cancel the aim, or close the panel"),
        ALERT,
        FOLLOW,
        STUDY,
    ],
)
OVERLAYS = (
    "Overlays",
    [(each.key, f"{each.label}: {each.about[0].lower()}{each.about[1:]}") for each in Overlay],
)
STORY = "The story so far", [("J", "The chronicle"), CHARTS]

SPEEDS = [("1, 2, 3, 4", "1×, 2×, 4×, flat out"), ("5", "Skip to the next trouble")]
TIME = "Time", [("Space", "Pause or resume"), *SPEEDS, ("Y", "Timeline: go back to any day")]
TIMELINE = (
    "The timeline",
    [
        ("←, →", "A day back, a day on"),
        ("Space", "Watch it again, or pause"),
        *SPEEDS,
        ("Enter", "Play on from here"),
        ("Esc, Y", "Go back to now"),
    ],
)
VIEWS = [("Wheel, +, −", "Zoom"), ("0", "Show all the land"), ("Home", "Go home, to your clan")]
MAP = "The map", [("Drag, WASD", "Move it; so do the arrows"), *VIEWS]
PAST_MAP = "The map", [("Drag, WASD", "Move it"), *VIEWS]
WINDOW = [("M", "Sound on or off"), ("F11, F12", "Full screen, screenshot"), ("F1", "This list")]
GAME = "The game", [("Esc", "Menu and settings"), ("F5, F9", "Quick save, quick load"), *WINDOW]

SIZE = (940, 616)
ROW_HEIGHT = 26
KEYS_WIDTH = 124


class Page(NamedTuple):
    title: str
    motto: str
    left: list[Section]
    right: list[Section]


def _page_for(play: Play) -> Page:
    """Only the keys that work on this screen, and in this world."""
    game = play.game
    if not play.live:
        motto = "The game waits while you look back. The past takes no vidyas."
        left = _watching(game, closing="Right click")
        return Page("Looking back", motto, left, [TIMELINE, PAST_MAP, ("The window", WINDOW)])
    if not can_guide(game):
        left = _watching(game, closing="Esc, right click")
        return Page("How to play", game.scenario.about, left, [TIME, MAP, GAME])
    motto = f"Point your Jivas to water, food and safety. They may not listen. {aim_of(game)}"
    return Page("How to play", motto.strip(), [GUIDING, OVERLAYS, STORY], [TIME, MAP, GAME])


def _watching(game: Game, closing: str) -> list[Section]:
    close = closing, "Close the panel"
    if len(game.state.life.clans) == 0:
        return [("Watching", [("Click", "Inspect an animal's mind"), close, FOLLOW, CHARTS])]
    return [("Watching", [SELECT, close, ALERT, FOLLOW, STUDY]), OVERLAYS, STORY]


class KeyList(Dialog):
    def __init__(self, play: Play, close: Action) -> None:
        self._page, self._close = _page_for(play), close

    def on_key(self, symbol: int) -> None:
        if symbol == key.F1:
            self._close()

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, *SIZE, self._close)
        x, page = box.centre[0], self._page
        canvas.text(page.title, (x, box.top + 36), theme.TITLE, theme.INK, MIDDLE)
        canvas.text(page.motto, (x, box.top + 66), theme.SPEECH, theme.INK, MIDDLE, box.width - 64)
        _draw_column(canvas, page.left, box.left + 32, box.top + 102)
        _draw_column(canvas, page.right, box.right - 330, box.top + 102)
        Button("Close", self._close, "Back to the island (F1 or Esc)").draw(
            canvas, Box(box.right - 142, box.bottom - 56, 110, 34), GOLDEN
        )


def _draw_column(canvas: Canvas, sections: list[Section], left: float, y: float) -> None:
    for title, rows in sections:
        canvas.text(title, (left, y), theme.HEADING, theme.GOLD_INK)
        for keys, meaning in rows:
            x, y = left, y + ROW_HEIGHT
            for name in keys.split(", "):
                keycap(canvas, name, (x, y), theme.NAVY)
                x += key_width(canvas, name) + 4
            canvas.text(meaning, (left + KEYS_WIDTH, y), theme.BODY, theme.INK)
        y += 1.6 * ROW_HEIGHT
