"""The brushes that a game offers."""

from collections.abc import Iterator
from typing import NamedTuple

from vidya.game.names import clan_name
from vidya.scenario.brushes import Group, grounds_of, lasting_kinds
from vidya.scenario.schema import CLEAR, Scenario


class Brush(NamedTuple):
    name: str
    label: str
    sprite: str  # empty where the scenario gives it none
    group: Group | None = None  # CLEAR is in none
    number: int = 0  # its `Ground`, or its place among the clans, secrets or hardships

    @property
    def sizable(self) -> bool:
        """Whether it can be wider than one cell."""
        return self.group in (Group.LAND, None)


def palette_of(scenario: Scenario, clans: int) -> dict[str, Brush]:
    """By name. `scenario` is the player's, as dealt."""
    if not scenario.deva.brushes:
        return {}
    known: dict[str, Brush] = {}
    for brush in _every_brush(scenario, clans):
        if brush.name not in known:
            known[brush.name] = brush
        elif brush.group in (Group.JIVAS, Group.HARDSHIPS):  # named like a kind or a species
            name = f"{brush.group}.{brush.name}"
            known[name] = brush._replace(name=name)
    chosen = []
    for name in scenario.deva.brushes:
        members = [b for b in known.values() if b.group == name and _is_usual(scenario, b)]
        chosen += [known[name]] if name in known else members
    return {brush.name: brush for brush in chosen}


def _every_brush(scenario: Scenario, clans: int) -> Iterator[Brush]:
    def of_thing(name: str, group: Group, number: int = 0) -> Brush:
        return Brush(name, scenario.label_of(name), scenario.things[name].sprite, group, number)

    yield Brush(CLEAR, "clear the ground", "")
    for name, ground in grounds_of(scenario).items():
        label = scenario.label_of(name) if name in scenario.kinds else name
        yield Brush(name, label, "", Group.LAND, ground)
    for number, secret in enumerate(scenario.secrets.values()):
        yield from (of_thing(look, Group.SECRETS, number) for look in secret.looks)
    yield from (of_thing(name, Group.THINGS) for name in lasting_kinds(scenario))
    yield from (of_thing(name, Group.ANIMALS) for name in scenario.species)
    for clan, name in enumerate(map(clan_name, range(clans))):
        yield Brush(name, f"a Jiva of the {name} clan", "", Group.JIVAS, clan)
    for number, (name, row) in enumerate(scenario.hardships.items()):
        label = row.label or name.replace("_", " ")
        yield Brush(name, label, row.sprite, Group.HARDSHIPS, number)


def _is_usual(scenario: Scenario, brush: Brush) -> bool:
    """The group of things leaves out spent forms and carcasses: no world starts with those."""
    if brush.group != Group.THINGS:
        return True
    kind = scenario.kinds[brush.name]
    placed = kind.symbol or kind.count or kind.cover or kind.ridges or kind.beside
    return bool(kind.sprite and placed)
