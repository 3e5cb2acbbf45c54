"""The mind's own kernels, as Python calls them for the first of `minds`."""

from vidya.core.jit import entry
from vidya.core.records import I16, Array, Record, Rows
from vidya.mind.breeding import build_wheel, conceive, replace_duplicates, scatter
from vidya.mind.candidates import best_of, score_population
from vidya.mind.decide import decide
from vidya.mind.state import MindRules, Minds, Scratch, mind_at


class Pedigree(Record):
    """A `Birth`, kept for showing."""

    mother: I16
    father: I16
    crossed: I16
    mutated: I16


@entry
def choose(minds: Minds, rules: MindRules, scratch: Scratch, suggestion: int, bonus: float) -> None:
    decide(mind_at(minds, 0), rules, scratch, suggestion, bonus)


@entry
def score(minds: Minds, rules: MindRules, scratch: Scratch, genes: Array) -> None:
    """It needs `choose` first. The first gene's plan stays in `scratch.plan`, if it is alone."""
    score_population(mind_at(minds, 0), rules, scratch, genes)


@entry
def breed_openly(
    minds: Minds, rules: MindRules, scratch: Scratch, genes: Array, pedigrees: Rows[Pedigree]
) -> None:
    """Fill `genes` with the next generation, as `learn` does, and note how each came about.

    The champion is first, and counts as its own parents.
    """
    head = minds.heads[0]
    parents = minds.candidates[0][: head.decision.candidate_count]
    champion, first = best_of(head.stream, parents), pedigrees[0]
    first.mother = first.father = champion
    genes[0] = first.crossed = first.mutated = parents[champion].gene
    if rules.breed:
        build_wheel(scratch, parents)
        for place in range(1, len(genes)):
            birth, noted = conceive(head.stream, rules, scratch, parents), pedigrees[place]
            noted.mother, noted.father, noted.crossed = birth.mother, birth.father, birth.crossed
            genes[place] = noted.mutated = birth.gene
    else:
        scatter(head.stream, scratch, genes[1:], scratch.radius)
    replace_duplicates(head.stream, scratch, genes, scratch.radius)


@entry
def fill_up(minds: Minds, scratch: Scratch, genes: Array, kept: int) -> None:
    """All but the first `kept` genes become random cells."""
    scatter(minds.heads[0].stream, scratch, genes[kept:], scratch.radius)
    replace_duplicates(minds.heads[0].stream, scratch, genes, scratch.radius)
