"""The study view, which covers the whole window."""

import numpy as np
from arcade import key

from vidya.game.doubles import double_of, think_alone
from vidya.mind.square import NO_SPOT
from vidya.ui import theme
from vidya.ui.menus.dialog import Dialog, Dialogs
from vidya.ui.overlays.decision import score_dots
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import OFF, Button, dialog
from vidya.ui.play.ideas import Ideas
from vidya.ui.play.play import Play


def open_study(play: Play, dialogs: Dialogs) -> None:
    if subject := play.living_subject:
        dialogs.open(StudyView(play, subject.view.id, dialogs.back))
    else:
        play.notify("First choose a Jiva to study: click it, or press Tab.")


def open_lesson(play: Play, dialogs: Dialogs) -> None:
    """A scenario whose first hint points at the study view opens in it."""
    hint = play.guide.hint
    if hint and hint.control == "study" and hint.jiva is not None:
        play.select(hint.jiva)
        open_study(play, dialogs)


class StudyView(Dialog):
    def __init__(self, play: Play, jiva: int, close: Action) -> None:
        self._double, self._jiva, self._close = double_of(play.game, jiva), jiva, close
        self._ideas = Ideas()
        self._decide()

    def _decide(self) -> None:
        think_alone(self._double.state.life, NO_SPOT, 1)
        decision = self._double.decision(self._jiva)
        assert decision is not None
        self._ideas.turn_to(decision)

    def advance(self, seconds: float) -> None:
        self._ideas.advance(seconds)

    def on_key(self, symbol: int) -> None:
        if symbol == key.I:
            self._close()

    def draw(self, canvas: Canvas) -> None:
        box = dialog(canvas, canvas.bounds.width, canvas.bounds.height, fill=theme.NAVY)
        jiva = self._double.jiva(self._jiva)
        canvas.text(f"Inside {jiva.name}'s mind", (16, 24), theme.TITLE, theme.WHITE)
        zoom = (box.height - 100) / (2 * jiva.sight + 1)
        centres = np.subtract(self._ideas.places, jiva.cell) * zoom + box.centre
        score_dots(canvas, centres, self._ideas.grades)
        seat = Box(box.right - 112, 8, 100, 30)
        Button("Close", self._close, "Back to the island (Esc)").draw(canvas, seat, OFF)
        breed = Button("Breed", self._decide, "Go on to the next generation")
        breed.draw(canvas, seat.moved(-108, 0), OFF)
