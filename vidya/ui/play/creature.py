"""The selected animal, as last seen."""

from vidya.game.fauna import AnimalView, find_animal
from vidya.game.game import Game


class Creature:
    def __init__(self, game: Game, view: AnimalView) -> None:
        self._game, self.view, self.alive = game, view, True

    def update(self) -> None:
        view = find_animal(self._game, self.view.species, self.view.id) if self.alive else None
        self.view, self.alive = view or self.view, view is not None
