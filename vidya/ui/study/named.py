"""Landmarks and places: their marks on the board, and the row that lists the dormant ones."""

from vidya.analysis.study.generations import Brood, Population
from vidya.analysis.study.study import Stage, Study
from vidya.mind.habits import Form, Individual
from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.words import study as words
from vidya.ui.words.things import icon_of

MARK_SIDE = 16
MORE_WIDTH = 52  # kept free for the count of those that do not fit


def ideas_shown(study: Study) -> Population | Brood:
    return study.brood if study.brood and study.stage > Stage.SELECT else study.population


def draw_named_mark(
    canvas: Canvas, study: Study, idea: Individual, centre: Point, side: float
) -> None:
    """A frame for a landmark, and a badge with its thing for a place. Gold if it is yours."""
    colour = theme.GOLD if idea.taught else theme.WHITE
    if idea.form == Form.LANDMARK:
        frame = Box.around(centre, side, side)
        canvas.rect(frame.inset(-1.2), theme.NAVY, 3, stroke=4.9)
        canvas.rect(frame, colour, 2, stroke=2.5)
        return
    canvas.disc(centre, 0.55 * side + 1.2, theme.NAVY)
    canvas.disc(centre, 0.55 * side, colour)
    canvas.icon(
        icon_of(study.scenario, idea.kind) if idea.kind else "icon-steps", centre, 0.8 * side
    )


def draw_named_row(canvas: Canvas, study: Study, row: Box) -> None:
    x = row.left
    for form, tip in words.FORM_TIPS.items():
        start, x = x, _draw_entry(canvas, study, Individual(form), form.title(), x, row)
        canvas.hotspots.add(row._replace(left=start, width=x - start), tip=tip)
    _draw_dormant(canvas, study, row._replace(left=x + 6, width=row.right - x - 6))


def _draw_dormant(canvas: Canvas, study: Study, row: Box) -> None:
    shown, y = ideas_shown(study), row.centre[1]
    dormant = [idea for index, idea in shown.named.items() if shown.dormant[index]]
    groups = words.dormant_groups(study, dormant)
    canvas.hotspots.add(row, tip=words.dormant_tip(study, groups))
    heading = f"{len(dormant)} dormant:" if dormant else "None dormant"
    x = row.left + 8 + canvas.text(heading, (row.left, y), theme.BOLD, theme.MIST)
    for listed, (idea, label) in enumerate(groups):
        end = row.right - MORE_WIDTH * (listed + 1 < len(groups))
        if x + MARK_SIDE + 5 + canvas.width_of(label, theme.BODY) > end:
            canvas.text("and more", (x, y), theme.SMALL, theme.MIST)
            return
        x = _draw_entry(canvas, study, idea, label, x, row)


def _draw_entry(
    canvas: Canvas, study: Study, idea: Individual, label: str, x: float, row: Box
) -> float:
    """Returns where the next one starts."""
    y, ink = row.centre[1], theme.GOLD if idea.taught else theme.MIST
    draw_named_mark(canvas, study, idea, (x + MARK_SIDE / 2, y), MARK_SIDE)
    x += MARK_SIDE + 5
    return x + 10 + canvas.text(label, (x, y), theme.BODY, ink)
