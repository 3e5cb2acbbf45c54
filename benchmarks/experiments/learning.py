"""Whether Jivas learn: kinds of mind compared in the `paper` world."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.samples import OTHER_WORLDS, Columns, Sample, columns_of, ratio
from vidya import Game
from vidya.game.summary import present_gvc, summarise
from vidya.mind.habits import Form
from vidya.mind.settings import FIRST_MIND
from vidya.mind.storage.portable import GaArrays, PortableMind
from vidya.scenario.load import load_scenario

SEEDS = range(500_000, 500_400)
WORLD = Table("learning", "world", "Measure | Result | Target")
MINDS = Table("learning", "minds", "Mind | Lives a seed | Mean GVC | Share of the gap closed")
TARGETS = Table("learning", "targets", "Measure | Result | Target")
CAUSES = Table("learning", "causes", "Difference in mean GVC | Result")
WINNERS = Table("learning", "winners", "Mind | Offsets | Landmarks | Places")
UPBRINGING = 36_000  # ticks
MANY, FEW = 8, 3  # lives on each seed: for the minds that a target compares, and for the rest
GRID = list(product((96, 192, 384), (2, 4, 6)))
HIGH_GAIN = 90

SMALL, UNBRED = {"mind.ps": 24}, {"mind.breed": False}
UNCORRECTED = {"mind.correct_beliefs": False}
NO_POISON = {"kinds.spotted_berries.effect": {"vitality": 3, "energy": 20}}


class Arm(NamedTuple):
    title: str
    lives: int
    settings: dict[str, Any]
    experienced: bool = False
    wiped: bool = False  # of its GAs


ARMS = {
    "random": Arm("`random`", FEW, {"mind.mode": "random"}),
    "fresh": Arm("`fresh`", MANY, {"mind.mode": "fresh"}),
    "exact": Arm("`exact`", FEW, {"mind.mode": "exact"}),
    "focus": Arm("`fresh` + focus", MANY, {"mind.mode": "fresh", "mind.focus_below": 1}),
    "exhaustive": Arm("`exhaustive`", MANY, {"mind.mode": "exhaustive"}),
    "paying": Arm("`exhaustive`, paying in full", FEW, {"mind.mode": "exhaustive", "mind.ps": 961}),
    "blank": Arm("**First life**", MANY, {}),
    "f1": Arm("First life, F 1", MANY, {"mind.f": 1}),
    "small": Arm("First life, PS 24", MANY, SMALL),
    "small unbred": Arm("First life, PS 24, without breeding", MANY, SMALL | UNBRED),
    "offsets": Arm("First life, with offsets only", FEW, {"mind": FIRST_MIND}),
    "uncorrected": Arm("First life, beliefs never corrected", FEW, UNCORRECTED),
    "wholesome": Arm("First life, no poison berry", FEW, NO_POISON),
    "wholesome uncorrected": Arm("The same, beliefs never corrected", FEW, NO_POISON | UNCORRECTED),
    "old": Arm("**Experienced**", MANY, {}, True),
    "wiped": Arm("Experienced, GAs wiped", MANY, {}, True, True),
    "placeless": Arm("Experienced, without places", FEW, {"mind.places": 0}, True),
    "old small": Arm("Experienced, PS 24", MANY, SMALL, True),
    "wiped small": Arm("Experienced, PS 24, GAs wiped", FEW, SMALL, True, True),
    "old unbred": Arm("Experienced, PS 24, without breeding", FEW, SMALL | UNBRED, True),
}


def raise_mind(seed: int, settings: dict[str, Any]) -> PortableMind:
    """A mind that has lived through other `paper` worlds, moving on when one ends or kills it."""
    scenario, mind, lived = load_scenario("paper", settings), None, 0
    world = OTHER_WORLDS + 100 * seed
    while lived < UPBRINGING:
        game, world = Game(scenario, world, mind=mind), world + 1
        while game.tick < scenario.ticks and lived < UPBRINGING and game.is_alive(0):
            game.step(500)
            lived += 500
        mind = game.export_mind()
    assert mind is not None
    return mind


def without_gas(mind: PortableMind) -> PortableMind:
    """Only its beliefs."""
    gas = GaArrays(*(column[:0] for column in mind.gas))
    return replace(mind, gas=gas, named=np.zeros_like(mind.named))


def lives_of(seed: int, arm: Arm, mind: PortableMind | None) -> Iterator[Game]:
    scenario = load_scenario("paper", arm.settings)
    for life in range(arm.lives):
        game = Game(scenario, seed, seed + life * OTHER_WORLDS, mind)
        game.step(scenario.ticks)
        yield game


def play_seed(seed: int) -> Sample:
    sample: Sample = {}
    raised: dict[str, PortableMind] = {}
    for name, arm in ARMS.items():
        mind, upbringing = None, repr(arm.settings)
        if arm.experienced:
            mind = raised[upbringing] = raised.get(upbringing) or raise_mind(seed, arm.settings)
            mind = without_gas(mind) if arm.wiped else mind
        runs = [summarise(game) for game in lives_of(seed, arm, mind)]
        sample[name] = float(np.mean([run["clans"][0]["mean_gvc"] for run in runs]))
        sample |= {
            f"{name} {key}": sum(run[key] for run in runs) for key in ("decisions", "revisits")
        }
        sample |= {f"{name} {form}": sum(run["won_by"][form] for run in runs) for form in Form}
    for ps, f in GRID:
        [game] = lives_of(seed, Arm("", 1, {"mind.ps": ps, "mind.f": f}), None)
        sample[f"gain {ps} {f}"] = present_gvc(game, 0) - game.scenario.body.start
        sample[f"died {ps} {f}"] = not game.is_alive(0)
    return sample


def world_rows(found: Columns) -> Iterator[Row]:
    ps, f = max(GRID, key=lambda cell: found["gain {} {}".format(*cell)].mean())
    high, died = ratio(1.0 * (found[f"gain {ps} {f}"] >= HIGH_GAIN)), ratio(found[f"died {ps} {f}"])
    yield "The best cell", f"PS {ps}, F {f}", ""
    yield (
        f"Its runs that gain {HIGH_GAIN} or more",
        high.text(".1%"),
        target("under 25%", high.value < 0.25),
    )
    yield "Its runs that die", died.text(".1%"), target("under 15%", died.value < 0.15)


def closed(found: Columns, name: str) -> Any:
    return ratio(found[name] - found["fresh"], found["exhaustive"] - found["fresh"])


def target_rows(found: Columns) -> Iterator[Row]:
    for title, name, least in (
        ("Gap closed in a first life", "blank", 0.95),
        ("Gap closed by an experienced mind", "old", 0.99),
        ("Gap closed by an experienced mind at PS 24", "old small", 0.99),
    ):
        share = closed(found, name)
        yield title, share.text(".0%"), target(f"at least {least:.0%}", share.value >= least)
    for title, better, worse in (
        ("Experienced, over `fresh` + focus", "old", "focus"),
        ("Experienced, over the same mind with its GAs wiped", "old", "wiped"),
        ("The same at PS 24", "old small", "wiped small"),
        ("F 2 over F 1, in a first life", "blank", "f1"),
        ("Breeding over none, in a first life at PS 24", "small", "small unbred"),
    ):
        gain = ratio(found[better] - found[worse])
        yield title, gain.text(".1f"), target("clearly above 0", gain.low > 0)
    revisits = ratio(found["blank revisits"], found["blank decisions"])
    enough = target("at least 85%", revisits.value >= 0.85)
    yield "Decisions that revisit a GA, in a first life", revisits.text(".1%"), enough


def cause_rows(found: Columns) -> Iterator[Row]:
    for title, better, worse in (
        ("Experienced, over `exhaustive`", "old", "exhaustive"),
        ("Experienced without places, over `exhaustive`", "placeless", "exhaustive"),
        ("Experienced, over `exhaustive` paying in full", "old", "paying"),
        ("Breeding over none, for an experienced mind at PS 24", "old small", "old unbred"),
        ("Beliefs corrected over never corrected", "blank", "uncorrected"),
        ("The same with no poison berry", "wholesome", "wholesome uncorrected"),
    ):
        yield title, ratio(found[better] - found[worse]).text(".1f")


def winner_row(found: Columns, name: str) -> Row:
    shares = (found[f"{name} {form}"].sum() / found[f"{name} decisions"].sum() for form in Form)
    return ARMS[name].title.strip("*"), *(f"{share:.0%}" for share in shares)


def measure(run: Run) -> Iterator[Result]:
    found = columns_of(play_seed, run.seeds)
    minds = [
        (arm.title, str(arm.lives), ratio(found[name]).text(".1f"), closed(found, name).text(".0%"))
        for name, arm in ARMS.items()
    ]
    yield Result(WORLD, world_rows(found))
    yield Result(MINDS, minds)
    yield Result(TARGETS, target_rows(found))
    yield Result(CAUSES, cause_rows(found))
    yield Result(WINNERS, [winner_row(found, name) for name in ("blank", "old", "old small")])
