"""Charts of the clans and the animals."""

from itertools import cycle

from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.ui import theme
from vidya.ui.paint.chart import Chart, Series
from vidya.ui.words.things import sentence_case


def clan_chart(game: Game) -> Chart:
    """Up to this very tick, so that a clan that has just died out ends at zero."""
    census, alive = game.census(), game.state.life.clans["alive"].tolist()
    series = [
        Series(clan_name(clan), theme.costume_of(clan).colour, [*census[clan_name(clan)], count])
        for clan, count in enumerate(alive)
    ]
    return Chart([*census["tick"], game.tick], series)


def animal_chart(game: Game) -> Chart:
    census, colours = game.census(), cycle(theme.SPECIES_COLOURS)
    series = [
        Series(sentence_case(name.replace("_", " ")), next(colours), [*census[name], count])
        for name, count in game.populations.items()
    ]
    return Chart([*census["tick"], game.tick], series)
