import numpy as np
import pytest
from scipy import stats

from vidya import VidyaError
from vidya.lab import compare
from vidya.lab.intervals import Margin, judged, mean_interval, rate_interval, seeds_to_pass
from vidya.lab.stats import claims
from vidya.lab.stats.paper import PaperRuns

# Student's sleep data: the extra hours that the second drug gave each of ten patients.
SLEEP = np.array([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4])


def gains(rng, shape):
    """Like the paper's: one life in ten ends in death. Their mean is 48.5."""
    return np.where(rng.random(shape) < 0.1, -100, rng.normal(65, 25, shape))


def test_intervals_are_scipys_and_match_known_cases():
    assert mean_interval(SLEEP)[:3] == pytest.approx((1.58, 0.7001, 2.4599), abs=1e-4)
    theirs = stats.ttest_1samp(SLEEP, 0).confidence_interval(0.999)
    assert mean_interval(SLEEP, 0.001)[1:3] == pytest.approx(theirs)
    for wins, games in ((81, 263), (0, 30), (7, 7)):
        theirs = stats.binomtest(wins, games).proportion_ci(method="wilson")
        assert rate_interval(np.arange(games) < wins)[1:3] == pytest.approx(theirs)
    assert np.isnan(mean_interval(np.array([3.0]))[1:3]).all()


@pytest.mark.parametrize(
    ("interval", "draw", "truth", "coverage"),
    [
        (mean_interval, lambda rng: rng.normal(size=(2000, 5)), 0, 0.95),
        (mean_interval, lambda rng: gains(rng, (2000, 30)), 48.5, 0.92),
        (mean_interval, lambda rng: gains(rng, (2000, 100)), 48.5, 0.94),
        (mean_interval, lambda rng: gains(rng, (2000, 30)) - gains(rng, (2000, 30)), 0, 0.95),
        (mean_interval, lambda rng: rng.lognormal(size=(2000, 30)), np.exp(0.5), 0.88),
        (rate_interval, lambda rng: rng.random((2000, 30)) < 0.3, 0.3, 0.93),
        (rate_interval, lambda rng: rng.random((2000, 30)) < 0.05, 0.05, 0.94),
    ],
)
def test_intervals_cover_as_often_as_the_manual_says(interval, draw, truth, coverage):
    estimates = map(interval, draw(np.random.default_rng(0)))
    covered = [low < truth < high for _, low, high, _ in estimates]
    assert np.mean(covered) == pytest.approx(coverage, abs=0.015)


def test_the_correction_holds_false_alarms_to_one_family_in_twenty():
    families = np.random.default_rng(0).normal(size=(150, 10, 23))

    def alarms(size):
        return np.mean([any(judged(each, size).sign for each in family) for family in families])

    assert alarms(10) < 0.09
    assert 0.28 < alarms(1) < 0.52  # 1 − 0.95¹⁰ is 0.40


def test_a_lead_as_large_as_the_margin_is_seldom_ruled_out():
    rng = np.random.default_rng(0)
    leads = gains(rng, (1000, 120)) - gains(rng, (1000, 120))
    assert np.mean([claims.LARGE.bounds(each + 10, 1) for each in leads]) < 0.04
    assert np.mean([claims.LARGE.bounds(each - 15, 1) for each in leads]) > 0.9


def test_a_few_ties_rule_out_no_margin():
    assert [Margin(0.1, 1).bounds(np.zeros(seeds), 1) for seeds in (29, 30)] == [False, True]


def test_the_seeds_that_are_forecast_give_a_verdict_four_times_in_five():
    rng = np.random.default_rng(0)
    seeds = round(seeds_to_pass(rng.normal(0.5, 1, 100_000), 51))
    verdicts = [judged(each, 51).sign for each in rng.normal(0.5, 1, (1000, seeds))]
    assert np.mean(verdicts) == pytest.approx(0.8, abs=0.04)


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


@pytest.mark.parametrize(
    ("lead", "noise", "verdict"),
    [(0, 10, "no large effect"), (0, 200, "inconclusive"), (24, 10, "supported")],
)
def test_a_lead_well_short_of_the_papers_is_a_verdict(lead, noise, verdict):
    rng = np.random.default_rng(3)
    noisy = (lead * (F == 4) + 0 * PS)[..., None] + rng.normal(0, noise, (3, 3, 120))
    *_, f_4, _, hurts = claims.judge_claims(PaperRuns(noisy, noisy, noisy))
    assert f_4.verdict == hurts.verdict == verdict
    assert ("No lead as large as 10 points" in f_4.finding) == (verdict == "no large effect")
    assert (f_4.seeds_to_settle > 120) == (verdict == "inconclusive")
