"""The signs card: the secrets that matter now, and the evidence for each look-alike."""

from functools import partial

from vidya.game.views.seasons import LookView, SecretView
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.hud.goals import WIDTH
from vidya.ui.hud.lore import OLD_LORE, draw_old_mark
from vidya.ui.hud.roster import draw_face
from vidya.ui.overlays.signs import (
    PAW,
    SIGN_SECONDS,
    draw_counts,
    draw_verdict,
    nearest_look,
)
from vidya.ui.paint.box import Box, Point
from vidya.ui.paint.canvas import LEFT, RIGHT, Canvas
from vidya.ui.paint.hotspots import Action
from vidya.ui.paint.widgets import OFF, Button, card
from vidya.ui.play.advice import Advice, Adviser
from vidya.ui.play.play import Play
from vidya.ui.play.secrets import MOST_PRESSING, Puzzle
from vidya.ui.scene.scene import Scene
from vidya.ui.words import hunches, lore
from vidya.ui.words import signs as words
from vidya.ui.words.clans import is_contest_of_sizes, race
from vidya.ui.words.seasons import countdown, is_silent, season_icon, season_tip
from vidya.ui.words.status import time_span

PADDING = 9
TITLE_HEIGHT, LINE_HEIGHT = 29, 15
HEAD_HEIGHT, TILE_HEIGHT, ROW_GAP = 22, 42, 4
NOTE_HEIGHT = 16
FULL_HEIGHT = HEAD_HEIGHT + TILE_HEIGHT + NOTE_HEIGHT + ROW_GAP  # old lore and shunning add notes
FACE_SIDE, ADVICE_PADDING = 24, 4
BRIEF_HEIGHT, TEASER_HEIGHT = 28, 22
MOST_PAWS, PAW_SIDE, EYE_SIDE = 4, 12, 15
TRUE_GROUND, HARMFUL_INK = theme.rgb(0x2A6B47), theme.rgb(0xFF9C85)


def draw_signs(
    canvas: Canvas,
    scene: Scene,
    adviser: Adviser,
    corner: Point,
    floor: float,
    open_lore: Action | None,
) -> Box | None:
    """The most pressing secret is always in full. The rest shrink to a row, or go, to fit."""
    play, secrets = scene.play, scene.play.secrets
    if not secrets.puzzles:
        return None
    advice = adviser.advice(canvas.hotspots.pointer)
    lines = _lines_for(canvas, play, advice)
    about = Box(corner[0] + PADDING, corner[1] + TITLE_HEIGHT, WIDTH - 2 * PADDING, 0)
    margin = 2 * ADVICE_PADDING * bool(advice and advice.jiva)
    about = adviser.seat = about._replace(height=len(lines) * LINE_HEIGHT + margin)
    top = about.bottom + 2
    heights = _heights_for(play, floor - top)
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
    _draw_advice(canvas, play, advice, lines, about)
    for puzzle, height in zip(secrets.open, heights, strict=False):
        draw = _draw_full if height >= FULL_HEIGHT else _draw_brief
        draw(canvas, scene, puzzle, row._replace(height=height - ROW_GAP))
        row = row.moved(0, height)
    if teaser:
        _draw_teaser(canvas, play, teaser, row._replace(height=TEASER_HEIGHT))
    return box


def _lines_for(canvas: Canvas, play: Play, advice: Advice | None) -> list[str]:
    """What stands under the title: advice, or how the Silence goes, or how to read the card."""
    game, secrets = play.game, play.secrets
    if advice:
        indent = (FACE_SIDE + 3 * ADVICE_PADDING) * bool(advice.jiva)
        return canvas.wrap(advice.text, theme.SMALL, WIDTH - 2 * PADDING - 2 - indent)
    if is_silent(game):
        return [words.ON_THEIR_OWN, *([race(game)] if is_contest_of_sizes(game) else [])]
    lines = [words.HOW_TO_READ] if secrets.open else []
    if play.live and secrets.open and not (game.vidyas_given or any(secrets.lessons.values())):
        wariness = game.player_scenario.clans.wariness
        lines += [words.HOW_TO_TEACH] + [words.BEWARE.format(time_span(wariness))] * bool(wariness)
    return lines


