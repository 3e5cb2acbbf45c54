"""Searching real games for a lesson that one vidya teaches, and that then spreads at the camp."""

import math
import sys
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from benchmarks.support.moments import cells_seen, scenery_merit
from vidya import Game
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER
from vidya.game.views.jivas import XY, EventView
from vidya.game.views.seasons import LookView

SCENARIO = "island"
TICKS = range(300, 750, 30)  # at which a vidya is tried
LEAD = 2  # signs by which one look-alike must be ahead
SIGN_SHOWN = 25  # ticks from the latest sign to the vidya, at least
WALK = range(6, 13)  # cells to the look-alike
LONGEST_WALK, LONGEST_SPREAD = 60, 360  # ticks from the vidya
LEAST_TOLD = 3
LONGEST_TELLING = 70  # ticks from the first who is told to the last who counts
DISTRACTIONS = (Happening.DIED, Happening.SICKENED, Happening.BITTEN, Happening.FORGOT)


class Teaching(NamedTuple):
    seed: int
    tick: int  # of the vidya
    jiva: int
    cell: XY
    look: LookView


class Story(NamedTuple):
    merit: float
    teaching: Teaching
    learnt: int  # the tick
    told: list[EventView]


def game_at(seed: int, tick: int) -> Game:
    game = Game.new(SCENARIO, seed)
    game.step(tick)
    return game


def favoured_look(game: Game) -> LookView | None:
    """Of the first season's pair, if the signs are clear and nobody has tried either."""
    secret = next(each for each in game.secrets() if each.name in game.forecast()[0].secrets)
    other, look = sorted(secret.looks, key=lambda each: each.animals)
    clear = not secret.proven and look.animals - other.animals >= LEAD
    return look if clear and game.tick - look.signs[-1][0] >= SIGN_SHOWN else None


def teachings(game: Game) -> Iterator[Teaching]:
    """Each vidya to the favoured look-alike that would be followed now."""
    look = favoured_look(game)
    for jiva in game.jivas(PLAYER) if look else ():
        cells = cells_seen(game, jiva, [look.kind], WALK.stop)
        cell = min(cells, key=lambda each: math.dist(each, jiva.cell), default=None)
        near = cell and round(math.dist(cell, jiva.cell)) in WALK
        if near and rehearse_vidya(game, jiva.id, cell).answer.followed:
            yield Teaching(game.seed, game.tick, jiva.id, cell, look)


def story_of(teaching: Teaching) -> Story | None:
    """What comes of it, if she learns and tells enough of her clan before anything goes wrong."""
    game = game_at(teaching.seed, teaching.tick)
    since, scenery = game.event_count, scenery_merit(game, game.jiva(teaching.jiva))
    game.give_vidya(teaching.jiva, teaching.cell)
    game.step(min(LONGEST_SPREAD, game.forecast()[0].strikes - SIGN_SHOWN - game.tick))
    events = [each for each in game.events(since) if each.clan == PLAYER]
    lessons = [each for each in events if each.what == Happening.LEARNT]
    lessons = lessons[:1] + [
        each for each in lessons[1:] if each.tick - lessons[1].tick <= LONGEST_TELLING
    ]
    if len(lessons) <= LEAST_TOLD:
        return None
    first, *told = lessons
    taught = first.detail == Learnt.DEVA and first.tick - teaching.tick <= LONGEST_WALK
    if not (taught and all(_told_at_camp(game, each, first.kind) for each in told)):
        return None
    upsets = sum(each.what in DISTRACTIONS and each.tick <= told[-1].tick for each in events)
    known = len(lessons) / game.clans()[PLAYER].alive
    merit = 12 * known + scenery / 2 - 3 * upsets - (told[-1].tick - first.tick) / 100
    return Story(merit, teaching, first.tick, told)


def _told_at_camp(game: Game, lesson: EventView, kind: str) -> bool:
    (x, y), (camp_x, camp_y) = lesson.cell, game.clans()[PLAYER].camp
    there = max(abs(x - camp_x), abs(y - camp_y)) <= game.player_scenario.clans.camp_range
    return there and (lesson.detail, lesson.kind) == (Learnt.TOLD, kind)


def best_story(seeds: Iterable[int]) -> Story:
    stories = []
    for seed in seeds:
        game = Game.new(SCENARIO, seed)
        for tick in TICKS:
            game.step(tick - game.tick)
            stories += filter(None, map(story_of, teachings(game)))
    if not stories:
        sys.exit("These islands have no such lesson. Try more seeds.")
    print(f"{len({story.teaching.seed for story in stories})} islands have such a lesson.")
    return max(stories, key=lambda story: story.merit)
