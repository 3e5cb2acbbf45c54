"""A game's figures as plain data: what `vidya run --json` prints."""

from dataclasses import asdict
from typing import Any

from vidya.beings.jivas.body import gvc
from vidya.beings.people import TRAIT_NAMES
from vidya.beings.state import PLAYER, Cause
from vidya.core.turns import in_turn
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.game.views.jivas import living
from vidya.mind.habits import Form
from vidya.sim.census import mean_trait


def summarise(game: Game, last_tick: int | None = None) -> dict[str, Any]:
    """`last_tick` is the tick that the run was to reach. By default, it is the scenario's."""
    life = game.state.life
    return {
        "seed": game.seed,
        "luck": game.luck,
        "tick": game.tick,
        "digest": game.digest,
        "deal": {
            "secrets": list(game.scenario.secrets),
            "hardships": list(game.scenario.hardships),
        },
        "decisions": int(life.clans["decisions"].sum()),
        "revisits": int(life.clans["revisits"].sum()),
        "won_by": dict(zip(map(str, Form), life.clans["won_by"].sum(axis=0).tolist(), strict=True)),
        "animal_updates": int(life.clock.animal_updates),
        "populations": game.populations,
        "clans": [summarise_clan(game, clan, last_tick) for clan in range(len(life.clans))],
        "vidyas": vidyas_of(game, PLAYER),
        "over": game.over,
        "winner": game.winner,
        "goals": [{"text": goal.text, "met": goal.met} for goal in game.goals()],
        "result": (result := game.result) and asdict(result),
    }


def summarise_clan(game: Game, number: int, last_tick: int | None = None) -> dict[str, Any]:
    clan = game.state.life.clans[number]
    return {
        "name": clan_name(number),
        "alive": int(clan.alive),
        "births": int(clan.births),
        "joined": int(clan.joined),
        "deaths": int(clan.deaths.sum()),
        "mean_gvc": mean_gvc(game, number, last_tick or game.scenario.ticks),
        "causes": {cause.name.lower(): int(clan.deaths[cause]) for cause in Cause},
        "food_shared": float(clan.food_shared),
        "won": game.winner == number,
        "traits": mean_traits(game, number),
        "vidyas": vidyas_of(game, number),
    }


def vidyas_of(game: Game, clan: int) -> dict[str, int]:
    deva = game.state.devas[clan]
    return {"given": int(deva.given), "followed": int(deva.followed)}


def mean_traits(game: Game, clan: int) -> dict[str, float]:
    """Among the living. A clan that is gone has none."""
    life = game.state.life
    traits = enumerate(TRAIT_NAMES if life.clans[clan].alive else ())
    return {name: float(mean_trait(life, clan, trait)) for trait, name in traits}


def mean_gvc(game: Game, clan: int, last_tick: int) -> float:
    """The mean of `present_gvc` over the ticks played.

    A clan that has lost scores 0 for the ticks up to `last_tick` that the game's end cut off.
    Otherwise an early, sudden end would beat a long struggle.
    """
    last_tick = int(min(last_tick, game.scenario.ending.at))
    ticks = max(game.tick, last_tick) if game.over and has_lost(game, clan) else game.tick
    return float(game.state.life.clans[clan].gvc_sum / ticks) if ticks else present_gvc(game, clan)


def has_lost(game: Game, clan: int) -> bool:
    """Whether it has died out or, being the player's, has lost a trial."""
    is_trial = bool(game.scenario.goals or game.scenario.losses)
    lost_trial = is_trial and clan == PLAYER and game.over and game.winner != PLAYER
    return lost_trial or bool(game.state.life.clans[clan].alive == 0)


@in_turn
def present_gvc(game: Game, clan: int) -> float:
    """The mean GVC of a clan's living members, or 0."""
    members = sorted(living(game.state.life, clan), key=lambda jiva: jiva.id)
    return sum(float(gvc(jiva)) for jiva in members) / len(members) if members else 0.0
