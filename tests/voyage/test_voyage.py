import json
from dataclasses import replace
from itertools import pairwise

import pytest
from forgery import body_of, forge
from voyages import QUICK, at_crossing

from vidya import Game, Timeline, VidyaError, Voyage, reruns_of
from vidya.beings.people import Milestone
from vidya.game.islands import DIFFICULTIES
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.saves.capture import card_of
from vidya.scenario.clans import as_each_clan
from vidya.scenario.voyage import ISLANDS, boons, island_rules
from vidya.terminal.signals import Stop
from vidya.terminal.voyages import play_voyage, show_voyage
from vidya.voyage.voyage import Stage

SEEDS = (1, 2)


@pytest.fixture(scope="module", params=SEEDS)
def course(request):
    """The game that each island of a whole voyage ended as."""
    voyage, games = Voyage.new(request.param, QUICK), []
    while voyage.play_on():
        games += [voyage.game] * voyage.game.over
    assert voyage.stage == Stage.FINISHED
    return games


def test_each_crossing_but_the_last_turns_one_known_pair_and_no_other(course):
    truths = {}
    for number, game in enumerate(course, 1):
        here = {name: game.true_kind(name) for name in game.scenario.secrets}
        here["berries"] = game.origin.swaps.get("plain_berries")
        turned = {name for name, kind in here.items() if truths.get(name, kind) != kind}
        passage = game.origin.passage
        assert turned == ({passage.turned} if 1 < number < ISLANDS else set())
        assert all(any(name in each.lessons for each in passage.passengers) for name in turned)
        truths |= here


def test_the_middle_islands_each_bring_a_new_secret_and_the_last_none(course):
    met = set(course[0].scenario.secrets)
    for game in course[1:-1]:
        assert set(game.scenario.secrets) - met
        assert len(met & set(game.scenario.secrets)) >= 2
        met |= set(game.scenario.secrets)
    assert set() < set(course[-1].scenario.secrets) <= met


def test_no_two_of_the_people_share_an_id_or_a_name(course):
    born = [
        each for game in course for each in game.people() if not each.born < 0 or game is course[0]
    ]
    assert (
        len({each.id for each in born})
        == len({each.name for each in born})
        == len(born)
        > len(course[0].people())
    )


def test_each_lesson_at_the_end_is_traced_to_the_trial_that_began_it(course):
    traces = Voyage(course[-1]).lessons()
    assert traces
    assert any(trace.island < ISLANDS and trace.links > 1 for trace in traces)
    for trace in traces:
        first = course[trace.island - 1].person(trace.line[0])
        learnt = [(m.tick, m.kind) for m in first.moments if m.what == Milestone.LEARNT]
        assert (trace.tick, trace.thing.kind) in learnt or first.counts[Milestone.LEARNT] > len(
            learnt
        )
        assert trace.line[-1] in trace.holders


def test_lore_outlasts_an_island_that_lacks_its_secret(course):
    for game, after in pairwise(course[1:]):
        for each in game.origin.passage.passengers:
            absent = {name for name in each.lessons if name not in game.scenario.secrets}
            for heir in after.origin.passage.passengers:
                if each.id in (heir.id, *heir.parents):
                    assert absent <= set(heir.lessons)


def test_the_last_island_is_silent_and_brief_and_the_whole_takes_30_to_45_minutes():
    voyage = Voyage.new(1, {"clans.count": 1, "body.start": 9000, "body.full": 9000})
    voyage.play()
    minutes = [chapter.ticks / TICKS_PER_SECOND / 60 for chapter in voyage.log]
    assert (voyage.stage, voyage.game.scenario.deva.silence) == (Stage.FINISHED, 0)
    assert minutes[-1] <= 3
    assert 30 <= sum(minutes) <= 45


def test_passengers_keep_who_they_are():
    voyage = at_crossing()
    old, (island, aboard, boon) = voyage.game, voyage.crossing().bot_choice()
    voyage.sail(island, aboard, boon)
    new = voyage.game
    assert [jiva.id for jiva in new.jivas(0)] == aboard
    for jiva in aboard:
        was, now = old.person(jiva), new.person(jiva)
        for same in ("name", "traits", "parents", "generation", "counts"):
            assert getattr(now, same) == getattr(was, same)
        assert (-now.born, new.jiva(jiva).trust) == (old.tick - was.born, old.jiva(jiva).trust)
        assert [each.tick for each in now.past] == [each.tick for each in was.moments]
        for secret in old.lessons(jiva).keys() & new.scenario.secrets.keys():
            assert new.lessons(jiva)[secret].kind == old.true_kind(secret)
        assert new.habits(jiva)
        assert "place" not in {find.form for find in new.finds(jiva)}
    assert any(new.lessons(jiva) for jiva in aboard)


def test_an_island_is_the_same_after_another_with_its_seed_and_other_truths(tmp_path):
    voyage = at_crossing()
    voyage.play_on()
    game, passage = voyage.game, voyage.passage
    unturned = Game(game.scenario, game.seed, passage=passage.model_copy(update={"turned": ""}))
    assert unturned.true_kind(passage.turned) != game.true_kind(passage.turned)
    unturned.save(tmp_path / "game.vidya")
    loaded = Game.load(tmp_path / "game.vidya")
    assert (unturned.state.life.world.kinds == loaded.state.life.world.kinds).all()


