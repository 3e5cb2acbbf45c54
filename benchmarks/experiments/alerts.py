"""Whether the window's alerts and its preview of a heading come true."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.samples import on_every_core
from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.views.jivas import JivaView
from vidya.ui.play.aim import Aim, Prospect
from vidya.ui.play.alerts import Alerts

SEEDS = range(300_000, 300_012)
STEP = 5  # ticks
NOTICE, SOON = 10 * TICKS_PER_SECOND, 60 * TICKS_PER_SECOND
FRAIL = 20  # vitality
AIMS, AIM_TICKS = 20, 220  # tries in each game, and the time between them
LAST_LEG = 50  # ticks after zeal ends, in which a Jiva walks up to what it has seen
NEAR = 3  # cells short of the arrow's end that count as reaching it
ALERTS = Table(
    "alerts",
    "alerts",
    "Scenario | Deva | Deaths | With an alert 10 s before | Alerts | Died within a minute"
    " | Died, or came close",
)
HEADINGS = Table(
    "alerts",
    "headings",
    "The label says | The Jiva is | Vidyas | Cells drawn | Cells gone"
    " | Got to the arrow's end | Saw the thing",
)


def is_close_to_death(jiva: JivaView) -> bool:
    return min(jiva.levels) <= 0 or jiva.vitality < FRAIL


def watch(scenario: str, bot: str, seed: int) -> Counter[str]:
    game = Game.new(scenario, seed, {"deva.bot": bot})
    alerts, deaths = Alerts(game), {}
    shown, close = defaultdict(list), defaultdict(list)  # ticks, by Jiva
    raised = []
    while not game.over and game.tick < game.scenario.ticks:
        count = game.event_count
        game.step(STEP)
        tick, events, clan = game.tick, game.events(count), game.jivas(PLAYER)
        if alert := alerts.update(events, clan, tick / TICKS_PER_SECOND):
            raised.append((alert.jiva, tick))
        for alert in alerts.shown:
            shown[alert.jiva].append(tick)
        for jiva in (jiva for jiva in clan if is_close_to_death(jiva)):
            close[jiva.id].append(tick)
        own = (event for event in events if event.clan == PLAYER)
        deaths |= {event.jiva: event.tick for event in own if event.what == Happening.DIED}
    tally = Counter(deaths=len(deaths))
    for jiva, end in deaths.items():
        tally["warned"] += any(NOTICE <= end - tick <= SOON for tick in shown[jiva])
    for jiva, start in raised:
        if jiva in deaths or start + SOON <= game.tick:  # otherwise the game ended too soon to tell
            died = deaths.get(jiva, math.inf) <= start + SOON
            came_close = any(start <= tick <= start + SOON for tick in close[jiva])
            tally.update(alerts=1, died=died, real=died or came_close)
    return tally


def alert_row(scenario: str, bot: str, seeds: range) -> Row:
    tally = sum(on_every_core(partial(watch, scenario, bot), seeds), Counter())
    warned = f"{tally['warned'] / max(1, tally['deaths']):.0%}"
    fates = (f"{tally[fate] / max(1, tally['alerts']):.0%}" for fate in ("died", "real"))
    return f"`{scenario}`", bot, tally["deaths"], warned, tally["alerts"], *fates


def is_searching(game: Game, jiva: JivaView) -> bool:
    decision = game.decision(jiva.id)
    return bool(decision and decision.searching)


def walks(seed: int) -> list[tuple[str, float, float, bool]]:
    """Vidyas at random cells, each at a moment of its own in a game that is otherwise unguided."""
    chance, game, results = random.Random(seed), Game.new("short-island", seed), []
    for _ in range(AIMS):
        game.step(AIM_TICKS)
        if game.over or game.vidyas < 1:
            break
        clan = game.jivas(PLAYER)
        jiva = chance.choice([each for each in clan if is_searching(game, each)] or clan)
        x, y = (part + chance.randint(-jiva.sight, jiva.sight) for part in jiva.cell)
        prospect = Aim(game, jiva).at((x, y))
        if prospect and prospect.heading:
            trial = Game.new("short-island", seed)
            trial.step(game.tick)
            if trial.give_vidya(jiva.id, prospect.target.cell).followed:
                results.append(walk(trial, jiva, prospect))
    return results


def walk(game: Game, jiva: JivaView, prospect: Prospect) -> tuple[str, float, float, bool]:
    """The case, the cells drawn and gone past the aim, and whether it saw the thing named."""
    heading, aim = prospect.heading, prospect.target.cell
    way = np.subtract(aim, jiva.cell) / math.dist(aim, jiva.cell)
    gone, seen, mood = 0.0, False, "searching" if is_searching(game, jiva) else "content"
    end = math.inf
    while not game.over and game.is_alive(jiva.id) and game.tick < end:
        now = game.jiva(jiva.id)
        gone = max(gone, np.subtract(now.cell, aim) @ way)
        seen |= bool(heading.cell and now.sees(heading.cell))
        if game.state.life.minds.heads[game.slot_of(jiva.id)].zeal == 0:
            end = min(end, game.tick + LAST_LEG)
        game.step(3)
    words = "leads toward a thing" if heading.cell else heading.words
    return f"{words} | {mood}", math.dist(heading.start, heading.end), gone, seen


def heading_rows(seeds: range) -> Iterator[Row]:
    results = [result for game in on_every_core(walks, seeds) for result in game]
    for words in sorted({result[0] for result in results}):
        drawn, gone, seen = np.array([rest for said, *rest in results if said == words]).T
        medians = (f"{np.median(cells):.0f}" for cells in (drawn, gone))
        saw = f"{seen.mean():.0%}" if "a thing" in words else ""
        yield words, len(drawn), *medians, f"{np.mean(gone >= drawn - NEAR):.0%}", saw


def measure(run: Run) -> Iterator[Result]:
    games = [("short-island", "none"), ("short-island", "wise"), ("classic", "none")]
    yield Result(ALERTS, [alert_row(*game, run.seeds) for game in games])
    yield Result(HEADINGS, list(heading_rows(run.seeds)))
