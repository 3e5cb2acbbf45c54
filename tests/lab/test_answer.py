"""The answer, on made-up runs whose truth is known."""

import re

import numpy as np
import pytest
from sweeps import SMALL_OPTIONS

from vidya.lab.design.planning import PAPER_RUNS, design
from vidya.lab.results.rows import Results
from vidya.lab.running.task import Finished
from vidya.lab.stats.analysis import Analysis
from vidya.lab.stats.answer import answer_for

PS = {"mind.ps": [48, 96, 192]}  # the scenarios have 96


def answer(runs=100, noise=5, source="paper", vary=PS, rotate=False, **means):
    """`means` has a value of each column for each cell. The seeds differ far more than those."""
    experiment = design(source, {}, vary, None, 1, runs, None, None, rotate)
    results, rng = Results(experiment, None), np.random.default_rng(0)
    means = {"us_per_decision": [20] * 3, "mean_gvc": [50] * 3} | means
    for seed in experiment.seeds:
        luck = rng.normal(0, 15)
        for number, cell in enumerate(experiment.cells):
            columns = {"last_tick": 1}
            for name, values in means.items():
                if name.endswith("won"):
                    columns[name] = int(rng.random() < values[number])
                elif name == "us_per_decision":
                    columns[name] = values[number] + rng.normal()
                else:
                    columns[name] = values[number] + luck + rng.normal(0, noise)
            alike = {"curves": {}, "seconds": 0, "machine": ""}
            results.add([Finished(cell=cell.name, seed=seed, columns=columns, **alike)])
    return answer_for(Analysis(results))


def test_a_clear_winner_is_named_with_its_gain_and_its_cost():
    headline, sentences, warnings = answer(mean_gvc=[90, 100, 120], us_per_decision=[10, 20, 40])
    assert headline == "Use mind.ps = 192."
    gain, cost = re.search(
        r"own \(mind.ps = 96\), that is \+(\S+) .* (\S+) times", sentences[1]
    ).groups()
    assert (float(gain), float(cost)) == pytest.approx((20, 2), rel=0.1)
    assert sentences[-1] == "It is clearly above every other cell."
    assert not warnings


def test_of_level_settings_the_clearly_cheaper_is_chosen_and_else_the_scenarios_own():
    cheaper = answer(us_per_decision=[10, 20, 40])
    assert cheaper.headline == "Use mind.ps = 48."
    assert cheaper.sentences[-1] == "No other cell is higher by as much as 10 points."
    assert answer().headline.endswith("no clear difference to the mean GVC. Keep mind.ps = 96.")
    alike = answer(noise=20, mean_gvc=[46, 50, 50], us_per_decision=[10, 40, 11])
    assert alike.headline.endswith("se mind.ps = 192.")
    worse = answer(mean_gvc=[44, 50, 50], us_per_decision=[10, 20, 40])
    assert worse.headline == "Keep mind.ps = 96, as the scenario has."


def test_what_is_open_comes_with_the_runs_that_then_settle_it():
    sentence = answer(runs=60, noise=40).sentences[-1]
    assert sentence.startswith("Still open")
    runs = int(re.search(r"About ([\d,]+) runs", sentence)[1].replace(",", ""))
    assert 60 < runs < 5000
    assert answer(runs=runs, noise=40).sentences[-1].startswith("No other cell is higher")


def test_a_few_runs_recommend_nothing():
    assert answer(runs=3, mean_gvc=[0, 50, 100]).headline.startswith("Too few runs to choose")


def test_wins_decide_unless_they_are_at_a_limit_of_which_it_warns():
    gvc = {"source": "classic", "mean_gvc": [70, 50, 50]}
    by_wins = answer(won=[0.2, 0.2, 0.8], **gvc)
    assert (by_wins.headline, by_wins.warnings) == ("Use mind.ps = 192.", [])
    for rate, limit in ((0, "Floor"), (1, "Ceiling")):
        headline, _, (warning,) = answer(won=[rate] * 3, **gvc)
        assert headline == "Use mind.ps = 48."
        assert warning.startswith(f"{limit}: in 3 of 3 cells, the win rate")
    (warning,) = answer(mean_gvc=[100, 198, 198]).warnings
    assert warning.startswith("Ceiling: in 2 of 3 cells, the median run's mean GVC")


def test_a_rivals_own_key_is_judged_by_that_rival():
    rates = {"won": [0.9, 0.1], "clan1.won": [0.1, 0.9]}
    found = answer(source="classic", vary={"clans.Tide.mind.ps": [8, 384]}, **rates)
    assert found.headline == "Use clans.Tide.mind.ps = 384."
    assert "win rate of Tide" in found.sentences[0]


def test_only_the_papers_own_grid_takes_more_runs_by_default():
    def runs(source, vary):
        return len(design(source, {}, vary, None, None, None, None).seeds)

    assert runs("paper", {}) == runs("paper", {"mind.f": [6, 4, 2], "mind.ps": [96, 192, 384]})
    assert [runs("paper", {}), runs("paper", PS), runs("classic", {})] == [PAPER_RUNS, 30, 30]


def test_the_summary_and_the_report_open_with_the_answer(vidya, tmp_path, monkeypatch):
    monkeypatch.setattr("vidya.lab.report.publish.plates_for", lambda *_: [])
    drains = "--set body.drain.energy=0 --vary body.drain.hydration=0,9"
    _, output, _ = vidya(f"sweep {SMALL_OPTIONS} {drains} --runs 8 --ticks 100 --jobs 1 --out o")
    assert output.splitlines()[0] == "Use body.drain.hydration = 0."
    page = (tmp_path / "o" / "report.html").read_text("utf-8")
    assert re.search("<h2.*?>(.*?)<", page)[1] == output.splitlines()[0]
