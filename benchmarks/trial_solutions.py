"""Ways to win each built-in trial, with only a player's moves and what the window shows."""

import random
from collections.abc import Callable, Iterator

from vidya.analysis.hint_targets import Guide, is_ready, tried_hint
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.beings.state import PLAYER, Phase
from vidya.game.game import Game
from vidya.game.names import day_of
from vidya.game.views.jivas import XY, JivaView, cells_showing
from vidya.game.views.pointing import nearest_few, step_toward
from vidya.game.views.trials import HintView
from vidya.mind.state import Verdict
from vidya.world.distances import distances_from

BRISK, SLOW = (8, 30), (40, 100)  # least and most ticks between a player's looks at the game
FRAME = 2  # ticks that may pass before the window notices a hint
ON_COURSE = 3  # steps that a Jiva's own walk must gain
NEAREST = 4  # of the things in sight, at which a player aims before giving up
NEEDY = 92  # the level below which food or water is a favour
SOME_TRUST, MUCH_TRUST = 0.15, 0.55  # after one favour, and after three
DOUBTERS_SHORE = 28  # the x at which her journey has begun
STRETCH, TREK = 100, 180  # ticks for which a thrifty player watches one Jiva walk, or a clan
LESSONS = ("plain_berries", "coconuts")  # of the-silence

Move = tuple[int, XY]  # a Jiva, and the cell to suggest
Player = Callable[[Game], Iterator[Move]]  # its moves at this moment, the best first


def play_out(
    game: Game, player: Player, rng: random.Random, looks_every: tuple[int, int] = BRISK
) -> list[HintView]:
    """Play to the end or for the scenario's `ticks`, looking at once when a hint pauses.

    Returns each hint as it came up, or as play waited for it again.
    """
    guide, hints, next_look = Guide(game, hints=True), [], 0
    while not game.over and game.tick < game.scenario.ticks:
        if hint := guide.update():
            hints.append(hint)
        if not (hint and hint.pauses) and game.tick < next_look:
            game.step(FRAME if guide.may_pause else next_look - game.tick)
            continue
        next_look = game.tick + rng.randint(*looks_every)
        if game.vidyas < 1 and game.ticks_to_vidya is None:
            next_look = game.scenario.ticks
        elif game.vidyas >= 1 and (move := next(player(game), None)):
            game.give_vidya(*move)
    return hints


def follow_hints(game: Game) -> Iterator[Move]:
    """Click where the hint points, unless the Jiva is busy with a vidya."""
    hint = tried_hint(game)
    if hint and hint.jiva is not None and hint.cell:
        jiva = game.jiva(hint.jiva)
        if jiva.sees(hint.cell) and is_ready(game, jiva.id):
            yield jiva.id, hint.cell


def read_signs(game: Game, misread: bool = False) -> Iterator[Move]:
    """Follow the hints. Where they leave a choice, take the look-alike with more signs."""
    hint = game.hint()
    if hint and hint.jiva is not None and hint.choice:
        looks = sorted(game.secrets()[0].looks, key=lambda look: look.animals, reverse=not misread)
        targets = cells_showing(game.state.life, [game.scenario.number_of(looks[0].kind)])
        cell = step_toward(game.scenario, game.state.life, game.jiva(hint.jiva), targets)
        if cell and (targets[cell[::-1]] or is_ready(game, hint.jiva)):
            yield hint.jiva, cell
    else:
        yield from follow_hints(game)


def misread_signs(game: Game) -> Iterator[Move]:
    yield from read_signs(game, misread=True)


def only_the_lesson(game: Game) -> Iterator[Move]:
    """Give no vidya before the signs are in."""
    if game.goals()[0].met:
        yield from read_signs(game)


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


def _verdict(game: Game, move: Move) -> Verdict | None:
    """The answer that the window shows while the player aims."""
    answer = rehearse_vidya(game, *move).answer
    return answer.verdict if answer else None


def _welcome(game: Game, moves: Iterator[Move]) -> Iterator[Move]:
    """Those that would change the Jiva's mind."""
    return (move for move in moves if _verdict(game, move) == Verdict.FOLLOWED)


def _offer(game: Game, jiva: JivaView, kind: str) -> Iterator[Move]:
    """Point at a thing in sight that the Jiva would go to for the player's sake."""
    targets = cells_showing(game.state.life, [game.scenario.number_of(kind)])
    if _is_free(game, jiva):
        cells = filter(jiva.sees, nearest_few(targets, jiva.cell, NEAREST))
        yield from _welcome(game, ((jiva.id, cell) for cell in cells))


