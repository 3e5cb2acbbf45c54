"""Whether generosity survives in `society`, by who may be given food, and what a long game uses."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import matplotlib as mpl
import numpy as np

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.rescues import count_rescues
from benchmarks.support.samples import Sample, on_every_core, ratio
from benchmarks.support.workloads import memory_of
from vidya import Game
from vidya.beings.people import MIDDLING, TRAIT_NAMES, Milestone
from vidya.beings.state import Cause
from vidya.lab.report import style

SEEDS = range(810_000, 810_020)
ARMS = {
    "Kin": {"clans.share_with": "kin"},
    "Clan": {"clans.share_with": "clan"},
    "Anyone": {"clans.share_with": "anyone"},
    "No gifts": {"clans.share_food": 0},
}
BY_ARM = " | ".join(ARMS)
ENDS = Table("society", "ends", f"At the end | {BY_ARM}")
CLAIMS = Table("society", "claims", "Measure | Result | Target")
LIVES = Table("society", "lives", f"Measure | {BY_ARM}")
MEMORY = Table("society", "memory", "Tick | Lives so far | Resident MB | Save, kB | Target")
STAGES = 40
MEMORY_TICKS = (10_000, 50_000, 100_000, 200_000)
MOST_GROWTH = 1.05  # from the second of those to the last


class Played(NamedTuple):
    figures: Sample
    traits: np.ndarray  # [stage, trait], the means among the living


class Arm(NamedTuple):
    games: list[Played]

    def column(self, key: str) -> np.ndarray:
        return np.array([game.figures[key] for game in self.games], float)

    def curves(self, trait: str) -> np.ndarray:
        """[seed, stage]"""
        return np.array([game.traits[:, TRAIT_NAMES.index(trait)] for game in self.games])

    def ends(self, trait: str = "generosity") -> np.ndarray:
        return self.curves(trait)[:, -1]


def mean_traits(game: Game) -> np.ndarray:
    jivas = game.state.life.jivas
    return jivas["traits"][jivas["alive"]].mean(axis=0)


def play(settings: dict[str, object], ticks: int, seed: int) -> Played:
    game = Game.new("society", seed, settings)
    traits = [mean_traits(game)]
    for _ in range(STAGES):
        game.step(ticks // STAGES)
        traits.append(mean_traits(game))
    life = game.state.life
    deaths, dead = life.clans["deaths"].sum(axis=0), life.people.dead[: life.people.lineage.deaths]
    figures = {
        "generations": life.people.stories["generation"][life.jivas["alive"]].sum()
        / max(1, life.clans["alive"].sum()),
        "survived": life.clans["alive"].any(),
        "clans lost": (life.clans["alive"] == 0).sum(),
        "starved": deaths[Cause.HUNGER] / deaths.sum(),
        "gifts": dead["counts"][:, Milestone.GAVE].mean(),
    }
    rescues = count_rescues(game, game.scenario.hardships["lean_time"].every)
    return Played(figures | rescues._asdict(), np.array(traits))


def end_rows(arms: dict[str, Arm]) -> Iterator[Row]:
    for trait in TRAIT_NAMES:
        yield trait.capitalize(), *(ratio(arm.ends(trait)).text(".2f") for arm in arms.values())


def claim_rows(arms: dict[str, Arm]) -> Iterator[Row]:
    ends = {name: arm.ends() for name, arm in arms.items()}
    for more, less, least in (
        ("Kin", "Anyone", 0.1),
        ("Kin", "Clan", 0),
        ("Kin", "No gifts", 0),
        ("No gifts", "Anyone", 0),
    ):
        gap = ratio(ends[more] - ends[less])
        wanted = target(f"interval above {least}", gap.low > least)
        yield f"Generosity: {more} minus {less}".capitalize(), gap.text("+.2f"), wanted
    drift = ratio(ends["No gifts"])
    wanted = target("interval includes 0.5", drift.low <= MIDDLING <= drift.high)
    yield "Generosity with no gifts", drift.text(".2f"), wanted
    higher = Counter(ends["Kin"] > ends["Anyone"])
    yield "Seeds in which kin ends above anyone", f"{higher[True]} of {higher.total()}", ""
    survived = min(arm.column("survived").mean() for arm in arms.values())
    wanted = target("at least 95%", survived >= 0.95)
    yield "Games with survivors, under the worst rule", f"{survived:.0%}", wanted
    generations = arms["Kin"].column("generations").mean()
    yield "Generations, with kin", f"{generations:.0f}", target("at least 200", generations >= 200)


def life_rows(arms: dict[str, Arm]) -> Iterator[Row]:
    for title, key, form in (
        ("Generations", "generations", ".0f"),
        ("Clans lost in a game", "clans lost", ".2f"),
        ("Deaths that are from hunger", "starved", ".0%"),
        ("Gifts that a Jiva gives in her life", "gifts", ".1f"),
        ("In one lean time: rescues", "rescued", ".1f"),
        ("In one lean time: Jivas who starve", "starving", ".1f"),
        ("Of those, givers", "starving_givers", ".1f"),
    ):
        yield title, *(format(arm.column(key).mean(), form) for arm in arms.values())


def memory_rows(seed: int, ticks: tuple[int, ...]) -> Iterator[Row]:
    game, sizes = Game.new("society", seed), []
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "society.vidya")
        for tick in ticks:
            game.step(tick - game.tick)
            game.save(save)
            sizes.append(np.array([memory_of("VmRSS") / 1e6, save.stat().st_size / 1e3]))
            wanted = ""
            if tick == ticks[-1]:
                level = all(sizes[-1] <= MOST_GROWTH * sizes[1])
                wanted = target(f"both at most {MOST_GROWTH - 1:.0%} over the second row", level)
            lives = game.state.life.clock.next_jiva
            yield f"{tick:,}", f"{lives:,}", *(f"{size:,.0f}" for size in sizes[-1]), wanted


def draw_traits(arms: dict[str, Arm], ticks: int, path: Path) -> None:
    with mpl.rc_context(style.STYLE):
        figure, grid = style.new_figure(len(TRAIT_NAMES), 1)
        for (axes,), trait in zip(grid, TRAIT_NAMES, strict=True):
            handles = []
            for colour, arm in zip(style.COLOURS, arms.values(), strict=False):
                means = arm.curves(trait).mean(axis=0)
                handles += axes.plot(np.linspace(0, ticks, STAGES + 1), means, color=colour)
            axes.set(xlabel="Tick", ylabel=trait.capitalize(), ylim=(0, 1))
        style.add_legend(figure, "Gifts go to", handles, list(arms))
        figure.savefig(path)


def measure(run: Run) -> Iterator[Result]:
    ticks = run.size(Game.new("society").scenario.ticks, 2000)
    arms = {
        name: Arm(on_every_core(partial(play, settings, ticks), run.seeds))
        for name, settings in ARMS.items()
    }
    yield Result(ENDS, end_rows(arms))
    yield Result(CLAIMS, claim_rows(arms))
    yield Result(LIVES, life_rows(arms))
    long_run = run.size(MEMORY_TICKS, (100, 200, 300))
    yield Result(MEMORY, list(memory_rows(run.seeds[0], long_run)), run.seeds[:1])
    draw_traits(arms, ticks, run.image_folder() / "society-traits.png")
