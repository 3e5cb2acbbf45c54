import random
from pathlib import Path

import pytest
from window_driver import FRUIT, SPRING, drawn_game

from benchmarks.trial_solutions import SOLUTIONS, play_out
from vidya import Game
from vidya.game.names import TICKS_PER_DAY
from vidya.game.saves.save_folder import SaveFolder


def arrive(driver):
    driver.wait_until(lambda: driver.screen.search.wanted is None)
    driver.draw()
    return driver.play.game


def day_back(driver, days=1):
    driver.edit(*["LEFT"] * days)
    return arrive(driver)


@pytest.fixture
def played(driver):
    """Over three days, with a vidya on each of the first two. Also each dawn's digest."""
    game, digests = driver.start(drawn_game(body__drain__hydration=0.02)), {}
    driver.press("TAB")
    for cell in (SPRING, FRUIT, None):
        digests[game.tick] = game.digest
        driver.run(50)
        if cell:
            driver.suggest(cell)
        while game.tick % TICKS_PER_DAY:
            driver.send("on_update", 0.1)
    digests[game.tick] = game.digest
    driver.run(20)
    assert len(game.commands) == 2
    return game, digests


def test_the_arrows_go_from_dawn_to_dawn_and_the_game_itself_stays_as_it_was(driver, played):
    game, digests = played
    home, present = driver.screen, game.digest
    driver.press("Y")
    assert driver.says("This is now")
    for tick in (900, 600, 300, 0, 0):
        assert day_back(driver).digest == digests[tick]
    assert driver.says("Day 1 of 4")
    assert driver.play.selected_jiva.view.name == "Asha"
    driver.edit("RIGHT", "RIGHT")
    assert arrive(driver).digest == digests[600]
    driver.choose("Back to now")
    assert driver.screen is home
    assert (game.digest, home.play.pace.paused) == (present, True)


def test_watching_again_repeats_the_vidyas_and_stops_at_the_present(driver, played):
    game, _ = played
    driver.press("Y", "SPACE")
    assert arrive(driver).tick == 0
    driver.run(52)
    assert driver.play.selected_jiva.reply.answer.cell == SPRING
    driver.press("KEY_4")
    driver.run(200)
    assert driver.play.game is not game
    assert (driver.play.game.digest, driver.play.held) == (game.digest, True)


def test_dragging_along_the_track_scrubs(driver, played):
    game, _ = played
    driver.press("Y")
    grip = driver.screen.bar.grip
    camera = driver.play.camera.centre
    driver.drag((grip.left + 30, grip.centre[1]), (grip.centre[0], grip.top - 200))
    assert arrive(driver).tick == pytest.approx(game.tick / 2, abs=2)
    assert driver.play.camera.centre == pytest.approx(camera, abs=16)
    driver.drag(grip.centre, (-50, grip.centre[1]))
    assert arrive(driver).tick == 0


def test_a_star_on_the_track_plays_its_vidya(driver, played):
    game, _ = played
    driver.press("ESCAPE", "Y")
    driver.click(driver.control("Your vidya to Asha, on day 2"))
    arrive(driver)
    driver.run(33)
    assert driver.play.game.commands == game.commands
    assert driver.play.selected_jiva.reply.answer.cell == FRUIT


def test_the_past_takes_no_vidya(driver, played):
    driver.press("Y")
    past = day_back(driver, 2)
    digest = past.digest
    driver.suggest(SPRING)
    assert driver.says("This has already happened")
    assert past.digest == digest


