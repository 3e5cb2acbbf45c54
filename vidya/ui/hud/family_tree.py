"""A clan's family tree: a row of faces for each generation, with lines to their parents."""

import math
from functools import partial
from itertools import groupby
from statistics import fmean

import numpy as np
from arcade import key

from vidya.beings.state import PLAYER
from vidya.game.names import clan_name
from vidya.game.views.people import Person
from vidya.ui import theme
from vidya.ui.hud.faces import ASHEN, OpenLife, draw_badge, draw_person
from vidya.ui.hud.panel_parts import draw_legend
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.dialog import Dialog
from vidya.ui.paint.widgets import OFF, Button, ButtonStyle, dialog
from vidya.ui.play.family import Family
from vidya.ui.theme import Colour
from vidya.ui.words import lives

WIDTH, PADDING, TITLE_HEIGHT, FOOT_HEIGHT = 1000, 20, 56, 44
ROWS, BAND_HEIGHT = 5, 64
TALLEST_GAP, ROWS_HEIGHT = 64, 484  # the lines run in the gaps between rows
LABEL_WIDTH, MORE_WIDTH = 104, 40
SEATS, WIDEST_PITCH, FACE_SIDE, SEAT_SIZE = 14, 96, 40, (54, 60)
ACROSS_STEP = SEATS // 2
NEW_FACES_A_FRAME = 6  # a face is slow to draw for the first time
FORK = 9  # points above siblings, where the lines from their parents meet
LINE_COLOURS = tuple(map(theme.rgb, (0x7F8DBA, 0x6FA3A8, 0xA088B0, 0xA39878)))  # couples take turns
FAINT = 0.45  # of the other lines, while one Jiva's are lit
BAND = theme.rgb(0x2A3451)
IDLE = ButtonStyle(theme.NAVY, theme.NAVY, theme.SLATE, theme.NAVY)
MOVES = {  # rows down, and seats to the right
    key.MOTION_UP: (-1, 0),
    key.MOTION_DOWN: (1, 0),
    key.MOTION_LEFT: (0, -ACROSS_STEP),
    key.MOTION_RIGHT: (0, ACROSS_STEP),
    key.MOTION_PREVIOUS_PAGE: (-ROWS, 0),
    key.MOTION_NEXT_PAGE: (ROWS, 0),
}
_CURVE = np.linspace(0, 1, 13)


