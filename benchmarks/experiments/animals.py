"""Whether animals' minds evolve, which cultures arise, and how islands go with them."""

import itertools
import statistics
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from benchmarks.results import Result, Row, Run, Table
from benchmarks.support.islands import endings
from benchmarks.support.samples import mean_text, on_every_core
from vidya import Game
from vidya.game.evolution.cultures import Habits, Way, cultures_of, generation_of
from vidya.game.evolution.genomes import export_genomes
from vidya.game.evolution.minds import mean_score
from vidya.scenario.load import load_scenario

SEEDS = range(1001, 1021)
EVOLUTION = Table(
    "animals", "evolution", "Animals | First generation | Evolved | Seeds that gained"
)
CULTURES = Table("animals", "cultures", "Measure | Speciation on | Off")
ISLANDS = Table(
    "animals", "islands", "Animals | Won alone | Won with `wise` | Minutes | Extinctions"
)
FRESH_WORLDS = 10  # for each seed, and its own
GENERATIONS = 2000
LATE = 0.75  # of the generations
LOOK_GAP = 1000  # ticks; about seven generations
LEAST_SHARE = 0.05  # of the predators, for a culture to count
LEAST_AGE = 2000  # ticks, likewise
DIFFERENT = 0.3  # in the share of turns stepping, of turns by a tree, or of food that is prey
EVOLVING_TICKS = 40_000


class Contest(NamedTuple):
    title: str
    scenario: str
    species: str
    settings: dict[str, Any]


TOP_TEN = {"species.bug.markov.selection": "top_ten"}
NEVER_CHOSEN = {"species.predator.score": {"turns": 0, "grazed": 0, "caught": 0, "burnt": 0}}
CONTESTS = (
    Contest("`markov` bugs, natural selection", "bugs", "bug", {}),
    Contest("`markov` plants, natural selection", "bugs", "plant", {}),
    Contest("`markov` bugs, top ten", "bugs", "bug", TOP_TEN),
    Contest("`rules` predators", "cultures", "predator", {}),
    Contest("Control: predators that all score 0", "cultures", "predator", NEVER_CHOSEN),
)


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


def first_and_evolved(contest: Contest, ticks: int, seed: int) -> tuple[float, float]:
    game = Game.new(contest.scenario, seed, contest.settings)
    first = export_genomes(game, contest.species)
    game.step(ticks)
    evolved = export_genomes(game, contest.species)
    return trial_score(contest, first, seed), trial_score(contest, evolved, seed)


def evolution_rows(seeds: range, ticks: int) -> Iterator[Row]:
    for contest in CONTESTS:
        scores = on_every_core(partial(first_and_evolved, contest, ticks), seeds)
        first, evolved = np.array(scores).T
        gained = f"{np.sum(evolved > first)} of {len(seeds)}"
        yield contest.title, mean_text(first, ".1f"), mean_text(evolved, ".1f"), gained


def most_that_differ(habits: list[Habits]) -> int:
    """The size of the largest set in which every two behave differently."""
    points = np.array([(each.stepping, each.haunting, each.meat) for each in habits]).reshape(-1, 3)
    apart = np.abs(points[:, None] - points).max(axis=2) >= DIFFERENT
    sets: list[tuple[int, ...]] = [()]
    for new in range(len(habits)):
        sets += [(*old, new) for old in sets if apart[new, list(old)].all()]
    return max(map(len, sets))


class Looks(NamedTuple):
    late: list[int]  # at each late look, the cultures that differ
    ways: Counter[Way]  # the share of all looks at which each was present


def looks_at(speciation: bool, generations: int, seed: int) -> Looks:
    game = Game.new("cultures", seed, {"species.predator.rules.speciation": speciation})
    late, looks = [], []
    while (generation := generation_of(game, "predator")) < generations:
        habits = [
            culture.habits
            for culture in cultures_of(game, "predator")
            if culture.habits
            and culture.members >= LEAST_SHARE * game.populations["predator"]
            and game.tick - culture.arose >= LEAST_AGE
        ]
        looks.append({each.way for each in habits})
        if generation >= LATE * generations:
            late.append(most_that_differ(habits))
        game.step(LOOK_GAP)
    seen = Counter(itertools.chain(*looks))
    return Looks(late, Counter({way: count / len(looks) for way, count in seen.items()}))


def culture_rows(seeds: range, generations: int) -> Iterator[Row]:
    arms = [on_every_core(partial(looks_at, on, generations), seeds) for on in (True, False)]
    late = [mean_text([np.mean(game.late) for game in arm], ".2f") for arm in arms]
    yield "Cultures that differ, late", *late
    several = [sum(statistics.median_low(game.late) >= 2 for game in arm) for arm in arms]
    yield "Seeds with two or more at most late looks", *several
    for way in Way:
        title = f"{way.value.capitalize()}: seeds; share of looks"
        yield title, *(prevalence(way, arm) for arm in arms)


def prevalence(way: Way, arm: list[Looks]) -> str:
    seeds, share = sum(way in run.ways for run in arm), np.mean([run.ways[way] for run in arm])
    return f"{seeds}; {share:.0%}"


def island_rows(seeds: range) -> Iterator[Row]:
    for animals in ("markov", "rules", "courage", "mixed"):
        arms = [
            endings(seeds, bot, scenario="short-island", animals=animals)
            for bot in ("none", "wise")
        ]
        wins = (f"{arm['won'].mean():.0%}" for arm in arms)
        minutes, extinctions = ([arm[key] for arm in arms] for key in ("minutes", "extinctions"))
        yield animals, *wins, f"{np.median(minutes):.1f}", f"{np.sum(extinctions):.0f}"


def measure(run: Run) -> Iterator[Result]:
    twice_as_many = range(run.seeds.start, run.seeds.stop + len(run.seeds))
    yield Result(EVOLUTION, evolution_rows(run.seeds, run.size(EVOLVING_TICKS, 1000)))
    yield Result(CULTURES, culture_rows(run.seeds, run.size(GENERATIONS, 100)))
    yield Result(ISLANDS, island_rows(twice_as_many), twice_as_many)
