"""Where each part of the interface goes, for a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from vidya.ui.paint.box import Box

BAR_HEIGHT = 44
MARGIN = 12
GAP = 8
PANEL_WIDTH = 300
TALLEST_PANEL = 860
MINIMAP_SIDE = 132
CHRONICLE_HEIGHT = 112
WIDEST_CHRONICLE = 420
SWITCH_SIZE = (78, 28)
SWITCH_GAP = 6
WIDE = 1240  # a narrower window has a terser top bar, and its switches in two rows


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
    minimap = Box(MARGIN, floor - MINIMAP_SIDE, MINIMAP_SIDE, MINIMAP_SIDE)
    columns, rows = (4, 1) if wide else (2, 2)
    width = columns * (SWITCH_SIZE[0] + SWITCH_GAP) + SWITCH_GAP
    height = rows * (SWITCH_SIZE[1] + SWITCH_GAP) + SWITCH_GAP
    switches = Box(panel.left - GAP - width, floor - height, width, height)
    left = minimap.right + GAP
    room = min(switches.left - GAP - left, WIDEST_CHRONICLE)
    chronicle = Box(left, floor - CHRONICLE_HEIGHT, room, CHRONICLE_HEIGHT)
    return Layout(
        wide, Box(0, 0, screen.width, BAR_HEIGHT), stage, panel, minimap, chronicle, switches
    )
