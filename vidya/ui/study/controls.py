"""The stages, the sentence that explains the latest, and the buttons."""

from collections.abc import Callable
from functools import partial

from vidya.analysis.study.study import Stage
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import OFF, ON, Button, ButtonStyle, card, draw_paragraph
from vidya.ui.study.player import StudyPlayer
from vidya.ui.words import study as words

BUTTON_HEIGHT = 30
GAP = 6
MANY = 10  # generations
STEPPER_WIDTH = 26
PS_TIPS = "Fewer ideas in the population (↓)", "More ideas in the population (↑)"
F_TIPS = "Imagine fewer steps ahead (←)", "Imagine more steps ahead (→)"
DONE = ButtonStyle(theme.NAVY, theme.SLATE, theme.WHITE, theme.SLATE)
WAITING = ButtonStyle(theme.VELLUM, theme.GROOVE, theme.INK, theme.SOFT_INK)


def paces(player: StudyPlayer) -> list[Button]:
    """A button's `key` is also its shortcut."""
    stage = player.study.next_stage.name.title()
    play = "Pause" if player.playing else "Play"
    return [
        Button(f"Next: {stage}", player.step, "Do the next stage (Space)", "Space"),
        Button("+1", partial(player.run, 1), "Run one whole generation (G)", "G"),
        Button(f"+{MANY}", partial(player.run, MANY), f"Run {MANY} whole generations (T)", "T"),
        Button(play, player.toggle_playing, "Let it run, or stop (P)", "P"),
    ]


def restarts(player: StudyPlayer) -> list[Button]:
    own = f"Start again from {player.study.jiva.name}'s real population (R)"
    return [
        Button("Restart", partial(player.restart, False), own, "R"),
        Button("Random", partial(player.restart, True), "Start again from random cells (X)", "X"),
    ]


def draw_stages(canvas: Canvas, player: StudyPlayer, box: Box) -> None:
    study, inner = player.study, box.inset(10)
    card(canvas, box, theme.PARCHMENT)
    stages, row = list(Stage)[1:], inner._replace(height=BUTTON_HEIGHT)
    for stage, seat in zip(stages, row.split([1] * len(stages), GAP), strict=True):
        label, tip = f"{stage.value}  {stage.name.title()}", words.STAGE_TIPS[stage]
        if stage in study.stages:
            look = DONE if stage == study.stage else WAITING
            Button(label, partial(player.go_to, stage), tip).draw(canvas, seat, look)
        else:
            canvas.hotspots.add(seat, tip="This kind of mind has no such stage.")
            canvas.text(label, seat.centre, theme.BOLD, theme.GROOVE, MIDDLE)
    page = Box(inner.left, row.bottom + 7, inner.width, inner.height - 2 * BUTTON_HEIGHT - 12)
    text = words.playing(study) if player.playing else words.explanation(study)
    draw_paragraph(canvas, text, page, theme.INK)
    seats = row._replace(top=inner.bottom - BUTTON_HEIGHT).split([2.3, 1, 1, 1.2], GAP)
    looks = DONE, WAITING, WAITING, DONE if player.playing else WAITING
    for button, seat, look in zip(paces(player), seats, looks, strict=True):
        button.draw(canvas, seat, look)


def draw_settings(canvas: Canvas, player: StudyPlayer, row: Box) -> None:
    ps, f, *others = row.split([1.35, 1.1, 1, 1.05], GAP)
    _draw_stepper(canvas, f"PS {player.study.ps}", player.shift_ps, PS_TIPS, ps)
    _draw_stepper(canvas, f"F {player.study.f}", player.shift_f, F_TIPS, f)
    for button, seat in zip(restarts(player), others, strict=True):
        button.draw(canvas, seat, OFF)


def _draw_stepper(
    canvas: Canvas, label: str, shift: Callable[[int], None], tips: tuple[str, str], box: Box
) -> None:
    canvas.rect(box, theme.SLATE, 8)
    canvas.text(label, box.centre, theme.LARGE_BOLD, theme.WHITE, MIDDLE)
    less, more = (
        box._replace(left=x, width=STEPPER_WIDTH) for x in (box.left, box.right - STEPPER_WIDTH)
    )
    Button("", partial(shift, -1), tips[0], icon="icon-minus").draw(canvas, less, ON)
    Button("", partial(shift, 1), tips[1], icon="icon-plus").draw(canvas, more, ON)
