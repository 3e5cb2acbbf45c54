"""Every sprite that the scene can draw, with its number, and which stand for each kind of thing."""

from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from vidya.core.records import Array
from vidya.game.game import Game
from vidya.game.views.jivas import JivaView
from vidya.game.views.people import Person
from vidya.scenario.builtin import SPRITES
from vidya.scenario.schema import Scenario
from vidya.ui.paint import jiva_parts
from vidya.ui.paint.jiva_parts import Pose, whole_jiva
from vidya.ui.paint.looks import MARKS, look_of
from vidya.ui.theme import COSTUMES
from vidya.ui.words.lives import age_of
from vidya.ui.words.things import verb_of

DYED = (
    "oak:lime",
    "pine:moss",
    "oak:frosted",
    "pine:frosted",
    "fruit-tree-bare:withered",
    "berries-bare:withered",
    *("date-palm-bare:withered", "rowan-bare:withered", "sea-rock:red", "pebbles:slate"),
    *("acacia:frosted", "acacia-low:frosted", "baobab:frosted"),
    *("spruce:frosted", "spruce-snowy:frosted", "larch:frosted"),
    *(f"hut:{costume.name}" for costume in COSTUMES),
)
_PARTS = chain(
    *jiva_parts.ROBES, *jiva_parts.HEADS, jiva_parts.FACES, jiva_parts.WHOLE, jiva_parts.FOLDED
)
SPRITE_NAMES = list(dict.fromkeys((*SPRITES, *DYED, *_PARTS, *MARKS[1:], jiva_parts.OWN_CAIRN)))
NO_SPRITE = -1

