"""The top bar: the day, the weather, the clans, the store of vidyas and the speeds."""

from functools import partial

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name, day_of
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.hud.seasons import SILENCE, draw_forecast
from vidya.ui.overlays.rivals import draw_clan_star
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import Canvas
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.paint.layout import BAR_HEIGHT, MARGIN, Layout
from vidya.ui.paint.widgets import OFF, ON, Button, ButtonStyle, portrait
from vidya.ui.play.pace import FLAT_OUT, SPEEDS
from vidya.ui.play.play import Play
from vidya.ui.words import seasons
from vidya.ui.words.animals import species_name
from vidya.ui.words.clans import clan_tip, has_rival_deva, is_contest_of_sizes
from vidya.ui.words.status import forecasts, next_vidya

MIDLINE, UPPER, LOWER = BAR_HEIGHT / 2, 14, 31
LOGO_WIDTH = 120
WEATHER_WIDTH = 198
FORECAST_SHARE, WIDEST_FORECAST = 0.56, 560  # of the room that it shares with the clans
NARROWEST_FORECAST, AIMING_WIDTH = 230, 320
LOGO_AND_FORECAST = 1500  # the least width of a bar with both
FORECAST_SECONDS = 3  # each, when there are several
MOST_CLANS = 5
NAMED_WIDTH = 84
MOST_PIPS = 12
MOST_STARS = 5
STAR_SIDE = 23
BUTTON_WIDTH = 30
BARE = ButtonStyle(theme.NAVY, theme.SLATE, theme.MIST, theme.NAVY)


def draw_top_bar(canvas: Canvas, play: Play, layout: Layout, tools: list[Button]) -> None:
    """`tools` go at the right end. While a vidya is aimed, advice takes the clans' place."""
    canvas.hotspots.add(layout.bar)
    canvas.rect(layout.bar, theme.NAVY)
    left, has_clans = 0.0, bool(play.game.clans())
    if layout.wide and (layout.bar.width >= LOGO_AND_FORECAST or not play.secrets.in_play):
        canvas.icon("star", (24, MIDLINE), 26)
        canvas.text("Vidya", (42, MIDLINE), theme.TITLE, theme.PARCHMENT)
        left = _divider(canvas, LOGO_WIDTH)
    right = layout.bar.right - MARGIN + 2
    for tool in reversed(tools):
        right -= BUTTON_WIDTH - 2
        tool.draw(canvas, Box(right, 8, BUTTON_WIDTH - 2, 28), BARE)
    right = _divider(canvas, _draw_speeds(canvas, play, right - 6, layout.wide) - 10)
    if has_clans and (play.game.player_scenario.deva.store or seasons.is_silent(play.game)):
        right = _divider(canvas, _draw_store(canvas, play, right))
    if play.secrets.in_play:
        width = round(min(WIDEST_FORECAST, FORECAST_SHARE * (right - left)))
        if play.aiming:
            width = round(max(NARROWEST_FORECAST, min(width, right - left - AIMING_WIDTH)))
        draw_forecast(canvas, play, Box(left, 0, width, BAR_HEIGHT))
    else:
        width = WEATHER_WIDTH
        _draw_weather(canvas, play, left)
    left = _divider(canvas, left + width)
    if play.aim:
        _draw_aiming(canvas, play, play.aim.jiva.name, Box(left + 8, 4, right - left - 16, 36))
    elif has_clans:
        _draw_clans(canvas, play, left + 6, right - 4)
    else:
        _draw_species(canvas, play.game, left + MARGIN, right)


def _draw_aiming(canvas: Canvas, play: Play, name: str, box: Box) -> None:
    canvas.rect(box, theme.GOLD, 10)
    x, room = box.left + 12, box.width - 18
    title = f"Suggest a place to {name}"
    canvas.text(title, (x, UPPER + 1), theme.LARGE_BOLD, theme.INK, room=room)
    what = "the square or a badge" if play.secrets.pressing else "in the gold square"
    canvas.text(f"Click {what}. Esc cancels.", (x, LOWER), theme.SMALL, theme.INK, room=room)


