"""The signs card: the secrets that matter now, and the evidence for each look-alike."""

from functools import partial

from vidya.game.views.seasons import LookView, SecretView
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.hud.goals import WIDTH
from vidya.ui.overlays.signs import PAW, SIGN_SECONDS, draw_verdict, nearest_look
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import OFF, Button, card
from vidya.ui.play.play import Play
from vidya.ui.play.secrets import MOST_PRESSING, Puzzle
from vidya.ui.scene.scene import Scene
from vidya.ui.words import signs as words
from vidya.ui.words.births import SPARE_VIDYA
from vidya.ui.words.errands import HOW_TO_SPREAD, can_call
from vidya.ui.words.seasons import countdown, season_icon, season_tip
from vidya.ui.words.status import time_span

KEEP_TICKS = 600  # before a season, from which vidyas are better kept for its secret
PADDING = 9
TITLE_HEIGHT, LINE_HEIGHT = 29, 15
HEAD_HEIGHT, TILE_HEIGHT, ROW_GAP = 22, 42, 4
FULL_HEIGHT = HEAD_HEIGHT + TILE_HEIGHT + ROW_GAP
BRIEF_HEIGHT, TEASER_HEIGHT = 28, 22
MOST_PAWS, PAW_SIDE = 5, 12
TRUE_GROUND, HARMFUL_INK = theme.rgb(0x2A6B47), theme.rgb(0xFF9C85)


def draw_signs(
    canvas: Canvas, scene: Scene, corner: Point, floor: float, open_lore: Action | None
) -> Box | None:
    """The most pressing secret is always in full. The rest shrink to a row, or go, to fit."""
    play, secrets = scene.play, scene.play.secrets
    if not secrets.puzzles:
        return None
    lines = [words.HOW_TO_READ] if secrets.open else []
    if secrets.open and not (play.game.vidyas_given or any(secrets.lessons.values())):
        wariness = play.game.player_scenario.clans.wariness
        lines += [words.HOW_TO_TEACH] + [words.BEWARE.format(time_span(wariness))] * bool(wariness)
    if advice := _advice_to_call(play):
        lines = canvas.wrap(advice, theme.SMALL, WIDTH - 2 * PADDING - 2)
    top = corner[1] + TITLE_HEIGHT + len(lines) * LINE_HEIGHT + 2
    heights = fitted_heights(len(secrets.open), floor - top)
    bottom = top + sum(heights)
    teaser = secrets.coming if bottom + TEASER_HEIGHT <= floor or not heights else None
    box = Box(*corner, WIDTH, bottom + bool(teaser) * TEASER_HEIGHT + 5 - corner[1])
    canvas.hotspots.places[Control.SIGNS] = box
    card(canvas, box, tip=words.ABOUT_SIGNS)
    row = Box(box.left + PADDING, top, WIDTH - 2 * PADDING, 0)
    canvas.text("Signs", (row.left + 2, box.top + 17), theme.HEADING, theme.PARCHMENT)
    if open_lore:
        button = Button("Lore", open_lore, "Who knows which secret, and from whom (K)", "K")
        button.draw(canvas, Box(row.right - 66, box.top + 5, 66, 23), OFF)
    at = row.left + 2, box.top + TITLE_HEIGHT + LINE_HEIGHT / 2
    canvas.text_rows(lines, at, LINE_HEIGHT, theme.SMALL, theme.MIST)
    for puzzle, height in zip(secrets.open, heights, strict=False):
        draw = _draw_full if height == FULL_HEIGHT else _draw_brief
        draw(canvas, scene, puzzle, row._replace(height=height - ROW_GAP))
        row = row.moved(0, height)
    if teaser:
        _draw_teaser(canvas, play, teaser, row._replace(height=TEASER_HEIGHT))
    return box