# A sprite is one of these if its name begins so.
TREES = ("oak", "pine", "acacia", "baobab", "spruce", "larch")  # of the woods
FRUIT_TREES = ("fruit-tree", "date-palm", "rowan")
GRAZERS = ("sheep", "cow", "goat", "oryx", "camel", "yak", "reindeer")
# These throw a shadow to the east, or have one beneath them.
TALL = (*TREES, *FRUIT_TREES, "palm", "dead-tree", "hut")
LOW = (
    *("berries", "rock", "cairn", "butte", "ice-block"),
    *(*GRAZERS, "wolf", "hyena", "fox", "fennec", "snow-fox", "bug", "creature"),
    *("coconuts", "cactus", "mushrooms", "roots", "hive", "cave", "clay", "thorns"),
    *("leaf-toothed", "leaf-round", "melons", "pods", "birch", "cones", "nest", "horn"),
)
# The weather dims and greys these. All else keeps its colours, and so stands out.
SCENERY = (
    *(*TREES, "palm", "dead-tree", "rock", "sea-rock", "pebbles", "wave", "fish"),
    *("tuft", "stubble", "fern", "flowers", "reeds", "lily", "butterfly", "starfish"),
    *("butte", "scrub", "bones", "lizard", "tumbleweed"),
    *("ice", "floe", "whale", "lichen", "tracks"),
)
DIMMED = (*FRUIT_TREES, *GRAZERS, "berries", "hut", "spring", "well")  # a little, and not greyed
DEEDS = {
    "": Pose.STAND,
    "eat": Pose.EAT,
    "drink": Pose.DRINK,
    "hunt": Pose.SPEAR,
    "visit": Pose.PRAY,
}
VARIANTS = 8
VARIED = {
    "oak": ("oak-autumn", "oak:lime", "oak", "oak:lime", "oak", "pine:moss", "pine", "pine"),
    "rock": ("rock", "rock-pair") * (VARIANTS // 2),
    "acacia": ("baobab", "acacia-low", "acacia", "acacia-low", *("acacia",) * 4),
    "spruce": ("larch", "larch", *("spruce",) * 3, *("spruce-snowy",) * 3),
    "rock-red": ("rock-red", "rock-red-pair") * (VARIANTS // 2),
    "rock-snowy": ("rock-snowy", "rock-snowy-pair") * (VARIANTS // 2),
    "cow": ("cow", "cow-brown") * (VARIANTS // 2),
}
FROSTED = {
    **{name: "pine:frosted" if "pine" in name else "oak:frosted" for name in VARIED["oak"]},
    **{name: f"{name}:frosted" for name in (*VARIED["acacia"], *VARIED["spruce"])},
}


class Motion(NamedTuple):
    """Lengths are in cells. figures.vert reads these in order."""

    sway: float = 0  # in the wind, as a share of its height
    flutter: float = 0  # of its height
    rate: float = 0  # cycles a second, which the rest follow
    fade: float = 0  # how briskly it comes and goes in each cycle; 0 stays
    drift_x: float = 0
    drift_y: float = 0
    growth: float = 0
    orbit: float = 0


MOTIONS = {
    **dict.fromkeys((*TREES, *FRUIT_TREES), Motion(sway=0.025)),
    **dict.fromkeys(("palm", "small-plant", "plant"), Motion(sway=0.045)),
    **dict.fromkeys(("reeds", "tuft", "fern"), Motion(sway=0.11)),
    **dict.fromkeys((f"{name}-grazing" for name in (*GRAZERS, "cow-brown")), Motion(flutter=0.022)),
    **dict.fromkeys(("pods", "aloe", "birch", "cones"), Motion(sway=0.025)),
    "floe": Motion(rate=0.05, orbit=0.16),
    "whale": Motion(sway=0.08, rate=0.05, fade=1.6, drift_x=1.5),
    "lizard": Motion(rate=0.08, fade=4, drift_x=1.2),
    "tumbleweed": Motion(flutter=0.15, rate=0.12, fade=3, drift_x=3.5),
    **dict.fromkeys(("coconuts", "leaf-toothed", "leaf-round"), Motion(sway=0.04)),
    **dict.fromkeys(("seep-reedy", "roots", "thorns", "hive-hanging"), Motion(sway=0.02)),
    **dict.fromkeys(("pool", "stump"), Motion(sway=0.02, flutter=0.025)),
    "dust": Motion(sway=0.2, rate=0.22, fade=1.3, drift_x=6, drift_y=-0.4, growth=0.5),
    "leaf-dead": Motion(rate=0.2, fade=3, drift_x=2.2, drift_y=3.2, orbit=0.5, flutter=0.5),
    "spore": Motion(rate=0.12, fade=1.5, drift_x=1, drift_y=-1.6, growth=0.5),
    "firefly": Motion(rate=0.16, fade=1.1, drift_y=-0.6, orbit=0.5),
    "lily": Motion(rate=0.1, orbit=0.06),
    "wave": Motion(rate=0.14, fade=2, drift_x=0.6),
    "sparkle": Motion(rate=0.3, fade=1, growth=0.3),
    "fish": Motion(rate=0.04, fade=4, drift_x=3),
    "gull": Motion(flutter=0.4, rate=0.045, orbit=2.6),
    "butterfly": Motion(flutter=0.6, rate=0.13, orbit=0.8),
    "flame": Motion(sway=0.1, flutter=0.13),
    "smoke": Motion(sway=0.1, rate=0.26, fade=1.3, drift_x=0.45, drift_y=-1.7, growth=1.2),
    "ripple": Motion(rate=0.5, fade=1.5, growth=1.1),
    "leaf": Motion(sway=0.3, rate=0.35, fade=3, drift_x=0.4, drift_y=1.1),
    "snowflake": Motion(rate=0.22, fade=3, drift_x=-1.2, drift_y=3.5),
    "icon-warning": Motion(rate=0.6, orbit=0.06),
}

_NUMBERS = {name: number for number, name in enumerate(SPRITE_NAMES)} | {"": NO_SPRITE}


def sprite_number(name: str) -> int:
    return _NUMBERS[name]


def sprite_numbers(names: Any) -> Array:
    """A table of names as a table of numbers."""
    return np.asarray(np.vectorize(sprite_number, otypes=[np.int16])(names))


def motion_of(name: str) -> Motion:
    return next((motion for start, motion in MOTIONS.items() if name.startswith(start)), Motion())


def exposure_of(name: str) -> tuple[float, float, float, float]:
    """Its shares of what the weather takes from red, green and blue, and of its greying."""
    if name.startswith(SCENERY):
        return 1, 1, 1, 1
    if name in ("wolf", "hyena"):  # it gains what they lose, or its grey coat would vanish at dusk
        return -1.3, -1.3, -1.7, 0
    return (0.4, 0.4, 0.4, 0) if name.startswith(DIMMED) else (0, 0, 0, 0)


def portrait_of(scenario: Scenario, jiva: JivaView) -> str:
    """`scenario` is her clan's."""
    return _portrait(scenario, jiva.clan, jiva.id, jiva.age)


def portrait_of_person(game: Game, person: Person) -> str:
    """As she is now, or as she died."""
    scenario = game.scenario_of(person.clan)
    return _portrait(scenario, person.clan, person.id, age_of(person, game.tick))


def _portrait(scenario: Scenario, clan: int, jiva: int, age: int) -> str:
    return whole_jiva(clan, look_of(scenario.clans.names, jiva), age >= elder_age(scenario))


def elder_age(scenario: Scenario) -> float:
    """Elders are those whose vitality has begun to decline."""
    return max(scenario.body.lifespan - scenario.body.decline, scenario.clans.adult_age)


class KindSprites:
    """Tables of sprite numbers by [kind, variant], so that a whole crowd is dressed at once."""

    def __init__(self, scenario: Scenario) -> None:
        sprites = [thing.sprite for thing in scenario.things.values()]
        names = [VARIED.get(sprite, (sprite,) * VARIANTS) for sprite in sprites]
        self.things = sprite_numbers(names)
        self.grazing = _altered(names, "-grazing")
        self.withered = _altered(names, ":withered")
        self.frosted = sprite_numbers([[FROSTED.get(name, name) for name in row] for row in names])
        # These are by kind.
        self.shown: Array = self.things[:, 0] != NO_SPRITE  # other kinds are part of the terrain
        self.tall = np.array([sprite.startswith(TALL) for sprite in sprites])
        self.wooded = np.array([sprite.startswith(TREES) for sprite in sprites])
        self.rocky = np.isin(sprites, ("rock", "rock-red", "rock-snowy")) & [
            name in scenario.kinds and scenario.kinds[name].blocks and not scenario.kinds[name].verb
            for name in scenario.things
        ]
        self.deeds = np.array([DEEDS[verb_of(scenario, name)].value for name in scenario.things])
        self.watery = np.isin(sprites, ("spring", "well"))


def _altered(names: list[tuple[str, ...]], suffix: str) -> Array:
    """Each sprite's other form, where it has one."""
    return sprite_numbers(
        [
            [name + suffix if name + suffix in SPRITE_NAMES else name for name in row]
            for row in names
        ]
    )
