"""Whether carried minds finish a voyage, and whether any boon is the best everywhere."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.samples import Estimate, on_every_core, ratio
from vidya import Voyage
from vidya.game.names import TICKS_PER_SECOND
from vidya.scenario.lands import CLIMATES
from vidya.scenario.voyage import ISLANDS, boons
from vidya.voyage.voyage import Stage

SEEDS = range(910_000, 910_200)
ARMS: dict[str, dict[str, Any]] = {
    "wise": {"deva.bot": "wise"},
    "wiped": {"deva.bot": "wise", "voyage.carry_minds": False},
    "none": {},
}
PLACES = (*CLIMATES, "last")
ISLAND_TABLE = Table(
    "voyage", "islands", "Won, of those who got there | `wise` | `wise`, minds wiped | No Deva"
)
CHECKS = Table("voyage", "checks", "Measure | Result | Target")
BOONS = Table("voyage", "boons", "Boon | Offers | Over all | Green | Dry | Cold | Last island")


class Trial(NamedTuple):
    boon: str
    place: str
    gain: float  # its lead over the best rival, less the mean of the other boons on offer


class Played(NamedTuple):
    won: dict[str, int]  # islands, by arm
    minutes: float  # that `wise` played
    trials: list[Trial]


def try_boons(voyage: Voyage) -> list[Trial]:
    """Play the next island with each boon on offer. `voyage` stays at its crossing."""
    crossing, leads = voyage.crossing(), {}
    island = crossing.bot_choice().island
    for boon in crossing.boons:
        twin = Voyage(voyage.game)
        twin.sail(island, crossing.best_passengers(boon), boon)
        twin.play_on()
        leads[boon] = twin.log[-1].alive - twin.log[-1].best_rival
    place = "last" if voyage.island + 1 == ISLANDS else crossing.islands[island].land
    total, others = sum(leads.values()), len(leads) - 1
    return [Trial(boon, place, lead - (total - lead) / others) for boon, lead in leads.items()]


def play_seed(seed: int) -> Played:
    voyages, trials = {arm: Voyage.new(seed, settings) for arm, settings in ARMS.items()}, []
    for arm, voyage in voyages.items():
        while voyage.play_on():
            trials += try_boons(voyage) if arm == "wise" and voyage.stage == Stage.CROSSING else []
    minutes = voyages["wise"].summary()["ticks"] / TICKS_PER_SECOND / 60
    return Played({arm: voyage.islands_won for arm, voyage in voyages.items()}, minutes, trials)


def island_rows(won: dict[str, np.ndarray]) -> Iterator[Row]:
    for number in range(1, ISLANDS + 1):
        counts = ((np.sum(each >= number), np.sum(each >= number - 1)) for each in won.values())
        yield (
            f"Island {number}",
            *(f"{top} of {all_} ({top / max(1, all_):.0%})" for top, all_ in counts),
        )


def middle_gap(won: dict[str, np.ndarray]) -> Estimate:
    """The share won of the islands 2 to 4 that were played: with minds, less without."""

    def share(islands: np.ndarray) -> np.ndarray:
        return np.clip(islands - 1, 0, 3).sum(-1) / np.maximum(1, np.clip(islands, 0, 3).sum(-1))

    draws = np.random.default_rng(0).integers(len(won["wise"]), size=(9999, len(won["wise"])))
    gaps = share(won["wise"][draws]) - share(won["wiped"][draws])
    return Estimate(share(won["wise"]) - share(won["wiped"]), *np.percentile(gaps, [2.5, 97.5]))


def check_rows(won: dict[str, np.ndarray], minutes: np.ndarray) -> Iterator[Row]:
    wise, wiped, none = (ratio((won[arm] == ISLANDS).astype(float)) for arm in ARMS)
    yield "Finished by `wise`", wise.text(".1%"), target("50% to 75%", 0.5 <= wise.value <= 0.75)
    yield "Finished with no Deva", none.text(".1%"), target("under 5%", none.value < 0.05)
    rarer = wiped.value < wise.value / 2
    yield "Finished by `wise`, minds wiped", wiped.text(".1%"), target("under half as often", rarer)
    gap = middle_gap(won)
    yield (
        "Islands 2 to 4 won: minds kept, over wiped",
        gap.text("+.1%"),
        target("clearly more", gap.low > 0),
    )
    whole = minutes[won["wise"] == ISLANDS] if wise.value else np.zeros(1)
    fits = whole.min() >= 30 and whole.max() <= 45
    yield (
        "Minutes that a finished voyage takes",
        f"{whole.min():.0f} to {whole.max():.0f}",
        target("30 to 45", fits),
    )


def gains(trials: list[Trial], boon: str, place: str | None = None) -> np.ndarray:
    return np.array(
        [each.gain for each in trials if each.boon == boon and place in (None, each.place)]
    )


def best_boons(trials: list[Trial]) -> dict[str, str]:
    """By place."""
    best = {}
    for place in PLACES:
        means = {name: each.mean() for name in boons() if len(each := gains(trials, name, place))}
        best[place] = max(means, key=means.__getitem__, default="")
    return best


def boon_rows(trials: list[Trial]) -> Iterator[Row]:
    best = best_boons(trials)
    for name, boon in boons().items():
        cells = []
        for place in PLACES:
            text = f"{each.mean():+.1f}" if len(each := gains(trials, name, place)) else ""
            cells.append(f"**{text}**" if best[place] == name else text)
        every = gains(trials, name)
        yield boon.label, len(every), ratio(every).text("+.1f") if len(every) > 1 else "", *cells


def measure(run: Run) -> Iterator[Result]:
    Voyage.new().game.step()  # compiled once, for all the workers
    played = on_every_core(play_seed, run.seeds)
    won = {arm: np.array([each.won[arm] for each in played]) for arm in ARMS}
    trials = [trial for each in played for trial in each.trials]
    firsts = len(set(best_boons(trials).values()))
    variety = (
        "Different boons that are best, in the four places",
        firsts,
        target("more than one", firsts > 1),
    )
    yield Result(CHECKS, [*check_rows(won, np.array([each.minutes for each in played])), variety])
    yield Result(ISLAND_TABLE, island_rows(won))
    yield Result(BOONS, boon_rows(trials))
