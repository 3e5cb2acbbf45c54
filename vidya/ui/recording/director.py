"""Running a recording: its pace, whom it follows and where its camera stands.

The camera cuts and never pans, since a GIF pays for every pixel that changes.
"""

import difflib

from vidya.analysis.hint_targets import Guide
from vidya.analysis.history.replay import Replay
from vidya.errors import VidyaError
from vidya.game.commands import Vidya
from vidya.game.fauna import animals_near
from vidya.game.game import Game
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.views.jivas import XY
from vidya.ui.paint.box import Box, between
from vidya.ui.play.camera import USUAL_ZOOM
from vidya.ui.play.pace import Pace
from vidya.ui.play.play import Play
from vidya.ui.recording.script import USUAL_OVERLAYS, Script

LEGIBLE_ZOOM = 12  # a map that fits at this zoom is shown whole
FASTEST_FOLLOWED = 4  # any faster, and the camera would do little but cut
SHOT = 35  # cells from top to bottom, which hold all that a Jiva sees
EDGE = 64  # points from the stage's edge at which the camera cuts
LEAD = 0.6  # of the way to its goal, by which the camera is ahead of a Jiva
AHEAD = 0.8  # of the way from the middle to that edge, at most
MOURNING_SECONDS = 3.0  # before another is followed
NAMES_OFFERED = 8


def check_follow(game: Game, follow: str) -> None:
    living = [name for name, count in game.populations.items() if count]
    names = [jiva.name for jiva in game.jivas()] + living
    if follow.casefold() not in map(str.casefold, names):
        offered = difflib.get_close_matches(follow.title(), names) or names[:NAMES_OFFERED]
        advice = f" Try {', '.join(offered)}." if offered else ""
        raise VidyaError(f"No Jiva or species named '{follow}' is alive to follow.{advice}")


class Director:
    def __init__(self, play: Play, script: Script) -> None:
        self._play = play
        self._mourned_from: float | None = None
        self._placed, self._end = False, play.game.tick + script.length
        follow, game = (script.follow or "").casefold(), play.game
        self._species = next((each for each in game.populations if each.casefold() == follow), "")
        named = [jiva for jiva in game.jivas() if jiva.name.casefold() == follow] if follow else []
        self._wide = script.whole or (not follow and script.speed > FASTEST_FOLLOWED)
        if named:
            play.select(named[0].id)
        elif follow or not self._wide or script.overlays - USUAL_OVERLAYS:
            self._choose()

    def _choose(self) -> None:
        """The nearest of the species; or whoever is about to get a vidya; or the neediest Jiva."""
        play, game = self._play, self._play.game
        if self._species:
            x, y = map(int, play.camera.centre)
            for animal in animals_near(game, self._species, (x, y), max(game.ground.shape), 1):
                play.select_animal(self._species, animal.id)
        elif (advised := self._next_advised()) is not None:
            play.select(advised)
        elif jivas := play.clan or game.jivas():
            play.select(min(jivas, key=lambda jiva: jiva.gvc).id)

    def _next_advised(self) -> int | None:
        game = self._play.game
        for command in game.coming if isinstance(game, Replay) else ():
            if isinstance(command, Vidya) and command.tick < self._end:
                return command.jiva if game.is_alive(command.jiva) else None
        return None

    def direct(self) -> None:
        """Call this before each frame, once the camera has its stage."""
        play, camera = self._play, self._play.camera
        followed = play.selection
        if followed and not followed.alive:
            self._mourned_from = self._mourned_from or play.seconds
            if play.seconds - self._mourned_from >= MOURNING_SECONDS:
                self._mourned_from = None
                self._choose()
        whole_zoom, (width, height) = camera.zoom_to_fit(*camera.world_size), camera.world_size
        if self._wide or not followed or whole_zoom >= LEGIBLE_ZOOM:
            camera.zoom = whole_zoom
            camera.roam_to((width / 2, height / 2))
        elif not (self._placed and self._frame.contains(camera.middle_of(followed.view.cell))):
            self._cut_to(followed.view.cell)
            self._placed = True

    @property
    def _frame(self) -> Box:
        return self._play.camera.stage.inset(EDGE)

    def _cut_to(self, cell: XY) -> None:
        camera, selected = self._play.camera, self._play.selected_jiva
        plan = selected.decision.plan if selected and selected.decision else []
        x, y = between(cell, plan[0].cell, LEAD) if plan else cell
        camera.zoom = min(USUAL_ZOOM, camera.zoom_to_fit(SHOT, SHOT))
        width, height = (side / camera.zoom for side in self._frame[2:])
        ahead = Box(x, y, 0, 0).kept_inside(Box.around(cell, AHEAD * width, AHEAD * height))
        world = Box(0, 0, *camera.world_size).inset(-1)
        camera.roam_to(Box.around(ahead.centre, width, height).kept_inside(world).centre)


def unattended_play(game: Game, speed: float, end: int) -> Play:
    """It has the default preferences, and stops at the tick `end`."""
    play = Play(game, resumed=False)
    play.pace, play.guide = _SteadyPace(game, speed, end), Guide(game, hints=False)
    play.close_introduction()
    play.catch_up()
    return play


class _SteadyPace(Pace):
    """It never drops a tick to keep up with the clock, so every machine records the same."""

    def __init__(self, game: Game, speed: float, end: int) -> None:
        super().__init__(game)
        self.speed = int(speed) if speed % 1 == 0 else 0  # for the bar's buttons
        self._rate, self._now, self._end = speed, float(game.tick), end

    @property
    def now(self) -> float:
        return self._now

    def run(self, seconds: float) -> None:
        self._now = min(round(self._now + seconds * (self._rate * TICKS_PER_SECOND), 4), self._end)
        self._game.step(int(self._now) - self._game.tick)
