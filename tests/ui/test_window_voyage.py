"""The voyage in the window: beginning one, the crossing, trying again, and the ending."""

import random
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from menu_moves import await_epilogue, await_title, show_title

from vidya import Game, Voyage
from vidya.analysis.history.timeline import Timeline
from vidya.errors import VidyaError
from vidya.game.islands import DIFFICULTIES
from vidya.game.names import jiva_name
from vidya.game.saves.save_folder import SaveFolder, offer_among
from vidya.scenario.lands import CLIMATES
from vidya.scenario.voyage import island_rules
from vidya.terminal.arguments import Start
from vidya.voyage.plan import Plan

EASY = {"deva.bot": "wise", "world.width": 64, "world.height": 64, "clans.count": 2}
EASY |= {"clans.Tide.size": 1}  # who has no children, so that every island is won


@pytest.fixture(scope="module")
def won(tmp_path_factory):
    """Gives the save of an island of one voyage, as it was won."""
    folder, voyage = tmp_path_factory.mktemp("voyage"), Voyage.new(3, EASY)
    while voyage.play_on():
        voyage.save(folder / f"{voyage.islands_won}-{voyage.game.over}.vidya")
    assert voyage.stage == "finished"
    return lambda island: folder / f"{island}-True.vidya"


@pytest.fixture
def player(driver):
    driver.resize(1024, 640)
    return driver


def await_chart(player):
    player.wait_until(lambda: hasattr(player.screen, "way") and not player.screen.saver.busy)
    player.draw()
    return player.screen.way


def open_chart(player, path):
    player.window.navigator.load(lambda: Game.load(path))
    return await_chart(player)


def continued():
    offer = offer_among(SaveFolder().newest_first())
    assert not offer.damaged
    return Voyage.load(offer.save.path)


def test_the_title_begins_a_voyage_with_its_seed_and_difficulty(player):
    show_title(player)
    player.choose("Voyage", "Gentle")
    player.type("12")
    player.press("ENTER")
    player.finish_loading()
    player.screen.saver.finish()
    assert continued().passage.seed == 12
    assert player.play.game.scenario.deva.store == 6


@pytest.mark.parametrize("level", ["gentle", "harsh"])
def test_a_difficulty_holds_on_every_land_and_leaves_the_last_island_silent(level):
    settings = DIFFICULTIES[level].settings_for(3) | {"world.width": 64, "world.height": 64}
    for land in CLIMATES:
        game = Game(island_rules(5, settings, {"world.climate": land}), 1)
        assert game.player_scenario.deva.store == settings["deva"]["store"]
        assert [game.scenario_of(clan).deva.silence for clan in range(3)] == [0, 0, 0]


def test_the_command_begins_a_voyage_and_refuses_what_is_for_one_island():
    assert Start("voyage", 7, None, EASY, None).voyage(1).origin.passage.seed == 7
    with pytest.raises(VidyaError, match="--luck is for a single island"):
        Start("voyage", 7, 2, {}, None).voyage(1)


def test_a_won_island_leads_by_the_players_choices_to_the_island_on_the_chart(player, won):
    player.window.navigator.look_back(Game.load(won(1)))
    player.finish_loading()
    await_epilogue(player)
    assert not player.says("New island")
    assert not player.says("Next island")
    player.choose("Sail on")
    way = await_chart(player)
    crossing = way.plan.crossing
    assert player.says("One pair has changed places")
    player.edit("DOWN")
    player.press("ENTER")
    player.edit("RIGHT")
    player.press("ENTER")
    stays, *sailing = way.plan.aboard
    player.choose(jiva_name(way.game.scenario, stays), "Set sail")
    player.press("SPACE")
    player.finish_loading()

    expected = Voyage.load(won(1))
    expected.sail(1, sailing, crossing.boons[1])
    player.screen.saver.finish()
    assert continued().digest == Voyage(player.play.game).digest == expected.digest
    shown, real = way.pictures_ahead[1], type(way.pictures[0])(expected.game)
    assert np.array_equal(shown._offing, real._offing)


def test_continue_comes_back_to_the_crossing_with_its_choices(player, won):
    plan = open_chart(player, won(2)).plan
    player.edit("DOWN")
    player.choose("3. Who boards", jiva_name(plan.offer.scenario, plan.aboard[0]))
    player.press("ESCAPE")
    player.choose("Title screen")
    await_title(player)
    assert player.says("At the crossing after island 2")
    player.choose("Continue")
    again = await_chart(player).plan
    assert (again.island, again.aboard) == (1, plan.aboard)
    assert len(again.aboard) < again.seats


