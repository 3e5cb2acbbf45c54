"""Hardships that ail Jivas one by one, such as cold and fever: catching them, and their harm."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report, wound
from vidya.beings.jivas.remedies import is_warded
from vidya.beings.jivas.senses import gather_kin
from vidya.beings.state import Life
from vidya.core.jit import inline, kernel
from vidya.core.rng import Stream, uniform
from vidya.world.hardships import Hardship
from vidya.world.state import EDGE

EXPOSURE_GAP = 30  # ticks between a Jiva's chances to catch an ailment


@kernel
def tick_ailment(life: Life, stream: Stream, hardship: Hardship, index: int) -> None:
    """One tick of a hardship that is in force."""
    for slot in range(len(life.jivas)):
        jiva = life.jivas[slot]
        if not jiva.alive:
            continue
        if jiva.ailments >> index & 1:
            if hardship.harm > 0:
                wound(jiva, hardship.harm, hardship.cause, EDGE)
        elif (life.clock.tick + jiva.id) % EXPOSURE_GAP == 0 and not is_warded(life, slot, index):
            _expose(life, stream, hardship, index, slot)


@inline
def _expose(life: Life, stream: Stream, hardship: Hardship, index: int, slot: int) -> None:
    jiva, chance = life.jivas[slot], hardship.catching
    for other in life.kin[: gather_kin(life, slot) if hardship.spreading > 0 else 0]:
        chance += hardship.spreading * (life.jivas[other].ailments >> index & 1)
    if uniform(stream) < chance:
        jiva.ailments |= 1 << index
        if hardship.catching < 1:  # what strikes everyone is no news
            report(life, jiva, Happening.AILING, EDGE, 0.0).other = index


@inline
def end_ailments(life: Life) -> None:
    """Those of every hardship that is not in force."""
    for slot in range(len(life.jivas)):
        life.jivas[slot].ailments &= life.clock.hardships
        for secret in range(len(life.lore.secrets)):
            lasting = life.clock.hardships >> life.lore.secrets[secret].hardship & 1
            life.lore.lessons[slot, secret].relied &= lasting != 0
