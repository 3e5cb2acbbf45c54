"""The mind's own kernels, as Python calls them for the first of `minds`."""

from vidya.beings.jivas.curiosity import whim_of
from vidya.beings.state import Life
from vidya.core.jit import entry
from vidya.core.records import Array
from vidya.mind.breeding import next_generation, replace_duplicates, scatter
from vidya.mind.candidates import score_population, spot_for
from vidya.mind.decide import decide
from vidya.mind.square import CENTRE
from vidya.mind.state import MindRules, Minds, Scratch, mind_at


@entry
def pass_over_whim(life: Life) -> None:
    """Draw the numbers that a real decision draws for a whim. A study never follows one."""
    whim_of(life, 0)


@entry
def choose(minds: Minds, rules: MindRules, scratch: Scratch, suggestion: int, bonus: float) -> None:
    decide(mind_at(minds, 0), rules, scratch, suggestion, bonus)


@entry
def score(minds: Minds, rules: MindRules, scratch: Scratch, genes: Array) -> None:
    """It needs `choose` first. The first gene's plan stays in `scratch.plan`, if it is alone."""
    score_population(mind_at(minds, 0), rules, scratch, genes)


@entry
def breed(minds: Minds, rules: MindRules, scratch: Scratch, genes: Array) -> int:
    return next_generation(mind_at(minds, 0), rules, scratch, genes)


@entry
def read_genes(frame: int, scratch: Scratch, genes: Array, spots: Array) -> None:
    for place in range(len(genes)):
        spots[place] = spot_for(frame, genes[place], scratch) or CENTRE


@entry
def fill_up(minds: Minds, scratch: Scratch, genes: Array, kept: int) -> None:
    """All but the first `kept` genes become random cells."""
    scatter(minds.heads[0].stream, scratch, genes[kept:], scratch.radius)
    replace_duplicates(minds.heads[0].stream, scratch, genes, scratch.radius)
