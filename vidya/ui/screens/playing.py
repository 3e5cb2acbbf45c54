"""The screen on which a game is played: the map, the interface around it, and the controls."""

from functools import partial
from typing import TYPE_CHECKING

import arcade
from arcade import key

from vidya.game.game import Game
from vidya.game.saves.shelf import Shelf
from vidya.game.views import EventView
from vidya.ui.hud.brushes import cell_to_paint, draw_brush_in_hand
from vidya.ui.hud.hud import Hud
from vidya.ui.hud.layout import Layout, layout_for
from vidya.ui.hud.minimap import chart_of, look_from_chart
from vidya.ui.menus.game_menu import GameMenu
from vidya.ui.overlays.stack import draw_map
from vidya.ui.overlays.vidya import cell_aimed_at
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.hotspots import Action
from vidya.ui.play.alerts import Alert
from vidya.ui.play.keeper import Keeper
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.pace import SPEEDS
from vidya.ui.play.play import Play
from vidya.ui.scene.landscape import Landscape
from vidya.ui.scene.scene import Scene
from vidya.ui.scene.thumbnail import photograph
from vidya.ui.screens.screen import Screen
from vidya.ui.screens.steering import Steering
from vidya.ui.sound.cues import Cue
from vidya.ui.study.view import StudyView, open_lesson

if TYPE_CHECKING:
    from vidya.ui.window import GameWindow

ENDING_DELAY = 1.0  # seconds in which to see the last moment


