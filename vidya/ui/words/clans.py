"""Words for a clan in the top bar: how it stands, how it grows, and who guides it."""

import math

from vidya.beings.state import PLAYER
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.scenario.schema import Scenario
from vidya.ui.words.status import time_span
from vidya.ui.words.things import listed

RIVAL_DEVA = "It has a Deva of its own, whose vidyas show as stars in its colour."


def is_contest_of_sizes(game: Game) -> bool:
    return game.scenario.ending.at < math.inf and len(game.clans()) > 1


def has_rival_deva(game: Game, clan: int) -> bool:
    return clan != PLAYER and game.scenario_of(clan).deva.bot != "none"


def how_it_grows(scenario: Scenario) -> str:
    most = scenario.clans.max_size
    return f"Two well-fed adults who meet have a child, in a clan of under {most}."


def birth_rules(scenario: Scenario) -> str:
    """`scenario` is the clan's own."""
    rules = scenario.clans
    if not rules.breed:
        return "It has no children."
    usual = (
        f"{how_it_grows(scenario)} Each must have {rules.well_fed:.0%} of every need, and"
        f" {time_span(rules.birth_gap)} must have passed since her last child, or for a founder"
        " since the start."
    )
    if not (scenario.secrets and rules.camp_pull > 0 and rules.called_gap < rules.birth_gap):
        return usual
    return (
        f"{usual} If a vidya calls one who knows a secret to the camp, she and a mate there"
        f" need wait only {time_span(rules.called_gap)}."
    )


def health_figures(game: Game, clans: list[int]) -> str:
    """As in "Tide has 612 and yours 598", from the healthiest. Close figures get a decimal."""
    ranked = sorted(((game.health_of(clan), clan) for clan in clans), key=lambda each: -each[0])
    places = int(len({round(health) for health, _ in ranked}) < len(ranked))
    names = ["yours" if clan == PLAYER else clan_name(clan) for _, clan in ranked]
    names[0] += " has"
    pairs = zip(names, ranked, strict=True)
    return listed([f"{name} {health:,.{places}f}" for name, (health, _) in pairs])


def standing(game: Game, counts: list[int], clan: int) -> str:
    """How a clan stands in a contest of sizes."""
    lead = counts[clan] - max(counts[:clan] + counts[clan + 1 :], default=0)
    if lead == 0:
        level = [each for each, count in enumerate(counts) if count == counts[clan]]
        place = f"It is level, and a tie goes to the healthier: now {health_figures(game, level)}."
    else:
        place = f"It leads by {lead}." if lead > 0 else f"It is {-lead} behind."
    return f"The largest clan wins. {place}"


def race(game: Game) -> str:
    """How the player's clan stands against its largest rival."""
    own, *rivals = game.clans()
    rival = max(rivals, key=lambda clan: clan.alive)
    lead = own.alive - rival.alive
    if lead == 0:
        return f"You are level with {rival.name}."
    return f"You lead {rival.name} by {lead}." if lead > 0 else f"{rival.name} leads by {-lead}."


def clan_tip(game: Game, counts: list[int], clan: int) -> str:
    whose, count = "Your" if clan == PLAYER else "A rival", counts[clan]
    lines = [clan_name(clan), f"{whose} clan, with {count:,} alive. Click to visit each in turn."]
    if count:
        lines += [RIVAL_DEVA] * has_rival_deva(game, clan)
        lines.append(birth_rules(game.scenario_of(clan)))
        lines += [standing(game, counts, clan)] if is_contest_of_sizes(game) else []
    return "\n".join(lines)
