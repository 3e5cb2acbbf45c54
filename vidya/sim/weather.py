"""The timetable of hardships."""

from vidya.beings.events import Happening, new_event
from vidya.core.jit import inline, kernel
from vidya.sim.state import State
from vidya.world.hardships import (
    HardshipStage,
    mark_omens,
    strikes_at,
    strikes_in_force,
    wither,
)
from vidya.world.state import VITALS

HARSHEST = 1e30  # so that a hardship that strikes for ever never overflows


@kernel
def tick_weather(state: State) -> None:
    world, tick = state.life.world, state.life.clock.tick
    for index in range(state.rules.hardship_count):
        hardship, omen = state.rules.hardships[index], 1 << index
        if strikes_at(hardship, tick - hardship.lasts):
            _mark_change(state, index, HardshipStage.PASSED, 0)
        # A strike clears its omens before the next one's are marked, unless it gives no warning.
        if hardship.warning == 0 and strikes_at(hardship, tick):
            mark_omens(world, state.status.weather_stream, hardship, omen)
        if strikes_at(hardship, tick):
            _mark_change(
                state, index, HardshipStage.STRUCK, wither(world, omen, tick + hardship.lasts)
            )
        if hardship.warning > 0 and strikes_at(hardship, tick + hardship.warning):
            doomed = mark_omens(world, state.status.weather_stream, hardship, omen)
            _mark_change(state, index, HardshipStage.ANNOUNCED, doomed)


@kernel
def _mark_change(state: State, index: int, stage: HardshipStage, cells: int) -> None:
    life = state.life
    event = life.events[
        new_event(life.events, life.clock.tally, life.clock.tick, Happening.HARDSHIP)
    ]
    event.detail, event.other, event.amount = stage, index, cells
    set_drains(state)


@inline
def set_drains(state: State) -> None:
    clock = state.life.clock
    for vital in range(VITALS):
        clock.drain[vital] = state.life.rules.body.drain[vital]
        for index in range(state.rules.hardship_count):
            hardship = state.rules.hardships[index]
            factor = hardship.drain[vital] ** strikes_in_force(hardship, clock.tick)
            clock.drain[vital] *= min(factor, HARSHEST)
