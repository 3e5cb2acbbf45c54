"""The columns of the two logs, with names in place of codes."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache, partial
from itertools import count
from typing import Any

import numpy as np

from vidya.beings.log import NO_GA, Ending, Prompt
from vidya.beings.people import TRAIT_NAMES, Milestone
from vidya.beings.state import NOBODY, Cause, Life
from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.names import clan_name, jiva_name
from vidya.lab.logs.batch import Batch, Column, fractions, named, wholes
from vidya.mind.habits import Form
from vidya.mind.situation import EXACT_BIT, FEATURES, has_feature
from vidya.mind.square import SIDE
from vidya.mind.state import Verdict
from vidya.world.state import NEEDS

THREATS = ("none", "ahead+", "behind+", "ahead-", "behind-")  # and on which side of the frame
NAMED_FEATURES = {"need": NEEDS, "threat": THREATS}
ALIVE = len(Cause)  # in place of a cause of death
HAS_KILLER = np.isin(range(ALIVE + 1), (Cause.POISON, Cause.BITE, Cause.HUNT))  # by cause
COUNTED = {"children": Milestone.CHILD, "learnt": Milestone.LEARNT, "taught": Milestone.TAUGHT}


def decision_columns(game: Game, rows: Array) -> Batch:
    """From `LoggedDecision` records."""
    return {
        "tick": wholes(rows["tick"]),
        **_who(game, rows["jiva"], rows["clan"]),
        **{axis: wholes(rows[axis]) for axis in "xy"},
        **{need: fractions(rows["levels"][:, at]) for at, need in enumerate(NEEDS)},
        "need": named(rows["need"], NEEDS),
        "key": _keys(game.kinds, rows["key"], rows["key_mask"]),
        "generation": wholes(rows["generation"], gaps=rows["generation"] == NO_GA),
        **{name: fractions(rows[f"{name}_score"]) for name in ("best", "mean")},
        "diversity": fractions(rows["diversity"]),
        "prompt": named(rows["prompt"], _words(Prompt)),
        "verdict": named(rows["verdict"], _words(Verdict)),
        "won_by": named(rows["form"], list(map(str, Form))),
        "goal": named(rows["kind"], game.kinds),
        **{name: wholes(rows[name]) for name in ("goal_x", "goal_y")},
        **{name: fractions(rows[name]) for name in ("score", "predicted", "gained")},
        "ended": wholes(rows["ended"]),
        "ending": named(rows["ending"], _words(Ending)),
    }


def life_columns(game: Game, stories: Array) -> Batch:
    """From the stories of the dead, or those that `living_stories` gives."""
    causes = stories["cause"]
    kinds = np.where(HAS_KILLER[causes], stories["cause_kind"], len(game.kinds))
    return {
        **_who(game, stories["id"], stories["clan"]),
        **{who: wholes(stories[who], gaps=stories[who] == NOBODY) for who in ("mother", "father")},
        "generation": wholes(stories["generation"]),
        "born": wholes(stories["born"]),
        "died": wholes(stories["died"], gaps=causes == ALIVE),
        "cause": named(causes, [*_words(Cause), None]),
        "killer": named(kinds, [*game.kinds, None]),
        **{name: wholes(stories["counts"][:, what]) for name, what in COUNTED.items()},
        **{
            f"trait.{name}": fractions(stories["traits"][:, at])
            for at, name in enumerate(TRAIT_NAMES)
        },
    }


def living_stories(life: Life) -> Array:
    """Copies, oldest id first, with what is otherwise written at death."""
    jivas = life.jivas
    [slots] = jivas["alive"].nonzero()
    slots = slots[jivas["id"][slots].argsort()]
    stories = np.asarray(life.people.stories).take(slots)
    for field in ("id", "clan", "born", "traits"):
        stories[field] = jivas[field][slots]
    stories["cause"] = ALIVE
    return stories


def _who(game: Game, jivas: Array, clans: Array) -> Batch:
    return {
        "jiva": wholes(jivas),
        "name": _each_named(jivas.tolist(), partial(jiva_name, game.scenario)),
        "clan": named(clans, list(map(clan_name, range(len(game.state.life.clans))))),
    }


def _each_named(codes: list[Any], name_of: Callable[[Any], str | None]) -> Column:
    places = dict(zip(dict.fromkeys(codes), count()))
    values = np.fromiter(map(places.__getitem__, codes), np.int64, len(codes))
    return Column(values, list(map(name_of, places)))


@cache
def _words(codes: type[IntEnum]) -> list[str | None]:
    return [None if code.name == "NONE" else code.name.lower() for code in codes]


def _keys(kinds: list[str], keys: Array, masks: Array) -> Column:
    """Clans may differ in the features of their keys, so a key is read together with its mask."""
    pairs = list(zip(keys.tolist(), masks.tolist(), strict=True))
    return _each_named(pairs, partial(_key_name, tuple(kinds)))


@lru_cache(maxsize=4096)
def _key_name(kinds: tuple[str, ...], key_and_mask: tuple[int, int]) -> str | None:
    key, mask = key_and_mask
    if key == NO_GA or key & EXACT_BIT:
        return None if key == NO_GA else f"#{key ^ EXACT_BIT:016x}"
    features = (name for name in FEATURES if has_feature(mask, name))
    return " ".join(f"{name}={_feature_name(kinds, name, key)}" for name in features) or "any"


def _feature_name(kinds: tuple[str, ...], feature: str, key: int) -> str:
    bits = FEATURES[feature]
    value = (key & bits) // (bits & -bits)
    if feature == "offset":
        return f"{value % SIDE}/{value // SIDE}"
    if feature == "focus":
        return kinds[value - 1] if value else "none"
    return NAMED_FEATURES[feature][value] if feature in NAMED_FEATURES else str(value)
