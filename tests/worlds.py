"""Small drawn worlds. See the `symbol` keys of island.toml; a digit is a Jiva of that clan."""

from vidya import Game
from vidya.scenario.load import load_scenario
from vidya.world.state import Vital

QUIET = {
    "hardships": False,
    "ending.last_clan": False,
    "ending.own_clan": False,
    "clans.breed": False,
    "clans.max_size": 2,
    "clans.fire_range": 0,
    "body.lifespan": float("inf"),
    "mind.memory": 64,
    "traits": {"spread": 0, "mutation": 0},
    "kinds.plain_berries.lookalike": "",
    **{f"species.{name}.breed_chance": 0 for name in ("sheep", "cow", "wolf", "fox")},
}
LESSON_CHANCES = ("camp_pull", "camp_telling", "telling", "stealing", "curiosity", "desperation")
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


def paint_at_random(game, rng):
    """Try one stroke of any brush, often beside a Jiva."""
    brush, (height, width) = rng.choice(game.brushes), game.ground.shape
    x, y = rng.randrange(width), rng.randrange(height)
    if game.jivas() and rng.random() < 0.5:
        x, y = (at + rng.randint(-3, 3) for at in rng.choice(game.jivas()).cell)
    cell = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
    size = rng.choice([1, 2, 3, 5, 9]) if brush.sizable else 1
    if game.brush_refusal(brush.name, cell, size) is None:
        game.paint(brush.name, cell, size)


def champions(game, jiva):
    """Each stored GA's champion, by key."""
    mind = game.export_mind(jiva)
    return dict(zip(mind.gas.keys.tolist(), mind.gas.genes[:, 0].tolist(), strict=True))


def with_secret(picture, secret, hardship=None, settings=None, seed=1, **needs):
    """A drawn map on which A is a secret's true look-alike and B its false one.

    Its hardship strikes at tick 200 for 600, unless `hardship` says otherwise. Nobody tells,
    steals, forgets or tries anything unless `settings` say so.
    """
    island = load_scenario("island")
    row = island.secrets[secret]
    true, false = row.looks
    own = island.hardships[row.answers].model_dump()
    timetable = {"first": 200, "times": 1, "warning": 100, "lasts": 600}
    rules = {
        "hardships": {"replace": True, row.answers: own | timetable | (hardship or {})},
        f"secrets.{secret}.shuffled": False,
        f"secrets.{secret}.looks": {true: {"symbol": "A"}, false: {"symbol": "B"}},
        "clans": dict.fromkeys(LESSON_CHANCES, 0) | {"forgetting": 10**6, "max_size": 4},
        "deva": {"store": 20, "least_bonus": 4, "most_bonus": 8},
    }
    quiet = {key: value for key, value in QUIET.items() if key != "hardships"}
    game = Game.new("island", seed, {**quiet, **rules, "world.map": picture, **(settings or {})})
    for jiva in game.jivas():
        set_needs(game, jiva.id, **needs)
    return game