def _draw_advice(
    canvas: Canvas, play: Play, advice: Advice | None, lines: list[str], box: Box
) -> None:
    """Advice that names a Jiva is a button, which aims with her."""
    x, y, ink = box.left + 2, box.top + LINE_HEIGHT / 2, theme.MIST
    if advice and (jiva := advice.jiva):
        tip = f"Aim a vidya for {jiva.name}"
        hovered = canvas.hotspots.add(box, partial(play.aim_with, jiva.id), tip)
        canvas.rect(box, theme.LIT_SLATE if hovered else theme.SLATE, 8)
        canvas.rect(box, theme.GOLD, 8, stroke=1.5)
        face = Box(box.left + ADVICE_PADDING, box.centre[1] - FACE_SIDE / 2, FACE_SIDE, FACE_SIDE)
        draw_face(canvas, play.game.player_scenario, jiva, face)
        x, y, ink = face.right + ADVICE_PADDING, y + ADVICE_PADDING, theme.WHITE
    canvas.text_rows(lines, (x, y), LINE_HEIGHT, theme.SMALL, ink)


def _heights_for(play: Play, room: float) -> list[int]:
    secrets = play.secrets
    notes = (bool(secrets.old_lore(each)) + secrets.is_shunned(each) for each, _ in secrets.open)
    fulls = [FULL_HEIGHT + NOTE_HEIGHT * count for count in notes]
    heights = fitted_heights(len(fulls), room, max(fulls, default=0))
    return list(map(min, heights, fulls))


