"""Who knows which secret: a strip under the portraits, and the whole grid."""

import math
from functools import partial

from arcade import key

from vidya.game.views.jivas import JivaView
from vidya.scenario.controls import Control
from vidya.ui import art, theme
from vidya.ui.hud.faces import draw_badge
from vidya.ui.hud.panel_parts import Mark, draw_legend
from vidya.ui.hud.roster import choosing, draw_face
from vidya.ui.overlays.signs import draw_verdict
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import MIDDLE, Canvas
from vidya.ui.paint.dialog import STEPS, Dialog
from vidya.ui.paint.widgets import OFF, Button, card, dialog
from vidya.ui.play.play import Play
from vidya.ui.play.secrets import Puzzle
from vidya.ui.words import lore as words
from vidya.ui.words.lessons import source_of
from vidya.ui.words.lore import Footing
from vidya.ui.words.seasons import headline, season_icon

STRIP_HEIGHT, PIP_RADIUS = 20, 7.5
ROWS, ROW_HEIGHT, HEAD_HEIGHT = 18, 34, 58
TWO_LINES = 26  # the least height of a row that has them
COLUMNS, COLUMN_WIDTH, NAME_WIDTH = 6, 138, 116
LEAST_WIDTH, PADDING, TITLE_HEIGHT, FOOT_HEIGHT = 640, 20, 52, 44
OLD_LORE = theme.rgb(0xC9A0F5)
FADING_STEPS = 12  # that a ring of hearsay can show


def draw_mark(
    canvas: Canvas, centre: Point, radius: float, golden: bool, left: float | None
) -> None:
    """A tick for a lesson that was tried. Hearsay is a ring, with the share of its time `left`."""
    colour = theme.GOLD if golden else theme.WHITE
    if left is None:
        canvas.disc(centre, radius, colour)
        canvas.icon("icon-check", centre, 1.2 * radius, theme.NAVY)
        return
    share = max(1, math.ceil(left * FADING_STEPS)) / FADING_STEPS
    canvas.disc(centre, radius, theme.faded(colour, 0.22))
    for ring in (radius, radius - 0.7):
        canvas.stamp(centre, colour, art.arc_image, share, canvas.pixels(2 * ring))


def draw_old_mark(canvas: Canvas, centre: Point, radius: float) -> None:
    """For lore from another island."""
    canvas.disc(centre, radius, OLD_LORE)
    canvas.text(
        "?", centre, theme.SMALL_BOLD if radius < 10 else theme.LARGE_BOLD, theme.NAVY, MIDDLE
    )


def _draw_lesson(
    canvas: Canvas, play: Play, jiva: int, puzzle: Puzzle, centre: Point, radius: float
) -> None:
    game, name = play.game, puzzle.secret.name
    lesson = play.secrets.lessons.get(jiva, {}).get(name)
    icon = season_icon(game.scenario, puzzle.season.hardship)
    if lesson is None:
        canvas.icon(icon, centre, 1.45 * radius, theme.faded(theme.MIST, 0.35))
        return
    if lesson.carried:
        if play.secrets.footing(jiva, puzzle.secret) == Footing.DISPROVED:
            draw_verdict(canvas, centre, False, radius - 1)
        else:
            draw_old_mark(canvas, centre, radius)
        return
    span = max(1, game.player_scenario.clans.forgetting)
    left = None if lesson.fades is None else (lesson.fades - game.tick) / span
    draw_mark(canvas, centre, radius, lesson.from_deva, left)
    if not lesson.tried:
        canvas.icon(icon, centre, 1.25 * radius)


def draw_lore_strip(canvas: Canvas, play: Play, roster: Box) -> Box:
    """Under each portrait, a mark for each pressing secret. Returns the box of both."""
    secrets, places = play.secrets, canvas.hotspots.places
    strip = places[Control.LORE] = roster._replace(top=roster.bottom + 2, height=STRIP_HEIGHT)
    card(canvas, strip, radius=STRIP_HEIGHT / 2)
    count = len(secrets.pressing)
    for jiva in play.clan:
        if seat := places.get(f"portrait:{jiva.id}"):
            seat = seat._replace(top=strip.top, height=STRIP_HEIGHT)
            tip = _knowledge(play, jiva) if seat.contains(canvas.hotspots.pointer) else "Lore"
            canvas.hotspots.add(seat, choosing(play, jiva.id), tip)
            (x, y), radius = seat.centre, min(PIP_RADIUS, (seat.width - 6) / count / 2)
            for place, puzzle in enumerate(secrets.pressing):
                across = (2 * place - count + 1) * (radius + 0.25)
                _draw_lesson(canvas, play, jiva.id, puzzle, (x + across, y), radius)
    return roster.joined_with(strip)


def _knowledge(play: Play, jiva: JivaView) -> str:
    lessons = play.secrets.lessons.get(jiva.id, {})
    lines = [
        words.lesson_line(play.game, secret, lessons.get(secret.name))
        for secret, _ in play.secrets.pressing
    ]
    return "\n".join([f"What {jiva.name} knows", *lines, words.MARKS])


