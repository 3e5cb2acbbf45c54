"""The choices that a player has for a new island, and the scenario and settings that they mean."""

from pathlib import Path
from typing import Any, NamedTuple

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.scenario.lands import GREEN
from vidya.scenario.load import load_scenario

HERD_KEYS = ("count", "room", "wary_below")
BERRIES = ("plain_berries", "spotted_berries")
MIXED_MINDS = {"sheep": "rules", "cow": "markov", "wolf": "markov", "fox": "courage"}


class Difficulty(NamedTuple):
    settings: dict[str, Any]
    clan_knows: tuple[str, ...] = ()
    rivals_know: tuple[str, ...] = ()
    rival_deva: dict[str, Any] | None = None

    def settings_for(self, clans: int) -> dict[str, Any]:
        settings = dict(self.settings)
        for clan in range(clans):
            if knows := self.clan_knows if clan == PLAYER else self.rivals_know:
                settings[f"founders.{clan_name(clan)}.knows"] = knows
            if self.rival_deva and clan != PLAYER:
                settings[f"clans.{clan_name(clan)}.deva"] = self.rival_deva
        return settings


DIFFICULTIES = {
    "gentle": Difficulty(
        {
            "deva": {"refill": 120, "store": 6, "trust": 0.9},
            "clans.wariness": 600,
            "seasons.sign_truth": 0.85,
        },
        clan_knows=BERRIES,
    ),
    "normal": Difficulty({}),
    "harsh": Difficulty(
        {"deva": {"refill": 650, "store": 3, "trust": 0.3}},
        rivals_know=BERRIES,
        rival_deva={"bot": "wise", "refill": 900, "store": 2},
    ),
}


class Island(NamedTuple):
    seed: int
    scenario: str = "island"  # or one that extends it
    side: int = 128
    rivals: int = 2
    difficulty: str = "normal"
    ps: int = 96
    f: int = 2
    mind: Path | None = None
    animals: str = "reactive"  # every species' mind, or "mixed"
    occlusion: bool = False
    climate: str = GREEN

    def game(self, bot: str = "none") -> Game:
        settings = self.settings() | {"deva.bot": bot}
        return Game.new(self.scenario, self.seed, settings, mind=self.mind)

    def settings(self) -> dict[str, Any]:
        """Plants scale with the area by themselves, and here the herds are made to."""
        usual = load_scenario(self.scenario, {"world.climate": self.climate})
        growth = self.side**2 / (usual.world.width * usual.world.height)
        settings: dict[str, Any] = {
            "world": {"climate": self.climate, "width": self.side, "height": self.side},
            "clans.count": 1 + self.rivals,
            "mind": {"ps": self.ps, "f": self.f},
            **DIFFICULTIES[self.difficulty].settings_for(1 + self.rivals),
            "senses.occlusion": self.occlusion,
        }
        for name, row in usual.species.items():
            numbers = {key: round(growth * getattr(row, key)) for key in HERD_KEYS}
            mind = MIXED_MINDS.get(name, "markov") if self.animals == "mixed" else self.animals
            settings[f"species.{name}"] = {**numbers, "mind": mind}
        return settings
