"""The `vidya` command. Each subcommand imports what it needs, so that help comes at once."""

import gc
import json
import random
import sys
import tomllib
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from vidya.errors import VidyaError
from vidya.scenario import builtin
from vidya.scenario.writing import write_scenario
from vidya.terminal.arguments import Start, parse_exports, parse_settings, parse_varied
from vidya.terminal.encoding import print_marks_in_any_encoding
from vidya.terminal.lists import with_lists_rejoined
from vidya.terminal.options import (
    Luck,
    MindFile,
    Seed,
    Settings,
    Source,
    Ticks,
    path_option,
    speed_option,
    whole_option,
)
from vidya.terminal.signals import stopping_on_signals

RUNS_FAILED = 1
USER_ERROR = 2
RANDOM_SEEDS = 1_000_000
YOUNG_OBJECTS = 50_000  # between collections. At Python's 700, they take a tenth of a start

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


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
        int | None, whole_option(least=0, help="Makes the island. By default, random.")
    ] = None,
    luck: Luck = None,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Annotated[
        int | None, whole_option(least=1, help="Pause after this many ticks, and show the digest.")
    ] = None,
) -> None:
    """Play a scenario or a saved game in a window. The source `voyage` begins a voyage."""
    from vidya.ui import launch

    start = Start(source, seed, luck, parse_settings(settings or []), mind)
    begin = start.voyage if source == "voyage" else start.game
    launch.play(partial(begin, default_seed=random.randrange(RANDOM_SEEDS)), ticks)


