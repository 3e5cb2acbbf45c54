"""The lower half of the panel: what the Jiva weighed, and what it believes."""

import math
from functools import partial

from vidya.scenario.controls import Control
from vidya.scenario.schema import Scenario
from vidya.ui import theme
from vidya.ui.hud.panel_parts import HEADING_HEIGHT, draw_heading
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import Button, ButtonStyle, meter
from vidya.ui.play.candidates import BARE_GROUND, Option
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.words.beliefs import SURENESS, BeliefLine
from vidya.ui.words.mind import familiarity
from vidya.ui.words.things import deed_of, icon_of, score_text, sentence_case

OPTION_HEIGHT = 39
BELIEF_HEIGHT = 34
NOTE_HEIGHT = 16
OPTIONS_SHARE = 0.46  # of the height that the headings leave
LEAST_OPTIONS, MOST_OPTIONS = 2, 4
BAR_WIDTH = 124
ON_PARCHMENT = ButtonStyle(theme.VELLUM, theme.GROOVE, theme.INK, theme.INK)
FAMILIARITY_TIP = (
    "A Jiva keeps a genetic algorithm for each situation, and breeds one generation of ideas"
    " each time that it comes round."
)


def draw_thoughts(canvas: Canvas, play: Play, selected: SelectedJiva, box: Box) -> None:
    """As many rows as fit."""
    fixed = HEADING_HEIGHT + NOTE_HEIGHT
    share = OPTIONS_SHARE * (box.height - fixed - HEADING_HEIGHT)
    seats = max(LEAST_OPTIONS, min(int(share // OPTION_HEIGHT), MOST_OPTIONS))
    weighed = box._replace(height=fixed + seats * OPTION_HEIGHT - 3)
    believed = box._replace(top=weighed.bottom, height=box.bottom - weighed.bottom)
    canvas.hotspots.places |= {Control.WEIGHED: weighed, Control.BELIEFS: believed}
    _draw_weighing(canvas, play, selected, weighed, seats)
    _draw_beliefs(canvas, selected, believed)


def _draw_weighing(
    canvas: Canvas, play: Play, selected: SelectedJiva, box: Box, seats: int
) -> None:
    """While a vidya's answer is shown, so is the weighing behind it."""
    reply = selected.reply
    decision = reply.decision if reply else selected.decision
    options = (reply.options if reply else selected.options)[:seats]
    note = "for your vidya" if reply else "best of each kind"
    draw_heading(canvas, box, f"What {selected.view.name} weighed", note)
    row = Box(box.left, box.top + HEADING_HEIGHT - 3, box.width, NOTE_HEIGHT)
    if decision:
        canvas.hotspots.add(row, tip=FAMILIARITY_TIP)
        at = row.left + 3, row.centre[1]
        canvas.text(familiarity(decision), at, theme.SMALL, theme.SOFT_INK, room=row.width)
    row = Box(row.left, row.bottom + 3, row.width, OPTION_HEIGHT - 3)
    best = max([1.0, *(option.score for option in options)])
    for option in options:
        canvas.hotspots.add(row, partial(play.point_out, option.cell), _tip_for(option))
        _draw_option(canvas, play.game.scenario, option, best, row)
        row = row.moved(0, OPTION_HEIGHT)
    if len(options) < seats:
        nothing = "No other kind of idea came to mind." if options else "Nothing yet."
        canvas.text(nothing, row.centre, theme.SMALL, theme.SOFT_INK, MIDDLE)


def _tip_for(option: Option) -> str:
    trust = ", with what trust adds" if option.bonus else ""
    return f"The gain expected from the plan that starts so{trust}. Click to see the place."


def _draw_beliefs(canvas: Canvas, selected: SelectedJiva, box: Box) -> None:
    rows = max(1, int((box.height - HEADING_HEIGHT) // BELIEF_HEIGHT))
    pages = max(1, math.ceil(len(selected.beliefs) / rows))
    page, title = selected.belief_page % pages, f"What {selected.view.name} believes"
    if pages == 1:
        draw_heading(canvas, box, title, "how sure")
    else:
        draw_heading(canvas, box._replace(width=box.width - 26), title, f"{page + 1} of {pages}")
        more = Button("", selected.turn_belief_page, "More beliefs", icon="icon-next")
        more.draw(canvas, Box(box.right - 22, box.top + 6, 22, 21), ON_PARCHMENT)
    row = Box(box.left, box.top + HEADING_HEIGHT, box.width, BELIEF_HEIGHT)
    for place, belief in enumerate(selected.beliefs[page * rows :][:rows]):
        _draw_belief(canvas, belief, row.moved(0, place * BELIEF_HEIGHT))


def _draw_option(canvas: Canvas, scenario: Scenario, option: Option, best: float, row: Box) -> None:
    suggested, (_, y) = option.bonus is not None, row.centre
    if suggested or option.chosen:
        canvas.rect(row, theme.PALE_GOLD if suggested else theme.WHITE, 8)
    if option.chosen:
        canvas.rect(row, theme.GOLD_INK if suggested else theme.NAVY, 8, stroke=1.5)
    label = "Rest here" if option.rests else sentence_case(deed_of(scenario, option.kind))
    if suggested:
        thing = "that way" if option.kind == BARE_GROUND else scenario.label_of(option.kind)
        label = f"Your vidya: {thing}"
    canvas.icon("star" if suggested else icon_of(scenario, option.kind), (row.left + 18, y), 21)
    font = theme.BOLD if suggested or option.chosen else theme.BODY
    rise = 7 if option.score > 0 or option.bonus else 0  # above its bar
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


def _draw_belief(canvas: Canvas, belief: BeliefLine, row: Box) -> None:
    x, y = row.left + 36, row.top + 16
    canvas.hotspots.add(row, tip=f"{belief.claim}\n{belief.expectation} The dots show how sure.")
    canvas.icon(belief.icon, (row.left + 17, y), 18 if belief.icon.startswith("icon") else 26)
    canvas.text(belief.claim, (x, y - 7), theme.BOLD, theme.INK, room=row.width - 38)
    canvas.text(
        belief.source, (x, y + 8), theme.SMALL, theme.GOLD_INK if belief.golden else theme.SOFT_INK
    )
    for dot in range(len(SURENESS)):
        centre = row.right - 8 - 12 * (len(SURENESS) - 1 - dot), y + 7
        canvas.disc(centre, 4, theme.NAVY if dot < belief.sureness else theme.GROOVE)
