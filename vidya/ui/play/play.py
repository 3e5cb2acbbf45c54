"""`Play`: one game in the player's hands. Only vidyas and brushes change its outcome."""

import copy
from collections.abc import Callable

from vidya.analysis.hint_targets import Guide
from vidya.analysis.history.replay import Replay
from vidya.beings.state import PLAYER
from vidya.game.fauna import find_animal
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.game.palette import Brush
from vidya.game.views.jivas import XY, EventView, JivaView
from vidya.game.views.seasons import LookView
from vidya.game.views.trials import HintView
from vidya.ui.paint.box import Box
from vidya.ui.paint.toast import Toast
from vidya.ui.play.aim import Aim
from vidya.ui.play.alerts import Alert, Alerts, new_trouble
from vidya.ui.play.brushwork import Brushwork, Tray
from vidya.ui.play.camera import GLIDE_SECONDS, USUAL_ZOOM, Camera, home_of
from vidya.ui.play.errands import Errands, Sighting
from vidya.ui.play.news import News
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.pace import LONGEST_FRAME, Pace
from vidya.ui.play.secrets import Secrets
from vidya.ui.play.selection import SelectedAnimal, SelectedJiva
from vidya.ui.preferences import Preferences
from vidya.ui.words.chronicle import Line, omens_among
from vidya.ui.words.seasons import SILENT_STORE, is_silent, silence_is_near, silence_warning
from vidya.ui.words.signs import sign_place
from vidya.ui.words.status import empty_store

NOTICE_SECONDS = 4.0
OMEN_SECONDS = 6.0
AIMING_MARGIN = 0.5  # cells around the square
AIMING_CARDS = (254, 108)  # points that the signs card and the portraits take from the stage
THE_PAST = "This has already happened. To change it, press Enter to play on from here."
THE_PRESENT = "This is now. Drag the timeline back, or press ←."


