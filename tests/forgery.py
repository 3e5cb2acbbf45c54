"""Saves and minds with a right checksum and tampered contents.

Run as a script, it fuzzes the loader: `NUMBA_BOUNDSCHECK=1 python tests/forgery.py SECONDS`.
"""

import hashlib
import itertools
import random
import sys
import tempfile
import time
from pathlib import Path

import msgpack
import numpy as np
import zstandard

from vidya import Game, VidyaError
from vidya.game.evolution.cultures import culture_history, cultures_of
from vidya.game.evolution.minds import mind_of
from vidya.game.fauna import animals_near
from vidya.ui.words.lives import life_of, obituary

SMALL = {
    "world.width": 32,
    "world.height": 32,
    "clans.size": 3,
    "clans.max_size": 4,
    "mind.memory": 12,
    "mind.ps": 12,
}
MINDED = {
    "species.sheep": {"mind": "rules", "count": 8, "least": 8, "batch": 4, "lifespan": 60},
    "species.cow": {"mind": "markov", "count": 4, "least": 4, "batch": 4, "lifespan": 60},
    "species.cow.markov.selection": "top_ten",
    "species.sheep.rules": {"add": 0.5, "threshold": 0.1},
    "species.wolf": {"mind": "markov", "count": 2, "breed_chance": 0.5},
    "species.fox": {"mind": "courage", "count": 3},
}
MIND_TABLES = ("seats", "genes", "broods", "cultures", "register")
# Each sort of hardship, and lessons of every sort, within some hundreds of ticks.
SEASONED = {
    "seasons": {"first": 60, "every": 250, "silence": 150, "distance": [3, 9]},
    "seasons.harshness": [0.3, 0.3],
    "seasons.sign_gap": 20,
    "hardships.wolves": {"first": 300, "warning": 50, "lasts": 200, "pack_size": 1},
    "hardships.fever": {"first": 250, "warning": 50, "lasts": 300, "catching": 0.2, "harm": 0.02},
    "clans": {"curiosity": 0.2, "telling": 0.5, "forgetting": 100},
    "species.sheep.count": 12,
    "deva.bot": "wise",
    "clans.Tide": {"deva": {"bot": "wise"}, "mind": {"ps": 7, "memory": 5}, "share_with": "anyone"},
}
LORE_COLUMNS = {
    "lessons": None,
    "evidence": None,
    "errands": None,
    "events": None,
    "stories": None,
    "dead": None,
    "lineage": None,
    "rival_devas": None,
    "jivas": ("ailments", "guarded_until", "speaks_until", "traits"),
    "animals": ("quarry", "doing"),
    "clock": ("hardships",),
}
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    65,
    5000,
    2**31,
    2**63,
    -1e300,
    0.5,
    float("nan"),
    float("inf"),
    "",
    "wolf",
    b"",
    [],
    [0],
    {},
]
ODD_NUMBERS = [
    -(2**62),
    -(2**31),
    -129,
    -2,
    -1,
    0,
    1,
    2,
    3,
    8,
    31,
    32,
    63,
    64,
    127,
    4096,
    32767,
    2**31 - 1,
    2**62,
]


def body_of(path):
    return msgpack.unpackb(zstandard.decompress(msgpack.unpackb(path.read_bytes())[4]))


def forge(path, body=None, *, version=None, squeezed=None):
    """Rewrite a file with other contents and the checksum to match."""
    tag, old_version, _, card, old = msgpack.unpackb(path.read_bytes())
    squeezed = zstandard.compress(msgpack.packb(body), 1) if body else squeezed or old
    version = version or old_version
    checksum = hashlib.sha256(bytes([version] if version >= 3 else []) + card + squeezed).digest()
    path.write_bytes(msgpack.packb([tag, version, checksum, card, squeezed]))


def set_values(column, where, value):
    values = np.frombuffer(column["data"], column["dtype"]).copy()
    values[where] = np.array(value).astype(values.dtype)
    column["data"] = values.tobytes()


