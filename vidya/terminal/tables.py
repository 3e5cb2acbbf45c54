"""The summaries that end a run and a sweep."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from vidya.game.names import TICKS_PER_SECOND, day_of

results = Console(markup=False, highlight=False, emoji=False)
ROOMY = 10_000  # columns
RULED_HEAD = box.Box(str(box.SIMPLE_HEAD), ascii=True)  # or in a pipe, bars would crowd the signs


def _table(*headers: str) -> Table:
    columns = (Column(header, justify="right", overflow="fold") for header in headers)
    return Table(*columns, box=RULED_HEAD, collapse_padding=True, pad_edge=False)


def show_run(source: str, run: dict[str, Any], ticks_run: int) -> None:
    speed = ticks_run / TICKS_PER_SECOND / run["seconds"] if ticks_run else 0
    results.print(
        f"{source}, seed {run['seed']}: {ticks_run:,} tick{'s' * (ticks_run != 1)},"
        f" to day {day_of(run['tick'])}, in {run['seconds']:.2f} s, {speed:,.0f} times real time.",
        soft_wrap=True,
    )
    for title, names in run["deal"].items():
        if names:
            results.print(f"{title.capitalize()}: {', '.join(names)}.", soft_wrap=True)
    if run["result"]:
        results.print("{headline}. {sentence}".format(**run["result"]), soft_wrap=True)
        if run["result"]["medal"]:
            results.print(f"Medal: {run['result']['medal']}.")
    for goal in run["goals"]:
        results.print(f"{'Met' if goal['met'] else 'Not met'}: {goal['text']}", soft_wrap=True)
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


def show_sweep(
    versions: Iterable[Sequence[Sequence[str]]], verdicts: Sequence[tuple[str, str]]
) -> None:
    """The first version of a table that fits, and the verdict on each of the paper's claims."""
    for header, *lines in versions:
        table = _table(*header)
        for line in lines:
            table.add_row(*line)
        if (
            results.measure(table, options=results.options.update_width(ROOMY)).maximum
            <= results.width
        ):
            break
    results.print(table)
    for claim, verdict in verdicts:
        results.print(f"  {verdict:<13} {claim}", soft_wrap=True)
    if verdicts:
        results.print()
