"""Vidya beside pygmo, DEAP and Mesa. It needs the dependency group `peers`."""

import sys
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, version
from types import ModuleType

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support import workloads
from benchmarks.support.clocks import medians

SEEDS = range(700_000, 700_005)
PEERS = Table("speed", "peers", "Work | Vidya | Peer | Ratio | Target")
COMMAND = "uv run --isolated --python 3.12 --group peers python -m benchmarks peers"
WOLF_SHEEP_TICKS = 100


def decision_row(peers: ModuleType, seeds: range, ps: int, f: int, least: int) -> Row:
    ours, pygmo, deap = medians(
        seeds,
        lambda seed: workloads.decision_time("island", seed, {"mind.ps": ps, "mind.f": f}),
        lambda seed: peers.pygmo_generation(ps, seed),
        lambda seed: peers.deap_generation(ps, seed),
    )
    lead, theirs = min(pygmo, deap) / ours, f"pygmo {pygmo:.0f} µs; DEAP {deap:.0f} µs"
    figures = f"{ours:.1f} µs", theirs, f"{lead:.1f}×"
    return f"A whole decision, PS {ps}, F {f}", *figures, target(f"{least}×", lead >= least)


def rows(peers: ModuleType, seeds: range) -> Iterator[Row]:
    ours, pygmo = workloads.ga_bytes(), peers.pygmo_bytes(96)
    figures = f"{ours:.0f} bytes", f"pygmo {pygmo / 1024:.1f} KiB", f"{pygmo / ours:.0f}×"
    yield "One stored GA, PS 96", *figures, target("under 300 bytes", ours < 300)
    yield decision_row(peers, seeds, 96, 2, 10)
    yield decision_row(peers, seeds, 384, 6, 10)
    ours, bundled, wandering = medians(
        seeds,
        lambda seed: workloads.animal_updates(seed, WOLF_SHEEP_TICKS),
        lambda seed: peers.mesa_updates(seed, WOLF_SHEEP_TICKS),
        lambda seed: peers.mesa_updates(seed, WOLF_SHEEP_TICKS, wandering=True),
    )
    rate, lead = f"{ours / 1e6:.1f} million", ours / bundled
    figures = rate, f"Mesa's example {bundled:,.0f}", f"{lead:.0f}×"
    yield "`wolf-sheep`, animal updates a second", *figures, target("350×", lead >= 350)
    yield "The same", rate, f"Mesa, wandering {wandering:,.0f}", f"{ours / wandering:.0f}×", ""


def measure(run: Run) -> Iterator[Result]:
    try:
        versions = [f"{name} {version(name)}" for name in ("numba", "pygmo", "deap", "mesa")]
    except PackageNotFoundError as error:
        sys.exit(f"{error.name} is not installed. Run: {COMMAND}")
    from benchmarks.support import peers

    yield Result(PEERS, rows(peers, run.seeds), setup=", ".join(versions))
