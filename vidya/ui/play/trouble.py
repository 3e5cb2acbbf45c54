"""What counts as trouble: the worries on portraits, and where skipping ahead stops."""

from typing import NamedTuple

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.views.jivas import EventView, JivaView
from vidya.scenario.schema import Scenario
from vidya.ui.words.chronicle import line_for
from vidya.ui.words.needs import NEEDS
from vidya.world.hardships import HardshipStage
from vidya.world.state import Vital

LOW = 0.3  # of a full need
ILL = "ill"


class Worry(NamedTuple):
    icon: str
    word: str  # as in "Asha is thirsty"


class Trouble(NamedTuple):
    text: str
    jiva: int | None


def worry_of(scenario: Scenario, jiva: JivaView) -> Worry | None:
    """What is most wrong, if anything is."""
    if jiva.ill:
        return Worry("icon-warning", ILL)
    lowest = min(Vital, key=lambda vital: jiva.levels[vital])
    low = jiva.levels[lowest] < LOW * scenario.body.full
    return Worry(NEEDS[lowest].icon, NEEDS[lowest].low) if low else None


def new_trouble(
    scenario: Scenario, events: list[EventView], before: list[JivaView], now: list[JivaView]
) -> Trouble | None:
    """A hardship, a death in the player's clan, or a worry of a Jiva that had none before."""
    for event in events:
        hardship = event.what == Happening.HARDSHIP and event.detail != HardshipStage.PASSED
        death = event.what == Happening.DIED and event.clan == PLAYER
        if (hardship or death) and (line := line_for(scenario, event)):
            return Trouble(line.text, None)
    troubled = {jiva.id for jiva in before if worry_of(scenario, jiva)}
    for jiva in now:
        if jiva.id not in troubled and (worry := worry_of(scenario, jiva)):
            return Trouble(f"{jiva.name} is {worry.word}.", jiva.id)
    return None
