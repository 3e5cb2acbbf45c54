"""The same island without its Deva."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from vidya.analysis.history.replay import Progress, Replay, first_scenario, unwatched
from vidya.beings.state import PLAYER
from vidya.core.records import Array
from vidya.errors import VidyaError, check_type, whole_number
from vidya.files.sections import MAX_SEED
from vidya.game.commands import RuleChange
from vidya.game.game import Game
from vidya.game.names import clan_name
from vidya.game.streams import Purpose, stream_for
from vidya.scenario.load import changed_in_play

RERUNS = 8
MOST_RERUNS = 10_000
BAND_POINTS = 256
NO_BOT = {"deva.bot": "none", f"clans.{clan_name(PLAYER)}.deva.bot": "none"}


@dataclass(frozen=True)
class Rerun:
    """How the player's clan fared."""

    luck: int
    won: bool
    ended: int | None  # the tick; None if the game was still undecided
    ticks: list[int]
    alive: list[int]  # at each of `ticks`

    def alive_at(self, ticks: Any) -> Any:
        """By the latest count at a tick, or at each of an array of them."""
        return np.take(self.alive, np.searchsorted(self.ticks, ticks, "right") - 1)

    @property
    def died_out(self) -> int | None:
        """The tick of the first count that found nobody."""
        return self.ticks[self.alive.index(0)] if 0 in self.alive else None


class Band(NamedTuple):
    ticks: Array
    alive: Array  # [rerun, tick]


def reruns_of(game: Game, count: int = RERUNS, progress: Progress = unwatched) -> Iterator[Rerun]:
    """Its island, founders and rules, with other lucks and no vidyas, brushes or bot. Rivals keep
    their Devas.

    Each is played to its end, or for the scenario's `ticks`, and at least as far as `game`.
    """
    check_type("The game", game, Game, "a Game")
    if len(game.state.life.clans) == 0:
        raise VidyaError("This game has no clans, so it has no Deva to do without.")
    count = whole_number("The number of reruns", count, MOST_RERUNS)
    scenario = changed_in_play(first_scenario(game), NO_BOT)
    changes = [each for each in game.commands if isinstance(each, RuleChange)]
    changes = [change for change in changes if change.key not in NO_BOT]
    lucks = stream_for(Purpose.RERUNS, game.luck).integers(MAX_SEED, size=count).tolist()
    for done, luck in enumerate(lucks):
        start = Game(scenario, game.seed, luck, game.mind, game.origin.passage)
        rerun = Replay.going_on(start, changes)
        for _ in rerun.strides_to(max(game.tick, scenario.ticks)):
            progress(done / count)
        won, ended = rerun.winner == PLAYER, rerun.tick if rerun.over else None
        while rerun.tick < game.tick and rerun.jivas(PLAYER):
            _lift_ending(rerun)
            next(rerun.strides_to(game.tick))
            progress(done / count)
        census = rerun.census()
        alive = [*census[clan_name(PLAYER)], len(rerun.jivas(PLAYER))]
        yield Rerun(luck, won, ended, [*census["tick"], rerun.tick], alive)


def _lift_ending(game: Game) -> None:
    state = game.state
    state.status.over = state.rules.last_clan = False
    game.state = state._replace(checks=state.checks[:0])


def band_of(reruns: Sequence[Rerun], present: int) -> Band:
    """Up to `present`, and beyond it for as long as every rerun's count is known."""
    known = [rerun.ticks[-1] for rerun in reruns if rerun.alive[-1]]
    last = max(present, min(known, default=max(rerun.ticks[-1] for rerun in reruns)))
    ticks = np.linspace(0, last, BAND_POINTS).astype(int)
    return Band(ticks, np.array([rerun.alive_at(ticks) for rerun in reruns]))
