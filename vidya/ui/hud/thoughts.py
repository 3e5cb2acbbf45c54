"""The lists of a Jiva's panel: what it weighed, its habits and its beliefs."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from vidya.scenario.controls import Control
from vidya.scenario.schema import Scenario
from vidya.ui import theme
from vidya.ui.hud import panel_parts as parts
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import Button, ButtonStyle, meter
from vidya.ui.play.candidates import BARE_GROUND, WeighedOption
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.words import lessons, mind
from vidya.ui.words.beliefs import SURENESS, BeliefLine
from vidya.ui.words.habits import HabitLine, no_habits
from vidya.ui.words.things import counted, deed_of, icon_of, noun_of, score_text, sentence_case

HEADING_HEIGHT = 24
NOTE_HEIGHT = 13
OPTION_HEIGHT = 33
HABIT_HEIGHT = 44
BELIEF_HEIGHT = 30
LEAST_OPTIONS, MOST_OPTIONS = 2, 4
LEAST_BELIEFS = 2
LESSON_HEIGHT, LEAST_LESSONS = 22, 2
HEARSAY_OPACITY = 0.55
OPTIONS_SHARE, BELIEFS_SHARE = 0.3, 0.4  # of the height beyond the least; habits have the rest
LEAST_HEIGHT = (
    3 * HEADING_HEIGHT
    + NOTE_HEIGHT
    + LEAST_OPTIONS * OPTION_HEIGHT
    + HABIT_HEIGHT
    + LEAST_BELIEFS * BELIEF_HEIGHT
)
BAR_WIDTH = 124
BUTTON_PITCH = 25
ON_PARCHMENT = ButtonStyle(theme.VELLUM, theme.GROOVE, theme.INK, theme.INK)
FAMILIARITY_TIP = (
    "A Jiva keeps a genetic algorithm for each situation, and breeds one generation of ideas"
    " each time that it comes round."
)

Line = TypeVar("Line")


def draw_thoughts(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    """As many rows as fit."""
    if selected.habits_open:
        _draw_habits(canvas, play, selected, box)
        return
    if selected.lessons:
        top = _draw_lessons(canvas, play, selected, box)
        box = box._replace(top=top, height=box.bottom - top)
    if selected.lessons and box.height < LEAST_HEIGHT:
        _draw_in_brief(canvas, play, selected, box)
        return
    spare = max(0, box.height - LEAST_HEIGHT)
    seats = min(LEAST_OPTIONS + int(OPTIONS_SHARE * spare // OPTION_HEIGHT), MOST_OPTIONS)
    beliefs = LEAST_BELIEFS + int(BELIEFS_SHARE * spare // BELIEF_HEIGHT)
    weighed = box._replace(height=HEADING_HEIGHT + NOTE_HEIGHT + seats * OPTION_HEIGHT)
    room = box.bottom - weighed.bottom - 2 * HEADING_HEIGHT - beliefs * BELIEF_HEIGHT
    rows = max(1, int(room // HABIT_HEIGHT))
    habits = box._replace(top=weighed.bottom, height=HEADING_HEIGHT + rows * HABIT_HEIGHT)
    believed = box._replace(top=habits.bottom, height=box.bottom - habits.bottom)
    canvas.hotspots.places |= {Control.WEIGHED: weighed, Control.BELIEFS: believed}
    _draw_weighing(canvas, play, selected, weighed, seats)
    _draw_habits(canvas, play, selected, habits)
    _draw_beliefs(canvas, selected, believed)


def _draw_in_brief(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    """Where lessons leave too little room for all three lists, habits give way."""
    weighed = box._replace(height=HEADING_HEIGHT + NOTE_HEIGHT + LEAST_OPTIONS * OPTION_HEIGHT)
    believed = box._replace(top=weighed.bottom, height=box.bottom - weighed.bottom)
    canvas.hotspots.places |= {Control.WEIGHED: weighed, Control.BELIEFS: believed}
    _draw_weighing(canvas, play, selected, weighed, LEAST_OPTIONS)
    habits = Button("", selected.toggle_habits, "Show only habits", icon="icon-steps")
    _draw_beliefs(canvas, selected, believed, [habits])


def _draw_lessons(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> float:
    """Returns the y below them."""
    game, known = play.game, list(selected.lessons.items())
    spare = int((box.height - LEAST_HEIGHT - HEADING_HEIGHT) // LESSON_HEIGHT)
    seats = min(len(known), max(LEAST_LESSONS, spare))
    box = box._replace(height=HEADING_HEIGHT + seats * LESSON_HEIGHT)
    rows, page = _page_of(known, selected.lesson_page, box, LESSON_HEIGHT)
    more = [Button("", selected.turn_lesson_page, "More lessons", icon="icon-next")] if page else []
    _draw_heading(canvas, box, f"{selected.view.name}'s lessons", page, more)
    for (secret, lesson), row in rows:
        kind, y = game.true_kind(secret), row.centre[1]
        name, source = (
            noun_of(game.scenario, kind).capitalize(),
            lessons.source_of(game.scenario, lesson),
        )
        tip = f"{name}\n{game.scenario.secrets[secret].lesson} {source}. {lessons.hold_on(lesson)}"
        canvas.hotspots.add(row, tip=tip)
        golden = lesson.from_deva
        if golden:
            canvas.rect(row.inset(1), theme.PALE_GOLD, 8)
        tint = theme.faded(theme.WHITE, 1 if lesson.tried else HEARSAY_OPACITY)
        canvas.icon(icon_of(game.scenario, kind), (row.left + 17, y), 19, tint)
        font, ink = (
            theme.BOLD if lesson.tried else theme.BODY,
            theme.GOLD_INK if golden else theme.SOFT_INK,
        )
        left = row.left + 40 + canvas.text(name, (row.left + 36, y), font, theme.INK, room=130)
        canvas.text(source, (row.right - 6, y), theme.SMALL, ink, RIGHT, row.right - 6 - left)
    return box.bottom


def _draw_heading(
    canvas: Canvas, box: Box, title: str, note: str, buttons: Sequence[Button] = ()
) -> None:
    room = box.width - BUTTON_PITCH * len(buttons)
    parts.draw_heading(canvas, box.moved(0, -3)._replace(width=room), title, note)
    for place, button in enumerate(buttons):
        seat = Box(box.left + room + 3 + BUTTON_PITCH * place, box.top + 3, 22, 19)
        button.draw(canvas, seat, ON_PARCHMENT)


def _page_of(
    lines: list[Line], turns: int, box: Box, height: float
) -> tuple[list[tuple[Line, Box]], str]:
    """The rows of a page below its heading, and its number if there are other pages."""
    rows = max(1, int((box.height - HEADING_HEIGHT) // height))
    pages = max(1, math.ceil(len(lines) / rows))
    page, first = turns % pages, Box(box.left, box.top + HEADING_HEIGHT, box.width, height)
    shown = [
        (line, first.moved(0, at * height)) for at, line in enumerate(lines[page * rows :][:rows])
    ]
    return shown, f"{page + 1} of {pages}" if pages > 1 else ""


def _draw_icon(canvas: Canvas, icon: str, centre: Point) -> None:
    canvas.icon(icon, centre, 18 if icon.startswith("icon") else 25)


def _draw_weighing(
    canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, seats: int
) -> None:
    """While a vidya's answer is shown and has no outcome, so is the weighing behind it."""
    reply = selected.reply if selected.reply and not selected.reply.judgement else None
    decision = reply.decision if reply else selected.decision
    options = (reply.options if reply else selected.options)[:seats]
    note = "for your vidya" if reply else "best of each kind"
    _draw_heading(canvas, box, f"What {selected.view.name} weighed", note)
    row = Box(box.left, box.top + HEADING_HEIGHT - 2, box.width, NOTE_HEIGHT)
    if decision:
        canvas.hotspots.add(row, tip=FAMILIARITY_TIP)
        at = row.left + 3, row.centre[1]
        canvas.text(mind.familiarity(decision), at, theme.SMALL, theme.SOFT_INK, room=row.width)
    row = Box(row.left, row.bottom + 2, row.width, OPTION_HEIGHT - 1)
    best = max([1.0, *(option.score for option in options)])
    for option in options:
        cell = option.place.cell if option.place else option.cell
        canvas.hotspots.add(row, partial(play.show_cell, cell), _tip_for(option))
        _draw_option(canvas, play.game.scenario, option, best, row)
        row = row.moved(0, OPTION_HEIGHT)
    if len(options) < seats:
        nothing = "No other kind of idea came to mind." if options else "Nothing yet."
        canvas.text(nothing, row.centre, theme.SMALL, theme.SOFT_INK, MIDDLE)


