"""The life of a lesson: tried, told, inherited, stolen, unlearnt, forgotten and lost."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report, sight_of
from vidya.beings.jivas.camp import is_at_camp
from vidya.beings.jivas.knowing import (
    false_kind_of,
    holders,
    is_any_sure,
    is_sure,
    is_warned,
    kind_held,
    knows,
    knows_any,
)
from vidya.beings.jivas.stories import remember
from vidya.beings.jivas.traits import BLABBING, PRYING, TELLING, factor_of
from vidya.beings.jivas.trust import judge
from vidya.beings.lore import (
    CARRIED_EVIDENCE,
    LINE_KEPT,
    LOOKS,
    SIGNS_KEPT,
    Evidence,
    Learnt,
    Lesson,
)
from vidya.beings.occupancy import first_at
from vidya.beings.people import Milestone, Trait
from vidya.beings.rules import JIVAS
from vidya.beings.state import NOBODY, PLAYER, Jiva, Judgement, Life, rules_of, slots_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import uniform
from vidya.mind.beliefs import tell
from vidya.mind.inherit import forget_kind
from vidya.mind.migrants import tell_of_finds
from vidya.mind.state import Source, is_followed, mind_at
from vidya.world.cells import square_around
from vidya.world.state import VITALS


@inline
def is_called(life: Life, slot: int) -> bool:
    """Whether she is at the camp with a secret to tell, because a vidya has just called her."""
    jiva = life.jivas[slot]
    return life.clock.tick < jiva.speaks_until and is_at_camp(life, jiva) and knows_any(life, slot)


@inline
def note_sign(evidence: Evidence, x: int, y: int, tick: int) -> None:
    """Keep the place of a sign that is about to be counted."""
    seat = (evidence.animals + evidence.rivals_well + evidence.rivals_ill) % SIGNS_KEPT
    evidence.x[seat], evidence.y[seat], evidence.ticks[seat] = x, y, tick


@kernel
def witness_trial(life: Life, slot: int, kind: int) -> None:
    """She is using `kind`. If it is a look-alike, anyone can see what it does to her."""
    jiva, led = life.jivas[slot], is_followed(life.minds.heads[slot].decision.advice.verdict)
    for secret in range(len(life.lore.secrets)):
        rules, lesson = life.lore.secrets[secret], life.lore.lessons[slot, secret]
        well, tried = kind == rules.true_kind, lesson.tried and not lesson.carried
        for look in range(LOOKS):
            if kind == rules.kinds[look] and not (well and tried):
                _count_trial(life, jiva, life.lore.evidence[secret, look], well)
                life.clans[jiva.clan].tried |= 1 << kind
            if kind == rules.kinds[look] and led and not well:
                _make_wary(life, jiva.clan, secret)
        if kind == false_kind_of(life, secret):
            _unlearn(life, slot, secret, NOBODY)


@kernel
def note_trial(life: Life, slot: int, kind: int) -> None:
    """Her mind has just learnt from using `kind`, which may be a secret."""
    for secret in range(len(life.lore.secrets)):
        lesson = life.lore.lessons[slot, secret]
        if kind == life.lore.secrets[secret].true_kind and life.minds.beliefs[slot, kind].evidence:
            _unlearn(life, slot, secret, NOBODY)
            if lesson.carried and not is_any_sure(life, life.jivas[slot].clan, secret):
                report(life, life.jivas[slot], Happening.BORNE_OUT, kind, 0.0)
            if lesson.how == Learnt.NOT:
                lesson.from_deva, lesson.links = life.jivas[slot].outcome.guided, 0
                _take_up(
                    life, slot, secret, Learnt.DEVA if lesson.from_deva else Learnt.ALONE, NOBODY
                )
            lesson.tried, lesson.carried = True, False
            _show_rivals(life, slot, secret)


@inline
def _count_trial(life: Life, jiva: Jiva, evidence: Evidence, well: bool) -> None:
    if jiva.clan == PLAYER:
        evidence.own_well += well
        evidence.own_ill += not well
    else:
        note_sign(evidence, jiva.place.x, jiva.place.y, life.clock.tick)
        evidence.rivals_well += well
        evidence.rivals_ill += not well


@inline
def _make_wary(life: Life, clan: int, secret: int) -> None:
    for slot in slots_of(life, clan):
        life.lore.lessons[slot, secret].wary_until = (
            life.clock.tick + life.rules[clan].clans.wariness
        )


@kernel
def _take_up(life: Life, slot: int, secret: int, how: Learnt, teller: int) -> None:
    jiva, lesson = life.jivas[slot], life.lore.lessons[slot, secret]
    lesson.how, lesson.teller, lesson.heard = how, teller, life.clock.tick
    if lesson.links == 0:
        lesson.began = life.clock.tick
    lesson.line[min(lesson.links, LINE_KEPT - 1)] = jiva.id
    lesson.links += 1
    kind = kind_held(life, slot, secret)
    count = holders(life, jiva.clan, secret, kind)
    event = report(life, jiva, Happening.LEARNT, kind, float(count))
    event.detail, event.other = how, teller
    remember(life, slot, Milestone.LEARNT, kind, teller, how.value)


@kernel
def _unlearn(life: Life, slot: int, secret: int, teller: int) -> None:
    """If her lesson is mistaken, she now knows better."""
    jiva, lesson, kind = (
        life.jivas[slot],
        life.lore.lessons[slot, secret],
        false_kind_of(life, secret),
    )
    if lesson.mistaken:
        forget_kind(mind_at(life.minds, slot), kind, life.instincts[kind])
        _blank(lesson)
        left = holders(life, jiva.clan, secret, kind)
        report(life, jiva, Happening.UNLEARNT, kind, float(left)).other = teller


@inline
def _show_rivals(life: Life, slot: int, secret: int) -> None:
    """A rival who has her in sight may see what she does."""
    jiva = life.jivas[slot]
    rows, columns = square_around(
        life.world, jiva.place.x, jiva.place.y, life.rules[jiva.clan].body.sight
    )
    for y in rows:
        for x in columns:
            other, gap = first_at(life, JIVAS, x, y), abs(x - jiva.place.x)
            while other != NOBODY:
                rival = life.jivas[other]
                sees = max(gap, abs(y - jiva.place.y)) <= sight_of(
                    life.rules[rival.clan].body, rival
                )
                if sees and rival.clan != jiva.clan and not knows(life, other, secret):
                    _try_stealing(life, slot, other, secret)
                other = wide(rival.place.next)


@inline
def _try_stealing(life: Life, slot: int, thief: int, secret: int) -> None:
    chance = rules_of(life, thief).clans.stealing
    chance *= factor_of(life.jivas[thief], Trait.CURIOSITY, PRYING)
    chance *= factor_of(life.jivas[slot], Trait.TALKATIVENESS, BLABBING)
    if uniform(life.clock.jiva_stream) < chance:
        _pass_on(life, slot, thief, secret, Learnt.STOLEN)


@kernel
def tell_lessons(life: Life, slot: int, other: int) -> None:
    """Each secret comes up by chance: often at the camp, and seldom elsewhere. One whom a vidya
    called to the camp needs no such chance, unless she is quiet."""
    rules, jiva, beliefs = rules_of(life, slot).clans, life.jivas[slot], life.minds.beliefs
    at_camp = is_at_camp(life, jiva)
    called = is_called(life, slot)
    chance = 1.0 if called else rules.camp_telling if at_camp else rules.telling
    chance *= factor_of(jiva, Trait.TALKATIVENESS, TELLING)
    for secret in range(len(life.lore.secrets)):
        if uniform(life.clock.jiva_stream) >= chance:
            continue
        if is_warned(life, slot, secret):
            _unlearn(life, other, secret, jiva.id)
            false_kind = false_kind_of(life, secret)
            if tell(beliefs[slot, false_kind], beliefs[other, false_kind], jiva.id):
                report(life, life.jivas[other], Happening.TAUGHT, false_kind, 0.0).other = jiva.id
        if not knows(life, slot, secret):
            continue
        news = not knows(life, other, secret) or is_sure(life, slot, secret) > is_sure(
            life, other, secret
        )
        if called and jiva.journey.under_way and news:  # she was sent home to some purpose
            judge(life, jiva, kind_held(life, slot, secret), Judgement.HELPED)
        _pass_on(life, slot, other, secret, Learnt.TOLD)


@kernel
def inherit_lessons(life: Life, parent: int, child: int) -> None:
    """She has her parents' beliefs already. A mistaken one stays only with its lesson."""
    for secret in range(len(life.lore.secrets)):
        if knows(life, parent, secret):
            _pass_on(life, parent, child, secret, Learnt.BORN)
        mistaken, kind = life.lore.lessons[child, secret].mistaken, false_kind_of(life, secret)
        if life.lore.lessons[parent, secret].mistaken and not (
            mistaken or is_warned(life, child, secret)
        ):
            forget_kind(mind_at(life.minds, child), kind, life.instincts[kind])


