"""The summaries that end a run and a sweep."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from vidya.beings.people import MIDDLING, TRAIT_NAMES
from vidya.game.names import TICKS_PER_SECOND, day_of

results = Console(markup=False, highlight=False, emoji=False)
MOST_CLANS = 12  # whose traits a run lists
ROOMY = 10_000  # columns
RULED_HEAD = box.Box(str(box.SIMPLE_HEAD), ascii=True)  # or in a pipe, bars would crowd the signs

Versions = Sequence[Sequence[Sequence[str]]]  # of one table, each with its header first


def table_of(*headers: str) -> Table:
    columns = (Column(header, justify="right", overflow="fold") for header in headers)
    return Table(*columns, box=RULED_HEAD, collapse_padding=True, pad_edge=False)


def show_run(
    source: str, run: dict[str, Any], ticks_run: int, own_rules: Mapping[str, str]
) -> None:
    """`own_rules` are in words, by the name of each clan that has any."""
    speed = ticks_run / TICKS_PER_SECOND / run["seconds"] if ticks_run else 0
    results.print(
        f"{source}, seed {run['seed']}: {ticks_run:,} tick{'s' * (ticks_run != 1)},"
        f" to day {day_of(run['tick'])}, in {run['seconds']:.2f} s, {speed:,.0f} times real time.",
        soft_wrap=True,
    )
    for title in ("hardships", "secrets"):
        if names := run["deal"][title]:
            results.print(f"{title.capitalize()}: {', '.join(names)}.", soft_wrap=True)
    if run["result"]:
        results.print("{headline}. {sentence}".format(**run["result"]), soft_wrap=True)
        if run["result"]["medal"]:
            results.print(f"Medal: {run['result']['medal']}.")
    for goal in run["goals"]:
        results.print(f"{'Met' if goal['met'] else 'Not met'}: {goal['text']}", soft_wrap=True)
    for name, rules in own_rules.items():
        results.print(f"{name} has {rules}.", soft_wrap=True)
    if run["clans"]:
        results.print(_clan_table(run["clans"]))
        _show_traits(run["clans"])
        share = run["revisits"] / max(1, run["decisions"])
        results.print(f"Decisions: {run['decisions']:,}, of which {share:.0%} revisited a GA.")
    if run["vidyas"]["given"]:
        results.print("Vidyas: {given:,} given, {followed:,} followed.".format(**run["vidyas"]))
    for clan in run["clans"][1:]:
        if clan["vidyas"]["given"]:
            line = "Vidyas to {name}: {given:,} given, {followed:,} followed."
            results.print(line.format(name=clan["name"], **clan["vidyas"]))
    animals = ", ".join(f"{name} {count:,}" for name, count in run["populations"].items())
    results.print(f"Animals: {animals or 'none'}.\nDigest: {run['digest']}")


def _clan_table(clans: Sequence[dict[str, Any]]) -> Table:
    fates = ["won" if clan["won"] else "" if clan["alive"] else "gone" for clan in clans]
    joined = {"joined": "Joined"} if any(clan["joined"] for clan in clans) else {}
    columns = {"alive": "Alive", "births": "Born", **joined, "deaths": "Died"}
    table = table_of("Clan", *["Result"] * any(fates), *columns.values(), "Mean GVC")
    table.add_column("Causes of death")
    for clan, fate in zip(clans, fates, strict=True):
        counts = (f"{clan[key]:,}" for key in columns)
        causes = ", ".join(f"{cause} {count}" for cause, count in clan["causes"].items() if count)
        table.add_row(
            clan["name"], *[fate] * any(fates), *counts, f"{clan['mean_gvc']:.1f}", causes
        )
    return table


def _show_traits(clans: Sequence[dict[str, Any]]) -> None:
    """The means among each clan's living, unless all are middling."""
    living = [clan for clan in clans if clan["traits"]]
    if all(round(mean, 2) == MIDDLING for clan in living for mean in clan["traits"].values()):
        return
    table = table_of("Clan", *map(str.capitalize, TRAIT_NAMES))
    for clan in living[:MOST_CLANS]:
        table.add_row(clan["name"], *(f"{clan['traits'][name]:.2f}" for name in TRAIT_NAMES))
    results.print(table)
    if len(living) > MOST_CLANS:
        results.print(f"--json has the traits of all {len(living):,} living clans.")


def show_passage(heading: str, versions: Versions, sentences: Sequence[str]) -> None:
    """Any of the three may be empty."""
    if heading:
        results.print(heading, soft_wrap=True)
    if versions:
        _show_fitting(versions)
    if sentences:
        results.print("\n".join(sentences), end="\n\n", soft_wrap=True)


def _show_fitting(versions: Versions) -> None:
    """The first version of a table that fits, or else the last."""
    for header, *lines in versions:
        table = table_of(*header)
        for line in lines:
            table.add_row(*line)
        if (
            results.measure(table, options=results.options.update_width(ROOMY)).maximum
            <= results.width
        ):
            break
    results.print(table)