def _advice_to_call(play: Play) -> str:
    """Spreading a secret comes first. A child is for a store that is full, or one short,
    with no unknown secret soon needed."""
    game, secrets = play.game, play.secrets
    if secrets.known_to_few and can_call(game):
        return HOW_TO_SPREAD
    ready = [jiva.name for jiva in play.clan if secrets.could_have_child(jiva.id)]
    spare = game.vidyas >= max(1, game.player_scenario.deva.store - 1)
    needed = any(
        not secrets.holders(puzzle.secret.name) and puzzle.season.strikes - game.tick < KEEP_TICKS
        for puzzle in secrets.open
    )
    return SPARE_VIDYA.format(ready[0]) if ready and spare and not needed else ""


def fitted_heights(count: int, room: float) -> list[int]:
    """The height of each of the first secrets."""
    if count == 0:
        return []
    shown = max(1, min(count, 1 + int((room - FULL_HEIGHT) // BRIEF_HEIGHT)))
    full = int((room - shown * BRIEF_HEIGHT) // (FULL_HEIGHT - BRIEF_HEIGHT))
    full = max(1, min(full, shown, MOST_PRESSING))
    return [FULL_HEIGHT] * full + [BRIEF_HEIGHT] * (shown - full)


def _draw_full(canvas: Canvas, scene: Scene, puzzle: Puzzle, box: Box) -> None:
    play, game, (secret, season) = scene.play, scene.play.game, puzzle
    head = box._replace(height=HEAD_HEIGHT)
    right, y = _draw_ends(canvas, play, puzzle, head), head.centre[1]
    clock, x = countdown(game, season), head.left + 22
    room = right - x - canvas.width_of(clock, theme.SMALL) - 6
    x += canvas.text(season.label, (x, y), theme.BOLD, theme.WHITE, room=room) + 4
    ink = theme.AMBER if game.tick >= season.strikes else theme.MIST
    canvas.text(clock, (x, y), theme.SMALL, ink)
    tiles = box._replace(top=head.bottom, height=TILE_HEIGHT).split([1, 1], 4)
    for look, tile in zip(secret.looks, tiles, strict=True):
        counts = Box(tile.left + 40, tile.centre[1], tile.width - 40, tile.height / 2)
        _draw_tile(canvas, scene, secret, look, tile, counts)
        name = words.short_name(game.scenario, secret, look)
        at = counts.left + 2, tile.top + 12
        canvas.text(name, at, theme.SMALL_BOLD, theme.WHITE, room=counts.width - 3)
        _draw_tally(canvas, secret, look, counts)
        if secret.proven:
            draw_verdict(canvas, (counts.left - 7, tile.bottom - 8), secret.proven == look.kind, 6)


def _draw_brief(canvas: Canvas, scene: Scene, puzzle: Puzzle, box: Box) -> None:
    play = scene.play
    right = _draw_ends(canvas, play, puzzle, box, brief=True)
    clock = countdown(play.game, puzzle.season)
    canvas.text(clock, (box.left + 22, box.centre[1]), theme.SMALL, theme.MIST, room=46)
    tiles = box._replace(left=box.left + 70, width=right - box.left - 74).split([1, 1], 3)
    for look, tile in zip(puzzle.secret.looks, tiles, strict=True):
        counts = tile._replace(left=tile.left + 24, width=tile.width - 24)
        _draw_tile(canvas, scene, puzzle.secret, look, tile, counts)
        if puzzle.secret.proven:
            draw_verdict(canvas, counts.centre, puzzle.secret.proven == look.kind, 6)
        else:
            _draw_count(canvas, look.animals, (counts.left, counts.centre[1]))


def _draw_ends(canvas: Canvas, play: Play, puzzle: Puzzle, row: Box, brief: bool = False) -> float:
    """The hardship's icon, and how many know its secret. Returns the x where that begins."""
    game, (secret, season), y = play.game, puzzle, row.centre[1]
    canvas.hotspots.add(row, tip=season_tip(game, season))
    canvas.icon(season_icon(game.scenario, season.hardship), (row.left + 10, y), 17)
    holders, size = play.secrets.holders(secret.name), len(play.clan)
    ink = theme.PALE_GREEN if holders else theme.AMBER
    text = f"{holders}/{size}" if brief else f"{holders}/{size} know"
    tip = f"{secret.label}\nKnown to {holders} of your {size} Jivas."
    if game.tick < secret.shunned_until and holders < size:
        wait = time_span(secret.shunned_until - game.tick)
        text, ink = text if brief else "shunned", HARMFUL_INK
        tip += f"\n{words.SHUNNED.format(wait)}"
    left = row.right - 2 - canvas.text(text, (row.right - 2, y), theme.SMALL_BOLD, ink, RIGHT)
    canvas.hotspots.add(row._replace(left=left, width=row.right - left), tip=tip)
    return left


def _draw_tile(
    canvas: Canvas, scene: Scene, secret: SecretView, look: LookView, tile: Box, counts: Box
) -> None:
    """Its ground, its picture and its two clicks. It is rimmed while a sign is on the map."""
    play, show_look = scene.play, partial(_show_look, scene, look.kind)
    scenario, selected = play.game.player_scenario, play.living_jiva
    tip = words.look_tip(scenario, secret, look, selected.view.name if selected else "your camp")
    hovered = canvas.hotspots.add(tile, show_look, tip)
    show_sign = partial(play.show_sign, look) if look.signs else show_look
    on_counts = canvas.hotspots.add(counts, show_sign, words.tally_tip(scenario, look))
    ground = TRUE_GROUND if secret.proven == look.kind else theme.SLATE
    canvas.rect(tile, theme.LIT_SLATE if hovered and not on_counts else ground, 8)
    if on_counts:
        canvas.rect(counts, theme.LIT_SLATE, 8)
    latest = [sign.seconds for sign in play.secrets.signs if sign.kind == look.kind]
    if latest and play.played - latest[-1] < SIGN_SECONDS:
        canvas.rect(tile, theme.SAND, 8, stroke=1.5)
    side = tile.height - 6
    picture = Box(tile.left + 3, tile.top + 3, side, side)
    canvas.rect(picture, theme.PALE_GREEN, 6)
    canvas.icon(scenario.kinds[look.kind].sprite or "sprout", picture.centre, side - 3)


def _show_look(scene: Scene, kind: str) -> None:
    play = scene.play
    origin = play.living_jiva.view.cell if play.living_jiva else play.secrets.camp
    if cell := nearest_look(scene, kind, origin):
        play.visit(cell)


def _draw_tally(canvas: Canvas, secret: SecretView, look: LookView, box: Box) -> None:
    """A print for each animal, until somebody's trial gives the verdict."""
    x, y = box.left + 2, box.centre[1] - 1
    if secret.proven:
        true = secret.proven == look.kind
        text = words.trials(secret, look)
        ink = theme.PALE_GREEN if true else HARMFUL_INK
        canvas.text(text, (x + 2, y), theme.SMALL, ink, room=box.width - 4)
    elif look.animals > MOST_PAWS:
        _draw_count(canvas, look.animals, (x, y))
    elif look.animals:
        for paw in range(look.animals):
            canvas.icon(PAW, (x + (paw + 0.5) * PAW_SIDE, y), PAW_SIDE + 1)
    else:
        canvas.text("no signs", (x, y), theme.SMALL, theme.MIST)


def _draw_count(canvas: Canvas, count: int, left_middle: Point) -> None:
    x, y = left_middle
    canvas.icon(PAW, (x + PAW_SIDE / 2, y), PAW_SIDE + 1)
    canvas.text(str(count), (x + PAW_SIDE + 3, y), theme.SMALL_BOLD, theme.SAND)


def _draw_teaser(canvas: Canvas, play: Play, puzzle: Puzzle, row: Box) -> None:
    game, (secret, season), y = play.game, puzzle, row.centre[1]
    wait = time_span(secret.appears - game.tick)
    tip = f"{season.label}\nIts secret has yet to appear. Sprouts mark where it will stand."
    canvas.hotspots.add(row, tip=tip)
    canvas.icon("sprout", (row.left + 10, y), 15)
    text = f"{season.label}: a secret appears in {wait}"
    canvas.text(text, (row.left + 22, y), theme.SMALL, theme.MIST, room=row.width - 22)
