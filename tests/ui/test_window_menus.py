"""The title, trials, new island, settings and epilogue, through the window."""

import random

import pytest
from menu_moves import await_epilogue, await_title, show_title
from window_driver import drawn_game

from benchmarks.trial_solutions import follow_hints
from vidya import Game
from vidya.game.islands import Island
from vidya.game.saves.save_folder import SaveFolder
from vidya.game.trial_progress import BestWin, best_wins, trials_won
from vidya.ui.preferences import Preferences


@pytest.fixture(autouse=True)
def least_size(driver):
    driver.resize(1024, 640)


def obey_hints(driver, until):
    """As a new player would: click the Jiva, press the button, and click the ringed cell."""
    game = driver.play.game
    while not until():
        assert not game.over
        if game.vidyas >= 1 and (move := next(follow_hints(game), None)):
            jiva, cell = move
            if driver.play.selected_jiva is None:
                assert driver.says("Click")
                driver.click(driver.at(game.jiva(jiva).cell))
            driver.press("V")
            driver.send("on_update", 2)  # the view glides to the Jiva's square
            driver.draw()
            driver.click(driver.at(cell))
            assert game.commands[-1] == (game.tick, jiva, cell)
        elif driver.play.pace.paused:
            driver.press("SPACE")
        driver.run(8)


def test_from_the_title_through_a_trial_a_save_and_continue_to_an_epilogue(driver, closed):
    random.seed(1)  # for the trial's luck
    show_title(driver)
    assert "Continue" not in driver.texts
    driver.choose("Trials", "First Water")
    driver.finish_loading()
    game = driver.play.game
    driver.run(3)
    assert game.tick == 0, "the first hint holds time"
    obey_hints(driver, until=lambda: game.hint().key == "refusal")
    assert [goal.met for goal in game.goals()] == [True, False]

    driver.click(driver.control("Menu"))
    driver.choose("Save…", "Save")
    driver.click(driver.control("Menu"))
    driver.choose("Quit")
    assert closed
    assert "First Water, day 1" in [save.card.title for save in SaveFolder().newest_first()]
    show_title(driver)
    driver.choose("Continue")
    driver.finish_loading()
    assert driver.play.game.digest == game.digest

    obey_hints(driver, until=lambda: driver.play.game.over)
    await_epilogue(driver)
    assert driver.says("The trial is won")
    assert len(driver.screen.dialogs.top.points) == 3
    played = driver.play.game
    assert best_wins() == {"first-water": BestWin(played.vidyas_given, played.result.medal)}
    driver.choose("Next trial")
    driver.finish_loading()
    assert driver.play.game.scenario.title == "Two Berries"
    driver.click(driver.control("Menu"))
    driver.choose("Trials")
    assert driver.says("1 of 6 won")


def test_a_lost_trial_is_not_recorded_and_a_win_that_cannot_be_is_told(driver, data_folder):
    soon = {"text": "Wait", "when": [{"count": "ticks"}]}
    driver.start(drawn_game(title="First Water", losses__soon=soon))
    driver.run(2)
    await_epilogue(driver)
    assert (driver.says("The trial is lost"), trials_won()) == (True, set())
    (data_folder / "trials").write_text("in the way")
    driver.start(drawn_game(title="First Water", goals__soon=soon))
    driver.run(2)
    await_epilogue(driver)
    assert driver.says("This win was not recorded")


def test_the_turning_points_are_what_happened(driver):
    parched = {"founders.Ember": {"hydration": 0, "vitality": 9}, "founders.Asha.vitality": 90}
    game = driver.start(drawn_game("1111.22", clans__breed=False, **parched))
    game.step(1000)
    driver.play.catch_up()
    await_epilogue(driver)
    assert [(point.tick // 10, point.text) for point in driver.screen.dialogs.top.points] == [
        (3, "Your clan lost 4 within two days, all to thirst."),
        (3, "Your clan fell behind, by 1 to 2, and never caught up."),
        (29, "The Ember clan is gone."),
    ]


def test_a_new_island_is_made_as_chosen_and_a_bad_mind_is_named(driver):
    folder = SaveFolder()
    mind = folder.add_mind(drawn_game().export_mind())
    content = mind.read_bytes()
    mind.write_bytes(b"")
    show_title(driver)
    driver.choose("New island", "Full", "Cold", "Harsh", "Small", "On", "192", "→")
    driver.type("4x27")
    driver.edit("BACKSPACE", *["DOWN"] * 6, "LEFT")  # one rival fewer
    driver.choose("Begin")
    driver.wait_until(lambda: driver.screen.dialogs.top)
    driver.draw()
    assert driver.says("is empty")
    mind.write_bytes(content)
    driver.choose("OK", "Begin")
    driver.finish_loading()
    wanted = Island(42, side=96, rivals=1, difficulty="harsh", ps=192, mind=mind, climate="cold")
    assert driver.play.game.digest == wanted.game().digest
    driver.press("ESCAPE")
    driver.choose("New island")
    assert driver.screen.dialogs.top.island._replace(seed=42) == wanted


def test_settings_take_effect_and_are_kept(driver, monkeypatch):
    asked = []
    monkeypatch.setattr(driver.window, "set_fullscreen", asked.append)
    assert driver.window.context.canvas is driver.window.canvas, "a real switch needs pyglet's own"
    driver.start(drawn_game())
    driver.press("ESCAPE")
    driver.choose("Settings", "Moves the map")
    driver.click(driver.control("sounds are: 30%"))
    driver.edit(*["DOWN"] * 4, "RIGHT")
    driver.press("F11")
    kept = Preferences.load()
    assert kept == Preferences(volume=0.3, scroll_pans=True, pause_on_danger=True, full_screen=True)
    assert (driver.window.speaker.volume, asked) == (0.3, [True])
    driver.choose("Done", "Title screen")
    await_title(driver)


def test_a_world_without_clans_says_that_its_time_is_up(driver):
    driver.start(Game.new("wolf-sheep", 1, {"ending.at": 5}))
    driver.run(20)
    assert driver.says("The time is up")
    driver.press("ENTER", "ESCAPE", "ESCAPE")  # the first Esc closes the charts
    driver.choose("Epilogue")
    assert driver.says("This world ended on day 1.")
    assert not driver.says("Your clan")
