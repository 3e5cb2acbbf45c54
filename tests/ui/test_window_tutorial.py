"""The tutorial as a newcomer meets it, by keys and clicks."""

import random

from menu_moves import await_epilogue, show_title

from vidya.game.trial_progress import record_win, trials_won
from vidya.ui.hud.hints import HINT_CARD
from vidya.ui.menus.trial_list import new_trial
from vidya.ui.overlays.leads import placed_leads


def give_what_is_asked(driver, hint):
    """Of two badges, click the one with more signs."""
    play = driver.play
    if play.selected_jiva is None:
        driver.click(driver.at(play.game.jiva(hint.jiva).cell))
    driver.press("V")
    driver.send("on_update", 2)  # the view glides to the Jiva's square
    driver.draw()
    if hint.choice:
        badges = placed_leads(driver.screen.scene, play.aim)
        likelier = max(play.game.secrets()[0].looks, key=lambda look: look.animals)
        driver.click(next(centre for lead, centre in badges if lead.kind == likelier.kind))
    else:
        driver.click(driver.at(hint.cell))


def test_a_newcomer_wins_by_the_hints_and_no_hint_covers_what_it_points_at(driver):
    driver.resize(1024, 640)
    random.seed(1)  # for the trial's seed and luck
    record_win("first-water")
    show_title(driver)
    driver.choose("Learn to play")
    driver.finish_loading()
    play, ringed = driver.play, set()
    while not play.game.over:
        if play.pace.paused:
            driver.draw()
            hint, places = play.guide.hint, driver.window.ui_canvas.hotspots.places
            if hint.control in places:
                ringed.add(hint.control)
                assert not places[HINT_CARD].overlaps(places[hint.control])
            given = play.game.vidyas_given
            if hint.asks:
                give_what_is_asked(driver, hint)
            else:
                driver.press("SPACE")
            assert play.game.vidyas_given == given + hint.asks
        play.advance(0.2)
    assert ringed >= {"forecast", "signs", "lore", "store"}
    await_epilogue(driver)
    assert trials_won() == {"first-lesson", "first-water"}
    show_title(driver)
    assert "Learn to play" not in driver.texts


def test_the_menus_deal_the_tutorial_afresh():
    random.seed(1)
    assert len({new_trial("first-lesson").true_kind("hot_pool") for _ in range(8)}) == 2
