"""Everything around and over the map, in its place."""

import math
from functools import partial
from typing import NamedTuple

from vidya.scenario.brushes import Group
from vidya.scenario.controls import Control
from vidya.ui.hud import goals, hints, populations
from vidya.ui.hud.animal_panel import draw_animal_panel
from vidya.ui.hud.banner import draw_banners
from vidya.ui.hud.brushes import draw_tray
from vidya.ui.hud.chronicle import draw_latest, grown
from vidya.ui.hud.faces import OpenLife
from vidya.ui.hud.goals import draw_goals, draw_introduction
from vidya.ui.hud.hints import draw_messages, first_steps
from vidya.ui.hud.jiva_panel import draw_panel, draw_trust_changes
from vidya.ui.hud.lore import draw_lore_strip
from vidya.ui.hud.minimap import draw_minimap
from vidya.ui.hud.overlay_cards import draw_legends, draw_switches
from vidya.ui.hud.populations import Populations
from vidya.ui.hud.roster import ALERT_PITCH, draw_alerts, draw_roster
from vidya.ui.hud.sighting import draw_sighting
from vidya.ui.hud.signs import draw_signs
from vidya.ui.hud.strangers import StrangersCard
from vidya.ui.hud.top_bar import draw_top_bar
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas, Recording
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.layout import GAP, MARGIN, Layout
from vidya.ui.paint.widgets import Button
from vidya.ui.play.advice import Adviser
from vidya.ui.scene.scene import Scene

STALE_SECONDS = 0.06
STILL_SECONDS = 0.15  # the same with no tick, when only a timer can change anything
MESSAGE_ROOM = 60  # above the minimap
NARROWEST_MESSAGE = 280

# Cards down the left side, from the top. Each is given its corner, and returns its box if it shows.
LEFT_COLUMN = [draw_goals, draw_introduction]


class Openers(NamedTuple):
    """What the buttons that lead away from the map do."""

    timeline: Action
    keys: Action
    menu: Action
    chronicle: Action
    study: Action
    lore: Action
    life: OpenLife
    tree: Action


