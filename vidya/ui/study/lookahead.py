"""The card that spells out a cell's plan, or else sets F 1 against a longer lookahead."""

import math

from vidya.analysis.study.study import Study
from vidya.game.views.jivas import XY, StepView
from vidya.ui import theme
from vidya.ui.hud.panel_parts import HEADING_HEIGHT, draw_heading
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import PROSE, card, draw_paragraph
from vidya.ui.study.player import Contrast
from vidya.ui.words import study as words
from vidya.ui.words.things import icon_of

ROW_HEIGHT = 26
TIGHT_ROW_HEIGHT = 18
LINE_HEIGHT = 18
SHORT_COLUMN, LONG_COLUMN = 62, 156


def draw_plan_card(canvas: Canvas, study: Study, cell: XY, box: Box) -> None:
    plan = study.plan(cell)
    total = f"Score {words.figure(sum(step.gain for step in plan))}" if plan else "Out of reach"
    inner = _draw_card(
        canvas, box, f"{total}: {words.place(study, cell)}", words.ideas_at(study, cell)
    )
    floor = inner.bottom - 2 * LINE_HEIGHT
    if len(plan) * ROW_HEIGHT > floor - inner.top:  # a long plan takes the note's room too
        _draw_steps(canvas, study, plan, inner, TIGHT_ROW_HEIGHT)
        return
    _draw_steps(canvas, study, plan, inner, ROW_HEIGHT)
    top = inner.top + len(plan) * ROW_HEIGHT + 4
    note = inner._replace(top=top, height=inner.bottom - top)
    draw_paragraph(canvas, words.plan_note(study, cell, plan), note, theme.SOFT_INK, PROSE[2:])


def _draw_steps(canvas: Canvas, study: Study, plan: list[StepView], box: Box, pitch: int) -> None:
    rows = int(box.height // pitch)
    columns = max(1, math.ceil(len(plan) / rows))
    width, roomy = box.width / columns, pitch == ROW_HEIGHT
    font, bold = (theme.LARGE, theme.LARGE_BOLD) if roomy else (theme.BODY, theme.BOLD)
    for place, step in enumerate(plan):
        x, y = box.left + place // rows * width, box.top + (place % rows + 0.5) * pitch
        canvas.text(str(place + 1), (x + 16, y), bold, theme.SOFT_INK, RIGHT)
        canvas.icon(icon_of(study.scenario, step.kind), (x + 32, y), pitch - 5)
        deed = words.deed(study, step) + (f", {words.way(study, step.cell)}" * (columns == 1))
        canvas.text(deed, (x + 48, y), font, theme.INK, room=width - 100)
        canvas.text(words.signed(step.gain), (x + width - 8, y), bold, theme.INK, RIGHT)


def draw_contrast_card(canvas: Canvas, study: Study, contrast: Contrast, box: Box) -> None:
    inner = _draw_card(canvas, box, "The best cell in sight", "Point at any cell to see its plan")
    long_x = inner.right - LONG_COLUMN / 2
    columns = (inner.right - LONG_COLUMN - SHORT_COLUMN / 2, SHORT_COLUMN), (long_x, LONG_COLUMN)
    y, room = inner.top + 9, inner.width - SHORT_COLUMN - LONG_COLUMN - 50
    for (x, _), f in zip(columns, (1, contrast.f), strict=True):
        canvas.text(f"With F {f}", (x, y), theme.BOLD, theme.INK, MIDDLE)
    y, last = y - 3, len(contrast.cells) - 1
    for row, (cell, plans) in enumerate(zip(contrast.cells, contrast.plans, strict=True)):
        y += ROW_HEIGHT
        stripe = Box.around((inner.centre[0], y), inner.width, ROW_HEIGHT - 3)
        canvas.rect(stripe, theme.VELLUM, 7)
        if last:
            canvas.text("AB"[row], (inner.left + 7, y), theme.LARGE_BOLD, theme.INK)
        canvas.icon(icon_of(study.scenario, plans[0][0].kind), (inner.left + 33, y), 19)
        label = words.place(study, cell).capitalize()
        canvas.text(label, (inner.left + 48, y), theme.BODY, theme.INK, room=room)
        for (x, width), plan, winner in zip(columns, plans, (0, last), strict=True):
            if row == winner:
                canvas.rect(Box.around((x, y), width - 3, ROW_HEIGHT - 3), theme.NAVY, 7)
            ink = theme.WHITE if row == winner else theme.INK
            canvas.text(words.sum_of(plan), (x, y), theme.LARGE_BOLD, ink, MIDDLE)
    top = y + ROW_HEIGHT / 2 + 5
    text = words.contrast(study, contrast.f, differ=last > 0)
    note = Box(inner.left, top, inner.width, inner.bottom - top)
    draw_paragraph(canvas, text, note, theme.INK, PROSE[1:])


def _draw_card(canvas: Canvas, box: Box, title: str, note: str) -> Box:
    """Returns the room below the heading."""
    card(canvas, box, theme.PARCHMENT)
    inner = Box(box.left + 10, box.top + 2, box.width - 20, box.height - 6)
    draw_heading(canvas, inner, title, note)
    return inner._replace(
        top=inner.top + HEADING_HEIGHT + 2, height=inner.height - HEADING_HEIGHT - 2
    )
