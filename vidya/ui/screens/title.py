"""The title screen: its menu and the game that Continue means, over an island that lives."""

import math
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, Self

from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.game.saves.save_folder import Offer, SaveFile, SaveFolder, offer_among
from vidya.game.trial_progress import TRIALS, trials_won
from vidya.ui import theme
from vidya.ui.menus.illustrations import draw_boat, draw_logo
from vidya.ui.menus.new_island import NewIsland
from vidya.ui.menus.new_voyage import NewVoyage
from vidya.ui.menus.saves import SaveList, draw_save
from vidya.ui.menus.settings import SettingsForm
from vidya.ui.menus.trial_list import TrialList, new_trial
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.dialog import BUTTON_GAP, LINE_HEIGHT, Choices
from vidya.ui.paint.widgets import ON, Button, card
from vidya.ui.play.play import Play
from vidya.ui.scene.ground.landscape import Landscape
from vidya.ui.scene.scene import Scene
from vidya.ui.screens.screen import Screen
from vidya.ui.window import GameWindow, MakeGame
from vidya.ui.words.saves import fault_of

HEAD_START = 40  # ticks, so that everyone is already astir
SEA_CROPPED = 6  # cells of the map's width and height that need not be in view
DRIFT = 0.8  # cells
DRIFT_RATE = 0.15  # radians a second
PANEL_WIDTH = 440
LOGO_WIDTH = 380
LOGO_HEIGHT = 250
BUTTON_SIZE = (250, 38)
OFFER_WIDTH = 470
SAVE_HEIGHT = 76
MOST_WARNING_LINES = 5
VOYAGE = "Voyage"


class Backdrop(NamedTuple):
    game: Game
    landscape: Landscape

    @classmethod
    def make(cls) -> Self:
        game = Game.new(str(files("vidya_assets") / "title.toml"))
        game.step(HEAD_START)
        return cls(game, Landscape(game))


