"""Checks that span several keys. Kernels check nothing, so they rely on these."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from vidya.beings.people import TRAIT_NAMES
from vidya.beings.state import Memory
from vidya.core.own_function import functions_in
from vidya.errors import VidyaError
from vidya.files.sections import is_fixed
from vidya.mind.settings import check_given
from vidya.scenario.brushes import Group, grounds_of, lasting_kinds
from vidya.scenario.builtin import SPRITES
from vidya.scenario.clans import (
    as_each_clan,
    as_player,
    clan_count,
    clan_name,
    island_wide,
    minds_of,
)
from vidya.scenario.genomes import check_genomes
from vidya.scenario.messages import check_among
from vidya.scenario.schema import CLEAR, Scenario
from vidya.scenario.season_checks import check_season_setting, check_seasons
from vidya.scenario.things import KindRow, SpeciesRow
from vidya.scenario.trial_checks import check_trial

MAX_JIVAS = 20_000
MAX_MIND_BYTES = 2**30
_SET_BY_A_DRAWN_MAP = re.compile(
    r"world\.(?!map|climate|ground|camps|beings)\w+|clans\.(size|count)|(kinds|species)\..+\.(count|cover|ridges)"
)


def check_scenario(scenario: Scenario) -> None:
    _check_names(scenario)
    for name, kind in scenario.kinds.items():
        _check_kind(scenario, name, kind)
    for name in scenario.species:
        _check_species(scenario, name)
    check_seasons(scenario)
    clans = as_each_clan(scenario)
    for clan, own in enumerate(clans):
        _check_clan(own, clan_name(clan))
    if scenario.senses.occlusion:
        _check_occlusion(scenario)
    _check_brushes(scenario)
    _check_drawing(scenario)
    _check_founders(scenario, max(own.body.full for own in clans))
    check_trial(scenario)
    seats = max(max(own.clans.size, own.clans.max_size) for own in clans)
    check_mind_memory(clans, clan_count(scenario) * seats)


def check_functions_given(scenario: Scenario) -> None:
    for prefix, mind in minds_of(scenario).items():
        check_given(mind, prefix)


def _check_clan(own: Scenario, name: str) -> None:
    whose = f"In the clan {name}, " if name in own.clans.own else ""
    if own.deva.bot != "none" and own.deva.store == 0:
        raise VidyaError(
            f"{whose}deva.bot would have no vidyas to give. Set deva.store above 0 too."
        )
    if own.body.start > own.body.full:
        raise VidyaError(f"{whose}body.start must be at most body.full ({own.body.full:g}).")


def check_mind_memory(clans: list[Scenario], jivas: int) -> None:
    """Every mind takes the room of the largest."""
    if jivas > MAX_JIVAS:
        raise VidyaError(f"These clans could hold {jivas:,} Jivas; the limit is {MAX_JIVAS:,}.")
    memory, ps = max(own.mind.memory for own in clans), max(own.mind.ps for own in clans)
    needed = jivas * memory * (2 * ps + 40)
    needed += jivas * clans[0].senses.occlusion * Memory.dtype.itemsize
    if needed > MAX_MIND_BYTES:
        raise VidyaError(
            f"The minds of {jivas:,} Jivas would take {needed / 2**30:.1f} GiB, and the limit is"
            f" {MAX_MIND_BYTES >> 30} GiB. Lower mind.memory, mind.ps or the size of the clans."
        )


def check_herd_size(name: str, species: SpeciesRow, count: int) -> None:
    if count > species.limit:
        raise VidyaError(
            f"species.{name} would start with {count:,} animals, and the limit with the"
            f" {species.mind} mind is {species.limit:,}."
        )


def check_settings_apply_in_play(settings: Mapping[str, Any]) -> None:
    """A key that holds a user's function must be given again, even if it is fixed."""
    for key, value in settings.items():
        given_again = island_wide(key) in ("mind.mode", "mind.key") and any(functions_in(value))
        if is_fixed(Scenario, island_wide(key)) and not given_again:
            raise VidyaError(f"{key} is fixed when a game starts, so a save cannot change it.")


def check_settings_apply(scenario: Scenario, keys: Iterable[str]) -> None:
    for key in keys:
        if scenario.world.map and _SET_BY_A_DRAWN_MAP.fullmatch(island_wide(key)):
            raise VidyaError(f"{key} has no effect here: world.map draws the whole start.")
        check_season_setting(scenario, key)


