"""Opening life stories and family trees, and going between them."""

from functools import partial

from vidya.beings.state import PLAYER
from vidya.game.names import jiva_name
from vidya.ui.hud.family_tree import FamilyTree
from vidya.ui.hud.life_story import LifeStory
from vidya.ui.paint.dialog import Dialogs
from vidya.ui.play.family import Family
from vidya.ui.play.play import Play


class PeopleDialogs:
    """However the player goes to and fro, at most one tree and one story above it are open."""

    def __init__(self, play: Play, dialogs: Dialogs) -> None:
        self._play, self._dialogs = play, dialogs

    def open_selected(self) -> None:
        if self._play.selected_jiva:
            self.open_life(self._play.selected_jiva.view.id)
        elif self._play.game.clans():
            self._play.notify("First choose a Jiva: click one, or press Tab.")

    def open_life(self, jiva: int) -> None:
        game = self._play.game
        if person := game.person(jiva):
            self._show_life(Family(game, person.clan), jiva)
        else:
            self._play.notify(
                f"{jiva_name(game.scenario, jiva)} died too long ago to be remembered."
            )

    def open_tree(self) -> None:
        """Of the selected Jiva's clan, or else of the player's."""
        if selected := self._play.selected_jiva:
            self._show_tree(Family(self._play.game, selected.view.clan), selected.view.id)
        else:
            self.open_own_tree()

    def open_own_tree(self) -> None:
        if self._play.game.clans():
            self._show_tree(Family(self._play.game, PLAYER), None)

    def _show_life(self, family: Family, jiva: int) -> None:
        self._dialogs.open(
            LifeStory(family, jiva, partial(self._turn_to_tree, family), self._watch)
        )

    def _show_tree(self, family: Family, focus: int | None) -> None:
        self._dialogs.open(FamilyTree(family, focus, partial(self._show_life, family)))

    def _turn_to_tree(self, family: Family, focus: int) -> None:
        self._dialogs.back()
        if isinstance(self._dialogs.top, FamilyTree):
            self._dialogs.back()
        self._show_tree(family, focus)

    def _watch(self, jiva: int) -> None:
        self._dialogs.close_all()
        self._play.select(jiva)
