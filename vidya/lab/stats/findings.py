"""Comparisons in plain sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from vidya.lab.design.values import shown
from vidya.lab.intervals import seeds_needed
from vidya.lab.measures import Measure
from vidya.lab.stats.comparisons import Comparison

MOST_FINDINGS = 12


class Finding(NamedTuple):
    clear: bool
    sentence: str


def higher_first(comparison: Comparison) -> Comparison:
    """The same comparison, turned round if its difference is below zero."""
    if not comparison.difference < 0:
        return comparison
    mean, low, high, seeds = comparison.estimate
    verdict = "higher" if comparison.verdict == "lower" else comparison.verdict
    names = comparison.key, comparison.baseline, comparison.value, comparison.measure
    return Comparison(*names, -mean, -high, -low, seeds, verdict)


def between_values(subject: str, measure: Measure, comparison: Comparison) -> Finding:
    """Of two values of a varied key. `subject` is as in "Generosity"."""
    clear = comparison.verdict != "unclear"
    ordered = higher_first(comparison) if clear else comparison
    first, second = f"{ordered.key} = {shown(ordered.value)}", shown(ordered.baseline)
    size = measure.full_text(ordered.estimate, "+")
    if clear:
        return Finding(True, f"{subject} is clearly higher with {first} than {second}: {size}.")
    return Finding(False, f"{subject} shows no clear difference, {first} less {second}: {size}.")


def too_few_seeds(comparisons: Sequence[Comparison], family: int) -> list[str]:
    """A warning, if that is why none of them can be clear."""
    if comparisons and max(each.seeds for each in comparisons) < seeds_needed(family):
        return [f"A clear verdict takes at least {seeds_needed(family)} seeds."]
    return []


def abridged(findings: Sequence[Finding], most_unclear: int) -> list[Finding]:
    """The clear ones first. Those that are too many to list are counted."""
    clear = [each for each in findings if each.clear]
    unclear = [each for each in findings if not each.clear]
    if len(clear) > MOST_FINDINGS:
        more = f"comparisons.csv has {len(clear) - MOST_FINDINGS:,} more that are clear."
        clear = [*clear[:MOST_FINDINGS], Finding(False, more)]
    if len(unclear) > most_unclear:
        count = f"{len(unclear):,} of {len(findings):,}"
        unclear = [Finding(False, f"Comparisons with no clear difference: {count}.")]
    return clear + unclear
