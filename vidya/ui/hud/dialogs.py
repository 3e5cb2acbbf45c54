"""The list of keys, and the ending."""

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import day_of
from vidya.game.summary import summarise
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import GOLDEN, OFF, Button, dialog, portrait
from vidya.ui.scene.wardrobe import jiva_sprite
from vidya.ui.words.status import ending

CLANS_LISTED = 4
FIGURES = {"Alive": "alive", "Born": "births", "Died": "deaths"}


class Ending:
    """The last figures of a game that is over, and two ways to play again."""

    def __init__(self, game: Game, again: Action, anew: Action) -> None:
        self._game, self._summary = game, summarise(game)
        self.headline, self.sentence = ending(game)
        self.again = Button("Same island again", again, "Start over with this seed", "R")
        self.anew = Button("New island", anew, "Start over with another seed", "N")

    def draw(self, canvas: Canvas) -> None:
        game, clans = self._game, self._summary["clans"][:CLANS_LISTED]
        box = dialog(canvas, 480, 276 + 36 * len(clans))
        x = box.centre[0]
        canvas.icon("star" if game.winner == PLAYER else "cairn", (x, box.top + 40), 44)
        canvas.text(self.headline, (x, box.top + 86), theme.TITLE, theme.INK, MIDDLE)
        sentence = f"Day {day_of(game.tick)}. {self.sentence}."
        canvas.text(sentence, (x, box.top + 116), theme.LARGE, theme.INK, MIDDLE)
        y = box.top + 152
        for column, title in enumerate(FIGURES):
            canvas.text(title, (x + 70 * column, y), theme.SMALL, theme.SOFT_INK, MIDDLE)
        for number, clan in enumerate(clans):
            y += 36 if number else 28
            portrait(canvas, jiva_sprite(number), (box.left + 84, y), 30)
            name = clan["name"] + (" (you)" if number == PLAYER else "")
            canvas.text(name, (box.left + 108, y), theme.LARGE_BOLD, theme.INK)
            for column, figure in enumerate(FIGURES.values()):
                canvas.text(str(clan[figure]), (x + 70 * column, y), theme.LARGE, theme.INK, MIDDLE)
        vidyas = self._summary["vidyas"]
        tally = (
            f"Vidyas given: {vidyas['given']} · followed: {vidyas['followed']} · Seed {game.seed}"
        )
        canvas.text(tally, (x, y + 40), theme.BODY, theme.SOFT_INK, MIDDLE)
        self.again.draw(canvas, Box(x - 206, box.bottom - 60, 200, 36), OFF)
        self.anew.draw(canvas, Box(x + 6, box.bottom - 60, 200, 36), GOLDEN)
