"""The paper's claims, and the rule that judges each on our runs."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from vidya.core.records import Array
from vidya.lab.intervals import Difference, judged
from vidya.lab.measures import GAIN
from vidya.lab.stats.paper import PAPER_GAINS, PS, F, PaperRuns, cell_name

FAMILY = 51  # the comparisons behind all the claims
STRAIGHT = 0.1  # of a line's rise; on this grid a square or a logarithm strays 12% or more
HARMLESS = 1.0  # GVC points
SUPPORTED, CONTRADICTED, INCONCLUSIVE = "supported", "contradicted", "inconclusive"

BySeed = Mapping[str, Array]  # a name, and a value for each seed
Evidence = dict[str, Difference]


class Claim(NamedTuple):
    title: str
    verdict: str
    finding: str
    rule: str
    unit: str
    evidence: Evidence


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
    return Claim(title, _all_above_zero(evidence), finding, rule, "µs", evidence)


def _best(claimed: str, scope: str, gains: BySeed) -> Claim:
    rivals = [name for name in gains if name != claimed]
    evidence = _weighed({f"{claimed} less {name}": gains[claimed] - gains[name] for name in rivals})
    finding = f"Our highest is {max(gains, key=lambda name: gains[name].mean())}."
    if bounds := [
        each.estimate.high for each in evidence.values() if not math.isnan(each.estimate.high)
    ]:
        finding += f" The lead of {claimed} is at most {GAIN.text(min(bounds), '+')}"
        if claimed in PAPER_GAINS:
            lead = PAPER_GAINS[claimed] - max(PAPER_GAINS[name] for name in rivals)
            finding += f", where the paper has {GAIN.text(lead, '+')}"
        finding += "."
    rule = (
        f"Supported if the gain at {claimed} is clearly above each of the others."
        " Contradicted if it is clearly below one."
    )
    title = f"{claimed} is best {scope}"
    return Claim(title, _all_above_zero(evidence), finding, rule, GAIN.label, evidence)


def _thought_hurts(gains: BySeed) -> Claim:
    steps = {f"From {less} to {more}": gains[more] - gains[less] for less, more in _steps_up()}
    evidence, harmless = _weighed(steps), _signs(_weighed(steps, -HARMLESS)) == {1}
    verdict = SUPPORTED if -1 in _signs(evidence) else CONTRADICTED if harmless else INCONCLUSIVE
    worst = min(steps, key=lambda name: steps[name].mean())
    change, interval = evidence[worst].estimate.mean, GAIN.range_text(evidence[worst].estimate, "+")
    finding = f"{worst}, the worst step, the gain changes by {GAIN.text(change, '+')}"
    finding += f" ({interval})." if interval else "."
    rule = (
        "Take every step up in PS, in F or in both. Supported if one clearly lowers the gain."
        f" Otherwise, contradicted if each clearly costs less than {HARMLESS:g} point."
    )
    return Claim("More thought can hurt", verdict, finding, rule, GAIN.label, evidence)


def _steps_up() -> Iterator[tuple[str, str]]:
    for less, more in itertools.combinations(itertools.product(PS, F), 2):
        if more[1] >= less[1]:
            yield cell_name(less), cell_name(more)
