"""Checking that a loaded state is one that kernels, which check no bounds, can safely run."""

from typing import Any

import numpy as np

from vidya.beings.events import OF_LESSONS, OF_THE_ISLAND, Happening
from vidya.beings.lore import Learnt
from vidya.beings.people import MAX_MOMENTS, Milestone
from vidya.beings.state import PLAYER, Cause, Judgement, Life, seats_of
from vidya.core.records import HUGE, Array
from vidya.files.columns import check_table, expect, expect_within
from vidya.files.sections import MAX_TICKS
from vidya.game.saves.audit_animal_minds import audit_animal_minds
from vidya.game.saves.saved_state import ragged_tables, whole_tables
from vidya.mind.square import offset_of
from vidya.mind.state import MAX_KINDS, MAX_ROUTE, Verdict
from vidya.mind.storage.file_format import check_heads, check_pending
from vidya.sim.census import CENSUS_ROWS
from vidya.sim.state import State
from vidya.world.hardships import HardshipStage
from vidya.world.state import VITALS


def audit(state: State) -> None:
    """Each field declares its own range. The rest of this module compares fields."""
    life, ragged, limits = state.life, ragged_tables(state), _limits_of(state)
    tables = whole_tables(state) | {name: ragged[name] for name in ("animals", "dead")}
    most_charge = state.deva_rules["store"] * state.deva_rules["refill"]
    for name, table in tables.items():
        if name not in ("heads", "broods", "cultures"):  # these have limits of their own
            most = most_charge[PLAYER] if name == "deva" else most_charge[PLAYER + 1 :]
            check_table(name, table, most_charge=most, **limits)
    for kinds in (life.world.cells["passing"], life.world.cells["lasting"], life.memories["kinds"]):
        expect(life.world.kinds["species"][kinds] < 0, "an animal is part of the ground")
    expect(life.herds["alive"] == life.animals["alive"].sum(axis=1), "a herd is miscounted")
    audit_animal_minds(state.animal_minds, ragged["seats"], ragged["genes"])
    _audit_lore(life)
    _audit_jivas(life)
    for stories in (tables["stories"], tables["dead"]):
        _audit_stories(stories)
    check_heads(
        life.minds.heads,
        ragged["candidates"],
        len(life.world.kinds),
        VITALS,
        life.rules[PLAYER].body.sight,
    )
    places = life.minds.heads["named"][:, MAX_KINDS:]
    for axis in ("x", "y"):
        expect_within("a place", places[axis], 0, limits[f"last_{axis}"])
    expect(
        ~places["held"] | (life.world.kinds["species"][places["kind"]] < 0), "a place is an animal"
    )
    _audit_decisions(life)
    _audit_events(state, limits)


