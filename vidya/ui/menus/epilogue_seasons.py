"""The epilogue's table: each season, its secret, what came of it, and how the clans fared."""

from collections.abc import Callable
from functools import partial

from vidya.analysis.history.seasons import SeasonStory
from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import MIDDLE, RIGHT, Canvas
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.paint.widgets import portrait
from vidya.ui.words import aftermath as words
from vidya.ui.words.seasons import season_icon
from vidya.ui.words.things import icon_of, noun_of, sentence_case

ROWS = 5  # on a page
HEAD_HEIGHT, FOOT_HEIGHT, TALLEST_ROW = 34, 40, 84
SECRET_LEFT, STORY_LEFT = 128, 356  # from the table's left
CLAN_WIDTH = 58
MOST_CLANS = 5
LINE_PITCH, FEWEST_LINES = 17, 3
GOOD_INK = theme.rgb(0x23693A)
MARKS = {True: "Knew the secret as it struck.", False: f"Learnt it later. {words.SURVIVABLE}"}

Revisit = Callable[[int, int | None], object]  # is given a tick, and perhaps a Jiva to watch


def draw_seasons(
    canvas: Canvas, game: Game, stories: list[SeasonStory], page: int, box: Box, revisit: Revisit
) -> None:
    """One page of the stories, and under them the final count."""
    columns, shown = _columns_of(game, box), stories[page * ROWS :][:ROWS]
    _draw_head(canvas, box._replace(height=HEAD_HEIGHT), columns)
    height = min(TALLEST_ROW, (box.height - HEAD_HEIGHT - FOOT_HEIGHT) / max(1, len(shown)))
    row = Box(box.left, box.top + HEAD_HEIGHT, box.width, height)
    for story in shown:
        canvas.rect(row._replace(height=1), theme.GROOVE)
        told = row._replace(width=min(columns.values()) - CLAN_WIDTH / 2 - row.left)
        _draw_story(canvas, game, story, told, revisit)
        for clan, x in columns.items() if story.before else ():
            seat = Box.around((x, row.centre[1]), CLAN_WIDTH, height)
            _draw_count(canvas, story, clan, seat)
        row = row.moved(0, height)
    _draw_foot(canvas, game, row._replace(height=FOOT_HEIGHT), columns, words.other_deaths(shown))


def _columns_of(game: Game, box: Box) -> dict[int, float]:
    """The middle of each clan's. Of many rivals, the largest are shown."""
    clans = game.clans()
    ranked = sorted(
        range(len(clans)), key=lambda clan: (clan not in (PLAYER, game.winner), -clans[clan].alive)
    )
    shown = sorted(ranked[:MOST_CLANS])
    return {clan: box.right - CLAN_WIDTH * (place + 0.5) for place, clan in enumerate(shown[::-1])}


def _draw_head(canvas: Canvas, box: Box, columns: dict[int, float]) -> None:
    y = box.bottom - 11
    for left, text in ((4, "Season"), (SECRET_LEFT, "Its secret"), (STORY_LEFT, "Your clan")):
        canvas.text(text, (box.left + left, y), theme.SMALL_BOLD, theme.SOFT_INK)
    at = min(columns.values()) - CLAN_WIDTH / 2 - 6, y
    canvas.text("Alive as it struck → at its end:", at, theme.SMALL, theme.SOFT_INK, RIGHT)
    for clan, x in columns.items():
        portrait(canvas, whole_jiva(clan), (x, y - 19), 24)
        ink = theme.costume_of(clan).banner
        canvas.text(clan_name(clan), (x, y), theme.SMALL_BOLD, ink, MIDDLE, CLAN_WIDTH - 2)