def test_a_few_survivors_meet_smaller_rivals_but_a_boat_left_empty_does_not():
    for size, rivals in ((2, 3), (6, 7)):
        rules = {"clans.Ember.size": size, "clans.breed": False, "clans.count": 2}
        voyage = at_crossing(settings=rules | {"clans.Tide.body.lifespan": 50})
        island, aboard, boon = voyage.crossing().bot_choice()
        voyage.sail(island, aboard[:2], boon)
        assert [clan.alive for clan in voyage.game.clans()] == [2, rivals]


def test_the_last_clan_left_must_still_live_through_the_silence():
    game = at_crossing(settings={"clans.count": 2, "clans.Tide.body.lifespan": 50}).game
    assert (game.clans()[1].alive, game.tick) == (0, game.scenario.ending.at)
    assert "Silence" in game.result.sentence


def test_the_control_wipes_minds_and_lessons_and_nothing_else():
    kept, wiped = at_crossing(), at_crossing(settings={"voyage.carry_minds": False})
    for voyage in (kept, wiped):
        voyage.play_on()
    assert kept.game.scenario == wiped.game.scenario
    assert [jiva.traits for jiva in kept.game.jivas()] == [
        each.traits for each in wiped.game.jivas()
    ]
    for jiva in wiped.game.jivas(0):
        assert (wiped.game.lessons(jiva.id), wiped.game.habits(jiva.id)) == ({}, [])


def test_the_same_choices_give_the_same_digest_and_any_other_a_different_one():
    crossing, digests = at_crossing().crossing(), []
    choice = crossing.bot_choice()
    others = (
        choice._replace(island=1 - choice.island),
        choice._replace(passengers=choice.passengers[:-1]),
        choice._replace(boon=crossing.boons[1], passengers=choice.passengers[:6]),
    )
    for each in (choice, choice, *others):
        voyage = at_crossing()
        voyage.sail(*each)
        digests.append(voyage.digest)
    assert digests[0] == digests[1]
    assert len(set(digests)) == 4


def test_a_voyage_that_is_saved_and_loaded_at_every_step_ends_the_same(course, tmp_path):
    path, voyage = tmp_path / "voyage.vidya", Voyage.new(course[0].origin.passage.seed, QUICK)
    while voyage.stage != Stage.FINISHED:
        voyage.save(path)
        assert (card_of(path).over, card_of(path).island) == (False, voyage.island)
        voyage = Voyage.load(path)
        voyage.game.step(330) if voyage.stage == Stage.ISLAND else voyage.play_on()
    voyage.save(path)
    assert card_of(path).over
    assert voyage.digest == Voyage(course[-1]).digest


def test_the_timeline_of_a_later_island_goes_back_to_its_shore(tmp_path):
    voyage = at_crossing()
    voyage.play_on()
    shore = voyage.game.digest
    voyage.game.step(200)
    voyage.save(tmp_path / "voyage.vidya")
    branch = Timeline(Game.load(tmp_path / "voyage.vidya")).at(0)
    assert (branch.digest, Voyage(branch).island) == (shore, 2)


def test_a_rerun_of_a_later_island_has_its_passengers_and_its_truths():
    voyage = at_crossing()
    voyage.play_on()
    game = voyage.game
    (rerun,) = reruns_of(game, 1)
    alone = Game(game.scenario, game.seed, rerun.luck, passage=voyage.passage)
    alone.step(game.scenario.ticks)
    assert rerun.alive[:-1] == alone.census()["Ember"]


def test_a_lost_island_is_tried_again_by_those_who_landed():
    voyage = at_crossing()
    voyage.play_on()
    landed = [(jiva.id, voyage.game.lessons(jiva.id)) for jiva in voyage.game.jivas(0)]
    voyage.game.state.life.jivas["levels"][:] = 0
    voyage.play()
    assert (voyage.stage, voyage.islands_won) == (Stage.LOST, 1)
    with pytest.raises(VidyaError, match="must be tried again"):
        voyage.crossing()
    voyage.retry()
    assert [(jiva.id, voyage.game.lessons(jiva.id)) for jiva in voyage.game.jivas(0)] == landed
    voyage.play_on()
    assert [chapter.tries for chapter in voyage.log] == [1, 2]
    assert voyage.stage == Stage.CROSSING


@pytest.mark.parametrize("name", boons())
def test_each_boon_changes_the_rules_and_gives_the_rivals_none_of_their_own(name):
    (usual, rival), (own, other) = (
        as_each_clan(island_rules(2, {}, {}, held))[:2] for held in ([], [name])
    )
    keys = [*boons()[name].times, *boons()[name].set]
    assert keys or boons()[name].seats
    for key in keys:
        assert own.value_of(key) != usual.value_of(key)
        assert key.startswith("seasons.") or other.value_of(key) == rival.value_of(key)


