"""One line that says what to do next, or why something could not be done."""

from vidya.game.names import clan_name
from vidya.game.state import PLAYER
from vidya.ui import theme
from vidya.ui.hud.layout import Layout
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.play import Play

HEIGHT = 32


def hint_for(play: Play) -> str:
    """Advice on first steps stops once a vidya has been given."""
    subject = play.living_subject
    if play.notice:
        return play.notice
    if subject and play.aiming:
        return (
            f"Click anything in the gold square to suggest it to {subject.view.name}. Esc cancels."
        )
    if play.game.commands or not play.clan:
        return ""
    if subject is None:
        return f"You guide the {clan_name(PLAYER)} clan, in red. Click one of them, or press Tab."
    if play.game.scenario.deva.store:
        return f"Press V to give {subject.view.name} a vidya: a suggestion of where to go."
    return ""


def draw_hint(canvas: Canvas, play: Play, layout: Layout) -> None:
    """Clicks go through it, since it may lie over the cell being aimed at."""
    if text := hint_for(play):
        centre = layout.stage.centre[0], layout.minimap.top - HEIGHT / 2 - 8
        box = Box.around(centre, canvas.width_of(text, theme.LARGE) + 54, HEIGHT)
        canvas.rect(box, theme.faded(theme.NAVY, 0.92), HEIGHT)
        canvas.rect(box, theme.AMBER if play.notice else theme.GOLD, HEIGHT, stroke=1.5)
        canvas.icon("icon-warning" if play.notice else "star", (box.left + 21, centre[1]), 18)
        canvas.text(text, (box.left + 38, centre[1]), theme.LARGE, theme.WHITE)
