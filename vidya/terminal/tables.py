"""The summaries that end a run and a sweep."""

import itertools
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from vidya.game.names import TICKS_PER_SECOND, day_of

results = Console(markup=False, highlight=False, emoji=False)


def _table(*headers: str) -> Table:
    columns = (Column(header, justify="right", overflow="fold") for header in headers)
    return Table(*columns, box=box.SIMPLE_HEAD)


def show_run(source: str, run: dict[str, Any], ticks_run: int) -> None:
    speed = ticks_run / TICKS_PER_SECOND / run["seconds"] if ticks_run else 0
    results.print(
        f"{source}, seed {run['seed']}: {ticks_run:,} ticks, to day {day_of(run['tick'])},"
        f" in {run['seconds']:.2f} s, {speed:,.0f} times real time.",
        soft_wrap=True,
    )
    if run["winner"] is not None:
        whose = "your clan" if run["winner"] == 0 else "a rival"
        results.print(f"{run['clans'][run['winner']]['name']}, {whose}, is the last one left.")
    elif run["over"]:
        results.print("Your clan is gone.")
    if run["clans"]:
        results.print(_clan_table(run["clans"]))
        share = run["revisits"] / max(1, run["decisions"])
        results.print(f"Decisions: {run['decisions']:,}, of which {share:.0%} revisited a GA.")
    if run["vidyas"]["given"]:
        results.print("Vidyas: {given:,} given, {followed:,} followed.".format(**run["vidyas"]))
    animals = ", ".join(f"{name} {count:,}" for name, count in run["populations"].items())
    results.print(f"Animals: {animals or 'none'}.\nDigest: {run['digest']}")


def _clan_table(clans: Sequence[dict[str, Any]]) -> Table:
    table = _table("Clan", "Alive", "Born", "Died", "Mean GVC")
    table.add_column("Causes of death")
    for clan in clans:
        counts = (f"{clan[key]:,}" for key in ("alive", "births", "deaths"))
        causes = ", ".join(f"{cause} {count}" for cause, count in clan["causes"].items() if count)
        table.add_row(clan["name"], *counts, f"{clan['mean_gvc']:.1f}", causes)
    return table


def show_sweep(keys: Sequence[str], rows: Sequence[dict[str, Any]]) -> None:
    """The mean of each cell of the grid."""
    forms = {
        "gvc_gain": ("GVC gain", ".1f"),
        "mean_gvc": ("Mean GVC", ".1f"),
        "died": ("Died", ".0%"),
        "won": ("Won", ".0%"),
        "us_per_decision": ("µs/decision", ".1f"),
    }
    table = _table(*keys, "Runs", *(header for header, _ in forms.values()))
    for values, group in itertools.groupby(rows, lambda row: [str(row[key]) for key in keys]):
        cell = list(group)
        means = (format(fmean(row[key] for row in cell), form) for key, (_, form) in forms.items())
        table.add_row(*values, str(len(cell)), *means)
    results.print(table)
