"""Everything that a mind is told (rules), keeps (`MindState`) and scribbles on (`Scratch`)."""

import math
import mmap
from enum import IntEnum
from typing import Annotated, NamedTuple

import numpy as np

from vidya.core.jit import inline
from vidya.core.records import (
    ANY,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    Array,
    Bool,
    Counter,
    Grid,
    KindNumber,
    Record,
    Rows,
    Within,
    fill,
)
from vidya.core.rng import Stream
from vidya.files.sections import MAX_AMOUNT
from vidya.mind.square import MAX_RADIUS, SIDE, SPOTS

MAX_NEEDS = 4
MAX_KINDS = 64
MAX_PS = 4096
MAX_F = 16
MAX_THREATS = 4  # only the nearest are feared
MAX_ROUTE = 126  # a cell that takes more steps counts as unreachable
UNREACHED = 127
LANES = 32  # plans imagined side by side
GUIDE_MARKS = 2  # for each slice of the roulette
NONE = -1
MOST_EVIDENCE = 6.0  # so that no belief is ever too firm to change
MOST_BELIEVED = 2 * MAX_AMOUNT
MOST_WAIT = 6000.0  # ticks for a thing to grow back
FARTHEST = 10**8  # cells from the world's origin
LAST_TICK = 2**40 - 1
NO_SCORE = -(2.0**99)  # in a chart, of a cell that is out of reach

# A gene below FIRST_NAMED is an offset: a spot in its situation's frame. See `Named` for the rest.
MAX_PLACES = 32
NAMED = MAX_KINDS + MAX_PLACES
FIRST_NAMED = SPOTS
NO_PLACE = 0

Teller = Annotated[I32, Within(NONE, np.inf)]  # the id of whoever passed something on, or NONE
Spot = Annotated[I16, Within(0, SPOTS - 1)]
Levels = Annotated[Array, np.float64, MAX_NEEDS]
BitRows = Annotated[Array, np.int64, SIDE + 2]  # a bit for each cell, and two spare rows


class Mode(IntEnum):
    SITUATION = 0
    EXACT = 1
    FRESH = 2
    EXHAUSTIVE = 3
    RANDOM = 4
    OWN = 5  # a user's function, as in the next two


class Selection(IntEnum):
    ROULETTE = 0
    TOURNAMENT = 1
    OWN = 2


class Crossover(IntEnum):
    XY = 0
    BLEND = 1
    NONE = 2
    OWN = 3


class Source(IntEnum):
    """Where a belief came from."""

    INSTINCT = 0
    EXPERIENCE = 1
    KIN = 2
    DEVA = 3


class Verdict(IntEnum):
    """What became of a suggestion."""

    NONE = 0
    FOLLOWED = 1
    AGREED = 2  # followed, but the mind meant to do as much anyway
    OUTSCORED = 3
    UNREACHABLE = 4
    DANGEROUS = 5  # too near a threat
    HARMFUL = 6  # the thing itself is believed to hurt


@inline
def is_followed(verdict: int) -> bool:
    return verdict == Verdict.FOLLOWED or verdict == Verdict.AGREED


class NeedRules(Record):
    full: F64
    weight: F64
    drain: F64  # lost each tick


class Appearance(Record):
    """What anyone can tell about a kind of thing by looking at it."""

    blocks: Bool
    usable: Bool  # going there means doing something to it
    used_up: Bool  # a plan can use each one only once
    moves: Bool  # so where it stood is not worth remembering
    beatable: Bool  # as a threat, it costs nothing to the walk that goes to use it
    ticks: I32  # time spent on arrival


class Addresses(Record):
    """Of the user's own functions in this process, or 0. Each is named for its setting."""

    selection: I64
    crossover: I64
    mutation: I64
    key: I64
    mode: I64
    charts: Bool  # one of them looks up the scores or the kinds of cells


class MindRules(Record):
    mode: I64
    key_mask: I64  # the bits of the features that tell situations apart
    landmarks: Bool
    places: I64
    ps: I64
    f: I64
    selection: I64
    crossover: I64
    mutation: F64
    breed: Bool
    correct_beliefs: Bool
    focus_below: F64
    think_ticks: I64
    pace: I64  # ticks a step
    patience: F64  # a gain this many ticks away is worth half
    detour: F64  # factor on the straight-line length of an imagined walk
    effort: F64  # cost of a step, in points
    toil: F64  # cost of a tick spent eating, drinking or hunting
    wanderlust: F64
    danger_range: F64
    need_count: I64
    needs: Annotated[Rows[NeedRules], NeedRules.dtype, MAX_NEEDS]
    appearances: Annotated[Rows[Appearance], Appearance.dtype, MAX_KINDS]
    own: Addresses


