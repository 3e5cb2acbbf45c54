"""The menu of a game in play, and what each of its choices does."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.game.names import day_of
from vidya.game.saves.shelf import Shelf
from vidya.ui.menus.choices import Menu, Question
from vidya.ui.menus.dialog import Dialogs
from vidya.ui.menus.naming import Naming
from vidya.ui.menus.save_list import SaveList
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import Button
from vidya.ui.play.keeper import Keeper
from vidya.ui.play.play import Play

if TYPE_CHECKING:
    from vidya.ui.window import GameWindow

NEW_SEEDS = 100_000


class GameMenu:
    def __init__(
        self, window: "GameWindow", dialogs: Dialogs, play: Play, shelf: Shelf, keeper: Keeper
    ) -> None:
        self._window, self._dialogs, self._play = window, dialogs, play
        self._shelf, self._keeper = shelf, keeper
        self._quit_question: Question | None = None

    def open(self) -> None:
        buttons = [
            Button("Resume", self._dialogs.close_all),
            Button("Save…", self._ask_name),
            Button("Load…", self._list_saves),
            Button("Export mind", self._export_mind),
            Button("New island", self.new_island),
            Button("Quit", self.quit),
        ]
        self._dialogs.open(Menu("Paused", buttons))

    def quick_load(self) -> None:
        self._keeper.finish()
        if self._shelf.holds(self._shelf.quick_path):
            self._load(self._shelf.quick_path)
        else:
            self._play.toast.tell("There is no quick save yet. F5 makes one.")

    def same_island(self) -> None:
        game = self._play.game
        self._start(partial(Game, game.scenario, game.seed, game.luck, game.mind))

    def new_island(self) -> None:
        game = self._play.game
        seed = (game.seed + random.randrange(1, NEW_SEEDS)) % NEW_SEEDS
        self._start(partial(Game, game.scenario, seed, mind=game.mind))

    def quit(self) -> None:
        """Even an untouched game is saved, so that Continue means it. Asking twice always quits."""
        asked = self._quit_question is not None and self._dialogs.top is self._quit_question
        try:
            self._keeper.autosave_now()
        except VidyaError as error:
            if not (asked or self._play.game.over):
                self._quit_question = self._ask_to_leave(error, "Quit anyway", self._window.close)
                return
        self._window.close()

    def _ask_name(self) -> None:
        game = self._play.game
        suggestion = f"Island {game.seed}, day {day_of(game.tick)}"
        self._dialogs.open(Naming(suggestion, self._save_unless_taken, self._dialogs.back))

    def _save_unless_taken(self, title: str) -> None:
        self._keeper.finish()
        if not self._shelf.holds(self._shelf.named_path(title)):
            self._save(title)
            return
        answers = [
            Button("Change the name", self._dialogs.back),
            Button("Replace", partial(self._save, title)),
        ]
        text = f"There is already a save named “{title}”."
        self._dialogs.open(Question("Replace it?", [text], answers))

    def _save(self, title: str) -> None:
        self._keeper.save_as(title)
        self._dialogs.close_all()

    def _list_saves(self) -> None:
        self._keeper.finish()
        self._dialogs.open(SaveList(self._shelf.newest_first(), self._load, self._dialogs.back))

    def _export_mind(self) -> None:
        subject = self._play.living_subject
        try:
            mind = self._play.game.export_mind(subject.view.id if subject else None)
            path = self._shelf.add_mind(mind)
        except VidyaError as error:
            self._tell("The mind was not exported", str(error))
        else:
            use = "To give it to the founders of a new clan: vidya play --mind FILE"
            self._tell(f"{mind.name}'s mind is exported", str(path), use)

    def _load(self, path: Path) -> None:
        failed = partial(self._report_failure, "The game was not loaded")
        self._leave(partial(self._window.resume, path, failed), "Load anyway", spare=path)

    def _start(self, make_game: Callable[[], Game]) -> None:
        failed = partial(self._report_failure, "The island was not made")
        self._leave(partial(self._window.load, make_game, failed), "Start anyway")

    def _leave(self, go: Action, anyway: str, spare: Path | None = None) -> None:
        try:
            if self._keeper.has_progress:
                self._keeper.autosave_now(spare)
        except VidyaError as error:
            self._ask_to_leave(error, anyway, go)
        else:
            self._keeper.finish()
            go()

    def _ask_to_leave(self, error: VidyaError, anyway: str, go: Action) -> Question:
        answers = [Button("Stay", self._dialogs.close_all), Button(anyway, go)]
        loss = "If you leave now, you lose whatever happened since the last save."
        question = Question("This game was not saved", [str(error), loss], answers)
        self._dialogs.open(question)
        return question

    def _report_failure(self, title: str, error: VidyaError) -> None:
        self._dialogs.close_all()
        self._tell(title, str(error))

    def _tell(self, title: str, *paragraphs: str) -> None:
        self._dialogs.open(Question(title, list(paragraphs), [Button("OK", self._dialogs.back)]))
