"""Whether animals' minds evolve, which cultures arise, and what each mind costs.

Run `python benchmarks/animals.py`. The scenarios were designed on seeds under 10.
"""

import itertools
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from tables import print_header, print_row, with_interval
from timing import stepping_seconds

from vidya import Game
from vidya.analysis.warmup import warm_up
from vidya.game.evolution.cultures import Habits, Way, cultures_of, generation_of
from vidya.game.evolution.genomes import export_genomes
from vidya.game.evolution.minds import mean_score
from vidya.game.islands import Island
from vidya.game.names import TICKS_PER_SECOND
from vidya.lab.intervals import mean_interval
from vidya.scenario.load import load_scenario

SEEDS = range(1001, 1021)
ISLAND_SEEDS = range(1001, 1041)
FRESH_WORLDS = 10  # for each seed, and its own
GENERATIONS = 2000
LATE = 1500  # generations
LOOK_GAP = 1000  # ticks; about seven generations
LEAST_SHARE = 0.05  # of the predators, for a culture to count
LEAST_AGE = 2000  # ticks, likewise
DIFFERENT = 0.3  # in the share of turns stepping, of turns by a tree, or of food that is prey
MINDS = ("reactive", "markov", "rules", "courage")
COST_REPEATS = 5


class Contest(NamedTuple):
    title: str
    scenario: str
    species: str
    settings: dict[str, Any]
    ticks: int


TOP_TEN = {"species.bug.markov.selection": "top_ten"}
NEVER_CHOSEN = {"species.predator.score": {"turns": 0, "grazed": 0, "caught": 0, "burnt": 0}}
CONTESTS = (
    Contest("`markov` bugs, natural selection", "bugs", "bug", {}, 40_000),
    Contest("`markov` plants, natural selection", "bugs", "plant", {}, 40_000),
    Contest("`markov` bugs, top ten", "bugs", "bug", TOP_TEN, 40_000),
    Contest("`rules` predators", "cultures", "predator", {}, 40_000),
    Contest("Control: predators that all score 0", "cultures", "predator", NEVER_CHOSEN, 40_000),
)


def shown(values: Any, digits: int = 1) -> str:
    return with_interval(mean_interval(np.array(values, float)), f".{digits}f")


def trial_score(contest: Contest, genomes: list[Any], seed: int) -> float:
    """The mean score of one life in each fresh world, where this species does not breed."""
    species, key = load_scenario(contest.scenario).species[contest.species], contest.species
    keys = {f"{species.mind}.genomes": genomes, "breed_chance": 0, "least": 0}
    scenario = load_scenario(contest.scenario, {f"species.{key}.{k}": v for k, v in keys.items()})
    scores = []
    for world in range(seed * FRESH_WORLDS, (seed + 1) * FRESH_WORLDS):
        game = Game(scenario, world)
        game.step(int(species.lifespan))
        scores.append(mean_score(game, contest.species))
    return statistics.mean(scores)


def first_and_evolved(contest: Contest, seed: int) -> tuple[float, float]:
    game = Game.new(contest.scenario, seed, contest.settings)
    first = export_genomes(game, contest.species)
    game.step(contest.ticks)
    evolved = export_genomes(game, contest.species)
    return trial_score(contest, first, seed), trial_score(contest, evolved, seed)


def report_contests(pool: ProcessPoolExecutor) -> None:
    print_header("Animals", "First generation", "Evolved", "Seeds that gained")
    for contest in CONTESTS:
        first, evolved = np.array([*pool.map(partial(first_and_evolved, contest), SEEDS)]).T
        gained = f"{np.sum(evolved > first)} of {len(SEEDS)}"
        print_row(contest.title, shown(first), shown(evolved), gained)


def most_that_differ(habits: list[Habits]) -> int:
    """The size of the largest set in which every two behave differently."""
    points = np.array([(each.stepping, each.haunting, each.meat) for each in habits]).reshape(-1, 3)
    apart = np.abs(points[:, None] - points).max(axis=2) >= DIFFERENT
    sets: list[tuple[int, ...]] = [()]
    for new in range(len(habits)):
        sets += [(*old, new) for old in sets if apart[new, list(old)].all()]
    return max(map(len, sets))


