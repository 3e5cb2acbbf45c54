"""Lines that say what to do next, why something could not be done, or how a save went."""

from vidya.beings.state import PLAYER
from vidya.game.names import TICKS_PER_DAY, clan_name
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.layout import GAP
from vidya.ui.paint.message import draw_message
from vidya.ui.play.play import Play
from vidya.ui.words.status import aim_of, can_guide

ADVICE_TICKS = 3 * TICKS_PER_DAY


def first_steps(play: Play) -> str:
    """Advice that stops once a vidya has been given. A trial has hints of its own instead."""
    subject, game = play.living_subject, play.game
    if play.brushwork:
        return "Click or drag to paint. Esc puts the brush down."
    knows = game.commands or game.scenario.hints or game.tick > ADVICE_TICKS
    if knows or play.aiming or not (play.clan and can_guide(game)):
        return ""
    if subject is None or not subject.hears:
        who = f"You guide the {clan_name(PLAYER)} clan, in red. {aim_of(game)}".strip()
        return f"{who} Click a Jiva, or press Tab."
    return f"Press V or the gold button to give {subject.view.name} a vidya: a place to go."


def draw_messages(canvas: Canvas, play: Play, room: Box, advice: str) -> None:
    """Stacked from the bottom left of `room`. Clicks go through them to the map."""
    if play.resumed and play.pace.paused and not (play.played or play.aiming or play.game.over):
        advice = "The game is loaded and paused. Press Space to play on."
    if text := play.notice.text or play.pause_reason or advice:
        warning = bool(play.notice.text or (play.pause_reason and play.alarmed))
        room = room.moved(0, -draw_message(canvas, text, room, warning).height - GAP)
    if play.toast.text:
        draw_message(canvas, play.toast.text, room, play.toast.is_warning)
