"""A game: its map, its clans and animals, and their numbers over time."""

from vidya.game.game import Game
from vidya.game.names import day_of
from vidya.ui import theme
from vidya.ui.notebook.board import Board, ground_colours
from vidya.ui.notebook.card import COLUMN, Card, Curve
from vidya.ui.paint.jiva_parts import whole_jiva
from vidya.ui.scene.sprites.ids import portrait_of
from vidya.ui.words.status import forecasts
from vidya.ui.words.things import icon_of, noun_of, sentence_case

MOST_CLANS, MOST_SPECIES = 5, 6  # that are listed
MOST_PORTRAITS = 100  # of more Jivas, each is a dot
LEAST_THING = 9  # points across
TALLEST_CHART = 220


def game_picture(game: Game) -> str:
    with game.turns.lock:
        result = game.result
        news = f"{result.headline}. {result.sentence}" if result else ". ".join(forecasts(game))
        when = f"Seed {game.seed}, day {day_of(game.tick):,}, tick {game.tick:,}."
        card = Card(game.scenario.title, f"{when} {news}")
        _draw_map(card, game)
        _list_beings(card, game)
        _draw_census(card, game)
    return card.svg()


def _draw_map(card: Card, game: Game) -> None:
    board = Board(card, ground_colours(game.scenario, game.ground, game.kind_map()), (0, 0))
    board.draw(game.scenario, game.kind_map(animals=True), LEAST_THING)
    jivas = sorted(game.jivas(), key=lambda jiva: jiva.cell[1])
    for jiva in jivas:
        radius = 2 if len(jivas) > MOST_PORTRAITS else 6
        card.disc(board.middle_of(jiva.cell), radius, theme.costume_of(jiva.clan).colour)
    for jiva in jivas if len(jivas) <= MOST_PORTRAITS else ():
        board.jiva(portrait_of(game.scenario_of(jiva.clan), jiva), jiva.cell)


def _list_beings(card: Card, game: Game) -> None:
    if clans := game.clans():
        card.heading("Clans" if len(clans) <= MOST_CLANS else f"{MOST_CLANS} of {len(clans)} clans")
    for number, clan in enumerate(clans[:MOST_CLANS]):
        card.row(whole_jiva(number), clan.name, f"{clan.alive:,}", theme.costume_of(number).colour)
    if species := _species_of(game):
        card.heading("Animals")
    for name, colour in zip(species, theme.SPECIES_COLOURS, strict=False):
        label, count = sentence_case(noun_of(game.scenario, name)), f"{game.populations[name]:,}"
        card.row(icon_of(game.scenario, name), label, count, theme.WHITE if clans else colour)


def _species_of(game: Game) -> list[str]:
    """The first few that have ever lived."""
    census = game.census()
    living = (name for name, count in game.populations.items() if count or any(census[name]))
    return list(living)[:MOST_SPECIES]


def _draw_census(card: Card, game: Game) -> None:
    """Of the clans, or of the animals where there is none."""
    clans, census = game.clans()[:MOST_CLANS], game.census()
    colours = {clan.name: theme.costume_of(at).colour for at, clan in enumerate(clans)}
    colours = colours or dict(zip(_species_of(game), theme.SPECIES_COLOURS, strict=False))
    now = game.populations | {clan.name: clan.alive for clan in clans}
    curves = [
        Curve([*census["tick"], game.tick], [*census[name], now[name]], colour)
        for name, colour in colours.items()
    ]
    if curves and game.tick:
        card.chart("Alive", "Tick", curves, min(COLUMN.bottom - card.top, TALLEST_CHART), ",.0f")
