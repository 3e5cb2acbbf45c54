"""Clan life: those who meet pass on beliefs and finds, share food and have children."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import is_short, report
from vidya.beings.jivas.gifts import share_food
from vidya.beings.jivas.lessons import inherit_lessons, is_called, tell_lessons
from vidya.beings.jivas.remedies import secret_kinds
from vidya.beings.jivas.senses import gather_near
from vidya.beings.jivas.sight import forget
from vidya.beings.jivas.stories import begin_story, note_parents
from vidya.beings.jivas.traits import inherit_traits, is_chatting
from vidya.beings.jivas.trust import judge
from vidya.beings.occupancy import appear
from vidya.beings.rules import JIVAS, Circle
from vidya.beings.state import Cause, Jiva, Judgement, Life, Phase, rules_of, seats_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import draw
from vidya.mind.advice import lead
from vidya.mind.beliefs import tell
from vidya.mind.inherit import clear, inherit
from vidya.mind.migrants import tell_of_finds
from vidya.mind.state import mind_at
from vidya.world.state import EDGE, VITALS, Vital

NEWBORN = 0.7  # of the starting level of each need


@kernel
def meet_kin(life: Life, slot: int) -> None:
    jiva, rules = life.jivas[slot], rules_of(life, slot).clans
    for index in range(gather_near(life, slot, rules.share_with == Circle.ANYONE)):
        other = wide(life.kin[index])
        mate = life.jivas[other]
        share_food(life, slot, other)
        if mate.clan != jiva.clan:
            continue
        if rules.share_beliefs:
            _teach(life, slot, other)
        lead(life.minds.heads[slot], life.minds.heads[other], rules.following)
        has_room = life.clans[jiva.clan].alive < rules.max_size
        called = is_called(life, slot)
        if has_room and is_fertile(life, jiva, called) and is_fertile(life, mate, called):
            _have_child(life, slot, other)
            if called and jiva.journey.under_way:
                judge(life, jiva, jiva.journey.kind, Judgement.HELPED)


@inline
def _teach(life: Life, slot: int, other: int) -> None:
    beliefs, teller = life.minds.beliefs, life.jivas[slot].id
    common = ~secret_kinds(life) if is_chatting(life, life.jivas[slot]) else 0
    heads = life.minds.heads
    tell_of_finds(heads[slot], heads[other], rules_of(life, slot).mind, teller, common, True)
    for kind in range(beliefs.shape[1]):
        if common >> kind & 1 and tell(beliefs[slot, kind], beliefs[other, kind], teller):
            report(life, life.jivas[other], Happening.TAUGHT, kind, 0.0).other = teller
    tell_lessons(life, slot, other)


@inline
def is_fertile(life: Life, jiva: Jiva, called: bool) -> bool:
    """Word of a secret, brought at the Deva's call, gives heart for a child sooner."""
    rules, tick = life.rules[jiva.clan].clans, life.clock.tick
    if is_short(life, jiva, rules.well_fed):
        return False
    gap = min(rules.birth_gap, rules.called_gap) if called else rules.birth_gap
    return rules.breed and tick - jiva.born >= rules.adult_age and tick - jiva.last_child >= gap


@kernel
def _have_child(life: Life, mother: int, father: int) -> None:
    """The child gets both parents' GAs, hears their beliefs, and takes their mean trust.

    Each of her traits is from one of them.
    """
    parent = life.jivas[mother]
    slot = add_jiva(life, parent.clan, parent.place.x, parent.place.y)
    child, mind, lessons = life.jivas[slot], mind_at(life.minds, slot), 0
    child.trust = (parent.trust + life.jivas[father].trust) / 2
    inherit_traits(life, child, parent, life.jivas[father])
    note_parents(life, slot, mother, father)
    for vital in range(VITALS):
        child.levels[vital] *= NEWBORN
    for source in (mother, father):
        elder, elders_mind = life.jivas[source], mind_at(life.minds, source)
        elder.last_child = life.clock.tick
        energy = elder.levels[Vital.ENERGY.value] - life.rules[parent.clan].clans.birth_cost
        elder.levels[Vital.ENERGY.value] = max(0.0, energy)
        lessons += inherit(mind, elders_mind, life.rules[parent.clan].mind, elder.id)
    life.clans[child.clan].births += 1
    report(life, child, Happening.BORN, EDGE, float(lessons)).other = parent.id
    inherit_lessons(life, mother, slot)
    inherit_lessons(life, father, slot)


@kernel
def add_jiva(life: Life, clan: int, x: int, y: int) -> int:
    """Add a newborn with only instincts. The clan must have a free slot, which is returned."""
    slot, clock = clan * seats_of(life), life.clock
    while life.jivas[slot].alive:
        slot += 1
    jiva = life.jivas[slot]
    jiva.id, jiva.clan, jiva.alive = clock.next_jiva, clan, True
    jiva.born = jiva.due = jiva.last_child = jiva.calm_until = jiva.ill_until = clock.tick
    jiva.phase, jiva.cause, jiva.cause_kind = Phase.ACTING, Cause.WEAKNESS, EDGE
    jiva.origin_x, jiva.origin_y, jiva.home_x, jiva.home_y = x, y, x, y
    jiva.ailments = jiva.guarded_until = jiva.speaks_until = 0
    jiva.trust, jiva.journey.under_way = life.rules[clan].trust.trust, False
    for vital in range(VITALS):
        jiva.levels[vital] = life.rules[clan].body.start
    appear(life, JIVAS, life.jivas, slot, x, y)
    clear(mind_at(life.minds, slot), life.instincts, draw(clock.jiva_stream))
    forget(life, slot)
    begin_story(life.people.stories[slot])
    clock.next_jiva += 1
    life.clans[clan].alive += 1
    return slot
