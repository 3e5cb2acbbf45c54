"""Step 6: the genetic operators. They work on cells, as spots in the situation's frame."""

from vidya.core.intrinsics import pick, wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array, Rows
from vidya.core.rng import Stream, below, uniform
from vidya.mind.candidates import best_of, gene_for
from vidya.mind.own_calls import ask_with, show_population
from vidya.mind.situation import focus_in
from vidya.mind.square import SIDE, clamped_spot, offset_of, spot_at
from vidya.mind.state import (
    FIRST_NAMED,
    GUIDE_MARKS,
    NONE,
    Candidate,
    Crossover,
    Head,
    MindRules,
    MindState,
    Scratch,
    Selection,
)
from vidya.mind.survivors import keep_survivors

REDRAWS = 4  # then a duplicate stays, so that a population may outnumber the cells in sight
LEAST_SLICE = 0.002  # the worst candidate's slice of the wheel; the best one's is 1 more
MUTATION_REACH = 2


@inline
def random_gene(stream: Stream, radius: int) -> int:
    side = 2 * radius + 1
    return spot_at(below(stream, side) - radius, below(stream, side) - radius)


@inline
def _free_all(scratch: Scratch) -> None:
    for row in range(len(scratch.taken_rows)):  # the spare rows are for landmarks and places
        scratch.taken_rows[row] = 0


@inline
def _take(scratch: Scratch, gene: int) -> int:
    """Mark a gene as taken. Returns 1 if it was free, or else 0."""
    row, column = gene >> 6, gene & (SIDE - 1)
    free = wide(~scratch.taken_rows[row] >> column & 1)
    scratch.taken_rows[row] |= 1 << column
    return free


@kernel
def replace_duplicates(stream: Stream, scratch: Scratch, genes: Array, radius: int) -> None:
    """Keep the distinct genes, in order, and fill up with random cells."""
    _free_all(scratch)
    kept = 0
    for _ in range(REDRAWS):
        for gene in genes[kept:]:
            genes[kept] = gene
            kept += _take(scratch, gene)
        for place in range(kept, len(genes)):
            genes[place] = random_gene(stream, radius)


@kernel
def scatter(stream: Stream, scratch: Scratch, genes: Array, radius: int) -> None:
    """Fill a population with random cells."""
    for place in range(len(genes)):
        genes[place] = random_gene(stream, radius)
    replace_duplicates(stream, scratch, genes, radius)


@kernel
def build_wheel(scratch: Scratch, parents: Rows[Candidate]) -> None:
    """Lay out the roulette. A slice grows with the fourth power of the score's place in the range.

    `scratch.guide` holds, for even marks around the wheel, how many slices end before each.
    """
    count = len(parents)
    worst = best = float(parents[0].score)
    for parent in parents:
        worst, best = min(worst, parent.score), max(best, parent.score)
    scale = 1.0 / (best - worst) if best > worst else 0.0
    total, marks = 0.0, GUIDE_MARKS * count
    for place in range(count):
        total += LEAST_SLICE + ((parents[place].score - worst) * scale) ** 4
        scratch.wheel[place] = total
    for mark in range(marks):
        scratch.guide[mark] = 0
    for place in range(count):
        scratch.wheel[place] *= marks / total
        scratch.guide[int(scratch.wheel[place]) + 1] = place + 1
    scratch.wheel[count - 1], ended = marks, 0
    for mark in range(marks):
        scratch.guide[mark] = ended = pick(scratch.guide[mark], scratch.guide[mark], ended)


@inline
def select(stream: Stream, rules: MindRules, scratch: Scratch, parents: Rows[Candidate]) -> int:
    """The index of one parent. The roulette needs `build_wheel` first."""
    count = len(parents)
    if rules.selection == Selection.OWN:
        return ask_with(stream, rules.own.selection, scratch.call)
    if rules.selection == Selection.TOURNAMENT:
        first, second = below(stream, count), below(stream, count)
        return pick(parents[first].score >= parents[second].score, first, second)
    spin = uniform(stream) * (GUIDE_MARKS * count)
    place = wide(scratch.guide[int(spin)])
    place += wide(scratch.wheel[place] < spin)  # a first step, with no jump, is mostly enough
    while scratch.wheel[place] < spin:
        place += 1
    return place


