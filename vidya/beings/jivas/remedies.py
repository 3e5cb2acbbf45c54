"""What a secret does for a Jiva in its hardship, beyond its effect on her needs."""

from vidya.beings.events import Happening
from vidya.beings.jivas.body import report
from vidya.beings.lore import Learnt
from vidya.beings.state import Life
from vidya.core.jit import inline, kernel
from vidya.world.state import VITALS, Vital

IN_NEED = 0.5  # of a need that the secret fills


@inline
def foresee_relief(life: Life, slot: int) -> None:
    """Tell the mind how much more a known secret would do for her while its hardship ails her."""
    for secret in range(len(life.lore.secrets)):
        rules, known = life.lore.secrets[secret], life.lore.lessons[slot, secret].how != Learnt.NOT
        ails = life.jivas[slot].ailments >> rules.hardship & 1
        life.scratch.relief[rules.true_kind] = rules.relief if known and ails else 0.0


@kernel
def take_remedy(life: Life, slot: int, kind: int) -> None:
    """She is about to use `kind`. If it is a secret, it ends her ailment and wards off the next."""
    jiva, full, vitality = life.jivas[slot], life.rules.body.full, Vital.VITALITY.value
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
