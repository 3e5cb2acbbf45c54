"""Strangers, beside a clan that knows the cactus. It is second on MAP, and first on LEADING."""

import pytest
from worlds import LESSON_CHANCES, NO_DRAIN, happened, plain, step_until, with_secret

from vidya import Game, VidyaError
from vidya.beings.events import Happening
from vidya.game.summary import summarise

CLANS = {(0, 0): "1", (0, 1): "1", (-18, -18): "2", (18, 18): "3", (17, 18): "3", (16, 18): "3"}
PAIR = {(19, -19): "A", (-19, 19): "B"}
MAP = plain(41, CLANS | PAIR)
LEADING = plain(41, CLANS | PAIR | {(1, 0): "1", (1, 1): "1"})
RULES = NO_DRAIN | {
    "secrets.cactus.ahead": 10**5,
    "founders.Ember.knows": ["flowering_cactus"],
    "clans": dict.fromkeys(LESSON_CHANCES, 0) | {"max_size": 6, "meeting_range": 0},
    "strangers": {"first": 1, "stay": 200, "gap": 1000, "distance": [7, 9], "pairs": 0},
}
FAR_OFF = {"first": 10**5}


def waiting(settings=None, seed=1, picture=LEADING):
    game = with_secret(picture, "cactus", FAR_OFF, RULES | (settings or {}), seed)
    game.step(1)
    return game


def sizes(game):
    return [clan.alive for clan in game.clans()]


def knower(game):
    return next(jiva for jiva in game.jivas(0) if game.lessons(jiva.id))


@pytest.mark.parametrize(("pairs", "count"), [(0, 1), (1, 2)])
def test_one_who_knows_the_secret_wins_them_over_and_tells_it(pairs, count):
    game = waiting({"strangers.pairs": pairs})
    strangers, envoy = game.strangers(), knower(game)
    assert (strangers.count, strangers.wants, strangers.bound_for) == (count, "cactus", 2)
    assert game.give_vidya(envoy.id, strangers.cell).followed
    assert game.strangers().envoy == envoy.id
    assert step_until(game, lambda: game.strangers() is None, 60)
    assert sizes(game) == [4 + count, 1, 3]
    assert game.jiva(envoy.id).trust > envoy.trust
    for event in happened(game, Happening.JOINED):
        assert game.lessons(event.jiva)["cactus"].teller == event.other == envoy.id
        assert game.person(event.jiva).joined == event.tick
        assert game.jiva(event.jiva).age >= game.scenario.clans.adult_age
    own = summarise(game)["clans"][0]
    assert (own["joined"], own["births"]) == (count, 0)


def test_one_who_does_not_know_it_wins_nobody():
    game = waiting({"founders.Ember.knows": []})
    assert game.give_vidya(game.jivas(0)[0].id, game.strangers().cell).followed
    game.step(250)
    assert sizes(game) == [4, 1, 4]


@pytest.mark.parametrize(
    ("picture", "settings", "after"),
    [
        (MAP, {}, [3, 1, 3]),
        (LEADING, {}, [4, 1, 4]),
        (LEADING, {"clans.Lotus.max_size": 3}, [4, 2, 3]),
        (plain(41, PAIR | {(0, 0): "1"}), {}, [2]),
    ],
)
def test_left_alone_they_go_to_the_second_largest_clan_with_room(picture, settings, after):
    game = waiting(settings, picture=picture)
    before, strangers = sizes(game), game.strangers()
    game.step(strangers.leaves - game.tick - 1)
    assert sizes(game) == before
    game.step(1)
    assert sizes(game) == after
    assert after[strangers.bound_for] == before[strangers.bound_for] + 1


def test_they_stay_past_their_time_for_one_who_is_on_her_way():
    game = waiting({"strangers.stay": 3})
    game.give_vidya(knower(game).id, game.strangers().cell)
    assert step_until(game, lambda: game.strangers() is None, 60)
    assert game.tick > 10
    assert sizes(game) == [5, 1, 3]


def test_another_vidya_calls_the_envoy_off():
    game = waiting()
    envoy, (x, y) = knower(game), game.strangers().cell
    game.give_vidya(envoy.id, (x, y))
    assert game.give_vidya(envoy.id, (40 - x, 40 - y)).followed
    assert game.strangers().envoy is None


