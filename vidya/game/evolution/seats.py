"""Finding a species' minds in a game's state."""

from vidya.beings.animals.minds.state import MindType
from vidya.core.records import Array
from vidya.errors import VidyaError, check_type
from vidya.game.game import Game
from vidya.scenario.messages import check_among


def layer_of(game: Game, species: str, *minds: MindType) -> int:
    """The row of a species, which must have one of these minds."""
    check_type("The game", game, Game, "a Game")
    check_type("The species", species, str, "a name")
    check_among("species", [species], game.scenario.species)
    mind, wanted = game.scenario.species[species].mind, [mind.name.lower() for mind in minds]
    if mind not in wanted:
        raise VidyaError(f"species.{species}.mind is {mind}, and this needs {' or '.join(wanted)}.")
    return game.scenario.layer_of(species)


def living_seats(game: Game, layer: int) -> Array:
    """Youngest first."""
    animals = game.state.life.animals[layer]
    slots = animals["alive"].nonzero()[0]
    seats: Array = slots[(-animals["id"][slots]).argsort()]
    return seats + game.state.animal_minds.mind_rules[layer].first_seat