class BeliefRecord(Record):
    effect: Annotated[Levels, Within(-MOST_BELIEVED, MOST_BELIEVED)]  # of using it, on each need
    menace: Annotated[F64, Within(0, MOST_BELIEVED)]  # its harm to the first need, from beside it
    evidence: Annotated[F64, Within(0, MOST_EVIDENCE)]  # trials; hearsay counts for less
    source: Annotated[I8, Within(0, max(Source))]
    teller: Teller  # when the source is kin
    regrowth: Annotated[F64, Within(0, MOST_WAIT)]  # ticks to grow back; 0 until it has a guess


class Named(Record):
    """A landmark, which names a kind of thing, or a place. GAs hold it as the gene of its number.

    The first `MAX_KINDS` numbers are the landmarks, by kind. The rest are places.
    """

    held: Bool  # it has paid off, for this mind or for its teller, and has not been given up
    useful: Bool  # of a landmark: its kind is believed to do good
    migrant: Bool  # it joins the next GA that is visited
    taught: Bool  # it began with a vidya
    teller: Teller

    # Of a place.
    kind: KindNumber
    x: Annotated[I32, Within(-FARTHEST, FARTHEST)]
    y: Annotated[I32, Within(-FARTHEST, FARTHEST)]
    bare: Bool  # its thing is used up. If it is not held: given up, though it may still be there
    seen: Annotated[I64, Within(0, LAST_TICK)]  # when it was last seen; if bare, first seen so


class Ga(Record):
    """The header of one stored GA. Its population is a row of `MindState.genes`, champion first."""

    key: I64
    generation: I32
    chain: I32  # the next GA in the same bucket
    newer: I32
    older: I32


class GaList(Record):
    """How many GAs are stored, and the two ends of their order of use."""

    room: I64  # for GAs, and
    ps: I64  # genes in each: minds that differ share arrays that fit the largest
    stored: I64
    newest: I64
    oldest: I64


class Candidate(Record):
    gene: Annotated[I16, Within(0, FIRST_NAMED + NAMED - 1)]
    spot: Spot  # the centre, if it is dormant
    kind: KindNumber
    score: F32
    reachable: Bool


class Charted(Record):
    """A cell as it was at the latest decision."""

    score: F32
    kind: KindNumber


class Birth(Record):
    """How a child came about."""

    mother: I16  # an index among the candidates
    father: I16
    crossed: I16  # its gene before any mutation
    mutated: I16


class Step(Record):
    """One imagined action."""

    spot: Annotated[I16, ANY]
    kind: KindNumber
    place: Annotated[I8, Within(0, NAMED - 1)]  # that `spot` leads toward, or NO_PLACE
    gain: F64  # discounted


class Advice(Record):
    """A suggestion, and how it fared against the mind's own best candidate."""

    verdict: Annotated[I8, Within(0, max(Verdict))]
    spot: Annotated[I16, ANY]
    kind: KindNumber
    score: F64  # with the bonus
    bonus: F64
    rival_spot: Annotated[I16, ANY]
    rival_kind: KindNumber
    rival_score: F64


class DecisionRecord(Record):
    """The latest decision, kept for requalifying and for showing."""

    pending: Bool  # acted on, but not yet learnt from
    from_ga: Bool  # its candidates are the newest GA's; false in the modes without a table
    frame: Annotated[I64, Within(0, 7)]
    radius: Annotated[I64, Within(0, "sight")]
    located: Bool  # it knew where it stood
    x: Annotated[I64, Within(-FARTHEST, FARTHEST)]
    y: Annotated[I64, Within(-FARTHEST, FARTHEST)]
    tick: Annotated[I64, Within(0, LAST_TICK)]
    levels: Levels
    need: Annotated[I64, Within(0, "last_need")]  # the most pressing
    searching: Bool  # nothing in sight serves that need
    threatened: Bool
    candidate_count: I64
    chosen: I64
    depth: Annotated[I64, Within(0, MAX_F)]
    plan: Annotated[Rows[Step], Step.dtype, MAX_F]
    route_length: Annotated[I64, Within(0, MAX_ROUTE)]
    route: Annotated[Array, np.int16, MAX_ROUTE, ANY]  # spots to walk through, in order
    advice: Advice


