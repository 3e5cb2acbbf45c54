"""The cultures of a species with the `rules` mind: those alive, how they behave, and their past."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from vidya.beings.animals.minds.state import MAX_CULTURES, Deed, MindType
from vidya.core.records import Array
from vidya.game.evolution.genomes import rules_of
from vidya.game.evolution.seats import layer_of, living_seats
from vidya.game.game import Game
from vidya.scenario.genomes import IfThen
from vidya.sim.census import CULTURE_COLUMNS

MOSTLY = 0.8
LEAST_KEEP = 0.5  # food, as a share of the energy burnt, below which nobody makes a living


class Way(Enum):
    """A way of life, told from what was done and never from the rules."""

    ROAMERS = "roamers"  # live mainly on prey, and hardly ever stand
    WAITERS = "waiters"  # live mainly on prey, and spend half their turns close to a haunt
    VEGETARIANS = "vegetarians"  # four fifths of their food is plants
    OMNIVORES = "omnivores"  # live mainly on plants, with more prey than that
    AMBUSHERS = "ambushers"  # live mainly on prey, and wait for it in the open
    IDLERS = "idlers"  # make no living


@dataclass(frozen=True)
class Habits:
    """Shares from 0 to 1."""

    stepping: float  # of turns
    haunting: float  # of turns
    meat: float  # of the energy gained
    way: Way


@dataclass(frozen=True)
class CultureView:
    number: int  # counts from 1, in the order that they arose
    place: int  # from 0 to 11. No two living cultures share one
    arose: int  # tick
    members: int
    rules: list[IfThen]  # of its best member when last judged, or of its founder
    habits: Habits | None  # of its lives lately judged, once there are any


def habits_of(deeds: Array) -> Habits | None:
    """From a tally by `Deed`."""
    turns, food = float(deeds[Deed.TURNS]), float(deeds[Deed.GRAZED] + deeds[Deed.CAUGHT])
    if turns < 1:
        return None
    stepping, haunting = float(deeds[Deed.STEPS]) / turns, float(deeds[Deed.HAUNTING]) / turns
    meat = float(deeds[Deed.CAUGHT]) / food if food else 0.0
    if food <= LEAST_KEEP * deeds[Deed.BURNT]:
        way = Way.IDLERS
    elif meat < 0.5:
        way = Way.VEGETARIANS if meat <= 1 - MOSTLY else Way.OMNIVORES
    elif stepping >= MOSTLY:
        way = Way.ROAMERS
    else:
        way = Way.WAITERS if haunting >= 0.5 else Way.AMBUSHERS
    return Habits(stepping, haunting, meat, way)


def generation_of(game: Game, species: str) -> int:
    """How many batches of lives have been judged."""
    return int(
        game.state.animal_minds.pools[
            layer_of(game, species, MindType.RULES, MindType.MARKOV)
        ].generation
    )


def cultures_of(game: Game, species: str) -> list[CultureView]:
    """Those with living members, oldest first."""
    layer, animal_minds = layer_of(game, species, MindType.RULES), game.state.animal_minds
    places = animal_minds.seats[layer]["culture"][living_seats(game, layer)]
    counts = np.bincount(places, minlength=MAX_CULTURES).tolist()
    views = [
        CultureView(
            int(culture.number),
            place,
            int(culture.arose),
            members,
            list(rules_of(culture.model, animal_minds.register).values()),
            habits_of(culture.deeds),
        )
        for place, (culture, members) in enumerate(
            zip(animal_minds.cultures[layer], counts, strict=True)
        )
        if members
    ]
    return sorted(views, key=lambda view: view.number)


def divided_species(game: Game) -> dict[str, int]:
    """The row of each species that has had more than one culture."""
    founded = game.state.animal_minds.pools["cultures_founded"]
    return {name: layer for layer, name in enumerate(game.scenario.species) if founded[layer] > 1}


def culture_census(game: Game, species: str) -> tuple[Array, Array]:
    """[tick of `game.census()`, place]: the number of the culture there, and its living members."""
    layer, state = layer_of(game, species, MindType.RULES), game.state
    before = np.count_nonzero(state.animal_minds.mind_rules["mind"][:layer] == MindType.RULES)
    first = len(state.life.clans) + len(state.life.herds) + before * CULTURE_COLUMNS
    rows = state.census[: game.tick // state.status.census_gap + 1, first : first + CULTURE_COLUMNS]
    return rows[:, ::2], rows[:, 1::2]


def culture_history(game: Game, species: str) -> dict[int, Array]:
    """By culture's number, its living members at each tick of `game.census()`."""
    numbers, members = culture_census(game, species)
    return {
        number: (members * (numbers == number)).sum(axis=1)
        for number in np.unique(numbers[members > 0]).tolist()
    }
