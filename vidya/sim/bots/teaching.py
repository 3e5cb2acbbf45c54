"""How a bot teaches: it judges a pair of look-alikes, picks a pupil, and leads her to one."""

from vidya.beings.jivas.body import is_short, sight_of
from vidya.beings.jivas.camp import is_at_camp
from vidya.beings.jivas.clan import is_fertile
from vidya.beings.jivas.hunches import look_beside
from vidya.beings.jivas.knowing import holders, is_any_sure, is_sure, knows_any
from vidya.beings.jivas.remedies import is_wary
from vidya.beings.jivas.thinking import goal_of
from vidya.beings.lore import LOOKS
from vidya.beings.people import Trait
from vidya.beings.state import NOBODY, Life, rules_of, slots_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.records import Array
from vidya.mind.state import is_followed
from vidya.sim.bots.moves import Move, along, has_spare, is_free, is_gaining, is_safe, no_move
from vidya.sim.deva import vidyas_held
from vidya.sim.state import Bot, State
from vidya.sim.strangers import can_welcome, second_clan
from vidya.world.distances import downhill, source_of
from vidya.world.hardships import strikes_by
from vidya.world.state import FAR, FOREVER, Vital

UNDECIDED = -1
# The ticks left before a hardship, from which it acts on a lead of two signs, of one, and of none.
TIME_FOR_THREE, TIME_FOR_TWO, TIME_FOR_ONE = 1100, 450, 200
NEAR = 300  # ticks before a hardship, from which those who do not know its answer are in danger
BUSY = 0.5  # with a need this empty, a Jiva has cares of her own and may well refuse
BUSY_STEPS = 40  # that a busy pupil counts as, when she is compared with others
FRAIL_STEPS = 100  # and one who would not survive the wrong look-alike
QUIET_STEPS = 10  # and one who never talks
DULL_STEPS = 20  # and, for a hunch, one with no curiosity
FRAIL = 0.6  # of full vitality
TIME_TO_TELL = 800  # ticks before a hardship, from which hearsay will last
LEAST_HEARERS = 2
NEAR_STEPS = 10
LESSON_STEPS = 10  # of an envoy's walk, that each lesson for the strangers makes up for
LONGEST_LEAD = 40  # steps, for a pupil who is not the first


@kernel
def first_lesson(state: State, clan: int) -> tuple[Move, int]:
    """A move toward the most pressing secret that nobody knows, and the vidyas to keep for it."""
    life, move, kept, soonest = state.life, no_move(), 0, FOREVER
    for secret in range(len(life.lore.secrets)):
        wait, look = _wait_for(state, secret), _judge(state, clan, secret)
        if wait >= soonest or look == UNDECIDED or is_any_sure(life, clan, secret):
            continue
        kind, trail = life.lore.secrets[secret].kinds[look], life.lore.trails[secret, look]
        if _needs_no_showing(life, clan, secret, look):
            continue
        pupil, least, bound = NOBODY, FAR, False
        for slot in slots_of(life, clan):
            if life.jivas[slot].alive and not is_wary(life, slot, secret):
                cost, bound = _cost_of(life, slot, trail), bound or _is_bound_for(life, slot, kind)
                pupil, least = (slot, cost) if cost < least else (pupil, least)
        if pupil != NOBODY:
            move, kept, soonest = no_move() if bound else _lead(state, pupil, trail), 2, wait
    return move, kept


@inline
def _needs_no_showing(life: Life, clan: int, secret: int, look: int) -> bool:
    """Whether most of the clan trust it from an earlier island, and can see it from the camp."""
    camp, kind = life.clans[clan], life.lore.secrets[secret].kinds[look]
    near = life.lore.trails[secret, look, camp.camp_y, camp.camp_x] <= life.rules[clan].body.sight
    return near and 2 * holders(life, clan, secret, kind) > camp.alive


@kernel
def ask_for_hunch(state: State, clan: int) -> Move:
    """Send a Jiva who sees one of an undecided pair to its side. A curious one is best."""
    life, move, least = state.life, no_move(), FOREVER
    for secret in range(len(life.lore.secrets)):
        wait = _wait_for(state, secret)
        if wait == FOREVER or _judge(state, clan, secret) != UNDECIDED:
            continue
        for slot in slots_of(life, clan):
            jiva = life.jivas[slot]
            if jiva.alive and _is_off_to_examine(life, slot):
                return no_move()
            for look in range(LOOKS if is_free(life, slot) and not _is_busy(life, slot) else 0):
                trail = life.lore.trails[secret, look]
                steps = wide(trail[jiva.place.y, jiva.place.x])
                cost = wait + steps + int(DULL_STEPS * (1 - jiva.traits[Trait.CURIOSITY.value]))
                if 1 < steps <= sight_of(rules_of(life, slot).body, jiva) and cost < least:
                    x, y = downhill(life.world, trail, jiva.place.x, jiva.place.y, steps - 1)
                    if look_beside(life, slot, x, y) != NOBODY:
                        move, least = Move(slot, x, y), cost
    return move if is_safe(life, move) else no_move()


