"""Which individuals pass unchanged into the next generation, and how each is stored."""

from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array, Rows
from vidya.mind.candidates import gene_for
from vidya.mind.places import worth_keeping
from vidya.mind.state import FIRST_NAMED, MAX_KINDS, NONE, Candidate, Head, MindRules, Scratch

DORMANT = -1e30  # the merit of a dormant landmark, below any score. A dormant place has less


@kernel
def keep_survivors(
    head: Head,
    rules: MindRules,
    scratch: Scratch,
    parents: Rows[Candidate],
    champion: int,
    genes: Array,
) -> int:
    """Fill the first of `genes` and `scratch.births`, and return how many.

    The champion comes first. Then come the best of each useful kind and the places, by score and
    with the dormant last, up to half of the population.
    """
    best = parents[champion]
    first = _named_by(head, best) if rules.landmarks else NONE
    own_cell = gene_for(head.decision.frame, best.spot) if best.gene >= FIRST_NAMED else best.gene
    genes[0], count = own_cell if first == NONE else FIRST_NAMED + first, 1
    _note_survivor(scratch, 0, champion, genes[0])
    if not rules.landmarks:
        return count
    _rank_named(head, rules, scratch, parents)
    for number in range(len(head.named)):
        if scratch.best_parent[number] != NONE and number != first:
            count = _seat(scratch, genes, count, number)
    for named in head.named:
        named.migrant = False
    for seat in range(count):
        if genes[seat] >= FIRST_NAMED:
            head.named[genes[seat] - FIRST_NAMED].migrant = True
            _note_survivor(
                scratch, seat, scratch.best_parent[genes[seat] - FIRST_NAMED], genes[seat]
            )
    # The champion may not be the nearest of its kind, so its own cell stays if a child still fits.
    if first != NONE and best.gene < FIRST_NAMED and count + 1 < len(genes):
        genes[count] = best.gene
        _note_survivor(scratch, count, champion, best.gene)
        count += 1
    return count


@inline
def _named_by(head: Head, candidate: Candidate) -> int:
    """The landmark or place that a candidate is stored as, or NONE if it names nothing useful."""
    number = wide(candidate.gene) - FIRST_NAMED
    if number >= MAX_KINDS:
        place = head.named[number]
        return number if place.held and head.named[place.kind].useful else NONE
    if number < 0 and not candidate.reachable:
        return NONE
    kind = wide(candidate.kind) if number < 0 else number
    return kind if head.named[kind].useful else NONE


@inline
def _rank_named(head: Head, rules: MindRules, scratch: Scratch, parents: Rows[Candidate]) -> None:
    """Find the best candidate of each landmark and place, and its merit."""
    for number in range(len(head.named)):
        scratch.best_parent[number] = NONE
    for index in range(len(parents)):
        number = _named_by(head, parents[index])
        if number == NONE:
            continue
        merit = float(parents[index].score) if parents[index].reachable else DORMANT
        if number >= MAX_KINDS and not parents[index].reachable:
            merit *= 2.0**44 - worth_keeping(head.named[number], rules)
        if scratch.best_parent[number] == NONE or merit > scratch.merit[number]:
            scratch.best_parent[number], scratch.merit[number] = index, merit


@inline
def _seat(scratch: Scratch, genes: Array, count: int, number: int) -> int:
    """Insert a gene among the `count` kept, by merit and behind the champion. Returns how many."""
    seat = count
    while seat > 1 and scratch.merit[genes[seat - 1] - FIRST_NAMED] < scratch.merit[number]:
        genes[seat] = genes[seat - 1]
        seat -= 1
    genes[seat] = FIRST_NAMED + number
    return min(count + 1, len(genes) // 2)


@inline
def _note_survivor(scratch: Scratch, seat: int, parent: int, gene: int) -> None:
    birth = scratch.births[seat]
    birth.mother = birth.father = parent
    birth.crossed = birth.mutated = gene
