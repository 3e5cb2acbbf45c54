"""A player's choices at a crossing, while they can still be changed, and what follows from them."""

from dataclasses import replace

from vidya.game.game import Game
from vidya.game.passage import Draft, Thing
from vidya.game.views.people import Person
from vidya.scenario.clans import as_player
from vidya.scenario.voyage import ISLANDS, island_rules, voyage_rules
from vidya.voyage.boarding import Lore
from vidya.voyage.deal import Offer
from vidya.voyage.voyage import Voyage


class Plan:
    """It starts from the choices that the game was saved with, or else from the likeliest."""

    def __init__(self, voyage: Voyage) -> None:
        self._voyage, self.crossing = voyage, voyage.crossing()
        self._digest = voyage.game.digest
        self.carries_lore = voyage_rules(voyage.passage.settings).carry_minds
        self.island, self.boon = 0, next(iter(self.crossing.boons), None)
        self.aboard = self.crossing.best_passengers(self.boon)
        if (draft := voyage.passage.draft) and self._fits(draft):
            self.island, self.aboard, self.boon = draft.island, list(draft.passengers), draft.boon
        self._lifespans = {boon: self._lifespan(boon) for boon in [None, *self.crossing.boons]}

    @property
    def offer(self) -> Offer:
        return self.crossing.islands[self.island]

    @property
    def is_last(self) -> bool:
        return self.offer.number == ISLANDS

    @property
    def seats(self) -> int:
        return self.crossing.seats_with(self.boon)

    def choose_island(self, island: int) -> None:
        self.island = island
        self._note()

    def choose_boon(self, boon: str) -> None:
        """If it takes seats away, those who know least go ashore."""
        untouched, self.boon = self.aboard == self.crossing.best_passengers(self.boon), boon
        wisest = sorted(self.aboard, key=lambda jiva: -len(self.lore_of(jiva)))
        self.aboard = (
            self.crossing.best_passengers(boon) if untouched else sorted(wisest[: self.seats])
        )
        self._note()

    def seat_the_best(self) -> None:
        self.aboard = self.crossing.best_passengers(self.boon)
        self._note()

    def toggle(self, jiva: int) -> bool:
        """Take her aboard, or put her ashore. False if there is no seat for her."""
        if jiva not in self.aboard and len(self.aboard) >= self.seats:
            return False
        self.aboard = sorted(set(self.aboard) ^ {jiva})
        self._note()
        return True

    def lore_of(self, jiva: int) -> Lore:
        """What she would bring."""
        return self.crossing.lore[jiva] if self.carries_lore else {}

    def holders(self, secret: str) -> list[int]:
        """Those aboard who have a lesson about it."""
        return [jiva for jiva in self.aboard if secret in self.lore_of(jiva)]

    def known(self) -> dict[str, Thing]:
        """Each secret of which any of the living has a lesson."""
        lore = map(self.lore_of, self.crossing.lore)
        return {secret: lesson.thing for each in lore for secret, lesson in each.items()}

    def left_behind(self) -> dict[str, Thing]:
        return {name: thing for name, thing in self.known().items() if not self.holders(name)}

    def last_tick_of(self, person: Person) -> int | None:
        """The tick of the next island by which age will have killed her, if it lasts so long."""
        left = self._lifespans[self.boon] - (self._voyage.game.tick - person.born)
        return max(0, int(left)) if left <= self.offer.scenario.ending.at else None

    def landing(self) -> Game:
        """The next island. The plan's own voyage stays at the crossing."""
        voyage = Voyage(self._voyage.game)
        voyage.sail(self.island, self.aboard, self.boon)
        return voyage.game

    def _lifespan(self, boon: str | None) -> float:
        passage, offer = self._voyage.passage, self.offer
        held = [*passage.boons, *filter(None, [boon])]
        rules = island_rules(offer.number, passage.settings, offer.keys, held)
        return as_player(rules).body.lifespan

    def _fits(self, draft: Draft) -> bool:
        crossing = self.crossing
        return (
            draft.digest == self._digest
            and draft.island < len(crossing.islands)
            and (draft.boon in crossing.boons if crossing.boons else draft.boon is None)
            and draft.passengers == sorted(set(draft.passengers) & set(crossing.lore))
            and len(draft.passengers) <= crossing.seats_with(draft.boon)
        )

    def _note(self) -> None:
        """In the game, so that every save of it holds the choices."""
        game = self._voyage.game
        draft = Draft(
            digest=self._digest, island=self.island, passengers=self.aboard, boon=self.boon
        )
        passage = self._voyage.passage.model_copy(update={"draft": draft})
        game.origin = replace(game.origin, passage=passage)
