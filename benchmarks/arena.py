"""The arena's speed, and the scores to beat: the two tables of docs/arena.md.

    uv run python benchmarks/arena.py [--only speed|scores] [--seed N] [--episodes N]

Speed is in processor time on one core, with resets and the agents' own work, and without
compiling. The exit status is 1 if the target is missed.
"""

import argparse
import sys
import time
from collections import Counter

import numpy as np
from arena_agents import Ga, Learner, Random, Sampling, Script
from tables import print_header, print_row, with_interval

from vidya import Game
from vidya.lab.arena import Arena
from vidya.lab.intervals import mean_interval, rate_interval

TARGET = 30_000  # agent steps a second
TIMED_EPISODES = 10
TRAINING_SEEDS = range(10**9, 10**9 + 20)
TWELVE = {"clans.size": 12}


def play(agents, seed):
    """One episode. Returns its counts of steps, of living agents' steps and of actions used."""
    env, steps, living, used = agents.env, 0, 0, 0
    observations, _ = env.reset(seed)
    agents.begin(seed)
    while env.agents:
        steps, living, used = steps + 1, living + len(env.agents), used + len(env.deciding)
        observations, rewards, terminated, _, _ = env.step(agents.act(observations))
        agents.note(rewards, terminated)
    return Counter(steps=steps, living=living, used=used)


def speed(first_seed):
    """Prints the table, and returns whether every line met the target."""
    counted = "Agent steps a second", "Agents alive, mean", "Actions used", "Used a second"
    print_header("Clans of twelve", "Actions from", *counted)
    rates = []
    for clans, occlusion, policy, label in (
        (3, False, Ga, "`ga_actions()`"),
        (3, False, Random, "A random reachable cell for each deciding agent"),
        (3, False, Sampling, "`action_space(agent).sample(mask)` for every agent"),
        (3, True, Sampling, "The same, with `senses.occlusion`"),
        (1, False, Ga, "`ga_actions()`"),
    ):
        agents = policy(
            Arena("island", TWELVE | {"clans.count": clans, "senses.occlusion": occlusion})
        )
        agents.env.reset(0)
        start = time.process_time()
        counts = sum((play(agents, first_seed + n) for n in range(TIMED_EPISODES)), Counter())
        seconds, living, used = time.process_time() - start, counts["living"], counts["used"]
        rates.append(living / seconds)
        usage = f"{living / counts['steps']:.1f}", f"{used / living:.0%}", f"{used / seconds:,.0f}"
        print_row(clans, label, f"{rates[-1]:,.0f}", *usage)
    print_row(3, "No arena: `Game.step`", "", "", "", f"{plain_decisions(first_seed):,.0f}")
    return min(rates) >= TARGET


def plain_decisions(first_seed):
    """Clan 0's decisions a second in the first line's games, which the engine alone allows."""
    start, decisions = time.process_time(), 0
    for seed in range(first_seed, first_seed + TIMED_EPISODES):
        game = Game.new("island", seed, TWELVE)
        game.step(game.scenario.ticks)
        decisions += game.state.life.clans[0].decisions
    return decisions / (time.process_time() - start)


def trained(env):
    learner = Learner(env)
    learner.training = True
    for seed in TRAINING_SEEDS:
        play(learner, seed)
    learner.training = False
    return learner


def figures(agents, seeds, mean, rate):
    rows = []
    for seed in seeds:
        play(agents, seed)
        score = agents.env.score()
        rows.append((score[mean], score[rate]))
    means, rates = np.array(rows, float).T
    return [with_interval(mean_interval(means), ".1f"), with_interval(rate_interval(rates), ".0%")]


def scores(seeds):
    measures = "`paper`: `gvc_gain`", "`paper`: died", "`island`: `mean_gvc`", "`island`: won"
    print_header("Agents", *measures)
    paper, island = Arena("paper"), Arena("island")
    for label, policy in (
        ("Random", Random),
        ("Learner, untrained", Learner),
        (f"Learner, after {len(TRAINING_SEEDS)} episodes", trained),
        ("Script", Script),
        ("GA", Ga),
    ):
        cells = figures(policy(paper), seeds, "gvc_gain", "died")
        cells += figures(policy(island), seeds, "mean_gvc", "won")
        print_row(label, *cells)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=["speed", "scores"])
    parser.add_argument("--seed", type=int, default=1001, help="the first of the seeds played")
    parser.add_argument("--episodes", type=int, default=100, help="for each score")
    options = parser.parse_args()
    met = options.only == "scores" or speed(options.seed)
    if options.only != "speed":
        scores(range(options.seed, options.seed + options.episodes))
    sys.exit(not met)
