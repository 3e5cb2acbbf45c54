"""One Jiva's page: her traits, her family and the story of her life."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from arcade import key

from vidya.beings.people import MIDDLING, Trait
from vidya.game.names import clan_name, jiva_name
from vidya.game.views.people import Person
from vidya.ui import theme
from vidya.ui.hud.faces import ASHEN, draw_person
from vidya.ui.hud.panel_parts import HEADING_HEIGHT, draw_heading
from vidya.ui.hud.thoughts import ON_PARCHMENT
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import LEFT, MIDDLE, RIGHT, Canvas
from vidya.ui.paint.dialog import STEPS, Dialog
from vidya.ui.paint.widgets import GOLDEN, OFF, Button, dialog
from vidya.ui.play.family import Family
from vidya.ui.words import lives
from vidya.ui.words.lives import Entry
from vidya.ui.words.traits import ENDS, leaning_of
from vidya.ui.words.voyage import absence

SIZE = (900, 590)
PADDING, BANNER_HEIGHT, FOOT_HEIGHT = 22, 92, 58
SHARES, COLUMN_GAP = (0.42, 0.58), 26
TRAIT_HEIGHT, WORD_WIDTH = 24, 76
KIN_HEIGHT, KIN_WIDTH, KIN_SIDE, KIN_SEATS = 60, 50, 38, 7
LINE_HEIGHT, ENTRY_GAP, TOTALS_HEIGHT = 17, 7, 58


class LifeStory(Dialog):
    """A click on a relative turns to her page."""

    closing_key = key.O

    def __init__(
        self,
        family: Family,
        jiva: int,
        show_tree: Callable[[int], object],
        watch: Callable[[int], object],
    ) -> None:
        self._family, self._game = family, family.game
        self._show_tree, self._watch = show_tree, watch
        self._trail: list[Person] = []  # whose pages led here
        self._show(family.people[jiva])

    def _show(self, person: Person) -> None:
        self.person, self._entries = person, lives.life_of(self._game, person)
        self._kin_pages: Counter[str] = Counter()
        self._page, self._last_page = 0, 0

    def _visit(self, person: Person) -> None:
        self._trail.append(self.person)
        self._show(person)

    def _go_back(self) -> None:
        if self._trail:
            self._show(self._trail.pop())

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._page + by, self._last_page))

    def _turn_round(self) -> None:
        self._page = (self._page + 1) % (self._last_page + 1)

    def on_key(self, symbol: int) -> None:
        if symbol == key.U:
            self._show_tree(self.person.id)
        elif symbol == key.BACKSPACE:
            self._go_back()

    def on_motion(self, motion: int) -> None:
        self._turn(STEPS.get(motion, 0))

    def on_scroll(self, notches: float) -> None:
        self._turn((notches < 0) - (notches > 0))

    def draw(self, canvas: Canvas) -> None:
        box, person, family = dialog(canvas, *SIZE, self.close), self.person, self._family
        self._draw_banner(canvas, box._replace(height=BANNER_HEIGHT))
        top, inner = box.top + BANNER_HEIGHT + 8, box.inset(PADDING)
        body = inner._replace(top=top, height=box.bottom - FOOT_HEIGHT - top)
        left, right = body.split(SHARES, COLUMN_GAP)
        row = left._replace(top=_draw_traits(canvas, person, left) + 4)
        kin = person.parents, family.siblings(person), family.children(person)
        for title, relatives in zip(("Parents", "Siblings", "Children"), kin, strict=True):
            self._draw_kin(canvas, title, relatives, row)
            row = row.moved(0, HEADING_HEIGHT + KIN_HEIGHT + 10)
        self._draw_life(canvas, right)
        self._draw_buttons(canvas, inner._replace(top=box.bottom - 50, height=32))

    def _draw_banner(self, canvas: Canvas, box: Box) -> None:
        person = self.person
        colour = theme.SLATE if person.death else theme.costume_of(person.clan).banner
        canvas.rect(box, colour, 16)
        canvas.rect(Box(box.left, box.bottom - 18, box.width, 18), colour)
        face = Box(box.left + PADDING + 2, box.top + 11, 70, 70)
        canvas.disc(face.centre, 38, theme.PARCHMENT)
        draw_person(canvas, self._game, person, face, grey=False)
        first = "Stranger" if person.joined else "Founder"
        rank = lives.generation_name(person.generation) if person.generation else first
        about = (
            f"{clan_name(person.clan)} clan · {rank} · {lives.lifetime(person, self._game.tick)}"
        )
        canvas.text(person.name, (face.right + 20, box.top + 33), theme.TITLE, theme.WHITE)
        canvas.text(about, (face.right + 20, box.top + 62), theme.LARGE, theme.WHITE)

    def _draw_kin(self, canvas: Canvas, title: str, relatives: Sequence[int], box: Box) -> None:
        pages = math.ceil(len(relatives) / KIN_SEATS)
        page = self._kin_pages[title] % max(1, pages)
        turn = Button("", partial(self._kin_pages.update, [title]), f"More {title.lower()}")
        _draw_paged_heading(canvas, box, title, (page, pages), turn)
        seat = Box(box.left, box.top + HEADING_HEIGHT + 3, KIN_WIDTH, KIN_HEIGHT)
        if not relatives:
            canvas.text("None known", (seat.left + 3, seat.top + 14), theme.BODY, theme.SOFT_INK)
        for place, jiva in enumerate(relatives[page * KIN_SEATS :][:KIN_SEATS]):
            self._draw_relative(canvas, jiva, seat.moved(place * KIN_WIDTH, 0))

    def _draw_relative(self, canvas: Canvas, jiva: int, seat: Box) -> None:
        person, name = self._family.people.get(jiva), jiva_name(self._game.scenario, jiva)
        face = Box.around((seat.centre[0], seat.top + KIN_SIDE / 2 + 3), KIN_SIDE, KIN_SIDE)
        if person:
            tip = lives.summary(self._game, person)
            if canvas.hotspots.add(seat, partial(self._visit, person), tip):
                canvas.rect(seat, theme.PALE_GOLD, 10)
            draw_person(canvas, self._game, person, face)
        else:
            icon, fate = absence(self._game.origin.passage, jiva)
            canvas.hotspots.add(seat, tip=f"{name} {fate}")
            canvas.disc(face.centre, KIN_SIDE / 2, ASHEN)
            canvas.icon(icon, face.centre, 22)
        ink = theme.INK if person and not person.death else theme.SOFT_INK
        canvas.text(name, (face.centre[0], seat.bottom - 9), theme.TINY, ink, MIDDLE, KIN_WIDTH)

    def _draw_life(self, canvas: Canvas, box: Box) -> None:
        latest = max(entry.day or 0 for entry in self._entries)
        indent = 48 + canvas.width_of(f"Day {latest:,}", theme.BOLD)
        room = box.height - HEADING_HEIGHT - TOTALS_HEIGHT - 8
        pages = _paginate(canvas, self._entries, box.width - indent - 4, room)
        self._last_page, top = len(pages) - 1, box.top + HEADING_HEIGHT + 4
        self._turn(0)
        turn = Button("", self._turn_round, "Turn the page (the arrows)")
        _draw_paged_heading(canvas, box, "Life", (self._page, len(pages)), turn)
        for entry, lines in pages[self._page]:
            row = Box(box.left, top, box.width, _height_of(lines))
            _draw_entry(canvas, entry, lines, row, indent)
            top = row.bottom
        if lines := canvas.wrap(lives.totals(self.person), theme.BODY, box.width - 24):
            height = LINE_HEIGHT * len(lines) + 12
            foot = Box(box.left, box.bottom - height, box.width, height)
            canvas.rect(foot, theme.VELLUM, 10)
            at = foot.left + 12, foot.top + 6 + LINE_HEIGHT / 2
            canvas.text_rows(lines, at, LINE_HEIGHT, theme.BODY, theme.INK)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        person, seat = self.person, box._replace(width=140)
        tree = partial(self._show_tree, person.id)
        buttons = [Button("Family tree", tree, f"Find {person.name} in the clan's tree (U)", "U")]
        if not person.death:
            watch = partial(self._watch, person.id)
            buttons.append(Button("Watch", watch, f"Select {person.name}", icon="icon-follow"))
        if self._trail:
            buttons.append(Button("Back", self._go_back, f"To {self._trail[-1].name} (Backspace)"))
        for place, button in enumerate(buttons):
            button.draw(canvas, seat.moved(place * (seat.width + 8), 0), OFF)
        close = Button("Close", self.close, "Close the story (O or Esc)")
        close.draw(canvas, box._replace(left=box.right - 110, width=110), GOLDEN)


def _draw_paged_heading(
    canvas: Canvas, box: Box, title: str, page_of: tuple[int, int], turn: Button
) -> None:
    page, pages = page_of
    if pages <= 1:
        draw_heading(canvas, box, title)
        return
    draw_heading(canvas, box._replace(width=box.width - 28), title, f"{page + 1} of {pages}")
    seat = Box(box.right - 24, box.top + 6, 24, 20)
    turn._replace(icon="icon-next").draw(canvas, seat, ON_PARCHMENT)


def _draw_traits(canvas: Canvas, person: Person, box: Box) -> float:
    """Returns the y below them."""
    draw_heading(canvas, box, "Traits")
    row = Box(box.left, box.top + HEADING_HEIGHT + 2, box.width, TRAIT_HEIGHT)
    for trait, level in zip(Trait, person.traits, strict=True):
        _draw_trait(canvas, trait, level, row)
        row = row.moved(0, TRAIT_HEIGHT)
    return row.top


def _draw_trait(canvas: Canvas, trait: Trait, level: float, row: Box) -> None:
    """A bar that runs from the middle toward one of its two words."""
    y, marked = row.centre[1], leaning_of(trait, level)
    ends = zip(ENDS[trait], row.split((1, 1), 0), (LEFT, RIGHT), strict=True)
    for end, half, align in ends:
        canvas.hotspots.add(half, tip=f"{end.tip}\nHer {trait.name.lower()} is {level:.2f}.")
        font, ink = (theme.BOLD, theme.INK) if end == marked else (theme.BODY, theme.SOFT_INK)
        canvas.text(end.word.title(), (row.left + 3 + align * (row.width - 6), y), font, ink, align)
    bar = Box(row.left + WORD_WIDTH - 16, y - 4, row.width - 2 * WORD_WIDTH + 12, 8)
    low, high = (bar.left + bar.width * share for share in sorted((level, MIDDLING)))
    colour = theme.INDIGO if marked else theme.SOFT_INK
    canvas.rect(bar, theme.GROOVE, 4)
    canvas.rect(bar._replace(left=low, width=high - low), colour)
    canvas.rect(Box.around(bar.centre, 2, 14), theme.SOFT_INK)
    canvas.disc((bar.left + bar.width * level, y), 6.5, colour)


def _height_of(lines: list[str]) -> float:
    return LINE_HEIGHT * len(lines) + ENTRY_GAP


def _paginate(
    canvas: Canvas, entries: list[Entry], width: float, height: float
) -> list[list[tuple[Entry, list[str]]]]:
    """Each entry with its lines, on as many pages as they need."""
    pages: list[list[tuple[Entry, list[str]]]] = []
    used = math.inf
    for entry in entries:
        lines = canvas.wrap(entry.text, theme.BODY, width)
        used += _height_of(lines)
        if used + (entry.day is None) * _height_of(lines) > height:  # no page ends on a heading
            pages.append([])
            used = _height_of(lines)
        pages[-1].append((entry, lines))
    return pages


def _draw_entry(canvas: Canvas, entry: Entry, lines: list[str], row: Box, indent: float) -> None:
    y, left = row.top + (LINE_HEIGHT + ENTRY_GAP) / 2, row.left + indent
    if entry.day is None:
        canvas.rect(row.inset(1), theme.VELLUM, 8)
        canvas.text(entry.text, (row.left + 6, y), theme.HEADING, theme.INK)
        return
    if entry.golden:
        canvas.rect(row.inset(1), theme.PALE_GOLD, 8)
    canvas.text(f"Day {entry.day:,}", (row.left + 6, y), theme.BOLD, theme.GOLD_INK)
    canvas.icon(entry.icon, (left - 18, y), 18)
    canvas.text_rows(lines, (left, y), LINE_HEIGHT, theme.BODY, theme.INK)
