"""Medals for few vidyas: who earns them, what a scenario may ask, and how wins are kept."""

import random

import platformdirs
import pytest
from worlds import drawn

from vidya import Game, VidyaError
from vidya.game.summary import summarise
from vidya.game.trial_progress import BestWin, best_wins, next_trial, record_win
from vidya.game.views.trials import medal_for
from vidya.scenario import builtin
from vidya.scenario.load import load_scenario

SOON = {"text": "Wait", "when": [{"count": "ticks", "at_least": 5}]}
MEDALLED = {"ending.medals": [0, 2, 3], "deva.store": 9}


def refused(game, times):
    for _ in range(times):
        assert not game.give_vidya(0, (3, 0)).followed
    return game


@pytest.mark.parametrize(
    ("vidyas", "medal"), [*enumerate(["gold", "silver", "silver", "bronze", None])]
)
def test_a_win_earns_the_best_medal_and_refused_vidyas_count_across_a_save(tmp_path, vidyas, medal):
    refused(drawn("1.#.", MEDALLED | {"goals.wait": SOON}), vidyas).save(tmp_path / "a.vidya")
    game = Game.load(tmp_path / "a.vidya")
    game.step(5)
    assert (game.result.won, game.result.medal) == (True, medal)
    assert summarise(game)["result"]["medal"] == medal


@pytest.mark.parametrize("settings", [MEDALLED | {"losses.late": SOON}, {"goals.wait": SOON}])
def test_there_is_no_medal_for_a_loss_or_by_default(settings):
    game = drawn("1.#.", settings)
    game.step(5)
    assert game.result.medal is None


def test_a_medal_is_the_tightest_limit_that_was_kept():
    rng = random.Random(1)
    for _ in range(10):
        limits = sorted(rng.sample(range(12), 3))
        scenario = load_scenario("island", {"ending.medals": limits})
        for vidyas in range(13):
            medal, kept = medal_for(scenario, vidyas), [most for most in limits if most >= vidyas]
            assert (medal and medal.most) == min(kept, default=None)


@pytest.mark.parametrize(
    ("limits", "complaint"),
    [
        *((bad, r"\[gold, silver, bronze\]") for bad in (3, "1,2,3", [1, 2], [True, 2, 3])),
        *((bad, "more vidyas than gold") for bad in ([3, 2, 1], [1, 2, 2])),
        ([-1, 2, 3], "greater than or equal to 0"),
        ([1, 2.5, 3], "integer"),
    ],
)
def test_bad_limits_are_refused(limits, complaint):
    with pytest.raises(VidyaError, match=f"ending.medals.*{complaint}"):
        load_scenario("island", {"ending.medals": limits})


def test_a_whole_scenario_without_the_key_has_no_medals(tmp_path):
    lines = builtin.text_of("island").splitlines(keepends=True)
    path = tmp_path / "copy.toml"
    path.write_text("".join(line for line in lines if not line.startswith("medals")), "utf-8")
    assert load_scenario(path).ending.medals == []


@pytest.fixture
def wins(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_dir", lambda _: str(tmp_path / "[data]"))
    return tmp_path / "[data]" / "trials"


@pytest.mark.usefixtures("wins")
def test_a_worse_win_never_replaces_a_better_one():
    assert best_wins() == {}
    for vidyas, best in [
        (30, (30, None)),
        (10, (10, "bronze")),
        (5, (5, "silver")),
        (9, (5, "silver")),
    ]:
        record_win("wolf-winter", vidyas)
        assert best_wins() == {"wolf-winter": BestWin(*best)}


def test_an_uncounted_win_is_kept_and_other_files_are_ignored(wins):
    wins.mkdir(parents=True)
    names = ["first-water.won", "elsewhere.won", "two-berries.many.won", "two-berries.1.gold"]
    for name in names:
        (wins / name).touch()
    assert (best_wins(), next_trial()) == ({"first-water": BestWin(None, None)}, "first-lesson")
    record_win("first-water", 4)
    assert best_wins() == {"first-water": BestWin(4, "gold")}
    assert all((wins / name).exists() for name in names)