class PlayScreen(Screen):
    def __init__(
        self,
        window: "GameWindow",
        game: Game,
        landscape: Landscape,
        resumed: bool,
        pause_after: int | None = None,
    ) -> None:
        super().__init__(window.easel)
        self._game_window = window
        self.play = Play(game, resumed, window.preferences)
        self.play.on_news = self._sound
        if pause_after is not None:
            self.play.pace.last_tick = game.tick_after(pause_after)
        self._seconds_over = 0.0
        self._has_clans = len(game.state.life.clans) > 0
        self._fit_camera()
        self.play.begin()
        self.scene = Scene(window.ctx, self.play, landscape)
        shelf = Shelf()
        self.keeper = Keeper(self.play, shelf, partial(photograph, window.ctx, self.scene))
        self._menu = GameMenu(window, self.dialogs, self.play, shelf, self.keeper)
        self.hud = Hud(self.scene, self.dialogs, self._menu.open)
        self._steering = Steering(self.play.camera)
        self._bindings = self._bind_keys()
        self._cards: list[Box] = []  # what covered the map in the last frame
        self._pointing = self._on_minimap = False
        open_lesson(self.play, self.dialogs)

    def _fit_camera(self) -> Layout:
        camera = self.play.camera
        camera.screen = self.bounds
        layout = layout_for(camera.screen, self._has_clans)
        camera.stage = layout.stage
        return layout

    def _sound(self, events: list[EventView], alert: Alert | None) -> None:
        if alert:
            self._game_window.speaker.play(Cue.ALERT)
        self._game_window.speaker.announce(events)

    def _toggle_sound(self) -> None:
        muted = not self.play.preferences.muted
        self._game_window.prefer("muted", muted)
        self.play.toast.tell("Sound is off. M turns it on." if muted else "Sound is on.")

    def on_update(self, delta_time: float) -> None:
        play, game = self.play, self.play.game
        if isinstance(self.dialogs.top, StudyView):
            self.dialogs.top.advance(delta_time)
        if self.dialogs.top:
            self._steering.release_all()
            return
        play.advance(delta_time)
        self.keeper.update()
        self._steering.advance(delta_time)
        play.camera.advance(delta_time, None if play.aiming else self._selected_feet())
        if game.over:
            self._linger(delta_time)

    def _linger(self, seconds: float) -> None:
        before, self._seconds_over = self._seconds_over, self._seconds_over + seconds
        if before == 0:
            self._menu.note_ending()
        if before < ENDING_DELAY <= self._seconds_over:
            self._menu.show_ending()

    def _selected_feet(self) -> Point | None:
        subject, creature = self.play.living_subject, self.play.creature
        if creature:
            return self.scene.feet_of_animal(creature.view.species, creature.view.id)
        return self.scene.feet_of(subject.view.id) if subject else None

    def paint(self) -> None:
        if isinstance(self.dialogs.top, StudyView):  # it covers everything
            return
        canvas, layout = self.canvas, self._fit_camera()
        self.scene.refresh()
        labels = draw_map(canvas, self.scene, self._pointing, self._cards)
        if self._pointing and self.play.brushwork:
            draw_brush_in_hand(canvas, labels, self.scene, self.play.brushwork)
        self.hud.draw(canvas, layout)
        self._cards = canvas.hotspots.cards.copy()
        on_screen = canvas.bounds.contains(canvas.hotspots.pointer) and not self.dialogs.top
        self._pointing = on_screen and not canvas.hotspots.under_pointer()

    def on_backdrop_click(self, point: Point) -> None:
        play, pick = self.play, self.scene.pick(point)
        if play.aiming:
            play.give(cell_aimed_at(self.scene, point))
        elif play.brushwork:
            play.brushwork.dab(cell_to_paint(self.scene, play.brushwork, point))
            play.catch_up()
        elif pick and pick.jiva is not None:
            play.select(pick.jiva)
        elif pick and pick.animal is not None:
            play.select_animal(pick.kind, pick.animal)

    def on_backdrop_drag(self, dx: float, dy: float) -> None:
        camera, (x, y) = self.play.camera, self.canvas.hotspots.pointer
        if self.play.brushwork is None:
            camera.pan(dx, dy)
        elif not self.canvas.hotspots.under_pointer():
            self.play.brushwork.sweep(camera.to_world((x - dx, y - dy)), camera.to_world((x, y)))
            self.play.catch_up()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        super().on_mouse_press(x, y, button, modifiers)
        hotspots, left = self.canvas.hotspots, button == arcade.MOUSE_BUTTON_LEFT
        spot = hotspots.under_pointer()
        if self.play.brushwork:
            self.play.brushwork.lift()
        self._on_minimap = left and spot is not None and spot.box == self._chart
        if self._on_minimap:
            look_from_chart(self.play.camera, self._chart, hotspots.pointer)
        elif button == arcade.MOUSE_BUTTON_RIGHT and not self.dialogs.top:
            self.play.cancel()

    @property
    def _chart(self) -> Box:
        return chart_of(self.play.camera, self._fit_camera().minimap)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        super().on_mouse_drag(x, y, dx, dy, buttons, modifiers)
        if self._on_minimap:
            self.hud.touch()
            look_from_chart(self.play.camera, self._chart, self.canvas.hotspots.pointer)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        super().on_mouse_scroll(x, y, scroll_x, scroll_y)
        point = self.track_pointer(x, y)
        if not (self.dialogs.top or self.canvas.hotspots.under_pointer()):
            self._steering.scroll(point, scroll_x, scroll_y, self.play.preferences.scroll_pans)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.hud.touch()
        super().on_mouse_release(x, y, button, modifiers)

    def on_resize(self, width: int, height: int) -> None:
        self.hud.touch()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.hud.touch()
        if self.dialogs.top:
            self.dialogs.on_key(symbol)
        elif symbol == key.ESCAPE and self.hud.populations.shown and not self.play.can_cancel:
            self.hud.populations.toggle()
        elif symbol == key.ESCAPE and (self.play.game.over or not self.play.can_cancel):
            self._menu.open()
        elif symbol == key.TAB and not modifiers & key.MOD_ALT:
            self.play.select_next(backward=bool(modifiers & key.MOD_SHIFT))
        elif symbol in self._bindings:
            self._bindings[symbol]()
        else:
            self._steering.press(symbol)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._steering.release(symbol)

    def on_close(self) -> bool:
        """Returning True keeps the window from closing by itself."""
        self._menu.quit()
        return True

    def on_deactivate(self) -> None:
        """A key released while another window has the focus is never reported."""
        self._steering.release_all()

    def _bind_keys(self) -> dict[int, Action]:
        play, hud = self.play, self.hud
        return {
            key.SPACE: play.toggle_pause,
            key.V: play.toggle_aim,
            key.ESCAPE: play.cancel,
            key.E: play.answer_alert,
            key.F: play.toggle_following,
            key.I: hud.open_study,
            key.J: hud.open_chronicle,
            key.H: hud.populations.toggle,
            key.M: self._toggle_sound,
            key.F1: hud.list_keys,
            key.F5: self.keeper.quick_save,
            key.F9: self._menu.quick_load,
            key.HOME: play.go_home,
            key.KEY_0: play.camera.show_whole,
            key.KEY_5: play.skip_to_trouble,
            **{key.KEY_1 + at: partial(play.set_speed, speed) for at, speed in enumerate(SPEEDS)},
            **{getattr(key, each.key): partial(play.toggle_overlay, each) for each in Overlay},
        }