def _draw_story(canvas: Canvas, game: Game, story: SeasonStory, row: Box, revisit: Revisit) -> None:
    scenario, first, y = game.scenario, story.learnt, row.centre[1]
    moment = (first.tick, first.jiva) if first else (story.season.strikes, None)
    watch = partial(revisit, *moment) if first or story.before else None
    tip = words.whole_story(scenario, story) + (" Click to watch again." if watch else "")
    if canvas.hotspots.add(row, watch, tip) and watch:
        canvas.rect(row.inset(2), theme.PALE_GOLD, 8)
    icon = season_icon(scenario, story.season.hardship)
    canvas.disc((row.left + 19, y), 19, theme.NAVY)
    canvas.icon(icon, (row.left + 19, y), 27)
    x, room = row.left + 44, SECRET_LEFT - 46
    canvas.text(story.season.label, (x, y - 8), theme.HEADING, theme.INK, room=room)
    canvas.text(words.days_of(story), (x, y + 10), theme.SMALL, theme.SOFT_INK, room=room)
    secret = Box(row.left + SECRET_LEFT, row.top, STORY_LEFT - SECRET_LEFT - 8, row.height)
    _draw_secret(canvas, game, story, secret)
    lines = [
        (words.how_learnt(scenario, story), theme.BOLD, theme.INK),
        (words.what_went_wrong(scenario, story), theme.BODY, theme.ALARM),
        (words.who_died(scenario, story), theme.BODY, theme.ALARM),
        (
            words.who_relied(scenario, story),
            theme.BODY,
            GOOD_INK if story.relied else theme.SOFT_INK,
        ),
        (words.rivals_without(story), theme.SMALL, theme.SOFT_INK),
    ]
    lines, x = [line for line in lines if line[0]], row.left + STORY_LEFT
    lines = lines[: max(FEWEST_LINES, int((row.height - 8) // LINE_PITCH))]  # the tip has all
    pitch = min(LINE_PITCH, (row.height - 4) / len(lines))
    for place, (text, font, ink) in enumerate(lines):
        at = x, y + pitch * (place - (len(lines) - 1) / 2)
        canvas.text(text, at, font, ink, room=row.right - x)


def _draw_secret(canvas: Canvas, game: Game, story: SeasonStory, box: Box) -> None:
    """One that was missed is revealed."""
    scenario, missed, y = game.scenario, words.was_missed(story), box.centre[1]
    centre, x, room = (box.left + 23, y), box.left + 54, box.width - 54
    canvas.disc(centre, 23, theme.SLATE if missed else theme.DEEP_GOLD)
    canvas.disc(centre, 20.5, theme.WHITE if missed else theme.PALE_GOLD)
    canvas.icon(icon_of(scenario, story.kind), centre, 32)
    first, *rest = canvas.wrap(scenario.secrets[story.secret].lesson, theme.SMALL, room) or [""]
    rows = [first, " ".join(rest)] if rest else [first]
    top, name = y - 7 * len(rows) - 1, sentence_case(noun_of(scenario, story.kind))
    canvas.text(name, (x, top), theme.BOLD, theme.INK, room=room)
    for place, text in enumerate(rows):
        canvas.text(text, (x, top + 16 + 14 * place), theme.SMALL, theme.SOFT_INK, room=room)
    turned = game.origin.passage and game.origin.passage.turned == story.secret
    if missed or turned:
        seal = Box.around((centre[0], y + 22), 46, 13)
        canvas.rect(seal, theme.ALARM if turned else theme.SLATE, 7)
        canvas.text("turned" if turned else "missed", seal.centre, theme.TINY, theme.WHITE, MIDDLE)


def _draw_count(canvas: Canvas, story: SeasonStory, clan: int, box: Box) -> None:
    """On gold if the clan knew the secret as it struck, and ringed if it learnt it meanwhile."""
    before, after = story.before[clan], story.after[clan]
    seat = Box.around(box.centre, CLAN_WIDTH - 4, 32)
    canvas.hotspots.add(box, tip=words.clan_in_season(story, clan))
    if clan in story.knowing:
        _draw_mark(canvas, seat, 10, ready=story.ready[clan] > 0)
    ink = GOOD_INK if after > before else theme.ALARM if after < before else theme.INK
    font = theme.LARGE_BOLD if max(before, after) < 10 else theme.BOLD
    canvas.text(f"{before}→{after}", box.centre, font, ink, MIDDLE)


def _draw_mark(canvas: Canvas, box: Box, corner: float, ready: bool) -> None:
    if ready:
        canvas.rect(box, theme.PALE_GOLD, corner)
    canvas.rect(box, theme.DEEP_GOLD if ready else theme.SOFT_INK, corner, stroke=1 + ready / 2)


def _draw_key(canvas: Canvas, left: float, right: float, y: float) -> None:
    for ready, text in MARKS.items():
        _draw_mark(canvas, Box(left, y - 6.5, 13, 13), 5, ready)
        left += 19
        left += canvas.text(text, (left, y), theme.SMALL, theme.SOFT_INK, room=right - left) + 10


def _draw_foot(
    canvas: Canvas, game: Game, box: Box, columns: dict[int, float], deaths: str
) -> None:
    y, clans = box.centre[1], game.clans()
    canvas.rect(box, theme.VELLUM, 10)
    at = min(columns.values()) - CLAN_WIDTH / 2 - 6, y
    right = at[0] - canvas.text("The final count", at, theme.HEADING, theme.INK, RIGHT)
    left = box.left + 14
    _draw_key(canvas, left, right - 8, y + 8 * bool(deaths))
    canvas.text(deaths, (left, y - 8), theme.BODY, theme.INK, room=right - 8 - left)
    for clan, x in columns.items():
        won = clan == game.winner
        if won:
            canvas.disc((x, y), 17, theme.costume_of(clan).banner)
        ink = theme.WHITE if won else theme.INK
        canvas.text(str(clans[clan].alive), (x, y), theme.Font("Serif_Bold", 21), ink, MIDDLE)
