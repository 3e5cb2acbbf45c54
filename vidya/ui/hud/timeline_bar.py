"""The timeline's card: the whole game as a track to scrub along, and its buttons."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from vidya.analysis.history.timeline import Timeline
from vidya.game.commands import Vidya
from vidya.game.names import day_of, jiva_name
from vidya.ui import theme
from vidya.ui.hud.populations import animal_chart, clan_chart
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.chart import draw_days_axis
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.layout import GAP, MARGIN, Layout
from vidya.ui.paint.widgets import GOLDEN, OFF, ON, SPENT, Button, card
from vidya.ui.play.history import TickSearch
from vidya.ui.play.play import Rewatch

HEIGHT = 114
TRACK_HEIGHT = 34
STAR_SIDE = 13
SEASON_SIDE = 16
BUTTON_HEIGHT = 28
LOST_TIP = (
    "These days cannot be shown\nThey were played on a version of Vidya that behaves differently."
)


class Controls(NamedTuple):
    turn_day: Callable[[int], None]
    toggle_watching: Action
    revisit: Callable[[int, int | None], None]
    play_on: Action
    close: Action


def making_room(layout: Layout) -> Layout:
    """The same layout with the cards at the bottom lifted above the timeline's."""
    lift = -HEIGHT - GAP
    return layout._replace(
        stage=layout.stage._replace(height=layout.stage.height - HEIGHT),
        minimap=layout.minimap.moved(0, lift),
        chronicle=layout.chronicle.moved(0, lift),
        switches=layout.switches.moved(0, lift),
    )


