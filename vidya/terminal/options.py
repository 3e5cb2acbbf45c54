"""The kinds of option that the commands take: whole numbers, paths, and those that they share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from vidya.errors import VidyaError, as_path
from vidya.files.values import parse_whole


def whole_option(*names: str, least: int | None, help: str, hint: str = "") -> Any:
    """`hint` follows the complaint about a text that is no whole number."""

    def parse(text: str) -> int:
        try:
            number = parse_whole(text)
        except VidyaError as error:
            raise VidyaError(f"{error} {hint}".strip()) from None
        if least is not None and number < least:
            raise VidyaError(f"It must be at least {least}, not {text}.")
        return number

    return _option(names, parse, "N", help)


def path_option(*names: str, help: str, metavar: str = "FILE") -> Any:
    return _option(names, lambda text: as_path("It", text), metavar, help)


def speed_option(help: str) -> Any:
    def parse(text: str) -> float:
        try:
            return float(text.rstrip("xX× "))
        except ValueError:
            raise VidyaError(f"'{text}' is not a number, such as 50 or 0.5.") from None

    return _option((), parse, "X", help)


def _option(names: tuple[str, ...], parse: Callable[[str], Any], metavar: str, help: str) -> Any:
    def parser(given: object) -> Any:
        try:
            return parse(str(given))  # a default comes through here too
        except VidyaError as error:
            raise typer.BadParameter(str(error)) from None  # which names the option

    return typer.Option(*names, parser=parser, metavar=metavar, help=help)


Source = Annotated[str, typer.Argument(help="A built-in scenario, a .toml file or a .vidya save.")]
MindFile = Annotated[
    Path | None, path_option("--mind", help="A .mind file for the founders of your clan.")
]
Seed = Annotated[int | None, whole_option(least=0, help="Makes the island. By default, 1.")]
Luck = Annotated[
    int | None, whole_option(least=0, help="Drives play on that island. By default, the seed.")
]
Ticks = Annotated[
    int | None,
    whole_option(least=1, help="Ticks to run, ten to a second. By default, the scenario's."),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a rule. Repeatable.")
]
