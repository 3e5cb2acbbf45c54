"""`Play`: one game in the player's hands. Only `give` changes its outcome."""

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.views import XY, JivaView
from vidya.ui.play.camera import Camera
from vidya.ui.play.looking import target_for
from vidya.ui.play.news import News
from vidya.ui.play.overlay import FIRST_OVERLAYS, Overlay
from vidya.ui.play.pace import LONGEST_FRAME, Pace
from vidya.ui.play.subject import Subject
from vidya.ui.play.toast import Toast
from vidya.ui.play.trouble import new_trouble
from vidya.ui.words.status import empty_store

NOTICE_SECONDS = 4.0
PRAYER_SECONDS = 0.8
AIMING_ROOM = 120  # points between the Jiva and the stage's edge, or the camera moves to it


class Play:
    def __init__(self, game: Game, resumed: bool) -> None:
        self.game = game
        self.resumed = resumed  # from a save
        self.pace = Pace(game)
        self.pace.paused = resumed
        self.news = News(game)
        self.toast = Toast()
        self.camera = _first_camera(game)
        self.overlays = set(FIRST_OVERLAYS)
        self.subject: Subject | None = None
        self.clan: list[JivaView] = []
        self.aiming = False
        self.helping = False  # the list of keys is open
        self.seconds = 0.0  # on the wall
        self.played = 0.0  # seconds while not held
        self._notice = "", 0.0
        self._catch_up()
        if resumed:
            self.news.moments.clear()

    @property
    def held(self) -> bool:
        return self.pace.paused or self.aiming or self.helping or self.game.over

    @property
    def can_cancel(self) -> bool:
        return self.helping or self.aiming or self.subject is not None

    @property
    def living_subject(self) -> Subject | None:
        return self.subject if self.subject and self.subject.alive else None

    @property
    def praying(self) -> int | None:
        """The Jiva, if any, that is looking up at a vidya that it has just accepted."""
        subject = self.living_subject
        if subject and (reply := subject.reply) and reply.answer.followed and not reply.judgement:
            return subject.view.id if self.played - reply.seconds < PRAYER_SECONDS else None
        return None

    @property
    def notice(self) -> str:
        text, until = self._notice
        return text if self.seconds < until else ""

    def notify(self, text: str) -> None:
        self._notice = text, self.seconds + NOTICE_SECONDS

    def advance(self, seconds: float) -> None:
        self.seconds += seconds
        self.toast.seconds_left -= min(seconds, LONGEST_FRAME)
        if self.held:
            return
        self.played += seconds
        tick = self.game.tick
        self.pace.run(seconds)
        if self.game.tick != tick:
            self._catch_up()

    def _catch_up(self) -> None:
        events = self.news.read(self.played)
        before, self.clan = self.clan, self.game.jivas(PLAYER)
        if self.subject:
            self.subject.update(events, self.played)
        if self.pace.skipping and (
            trouble := new_trouble(self.game.scenario, events, before, self.clan)
        ):
            self.pace.skipping, self.pace.paused = False, True
            if trouble.jiva is not None:
                self.select(trouble.jiva)
            self.notify(f"{trouble.text} Space resumes.")

    def skip_to_trouble(self) -> None:
        self.set_speed(self.pace.speed)
        self.pace.skipping = True

    def toggle_pause(self) -> None:
        self.pace.paused = not (self.pace.paused or self.aiming)
        self.aiming = self.pace.skipping = False

    def set_speed(self, speed: int) -> None:
        self.pace.speed = speed
        self.pace.paused = self.pace.skipping = self.aiming = False

    def toggle_overlay(self, overlay: Overlay) -> None:
        self.overlays ^= {overlay}

    def toggle_help(self) -> None:
        self.helping = not self.helping

    def select(self, jiva: int) -> None:
        """Watch and follow one of the player's Jivas. The click may be older than its death."""
        if not self.game.is_alive(jiva):
            return
        if self.subject is None or self.subject.view.id != jiva:
            self.subject = Subject(self.game, jiva)
            self.subject.update([], self.played)
        self.camera.following = True
        self._notice = "", 0.0
        if not self.camera.stage.contains(self.camera.middle_of(self.subject.view.cell)):
            self.camera.look_at(self.subject.view.cell)

    def select_next(self, backward: bool = False) -> None:
        ids = [jiva.id for jiva in self.clan][:: -1 if backward else 1]
        if self.subject:
            current = self.subject.view.id
            ids.sort(key=lambda jiva: jiva >= current if backward else jiva <= current)
        if ids:
            self.select(ids[0])

    def cancel(self) -> None:
        """Back out of the innermost thing: the list of keys, the aim, or the selection."""
        if self.helping:
            self.helping = False
        elif self.aiming:
            self.aiming = False
        else:
            self.subject = None

    def toggle_aim(self) -> None:
        subject, camera = self.living_subject, self.camera
        if self.aiming or self.game.over:
            self.aiming = False
        elif self.game.vidyas < 1 or not self.clan:
            self.notify(empty_store(self.game))
        elif subject is None:
            self.notify("First choose one of your Jivas: click it, or press Tab.")
        else:
            self.pace.skipping = False
            self.aiming, self._notice = True, ("", 0.0)
            if not camera.stage.inset(AIMING_ROOM).contains(camera.middle_of(subject.view.cell)):
                camera.look_at(subject.view.cell)

    def give(self, cell: XY) -> None:
        """Give the vidya being aimed, if the Jiva can see the cell."""
        subject = self.living_subject
        if not self.aiming or subject is None:
            return
        target = target_for(self.game, subject.view, cell)
        if target is None:
            self.notify(f"{subject.view.name} cannot see that. Aim inside the gold square.")
            return
        self.game.give_vidya(subject.view.id, target.cell)
        self.aiming, self._notice = False, ("", 0.0)
        self._catch_up()


def _first_camera(game: Game) -> Camera:
    """Over the player's camp, or the middle of a world without clans."""
    (height, width), clans = game.ground.shape, game.state.life.clans
    if len(clans) == 0:
        return Camera((width, height), (width / 2, height / 2))
    return Camera((width, height), (int(clans[PLAYER].camp_x), int(clans[PLAYER].camp_y)))
