"""The tick."""

from vidya.beings.animals.turns import tick_animals
from vidya.beings.herds import has_room
from vidya.beings.jivas.turns import tick_jivas
from vidya.beings.log import has_room_to_log
from vidya.beings.state import NOBODY
from vidya.core.jit import entry, inline
from vidya.mind.own_calls import refuse_if_stopped
from vidya.sim.bots.baselines import cruel_move, random_move
from vidya.sim.bots.wise import wise_move
from vidya.sim.campfires import FIRE_GAP, tend_fires
from vidya.sim.census import take_census
from vidya.sim.deva import give_vidya, refill_store, vidyas_held
from vidya.sim.ending import check_ending
from vidya.sim.goals.review import review
from vidya.sim.signs import tick_signs
from vidya.sim.state import Bot, State
from vidya.sim.strangers import tick_strangers
from vidya.sim.weather import tick_weather

BOT_GAP = 10  # ticks between a bot's moves, about as fast as a person could make them


@entry
def run_ticks(state: State, last_tick: int) -> bool:
    """Run up to `last_tick`, or to the end. Returns False once the animals or a log need room.

    A steered game also returns at each pause, and the next call first finishes that tick.
    """
    life, steering = state.life, state.steering
    refuse_if_stopped(life.scratch)
    while steering.slot != NOBODY or (life.clock.tick < last_tick and not state.status.over):
        if steering.slot == NOBODY:
            if not (has_room(life) and has_room_to_log(life.log)):
                return False
            life.clock.tick += 1
            tick_weather(state)
            if len(life.lore.secrets) > 0:
                tick_signs(state)
            if state.rules.strangers.gap > 0:
                tick_strangers(state)
            if life.clock.tick % FIRE_GAP == 0:
                tend_fires(life)
            tick_animals(life, state.animal_minds)
        if not tick_jivas(life, steering):
            return True
        for clan in range(len(state.devas)):
            refill_store(state, clan)
        for clan in range(len(life.clans) if life.clock.tick % BOT_GAP == 0 else 0):
            _play_bot(state, clan)
        take_census(state)
        if len(state.checks) > 0:
            review(state)
        if not state.status.over:
            check_ending(state)
    return True


@inline
def _play_bot(state: State, clan: int) -> None:
    bot = state.deva_rules[clan].bot
    if bot == Bot.NONE or state.life.clans[clan].alive == 0 or vidyas_held(state, clan) == 0:
        return
    if bot == Bot.RANDOM:
        move = random_move(state, clan)
    else:
        move = cruel_move(state, clan) if bot == Bot.CRUEL else wise_move(state, clan)
    if move.slot != NOBODY:
        give_vidya(state, move.slot, move.x, move.y)
