"""Checking that a loaded state is one that kernels, which check no bounds, can safely run."""

import numpy as np

from vidya.beings.events import Happening
from vidya.beings.state import NOBODY, Cause, Doing, Judgement, Life, Phase, seats_of
from vidya.core.records import Array
from vidya.files.columns import HUGE, MOST_COUNTED, Ranges, check_table, expect, expect_within
from vidya.files.sections import MAX_TICKS
from vidya.game.saves.audit_animal_minds import audit_animal_minds
from vidya.game.saves.saved_state import ragged_tables
from vidya.mind.square import offset_of
from vidya.mind.state import MAX_ROUTE, Verdict
from vidya.mind.storage.file_format import check_beliefs, check_heads, check_pending
from vidya.sim.census import CENSUS_ROWS
from vidya.sim.goal_state import NEVER
from vidya.sim.state import NO_WINNER, State
from vidya.world.hardships import HardshipStage
from vidya.world.state import VITALS

MOST_IDS = 2**31 - 2**20


def audit(state: State) -> None:
    life, ragged = state.life, ragged_tables(state)
    _audit_clocks(state)
    _audit_cells(state)
    _audit_animals(life, ragged["animals"])
    audit_animal_minds(state.animal_minds, ragged["seats"], ragged["genes"])
    _audit_jivas(life)
    _audit_memories(life)
    kinds, sight = len(life.world.kinds), life.rules.body.sight
    check_heads(life.minds.heads, ragged["candidates"], kinds, VITALS, sight)
    _audit_decisions(life)
    _audit_events(state)
    check_beliefs(np.asarray(life.minds.beliefs))


def _on_map(life: Life, *prefixes: str) -> Ranges:
    height, width = life.world.cells.shape
    return {
        prefix + axis: (0, side - 1)
        for prefix in prefixes
        for axis, side in (("x", width), ("y", height))
    }


def _kinds(life: Life, *names: str) -> Ranges:
    return dict.fromkeys(names, (0, len(life.world.kinds) - 1))


def _audit_clocks(state: State) -> None:
    life, clock = state.life, state.life.clock
    clock_ranges = {
        "tick": (0, MAX_TICKS),
        "drain": (0, np.inf),
        "next_jiva": (0, MOST_IDS),
        "remembered": (NOBODY, clock.next_jiva - 1),
        "tally.events": (0, MOST_COUNTED),
    }
    check_table("clock", clock, clock_ranges)
    census_gaps = (clock.tick // CENSUS_ROWS + 1, MAX_TICKS)
    check_table(
        "course",
        state.status,
        {"winner": (NO_WINNER, len(life.clans) - 1), "census_gap": census_gaps},
    )
    deva_ranges = {
        "charge": (0, state.rules.store * state.rules.refill),
        "events_read": (0, clock.tally.events),
        "seen_to_sicken": (0, 2**63 - 1),
    }
    check_table("deva", state.deva, deva_ranges)
    mark_ranges = {
        **dict.fromkeys(("waiting_since", "met_at"), (NEVER, clock.tick)),
        "events_read": (0, clock.tally.events),
        "witness": (NOBODY, clock.next_jiva - 1),
    }
    check_table("marks", state.check_progress, mark_ranges)


def _audit_cells(state: State) -> None:
    cells, kinds = state.life.world.cells, state.life.world.kinds
    omens = (0, (1 << int(state.rules.hardship_count)) - 1)
    check_table("cells", cells, _kinds(state.life, "passing", "lasting") | {"omens": omens})
    for name in ("passing", "lasting"):
        expect(kinds["species"][cells[name]] < 0, "an animal is planted in a cell")


def _audit_animals(life: Life, animals: Array) -> None:
    ranges = _on_map(life, "place.", "place.from_") | {"way": (0, 7), "doing": (0, max(Doing))}
    check_table("animals", animals, ranges)
    expect(life.herds["alive"] == life.animals["alive"].sum(axis=1), "a herd is miscounted")


def _audit_jivas(life: Life) -> None:
    jivas, full = np.asarray(life.jivas), life.rules.body.full
    ranges = {
        **_on_map(life, "place.", "place.from_", "origin_", "home_"),
        **_kinds(life, "cause_kind"),
        "phase": (0, max(Phase)),
        "cause": (0, max(Cause)),
        "trust": (0, 1),
        "levels": (np.array([-HUGE, 0, 0]), full),
        "outcome.steps": (0, MOST_COUNTED),
        "prey_slot": (0, life.animals.shape[1] - 1),
    }
    check_table("jivas", jivas, ranges)
    check_table("clans", life.clans, _on_map(life, "camp_"))
    living, slots = jivas[jivas["alive"]], np.flatnonzero(jivas["alive"])
    expect_within("a Jiva's id", living["id"], 0, life.clock.next_jiva - 1)
    expect_within("a Jiva's birth", living["born"], -MAX_TICKS, life.clock.tick)
    expect(len(set(living["id"])) == len(living), "two Jivas have one id")
    expect(
        len(slots) == 0 or living["clan"] == slots // seats_of(life), "a Jiva is in the wrong clan"
    )
    members = np.bincount(living["clan"], minlength=len(life.clans))
    expect(life.clans["alive"] == members, "a clan is miscounted")


def _audit_memories(life: Life) -> None:
    check_table("memories", life.memories, _kinds(life, "kinds") | _on_map(life, "prey_"))
    remembered = life.world.kinds["species"][life.memories["kinds"]]
    expect(remembered < 0, "an animal is remembered as part of the ground")


def _audit_decisions(life: Life) -> None:
    """A pending decision is acted on and bred from, so it must fit its mind and the map."""
    decisions, rules = life.minds.heads["decision"][:-1], life.rules.mind
    slots = np.flatnonzero(life.jivas["alive"] & decisions["pending"])
    decisions, jivas = decisions[slots], np.asarray(life.jivas)[slots]
    check_pending(decisions, life.minds.ga_lists["stored"][slots], rules)
    goals = decisions["plan"]["spot"][:, :1]
    on_route = np.arange(MAX_ROUTE) < decisions["route_length"][:, None]
    dx, dy = offset_of(np.hstack([goals, np.where(on_route, decisions["route"], goals)]))
    height, width = life.world.cells.shape
    expect_within("a route", jivas["origin_x"][:, None].astype(int) + dx, 0, width - 1)
    expect_within("a route", jivas["origin_y"][:, None].astype(int) + dy, 0, height - 1)


def _audit_events(state: State) -> None:
    life = state.life
    events = np.asarray(life.events)[: life.clock.tally.events]
    check_table("events", events, _kinds(life, "kind") | {"what": (0, max(Happening))})
    details = {
        Happening.DIED: Cause,
        Happening.VIDYA: Verdict,
        Happening.JUDGED: Judgement,
        Happening.HARDSHIP: HardshipStage,
    }
    for what, values in details.items():
        least = 1 if values in (Verdict, HardshipStage) else 0
        expect_within(
            "events.detail", events["detail"][events["what"] == what], least, len(values) - 1
        )
    hardship = events["what"] == Happening.HARDSHIP
    expect_within("events.other", events["other"][hardship], 0, state.rules.hardship_count - 1)
    own = {"clan": (0, len(life.clans) - 1), "jiva": (0, life.clock.next_jiva - 1)}
    check_table("events", events[~hardship], _on_map(life, "") | own)
