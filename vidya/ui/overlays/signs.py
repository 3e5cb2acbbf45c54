"""Secrets on the map: where their look-alikes stand, the signs at them, and the camp's reach."""

import math
from collections.abc import Iterator

from vidya.beings.state import PLAYER
from vidya.game.views.jivas import XY
from vidya.game.views.seasons import LookView, SecretView
from vidya.ui import theme
from vidya.ui.overlays import strokes
from vidya.ui.overlays.labels import Labels
from vidya.ui.overlays.places import is_covered, toward_edge
from vidya.ui.paint.box import Box, Point, along, barbs
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.play.play import Play
from vidya.ui.play.secrets import Sign, Witness
from vidya.ui.scene.scene import Scene
from vidya.ui.words.hunches import EYE
from vidya.ui.words.lore import Footing
from vidya.ui.words.seasons import season_icon

PAW = "icon-sign"
SIGN_SECONDS, FADE_SECONDS = 6.0, 0.6
RADIUS = 14
REACH = RADIUS + 11  # from a badge's middle to the tip of its arrowhead
LIFT = 1.9  # cells, so that a mark clears the look-alike
BADGE_ZOOM = 12  # points to a cell, below which a look-alike is shown by a badge
CHART_SIDE = 11
COUNT_PITCH = 20  # of an icon and its number, less the digits
EARTH = theme.rgb(0x6B4A2A)
FIRELIGHT = theme.rgb(0xFFE2B0)
CAMP_WORDS = "Secrets are told here"


def _camp_of(play: Play) -> Box | None:
    """The square within which the player's Jivas mostly tell each other what they know."""
    side = (2 * play.game.player_scenario.clans.camp_range + 1) * play.camera.zoom
    box = Box.around(play.camera.middle_of(play.secrets.camp), side, side)
    return box if play.secrets.puzzles and play.clan and box.overlaps(play.camera.screen) else None


def draw_camp(canvas: Canvas, play: Play) -> None:
    if box := _camp_of(play):
        corner, banner = 1.2 * play.camera.zoom, theme.costume_of(PLAYER).banner
        canvas.rect(box, theme.faded(FIRELIGHT, 0.16), corner)
        canvas.rect(box.inset(-1.5), theme.faded(FIRELIGHT, 0.6), corner + 1.5, stroke=5)
        canvas.rect(box, theme.faded(banner, 0.8), corner, stroke=2)


def name_camp(canvas: Canvas, labels: Labels, play: Play) -> None:
    """A plate on its lower edge, if that is long enough."""
    box, width = _camp_of(play), canvas.width_of(CAMP_WORDS, theme.SMALL_BOLD) + 34
    if box and box.width > 1.2 * width and not play.aiming:
        plate = Box.around((box.centre[0], box.bottom), width, 20)
        canvas.rect(plate, theme.faded(theme.costume_of(PLAYER).banner, 0.85), 10)
        canvas.icon("icon-lore", (plate.left + 14, box.bottom), 14)
        canvas.text(CAMP_WORDS, (plate.left + 25, box.bottom), theme.SMALL_BOLD, theme.WHITE)
        labels.keep_clear(plate)


def nearest_look(scene: Scene, kind: str, origin: XY) -> XY | None:
    """On foot, or as the crow flies if there is no way."""
    way = scene.trails.way_to(kind, origin)
    groves = scene.play.secrets.groves(kind)
    return way[-1] if way else min(groves, key=lambda at: math.dist(at, origin), default=None)


def _groves_in_view(play: Play) -> Iterator[tuple[SecretView, LookView, XY]]:
    view = play.camera.view.inset(-LIFT - 1)
    for secret, _ in play.secrets.pressing:
        for look in secret.looks:
            for cell in filter(view.contains, play.secrets.groves(look.kind)):
                yield secret, look, cell


