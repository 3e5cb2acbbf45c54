"""Dealing a voyage: the islands ahead, their secrets, the boons, and the pair that turns."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from vidya.files.sections import MAX_AMOUNT
from vidya.game.passage import Passage
from vidya.game.streams import Purpose, stream_for
from vidya.scenario.deal import dealt, drawn_by_odds
from vidya.scenario.lands import CLIMATES, GREEN, Climate
from vidya.scenario.load import Settings
from vidya.scenario.schema import Scenario
from vidya.scenario.secrets import SecretRow
from vidya.scenario.voyage import ISLANDS, boons, island_rules, voyage_rules

ISLAND_SEEDS = 1_000_000
FAMILIAR = 2  # secrets met before, which a land should have if it is to be offered
OFFERS = 2
MOST_DEALS = 50


@dataclass(frozen=True)
class Offer:
    """An island that the boat could make for."""

    number: int  # on the voyage, from 1
    land: Climate
    seed: int
    scenario: Scenario  # as it is dealt, without boons. Its hardships are in order
    keys: Settings  # that the voyage decided

    @property
    def unteachable(self) -> list[str]:
        """The secrets that will not have appeared when the Silence begins."""
        scenario = self.scenario
        return [
            name
            for name in scenario.secrets
            if scenario.appearance_of(name) >= scenario.deva.silence
        ]


@dataclass(frozen=True)
class Past:
    """What the deal goes by."""

    land: Climate | None = None  # that the boat leaves
    met: frozenset[str] = frozenset()  # secrets that have been dealt
    known: frozenset[str] = frozenset()  # those of which somebody has a lesson


def offers_for(seed: int, settings: Settings, number: int, past: Past) -> list[Offer]:
    """One for the first island, which is green, and two for each of the others."""
    rng = stream_for(Purpose.VOYAGE, seed, number)
    pools = {land: island_rules(number, settings, _on(land)) for land in _lands(number, settings)}
    lands = sorted(
        (CLIMATES[at] for at in rng.permutation(len(CLIMATES)) if CLIMATES[at] in pools),
        key=lambda land: (
            -min(FAMILIAR, len(past.met & pools[land].secrets.keys())),
            land == past.land if past.land else land != GREEN,
        ),
    )
    offers = []
    for land in (lands * OFFERS)[: OFFERS if number > 1 else 1]:
        secrets = _secrets_for(number, land, pools, past, rng)
        keys = _on(land) | {f"secrets.{name}.always": True for name in secrets}
        keys |= {"seasons.count": len(secrets)} if secrets else {}
        keys |= {"clans.names": pools[land].clans.names or _names_for(seed)}
        offers.append(_offer(number, settings, keys, past, rng))
    return offers


def _offer(
    number: int, settings: Settings, keys: Settings, past: Past, rng: np.random.Generator
) -> Offer:
    """Old lore must answer the first season, which comes too soon to learn much, and the last,
    whose secret appears only in the Silence. So those two are known ones, if they can be."""
    rules = island_rules(number, settings, keys)
    known = past.known & rules.secrets.keys()

    def dealt_by(seed: int) -> Scenario:
        return dealt(rules, stream_for(Purpose.DEAL, seed))

    for seed in rng.integers(ISLAND_SEEDS, size=MOST_DEALS).tolist():
        order = list(dealt_by(seed).secrets)
        ends = (order[:1] + order[-1:])[: max(0, len(known) - 1)]  # one is left to turn
        if known.issuperset(ends):
            break
    if len(ends) == 2 and ends[-1] in known and number < ISLANDS:
        keys = {**keys, f"secrets.{ends[-1]}.ahead": 0}
        rules = island_rules(number, settings, keys)
    return Offer(number, rules.world.climate, seed, dealt_by(seed), keys)


def boons_for(passage: Passage) -> list[str]:
    """Those on offer at the crossing that leaves this island."""
    last = passage.island + 1 == ISLANDS
    left = [
        name
        for name, boon in boons().items()
        if name not in passage.boons and (boon.silent or not last)
    ]
    order = stream_for(Purpose.BOONS, passage.seed, passage.island).permutation(left).tolist()
    return list(order[: voyage_rules(passage.settings).boons_offered])


def can_turn(secret: SecretRow) -> bool:
    """A setting may fix which of a pair is true."""
    return secret.shuffled and not secret.truth


def pair_to_turn(
    passage: Passage, offer: Offer, met: Collection[str], known: Collection[str]
) -> str:
    """If it can be, one that is known, that there is time to put right, and that has never turned.
    None turns for the last island, where nobody could."""
    rng, secrets = stream_for(Purpose.TURNING, passage.seed, offer.number), offer.scenario.secrets
    again = [name for name, row in secrets.items() if name in met and can_turn(row)]

    def flaws(name: str) -> tuple[bool, ...]:
        first = name == next(iter(secrets))
        return name in offer.unteachable, name not in known, first, name in passage.turnings

    return min(
        rng.permutation(again).tolist() if offer.number < ISLANDS else [], key=flaws, default=""
    )


def _on(land: Climate) -> dict[str, object]:
    return {"world.climate": land}


def _lands(number: int, settings: Settings) -> tuple[Climate, ...]:
    """A setting may keep the whole voyage to one land."""
    world = settings.get("world")
    fixed = "world.climate" in settings or (isinstance(world, dict) and "climate" in world)
    return (island_rules(number, settings, {}).world.climate,) if fixed else CLIMATES


def _names_for(seed: int) -> int:
    return int(stream_for(Purpose.VOYAGE, seed, 0).integers(2, MAX_AMOUNT))


def _secrets_for(
    number: int, land: Climate, pools: dict[Climate, Scenario], past: Past, rng: np.random.Generator
) -> list[str]:
    """One for each season. Those of the first island are found on every land. On the next
    three, all but one have been met before, if so many can be. On the last, all have."""
    pool = pools[land]
    odds = {name: row.odds for name, row in pool.hardships.items() if not row.first}
    likeliest, count = drawn_by_odds(odds, rng), pool.seasons.count
    names = [name for name, row in pool.secrets.items() if row.answers in odds]
    names = rng.permutation(names).tolist()
    names.sort(key=lambda name: likeliest.index(pool.secrets[name].answers))
    lands = {name: sum(name in each.secrets for each in pools.values()) for name in names}
    old = sorted(filter(past.met.__contains__, names), key=lambda name: name not in past.known)
    new = sorted((name for name in names if name not in past.met), key=lambda name: lands[name] > 1)
    if number == 1:
        turns = [([name for name in names if lands[name] == len(pools)], count), (names, count)]
    elif number < ISLANDS:
        turns = [(old, count - 1), (new, count), (old, count)]
    else:
        turns = [(old, count)]
    chosen: dict[str, str] = {}  # by hardship
    for candidates, most in turns:
        for name in candidates:
            if len(chosen) < most:
                chosen.setdefault(pool.secrets[name].answers, name)
    return list(chosen.values())
