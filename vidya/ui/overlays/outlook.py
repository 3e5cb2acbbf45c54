"""The Beliefs and Danger overlays: the world as the selected Jiva takes it to be."""

from vidya.game.fauna import AnimalView
from vidya.ui import theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.play.overlay import Overlay
from vidya.ui.play.perception import Outlook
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


def draw_danger(canvas: Canvas, scene: Scene, outlook: Outlook) -> None:
    camera = scene.play.camera
    reach = scene.play.game.scenario.mind.danger_range * camera.zoom
    for animal, fear in outlook.threats:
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