def draw_looks(canvas: Canvas, labels: Labels, play: Play) -> None:
    """A tally over each look-alike of the pressing secrets, which far out is a badge as well."""
    camera = play.camera
    badges: list[tuple[str, Box]] = []
    for secret, look, cell in _groves_in_view(play):
        x, y = camera.middle_of(cell)
        if camera.zoom >= BADGE_ZOOM:
            labels.keep_clear(draw_tally(canvas, secret, look, (x, y - LIFT * camera.zoom)))
        elif secret.proven in (None, look.kind):
            box = Box.around((x, y), 2 * RADIUS + 4, 2 * RADIUS + 4)
            alike = (each for kind, each in badges if kind == look.kind)
            if any(map(box.overlaps, alike)):
                continue
            while any(box.overlaps(each) for _, each in badges):
                box = box.moved(RADIUS, 0)
            badges.append((look.kind, box))
            labels.keep_clear(box)
            draw_badge(canvas, play, secret, look, box.centre)


def draw_badge(
    canvas: Canvas, play: Play, secret: SecretView, look: LookView, centre: Point
) -> None:
    """A look-alike's picture on a disc, with its hardship at the head and its tally at the foot."""
    x, y = centre
    canvas.disc(centre, RADIUS + 2, EARTH)
    canvas.disc(centre, RADIUS, theme.SAND)
    canvas.icon(play.game.scenario.kinds[look.kind].sprite or "sprout", centre, 1.7 * RADIUS)
    canvas.disc((x - 11, y - 10), 7.5, theme.NAVY)
    canvas.icon(season_icon(play.game.scenario, secret.hardship), (x - 11, y - 10), 12)
    if secret.proven:
        draw_verdict(canvas, (x + 10, y + 10), secret.proven == look.kind, 6)
    elif look.animals:
        canvas.disc((x + 11, y + 10), 7.5, EARTH)
        canvas.text(str(look.animals), (x + 11, y + 10), theme.TINY, theme.WHITE, MIDDLE)


def draw_tally(canvas: Canvas, secret: SecretView, look: LookView, centre: Point) -> Box:
    if secret.proven:
        draw_verdict(canvas, centre, secret.proven == look.kind, 8)
        return Box.around(centre, 18, 18)
    box = Box.around(centre, counts_width(canvas, look) + 8, 18)
    canvas.rect(box, theme.faded(EARTH, 0.92), 9)
    draw_counts(canvas, look, (box.left + 5, centre[1]))
    return box


def _counts_of(look: LookView) -> list[tuple[str, str]]:
    return [(PAW, str(look.animals))] + [(EYE, str(look.hunches))] * bool(look.hunches)


def counts_width(canvas: Canvas, look: LookView) -> float:
    return sum(
        COUNT_PITCH + canvas.width_of(text, theme.SMALL_BOLD) for _, text in _counts_of(look)
    )


def draw_counts(canvas: Canvas, look: LookView, left_middle: Point) -> None:
    """Its animals, and any hunches in its favour."""
    x, y = left_middle
    for icon, text in _counts_of(look):
        canvas.icon(icon, (x + 7, y), 13 if icon == PAW else 16)
        x += COUNT_PITCH + canvas.text(text, (x + 16, y), theme.SMALL_BOLD, theme.WHITE)


def draw_verdict(canvas: Canvas, centre: Point, true: bool, radius: float) -> None:
    canvas.disc(centre, radius + 1.2, theme.WHITE)
    canvas.disc(centre, radius, theme.GREEN if true else theme.ALARM)
    canvas.icon("icon-check" if true else "icon-cross", centre, 1.15 * radius)


def draw_arrowhead(canvas: Canvas, centre: Point, toward: Point, colour: theme.Colour) -> None:
    tip = along(centre, math.atan2(toward[1] - centre[1], toward[0] - centre[0]), REACH)
    for shade, width in ((theme.NAVY, 6), (colour, 3.5)):
        for root in barbs(tip, centre, 8, 0.85):
            canvas.line(root, tip, shade, width)


def _fresh_signs(play: Play) -> list[Sign]:
    """The latest at each look-alike, so that they do not pile up at speed."""
    fresh = (sign for sign in play.secrets.signs if play.played - sign.seconds < SIGN_SECONDS)
    return list({sign.kind: sign for sign in fresh}.values())