@kernel
def tell_all(life: Life, slot: int, other: int) -> None:
    for secret in range(len(life.lore.secrets)):
        if knows(life, slot, secret):
            _pass_on(life, slot, other, secret, Learnt.TOLD)


@kernel
def bring_lesson(life: Life, slot: int, kind: int) -> None:
    """She trusts `kind` from another island, if it is a look-alike here."""
    for secret in range(len(life.lore.secrets)):
        rules, lesson = life.lore.secrets[secret], life.lore.lessons[slot, secret]
        if kind == rules.kinds[0] or kind == rules.kinds[1]:
            lesson.tried, lesson.carried, lesson.mistaken = True, True, kind != rules.true_kind
            lesson.how, lesson.teller, lesson.from_deva = Learnt.BORN, NOBODY, False
            lesson.began, lesson.links, lesson.line[0] = life.clock.tick, 1, life.jivas[slot].id
            belief = life.minds.beliefs[slot, kind]
            belief.evidence, belief.source, belief.teller = CARRIED_EVIDENCE, Source.KIN, NOBODY
            for vital in range(VITALS):
                belief.effect[vital] = life.world.kinds[rules.true_kind].effect[vital]


@kernel
def _pass_on(life: Life, slot: int, other: int, secret: int, how: Learnt) -> None:
    """Hearsay is only as fresh as its teller's. A mistake takes in nobody who knows better."""
    kind, teller, minds = kind_held(life, slot, secret), life.jivas[slot].id, life.minds
    told, heard = life.lore.lessons[slot, secret], life.lore.lessons[other, secret]
    if not told.mistaken:
        _unlearn(life, other, secret, teller)
    elif is_warned(life, other, secret) or (knows(life, other, secret) and not heard.mistaken):
        return
    tell(minds.beliefs[slot, kind], minds.beliefs[other, kind], teller)
    rules, own_clan = rules_of(life, other).mind, how != Learnt.STOLEN
    tell_of_finds(minds.heads[slot], minds.heads[other], rules, teller, 1 << kind, own_clan)
    freshness = life.clock.tick if told.tried else wide(told.heard)
    if heard.how == Learnt.NOT:
        heard.carried, heard.mistaken = told.carried, told.mistaken
        heard.began, heard.links = told.began, told.links * own_clan
        for link in range(LINE_KEPT):
            heard.line[link] = told.line[link]
        _take_up(life, other, secret, how, teller)
        heard.heard, heard.from_deva = freshness, told.from_deva and own_clan
        if own_clan:
            remember(life, slot, Milestone.TAUGHT, kind, life.jivas[other].id, 0)
    heard.heard, heard.carried = max(heard.heard, freshness), heard.carried and told.carried


