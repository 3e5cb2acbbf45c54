"""Clans that differ: `clans.NAME.KEY` gives one clan its own value of a key."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from vidya.beings.state import PLAYER
from vidya.errors import VidyaError, brief
from vidya.files.messages import complaint_about
from vidya.mind.settings import MindSection
from vidya.scenario.messages import check_among
from vidya.scenario.schema import OWN_SECTIONS, ClanLife, OwnRules, Scenario

_OWN_KEY = re.compile(r"clans\.(?P<name>[A-Z][^.]*)(\.(?P<rest>.+))?")
_NAMES = ("Ember", "Tide", "Lotus", "Mist", "Coral")


def numbered(names: Sequence[str], number: int) -> str:
    """Once the names run out they come round again: Asha, ..., Asha 2."""
    lap, place = divmod(int(number), len(names))
    return f"{names[place]} {lap + 1}" if lap else names[place]


def clan_name(clan: int) -> str:
    return numbered(_NAMES, clan)


def clan_count(scenario: Scenario) -> int:
    """A drawn map has as many as its highest digit calls for, or one for each of its `camps`."""
    world = scenario.world
    digits = set(world.map) & set("0123456789")
    return max(int(max(digits, default=0)), len(world.camps)) if world.map else scenario.clans.count


def as_each_clan(scenario: Scenario, count: int | None = None) -> list[Scenario]:
    """The scenario with each clan's own values in place of the island's. There is always the
    player's, and `deva.bot` is that clan's alone. Clans with no values of their own share one."""
    rival = scenario.model_copy(update={"deva": scenario.deva.model_copy(update={"bot": "none"})})
    usual = [scenario] + [rival] * ((clan_count(scenario) if count is None else count) - 1)
    return [_with_own(each, clan_name(clan)) for clan, each in enumerate(usual)]


def as_player(scenario: Scenario) -> Scenario:
    return _with_own(scenario, clan_name(PLAYER))


def minds_of(scenario: Scenario) -> dict[str, MindSection]:
    """The island's, and that of each clan with values of its own, by the start of its keys."""
    own = {f"clans.{name}.mind.": _with_own(scenario, name).mind for name in scenario.clans.own}
    return {"mind.": scenario.mind} | own


def with_checked_clans(scenario: Scenario) -> Scenario:
    """With each clan's own values as they were understood."""
    own = scenario.clans.own
    if not own:
        return scenario
    check_among("clans", own, [clan_name(clan) for clan in range(clan_count(scenario))])
    checked = {name: _part(_own_rules(scenario, name).model_dump(), own[name]) for name in own}
    return scenario.model_copy(update={"clans": scenario.clans.model_copy(update=checked)})


def island_wide(key: str) -> str:
    """The key that a clan's own one stands in for. Any other key is returned as it is."""
    own = _OWN_KEY.fullmatch(key)
    if not own:
        return key
    rest = own["rest"] or ""
    return rest if rest.split(".")[0] in OWN_SECTIONS else f"clans.{rest}".rstrip(".")


def own_key(clan: str, key: str) -> str:
    """The reverse of `island_wide`. A key that no clan can have to itself is returned as it is."""
    section, _, rest = key.partition(".")
    if section == "clans" and rest in ClanLife.model_fields:
        return f"clans.{clan}.{rest}"
    return f"clans.{clan}.{key}" if section in OWN_SECTIONS else key


def stated_value(scenario: Scenario, key: str) -> Any:
    """As `Scenario.value_of`, but None for a clan's key where the clan goes by the island's."""
    if not is_own(key):
        return scenario.value_of(key)
    value: Any = scenario.clans.own
    for name in key.split(".")[1:]:
        value = value.get(name) if isinstance(value, dict) else None
    return value


def is_own(key: str) -> bool:
    return bool(_OWN_KEY.fullmatch(key))


def check_clans_placed(data: dict[str, Any]) -> None:
    """Explain a clan's name that stands outside `clans`, or with no key after it."""
    for name in filter(_is_clan_name, data):
        key = next(iter(data[name]), "KEY") if isinstance(data[name], dict) else "KEY"
        raise VidyaError(
            f"{name} is a clan, whose keys go under clans.{name}, as in clans.{name}.{key}."
        )
    clans = data.get("clans")
    for name, own in clans.items() if isinstance(clans, dict) else ():
        if _is_clan_name(name) and not isinstance(own, dict):
            raise VidyaError(
                f"clans.{name} = {brief(own)}: a clan's name needs a key after it, as in"
                f" clans.{name}.size or clans.{name}.mind.ps."
            )


def _is_clan_name(name: Any) -> bool:
    return str(name).partition(" ")[0] in _NAMES


def _with_own(scenario: Scenario, name: str) -> Scenario:
    if name not in scenario.clans.own:
        return scenario
    rules = dict(_own_rules(scenario, name))
    sections = {section: rules.pop(section) for section in OWN_SECTIONS}
    return scenario.model_copy(update=sections | {"clans": scenario.clans.model_copy(update=rules)})


def _own_rules(scenario: Scenario, name: str) -> OwnRules:
    usual = scenario.clans.model_dump(include=set(ClanLife.model_fields))
    usual |= scenario.model_dump(include=set(OWN_SECTIONS))
    try:
        return OwnRules.model_validate(_overlaid(usual, scenario.clans.own[name]))
    except ValidationError as error:
        raise VidyaError(complaint_about(error, OwnRules, f"clans.{name}.")) from None


def _overlaid(usual: Any, own: Any) -> Any:
    if not isinstance(usual, dict) or not isinstance(own, dict):
        return own
    return usual | {key: _overlaid(usual.get(key), value) for key, value in own.items()}


def _part(whole: Any, keys: Any) -> Any:
    """Those of the nested values of `whole` that `keys` has too."""
    return {key: _part(whole[key], keys[key]) for key in keys} if isinstance(keys, dict) else whole
