"""Markers anywhere on the map: sites, omens, illness, deaths, outcomes, names and cultures."""

import numpy as np

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER, Judgement
from vidya.game.evolution.cultures import divided_species
from vidya.game.fauna import herd_of
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.labels import Labels, bubble
from vidya.ui.overlays.strokes import EDGE
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import Canvas
from vidya.ui.play.alerts import ILL
from vidya.ui.play.play import Play
from vidya.ui.scene.beings.walkers import walkers_of
from vidya.ui.scene.scene import Scene
from vidya.ui.scene.sites import Site
from vidya.ui.scene.sprites.figures import PLACE, SICK
from vidya.ui.words.chronicle import epitaph, full_name
from vidya.ui.words.mind import outcome
from vidya.ui.words.signs import look_line
from vidya.ui.words.things import icon_of, sentence_case, verb_of

MOST_MOMENTS = 5  # at once, so that a famine does not hide the map
MOMENT_SECONDS = 4.0
MOMENT_TICKS = 200  # so that marks do not pile up at speed
BEACON_SECONDS = 2.4
RIPPLE_SECONDS = 0.8
SICKLY = theme.rgb(0xC9E88A)
CULTURE_RADIUS = 0.62  # cells
LEAST_CULTURE_RADIUS = 3  # points
FAR_ZOOM = 12  # points to a cell, below which sites and omens have markers of a fixed size
MOST_SITES = 120  # more in view would hide the land, so none has a badge
BADGE_RADIUS, OMEN_RADIUS, WARNING_SIDE = 11, 5, 17
OMEN = theme.rgb(0xF07A1E)


def draw_far_view(canvas: Canvas, scene: Scene) -> None:
    """Markers for what has grown too small to read."""
    camera = scene.play.camera
    if camera.zoom >= FAR_ZOOM:
        return
    survey, corner = scene.sites.survey(), camera.to_screen((0, 0))
    if len(survey.omens):
        omens = corner + camera.zoom * survey.omens
        canvas.discs(omens, np.full(len(omens), OMEN_RADIUS), OMEN, 1.8)
    for place in survey.doomed_lakes[:MOST_SITES].tolist():
        canvas.icon("icon-warning", camera.to_screen(place), WARNING_SIDE + 4)
    seen = camera.region().holds(*survey.places.T).nonzero()[0].tolist()
    for site in (survey.sites[row] for row in seen if len(seen) <= MOST_SITES):
        _draw_badge(canvas, site, camera.to_screen(site.place))


def _draw_badge(canvas: Canvas, site: Site, centre: Point) -> None:
    """The site's own picture on a disc, which is dark and smaller if it is spent."""
    radius = BADGE_RADIUS * (0.72 if site.spent else 1)
    fill = theme.INK if site.spent else theme.BLUE if site.watery else theme.PARCHMENT
    canvas.disc(centre, radius + 2, OMEN if site.doomed else theme.WHITE)
    canvas.disc(centre, radius, fill)
    canvas.icon(site.sprite, centre, 1.8 * radius)
    if site.doomed:
        canvas.icon("icon-warning", (centre[0] + radius, centre[1] - radius), WARNING_SIDE)


def draw_illness(canvas: Canvas, labels: Labels, scene: Scene) -> None:
    """A bubble over each ill Jiva, of any clan, with what it ate."""
    play = scene.play
    for jiva in scene.moving.jiva_figures.jivas["id"][scene.moving.jivas[:, SICK] > 0].tolist():
        if kind := play.news.sickened_by.get(jiva):
            body = scene.box_of(jiva)
            x, y = body.centre[0], body.top
            for centre, radius in (((x + 9, y + 3), 3), ((x + 22, y - 11), 15)):
                canvas.disc(centre, radius + 1.5, theme.ALARM)
                canvas.disc(centre, radius, SICKLY)
            canvas.icon(icon_of(play.game.scenario, kind), (x + 22, y - 12), 23)
            labels.keep_clear(Box.around((x + 22, y - 11), 33, 33))


