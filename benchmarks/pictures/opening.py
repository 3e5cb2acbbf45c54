"""vidya.gif, the recording that opens the README.

It searches real games for a needy Jiva that a vidya would set right, and then plays that
moment as a player would. Only the pointer and the captions are added.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.results import Result, Run
from benchmarks.support.moments import SETTINGS, Moment, best_moments, cells_seen, spacing_merit
from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.beings.events import Happening
from vidya.beings.state import Judgement
from vidya.files.disk import write_atomically
from vidya.game.views.jivas import XY, JivaView, cells_showing
from vidya.mind.state import Verdict
from vidya.ui import theme
from vidya.ui.launch import open_unseen
from vidya.ui.paint.box import Box, Point, between
from vidya.ui.play.camera import Region
from vidya.ui.play.overlay import Overlay
from vidya.ui.recording.director import unattended_play
from vidya.ui.recording.script import FRAME_SECONDS, USUAL_SIZE

if TYPE_CHECKING:
    from arcade.gl import Context

SEEDS = range(1, 101)
NEEDY = 60
WALK = range(7, 12)  # cells to the cure
PRELUDE = 24  # ticks shown before the vidya
LONGEST_WAIT = 60  # ticks from the vidya to its pay-off
NEWS = (Happening.VIDYA, Happening.JUDGED, Happening.HARDSHIP)
ZOOM = 27
CAPTION = theme.TITLE
ARROW = ((1, 1), (1, 27), (7, 21), (12, 31), (17, 29), (12, 19), (21, 19))


class Need(NamedTuple):
    feeling: str
    cure: str  # a kind


THIRST, HUNGER = Need("thirsty", "spring"), Need("hungry", "fruit_tree")


def need_of(jiva: JivaView) -> Need:
    return THIRST if jiva.hydration < jiva.energy else HUNGER


def rescues(game: Game, jiva: JivaView) -> Iterator[tuple[float, XY]]:
    """What a needy Jiva is heading away from, and would choose if it were suggested."""
    level, decision = min(jiva.hydration, jiva.energy), game.decision(jiva.id)
    if game.vidyas < 1 or level > NEEDY or not decision or decision.answer:
        return
    goal, need = decision.plan[0], need_of(jiva)
    if game.scenario.things[goal.kind].sprite or goal.kind == "lake":
        return
    for x, y in cells_seen(game, jiva, [need.cure], WALK.stop):
        walk = math.dist(jiva.cell, (x, y))
        if round(walk) not in WALK or math.dist(goal.cell, (x, y)) <= walk:
            continue
        answer = rehearse_vidya(game, jiva.id, (x, y)).answer
        if answer.verdict == Verdict.FOLLOWED and pays_off(game, jiva, (x, y)):
            spaced = spacing_merit([jiva.cell, (x, y), answer.rival_cell])
            across = abs(x - jiva.cell[0]) > abs(y - jiva.cell[1])
            telling = 2 * across + 3 * (need == THIRST) - level / 10
            telling += 8 * (answer.rival_kind != need.cure) + jiva.vitality / 25
            yield spaced + telling - clutter(game, jiva.cell, (x, y)), (x, y)


def clutter(game: Game, start: XY, end: XY) -> float:
    """The Jivas and standing things near a walk."""
    x, y = map(round, between(start, end, 0.5))
    pictured = [kind for kind, thing in enumerate(game.scenario.things.values()) if thing.sprite]
    things = cells_showing(game.state.life, pictured)[Region.around((x, y), 5)].sum()
    company = sum(math.dist(other.cell, (x, y)) < 8 for other in game.jivas())
    return 1.5 * company + 0.5 * things


def pays_off(game: Game, jiva: JivaView, cell: XY) -> bool:
    """Whether it soon helps, with no other vidya or change of weather to distract from it."""
    twin = Game.new("island", game.seed, SETTINGS)
    twin.step(game.tick - PRELUDE)
    since = twin.event_count
    twin.step(PRELUDE)
    twin.give_vidya(jiva.id, cell)
    twin.step(LONGEST_WAIT)
    news = [event for event in twin.events(since) if event.what in NEWS]
    story = [(event.what, event.jiva, event.detail) for event in news]
    return story[1:] == [(Happening.JUDGED, jiva.id, Judgement.HELPED)]


def arrow_image() -> Image.Image:
    """The pointer, with its tip in the middle."""
    image = Image.new("RGBA", (256, 256))
    corners = [(128 + 4 * x, 128 + 4 * y) for x, y in ARROW]
    ImageDraw.Draw(image).polygon(corners, "white", "#20202c", 7)
    return image.reduce(4)


class Performance:
    def __init__(self, ctx: Context, moment: Moment) -> None:
        from vidya.ui.recording.recorder import OffscreenView

        game, self._moment = Game.new("island", moment.seed, SETTINGS), moment
        game.step(moment.tick - PRELUDE)
        self._play = play = unattended_play(game, 1, moment.tick + 2 * LONGEST_WAIT)
        play.overlays = {Overlay.GOAL}
        play.select(moment.jiva)
        self._view = OffscreenView(ctx, play, USUAL_SIZE, bare=False)
        x, y = between(play.selected_jiva.view.cell, moment.vidya, 0.58)
        play.camera.zoom = ZOOM
        play.camera.roam_to((x + 0.5, y + 0.5))

    def frames(self) -> Iterator[np.ndarray]:
        play, moment, hotspots = self._play, self._moment, self._view.canvas.hotspots
        subject = play.selected_jiva
        name = subject.view.name
        caption = f"Your Jivas think for themselves. {name} is {need_of(subject.view).feeling}."
        yield from self._until(lambda: play.game.tick == moment.tick, caption)

        caption = "You cannot command, only suggest: give a vidya."
        play.toggle_aim()
        start, target = map(play.camera.middle_of, (subject.view.cell, moment.vidya))
        for share in np.linspace(0, 1, 10).tolist():
            hotspots.pointer = between(start, target, share * (2 - share))
            yield self._frame(caption, hotspots.pointer)
        yield from self._hold(1.6, caption, target)
        play.give(moment.vidya)
        play.overlays.add(Overlay.PLAN)

        caption = f"It beats {name}'s own best idea, so it is followed."
        play.pace.paused = True
        yield from self._hold(1.5, caption)
        play.pace.paused = False
        yield from self._until(lambda: subject.reply.judgement is not None, caption)

        play.overlays.clear()
        play.pace.paused = True
        yield from self._hold(2.4, f"It paid off, and {name} trusts you more.")

    def _until(self, done: Callable[[], bool], caption: str) -> Iterator[np.ndarray]:
        while not done():
            yield self._frame(caption)

    def _hold(self, seconds: float, *shown: str | Point) -> Iterator[np.ndarray]:
        return (self._frame(*shown) for _ in range(round(seconds / FRAME_SECONDS)))

    def _frame(self, caption: str, pointer: Point | None = None) -> np.ndarray:
        canvas, stage = self._view.canvas, self._play.camera.stage
        self._play.advance(FRAME_SECONDS)
        self._view.draw()
        centre = stage.centre[0], stage.bottom - 40
        box = Box.around(centre, canvas.width_of(caption, CAPTION) + 40, 52)
        canvas.rect(box, theme.NAVY, 16)
        canvas.rect(box, theme.GOLD, 16, stroke=2)
        canvas.text(caption, centre, CAPTION, theme.WHITE, align=0.5)
        if pointer:
            canvas.stamp(pointer, theme.WHITE, arrow_image)
        return self._view.take()


def measure(run: Run) -> list[Result]:
    ctx, (moment,) = open_unseen(), best_moments(run.seeds, [rescues])
    from vidya.ui.recording.recorder import gif_of

    gif = gif_of(Performance(ctx, moment).frames(), USUAL_SIZE, lambda _: None)
    write_atomically(run.image_folder() / "vidya.gif", gif)
    print(f"vidya.gif: seed {moment.seed}, tick {moment.tick}, {len(gif) / 1e6:.2f} MB")
    return []
