"""Which sprites stand for each kind of thing and each Jiva."""

import numpy as np

from vidya.core.records import Array
from vidya.game.views.jivas import JivaView
from vidya.scenario.schema import Scenario
from vidya.ui.paint.jiva_parts import LOOKS, Pose, whole_jiva
from vidya.ui.scene.sprites.ids import NO_SPRITE, SPRITE_NAMES, TALL, sprite_numbers
from vidya.ui.words.things import verb_of

DEEDS = {"": Pose.STAND, "eat": Pose.EAT, "drink": Pose.DRINK, "hunt": Pose.SPEAR}
VARIANTS = 8
VARIED = {
    "oak": ("oak-autumn", "oak:lime", "oak", "oak:lime", "oak", "pine:moss", "pine", "pine"),
    "rock": ("rock", "rock-pair") * (VARIANTS // 2),
    "cow": ("cow", "cow-brown") * (VARIANTS // 2),
}
FROSTED = {name: "pine:frosted" if "pine" in name else "oak:frosted" for name in VARIED["oak"]}


def portrait_of(scenario: Scenario, jiva: JivaView) -> str:
    return whole_jiva(jiva.clan, jiva.id % len(LOOKS), jiva.age >= elder_age(scenario))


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
        self.wooded = np.isin(sprites, ("oak", "oak-autumn", "pine"))
        self.rocky = np.isin(sprites, "rock") & [
            name in scenario.kinds and scenario.kinds[name].blocks and not scenario.kinds[name].verb
            for name in scenario.things
        ]
        self.deeds = np.array([DEEDS[verb_of(scenario, name)].value for name in scenario.things])
        self.watery = np.isin(sprites, "spring")


def _altered(names: list[tuple[str, ...]], suffix: str) -> Array:
    """Each sprite's other form, where it has one."""
    return sprite_numbers(
        [
            [name + suffix if name + suffix in SPRITE_NAMES else name for name in row]
            for row in names
        ]
    )
