"""Lessons, ailments and seasons as the window tells them, from the first sign to the epilogue."""

import pytest
from window_driver import set_levels

from vidya import Game
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import PLAYER, Cause, Doing
from vidya.game.islands import Island
from vidya.game.names import jiva_name
from vidya.game.views.jivas import EventView
from vidya.ui.sound.cues import Cue
from vidya.ui.sound.events import sounds_of
from vidya.ui.words.animals import doing_in_words
from vidya.ui.words.chronicle import line_for
from vidya.ui.words.headlines import headline_for

# Asha is at (7, 2), with the mossy cave, which is the true one, at (3, 2) and the other at (11, 2).
CAVES = """
    ...............
    ...............
    ...A...1...B...
    ...............
    ...............
"""
MOSSY, JAGGED = (3, 2), (11, 2)
WINTER = 400


def cave_game(drawing=CAVES, **more):
    """Winter alone, answered by a cave that nobody tries unaided."""
    settings = {
        "world.map": drawing,
        "seasons": {"count": 1, "first": WINTER, "every": 1000, "silence": 700},
        "hardships.winter": {"lasts": 600, "catching": 1, "harm": 0.4},
        "secrets.cave": {"shuffled": False, "ahead": 5000, "wards": 300, "relief": 25},
        "secrets.cave.harm": {"vitality": -30},
        "secrets.cave.looks.mossy_cave.symbol": "A",
        "secrets.cave.looks.jagged_cave.symbol": "B",
        "seasons.harshness": [1, 1],
        "body.drain": {"vitality": 0, "hydration": 0, "energy": 0},
        "clans": {"curiosity": 0, "desperation": 0, "breed": False, "telling": 0, "stealing": 0},
        "deva": {"store": 5, "least_bonus": 50, "most_bonus": 50},
    }
    dotted = {name.replace("__", "."): value for name, value in more.items()}
    return Game.new("island", seed=3, settings=settings | dotted)


def run_until(driver, what, clan=PLAYER):
    game = driver.play.game
    since = game.event_count
    for _ in range(1000):
        driver.send("on_update", 0.1)
        for event in game.events(since):
            if (event.what, event.clan) == (what, clan):
                driver.draw()
                return event
    raise AssertionError(f"No {what.name} came.")


def teach(driver, cell=MOSSY):
    assert driver.play.game.give_vidya(0, cell).followed
    driver.play.catch_up()


def finish(driver):
    driver.play.game.step(20_000)
    driver.play.catch_up()
    driver.run(12)
    epilogue = driver.screen.dialogs.top
    driver.wait_until(lambda: epilogue.hindsight.stories is not None)
    driver.draw()


@pytest.fixture
def heard(driver, monkeypatch):
    sounds = []
    monkeypatch.setattr(driver.window.speaker, "play", sounds.append)
    return sounds


def told(driver):
    """All the text of the frame, however it is wrapped."""
    return " ".join(driver.texts)


def test_a_discovery_has_a_banner_and_its_sounds_and_play_goes_on(driver, heard):
    game = driver.start(cave_game())
    cave = game.scenario.secrets["cave"]
    teach(driver)
    run_until(driver, Happening.LEARNT)
    assert "Asha learns the secret of the mossy cave" in told(driver)
    assert cave.lesson in driver.texts
    assert {Cue.LEARNT, cave.sound} <= set(heard)
    tick = game.tick
    driver.run(80)
    assert game.tick > tick
    assert cave.lesson not in driver.texts
    driver.press("TAB")
    assert {"Asha's lessons", "Mossy cave", "From you"} <= set(driver.texts)


@pytest.mark.pixels
def test_a_discovery_out_of_view_bursts_at_the_edge_and_its_banner_leads_there(driver):
    row = "." * 120
    game = driver.start(cave_game("\n".join([row, row, "...A...1...B" + row[12:], row, row])))
    teach(driver)
    driver.play.camera.visit((110, 2), 30)
    event = run_until(driver, Happening.LEARNT)
    driver.play.pace.paused = True
    driver.run(10)
    view, camera = driver.play.map_in_view, driver.play.camera
    assert not view.contains(camera.middle_of(event.cell))
    edge = driver.pixels()[:, :140]
    driver.play.news.learnings.clear()
    gold = (255, 201, 60)
    assert (edge == gold).all(axis=2).sum() > (driver.pixels()[:, :140] == gold).all(axis=2).sum()
    driver.click(driver.places[game.scenario.secrets["cave"].lesson])
    driver.run(20)
    assert view.contains(camera.middle_of(event.cell))


def test_a_wrong_guess_says_its_mishap(driver):
    game = driver.start(cave_game())
    driver.press("TAB")
    teach(driver, JAGGED)
    driver.run(1)
    assert "Going to try the jagged cave" in driver.texts
    run_until(driver, Happening.SICKENED)
    assert "A wrong guess: Asha tried the jagged cave" in told(driver)
    assert game.scenario.secrets["cave"].mishap in driver.texts


def test_a_telling_is_counted_on_the_map_and_kept_out_of_the_main_news(driver):
    driver.start(cave_game(CAVES.replace(".1.", ".11"), clans__camp_telling=1, clans__telling=1))
    teach(driver)
    run_until(driver, Happening.LEARNT)
    event = driver.play.game.events()[-1]
    if event.detail != Learnt.TOLD:
        run_until(driver, Happening.LEARNT)
    telling = "Asha told Ravi the secret of the mossy cave."
    assert "2 of 2 know" in driver.texts
    driver.press("J")
    assert telling not in driver.texts
    driver.choose("Secrets")
    assert telling in driver.texts