class LoreGrid(Dialog):
    """The clan by the secrets. Where there are too many of either, it has pages."""

    closing_key = key.K

    def __init__(self, play: Play) -> None:
        self._play, self._page, clan, puzzles = play, 0, play.clan, play.secrets.puzzles
        self._pages = [
            (clan[row : row + ROWS], puzzles[column : column + COLUMNS])
            for column in range(0, len(puzzles), COLUMNS)
            for row in range(0, max(1, len(clan)), ROWS)
        ]

    def _turn(self, by: int) -> None:
        self._page = (self._page + by) % len(self._pages)

    def on_motion(self, motion: int) -> None:
        self._turn(STEPS.get(motion, 0))

    def _select(self, jiva: int) -> None:
        self.close()
        self._play.select(jiva)

    def draw(self, canvas: Canvas) -> None:
        rows, columns = len(self._pages[0][0]), len(self._pages[0][1])
        width = max(LEAST_WIDTH, NAME_WIDTH + columns * COLUMN_WIDTH + 2 * PADDING)
        frame = TITLE_HEIGHT + HEAD_HEIGHT + FOOT_HEIGHT + 2 * PADDING
        pitch = min(ROW_HEIGHT, (canvas.bounds.height - frame - 8) // max(1, rows))
        box = dialog(canvas, width, frame + rows * pitch, self.close, theme.NAVY).inset(PADDING)
        canvas.text("Lore", (box.left + 4, box.top + 11), theme.TITLE, theme.PARCHMENT)
        canvas.text(words.ABOUT_LORE, (box.left + 4, box.top + 37), theme.BODY, theme.MIST)
        jivas, puzzles = self._pages[self._page]
        head = Box(box.left + NAME_WIDTH, box.top + TITLE_HEIGHT, COLUMN_WIDTH, HEAD_HEIGHT)
        for place, puzzle in enumerate(puzzles):
            self._draw_head(canvas, puzzle, head.moved(place * COLUMN_WIDTH, 0))
        for place, jiva in enumerate(jivas):
            row = Box(box.left, head.bottom + place * pitch, box.width, pitch - 2)
            self._draw_row(canvas, jiva, puzzles, row)
        close = Box(box.left, box.bottom - 32, 96, 32)
        Button("Close", self.close, "Back to the island (K or Esc)").draw(canvas, close, OFF)
        _draw_legend(
            canvas, (box.right, close.centre[1]), self._play.game.origin.passage is not None
        )
        if len(self._pages) > 1:
            page = f"Page {self._page + 1} of {len(self._pages)}"
            onward = Button(page, partial(self._turn, 1), "Turn the page (the arrows)")
            onward.draw(canvas, Box(box.right - 110, box.top - 4, 110, 28), OFF)

    def _draw_head(self, canvas: Canvas, puzzle: Puzzle, box: Box) -> None:
        play, game, (secret, season) = self._play, self._play.game, puzzle
        appeared, holders = secret.appears <= game.tick, play.secrets.holders(secret)
        ink = theme.WHITE if puzzle in play.secrets.open else theme.MIST
        x, y, room = box.left + 34, box.top + 12, box.width - 36
        canvas.icon(season_icon(game.scenario, season.hardship), (box.left + 16, y + 15), 26)
        canvas.text(
            secret.label if appeared or holders else "A secret", (x, y), theme.BOLD, ink, room=room
        )
        clock = headline(game, season)
        canvas.text(clock, (x, y + 16), theme.SMALL, theme.MIST, room=room)
        verb = "know" if secret.proven or not play.secrets.old_lore(secret) else "trust"
        known = f"{holders} of {len(play.clan)} {verb}" if appeared or holders else "yet to appear"
        canvas.text(known, (x, y + 31), theme.SMALL, theme.PALE_GREEN if holders else theme.MIST)

    def _draw_row(self, canvas: Canvas, jiva: JivaView, puzzles: list[Puzzle], row: Box) -> None:
        play, game, y = self._play, self._play.game, row.centre[1]
        hovered = canvas.hotspots.add(row, partial(self._select, jiva.id), f"Select {jiva.name}")
        canvas.rect(row, theme.LIT_SLATE if hovered else theme.faded(theme.SLATE, 0.45), 8)
        face = Box.around((row.left + 18, y), row.height - 4, row.height - 4)
        draw_face(canvas, game.player_scenario, jiva, face)
        draw_badge(canvas, jiva.traits, Box.around(face.centre, 28, face.height))
        canvas.text(jiva.name, (row.left + 42, y), theme.BOLD, theme.WHITE, room=NAME_WIDTH - 44)
        for place, puzzle in enumerate(puzzles):
            x, name = row.left + NAME_WIDTH + place * COLUMN_WIDTH, puzzle.secret.name
            _draw_lesson(canvas, play, jiva.id, puzzle, (x + 16, y), min(13, row.height / 2 - 1))
            if lesson := play.secrets.lessons[jiva.id].get(name):
                ink = theme.GOLD if lesson.from_deva else theme.WHITE
                source = source_of(game.scenario, lesson).partition(",")[0]  # the teller alone
                room = COLUMN_WIDTH - 36
                hold = words.hold_of(game, puzzle.secret, lesson)
                if row.height >= TWO_LINES:
                    canvas.text(source, (x + 34, y - 6.5), theme.SMALL_BOLD, ink, room=room)
                    canvas.text(hold, (x + 34, y + 6.5), theme.SMALL, theme.MIST, room=room)
                else:
                    text = hold if lesson.carried else source
                    canvas.text(text, (x + 34, y), theme.SMALL_BOLD, ink, room=room)


def _draw_legend(canvas: Canvas, right_middle: Point, old_lore: bool) -> None:
    def mark(golden: bool, left: float | None) -> Mark:
        return lambda centre: draw_mark(canvas, centre, 8, golden, left)

    marks: dict[str, Mark] = {
        **({"old lore": partial(draw_old_mark, canvas, radius=8)} if old_lore else {}),
        "began with you": mark(True, None),
        "hearsay": mark(False, 0.7),
        "tried": mark(False, None),
    }
    draw_legend(canvas, right_middle, marks)