def _check_names(scenario: Scenario) -> None:
    names = ["edge", "jiva", CLEAR, *scenario.kinds, *scenario.species]
    symbols = [thing.symbol for thing in scenario.things.values() if thing.symbol]
    for what, items in (("name", names), ("symbol", symbols)):
        for item in items:
            if items.count(item) > 1:
                raise VidyaError(f"The {what} '{item}' stands for two things.")
    world = scenario.world
    sandy = world.land < 1 or world.sand > 0
    grounds = {"grass": True, "sea": world.land < 1, "sand": sandy, "lake": world.lake > 0}
    for name, needed in grounds.items():
        if needed and name not in scenario.kinds:
            raise VidyaError(f"kinds.{name} is missing, and this world's ground needs it.")


def _check_occlusion(scenario: Scenario) -> None:
    check_among("senses.hiding", scenario.senses.hiding, scenario.kinds)
    if not scenario.senses.hiding:
        raise VidyaError("senses.occlusion would hide nothing. Name some kinds in senses.hiding.")
    if not scenario.open_ground:
        raise VidyaError("senses.occlusion needs a kind that neither blocks nor has a verb.")


def _check_brushes(scenario: Scenario) -> None:
    names = [CLEAR, *map(str, Group), *grounds_of(scenario), *lasting_kinds(scenario)]
    check_among(
        "deva.brushes", as_player(scenario).deva.brushes, dict.fromkeys([*names, *scenario.species])
    )


def _check_drawing(scenario: Scenario) -> None:
    world = scenario.world
    for key in ("ground", "camps", "beings"):
        if getattr(world, key) and not world.map:
            raise VidyaError(f"world.{key} adds to a drawn map, and there is no world.map.")
    clans = map(clan_name, range(clan_count(scenario)))
    check_among("world.beings", world.beings, [*scenario.species, *clans])


def _check_founders(scenario: Scenario, full: float) -> None:
    usable = [name for name, kind in scenario.kinds.items() if kind.verb] + [*scenario.species]
    for name, row in scenario.founders.items():
        check_among(f"founders.{name}.knows", row.knows, usable)
        check_among(f"founders.{name}.traits", row.traits, TRAIT_NAMES)
        if max(level or 0 for level in row.levels) > full:
            raise VidyaError(f"founders.{name}: each need must be at most body.full ({full:g}).")


def _check_kind(scenario: Scenario, name: str, kind: KindRow) -> None:
    check_among(f"kinds.{name}.sprite", filter(None, [kind.sprite]), SPRITES)
    check_among(f"kinds.{name}.lookalike", filter(None, [kind.lookalike]), scenario.kinds)
    check_among(f"kinds.{name}.spent", filter(None, [kind.spent]), scenario.kinds)
    check_among(f"kinds.{name}.beside", filter(None, [kind.beside]), scenario.kinds)
    if kind.beside and kind.blocks:
        raise VidyaError(f"kinds.{name} grows beside another kind, so it cannot block.")
    if kind.spent and scenario.kinds[kind.spent].blocks != kind.blocks:
        raise VidyaError(f"kinds.{name} and its spent form {kind.spent} must agree on `blocks`.")
    if kind.spent and scenario.kinds[kind.spent].servings:
        raise VidyaError(f"kinds.{kind.spent} is a spent form, so it cannot have servings.")
    is_carcass = any(species.carcass == name for species in scenario.species.values())
    is_ground = name in ("grass", "sand", "lake", "sea")
    placed = kind.count or kind.cover or kind.ridges or kind.beside or kind.symbol or is_ground
    if (kind.servings or kind.grown < 1) and placed and not kind.spent:
        raise VidyaError(f"kinds.{name} can run out, so it needs a `spent` form.")
    if is_carcass and kind.blocks:
        raise VidyaError(f"kinds.{name} is a carcass, so it cannot block.")


def _check_species(scenario: Scenario, name: str) -> None:
    species, key = scenario.species[name], f"species.{name}"
    others = [other for other in (*scenario.species, "jiva") if other != name]
    check_among(f"{key}.sprite", [species.sprite], SPRITES)
    check_among(f"{key}.eats", species.eats, scenario.kinds)
    check_among(f"{key}.hunts", species.hunts, others)
    check_among(f"{key}.fears", species.fears, others)
    check_among(f"{key}.haunts", species.haunts, scenario.kinds)
    check_genomes(key, species)
    check_herd_size(name, species, species.count)
    check_among(f"{key}.carcass", filter(None, [species.carcass]), scenario.kinds)
    if species.start_energy[0] > species.start_energy[1]:
        raise VidyaError(f"{key}.start_energy must be [least, most].")
