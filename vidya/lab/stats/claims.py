"""The paper's claims, and the rule that judges each on our runs."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from vidya.core.records import Array
from vidya.lab.intervals import Difference, Margin, judged, seeds_needed, seeds_to_pass
from vidya.lab.measures import GAIN
from vidya.lab.stats.paper import PAPER_GAINS, PS, F, PaperRuns, cell_name

FAMILY = 51  # the comparisons behind all the claims
STRAIGHT = 0.1  # of a line's rise; on this grid a square or a logarithm strays 12% or more
HARMLESS = 1.0  # GVC points
# The paper's leads are 23.7 and 37.1 points. This is under half of the smaller, on gains that run
# from -100 to 100.
LARGE = Margin(10, 200)
SUPPORTED, CONTRADICTED, INCONCLUSIVE = "supported", "contradicted", "inconclusive"
SMALL = "no large effect"

BySeed = Mapping[str, Array]  # a name, and a value for each seed
Evidence = dict[str, Difference]


class Claim(NamedTuple):
    title: str
    verdict: str
    finding: str
    rule: str
    unit: str
    evidence: Evidence
    seeds_to_settle: float  # if it is inconclusive


def judge_claims(runs: PaperRuns) -> list[Claim]:
    return [
        _linear("F", F, [f"PS {ps}" for ps in PS], runs.times),
        _linear("PS", PS, [f"F {f}" for f in F], runs.times.swapaxes(0, 1)),
        *_claims_of_gain(runs),
    ]


def judge_by_mean_gvc(runs: PaperRuns) -> dict[str, Claim]:
    """By title, the claims of gain on a measure that counts the whole life."""
    return {claim.title: claim for claim in _claims_of_gain(runs._replace(gains=runs.mean_gvcs))}


def _claims_of_gain(runs: PaperRuns) -> list[Claim]:
    means, cells = runs.mean_gains(), runs.cell_gains()
    by_ps, by_f = ({name: means[name] for name in means if name[0] == key} for key in "PF")
    return [
        _best("PS 192", "on average", by_ps),
        _best("F 4", "on average", by_f),
        _best(cell_name((96, 2)), "overall", cells),
        _thought_hurts(cells),
    ]


def _weighed(differences: BySeed, threshold: float = 0) -> Evidence:
    return {name: judged(each, FAMILY, threshold) for name, each in differences.items()}


def _signs(evidence: Evidence) -> set[int]:
    return {each.sign for each in evidence.values()}


def _all_above_zero(evidence: Evidence) -> str:
    signs = _signs(evidence)
    return CONTRADICTED if -1 in signs else INCONCLUSIVE if 0 in signs else SUPPORTED


def _seeds_for_all_above(differences: BySeed) -> float:
    return max(seeds_to_pass(each, FAMILY) for each in differences.values())


def _seeds_for_one_below(differences: BySeed) -> float:
    return min(seeds_to_pass(-each, FAMILY) for each in differences.values())


def _linear(key: str, values: Sequence[int], lines: Sequence[str], times: Array) -> Claim:
    """`times` is [line, value, seed]."""
    least, middle, most = values
    margins, bends = {}, []
    for line, (first, between, last) in zip(lines, times, strict=True):
        rise = last - first
        bend = between - first - rise * (middle - least) / (most - least)
        margins[f"At {line}, above the band's floor"] = STRAIGHT * rise + bend
        margins[f"At {line}, below its ceiling"] = STRAIGHT * rise - bend
        bends.append(abs(bend.mean()) / rise.mean() if rise.mean() > 0 else math.inf)
    finding = f"The most bent line strays from straight by {max(bends):.0%} of its rise."
    if math.isinf(max(bends)):
        finding = f"Time does not always rise with {key}."
    rule = (
        f"Draw each straight line from the time at {key} {least} to that at {key} {most}, with a"
        f" band of {STRAIGHT:.0%} of its rise to either side. Supported if the time at {key}"
        f" {middle} is clearly inside all three bands. Contradicted if it is clearly outside one."
    )
    evidence = _weighed(margins)
    title = f"Time is linear in {key}"
    seeds = min(_seeds_for_all_above(margins), _seeds_for_one_below(margins))
    return Claim(title, _all_above_zero(evidence), finding, rule, "µs", evidence, seeds)


def _best(claimed: str, scope: str, gains: BySeed) -> Claim:
    rivals = [name for name in gains if name != claimed]
    leads = {f"{claimed} less {name}": gains[claimed] - gains[name] for name in rivals}
    evidence = _weighed(leads)
    verdict = _all_above_zero(evidence)
    if verdict == INCONCLUSIVE and any(LARGE.bounds(each, FAMILY) for each in leads.values()):
        verdict = SMALL
    finding = f"No lead as large as {LARGE.size:g} points. " if verdict == SMALL else ""
    finding += _lead_in_words(claimed, rivals, evidence)
    finding += f"Our highest is {max(gains, key=lambda name: gains[name].mean())}."
    rule = (
        f"Supported if the gain at {claimed} is clearly above each of the others. Contradicted if"
        " it is clearly below one. Otherwise, no large effect if its lead over one is clearly"
        f" under {LARGE.size:g} points."
    )
    to_bound = (LARGE.seeds_to_bound(each, FAMILY) for each in leads.values())
    seeds = min(_seeds_for_all_above(leads), _seeds_for_one_below(leads), *to_bound)
    return Claim(f"{claimed} is best {scope}", verdict, finding, rule, GAIN.label, evidence, seeds)


def _lead_in_words(claimed: str, rivals: Sequence[str], evidence: Evidence) -> str:
    estimates = (each.estimate for each in evidence.values())
    bounds = [each.high for each in estimates if each.seeds >= seeds_needed(FAMILY)]
    least = min((bound for bound in bounds if not math.isnan(bound)), default=None)
    if least is None:
        return ""
    words = f"Its lead is at most {GAIN.text(least, '+')}"
    if claimed in PAPER_GAINS:
        lead = PAPER_GAINS[claimed] - max(PAPER_GAINS[name] for name in rivals)
        words += f", where the paper has {GAIN.text(lead, '+')}"
    return f"{words}. "


def _thought_hurts(gains: BySeed) -> Claim:
    steps = {f"From {less} to {more}": gains[more] - gains[less] for less, more in _steps_up()}
    evidence = _weighed(steps)
    verdict = SUPPORTED if -1 in _signs(evidence) else _harmlessness(steps)
    worst = min(steps, key=lambda name: steps[name].mean())
    finding = f"No loss as large as {LARGE.size:g} points. " if verdict == SMALL else ""
    finding += f"{worst}, the worst step, the gain changes by"
    finding += f" {GAIN.full_text(evidence[worst].estimate, '+')}."
    rule = (
        "Take every step up in PS, in F or in both. Supported if one clearly lowers the gain."
        f" Otherwise, contradicted if each clearly costs less than {HARMLESS:g} point, and no"
        f" large effect if each clearly costs less than {LARGE.size:g}."
    )
    to_bound = max(LARGE.seeds_to_bound(-each, FAMILY) for each in steps.values())
    seeds = min(_seeds_for_one_below(steps), to_bound)
    return Claim("More thought can hurt", verdict, finding, rule, GAIN.label, evidence, seeds)


def _harmlessness(steps: BySeed) -> str:
    if _signs(_weighed(steps, -HARMLESS)) == {1}:
        return CONTRADICTED
    return SMALL if all(LARGE.bounds(-each, FAMILY) for each in steps.values()) else INCONCLUSIVE


def _steps_up() -> Iterator[tuple[str, str]]:
    for less, more in itertools.combinations(itertools.product(PS, F), 2):
        if more[1] >= less[1]:
            yield cell_name(less), cell_name(more)
