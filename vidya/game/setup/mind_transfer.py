"""Which mind leaves a game, and how one enters."""

import hashlib

import numpy as np

from vidya.beings.state import NOBODY, PLAYER, Life
from vidya.errors import VidyaError
from vidya.game.setup.blank import Origin
from vidya.mind.state import MindState
from vidya.mind.storage.adapting import Destination, adapt
from vidya.mind.storage.portable import JIVA_NEEDS, PortableMind
from vidya.scenario.clans import as_player

_PLANTING = {"symbol", "blocks", "count", "grove", "cover", "ridges", "beside", "on"}


def most_experienced(life: Life) -> tuple[int, int]:
    """The mind's slot and the id of the player's Jiva, living or dead, with the most decisions."""
    own = np.flatnonzero(life.jivas["alive"] & (life.jivas["clan"] == PLAYER)).tolist()
    ids = {slot: int(life.jivas[slot].id) for slot in own}
    if life.clock.remembered != NOBODY:
        ids[len(life.jivas)] = int(life.clock.remembered)
    if not ids:
        raise VidyaError("This game has no Jivas, so it has no mind to export.")
    return max(ids.items(), key=lambda entry: life.minds.heads[entry[0]].decisions)


def world_of(origin: Origin) -> str:
    """The same for two games only if their ground and their plants lie alike at the start."""
    scenario = origin.scenario
    layout = [kind.model_dump_json(include=_PLANTING) for kind in scenario.kinds.values()]
    made_from = repr((scenario.world.map or origin.seed, list(scenario.kinds), layout))
    return hashlib.blake2b(made_from.encode() + origin.ground.tobytes(), digest_size=8).hexdigest()


def import_mind(
    portable: PortableMind,
    blank: MindState,
    origin: Origin,
    rng: np.random.Generator,
    doubted: set[str] | None = None,
) -> None:
    """Fill a blank mind with all but what it knew of the `doubted` kinds. By default those are
    all lookalikes, unless it learnt of them on this very island."""
    scenario, seed = origin.scenario, origin.seed
    if doubted is None:
        pairs = [(name, kind.lookalike) for name, kind in scenario.kinds.items() if kind.lookalike]
        doubted = {name for pair in pairs for name in pair} if seed != portable.seed else set()
    usable = {name for name, kind in scenario.kinds.items() if kind.verb} | set(scenario.species)
    home = Destination(
        JIVA_NEEDS,
        list(scenario.things),
        usable - doubted,
        as_player(scenario).mind,
        scenario.senses.sight,
        world_of(origin),
    )
    adapt(portable, blank, home, rng)
