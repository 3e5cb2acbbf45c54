"""Strangers: castaways who wait near a camp to be told the secret of the nearest season.

Only a vidya can send somebody to tell them. If nobody comes, they go to the second largest clan.
"""

from vidya.beings.events import Happening, new_event
from vidya.beings.jivas.body import report
from vidya.beings.jivas.clan import add_jiva
from vidya.beings.jivas.knowing import knows
from vidya.beings.jivas.lessons import bring_lesson, tell_all
from vidya.beings.jivas.traits import draw_traits
from vidya.beings.jivas.trust import judge
from vidya.beings.state import NOBODY, PLAYER, Judgement, Life, slots_of
from vidya.core.intrinsics import wide
from vidya.core.jit import inline, kernel
from vidya.core.rng import below, uniform
from vidya.sim.state import Bot, State, Strangers
from vidya.world.cells import STEP_X, STEP_Y, is_open, open_way_near
from vidya.world.hardships import strikes_by
from vidya.world.state import EDGE, FOREVER

REACH = 2  # cells from which they can be greeted
HEADINGS = 8
TIME_TO_ANSWER = 100  # ticks


@kernel
def tick_strangers(state: State) -> None:
    """They come to the player's camp, and to that of each rival who has a Deva."""
    life, rules, tick = state.life, state.rules.strangers, state.life.clock.tick
    for clan in range(len(life.clans)):
        strangers = state.strangers[clan]
        if strangers.count > 0:
            _wait(state, clan, strangers)
        elif max(rules.first, strangers.due) <= tick <= rules.until - rules.stay:
            has_deva = clan == PLAYER or state.deva_rules[clan].bot != Bot.NONE
            if has_deva and life.clans[clan].alive > 0:
                _arrive(state, clan, strangers)


@inline
def _arrive(state: State, clan: int, strangers: Strangers) -> None:
    life, rules, stream = state.life, state.rules.strangers, strangers.stream
    soonest, latest = _soonest_and_latest(state)
    if soonest == NOBODY:
        return
    strangers.wanted, strangers.favourite = soonest, below(stream, len(life.clans))
    strangers.x, strangers.y = _spot_near_camp(state, clan, strangers)
    strangers.count = 1 + (uniform(stream) < rules.pairs)
    strangers.due, strangers.trusted = life.clock.tick + _stay_for(state, clan), EDGE
    if uniform(stream) < rules.lore and latest != soonest:
        right, pair = uniform(stream) < state.rules.sign_truth, life.lore.secrets[latest]
        strangers.trusted = pair.kinds[wide(right == (pair.kinds[1] == pair.true_kind))]
    index = new_event(life.events, life.clock.tally, life.clock.tick, Happening.STRANGERS)
    event = life.events[index]
    event.clan, event.x, event.y = clan, strangers.x, strangers.y
    event.kind, event.other, event.amount = strangers.trusted, soonest, strangers.count


@inline
def _stay_for(state: State, clan: int) -> int:
    """If the store is empty, they wait for its next vidya, unless the Silence comes first."""
    deva, rules, tick = state.deva_rules[clan], state.rules.strangers, state.life.clock.tick
    longer = deva.refill - state.devas[clan].charge + TIME_TO_ANSWER
    comes = deva.refills and deva.wakes <= tick and tick + longer <= min(deva.silence, rules.until)
    is_empty = state.devas[clan].charge < deva.refill
    return max(rules.stay, longer if is_empty and comes else 0)


@inline
def _spot_near_camp(state: State, clan: int, strangers: Strangers) -> tuple[int, int]:
    """The end of a walk from the camp, on the first heading that gets far enough, or the best."""
    camp, world, rules = state.life.clans[clan], state.life.world, state.rules.strangers
    steps = rules.distance[0] + below(strangers.stream, rules.distance[1] - rules.distance[0] + 1)
    first, most = below(strangers.stream, HEADINGS), 0
    best_x, best_y = wide(camp.camp_x), wide(camp.camp_y)
    for turn in range(HEADINGS):
        x, y = wide(camp.camp_x), wide(camp.camp_y)
        for _ in range(steps if most < rules.distance[0] else 0):
            heading = (first + turn + below(strangers.stream, 2)) % HEADINGS
            way = open_way_near(world, x, y, heading, 1)
            x, y = (x + STEP_X[way], y + STEP_Y[way]) if way >= 0 else (x, y)
        gap = max(abs(x - camp.camp_x), abs(y - camp.camp_y))
        if gap > most:
            best_x, best_y, most = x, y, gap
    return best_x, best_y


@inline
def _soonest_and_latest(state: State) -> tuple[int, int]:
    """The secrets in play whose hardships end first and last after a stay, or else NOBODY."""
    secrets, tick = state.life.lore.secrets, state.life.clock.tick
    soonest, latest, least, most = NOBODY, NOBODY, FOREVER, -1
    for secret in range(len(secrets)):
        hardship = state.rules.hardships[secrets[secret].hardship]
        passed = strikes_by(hardship, tick + state.rules.strangers.stay - hardship.lasts)
        if secrets[secret].appears <= tick and passed < hardship.times:
            strikes = hardship.first + passed * hardship.every
            soonest, least = (secret, strikes) if strikes < least else (soonest, least)
            latest, most = (secret, strikes) if strikes > most else (latest, most)
    return soonest, latest


