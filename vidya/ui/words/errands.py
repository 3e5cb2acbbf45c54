"""Words for leading a Jiva to a secret, and for calling her to the camp to tell of it."""

from typing import NamedTuple

from vidya.game.game import Game
from vidya.game.views.jivas import DecisionView, JivaView
from vidya.ui.words.seasons import is_silent
from vidya.ui.words.status import can_guide, next_vidya

SECOND_VIDYA = "then a second vidya"
CALL = "Call her to the camp"
HOW_TO_SPREAD = "Word spreads slowly. To hurry it, call one who knows to the camp."


class Notice(NamedTuple):
    """Of an errand that is going wrong."""

    jiva: JivaView
    text: str
    brief: str = ""  # for her panel, if the vidya has come to nothing


def goal_name(game: Game, kind: str) -> str:
    """With no kind, it is the camp."""
    return game.scenario.label_of(kind) if kind else "the camp"


def sees(game: Game, jiva: JivaView, kind: str) -> str:
    return f"{jiva.name} sees {goal_name(game, kind)}"


def seen_with_no_vidya(game: Game, jiva: JivaView, kind: str) -> Notice:
    lack = f"you have no vidya to send her there: {next_vidya(game)}"
    return Notice(jiva, f"{sees(game, jiva, kind)}, but {lack}.")


def turned_aside(game: Game, jiva: JivaView, kind: str) -> Notice:
    what = f"turned aside from {goal_name(game, kind)}"
    return Notice(jiva, f"{jiva.name} has {what}. Point the way again.", what)


def _distraction(decision: DecisionView) -> str:
    if decision.threatened:
        return "a beast is too near"
    return f"her {decision.need.name.lower()} comes first"


def gave_no_hunch(game: Game, jiva: JivaView, kind: str, decision: DecisionView) -> Notice:
    why = _distraction(decision)
    text = f"{jiva.name} turned back before she could look {goal_name(game, kind)} over: {why}."
    return Notice(jiva, text, f"no hunch: {why}")


def put_off(game: Game, jiva: JivaView, kind: str, decision: DecisionView) -> Notice:
    why = _distraction(decision)
    text = f"{jiva.name} has put off trying {goal_name(game, kind)}: {why}."
    return Notice(jiva, text, f"put off: {why}")


def sees_already(game: Game, jiva: JivaView, kind: str) -> str:
    return f"{sees(game, jiva, kind)} already, so one vidya will do."


def nobody_knows(game: Game, kind: str) -> str:
    return f"Time is short. Lead a Jiva to {goal_name(game, kind)}."


def audience(there: int, elsewhere: int) -> str:
    """Of those who have not heard what she knows."""
    if there:
        return f"{there} there {'has' if there == 1 else 'have'} not heard"
    return f"{elsewhere} {'has' if elsewhere == 1 else 'have'} not heard, but none is there now"


def can_call(game: Game) -> bool:
    """Whether a vidya on the camp's ground can make a Jiva tell what she knows."""
    return can_guide(game) and not is_silent(game) and game.player_scenario.clans.camp_pull > 0
