"""A scenario's rules as the record tables that kernels read."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from vidya.beings.jivas.body import GVC_WEIGHTS
from vidya.beings.lore import Secret
from vidya.beings.people import TRAIT_NAMES
from vidya.beings.rules import JIVAS, Circle, LifeRules, Species
from vidya.beings.state import NOBODY, Cause
from vidya.core.records import Rows, fill
from vidya.files.sections import take_keys
from vidya.game.names import TICKS_PER_DAY
from vidya.mind.settings import apply_settings, link_functions
from vidya.mind.state import Addresses, BeliefRecord, MindRules
from vidya.scenario.schema import Scenario
from vidya.scenario.things import KindRow
from vidya.sim.state import Bot, DevaRules, GameRules
from vidya.world.state import EDGE, FOREVER, VITALS, KindRules


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def kind_table(scenario: Scenario, swaps: dict[str, str]) -> Rows[KindRules]:
    """`swaps` maps each kind whose effect this island has swapped to its lookalike."""
    things = scenario.things
    table = KindRules.rows(len(things))
    for row, (name, thing) in zip(table, things.items(), strict=True):
        effect = things[swaps.get(name, name)].effect.levels
        if isinstance(thing, KindRow):
            spent = scenario.number_of(thing.spent)
            take_keys(row, thing, effect=effect, usable=bool(thing.verb), spent=spent, species=-1)
        else:
            take_keys(row, thing, effect=effect, usable=True, species=scenario.layer_of(name))
    return table


def species_table(scenario: Scenario, swaps: dict[str, str], clans: int) -> Rows[Species]:
    layers = {name: layer for layer, name in enumerate(scenario.species)} | {"jiva": JIVAS}
    table = Species.rows(len(scenario.species))
    for row, (name, species) in zip(table, scenario.species.items(), strict=True):
        take_keys(
            row,
            species,
            kind=scenario.number_of(name),
            carcass=scenario.number_of(species.carcass),
            eats=scenario.bits_of(swaps.get(food, food) for food in species.eats),
            hunts=_bits(layers[prey] for prey in species.hunts),
            fears=_bits(layers[threat] for threat in species.fears),
            haunts=scenario.bits_of(species.haunts),
            limit=species.limit,
            newcomer_energy=sum(species.start_energy) / 2,
            arrivals=clans
            * sum(
                math.ceil(row.pack_size) for row in scenario.hardships.values() if row.pack == name
            ),
        )
    return table


def secret_table(
    scenario: Scenario, swaps: dict[str, str], revealed: dict[str, int]
) -> Rows[Secret]:
    """The scenario must have been dealt."""
    table = Secret.rows(len(scenario.secrets))
    for row, (name, secret) in zip(table, scenario.secrets.items(), strict=True):
        hardship = scenario.hardships[secret.answers]
        take_keys(
            row,
            secret,
            kinds=[*map(scenario.number_of, secret.looks)],
            true_kind=scenario.number_of(secret.true_look(swaps)),
            hardship=list(scenario.hardships).index(secret.answers),
            appears=revealed.get(name, scenario.appearance_of(name)),
            tempts=hardship.first - scenario.seasons.tempting,
            withers=scenario.bits_of([*hardship.withers, *hardship.withers_all]),
            guards=bool(hardship.pack),
            animals=_bits(map(scenario.layer_of, secret.animals)),
        )
    return table


def instinct_table(scenario: Scenario) -> Rows[BeliefRecord]:
    table = BeliefRecord.rows(len(scenario.things))
    table["effect"][:, :VITALS] = [thing.instinct.levels for thing in scenario.things.values()]
    table["menace"][:] = [getattr(thing, "menace", 0) for thing in scenario.things.values()]
    return table


def rules_by_clan(clans: list[Scenario], rules_of: Callable[[Scenario], Any]) -> Any:
    """A row for each. Those that share a scenario share the work."""
    made = {key: rules_of(own) for key, own in {id(own): own for own in clans}.items()}
    return np.array([made[id(own)] for own in clans], made[id(clans[0])].dtype)


def link_again(rules: Rows[LifeRules], clans: list[Scenario]) -> None:
    """After unpickling, perhaps in another process."""
    for clan in np.flatnonzero(rules["mind"]["own"] != Addresses.one()).tolist():
        link_functions(rules[clan].mind, clans[clan].mind)


def life_rules(scenario: Scenario, kinds: Rows[KindRules]) -> LifeRules:
    starts = np.array([getattr(scenario.traits, name).start for name in TRAIT_NAMES])
    spreads = np.minimum(scenario.traits.spread, np.minimum(starts, 1 - starts))
    rules = LifeRules.one(
        mutation=scenario.traits.mutation, trait_starts=starts, trait_spreads=spreads
    )
    body, senses = scenario.body, scenario.senses
    least_sight = min(senses.least_sight, senses.sight)
    take_keys(rules.body, body, senses, drain=body.drain.levels, least_sight=least_sight)
    take_keys(
        rules.clans,
        scenario.clans,
        scenario.seasons,
        share_with=Circle[scenario.clans.share_with.upper()],
    )
    take_keys(rules.trust, scenario.deva)
    _fill_mind_rules(rules.mind, scenario, kinds)
    return rules


def _fill_mind_rules(rules: MindRules, scenario: Scenario, kinds: Rows[KindRules]) -> None:
    body = scenario.body
    apply_settings(rules, scenario.mind, body.pace, VITALS)
    fill(rules.needs[:VITALS], full=body.full, weight=GVC_WEIGHTS, drain=body.drain.levels)
    is_animal = kinds["species"] >= 0
    ticks = kinds["ticks"] + is_animal * body.chase_ticks // 2
    ticks[~kinds["usable"]] = body.rest_ticks
    fill(
        rules.appearances[: len(kinds)],
        blocks=kinds["blocks"],
        usable=kinds["usable"],
        used_up=is_animal | (kinds["servings"] > 0),
        moves=is_animal | ((kinds["servings"] > 0) & (kinds["spent"] == EDGE)),  # or it rots
        ticks=ticks,
    )


def deva_rules(scenario: Scenario) -> DevaRules:
    rules = DevaRules.one()
    take_keys(rules, scenario.deva, bot=Bot[scenario.deva.bot.upper()])
    return rules


def game_rules(scenario: Scenario, called: dict[str, int]) -> GameRules:
    rules = GameRules.one(hardship_count=len(scenario.hardships))
    ending = scenario.ending
    last_clan = ending.last_clan and not ending.outlast
    take_keys(rules, scenario.seasons, ending, day_length=TICKS_PER_DAY, last_clan=last_clan)
    gap = scenario.strangers.gap if scenario.secrets else 0
    until = ending.at - scenario.seasons.silence
    take_keys(rules.strangers, scenario.strangers, gap=gap, until=until)
    for row, (name, hardship) in zip(rules.hardships, scenario.hardships.items(), strict=False):
        take_keys(
            row,
            hardship,
            called=called.get(name, 0),
            times=min(hardship.times, FOREVER),
            lasts=min(hardship.lasts, FOREVER),
            withers=scenario.bits_of(hardship.withers),
            withers_all=scenario.bits_of(hardship.withers_all),
            drain=hardship.drain.levels,
            cause=Cause[hardship.cause.upper()],
            pack=scenario.layer_of(hardship.pack) if hardship.pack else NOBODY,
        )
    return rules