class Outcome(Record):
    """What really came of a decision."""

    acted: Bool  # the thing at the destination was tried
    guided: Bool  # a vidya led to it, though the mind chose this step itself
    steps: Counter
    effect: Levels  # of trying it
    mishap: Levels  # of anything else that struck on the way


class Head(Record):
    """The fixed-size part of a mind."""

    stream: Stream
    heading_x: Annotated[F64, Within(-1, 1)]  # a unit vector: the way to go when searching
    heading_y: Annotated[F64, Within(-1, 1)]
    zeal: F64  # points for keeping a suggested heading; fades with each decision
    quest: Annotated[I64, Within(NONE, "last_need")]  # the need whose remedy ends the zeal
    decisions: I64
    revisits: I64
    decision: DecisionRecord
    named: Annotated[Rows[Named], Named.dtype, NAMED]


class Plans(Record):
    """A batch of plans being imagined, one to a lane. Columns, so that arithmetic vectorises."""

    live_count: I64
    live: Annotated[Array, np.int32, LANES]  # the lanes whose plans go on
    here: Annotated[Array, np.int32, LANES]  # the spot that each has reached
    levels: Annotated[Array, np.float64, (MAX_NEEDS, LANES)]
    undrained: Annotated[Array, np.float64, (MAX_NEEDS, LANES)]  # the same, had no time passed
    at_place: Annotated[Array, np.int32, LANES]  # the place that each has reached, or NO_PLACE
    elapsed: Annotated[Array, np.float64, LANES]  # ticks
    score: Annotated[Array, np.float64, LANES]
    here_x: Annotated[Array, np.int32, LANES]  # the offset of `here`, for `find_foci`
    here_y: Annotated[Array, np.int32, LANES]
    need_bit: Annotated[Array, np.int32, LANES]  # of the most pressing need
    wanted: Annotated[Array, np.int32, LANES]  # a kind to prefer as the focus, or NONE
    nearest: Annotated[Array, np.int32, LANES]  # see `find_foci`
    key: Annotated[Array, np.int64, LANES]
    frame: Annotated[Array, np.int32, LANES]
    champion: Annotated[Array, np.int32, LANES]  # the best gene of the key's GA, or NO_SPOT

    # The step being weighed.
    goal: Annotated[Array, np.int32, LANES]
    place: Annotated[Array, np.int32, LANES]  # that the goal leads toward, or NO_PLACE
    ticks: Annotated[Array, np.float64, LANES]
    effects: Annotated[Array, np.float64, (MAX_NEEDS, LANES)]
    gain: Annotated[Array, np.float64, LANES]


class Call(Record):
    """A question to one of the user's own functions, and its answer."""

    unanswered: Bool  # it stays set if the function fails
    answer: I64  # an index, a gene or a feature
    stream: Stream
    mother: I64  # genes, as is the child
    father: I64
    child: I64
    twin: Bool
    need: I64
    need_count: I64
    levels: Levels

    # For a key.
    focus: I64  # a kind, or NONE
    focus_x: I64
    focus_y: I64
    threatened: Bool
    threat_x: I64
    threat_y: I64

    # For all the others.
    radius: I64
    generation: I64
    count: I64  # of candidates
    charted: Bool
    cells: Annotated[Array, np.int32, (MAX_PS, 2)]
    scores: Annotated[Array, np.float32, MAX_PS]
    notes: Annotated[Array, np.float64, MAX_PS]
    chart: Annotated[Rows[Charted], Charted.dtype, (2 * MAX_RADIUS + 1) ** 2]