class FamilyTree(Dialog):
    """It opens on the latest generations, or on `focus`, and draws only the faces in view."""

    closing_key = key.U

    def __init__(self, family: Family, focus: int | None, open_life: OpenLife) -> None:
        self._family, self._game, self._rows = family, family.game, family.generations
        self._focus, self._open_life = focus, open_life
        living = [person.id for person in family.people.values() if not person.death]
        self._alive, self._lessons = (
            len(living),
            {each: family.game.lessons(each) for each in living},
        )
        self._last_top = max(0, len(self._rows) - ROWS)
        self._top, self._across = self._last_top, 0.0  # a row, and a share of each row's overflow
        self._ready: set[int] = set()  # whose faces are drawn
        self._wheel = 0.0  # a trackpad turns it by parts of a notch
        if focus in family.people:
            self._bring_into_view(family.people[focus])

    def _bring_into_view(self, person: Person) -> None:
        at = [row[0].generation for row in self._rows].index(person.generation)
        row = self._rows[at]
        self._top = max(0, min(at - ROWS // 2, self._last_top))
        self._across = min(1, max(0, row.index(person) - SEATS // 2) / max(1, len(row) - SEATS))

    @property
    def _shown(self) -> list[list[Person]]:
        return self._rows[self._top : self._top + ROWS]

    def _move(self, down: int, right: int) -> None:
        """Rows too wide for the page slide together, so that children stay under their parents."""
        self._top = max(0, min(self._top + down, self._last_top))
        if overflow := max([0, *(len(row) - SEATS for row in self._shown)]):
            self._across = max(0, min(self._across + right / overflow, 1))

    def on_motion(self, motion: int) -> None:
        self._move(*MOVES.get(motion, (0, 0)))

    def on_key(self, symbol: int) -> None:
        if symbol in (key.HOME, key.END):
            self._top = 0 if symbol == key.HOME else self._last_top

    def on_scroll(self, notches: float) -> None:
        self._wheel, whole = math.modf(self._wheel + notches)
        self._move(-int(whole), 0)

    def draw(self, canvas: Canvas) -> None:
        gaps = max(0, len(self._shown) - 1)
        pitch = min(BAND_HEIGHT + TALLEST_GAP, (ROWS_HEIGHT - BAND_HEIGHT) // max(1, gaps))
        height = TITLE_HEIGHT + gaps * pitch + BAND_HEIGHT + FOOT_HEIGHT + 2 * PADDING
        box = dialog(canvas, WIDTH, height, self.close, theme.NAVY).inset(PADDING)
        self._draw_title(canvas, box)
        seats: dict[int, Box] = {}
        for place, row in enumerate(self._shown):
            band = Box(box.left, box.top + TITLE_HEIGHT + place * pitch, box.width, BAND_HEIGHT)
            seats |= self._draw_band(canvas, row, band)
        self._ready.update([jiva for jiva in seats if jiva not in self._ready][:NEW_FACES_A_FRAME])
        pointed = (jiva for jiva, seat in seats.items() if seat.contains(canvas.hotspots.pointer))
        lit = next(pointed, self._focus if self._focus in seats else None)
        self._draw_lines(canvas, seats, lit)
        for jiva, seat in seats.items():
            self._draw_member(canvas, self._family.people[jiva], seat, jiva == lit)
        close = Box(box.left, box.bottom - 32, 96, 32)
        Button("Close", self.close, "Close the tree (U or Esc)").draw(canvas, close, OFF)
        _draw_legend(canvas, (box.right, close.centre[1]), bool(self._game.scenario.secrets))

    def _draw_title(self, canvas: Canvas, box: Box) -> None:
        title, dead = (
            f"The {clan_name(self._family.clan)} clan",
            len(self._family.people) - self._alive,
        )
        about = f"{self._alive:,} living, and {dead:,} dead remembered. Click a face for her life."
        if (passage := self._game.origin.passage) and passage.log and self._family.clan == PLAYER:
            about += " Kin of earlier islands are named there."
        canvas.text(title, (box.left + 4, box.top + 11), theme.TITLE, theme.PARCHMENT)
        canvas.text(about, (box.left + 4, box.top + 37), theme.BODY, theme.MIST)
        if not self._last_top:
            return
        seats = Box(box.right - 208, box.top, 208, 30).split((1, 1), 8)
        ways = ("Earlier", 1 - ROWS, self._top > 0), ("Later", ROWS - 1, self._top < self._last_top)
        for (label, down, possible), seat in zip(ways, seats, strict=True):
            tip = f"{label} generations (the wheel, the arrows, Home and End)"
            button = Button(label, partial(self._move, down, 0), tip)
            button.draw(canvas, seat, OFF if possible else IDLE)

    def _draw_band(self, canvas: Canvas, row: list[Person], strip: Box) -> dict[int, Box]:
        """A generation's label and ground. Returns the seats of those of it who are in view."""
        y, overflow = strip.centre[1], max(0, len(row) - SEATS)
        canvas.rect(strip, BAND, 10)
        name, alive = lives.generation_name(row[0].generation), sum(not each.death for each in row)
        canvas.text(name, (strip.left + 8, y - 9), theme.SMALL_BOLD, theme.PARCHMENT)
        canvas.text(
            f"{alive} of {len(row)} alive", (strip.left + 8, y + 9), theme.SMALL, theme.MIST
        )
        first, left = round(self._across * overflow), strip.left + LABEL_WIDTH
        ends = (first, left, -1), (overflow - first, strip.right - MORE_WIDTH - 4, 1)
        for hidden, x, way in (end for end in ends if end[0]):
            slide = partial(self._move, 0, way * ACROSS_STEP)
            more = Button(f"+{hidden}", slide, "More of this generation (← and →)")
            more.draw(canvas, Box(x, y - 14, MORE_WIDTH, 28), OFF)
        members, room = row[first : first + SEATS], strip.right - left - 2 * MORE_WIDTH - 4
        pitch = min(WIDEST_PITCH, room / len(members))
        x = left + MORE_WIDTH + (room - pitch * (len(members) - 1)) / 2
        return {
            each.id: Box.around((x + at * pitch, y), *SEAT_SIZE) for at, each in enumerate(members)
        }

    def _draw_lines(self, canvas: Canvas, seats: dict[int, Box], lit: int | None) -> None:
        """Those to the parents and children of the `lit` one are gold, and lie on top."""
        members, golden = map(self._family.people.__getitem__, seats), []
        couples = groupby(members, lambda person: sorted(person.parents))
        for turn, (parents, brood) in enumerate(couples):
            ids = [child.id for child in brood]
            above, below = (
                [seats[each] for each in some if each in seats] for some in (parents, ids)
            )
            if lit in parents or lit in ids:
                golden.append((above, below))
            else:
                colour = LINE_COLOURS[turn % len(LINE_COLOURS)]
                _draw_descent(canvas, above, below, colour if lit is None else _dimmed(colour))
        for above, below in golden:
            _draw_descent(canvas, above, below, theme.GOLD)

    def _draw_member(self, canvas: Canvas, person: Person, seat: Box, lit: bool) -> None:
        tip = lives.summary(self._game, person) if lit else person.name
        canvas.hotspots.add(seat, partial(self._open_life, person.id), tip)
        canvas.rect(seat, theme.LIT_SLATE if lit else BAND, 10)
        face = Box.around((seat.centre[0], seat.top + FACE_SIDE / 2 + 3), FACE_SIDE, FACE_SIDE)
        if person.id in self._ready:
            draw_person(canvas, self._game, person, face)
        else:
            canvas.disc(face.centre, FACE_SIDE / 2, theme.SLATE)
        ink = theme.faded(theme.MIST, 0.75) if person.death else theme.WHITE
        canvas.text(
            person.name, (face.centre[0], seat.bottom - 9), theme.TINY, ink, MIDDLE, seat.width
        )
        if not person.death:
            draw_badge(canvas, person.traits, face)
        if known := len(self._lessons.get(person.id, ())):
            _draw_count(canvas, known, (face.left + 2, face.top + 6))


def _dimmed(colour: Colour) -> Colour:
    """Opaque, so that the joints of a curve do not show."""
    red, green, blue, _ = (
        FAINT * a + (1 - FAINT) * b for a, b in zip(colour, theme.NAVY, strict=True)
    )
    return red, green, blue, 1


def _draw_descent(canvas: Canvas, parents: list[Box], children: list[Box], colour: Colour) -> None:
    if not parents:
        return
    xs, top = [child.centre[0] for child in children], children[0].top
    fork_x, fork_y = fmean(xs), top - FORK
    canvas.line((xs[0], fork_y), (xs[-1], fork_y), colour, 1.5)
    for x in xs:
        canvas.line((x, fork_y), (x, top), colour, 1.5)
    for parent in parents:
        x, eased = parent.centre[0], _CURVE**2 * (3 - 2 * _CURVE)
        ys = parent.bottom + (fork_y - parent.bottom) * _CURVE
        canvas.curve(x + (fork_x - x) * eased, ys, colour, 1.5)
    canvas.disc((fork_x, fork_y), 3, colour)


def _draw_count(canvas: Canvas, secrets: int, centre: Point) -> None:
    canvas.disc(centre, 9, theme.NAVY)
    canvas.disc(centre, 7.5, theme.AMBER)
    canvas.text(str(secrets), centre, theme.SMALL_BOLD, theme.INK, MIDDLE)


def _draw_legend(canvas: Canvas, right_middle: Point, secrets: bool) -> None:
    marks = {
        "dead": partial(canvas.disc, radius=8, colour=ASHEN),
        "quiet": partial(canvas.icon, "icon-quiet", side=17),
        "talkative": partial(canvas.icon, "icon-talkative", side=17),
        **({"secrets known": partial(_draw_count, canvas, 1)} if secrets else {}),
    }
    draw_legend(canvas, right_middle, marks)