def places_in(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places_in(node[key])


def tamper(body, rng):
    places = list(places_in(body))
    columns = [node for node, key in places if key == "data" and node[key]]
    if rng.random() < 0.75:
        column = rng.choice(columns)
        odd = ODD_NUMBERS + ([float("nan"), float("inf"), 1e29] if "f" in column["dtype"] else [])
        count = int(np.prod(column["shape"]))
        where = rng.choice([slice(None), rng.randrange(count), rng.randrange(min(count, 12))])
        set_values(column, where, rng.choice(odd))
    else:
        node, key = rng.choice(places)
        if rng.random() < 0.3:
            del node[key]
        else:
            node[key] = rng.choice(ODD_VALUES)


def seasoned_game():
    game = Game.new("island", 1, SMALL | SEASONED)
    game.step(350)
    return game


def lore_columns(body):
    return [
        body["tables"][table][name]
        for table, names in LORE_COLUMNS.items()
        for name in names or body["tables"][table]
    ]


def originals(folder):
    """A mind, and saves in several modes with hardships, deaths, vidyas and that mind.

    One has occlusion, one has lessons, ailments and packs, and the last has every animal mind.
    """
    teacher = Game.new("paper", 1, {"mind.ps": 8})
    teacher.step(600)
    teacher.save_mind(folder / "0.mind")
    for number, mode in enumerate(["situation", "exact", "random"]):
        hard = {
            "hardships.blight": {"first": 100, "warning": 50},
            "body.lifespan": 2200,
            "body.decline": 100,
        }
        bot = ["wise", "cruel", "random"][number]
        settings = SMALL | hard | {"mind.mode": mode, "deva.bot": bot, "clans.birth_gap": 100}
        settings["senses.occlusion"] = mode == "random"
        game = Game.new("sandbox", number, settings, mind=folder / "0.mind")
        game.give_vidya(0, game.jiva(0).cell)
        game.step(400)
        game.save(folder / f"{number}.vidya")
    seasoned_game().save(folder / "4.vidya")
    game = Game.new("sandbox", 3, SMALL | MINDED)
    game.step(400)
    game.save(folder / "animals.vidya")
    return sorted(folder.iterdir())


def look_at_animals(game):
    for name, species in game.scenario.species.items():
        for animal in animals_near(game, name, (0, 0), 99, 9) if species.mind != "reactive" else []:
            mind_of(game, name, animal.id)
        if species.mind == "rules":
            cultures_of(game, name), culture_history(game, name)


def try_forgery(original, seed):
    """Whether the forgery loaded. If it did, it must also run and be looked at."""
    rng, path = random.Random(seed), original.with_stem("forged")
    path.write_bytes(original.read_bytes())
    body = body_of(path)
    part = body
    if original.stem == "animals" and rng.random() < 0.7:
        part = [body["tables"][name] for name in MIND_TABLES]
    elif original.stem == "4" and rng.random() < 0.8:
        part = lore_columns(body)
    tamper(part, rng)
    forge(path, body)
    try:
        game = (
            Game.new("island", 1, SMALL, mind=path) if path.suffix == ".mind" else Game.load(path)
        )
    except VidyaError:
        return False
    for _ in range(2):
        for jiva in game.jivas():
            game.decision(jiva.id)
            game.beliefs(jiva.id)
            game.lessons(jiva.id)
        game.secrets(), game.forecast(), game.result
        for person in game.people():
            life_of(game, person), obituary(game, person)
        look_at_animals(game)
        game.events(), game.census(), game.kind_map(), game.digest
        game.step(min(150, 10**9 - game.tick))
    return True


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        files, end, loaded = originals(Path(scratch)), time.monotonic() + float(sys.argv[1]), 0
        for seed in itertools.count(1000):
            print(f"seed {seed}: {loaded} loaded so far", end="\r", flush=True)
            loaded += try_forgery(files[seed % len(files)], seed)
            if time.monotonic() > end:
                break
        print(f"\n{seed - 999} forgeries: {loaded} loaded and ran, and the rest were refused.")
