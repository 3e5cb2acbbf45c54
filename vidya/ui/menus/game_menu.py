"""The menu of a game in play, and what each of its choices does."""

from functools import partial
from pathlib import Path

from vidya.analysis.history.timeline import Timeline
from vidya.beings.state import PLAYER
from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.game.redeal import undealt
from vidya.game.trial_progress import next_trial, record_win, trial_of, trial_scenario
from vidya.ui.hud.people import PeopleDialogs
from vidya.ui.menus.base_menu import BaseMenu
from vidya.ui.menus.epilogue import Epilogue
from vidya.ui.menus.epilogue_seasons import Revisit
from vidya.ui.menus.new_island import NewIsland, random_seed
from vidya.ui.menus.trial_list import TrialList, new_trial
from vidya.ui.paint.dialog import Dialogs, Menu
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import Button
from vidya.ui.play.history import Hindsight
from vidya.ui.play.saving import Saver
from vidya.ui.sound.cues import Cue
from vidya.ui.window import GameWindow
from vidya.voyage.voyage import Stage, Voyage

TIMELINE_TIP = "Watch any earlier day again, or play on from there"
EXPORT_TIP = (
    "Keep the mind of the selected Jiva, or else of your most experienced, for a new island"
)
RETRY = "Try again from the shore"
RETRY_TIP = "Begin this island again, with those who landed on it. The voyage so far is kept"
TO_SEA = {
    Stage.CROSSING: ("Sail on", "To the crossing: choose the next island, a boon and who boards"),
    Stage.FINISHED: ("The voyage's end", "Your people's story, and where each lesson began"),
}


class GameMenu(BaseMenu):
    def __init__(
        self,
        window: GameWindow,
        dialogs: Dialogs,
        saver: Saver,
        timeline: Timeline,
        open_timeline: Action,
        revisit: Revisit,
    ) -> None:
        super().__init__(window, dialogs, saver)
        self._timeline, self._look_back, self._revisit = timeline, open_timeline, revisit
        self._hindsight: Hindsight | None = None
        self._ending_fault = ""

    def open(self) -> None:
        if self._play.game.over:
            first = Button("Epilogue", self.show_ending, "See again how the game ended")
        else:
            first = Button("Resume", self._dialogs.close_all, "Go back to the game (Esc)")
        buttons = [
            first,
            *self._ways_to_sea(),
            *self._save_and_load,
            Button("Timeline", self._open_timeline, TIMELINE_TIP),
            Button("Export mind", self._export_mind, EXPORT_TIP),
            self._settings,
            *self._fresh_starts(),
            self.title,
            self._quit,
        ]
        self._dialogs.open(Menu("Menu" if self._play.game.over else "Paused", buttons))

    def _fresh_starts(self) -> list[Button]:
        if self._play.game.origin.passage:
            return [Button(RETRY, self._start_again, RETRY_TIP), self.new_voyage]
        return [
            Button("Start again", self._start_again, "From day 1. This game is autosaved first"),
            Button("Trials", self._list_trials, "Choose a trial"),
            Button("New island", self._choose_island, "Choose another island, or a sandbox"),
        ]

    def _ways_to_sea(self) -> list[Button]:
        """One button once an island of a voyage is won, and otherwise none."""
        game = self._play.game
        stage = Voyage(game).stage if game.origin.passage else None
        if stage not in TO_SEA:
            return []
        label, tip = TO_SEA[stage]
        return [Button(label, partial(self._start, lambda: game), tip)]

    def note_ending(self) -> None:
        """Record a trial that has just been won, and begin to look back on the game."""
        game = self._play.game
        if game.clans():
            self._hindsight = self._hindsight or Hindsight(self._timeline)
        try:
            if game.winner == PLAYER and (trial := trial_of(game.scenario)):
                record_win(trial, game.vidyas_given)
        except VidyaError as error:
            self._ending_fault = f"This win was not recorded. {error}"

    def show_ending(self) -> None:
        game = self._play.game
        assert game.result is not None
        self._saver.finish()
        self._dialogs.close_all()
        if not game.clans():  # the epilogue is all about the player's
            self._dialogs.tell(game.result.headline, game.result.sentence)
            return
        self._window.speaker.play(Cue.WIN if game.result.won else Cue.LOSS)
        buttons = [
            *self._ways_on(),
            Button("Timeline", self._look_back, TIMELINE_TIP, "Y"),
            Button("Look around", self._dialogs.close_all, "See the island as it ended", "Esc"),
            Button("Title screen", self._show_title, "Go to the title screen"),
        ]
        hindsight = self._hindsight = self._hindsight or Hindsight(self._timeline)
        epilogue = Epilogue(game, hindsight, buttons, self._revisit, self._ending_fault)
        open_tree = PeopleDialogs(self._play, self._dialogs).open_own_tree
        epilogue.aside = Button("Family tree", open_tree, "Who lived, and who died", "U")
        self._dialogs.open(epilogue)

    def _ways_on(self) -> list[Button]:
        """Another go and something new, with the likelier first."""
        game = self._play.game
        if game.origin.passage:
            return self._ways_to_sea() or [Button(RETRY, self._start_again, RETRY_TIP, "R")]
        won, trial = game.winner == PLAYER, trial_of(game.scenario)
        if not (game.scenario.goals or game.scenario.world.map):
            return self._other_islands()
        label = "Play again" if won else "Try again"
        again = Button(label, self._start_again, "Start this game over", "R")
        if trial and (following := next_trial(trial)):
            begin = partial(self._start, partial(new_trial, following))
            onward = Button("Next trial", begin, trial_scenario(following).title, "N")
        else:
            onward = self._new_island()
        return [onward, again] if won else [again, onward]

    def _new_island(self) -> Button:
        return Button("New island", self._choose_island, "Choose another island", "N")

    def _other_islands(self) -> list[Button]:
        """An island's secrets are known once it is over, so a fresh one comes first."""
        game, scenario = self._play.game, undealt(self._play.game)
        again = Button("This one again", self._start_again, "The same island, from day 1", "R")
        choose = self._new_island()
        if scenario is None:
            return [choose, again]
        begin = partial(self._start, partial(Game, scenario, random_seed(), None, game.mind))
        tip = "A fresh island, as long and as hard as this one (Enter)"
        return [Button("Next island", begin, tip), choose._replace(label="Choose one…"), again]

    def _start_again(self) -> None:
        game = self._play.game
        if game.origin.passage:
            self._start(partial(_retried, game))
        else:
            self._start(partial(Game, game.scenario, game.seed, game.luck, game.mind))

    def _choose_island(self) -> None:
        self._dialogs.open(NewIsland(self._window, self._folder.saved_minds(), self._start))

    def _list_trials(self) -> None:
        self._dialogs.open(TrialList(self._start))

    def _open_timeline(self) -> None:
        self._dialogs.close_all()
        self._look_back()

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

    def leave(
        self, go: Action, anyway: str, spare: Path | None = None, always_save: bool = False
    ) -> None:
        if self._hindsight:
            self._hindsight.cancel()
            self._hindsight = None
        super().leave(go, anyway, spare, always_save)


def _retried(game: Game) -> Game:
    voyage = Voyage(game)
    voyage.retry()
    return voyage.game
