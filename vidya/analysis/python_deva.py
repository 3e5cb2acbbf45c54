"""A Deva written in Python: what it may see, and the pace at which it plays."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.errors import VidyaError, brief
from vidya.game.game import Game
from vidya.game.streams import Purpose, stream_for
from vidya.game.views.jivas import (
    ISLAND_NEWS,
    XY,
    BeliefView,
    DecisionView,
    EventView,
    JivaView,
    cells_showing,
)
from vidya.game.views.seasons import LessonView, SeasonView, SecretView
from vidya.game.views.sight import SightView
from vidya.game.views.strangers import StrangersView
from vidya.sim.tick import BOT_GAP
from vidya.world.hardships import strikes_by


class Look(NamedTuple):
    """What a newborn knows of a kind of thing. Its true effect may differ."""

    blocks: bool
    vitality: float
    hydration: float
    energy: float


class Omen(NamedTuple):
    """A hardship that has been announced, and has yet to strike."""

    hardship: str
    tick: int  # when it strikes
    cells: Array  # [y, x]: true where it will wither things


class PlayerView:
    """What the window shows a player, and nothing of the true effects of things.

    One view lasts for a whole game, and always shows the present. Cells are (x, y).
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._events_read = 0
        self.memory: dict[Any, Any] = {}
        self.rng = stream_for(Purpose.PYTHON_DEVA, game.luck)
        self.looks = {
            name: Look(getattr(thing, "blocks", False), **thing.instinct.model_dump())
            for name, thing in game.scenario.things.items()
        }

    @property
    def tick(self) -> int:
        return self._game.tick

    @property
    def vidyas(self) -> float:
        return self._game.vidyas

    def jivas(self) -> list[JivaView]:
        """The living of the player's clan."""
        return self._game.jivas(PLAYER)

    def decision(self, jiva: int) -> DecisionView | None:
        return self._game.decision(self._own(jiva))

    def beliefs(self, jiva: int) -> dict[str, BeliefView]:
        return self._game.beliefs(self._own(jiva))

    def sight(self, jiva: int) -> SightView:
        return self._game.sight(self._own(jiva))

    def where(self, *kinds: str) -> Array:
        """[y, x]: true where one of these kinds or species is now."""
        for kind in kinds:
            if not isinstance(kind, str) or kind not in self._game.kinds:
                raise VidyaError(f"{brief(kind)} is not one of {', '.join(self._game.kinds)}.")
        return cells_showing(self._game.state.life, [*map(self._game.kinds.index, kinds)])

    def rivals(self) -> list[tuple[int, XY]]:
        """The clan and the cell of each Jiva of another clan."""
        return [(jiva.clan, jiva.cell) for jiva in self._game.jivas() if jiva.clan != PLAYER]

    def omens(self) -> list[Omen]:
        state, omens = self._game.state, []
        for index, name in enumerate(self._game.scenario.hardships):
            hardship = state.rules.hardships[index]
            struck = strikes_by(hardship, self.tick)
            called = hardship.called > self.tick
            if called or strikes_by(hardship, self.tick + hardship.warning) > struck:
                strike = hardship.called if called else hardship.first + struck * hardship.every
                cells = np.asarray(state.life.world.cells["omens"] & 1 << index != 0)
                omens.append(Omen(name, int(strike), cells))
        return omens

    def forecast(self) -> list[SeasonView]:
        return self._game.forecast()

    @property
    def silence(self) -> float:
        """The tick from which no vidya can be given. It may be inf."""
        return self._game.player_scenario.deva.silence

    def secrets(self) -> list[SecretView]:
        """Each pair of look-alikes, with the signs and hunches about them."""
        return self._game.secrets()

    def strangers(self) -> StrangersView | None:
        return self._game.strangers()

    def look_beside(self, jiva: int, cell: XY) -> str | None:
        """The look-alike that she would look over, if a vidya led her to this open cell."""
        return self._game.look_beside(self._own(jiva), cell)

    def lessons(self, jiva: int) -> dict[str, LessonView]:
        return self._game.lessons(self._own(jiva))

    def news(self) -> list[EventView]:
        """The chronicle's events since this was last called.

        Of rival clans it tells only illness, death, strangers and vidyas, and gives no amounts.
        """
        since, self._events_read = self._events_read, self._game.event_count
        return [
            replace(event, amount=0.0) if event.clan > PLAYER else event
            for event in self._game.events(since)
            if event.clan == PLAYER or event.what in (*ISLAND_NEWS, Happening.VIDYA)
        ]

    def _own(self, jiva: int) -> int:
        if (view := self._game.jiva(jiva)).clan != PLAYER:
            raise VidyaError(f"{view.name} is of another clan, and its mind is closed to you.")
        return jiva


Deva = Callable[[PlayerView], tuple[int, XY] | None]


class Player:
    """Steps a game, and asks a Deva for a move whenever a bot would be asked."""

    def __init__(self, game: Game, deva: Deva) -> None:
        self._game, self._deva, self._view = game, deva, PlayerView(game)

    def step(self, ticks: int) -> None:
        game = self._game
        last_tick = game.tick_after(ticks)
        while game.tick < last_tick and not game.over:
            game.step(min(last_tick - game.tick, BOT_GAP - game.tick % BOT_GAP))
            may_move = game.tick % BOT_GAP == 0 and game.vidyas >= 1 and not game.over
            if may_move and game.state.life.clans[PLAYER].alive:
                self._move()

    def _move(self) -> None:
        move = self._deva(self._view)
        if move is None:
            return
        if not isinstance(move, tuple | list) or len(move) != 2:
            raise VidyaError(f"A Deva returns (a Jiva's id, (x, y)) or None, not {brief(move)}.")
        self._game.give_vidya(*move)