def test_a_branch_plays_on_and_leaves_its_game_and_its_save_whole(driver, played, tmp_path):
    game, digests = played
    game.save(tmp_path / "mine.vidya")
    saved = (tmp_path / "mine.vidya").read_bytes()
    loaded = driver.start(Game.load(tmp_path / "mine.vidya"))
    driver.press("SPACE")
    driver.run(10)
    driver.press("Y")
    day_back(driver, 3)
    driver.press("ENTER")
    branch = driver.play.game
    assert (branch.digest, len(branch.commands)) == (digests[300], 1)
    assert driver.says("A new branch, from day 2")
    driver.press("TAB", "SPACE")
    driver.suggest(SPRING)
    driver.run(400)
    driver.screen.saver.autosave_now()
    assert branch.commands[-1].tick == 300
    assert (tmp_path / "mine.vidya").read_bytes() == saved
    kept = {Game.load(save.path).digest for save in SaveFolder().newest_first()}
    assert {loaded.digest, branch.digest} <= kept
    driver.press("Y")
    assert day_back(driver, 3).digest == digests[0]


def test_closing_the_window_in_the_past_saves_the_present(driver, played, closed):
    game, _ = played
    driver.press("Y")
    day_back(driver, 2)
    driver.send("on_close")
    assert closed
    assert Game.load(SaveFolder().newest_first()[0].path).digest == game.digest


def test_a_save_from_another_engine_has_a_timeline_from_its_loading(driver):
    game = driver.start(Game.load(Path(__file__).parents[1] / "formats/1.vidya"))
    start, digest = game.tick, game.digest
    driver.press("SPACE")
    driver.run(250)
    driver.press("Y")
    past = day_back(driver, 3)
    assert (past.tick, past.digest) == (start, digest)
    assert driver.says("Played on another version")


def test_a_world_without_clans_has_a_timeline(driver):
    game = driver.start(Game.new("wolf-sheep"))
    digest = game.digest
    driver.run(20)
    driver.press("Y")
    assert day_back(driver).digest == digest


def test_the_epilogue_sets_the_clan_against_its_reruns_and_leads_to_the_timeline(driver):
    game = Game.new("two-berries", 1)
    play_out(game, SOLUTIONS["two-berries"], random.Random(1))
    digest = driver.start(game).digest
    driver.run(12)
    epilogue = driver.screen.dialogs.top
    driver.wait_until(lambda: epilogue.hindsight.lessons is not None)
    driver.draw()
    wins = sum(rerun.won for rerun in epilogue.hindsight.reruns)
    assert driver.says(f"Left alone, your clan won {wins or 'none'} of 8 reruns")
    assert epilogue.chart.spread.counts.shape[0] == 8
    assert driver.says("Shown to")
    assert game.digest == digest

    first = epilogue.hindsight.lessons[0].pupils[0]
    driver.click(driver.control("Click to watch it being learnt"))
    assert arrive(driver).tick == max(0, first.tick - 30)
    driver.run(1)
    assert driver.play.selected_jiva.view.id == first.jiva
    driver.choose("Back to now")
    assert driver.screen.dialogs.top is epilogue


def test_a_branch_starts_at_normal_speed_and_names_the_rules_that_it_undoes(driver, tmp_path):
    game = drawn_game()
    game.step(400)
    game.save(tmp_path / "a.vidya")
    loaded = driver.start(Game.load(tmp_path / "a.vidya", {"mind.f": 4}))
    driver.play.pace.speed = 4
    driver.press("Y")
    day_back(driver)
    driver.press("KEY_4", "SPACE", "ENTER")
    assert (driver.play.pace.speed, driver.play.game.scenario.mind.f) == (1, 2)
    assert driver.says("before mind.f changed")
    assert Game.load(SaveFolder().newest_first()[0].path).digest == loaded.digest


def test_scrubbing_keeps_the_charts_and_a_jiva_that_is_not_yet_born(driver):
    game = drawn_game("11.o.F", clans__birth_gap=350, clans__well_fed=0, body__drain__energy=0)
    game.step(450)
    driver.start(game)
    child = game.jivas()[-1].id
    driver.play.select(child)
    driver.press("Y", "H")
    assert not day_back(driver).is_alive(child)
    assert driver.play.selected_jiva is None
    driver.edit("RIGHT")
    arrive(driver)
    assert driver.play.selected_jiva.view.id == child
    assert driver.says("Populations")
    driver.press("ESCAPE")
    assert driver.play.game is game
