"""All that older saves need on loading. A column or a key that one lacks takes its default."""

from typing import Any

import numpy as np

from vidya.files.columns import Columns
from vidya.mind.settings import FIRST_MIND
from vidya.scenario.builtin import SPRITES
from vidya.scenario.load import saved_scenario
from vidya.scenario.schema import Scenario
from vidya.scenario.things import ANY_ANIMAL
from vidya.world.state import EDGE, World

LATER_TABLES = (
    "marks",
    "broods",
    "cultures",
    "register",
    "seats",
    "genes",
    "memories",
    "lessons",
    "evidence",
    "errands",
    "rival_devas",
    "lineage",
    "stories",
    "dead",
    "trait_census",
    "charts",
    "strangers",
)


def migrated_tables(tables: dict[str, Columns]) -> dict[str, Columns]:
    """An older clock's `drain` is dropped, since loading works out each clan's own."""
    clock = {name: column for name, column in tables.get("clock", {}).items() if name != "drain"}
    return {name: {} for name in LATER_TABLES} | tables | {"clock": clock}


def migrated_scenario(saved: dict[str, Any]) -> Scenario:
    if isinstance(saved.get("mind"), dict):
        saved = saved | {"mind": FIRST_MIND | saved["mind"]}
    data = saved_scenario(saved).model_dump()
    for table, stand_in in (("kinds", ""), ("species", ANY_ANIMAL)):
        for row in data[table].values():
            if row["sprite"] not in SPRITES:
                row["sprite"] = stand_in
    for kind in data["kinds"].values():
        if kind["ridges"] and not kind["spent"] and (kind["servings"] or kind["grown"] < 1):
            _give_spent_form(kind, data["kinds"])
    return Scenario.model_validate(data)


def show_spent_forms(world: World, tick: int) -> None:
    """A ridge that had no spent form was left showing the edge of the world."""
    cells = world.cells
    spent = (cells["passing"] == EDGE) & (cells["until"] > tick)
    lasting = cells["lasting"][spent]
    forms = world.kinds["spent"][lasting]
    cells["passing"][spent] = np.where(forms == EDGE, lasting, forms)


def _give_spent_form(kind: dict[str, Any], kinds: dict[str, dict[str, Any]]) -> None:
    """A plain kind that blocks if this one does. Where there is none, it never runs out."""
    plain = (name for name, row in kinds.items() if not row["verb"] and not row["servings"])
    kind["spent"] = next((name for name in plain if kinds[name]["blocks"] == kind["blocks"]), "")
    if not kind["spent"]:
        kind.update(servings=0, grown=1)
