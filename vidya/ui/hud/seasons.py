"""The forecast: a time line of the seasons, with the present and the Silence marked."""

import math
from collections.abc import Callable

from vidya.game.game import Game
from vidya.game.names import TICKS_PER_DAY, day_of
from vidya.game.views.seasons import SeasonView
from vidya.scenario.controls import Control
from vidya.ui import theme
from vidya.ui.paint.box import Box
from vidya.ui.paint.canvas import RIGHT, Canvas
from vidya.ui.play.play import Play
from vidya.ui.words import seasons as words

TRACK_HEIGHT, ICON_SIDE = 7, 19
HINDSIGHT = 3 * TICKS_PER_DAY  # that an endless time line shows
SILENCE = theme.rgb(0xB9A5F5)
SILENT_GROUND = theme.rgb(0x4A3C8C)
COLOURS = {  # by a hardship's look
    "parched": theme.rgb(0xF2A03C),
    "blighted": theme.rgb(0xB98A5C),
    "snow": theme.rgb(0xBFE6FF),
    "miasma": theme.rgb(0xA6D45A),
    "dusk": theme.rgb(0xE0667A),
}


def draw_forecast(canvas: Canvas, play: Play, box: Box) -> None:
    game, forecast = play.game, play.secrets.forecast
    canvas.hotspots.places[Control.FORECAST] = box.inset(3)
    tip = f"The forecast, on day {day_of(game.tick)}\nPoint at a season to read what it brings."
    canvas.hotspots.add(box, tip=tip)
    _draw_headline(canvas, play, Box(box.left + 12, box.top + 3, box.width - 24, 18))
    silent = words.has_silence(game.player_scenario)
    room = box.width - 24 - silent * (ICON_SIDE + 3)
    track = Box(box.left + 12, box.bottom - 13 - TRACK_HEIGHT / 2, room, TRACK_HEIGHT)
    start, end = _span_of(game, forecast)

    def stretch(first: float, last: float) -> Box:
        left, right = (
            track.left + track.width * min(1, max(0, (tick - start) / (end - start)))
            for tick in (first, last)
        )
        return track._replace(left=left, width=right - left)

    if silent:
        _draw_silence(canvas, play, stretch(game.player_scenario.deva.silence, end))
    canvas.rect(track, theme.LIT_SLATE, TRACK_HEIGHT)
    past = stretch(start, game.tick)
    canvas.rect(past, theme.SLATE, TRACK_HEIGHT)
    for season in forecast:
        if season.strikes < end and season.passes > start:
            _draw_season(canvas, play, season, stretch)
    now = Box.around((past.right, track.centre[1]), 3, ICON_SIDE)
    canvas.rect(now.inset(-1.5), theme.NAVY, 3)
    canvas.rect(now, theme.WHITE, 2)


def _span_of(game: Game, forecast: list[SeasonView]) -> tuple[float, float]:
    """The whole game, or else from a little while ago until every season has come round."""
    scenario, tick = game.scenario, game.tick
    if scenario.ending.at < math.inf:
        return 0, max(1, scenario.ending.at)
    rounds = [row.every for row in scenario.hardships.values() if row.season]
    last = max(min(season.passes, season.strikes + HINDSIGHT) for season in forecast)
    return max(0, tick - HINDSIGHT), max(last, tick + max(rounds, default=1))


def _draw_headline(canvas: Canvas, play: Play, row: Box) -> None:
    """What is in force or comes next, and at the right what follows that."""
    game, y = play.game, row.centre[1]
    ahead = [season for season in play.secrets.forecast if game.tick < season.passes]
    text, ink = "Fair weather", theme.WHITE
    aside, aside_ink = f"Day {day_of(game.tick)}", theme.MIST
    if ahead:
        text = words.headline(game, ahead[0])
        warned = ahead[0].strikes - game.scenario.hardships[ahead[0].hardship].warning
        ink = theme.AMBER if game.tick >= warned else theme.WHITE
    if words.silence_is_near(game):
        aside, aside_ink = f"Silence {words.silence_clock(game)}", SILENCE
    elif len(ahead) > 1 and game.tick >= ahead[0].strikes:
        aside = words.headline(game, ahead[1])
    taken = canvas.text(aside, (row.right, y), theme.SMALL, aside_ink, RIGHT, row.width / 2)
    canvas.text(text, (row.left, y), theme.LARGE_BOLD, ink, room=row.width - taken - 6)


def _draw_season(
    canvas: Canvas, play: Play, season: SeasonView, stretch: Callable[[float, float], Box]
) -> None:
    game, band = play.game, stretch(season.strikes, season.passes)
    opacity = 0.35 if game.tick >= season.passes else 1
    colour = COLOURS.get(game.scenario.hardships[season.hardship].look, theme.AMBER)
    canvas.rect(band, theme.faded(colour, opacity), TRACK_HEIGHT)
    badge = Box.around(band.centre, ICON_SIDE, ICON_SIDE)
    canvas.disc(badge.centre, ICON_SIDE / 2 + 1, theme.NAVY)
    icon = words.season_icon(game.scenario, season.hardship)
    canvas.icon(icon, badge.centre, ICON_SIDE, theme.faded(theme.WHITE, opacity))
    tip = words.season_tip(game, season)
    canvas.hotspots.add(badge.joined_with(band), tip=tip)


def _draw_silence(canvas: Canvas, play: Play, band: Box) -> None:
    """It holds the last season, so its own icon stands past the end of the line."""
    badge = Box.around((band.right + ICON_SIDE / 2 + 2, band.centre[1]), ICON_SIDE, ICON_SIDE)
    ground = badge.joined_with(band).inset(-2)
    canvas.rect(ground, SILENT_GROUND, 8)
    canvas.icon(words.SILENCE_ICON, badge.centre, ICON_SIDE)
    canvas.hotspots.add(ground, tip=words.silence_tip(play.game))