@pytest.mark.parametrize("difficulty", DIFFICULTIES.values(), ids=DIFFICULTIES)
def test_all_the_boons_go_together_on_any_difficulty(difficulty):
    assert as_each_clan(island_rules(2, difficulty.settings, {}, boons()))[0].deva.store >= 3


def test_boons_last_and_are_offered_once_and_the_last_need_no_vidyas(course):
    held = course[-1].origin.passage.boons
    assert len(set(held)) == ISLANDS - 1
    assert all(boons()[name].silent for name in Voyage(course[-2]).crossing().boons)
    for key, value in (item for name in held for item in boons()[name].set.items()):
        assert course[-1].player_scenario.value_of(key) == value


def test_a_bad_choice_is_refused_and_leaves_the_crossing_as_it_was():
    voyage = at_crossing(settings={"voyage.seats": 2})
    island, aboard, boon = voyage.crossing().bot_choice()
    for choice, complaint in (
        ((2, aboard, boon), "The island"),
        ((island, [], boon), "takes 1 to"),
        ((island, list(voyage.crossing().lore), boon), "takes 1 to"),
        ((island, [999], boon), "id 999"),
        ((island, 3, boon), "a list of"),
        ((island, aboard, "wings"), "must be one of"),
        ((island, aboard, None), "must be one of"),
    ):
        with pytest.raises(VidyaError, match=complaint):
            voyage.sail(*choice)
        assert (voyage.stage, voyage.island) == (Stage.CROSSING, 1)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"voyage.carry_mind": False}, "voyage.carry_mind"),
        ({"voyage.seats": 0}, "voyage.seats"),
        ({"voyage": 3}, "needs a key"),
        ({"mind.ps": 0}, "mind.ps"),
        ({"clans.count": 0}, "at least one clan"),
        ({"secrets.coconuts.grove": 3}, "coconuts"),  # which the other lands lack
        ({"mind.ps": object()}, "plain numbers"),
    ],
)
def test_bad_settings_are_refused_at_the_start(settings, complaint):
    with pytest.raises(VidyaError, match=complaint):
        Voyage.new(1, settings)


def test_a_single_island_is_no_voyage():
    with pytest.raises(VidyaError, match="no part of a voyage"):
        Voyage(Game.new("paper"))
    with pytest.raises(VidyaError, match="vidya play voyage"):
        Game.new("voyage")


def test_a_setting_keeps_a_voyage_to_one_land():
    crossing = at_crossing(settings={"world.climate": "cold"}).crossing()
    assert [offer.land for offer in crossing.islands] == ["cold", "cold"]
    assert {offer.land for offer in at_crossing().crossing().islands} == {"dry", "cold"}


def test_the_summary_is_plain_data(course):
    summary = json.loads(json.dumps(Voyage(course[-1]).summary()))
    assert (summary["islands_won"], summary["finished"]) == (ISLANDS, True)
    assert [each["digest"] for each in summary["islands"]] == [game.digest for game in course]


def test_the_command_keeps_a_save_and_calls_no_undecided_island_lost(tmp_path, capsys):
    summary = play_voyage(None, 1, QUICK | {"ticks": 20}, tmp_path / "voyage.vidya", Stop())
    assert play_voyage(tmp_path / "voyage.vidya", 1, {}, None, Stop()) == summary
    show_voyage(summary)
    assert "undecided" in capsys.readouterr().out


@pytest.mark.parametrize("stopped_on", [1, 2])
def test_the_command_replaces_no_save_until_an_island_is_played(tmp_path, monkeypatch, stopped_on):
    path, stop, play_on = tmp_path / "voyage.vidya", Stop(), Voyage.play_on
    path.write_bytes(b"precious")

    def interrupted(voyage):
        if voyage.island == stopped_on:
            raise KeyboardInterrupt
        return play_on(voyage)

    monkeypatch.setattr(Voyage, "play_on", interrupted)
    with pytest.raises(KeyboardInterrupt):
        play_voyage(None, 1, QUICK, path, stop)
    if stopped_on == 1:
        assert (path.read_bytes(), stop.message) == (b"precious", "Stopped. Nothing was written.")
    else:
        assert Voyage.load(path).island == 2
        assert f"island 2: vidya voyage {path}" in stop.message


def test_absurd_counts_in_a_save_give_a_clear_error(tmp_path):
    voyage, path = at_crossing(), tmp_path / "voyage.vidya"
    voyage.play_on()
    voyage.save(path)
    body = body_of(path)
    body["passage"]["tries"] = 10**9
    forge(path, body)
    voyage = Voyage.load(path)
    voyage.retry()
    with pytest.raises(VidyaError, match="`tries` is out of range"):
        voyage.summary()
    body["passage"]["log"][0]["ticks"] = 10**9
    forge(path, body)
    with pytest.raises(VidyaError, match="has lasted 1,000,000,000 ticks"):
        Voyage.load(path)


def test_faulty_settings_in_a_save_give_a_clear_error_at_the_crossing():
    voyage = at_crossing()
    passage = voyage.passage.model_copy(update={"settings": {"world": 3}})
    voyage.game.origin = replace(voyage.game.origin, passage=passage)
    with pytest.raises(VidyaError, match="world"):
        voyage.crossing()
