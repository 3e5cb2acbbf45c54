"""A dealt scenario as the few keys in which it differs from the island."""

from typing import Any

from pydantic import BaseModel

from vidya.scenario.deal import before_dealing
from vidya.scenario.lands import GREEN
from vidya.scenario.load import Table, load_scenario
from vidya.scenario.schema import Scenario
from vidya.scenario.secrets import SPROUT

# These make a game something other than a contest for a person to play, or mean nothing on a map.
LEFT_OUT: dict[str, Any] = {
    **dict.fromkeys(("title", "about", "ticks", "ending", "goals", "losses", "hints"), True),
    "world": True,
    "clans": {"count", "size", "rotation", "names"},
    "deva": {"bot", "silence", "brushes"},
    "seasons": {"silence"},
}
ROWS_REPLACED = ("hardships", "kinds", "species")


def changes_from_island(scenario: Scenario, clans: list[str], living: list[str]) -> Table:
    """For a drawn map with these clans. The sandbox's own values do not count as changes."""
    world = {"climate": scenario.world.climate}
    island, sandbox = (load_scenario(name, {"world": world}) for name in ("island", "sandbox"))
    scenario = before_dealing(scenario)
    looks = {SPROUT, *scenario.looks}
    own, usual, endless = (
        each.model_dump(exclude=LEFT_OUT, exclude_none=True) for each in (scenario, island, sandbox)
    )
    own["kinds"] = {name: row for name, row in own["kinds"].items() if name not in looks}
    own["founders"] = {name: row for name, row in own["founders"].items() if name in living}
    for name in scenario.clans.own.keys() - clans:
        del own["clans"][name]
    changes = _differing(own, usual, endless)
    for table in (*ROWS_REPLACED, "secrets", "founders"):
        for name in own[table].keys() - usual[table].keys():
            changes[table][name] = _stated(getattr(scenario, table)[name])
    for name, row in scenario.secrets.items():
        if name in island.secrets and [*row.looks] != [*island.secrets[name].looks]:
            changes["secrets"][name] = {"replace": True} | _stated(row)
    for table in ROWS_REPLACED:
        for name in (name for name in usual[table] if name not in own[table]):
            changes.setdefault(table, {})[name] = False
    return changes | {"world": _world_changes(scenario)}


def _world_changes(scenario: Scenario) -> Table:
    """The island's shares of sea, sand and lake need those kinds, even under a drawn map."""
    keys = set() if scenario.world.climate == GREEN else {"climate"}
    if not scenario.kinds.keys() >= {"sea", "sand", "lake"}:
        keys |= {"land", "sand", "lake"}
    return scenario.world.model_dump(include=keys)


def _stated(row: BaseModel) -> Table:
    return row.model_dump(exclude_defaults=True, exclude_none=True)


def _differing(own: Table, usual: Table, endless: Table) -> Table:
    changes = {}
    for key, value in own.items():
        if isinstance(value, dict) and key in usual:
            if inner := _differing(value, usual[key], endless[key]):
                changes[key] = inner
        elif value not in (usual.get(key), endless.get(key)):
            changes[key] = value
    return changes
