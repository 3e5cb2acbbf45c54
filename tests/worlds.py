"""Small drawn worlds. See the `symbol` keys of island.toml; a digit is a Jiva of that clan."""

from vidya import Game
from vidya.world.state import Vital

QUIET = {
    "hardships": False,
    "ending.last_clan": False,
    "ending.own_clan": False,
    "clans.breed": False,
    "clans.max_size": 2,
    "body.lifespan": float("inf"),
    "mind.memory": 64,
    "kinds.plain_berries.lookalike": "",
    **{f"species.{name}.breed_chance": 0 for name in ("sheep", "cow", "wolf", "fox")},
}
NO_DRAIN = {"body.drain": {"vitality": 0, "hydration": 0, "energy": 0}}
EXHAUSTIVE = {"mind.mode": "exhaustive"}
MODES = ["situation", "exact", "fresh", "exhaustive", "random"]
SMALL_MAP = {"world.width": 48, "world.height": 48, "mind.memory": 64}


def drawn(picture, settings=None, seed=1, **needs):
    """A game on this map, with every Jiva's needs set to `needs`."""
    game = Game.new("island", seed, {**QUIET, "world.map": picture, **(settings or {})})
    for jiva in game.jivas():
        set_needs(game, jiva.id, **needs)
    return game


def plain(side, things):
    """A square of grass, with symbols at these offsets (dx, dy) from its middle."""
    rows = [["."] * side for _ in range(side)]
    for (dx, dy), symbol in things.items():
        rows[side // 2 + dy][side // 2 + dx] = symbol
    return "\n".join(map("".join, rows))


def still(*species):
    """Settings that keep these species where they are drawn."""
    return {f"species.{name}.{key}": 1000 for name in species for key in ("pace", "run_pace")}


def set_needs(game, jiva, **needs):
    for name, level in needs.items():
        game.state.life.jivas[game.slot_of(jiva)].levels[Vital[name.upper()]] = level


def step_until(game, condition, limit):
    """Whether `condition()` came true within `limit` ticks."""
    for _ in range(limit):
        game.step()
        if condition():
            return True
    return False


def happened(game, what):
    return [event for event in game.events() if event.what == what]


def champions(game, jiva):
    """Each stored GA's champion, by key."""
    mind = game.export_mind(jiva)
    return dict(zip(mind.gas.keys.tolist(), mind.gas.genes[:, 0].tolist(), strict=True))
