"""Everything around and over the map, in its place."""

import math
from functools import partial

from vidya.ui.hud import goals, hints
from vidya.ui.hud.alerts import draw_alerts
from vidya.ui.hud.animal_panel import draw_animal_panel
from vidya.ui.hud.brushes import draw_tray
from vidya.ui.hud.chronicle import Chronicle, draw_latest, grown
from vidya.ui.hud.effects import draw_trust_changes
from vidya.ui.hud.introduction import Introduction
from vidya.ui.hud.keys import KeyList
from vidya.ui.hud.layout import GAP, MARGIN, Layout
from vidya.ui.hud.legends import draw_legends
from vidya.ui.hud.messages import draw_messages, first_steps
from vidya.ui.hud.minimap import draw_minimap
from vidya.ui.hud.panel import draw_panel
from vidya.ui.hud.populations import Populations
from vidya.ui.hud.roster import draw_roster
from vidya.ui.hud.switches import draw_switches
from vidya.ui.hud.top_bar import draw_top_bar
from vidya.ui.menus.dialog import Dialogs
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas, Recording
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import Button
from vidya.ui.scene.scene import Scene
from vidya.ui.study.view import open_study

STALE_SECONDS = 0.06
MESSAGE_ROOM = 60  # above the minimap
NARROWEST_MESSAGE = 280


class Hud:
    def __init__(
        self, scene: Scene, dialogs: Dialogs, open_menu: Action, open_timeline: Action
    ) -> None:
        self._scene, self._play, self._dialogs = scene, scene.play, dialogs
        self.populations = Populations(scene.play.game)
        self._introduction = Introduction(scene.play)
        self._recording: Recording | None = None
        self._recorded_at = self._shown_at = 0.0
        self._tools = [
            Button(
                "", open_timeline, "Timeline: go back to an earlier day (Y)", icon="icon-history"
            ),
            Button("", self.populations.toggle, "Population charts (H)", icon="icon-chart"),
            Button("?", self.list_keys, "List the keys (F1)"),
            Button("", open_menu, "Menu: settings, save, load or quit (Esc)", icon="icon-menu"),
        ]

    def list_keys(self) -> None:
        self._dialogs.open(KeyList(self._play, self._dialogs.back))

    def open_chronicle(self) -> None:
        self._dialogs.open(Chronicle(self._play, self._dialogs.back))

    def open_study(self) -> None:
        open_study(self._play, self._dialogs)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """What moves is drawn afresh in each frame. The rest is shown again until it is stale."""
        play, age = self._play, self._play.seconds - self._recorded_at
        fresh = age < STALE_SECONDS and self._shown_at < play.seconds
        if not (fresh and self._recording and canvas.replay(self._recording)):
            self._recording = canvas.record(partial(self._draw_still, canvas, layout))
            self._recorded_at = play.seconds
        self._shown_at = play.seconds
        draw_trust_changes(canvas, play)
        chronicle = [grown(layout.chronicle)] if "chronicle" in canvas.hotspots.places else []
        play.camera.covered = canvas.hotspots.cards + chronicle

    def touch(self) -> None:
        """The player has done something, so the next frame must show it."""
        self._recording = None

    def _draw_still(self, canvas: Canvas, layout: Layout) -> None:
        """While a vidya is aimed, nothing covers the stage."""
        play = self._play
        draw_top_bar(canvas, play, layout, self._tools)
        if not play.aiming:
            self._draw_cards(canvas, layout)
        if play.subject:
            draw_panel(canvas, play, play.subject, layout.panel, self.open_study)
        elif play.creature:
            draw_animal_panel(canvas, play, play.creature, layout.panel)
        room = _room_for_messages(layout, canvas.hotspots.cards)
        draw_messages(canvas, play, room, first_steps(play) if play.live else "")

    def _draw_cards(self, canvas: Canvas, layout: Layout) -> None:
        play, switches = self._play, layout.switches
        roster = draw_roster(canvas, play, layout)
        top = roster.bottom + GAP * bool(play.clan)
        aside = self._draw_left_column(canvas, top, layout.minimap.top - MESSAGE_ROOM)
        ceiling = self._draw_right_column(canvas, layout, roster, aside)
        draw_minimap(canvas, self._scene, layout.minimap)
        if len(play.game.state.life.clans):
            draw_latest(canvas, play, layout.chronicle, self.open_chronicle)
            draw_switches(canvas, play, layout)
        if play.living_subject:
            room = switches._replace(top=ceiling, height=switches.top - 6 - ceiling)
            draw_legends(canvas, play, room)

    def _draw_left_column(self, canvas: Canvas, top: float, floor: float) -> Box:
        """Goals or an introduction, brushes and alerts. Returns the box that they may need."""
        play, left, y = self._play, float(MARGIN), top
        if play.guide.goals or play.guide.losses:
            y = goals.draw_goals(canvas, play, (left, y)).bottom + GAP
        elif self._introduction.shown:
            y = self._introduction.draw(canvas, (left, y)).bottom + GAP
        if play.brushes:
            left = draw_tray(canvas, play, (left, y)).right + GAP
        draw_alerts(canvas, play, (left, y), floor)
        return Box(MARGIN, top, goals.WIDTH, y - top)

    def _draw_right_column(self, canvas: Canvas, layout: Layout, roster: Box, aside: Box) -> float:
        """A hint and the charts. Returns the y below them."""
        play, right, top = self._play, layout.panel.left - GAP, aside.top
        if hint := play.guide.hint:
            left, top = max(roster.right, aside.right) + GAP, roster.top
            if right - left < hints.NARROWEST:
                left, top = aside.right + GAP, aside.top
            box = hints.draw_hint(canvas, play, hint, Box(left, top, right - left, 0))
            top = max(box.bottom + GAP, aside.top)
        play.camera.charts_left = math.inf
        if self.populations.shown:
            right = right if play.subject or play.creature else layout.panel.right
            species = play.creature.view.species if play.creature else ""
            room = Box(0, top, right, layout.minimap.top - GAP - top)
            charts = self.populations.draw(canvas, room, species)
            play.camera.charts_left, top = charts.left, charts.bottom + GAP
        return top


def _room_for_messages(layout: Layout, cards: list[Box]) -> Box:
    """Above the minimap, and left of any card that reaches down so far."""
    right, floor = (layout.panel if layout.wide else layout.switches).left, layout.minimap.top - GAP
    strip = Box(0, floor - MESSAGE_ROOM, right, MESSAGE_ROOM)
    beside = [card.left for card in cards if card.overlaps(strip) and card.left > NARROWEST_MESSAGE]
    return Box(MARGIN, 0, min([right, *beside]) - GAP - MARGIN, floor)
