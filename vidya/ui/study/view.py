"""The study view, which covers the whole window."""

from functools import partial
from typing import NamedTuple

from arcade import key

from vidya.analysis.study.study import Study
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.hud.roster import draw_face
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.dialog import Dialog, Dialogs
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.layout import BAR_HEIGHT, GAP, MARGIN
from vidya.ui.paint.widgets import OFF, ON, Button, card, draw_paragraph
from vidya.ui.play.play import Play
from vidya.ui.study import controls
from vidya.ui.study.board import Board, Marks
from vidya.ui.study.cards import draw_charts, draw_contrast_card, draw_plan_card
from vidya.ui.study.controls import StudyPlayer
from vidya.ui.study.named import draw_named_row
from vidya.ui.words import study as words
from vidya.ui.words.needs import NEEDS

LESSON_HEIGHT, LEGEND_HEIGHT, NAMED_HEIGHT = 92, 36, 24
INVITATION_SIZE = 260, 34
NARROWEST_COLUMN, WIDEST_COLUMN = 440, 760
LEAST_HEIGHTS = {"stages": 152, "settings": 30, "vidya": 24, "charts": 124, "plan": 196}
GROWTH = {"stages": 0.25, "charts": 0.6, "plan": 0.15}  # shares of the height left over
MOST_GROWTH = 300


def open_study(play: Play, dialogs: Dialogs) -> None:
    """A hint that points at the study view is shown in it, as its lesson."""
    selected, hint = play.living_jiva, play.guide.hint
    if selected is None:
        how = "First choose a Jiva to study: click it, or press Tab."
        play.notify(how if play.game.jivas() else "There is no Jiva here to study.")
        return
    jiva = selected.view.id
    lesson = hint.text if hint and hint.control == Control.STUDY and hint.jiva == jiva else ""
    dialogs.open(StudyView(Study(play.game, jiva), lesson))


def open_lesson(play: Play, dialogs: Dialogs) -> None:
    """A scenario whose first hint points at the study view opens in it."""
    hint = play.guide.hint
    if hint and hint.control == Control.STUDY and hint.jiva is not None:
        play.select(hint.jiva)
        open_study(play, dialogs)


class StudyLayout(NamedTuple):
    lesson: Box
    board: Box
    legend: Box
    named: Box
    stages: Box
    settings: Box
    vidya: Box
    charts: Box
    plan: Box

    @classmethod
    def of(cls, screen: Box, has_lesson: bool, has_named: bool) -> "StudyLayout":
        top, width = BAR_HEIGHT + GAP, screen.width - 2 * MARGIN - 2 * GAP
        above, below = (LESSON_HEIGHT + GAP) * has_lesson, LEGEND_HEIGHT + NAMED_HEIGHT * has_named
        side = min(screen.height - top - above - below - 4, width - NARROWEST_COLUMN)
        column = min(width - side, WIDEST_COLUMN)
        board = Box(MARGIN + (width - side - column) / 2, top + above + 3, side, side)
        lesson = Box(board.left - 3, top, side + 6, LESSON_HEIGHT)
        least = sum(LEAST_HEIGHTS.values()) + GAP * (len(LEAST_HEIGHTS) - 1)
        spare, rows = min(screen.height - MARGIN - top - least, MOST_GROWTH), {}
        for name, height in LEAST_HEIGHTS.items():
            grown = round(height + spare * GROWTH.get(name, 0))
            rows[name] = Box(board.right + 2 * GAP, top, column, grown)
            top += grown + GAP
        legend = Box(board.left, board.bottom + 3, side, LEGEND_HEIGHT - 2)
        named = Box(board.left, legend.bottom - 4, side, NAMED_HEIGHT)
        return cls(lesson, board, legend, named, **rows)


