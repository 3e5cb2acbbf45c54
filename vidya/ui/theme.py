"""Colours and type. Gold marks the Deva's influence, and white a Jiva's own plan."""

from typing import NamedTuple

Colour = tuple[float, float, float, float]


def rgb(code: int) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, 1.0


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * opacity


WHITE = rgb(0xFFFFFF)
GOLD = rgb(0xFFC93C)
LIT_GOLD = rgb(0xFFD75E)
DEEP_GOLD = rgb(0xE3A515)
PALE_GOLD = rgb(0xFFEBAD)
GOLD_INK = rgb(0x7A5200)
NAVY = rgb(0x222B45)
SLATE = rgb(0x3A4668)
LIT_SLATE = rgb(0x505F8C)
MIST = rgb(0xC3CBE3)
PARCHMENT = rgb(0xFBF3DF)
VELLUM = rgb(0xF1E4C3)
GROOVE = rgb(0xE2D4B4)
INK = rgb(0x33262B)
SOFT_INK = rgb(0x6E6159)
ALARM = rgb(0xC0321C)
AMBER = rgb(0xFFB066)
INDIGO = rgb(0x4F5FC4)
RED, BLUE, GREEN = rgb(0xDB4460), rgb(0x2589CC), rgb(0x3E9B57)
GRASS = rgb(0x93C75E)
PALE_GREEN = rgb(0xC4E3A0)
SAND = rgb(0xF6E2AC)
WATERS = tuple(map(rgb, (0x8ADDCF, 0x4FC8CE, 0x2BA8C4, 0x228DB6, 0x1E78A6)))  # deepening
SHADOW = faded(rgb(0x101828), 0.3)
SCORE_COLOURS = tuple(map(rgb, (0x3A2C6E, 0x4F5FC4, 0x63A8F0, 0xBDEBFF, 0xFFFFFF)))  # poor to good
SPECIES_COLOURS = tuple(map(rgb, (0xF4F1E8, 0xC79A6B, 0x9AA5BD, 0xFF9A3C, 0x7FD6A4, 0xC9A0F5)))
CULTURE_COLOURS = tuple(map(rgb, (
    0xF4663E, 0x3F7FF0, 0xFFE45C, 0xB45CF0, 0x35DDE0, 0xFF8FC8,
    0xFFFFFF, 0x1F7A55, 0x9C5A2E, 0xA9BCFF, 0xB3174B, 0xFFB066,
)))  # fmt: skip


class Costume(NamedTuple):
    """How a clan looks. `name` is part of its sprites' names."""

    name: str
    colour: Colour
    banner: Colour  # dark enough for white text


COSTUMES = (
    Costume("ember", rgb(0xF4663E), rgb(0xB93D22)),
    Costume("tide", rgb(0x5A96F2), rgb(0x2A5DB8)),
    Costume("lotus", rgb(0xF7B3D7), rgb(0xA8437A)),
    Costume("mist", rgb(0xDDE8EE), rgb(0x55657C)),
    Costume("coral", rgb(0xB06CF0), rgb(0x6F32A6)),
)


def costume_of(clan: int) -> Costume:
    """When the costumes run out, rivals share those that are not the player's."""
    return COSTUMES[clan and 1 + (clan - 1) % (len(COSTUMES) - 1)]


class Font(NamedTuple):
    face: str
    size: int  # points


TINY = Font("Sans_Regular", 11)
SMALL = Font("Sans_Regular", 12)
SMALL_BOLD = Font("Sans_Bold", 12)
BODY = Font("Sans_Regular", 13)
BOLD = Font("Sans_Bold", 13)
LARGE = Font("Sans_Regular", 15)
LARGE_BOLD = Font("Sans_Bold", 15)
SPEECH = Font("Serif_Italic", 15)
BOLD_SPEECH = Font("Serif_BoldItalic", 16)
HEADING = Font("Serif_Bold", 16)
TITLE = Font("Serif_Bold", 26)
