"""What occlusion costs in GVC and in time, and whether it makes the Deva matter more.

All arms share their seeds. Brackets give 95% intervals, from a bootstrap over whole seeds.
"""

import argparse
from collections.abc import Iterator
from typing import Any

from learning import LIVES, OTHER_WORLDS
from samples import Columns, Sample, columns_of, ratio
from tables import print_header, print_row
from timing import stepping_seconds

from vidya import Game
from vidya.analysis.warmup import warm_up
from vidya.game.summary import summarise

TICKS = 6000  # over which GVC and time are taken
SIGHTS = {
    "off": {},
    "on": {"senses.occlusion": True},
    "forgetful": {"senses.occlusion": True, "senses.memory": 0},
}
WORLDS = {"`paper`": {}, "`paper`, 60% forest": {"world.forest": 0.6}}

Row = tuple[str, ...]


def gvc_and_seconds(game: Game) -> tuple[float, float]:
    seconds = stepping_seconds(game, TICKS)
    return summarise(game)["clans"][0]["mean_gvc"], seconds


def paper_arms(seed: int) -> Sample:
    sample: Sample = {}
    for world, terrain in WORLDS.items():
        for sight, senses in SIGHTS.items():
            settings: dict[str, Any] = terrain | senses
            lucks = (seed + life * OTHER_WORLDS for life in range(LIVES))
            lives = [gvc_and_seconds(Game.new("paper", seed, settings, luck)) for luck in lucks]
            for measure, values in zip(("gvc", "seconds"), zip(*lives, strict=True), strict=True):
                sample[f"{world} {sight} {measure}"] = sum(values) / LIVES
    return sample


def island_arms(seed: int) -> Sample:
    sample: Sample = {}
    for bot in ("none", "wise"):
        for sight in ("off", "on"):
            game = Game.new("island", seed, SIGHTS[sight] | {"deva.bot": bot})
            gvc, seconds = gvc_and_seconds(game)
            game.step(game.scenario.ticks - game.tick)
            measures = {"gvc": gvc, "seconds": seconds, "won": game.winner == 0}
            measures |= summarise(game)["vidyas"]
            sample |= {f"{bot} {sight} {name}": value for name, value in measures.items()}
    return sample


def compared(measure: str, off: Any, on: Any, form: str) -> Row:
    return measure, ratio(off).text(form), ratio(on).text(form), ratio(on - off).text("+" + form)


def timed(measure: str, off: Any, on: Any) -> Row:
    off_ms, on_ms = (ratio(1000 * seconds).text(".1f") for seconds in (off, on))
    return f"{measure}: ms", off_ms, on_ms, f"× {ratio(on, off).text('.2f')}"


def cost_rows(papers: Columns, islands: Columns) -> Iterator[Row]:
    for world in WORLDS:
        off, on, forgetful = (papers[f"{world} {sight} gvc"] for sight in SIGHTS)
        yield compared(f"{world}: mean GVC", off, on, ".1f")
        yield compared(f"{world}, no memory: mean GVC", off, forgetful, ".1f")
    yield compared("`island`: mean GVC", islands["none off gvc"], islands["none on gvc"], ".1f")
    for world in WORLDS:
        yield timed(world, papers[f"{world} off seconds"], papers[f"{world} on seconds"])
    yield timed("`island`", islands["none off seconds"], islands["none on seconds"])


def deva_rows(islands: Columns) -> Iterator[Row]:
    for title, measure, form in (("Won", "won", ".1%"), ("Mean GVC", "gvc", ".1f")):
        alone, led = (
            [islands[f"{bot} {sight} {measure}"] for sight in ("off", "on")]
            for bot in ("none", "wise")
        )
        yield compared(f"{title} with no Deva", *alone, form)
        yield compared(f"{title} with `wise`", *led, form)
        yield compared(f"**{title}: what `wise` adds**", led[0] - alone[0], led[1] - alone[1], form)
    for count in ("given", "followed"):
        off, on = islands[f"wise off {count}"], islands[f"wise on {count}"]
        yield compared(f"Vidyas {count} in a game", off, on, ".1f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=700_000)
    parser.add_argument("--seeds", type=int, default=400)
    options = parser.parse_args()
    warm_up()
    seeds = range(options.first_seed, options.first_seed + max(2, options.seeds))
    papers, islands = columns_of(paper_arms, seeds), columns_of(island_arms, seeds)
    for rows in (cost_rows(papers, islands), deva_rows(islands)):
        print_header("Measure", "Occlusion off", "On", "Change")
        for row in rows:
            print_row(*row)


if __name__ == "__main__":
    main()