class Play:
    """At most one of `selected_jiva` and `selected_animal` is selected."""

    live = True  # whether the player can still change what happens

    def __init__(self, game: Game, resumed: bool, preferences: Preferences | None = None) -> None:
        self.game = game
        self.resumed = resumed  # from a save
        self.preferences = preferences or Preferences()
        self.pace = Pace(game)
        self.pace.paused = resumed
        self.news, self.alerts = News(game), Alerts(game)
        self.toast = Toast()  # of a file or a setting
        self.notice = Toast()  # of an omen, or of why something cannot be done
        self.camera = Camera.over(game)
        self.overlays = {each for each in Overlay if each.word in self.preferences.overlays}
        self.newest_overlay: Overlay | None = None
        self.selected_jiva: SelectedJiva | None = None
        self.selected_animal: SelectedAnimal | None = None
        self.aim: Aim | None = None
        self.guide, self.brushes = Guide(game, hints=self.live), game.brushes
        self.tray = Tray(self.brushes)
        self.brushwork: Brushwork | None = None
        self.beacon: tuple[XY, float] | None = None  # a place pointed out, and when
        self.banner_boxes: list[Box] = []  # in the last frame
        self.seconds = 0.0  # on the wall
        self.played = 0.0  # seconds while not held
        self.on_news: Callable[[list[EventView], Alert | None], None] = lambda *_: None
        self.introducing = self.live  # until the card about the world is closed
        self.pause_reason = ""  # if the game paused itself
        self.alarmed = False  # whether that was for some trouble
        self.clan: list[JivaView] = game.jivas(PLAYER)
        self._warned_of_silence = False
        self.secrets = Secrets(game)
        self.secrets.update(self.news.read(self.seconds), self.clan, self.played)
        self.errands = Errands(game, self.secrets)
        self.news.moments.clear()

    def begin(self) -> None:
        """Once the camera has its stage: open close on a trial, and on its first hint."""
        if self.game.scenario.hints:
            self.camera.close_in(home_of(self.game))
        self.catch_up()
        self.camera.advance(GLIDE_SECONDS, None)

    def take_view_of(self, other: "Play") -> None:
        """Start paused, looking as `other` does at another moment of the same game."""
        self.camera, self.overlays = copy.copy(other.camera), other.overlays
        self.pace.speed, self.pace.paused, self.seconds = other.pace.speed, True, other.seconds
        self.catch_up()
        if other.selected_jiva:
            self.select(other.selected_jiva.view.id)
        elif other.selected_animal:
            self.select_animal(other.selected_animal.view.species, other.selected_animal.view.id)
        if not other.camera.following:
            self.camera = copy.copy(other.camera)

    @property
    def aiming(self) -> bool:
        return self.aim is not None

    @property
    def held(self) -> bool:
        return self.pace.paused or self.aiming or self.game.over

    @property
    def selection(self) -> SelectedJiva | SelectedAnimal | None:
        return self.selected_jiva or self.selected_animal

    @property
    def can_cancel(self) -> bool:
        return bool(self.selection or self.brushwork)

    @property
    def living_jiva(self) -> SelectedJiva | None:
        return self.selected_jiva if self.selected_jiva and self.selected_jiva.alive else None

    @property
    def map_in_view(self) -> Box:
        """The part of the screen that neither the bar nor an open panel covers."""
        return self.camera.stage if self.selection else self.camera.wide_stage

    @property
    def aiming_stage(self) -> Box:
        """Where there are secrets, the signs card and the portraits stay while a vidya is aimed."""
        stage, (left, top) = self.camera.stage, AIMING_CARDS if self.secrets.puzzles else (0, 0)
        return Box(stage.left + left, stage.top + top, stage.width - left, stage.height - top)

    def notify(self, text: str) -> None:
        self.notice.tell(text, NOTICE_SECONDS)

    def advance(self, seconds: float) -> None:
        self.seconds += seconds
        self.notice.advance(seconds)
        self.toast.advance(min(seconds, LONGEST_FRAME))
        if self.selected_jiva:
            self.selected_jiva.dots.slide.advance(seconds)
        if self.held:
            return
        self.played += seconds
        self.pause_reason, self.guide.holding, tick = "", False, self.game.tick
        self.errands.sighting = None
        self.pace.run(seconds)
        if self.game.tick != tick:
            self.catch_up()
        if self.game.tick == self.pace.last_tick:
            self._arrive()

    def _arrive(self) -> None:
        """At the pace's last tick."""
        self.pace.last_tick = None
        self.pause_for(f"Tick {self.game.tick:,}. Digest {self.game.digest}")

    def catch_up(self) -> None:
        """Take in whatever has changed in the game."""
        events = self.news.read(self.seconds)
        before, self.clan = self.clan, self.game.jivas(PLAYER)
        self.secrets.update(events, self.clan, self.played)
        if self.selected_jiva:
            self.selected_jiva.update(events, self.played)
        if self.selected_animal:
            self.selected_animal.update()
        alert = self.alerts.update(events, self.clan, self.played)
        self.on_news(events, alert)
        if alert and (self.preferences.pause_on_danger or self.pace.skipping):
            self._pause_at(alert.text, alert.jiva)
        elif self.pace.skipping and (
            trouble := new_trouble(self.game.player_scenario, events, before, self.clan)
        ):
            self._pause_at(trouble.text, trouble.jiva)
        elif omens := omens_among(self.game.scenario, events):
            self.notice.tell(omens, OMEN_SECONDS)
        if self.live and not self._warned_of_silence and silence_is_near(self.game):
            self._warn_of_silence()
        if hint := self.guide.update():
            self._introduce(hint)
        self._watch_errands()

    def _watch_errands(self) -> None:
        waiting = self.errands.sighting
        for notice in self.errands.update(self.clan):
            self.notice.tell(notice.text, OMEN_SECONDS)
            if notice.brief:
                self.news.note_lapse(notice)
        if (sighting := self.errands.sighting) and not waiting:
            self._ask(sighting)

    def _ask(self, sighting: Sighting) -> None:
        self.pace.skipping, self.pace.paused, self.aim = False, True, None
        self.secrets.read_child_chances()
        self.select(sighting.jiva.id)
        self.camera.following = False
        self.camera.frame_both(sighting.jiva.cell, sighting.cell)

    def answer_sighting(self) -> None:
        """Give the second vidya that the game has paused to ask for."""
        if sighting := self.errands.sighting:
            self.select(sighting.jiva.id)
            self._send(sighting.jiva, sighting.cell, None)

    def ask_for_hunch(self) -> None:
        """Spend that vidya on looking the thing over instead."""
        if (sighting := self.errands.sighting) and sighting.hunch:
            self.select(sighting.jiva.id)
            self._send(sighting.jiva, sighting.hunch.target.cell, None)

    def _warn_of_silence(self) -> None:
        """A skip stops for it."""
        self._warned_of_silence, warning = True, silence_warning(self.game)
        if self.pace.skipping:
            self._pause_at(warning, None)
        else:
            self.notice.tell(warning, OMEN_SECONDS)

    def _introduce(self, hint: HintView) -> None:
        self.overlays |= {each for each in Overlay if each.control == hint.control}
        if hint.pauses:
            self.pace.skipping, self.pace.paused, self.guide.holding = False, True, True
            if hint.jiva is not None:
                self.camera.following = False
                cell = self.game.jiva(hint.jiva).cell
                self.camera.frame_both(cell, hint.cell or cell)

    def pause_for(self, reason: str) -> None:
        self.pace.skipping, self.pace.paused = False, True
        self.pause_reason, self.alarmed = reason, False

    def _pause_at(self, trouble: str, jiva: int | None) -> None:
        self.pause_for(f"{trouble} Space resumes.")
        self.alarmed = True
        if jiva is not None:
            self.select(jiva)

    def skip_to_trouble(self) -> None:
        self.set_speed(self.pace.speed)
        self.pace.skipping = True

    def toggle_pause(self) -> None:
        self.pace.paused = not (self.pace.paused or self.aiming)
        self.aim, self.pace.skipping = None, False

    def set_speed(self, speed: int) -> None:
        self.pace.speed, self.aim = speed, None
        self.pace.paused = self.pace.skipping = False

    def toggle_overlay(self, overlay: Overlay) -> None:
        self.overlays ^= {overlay}
        self.newest_overlay = overlay if overlay in self.overlays else None
        self.preferences.change(overlays={each.word for each in self.overlays})

    def select(self, jiva: int) -> None:
        """Watch and follow a Jiva of any clan. The click may be older than its death."""
        if not self.game.is_alive(jiva):
            return
        if self.selected_jiva is None or self.selected_jiva.view.id != jiva:
            self.selected_jiva, self.selected_animal = SelectedJiva(self.game, jiva), None
            self.selected_jiva.update([], self.played)
            self.aim = None
        self._follow(self.selected_jiva.view.cell)

    def select_animal(self, species: str, animal: int) -> None:
        if view := find_animal(self.game, species, animal):
            self.selected_jiva, self.selected_animal, self.aim = (
                None,
                SelectedAnimal(self.game, view),
                None,
            )
            self._follow(view.cell)

    def _follow(self, cell: XY) -> None:
        self.notice.clear()
        self.camera.follow(cell)

    def select_next(self, backward: bool = False, clan: int = PLAYER) -> None:
        ids = [jiva.id for jiva in self.game.jivas(clan)][:: -1 if backward else 1]
        if self.selected_jiva:
            current = self.selected_jiva.view.id
            ids.sort(key=lambda jiva: jiva >= current if backward else jiva <= current)
        if ids:
            self.select(ids[0])

    def answer_alert(self, alert: Alert | None = None) -> None:
        """Select the Jiva of this alert, or else the next who is in danger."""
        ids = [each.jiva for each in ([alert] if alert else self.alerts.shown)]
        current = self.selected_jiva.view.id if self.selected_jiva else None
        if ids:
            self.select(ids[(ids.index(current) + 1) % len(ids) if current in ids else 0])

    def close_introduction(self) -> None:
        self.introducing = False

    def toggle_following(self) -> None:
        self.camera.following = not self.camera.following

    def go_to(self, line: Line) -> None:
        """Show where a line of the chronicle happened."""
        if line.cell:
            self.visit(line.cell)

    def show_cell(self, cell: XY) -> None:
        """Point it out, and go there if it is out of view."""
        if not self.map_in_view.contains(self.camera.middle_of(cell)):
            self.camera.visit(cell)
        self.point_out(cell)

    def show_sign(self, look: LookView) -> None:
        """Go to where its latest sign was, and with each further call to the one before."""
        tick, cell = self.secrets.next_sign(look)
        self.visit(cell)
        self.toast.tell(sign_place(self.game, look, tick))

    def show_latest_sign(self) -> None:
        if self.secrets.signs:
            self.visit(self.secrets.signs[-1].cell)
        elif self.secrets.puzzles:
            self.notify("There is no new sign to go to.")

    def visit(self, cell: XY) -> None:
        self.camera.visit(cell)
        self.point_out(cell)

    def point_out(self, cell: XY) -> None:
        self.beacon = cell, self.seconds

    def go_home(self) -> None:
        self.camera.visit(home_of(self.game), USUAL_ZOOM)

    def cancel(self) -> None:
        """Back out of the aim or the brush, or else of the selection."""
        if not (self.aim or self.brushwork):
            self.deselect()
        self.aim = self.brushwork = None

    def deselect(self) -> None:
        self.selected_jiva = self.selected_animal = self.aim = None
        self.camera.following = False

    def toggle_aim(self) -> None:
        selected = self.living_jiva
        if self.aiming or self.game.over:
            self.aim = None
        elif is_silent(self.game):
            self.notify(SILENT_STORE)
        elif self.game.vidyas < 1 or not self.clan:
            self.notify(empty_store(self.game))
        elif selected is None:
            self.notify("First choose one of your Jivas: click it, or press Tab.")
        elif not selected.hears:
            name, clan = selected.view.name, clan_name(selected.view.clan)
            self.notify(f"{name} is of the {clan} clan, and does not hear you.")
        else:
            self.aim, self.brushwork, self.pace.skipping = (
                Aim(self.game, selected.view),
                None,
                False,
            )
            self.notice.clear()
            self.secrets.read_child_chances()
            self.camera.frame(self.aim.square.inset(-AIMING_MARGIN), self.aiming_stage)

    def aim_with(self, jiva: int) -> None:
        self.select(jiva)
        if not self.aiming:
            self.toggle_aim()

    def give(self, cell: XY, toward: XY | None = None) -> None:
        """Give the vidya being aimed, if the cell is in the Jiva's square.

        `toward` is the goal of the badge that was clicked."""
        if self.aim is None:
            return
        jiva, prospect = self.aim.jiva, self.aim.at(cell)
        if prospect is None:
            self.notify(f"That is too far from {jiva.name}. Aim inside the gold square.")
            return
        if toward is None and (sighting := self.errands.ask_about(self.aim, cell)):
            self._ask(sighting)
            return
        ahead = prospect.heading.cell if prospect.heading else None
        self._send(jiva, prospect.target.cell, toward or ahead)

    def _send(self, jiva: JivaView, cell: XY, toward: XY | None) -> None:
        answer, sighting = self.game.give_vidya(jiva.id, cell), self.errands.sighting
        self.errands.note_vidya(jiva, cell, toward if answer.followed else None)
        if sighting and sighting.jiva.id == jiva.id:
            self.errands.sighting, self.pace.paused = None, False
        self.aim, self.pause_reason = None, ""
        self.notice.clear()
        self.camera.following = True
        if self.guide.holding:
            self.pace.paused = self.guide.holding = False
        self.catch_up()

    def toggle_brush(self, brush: Brush) -> None:
        held = self.brushwork is not None and self.brushwork.brush == brush
        self.brushwork = None if held else Brushwork(self.game, brush, self.tray)
        self.camera.following = False

    def call_down(self, hardship: Brush) -> None:
        if refusal := self.game.brush_refusal(hardship.name):
            self.notify(refusal)
        else:
            self.game.paint(hardship.name)
            self.catch_up()


class Rewatch(Play):
    """A game's past, watched again up to the present. It takes no vidyas or brushes."""

    live = False

    def __init__(self, replay: Replay, present: int, before: Play) -> None:
        super().__init__(replay, resumed=False, preferences=before.preferences)
        self.replay, self.present, self.brushes = replay, present, []
        self.pace.last_tick = present
        self.take_view_of(before)
        if self.at_present:
            self._arrive()

    @property
    def at_present(self) -> bool:
        return self.game.tick == self.present

    def _arrive(self) -> None:
        self.replay.obey()
        self.catch_up()
        self.pause_for(THE_PRESENT)

    def toggle_aim(self) -> None:
        self.notify("Press Esc to go back to the game." if self.at_present else THE_PAST)
