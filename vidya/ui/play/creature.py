"""The selected animal, as last seen."""

from vidya.game.evolution.minds import MindView, mind_of
from vidya.game.fauna import AnimalView, find_animal
from vidya.game.game import Game


class Creature:
    def __init__(self, game: Game, view: AnimalView) -> None:
        self._game, self.view, self.alive = game, view, True
        self.mind = self._mind_now()

    def update(self) -> None:
        view = find_animal(self._game, self.view.species, self.view.id) if self.alive else None
        self.view, self.alive = view or self.view, view is not None
        self.mind = self._mind_now()

    def _mind_now(self) -> MindView | None:
        thinks = self.alive and self.view.mind != "reactive"
        return mind_of(self._game, self.view.species, self.view.id) if thinks else None
