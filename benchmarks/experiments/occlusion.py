"""What occlusion costs a Jiva, and whether it makes the Deva matter more."""

import itertools
from collections.abc import Iterator

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.samples import (
    LIVES,
    Columns,
    Sample,
    columns_of,
    lucks_of,
    mean_gvc_of,
    ratio,
)
from vidya import Game
from vidya.game.summary import summarise
from vidya.scenario.load import load_scenario

SEEDS = range(500_000, 500_400)  # as in `learning`, which gives `paper`'s figures without it
HEADER = "Measure | With occlusion | Change from clear sight"
COST = Table("occlusion", "condition", HEADER)
DEVA = Table("occlusion", "deva", HEADER)
TICKS = 6000  # over which GVC is taken
SIGHTS = {
    "off": {},
    "on": {"senses.occlusion": True},
    "forgetful": {"senses.occlusion": True, "senses.memory": 0},
}
WORLDS = {"`paper`": {}, "`paper`, 60% forest": {"world.forest": 0.6}}


def early_gvc(game: Game) -> float:
    game.step(TICKS)
    return mean_gvc_of(game)


def paper_arms(seed: int) -> Sample:
    sample: Sample = {}
    for world, sight in itertools.product(WORLDS, SIGHTS):
        scenario = load_scenario("paper", WORLDS[world] | SIGHTS[sight])
        lives = (early_gvc(Game(scenario, seed, luck)) for luck in lucks_of(seed))
        sample[f"{world} {sight}"] = sum(lives) / LIVES
    return sample


def island_arms(seed: int) -> Sample:
    sample: Sample = {}
    for bot, sight in itertools.product(("none", "wise"), ("off", "on")):
        game = Game.new("classic", seed, SIGHTS[sight] | {"deva.bot": bot})
        gvc = early_gvc(game)
        game.step(game.scenario.ticks - game.tick)
        measures = {"gvc": gvc, "won": game.winner == 0} | summarise(game)["vidyas"]
        sample |= {f"{bot} {sight} {name}": value for name, value in measures.items()}
    return sample


def compared(title: str, off: np.ndarray, on: np.ndarray, form: str) -> Row:
    return title, ratio(on).text(form), ratio(on - off).text("+" + form)


def cost_rows(papers: Columns) -> Iterator[Row]:
    for world in WORLDS:
        off, on, forgetful = (papers[f"{world} {sight}"] for sight in SIGHTS)
        yield compared(f"{world}: mean GVC", off, on, ".1f")
        yield compared(f"{world}, no memory: mean GVC", off, forgetful, ".1f")


def deva_rows(islands: Columns) -> Iterator[Row]:
    for title, measure, form in (("Won", "won", ".1%"), ("Mean GVC", "gvc", ".1f")):
        alone, led = (
            [islands[f"{bot} {sight} {measure}"] for sight in ("off", "on")]
            for bot in ("none", "wise")
        )
        yield compared(f"{title} with no Deva", *alone, form)
        yield compared(f"{title} with `wise`", *led, form)
        yield compared(f"**{title}: what `wise` adds**", led[0] - alone[0], led[1] - alone[1], form)
    for count in ("given", "followed"):
        off, on = islands[f"wise off {count}"], islands[f"wise on {count}"]
        yield compared(f"Vidyas {count} in a game", off, on, ".1f")


def measure(run: Run) -> Iterator[Result]:
    yield Result(COST, cost_rows(columns_of(paper_arms, run.seeds)))
    yield Result(DEVA, deva_rows(columns_of(island_arms, run.seeds)))
