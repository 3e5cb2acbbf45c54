"""A screen that shows a game: the map, the interface around it, and the controls for looking."""

from functools import partial
from typing import TYPE_CHECKING

import arcade
from arcade import key

from vidya.game.views.jivas import EventView
from vidya.ui.hud.brushes import cell_to_paint, draw_brush_in_hand
from vidya.ui.hud.hints import draw_pointers
from vidya.ui.hud.hud import Hud
from vidya.ui.hud.layout import Layout, layout_for
from vidya.ui.hud.minimap import chart_of, look_from_chart
from vidya.ui.overlays.stack import draw_map
from vidya.ui.overlays.vidya import cell_aimed_at
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.hotspots import Action
from vidya.ui.play.alerts import Alert
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.pace import SPEEDS
from vidya.ui.play.play import Play
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.scene import Scene
from vidya.ui.screens.screen import Screen
from vidya.ui.screens.steering import Steering
from vidya.ui.sound.cues import Cue

if TYPE_CHECKING:
    from vidya.ui.window import GameWindow


class MapScreen(Screen):
    """A subclass calls `show` before its first frame."""

    def __init__(self, window: "GameWindow", landscape: Landscape) -> None:
        super().__init__(window.easel)
        self.game_window, self._landscape = window, landscape
        self._steering = Steering()
        self._cards: list[Box] = []  # what covered the map in the last frame
        self._pointing = self._on_minimap = False

    def show(self, play: Play) -> None:
        self.play, play.on_news = play, self._sound
        self._fit_camera()
        self.scene = Scene(self.game_window.ctx, play, self._landscape)
        self.hud = Hud(self.scene, self.dialogs, self.open_menu, self.open_timeline)
        self._steering.camera, self._bindings = play.camera, self.bind_keys()

    def open_menu(self) -> None:
        raise NotImplementedError

    def open_timeline(self) -> None:
        raise NotImplementedError

    def on_escape(self) -> None:
        raise NotImplementedError

    def advance(self, seconds: float) -> None:
        """Let time pass, while no dialog is open."""
        play = self.play
        play.advance(seconds)
        self._steering.advance(seconds)
        play.camera.advance(seconds, None if play.aiming else self._selected_feet())

    def lay_out(self) -> Layout:
        return layout_for(self.bounds, len(self.play.game.state.life.clans) > 0)

    def draw_interface(self, layout: Layout) -> None:
        self.hud.draw(self.canvas, layout)

    def _fit_camera(self) -> Layout:
        camera, layout = self.play.camera, self.lay_out()
        camera.screen, camera.stage = self.bounds, layout.stage
        camera.look_at(camera.centre)  # a new size or zoom may have left the world out of view
        return layout

    def _sound(self, events: list[EventView], alert: Alert | None) -> None:
        if alert:
            self.game_window.speaker.play(Cue.ALERT)
        self.game_window.speaker.announce(events)

    def _toggle_sound(self) -> None:
        muted = not self.play.preferences.muted
        self.game_window.prefer("muted", muted)
        self.play.toast.tell("Sound is off. M turns it on." if muted else "Sound is on.")

    def on_update(self, delta_time: float) -> None:
        if self.dialogs.top:
            self.dialogs.top.advance(delta_time)
            self._steering.release_all()
        else:
            self.advance(delta_time)

    def _selected_feet(self) -> Point | None:
        subject, creature = self.play.living_subject, self.play.creature
        if creature:
            return self.scene.feet_of_animal(creature.view.species, creature.view.id)
        return self.scene.feet_of(subject.view.id) if subject else None

    def paint(self) -> None:
        canvas, layout = self.canvas, self._fit_camera()
        self.scene.refresh()
        labels = draw_map(canvas, self.scene, self._pointing, self._cards)
        if self._pointing and self.play.brushwork:
            draw_brush_in_hand(canvas, labels, self.scene, self.play.brushwork)
        self.draw_interface(layout)
        if hint := self.play.guide.hint:
            draw_pointers(canvas, self.scene, hint, labels.taken)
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
        elif symbol == key.TAB and not modifiers & key.MOD_ALT:
            self.play.select_next(backward=bool(modifiers & key.MOD_SHIFT))
        elif symbol in self._bindings:
            self._bindings[symbol]()
        else:
            self._steering.press(symbol)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._steering.release(symbol)

    def on_hide_view(self) -> None:
        self._steering.release_all()

    def on_deactivate(self) -> None:
        """A key released while another window has the focus is never reported."""
        self._steering.release_all()

    def bind_keys(self) -> dict[int, Action]:
        play, hud = self.play, self.hud
        return {
            key.SPACE: play.toggle_pause,
            key.V: play.toggle_aim,
            key.ESCAPE: self.on_escape,
            key.E: play.answer_alert,
            key.F: play.toggle_following,
            key.I: hud.open_study,
            key.J: hud.open_chronicle,
            key.H: hud.populations.toggle,
            key.M: self._toggle_sound,
            key.F1: hud.list_keys,
            key.Y: self.open_timeline,
            key.HOME: play.go_home,
            key.KEY_0: play.camera.show_whole,
            key.KEY_5: play.skip_to_trouble,
            **{key.KEY_1 + at: partial(play.set_speed, speed) for at, speed in enumerate(SPEEDS)},
            **{getattr(key, each.key): partial(play.toggle_overlay, each) for each in Overlay},
        }
