"""The card that asks for a second vidya, once a Jiva sees what she was sent toward."""

from vidya.ui import theme
from vidya.ui.overlays.leads import HUNCH_BLUE, call_facts, call_icon
from vidya.ui.overlays.vidya import draw_odds
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.widgets import GOLDEN, OFF, Button, ButtonStyle, card
from vidya.ui.play.aim import Prospect
from vidya.ui.play.errands import Sighting
from vidya.ui.play.play import Play
from vidya.ui.words import errands as words
from vidya.ui.words import hunches
from vidya.ui.words.mind import Odds
from vidya.ui.words.signs import look_facts, stakes
from vidya.ui.words.things import icon_of, sentence_case

WIDTH, HEIGHT, PADDING, INDENT = 360, 122, 12, 46
BUTTON_HEIGHT, HUNCH_HEIGHT, RISK_HEIGHT = 30, 42, 18
BLUE = ButtonStyle(HUNCH_BLUE, theme.WHITE, theme.INK, theme.NAVY)


def draw_sighting(canvas: Canvas, play: Play, sighting: Sighting, room: Box) -> Box:
    """At the top of `room`."""
    game, (jiva, kind, _, odds, reason, hunch) = play.game, sighting
    if found := play.secrets.find(kind):
        icon, deed = (
            icon_of(game.scenario, kind),
            "Show it to her" if found[0].proven else hunches.TRY,
        )
        facts, risk = look_facts(game.scenario, *found), stakes(game.player_scenario, found[0])
    else:
        icon, facts = call_icon(play, jiva.id), next(iter(call_facts(play, jiva.id)), "")
        deed = "Call her to tell" if play.secrets.has_news(jiva.id) else "Call her there"
        risk = ""
    height = HEIGHT + HUNCH_HEIGHT * bool(hunch) + RISK_HEIGHT * bool(risk)
    box = Box.around(play.camera.stage.centre, min(WIDTH, room.width), height)
    box = box.kept_inside(room._replace(height=height))
    card(canvas, box, theme.PARCHMENT)
    canvas.rect(box, theme.GOLD, 12, stroke=2.5)
    inner = box.inset(PADDING)
    x, width = inner.left + INDENT, inner.width - INDENT
    canvas.icon(icon, (inner.left + 19, inner.top + 26), 38)
    title = f"{words.sees(game, jiva, kind)}."
    canvas.text(title, (x, inner.top + 8), theme.HEADING, theme.INK, room=width)
    canvas.text(sentence_case(facts), (x, inner.top + 28), theme.BODY, theme.INK, room=width)
    draw_odds(canvas, odds, reason, Box(x, inner.top + 41, width, 18))
    canvas.text(risk, (inner.left, inner.top + 70), theme.SMALL_BOLD, theme.ALARM, room=inner.width)
    row = inner._replace(top=inner.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
    if hunch:
        _draw_hunch(canvas, play, hunch, row)
        row = row.moved(0, -HUNCH_HEIGHT)
    give, decline = row.split([4, 3], 6)
    unwise = odds == Odds.UNLIKELY or (found is not None and hunches.is_doubted(*found))
    looks = (OFF, GOLDEN) if unwise else (GOLDEN, OFF)
    Button(deed, play.answer_sighting, "Spend a vidya on it", "Enter").draw(canvas, give, looks[0])
    Button("Not now", play.toggle_pause, "Let her walk on", "Space").draw(canvas, decline, looks[1])
    return box


def _draw_hunch(canvas: Canvas, play: Play, hunch: Prospect, row: Box) -> None:
    scenario, (seat, note) = play.game.player_scenario, row.split([4, 3], 6)
    tip = f"Spend a vidya on a hunch\nShe comes to no harm. {hunches.worth(scenario)}"
    canvas.rect(seat.inset(-1), theme.NAVY, 9)
    Button(hunches.LOOK_OVER, play.ask_for_hunch, tip, "X").draw(canvas, seat, BLUE)
    lines = ["No harm. Her hunch is", f"right {scenario.seasons.hunch_truth:.0%} of the time."]
    if hunch.odds == Odds.UNLIKELY:
        lines = [hunch.odds.value, "to look it over."]
    canvas.text_rows(lines, (note.left + 2, note.top + 8), 14, theme.SMALL, theme.INK)