@kernel
def fade_hearsay(life: Life, slot: int) -> None:
    for secret in range(len(life.lore.secrets)):
        lesson, kind = life.lore.lessons[slot, secret], kind_held(life, slot, secret)
        stale = life.clock.tick - lesson.heard > rules_of(life, slot).clans.forgetting
        if knows(life, slot, secret) and stale and not lesson.tried:
            forget_kind(mind_at(life.minds, slot), kind, life.instincts[kind])
            report(life, life.jivas[slot], Happening.FORGOT, kind, 0.0)
            _give_up(life, slot, secret)


@kernel
def bury_lessons(life: Life, slot: int) -> None:
    """Leave a dead Jiva's row blank."""
    for secret in range(len(life.lore.secrets)):
        if knows(life, slot, secret):
            lost = _give_up(life, slot, secret)
            life.people.stories[slot].lost |= wide(lost) << secret
        lesson = life.lore.lessons[slot, secret]
        lesson.relied, lesson.examined, lesson.warded_until = False, False, 0


@inline
def _give_up(life: Life, slot: int, secret: int) -> bool:
    """Returns whether it is lost to her clan."""
    jiva, lesson = life.jivas[slot], life.lore.lessons[slot, secret]
    kind, mistaken = kind_held(life, slot, secret), lesson.mistaken
    _blank(lesson)
    lost = holders(life, jiva.clan, secret, kind) == 0
    if lost and life.clans[jiva.clan].alive > 0:
        report(life, jiva, Happening.LESSON_LOST, kind, 0.0)
    return lost and not mistaken


@inline
def _blank(lesson: Lesson) -> None:
    lesson.how = Learnt.NOT
    lesson.tried = lesson.carried = lesson.mistaken = False
