"""`vidya voyage`: playing a whole voyage, and its summary."""

from pathlib import Path
from typing import Any

from vidya.analysis.warmup import warm_up
from vidya.files.envelope import SAVE
from vidya.game.names import TICKS_PER_SECOND
from vidya.scenario.load import Settings
from vidya.scenario.voyage import ISLANDS
from vidya.terminal.progress import compiling_notice
from vidya.terminal.signals import Stop
from vidya.terminal.tables import results, table_of
from vidya.voyage.voyage import Voyage


def play_voyage(
    source: Path | None, seed: int, settings: Settings, save: Path | None, stop: Stop
) -> dict[str, Any]:
    """`save` is written after each island and each crossing, and not before the first."""
    if save:
        SAVE.check_target(save)
    with compiling_notice():
        voyage = Voyage.load(source) if source else Voyage.new(seed, settings)
        warm_up()
    going = True
    while going:
        going = voyage.play_on()
        if save:
            voyage.save(save)
            stop.message = f"Stopped. To go on from island {voyage.island}: vidya voyage {save}"
    return voyage.summary()


def show_voyage(voyage: dict[str, Any]) -> None:
    won, minutes = voyage["islands_won"], voyage["ticks"] / TICKS_PER_SECOND / 60
    outcome = "finished" if voyage["finished"] else f"{won} of {ISLANDS} islands won"
    results.print(f"Voyage, seed {voyage['seed']}: {outcome}, in {minutes:.0f} minutes of play.")
    table = table_of("Land", "Result", "Alive", "Rival", "Secrets", "Turned", "Boon")
    last = "lost" if voyage["lost"] else "undecided"
    for each in voyage["islands"]:
        counts = str(each["alive"]), str(each["best_rival"])
        result, secrets = "won" if each["won"] else last, ", ".join(each["secrets"])
        table.add_row(each["land"], result, *counts, secrets, each["turned"], each["boon"])
    results.print(table)
    results.print(f"Digest: {voyage['digest']}")
