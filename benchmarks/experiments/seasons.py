"""Whether an island is won by teaching: each bot, and `wise` in each half, on both lengths."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.samples import Columns, Sample, columns_of, ratio
from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import NOBODY, PLAYER, Cause
from vidya.core.jit import entry
from vidya.game.names import TICKS_PER_SECOND
from vidya.sim.bots.wise import wise_move
from vidya.sim.tick import BOT_GAP

SEEDS = range(740_000, 740_400)
LENGTHS = ("short-island", "island")
HEADER = "Measure | `short-island` | `island` | Target"
WINS = Table("seasons", "wins", HEADER)
COURSE = Table("seasons", "course", HEADER)
LESSONS = Table("seasons", "lessons", "In a game | `short-island` | `island`")
DEALS_AMONG = 100
CAUSES = [cause for cause in Cause if cause != Cause.AGE]

_wise_move = entry(wise_move)


def arms_of(silence: int) -> dict[str, dict[str, Any]]:
    bots = {bot: {"deva.bot": bot} for bot in ("none", "wise", "shepherd", "guesser")}
    return bots | {
        "first": {"deva.bot": "wise", "deva.silence": silence // 2},
        "second": {"deva.bot": "wise", "deva.wakes": silence // 2},
    }


def has_a_move(game: Game) -> bool:
    """Whether `wise` would give a vidya now, were its store full."""
    deva, rules = game.state.devas[PLAYER], game.state.deva_rules[PLAYER]
    charge, deva.charge = deva.charge, rules.store * rules.refill
    move = _wise_move(game.state, PLAYER)
    deva.charge = charge
    return move.slot != NOBODY


def longest_waits(game: Game, silence: int) -> Sample:
    """Play up to the Silence, noting each second with a vidya given, or one worth giving."""
    given, worth = [0], [0]
    while game.tick < silence and not game.over:
        before = game.vidyas_given
        game.step(BOT_GAP)
        given += [game.tick] * (game.vidyas_given > before)
        worth += [game.tick] * (game.vidyas_given > before or has_a_move(game))
    waits = {"between vidyas": given, "with nothing": worth}
    return {key: np.diff([*at, game.tick]).max() / TICKS_PER_SECOND for key, at in waits.items()}


def outcome(game: Game, silence: int) -> Sample:
    events, alive = game.events(), [clan.alive for clan in game.clans()]
    gone = sum(e.what == Happening.CLAN_GONE and e.tick <= silence for e in events)
    own = [event for event in events if event.clan == PLAYER]
    firsts = [e.detail for e in own if e.what == Happening.LEARNT and e.amount == 1]
    deaths = game.state.life.clans["deaths"].sum(axis=0)
    signs = [event.tick for event in events if event.what == Happening.SIGN]
    return {
        "won": game.winner == PLAYER,
        "contested": game.tick >= silence and len(alive) - gone >= 2,
        "winner": np.nan if game.winner is None else alive[game.winner],
        "alive": alive[PLAYER],
        "rival": max(alive[1:]),
        "first sign": min(signs, default=game.tick) / TICKS_PER_SECOND,
        "vidyas": game.vidyas_given,
        "taught": firsts.count(Learnt.DEVA),
        "found": firsts.count(Learnt.ALONE),
        "told": sum(e.what == Happening.LEARNT and e.detail == Learnt.TOLD for e in own),
        "stolen": sum(e.what == Happening.LEARNT and e.detail == Learnt.STOLEN for e in events),
        "welcomed": sum(e.what == Happening.JOINED and e.other != NOBODY for e in own),
        "strangers": sum(e.what == Happening.JOINED for e in events),
        "forgot": sum(e.what == Happening.FORGOT for e in own),
        "lost": sum(e.what == Happening.LESSON_LOST for e in own),
        **{cause.name: deaths[cause] for cause in CAUSES},
    }


def play_seed(scenario: str, seed: int) -> Sample:
    sample: Sample = {}
    silence = int(Game.new(scenario, seed).scenario.deva.silence)
    for arm, settings in arms_of(silence).items():
        game = Game.new(scenario, seed, settings)
        sample |= longest_waits(game, silence) if arm == "wise" else {}
        game.step(game.scenario.ticks)
        sample |= {f"{arm} {key}": value for key, value in outcome(game, silence).items()}
    return sample


def win_cells(found: Columns) -> Iterator[tuple[str, str, str, bool]]:
    def won(arm: str, over: str = "") -> Any:
        return ratio(found[f"{arm} won"] - (found[f"{over} won"] if over else 0))

    for title, share, least, most, wanted in (
        ("Won with no Deva", won("none"), 0.25, 0.42, "25% to 42%"),
        ("Won with `wise`", won("wise"), 0.75, 0.92, "75% to 92%"),
        ("Won with `wise` in the first half only", won("first"), 0.55, 1, "at least 55%"),
        ("Won with `wise` in the second half only", won("second"), 0, 1, ""),
        ("`wise` throughout, over the first half", won("wise", "first"), 0.1, 1, "at least 10%"),
        ("`wise` throughout, over the second half", won("wise", "second"), 0.1, 1, "at least 10%"),
        ("Won with `shepherd`", won("shepherd"), 0, 0.5, "at most 50%"),
        ("Won with `guesser`", won("guesser"), 0, 1, ""),
        ("`wise` over `guesser`", won("wise", "guesser"), 0.15, 1, "at least 15%"),
    ):
        yield title, share.text(".1%"), wanted, least <= share.value <= most


def course_cells(found: Columns, deals: int) -> Iterator[tuple[str, str, str, bool]]:
    contested, won = found["none contested"].mean(), found["wise won"] > 0
    title = "No Deva: games that reach the Silence with two clans"
    yield title, f"{contested:.1%}", "at least 80%", contested >= 0.8
    for title, values, least in (
        ("No Deva: the winner's size", found["none winner"], 3),
        ("Alive when `wise` wins", found["wise alive"][won], 6),
        ("In the best rival clan then", found["wise rival"][won], 2),
    ):
        size = np.median(values[~np.isnan(values)]) if np.isfinite(values).any() else 0
        yield f"{title} (median)", f"{size:g}", f"at least {least}", size >= least
    deaths = {cause.name.lower(): found[f"none {cause.name}"].sum() for cause in CAUSES}
    shares = sorted(((n / (sum(deaths.values()) or 1), name) for name, n in deaths.items()))[::-1]
    listed = ", ".join(f"{name} {share:.0%}" for share, name in shares if share >= 0.005)
    spread = shares[0][0] <= 0.45 and shares[3][0] > 0.08
    yield "No Deva: deaths before old age", listed, "none over 45%, four over 8%", spread
    for title, key, most in (
        ("The first sign", "wise first sign", 20),
        ("The longest wait with nothing worth a vidya", "with nothing", 60),
        ("The longest wait between `wise`'s vidyas", "between vidyas", np.inf),
    ):
        wait = np.median(found[key])
        wanted = f"under {most} s" if np.isfinite(most) else ""
        yield f"{title} (median)", f"{wait:.0f} s", wanted, wait < most
    yield f"Different deals in {DEALS_AMONG} seeds", str(deals), "at least 80", deals >= 80


def side_by_side(*lengths: Iterator[tuple[str, str, str, bool]]) -> Iterator[Row]:
    for cells in zip(*lengths, strict=True):
        titles, figures, wanted, met = zip(*cells, strict=True)
        yield titles[0], *figures, wanted[0] and target(wanted[0], all(met))


def lesson_rows(lengths: list[Columns]) -> Iterator[Row]:
    for title, key in (
        ("Vidyas that `wise` gives", "wise vidyas"),
        ("Secrets that it brings to the clan", "wise taught"),
        ("Times that one is told to a Jiva who did not know it", "wise told"),
        ("Times that hearsay is forgotten", "wise forgot"),
        ("Strangers who join any clan", "wise strangers"),
        ("Of those, the ones whom `wise` wins over", "wise welcomed"),
        ("Thefts, by any clan", "wise stolen"),
        ("No Deva: secrets that the clan finds unaided", "none found"),
        ("No Deva: secrets that it loses with their last holder", "none lost"),
    ):
        yield title, *(f"{found[key].mean():.1f}" for found in lengths)


def count_deals(scenario: str, first: int) -> int:
    """Two deals differ in their secrets or in their order. Which look-alike is true is ignored."""
    seeds = range(first, first + DEALS_AMONG)
    return len({tuple(Game.new(scenario, seed).scenario.secrets) for seed in seeds})


def measure(run: Run) -> Iterator[Result]:
    has_a_move(Game.new())  # compiled once, for all the workers
    lengths = [columns_of(partial(play_seed, scenario), run.seeds) for scenario in LENGTHS]
    deals = [count_deals(scenario, run.seeds[0]) for scenario in LENGTHS]
    yield Result(WINS, side_by_side(*map(win_cells, lengths)))
    yield Result(COURSE, side_by_side(*map(course_cells, lengths, deals)))
    yield Result(LESSONS, lesson_rows(lengths))