def _unaware(game: Game, kind: str) -> list[JivaView]:
    """Those who have neither tried a kind nor heard of it, the nearest to it first."""
    return [jiva for _, jiva in _by_walk(game, kind) if not game.beliefs(jiva.id)[kind].evidence]


def _is_unknown(game: Game, kind: str) -> bool:
    return not any(game.beliefs(jiva.id)[kind].evidence for jiva in game.jivas(PLAYER))


def _all_free(game: Game) -> bool:
    return all(_is_free(game, jiva) for jiva in game.jivas(PLAYER))


def _has_waited(game: Game, ticks: int) -> bool:
    return not game.commands or game.tick >= game.commands[-1].tick + ticks


def drink_then_eat(game: Game) -> Iterator[Move]:
    """Take the longest stretches, and never suggest what she would refuse."""
    kind = "spring" if _is_unknown(game, "spring") else "fruit_tree"
    yield from _welcome(game, _lead(game, game.jivas(PLAYER)[0], kind))


def show_everyone(game: Game) -> Iterator[Move]:
    """Show the plain berries to whoever has not heard of them."""
    for jiva in _unaware(game, "plain_berries"):
        yield from _offer(game, jiva, "plain_berries")


def show_one(game: Game) -> Iterator[Move]:
    """Have the plain berries tasted once, and leave the telling to the clan."""
    if _is_unknown(game, "plain_berries") and _all_free(game):
        yield from show_everyone(game)


def _favours(game: Game, jiva: JivaView) -> Iterator[Move]:
    for kind, level in (("plain_berries", jiva.energy), ("pond", jiva.hydration)):
        if level < NEEDY:
            yield from _offer(game, jiva, kind)


def favours_then_lake(game: Game) -> Iterator[Move]:
    """Ask for the journey whenever she would go, and until then earn her trust."""
    jiva = game.jivas(PLAYER)[0]
    yield from _welcome(game, lead_to_lake(game))
    if jiva.trust < MUCH_TRUST and jiva.cell[0] < DOUBTERS_SHORE:
        yield from _favours(game, jiva)


def one_favour(game: Game) -> Iterator[Move]:
    """Then wait until thirst makes her willing, and let her search for herself on the way."""
    jiva = game.jivas(PLAYER)[0]
    if jiva.trust < SOME_TRUST:
        yield from _favours(game, jiva)
    elif _has_waited(game, STRETCH):
        yield from _welcome(game, lead_to_lake(game))


def lead_to_lake(game: Game) -> Iterator[Move]:
    yield from _lead(game, game.jivas(PLAYER)[0], "lake")


def herd_to_sheep(game: Game, count: int = 5) -> Iterator[Move]:
    """Bring the nearest few to the flock, always pushing the hindmost of them."""
    for steps, jiva in reversed(_by_walk(game, "sheep")[:count]):
        if steps > jiva.sight:
            yield from _lead(game, jiva, "sheep")


def herd_four(game: Game) -> Iterator[Move]:
    """Bring only as many as must live, and give kin the time to follow."""
    if _has_waited(game, TREK):
        yield from _welcome(game, herd_to_sheep(game, 4))


def teach_both(game: Game) -> Iterator[Move]:
    """Have both foods tasted, then show them to whoever has not heard of them."""
    untasted = [kind for kind in LESSONS if _is_unknown(game, kind)]
    for kind in untasted[:1] or LESSONS:
        for nearest in _unaware(game, kind)[:1]:
            yield from _lead(game, nearest, kind)


def teach_each_once(game: Game) -> Iterator[Move]:
    """Have both foods tasted, and leave the telling to the clan."""
    untasted = [kind for kind in LESSONS if _is_unknown(game, kind)]
    if untasted and _all_free(game):
        yield from _welcome(game, teach_both(game))


def once_nudged(player: Player, game: Game) -> Iterator[Move]:
    """Do nothing before the day on which the trial's hint `nudge` asks its question."""
    if day_of(game.tick) >= game.scenario.hints["nudge"].when[0].least:
        yield from player(game)


SOLUTIONS: dict[str, Player] = {
    "first-lesson": read_signs,
    "first-water": follow_hints,
    "two-berries": show_everyone,
    "the-doubter": favours_then_lake,
    "wolf-winter": herd_to_sheep,
    "the-silence": teach_both,
}
THRIFTY: dict[str, Player] = {  # these play for gold
    "first-lesson": only_the_lesson,
    "first-water": drink_then_eat,
    "two-berries": show_one,
    "the-doubter": one_favour,
    "wolf-winter": herd_four,
    "the-silence": teach_each_once,
}
