"""Contests between clans, and what each trait gains and costs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from benchmarks.results import Result, Row, Run, Table, target
from benchmarks.support.samples import Columns, Sample, columns_of, ratio
from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.people import TRAIT_NAMES, Milestone
from vidya.beings.state import PLAYER
from vidya.game.names import TICKS_PER_SECOND, clan_name

SEEDS = range(800_000, 800_400)
CONTESTS = Table("people", "contests", "Measure | Result | Target")
DEEDS = Table("people", "deeds", "Trait | In a game, for one clan | At 0 | At 1 | Difference")
EXTREMES = Table("people", "extremes", "Trait | Island | At 0 | At 0.5 | At 1 | Best")
PUPILS = Table("people", "pupils", "Seconds until half of the clan knows | Result | Target")
PLAY_ON = {"ending.own_clan": False}
LEVELS = (0.0, 0.5, 1.0)
TALKER, QUIET = 0.85, 0.15  # the ends of the founders' spread
DEADLY = {"vitality": -100}
NO_ANIMALS = {f"species.{name}.count": 0 for name in ("sheep", "cow", "wolf", "fox")}
LONGEST_SPREAD = 1800  # ticks


def only(hardship: str, **settings: Any) -> dict[str, Any]:
    """An island of one season, which is the last."""
    others = {"drought", "blight", "winter", "fever", "wolves"} - {hardship}
    dropped = {f"hardships.{name}": False for name in sorted(others)}
    season = {"count": 1, "first": 1400, "harshness": [1.15, 1.15]}
    return dropped | {"seasons": season} | {k.replace("__", "."): v for k, v in settings.items()}


# Each trait meets an island on which its benefit should count, and one on which its cost should.
ISLANDS = {
    "generosity": {
        "A blight": only("blight"),
        "A famine with no food at all": only(
            "blight", secrets=False, hardships__blight__lasts=660, **NO_ANIMALS
        ),
    },
    "boldness": {
        "A famine, with no secret": only("blight", secrets=False),
        "Wolves": only("wolves"),
    },
    "curiosity": {
        "A winter": only("winter"),
        "A mild winter, with a deadly look-alike": only(
            "winter",
            seasons__harshness=[0.5, 0.5],
            secrets__cave__harm=DEADLY,
            secrets__hot_pool__harm=DEADLY,
        ),
    },
    "talkativeness": {
        "A winter": only("winter"),
        "A drought, with no secret": only("drought", secrets=False),
    },
}


class Deed(NamedTuple):
    title: str
    count: Callable[[Game], float]
    targeted: bool = True


def milestones(what: Milestone, game: Game) -> float:
    return sum(person.counts[what] for person in game.people(PLAYER))


def learnt(how: Learnt, own: bool, game: Game) -> float:
    """Lessons that the clan came by in this way, or else that others had from it."""
    clan = {person.id for person in game.people(PLAYER)}
    events = [e for e in game.events() if e.what == Happening.LEARNT and e.detail == how]
    return sum((event.jiva if own else event.other) in clan for event in events)


DEEDS_OF = {
    "generosity": [Deed("Energy given away", lambda game: game.state.life.clans[0].food_shared)],
    "boldness": [
        Deed("Kills", partial(milestones, Milestone.KILLED)),
        Deed("Bites", partial(milestones, Milestone.BITTEN)),
    ],
    "curiosity": [
        Deed("Secrets found unaided", partial(learnt, Learnt.ALONE, True)),
        Deed("Poisonings", partial(milestones, Milestone.SICKENED)),
    ],
    "talkativeness": [
        Deed("Secrets told", partial(learnt, Learnt.TOLD, True)),
        Deed("Secrets stolen from it", partial(learnt, Learnt.STOLEN, False), targeted=False),
    ],
}


def played(seed: int, settings: dict[str, Any]) -> Game:
    game = Game.new("short-island", seed, PLAY_ON | settings)
    game.step(game.scenario.ticks)
    return game


def all_at(trait: str, level: float) -> dict[str, Any]:
    return {"traits.spread": 0, "traits.mutation": 0, f"clans.Ember.traits.{trait}.start": level}


def contest_arms(seed: int) -> Sample:
    equal, aimless = played(seed, {}), played(seed, {"clans.Tide.mind.mode": "random"})
    return {clan_name(n): equal.winner == n for n in range(3)} | {"random": aimless.winner == 1}


def contest_rows(games: Columns) -> Iterator[Row]:
    for name in map(clan_name, range(3)):
        won = ratio(games[name])
        fair = target("a third lies in the interval", won.low <= 1 / 3 <= won.high)
        yield f"Won by {name}, of three equal clans", won.text(".1%"), fair
    won = ratio(games["random"])
    yield "Won by a clan in `random` mode", won.text(".1%"), target("under 10%", won.value < 0.1)


def deed_arms(seed: int) -> Sample:
    games = {(t, level): played(seed, all_at(t, level)) for t in TRAIT_NAMES for level in (0, 1)}
    return {
        f"{deed.title} {level}": deed.count(game)
        for (trait, level), game in games.items()
        for deed in DEEDS_OF[trait]
    }


def deed_rows(found: Columns) -> Iterator[Row]:
    for trait, deeds in DEEDS_OF.items():
        for title, _, targeted in deeds:
            least, most = found[f"{title} 0"], found[f"{title} 1"]
            gap = ratio(most - least)
            clear = target(gap.text("+.1f"), gap.low > 0 or not targeted)
            yield trait.capitalize(), title, f"{least.mean():.1f}", f"{most.mean():.1f}", clear


def extreme_arms(seed: int) -> Sample:
    return {
        f"{trait} {island} {level}": played(seed, settings | all_at(trait, level)).clans()[0].alive
        for trait, islands in ISLANDS.items()
        for island, settings in islands.items()
        for level in LEVELS
    }


def extreme_rows(found: Columns) -> Iterator[Row]:
    """The best level is named with its lead over each extreme that it is not."""
    for trait, islands in ISLANDS.items():
        alive = {name: [found[f"{trait} {name} {level}"] for level in LEVELS] for name in islands}
        bests = {name: int(np.argmax([arm.mean() for arm in alive[name]])) for name in islands}
        always_extreme = set(bests.values()) in ({0}, {2})
        for name, arms in alive.items():
            leads = [
                f"over {LEVELS[end]:g} by {ratio(arms[bests[name]] - arms[end]).text('.2f')}"
                for end in (0, 2)
                if end != bests[name]
            ]
            best = target(f"{LEVELS[bests[name]]:g}, " + ", and ".join(leads), not always_extreme)
            yield trait.capitalize(), name, *(f"{arm.mean():.2f}" for arm in arms), best


def seconds_to_spread(seed: int, talkativeness: float) -> float:
    """`wise` teaches the first secret to one Jiva and falls silent. Only then is she made a talker
    or quiet, so that both games have the same pupil at the same moment."""
    game = Game.new("short-island", seed, {"deva.bot": "wise", "clans.curiosity": 0})
    secret = game.forecast()[0].secrets[0]

    def holders() -> list[int]:
        return [jiva.id for jiva in game.jivas(PLAYER) if secret in game.lessons(jiva.id)]

    while not holders() and game.tick < LONGEST_SPREAD and not game.over:
        game.step(10)
    if not holders():
        return np.nan
    start, traits = game.tick, game.state.life.jivas["traits"]
    game.state.deva_rules[PLAYER].silence = start
    traits[game.slot_of(holders()[0]), TRAIT_NAMES.index("talkativeness")] = talkativeness
    while 2 * len(holders()) < len(game.jivas(PLAYER)) and game.tick < start + LONGEST_SPREAD:
        if game.over:
            return LONGEST_SPREAD / TICKS_PER_SECOND
        game.step(10)
    return (game.tick - start) / TICKS_PER_SECOND


def pupil_arms(seed: int) -> Sample:
    return {"talker": seconds_to_spread(seed, TALKER), "quiet": seconds_to_spread(seed, QUIET)}


def pupil_rows(found: Columns) -> Iterator[Row]:
    taught = ~np.isnan(found["talker"])
    talker, quiet = found["talker"][taught], found["quiet"][taught]
    yield f"A talkative pupil ({TALKER})", ratio(talker).text(".0f"), ""
    yield f"A quiet pupil ({QUIET})", ratio(quiet).text(".0f"), ""
    gap = ratio(quiet - talker)
    yield "The difference", gap.text(".0f"), target("clearly above 0", gap.low > 0)


def measure(run: Run) -> Iterator[Result]:
    half, quarter = (run.seeds[: max(2, len(run.seeds) // parts)] for parts in (2, 4))
    yield Result(CONTESTS, contest_rows(columns_of(contest_arms, run.seeds)))
    yield Result(DEEDS, deed_rows(columns_of(deed_arms, quarter)), quarter)
    yield Result(EXTREMES, extreme_rows(columns_of(extreme_arms, half)), half)
    yield Result(PUPILS, pupil_rows(columns_of(pupil_arms, half)), half)
