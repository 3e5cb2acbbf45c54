"""Good, random and cruel advice on `classic`, and the islands at each difficulty."""

import itertools
from collections.abc import Iterator

import numpy as np

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.islands import endings
from benchmarks.support.samples import Columns, Sample, columns_of, ratio
from vidya import Game
from vidya.game.summary import summarise

SEEDS = range(500_000, 500_400)
WINS = Table("deva", "bots", "Measure | Result | Target")
LEVELS = Table("deva", "difficulty", "Scenario | Difficulty | Deva | Won | Target")
SPECIES = Table("deva", "sandbox", "Measure | Result | Target")
SANDBOX_TICKS = 36_000
EARLY = 3_000
WISE_WINS = {"gentle": ("at least 90%", 0.9, 1), "harsh": ("35% to 60%", 0.35, 0.6)}
BOTS = ("none", "wise", "random", "cruel")


def island_arms(seed: int) -> Sample:
    sample: Sample = {}
    for bot in BOTS:
        game = Game.new("classic", seed, {"deva.bot": bot})
        game.step(EARLY)
        sample[f"{bot} all gone"] = not game.jivas()
        game.step(game.scenario.ticks - game.tick)
        vidyas = summarise(game)["vidyas"]
        sample |= {bot: game.winner == 0, f"{bot} ticks": game.tick}
        sample |= {f"{bot} {count}": vidyas[count] for count in ("given", "followed")}
    return sample


def sandbox_arm(seed: int) -> Sample:
    game = Game.new("sandbox", seed)
    game.step(SANDBOX_TICKS)
    return {"all species": min(game.populations.values()) > 0}


def bot_rows(games: Columns) -> Iterator[Row]:
    none, wise = ratio(games["none"]), ratio(games["wise"])
    yield "Won with no Deva", none.text(".1%"), target("25% to 42%", 0.25 <= none.value <= 0.42)
    yield "Won with `wise`", wise.text(".1%"), target("at least 67%", wise.value >= 0.67)
    lift = ratio(games["random"] - games["none"])
    no_help = target("not clearly over +5%", lift.low <= 0.05)
    yield "Won with `random`, less no Deva", lift.text("+.1%"), no_help
    yield "Won with `cruel`", ratio(games["cruel"]).text(".1%"), ""
    for bot in BOTS[1:]:
        followed = ratio(games[f"{bot} followed"], games[f"{bot} given"])
        seldom = target("under 10%", followed.value < 0.1) if bot == "cruel" else ""
        yield f"Vidyas followed: `{bot}`", followed.text(".1%"), seldom
    gone = games["none all gone"].mean()
    yield f"Every clan gone by tick {EARLY:,}", f"{gone:.1%}", target("under 2%", gone < 0.02)
    ticks = np.concatenate([games[f"{bot} ticks"] for bot in BOTS])
    figure = "{:,.0f}; {:,.0f}; {:,.0f}".format(*np.percentile(ticks, [50, 99, 100]))
    yield "Ticks to the end, all bots: median; 99th percentile; longest", figure, ""


def difficulty_rows(seeds: range) -> Iterator[Row]:
    for scenario, difficulty in itertools.product(("short-island", "island"), WISE_WINS):
        for bot in ("none", "wise"):
            games = endings(seeds, bot, scenario=scenario, difficulty=difficulty)
            margin = 1.96 * games["won"].std() / np.sqrt(len(seeds))
            won = f"{games['won'].mean():.0%} ± {100 * margin:.0f}"
            wanted, least, most = WISE_WINS[difficulty]
            goal = target(wanted, least <= games["won"].mean() <= most) if bot == "wise" else ""
            yield scenario, difficulty, bot, won, goal


def sandbox_rows(seeds: range) -> Iterator[Row]:
    share = columns_of(sandbox_arm, seeds)["all species"].mean()
    title = f"All four species alive at tick {SANDBOX_TICKS:,}"
    yield title, f"{share:.0%}", target("at least 90%", share >= 0.9)


def measure(run: Run) -> Iterator[Result]:
    half, eighth = (run.seeds[: max(2, len(run.seeds) // parts)] for parts in (2, 8))
    yield Result(WINS, bot_rows(columns_of(island_arms, run.seeds)))
    yield Result(LEVELS, difficulty_rows(half), half)
    yield Result(SPECIES, sandbox_rows(eighth), eighth)
