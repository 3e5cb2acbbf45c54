"""Playing a game again from its log."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Self

from vidya.game.commands import Command, RuleChange, Stroke, Vidya, WideStroke
from vidya.game.game import Game
from vidya.game.saves.capture import Snapshot
from vidya.game.saves.restore import restore_body
from vidya.scenario.load import Settings, changed_back
from vidya.scenario.schema import Scenario

STRIDE = 100  # ticks between two reports of progress

Progress = Callable[[float], None]  # is told the share done, and may raise to give the work up


def unwatched(share: float) -> None:
    pass


class Replay(Game):
    """A game that gives itself the commands of a log, each as it leaves the command's tick."""

    coming: deque[Command]

    @classmethod
    def going_on(cls, game: Game, coming: Iterable[Command]) -> Self:
        """It takes `game` over."""
        replay = cls.of(game.origin, game.state, game.commands)
        replay.coming = deque(coming)
        return replay

    def step(self, ticks: int = 1) -> None:
        last_tick = self.tick_after(ticks)
        while self.tick < last_tick and not self.over:
            self.obey()
            pause = min(last_tick, self.coming[0].tick) if self.coming else last_tick
            super().step(pause - self.tick)

    def strides_to(self, tick: int) -> Iterator[None]:
        """Run to `tick` or to the end, pausing after each stride."""
        while self.tick < tick and not self.over:
            self.step(min(STRIDE, tick - self.tick))
            yield

    def ticks_to(self, tick: int, progress: Progress) -> Iterator[None]:
        """Run to `tick` or to the end, pausing after each tick."""
        while self.tick < tick and not self.over:
            self.step()
            yield
            if self.tick % STRIDE == 0:
                progress(self.tick / tick)

    def obey(self) -> None:
        """Give the commands that are due."""
        while self.coming and self.coming[0].tick <= self.tick:
            match command := self.coming.popleft():
                case Vidya():
                    self.give_vidya(command.jiva, command.cell)
                case Stroke() | WideStroke():
                    self.paint(*command[1:])
                case RuleChange():
                    self._change_rules(command)

    def _change_rules(self, first: RuleChange) -> None:
        """Those of one loading go together, since some are valid only so."""
        changes, coming = [first], self.coming
        while coming and isinstance(coming[0], RuleChange) and coming[0].tick == first.tick:
            changes.append(coming[0])
            coming.popleft()
        changed = game_of(self.snapshot(), {change.key: change.new for change in changes})
        self._take_up(changed.origin, changed.state, [*self.commands, *changes])


def game_of(snapshot: Snapshot, settings: Settings | None = None) -> Game:
    """As if it had been saved and loaded, but for the log, which stays as it is."""
    origin, state, _ = restore_body(replace(snapshot, commands=[]).body(), settings or {})
    return Game.of(origin, state, list(snapshot.commands))


def first_scenario(game: Game) -> Scenario:
    """The rules that it started with."""
    changes = [command for command in game.commands if isinstance(command, RuleChange)]
    undoing = [(change.key, change.old) for change in reversed(changes)]
    return changed_back(game.scenario, undoing) if undoing else game.scenario
