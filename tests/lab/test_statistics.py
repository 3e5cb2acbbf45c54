import numpy as np
import pytest

from vidya import VidyaError
from vidya.lab import compare, intervals
from vidya.lab.intervals import judged, mean_interval, rate_interval
from vidya.lab.stats import claims
from vidya.lab.stats.paper import PaperRuns

# Student's sleep data: the extra hours that the second drug gave each of ten patients.
SLEEP = np.array([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4])


def test_intervals_match_known_cases():
    """Student's interval for the sleep data is 0.7001 to 2.4599. Its long tail is upward."""
    sleep = mean_interval(SLEEP)
    assert (sleep.mean, sleep.low) == pytest.approx((1.58, 0.7001), abs=1e-4)
    draws = np.random.default_rng(0).choice(SLEEP, (10, 20_000))
    reference = (draws.mean(0) - 1.58) / (draws.std(0, ddof=1) / np.sqrt(10))
    error = SLEEP.std(ddof=1) / np.sqrt(10)
    assert sleep.high == pytest.approx(1.58 - np.quantile(reference, 0.025) * error, abs=0.1)
    assert sleep.high > 2.6
    rate = rate_interval(np.arange(263) < 81)
    assert (rate.low, rate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert rate_interval(np.zeros(30))[1:3] == pytest.approx((0, 0.1135), abs=1e-4)
    assert np.isnan(mean_interval(np.array([3.0]))[1:3]).all()


def test_intervals_cover_the_mean_of_skewed_data():
    """Student's t alone covers 87% of these."""
    samples = np.random.default_rng(0).lognormal(size=(500, 30))
    covered = [low < np.exp(0.5) < high for _, low, high, _ in map(mean_interval, samples)]
    assert 0.9 < np.mean(covered) < 0.98


def test_the_correction_holds_false_alarms_to_one_family_in_twenty(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 400)
    families = np.random.default_rng(0).normal(size=(150, 10, 23))

    def alarms(size):
        return np.mean([any(judged(each, size).sign for each in family) for family in families])

    assert alarms(10) < 0.09
    assert 0.28 < alarms(1) < 0.52  # 1 − 0.95¹⁰ is 0.40
    intervals._resamples.cache_clear()


def test_a_few_seeds_that_agree_are_not_enough():
    assert [judged(np.ones(seeds), 1).sign for seeds in (5, 6)] == [0, 1]
    assert judged(np.array([1.0] * 5 + [0] * 25), 1).sign == 0


def test_comparisons_are_paired_on_the_seed_and_the_other_keys():
    rng = np.random.default_rng(1)
    luck = rng.normal(0, 100, (2, 20))
    rows = [
        {
            "key": key,
            "other": other,
            "seed": seed,
            "x": luck[other, seed] + effect + rng.normal(0, 0.1),
        }
        for key, effect in (("a", 0), ("b", 1), ("c", -1))
        for other in (0, 1)
        for seed in range(20)
    ]
    del rows[45]  # a run that failed
    found = compare(rows, "key", "x")
    assert [(each.value, each.baseline, each.verdict) for each in found] == [
        ("b", "a", "higher"), ("c", "a", "lower"), ("c", "b", "lower"),
    ]  # fmt: skip
    assert [each.difference for each in found] == pytest.approx([1, -1, -2], abs=0.1)
    with pytest.raises(VidyaError, match="was not varied"):
        compare(rows, "x", "x")


PS, F = np.array([96, 192, 384])[:, None], np.array([2, 4, 6])


@pytest.mark.parametrize(
    ("gains", "times", "verdicts"),
    [
        (np.zeros((3, 3)), 20 + PS * F, "ssiiii"),
        (-20 * abs(PS - 192) / 96 - 10 * abs(F - 4), PS * F**2, "cssscs"),
        (-PS * F / 20, PS**2 * F, "scccss"),
        (PS * F / 20, 500 - 50 * F + 0 * PS, "cicccc"),
    ],
)
def test_each_claim_gets_the_verdict_that_the_data_call_for(gains, times, verdicts):
    rng = np.random.default_rng(2)
    noisy = (each[..., None] + rng.normal(0, 1.5, (3, 3, 30)) for each in (gains, times, PS * F))
    runs = PaperRuns(*noisy)
    assert {claim.verdict for claim in claims.judge_by_mean_gvc(runs).values()} == {"contradicted"}
    judgement = claims.judge_claims(runs)
    assert "".join(claim.verdict[0] for claim in judgement) == verdicts
    assert sum(len(claim.evidence) for claim in judgement) == claims.FAMILY