@inline
def _is_off_to_examine(life: Life, slot: int) -> bool:
    decision = life.minds.heads[slot].decision
    if not (decision.pending and is_followed(decision.advice.verdict)):
        return False
    x, y = goal_of(life.jivas[slot], decision)
    return look_beside(life, slot, x, y) != NOBODY


@kernel
def call_to_camp(state: State, clan: int, for_a_child: bool) -> Move:
    """Call one who knows a secret that several there need, or else one who could have a child
    there. A talker is best, and one who is near."""
    life, move, best = state.life, no_move(), 0.0
    camp = life.clans[clan]
    for slot in slots_of(life, clan):
        jiva = life.jivas[slot]
        hearers = _mates_for(life, slot) if for_a_child else _hearers_of(state, clan, slot)
        if jiva.alive and hearers and life.clock.tick < jiva.speaks_until:
            return no_move()
        gap = max(abs(camp.camp_x - jiva.place.x), abs(camp.camp_y - jiva.place.y))
        near = gap <= sight_of(rules_of(life, slot).body, jiva)
        enough = hearers >= (1 if for_a_child else LEAST_HEARERS)
        if enough and near and is_free(life, slot) and not _is_busy(life, slot):
            worth = hearers * jiva.traits[Trait.TALKATIVENESS.value] / (gap + NEAR_STEPS)
            if worth > best:
                move, best = Move(slot, wide(camp.camp_x), wide(camp.camp_y)), worth
    return move if is_safe(life, move) else no_move()


@kernel
def _mates_for(life: Life, slot: int) -> int:
    """Those at the camp with whom a call would bring her a child."""
    jiva, count = life.jivas[slot], 0
    has_room = life.clans[jiva.clan].alive < rules_of(life, slot).clans.max_size
    if jiva.alive and has_room and knows_any(life, slot) and is_fertile(life, jiva, True):
        for other in slots_of(life, jiva.clan):
            mate = life.jivas[other]
            there = other != slot and mate.alive and is_at_camp(life, mate)
            count += there and is_fertile(life, mate, True)
    return count


@kernel
def _hearers_of(state: State, clan: int, slot: int) -> int:
    """The lessons that she could give at the camp now, of secrets whose seasons are at hand."""
    life, count = state.life, 0
    for secret in range(len(life.lore.secrets)):
        if is_sure(life, slot, secret) and _wait_for(state, secret) <= TIME_TO_TELL:
            for other in slots_of(life, clan):
                mate = life.jivas[other]
                count += mate.alive and is_at_camp(life, mate) and not is_sure(life, other, secret)
    return count


@kernel
def welcome_strangers(state: State, clan: int) -> Move:
    """Send one who sees them and knows the most, unless they would come to this clan anyway."""
    life, strangers, move, least = state.life, state.strangers[clan], no_move(), FOREVER
    if strangers.count == 0 or strangers.envoy != NOBODY or second_clan(life, strangers) == clan:
        return move
    for slot in slots_of(life, clan):
        jiva = life.jivas[slot]
        gap = max(abs(strangers.x - jiva.place.x), abs(strangers.y - jiva.place.y))
        sees = gap <= sight_of(life.rules[clan].body, jiva)
        able = is_free(life, slot) and can_welcome(life, strangers, slot)
        if sees and able and not _is_busy(life, slot):
            cost = gap
            for secret in range(len(life.lore.secrets)):
                useful = is_sure(life, slot, secret) and _wait_for(state, secret) < FOREVER
                cost -= LESSON_STEPS * useful
            if cost < least:
                move, least = Move(slot, wide(strangers.x), wide(strangers.y)), cost
    return move if is_safe(life, move) else no_move()


@kernel
def further_lesson(state: State, clan: int, urgent: bool) -> Move:
    """Show a known secret to one more Jiva: one in danger, or else any while vidyas are spare."""
    life, move, least = state.life, no_move(), FOREVER
    spare = has_spare(state, clan)
    for secret in range(len(life.lore.secrets)):
        wait, look = _wait_for(state, secret), _judge(state, clan, secret)
        timely = wait <= NEAR if urgent else spare and wait < FOREVER
        if not timely or look == UNDECIDED or not is_any_sure(life, clan, secret):
            continue
        kind, trail = life.lore.secrets[secret].kinds[look], life.lore.trails[secret, look]
        for slot in slots_of(life, clan):
            jiva = life.jivas[slot]
            if not jiva.alive or not _lacks(state, slot, secret, wait, urgent):
                continue
            steps, cost = trail[jiva.place.y, jiva.place.x], wait + _cost_of(life, slot, trail)
            if steps <= LONGEST_LEAD and cost < least and not _is_bound_for(life, slot, kind):
                offer = _lead(state, slot, trail)
                move, least = (offer, cost) if offer.slot != NOBODY else (move, least)
    return move