def _limits_of(state: State) -> dict[str, Any]:
    life, clock, rules = state.life, state.life.clock, state.rules
    height, width = life.world.cells.shape
    return {
        "last_x": width - 1,
        "last_y": height - 1,
        "last_kind": len(life.world.kinds) - 1,
        "last_clan": len(life.clans) - 1,
        "clans": len(life.clans),
        "last_species": max(0, len(life.species) - 1),
        "last_secret": max(0, len(life.lore.secrets) - 1),
        "last_jiva": int(clock.next_jiva) - 1,
        "last_animal": life.animals.shape[1] - 1,
        "tick": clock.tick,
        "events": clock.tally.events,
        "all_omens": (1 << int(rules.hardship_count)) - 1,
        "any_jiva": max(0, int(clock.next_jiva) - 1),
        "any_clan": max(0, len(life.clans) - 1),
        "last_cause": max(Cause),
        "last_learnt": max(Learnt),
        "least_census_gap": clock.tick // CENSUS_ROWS + 1,
        "least_levels": np.array([-HUGE, 0, 0]),  # a wound may take more vitality than there is
        "full": np.repeat(life.rules["body"]["full"], len(life.jivas) // len(life.rules))[:, None],
    }


def _audit_lore(life: Life) -> None:
    secrets, errands = life.lore.secrets, life.lore.errands
    paired = (secrets["kinds"] == secrets["true_kind"][:, None]).any(axis=1)
    expect(paired, "a secret is neither of its look-alikes")
    expect(len(life.species) > 0 or not errands["under_way"].any(), "an errand has no animal")


def _audit_jivas(life: Life) -> None:
    jivas = np.asarray(life.jivas)
    living, slots = jivas[jivas["alive"]], np.flatnonzero(jivas["alive"])
    expect_within("a Jiva's id", living["id"], 0, life.clock.next_jiva - 1)
    expect_within("a Jiva's birth", living["born"], -MAX_TICKS, life.clock.tick)
    expect(len(set(living["id"])) == len(living), "two Jivas have one id")
    expect(
        len(slots) == 0 or living["clan"] == slots // seats_of(life), "a Jiva is in the wrong clan"
    )
    members = np.bincount(living["clan"], minlength=len(life.clans))
    expect(life.clans["alive"] == members, "a clan is miscounted")


def _audit_stories(stories: Array) -> None:
    moments = stories["moments"][np.arange(MAX_MOMENTS) < stories["length"][:, None]]
    ways = moments["detail"][moments["what"] == Milestone.LEARNT]
    expect(ways != Learnt.NOT, "a life story tells of a secret that was never learnt")


def _audit_decisions(life: Life) -> None:
    """A pending decision is acted on and bred from, so it must fit its mind and the map."""
    decisions = life.minds.heads["decision"][:-1]
    slots = np.flatnonzero(life.jivas["alive"] & decisions["pending"])
    decisions, jivas = decisions[slots], np.asarray(life.jivas)[slots]
    stored = life.minds.ga_lists["stored"][slots]
    for clan in np.unique(jivas["clan"]).tolist():
        own = jivas["clan"] == clan
        check_pending(decisions[own], stored[own], life.rules[clan].mind)
    goals = decisions["plan"]["spot"][:, :1]
    on_route = np.arange(MAX_ROUTE) < decisions["route_length"][:, None]
    dx, dy = offset_of(np.hstack([goals, np.where(on_route, decisions["route"], goals)]))
    height, width = life.world.cells.shape
    expect_within("a route", jivas["origin_x"][:, None].astype(int) + dx, 0, width - 1)
    expect_within("a route", jivas["origin_y"][:, None].astype(int) + dy, 0, height - 1)


def _audit_events(state: State, limits: dict[str, Any]) -> None:
    life = state.life
    events = np.asarray(life.events)[: life.clock.tally.events]
    details = {
        Happening.DIED: Cause,
        Happening.VIDYA: Verdict,
        Happening.JUDGED: Judgement,
        Happening.HARDSHIP: HardshipStage,
        Happening.LEARNT: Learnt,
    }
    for what, values in details.items():
        least = 1 if values in (Verdict, HardshipStage, Learnt) else 0
        expect_within(
            "events.detail", events["detail"][events["what"] == what], least, len(values) - 1
        )
    for whats, count in (
        ((Happening.HARDSHIP, Happening.RELIED, Happening.AILING), state.rules.hardship_count),
        ((Happening.SIGN,), len(life.species)),
        ((Happening.APPEARED, Happening.STRANGERS), len(life.lore.secrets)),
    ):
        others = events["other"][np.isin(events["what"], whats)]
        expect_within("events.other", others, 0, count - 1)
    of_lessons = np.isin(events["what"], OF_LESSONS)
    expect(np.isin(events["kind"][of_lessons], life.lore.secrets["kinds"]), "a lesson is no secret")
    personal = ~np.isin(events["what"], OF_THE_ISLAND)
    of_a_clan = personal | (events["what"] == Happening.STRANGERS)
    placed = of_a_clan | (events["what"] == Happening.SIGN)
    for name, among in (("x", placed), ("y", placed), ("clan", of_a_clan), ("jiva", personal)):
        expect_within(f"events.{name}", events[name][among], 0, limits[f"last_{name}"])