def fitted_heights(count: int, room: float, tallest: int) -> list[int]:
    """The height of each of the first secrets."""
    if count == 0:
        return []
    shown = max(1, min(count, 1 + int((room - tallest) // BRIEF_HEIGHT)))
    full = int((room - shown * BRIEF_HEIGHT) // (tallest - BRIEF_HEIGHT))
    full = max(1, min(full, shown, MOST_PRESSING))
    return [tallest] * full + [BRIEF_HEIGHT] * (shown - full)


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
    note = box._replace(top=head.bottom + TILE_HEIGHT + 1, height=NOTE_HEIGHT)
    if play.secrets.is_shunned(secret):
        _draw_shunning(canvas, play, puzzle, note)
        note = note.moved(0, NOTE_HEIGHT)
    _draw_odds(canvas, play, secret, note)
    if old := play.secrets.old_lore(secret):
        _draw_old_lore(canvas, play, secret, old, note.moved(0, NOTE_HEIGHT))


def _draw_odds(canvas: Canvas, play: Play, secret: SecretView, row: Box) -> None:
    """Each look-alike's chance under its tile, with a bar between, or else who gave the proof."""
    y = row.centre[1]
    if secret.proven:
        canvas.text(
            words.trials(secret), (row.left + 2, y), theme.SMALL, theme.MIST, room=row.width
        )
        return
    canvas.hotspots.add(row, tip=hunches.odds_tip(play.game, secret))
    bar = Box(row.left + 32, y - 3, row.width - 64, 6)
    parts = bar.split([max(0.04, look.chance) for look in secret.looks], 2)
    ends = (row.left + 2, LEFT), (row.right - 2, RIGHT)
    for look, part, (x, align) in zip(secret.looks, parts, ends, strict=True):
        leads = round(look.chance, 2) > 0.5
        canvas.rect(part, theme.PALE_GREEN if leads else theme.LIT_SLATE, 3)
        ink = theme.PALE_GREEN if leads else theme.MIST
        canvas.text(hunches.percent(look.chance), (x, y), theme.SMALL_BOLD, ink, align)


def _draw_shunning(canvas: Canvas, play: Play, puzzle: Puzzle, row: Box) -> None:
    names = [jiva.name for jiva in play.secrets.desperate(puzzle.secret, play.clan)]
    canvas.hotspots.add(row, tip=f"Shunned\n{words.shunning_tip(play.game, *puzzle)}")
    text = words.who_would_try(play.game.player_scenario, puzzle.season, names)
    ink = theme.PALE_GREEN if names else HARMFUL_INK
    canvas.text(text, (row.left + 2, row.centre[1]), theme.SMALL, ink, room=row.width)


def _draw_old_lore(
    canvas: Canvas, play: Play, secret: SecretView, old: tuple[str, int], row: Box
) -> None:
    scenario, y = play.game.scenario, row.centre[1]
    text, doubted = lore.trust_in(scenario, secret, *old)
    tip = f"Old lore: {old[1]} of yours trust {scenario.label_of(old[0])}\n{lore.OLD_LORE}"
    canvas.hotspots.add(row, tip=tip)
    draw_old_mark(canvas, (row.left + 8, y), 6.5)
    ink = HARMFUL_INK if doubted else OLD_LORE
    canvas.text(text, (row.left + 18, y), theme.SMALL, ink, room=row.width - 16)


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
            chance = hunches.percent(look.chance)
            canvas.text(chance, (counts.left, counts.centre[1]), theme.SMALL_BOLD, theme.SAND)


def _draw_ends(canvas: Canvas, play: Play, puzzle: Puzzle, row: Box, brief: bool = False) -> float:
    """The hardship's icon, and how many know its secret. Returns the x where that begins."""
    game, (secret, season), y = play.game, puzzle, row.centre[1]
    canvas.hotspots.add(row, tip=season_tip(game, season))
    canvas.icon(season_icon(game.scenario, season.hardship), (row.left + 10, y), 17)
    holders, size = play.secrets.holders(secret), len(play.clan)
    ink, verb = theme.PALE_GREEN if holders else theme.AMBER, "know"
    if not secret.proven and play.secrets.old_lore(secret):
        ink, verb = OLD_LORE, "trust"
    text = f"{holders}/{size}" if brief else f"{holders}/{size} {verb}"
    tip = f"{secret.label}\nKnown to {holders} of your {size} Jivas."
    if play.secrets.is_shunned(secret):
        wait = time_span(secret.shunned_until - game.tick)
        text, ink = wait if brief else f"shunned {wait}", HARMFUL_INK
        tip += f"\n{words.shunning_tip(game, secret, season)}"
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
    """A print for each animal and an eye for each hunch, until a trial gives the verdict."""
    x, y = box.left + 2, box.centre[1] - 1
    if secret.proven:
        true = secret.proven == look.kind
        text = words.verdict(secret, look)
        ink = theme.PALE_GREEN if true else HARMFUL_INK
        canvas.text(text, (x + 2, y), theme.SMALL, ink, room=box.width - 4)
    elif look.animals + look.hunches > MOST_PAWS:
        draw_counts(canvas, look, (x, y))
    elif marks := [PAW] * look.animals + [hunches.EYE] * look.hunches:
        for mark in marks:
            side = PAW_SIDE if mark == PAW else EYE_SIDE
            canvas.icon(mark, (x + side / 2, y), side + 1)
            x += side
    else:
        canvas.text("no signs", (x, y), theme.SMALL, theme.MIST)


def _draw_teaser(canvas: Canvas, play: Play, puzzle: Puzzle, row: Box) -> None:
    game, (secret, season), y = play.game, puzzle, row.centre[1]
    wait = time_span(secret.appears - game.tick)
    tip = f"{season.label}\nIts secret has yet to appear. Sprouts mark where it will stand."
    text = f"{season.label}: a secret appears in {wait}"
    if secret.appears >= game.player_scenario.deva.silence:
        text = f"{season.label}: old lore only"
        tip = f"{season.label}\nIts secret appears in the Silence, too late for you to teach it."
    canvas.hotspots.add(row, tip=tip)
    canvas.icon("sprout", (row.left + 10, y), 15)
    canvas.text(text, (row.left + 22, y), theme.SMALL, theme.MIST, room=row.width - 22)
