"""The Deva's one power: a vidya, drawn from a store that slowly refills."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report
from vidya.beings.jivas.noting import note_vidya
from vidya.beings.jivas.thinking import think
from vidya.core.jit import inline, kernel
from vidya.mind.square import spot_at
from vidya.mind.state import is_followed
from vidya.sim.state import State
from vidya.sim.strangers import note_envoy


@inline
def refill_store(state: State, clan: int) -> None:
    deva, rules = state.devas[clan], state.deva_rules[clan]
    tick = state.life.clock.tick
    most = rules.store * rules.refill if rules.wakes <= tick < rules.silence else 0
    deva.charge = most if tick == rules.wakes else min(deva.charge + rules.refills, most)


@inline
def vidyas_held(state: State, clan: int) -> int:
    return state.devas[clan].charge // state.deva_rules[clan].refill


@kernel
def give_vidya(state: State, slot: int, x: int, y: int) -> None:
    """Make a living Jiva decide again, with a cell in its sight among its candidates."""
    life, jiva = state.life, state.life.jivas[slot]
    deva, rules = state.devas[jiva.clan], state.deva_rules[jiva.clan]
    think(life, slot, spot_at(x - jiva.place.x, y - jiva.place.y))
    note_vidya(life, slot)
    advice = life.minds.heads[slot].decision.advice
    followed = is_followed(advice.verdict)
    if followed:
        note_envoy(state, slot, x, y)
    deva.given += 1
    deva.followed += followed
    deva.charge -= rules.refill - (0 if followed else int(rules.refund * rules.refill))
    event = report(life, jiva, Happening.VIDYA, advice.kind, advice.score - advice.rival_score)
    event.detail, event.x, event.y = advice.verdict, x, y