@app.command()
def run(
    source: Source = "island",
    seed: Seed = None,
    luck: Luck = None,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Ticks = None,
    save: Annotated[
        Path | None, path_option(help="Save the game afterwards, as a .vidya file.")
    ] = None,
    export_mind: Annotated[
        Path | None, path_option(help="Write your most experienced Jiva's mind to a .mind file.")
    ] = None,
    export_genomes: Annotated[
        list[str] | None,
        typer.Option(metavar="SPECIES=FILE", help="Write a species' genomes to a .genomes file."),
    ] = None,
    series: Annotated[
        Path | None, path_option(help="Write populations, GVC and more over time to a .csv file.")
    ] = None,
    every: Annotated[int, whole_option(least=1, help="Ticks between the rows of --series.")] = 10,
    decisions: Annotated[
        Path | None, path_option(help="Write a row for each decision to a .csv file.")
    ] = None,
    lives: Annotated[
        Path | None, path_option(help="Write a row for each Jiva to a .csv file.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Run a scenario or a saved game with no window, and summarise it."""
    start = Start(source, seed, luck, parse_settings(settings or []), mind)
    genomes = parse_exports(export_genomes or [])
    with stopping_on_signals() as stop, ExitStack() as stack:
        from vidya.game.summary import summarise
        from vidya.lab.design.experiment import own_rules
        from vidya.lab.logs.log import Log
        from vidya.lab.series import Series
        from vidya.sim.tick import run_ticks
        from vidya.terminal.outputs import Output, check_apart, checked_outputs, run_then_write
        from vidya.terminal.progress import Stepper, compiling_notice, messages
        from vidya.terminal.tables import show_run

        with compiling_notice():
            game = start.game(default_seed=1)
            first_tick, last_tick = game.tick, game.tick_after(ticks or game.scenario.ticks)
            outputs = checked_outputs(game, save, export_mind, genomes)
            step = stop.interruptible(game.step)
            if series:
                rows = stack.enter_context(closing(Series(game, step, series, every)))
                step, outputs = rows.step, [*outputs, Output(series, rows.write)]
            if decisions or lives:
                log = Log(game, decisions, lives)
                stack.callback(log.discard)
                outputs += [Output(path, log.write) for path in (decisions, lives) if path]
                if log.omission:
                    messages.print(log.omission)
            check_apart(start, [output.path for output in outputs])
            run_ticks(game.state, game.tick)  # no tick, so that compiling is not timed as play
        stepper = Stepper(game, step, last_tick)
        complaints = run_then_write(stepper, outputs, stop)
        summary = summarise(game, last_tick if game.tick > first_tick else None) | {
            "seconds": stepper.seconds
        }
        if as_json:
            print(json.dumps(summary))
        else:
            show_run(source, summary, game.tick - first_tick, own_rules(game.scenario))
        if complaints:
            raise VidyaError("\n".join(complaints))


@app.command()
def voyage(
    source: Annotated[
        Path | None, typer.Argument(metavar="[SAVE]", help="A saved voyage to go on with.")
    ] = None,
    seed: Annotated[
        int | None, whole_option(least=0, help="Makes the voyage. By default, 1.")
    ] = None,
    settings: Settings = None,
    save: Annotated[
        Path | None, path_option(help="Keep this .vidya file up to date, at each shore.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play a whole voyage with no window. The Deva is deva.bot, which is none by default."""
    fixed = parse_settings(settings or [])
    if source and (seed is not None or fixed):
        raise VidyaError("A saved voyage keeps its own seed and settings.")
    with stopping_on_signals() as stop:
        from vidya.terminal.voyages import play_voyage, show_voyage

        summary = play_voyage(source, 1 if seed is None else seed, fixed, save, stop)
    if as_json:
        print(json.dumps(summary))
    else:
        show_voyage(summary)


@app.command()
def record(
    source: Source = "island",
    seed: Seed = None,
    luck: Luck = None,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Annotated[
        int | None, whole_option(least=1, help="Ticks to record. By default, ten seconds' worth.")
    ] = None,
    out: Annotated[
        Path | None, path_option(metavar="FILE.gif", help="By default, a new file named SOURCE.")
    ] = None,
    back_to: Annotated[
        int | None,
        whole_option(
            "--from", least=0, help="Go back to this tick of a save, and show what you did."
        ),
    ] = None,
    skip: Annotated[int, whole_option(least=0, help="Ticks to run first, unrecorded.")] = 0,
    speed: Annotated[float, speed_option(help="Times real time, from 0.25 to 200.")] = 1,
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
    from vidya.terminal.progress import Stepper, compiling_notice, progress
    from vidya.ui.launch import open_unseen
    from vidya.ui.recording.script import Script, Target, parse_overlays, parse_size

    script = Script(ticks, speed, parse_size(size), parse_overlays(overlays), follow, whole, bare)
    start = Start(source, seed, luck, parse_settings(settings or []), mind)
    with stopping_on_signals() as stop:
        target, ctx = Target.checked(out, source), open_unseen()
        from vidya.analysis.history.timeline import Timeline
        from vidya.analysis.warmup import warm_up
        from vidya.terminal.outputs import check_apart
        from vidya.ui.recording import recorder  # only now that arcade knows there is no screen

        check_apart(start, [out] if out else [])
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
        Stepper(game, game.step, game.tick_after(skip)).run()
        first_tick = game.tick
        with progress("Recording", 1) as show:
            gif = recorder.record(ctx, game, script, show)
        stop.hold()
        path, stop.message = target.write(gif), "Stopped, with the recording whole."
        print(f"Wrote {path}: ticks {first_tick:,} to {game.tick:,}, {len(gif) / 1e6:.1f} MB.")
        print(f"Digest: {game.digest}")


@app.command()
def sweep(
    source: Annotated[str, typer.Argument(help="A built-in scenario, or a .toml file.")] = "paper",
    seed: Annotated[
        int | None,
        whole_option(
            least=0,
            help="The first of each cell's seeds. By default, 1.",
            hint="To list seeds, use --seeds.",
        ),
    ] = None,
    seeds: Annotated[
        list[str] | None,
        typer.Option(metavar="3,17,42", help="These seeds, in place of --seed and --runs."),
    ] = None,
    settings: Settings = None,
    mind: MindFile = None,
    ticks: Ticks = None,
    ps: Annotated[
        list[str] | None, typer.Option(metavar="96,192", help="Population sizes.")
    ] = None,
    f: Annotated[
        list[str] | None, typer.Option("--f", metavar="2,4", help="Lookahead depths.")
    ] = None,
    vary: Annotated[
        list[str] | None, typer.Option(metavar="KEY=A,B", help="Vary any rule. Repeatable.")
    ] = None,
    points: Annotated[
        Path | None,
        path_option(
            "--design", metavar="FILE.csv", help="A cell for each row, under a line of keys."
        ),
    ] = None,
    runs: Annotated[
        int | None,
        whole_option(
            least=1, help="Seeds for each cell. By default 30, or 180 for the paper's grid."
        ),
    ] = None,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Play each seed with every clan in every camp.")
    ] = False,
    jobs: Annotated[
        int | None, whole_option(least=None, help="Processes. By default, or with -1, one a core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
    ] = None,
    out: Annotated[
        Path | None,
        path_option(metavar="DIR", help="Folder for the results. By default, one in sweeps/."),
    ] = None,
) -> None:
    """Run a grid of settings over many seeds, and write a report.

    With nothing varied, it is the paper's PS by F grid, or one contest if clans differ or rotate.
    Repeat a stopped sweep to finish it.
    A list may hold ranges, which include both ends: 1..5, or 0.1..0.5 by 0.1.
    """
    lists = {"mind.ps": ps, "mind.f": f, "seed": seeds}
    shortcuts = [f"{key}={text}" for key, texts in lists.items() for text in texts or []]
    fixed, varied = parse_settings(settings or []), parse_varied(shortcuts + (vary or []))
    from vidya.lab.running.jobs import checked_jobs, head_start

    with stopping_on_signals() as stop, head_start(0 if scheduler else checked_jobs(jobs)):
        from vidya.lab import sweeping
        from vidya.lab.design.planning import design
        from vidya.lab.results.folder import REPORT, default_folder
        from vidya.lab.stats.brief import closing_passages, opening_passages
        from vidya.terminal.progress import compiling_notice, messages, progress
        from vidya.terminal.tables import show_passage

        experiment = design(source, fixed, varied, mind, seed, runs, ticks, None, rotate, points)
        workforce = sweeping.checked_workforce(jobs, scheduler)
        with compiling_notice():
            sweeping.prepare(experiment)
        folder = out or default_folder(experiment)
        stop.message = f"Stopped. The finished runs are in {folder}; the same command resumes."
        audience = sweeping.Audience(messages.print, messages.print, partial(progress, "Sweeping"))
        analysis = sweeping.carry_out(experiment, workforce, folder, audience)
    for passage in opening_passages(analysis):
        show_passage(*passage)
    show_passage("", [analysis.brief_table(True), analysis.brief_table(False)], [])
    for passage in closing_passages(analysis):
        show_passage(*passage)
    print(f"{len(analysis.results):,} runs are in {folder}. The report is {folder / REPORT}")
    if analysis.results.failed:
        messages.print(sweeping.account_of(analysis.results.failed))
        raise typer.Exit(RUNS_FAILED)


@app.command()
def scenarios(
    name: Annotated[
        str | None, typer.Argument(help="Print this one's file, or the island of a .vidya save.")
    ] = None,
    out: Annotated[
        Path | None, path_option(metavar="FILE.toml", help="Write it to this new file instead.")
    ] = None,
) -> None:
    """List the built-in scenarios, or print or write one's TOML file, or make one of a save."""
    if name is None and out is not None:
        raise VidyaError(f"Name the scenario to write, as in: vidya scenarios island --out {out}")
    if name is None:
        width = max(map(len, builtin.NAMES))
        for each in builtin.NAMES:
            print(f"{each:<{width}}  {tomllib.loads(builtin.text_of(each))['about']}")
    elif out is None:
        print(_scenario_text(name), end="")
    else:
        write_scenario(out, _scenario_text(name))
        print(f"Wrote {out}")


def _scenario_text(name: str) -> str:
    if not name.lower().endswith(".vidya"):
        return builtin.text_of(name)
    from vidya.game.export import scenario_text
    from vidya.game.game import Game
    from vidya.terminal.progress import compiling_notice

    with compiling_notice():
        game = Game.load(name)
    return scenario_text(game.origin, game.state.life)


def main() -> None:
    gc.set_threshold(YOUNG_OBJECTS)
    print_marks_in_any_encoding()
    try:
        app(with_lists_rejoined(sys.argv[1:]), prog_name="vidya")
    except VidyaError as error:
        print(f"vidya: {error}", file=sys.stderr)
        sys.exit(USER_ERROR)
