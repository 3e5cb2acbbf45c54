"""A library mind's file: what a Jiva's holds, and the rest that it needs to go on exactly."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple

import numpy as np
from pydantic import Field

from vidya.core.own_function import as_own, with_functions
from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.files.columns import (
    Columns,
    Part,
    check_table,
    expect,
    expect_within,
    pack_columns,
    unpack_columns,
)
from vidya.files.envelope import Impossible
from vidya.files.sections import MAX_SEED
from vidya.mind.api.curiosity import MOST_TRIES, Encounters
from vidya.mind.api.description import Description, describe
from vidya.mind.api.engine import Engine, new_engine
from vidya.mind.own_calls import refuse_if_stopped
from vidya.mind.settings import FIRST_MIND, check_given, check_goes_on
from vidya.mind.square import MAX_RADIUS, offset_of
from vidya.mind.state import FIRST_NAMED
from vidya.mind.storage.adapting import Destination, adapt
from vidya.mind.storage.file_format import (
    MindPart,
    check_heads,
    check_pending,
    pack_mind,
    unpack_mind,
)
from vidya.mind.storage.portable import PortableMind, export_mind, load_gas

NAME = "Library mind"
NO_ISLAND = MAX_SEED  # where it last lived, so that an island drops what it thinks of lookalikes


class RestPart(Part):
    needs: dict[str, Any]
    kinds: dict[str, Any]
    seed: int
    settings: dict[str, Any]
    head: Columns
    candidates: Columns
    known: Columns
    chart: Columns = Field(default={})


class Contents(NamedTuple):
    portable: PortableMind
    known: Array  # of `Encounters`
    rest: RestPart | None


def pack(description: Description, engine: Engine) -> dict[str, Any]:
    refuse_if_stopped(engine.workspaces[0].scratch)
    mind, needs, kinds = engine.mind, tuple(description.needs), list(description.kinds)
    candidates = np.asarray(mind.candidates[: mind.head.decision.candidate_count])
    rest = description.model_dump() | {
        "head": pack_columns(np.asarray(engine.minds.heads)),
        "candidates": pack_columns(candidates),
        "known": pack_columns(np.asarray(engine.known)),
    }
    if len(mind.chart):
        rest["chart"] = pack_columns(np.asarray(mind.chart))
    return pack_mind(
        export_mind(
            mind, name=NAME, seed=NO_ISLAND, kinds=kinds, key=description.settings.key, needs=needs
        )
    ) | {"rest": rest}


def unpack(body: Any) -> Contents:
    """Call this inside `blaming`, as `restore`."""
    part = MindPart.model_validate(body)
    portable, known = unpack_mind(part), np.asarray(Encounters.rows(len(part.kinds)))
    if part.rest is None:
        known["tries"][portable.beliefs["evidence"] > 0] = MOST_TRIES
        return Contents(portable, known, None)
    rest = RestPart.model_validate(part.rest)
    unpack_columns(rest.known, known, "known")
    check_table("known", known)
    return Contents(portable, known, rest)


def restore(contents: Contents, functions: dict[str, Any]) -> tuple[Description, Engine]:
    """The whole mind, as it was packed. `functions` are the settings that a file cannot hold."""
    portable, known, rest = contents
    if rest is None:
        raise VidyaError(
            "This is a Jiva's mind, which does not describe its game. Describe one whose needs"
            f" are {', '.join(portable.needs)}, and pass the file as Mind(..., experience=path)."
        )
    functions = as_own(functions)
    saved = FIRST_MIND | with_functions(rest.settings, functions)
    with _blaming_the_file():
        description = describe(rest.needs, rest.kinds, rest.seed, saved)
    if functions:
        description = _with_settings(description, functions)
    check_given(description.settings, "")
    with nullcontext() if functions else _blaming_the_file():
        engine = new_engine(description)
    settings, (stored, ps) = description.settings, portable.gas.genes.shape
    same_names = (portable.needs, portable.kinds) == (tuple(rest.needs), list(rest.kinds))
    fits = ps == settings.ps and stored <= settings.memory
    expect(same_names and fits, "the mind does not match its description")
    np.asarray(engine.mind.beliefs)[:], np.asarray(engine.known)[:] = portable.beliefs, known
    load_gas(engine.mind, portable.gas)
    _restore_head(rest, engine)
    return description, engine


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except VidyaError as error:
        raise Impossible(str(error).rstrip(".")) from None


def _with_settings(saved: Description, functions: dict[str, Any]) -> Description:
    if others := functions.keys() - saved.settings.functions.keys():
        raise VidyaError(f"This mind was saved with no function of yours as {min(others)}.")
    given = describe(saved.needs, saved.kinds, saved.seed, dict(saved.settings) | functions)
    check_goes_on(saved.settings, given.settings, "")
    return given


def _restore_head(rest: RestPart, engine: Engine) -> None:
    mind, heads = engine.mind, np.asarray(engine.minds.heads)
    rules = engine.workspaces[0].rules
    unpack_columns(rest.head, heads, "head")
    count = mind.head.decision.candidate_count
    expect_within("a number of candidates", count, 0, len(mind.candidates))
    candidates = np.asarray(mind.candidates[:count])
    unpack_columns(rest.candidates, candidates, "candidates")
    check_heads(heads, candidates, len(mind.beliefs), rules.need_count, MAX_RADIUS)
    if len(mind.chart):
        unpack_columns(rest.chart, np.asarray(mind.chart), "chart")
        check_table("chart", mind.chart, last_kind=len(mind.beliefs) - 1)
    if mind.head.decision.pending:
        check_pending(heads["decision"], np.asarray(mind.ga_list.stored), rules)


def bring_experience(contents: Contents, description: Description, engine: Engine) -> None:
    """Give a blank mind the beliefs and GAs of any mind file that fits its description."""
    portable, known, _ = contents
    kinds = list(description.kinds)
    inert = [name for name, kind in description.kinds.items() if not kind.usable]
    portable.beliefs["effect"][np.isin(portable.kinds, inert)] = 0  # such things can only be feared
    genes = portable.gas.genes
    sight = int(np.abs(offset_of(genes[genes < FIRST_NAMED])).max(initial=1))
    home = Destination(tuple(description.needs), kinds, kinds, description.settings, sight)
    adapt(portable, engine.mind, home, np.random.default_rng(description.seed))
    for name, dealings in zip(portable.kinds, known, strict=True):
        if name in kinds:
            np.asarray(engine.known)[kinds.index(name)] = dealings
