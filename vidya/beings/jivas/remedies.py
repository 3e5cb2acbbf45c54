"""What a secret does for a Jiva in its hardship, and what she expects of it from day to day."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import is_short, report
from vidya.beings.jivas.knowing import kind_held, knows
from vidya.beings.jivas.stories import remember
from vidya.beings.people import Milestone
from vidya.beings.state import NOBODY, Life, rules_of
from vidya.core.jit import inline, kernel
from vidya.world.state import VITALS, Vital

DESPERATE = 0.35  # of any need
DESPERATE_FEAR = 0.25
DREAD = 0.3  # of full vitality: the harm that she expects from what she shuns
IN_NEED = 0.5  # of a need that the secret fills


@inline
def secret_kinds(life: Life) -> int:
    """A bit for each look-alike."""
    kinds = 0
    for secret in life.lore.secrets:
        kinds |= 1 << secret.kinds[0] | 1 << secret.kinds[1]
    return kinds


@inline
def is_desperate(life: Life, slot: int, secret: int) -> bool:
    """In great need, during the hardship that the secret answers."""
    desperate = is_short(life, life.jivas[slot], DESPERATE)
    return desperate and bool(life.clock.hardships >> life.lore.secrets[secret].hardship & 1)


@kernel
def is_wary(life: Life, slot: int, secret: int) -> bool:
    """Whether she would touch neither look-alike. Knowledge overcomes that, and so does despair."""
    shuns = life.clock.tick < life.lore.lessons[slot, secret].wary_until
    return shuns and not knows(life, slot, secret) and not is_desperate(life, slot, secret)


@inline
def foresee_relief(life: Life, slot: int) -> None:
    """Tell the mind what else to expect just now: harm from a pair that she shuns, and relief
    from a secret that she knows while its hardship ails her. Who knows a season's secret also
    knows better than to walk to what that season withers."""
    life.scratch.doubted = 0
    for secret in range(len(life.lore.secrets)):
        rules, known = life.lore.secrets[secret], knows(life, slot, secret)
        ails = life.jivas[slot].ailments >> rules.hardship & 1
        for kind in rules.kinds:
            life.scratch.relief[kind] = (
                -DREAD * rules_of(life, slot).body.full * is_wary(life, slot, secret)
            )
        life.scratch.relief[kind_held(life, slot, secret)] += (
            rules.relief if known and ails else 0.0
        )
        life.scratch.doubted |= (
            rules.withers if known and life.clock.hardships >> rules.hardship & 1 else 0
        )


@inline
def fear_left(life: Life, slot: int) -> float:
    """The share of her fear of beasts. Desperate, she braves them for a secret that she knows."""
    braves = False
    for secret in range(len(life.lore.secrets)):
        braves |= knows(life, slot, secret) and is_desperate(life, slot, secret)
    return DESPERATE_FEAR if braves else 1.0


@kernel
def take_remedy(life: Life, slot: int, kind: int) -> None:
    """She is about to use `kind`. If it is a secret, it ends her ailment and wards off the next."""
    jiva, full, vitality = life.jivas[slot], rules_of(life, slot).body.full, Vital.VITALITY.value
    for secret in range(len(life.lore.secrets)):
        rules, lesson = life.lore.secrets[secret], life.lore.lessons[slot, secret]
        if kind != rules.true_kind:
            continue
        ailing = in_need = bool(jiva.ailments >> rules.hardship & 1)
        for vital in range(VITALS):
            fills = life.world.kinds[kind].effect[vital] > 0
            in_need |= fills and jiva.levels[vital] < IN_NEED * full
        if in_need and life.clock.hardships >> rules.hardship & 1 and not lesson.relied:
            lesson.relied = True
            report(life, jiva, Happening.RELIED, kind, 0.0).other = rules.hardship
            remember(life, slot, Milestone.RELIED, kind, NOBODY, 0)
        lesson.warded_until = life.clock.tick + rules.wards
        if rules.guards:
            jiva.guarded_until = lesson.warded_until
        if ailing:
            jiva.ailments ^= 1 << rules.hardship
            jiva.levels[vitality] = min(jiva.levels[vitality] + rules.relief, full)
            jiva.outcome.mishap[vitality] += rules.relief  # felt, but no part of her belief


@inline
def is_warded(life: Life, slot: int, hardship: int) -> bool:
    warded = False
    for secret in range(len(life.lore.secrets)):
        lasting = life.clock.tick < life.lore.lessons[slot, secret].warded_until
        warded |= lasting and life.lore.secrets[secret].hardship == hardship
    return warded