class TimelineBar:
    def __init__(self, timeline: Timeline, search: TickSearch, controls: Controls) -> None:
        self._timeline, self._search, self._controls = timeline, search, controls
        game = timeline.game
        self._present, self._span = game.tick, max(1, game.tick)
        self._chart = clan_chart(game) if game.clans() else animal_chart(game)
        self._vidyas = [command for command in game.commands if isinstance(command, Vidya)]
        rows = game.scenario.hardships
        self._seasons = [
            (each, rows[each.hardship].sprite)
            for each in game.forecast()
            if rows[each.hardship].season and each.strikes < game.tick
        ]
        self._track = Box(0, 0, 1, 1)
        self.grip = self._track  # where a press scrubs

    def tick_at(self, x: float) -> int:
        share = (x - self._track.left) / self._track.width
        return round(self._present * max(0, min(share, 1)))

    def _x_of(self, tick: float) -> float:
        return self._track.left + self._track.width * tick / self._span

    def draw(self, canvas: Canvas, play: Rewatch, layout: Layout) -> None:
        right = layout.switches.right
        box = Box(MARGIN, canvas.bounds.bottom - MARGIN - HEIGHT, right - MARGIN, HEIGHT)
        card(canvas, box)
        canvas.rect(box, theme.GOLD, 12, stroke=1.5)
        self._track = Box(box.left + 18, box.top + 56, box.width - 36, TRACK_HEIGHT)
        self.grip = Box(box.left, self._track.top, box.width, box.bottom - self._track.top)
        canvas.hotspots.add(self.grip)
        wanted = self._search.wanted
        self._draw_row(canvas, play, Box(box.left + 14, box.top + 9, box.width - 24, BUTTON_HEIGHT))
        self._draw_track(canvas, play.pace.now if wanted is None else wanted)
        self._draw_vidyas(canvas)

    def _draw_row(self, canvas: Canvas, play: Rewatch, row: Box) -> None:
        controls, watching = self._controls, not play.held
        seat, label = row._replace(width=30), "Pause" if watching else "Watch"
        back = Button("", partial(controls.turn_day, -1), "A day back (←)", icon="icon-skip-back")
        back.draw(canvas, seat, OFF)
        icon, seat = "icon-pause" if watching else "icon-play", seat.moved(34, 0)
        watch = Button(label, controls.toggle_watching, "Watch it again (Space)", icon=icon)
        watch.draw(canvas, seat._replace(width=76), ON)
        seat = seat.moved(80, 0)
        on = Button("", partial(controls.turn_day, 1), "A day on (→)", icon="icon-skip")
        on.draw(canvas, seat, OFF)

        close = Box(row.right - 132, row.top, 132, row.height)
        Button("Back to now", controls.close, "Leave the timeline", "Esc").draw(canvas, close, OFF)
        branch = Box(close.left - GAP - 184, row.top, 184, row.height)
        tip = "Start a new branch here. The game that you leave is autosaved, and stays as it is."
        look = SPENT if play.game.over or self._search.wanted is not None else GOLDEN
        Button("Play on from here", controls.play_on, tip, "Enter").draw(canvas, branch, look)
        room = Box(seat.right + 14, row.top, branch.left - seat.right - 22, row.height)
        self._draw_status(canvas, play, room)

    def _draw_status(self, canvas: Canvas, play: Rewatch, room: Box) -> None:
        game, wanted, at = play.game, self._search.wanted, (room.left, room.centre[1])
        day = f"Day {day_of(game.tick if wanted is None else wanted)} of {day_of(self._present)}"
        width = 10 + canvas.text(day, at, theme.HEADING, theme.PARCHMENT, room=room.width)
        if self._search.is_slow:
            note = f"replaying, {self._search.share:.0%}"
            canvas.text(note, (at[0] + width, at[1]), theme.BODY, theme.GOLD)
        elif play.held and (label := room._replace(width=width)).contains(canvas.hotspots.pointer):
            canvas.hotspots.add(label, tip=f"Tick {game.tick:,}\nDigest {game.digest}")

    def _draw_track(self, canvas: Canvas, tick: float) -> None:
        track, chart = self._track, self._chart
        canvas.rect(track.inset(-3), theme.SLATE, 6)
        self._draw_seasons(canvas)
        counts = np.array([each.counts for each in chart.series], ndmin=2)
        xs = track.left + track.width / self._span * np.array(chart.ticks)
        heights = track.bottom - track.height / counts.max(initial=1) * counts
        for each, ys in reversed(list(zip(chart.series, heights, strict=False))):
            canvas.curve(xs, ys, each.colour, 1.8)
        draw_days_axis(canvas, track.moved(0, 2), self._span)
        x = self._x_of(tick)
        future = Box(x, track.top - 3, track.right + 3 - x, track.height + 6)
        canvas.rect(future, theme.faded(theme.NAVY, 0.45))
        if lost := self._timeline.lost_ticks:
            self._draw_lost(canvas, track._replace(width=self._x_of(lost) - track.left).inset(-3))
        if self.grip.contains(canvas.hotspots.pointer):
            pointed = self._x_of(self.tick_at(canvas.hotspots.pointer[0]))
            canvas.rect(Box(pointed - 0.5, track.top, 1, track.height), theme.MIST)
        canvas.rect(Box(x - 1.5, track.top - 4, 3, track.height + 8), theme.WHITE, 2)
        canvas.disc((x, track.centre[1]), 7, theme.WHITE)
        canvas.disc((x, track.centre[1]), 4, theme.DEEP_GOLD)

    def _draw_seasons(self, canvas: Canvas) -> None:
        """A band behind the counts for each season that has struck."""
        for season, icon in self._seasons:
            left, right = self._x_of(season.strikes), self._x_of(min(season.passes, self._present))
            canvas.rect(self._track._replace(left=left, width=right - left), theme.LIT_SLATE)
            if icon and right - left > SEASON_SIDE:
                canvas.icon(icon, (left + SEASON_SIDE / 2 + 1, self._track.bottom - 9), SEASON_SIDE)

    def _draw_lost(self, canvas: Canvas, box: Box) -> None:
        canvas.rect(box, theme.faded(theme.NAVY, 0.85))
        canvas.hotspots.add(box, tip=LOST_TIP)
        text = "Played on another version"
        canvas.text(text, box.centre, theme.SMALL, theme.MIST, MIDDLE, room=box.width)

    def _draw_vidyas(self, canvas: Canvas) -> None:
        """A star for each, unless it would lie on the one before."""
        last, lost = -np.inf, self._timeline.lost_ticks
        for vidya in self._vidyas:
            centre = self._x_of(vidya.tick), self._track.top - 10
            if centre[0] - last < STAR_SIDE / 2 or vidya.tick < lost:
                continue
            last, watch = centre[0], partial(self._controls.revisit, vidya.tick, vidya.jiva)
            name = jiva_name(self._timeline.game.scenario, vidya.jiva)
            tip = f"Your vidya to {name}, on day {day_of(vidya.tick)}"
            lit = canvas.hotspots.add(Box.around(centre, STAR_SIDE, STAR_SIDE + 2), watch, tip)
            canvas.icon("star", centre, STAR_SIDE + 4 * lit)
