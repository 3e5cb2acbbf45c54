"""Vidya beside its peers, in one run: processor time on one core, medians, compiling apart.

    uv run --isolated --python 3.12 --group peers python benchmarks/speed.py

Rounds alternate between Vidya and each peer, so both share the machine's noise. The exit status
is 1 if a target is missed.
"""

import argparse
import platform
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib.metadata import version
from typing import NamedTuple

import peers
import workloads
from tables import print_header, print_row
from timing import command_seconds

from vidya.analysis.warmup import warm_up

WOLF_SHEEP_TICKS = 100
GIGABYTE = 1e9


class Line(NamedTuple):
    work: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""
    met: bool = True


def medians(seeds: range, *measures: Callable[[int], float]) -> list[float]:
    rounds = [[measure(seed) for measure in measures] for seed in seeds]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def decisions(seeds: range, ps: int, f: int, target: int) -> Line:
    ours, pygmo, deap = medians(
        seeds,
        lambda seed: workloads.decision_time("island", seed, {"mind.ps": ps, "mind.f": f}),
        lambda seed: peers.pygmo_generation(ps, seed),
        lambda seed: peers.deap_generation(ps, seed),
    )
    ratio, work = min(pygmo, deap) / ours, f"A whole decision, PS {ps}, F {f}"
    peer = f"pygmo {pygmo:.0f} µs; DEAP {deap:.0f} µs"
    return Line(work, f"{ours:.1f} µs", peer, f"{ratio:.1f}×", f"{target}×", ratio >= target)


def against_peers(seeds: range) -> Iterator[Line]:
    ours, pygmo = workloads.ga_bytes(), peers.pygmo_bytes(96)
    figures = f"{ours:.0f} bytes", f"pygmo {pygmo / 1024:.1f} KiB", f"{pygmo / ours:.0f}×"
    yield Line("One stored GA, PS 96", *figures, "under 300 bytes", ours < 300)
    yield decisions(seeds, 96, 2, 8)
    yield decisions(seeds, 384, 6, 5)
    ours, bundled, wandering = medians(
        seeds,
        lambda seed: workloads.animal_updates(seed, WOLF_SHEEP_TICKS),
        lambda seed: peers.mesa_updates(seed, WOLF_SHEEP_TICKS),
        lambda seed: peers.mesa_updates(seed, WOLF_SHEEP_TICKS, wandering=True),
    )
    rate, ratio = f"{ours / 1e6:.1f} million", ours / bundled
    figures = rate, f"Mesa's example {bundled:,.0f}", f"{ratio:.0f}×"
    yield Line("`wolf-sheep`, animal updates a second", *figures, "350×", ratio >= 350)
    yield Line("The same", rate, f"Mesa, wandering {wandering:,.0f}", f"{ours / wandering:.0f}×")


def at_scale(seeds: range) -> Iterator[Line]:
    (pace,) = medians(seeds, lambda seed: workloads.pace("island", seed))
    yield Line("`island`, whole games", f"{pace:,.0f}× real time", target="1,000×", met=pace >= 1e3)
    for name, share in (("sandbox", 1), ("crowd", 0.1)):
        costs = [[workloads.cost(name, seed, share * k) for k in (1, 10)] for seed in seeds[:3]]
        times = statistics.median(large.seconds / small.seconds for small, large in costs)
        sizes = statistics.median(large.growth / small.growth for small, large in costs)
        work = f"Ten times the area and beings, {'from' if share == 1 else 'up to'} `{name}`"
        ours = f"{times:.1f}× the time, {sizes:.1f}× the memory"
        yield Line(work, ours, target="at most 12×", met=max(times, sizes) <= 12)
    pace = statistics.median(crowd.pace for _, crowd in costs)
    peak = max(crowd.peak for _, crowd in costs) / GIGABYTE
    ours = f"{pace:.0f}× real time, in {peak:.2f} GB"
    yield Line("`crowd`", ours, target="20×, in 2 GB", met=pace >= 20 and peak < 2)


def starts(seeds: range) -> Iterator[Line]:
    (seconds,) = medians(seeds, lambda _: command_seconds("--help"))
    yield Line("`vidya --help`", f"{seconds:.2f} s", target="0.3 s", met=seconds <= 0.3)
    with tempfile.TemporaryDirectory() as cache:
        seconds = command_seconds("run", "--ticks", "1", NUMBA_CACHE_DIR=cache)
    yield Line("First start, compiling", f"{seconds:.0f} s", target="45 s", met=seconds < 45)
    (seconds,) = medians(seeds, lambda seed: command_seconds("run", "--seed", str(seed)))
    yield Line("`vidya run`, start to finish", f"{seconds:.1f} s")


def report_other_inputs(seeds: range) -> None:
    print_header("`sandbox`, with", "A decision", "Times real time")
    for name, settings in workloads.OTHER_INPUTS.items():
        decision, pace = medians(
            seeds,
            lambda seed, rules=settings: workloads.decision_time("sandbox", seed, rules),
            lambda seed, rules=settings: workloads.pace("sandbox", seed, rules),
        )
        print_row(name, f"{decision:.1f} µs", f"{pace:,.0f}×")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first-seed", type=int, default=700_000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    seeds, missed = range(options.first_seed, options.first_seed + options.rounds), False
    warm_up()
    versions = [f"{name} {version(name)}" for name in ("numba", "pygmo", "deap", "mesa")]
    print(f"Python {platform.python_version()}, {', '.join(versions)}, {platform.machine()}")
    print_header("Work", "Vidya", "Peer", "Ratio", "Target")
    for lines in (against_peers, at_scale, starts):
        for *cells, target, met in lines(seeds):
            print_row(*cells, target if met else f"{target} MISSED")
            missed |= not met
    report_other_inputs(seeds)
    print_header("From Python, on `island`", "Each call")
    for call, microseconds in workloads.python_calls(seeds[0]).items():
        print_row(f"`{call}`", f"{microseconds:.0f} µs")
    sys.exit(missed)


if __name__ == "__main__":
    main()