def _place_for(play: Play, cell: XY, lift: float, taken: list[Box]) -> tuple[Point, bool]:
    """Over a cell, or else at the edge of the view, clear of the cards. Says if it is in view."""
    view, (x, y) = play.map_in_view.inset(REACH + 2), play.camera.middle_of(cell)
    if view.contains((x, y - lift)) and not is_covered((x, y - lift), play.camera.covered):
        return (x, y - lift), True
    return toward_edge(view, (x, y), taken), False


def draw_signs(canvas: Canvas, labels: Labels, scene: Scene) -> None:
    """A mark over each sign as it happens, and the way to those that are out of view."""
    play, camera, taken = scene.play, scene.play.camera, list(scene.play.camera.covered)
    lift = 28 + (LIFT * camera.zoom if camera.zoom >= BADGE_ZOOM else 4)
    for sign in _fresh_signs(play):
        age, spot = play.played - sign.seconds, camera.middle_of(sign.cell)
        centre, in_view = _place_for(play, sign.cell, lift, taken)
        if in_view:
            strokes.ripple(canvas, Box.around(spot, 36, 25), play.seconds, theme.SAND)
        else:
            draw_arrowhead(canvas, centre, spot, theme.SAND)
        _draw_sign(canvas, sign, centre, RADIUS * min(1, (SIGN_SECONDS - age) / FADE_SECONDS))
        taken.append(Box.around(centre, 2, 2))
        labels.keep_clear(Box.around(centre, 2 * REACH, 2 * REACH))
    _draw_ways(canvas, labels, scene, taken)


def _draw_sign(canvas: Canvas, sign: Sign, centre: Point, radius: float) -> None:
    radius = max(2, round(radius))
    if sign.witness == Witness.ANIMAL:
        canvas.disc(centre, radius + 3, theme.WHITE)
        canvas.disc(centre, radius + 1, EARTH)
        canvas.icon(PAW, centre, 1.5 * radius)
    else:
        draw_verdict(canvas, centre, sign.witness == Witness.WELL, radius)


def _draw_ways(canvas: Canvas, labels: Labels, scene: Scene, taken: list[Box]) -> None:
    """To the look-alikes of the first secret that the selected Jiva lacks, if out of view."""
    play, selected = scene.play, scene.play.living_jiva
    if not (selected and selected.hears):
        return
    view, cards = play.map_in_view, play.camera.covered
    footings = (
        (each, play.secrets.footing(selected.view.id, each.secret))
        for each in play.secrets.pressing
    )
    lacked = [puzzle for puzzle, footing in footings if footing in (None, Footing.DISPROVED)]
    for puzzle in lacked[:1]:
        for look in puzzle.hopes:
            if way := scene.trails.way_to(look.kind, selected.view.cell):
                spot = play.camera.middle_of(way[-1])
                if not view.contains(spot) or any(card.contains(spot) for card in cards):
                    centre = toward_edge(view.inset(REACH + 2), spot, taken)
                    draw_arrowhead(canvas, centre, spot, theme.SAND)
                    draw_badge(canvas, play, puzzle.secret, look, centre)
                    taken.append(Box.around(centre, 2, 2))
                    labels.keep_clear(Box.around(centre, 2 * REACH, 2 * REACH))


def draw_on_chart(canvas: Canvas, scene: Scene, chart: Box) -> None:
    """The look-alikes nearest the camp that may be true, and a paw for each fresh sign."""
    play = scene.play
    if not (play.secrets.pressing and play.clan):
        return

    def mark(sprite: str, cell: XY, ground: theme.Colour) -> None:
        centre = play.camera.on_chart(cell, chart)
        canvas.disc(centre, CHART_SIDE / 2 + 1, EARTH)
        canvas.disc(centre, CHART_SIDE / 2, ground)
        canvas.icon(sprite, centre, CHART_SIDE - 2)

    for look in (look for puzzle in play.secrets.pressing[::-1] for look in puzzle.hopes):
        if cell := nearest_look(scene, look.kind, play.secrets.camp):
            mark(play.game.scenario.kinds[look.kind].sprite or "sprout", cell, theme.SAND)
    for sign in _fresh_signs(play):
        mark(PAW, sign.cell, EARTH)