def _divider(canvas: Canvas, x: float) -> float:
    canvas.rect(Box(round(x), 10, 1, BAR_HEIGHT - 20), theme.LIT_SLATE)
    return x


def _draw_weather(canvas: Canvas, play: Play, left: float) -> None:
    phrases = forecasts(play.game)
    tip = "\n".join(["Hardships", *(phrases or ["None is announced."])])
    canvas.hotspots.add(Box(left, 0, WEATHER_WIDTH, BAR_HEIGHT), tip=tip)
    canvas.icon("icon-warning" if phrases else "icon-sun", (left + 22, MIDLINE), 22)
    canvas.text(f"Day {day_of(play.game.tick)}", (left + 41, UPPER), theme.LARGE_BOLD, theme.WHITE)
    phrase = (
        phrases[int(play.seconds / FORECAST_SECONDS) % len(phrases)] if phrases else "Fair weather"
    )
    colour = theme.AMBER if phrases else theme.MIST
    canvas.text(phrase, (left + 41, LOWER), theme.SMALL, colour, room=WEATHER_WIDTH - 45)


def _draw_clans(canvas: Canvas, play: Play, left: float, right: float) -> None:
    """The player's clan and its largest rivals."""
    counts = [clan.alive for clan in play.game.clans()]
    leaders = sorted(range(len(counts)), key=lambda clan: (clan != PLAYER, -counts[clan]))
    shown = sorted(leaders[:MOST_CLANS])
    width = min(150, (right - left) // len(shown))
    for place, clan in enumerate(shown):
        seat = Box(left + place * width, 4, width - 2, BAR_HEIGHT - 8)
        _draw_clan(canvas, play, clan, counts, seat)


def _draw_clan(canvas: Canvas, play: Play, clan: int, counts: list[int], seat: Box) -> None:
    """A narrow seat has no room for its name. Where the largest clan wins, it has a crown."""
    count, contested = counts[clan], is_contest_of_sizes(play.game)
    x, name, tip = seat.left, clan_name(clan), clan_tip(play.game, counts, clan)
    hovered = canvas.hotspots.add(seat, partial(play.select_next, clan=clan), tip)
    if hovered or clan == PLAYER:
        canvas.rect(seat, theme.LIT_SLATE if hovered else theme.SLATE, BAR_HEIGHT)
    shade = theme.WHITE if count else theme.faded(theme.WHITE, 0.4)
    portrait(canvas, whole_jiva(clan), (x + 18, MIDLINE), 28, shade)
    if contested and count == max(counts) and counts.count(count) == 1:
        canvas.icon("icon-crown", (x + 7, 9), 17)
    if count and has_rival_deva(play.game, clan):
        draw_clan_star(canvas, clan, (x + 6, 33), 13)
    if seat.width < NAMED_WIDTH:
        canvas.text(str(count), (x + 35, MIDLINE), theme.BOLD, shade)
        return
    name += " (you)" if clan == PLAYER and seat.width >= 116 else ""
    canvas.text(name, (x + 37, UPPER), theme.BOLD, shade, room=seat.width - 40)
    pips = x + 42 + canvas.text(str(count or "gone"), (x + 37, LOWER), theme.BOLD, shade)
    pitch, colour = min(8, (seat.width - 62) / MOST_PIPS), theme.costume_of(clan).colour
    for pip in range(min(count, MOST_PIPS) if pitch >= 3.5 else 0):
        canvas.rect(Box(pips + pip * pitch, LOWER - 4, pitch - 1.5, 8), colour, 3)


def _draw_species(canvas: Canvas, game: Game, left: float, right: float) -> None:
    width = 100
    for place, (name, count) in enumerate(game.populations.items()):
        x = left + place * width
        if x + width <= right:
            canvas.hotspots.add(Box(x, 0, width, BAR_HEIGHT), tip=species_name(game.scenario, name))
            canvas.icon(game.scenario.species[name].sprite, (x + 16, MIDLINE), 32)
            canvas.text(f"{count:,}", (x + 38, MIDLINE), theme.LARGE_BOLD, theme.WHITE)


def _draw_store(canvas: Canvas, play: Play, right: float) -> float:
    """Returns its left edge."""
    game, refill = play.game, next_vidya(play.game)
    held, store = game.vidyas, game.player_scenario.deva.store
    stars = MOST_STARS if seasons.is_silent(game) else min(store, MOST_STARS)
    words = 66
    left = right - words - stars * STAR_SIDE - MARGIN
    box = canvas.hotspots.places[Control.STORE] = Box(left, 2, right - left, BAR_HEIGHT - 4)
    if seasons.is_silent(game):
        _draw_silent_store(canvas, play, box)
        return left
    canvas.hotspots.add(box, tip="Your vidyas\nEach suggestion spends one. Use them well.")
    for star in range(stars):
        centre, filled = (left + 8 + (star + 0.5) * STAR_SIDE, MIDLINE), min(held - star, 1)
        if filled < 1:
            canvas.icon("icon-star", centre, STAR_SIDE, theme.LIT_SLATE)
        if filled == 1:
            canvas.rect(Box.around(centre, 16, 16), theme.faded(theme.GOLD, 0.4), 8, blur=14)
        if filled > 0:
            sprite, tint = ("star", theme.WHITE) if filled == 1 else ("icon-star", theme.DEEP_GOLD)
            canvas.icon(sprite, centre, max(4, STAR_SIDE * filled), tint)
    x = right - words + 2
    canvas.text(f"Vidyas {int(held)}", (x, UPPER), theme.BOLD, theme.GOLD, room=words - 4)
    canvas.text(refill, (x, LOWER), theme.SMALL, theme.MIST, room=words - 4)
    return left


def _draw_silent_store(canvas: Canvas, play: Play, box: Box) -> None:
    game, x, room = play.game, box.left + 46, box.width - 48
    canvas.hotspots.add(box, tip=seasons.silence_tip(game))
    canvas.icon(seasons.SILENCE_ICON, (box.left + 24, MIDLINE), 28)
    canvas.text("The Silence", (x, UPPER), theme.LARGE_BOLD, SILENCE, room=room)
    words = f"No vidyas. It {seasons.silence_clock(game)}"
    canvas.text(words, (x, LOWER), theme.SMALL, theme.MIST, room=room)


def _draw_speeds(canvas: Canvas, play: Play, right: float, wide: bool) -> float:
    """Returns their left edge."""
    held = play.pace.paused or play.aiming
    label, icon = ("Paused", "icon-play") if held else ("Pause", "icon-pause")
    pause = Button(label if wide else "", play.toggle_pause, "Pause or resume (Space)", icon=icon)
    buttons = [(pause, 80 if wide else BUTTON_WIDTH, held)]
    for key, speed in enumerate(SPEEDS, 1):
        label, about = (
            ("Max", "Flat out") if speed == FLAT_OUT else (f"{speed}×", f"{speed}× speed")
        )
        button = Button(label, partial(play.set_speed, speed), f"{about} ({key})")
        lit = speed == play.pace.speed and not play.pace.skipping
        buttons.append((button, 40 if speed == FLAT_OUT else BUTTON_WIDTH, lit))
    skip = Button("", play.skip_to_trouble, "Skip to the next trouble (5)", icon="icon-skip")
    buttons.append((skip, BUTTON_WIDTH, play.pace.skipping))
    left = right
    for button, width, lit in reversed(buttons):
        seat = Box(left - width, 8, width, 28)
        button.draw(canvas, seat, ON if lit else OFF)
        left = seat.left - 3
    speeds = seat._replace(width=right - seat.left)
    canvas.hotspots.places |= {Control.PAUSE: seat, Control.SPEED: speeds}
    return seat.left
