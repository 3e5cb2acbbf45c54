"""One line that says what to do next, or why something could not be done."""

from vidya.beings.state import PLAYER
from vidya.game.names import clan_name
from vidya.ui import theme
from vidya.ui.hud.layout import GAP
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
    if play.resumed and play.pace.paused and not play.played:
        return "The game is loaded and paused. Press Space to play on."
    if play.game.commands or not play.clan:
        return ""
    if subject is None:
        return f"You guide the {clan_name(PLAYER)} clan, in red. Click one of them, or press Tab."
    if play.game.scenario.deva.store:
        return f"Press V to give {subject.view.name} a vidya: a suggestion of where to go."
    return ""


def draw_hint(canvas: Canvas, play: Play, stage: Box, roster: Box) -> None:
    """Beside the roster, or else below it. Clicks go through it to the map."""
    if text := hint_for(play):
        box = Box(roster.right + GAP, roster.top, canvas.width_of(text, theme.LARGE) + 54, HEIGHT)
        if box.right > stage.right - GAP:
            box = box._replace(left=roster.left, top=roster.bottom + GAP)
        y = box.centre[1]
        canvas.rect(box, theme.faded(theme.NAVY, 0.92), HEIGHT)
        canvas.rect(box, theme.AMBER if play.notice else theme.GOLD, HEIGHT, stroke=1.5)
        canvas.icon("icon-warning" if play.notice else "star", (box.left + 21, y), 18)
        canvas.text(text, (box.left + 38, y), theme.LARGE, theme.WHITE)
