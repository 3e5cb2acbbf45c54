"""A word for each end of each trait, and what it gains and costs."""

from typing import NamedTuple

from vidya.beings.people import MIDDLING, Trait
from vidya.game.views.people import Traits
from vidya.ui.words.things import listed, sentence_case

MARKED = 0.15  # a trait so far from middling earns its word


class Leaning(NamedTuple):
    word: str
    benefit: str
    cost: str
    badge: str = ""  # on her portrait

    @property
    def tip(self) -> str:
        return f"{sentence_case(self.word)}\nBenefit: {self.benefit}\nCost: {self.cost}"


class Ends(NamedTuple):
    low: Leaning
    high: Leaning


ENDS = {
    Trait.GENEROSITY: Ends(
        Leaning("selfish", "she keeps her food for herself.", "the hungry near her go unfed."),
        Leaning("generous", "she feeds the hungry near her.", "the food is her own."),
    ),
    Trait.BOLDNESS: Ends(
        Leaning(
            "timid",
            "she flees early, and is bitten less.",
            "beasts keep her from food and water, and she hunts poorly.",
        ),
        Leaning(
            "bold",
            "beasts seldom keep her from food or water, and she hunts well.",
            "she is bitten more.",
        ),
    ),
    Trait.CURIOSITY: Ends(
        Leaning(
            "wary",
            "she seldom tries a harmful look-alike.",
            "she seldom finds or steals a secret, and her hunches are poorer.",
        ),
        Leaning(
            "curious",
            "she finds and steals secrets, and her hunches are better.",
            "she tries their harmful look-alikes too.",
        ),
    ),
    Trait.TALKATIVENESS: Ends(
        Leaning(
            "quiet",
            "rivals learn little from her, and she needs less water.",
            "what she knows spreads slowly, so she is a poor first pupil.",
            "icon-quiet",
        ),
        Leaning(
            "talkative",
            "what she knows spreads fast, so she is a good first pupil.",
            "rivals learn from her too, and talk makes her thirsty.",
            "icon-talkative",
        ),
    ),
}


def leaning_of(trait: Trait, level: float) -> Leaning | None:
    """None for a level near the middle."""
    if abs(level - MIDDLING) < MARKED:
        return None
    return ENDS[trait].high if level > MIDDLING else ENDS[trait].low


def leanings(traits: Traits) -> list[Leaning]:
    return list(filter(None, map(leaning_of, Trait, traits)))


def character(traits: Traits) -> str:
    """As in "Bold, wary and quiet.", or "" if no trait is marked."""
    words = [each.word for each in leanings(traits)]
    return f"{sentence_case(listed(words))}." if words else ""
