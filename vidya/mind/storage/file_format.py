"""A mind as a file, and the parts of one that saved games hold too."""

from typing import Any

import numpy as np
from pydantic import Field

from vidya.core.records import Array
from vidya.errors import File, as_path
from vidya.files.columns import (
    Column,
    Columns,
    Part,
    check_table,
    expect,
    expect_within,
    pack_column,
    pack_columns,
    unpack_columns,
)
from vidya.files.envelope import MIND, blaming, read_body, write_envelope
from vidya.files.sections import MAX_SEED, MAX_TICKS
from vidya.mind.settings import FIRST_MIND, Key
from vidya.mind.situation import EXACT_BIT, FEATURES, focus_in
from vidya.mind.square import CENTRE, MAX_RADIUS, offset_of, spot_at
from vidya.mind.state import (
    FIRST_NAMED,
    MAX_KINDS,
    MAX_NEEDS,
    MAX_PS,
    NAMED,
    NONE,
    BeliefRecord,
    MindRules,
    Mode,
    Named,
)
from vidya.mind.storage.portable import JIVA_NEEDS, GaArrays, PortableMind


class GasPart(Part):
    keys: Column
    generations: Column
    x: Column  # of each gene, in its situation's frame
    y: Column
    named: Column | None = None  # 1 more than the number of a landmark or a place; 0 for an offset


class MindPart(Part):
    name: str = Field(max_length=100)
    seed: int = Field(ge=0, le=MAX_SEED)
    kinds: list[str] = Field(max_length=MAX_KINDS)
    beliefs: Columns
    gas: GasPart
    key: Key = Field(default=FIRST_MIND["key"])
    named: Columns = Field(default={})
    world: str = Field(default="", max_length=64)
    needs: list[str] = Field(default=list(JIVA_NEEDS), min_length=1, max_length=MAX_NEEDS)
    rest: dict[str, Any] | None = None  # see `api/full_state.py`; a Jiva's mind has none


def save_mind(mind: PortableMind, path: File) -> None:
    path = as_path("The mind file to write", path)
    write_envelope(path, MIND, {}, pack_mind(mind))


def load_mind(path: File) -> PortableMind:
    path = as_path("The mind file to load", path)
    with blaming(path):
        return unpack_mind(MindPart.model_validate(read_body(path, MIND)))


def pack_mind(mind: PortableMind) -> dict[str, Any]:
    parts: dict[str, Any] = {"beliefs": pack_columns(mind.beliefs), "gas": pack_gas(mind.gas)}
    parts |= {"key": mind.key, "named": pack_columns(mind.named), "world": mind.world}
    needs = {} if mind.needs == JIVA_NEEDS else {"needs": list(mind.needs)}
    return {"name": mind.name, "seed": mind.seed, "kinds": mind.kinds, **parts, **needs}


def unpack_mind(part: MindPart) -> PortableMind:
    expect(len(set(part.kinds)) == len(part.kinds), "a kind is named twice")
    beliefs = np.asarray(BeliefRecord.rows(len(part.kinds)))
    unpack_columns(part.beliefs, beliefs, "beliefs")
    check_table("beliefs", beliefs)
    named = np.asarray(Named.rows(NAMED))
    unpack_columns(part.named, named, "named")
    check_table("named", named, last_kind=len(part.kinds) - 1)
    _check_landmarks(named, len(part.kinds))
    beliefs["teller"] = named["teller"] = NONE
    gas = unpack_gas(part.gas, len(part.kinds), len(part.needs))
    key, needs = list[str](part.key), tuple(part.needs)
    return PortableMind(
        part.name, part.seed, part.kinds, beliefs, gas, key, named, part.world, needs
    )


def pack_gas(gas: GaArrays) -> dict[str, Any]:
    named = np.maximum(gas.genes - FIRST_NAMED + 1, 0).astype(np.int8)
    x, y = np.array(offset_of(np.where(named, CENTRE, gas.genes)), np.int8)
    columns = {"keys": gas.keys, "generations": gas.generations, "x": x, "y": y, "named": named}
    return {name: pack_column(values) for name, values in columns.items()}


def unpack_gas(part: GasPart, kinds: int, needs: int) -> GaArrays:
    keys, generations = part.keys.integers("keys", 1), part.generations.integers("generations", 1)
    x, y = part.x.integers("genes", 2), part.y.integers("genes", 2)
    expect(x.shape == y.shape and len(keys) == len(generations) == len(x), "GAs differ in number")
    expect_within("the PS of a mind", x.shape[1], 2, MAX_PS)
    for offsets in (x, y):
        expect_within("a gene", offsets, -MAX_RADIUS, MAX_RADIUS)
    expect_within("a generation", generations, 0, 2 * MAX_TICKS)
    keys = keys.astype(np.int64)
    situational = (keys & ~sum(FEATURES.values()) == 0) & (focus_in(keys) < kinds)
    expect((keys >= EXACT_BIT) | situational, "a key names no kind")
    expect((keys >= EXACT_BIT) | (keys & FEATURES["need"] < needs), "a key names no need")
    expect(len(np.unique(keys)) == len(keys), "two GAs have one key")
    named = part.named.integers("genes", 2) if part.named else np.zeros_like(x)
    expect(named.shape == x.shape, "GAs differ in number")
    expect_within("a gene", named, 0, NAMED)
    x, y, named = (column.astype(np.int16) for column in (x, y, named))
    genes = np.where(named, FIRST_NAMED + named - 1, spot_at(x, y))
    _check_genes(genes, kinds)
    return GaArrays(keys, generations.astype(np.int32), genes)


def _check_genes(genes: Array, kinds: int) -> None:
    expect(
        (genes < FIRST_NAMED + kinds) | (genes >= FIRST_NAMED + MAX_KINDS), "a gene names no kind"
    )
    expect_within(
        "a gene", np.array(offset_of(genes[genes < FIRST_NAMED])), -MAX_RADIUS, MAX_RADIUS
    )


def _check_landmarks(named: Array, kinds: int) -> None:
    unused = named[..., kinds:MAX_KINDS]
    expect(~(unused["held"] | unused["useful"] | unused["migrant"]), "a landmark names no kind")


def check_heads(heads: Any, candidates: Array, kinds: int, needs: int, sight: int) -> None:
    """Check some minds' heads, and the candidates of their latest decisions."""
    check_table("heads", heads, last_kind=kinds - 1, last_need=needs - 1, sight=sight)
    check_table("candidates", candidates, last_kind=kinds - 1)
    _check_landmarks(heads["named"], kinds)
    _check_genes(candidates["gene"], kinds)
    expect_within("a candidate", np.array(offset_of(candidates["spot"])), -MAX_RADIUS, MAX_RADIUS)


def check_pending(decisions: Array, stored: Array, rules: MindRules) -> None:
    """A pending decision is bred from, so it must fit its mind, which has `stored` GAs."""
    expect_within("a chosen candidate", decisions["chosen"], 0, decisions["candidate_count"] - 1)
    expect((decisions["depth"] > 0) & (decisions["radius"] > 0), "a decision has no plan")
    has_ga = (stored > 0) & (decisions["candidate_count"] == rules.ps)
    has_table = rules.mode in (Mode.SITUATION, Mode.EXACT)
    expect(~decisions["from_ga"] | (has_ga & has_table), "a decision has no GA")
