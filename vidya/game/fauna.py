"""Read-only snapshots of animals, for the window and for Python users."""

from dataclasses import dataclass

import numpy as np

from vidya.beings.state import Doing
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import XY


@dataclass(frozen=True)
class AnimalView:
    id: int
    species: str
    mind: str  # its kind, as in `species.NAME.mind`
    cell: XY
    sight: int  # the radius within which it notices threats and prey
    age: int  # ticks
    energy: float
    since_drink: int  # ticks
    doing: Doing  # on its latest turn


def herd_of(game: Game, layer: int) -> Array:
    """The records of one species, the dead among them."""
    life = game.state.life
    return np.asarray(life.animals[layer])[: life.herds[layer].used]


def slot_in(herd: Array, animal: int) -> int | None:
    """By permanent id. None once it is dead."""
    slots = np.flatnonzero(herd["alive"] & (herd["id"] == animal))
    return int(slots[0]) if len(slots) else None


def find_animal(game: Game, species: str, animal: int) -> AnimalView | None:
    """By permanent id. None once it is dead."""
    herd = herd_of(game, game.scenario.layer_of(species))
    slot = slot_in(herd, animal)
    return None if slot is None else _view(game, species, herd[slot])


def animals_near(game: Game, species: str, cell: XY, radius: int, most: int) -> list[AnimalView]:
    """The nearest of a species in the square around a cell, nearest first."""
    herd = herd_of(game, game.scenario.layer_of(species))
    dx, dy = herd["place"]["x"].astype(int) - cell[0], herd["place"]["y"].astype(int) - cell[1]
    slots = np.flatnonzero(herd["alive"] & (np.maximum(abs(dx), abs(dy)) <= radius))
    nearest = slots[np.argsort(np.hypot(dx[slots], dy[slots]), kind="stable")[:most]]
    return [_view(game, species, herd[slot]) for slot in nearest]


def _view(game: Game, species: str, animal: Array) -> AnimalView:
    row, tick = game.scenario.species[species], game.tick
    return AnimalView(
        id=int(animal["id"]),
        species=species,
        mind=row.mind,
        cell=(int(animal["place"]["x"]), int(animal["place"]["y"])),
        sight=row.sight,
        age=tick - int(animal["born"]),
        energy=float(animal["energy"]),
        since_drink=tick - int(animal["drank"]),
        doing=Doing(int(animal["doing"])),
    )