def test_a_pair_never_overfills_a_clan():
    game = waiting({"strangers.pairs": 1, "clans.Ember.max_size": 5})
    game.give_vidya(knower(game).id, game.strangers().cell)
    game.step(250)
    assert sizes(game) == [5, 1, 3]


def test_a_rival_gets_its_own_only_if_it_has_a_deva():
    assert waiting().strangers(1) is None
    assert waiting({"clans.Tide.deva.bot": "wise"}).strangers(1)


@pytest.mark.parametrize(("bot", "after"), [("wise", [5, 1, 3]), ("shepherd", [4, 1, 4])])
def test_welcoming_is_a_way_of_teaching(bot, after):
    game = waiting({"deva.bot": bot})
    game.step(250)
    assert sizes(game) == after


@pytest.mark.parametrize("truth", [0, 1])
def test_their_lore_is_of_a_later_secret_and_is_as_good_as_a_sign(truth):
    settings = {"strangers.lore": 1, "seasons.sign_truth": truth, "seasons.notice": 3}
    game = Game.new("short-island", 2, settings | {"clans.curiosity": 0, "strangers.stay": 5})
    assert step_until(game, game.strangers, 2000)
    strangers, (first, *_, last) = game.strangers(), game.forecast()
    assert strangers.wants in first.secrets
    assert strangers.trusts in game.scenario.secrets[last.secrets[0]].looks
    assert (strangers.trusts == game.true_kind(last.secrets[0])) == truth
    game.step(5)
    lesson = game.lessons(happened(game, Happening.JOINED)[0].jiva)[last.secrets[0]]
    assert (lesson.kind, lesson.carried) == (strangers.trusts, True)


@pytest.mark.parametrize("seed", range(4))
def test_they_wait_on_open_ground_near_the_camp_and_never_in_the_silence(seed):
    game = Game.new("short-island", seed, {"deva.bot": "wise"})
    game.step(10**4)
    arrivals, (x, y) = happened(game, Happening.STRANGERS), game.clans()[0].camp
    rules = game.scenario.strangers
    assert len(arrivals) >= 4
    for event in arrivals:
        assert 0 < max(abs(event.cell[0] - x), abs(event.cell[1] - y)) <= rules.distance[1]
        assert not game.blocking_kinds[game.kind_map()[event.cell[::-1]]]
        assert event.tick + rules.stay <= game.scenario.deva.silence
    for clan in summarise(game)["clans"]:
        gained = clan["births"] + clan["joined"] - clan["deaths"]
        assert clan["alive"] == game.scenario.clans.size + gained


def test_a_save_keeps_them_and_their_envoy(tmp_path):
    game = waiting()
    game.give_vidya(knower(game).id, game.strangers().cell)
    game.save(tmp_path / "waiting.vidya")
    loaded = Game.load(tmp_path / "waiting.vidya")
    assert loaded.strangers() == game.strangers()
    for each in (game, loaded):
        each.step(2000)
    assert loaded.digest == game.digest


@pytest.mark.parametrize(
    ("scenario", "settings"), [("classic", {}), ("island", {"secrets": False})]
)
def test_there_are_none_without_secrets(scenario, settings):
    game = Game.new(scenario, 1, settings | {"strangers": {"first": 1, "gap": 10}})
    game.step(50)
    assert game.strangers() is None


def test_a_backward_distance_is_refused():
    with pytest.raises(VidyaError, match=r"strangers\.distance must be \[least, most\]"):
        Game.new("island", 1, {"strangers.distance": [9, 3]})


@pytest.mark.parametrize(("settings", "stay"), [({}, 550), ({"deva.refills": False}, 200)])
def test_they_wait_for_the_next_vidya_of_an_empty_store(settings, stay):
    game = waiting({"strangers.first": 51, "deva.store": 1, "deva.refill": 499} | settings)
    assert game.give_vidya(knower(game).id, (20, 24)).followed
    game.step(50)
    assert game.strangers().leaves - game.tick == stay


def test_among_equal_clans_each_has_its_chance():
    equals = plain(41, PAIR | {(0, 0): "1", (-18, -18): "2", (18, 18): "3"})
    games = (waiting(seed=seed, picture=equals) for seed in range(12))
    assert {game.strangers().bound_for for game in games} == {0, 1, 2}
