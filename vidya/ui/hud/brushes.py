"""The sandbox's tray of brushes, and the brush in the hand."""

import math
from functools import partial

from vidya.game.game import Game
from vidya.game.names import hardship_label
from vidya.game.palette import Brush
from vidya.game.views.jivas import XY
from vidya.scenario.brushes import Group
from vidya.ui import theme
from vidya.ui.overlays.labels import Labels
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.paint.widgets import OFF, ON, Button, card
from vidya.ui.play.brushwork import SIZES, Brushwork, Tray, export_island
from vidya.ui.play.play import Play
from vidya.ui.scene.land_looks import land_look
from vidya.ui.scene.scene import Scene
from vidya.ui.words.things import sentence_case

SEAT, PITCH, PADDING = 34, 37, 7
COLUMNS, ROWS = 6, 2
TABS, TAB_HEIGHT, FOOTER = 3, 20, 26  # tabs to a row
WIDTH = COLUMNS * PITCH + 2 * PADDING + SEAT - PITCH
GAP = PITCH - SEAT
SWATCHES = {  # for each ground, its colour and its habitat, as a land's look names them
    "sea": ("deep", "offshore"),
    "lake": ("shoal", "bank"),
    "sand": ("sand", "beach"),
    "grass": ("grass", "rough"),
    "meadow": ("chart_meadow", "common_beds"),
    "forest": ("chart_wood", "shade"),
}
PICK_UP = "Pick it up, then click or drag on the map."


def draw_tray(canvas: Canvas, play: Play, corner: Point) -> Box:
    """Its brushes are sorted under tabs, unless they all fit at once."""
    tray, brushes = play.tray, [brush for brush in play.brushes if brush.group]
    groups = tray.groups if len(brushes) > COLUMNS * ROWS else []
    rows = ROWS if groups else math.ceil(len(brushes) / COLUMNS)
    tabs_height = math.ceil(len(groups) / TABS) * (TAB_HEIGHT + GAP) + GAP * bool(groups)
    box = Box(*corner, WIDTH, 2 * PADDING + tabs_height + rows * PITCH + GAP + FOOTER)
    card(canvas, box)
    inner = box.inset(PADDING)
    _draw_tabs(canvas, tray, groups, inner)
    shown = [brush for brush in brushes if not groups or brush.group == tray.group]
    _draw_seats(canvas, play, shown, Box(inner.left, inner.top + tabs_height, SEAT, SEAT))
    _draw_footer(canvas, play, inner._replace(top=inner.bottom - FOOTER, height=FOOTER))
    return box