def test_an_empty_boat_shows_the_lore_that_it_leaves_and_does_not_sail(player, won):
    way = open_chart(player, won(4))
    assert player.says("silent throughout")
    assert not player.says("changed places on this")
    player.choose("3. Who boards")
    for jiva in list(way.plan.aboard):
        player.choose(jiva_name(way.game.scenario, jiva))
    assert player.says("Lore left behind:")
    assert player.says("left ashore")
    player.choose("Set sail")
    assert player.says("Nobody is aboard")


def test_a_plan_warns_of_age_and_never_overfills_the_boat(won):
    voyage = Voyage.load(won(1))
    plan = Plan(voyage)
    plan.boon, oldest, youngest = None, *plan.crossing.people[:: len(plan.crossing.people) - 1]
    plan.seat_the_best()
    assert not plan.toggle(next(each for each in plan.crossing.lore if each not in plan.aboard))
    left = voyage.game.scenario.body.lifespan - (voyage.game.tick - oldest.born)
    assert plan.last_tick_of(oldest) == left
    assert plan.last_tick_of(youngest) is None


def test_a_branch_that_wins_sails_on_without_the_choices_of_its_trunk(won):
    voyage = Voyage.load(won(2))
    Plan(voyage).choose_island(1)
    branch = Timeline(voyage.game).at(0)
    jiva = branch.jivas(0)[0]
    branch.give_vidya(jiva.id, jiva.cell)
    branch.step(branch.scenario.ticks)
    plan = Plan(Voyage(branch))
    assert plan.island == 0
    assert plan.landing().origin.passage.island == 3


def test_a_lost_island_is_tried_again_from_its_shore(player):
    voyage = Voyage.new(3, EASY | {"clans.Tide.size": 6, "clans.Ember.size": 1})
    voyage.play()
    player.start(voyage.game)
    await_epilogue(player)
    assert player.screen.dialogs.top.buttons[0].label == "Try again from the shore"
    player.press("ENTER")
    player.finish_loading()
    assert (player.play.game.tick, player.play.game.origin.passage.tries) == (0, 2)


def test_the_ending_names_who_set_out_and_traces_each_lesson(player, won):
    way = open_chart(player, won(5))
    founders = [each.name for each in Voyage.new(3, EASY).game.jivas(0)]
    assert player.says(f"{', '.join(founders[:-1])} and {founders[-1]} set out")
    player.press("ENTER")
    trace = way.voyage.lessons()[0]
    assert player.says(f"held by {len(trace.holders)} of")
    assert player.says(jiva_name(way.game.scenario, trace.line[0]))
    player.choose("New voyage")
    assert player.says("Difficulty")


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signal that freezes a process")
def test_a_process_killed_during_a_crossing_leaves_a_voyage_that_continues(won, data_folder):
    """A frozen process leaves on the disk what a killed one would, so one serves many moments."""
    crossing, chance = Voyage.load(won(1)), random.Random(1)
    command = [sys.executable, Path(__file__).with_name("sailor.py"), won(1), data_folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as sailor:
        try:
            assert sailor.stdout.readline()
            for blow in [signal.SIGSTOP] * 10 + [signal.SIGKILL]:
                time.sleep(chance.uniform(0, 0.4))
                assert sailor.poll() is None
                sailor.send_signal(blow)
                voyage = continued()
                assert voyage.log[0].digest == crossing.game.digest
                assert (voyage.island, voyage.stage) in ((1, "crossing"), (2, "island"))
                sailor.send_signal(signal.SIGCONT)
        finally:
            sailor.kill()


def test_the_ending_owns_to_a_mistake_that_began_without_you(player, won, monkeypatch):
    taught = Voyage.load(won(5)).lessons()[0]
    wrong = taught.thing.model_copy(update={"kind": "another"})
    trace = replace(taught, thing=wrong, from_deva=False, links=taught.links + 2)
    monkeypatch.setattr(Voyage, "lessons", lambda _: [trace])
    open_chart(player, won(5))
    player.press("TAB")
    assert player.says("It began without you")
    assert player.says("never unlearnt")
