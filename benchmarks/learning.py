"""Do Jivas learn, and does the Deva decide who survives? Prints each measure beside its target.

All arms share their seeds, and are compared by paired differences with 95% bootstrap intervals.
The exit status is 1 if any target is missed.
"""

import argparse
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from samples import Columns, Sample, columns_of, ratio
from tables import print_header, print_row

from vidya import Game
from vidya.analysis.warmup import warm_up
from vidya.game.summary import summarise
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.load import load_scenario

UPBRINGING = 36_000  # ticks
OTHER_WORLDS = 10**9  # the seeds of an upbringing start here
LIVES = 3  # on each `paper` seed, with other luck; with one, a single death can hide a small effect
SANDBOX_TICKS = 36_000
EARLY = 3_000
BOTS = ("none", "wise", "random", "cruel")


def raise_mind(seed: int, settings: dict[str, Any]) -> PortableMind:
    """A mind that has lived through other `paper` worlds, moving on when one ends or kills it."""
    mind, lived, world = None, 0, OTHER_WORLDS + 100 * seed
    while lived < UPBRINGING:
        game, world = Game.new("paper", world, settings, mind=mind), world + 1
        while game.tick < game.scenario.ticks and lived < UPBRINGING:
            game.step(500)
            if not game.is_alive(0):
                break
            mind, lived = game.export_mind(0), lived + 500
    assert mind is not None
    return mind


def paper_arms(seed: int) -> Sample:
    def mean_gvc(settings: dict[str, Any], mind: PortableMind | None = None) -> float:
        scenario, total = load_scenario("paper", settings), 0.0
        for life in range(LIVES):
            game = Game(scenario, seed, seed + life * OTHER_WORLDS, mind)
            game.step(scenario.ticks)
            total += summarise(game)["clans"][0]["mean_gvc"]
        return total / LIVES

    fresh, no_breeding = {"mind.mode": "fresh"}, {"mind.breed": False}
    experienced = raise_mind(seed, {})
    return {
        "random": mean_gvc({"mind.mode": "random"}),
        "exact": mean_gvc({"mind.mode": "exact"}),
        "fresh": mean_gvc(fresh),
        "fresh, experienced beliefs": mean_gvc(fresh, experienced),
        "fresh + focus": mean_gvc(fresh | {"mind.focus_below": 1}),
        "exhaustive": mean_gvc({"mind.mode": "exhaustive"}),
        "situation": mean_gvc({}),
        "experienced": mean_gvc({}, experienced),
        "experienced, no breeding": mean_gvc(no_breeding, raise_mind(seed, no_breeding)),
        "F = 1": mean_gvc({"mind.f": 1}),
        "uncorrected": mean_gvc({"mind.correct_beliefs": False}),
    }


def island_arms(seed: int) -> Sample:
    sample: Sample = {}
    for bot in BOTS:
        game = Game.new("island", seed, {"deva.bot": bot})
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


class Finding(NamedTuple):
    measure: str
    figure: str
    target: str = ""
    holds: bool = True


def paper_findings(gvc: Columns) -> Iterator[Finding]:
    for arm, values in gvc.items():
        yield Finding(f"`mean_gvc`: {arm}", ratio(values).text(".1f"))
    gap = gvc["exhaustive"] - gvc["fresh"]
    yield Finding("exhaustive over fresh", ratio(gap).text(".1f"), "at least 10", gap.mean() >= 10)
    for arm, least in (("situation", 0.5), ("experienced", 0.8)):
        share = ratio(gvc[arm] - gvc["fresh"], gap)
        target = f"at least {least:.0%}"
        yield Finding(f"Gap closed: {arm}", share.text(".0%"), target, share.value >= least)
    for arm in ("fresh + focus", "fresh, experienced beliefs"):
        yield Finding(f"Gap closed: {arm}", ratio(gvc[arm] - gvc["fresh"], gap).text(".0%"))
    for measure, better, worse in (
        (
            "Experienced, over one raised without breeding",
            "experienced",
            "experienced, no breeding",
        ),
        ("F = 2 over F = 1", "situation", "F = 1"),
        ("Beliefs corrected over never corrected", "situation", "uncorrected"),
    ):
        gain = ratio(gvc[better] - gvc[worse])
        yield Finding(measure, gain.text(".1f"), "above 0", gain.low > 0)


def island_findings(games: Columns) -> Iterator[Finding]:
    none, wise = ratio(games["none"]), ratio(games["wise"])
    yield Finding("Won with no Deva", none.text(".1%"), "25% to 42%", 0.25 <= none.value <= 0.42)
    yield Finding("Won with wise", wise.text(".1%"), "at least 67%", wise.value >= 0.67)
    lift = ratio(games["random"] - games["none"])
    yield Finding(
        "Won with random, less no Deva", lift.text("+.1%"), "not clearly over +5%", lift.low <= 0.05
    )
    yield Finding("Won with cruel", ratio(games["cruel"]).text(".1%"))
    for bot in BOTS[1:]:
        followed = ratio(games[f"{bot} followed"], games[f"{bot} given"])
        target = ("under 10%", followed.value < 0.1) if bot == "cruel" else ()
        yield Finding(f"Vidyas followed: {bot}", followed.text(".1%"), *target)
    gone = games["none all gone"].mean()
    yield Finding(f"Every clan gone by tick {EARLY:,}", f"{gone:.1%}", "under 2%", gone < 0.02)
    ticks = np.concatenate([games[f"{bot} ticks"] for bot in BOTS])
    figure = "{:,.0f}; {:,.0f}; {:,.0f}".format(*np.percentile(ticks, [50, 99, 100]))
    yield Finding("Ticks to the end: median; 99th percentile; longest", figure)


def sandbox_findings(games: Columns) -> Iterator[Finding]:
    share = games["all species"].mean()
    measure = f"`sandbox`: all four species alive at tick {SANDBOX_TICKS:,}"
    yield Finding(measure, f"{share:.0%}", "at least 90%", share >= 0.9)


PARTS = {
    "paper": (paper_arms, paper_findings, 1),
    "island": (island_arms, island_findings, 1),
    "sandbox": (sandbox_arm, sandbox_findings, 8),  # on an eighth of the seeds
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=500_000)
    parser.add_argument("--seeds", type=int, default=400)
    parser.add_argument("--only", choices=PARTS)
    options = parser.parse_args()
    warm_up()
    print_header("Measure", "Result (95% interval)", "Target")
    missed = False
    for part in [options.only] if options.only else PARTS:
        arms, findings, thinning = PARTS[part]
        seeds = range(options.first_seed, options.first_seed + max(2, options.seeds // thinning))
        for measure, figure, target, holds in findings(columns_of(arms, seeds)):
            print_row(measure, figure, target if holds else f"{target} MISSED")
            missed |= not holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