@inline
def _lacks(state: State, slot: int, secret: int, wait: int, urgent: bool) -> bool:
    """Whether she does not know it, and would try it. With vidyas to spare, also whether she
    will forget it before it is needed, or meet its hardship unwarded."""
    life, tick = state.life, state.life.clock.tick
    lesson = life.lore.lessons[slot, secret]
    if not is_sure(life, slot, secret):
        return not is_wary(life, slot, secret)
    fades = (
        not lesson.tried
        and lesson.heard + rules_of(life, slot).clans.forgetting < tick + wait + NEAR
    )
    exposed = lesson.warded_until <= tick + wait < tick + life.lore.secrets[secret].wards // 2
    return not urgent and (fades or exposed)


@inline
def _wait_for(state: State, secret: int) -> int:
    """Ticks until its hardship, or FOREVER if that is over or the secret has yet to appear."""
    rules, tick = state.life.lore.secrets[secret], state.life.clock.tick
    hardship = state.rules.hardships[rules.hardship]
    passed = strikes_by(hardship, tick + NEAR // 2 - hardship.lasts)  # or too nearly to matter
    if tick < rules.appears or passed >= hardship.times:
        return FOREVER
    return max(0, hardship.first + passed * hardship.every - tick)


@kernel
def _judge(state: State, clan: int, secret: int) -> int:
    """The look-alike that it takes for the true one, or UNDECIDED while it waits for signs."""
    lore, reads_signs = state.life.lore, state.deva_rules[clan].bot != Bot.GUESSER
    own, kinds = state.life.clans[clan], lore.secrets[secret].kinds
    for look in range(LOOKS):
        this, other = lore.evidence[secret, look], lore.evidence[secret, 1 - look]
        thrived = this.own_well + this.rivals_well and (reads_signs or own.tried >> kinds[look] & 1)
        sickened = other.own_ill + other.rivals_ill
        if thrived or (sickened and (reads_signs or own.tried >> kinds[1 - look] & 1)):
            return look
    lead = _signs_for(state.life, clan, secret, 1) - _signs_for(state.life, clan, secret, 0)
    wait = _wait_for(state, secret)
    wanted = int(wait > TIME_FOR_THREE) + int(wait > TIME_FOR_TWO) + int(wait > TIME_FOR_ONE)
    if reads_signs and (lead or wanted):
        return int(lead > 0) if abs(lead) >= wanted else UNDECIDED
    trails = lore.trails[secret]
    return int(trails[1, own.camp_y, own.camp_x] < trails[0, own.camp_y, own.camp_x])


@inline
def _signs_for(life: Life, clan: int, secret: int, look: int) -> int:
    """A hunch counts as two signs, and the lore of an earlier island as one."""
    seen, kind = life.lore.evidence[secret, look], life.lore.secrets[secret].kinds[look]
    return int(seen.animals + 2 * seen.hunches + (holders(life, clan, secret, kind) > 0))


@inline
def _is_bound_for(life: Life, slot: int, kind: int) -> bool:
    decision = life.minds.heads[slot].decision
    return decision.pending and decision.plan[0].kind == kind


@kernel
def _cost_of(life: Life, slot: int, trail: Array) -> int:
    """A good pupil is near, strong, talkative and at ease, or is being led already."""
    jiva, full = life.jivas[slot], rules_of(life, slot).body.full
    quiet = 1 - jiva.traits[Trait.TALKATIVENESS.value]
    frail = jiva.levels[Vital.VITALITY.value] < FRAIL * full
    steps = int(trail[jiva.place.y, jiva.place.x])
    steps = steps // 2 if jiva.journey.under_way and steps < FAR else steps
    return int(
        steps + BUSY_STEPS * _is_busy(life, slot) + FRAIL_STEPS * frail + QUIET_STEPS * quiet
    )


@inline
def _is_busy(life: Life, slot: int) -> bool:
    return life.minds.heads[slot].decision.threatened or is_short(life, life.jivas[slot], BUSY)


@kernel
def _lead(state: State, slot: int, trail: Array) -> Move:
    """Point at the thing if she sees it. If not, point the way, with a vidya in hand to finish."""
    life, jiva = state.life, state.life.jivas[slot]
    if not is_free(life, slot):
        return no_move()
    short = vidyas_held(state, jiva.clan) < min(2, state.deva_rules[jiva.clan].store)
    x, y = source_of(life.world, trail, jiva.place.x, jiva.place.y)
    gap = max(abs(x - jiva.place.x), abs(y - jiva.place.y))
    if max(gap, trail[jiva.place.y, jiva.place.x] // 2) <= sight_of(
        rules_of(life, slot).body, jiva
    ):
        move = Move(slot, x, y)
    elif is_gaining(life, slot, trail) or short:
        return no_move()
    else:
        move = along(life, slot, trail)
    return move if is_safe(life, move) else no_move()
