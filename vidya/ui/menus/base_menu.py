"""What the menus of an island and of the sea chart share: saving, loading and leaving."""

from functools import partial
from pathlib import Path

from vidya.errors import VidyaError
from vidya.ui.menus.new_voyage import NewVoyage
from vidya.ui.menus.saves import Naming, SaveList
from vidya.ui.menus.settings import SettingsForm
from vidya.ui.paint.dialog import Dialogs, Question
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import Button
from vidya.ui.play.saving import Saver
from vidya.ui.window import GameWindow, MakeGame
from vidya.ui.words.saves import name_for


class BaseMenu:
    def __init__(self, window: GameWindow, dialogs: Dialogs, saver: Saver) -> None:
        self._window, self._navigator, self._dialogs = window, window.navigator, dialogs
        self._play, self._folder, self._saver = saver.play, saver.folder, saver
        self._quit_question: Question | None = None
        self._save_and_load = [
            Button("Save…", self._ask_name, "Keep this moment under a name. F5 is a quick save"),
            Button("Load…", self._list_saves, "Open a saved game. This one is autosaved first"),
        ]
        self._settings = Button("Settings", self._open_settings, "Sound, full screen and more")
        self.new_voyage = Button("New voyage", self._choose_voyage, "Set out with another people")
        self.title = Button(
            "Title screen", self._show_title, "Autosave, and go to the title screen"
        )
        self._quit = Button("Quit", self.quit, "Autosave, and close the game")

    def _choose_voyage(self) -> None:
        self._dialogs.open(NewVoyage(self._window, self._start))

    def quick_load(self) -> None:
        self._saver.finish()
        if self._folder.holds(self._saver.quick_path):
            self._load(self._saver.quick_path)
        else:
            self._play.toast.tell("This game has no quick save yet. F5 makes one.")

    def _open_settings(self) -> None:
        self._dialogs.open(SettingsForm(self._window))

    def _show_title(self) -> None:
        self.leave(self._navigator.show_title, "Leave anyway")

    def quit(self) -> None:
        """Even an untouched game is saved, so that Continue means it. Asking twice always quits."""
        asked = self._quit_question is not None and self._dialogs.top is self._quit_question
        try:
            self._saver.autosave_now()
        except VidyaError as error:
            if not (asked or self._play.game.snapshot().is_final):
                self._quit_question = self._ask_to_leave(error, "Quit anyway", self._window.close)
                return
        self._window.close()

    def _ask_name(self) -> None:
        self._dialogs.open(Naming(name_for(self._play.game), self._save_unless_taken))

    def _save_unless_taken(self, title: str) -> None:
        self._saver.finish()
        if not self._folder.holds(self._folder.named_path(title)):
            self._save(title)
            return
        answers = [
            Button("Change the name", self._dialogs.back, "Keep the earlier save"),
            Button("Replace", partial(self._save, title), "The earlier save is lost"),
        ]
        text = f"There is already a save named “{title}”."
        self._dialogs.open(Question("Replace it?", [text], answers))

    def _save(self, title: str) -> None:
        self._saver.save_as(title)
        self._dialogs.close_all()

    def _list_saves(self) -> None:
        self._saver.finish()
        self._dialogs.open(SaveList(self._folder.newest_first(), self._load))

    def _load(self, path: Path) -> None:
        failed = partial(self._report_failure, "The game was not loaded")
        self.leave(partial(self._navigator.resume, path, failed), "Load anyway", spare=path)

    def _start(self, make_game: MakeGame) -> None:
        failed = partial(self._report_failure, "The game was not started")
        self.leave(partial(self._navigator.load, make_game, failed), "Start anyway")

    def leave(
        self, go: Action, anyway: str, spare: Path | None = None, always_save: bool = False
    ) -> None:
        """Autosave and `go`, or else ask whether to go `anyway`."""
        try:
            if always_save or self._saver.has_progress:
                self._saver.autosave_now(spare)
        except VidyaError as error:
            self._ask_to_leave(error, anyway, go)
        else:
            self._saver.finish()
            go()

    def _ask_to_leave(self, error: VidyaError, anyway: str, go: Action) -> Question:
        answers = [
            Button("Stay", self._dialogs.close_all, "Go back to the game"),
            Button(anyway, go, "Leave without saving"),
        ]
        loss = "If you leave now, you lose whatever happened since the last save."
        question = Question("This game was not saved", [str(error), loss], answers)
        self._dialogs.open(question)
        return question

    def _report_failure(self, title: str, error: VidyaError) -> None:
        self._dialogs.close_all()
        self._dialogs.tell(title, error)