def draw_worries(canvas: Canvas, scene: Scene) -> None:
    """A bubble over each of the player's Jivas that is in danger or in need, and not selected."""
    play = scene.play
    for jiva in play.alerts.worries.keys() & scene.moving.jiva_figures.rows.keys():
        icon, word = play.alerts.worries[jiva]
        if word != ILL and not (play.selected_jiva and play.selected_jiva.view.id == jiva):
            body = scene.box_of(jiva)
            x, y = body.centre[0], body.top
            box = Box.around((x, y - 17), 22, 22)
            bubble(canvas, box, (x, y), theme.WHITE, theme.INK)
            canvas.icon(icon, box.centre, 14)


def draw_moments(labels: Labels, play: Play) -> None:
    for event, seconds in list(play.news.moments)[-MOST_MOMENTS:]:
        age = (play.seconds - seconds) / MOMENT_SECONDS
        if age >= 1 or play.game.tick - event.tick >= MOMENT_TICKS:
            continue
        x, y = play.camera.middle_of(event.cell)
        if event.what == Happening.DIED:
            fill = theme.costume_of(PLAYER).banner if event.clan == PLAYER else theme.NAVY
            grave = Box.around((x, y - 10), 30, 36)
            labels.tag(epitaph(play.game.scenario, event), grave, fill, theme.PARCHMENT)
        else:
            hurt = event.detail == Judgement.HURT
            colours = (theme.ALARM, theme.WHITE) if hurt else (theme.GOLD, theme.INK)
            told = outcome(play.game.scenario, event)
            labels.tag(told, Box.around((x, y - 10), 30, 50 + 40 * age), *colours)


def draw_beacon(canvas: Canvas, play: Play) -> None:
    if play.beacon and (age := play.seconds - play.beacon[1]) < BEACON_SECONDS:
        centre = play.camera.middle_of(play.beacon[0])
        strokes.ring(canvas, centre, 36, theme.WHITE)
        strokes.ripple(canvas, Box.around(centre, 36, 25), age / RIPPLE_SECONDS, theme.WHITE)


def draw_name(labels: Labels, scene: Scene, point: Point) -> None:
    """Name the being, or the food or water, under a point."""
    game, pick = scene.play.game, scene.pick(point)
    if pick and pick.jiva is not None:
        labels.tag(full_name(game.scenario, pick.jiva, game.jiva(pick.jiva).clan), pick.box)
    elif pick and (found := scene.play.secrets.find(pick.kind)):
        labels.tag(look_line(game.scenario, *found), pick.box)
    elif pick and verb_of(game.scenario, pick.kind):
        labels.tag(sentence_case(game.scenario.label_of(pick.kind)), pick.box)


def draw_cultures(canvas: Canvas, play: Play) -> None:
    """A disc of its culture's colour under each animal."""
    game, camera = play.game, play.camera
    for layer in divided_species(game).values():
        herd = herd_of(game, layer)
        seen = herd["alive"] & camera.region().holds(herd["place"]["x"], herd["place"]["y"])
        places = game.culture_places(layer, seen.nonzero()[0])
        feet = walkers_of(herd[seen]).at(play.pace.now)[:, PLACE]
        centres = camera.to_screen((0, 0)) + camera.zoom * feet
        radii = np.full(len(centres), max(LEAST_CULTURE_RADIUS, CULTURE_RADIUS * camera.zoom))
        canvas.discs(centres, radii + 1.5, EDGE)
        canvas.discs(centres, radii, np.array(theme.CULTURE_COLOURS)[places])


def draw_zone(canvas: Canvas, play: Play, feet: Point, zone: float) -> None:
    centre, radius = play.camera.to_screen(feet), zone * play.camera.zoom
    canvas.disc(centre, radius, theme.faded(theme.AMBER, 0.3))
    canvas.disc(centre, radius + 1, EDGE, 4.5)
    canvas.disc(centre, radius, theme.AMBER, 2.5)
