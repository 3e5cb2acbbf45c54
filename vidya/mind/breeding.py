"""Step 6: the genetic operators. A gene is a spot in its situation's frame."""

from vidya.core.bits import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array, Rows
from vidya.core.rng import Stream, below, uniform
from vidya.mind.square import SIDE, clamped_spot, offset_of, spot_at
from vidya.mind.state import Candidate, MindRules, Selection, View

REDRAWS = 4  # then a duplicate stays, so that a population may outnumber the cells in sight
LEAST_SLICE = 0.002  # the worst candidate's slice of the wheel; the best one's is 1 more
MUTATION_REACH = 2


@inline
def random_gene(stream: Stream, radius: int) -> int:
    side = 2 * radius + 1
    return spot_at(below(stream, side) - radius, below(stream, side) - radius)


@inline
def _claim(view: View, gene: int) -> bool:
    """Mark `gene` as in the population. Returns whether it is new there."""
    row, bit = gene >> 6, 1 << (gene & (SIDE - 1))
    new = not view.taken_rows[row] & bit
    view.taken_rows[row] |= bit
    return new


@kernel
def replace_duplicates(stream: Stream, view: View, genes: Array, radius: int) -> None:
    for row in range(SIDE):
        view.taken_rows[row] = 0
    for place in range(len(genes)):
        for _ in range(REDRAWS):
            if _claim(view, genes[place]):
                break
            genes[place] = random_gene(stream, radius)


@kernel
def scatter(stream: Stream, view: View, genes: Array, radius: int) -> None:
    """Fill a population with random cells."""
    for place in range(len(genes)):
        genes[place] = random_gene(stream, radius)
    replace_duplicates(stream, view, genes, radius)


@kernel
def build_wheel(view: View, parents: Rows[Candidate]) -> None:
    """Lay out the roulette. A slice grows with the fourth power of the score's place in the range.

    `view.guide[i]` is the first slice that ends past i / len(parents) of the way round.
    """
    count = len(parents)
    worst = best = parents[0].score
    for parent in parents:
        worst, best = min(worst, parent.score), max(best, parent.score)
    scale = 1.0 / (float(best) - float(worst)) if best > worst else 0.0
    total = 0.0
    for place in range(count):
        total += LEAST_SLICE + ((parents[place].score - worst) * scale) ** 4
        view.wheel[place] = total
    place = 0
    for mark in range(count):
        while view.wheel[place] <= total * mark / count:
            place += 1
        view.guide[mark] = place


@inline
def select(stream: Stream, rules: MindRules, view: View, parents: Rows[Candidate]) -> int:
    """The index of one parent. The roulette needs `build_wheel` first."""
    count = len(parents)
    if rules.selection == Selection.TOURNAMENT:
        first, second = below(stream, count), below(stream, count)
        return first if parents[first].score >= parents[second].score else second
    spin = uniform(stream)
    place = wide(view.guide[int(spin * count)])
    while view.wheel[place] < spin * view.wheel[count - 1]:
        place += 1
    return place


@inline
def cross(mother: int, father: int) -> int:
    """The mother's x with the father's y."""
    return spot_at(offset_of(mother)[0], offset_of(father)[1])


@inline
def mutate(stream: Stream, rules: MindRules, gene: int, radius: int) -> int:
    """With the mutation chance, move the gene to another cell close by."""
    if uniform(stream) >= rules.mutation:
        return gene
    side = 2 * MUTATION_REACH + 1
    move = below(stream, side * side - 1)
    move += int(move >= side * side // 2)  # skip standing still
    x, y = offset_of(gene)
    return clamped_spot(x + move % side - MUTATION_REACH, y + move // side - MUTATION_REACH, radius)


@kernel
def breed(
    stream: Stream, rules: MindRules, view: View, parents: Rows[Candidate], children: Array
) -> None:
    """Fill `children`, within `view.radius`. Duplicates are left for the caller to replace."""
    build_wheel(view, parents)
    for place in range(len(children)):
        mother = parents[select(stream, rules, view, parents)].gene
        father = parents[select(stream, rules, view, parents)].gene
        children[place] = mutate(stream, rules, cross(mother, father), view.radius)
