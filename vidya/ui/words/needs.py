"""How each of a Jiva's needs, and each threat to its life, is shown and spoken of."""

from typing import NamedTuple

from vidya.beings.state import Cause
from vidya.ui import theme
from vidya.world.state import Vital


class NeedStyle(NamedTuple):
    colour: theme.Colour
    icon: str
    about: str
    sought: str  # what serves it
    low: str  # as in "Asha is thirsty"
    complaint: str
    contentment: str


NEEDS = {
    Vital.VITALITY: NeedStyle(
        theme.RED, "icon-vitality",
        "Life itself. Sight shrinks with it, and at zero the Jiva dies.",
        "healing food", "weak", "I feel weak.", "I could be stronger.",
    ),
    Vital.HYDRATION: NeedStyle(
        theme.BLUE, "icon-hydration", "Drinking fills it. Once it is empty, vitality drains.",
        "water", "thirsty", "I am thirsty.", "I could drink.",
    ),
    Vital.ENERGY: NeedStyle(
        theme.GREEN, "icon-energy", "Eating fills it. Once it is empty, vitality drains.",
        "food", "hungry", "I am hungry.", "I could eat.",
    ),
}  # fmt: skip


class Worry(NamedTuple):
    icon: str
    word: str  # as in "Asha is thirsty"


# By what a Jiva would die of. A cause with no row is told as weakness. {} is the animal.
PERILS = {
    Cause.WEAKNESS: Worry("icon-vitality", "close to death"),
    Cause.THIRST: Worry("icon-hydration", "dying of thirst"),
    Cause.HUNGER: Worry("icon-energy", "starving"),
    Cause.BITE: Worry("icon-warning", "weak, with {} near"),
    Cause.COLD: Worry("icon-cold", "freezing"),
    Cause.FEVER: Worry("icon-fever", "dying of fever"),
    Cause.AGE: Worry("icon-vitality", "dying of old age"),
}
