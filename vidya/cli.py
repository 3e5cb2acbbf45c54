"""The `vidya` command. Each subcommand imports what it needs, so that help comes at once."""

import io
import json
import random
import sys
import tomllib
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from vidya.errors import VidyaError
from vidya.game.scenario import builtin
from vidya.terminal.arguments import (
    Start,
    parse_exports,
    parse_settings,
    parse_varied,
    with_lists_rejoined,
)

RUNS_FAILED = 1
USER_ERROR = 2
RANDOM_SEEDS = 1_000_000

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

Source = Annotated[str, typer.Argument(help="A built-in scenario, a .toml file or a .vidya save.")]
MindFile = Annotated[
    Path | None, typer.Option("--mind", help="A .mind file for the founders of your clan.")
]
Seed = Annotated[int | None, typer.Option(min=0, help="Makes the island. By default, 1.")]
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
    """A god game in which you can only suggest. With no command, it opens the title screen."""
    if context.invoked_subcommand is None:
        from vidya.ui import launch

        launch.title()


@app.command()
def play(
    source: Source = "island",
    seed: Annotated[
        int | None, typer.Option(min=0, help="Makes the island. By default, random.")
    ] = None,
    luck: Luck = None,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Annotated[
        int | None, typer.Option(min=1, help="Pause after this many ticks, and show the digest.")
    ] = None,
) -> None:
    """Play a scenario or a saved game in a window."""
    from vidya.ui import launch

    start = Start(source, seed, luck, parse_settings(settings or []), mind)
    launch.play(lambda: start.game(default_seed=random.randrange(RANDOM_SEEDS)), ticks)


