"""What a Jiva sees: the square of kinds for its mind, threats close by, and its kin."""

from vidya.beings.jivas.body import sight_of
from vidya.beings.jivas.camp import longing_of
from vidya.beings.jivas.remedies import fear_left, foresee_relief
from vidya.beings.jivas.sight import is_seen, kind_recalled, look
from vidya.beings.jivas.traits import FEAR, alarm_range_of, factor_of
from vidya.beings.occupancy import first_at, nearest_being
from vidya.beings.people import Trait
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, Jiva, Life, rules_of
from vidya.core.intrinsics import lowest_bit, pick, wide
from vidya.core.jit import inline, kernel
from vidya.mind.places import is_expected
from vidya.mind.square import spot_at
from vidya.mind.state import MAX_KINDS
from vidya.world.cells import kind_of, square_around
from vidya.world.shadows import HIDDEN, place_of
from vidya.world.state import EDGE, VITALS

ANIMAL_LAYERS = (1 << JIVAS) - 1


@kernel
def perceive(life: Life, slot: int) -> None:
    """Fill in `life.scratch` for this Jiva, and change nothing else.

    An animal hides what it stands on.
    """
    jiva, scratch, tick = life.jivas[slot], life.scratch, life.clock.tick
    x, y = wide(jiva.place.x), wide(jiva.place.y)
    radius = scratch.radius = sight_of(life.rules[jiva.clan].body, jiva)
    scratch.located, scratch.x, scratch.y, scratch.tick = True, x, y, tick
    for vital in range(VITALS):
        scratch.levels[vital] = jiva.levels[vital]
    scratch.longing = longing_of(life, jiva)
    scratch.daring = 1 - factor_of(jiva, Trait.BOLDNESS, FEAR) * fear_left(life, slot)
    foresee_relief(life, slot)
    rows, columns = square_around(life.world, x, y, radius)
    if min(len(rows), len(columns)) <= 2 * radius:
        for spot in range(len(scratch.kinds)):
            scratch.kinds[spot] = EDGE
    feared = feared_layers(life, slot)
    for row in rows:
        for column in columns:
            cell = life.world.cells[row, column]
            kind, animals = kind_of(cell, tick), cell.occupants & ANIMAL_LAYERS
            if animals:
                kind = life.species[lowest_bit(animals & feared or animals)].kind
            scratch.kinds[spot_at(column - x, row - y)] = kind
    if life.sight.occlusion:
        _veil(life, slot)


@kernel
def _veil(life: Life, slot: int) -> None:
    """A cell in shadow shows what is remembered there, or else open ground. It shows no animal.

    A place is remembered for longer than other cells are.
    """
    look(life, slot)
    vista, memory, tick = life.sight.vista, life.memories[slot], life.clock.tick
    rows, columns = sight_square(life, life.jivas[slot])
    for y in rows:
        for x in columns:
            if vista.kinds[place_of(x, y)] == HIDDEN:
                kind, spot = kind_recalled(memory, tick, x, y), spot_at(x - vista.x, y - vista.y)
                life.scratch.kinds[spot] = pick(kind == HIDDEN, life.sight.assumed, kind)
    for place in life.minds.heads[slot].named[MAX_KINDS:]:
        dx, dy = place.x - vista.x, place.y - vista.y
        if max(abs(dx), abs(dy)) <= vista.reach and is_expected(
            place, life.minds.beliefs[slot, place.kind], tick
        ):
            unknown = kind_recalled(memory, tick, place.x, place.y) == HIDDEN
            if unknown and not is_seen(life, place.x, place.y):
                life.scratch.kinds[spot_at(dx, dy)] = place.kind


@inline
def sight_square(life: Life, jiva: Jiva) -> tuple[range, range]:
    return square_around(
        life.world, jiva.place.x, jiva.place.y, sight_of(life.rules[jiva.clan].body, jiva)
    )


@inline
def feared_layers(life: Life, slot: int) -> int:
    """A bit for each species that the Jiva believes to be a menace."""
    layers = 0
    for layer in range(len(life.species)):
        layers |= wide(life.minds.beliefs[slot, life.species[layer].kind].menace > 0) << layer
    return layers


@inline
def sees_threat(life: Life, slot: int, ignored: int) -> bool:
    """Whether a feared animal, of a layer not in `ignored`, is seen within alarm range."""
    jiva, body = life.jivas[slot], rules_of(life, slot).body
    radius = min(alarm_range_of(life, jiva), sight_of(body, jiva))
    layers = feared_layers(life, slot) & ~ignored
    near = nearest_being(life.world, jiva.place.x, jiva.place.y, radius, layers, 0).layer != NOBODY
    return near and (not life.sight.occlusion or _sees_any(life, slot, radius, layers))


@kernel
def _sees_any(life: Life, slot: int, radius: int, layers: int) -> bool:
    look(life, slot)
    place = life.jivas[slot].place
    rows, columns = square_around(life.world, place.x, place.y, radius)
    for y in rows:
        for x in columns:
            if life.world.cells[y, x].occupants & layers and is_seen(life, x, y):
                return True
    return False


@inline
def gather_kin(life: Life, slot: int) -> int:
    """List the clan mates within meeting range in `life.kin`, and return how many."""
    return gather_near(life, slot, False)


@kernel
def gather_near(life: Life, slot: int, strangers: bool) -> int:
    """The same, and with `strangers` those of other clans too."""
    jiva, count = life.jivas[slot], 0
    radius = rules_of(life, slot).clans.meeting_range
    rows, columns = square_around(life.world, jiva.place.x, jiva.place.y, radius)
    for y in rows:
        for x in columns:
            other = first_at(life, JIVAS, x, y)
            while other != NOBODY:
                if other != slot and (strangers or life.jivas[other].clan == jiva.clan):
                    life.kin[count] = other
                    count += 1
                other = life.jivas[other].place.next
    return count
