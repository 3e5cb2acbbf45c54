"""The scenario for another island like a game's own, but with a deal of its own."""

import math

from vidya.game.game import Game
from vidya.game.streams import Purpose, stream_for
from vidya.scenario.deal import USUAL_NAMES, dealt
from vidya.scenario.load import load_scenario
from vidya.scenario.schema import Scenario
from vidya.scenario.secrets import SPROUT


def undealt(game: Game) -> Scenario | None:
    """Its rules, with the island's whole pool of hardships and secrets put back.

    A game keeps only what it was dealt. So there is none if that came from some other pool.
    """
    scenario = game.scenario
    names = 0 if scenario.clans.names > USUAL_NAMES else scenario.clans.names
    unnamed = scenario.clans.model_copy(update={"names": names})
    if not any(row.season for row in scenario.hardships.values()):
        return scenario.model_copy(update={"clans": unnamed})
    pool = load_scenario("island", {"world.climate": scenario.world.climate})
    looks = {SPROUT, *scenario.looks}
    whole = scenario.model_copy(
        update={
            "hardships": pool.hardships,
            "secrets": pool.secrets,
            "kinds": {name: row for name, row in scenario.kinds.items() if name not in looks},
            "ending": scenario.ending.model_copy(update={"at": math.inf}),
            "deva": scenario.deva.model_copy(update={"silence": math.inf}),
        }
    )
    same = dealt(whole, stream_for(Purpose.DEAL, game.seed)) == scenario
    return whole.model_copy(update={"clans": unnamed}) if same else None
