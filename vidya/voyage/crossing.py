"""The choices between two islands, and how a bot makes them."""

from dataclasses import dataclass
from typing import NamedTuple

from vidya.game.views.people import Person
from vidya.scenario.voyage import boons
from vidya.voyage.boarding import Lore
from vidya.voyage.deal import Offer


class Choice(NamedTuple):
    island: int  # 0 or 1
    passengers: list[int]  # ids
    boon: str | None  # None only where none is offered


@dataclass(frozen=True)
class Crossing:
    islands: list[Offer]
    boons: list[str]
    people: list[Person]  # the living, oldest first
    lore: dict[int, Lore]  # of each, by id
    seats: int  # without the boon that is about to be chosen
    adult_since: int  # one who was born by this tick is an adult

    def seats_with(self, boon: str | None) -> int:
        return self.seats + (boons()[boon].seats if boon else 0)

    def holders(self, secret: str, among: list[int] | None = None) -> int:
        """How many of the living, or of these, have a lesson about a secret."""
        return sum(secret in self.lore[jiva] for jiva in (self.lore if among is None else among))

    def best_passengers(self, boon: str | None) -> list[int]:
        """One by one: she who brings most lore that is not yet aboard, then most lore, then the
        youngest adult."""
        aboard: list[int] = []

        def worth(person: Person) -> tuple[int, int, int]:
            lore = self.lore[person.id]
            news = sum(not self.holders(secret, aboard) for secret in lore)
            return news, len(lore), -abs(person.born - self.adult_since)

        for _ in range(min(len(self.people), self.seats_with(boon))):
            aboard.append(
                max((each for each in self.people if each.id not in aboard), key=worth).id
            )
        return sorted(aboard)

    def bot_choice(self) -> Choice:
        """The island whose secrets are best known, and the first boon on offer."""
        boon = next(iter(self.boons), None)
        aboard = self.best_passengers(boon)
        known = [
            sum(self.holders(secret, aboard) for secret in offer.scenario.secrets)
            / max(1, len(offer.scenario.secrets))
            for offer in self.islands
        ]
        return Choice(known.index(max(known)), aboard, boon)