def test_a_rival_who_watches_one_of_yours_is_told_as_a_thief(driver):
    driver.start(cave_game(CAVES.replace("1...B", "1.2.B"), clans__stealing=1))
    teach(driver)
    run_until(driver, Happening.LEARNT, clan=1)
    assert "Tide steals the secret of the mossy cave" in told(driver)
    lines = [line.text for line in driver.play.news.lines]
    assert "Tide stole the secret of the mossy cave from Asha." in lines


def test_a_lesson_that_dies_with_its_holder_is_mourned(driver, heard):
    game = driver.start(cave_game(CAVES.replace(".1.", ".11"), clans__camp_telling=0))
    teach(driver)
    run_until(driver, Happening.LEARNT)
    set_levels(game, vitality=0.1, hydration=0, energy=0)
    run_until(driver, Happening.LESSON_LOST)
    assert "The secret of the mossy cave is lost" in told(driver)
    assert Cue.LESSON_LOST in heard


def test_winter_is_announced_and_shows_on_a_jiva_until_she_is_warded(driver, heard):
    game = driver.start(cave_game(seasons__silence=100))
    winter = game.scenario.hardships["winter"]
    game.step(WINTER - 5)
    driver.press("TAB")
    driver.run(40)
    assert winter.about in told(driver)
    assert winter.sound in heard
    assert "Cold" in driver.texts
    assert driver.control("Asha is cold")
    teach(driver)
    run_until(driver, Happening.LEARNT)
    assert "Warded" in driver.texts
    assert "Cold" not in driver.texts
    game.step(int(game.scenario.deva.silence) - game.tick - 2)
    driver.run(5)
    assert "You can give no more vidyas." in told(driver)
    assert "hardship-silence" in heard


def test_the_cold_raises_an_alert_before_it_kills(driver):
    game = driver.start(cave_game())
    game.step(WINTER)
    driver.run(120)
    assert "Asha is freezing." in driver.texts


@pytest.mark.parametrize("pull", [5, 0])
def test_a_jiva_is_said_to_walk_home_only_if_the_camp_draws_her(driver, pull):
    row = "." * 40
    driver.start(cave_game(f"{row}\nA1{row[4:]}1B\n{row}", clans__camp_pull=pull))
    driver.play.select(1)
    driver.run(20)
    assert ("Walking home to the camp" in driver.texts) == bool(pull)


def test_a_loaded_game_has_no_banners_for_what_is_past(driver, tmp_path):
    game = cave_game()
    game.give_vidya(0, MOSSY)
    game.step(60)
    game.save(tmp_path / "taught.vidya")
    driver.start(Game.load(tmp_path / "taught.vidya"))
    assert driver.says("You taught Asha")
    assert not driver.play.news.banners


def test_every_event_cause_and_doing_has_words_and_each_learning_its_own():
    game = cave_game()
    scenario = game.scenario

    def event(what, detail=1, amount=1):
        return EventView(0, what, detail, "mossy_cave", PLAYER, 0, 0, (0, 0), amount)

    events = [event(what) for what in Happening]
    events += [event(Happening.DIED, cause) for cause in Cause if cause != 1]
    events += [event(Happening.LEARNT, how) for how in Learnt if how > 1]
    assert len({line_for(scenario, each).text for each in events}) == len(events)
    assert all(doing_in_words(scenario.species["sheep"], doing) for doing in Doing)


def test_nothing_said_of_an_unproven_secret_depends_on_which_is_true():
    said = {}
    for seed in range(12):
        game = Game(cave_game(secrets__cave__shuffled=True).scenario, seed)
        events = [
            EventView(0, what, 0, kind, -1, -1, 0, (0, 0), 0)
            for what in (Happening.SIGN, Happening.APPEARED)
            for kind in game.scenario.secrets["cave"].looks
        ]
        said[game.true_kind("cave")] = [
            (
                line_for(game.scenario, each),
                headline_for(game.scenario, each, from_kin=False, led=True),
                sounds_of(game, each),
            )
            for each in events
        ]
    assert said["mossy_cave"] == said["jagged_cave"]


def test_the_epilogue_says_who_relied_on_a_lesson_and_who_died_without_it(driver):
    game = driver.start(cave_game(CAVES.replace(".1.", ".11"), clans__camp_telling=0))
    teach(driver)
    finish(driver)
    assert game.result.won
    assert {
        "You taught it to Asha on day 1.",
        "Asha relied on it.",
        f"{jiva_name(game.scenario, 1)} died without it (cold).",
        "The final count",
    } <= set(driver.texts)
    assert "missed" not in driver.texts
    driver.press("TAB")
    assert "Turning points" in driver.texts


def test_the_epilogue_reveals_a_secret_that_was_missed(driver):
    driver.start(cave_game())
    teach(driver, JAGGED)
    finish(driver)
    assert "Your wrong guess on day 1 hurt Asha." in driver.texts
    assert {"missed", "Mossy cave", "Never learnt. Only the wrong one was tried."} <= set(
        driver.texts
    )


def test_the_epilogue_offers_a_fresh_deal_first_and_the_same_island_by_r(driver, monkeypatch):
    island = Island(5, "short-island", side=96, difficulty="harsh")
    first = island.game().digest
    fresh = next(
        game
        for game in (island._replace(seed=seed).game() for seed in range(6, 30))
        if list(game.scenario.secrets) != list(island.game().scenario.secrets)
    )
    monkeypatch.setattr("vidya.ui.menus.game_menu.random_seed", lambda: fresh.seed)
    driver.start(island.game())
    for key, wanted in (("R", first), ("ENTER", fresh.digest)):
        finish(driver)
        driver.press(key)
        driver.finish_loading()
        assert driver.play.game.digest == wanted
    assert driver.play.game.scenario == fresh.scenario
