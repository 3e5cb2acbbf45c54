"""Saving, loading, quitting and continuing, through the window."""

import errno
import io
import os

import numpy as np
import pytest
from menu_moves import show_title
from PIL import Image
from window_driver import SPRING, drawn_game

from vidya import Game
from vidya.analysis.history.timeline import Timeline
from vidya.game.names import TICKS_PER_DAY
from vidya.game.saves.save_folder import SaveFolder
from vidya.mind.storage.file_format import load_mind
from vidya.ui.play import saving
from vidya.ui.words.saves import heading_of


@pytest.fixture
def folder(data_folder):
    return SaveFolder()


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", refuse)


def finish_writing(driver):
    driver.screen.saver.finish()
    driver.draw()


def save_as(driver, name):
    driver.click(driver.control("Menu"))
    driver.choose("Save…")
    driver.type(name)
    driver.press("ENTER")
    finish_writing(driver)


def write_old(game, path, age):
    game.save(path)
    os.utime(path, (2e9 - age, 2e9 - age))
    return path


@pytest.mark.pixels
def test_a_named_save_loads_paused_and_the_game_left_is_kept(driver, folder):
    game = driver.start(drawn_game())
    driver.press("TAB")
    driver.suggest(SPRING)
    driver.run(30)
    digest, lines = game.digest, list(driver.play.news.lines)
    assert driver.play.news.moments
    save_as(driver, "By the spring")
    assert driver.says("Saved as “By the spring”")
    picture = np.array(Image.open(io.BytesIO(folder.newest_first()[0].card.thumbnail)), int)
    assert len(np.unique(picture @ (1, 256, 65536))) > 200
    assert picture[70:110, 140:180, 2].mean() < 160, "the middle is land, not the pale menu"
    driver.run(5)
    driver.press("ESCAPE", "ESCAPE")
    driver.choose("Load…")
    assert driver.says("Day 1 · Ember 1")
    driver.choose("By the spring")
    driver.finish_loading()
    driver.run(3)
    assert driver.play.game.digest == digest
    assert driver.says("loaded and paused")
    assert list(driver.play.news.lines) == lines
    assert not driver.play.news.moments
    assert game.digest in [Game.load(save.path).digest for save in folder.newest_first()]


def test_the_menu_pauses_and_typing_presses_no_game_keys(driver, folder):
    game = driver.start(drawn_game())
    driver.press("TAB")
    play = driver.play
    before = set(play.overlays), play.camera.zoom, play.pace.speed
    driver.click(driver.control("Menu"))
    driver.edit("DOWN")
    driver.press("ENTER")
    driver.type("plc 4+wvx\t")
    driver.edit("BACKSPACE")
    driver.press("F5")
    driver.run(3)
    assert game.tick == 0
    driver.press("ENTER")
    finish_writing(driver)
    assert (play.overlays, play.camera.zoom, play.pace.speed) == before
    assert not play.held
    assert [save.card.title for save in folder.newest_first()] == ["plc 4+wv"]


def test_odd_names_stay_text_and_reusing_one_asks(driver, folder):
    driver.start(drawn_game())
    for name in ("../x", "CON", "🌴", "  ", "W" * 200):
        save_as(driver, name)
    titles = {save.card.title for save in folder.newest_first()}
    assert titles == {"../x", "CON", "🌴", "Island 3, day 1", "W" * 80}
    driver.run(2)
    save_as(driver, "CON")
    assert driver.says("already a save named “CON”")
    assert Game.load(folder.named_path("CON")).tick == 0
    driver.choose("Replace")
    finish_writing(driver)
    assert Game.load(folder.named_path("CON")).tick == 2


def test_quick_save_and_quick_load(driver):
    game = driver.start(drawn_game())
    driver.press("F9")
    assert driver.says("no quick save yet")
    driver.run(4)
    digest = game.digest
    driver.press("F5")
    driver.run(4)
    driver.press("F9")
    driver.finish_loading()
    assert driver.play.game.digest == digest


def test_each_game_and_branch_has_a_quick_save_of_its_own(driver, folder):
    drawn_game().snapshot().write(folder.saves / "quick.vidya", "Quick save")  # the released name
    first, second = drawn_game(title="Meadow"), drawn_game(title="Moor")
    first.step(3)
    games = [first, second, Timeline(first).at(1)]
    for game in games:
        driver.start(game)
        driver.press("F9")
        assert driver.says("no quick save yet")
        driver.press("F5")
        finish_writing(driver)
    for game in games:
        digest = game.digest
        game.step(2)
        game.save(folder.saves.parent / "later.vidya")
        driver.start(Game.load(folder.saves.parent / "later.vidya"))
        driver.press("F9")
        driver.finish_loading()
        assert driver.play.game.digest == digest
    driver.press("ESCAPE")
    driver.choose("Load…")
    headings = {"Quick save: Meadow", "Quick save: Moor", "Quick save of a branch: Meadow"}
    assert headings < set(driver.texts)
    driver.choose("Quick save")
    driver.finish_loading()
    assert driver.play.game.digest == drawn_game().digest


