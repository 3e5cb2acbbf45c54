"""The timetable of hardships."""

from vidya.beings.events import Happening, new_event
from vidya.beings.state import NOBODY
from vidya.core.jit import inline, kernel
from vidya.sim.ailments import end_ailments, tick_ailment
from vidya.sim.packs import bring_packs, drive_packs, send_packs_away
from vidya.sim.state import State
from vidya.world.hardships import (
    HardshipStage,
    announced_at,
    mark_omens,
    strikes_at,
    strikes_in_force,
    wither,
)
from vidya.world.state import VITALS

HARSHEST = 1e30  # so that a hardship that strikes for ever never overflows


@kernel
def tick_weather(state: State) -> None:
    life, world, tick = state.life, state.life.world, state.life.clock.tick
    for index in range(state.rules.hardship_count):
        hardship, omen = state.rules.hardships[index], 1 << index
        if strikes_at(hardship, tick - hardship.lasts):
            _mark_change(state, index, HardshipStage.PASSED, 0)
            if hardship.pack != NOBODY and not life.clock.hardships & omen:
                send_packs_away(life, hardship.pack)
        # A strike clears its omens before the next one's are marked, unless it gives no warning.
        if hardship.warning == 0 and strikes_at(hardship, tick):
            mark_omens(world, state.status.weather_stream, hardship, omen)
        if strikes_at(hardship, tick):
            _mark_change(
                state, index, HardshipStage.STRUCK, wither(world, omen, tick + hardship.lasts)
            )
            if hardship.pack != NOBODY:
                bring_packs(state, hardship)
        if announced_at(hardship, tick):
            doomed = mark_omens(world, state.status.weather_stream, hardship, omen)
            _mark_change(state, index, HardshipStage.ANNOUNCED, doomed)
        if life.clock.hardships & omen and hardship.catching > 0:
            tick_ailment(life, state.status.weather_stream, hardship, index)
        if life.clock.hardships & omen and hardship.pack != NOBODY:
            drive_packs(life, hardship.pack)


@kernel
def _mark_change(state: State, index: int, stage: HardshipStage, cells: int) -> None:
    life = state.life
    event = life.events[
        new_event(life.events, life.clock.tally, life.clock.tick, Happening.HARDSHIP)
    ]
    event.detail, event.other, event.amount = stage, index, cells
    set_drains(state)
    end_ailments(life)


@inline
def set_drains(state: State) -> None:
    """Bring each clan's drains, and the clock's note of the hardships in force, up to date."""
    clock = state.life.clock
    clock.hardships = 0
    for index in range(state.rules.hardship_count):
        clock.hardships |= (
            int(strikes_in_force(state.rules.hardships[index], clock.tick) > 0) << index
        )
    for clan in range(len(state.life.clans)):
        drain = state.life.clans[clan].drain
        for vital in range(VITALS):
            drain[vital] = state.life.rules[clan].body.drain[vital]
            for index in range(state.rules.hardship_count):
                hardship = state.rules.hardships[index]
                factor = hardship.drain[vital] ** strikes_in_force(hardship, clock.tick)
                drain[vital] *= min(factor, HARSHEST)
