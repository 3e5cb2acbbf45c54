"""Looking back on an island of seasons: its stories, its past, its reruns and its next deal."""

import pytest
from worlds import NO_DRAIN, with_secret

from vidya import Game, Timeline, reruns_of
from vidya.analysis.history.seasons import stories_of
from vidya.beings.events import Happening
from vidya.beings.state import PLAYER
from vidya.game.redeal import undealt
from vidya.ui.words.aftermath import who_relied


def finished(seed, bot):
    game = Game.new("short-island", seed=seed, settings={"deva.bot": bot})
    game.step(20_000)
    assert game.over
    return game


@pytest.mark.parametrize(("seed", "bot"), [(1, "wise"), (2, "none"), (3, "guesser")])
def test_the_stories_agree_with_the_events_and_with_the_game_as_it_was(seed, bot):
    game = finished(seed, bot)
    timeline, own = Timeline(game), [each for each in game.events() if each.clan == PLAYER]
    stories = stories_of(timeline)
    assert [story.secret for story in stories] == list(game.scenario.secrets)
    deaths = [
        death
        for story in stories
        for death in (*story.died_without, *story.died_knowing, *story.died_otherwise)
    ]
    assert sorted(death.jiva for death in deaths) == sorted(
        each.jiva for each in own if each.what == Happening.DIED
    )
    for story in stories:
        relied = [each for each in own if (each.what, each.kind) == (Happening.RELIED, story.kind)]
        assert story.relied == [each.jiva for each in relied]
        for death in (*story.died_without, *story.died_knowing):
            knew = story.secret in timeline.at(death.tick - 1).lessons(death.jiva)
            assert knew == (death in story.died_knowing)
        if story.before:
            then = timeline.at(min(story.season.passes, game.tick))
            assert story.after == [clan.alive for clan in then.clans()]


def test_a_saved_island_replays_from_its_start_and_reruns_keep_its_deal(tmp_path):
    finished(4, "wise").save(tmp_path / "over.vidya")
    game = Game.load(tmp_path / "over.vidya")
    timeline = Timeline(game)
    assert timeline.first_tick() == 0
    branch = timeline.at(1500)
    branch.step(20_000)
    assert branch.digest == game.digest
    (rerun,) = reruns_of(game, 1)
    alone = Game.new("short-island", seed=4, luck=rerun.luck)
    alone.step(20_000)
    assert (rerun.ended, rerun.won) == (alone.tick, alone.winner == PLAYER)


@pytest.mark.parametrize("name", ["island", "short-island", "sandbox", "classic"])
def test_another_island_is_the_one_that_its_seed_would_start(name):
    settings = {"deva.refill": 77}
    scenario = undealt(Game.new(name, seed=1, settings=settings))
    assert Game(scenario, 2).scenario == Game.new(name, seed=2, settings=settings).scenario


def test_an_island_from_another_pool_is_not_dealt_again_from_the_usual_one():
    settings = {f"hardships.{name}.lasts": 123 for name in Game.new("island").scenario.hardships}
    assert undealt(Game.new("island", settings=settings)) is None


def test_a_clan_that_knew_a_secret_in_time_is_not_said_to_have_done_without_it():
    game = with_secret("1.A.B", "mushrooms", {"lasts": 20}, NO_DRAIN)
    timeline = Timeline(game)
    assert game.give_vidya(0, (2, 0)).followed
    game.step(230)
    (story,) = stories_of(timeline)
    assert not story.relied
    assert who_relied(game.scenario, story) == "1 of yours knew it in time."