class Saga(NamedTuple):
    late: list[int]  # at each late look, the cultures that differ
    ways: Counter[Way]  # the share of all looks at which each was present


def saga_of(speciation: bool, seed: int) -> Saga:
    game = Game.new("cultures", seed, {"species.predator.rules.speciation": speciation})
    late, looks = [], []
    while (generation := generation_of(game, "predator")) < GENERATIONS:
        habits = [
            culture.habits
            for culture in cultures_of(game, "predator")
            if culture.habits
            and culture.members >= LEAST_SHARE * game.populations["predator"]
            and game.tick - culture.arose >= LEAST_AGE
        ]
        looks.append({each.way for each in habits})
        if generation >= LATE:
            late.append(most_that_differ(habits))
        game.step(LOOK_GAP)
    seen = Counter(itertools.chain(*looks))
    return Saga(late, Counter({way: count / len(looks) for way, count in seen.items()}))


def report_cultures(pool: ProcessPoolExecutor) -> None:
    arms = [[*pool.map(partial(saga_of, on), SEEDS)] for on in (True, False)]
    print_header("Measure", "Speciation on", "Off")
    late = [shown([np.mean(run.late) for run in arm], 2) for arm in arms]
    print_row("Cultures that differ, late", *late)
    several = [sum(statistics.median_low(run.late) >= 2 for run in arm) for arm in arms]
    print_row("Seeds with two or more at most late looks", *several)
    for way in Way:
        title = f"{way.value.capitalize()}: seeds; share of looks"
        print_row(title, *(prevalence(way, arm) for arm in arms))


def prevalence(way: Way, arm: list[Saga]) -> str:
    seeds, share = sum(way in run.ways for run in arm), np.mean([run.ways[way] for run in arm])
    return f"{seeds}; {share:.0%}"


def island_outcome(animals: str, bot: str, seed: int) -> tuple[bool, float, int]:
    """Whether the player won, the minutes that it took, and how many species died out."""
    game = Island(seed, "short-island", animals=animals).game(bot)
    game.step(game.scenario.ticks)
    minutes = game.tick / TICKS_PER_SECOND / 60
    return game.winner == 0, minutes, list(game.populations.values()).count(0)


def report_islands(pool: ProcessPoolExecutor) -> None:
    print_header("Animals", "Won alone", "Won with `wise`", "Minutes", "Extinctions")
    for animals in (*MINDS, "mixed"):
        alone, guided = (
            np.array([*pool.map(partial(island_outcome, animals, bot), ISLAND_SEEDS)])
            for bot in ("none", "wise")
        )
        wins = [f"{games[:, 0].mean():.0%}" for games in (alone, guided)]
        both = np.concatenate([alone, guided])
        print_row(animals, *wins, f"{np.median(both[:, 1]):.1f}", f"{both[:, 2].sum():.0f}")


def nanoseconds(name: str, mind: str, ticks: int) -> float:
    """An update's CPU time with every species on one mind, births included, and no Jivas."""
    settings: dict[str, Any] = {"clans.count": 0}
    settings |= {f"species.{each}.mind": mind for each in load_scenario(name).species}
    scenario, times = load_scenario(name, settings), []
    for seed in SEEDS[:COST_REPEATS]:
        game = Game(scenario, seed)
        times.append(stepping_seconds(game, ticks) / game.state.life.clock.animal_updates)
    return 1e9 * statistics.median(times)


def report_costs() -> None:
    print_header("Scenario", *(f"`{mind}`" for mind in MINDS))
    lengths = {
        "island": 20_000,
        "bugs": 8000,
        "cultures": 8000,
        "courage": 20_000,
        "wolf-sheep": 100,
    }
    for name, ticks in lengths.items():
        reactive, *others = (nanoseconds(name, mind, ticks) for mind in MINDS)
        ratios = (f"{other / reactive:.1f}×" for other in others)
        print_row(f"`{name}`", f"{reactive:.0f} ns", *ratios)


if __name__ == "__main__":
    warm_up()
    with ProcessPoolExecutor(2) as workers:
        report_contests(workers)
        report_cultures(workers)
        report_islands(workers)
    report_costs()
