"""The panel of the selected Jiva: who it is, how it fares and what it is doing."""

from vidya.game.names import TICKS_PER_DAY, clan_name, day_of
from vidya.ui import theme
from vidya.ui.hud import thoughts
from vidya.ui.hud.roster import draw_face
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import GOLDEN, SPENT, Button, Look, card, meter
from vidya.ui.play.play import Play
from vidya.ui.play.subject import Subject
from vidya.ui.play.trouble import LOW
from vidya.ui.theme import Colour
from vidya.ui.words import mind
from vidya.ui.words.chronicle import manner_of_death
from vidya.ui.words.status import seconds_to_refill
from vidya.ui.words.things import counted
from vidya.world.state import Vital

PADDING = 12
HEADER_HEIGHT = 76
NEED_HEIGHT = 21
DOING_HEIGHT = 88
BUTTON_HEIGHT = 30
EPITAPH_HEIGHT = 236
ON_BANNER = Look(theme.rgb(0x8A2C17), theme.rgb(0x6E2211), theme.WHITE, theme.WHITE)


def draw_panel(canvas: Canvas, play: Play, subject: Subject, box: Box) -> None:
    if not subject.alive:
        _draw_epitaph(canvas, play, subject, box._replace(height=EPITAPH_HEIGHT))
        return
    jiva, side = subject.view, 2 * subject.view.sight + 1
    _draw_header(canvas, play, subject, box, f"Sees {side} × {side} cells")
    Button("Tab", play.select_next, "Next Jiva (Tab)").draw(
        canvas, Box(box.right - 50, box.top + 12, 38, 22), ON_BANNER
    )
    inner = box.inset(PADDING)
    y = _draw_needs(canvas, play, subject, inner._replace(top=box.top + HEADER_HEIGHT + 7))
    _draw_doing(canvas, play, subject, Box(inner.left, y, inner.width, DOING_HEIGHT))
    y += DOING_HEIGHT
    floor = inner.bottom
    if play.game.scenario.deva.store:
        floor -= BUTTON_HEIGHT
        _draw_give_button(
            canvas, play, jiva.name, Box(inner.left, floor, inner.width, BUTTON_HEIGHT)
        )
    thoughts.draw_thoughts(
        canvas, play.game.scenario, subject, Box(inner.left, y, inner.width, floor - y - 3)
    )


def _draw_header(canvas: Canvas, play: Play, subject: Subject, box: Box, note: str) -> None:
    jiva, banner = subject.view, theme.BANNER if subject.alive else theme.SLATE
    card(canvas, box, theme.PARCHMENT, 14)
    canvas.rect(box._replace(height=HEADER_HEIGHT), banner, 14)
    canvas.rect(Box(box.left, box.top + HEADER_HEIGHT - 16, box.width, 16), banner)
    face = Box(box.left + 15, box.top + 9, 58, 58)
    canvas.disc(face.centre, 32, theme.PARCHMENT)
    draw_face(canvas, play.game.scenario, jiva, face)
    x, room = box.left + 88, box.width - 94
    age = f"{clan_name(jiva.clan)} clan · {counted(jiva.age // TICKS_PER_DAY, 'day')} old"
    canvas.text(jiva.name, (x, box.top + 22), theme.TITLE, theme.WHITE, room=room - 48)
    canvas.text(age, (x, box.top + 46), theme.BODY, theme.WHITE, room=room)
    canvas.text(note, (x, box.top + 62), theme.BODY, theme.WHITE, room=room)


def _draw_needs(canvas: Canvas, play: Play, subject: Subject, box: Box) -> float:
    """Returns the y below them."""
    jiva, full = subject.view, play.game.scenario.body.full
    row = box._replace(height=NEED_HEIGHT)
    for vital, level in zip(Vital, (jiva.vitality, jiva.hydration, jiva.energy), strict=True):
        pressing = subject.decision is not None and subject.decision.need == vital
        _draw_label(canvas, row, theme.VITAL_ICONS[vital], vital.name.title(), pressing)
        _draw_level(canvas, row, level, full, theme.VITAL_COLOURS[vital])
        row = row.moved(0, NEED_HEIGHT)
    if not play.game.scenario.deva.store:
        return row.top + 8
    _draw_label(canvas, row, "star", "Trust", False)
    _draw_level(canvas, row, 100 * jiva.trust, 100, theme.DEEP_GOLD)
    record = mind.track_record(play.news.judgements.get(jiva.id, ()))
    canvas.text(record, (box.left + 98, row.bottom + 5), theme.SMALL, theme.SOFT_INK)
    return row.bottom + 18


