"""Where a newborn's mind comes from: its own parents, or the best of the lives that have ended."""

from vidya.beings.animals.minds.cultures import forget_the_gone, join_culture, share_out
from vidya.beings.animals.minds.lots import lot_of
from vidya.beings.animals.minds.markov import mate
from vidya.beings.animals.minds.rulebooks import cross, mutate
from vidya.beings.animals.minds.state import (
    ANCESTOR,
    DEEDS,
    MAX_CULTURES,
    NO_RULE,
    Deed,
    Mind,
    Nature,
    Wit,
    Wits,
)
from vidya.beings.state import NOBODY, Animal, Clock
from vidya.core.bits import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Rows
from vidya.core.rng import Stream, below

TOP = 10
SUITORS = 4  # drawn at random, of whom the nearest is the father
GOLDEN = 0.6180339887498949  # its multiples spread births over the cultures with little chance


@kernel
def endow(wits: Wits, clock: Clock, layer: int, herd: Rows[Animal], slot: int, bearer: int) -> None:
    """Give a newborn its mind. `herd` is the used slots, and `bearer` a slot or NOBODY."""
    nature, brood, seats = wits.natures[layer], wits.broods[layer], wits.seats[layer]
    seat, stream = nature.first_seat + slot, clock.animal_stream
    wit = seats[seat]
    if nature.batch > 0 and wit.deeds[Deed.TURNS.value] > 0:
        _judge(wits, layer, seat, len(herd))
    if bearer != NOBODY:
        seats[nature.first_seat + bearer].deeds[Deed.CHILDREN.value] += 1
    if brood.generation > 0:
        mother, father = _selected_parents(wits, stream, layer)
    else:
        mother, father = _natural_parents(wits, stream, layer, herd, slot, bearer)
    brood.births += 1
    wit.generation = brood.generation if nature.batch else seats[mother].generation + 1
    if nature.mind == Mind.MARKOV:
        mate(stream, nature, wits.genes[layer], mother, father, seat)
    elif nature.mind == Mind.RULES:
        wit.book, wit.culture = seats[mother].book, seats[mother].culture
        cross(stream, wit.book, seats[father].book)
        mutate(stream, nature, wits.register, wit.book)
        join_culture(wits, layer, wit, clock.tick)
    begin_life(nature, wit)
    herd[slot].hurt = False


@inline
def begin_life(nature: Nature, wit: Wit) -> None:
    wit.choice, wit.fired = nature.actions[0], NO_RULE
    wit.facts = 0
    wit.score = wit.level = wit.courage = 0.0
    for deed in range(DEEDS):
        wit.deeds[deed] = 0


@inline
def copy_mind(wits: Wits, layer: int, model: int, seat: int) -> None:
    genes, length = wits.genes, wits.natures[layer].genome_length
    wits.seats[layer, seat] = wits.seats[layer, model]  # type: ignore[index]
    for at in range(length):
        genes[layer, seat * length + at] = genes[layer, model * length + at]  # type: ignore[index]


@inline
def score_of(nature: Nature, wit: Wit) -> float:
    score = 0.0
    for deed in range(DEEDS):
        score += nature.score[deed] * wit.deeds[deed]
    return max(score, 0.0)


@kernel
def _judge(wits: Wits, layer: int, seat: int, used: int) -> None:
    """Move an ended life to the batch that is filling. A full batch becomes the parents."""
    nature, brood, seats = wits.natures[layer], wits.broods[layer], wits.seats[layer]
    first = ANCESTOR + 1 + (brood.generation & 1) * nature.batch
    seats[seat].score = score_of(nature, seats[seat])
    copy_mind(wits, layer, seat, first + brood.judged)
    brood.judged += 1
    if brood.judged < nature.batch:
        return
    brood.generation, brood.judged = brood.generation + 1, 0
    _rank(wits, layer, first)
    if nature.mind == Mind.RULES:
        share_out(wits, layer)
        forget_the_gone(wits, layer, used)


@inline
def _rank(wits: Wits, layer: int, first: int) -> None:
    """Sort a batch best first, within each culture if they breed apart."""
    nature, brood, seats = wits.natures[layer], wits.broods[layer], wits.seats[layer]
    ranking, brood.mean_score = brood.ranking, 0.0
    for count in range(nature.batch):
        wit, at = seats[first + count], count
        brood.mean_score += wit.score / nature.batch
        while at > 0:
            ahead = seats[ranking[at - 1]]
            apart = nature.rules.speciation and ahead.culture != wit.culture
            if ahead.culture < wit.culture if apart else ahead.score >= wit.score:
                break
            ranking[at] = ranking[at - 1]
            at -= 1
        ranking[at] = first + count


@inline
def _selected_parents(wits: Wits, stream: Stream, layer: int) -> tuple[int, int]:
    """The seats of two of the top ten, or of the best of one culture. The fitter comes first."""
    nature, brood = wits.natures[layer], wits.broods[layer]
    start, count = 0, min(TOP, nature.batch)
    if nature.mind == Mind.RULES:
        count = nature.batch
        if nature.rules.speciation:
            place = lot_of(brood.shares, MAX_CULTURES, brood.births * GOLDEN % 1.0)
            if brood.shares[place] == 0:  # nobody scored
                place = wits.seats[layer, brood.ranking[below(stream, count)]].culture
            start, count = wits.cultures[layer, place].start, wits.cultures[layer, place].parents
        count = max(1, int(count * nature.rules.survivors + 0.5))
    one, other = start + below(stream, count), start + below(stream, count)
    return wide(brood.ranking[min(one, other)]), wide(brood.ranking[max(one, other)])


@inline
def _natural_parents(
    wits: Wits, stream: Stream, layer: int, herd: Rows[Animal], child: int, bearer: int
) -> tuple[int, int]:
    """The seats of the bearer and a mate nearby. One that nobody bore has a single parent.

    A rulebook has no fitter parent until lives have been scored, so it follows the bearer's.
    """
    nature, home = wits.natures[layer], herd[child].place
    father, least = ANCESTOR if bearer == NOBODY else nature.first_seat + bearer, 1 << 30
    mother = father
    for _ in range(SUITORS):
        suitor = below(stream, len(herd))
        gap = abs(herd[suitor].place.x - home.x) + abs(herd[suitor].place.y - home.y)
        if herd[suitor].alive and suitor != child and suitor != bearer and gap < least:
            father, least = nature.first_seat + suitor, gap
    if bearer == NOBODY:
        return father, father
    return mother, mother if nature.mind == Mind.RULES else father
