"""A Deva that plays well: it teaches the secrets, and rescues those who are lost.

`shepherd` is the same player without the teaching, and `guesser` without the reading of signs.
"""

from vidya.beings.state import NOBODY
from vidya.core.jit import kernel
from vidya.sim.bots.moves import Move, has_spare, no_move, read_chronicle
from vidya.sim.bots.rescue import rescue_move
from vidya.sim.bots.teaching import (
    ask_for_hunch,
    call_to_camp,
    first_lesson,
    further_lesson,
    welcome_strangers,
)
from vidya.sim.deva import vidyas_held
from vidya.sim.state import Bot, State


@kernel
def wise_move(state: State, clan: int) -> Move:
    """A clan's first lesson in a secret comes before all else, and vidyas are kept back for it."""
    read_chronicle(state, clan)
    move, teaches = no_move(), state.deva_rules[clan].bot != Bot.SHEPHERD
    kept = 0
    if teaches:
        move, kept = first_lesson(state, clan)
    if move.slot != NOBODY or vidyas_held(state, clan) <= kept:
        return move
    if teaches:
        move = call_to_camp(state, clan, False)
    if move.slot == NOBODY and teaches:
        move = welcome_strangers(state, clan)
    if move.slot == NOBODY and teaches:
        move = further_lesson(state, clan, True)
    if move.slot == NOBODY:
        move = rescue_move(state, clan)
    spare = has_spare(state, clan)
    if move.slot == NOBODY and teaches and spare:
        move = ask_for_hunch(state, clan)
    if move.slot == NOBODY and spare:
        move = call_to_camp(state, clan, True)
    if move.slot == NOBODY and teaches:
        move = further_lesson(state, clan, False)
    return move