def _draw_label(canvas: Canvas, row: Box, icon: str, label: str, bold: bool) -> None:
    canvas.icon(icon, (row.left + 11, row.centre[1]), 15)
    canvas.text(
        label, (row.left + 25, row.centre[1]), theme.BOLD if bold else theme.BODY, theme.INK
    )


def _draw_level(canvas: Canvas, row: Box, level: float, full: float, colour: Colour) -> None:
    y = row.centre[1]
    bar = Box(row.left + 98, y - 5, row.width - 132, 10)
    canvas.rect(bar, theme.GROOVE, 5)
    meter(canvas, bar, level / full, colour)
    ink = theme.ALARM if level < LOW * full else theme.INK
    canvas.text(f"{max(level, 0):.0f}", (row.right - 4, y), theme.BOLD, ink, RIGHT)


def _draw_doing(canvas: Canvas, play: Play, subject: Subject, box: Box) -> None:
    scenario, decision, reply = play.game.scenario, subject.decision, subject.reply
    canvas.rect(box, theme.PALE_GOLD if reply else theme.VELLUM, 10)
    x, room = box.left + 11, box.width - 18
    doing = mind.doing(scenario, subject.view, decision) if decision else "Looking around"
    canvas.text(doing, (x, box.top + 16), theme.LARGE_BOLD, theme.INK, room=room)
    if reply:
        speech = mind.spoken(scenario, reply.answer, reply.judgement)
        sequel = (
            mind.outcome(reply.judgement)
            if reply.judgement
            else mind.sequel(scenario, reply.answer)
        )
        canvas.text(f"“{speech}”", (x, box.top + 36), theme.SPEECH, theme.INK, room=room)
        canvas.text(
            mind.verdict(reply.answer), (x, box.top + 56), theme.BOLD, theme.GOLD_INK, room=room
        )
        canvas.text(sequel, (x, box.top + 74), theme.SMALL, theme.GOLD_INK, room=room)
    elif decision:
        lines = canvas.wrap(
            f"“{mind.musing(scenario, subject.view, decision)}”", theme.SPEECH, room
        )
        for place, line in enumerate(lines[:2]):
            canvas.text(line, (x, box.top + 36 + 17 * place), theme.SPEECH, theme.INK)
        canvas.text(
            mind.familiarity(decision), (x, box.top + 74), theme.SMALL, theme.SOFT_INK, room=room
        )


def _draw_give_button(canvas: Canvas, play: Play, name: str, box: Box) -> None:
    label, look = "Cancel the vidya" if play.aiming else "Give a vidya", GOLDEN
    if play.game.vidyas < 1:
        label, look = f"No vidya left. Next in {seconds_to_refill(play.game)} s", SPENT
    Button(label, play.toggle_aim, f"Suggest a cell to {name} (V)", "V").draw(canvas, box, look)


def _draw_epitaph(canvas: Canvas, play: Play, subject: Subject, box: Box) -> None:
    death, x = subject.death, box.centre[0]
    _draw_header(
        canvas, play, subject, box, f"Died on day {day_of(death.tick)}" if death else "Dead"
    )
    canvas.icon("cairn", (x, box.top + 112), 44)
    manner = manner_of_death(play.game.scenario, death) if death else "died"
    text = f"{subject.view.name} {manner}."
    for place, line in enumerate(canvas.wrap(text, theme.LARGE_BOLD, box.width - 2 * PADDING)[:2]):
        canvas.text(line, (x, box.top + 154 + 19 * place), theme.LARGE_BOLD, theme.INK, MIDDLE)
    if play.clan:
        inner = box.inset(PADDING)
        seat = Box(inner.left, inner.bottom - BUTTON_HEIGHT, inner.width, BUTTON_HEIGHT)
        Button("Watch another", play.select_next, key="Tab").draw(canvas, seat, GOLDEN)