@kernel
def note_envoy(state: State, slot: int, x: int, y: int) -> None:
    """She follows a vidya to a cell. If strangers are beside it, she is on her way to them."""
    jiva = state.life.jivas[slot]
    strangers = state.strangers[jiva.clan]
    if is_beside(strangers, x, y) and can_welcome(state.life, strangers, slot):
        strangers.envoy = jiva.id
    elif strangers.envoy == jiva.id:
        strangers.envoy = NOBODY


@inline
def is_beside(strangers: Strangers, x: int, y: int) -> bool:
    return strangers.count > 0 and max(abs(x - strangers.x), abs(y - strangers.y)) <= REACH


@inline
def _wait(state: State, clan: int, strangers: Strangers) -> None:
    """They stay past their time for one who is on her way."""
    life, envoy = state.life, NOBODY
    for slot in slots_of(life, clan):
        jiva = life.jivas[slot]
        if jiva.alive and jiva.id == strangers.envoy and jiva.journey.under_way:
            envoy = slot
    if envoy == NOBODY or not can_welcome(life, strangers, envoy):
        strangers.envoy = NOBODY
        if life.clock.tick >= strangers.due:
            _join(state, strangers, second_clan(life, strangers), NOBODY)
    elif is_beside(strangers, life.jivas[envoy].place.x, life.jivas[envoy].place.y):
        _join(state, strangers, clan, envoy)
        _end_the_errand(life, envoy)


@inline
def can_welcome(life: Life, strangers: Strangers, slot: int) -> bool:
    return _has_room(life, life.jivas[slot].clan) and knows(life, slot, strangers.wanted)


@inline
def _has_room(life: Life, clan: int) -> bool:
    return life.clans[clan].alive < life.rules[clan].clans.max_size


@kernel
def second_clan(life: Life, strangers: Strangers) -> int:
    """The second largest, or the next that has room. It is NOBODY if none has."""
    leader, second = _largest_but(life, strangers, NOBODY), NOBODY
    if leader != NOBODY:
        second = _largest_but(life, strangers, leader)
    return leader if second == NOBODY and leader != NOBODY and _has_room(life, leader) else second


@inline
def _largest_but(life: Life, strangers: Strangers, leader: int) -> int:
    """Past a leader, only clans with room count."""
    largest, most = NOBODY, 0
    for turn in range(len(life.clans)):
        clan = (strangers.favourite + turn) % len(life.clans)
        counts = leader == NOBODY or (clan != leader and _has_room(life, clan))
        if counts and life.clans[clan].alive > most:
            largest, most = clan, life.clans[clan].alive
    return largest


@kernel
def _join(state: State, strangers: Strangers, clan: int, envoy: int) -> None:
    """As many as there is room for: where they stand if an envoy came, and else at the camp."""
    life, rules = state.life, state.rules.strangers
    for _ in range(strangers.count if clan != NOBODY else 0):
        camp, welcomed = life.clans[clan], envoy != NOBODY
        if not _has_room(life, clan):
            break
        at = (strangers.x, strangers.y) if welcomed else (camp.camp_x, camp.camp_y)
        x, y = _standing_room(life, clan, wide(at[0]), wide(at[1]))
        slot = add_jiva(life, clan, x, y)
        jiva = life.jivas[slot]
        jiva.born -= life.rules[clan].clans.adult_age
        draw_traits(life, jiva)
        camp.joined += 1
        life.people.stories[slot].joined = life.clock.tick
        event = report(life, jiva, Happening.JOINED, strangers.trusted, float(strangers.count))
        event.other = life.jivas[envoy].id if welcomed else NOBODY
        bring_lesson(life, slot, wide(strangers.trusted))
        if welcomed:
            tell_all(life, envoy, slot)
    strangers.count, strangers.envoy = 0, NOBODY
    strangers.due += rules.gap // 2 + below(strangers.stream, rules.gap)


@inline
def _standing_room(life: Life, clan: int, x: int, y: int) -> tuple[int, int]:
    """That cell, or else that of one of the clan, since a brush may have blocked it."""
    for slot in slots_of(life, clan):
        if life.jivas[slot].alive and not is_open(life.world, x, y):
            x, y = wide(life.jivas[slot].place.x), wide(life.jivas[slot].place.y)
    return x, y


@inline
def _end_the_errand(life: Life, slot: int) -> None:
    """Her zeal ends, with that of the kin who were only following."""
    jiva = life.jivas[slot]
    judge(life, jiva, jiva.journey.kind, Judgement.WELCOMED)
    for other in slots_of(life, jiva.clan):
        if not life.jivas[other].journey.under_way:
            life.minds.heads[other].zeal = 0.0
