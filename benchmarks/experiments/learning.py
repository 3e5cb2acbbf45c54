"""Whether Jivas learn: kinds of mind compared in the `paper` world."""

from collections.abc import Iterator
from typing import Any

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.samples import (
    LIVES,
    OTHER_WORLDS,
    Columns,
    Sample,
    columns_of,
    lucks_of,
    mean_gvc_of,
    ratio,
)
from vidya import Game
from vidya.mind.storage.portable import PortableMind
from vidya.scenario.load import load_scenario

SEEDS = range(500_000, 500_400)
MINDS = Table("learning", "minds", "Mind | Mean GVC")
GAINS = Table("learning", "gains", "Measure | Result | Target")
UPBRINGING = 36_000  # ticks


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
        for luck in lucks_of(seed):
            game = Game(scenario, seed, luck, mind)
            game.step(scenario.ticks)
            total += mean_gvc_of(game)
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


TITLES = {
    "random": "`random`",
    "uncorrected": "`situation`, beliefs never corrected",
    "F = 1": "`situation`, F 1",
    "fresh": "`fresh`",
    "fresh, experienced beliefs": "`fresh`, with an experienced mind's beliefs",
    "exact": "`exact`",
    "situation": "**`situation`, from a blank mind**",
    "experienced, no breeding": "`situation`, experienced without breeding",
    "experienced": "**`situation`, experienced**",
    "fresh + focus": "`fresh`, with the focus added to its sample",
    "exhaustive": "`exhaustive`",
}


def gain_rows(gvc: Columns) -> Iterator[Row]:
    gap = gvc["exhaustive"] - gvc["fresh"]
    wide = target("at least 10", gap.mean() >= 10)
    yield "The gap: `exhaustive` over `fresh`", ratio(gap).text(".1f"), wide
    for title, arm, least in (
        ("Share of it closed from a blank mind", "situation", 0.5),
        ("Closed by an experienced mind", "experienced", 0.8),
        ("Closed by its beliefs alone", "fresh, experienced beliefs", None),
        ("Closed by adding the focus to `fresh`", "fresh + focus", None),
    ):
        share = ratio(gvc[arm] - gvc["fresh"], gap)
        enough = target(f"at least {least:.0%}", share.value >= least) if least else ""
        yield title, share.text(".0%"), enough
    for title, better, worse in (
        (
            "Experienced, over one raised without breeding",
            "experienced",
            "experienced, no breeding",
        ),
        ("F = 2 over F = 1", "situation", "F = 1"),
        ("Beliefs corrected over never corrected", "situation", "uncorrected"),
    ):
        gain = ratio(gvc[better] - gvc[worse])
        yield title, gain.text(".1f"), target("above 0", gain.low > 0)


def measure(run: Run) -> Iterator[Result]:
    gvc = columns_of(paper_arms, run.seeds)
    yield Result(MINDS, [(title, ratio(gvc[arm]).text(".1f")) for arm, title in TITLES.items()])
    yield Result(GAINS, gain_rows(gvc))
