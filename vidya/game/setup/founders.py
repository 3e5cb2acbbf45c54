"""Giving founders the needs, trust and knowledge that the scenario's `founders` rows ask for."""

from vidya.beings.state import Life
from vidya.game.names import clan_name, jiva_name
from vidya.mind.state import MOST_EVIDENCE, Source
from vidya.scenario.messages import check_among
from vidya.scenario.schema import Scenario
from vidya.scenario.trials import FounderRow
from vidya.world.state import VITALS


def endow_founders(scenario: Scenario, life: Life) -> None:
    """A row is named for a clan or for one Jiva, and a Jiva's own row has the last word."""
    slots = life.jivas["alive"].nonzero()[0].tolist() if scenario.founders else []
    names = {
        slot: (clan_name(life.jivas[slot].clan), jiva_name(life.jivas[slot].id)) for slot in slots
    }
    known = dict.fromkeys(name for pair in names.values() for name in pair)
    check_among("founders", scenario.founders, known)
    for slot, pair in names.items():
        for row in filter(None, map(scenario.founders.get, pair)):
            _endow(scenario, life, slot, row)


def _endow(scenario: Scenario, life: Life, slot: int, row: FounderRow) -> None:
    jiva = life.jivas[slot]
    for vital, level in enumerate(row.levels):
        if level is not None:
            jiva.levels[vital] = level
    if row.trust is not None:
        jiva.trust = row.trust
    for kind in map(scenario.number_of, row.knows):
        belief = life.minds.beliefs[slot, kind]
        belief.effect[:VITALS] = life.world.kinds[kind].effect
        belief.evidence, belief.source = MOST_EVIDENCE, Source.EXPERIENCE
