"""The menu of a game in play, and what each of its choices does."""

from functools import partial
from pathlib import Path

from vidya.analysis.history.timeline import Timeline
from vidya.beings.state import PLAYER
from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.game.names import day_of
from vidya.game.redeal import undealt
from vidya.game.trial_progress import next_trial, record_win, trial_of, trial_scenario
from vidya.ui.hud.people import PeopleDialogs
from vidya.ui.menus.epilogue import Epilogue
from vidya.ui.menus.epilogue_seasons import Revisit
from vidya.ui.menus.new_island import NewIsland, random_seed
from vidya.ui.menus.saves import Naming, SaveList
from vidya.ui.menus.settings import SettingsForm
from vidya.ui.menus.trial_list import TrialList, new_trial
from vidya.ui.paint.dialog import Dialogs, Menu, Question
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import Button
from vidya.ui.play.history import Hindsight
from vidya.ui.play.saving import Saver
from vidya.ui.sound.cues import Cue
from vidya.ui.window import GameWindow, MakeGame

TIMELINE_TIP = "Watch any earlier day again, or play on from there"
EXPORT_TIP = (
    "Keep the mind of the selected Jiva, or else of your most experienced, for a new island"
)


class GameMenu:
    def __init__(
        self,
        window: GameWindow,
        dialogs: Dialogs,
        saver: Saver,
        timeline: Timeline,
        open_timeline: Action,
        revisit: Revisit,
    ) -> None:
        self._window, self._navigator, self._dialogs = window, window.navigator, dialogs
        self._play, self._folder, self._saver = saver.play, saver.folder, saver
        self._timeline, self._look_back, self._revisit = timeline, open_timeline, revisit
        self._hindsight: Hindsight | None = None
        self._quit_question: Question | None = None
        self._ending_fault = ""

    def open(self) -> None:
        if self._play.game.over:
            first = Button("Epilogue", self.show_ending, "See again how the game ended")
        else:
            first = Button("Resume", self._dialogs.close_all, "Go back to the game (Esc)")
        buttons = [
            first,
            Button("Save…", self._ask_name, "Keep this moment under a name. F5 is a quick save"),
            Button("Load…", self._list_saves, "Open a saved game. This one is autosaved first"),
            Button("Timeline", self._open_timeline, TIMELINE_TIP),
            Button("Export mind", self._export_mind, EXPORT_TIP),
            Button("Settings", self._open_settings, "Sound, full screen and more"),
            Button("Start again", self._start_again, "From day 1. This game is autosaved first"),
            Button("Trials", self._list_trials, "Choose a trial"),
            Button("New island", self._choose_island, "Choose another island, or a sandbox"),
            Button("Title screen", self._show_title, "Autosave, and go to the title screen"),
            Button("Quit", self.quit, "Autosave, and close the game"),
        ]
        self._dialogs.open(Menu("Menu" if self._play.game.over else "Paused", buttons))

    def note_ending(self) -> None:
        """Record a trial that has just been won, and begin to look back on the game."""
        game, self._hindsight = self._play.game, self._hindsight or Hindsight(self._timeline)
        try:
            if game.winner == PLAYER and (trial := trial_of(game.scenario)):
                record_win(trial, game.vidyas_given)
        except VidyaError as error:
            self._ending_fault = f"This win was not recorded. {error}"

    def show_ending(self) -> None:
        game = self._play.game
        assert game.result is not None
        self._saver.finish()
        self._window.speaker.play(Cue.WIN if game.result.won else Cue.LOSS)
        buttons = [
            *self._ways_on(),
            Button("Timeline", self._look_back, TIMELINE_TIP, "Y"),
            Button("Look around", self._dialogs.close_all, "See the island as it ended", "Esc"),
            Button("Title screen", self._show_title, "Go to the title screen"),
        ]
        self._dialogs.close_all()
        hindsight = self._hindsight = self._hindsight or Hindsight(self._timeline)
        epilogue = Epilogue(game, hindsight, buttons, self._revisit, self._ending_fault)
        if game.clans():
            open_tree = PeopleDialogs(self._play, self._dialogs).open_own_tree
            epilogue.aside = Button("Family tree", open_tree, "Who lived, and who died", "U")
        self._dialogs.open(epilogue)

    def _ways_on(self) -> list[Button]:
        """Another go and something new, with the likelier first."""
        game = self._play.game
        won, trial = game.winner == PLAYER, trial_of(game.scenario)
        if not (game.scenario.goals or game.scenario.world.map):
            return self._other_islands()
        label = "Play again" if won else "Try again"
        again = Button(label, self._start_again, "Start this game over", "R")
        if trial and (following := next_trial(trial)):
            begin = partial(self._start, partial(new_trial, following))
            onward = Button("Next trial", begin, trial_scenario(following).title, "N")
        else:
            onward = Button("New island", self._choose_island, "Choose another island", "N")
        return [onward, again] if won else [again, onward]

    def _other_islands(self) -> list[Button]:
        """An island's secrets are known once it is over, so a fresh one comes first."""
        game, scenario = self._play.game, undealt(self._play.game)
        again = Button("This one again", self._start_again, "The same island, from day 1", "R")
        choose = Button("New island", self._choose_island, "Choose another island", "N")
        if scenario is None:
            return [choose, again]
        begin = partial(self._start, partial(Game, scenario, random_seed(), None, game.mind))
        tip = "A fresh island, as long and as hard as this one (Enter)"
        return [Button("Next island", begin, tip), choose._replace(label="Choose one…"), again]

    def quick_load(self) -> None:
        self._saver.finish()
        if self._folder.holds(self._saver.quick_path):
            self._load(self._saver.quick_path)
        else:
            self._play.toast.tell("This game has no quick save yet. F5 makes one.")

    def _start_again(self) -> None:
        game = self._play.game
        self._start(partial(Game, game.scenario, game.seed, game.luck, game.mind))

    def _choose_island(self) -> None:
        self._dialogs.open(NewIsland(self._window, self._folder.saved_minds(), self._start))

    def _list_trials(self) -> None:
        self._dialogs.open(TrialList(self._start))

    def _open_timeline(self) -> None:
        self._dialogs.close_all()
        self._look_back()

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
            if not (asked or self._play.game.over):
                self._quit_question = self._ask_to_leave(error, "Quit anyway", self._window.close)
                return
        self._window.close()

    def _ask_name(self) -> None:
        game = self._play.game
        seed = "" if trial_of(game.scenario) else f" {game.seed}"
        suggestion = f"{game.scenario.title}{seed}, day {day_of(game.tick)}"
        self._dialogs.open(Naming(suggestion, self._save_unless_taken))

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

    def _export_mind(self) -> None:
        selected = self._play.living_jiva
        try:
            mind = self._play.game.export_mind(selected.view.id if selected else None)
            path = self._folder.add_mind(mind)
        except VidyaError as error:
            self._dialogs.tell("The mind was not exported", error)
        else:
            use = "For a new clan, choose it under New island, or use: vidya play --mind FILE"
            self._dialogs.tell(f"{mind.name}'s mind is exported", path, use)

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
        if self._hindsight:
            self._hindsight.cancel()
            self._hindsight = None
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
