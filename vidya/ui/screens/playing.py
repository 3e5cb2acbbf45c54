"""The screen on which a game is played: the map, the interface around it, and the controls."""

from functools import partial
from typing import TYPE_CHECKING

import arcade
from arcade import key

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.game.saves.shelf import Shelf
from vidya.ui.hud.chronicle import draw_chronicle
from vidya.ui.hud.dialogs import Ending, draw_keys
from vidya.ui.hud.hint import draw_hint
from vidya.ui.hud.layout import GAP, Layout, layout_for
from vidya.ui.hud.minimap import draw_minimap
from vidya.ui.hud.panel import draw_panel
from vidya.ui.hud.roster import draw_roster
from vidya.ui.hud.switches import draw_switches
from vidya.ui.hud.toast import draw_toast
from vidya.ui.hud.top_bar import draw_top_bar
from vidya.ui.menus.game_menu import GameMenu
from vidya.ui.overlays.stack import draw_map
from vidya.ui.paint.box import Point
from vidya.ui.paint.hotspots import Action
from vidya.ui.play.keeper import Keeper
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.pace import SPEEDS
from vidya.ui.play.play import Play
from vidya.ui.scene.landscape import Landscape
from vidya.ui.scene.scene import Scene
from vidya.ui.scene.thumbnail import photograph
from vidya.ui.screens.screen import Screen

if TYPE_CHECKING:
    from vidya.ui.window import GameWindow

PAN_SPEED = 700  # points a second
PAN_KEYS = {
    **dict.fromkeys((key.A, key.LEFT), (1, 0)),
    **dict.fromkeys((key.D, key.RIGHT), (-1, 0)),
    **dict.fromkeys((key.W, key.UP), (0, 1)),
    **dict.fromkeys((key.S, key.DOWN), (0, -1)),
}
ZOOM_STEP = 2**0.25
MOST_NOTCHES = 4  # of the wheel in one event


