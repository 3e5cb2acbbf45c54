"""The timeline's screen: any earlier moment of the game in play, to watch or to branch from."""

import gc
from collections.abc import Callable

import arcade
from arcade import key

from vidya.analysis.history.replay import Replay
from vidya.analysis.history.timeline import Timeline
from vidya.game.names import TICKS_PER_DAY, TICKS_PER_SECOND
from vidya.ui.hud.keys import Keys, KeyTable
from vidya.ui.hud.timeline_bar import Controls, TimelineBar, making_room
from vidya.ui.paint.layout import Layout
from vidya.ui.play.history import TickSearch
from vidya.ui.play.play import Play, Rewatch
from vidya.ui.screens.map_screen import MapScreen

LEAD_IN = 3 * TICKS_PER_SECOND  # shown before a moment that is revisited
DAY_MOTIONS = {key.MOTION_LEFT: -1, key.MOTION_RIGHT: 1}


class TimelineScreen(MapScreen):
    """The game itself waits, untouched, on the screen that this one came from."""

    play: Rewatch

    def __init__(
        self, home: MapScreen, timeline: Timeline, branch: Callable[[Timeline, Play], None]
    ) -> None:
        super().__init__(home.game_window, home.scene.landscape)
        self._home, self._timeline, self._branch = home, timeline, branch
        self._present, self.search = home.play.game.tick, TickSearch(timeline)
        controls = Controls(
            self._turn_day, self._toggle_watching, self.revisit, self._play_on, self.close
        )
        self.bar = TimelineBar(timeline, self.search, controls)
        self._scrubbing = self._watch_on_arrival = False
        self._awaited: int | None = None  # a Jiva to select at any moment when it is alive
        self.show(Rewatch(Replay.going_on(home.play.game, []), self._present, home.play))
        self.play.pace.speed = 1

    def lay_out(self) -> Layout:
        return making_room(super().lay_out())

    def seek(self, tick: int) -> None:
        self.search.wanted = max(0, min(tick, self._present))
        self.play.pace.paused, self._watch_on_arrival = True, False

    def revisit(self, tick: int, jiva: int | None) -> None:
        """Watch a moment again, from just before it."""
        self.seek(tick - LEAD_IN)
        self.play.pace.speed, self._watch_on_arrival = 1, True
        if jiva is not None:
            self.play.deselect()
            self._awaited = jiva

    def _turn_day(self, days: int) -> None:
        """To the start of the next day, or of this one or the one before."""
        tick = self.play.game.tick if self.search.wanted is None else self.search.wanted
        self.seek(((tick - (days < 0)) // TICKS_PER_DAY + (days > 0)) * TICKS_PER_DAY)

    def _toggle_watching(self) -> None:
        """At the present, there is only the start to watch from."""
        if self.search.wanted is not None:
            self._watch_on_arrival = not self._watch_on_arrival
        elif self.play.at_present:
            self.revisit(0, None)
        else:
            self.play.toggle_pause()

    @property
    def idle(self) -> bool:
        return super().idle and self.search.wanted is None

    def on_update(self, delta_time: float) -> None:
        if replay := self.search.poll():
            self._arrive(replay)
        super().on_update(delta_time)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        play = self.play
        if self._awaited is not None and self.search.wanted is None and not play.can_cancel:
            play.select(self._awaited)
        if play.can_cancel:
            self._awaited = None

    def _arrive(self, replay: Replay) -> None:
        """Scrubbing past the selected Jiva's birth or death does not lose it."""
        selected, charts = self.play.selected_jiva, self.hud.populations.shown
        self.show(Rewatch(replay, self._present, self.play))
        self.hud.populations.shown = charts
        if selected and not self.play.selected_jiva:
            self._awaited = selected.view.id
        if self.search.wanted is None and self._watch_on_arrival:
            self.play.pace.paused = self.play.at_present
        gc.collect()  # the moment just left holds a whole game, in cycles of few objects

    def _play_on(self) -> None:
        play = self.play
        if self.search.wanted is not None:
            return
        if play.game.over:
            play.notify("The game had ended by now. Go back to an earlier day first.")
            return
        self.close()
        if not play.at_present:
            self._branch(self._timeline.branch_off(play.replay), play)

    def close(self) -> None:
        """The game waits until the player has their bearings again."""
        self.search.cancel()
        if not self._home.play.game.over:
            self._home.play.pause_for("You are back in the present. Space resumes.")
        self._home.hud.touch()
        self.game_window.show_view(self._home)

    def open_timeline(self) -> None:
        self.close()

    def open_menu(self) -> None:
        self.close()
        self._home.open_menu()

    def draw_interface(self, layout: Layout) -> None:
        super().draw_interface(layout)
        self.bar.draw(self.canvas, self.play, layout)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        super().on_mouse_press(x, y, button, modifiers)
        on_track = self.bar.grip.contains(self.canvas.hotspots.pointer) and not self.dialogs.top
        self._scrubbing = on_track and button == arcade.MOUSE_BUTTON_LEFT
        self._scrub()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        super().on_mouse_drag(x, y, dx, dy, buttons, modifiers)
        self._scrub()

    def _scrub(self) -> None:
        if self._scrubbing:
            self.seek(self.bar.tick_at(self.canvas.hotspots.pointer[0]))

    def on_text_motion(self, motion: int) -> None:
        """These repeat while the key is held."""
        if self.dialogs.top or motion not in DAY_MOTIONS:
            super().on_text_motion(motion)
        else:
            self._turn_day(DAY_MOTIONS[motion])

    def on_close(self) -> bool:
        self.close()
        return self._home.on_close()

    def own_keys(self, speeds: list[Keys], view: list[Keys], window: list[Keys]) -> KeyTable:
        timeline = [
            Keys("←, →", "A day back, a day on", [self.hud.touch] * 2),  # see `on_text_motion`
            Keys("Space", "Watch it again, or pause", [self._toggle_watching]),
            *speeds,
            Keys("Enter", "Play on from here", [self._play_on]),
            Keys("Esc, Y", "Go back to now", [self.close] * 2),
        ]
        return {"The timeline": timeline, "The map": view, "The window": window}
