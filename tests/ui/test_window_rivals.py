"""Rival Devas, births, traits, the new island's chart, and why an island was won."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from menu_moves import await_epilogue, show_title
from test_window_secrets import cactus_game, tips

from vidya import Game
from vidya.analysis.history.seasons import stories_of
from vidya.analysis.history.timeline import Timeline
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.ui.words import aftermath

GUIDED = {"clans.Tide.deva.bot": "wise"}


def taught_rival(driver):
    game = driver.start(Game.new("short-island", 3, GUIDED))
    while not (pupils := [e.jiva for e in game.events() if is_taught(e)]):
        assert not game.over
        game.step(10)
        driver.play.catch_up()
    return game, pupils[0]


def is_taught(event):
    return (event.what, event.detail) == (Happening.LEARNT, Learnt.DEVA)


def test_a_rival_devas_doings_are_told_and_never_as_the_players(driver):
    game, pupil = taught_rival(driver)
    news = driver.play.news
    assert any(event.what == Happening.JUDGED for event in game.events())
    assert not any(moment.event.what == Happening.JUDGED for moment in news.moments)
    assert not any(line.golden for line in news.lines)
    assert (
        0 < sum("Tide's own Deva gave" in line.text for line in news.lines) < len(news.rival_vidyas)
    )
    driver.play.select(pupil)
    driver.draw()
    assert "From her Deva" in driver.texts
    for words in ("From you", "You showed", "Your vidya", "your vidya", "you pointed"):
        assert not driver.says(words)
    assert [tip.split()[0] for tip in tips(driver) if "Deva of its own" in tip] == ["Tide"]


def test_a_rivals_vidya_is_a_star_on_the_map_and_the_minimap_for_a_while(driver, monkeypatch):
    from vidya.ui.overlays import rivals

    game, stars = driver.start(Game.new("short-island", 3, GUIDED)), []
    while not driver.play.news.rival_vidyas:
        driver.play.advance(0.1)
    event = driver.play.news.rival_vidyas[-1]
    driver.play.camera.roam_to(event.cell)
    monkeypatch.setattr(rivals, "draw_clan_star", lambda _, clan, *rest: stars.append(clan))
    driver.draw()
    assert stars == [1, 1]
    game.step(rivals.STAR_TICKS)
    driver.draw()
    assert stars == [1, 1]


def test_births_are_explained_by_the_clans_own_rules(driver):
    driver.start(cactus_game({(-15, -15): "2"}, clans__Ember__breed=True, clans__Ember__max_size=7))
    own, rival = (tip for tip in tips(driver) if "Click to visit each" in tip)
    assert "in a clan of under 7" in own
    assert "It has no children." in rival
    assert driver.says("Two well-fed adults")


def test_the_charts_show_traits_only_where_they_vary(driver):
    game = driver.start(Game.new("sandbox", 2, {"world.width": 64, "world.height": 64}))
    game.step(900)
    driver.press("H")
    driver.choose("Traits")
    assert {"Generosity", "Boldness", "Curiosity", "Talkativeness"} <= set(driver.texts)
    first = 100 * game.trait_history(0)["boldness"][0]
    assert any(f"boldness of the living\nEmber: {first:.0f} at" in tip for tip in tips(driver))
    show_title(driver)
    driver.start(Game.new("classic", 2))
    driver.press("H")
    assert "Traits" not in driver.texts


def test_a_long_history_is_thinned_and_keeps_its_ends_and_trend(window):
    from vidya.ui.hud.trait_charts import MOST_POINTS, thinned

    line = thinned(list(range(1000)))
    assert (len(line), line[0], line[-1]) == (MOST_POINTS, 0, 999)
    assert np.allclose(line, np.linspace(0, 999, MOST_POINTS), atol=8)


@pytest.mark.parametrize(("label", "minutes"), [("Short", "7.5"), ("Full", "11.5")])
def test_the_chart_of_a_new_island_has_the_camps_of_the_game(driver, label, minutes):
    show_title(driver)
    driver.choose("New island", label, "Harsh")
    driver.type("7051")
    preview = driver.screen.dialogs.top._preview
    driver.wait_until(lambda: driver.draw() or not driver.says("Raising the island"))
    assert f"About {minutes} minutes. The largest clan wins." in " ".join(driver.texts)
    driver.choose("Begin")
    driver.finish_loading()
    assert preview._shown.camps == [clan.camp for clan in driver.play.game.clans()]


@pytest.fixture(scope="module")
def finished():
    game = Game.new("short-island", 3, GUIDED)
    game.step(10_000)
    return game, stories_of(Timeline(game))


def test_the_epilogues_counts_each_season_alone_and_it_says_why(driver, finished):
    game, stories = finished
    driver.start(game)
    await_epilogue(driver)
    driver.wait_until(lambda: driver.draw() or driver.says("The final count"))
    cells = [text.split("→") for text in driver.texts if "→" in text and text[0].isdigit()]
    rows = np.array(cells, int).reshape(-1, 3, 2)[:, ::-1]
    assert len(rows) == sum(bool(story.before) for story in stories) > 1
    came = [story for story in stories if story.before]
    assert rows[:, :, 0].tolist() == [story.before for story in came]
    assert rows[-1, :, 1].tolist() == [clan.alive for clan in game.clans()]
    assert "You fell behind through" in " ".join(driver.texts)


@pytest.mark.parametrize(
    ("own", "other", "relied", "told", "named"),
    [
        ((8, 0), (7, 7), [0], "came from 7 fewer deaths (0 to 7) and 1 more birth (8 to 7).", True),
        ((8, 0), (7, 7), [], "came from 7 fewer deaths (0 to 7) and 1 more birth (8 to 7).", False),
        ((9, 0), (4, 3), [0], "from 5 more births (9 to 4) and 3 fewer deaths (0 to 3).", False),
        ((4, 3), (3, 0), [], "You fell behind through 3 more deaths (3 to 0).", True),
        ((4, 0, 1), (4, 0, 6), [], "You fell behind through 5 fewer strangers (1 to 6).", False),
    ],
)
def test_the_gap_is_put_down_to_births_or_to_a_season_whose_secret_told(
    finished, monkeypatch, own, other, relied, told, named
):
    game, stories = finished
    totals = [
        dict(zip(("births", "deaths", "joined"), (*each, 0), strict=False)) for each in (own, other)
    ]
    sizes = [6 + each["births"] + each["joined"] - each["deaths"] for each in totals]
    clans = [SimpleNamespace(alive=size) for size in sizes]
    monkeypatch.setattr(aftermath, "summarise", lambda _: {"clans": totals})
    monkeypatch.setattr(game, "clans", lambda: clans)
    tolls, ready = Counter({0: min(3, own[1]), 1: min(3, other[1])}), Counter({0: 1, 1: 5})
    story = replace(stories[1], before=[6, 6, 6], tolls=tolls, ready=ready, relied=relied)
    why = aftermath.why_it_ended(game, [story])
    assert told in why
    assert why.endswith("1 of 6 of yours knew its secret, and 5 of 6 of theirs.") == named


def test_rivals_who_never_knew_a_secret_are_told_of(finished):
    story = replace(finished[1][1], before=[6, 6, 6], after=[3, 7, 6], knowing={1})
    assert aftermath.rivals_without(story) == "Without it, Lotus held on."


def test_a_secret_whose_season_never_came_was_not_missed(finished):
    game, stories = finished
    unlearnt = replace(stories[0], learnt=None, inborn=False, lost=None)
    never = replace(unlearnt, before=[], after=[], told_to=10)
    assert (aftermath.was_missed(unlearnt), aftermath.was_missed(never)) == (True, False)
    assert aftermath.how_learnt(game.scenario, never) == "The game ended before it was needed."


@pytest.mark.parametrize("late", [False, True])
def test_losing_a_secret_is_a_turning_point_only_before_its_season_ends(
    finished, monkeypatch, late
):
    from vidya.ui.words.epilogue import turning_points

    game, (story, *_) = finished
    tick, lost = story.season.passes + (5 if late else -5), Happening.LESSON_LOST
    event = replace(game.events()[0], tick=tick, what=lost, kind=story.kind, clan=0, jiva=0)
    monkeypatch.setattr(game, "events", lambda: [event])
    assert any("is lost" in point.text for point in turning_points(game)) != late