class Scratch(Record):
    """Scratch space for one decision. The caller fills in the first block."""

    radius: I64
    levels: Levels
    kinds: Annotated[Array, np.int8, SPOTS]
    located: Bool  # whether (x, y) says where it stands; without that it has no places
    x: I64
    y: I64
    tick: I64
    daring: F64  # the share of each threat's cost that it ignores; below 0, it adds to the cost
    doubted: I64  # a bit for each kind whose places are not worth a visit just now
    longing: F64  # points for following the heading, whatever it is searching for
    relief: Annotated[Array, np.float64, MAX_KINDS]  # more for the first need, just now, by kind

    steps: Annotated[Array, np.int8, SPOTS]  # walking distance, or UNREACHED
    open_rows: BitRows
    usable_rows: BitRows
    unseen_rows: BitRows
    wave_rows: BitRows
    next_rows: BitRows

    # Sites are the reachable things believed useful.
    kind_serves: Annotated[Array, np.int32, MAX_KINDS]  # a bit for each need
    served: I64  # a bit for each need that some site serves
    site_count: I64
    sites: Annotated[Array, np.int16, SPOTS]
    used_by: Annotated[Array, np.int32, SPOTS]  # a bit for each lane that has used a site up
    threat_count: I64
    threat_spots: Annotated[Array, np.int64, MAX_THREATS]
    threat_costs: Annotated[Array, np.float64, MAX_THREATS]
    urge: F64  # points for walking the whole radius along the heading
    hope: F64  # the part of `urge` that comes from searching

    # By the number of a landmark or a place.
    named_spots: Annotated[Array, np.int32, NAMED]  # what it is read as; NO_SPOT if dormant
    beyond: Annotated[Array, np.int32, NAMED]  # steps from that spot on to the place
    awaited: Annotated[Array, np.int8, NAMED]
    best_parent: Annotated[Array, np.int32, NAMED]
    merit: Annotated[Array, np.float64, NAMED]
    nearest_place: I64  # of those that are awake and serve the pressing need, or NO_PLACE

    sums: Annotated[Array, np.int64, SPOTS]  # for `exact` keys

    plans: Plans
    depth: I64
    plan: Annotated[Rows[Step], Step.dtype, MAX_F]  # the steps of the first lane

    reachable: Annotated[Array, np.int32, MAX_PS]  # candidates to score
    sample: Annotated[Array, np.int16, SPOTS]  # the population, in the modes without a table
    births: Annotated[Rows[Birth], Birth.dtype, MAX_PS]
    taken_rows: BitRows
    wheel: Annotated[Array, np.float64, MAX_PS]
    guide: Annotated[Array, np.int32, GUIDE_MARKS * MAX_PS + 2]
    call: Call


class MindState(NamedTuple):
    head: Head
    beliefs: Rows[BeliefRecord]  # by kind
    ga_list: GaList
    gas: Rows[Ga]
    genes: Array  # [ga, PS]
    buckets: Array  # the first GA of each hash chain; a power of two long
    candidates: Rows[Candidate]  # of the latest decision
    chart: Rows[Charted]  # empty, unless some user's function reads it


class Minds(NamedTuple):
    """Many minds: each field of `MindState`, with one more leading axis."""

    heads: Rows[Head]
    beliefs: Grid[BeliefRecord]
    ga_lists: Rows[GaList]
    gas: Grid[Ga]
    genes: Array
    buckets: Array
    candidates: Grid[Candidate]
    charts: Grid[Charted]


@inline
def mind_at(minds: Minds, slot: int) -> MindState:
    return MindState(
        minds.heads[slot],
        minds.beliefs[slot],
        minds.ga_lists[slot],
        minds.gas[slot],
        minds.genes[slot],
        minds.buckets[slot],
        minds.candidates[slot],
        minds.charts[slot],
    )


def _sparse_zeros(shape: tuple[int, ...]) -> Array:
    """Genes that take memory only once written. numpy's huge pages would take it all at once."""
    pages = mmap.mmap(-1, 2 * math.prod(shape), access=mmap.ACCESS_COPY)
    return np.frombuffer(pages, np.int16).reshape(shape)


def most_candidates(rules: MindRules, radius: int) -> int:
    return (2 * radius + 1) ** 2 if rules.mode == Mode.EXHAUSTIVE else int(rules.ps)


def most_charted(rules: MindRules, radius: int) -> int:
    return (2 * radius + 1) ** 2 if rules.own.charts else 0


def new_minds(count: int, rules: MindRules, kinds: int, memory: int, radius: int) -> Minds:
    """Blank minds, each with room for `memory` GAs and for sight up to `radius`."""
    ga_lists = fill(GaList.rows(count), room=memory, ps=rules.ps)
    return minds_for(ga_lists, kinds, most_candidates(rules, radius), most_charted(rules, radius))


def minds_for(ga_lists: Rows[GaList], kinds: int, candidates: int, charted: int) -> Minds:
    """Blank minds, each of the size that its list states."""
    count, memory, ps = len(ga_lists), int(ga_lists["room"].max()), int(ga_lists["ps"].max())
    return Minds(
        Head.rows(count),
        BeliefRecord.grid(count, kinds),
        fill(ga_lists, newest=NONE, oldest=NONE),
        Ga.grid(count, memory),
        _sparse_zeros((count, memory, ps)),
        np.full((count, 1 << memory.bit_length()), NONE, np.int32),
        Candidate.grid(count, candidates),
        Charted.grid(count, charted),
    )
