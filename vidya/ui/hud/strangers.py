"""The card of the strangers who wait near the camp: what they ask, bring, and will do."""

from functools import partial

from vidya.game.views.strangers import StrangersView
from vidya.ui import theme
from vidya.ui.hud.lore import OLD_LORE
from vidya.ui.hud.roster import draw_face
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.widgets import GOLDEN, Button, card, meter
from vidya.ui.play.play import Play
from vidya.ui.play.strangers import Offer, offer_of, send_envoy
from vidya.ui.words import strangers as words

WIDTH, PADDING, HEAD_HEIGHT, LINE_HEIGHT, FOOT_HEIGHT = 284, 10, 42, 15, 28
OFFER_TICKS = 10  # for which an offer stands, since finding one rehearses several vidyas


class StrangersCard:
    """Its button holds still under the pointer, so that a click does what was read."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._offer, self._stamp = Offer(""), (-1, -1)

    def draw(self, canvas: Canvas, top_right: Point) -> Box | None:
        play, game = self._play, self._play.game
        if game.over or not (strangers := play.secrets.strangers):
            self._offer = Offer("")
            return None
        rows = [
            (line, ink)
            for text, ink in self._facts(strangers)
            for line in canvas.wrap(text, theme.SMALL, WIDTH - 2 * PADDING)
        ]
        height = HEAD_HEIGHT + len(rows) * LINE_HEIGHT + (FOOT_HEIGHT + 4) * play.live + PADDING
        box = Box(top_right[0] - WIDTH, top_right[1], WIDTH, height)
        card(canvas, box, tip=words.ABOUT)
        canvas.rect(box, theme.SAND, 12, stroke=1.5)
        inner = box.inset(PADDING)
        self._draw_head(canvas, strangers, inner._replace(top=box.top + 4, height=HEAD_HEIGHT - 6))
        for row, (line, ink) in enumerate(rows):
            y = box.top + HEAD_HEIGHT + (row + 0.5) * LINE_HEIGHT
            canvas.text(line, (inner.left, y), theme.SMALL, ink)
        if play.live:
            foot = inner._replace(top=inner.bottom - FOOT_HEIGHT + 2, height=FOOT_HEIGHT)
            self._draw_offer(canvas, strangers, foot)
        return box

    def _facts(self, strangers: StrangersView) -> list[tuple[str, theme.Colour]]:
        game, found = self._play.game, self._play.secrets.find(strangers.trusts or "")
        lore = [(words.their_lore(game.scenario, *found), OLD_LORE)] if found else []
        offer, otherwise = words.offer(game.scenario, strangers), words.otherwise(game, strangers)
        return [(offer, theme.WHITE), (otherwise, theme.MIST), *lore]

    def _draw_head(self, canvas: Canvas, strangers: StrangersView, box: Box) -> None:
        game, y = self._play.game, box.top + 13
        canvas.hotspots.add(box, partial(self._play.visit, strangers.cell), "Show where they wait")
        for place, figure in enumerate(words.FIGURES[: strangers.count]):
            canvas.icon(figure, (box.left + 11 + 17 * place, box.centre[1]), 32)
        left = box.left + 12 + 17 * strangers.count
        canvas.text(words.party(strangers.count), (left, y), theme.HEADING, theme.PARCHMENT)
        canvas.text(
            words.time_left(game, strangers), (box.right, y), theme.BOLD, theme.AMBER, RIGHT
        )
        share = min(1, max(0, strangers.leaves - game.tick) / game.scenario.strangers.stay)
        meter(canvas, Box(left, y + 12, box.right - left, 5), share, theme.AMBER)

    def _draw_offer(self, canvas: Canvas, strangers: StrangersView, box: Box) -> None:
        play, game = self._play, self._play.game
        stamp = game.tick // OFFER_TICKS, game.vidyas_given
        held = self._offer.jiva and box.contains(canvas.hotspots.pointer)
        if stamp[1] != self._stamp[1] or (stamp != self._stamp and not held):
            self._offer, self._stamp = offer_of(play, strangers, self._offer), stamp
        text, jiva = self._offer
        if not jiva:
            canvas.text(
                text, (box.left, box.centre[1]), theme.SMALL_BOLD, theme.SAND, room=box.width
            )
            return
        tip = f"Spend a vidya on {jiva.name}. To send another who knows the secret, aim with her."
        Button(text, partial(send_envoy, play, jiva.id), tip).draw(canvas, box, GOLDEN)
        face = Box(box.left + 3, box.top + 2, box.height - 4, box.height - 4)
        draw_face(canvas, game.player_scenario, jiva, face)
