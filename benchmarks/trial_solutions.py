"""A way to win each built-in trial, with only a player's moves and what the window shows."""

import random
from collections.abc import Callable, Iterator

from vidya.analysis.hint_targets import Guide, is_ready, tried_hint
from vidya.beings.state import PLAYER, Phase
from vidya.game.game import Game
from vidya.game.views.jivas import XY, JivaView, cells_showing
from vidya.game.views.pointing import step_toward
from vidya.world.distances import distances_from

BRISK, SLOW = (8, 30), (40, 100)  # least and most ticks between a player's looks at the game
FRAME = 2  # ticks that may pass before the window notices a hint
ON_COURSE = 3  # steps that a Jiva's own walk must gain

Move = tuple[int, XY]  # a Jiva, and the cell to suggest
Player = Callable[[Game], Iterator[Move]]  # its moves at this moment, the best first


def play_out(
    game: Game, player: Player, rng: random.Random, looks_every: tuple[int, int] = BRISK
) -> None:
    """Play to the end or for the scenario's `ticks`, looking at once when a hint pauses."""
    guide = Guide(game, hints=True)
    next_look = 0
    while not game.over and game.tick < game.scenario.ticks:
        hint = guide.update()
        if not (hint and hint.pauses) and game.tick < next_look:
            game.step(FRAME if guide.may_pause else next_look - game.tick)
            continue
        next_look = game.tick + rng.randint(*looks_every)
        if game.vidyas < 1 and game.ticks_to_vidya is None:
            next_look = game.scenario.ticks
        elif game.vidyas >= 1 and (move := next(player(game), None)):
            game.give_vidya(*move)


def follow_hints(game: Game) -> Iterator[Move]:
    """Click where the hint points, unless the Jiva is busy with a vidya."""
    hint = tried_hint(game)
    if hint and hint.jiva is not None and hint.cell:
        jiva = game.jiva(hint.jiva)
        if jiva.sees(hint.cell) and is_ready(game, jiva.id):
            yield jiva.id, hint.cell


def _is_free(game: Game, jiva: JivaView) -> bool:
    decision = game.decision(jiva.id)
    return decision is None or decision.answer is None or not decision.answer.followed


def _lead(game: Game, jiva: JivaView, kind: str) -> Iterator[Move]:
    """Point the way to a kind, unless the Jiva is already going there."""
    life, decision = game.state.life, game.decision(jiva.id)
    targets = cells_showing(life, [game.scenario.number_of(kind)])
    cell = step_toward(game.scenario, life, jiva, targets)
    if cell is None or not _is_free(game, jiva):
        return
    if decision and jiva.phase != Phase.ACTING and not targets[cell[::-1]]:
        steps = distances_from(life.world, targets)
        if steps[decision.origin[::-1]] - steps[decision.plan[0].cell[::-1]] >= ON_COURSE:
            return
    yield jiva.id, cell


def _by_walk(game: Game, kind: str) -> list[tuple[int, JivaView]]:
    """The player's Jivas with their steps to a kind, the nearest first."""
    life = game.state.life
    steps = distances_from(life.world, cells_showing(life, [game.scenario.number_of(kind)]))
    walks = [(int(steps[jiva.cell[::-1]]), jiva) for jiva in game.jivas(PLAYER)]
    return sorted(walks, key=lambda walk: walk[0])


def lead_to_lake(game: Game) -> Iterator[Move]:
    yield from _lead(game, game.jivas(PLAYER)[0], "lake")


def herd_to_sheep(game: Game) -> Iterator[Move]:
    """Bring the five nearest to the flock, always pushing the hindmost of them."""
    for steps, jiva in reversed(_by_walk(game, "sheep")[:5]):
        if steps > jiva.sight:
            yield from _lead(game, jiva, "sheep")


def teach_both(game: Game) -> Iterator[Move]:
    """Have both foods tasted, then show them to whoever has not heard of them."""
    beliefs = {jiva.id: game.beliefs(jiva.id) for jiva in game.jivas(PLAYER)}
    unaware = {
        kind: {jiva for jiva in beliefs if not beliefs[jiva][kind].evidence}
        for kind in ("plain_berries", "coconuts")
    }
    untasted = [kind for kind in unaware if len(unaware[kind]) == len(beliefs)]
    for kind in untasted[:1] or unaware:
        if unaware[kind]:
            nearest = next(jiva for _, jiva in _by_walk(game, kind) if jiva.id in unaware[kind])
            yield from _lead(game, nearest, kind)


SOLUTIONS: dict[str, Player] = {
    "first-water": follow_hints,
    "two-berries": follow_hints,
    "the-doubter": follow_hints,
    "wolf-winter": herd_to_sheep,
    "the-silence": teach_both,
}
