"""Which sprites stand for each kind of thing and each Jiva."""

import numpy as np

from vidya.core.records import Array
from vidya.errors import VidyaError
from vidya.game.scenario.schema import Scenario
from vidya.game.views import JivaView
from vidya.ui.scene.sheet import sprite_number
from vidya.ui.theme import COSTUMES, costume_of

NO_SPRITE = -1
VARIANTS = 8
VARIED = {
    "oak": ("oak", "oak", "oak-autumn", "oak", "oak", "pine", "pine", "pine"),
    "cow": ("cow", "cow-brown") * (VARIANTS // 2),
}
GRAZING = {"sheep": "sheep-grazing"}
SWAYING = ("oak", "palm", "fruit-tree", "fruit-tree-bare", "small-plant")
POSES = ("walk", "elder", "spear", "pray")
WALK, ELDER, SPEAR, PRAY = range(len(POSES))


def jiva_sprite(clan: int, pose: int = WALK) -> str:
    return f"jiva-{costume_of(clan).name}-{POSES[pose]}"


def portrait_of(scenario: Scenario, jiva: JivaView) -> str:
    return jiva_sprite(jiva.clan, ELDER if jiva.age >= elder_age(scenario) else WALK)


def elder_age(scenario: Scenario) -> float:
    """Elders are those whose vitality has begun to decline."""
    return max(scenario.body.lifespan - scenario.body.decline, scenario.clans.adult_age)


class Wardrobe:
    """Tables of sprite numbers, so that a whole crowd is dressed at once."""

    def __init__(self, scenario: Scenario) -> None:
        for name, species in scenario.species.items():
            if not species.sprite:
                raise VidyaError(f"species.{name}.sprite is not set, so the window cannot show it.")
        sprites = [thing.sprite for thing in scenario.things.values()]
        self.things = np.array([_variants_of(sprite) for sprite in sprites])  # [kind, variant]
        self.grazing = np.array([_variants_of(GRAZING.get(sprite, sprite)) for sprite in sprites])
        self.shown: Array = self.things[:, 0] != NO_SPRITE  # other kinds are part of the terrain
        self.sways = np.isin(sprites, SWAYING)
        self.jivas = np.array(  # [costume, pose]
            [
                [sprite_number(jiva_sprite(clan, pose)) for pose in range(len(POSES))]
                for clan in range(len(COSTUMES))
            ]
        )


def _variants_of(sprite: str) -> list[int]:
    names = VARIED.get(sprite, (sprite,) * VARIANTS)
    return [sprite_number(name) if name else NO_SPRITE for name in names]
