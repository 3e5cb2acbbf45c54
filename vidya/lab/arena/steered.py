"""A game in which one clan is steered from outside."""

from functools import cached_property
from typing import Any, NoReturn

import numpy as np

from vidya.beings.jivas.turns import Steering
from vidya.beings.state import NOBODY, PLAYER, seats_of
from vidya.core.fast_call import FastCall
from vidya.core.records import Array
from vidya.core.turns import in_turn
from vidya.errors import VidyaError
from vidya.game.game import Game
from vidya.lab.arena.catalogue import catalogue_of, numbers_in
from vidya.lab.arena.kernels import Pause, new_agent_tables, steer
from vidya.lab.arena.spaces import side_of
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.schema import Scenario

CALL_TICKS = 16  # Python sees Ctrl-C only between compiled calls; most steps are shorter anyway


def _refusing(what: str) -> Any:
    def refuse(*_: object, **__: object) -> NoReturn:
        raise VidyaError(f"A game steered by outside agents {what}.")

    return refuse


class SteeredGame(Game):
    """It can be read like any game. Its log lacks the agents' actions, so it cannot be kept."""

    def __init__(
        self, scenario: Scenario, seed: int, luck: int | None, mind: PortableMind | None, clan: int
    ) -> None:
        super().__init__(scenario, seed, luck, mind)
        clans = len(self.state.life.clans)
        if clan >= clans:
            raise VidyaError(f"There is no clan {clan} to steer: this scenario has {clans}.")
        if self.scenario_of(clan).deva.bot != "none":
            raise VidyaError(
                f"deva.bot advises clan {clan}, and steered Jivas hear no vidyas. To play against"
                f" the bot's clan, steer another, as with clan={int(clan == PLAYER)}."
            )
        self.state = self.state._replace(steering=Steering.one(clan=clan, slot=NOBODY))
        self.tables, self._steering = new_agent_tables(self.state.life, clan), FastCall()
        self.catalogue = catalogue_of(scenario)
        self.numbers = numbers_in(self.catalogue, self.kinds)  # by the game's own number
        self._squares = np.zeros_like(self.tables.kinds, self.numbers.dtype)  # in those numbers

    @in_turn
    def advance(self, last_tick: int) -> int:
        """Carry out the agents' answers, and run until there is something to tell: a `Pause`."""
        while True:
            stop: int = self._steering.call(steer, self.state, self.tables, last_tick, CALL_TICKS)
            if stop > Pause.BREATHER:
                for seat in self.seats["asked"].nonzero()[0].tolist():
                    self.numbers.take(self.tables.kinds[seat], out=self._squares[seat])
                return stop
            self._make_room()

    @cached_property
    def seats(self) -> dict[str, Array]:
        """A view of each field of the seats. Views take longer to make than to read."""
        seats: Any = self.tables.seats
        return {name: seats[name] for name in seats.dtype.names}

    @cached_property
    def sights(self) -> list[tuple[Array, ...]]:
        """For each seat, views of its square of kinds, its needs, its way home and its mask."""
        side = side_of(self.scenario)
        kinds = self._squares.reshape(-1, side, side)
        return list(
            zip(kinds, self.seats["needs"], self.seats["home"], self.tables.masks, strict=True)
        )

    @cached_property
    def cells(self) -> tuple[Array, Array]:
        """Views of the x and the y of each seat's Jiva."""
        life, first = self.state.life, self.state.steering.clan * seats_of(self.state.life)
        places = life.jivas["place"][first : first + seats_of(life)]
        return places["x"], places["y"]

    def __getstate__(self) -> dict[str, Any]:
        """A copy of a view would no longer follow its array."""
        views = "seats", "sights", "cells"
        return {name: value for name, value in vars(self).items() if name not in views}

    step = give_vidya = paint = _refusing("changes only through its arena's step")
    snapshot = _refusing("cannot be saved. To keep an episode, pickle its arena")
    export_mind = _refusing("has no minds to export")
    commands = property(
        _refusing("has no log to replay. Its seed, its luck and the same actions repeat it"),
        lambda game, log: None,
    )
