"""Getting the kernels ready before they are needed."""

from collections.abc import Callable

from vidya.analysis.jiva_copy import time_decision
from vidya.analysis.study.study import Study
from vidya.core.compiling.building import watch_compiling
from vidya.game.game import Game


def warm_up(on_compiling: Callable[[float], None] = lambda _: None) -> None:
    """Load every kernel, or compile them all at once and report the share done as they go."""
    with watch_compiling(on_compiling):
        game = Game.new("sandbox", settings={"world.map": "1..", "mind.memory": 1})
        game.step()
        game.kind_map()
        Game.new("sandbox", settings={"world.map": "1"}, mind=game.export_mind())
        game.give_vidya(0, (1, 0))
        for brush in ("rock", "clear", "sheep", "clear", "Ember"):
            game.paint(brush, (2, 0))
        time_decision(game)
        study = Study(game, 0)
        study.restart(at_random=True)
        study.run(2)
