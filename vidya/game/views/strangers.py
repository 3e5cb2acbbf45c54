"""The strangers who wait near a clan's camp, as plain data."""

from dataclasses import dataclass

from vidya.beings.state import NOBODY
from vidya.game.views.jivas import XY
from vidya.scenario.schema import Scenario
from vidya.sim.state import State
from vidya.sim.strangers import second_clan
from vidya.world.state import EDGE


@dataclass(frozen=True)
class StrangersView:
    count: int
    cell: XY
    wants: str  # the secret that whoever welcomes them must know
    trusts: str | None  # the look-alike of their old lore, which may be wrong here
    leaves: int  # the tick, unless somebody is on her way
    envoy: int | None  # the Jiva who is
    bound_for: int | None  # the clan that they would go to, as things stand


def view_strangers(scenario: Scenario, state: State, clan: int) -> StrangersView | None:
    strangers = state.strangers[clan]
    if not strangers.count:
        return None
    second = second_clan(state.life, strangers)
    return StrangersView(
        int(strangers.count),
        (int(strangers.x), int(strangers.y)),
        list(scenario.secrets)[strangers.wanted],
        None if strangers.trusted == EDGE else list(scenario.things)[strangers.trusted],
        int(strangers.due),
        None if strangers.envoy == NOBODY else int(strangers.envoy),
        None if second == NOBODY else int(second),
    )
