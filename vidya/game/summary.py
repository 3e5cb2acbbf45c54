"""A game's figures as plain data: what `vidya run --json` prints."""

from dataclasses import asdict
from typing import Any

from vidya.beings.state import Cause
from vidya.game.game import Game
from vidya.game.names import clan_name


def summarise(game: Game) -> dict[str, Any]:
    life = game.state.life
    return {
        "seed": game.seed,
        "luck": game.luck,
        "tick": game.tick,
        "digest": game.digest,
        "decisions": int(life.clans["decisions"].sum()),
        "revisits": int(life.clans["revisits"].sum()),
        "animal_updates": int(life.clock.animal_updates),
        "populations": game.populations,
        "clans": [summarise_clan(game, clan) for clan in range(len(life.clans))],
        "vidyas": {"given": int(game.state.deva.given), "followed": int(game.state.deva.followed)},
        "over": game.over,
        "winner": game.winner,
        "goals": [{"text": goal.text, "met": goal.met} for goal in game.goals()],
        "result": (result := game.result) and asdict(result),
    }


def summarise_clan(game: Game, number: int) -> dict[str, Any]:
    """`mean_gvc` is the mean over ticks of the living members' mean, with 0 once none is left."""
    clan = game.state.life.clans[number]
    return {
        "name": clan_name(number),
        "alive": int(clan.alive),
        "births": int(clan.births),
        "deaths": int(clan.deaths.sum()),
        "mean_gvc": float(clan.gvc_sum / game.tick) if game.tick else present_gvc(game, number),
        "causes": {cause.name.lower(): int(clan.deaths[cause]) for cause in Cause},
        "food_shared": float(clan.food_shared),
    }


def present_gvc(game: Game, clan: int) -> float:
    """The mean GVC of a clan's living members, or 0."""
    members = game.jivas(clan)
    return sum(jiva.gvc for jiva in members) / len(members) if members else 0.0
