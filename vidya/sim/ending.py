"""How a contest of clans ends: with one left, with the player's gone, or when its time is up."""

import math

from vidya.beings.events import Happening, new_event
from vidya.beings.jivas.body import gvc
from vidya.beings.state import NOBODY, PLAYER, Life, slots_of
from vidya.core.jit import inline, kernel
from vidya.sim.state import State


@inline
def check_ending(state: State) -> None:
    """A lone clan has nobody to outlive, so it wins only by lasting until the time is up."""
    life, clans, status, rules = state.life, state.life.clans, state.status, state.rules
    living, tick = 0, life.clock.tick
    for clan in clans:
        living += clan.alive > 0
    if (rules.last_clan and len(clans) > 1 and living <= 1) or tick >= rules.at:
        status.over, status.winner = True, _largest_clan(life)
    elif rules.own_clan and len(clans) > 0 and clans[PLAYER].alive == 0:
        status.over = True
        if rules.last_clan and rules.at < math.inf:  # the time is called early
            status.winner = _largest_clan(life)
    elif tick - 1 < state.deva_rules[PLAYER].silence <= tick and rules.at < math.inf:
        new_event(life.events, life.clock.tally, tick, Happening.SILENCE)


@kernel
def _largest_clan(life: Life) -> int:
    """Of equals, the one with the most GVC in all. NOBODY if none is alive."""
    largest, most, best = NOBODY, 0, 0.0
    for clan in range(len(life.clans)):
        alive, total = life.clans[clan].alive, 0.0
        for slot in slots_of(life, clan):
            total += gvc(life.jivas[slot]) * life.jivas[slot].alive
        if alive > most or (alive == most and total > best):
            largest, most, best = clan, alive, total
    return largest