@app.command()
def run(
    source: Source = "island",
    seed: Seed = None,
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
    export_genomes: Annotated[
        list[str] | None,
        typer.Option(metavar="SPECIES=FILE", help="Write a species' genomes to a .genomes file."),
    ] = None,
    series: Annotated[
        Path | None, typer.Option(help="Write populations, GVC and more over time to a .csv file.")
    ] = None,
    every: Annotated[int, typer.Option(min=1, help="Ticks between the rows of --series.")] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Run a scenario or a saved game with no window, and summarise it."""
    from vidya.game.summary import summarise
    from vidya.game.warmup import warm_up
    from vidya.lab.series import Series
    from vidya.terminal.outputs import checked_writers, write_each
    from vidya.terminal.progress import compiling_notice, messages, step_showing_progress
    from vidya.terminal.tables import show_run

    with compiling_notice():
        game = Start(source, seed, luck, parse_settings(settings or []), mind).game(default_seed=1)
        writers = checked_writers(game, save, export_mind, parse_exports(export_genomes or []))
        warm_up()
    first_tick, last_tick = game.tick, game.tick_after(ticks or game.scenario.ticks)
    step = Series(game, series, every, last_tick).step if series else game.step
    seconds = step_showing_progress(game, step, last_tick)
    if series:
        messages.print(f"Wrote {series}")
    complaints = write_each(writers)
    summary = summarise(game) | {"seconds": seconds}
    if as_json:
        print(json.dumps(summary))
    else:
        show_run(source, summary, game.tick - first_tick)
    if complaints:
        raise VidyaError("\n".join(complaints))


@app.command()
def record(
    source: Source = "island",
    seed: Seed = None,
    luck: Luck = None,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Annotated[
        int | None, typer.Option(min=1, help="Ticks to record. By default, ten seconds' worth.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.gif", help="By default, a new file named SOURCE.")
    ] = None,
    back_to: Annotated[
        int | None,
        typer.Option(
            "--from", min=0, help="Go back to this tick of a save, and show what you did."
        ),
    ] = None,
    skip: Annotated[int, typer.Option(min=0, help="Ticks to run first, unrecorded.")] = 0,
    speed: Annotated[float, typer.Option(help="Times real time, from 0.25 to 200.")] = 1,
    overlays: Annotated[
        str | None,
        typer.Option(
            metavar="A,B",
            help="From sight, goal, plan, ideas, beliefs and danger, or all, or none."
            " By default, the first three.",
        ),
    ] = None,
    follow: Annotated[
        str | None, typer.Option(help="A Jiva's name or a species. By default, your neediest Jiva.")
    ] = None,
    whole: Annotated[bool, typer.Option("--whole", help="Show the whole map.")] = False,
    bare: Annotated[bool, typer.Option("--bare", help="Leave out the interface.")] = False,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="In pixels. By default, 1024x640.")
    ] = None,
) -> None:
    """Record a scenario or a saved game as a GIF. It needs no screen."""
    from vidya.terminal.progress import compiling_notice, progress, step_showing_progress
    from vidya.ui.launch import open_unseen
    from vidya.ui.recording.script import Script, Target, parse_overlays, parse_size

    script = Script(ticks, speed, parse_size(size), parse_overlays(overlays), follow, whole, bare)
    start = Start(source, seed, luck, parse_settings(settings or []), mind)
    target, ctx = Target.checked(out, source), open_unseen()
    from vidya.game.history.timeline import Timeline
    from vidya.game.warmup import warm_up
    from vidya.ui.recording import recorder  # only now that arcade knows there is no screen

    with compiling_notice():
        game = start.game(default_seed=1)
        warm_up()
    if back_to is not None:
        if not game.loaded:
            raise VidyaError("--from goes back in a saved game. To start later, use --skip.")
        if start.settings:
            raise VidyaError("--from shows what really happened, so --set cannot change it.")
        with progress("Going back", 1) as show:
            game = Timeline(game).replay_from(back_to, show)
    step_showing_progress(game, game.step, game.tick_after(skip))
    first_tick = game.tick
    with progress("Recording", 1) as show:
        gif = recorder.record(ctx, game, script, show)
    path = target.write(gif)
    print(f"Wrote {path}: ticks {first_tick:,} to {game.tick:,}, {len(gif) / 1e6:.1f} MB.")
    print(f"Digest: {game.digest}")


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
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Folder for the results. By default, one in sweeps/."),
    ] = None,
) -> None:
    """Run a grid of settings over many seeds, and write a report.

    With nothing varied, it is the paper's PS by F grid. Repeat a stopped sweep to finish it.
    """
    from vidya.lab import sweeping
    from vidya.lab.design.planning import design
    from vidya.lab.results.folder import REPORT, default_folder
    from vidya.terminal.progress import compiling_notice, messages, progress
    from vidya.terminal.tables import show_sweep

    shortcuts = [f"mind.{key}={text}" for key, text in (("ps", ps), ("f", f)) if text is not None]
    fixed, varied = parse_settings(settings or []), parse_varied(shortcuts + (vary or []))
    experiment = design(source, fixed, varied, mind, seed, runs, ticks)
    workforce = sweeping.checked_workforce(jobs, scheduler)
    with compiling_notice():
        sweeping.prepare(experiment)
    folder = out or default_folder(experiment)
    audience = sweeping.Audience(messages.print, messages.print, partial(progress, "Sweeping"))
    try:
        analysis = sweeping.carry_out(experiment, workforce, folder, audience)
    except KeyboardInterrupt:
        messages.print(f"Stopped. The finished runs are in {folder}; the same command resumes.")
        raise
    verdicts = [(claim.title, claim.verdict) for claim in analysis.claims]
    show_sweep(map(analysis.brief_table, (True, False)), verdicts)
    print(f"{len(analysis.results):,} runs are in {folder}. The report is {folder / REPORT}")
    if analysis.results.failed:
        messages.print(sweeping.account_of(analysis.results.failed))
        raise typer.Exit(RUNS_FAILED)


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
        app(with_lists_rejoined(sys.argv[1:]), prog_name="vidya")
    except VidyaError as error:
        print(f"vidya: {error}", file=sys.stderr)
        sys.exit(USER_ERROR)