def _tip_for(option: WeighedOption) -> str:
    trust = ", with what trust adds" if option.bonus else ""
    source = " This idea came from you." if option.taught else ""
    return f"The gain expected from the plan that starts so{trust}.{source} Click to see the place."


def _name_of(scenario: Scenario, option: WeighedOption) -> tuple[str, str]:
    """Its label and its icon."""
    if option.bonus is not None:
        thing = "that way" if option.kind == BARE_GROUND else scenario.label_of(option.kind)
        return f"Your vidya: {thing}", "star"
    if option.place:
        return sentence_case(option.place.name), option.place.icon
    label = "Rest here" if option.rests else sentence_case(deed_of(scenario, option.kind))
    return label, icon_of(scenario, option.kind)


def _draw_option(
    canvas: Canvas, scenario: Scenario, option: WeighedOption, best: float, row: Box
) -> None:
    suggested, (_, y) = option.bonus is not None, row.centre
    if suggested or option.chosen:
        canvas.rect(row, theme.PALE_GOLD if suggested else theme.WHITE, 8)
    if option.chosen:
        canvas.rect(row, theme.GOLD_INK if suggested else theme.NAVY, 8, stroke=1.5)
    label, icon = _name_of(scenario, option)
    canvas.icon(icon, (row.left + 18, y), 21)
    if option.taught:
        canvas.icon("star", (row.left + 27, y - 7), 13)
    font = theme.BOLD if suggested or option.chosen else theme.BODY
    rise = 6 if option.score > 0 or option.bonus else 0  # above its bar
    canvas.text(label, (row.left + 36, y - rise), font, theme.INK, room=row.width - 82)
    canvas.text(score_text(option.score), (row.right - 8, y), theme.LARGE_BOLD, theme.INK, RIGHT)
    bar = Box(row.left + 36, y + 4, BAR_WIDTH, 6)
    if option.bonus:
        meter(canvas, bar, option.score / best, theme.DEEP_GOLD)
        x = bar.left + BAR_WIDTH * max(option.score / best, 0) + 7
        canvas.text(
            f"+{score_text(option.bonus)} trust", (x, y + 7), theme.SMALL_BOLD, theme.GOLD_INK
        )
    meter(canvas, bar, (option.score - (option.bonus or 0)) / best, theme.INDIGO)


