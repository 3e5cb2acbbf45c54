"""How each of a Jiva's needs is shown and spoken of."""

from typing import NamedTuple

from vidya.ui import theme
from vidya.world.state import Vital


class NeedStyle(NamedTuple):
    colour: theme.Colour
    icon: str
    about: str
    sought: str  # what serves it
    low: str  # as in "Asha is thirsty"
    dire: str
    complaint: str
    contentment: str


NEEDS = {
    Vital.VITALITY: NeedStyle(
        theme.RED, "icon-vitality",
        "Life itself. Sight shrinks with it, and at zero the Jiva dies.",
        "healing food", "weak", "close to death", "I feel weak.", "I could be stronger.",
    ),
    Vital.HYDRATION: NeedStyle(
        theme.BLUE, "icon-hydration", "Drinking fills it. Once it is empty, vitality drains.",
        "water", "thirsty", "dying of thirst", "I am thirsty.", "I could drink.",
    ),
    Vital.ENERGY: NeedStyle(
        theme.GREEN, "icon-energy", "Eating fills it. Once it is empty, vitality drains.",
        "food", "hungry", "starving", "I am hungry.", "I could eat.",
    ),
}  # fmt: skip