class Hud:
    """With no `openers`, as in a recording, it leaves out what is only there to be clicked."""

    def __init__(self, scene: Scene, openers: Openers | None = None) -> None:
        self._scene, self._play, self._openers = scene, scene.play, openers
        self.populations = Populations(scene.play.game)
        self._adviser = Adviser(scene.play)
        self._strangers = StrangersCard(scene.play)
        self._recording: Recording | None = None
        self._recorded_at = self._shown_at = 0.0
        self._recorded_tick = 0
        self._tools = self._tools_for(openers) if openers else []

    def _tools_for(self, show: Openers) -> list[Button]:
        timeline = "Timeline: go back to an earlier day (Y)"
        return [
            Button("", show.timeline, timeline, icon="icon-history"),
            Button("", self.populations.toggle, "Population charts (H)", icon="icon-chart"),
            Button("?", show.keys, "List the keys (F1)"),
            Button("", show.menu, "Menu: settings, save, load or quit (Esc)", icon="icon-menu"),
        ]

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        """What moves is drawn afresh in each frame. The rest is shown again until it is stale."""
        play, age = self._play, self._play.seconds - self._recorded_at
        still = play.game.tick == self._recorded_tick
        fresh = age < (STILL_SECONDS if still else STALE_SECONDS) and self._shown_at < play.seconds
        if not (fresh and self._recording and canvas.replay(self._recording)):
            self._recording = canvas.record(partial(self._draw_still, canvas, layout))
            self._recorded_at, self._recorded_tick = play.seconds, play.game.tick
        self._shown_at = play.seconds
        draw_trust_changes(canvas, play)
        play.banner_boxes = draw_banners(
            canvas, play, self._openers.life if self._openers else None
        )
        chronicle = [grown(layout.chronicle)] if Control.CHRONICLE in canvas.hotspots.places else []
        play.camera.covered = canvas.hotspots.cards + chronicle

    def touch(self) -> None:
        """The player has done something, so the next frame must show it."""
        self._recording = None

    def _draw_still(self, canvas: Canvas, layout: Layout) -> None:
        """While a vidya is aimed, no card covers the Jiva's square."""
        play = self._play
        draw_top_bar(canvas, play, layout, self._tools)
        if not play.aiming:
            self._draw_cards(canvas, layout)
        elif play.secrets.puzzles and (roster := self._draw_clan(canvas, layout)):
            corner = MARGIN, roster.bottom + GAP
            draw_signs(canvas, self._scene, self._adviser, corner, layout.minimap.top, None)
        if play.selected_jiva:
            study = self._openers.study if self._openers else self.touch
            life = self._openers.life if self._openers else lambda _: None
            draw_panel(canvas, play, play.selected_jiva, layout.panel, study, life)
        elif play.selected_animal:
            draw_animal_panel(canvas, play, play.selected_animal, layout.panel)
        if self._openers:
            room = _room_for_messages(layout, canvas.hotspots.cards)
            draw_messages(canvas, play, room, first_steps(play) if play.live else "")

    def _draw_clan(self, canvas: Canvas, layout: Layout) -> Box | None:
        play, openers = self._play, self._openers
        roster = draw_roster(canvas, play, layout, openers.tree) if openers and play.clan else None
        return draw_lore_strip(canvas, play, roster) if roster and play.secrets.open else roster

    def _draw_cards(self, canvas: Canvas, layout: Layout) -> None:
        play, openers, switches = self._play, self._openers, layout.switches
        roster = self._draw_clan(canvas, layout)
        top = roster.bottom + GAP if roster else layout.panel.top
        aside = self._draw_left_column(canvas, layout, top)
        ceiling = self._draw_right_column(canvas, layout, roster or aside, aside)
        legends = layout.stage.inset(GAP)
        if openers:
            legends = switches._replace(top=ceiling, height=switches.top - 6 - ceiling)
            draw_minimap(canvas, self._scene, layout.minimap)
            if play.game.clans():
                draw_latest(canvas, play, layout.chronicle, openers.chronicle)
                draw_switches(canvas, play, layout)
        if play.living_jiva:
            draw_legends(canvas, play, legends)

    def _draw_left_column(self, canvas: Canvas, layout: Layout, top: float) -> Box:
        """Brushes, signs and alerts go below the cards. Returns the box that the cards may need."""
        play, left, y = self._play, float(MARGIN), top
        for draw in LEFT_COLUMN:
            if box := draw(canvas, play, (left, y)):
                y = box.bottom + GAP
        width, openers, floor = float(goals.WIDTH), self._openers, layout.minimap.top - MESSAGE_ROOM
        if openers and play.brushes:
            left = draw_tray(canvas, play, (left, y)).right + GAP
        lore = openers.lore if openers else None
        charts = self._charts_right(layout) - populations.WIDTH
        fits = left + goals.WIDTH <= charts or not self.populations.shown
        alerts = min(2, len(play.alerts.shown)) * ALERT_PITCH + GAP  # the room that signs leave
        painting = play.brushwork and play.brushwork.brush.group != Group.SECRETS
        signs = fits and not painting  # they would hide the ground
        if signs and (
            box := draw_signs(canvas, self._scene, self._adviser, (left, y), floor - alerts, lore)
        ):
            y, width = box.bottom + GAP, box.right - MARGIN
        if openers and fits:
            draw_alerts(canvas, play, (left, y), floor)
        return Box(MARGIN, top, width, y - top)

    def _draw_right_column(self, canvas: Canvas, layout: Layout, roster: Box, aside: Box) -> float:
        """A hint, and the charts or else the strangers. Returns the y below them."""
        play, right, top = self._play, layout.panel.left - GAP, aside.top
        hint, sighting = play.guide.hint, play.errands.sighting
        if hint or sighting:
            left, top = max(roster.right, aside.right) + GAP, roster.top
            if right - left < hints.NARROWEST:
                left, top = aside.right + GAP, aside.top
            box = Box(left, top, right - left, 0)
            if sighting:
                box = draw_sighting(canvas, play, sighting, box)
            elif hint:
                box = hints.draw_hint(canvas, play, hint, box)
            top = max(box.bottom + GAP, aside.top)
        has_room = self._openers and not self.populations.shown
        if has_room and (card := self._strangers.draw(canvas, (self._charts_right(layout), top))):
            top = card.bottom + GAP
        play.camera.charts_left = math.inf
        if self.populations.shown:
            species = play.selected_animal.view.species if play.selected_animal else ""
            room = Box(0, top, self._charts_right(layout), layout.minimap.top - GAP - top)
            charts = self.populations.draw(canvas, room, species)
            play.camera.charts_left, top = charts.left, charts.bottom + GAP
        return top

    def _charts_right(self, layout: Layout) -> float:
        return layout.panel.left - GAP if self._play.selection else layout.panel.right


def _room_for_messages(layout: Layout, cards: list[Box]) -> Box:
    """Above the minimap, and left of any card that reaches down so far."""
    right, floor = (layout.panel if layout.wide else layout.switches).left, layout.minimap.top - GAP
    strip = Box(0, floor - MESSAGE_ROOM, right, MESSAGE_ROOM)
    beside = [card.left for card in cards if card.overlaps(strip) and card.left > NARROWEST_MESSAGE]
    return Box(MARGIN, 0, min([right, *beside]) - GAP - MARGIN, floor)