class StudyView(Dialog):
    covers_all, closing_key = True, key.I

    def __init__(self, study: Study, lesson: str) -> None:
        self.player, self._lesson = StudyPlayer(study), lesson
        self.board = Board(study, Box(0, 0, 0, 0))

    @property
    def idle(self) -> bool:
        return not self.player.playing

    def advance(self, seconds: float) -> None:
        self.player.advance(seconds)

    def on_key(self, symbol: int) -> None:
        player = self.player
        buttons = *controls.paces(player), *controls.restarts(player), controls.evolution(player)
        actions: dict[int, Action] = {
            **{getattr(key, button.key.upper()): button.action for button in buttons},
            key.UP: partial(player.shift_ps, 1),
            key.DOWN: partial(player.shift_ps, -1),
            key.RIGHT: partial(player.shift_f, 1),
            key.LEFT: partial(player.shift_f, -1),
        }
        if symbol in actions:
            actions[symbol]()

    def draw(self, canvas: Canvas) -> None:
        player, study = self.player, self.player.study
        has_named = study.scenario.mind.has_landmarks
        layout = StudyLayout.of(canvas.bounds, bool(self._lesson), has_named)
        canvas.rect(canvas.bounds.inset(-1), theme.NAVY)
        canvas.hotspots.add(canvas.bounds)
        self._draw_bar(canvas)
        if self._lesson:
            card(canvas, layout.lesson, theme.PARCHMENT)
            canvas.rect(layout.lesson, theme.GOLD, 12, stroke=2.5)
            draw_paragraph(canvas, self._lesson, layout.lesson.inset(8), theme.INK)
        self.board = board = Board(study, layout.board)
        hovered = board.cell_at(canvas.hotspots.pointer)
        canvas.hotspots.add(board.box, partial(self._drop_vidya, canvas), "Click to drop a vidya")
        board.draw(canvas)
        board.draw_legend(canvas, layout.legend)
        if has_named:
            draw_named_row(canvas, study, layout.named)
        Marks(canvas, player, board).draw(hovered)
        controls.draw_stages(canvas, player, layout.stages)
        controls.draw_settings(canvas, player, layout.settings)
        row, y = layout.vidya, layout.vidya.centre[1]
        canvas.icon("star", (row.left + 12, y), 20)
        canvas.text(
            words.lineage(study), (row.left + 28, y), theme.LARGE, theme.GOLD, room=row.width - 28
        )
        draw_charts(canvas, study, layout.charts)
        if not study.history and not player.playing:
            seat = Box.around(layout.charts.centre, *INVITATION_SIZE)
            controls.evolution(player).draw(canvas, seat, ON)
        if hovered:
            draw_plan_card(canvas, study, hovered, layout.plan)
        else:
            draw_contrast_card(canvas, study, player.contrast, layout.plan)

    def _drop_vidya(self, canvas: Canvas) -> None:
        if cell := self.board.cell_at(canvas.hotspots.pointer):
            self.player.give_vidya(cell)

    def _draw_bar(self, canvas: Canvas) -> None:
        study, y = self.player.study, BAR_HEIGHT / 2 + 2
        jiva, seat = study.jiva, Box(canvas.bounds.right - MARGIN - 104, y - 15, 104, 30)
        draw_face(canvas, study.scenario, jiva, Box.around((MARGIN + 17, y), 34, 34))
        x = MARGIN + 44.0
        x += 22 + canvas.text(f"Inside {jiva.name}'s mind", (x, y), theme.TITLE, theme.WHITE)
        for need, level in zip(NEEDS.values(), jiva.levels, strict=True):
            canvas.icon(need.icon, (x + 8, y), 16)
            x += 32 + canvas.text(f"{level:.0f}", (x + 20, y), theme.LARGE_BOLD, theme.WHITE)
        note, right = "A copy: nothing here changes the game", seat.left - 14
        canvas.text(note, (right, y), theme.BODY, theme.MIST, RIGHT, room=right - x)
        Button("Close", self.close, "Back to the island (Esc)", "Esc").draw(canvas, seat, OFF)