def _draw_tabs(canvas: Canvas, tray: Tray, groups: list[Group], room: Box) -> None:
    first = Box(room.left, room.top, (room.width + GAP) / TABS - GAP, TAB_HEIGHT)
    for place, group in enumerate(groups):
        box = first.moved(place % TABS * (first.width + GAP), place // TABS * (TAB_HEIGHT + GAP))
        hovered = canvas.hotspots.add(box, partial(tray.open, group), f"Brushes for {group}")
        look = ON if group == tray.group else OFF
        canvas.rect(box, look.lit if hovered else look.fill, 6)
        canvas.text(group.capitalize(), box.centre, theme.SMALL_BOLD, look.ink, MIDDLE)


def _draw_seats(canvas: Canvas, play: Play, brushes: list[Brush], first: Box) -> None:
    """If they do not fit, the last seat turns the page."""
    seats = [first.moved(x * PITCH, y * PITCH) for y in range(ROWS) for x in range(COLUMNS)]
    if len(brushes) > len(seats):
        more = Button("", play.tray.turn_page, "More brushes", icon="icon-next")
        more.draw(canvas, seats.pop(), OFF)
        brushes = brushes[play.tray.page % math.ceil(len(brushes) / len(seats)) * len(seats) :]
    for brush, seat in zip(brushes, seats, strict=False):
        _draw_seat(canvas, play, brush, seat)


def _draw_seat(canvas: Canvas, play: Play, brush: Brush, seat: Box) -> None:
    held = play.brushwork is not None and play.brushwork.brush == brush
    calls = brush.group == Group.HARDSHIPS
    refusal = play.game.brush_refusal(brush.name) if calls else None
    action = partial(play.call_down if calls else play.toggle_brush, brush)
    hovered = canvas.hotspots.add(seat, action, _tip_of(play.game, brush, refusal))
    usual, lit = (theme.SLATE, theme.LIT_SLATE) if calls else (theme.PALE_GREEN, theme.WHITE)
    canvas.rect(seat, theme.GOLD if held else lit if hovered else usual, 8)
    _draw_brush(canvas, play, brush, seat.centre, theme.faded(theme.WHITE, 0.35 if refusal else 1))
    if brush.group == Group.SECRETS:
        true, badge = _is_true(play.game, brush), (seat.right - 6, seat.bottom - 6)
        canvas.disc(badge, 6.5, theme.GREEN if true else theme.ALARM)
        canvas.icon("icon-check" if true else "icon-cross", badge, 7)


def _is_true(game: Game, look: Brush) -> bool:
    return game.true_kind([*game.scenario.secrets][look.number]) == look.name


def _tip_of(game: Game, brush: Brush, refusal: str | None) -> str:
    name = sentence_case(brush.label)
    if brush.group == Group.HARDSHIPS:
        return f"{name}\n{refusal or 'Click to call it down on the whole island.'}"
    if brush.group == Group.SECRETS:
        answers = [*game.scenario.secrets.values()][brush.number].answers
        hardship = hardship_label(game.scenario, answers)
        truth = "true" if _is_true(game, brush) else "false"
        return f"{name}\nThe {truth} answer to {hardship}. {PICK_UP}"
    return f"{name}\n{PICK_UP}"


def _draw_footer(canvas: Canvas, play: Play, row: Box) -> None:
    """The brush that clears, the sizes, and the export."""
    seat = row._replace(width=FOOTER)
    for brush in (brush for brush in play.brushes if not brush.group):
        _draw_seat(canvas, play, brush, seat)
        seat = seat.moved(FOOTER + 2 * GAP, 0)
    for size in SIZES if any(brush.sizable for brush in play.brushes) else ():
        tip = f"{size} across\nThe size, in cells, of the brushes for land, water and clearing."
        look = ON if size == play.tray.size else OFF
        Button("", partial(play.tray.resize, size), tip).draw(canvas, seat, look)
        canvas.disc(seat.centre, 1.5 + 0.85 * size, look.ink)
        seat = seat.moved(FOOTER + 1, 0)
    tip = "Export\nWrite the island as it stands to a scenario file that others can play."
    export = Button("Export", partial(export_island, play.game, play.toast), tip)
    export.draw(canvas, row._replace(left=row.right - 2 * PITCH + GAP, width=2 * PITCH - GAP), OFF)


def _draw_brush(
    canvas: Canvas, play: Play, brush: Brush, centre: Point, tint: theme.Colour
) -> None:
    if brush.group == Group.LAND:
        _draw_swatch(canvas, play.game, brush, centre)
    elif brush.group == Group.JIVAS:
        canvas.icon(whole_jiva(brush.number), centre, 28, tint)
    elif brush.group:
        canvas.icon(brush.sprite or "icon-warning", centre, 26, tint)
    else:
        canvas.icon("icon-cross", centre, 13, theme.ALARM)


def _draw_swatch(canvas: Canvas, game: Game, brush: Brush, centre: Point) -> None:
    """A ground's colour on this land, with what covers it or else what decorates it."""
    look, (colour, habitat) = land_look(game.scenario.world.climate), SWATCHES[brush.name]
    canvas.rect(Box.around(centre, 28, 28), look.colours[colour], 6)
    kinds = game.scenario.kinds.values()
    sprites = [kind.sprite for kind in kinds if kind.cover and brush.name in kind.on]
    sprites += [each.sprite for each in look.on_land + look.at_sea if each.habitat == habitat]
    if sprite := next(filter(None, sprites), ""):
        canvas.icon(sprite, centre, 19)


def cell_to_paint(scene: Scene, brushwork: Brushwork, point: Point) -> XY:
    """A brush means the ground, but one that clears a single cell means the sprite."""
    x, y = scene.play.camera.to_world(point)
    means_sprite = brushwork.brush.group is None and brushwork.size == 1
    return scene.cell_at(point) if means_sprite else (math.floor(x), math.floor(y))


def draw_brush_in_hand(canvas: Canvas, labels: Labels, scene: Scene, brushwork: Brushwork) -> None:
    camera, cell = scene.play.camera, cell_to_paint(scene, brushwork, canvas.hotspots.pointer)
    side = brushwork.size * camera.zoom
    outline = Box.around(camera.middle_of(cell), side, side).inset(-2)
    refusal = None if brushwork.has_just_painted(cell) else brushwork.refusal(cell)
    radius = 4 if brushwork.size == 1 else side / 2
    canvas.rect(outline, theme.ALARM if refusal else theme.GOLD, radius, stroke=2.5)
    if refusal:
        labels.tag(refusal, outline.inset(-6))
    elif brushwork.brush.group != Group.LAND:
        ghost = theme.faded(theme.WHITE, 0.7)
        _draw_brush(canvas, scene.play, brushwork.brush, outline.moved(0, -6).centre, ghost)