@inline
def cross(stream: Stream, rules: MindRules, scratch: Scratch, mother: int, father: int) -> int:
    """By default, the mother's x with the father's y."""
    (x, y), (father_x, father_y) = offset_of(mother), offset_of(father)
    if rules.crossover == Crossover.BLEND:
        return spot_at(_between(stream, x, father_x), _between(stream, y, father_y))
    if rules.crossover == Crossover.OWN:
        scratch.call.mother, scratch.call.father = mother, father
        return ask_with(stream, rules.own.crossover, scratch.call)
    return spot_at(x, father_y)


@inline
def _between(stream: Stream, one: int, other: int) -> int:
    return min(one, other) + below(stream, abs(one - other) + 1)


@inline
def mutate(stream: Stream, gene: int, radius: int) -> int:
    """Move the gene to another cell close by."""
    side = 2 * MUTATION_REACH + 1
    move = below(stream, side * side - 1)
    move += int(move >= side * side // 2)  # skip standing still
    x, y = offset_of(gene)
    return clamped_spot(x + move % side - MUTATION_REACH, y + move // side - MUTATION_REACH, radius)


@kernel
def breed(
    stream: Stream,
    rules: MindRules,
    scratch: Scratch,
    parents: Rows[Candidate],
    genes: Array,
    kept: int,
    seeking: bool,
) -> None:
    """Fill `genes` after the first `kept`, and note in `scratch.births` how each came about.

    While `seeking`, a child always mutates if a parent or a sibling has its cell.
    """
    if rules.selection == Selection.ROULETTE:
        build_wheel(scratch, parents)
    _free_all(scratch)
    for parent in parents:
        _take(scratch, parent.gene)
    repeats_mutate = seeking and (rules.mutation > 0 or rules.own.mutation != 0)
    for seat in range(kept, len(genes)):
        birth = scratch.births[seat]
        birth.mother = birth.father = select(stream, rules, scratch, parents)
        if rules.crossover != Crossover.NONE:
            birth.father = select(stream, rules, scratch, parents)
        mother, father = parents[birth.mother].gene, parents[birth.father].gene
        birth.crossed = gene = cross(stream, rules, scratch, mother, father)
        twin = repeats_mutate and not _take(scratch, gene)
        if rules.own.mutation:
            scratch.call.child, scratch.call.twin = gene, twin
            gene = ask_with(stream, rules.own.mutation, scratch.call)
        elif twin or uniform(stream) < rules.mutation:
            gene = mutate(stream, gene, scratch.radius)
        genes[seat] = birth.mutated = gene


@inline
def _lacks_focus(mind: MindState, scratch: Scratch) -> bool:
    """Whether no candidate found the kind of the latest GA's focus. Needs `keep_survivors`."""
    kind = focus_in(mind.gas[mind.ga_list.newest].key)
    return bool(kind != NONE and scratch.best_parent[kind] == NONE)


@inline
def _demote_finds(head: Head, parents: Rows[Candidate]) -> None:
    """Give the lowest score to each candidate that names a useful thing or lies on one.

    Those survive as they are. As parents they would draw the children to what is already found.
    """
    lowest = float(parents[0].score)
    for parent in parents:
        lowest = min(lowest, parent.score)
    for parent in parents:
        found = (parent.gene >= FIRST_NAMED) | head.named[parent.kind].useful
        parent.score = pick(found, lowest, parent.score)


@kernel
def next_generation(mind: MindState, rules: MindRules, scratch: Scratch, genes: Array) -> int:
    """Fill `genes` from the latest candidates, and return how many of them survive unchanged.

    The rest are their children or, without breeding, drawn afresh.
    """
    head, parents = mind.head, mind.candidates[: mind.head.decision.candidate_count]
    kept = keep_survivors(head, rules, scratch, parents, best_of(head.stream, parents), genes)
    if rules.breed:
        seeking = rules.landmarks and _lacks_focus(mind, scratch)
        if seeking:
            _demote_finds(head, parents)
        for parent in parents:  # a landmark or a place mates as the cell that it was read as
            if parent.gene >= FIRST_NAMED:
                cell = gene_for(head.decision.frame, parent.spot)
                parent.gene = cell if parent.reachable else random_gene(head.stream, scratch.radius)
        if rules.own.selection or rules.own.crossover or rules.own.mutation:
            show_population(mind, rules, scratch, head.decision.levels)
        breed(head.stream, rules, scratch, parents, genes, kept, seeking)
    else:
        scatter(head.stream, scratch, genes[kept:], scratch.radius)
    replace_duplicates(head.stream, scratch, genes, scratch.radius)
    return kept