class PlayScreen(Screen):
    def __init__(
        self, window: "GameWindow", game: Game, landscape: Landscape, resumed: bool
    ) -> None:
        super().__init__(window.canvas)
        self.play = Play(game, resumed)
        self.ending: Ending | None = None
        self._has_clans = len(game.state.life.clans) > 0
        self._fit_camera()
        self.scene = Scene(window.ctx, self.play, landscape)
        shelf = Shelf()
        self.keeper = Keeper(self.play, shelf, partial(photograph, window.ctx, self.scene))
        self._menu = GameMenu(window, self.dialogs, self.play, shelf, self.keeper)
        self._bindings = _bind_keys(self.play)
        self._pan_keys: set[int] = set()
        self._pointing = False

    def _fit_camera(self) -> Layout:
        camera = self.play.camera
        camera.screen = self.bounds
        layout = layout_for(camera.screen, self._has_clans)
        camera.stage = layout.stage
        return layout

    def on_update(self, delta_time: float) -> None:
        play, game = self.play, self.play.game
        if self.dialogs.top:
            self._pan_keys.clear()
            return
        play.advance(delta_time)
        self.keeper.update()
        for dx, dy in {PAN_KEYS[symbol] for symbol in self._pan_keys}:
            play.camera.pan(dx * PAN_SPEED * delta_time, dy * PAN_SPEED * delta_time)
        subject = play.living_subject
        if subject and play.camera.following and not play.aiming:
            play.camera.trail(self.scene.feet_of(subject.view.id), delta_time)
        if game.over and self.ending is None:
            self.ending = Ending(game, self._menu.same_island, self._menu.new_island)

    def paint(self) -> None:
        canvas, play, layout = self.canvas, self.play, self._fit_camera()
        self.scene.refresh()
        draw_map(canvas, self.scene, self._pointing)
        draw_top_bar(canvas, play, layout, self._menu.open)
        roster = draw_roster(canvas, play, layout)
        draw_minimap(canvas, self.scene, layout.minimap)
        draw_chronicle(canvas, play, layout.chronicle)
        if self._has_clans:
            draw_switches(canvas, play, layout.switches)
        if play.subject:
            draw_panel(canvas, play, play.subject, layout.panel)
        if self.dialogs.top:
            self._pointing = False
            return
        if self.ending:
            self.ending.draw(canvas)
        elif play.helping:
            draw_keys(canvas, play.toggle_help)
        else:
            draw_hint(canvas, play, layout.stage, roster)
        if self.ending:
            draw_toast(canvas, play.toast, (canvas.bounds.centre[0], layout.minimap.bottom))
        elif not play.helping:
            draw_toast(canvas, play.toast, (layout.stage.centre[0], layout.minimap.top - GAP))
        on_screen = canvas.bounds.contains(canvas.hotspots.pointer)
        self._pointing = on_screen and not canvas.hotspots.under_pointer()

    def on_backdrop_click(self, point: Point) -> None:
        play = self.play
        if play.aiming:
            play.give(self.scene.cell_at(point))
        elif (jiva := self.scene.jiva_at(point)) is not None and play.game.is_alive(jiva):
            view = play.game.jiva(jiva)
            if view.clan == PLAYER:
                play.select(jiva)
            else:
                play.notify(
                    f"{view.name} is of the {clan_name(view.clan)} clan, and does not hear you."
                )

    def on_backdrop_drag(self, dx: float, dy: float) -> None:
        self.play.camera.pan(dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        super().on_mouse_press(x, y, button, modifiers)
        if button == arcade.MOUSE_BUTTON_RIGHT and not self.dialogs.top:
            self.play.cancel()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        super().on_mouse_scroll(x, y, scroll_x, scroll_y)
        point, notches = self.track_pointer(x, y), max(-MOST_NOTCHES, min(scroll_y, MOST_NOTCHES))
        if not self.canvas.hotspots.under_pointer():
            self.play.camera.zoom_about(point, ZOOM_STEP**notches)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self.dialogs.top:
            self.dialogs.on_key(symbol)
        elif symbol == key.ESCAPE and (self.ending or not self.play.can_cancel):
            self._menu.open()
        elif symbol == key.F5:
            self.keeper.quick_save()
        elif symbol == key.F9:
            self._menu.quick_load()
        elif self.ending:
            if button := {key.R: self.ending.again, key.N: self.ending.anew}.get(symbol):
                button.action()
        elif symbol in PAN_KEYS:
            self._pan_keys.add(symbol)
        elif symbol == key.TAB and not modifiers & key.MOD_ALT:
            self.play.select_next(backward=bool(modifiers & key.MOD_SHIFT))
        elif symbol in self._bindings:
            self._bindings[symbol]()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._pan_keys.discard(symbol)

    def on_close(self) -> bool:
        """Returning True keeps the window from closing by itself."""
        self._menu.quit()
        return True

    def on_deactivate(self) -> None:
        """A key released while another window has the focus is never reported."""
        self._pan_keys.clear()


def _bind_keys(play: Play) -> dict[int, Action]:
    zoom = play.camera.zoom_by
    return {
        key.SPACE: play.toggle_pause,
        key.V: play.toggle_aim,
        key.ESCAPE: play.cancel,
        key.F1: play.toggle_help,
        key.KEY_5: play.skip_to_trouble,
        **dict.fromkeys((key.PLUS, key.EQUAL, key.NUM_ADD), partial(zoom, ZOOM_STEP)),
        **dict.fromkeys((key.MINUS, key.NUM_SUBTRACT), partial(zoom, 1 / ZOOM_STEP)),
        **{key.KEY_1 + place: partial(play.set_speed, speed) for place, speed in enumerate(SPEEDS)},
        **{getattr(key, overlay.key): partial(play.toggle_overlay, overlay) for overlay in Overlay},
    }