class TitleMenu(Choices):
    look = ON

    def __init__(self, offer: Offer, buttons: list[Button]) -> None:
        super().__init__("Vidya", buttons)
        self._offer = offer

    def draw(self, canvas: Canvas) -> None:
        x, room = PANEL_WIDTH / 2 - 10, canvas.bounds.height - LOGO_HEIGHT - 2 * BUTTON_GAP
        pitch = min(BUTTON_SIZE[1] + BUTTON_GAP, room // len(self.buttons))
        top = (canvas.bounds.height - LOGO_HEIGHT - pitch * len(self.buttons)) / 2
        draw_logo(canvas, (x, top + 100), LOGO_WIDTH)
        first = Box(x - BUTTON_SIZE[0] / 2, top + LOGO_HEIGHT, BUTTON_SIZE[0], pitch - BUTTON_GAP)
        self.draw_buttons(canvas, first, 0, pitch)
        place = [button.label for button in self.buttons].index(VOYAGE)
        draw_boat(canvas, (first.left + 46, first.bottom + place * pitch - 3), 46)
        if self._offer.save or self._offer.damaged:
            self._draw_offer(canvas)

    def _draw_offer(self, canvas: Canvas) -> None:
        save, screen = self._offer.save, canvas.bounds
        lines = canvas.wrap(_warning_for(self._offer), theme.BODY, OFFER_WIDTH - 24)
        lines = lines[:MOST_WARNING_LINES]
        height = 20 + LINE_HEIGHT * len(lines) + (SAVE_HEIGHT if save else 0)
        box = Box(screen.right - OFFER_WIDTH - 20, screen.bottom - height - 20, OFFER_WIDTH, height)
        card(canvas, box, theme.PARCHMENT)
        at = box.left + 12, box.top + 8 + LINE_HEIGHT / 2
        canvas.text_rows(lines, at, LINE_HEIGHT, theme.BODY, theme.ALARM)
        if save:
            row_box = Box(box.left + 10, box.bottom - 10 - SAVE_HEIGHT, box.width - 20, SAVE_HEIGHT)
            canvas.hotspots.add(row_box, self.buttons[0].action, self.buttons[0].tip)
            draw_save(canvas, save, row_box)


def _warning_for(offer: Offer) -> str:
    if not offer.damaged:
        return ""
    count = len(offer.damaged)
    which = "The newest save" if count == 1 else f"The {count} newest saves"
    instead = " Here is the one before." if offer.save else ""
    return f"{which} cannot be loaded. {fault_of(offer.damaged[0])}{instead}"


class TitleScreen(Screen):
    frames_a_second = 30

    def __init__(self, window: GameWindow, backdrop: Backdrop) -> None:
        super().__init__(window)
        self._navigator, self._folder = window.navigator, SaveFolder()
        self._saves = self._folder.newest_first()
        self.backdrop = Play(backdrop.game, resumed=False)
        self._aim_camera()
        self._scene = Scene(window.ctx, self.backdrop, backdrop.landscape)
        self._menu = self._make_menu()

    def _make_menu(self) -> TitleMenu:
        offer, won = offer_among(self._saves), trials_won()
        buttons = []
        if offer.save:
            resume = partial(self._load, offer.save.path)
            buttons.append(Button("Continue", resume, "Go on with your latest game"))
        if TRIALS[0] not in won:
            learn = partial(self._start, partial(new_trial, TRIALS[0]))
            buttons.append(
                Button("Learn to play", learn, "Start the first trial, a short tutorial")
            )
        trials = f"{len(TRIALS)} small challenges, of which you have won {len(won)}"
        classroom = partial(self._start, partial(Game.new, "classroom"))
        buttons += [
            Button(VOYAGE, self._choose_voyage, "The main game: lead one people over five islands"),
            Button("Trials", lambda: self.dialogs.open(TrialList(self._start)), trials),
            Button(
                "New island", self._choose_island, "A single island against rivals, or a sandbox"
            ),
            Button("Classroom", classroom, "Step a Jiva's genetic algorithm by hand"),
            Button("Load…", self._list_saves, "Open any saved game"),
            Button("Settings", self._open_settings, "Sound, full screen and more"),
            Button("Quit", self.game_window.close, "Close the game"),
        ]
        return TitleMenu(offer, buttons)

    def _choose_voyage(self) -> None:
        self.dialogs.open(NewVoyage(self.game_window, self._start))

    def _choose_island(self) -> None:
        self.dialogs.open(NewIsland(self.game_window, self._folder.saved_minds(), self._start))

    def _list_saves(self) -> None:
        self.dialogs.open(SaveList(self._saves, self._load))

    def _open_settings(self) -> None:
        self.dialogs.open(SettingsForm(self.game_window))

    def _start(self, make_game: MakeGame) -> None:
        self._navigator.load(make_game, partial(self.dialogs.tell, "The game was not started"))

    def _load(self, path: Path) -> None:
        save = next(save for save in self._saves if save.path == path)
        self._navigator.resume(path, partial(self._note_damage, save))

    def _note_damage(self, save: SaveFile, error: VidyaError) -> None:
        """A sound card can hide a game that will not load. From now on it counts as damaged."""
        save.card = error
        self._menu = self._make_menu()
        self.dialogs.tell("The game was not loaded", error)

    def _aim_camera(self) -> None:
        camera, turn = self.backdrop.camera, DRIFT_RATE * self.backdrop.seconds
        screen, (width, height) = self.bounds, camera.world_size
        stage = screen._replace(left=PANEL_WIDTH - 40, width=screen.width - PANEL_WIDTH + 40)
        camera.screen, camera.stage = screen, stage
        camera.zoom = min(
            stage.width / (width - SEA_CROPPED), stage.height / (height - SEA_CROPPED)
        )
        camera.look_at((width / 2 + DRIFT * math.sin(turn), height / 2 + DRIFT * math.cos(turn)))

    @property
    def idle(self) -> bool:
        return True

    def on_update(self, delta_time: float) -> None:
        self.backdrop.advance(delta_time)

    def paint(self) -> None:
        self._aim_camera()
        self._scene.refresh()
        self._scene.draw_ground(self.canvas.density)
        self._scene.draw_figures()
        if not self.dialogs.top:
            shade = Box(0, 0, PANEL_WIDTH, self.bounds.height).inset(-200).moved(-240, 0)
            self.canvas.rect(shade, theme.faded(theme.NAVY, 0.7), blur=200)
            self._menu.draw(self.canvas)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        (self.dialogs if self.dialogs.top else self._menu).on_key(symbol)

    def on_text_motion(self, motion: int) -> None:
        (self.dialogs.top or self._menu).on_motion(motion)