def test_autosaves_wait_for_a_new_day_and_for_real_time_and_rotate(driver, folder):
    game = driver.start(drawn_game())
    driver.press("SPACE")

    def days_saved_after(days, seconds):
        game.step(days * TICKS_PER_DAY)
        driver.send("on_update", seconds)
        driver.screen.saver.finish()
        return [save.card.tick // TICKS_PER_DAY for save in folder.newest_first()]

    assert days_saved_after(1, 1) == []
    assert days_saved_after(0, saving.AUTOSAVE_SECONDS) == [1]
    for _ in range(3):
        days = days_saved_after(1, saving.AUTOSAVE_SECONDS)
    assert days == [4, 3, 2]
    game.step()
    days_saved_after(0, saving.AUTOSAVE_SECONDS)
    assert folder.newest_first()[0].card.tick == 4 * TICKS_PER_DAY


def test_closing_saves_and_continue_resumes(driver, closed):
    game = driver.start(drawn_game())
    driver.run(4)
    driver.send("on_close")
    assert closed
    show_title(driver)
    driver.choose("Continue")
    driver.finish_loading()
    assert driver.play.game.digest == game.digest


def test_a_finished_game_is_not_offered(driver, folder):
    game = driver.start(drawn_game())
    game.state.status.over = True
    driver.run(1)
    finish_writing(driver)
    assert [save.card.over for save in folder.newest_first()] == [True]
    show_title(driver)
    assert "Continue" not in driver.texts


def test_a_full_disk_gives_a_message_and_play_goes_on(driver, closed, full_disk):
    game = driver.start(drawn_game())
    driver.press("F5")
    finish_writing(driver)
    assert os.strerror(errno.ENOSPC) in " ".join(driver.texts)
    driver.run(2)
    driver.press("ESCAPE")
    for choice in ("Start again", "Title screen", "Quit"):
        driver.choose(choice)
        assert driver.says("This game was not saved")
        driver.press("ESCAPE")
    driver.choose("Quit", "Stay")
    driver.run(2)
    assert (game.tick, closed) == (4, [])
    driver.send("on_close")
    driver.draw()
    driver.choose("Quit anyway")
    assert closed


def test_a_file_in_place_of_the_folder_gives_messages(driver, data_folder):
    data_folder.write_text("")
    show_title(driver)
    driver.start(drawn_game())
    save_as(driver, "a")
    assert driver.says("The game was not saved")
    driver.press("ESCAPE")
    driver.choose("Export mind")
    assert driver.says("The mind was not exported")
    driver.choose("OK", "Load…")
    assert driver.says("Nothing is saved yet")


def test_damaged_saves_are_listed_with_their_cause_and_passed_over(driver, folder):
    game = drawn_game()
    paths = [write_old(game, folder.saves / f"{age}.vidya", age) for age in range(7)]
    paths[0].write_bytes(paths[0].read_bytes()[:100])
    os.utime(paths[0], (2e9, 2e9))
    show_title(driver)
    assert driver.says("The newest save cannot be loaded")
    assert driver.says("1.vidya")
    paths[1].unlink()
    driver.choose("Continue")
    driver.wait_until(lambda: driver.screen.dialogs.top)
    driver.press("ENTER")
    assert driver.says("2.vidya")
    driver.choose("Load…", "0.vidya")
    assert "The file is cut short or damaged." in driver.texts
    driver.choose("Older", "6.vidya")
    driver.finish_loading()
    assert driver.play.game.digest == game.digest


def test_a_failed_load_leaves_the_present_game(driver, folder):
    game = driver.start(drawn_game())
    path = folder.named_path("Odd picture")
    game.snapshot().write(path, "Odd picture", b"not a PNG")
    driver.press("ESCAPE")
    driver.choose("Load…")
    path.write_bytes(b"")
    driver.choose("Odd picture")
    driver.finish_loading()
    assert driver.says("The game was not loaded")
    driver.choose("OK")
    driver.run(2)
    assert driver.play.game is game
    assert game.tick == 2


def test_export_takes_the_selected_mind_and_says_where(driver, folder):
    driver.start(drawn_game("1.1"))
    driver.press("TAB", "TAB")
    driver.click(driver.control("Menu"))
    driver.choose("Export mind")
    (path,) = folder.minds.iterdir()
    assert load_mind(path).name == "Ravi"
    assert str(path) in "".join(driver.texts)
    assert driver.says("--mind")


def test_an_autosave_is_headed_by_its_scenario(folder):
    snapshot = drawn_game(title="Meadow").snapshot()
    folder.autosave(snapshot, sitting=1)
    snapshot.write(folder.named_path("Autosave"), "Autosave", b"")
    assert set(map(heading_of, folder.newest_first())) == {"Autosave: Meadow", "Autosave"}
