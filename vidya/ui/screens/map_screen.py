"""A screen that shows a game: the map, the interface around it, and the controls for looking."""

from functools import partial

import arcade
from arcade import key

from vidya.game.views.jivas import EventView
from vidya.ui.hud.brushes import cell_to_paint, draw_brush_in_hand
from vidya.ui.hud.chronicle import Chronicle
from vidya.ui.hud.hints import draw_pointers
from vidya.ui.hud.hud import Hud, Openers
from vidya.ui.hud.keys import KeyList, Keys, KeyTable, bindings_of
from vidya.ui.hud.lore import LoreGrid
from vidya.ui.hud.minimap import chart_of, look_from_chart
from vidya.ui.hud.people import PeopleDialogs
from vidya.ui.overlays.leads import lead_at
from vidya.ui.overlays.stack import draw_map
from vidya.ui.overlays.vidya import cell_aimed_at
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.layout import Layout, layout_for
from vidya.ui.play.alerts import Alert
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.pace import SPEEDS
from vidya.ui.play.play import Play
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.scene import Scene
from vidya.ui.screens.camera_controls import CameraControls
from vidya.ui.screens.screen import Screen
from vidya.ui.sound.cues import Cue
from vidya.ui.study.view import open_study
from vidya.ui.window import GameWindow
from vidya.ui.words.status import can_guide


class MapScreen(Screen):
    """A subclass calls `show` before its first frame."""

    def __init__(self, window: GameWindow, landscape: Landscape) -> None:
        super().__init__(window)
        self._landscape = landscape
        self._controls = CameraControls()
        self._cards: list[Box] = []  # what covered the map in the last frame
        self._pointing = self._on_minimap = False

    def show(self, play: Play) -> None:
        self.play, play.on_news = play, self._sound
        self._fit_camera()
        self.scene = Scene(self.game_window.ctx, play, self._landscape)
        self._people = PeopleDialogs(play, self.dialogs)
        openers = Openers(
            self.open_timeline,
            self._list_keys,
            self.open_menu,
            self._open_chronicle,
            self._study,
            self._open_lore,
            self._people.open_life,
            self._people.open_own_tree,
        )
        self.hud = Hud(self.scene, openers)
        self._controls.camera, self._bindings = play.camera, bindings_of(self.key_table())

    def open_menu(self) -> None:
        raise NotImplementedError

    def open_timeline(self) -> None:
        raise NotImplementedError

    def on_close(self) -> bool:
        """Returning True keeps the window from closing by itself."""
        raise NotImplementedError

    def own_keys(self, speeds: list[Keys], view: list[Keys], window: list[Keys]) -> KeyTable:
        """The right half of the list: these shared rows, among those of the screen itself."""
        raise NotImplementedError

    def key_table(self) -> KeyTable:
        play, clans = self.play, bool(self.play.game.clans())
        guides, secrets = play.live and can_guide(play.game), bool(play.secrets.puzzles)
        charts = Keys("H", "Population charts", [self.hud.populations.toggle], clans)
        closing = "Cancel the aim, or close the panel" if guides else "Close the panel"
        aiming = "Aim a vidya, then click a cell in the Jiva's square"
        selecting = [
            Keys("Click, Tab", "Select a Jiva. Rivals and animals can be clicked too", [], clans),
            Keys("Click", "Inspect an animal's mind", [], not clans),
            Keys("V", aiming, [play.toggle_aim], guides),
            Keys("Esc, right click" if play.live else "Right click", closing),
            Keys("E", "Select each Jiva in danger, in turn", [play.answer_alert], clans),
            Keys("F", "Follow the selected one, or stop", [play.toggle_following]),
            Keys("I", "Study how the selected Jiva decides, step by step", [self._study], clans),
            charts._replace(listed=not clans),
        ]
        overlays = [
            Keys(each.key, each.summary, [partial(play.toggle_overlay, each)], clans)
            for each in Overlay
        ]
        set_speeds = [partial(play.set_speed, speed) for speed in SPEEDS]
        speeds = [
            Keys("1, 2, 3, 4", "1×, 2×, 4×, flat out", set_speeds),
            Keys("5", "Skip to the next trouble", [play.skip_to_trouble]),
        ]
        view = [
            Keys("Drag, WASD", "Move it; so do the arrows" if play.live else "Move it"),
            Keys("Wheel, +, −", "Zoom"),
            Keys("0", "Show all the land", [play.camera.show_whole]),
            Keys("Home", "Go home, to your clan", [play.go_home]),
            Keys("N", "Go to the newest sign", [play.show_latest_sign], secrets),
        ]
        window = [
            Keys("M", "Sound on or off", [self._toggle_sound]),
            Keys("F11, F12", "Full screen, screenshot"),
            Keys("F1", "This list", [self._list_keys]),
        ]
        people = self._people
        story = [
            Keys("J", "The chronicle", [self._open_chronicle], clans),
            Keys("K", "The lore: who knows which secret", [self._open_lore], secrets),
            Keys("O", "The selected Jiva's family and life story", [people.open_selected], clans),
            Keys("U", "The family tree of her clan, or of yours", [people.open_tree], clans),
            charts,
        ]
        return {
            "Guiding" if guides else "Watching": selecting,
            "Overlays": overlays,
            "The story so far": story,
            **self.own_keys(speeds, view, window),
        }

    def _list_keys(self) -> None:
        self.dialogs.open(KeyList(self.play, self.key_table()))

    def _open_chronicle(self) -> None:
        self.dialogs.open(Chronicle(self.play))

    def _open_lore(self) -> None:
        if self.play.secrets.puzzles:
            self.dialogs.open(LoreGrid(self.play))

    def _study(self) -> None:
        open_study(self.play, self.dialogs)

    def advance(self, seconds: float) -> None:
        """Let time pass, while no dialog is open."""
        play = self.play
        play.advance(seconds)
        self._controls.advance(seconds)
        play.camera.advance(seconds, None if play.aiming else self._selected_feet())

    def lay_out(self) -> Layout:
        return layout_for(self.bounds, bool(self.play.game.clans()))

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
        self.game_window.speaker.announce(self.play.game, events)

    def _toggle_sound(self) -> None:
        muted = not self.play.preferences.muted
        self.game_window.prefer("muted", muted)
        self.play.toast.tell("Sound is off. M turns it on." if muted else "Sound is on.")

    @property
    def idle(self) -> bool:
        if self.dialogs.top:
            return self.dialogs.top.idle
        return self.play.held and not (self.play.toast.text or self.play.notice.text)

    def on_update(self, delta_time: float) -> None:
        if self.dialogs.top:
            self.dialogs.top.advance(delta_time)
            self._controls.release_all()
        else:
            self.advance(delta_time)

    def _selected_feet(self) -> Point | None:
        selected, animal = self.play.living_jiva, self.play.selected_animal
        if animal:
            return self.scene.feet_of_animal(animal.view.species, animal.view.id)
        return self.scene.feet_of(selected.view.id) if selected else None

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
            lead = lead_at(self.scene, point)
            play.give(cell_aimed_at(self.scene, point), lead.goal if lead else None)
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
            self._controls.scroll(point, scroll_x, scroll_y, self.play.preferences.scroll_pans)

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
            self._controls.press(symbol)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._controls.release(symbol)

    def on_hide_view(self) -> None:
        self._controls.release_all()
