"""Signs that the Deva can read anywhere on the map: omens, illness, births and deaths."""

import math

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Judgement
from vidya.game.names import clan_name, jiva_name
from vidya.ui import theme
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.camera import Camera
from vidya.ui.play.news import Moment
from vidya.ui.play.play import Play
from vidya.ui.scene.figures import SICK, X, Y
from vidya.ui.scene.scene import JIVA_ZOOM, Scene
from vidya.ui.words.chronicle import manner_of_death
from vidya.ui.words.mind import outcome
from vidya.ui.words.things import icon_of

JIVA_HEIGHT = 2.0  # cells
MOST_OMENS = 300
MOMENT_SECONDS = 4.0
MOMENT_TICKS = 200  # so that marks do not pile up at speed
SICKLY = theme.rgb(0xC9E88A)


def head_above(camera: Camera, feet: Point) -> Point:
    x, y = camera.to_screen(feet)
    return x, y - JIVA_HEIGHT * max(camera.zoom, JIVA_ZOOM)


def draw_omens(canvas: Canvas, scene: Scene) -> None:
    camera, lift = scene.play.camera, 2 * math.sin(4 * scene.play.seconds)
    side = 17 if camera.zoom >= JIVA_ZOOM else 12
    for x, y in scene.scenery.doomed[:MOST_OMENS, X : Y + 1].tolist():
        x, y = camera.to_screen((x + 0.7, y - 1.1))
        canvas.icon("icon-warning", (x, y + lift), side)


def draw_illness(canvas: Canvas, scene: Scene) -> None:
    """A bubble over each ill Jiva, of any clan, with what it ate."""
    play, ill = scene.play, scene.jiva_figures[:, SICK] > 0
    places = scene.jiva_figures[ill, X : Y + 1].tolist()
    for jiva, feet in zip(scene.jivas["id"][ill].tolist(), places, strict=True):
        if kind := play.news.sickened_by.get(jiva):
            x, y = head_above(play.camera, feet)
            for centre, radius in (((x + 9, y + 3), 3), ((x + 22, y - 11), 15)):
                canvas.disc(centre, radius + 1.5, theme.ALARM)
                canvas.disc(centre, radius, SICKLY)
            canvas.icon(icon_of(play.game.scenario, kind), (x + 22, y - 12), 23)


def draw_moments(canvas: Canvas, labels: Labels, play: Play) -> None:
    for moment in play.news.moments:
        fresh = play.played - moment.seconds < MOMENT_SECONDS
        if fresh and play.game.tick - moment.event.tick < MOMENT_TICKS:
            _draw_moment(canvas, labels, play, moment)


def _draw_moment(canvas: Canvas, labels: Labels, play: Play, moment: Moment) -> None:
    event, age = moment.event, (play.played - moment.seconds) / MOMENT_SECONDS
    x, y = play.camera.middle_of(event.cell)
    rising, fading = (x, y - 45 - 25 * age), theme.faded(theme.WHITE, 1 - age**2)
    if event.what == Happening.DIED:
        canvas.icon("cairn", (x, y), 22, fading)
        epitaph = f"{jiva_name(event.jiva)} {manner_of_death(play.game.scenario, event)}"
        labels.tag(epitaph, (x, y - 16), theme.NAVY, theme.PARCHMENT)
    elif event.what == Happening.JUDGED:
        hurt = event.detail == Judgement.HURT
        colours = (theme.ALARM, theme.WHITE) if hurt else (theme.GOLD, theme.INK)
        labels.tag(outcome(event), rising, *colours)
    else:
        born = event.what == Happening.BORN
        canvas.icon("icon-vitality" if born else "icon-warning", rising, 20, fading)


def draw_name(labels: Labels, scene: Scene, point: Point) -> None:
    """Name the Jiva under a point."""
    jiva = scene.jiva_at(point)
    if jiva is not None:
        clan = scene.play.game.jiva(jiva).clan
        name = jiva_name(jiva) if clan == PLAYER else f"{jiva_name(jiva)} of {clan_name(clan)}"
        labels.tag(name, head_above(scene.play.camera, scene.feet_of(jiva)))
