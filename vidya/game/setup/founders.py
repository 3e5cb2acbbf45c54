"""Giving founders their traits, and all that the scenario's `founders` rows ask for."""

import numpy as np

from vidya.beings.people import TRAIT_NAMES, TRAITS
from vidya.beings.state import Life
from vidya.game.names import clan_name, jiva_name
from vidya.mind.state import MOST_EVIDENCE, Source
from vidya.scenario.messages import check_among
from vidya.scenario.schema import Scenario
from vidya.scenario.trials import FounderRow
from vidya.world.state import VITALS


def deal_traits(life: Life, rng: np.random.Generator) -> None:
    """Each trait is spread evenly round its `start`, and shuffled among a clan's founders. So a
    clan has no luck in its mean, and always has somebody to choose for a task."""
    for clan, rules in enumerate(life.rules[: len(life.clans)]):
        slots = np.flatnonzero(life.jivas["alive"] & (life.jivas["clan"] == clan))
        steps = np.linspace(-1, 1, len(slots)) if len(slots) > 1 else np.zeros(1)
        leans = rng.permuted(np.tile(steps, (TRAITS, 1)), axis=1).T
        life.jivas["traits"][slots] = np.clip(
            rules.trait_starts + rules.trait_spreads * leans, 0, 1
        )


def endow_founders(scenario: Scenario, life: Life) -> None:
    """A row is named for a clan or for one Jiva, and a Jiva's own row has the last word."""
    slots = life.jivas["alive"].nonzero()[0].tolist() if scenario.founders else []
    names = {
        slot: (clan_name(life.jivas[slot].clan), jiva_name(scenario, life.jivas[slot].id))
        for slot in slots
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
            jiva.levels[vital] = min(level, life.rules[jiva.clan].body.full)
    for name, level in row.traits.items():
        jiva.traits[TRAIT_NAMES.index(name)] = level
    if row.trust is not None:
        jiva.trust = row.trust
    for kind in map(scenario.number_of, row.knows):
        belief = life.minds.beliefs[slot, kind]
        belief.effect[:VITALS] = life.world.kinds[kind].effect
        belief.evidence, belief.source = MOST_EVIDENCE, Source.EXPERIENCE
