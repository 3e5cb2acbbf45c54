"""The faces of the living and the dead, and the signs of their traits."""

from collections.abc import Callable

from vidya.game.game import Game
from vidya.game.views.people import Person, Traits
from vidya.ui import art, theme
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.widgets import portrait
from vidya.ui.scene.sprites.ids import portrait_of_person
from vidya.ui.words.traits import leanings

OpenLife = Callable[[int], object]  # by a Jiva's id

ASHEN = theme.rgb(0xB9BCC6)
GREY_OPACITY = 0.7
BADGE_SIDE = 15
CHIP_HEIGHT, CHIP_GAP = 17, 3
CHIP_FILL = (0, 0, 0, 0.28)
CHIP_STYLES = (theme.SMALL_BOLD, 12), (theme.SMALL, 10), (theme.TINY, 7)  # each with its padding


def draw_person(
    canvas: Canvas, game: Game, person: Person, box: Box, grey: bool = True, opacity: float = 1
) -> None:
    """With `grey`, the dead have no colour."""
    sprite = portrait_of_person(game, person)
    if grey and person.death:
        canvas.disc(box.centre, box.width / 2, ASHEN)
        tint = theme.faded(theme.WHITE, GREY_OPACITY)
        canvas.stamp(box.centre, tint, art.grey_portrait_image, sprite, canvas.pixels(box.width))
    else:
        portrait(canvas, sprite, box.centre, box.width, theme.faded(theme.WHITE, opacity))


def draw_badge(canvas: Canvas, traits: Traits, face: Box) -> None:
    """A speech bubble at the chin of the talkative, and a struck one for the quiet."""
    for each in leanings(traits):
        if each.badge:
            canvas.icon(each.badge, (face.right - 2, face.bottom - 6), BADGE_SIDE)


def draw_trait_words(canvas: Canvas, traits: Traits, left_middle: Point, room: float) -> None:
    """Her marked traits, on a dark ground, in the largest type that fits."""
    marked, (left, y) = leanings(traits), left_middle
    for font, padding in CHIP_STYLES:
        widths = [round(canvas.width_of(each.word.title(), font)) + padding for each in marked]
        if sum(widths) + CHIP_GAP * (len(widths) - 1) <= room:
            break
    for each, width in zip(marked, widths, strict=True):
        chip = Box(left, y - CHIP_HEIGHT / 2, width, CHIP_HEIGHT)
        canvas.hotspots.add(chip, tip=each.tip)
        canvas.rect(chip, CHIP_FILL, 6)
        canvas.text(each.word.title(), chip.centre, font, theme.WHITE, MIDDLE)
        left = chip.right + CHIP_GAP
