"""The `vidya` command. Each subcommand imports what it needs, so that help comes at once."""

import io
import json
import os
import random
import sys
import time
import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vidya.errors import VidyaError
from vidya.game.scenario import builtin
from vidya.terminal.arguments import Start, parse_settings, parse_varied

if TYPE_CHECKING:
    from vidya.game.game import Game

USER_ERROR = 2
RANDOM_SEEDS = 1_000_000
SECONDS_BETWEEN_REPORTS = 0.1

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Source = Annotated[str, typer.Argument(help="A built-in scenario, a .toml file or a .vidya save.")]
MindFile = Annotated[
    Path | None, typer.Option("--mind", help="A .mind file for the founders of your clan.")
]
Luck = Annotated[
    int | None, typer.Option(min=0, help="Drives play on that island. By default, the seed.")
]
Ticks = Annotated[
    int | None,
    typer.Option(min=1, help="Ticks to run, ten to a second. By default, the scenario's."),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a rule. Repeatable.")
]


@app.callback(invoke_without_command=True)
def _open_game(context: typer.Context) -> None:
    """A god game in which you can only suggest. With no command, it continues or starts one."""
    if context.invoked_subcommand is None:
        from vidya.ui import launch

        start = Start("island", None, None, {}, None)
        launch.welcome(lambda: start.game(default_seed=random.randrange(RANDOM_SEEDS)))


@app.command()
def play(
    source: Source = "island",
    seed: Annotated[
        int | None, typer.Option(min=0, help="Makes the island. By default, random.")
    ] = None,
    luck: Luck = None,
    settings: Settings = None,
    mind: MindFile = None,
) -> None:
    """Play a scenario or a saved game in a window."""
    from vidya.ui import launch

    start = Start(source, seed, luck, parse_settings(settings or []), mind)
    launch.play(lambda: start.game(default_seed=random.randrange(RANDOM_SEEDS)))


@app.command()
def run(
    source: Source = "island",
    seed: Annotated[
        int | None, typer.Option(min=0, help="Makes the island. By default, 1.")
    ] = None,
    luck: Luck = None,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Ticks = None,
    save: Annotated[
        Path | None, typer.Option(help="Save the game afterwards, as a .vidya file.")
    ] = None,
    export_mind: Annotated[
        Path | None, typer.Option(help="Write your most experienced Jiva's mind to a .mind file.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Run a scenario or a saved game with no window, and summarise it."""
    from vidya.game.saves.envelope import MIND, SAVE
    from vidya.game.summary import summarise
    from vidya.game.warmup import warm_up
    from vidya.terminal.progress import compiling_notice, messages
    from vidya.terminal.tables import show_run

    with compiling_notice():
        game = Start(source, seed, luck, parse_settings(settings or []), mind).game(default_seed=1)
        if save:
            SAVE.check_target(save)
        if export_mind:
            game.export_mind()  # fails now if there is nobody to export
            MIND.check_target(export_mind)
        warm_up()
    first_tick = game.tick
    seconds = _step_showing_progress(game, ticks or game.scenario.ticks)
    for path, write in ((save, game.save), (export_mind, game.save_mind)):
        if path:
            write(path)
            messages.print(f"Wrote {path}")
    summary = summarise(game) | {"seconds": seconds}
    if as_json:
        print(json.dumps(summary))
    else:
        show_run(source, summary, game.tick - first_tick)


def _step_showing_progress(game: "Game", ticks: int) -> float:
    """Returns the seconds spent stepping."""
    from vidya.terminal.progress import progress

    last_tick, stride, seconds = game.tick_after(ticks), 1, 0.0
    with progress("Running", ticks) as show:
        while game.tick < last_tick and not game.over:
            start = time.perf_counter()
            game.step(min(stride, last_tick - game.tick))
            took = time.perf_counter() - start
            seconds += took
            stride = stride * 2 if took < SECONDS_BETWEEN_REPORTS else (stride + 1) // 2
            show(ticks - (last_tick - game.tick))
    return seconds


@app.command()
def sweep(
    source: Annotated[str, typer.Argument(help="A built-in scenario, or a .toml file.")] = "paper",
    seed: Annotated[int, typer.Option(min=0, help="The first of each cell's seeds.")] = 1,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Ticks = None,
    ps: Annotated[str | None, typer.Option(metavar="96,192", help="Population sizes.")] = None,
    f: Annotated[str | None, typer.Option("--f", metavar="2,4", help="Lookahead depths.")] = None,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B", help="Vary any rule. Repeatable.")
    ] = None,
    runs: Annotated[int, typer.Option(min=1, help="Seeds for each cell of the grid.")] = 30,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes. By default, one a core.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Folder for runs.csv. By default, a new one in sweeps/.")
    ] = None,
) -> None:
    """Run a grid of settings over many seeds. With nothing varied, the paper's PS by F grid."""
    from vidya.game.warmup import warm_up
    from vidya.lab.grid import make_grid
    from vidya.lab.sweeping import results_path, run_grid, written
    from vidya.terminal.progress import compiling_notice, progress
    from vidya.terminal.tables import show_sweep

    shortcuts = [f"mind.{key}={text}" for key, text in (("ps", ps), ("f", f)) if text is not None]
    grid = make_grid(
        source, parse_settings(settings or []), parse_varied(shortcuts + (vary or [])), mind
    )
    path, rows = results_path(out), []
    with compiling_notice():  # once, here, and not in every worker
        warm_up()
    with progress("Sweeping", len(grid) * runs) as show:
        cores = os.cpu_count() or 1
        for row in written(run_grid(grid, seed, runs, ticks, min(jobs or cores, cores)), path):
            rows.append(row)
            show(len(rows))
    show_sweep(list(grid[0].varied), rows)
    print(f"Wrote {len(rows):,} runs to {path}")


@app.command()
def scenarios(
    name: Annotated[str | None, typer.Argument(help="Print this one's file.")] = None,
) -> None:
    """List the built-in scenarios, or print one's TOML file to edit."""
    if name is not None:
        print(builtin.text_of(name), end="")
        return
    width = max(map(len, builtin.NAMES))
    for each in builtin.NAMES:
        print(f"{each:<{width}}  {tomllib.loads(builtin.text_of(each))['about']}")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the locale lacks is no error
    try:
        app(prog_name="vidya")
    except VidyaError as error:
        print(f"vidya: {error}", file=sys.stderr)
        sys.exit(USER_ERROR)
