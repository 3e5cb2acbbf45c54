"""What `run` and `sweep` say of each clan, in the terminal and in the report."""

import re
from html import unescape
from pathlib import Path

import pytest
from sweeps import rows_of

from vidya import Game, Timeline

ISLAND = """
extends = "classic"
ticks = 500
world.map = "~11#22~"
body.drain = { vitality = 0, hydration = 0, energy = 0 }
"""
FRAIL_TIDE = "--set clans.Tide.body.drain.vitality=1"


@pytest.fixture(autouse=True)
def island(tmp_path, unrendered_figures):
    (tmp_path / "a.toml").write_text(ISLAND)


def swept(vidya, line):
    """The summary with single spaces, and the report."""
    status, output, errors = vidya(f"sweep {line} --jobs 1 --out out")
    assert status == 0, errors
    return " ".join(output.split()), unescape(Path("out/report.html").read_text("utf-8"))


def test_a_run_gives_each_clans_result_rules_traits_and_vidyas(vidya):
    own = "[clans.Tide]\ndeva.bot = 'random'\ntraits.boldness.start = 0.9"
    Path("a.toml").write_text(ISLAND + own)
    _, output, _ = vidya("run a.toml --set clans.Ember.body.drain.vitality=1 --series a.csv")
    text = " ".join(output.split())
    assert "Tide has deva.bot = random, traits.boldness.start = 0.9." in text
    assert re.search(r"Ember gone 0 .* Tide won 2 .* Tide 0.50 0.90 0.50 0.50 ", text)
    assert re.search(r"Vidyas to Tide: [1-9]", text)
    first, *_, last = rows_of(Path("a.csv"))
    assert (first["clan0.trait.boldness"], last["clan0.trait.boldness"]) == ("0.5", "")
    assert last["clan1.trait.boldness"] == "0.9"


def test_a_run_of_equal_middling_clans_says_nothing_of_traits(vidya):
    assert not re.search("Generosity|Result| has ", vidya("run a.toml")[1])


def test_a_contest_opens_with_who_won(vidya):
    text, page = swept(vidya, f"a.toml {FRAIL_TIDE} --rotate --runs 6")
    verdict = "Ember wins clearly more often than Tide: +100%"
    assert text.startswith("Ember wins most often. Ember's win rate is 100% (61% to 100%).")
    assert "The contest, on 6 seeds, with each clan in each camp. Tide has body" in text
    assert re.search(r"Ember 100% \(61% to 100%\) 2.0 .* Tide 0% \(0% to 39%\) 0.0", text)
    assert verdict in text
    assert verdict in page
    assert re.findall(r'<h2 id="(\w+)', page)[0] == "clans"
    assert 'id="traits"' not in page


def test_rotations_do_not_stand_in_for_seeds(vidya):
    text, _ = swept(vidya, f"a.toml {FRAIL_TIDE} --rotate --runs 5")
    assert "Ember has no clear lead over Tide" in text
    assert "takes at least 6 seeds" in text


def test_with_no_winner_the_clans_are_compared_by_size(vidya):
    text, _ = swept(vidya, f"a.toml {FRAIL_TIDE} --set ending.last_clan=false --runs 6")
    assert "Ember ends with clearly more Jivas than Tide: +2.0" in text
    assert "--rotate gives" in text


def test_a_clans_own_key_is_judged_by_that_clans_results(vidya):
    key = "clans.Tide.body.drain.vitality"
    sentence = f"Tide's number of Jivas at the end is clearly higher with {key} = 0 than 1: +2.0"
    assert all(sentence in each for each in swept(vidya, f"a.toml --vary {key}=0,1 --runs 8"))


def test_the_end_means_of_traits_are_compared_between_cells(vidya):
    key = "traits.generosity.start"
    rules = "--set traits.spread=0.1 --set world.map=~11#22 --set body.drain.hydration=1"
    rules += " --set clans.Tide.traits.generosity.start=0.5"
    text, page = swept(vidya, f"a.toml {rules} --vary {key}=0.3,0.7 --runs 10")
    sentence = f"Generosity is clearly higher with {key} = 0.7 than 0.3: +0.40"
    assert sentence in text
    assert sentence in page
    assert "Generosity 0.3 10 0.40 0.30" in text
    assert "Traits over time" in page


def test_traits_say_when_the_seeds_are_too_few_for_a_verdict(vidya):
    rules = "--set traits.spread=0.3 --set world.map=~1#1 --set body.drain.hydration=1"
    text, _ = swept(vidya, f"a.toml {rules} --vary traits.generosity.start=0.3,0.7 --runs 3")
    assert re.search(r"Generosity shows no clear difference.* takes at least 8 seeds", text)


def test_a_sweep_that_is_no_contest_lists_the_clans_last(vidya):
    text, page = swept(vidya, "a.toml --vary mind.f=1,2 --runs 2")
    assert re.match(r"Too few runs .* mind.f Runs .* by clan: mind.f Ember Tide", text)
    assert "Every clan" in page
    assert "lead" not in text


def test_of_many_clans_few_are_listed_and_all_are_in_the_sheets(vidya):
    rules = "--set clans.count=30 --set clans.size=1 --set traits.boldness.start=0.2 --ticks 5"
    text, page = swept(vidya, f"classic {rules} --set clans.Coral.mind.f=1 --runs 2")
    assert "These are 6 of 30 clans" in text
    assert "Ember 3" not in text + page
    for name in ("runs.csv", "summary.csv"):
        assert float(rows_of(Path("out", name))[0]["clan29.alive"]) == 1
    assert "--json has the traits of all 30" in vidya(f"run classic {rules}")[1]


@pytest.mark.parametrize("rule", ["share_food=5", "body.pace=2", "deva.bot=wise"])
def test_a_save_takes_a_clans_own_rule_and_its_past_keeps_the_old_one(rule, vidya):
    vidya("run a.toml --set deva.bot=random --ticks 20 --save a.vidya")
    _, output, _ = vidya(f"run a.vidya --set clans.Tide.{rule} --ticks 20 --save b.vidya")
    assert f"Tide has {rule.replace('=', ' = ')}." in output
    game = Game.load("b.vidya")
    replay = Timeline(game).replay_from(0, lambda _: None)
    assert replay.scenario == Game.load("a.vidya").scenario
    replay.step(40)
    assert replay.jivas() == game.jivas()
