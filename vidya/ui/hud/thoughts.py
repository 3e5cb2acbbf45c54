"""The lower half of the panel: what the Jiva weighed, and what it believes."""

from vidya.game.scenario.schema import Scenario
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.widgets import meter
from vidya.ui.play.subject import Subject
from vidya.ui.play.weighing import BARE_GROUND, Option
from vidya.ui.words.beliefs import SURENESS, BeliefLine
from vidya.ui.words.things import deed_of, icon_of, score_text, sentence_case

HEADING_HEIGHT = 30
OPTION_HEIGHT = 38
BELIEF_HEIGHT = 33
OPTIONS_SHARE = 0.47  # of the height that the headings leave
BAR_WIDTH = 128


def draw_thoughts(canvas: Canvas, scenario: Scenario, subject: Subject, box: Box) -> None:
    """As many rows as fit. While a vidya's answer is shown, so is the weighing behind it."""
    name, room = subject.view.name, box.height - 2 * HEADING_HEIGHT
    seats = int(OPTIONS_SHARE * room // OPTION_HEIGHT)
    options = (subject.reply.options if subject.reply else subject.options)[:seats]
    note = "for your vidya" if subject.reply else "best of each kind"
    row = _draw_heading(canvas, box, f"What {name} weighed", note)._replace(
        height=OPTION_HEIGHT - 3
    )
    best = max([1.0, *(option.score for option in options)])
    for place, option in enumerate(options):
        _draw_option(canvas, scenario, option, best, row.moved(0, place * OPTION_HEIGHT))
    if 0 < len(options) < seats:
        x, y = row.moved(0, len(options) * OPTION_HEIGHT).centre
        canvas.text(
            "No other kind of idea came to mind.", (x, y), theme.SMALL, theme.SOFT_INK, MIDDLE
        )
    below = row.moved(0, seats * OPTION_HEIGHT - 3)
    row = _draw_heading(canvas, below, f"What {name} believes", "how sure")._replace(
        height=BELIEF_HEIGHT
    )
    for place, belief in enumerate(subject.beliefs[: int((box.bottom - row.top) // BELIEF_HEIGHT)]):
        _draw_belief(canvas, belief, row.moved(0, place * BELIEF_HEIGHT))


def _draw_heading(canvas: Canvas, box: Box, title: str, note: str) -> Box:
    """Returns the box moved below it."""
    y = box.top + 17
    left = box.left + 12 + canvas.text(title, (box.left + 3, y), theme.HEADING, theme.INK)
    right = box.right - 9 - canvas.width_of(note, theme.SMALL)
    if left < right + 4:
        canvas.text(note, (box.right - 2, y + 1), theme.SMALL, theme.SOFT_INK, RIGHT)
    if left < right:
        canvas.rect(Box(left, y + 1, right - left, 1), theme.GROOVE)
    return box.moved(0, HEADING_HEIGHT)


def _draw_option(canvas: Canvas, scenario: Scenario, option: Option, best: float, row: Box) -> None:
    suggested, (_, y) = option.bonus is not None, row.centre
    if suggested or option.chosen:
        canvas.rect(row, theme.PALE_GOLD if suggested else theme.WHITE, 8)
    if option.chosen:
        canvas.rect(row, theme.GOLD_INK if suggested else theme.NAVY, 8, stroke=1.5)
    label = sentence_case(deed_of(scenario, option.kind))
    if suggested:
        thing = "that way" if option.kind == BARE_GROUND else scenario.label_of(option.kind)
        label = f"Your vidya: {thing}"
    canvas.icon("star" if suggested else icon_of(scenario, option.kind), (row.left + 18, y), 21)
    font = theme.BOLD if suggested or option.chosen else theme.BODY
    canvas.text(label, (row.left + 36, y - 6), font, theme.INK, room=row.width - 82)
    canvas.text(score_text(option.score), (row.right - 8, y), theme.LARGE_BOLD, theme.INK, RIGHT)
    bar = Box(row.left + 36, y + 5, BAR_WIDTH, 6)
    if option.bonus:
        meter(canvas, bar, option.score / best, theme.DEEP_GOLD)
        x = bar.left + BAR_WIDTH * max(option.score / best, 0) + 7
        canvas.text(
            f"+{score_text(option.bonus)} trust", (x, y + 8), theme.SMALL_BOLD, theme.GOLD_INK
        )
    meter(canvas, bar, (option.score - (option.bonus or 0)) / best, theme.INDIGO)


def _draw_belief(canvas: Canvas, belief: BeliefLine, row: Box) -> None:
    x, y = row.left + 36, row.top + 15
    canvas.icon(belief.icon, (row.left + 17, y), 18 if belief.icon.startswith("icon") else 26)
    canvas.text(belief.claim, (x, y - 7), theme.BOLD, theme.INK, room=row.width - 38)
    canvas.text(
        belief.source, (x, y + 8), theme.SMALL, theme.GOLD_INK if belief.golden else theme.SOFT_INK
    )
    for dot in range(len(SURENESS)):
        centre = row.right - 8 - 12 * (len(SURENESS) - 1 - dot), y + 8
        canvas.disc(centre, 4, theme.NAVY if dot < belief.sureness else theme.GROOVE)
