"""The world as the selected Jiva takes it to be: its beliefs, its fears and what it cannot see."""

from functools import cache

import numpy as np
from arcade.gl import Context, Texture2D

from vidya.game.fauna import AnimalView
from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.quads import Quads, texture_of, write_patch
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.perception import SPAN, TEXELS, Outlook
from vidya.ui.play.play import Play
from vidya.ui.play.selection import SelectedJiva
from vidya.ui.scene.scene import Scene
from vidya.ui.scene.sprites.figures import FEET_IN_CELL
from vidya.ui.words.beliefs import Stance

BADGE_RADIUS = 7.5
BADGE_OFFSET = (0.7, -0.9)  # cells
BADGE_COLOURS = {
    Stance.GOOD: theme.GREEN,
    Stance.UNTRIED: theme.LIT_SLATE,
    Stance.HARMFUL: theme.ALARM,
    Stance.FEARED: theme.ALARM,
}
BADGE_ICONS = {Stance.GOOD: "icon-check", Stance.HARMFUL: "icon-cross"}
BADGE_LETTERS = {Stance.UNTRIED: "?", Stance.FEARED: "!"}
DANGER = theme.rgb(0xFF3B30)
FAINTEST = 0.2  # of a zone's full depth
INK = theme.rgb(0x0F3478)
UNKNOWN, BETWEEN_LINES, ON_LINES = 0.64, 0.16, 0.42  # opacities
PITCH = 8  # points from one line of the hatching to the next
ON_GROUND, IN_AIR = 0.7, 0.45  # of those opacities: what stands in a shadow is dimmed less


def badge(canvas: Canvas, centre: Point, stance: Stance, golden: bool = False) -> None:
    """A gold rim marks a belief that the Deva taught."""
    canvas.disc(centre, BADGE_RADIUS + 1.5 + golden, theme.GOLD if golden else theme.WHITE)
    canvas.disc(centre, BADGE_RADIUS, BADGE_COLOURS[stance])
    if stance in BADGE_ICONS:
        canvas.icon(BADGE_ICONS[stance], centre, 8.5)
    else:
        canvas.text(BADGE_LETTERS[stance], centre, theme.SMALL_BOLD, theme.WHITE, MIDDLE)


def danger_zone(canvas: Canvas, centre: Point, radius: float, fear: float = 1) -> None:
    """It deepens with the fear, and evenly toward the middle, as the cost of going there does."""
    glow, depth = Box.around(centre, radius, radius), FAINTEST + (1 - FAINTEST) * fear
    canvas.rect(glow, theme.faded(DANGER, 0.55 * depth), radius, blur=radius)
    canvas.disc(centre, radius, theme.faded(DANGER, 0.8 * depth), stroke=1.5)


def draw_danger(canvas: Canvas, scene: Scene, selected: SelectedJiva) -> None:
    camera, own = scene.play.camera, scene.play.game.scenario_of(selected.view.clan)
    reach = own.mind.danger_range * camera.zoom
    for animal, fear in selected.outlook.threats:
        danger_zone(canvas, camera.middle_of(_place_of(scene, animal)), reach, fear)


def draw_badges(canvas: Canvas, scene: Scene, outlook: Outlook) -> None:
    play = scene.play
    if Overlay.BELIEFS in play.overlays:
        animals = [(_place_of(scene, animal), belief) for animal, belief in outlook.animals]
        marks = [(at, each.stance, each.golden) for at, each in (*outlook.things, *animals)]
    else:
        marks = [(_place_of(scene, each.animal), Stance.FEARED, False) for each in outlook.threats]
    for (x, y), stance, golden in marks:
        centre = play.camera.middle_of((x + BADGE_OFFSET[0], y + BADGE_OFFSET[1]))
        badge(canvas, centre, stance, golden)


def _place_of(scene: Scene, animal: AnimalView) -> Point:
    """Its cell, as far as the picture has moved it there."""
    feet = scene.feet_of_animal(animal.species, animal.id)
    return (feet[0] - FEET_IN_CELL[0], feet[1] - FEET_IN_CELL[1]) if feet else animal.cell


def draw_shadows(
    canvas: Canvas, play: Play, selected: SelectedJiva, square: Box, share: float
) -> None:
    cover, camera = selected.shade.cover(selected.sight, play.seconds), play.camera
    chart = Box(*camera.to_screen(selected.shade.corner), SPAN * camera.zoom, SPAN * camera.zoom)
    quads, texture = _tools_for(canvas.ctx)
    canvas.flush()
    write_patch(texture, 0, 0, cover)
    texture.use(0)
    quads.program["screen"] = canvas.bounds.width, canvas.bounds.height
    quads.program["ink"] = theme.faded(INK, share * UNKNOWN)
    quads.program["hatching"] = share * BETWEEN_LINES, share * ON_LINES
    quads.program["pitch"] = PITCH * canvas.density
    quads.draw(np.array([*square, *chart], np.float32))


@cache
def _tools_for(ctx: Context) -> tuple[Quads, Texture2D]:
    texture = texture_of(ctx, np.zeros(TEXELS, np.uint8))
    return Quads(ctx, "shadows", {"square": 4, "chart": 4}), texture


def draw_swatch(canvas: Canvas, centre: Point, remembered: bool) -> None:
    box, (x, y) = Box.around(centre, 16, 16), centre
    canvas.rect(box, theme.GRASS, 3)
    canvas.rect(box, theme.faded(INK, BETWEEN_LINES if remembered else UNKNOWN), 3)
    for offset in (-PITCH, 0, PITCH) if remembered else ():
        middle, reach = offset / 2, 7 - abs(offset) / 2
        ends = [(x + middle + way * reach, y + middle - way * reach) for way in (-1, 1)]
        canvas.line(ends[0], ends[1], theme.faded(INK, ON_LINES), 1.6)
