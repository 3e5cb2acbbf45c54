"""Where each part of the interface goes, for a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from vidya.ui.paint.box import Box

LEAST_SIZE = (1024, 640)  # of the whole interface, in points
BAR_HEIGHT = 44
MARGIN = 12
GAP = 8
PANEL_WIDTH = 300
TALLEST_PANEL = 860
MINIMAP_SIZE = (158, 128)
CHRONICLE_HEIGHT = 92
WIDEST_CHRONICLE = 440
SWITCHES_IN_ONE_ROW, SWITCHES_IN_TWO = (470, 40), (252, 72)
WIDE = 1260  # a narrower window has a terser top bar, and its switches in two rows


class Layout(NamedTuple):
    wide: bool
    bar: Box
    stage: Box  # the part of the map that neither the bar nor the panel covers
    panel: Box
    minimap: Box
    chronicle: Box
    switches: Box


@lru_cache(4)
def layout_for(screen: Box, has_clans: bool) -> Layout:
    wide, floor = screen.width >= WIDE, screen.bottom - MARGIN
    top = BAR_HEIGHT + MARGIN - 2
    panel = Box(
        screen.right - MARGIN - PANEL_WIDTH, top, PANEL_WIDTH, min(floor - top, TALLEST_PANEL)
    )
    stage = Box(
        0, BAR_HEIGHT, panel.left if has_clans else screen.width, screen.height - BAR_HEIGHT
    )
    minimap = Box(MARGIN, floor - MINIMAP_SIZE[1], *MINIMAP_SIZE)
    width, height = SWITCHES_IN_ONE_ROW if wide else SWITCHES_IN_TWO
    switches = Box(panel.left - GAP - width, floor - height, width, height)
    left = minimap.right + GAP
    room = min(switches.left - GAP - left, WIDEST_CHRONICLE)
    chronicle = Box(left, floor - CHRONICLE_HEIGHT, room, CHRONICLE_HEIGHT)
    return Layout(
        wide, Box(0, 0, screen.width, BAR_HEIGHT), stage, panel, minimap, chronicle, switches
    )
