"""Progress, on standard error so that standard output holds only results."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import Progress, TextColumn

if TYPE_CHECKING:
    from vidya.game.game import Game

messages = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
LOG_LINES = 10
SECONDS_BETWEEN_REPORTS = 0.1


@contextmanager
def progress(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """Yields a function that takes the amount done. A log file gets a few lines, not a bar."""
    columns = *Progress.get_default_columns(), TextColumn("left")
    hidden = not messages.is_terminal
    with Progress(*columns, console=messages, transient=True, disable=hidden) as bar:
        task, logged = bar.add_task(label, total=total), 0

        def show(done: float) -> None:
            nonlocal logged
            bar.update(task, completed=done)
            part, elapsed = int(LOG_LINES * done / total), bar.tasks[0].elapsed or 0
            if hidden and part > logged and elapsed > 1:
                left = timedelta(seconds=round(elapsed * (total - done) / done))
                messages.print(f"{label}: {done / total:.0%}, {left} left")
                logged = part

        yield show


@contextmanager
def compiling_notice() -> Iterator[None]:
    """Say so, and show how far it is, if any kernel has to be compiled meanwhile."""
    from vidya.core.compiling.building import watch_compiling

    announced = False
    with progress("Preparing", 1) as show:

        def report(share: float) -> None:
            nonlocal announced
            if not announced:
                messages.print("Compiling the engine. This happens once, in about half a minute.")
            announced = True
            show(share)

        with watch_compiling(report):
            yield


@dataclass
class Stepper:
    """Steps a game in strides that are short enough to show progress between them."""

    game: "Game"
    step: Callable[[int], None]
    last_tick: int
    seconds: float = 0.0  # spent stepping, also when the run is cut short

    def run(self) -> None:
        game, first_tick, stride = self.game, self.game.tick, 1
        with progress("Running", self.last_tick - first_tick) as show:
            while game.tick < self.last_tick and not game.over:
                start = time.perf_counter()
                try:
                    self.step(min(stride, self.last_tick - game.tick))
                finally:
                    self.seconds += (took := time.perf_counter() - start)
                fitting = stride * SECONDS_BETWEEN_REPORTS / max(took, SECONDS_BETWEEN_REPORTS / 2)
                stride = max(1, round(fitting))
                show(game.tick - first_tick)
