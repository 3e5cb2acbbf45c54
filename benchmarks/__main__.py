"""Lists the benchmarks, or runs one, or runs a group.

A run with no options rewrites its tables in docs/results and its pictures in docs/images. The exit
status is 1 if a target is missed.
"""

import argparse
import subprocess
import sys
import time

from benchmarks.catalogue import BENCHMARKS, GROUPS, Benchmark
from benchmarks.results import MISSED, Run, captioned, fill

LEAST_SEEDS = 2  # that an interval needs


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    names = [*GROUPS, *(benchmark.name for benchmark in BENCHMARKS)]
    parser.add_argument("name", nargs="?", choices=names, metavar="NAME", help="or a group")
    parser.add_argument("--seeds", type=int, metavar="N", help="how many seeds to play")
    parser.add_argument("--first-seed", type=int, metavar="N", help="where the seeds start")
    parser.add_argument("--quick", action="store_true", help="a small trial, to see that it runs")
    options = parser.parse_args()
    if options.seeds is not None and options.seeds < LEAST_SEEDS:
        parser.error(f"--seeds must be at least {LEAST_SEEDS}")
    return options


def print_list() -> None:
    for group in GROUPS:
        print(group)
        for benchmark in BENCHMARKS:
            if benchmark.group == group:
                print(f"  {benchmark.name:16}{benchmark.summary}")
    print("\nRun one, or a group, with `python -m benchmarks NAME`. --help lists the options.")


def chosen_seeds(usual: range, options: argparse.Namespace) -> range:
    if not usual:
        return usual
    first = usual.start if options.first_seed is None else options.first_seed
    count = options.seeds or len(usual[:LEAST_SEEDS] if options.quick else usual)
    return range(first, first + count)


def run_one(benchmark: Benchmark, options: argparse.Namespace) -> bool:
    """Returns whether every target was met. A quick trial is too small to be held to them."""
    from vidya.analysis.warmup import warm_up  # slow to import, and the list does without it

    module = benchmark.load()
    usual = getattr(module, "SEEDS", range(0))
    seeds = chosen_seeds(usual, options)
    run = Run(seeds, options.quick, rewrites=seeds == usual and not options.quick)
    warm_up()
    met = True
    for result in module.measure(run):
        text = captioned(result, benchmark, seeds)
        print(text, end="\n\n", flush=True)
        if run.rewrites:
            fill(result.table.path, result.table.name, text)
        met &= MISSED not in text
    return met or run.quick


def run_group(group: str) -> bool:
    """Each in a new process, so that none inherits another's memory or OpenGL context."""
    options, failed = [word for word in sys.argv[1:] if word != group], []
    for name in (benchmark.name for benchmark in BENCHMARKS if benchmark.group == group):
        start = time.perf_counter()
        if subprocess.call([sys.executable, "-m", "benchmarks", name, *options]):
            failed.append(name)
        print(f"{name} took {time.perf_counter() - start:.0f} s.\n", flush=True)
    if failed:
        print(f"These failed or missed a target: {', '.join(failed)}.")
    return not failed


def main() -> None:
    options = parse_options()
    if options.name is None:
        print_list()
    elif options.name in GROUPS:
        sys.exit(not run_group(options.name))
    else:
        (benchmark,) = (each for each in BENCHMARKS if each.name == options.name)
        sys.exit(not run_one(benchmark, options))


if __name__ == "__main__":
    main()