def _draw_habits(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    rows, page = _page_of(selected.habits, selected.habit_page, box, HABIT_HEIGHT)
    buttons = (
        [Button("", selected.turn_habit_page, "More habits", icon="icon-next")] if page else []
    )
    if selected.habits_open:
        buttons.append(
            Button("", selected.toggle_habits, "Show the other lists", icon="icon-minus")
        )
    elif page:
        buttons.append(Button("", selected.toggle_habits, "Show only habits", icon="icon-plus"))
    _draw_heading(canvas, box, f"{selected.view.name}'s habits", page, buttons)
    for habit, row in rows:
        _draw_habit(canvas, play, habit, row._replace(height=HABIT_HEIGHT - 1))
    if not rows:
        at = box.centre[0], box.top + HEADING_HEIGHT + HABIT_HEIGHT / 2
        text = no_habits(play.game.scenario_of(selected.view.clan))
        canvas.text(text, at, theme.SMALL, theme.SOFT_INK, MIDDLE)


def _draw_habit(canvas: Canvas, play: Play, habit: HabitLine, row: Box) -> None:
    x, y, room = row.left + 36, row.centre[1], row.width - 39
    soft = theme.GOLD_INK if habit.golden else theme.SOFT_INK
    about = "It is no situation's best idea just now."
    if habit.practice:
        about = f"The best idea for a situation met {counted(habit.practice, 'time')}."
    show = partial(play.show_cell, habit.cell) if habit.cell else None
    click = " Click to see the place." if show else ""
    canvas.hotspots.add(row, show, f"{habit.sentence}. {about}{click}")
    if habit.golden:
        canvas.rect(row, theme.PALE_GOLD, 8)
    else:
        canvas.rect(Box(x, row.bottom, room, 1), theme.GROOVE)
    _draw_icon(canvas, habit.icon, (row.left + 17, y))
    canvas.text(f"{habit.situation}:", (x, y - 14), theme.SMALL, theme.INK, room=room)
    canvas.text(habit.deed, (x, y), theme.BOLD, theme.INK, room=room)
    canvas.text(habit.source, (x, y + 14), theme.SMALL, soft, room=room - 40)
    if habit.practice:
        canvas.text(f"{habit.practice:,}×", (row.right - 6, y + 14), theme.SMALL, soft, RIGHT)


def _draw_beliefs(
    canvas: Canvas, selected: SelectedJiva, box: Box, buttons: Sequence[Button] = ()
) -> None:
    rows, page = _page_of(selected.beliefs, selected.belief_page, box, BELIEF_HEIGHT)
    more = [Button("", selected.turn_belief_page, "More beliefs", icon="icon-next")] if page else []
    _draw_heading(
        canvas, box, f"What {selected.view.name} believes", page or "how sure", [*more, *buttons]
    )
    for belief, row in rows:
        _draw_belief(canvas, belief, row)


def _draw_belief(canvas: Canvas, belief: BeliefLine, row: Box) -> None:
    x, y = row.left + 36, row.top + 14
    canvas.hotspots.add(row, tip=f"{belief.claim}\n{belief.expectation} The dots show how sure.")
    _draw_icon(canvas, belief.icon, (row.left + 17, y))
    canvas.text(belief.claim, (x, y - 7), theme.BOLD, theme.INK, room=row.width - 38)
    canvas.text(
        belief.source, (x, y + 7), theme.SMALL, theme.GOLD_INK if belief.golden else theme.SOFT_INK
    )
    for dot in range(len(SURENESS)):
        centre = row.right - 8 - 12 * (len(SURENESS) - 1 - dot), y + 7
        canvas.disc(centre, 4, theme.NAVY if dot < belief.sureness else theme.GROOVE)
