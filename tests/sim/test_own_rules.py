"""Clans that differ: `clans.NAME.KEY`, rivals' Devas, and the rotation of camps."""

import pytest
from worlds import SMALL_MAP, drawn, happened

from vidya import Game, VidyaError, reruns_of
from vidya.analysis.history.replay import Replay, first_scenario
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.game.saves.restore import restore_body
from vidya.scenario.load import load_scenario

NAMES = ("Ember", "Tide", "Lotus")
CHANGES = {
    "clans.share_food": 35,
    "clans.size": 4,
    "clans.max_size": 7,
    "mind.ps": 40,
    "mind.memory": 6,
    "mind.mode": "exact",
    "body.drain.energy": 0.08,
    "body.full": 120,
    "deva.trust": 0.9,
    "deva.silence": 500,
    "traits.boldness.start": 0.8,
}


def by_name(settings, names=NAMES):
    return {
        f"clans.{name}.{key.removeprefix('clans.')}": value
        for name in names
        for key, value in settings.items()
    }


def digest(settings, ticks=1500):
    game = Game.new("short-island", 4, settings)
    game.step(ticks)
    return game.digest


def test_the_islands_own_values_given_by_name_change_nothing():
    usual = load_scenario("short-island").model_dump()
    life = {k: v for k, v in usual["clans"].items() if k not in ("count", "rotation", "names")}
    everything = life | {key: usual[key] for key in ("mind", "body", "deva", "traits")}
    assert digest(by_name(everything), 4500) == digest({}, 4500)


@pytest.mark.parametrize("key", CHANGES)
def test_a_value_for_every_clan_by_name_is_that_value_for_the_island(key):
    change = {key: CHANGES[key]}
    assert digest(by_name(change)) == digest(change)
    assert key == "clans.share_food" or digest(by_name(change, ["Tide"])) != digest(change)


def test_a_small_mind_thinks_alike_whatever_the_size_of_a_rivals():
    def mind(rival):
        rules = {"mind": {"ps": 12, "memory": 2}, "clans.Tide.mind": rival}
        game = drawn("1.o.F...#" + "#" * 40 + "2.o", rules, hydration=40, energy=40)
        game.step(600)
        return [column.tolist() for column in game.export_mind(0).gas], game.export_mind(1).gas

    (alone, _), (beside, rival) = mind({"ps": 12}), mind({"ps": 200, "memory": 50})
    assert alone == beside
    assert (len(alone[0]), len(alone[2][0]), rival.genes.shape[1]) == (2, 12, 200)


def test_clans_that_differ_save_and_go_on(tmp_path):
    settings = by_name(CHANGES, ["Tide"]) | {"clans.Lotus.deva.bot": "wise"}
    game = Game.new("short-island", 4, settings)
    game.step(900)
    game.save(tmp_path / "a.vidya")
    loaded = Game.load(tmp_path / "a.vidya")
    for each in (game, loaded):
        each.step(900)
    assert loaded.digest == game.digest
    changed = Game.load(tmp_path / "a.vidya", {"clans.Lotus.mind.f": 4})
    assert [changed.scenario_of(clan).mind.f for clan in range(3)] == [2, 2, 4]
    with pytest.raises(VidyaError, match=r"clans\.Tide\.mind\.ps is fixed"):
        Game.load(tmp_path / "a.vidya", {"clans.Tide.mind.ps": 8})


def test_a_rivals_deva_teaches_its_own_clan_from_its_own_store_until_the_silence():
    game = Game.new("short-island", 1, {"clans.Tide.deva": {"bot": "wise", "silence": 10**6}})
    game.step(3000)
    assert (game.vidyas, game.vidyas_given) == (game.scenario.deva.store, 0)
    game.step(3000)
    vidyas = happened(game, Happening.VIDYA)
    assert {event.clan for event in vidyas} == {1}
    assert vidyas[-1].tick < game.scenario.deva.silence
    assert {e.clan for e in happened(game, Happening.LEARNT) if e.detail == Learnt.DEVA} == {1}


def test_the_islands_bot_is_the_players_alone():
    assert digest({"deva.bot": "wise"}) == digest({"clans.Ember.deva.bot": "wise"})


def test_rotation_moves_the_clans_round_the_camps_of_one_island():
    games = [Game.new("island", 3, {"clans.rotation": turn}) for turn in range(4)]
    camps = [[clan.camp for clan in game.clans()] for game in games]
    assert camps[1] == camps[0][1:] + camps[0][:1]
    assert games[3].digest == games[0].digest
    assert (games[1].kind_map() == games[0].kind_map()).all()


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("clans.tide.size", 3, "'tide' must be one of Ember, Tide, Lotus"),
        ("clans.Mist.size", 3, "'Mist' must be one of"),
        ("clans.Tide.mind.ps", 1, "clans.Tide.mind.ps = 1: it must be at least 2"),
        ("clans.Tide.mind.pss", 8, r"Did you mean clans.Tide.mind.ps\?"),
        ("clans.Tide.count", 2, "clans.Tide.count is not a key"),
        ("clans.Tide.senses.sight", 5, "clans.Tide.senses is not a key"),
        ("clans.Tide.mind", 5, "clans.Tide.mind = 5: it must be a table"),
        ("clans.Tide.body.start", 500, "In the clan Tide, body.start must be at most"),
        ("clans.Tide", 3, "clans.Tide = 3: a clan's name needs a key after it"),
        ("Tide.share_food", 3, "Tide is a clan, .* as in clans.Tide.share_food"),
        ("Tide", 3, "Tide is a clan"),
        ("clans.shre_food", 5, r"Did you mean clans.share_food\?"),
        ("clans.Tide", {"mind": {"ps": 4096, "memory": 65536}}, "GiB"),
    ],
)
def test_a_bad_key_of_a_clan_is_named(key, value, message):
    with pytest.raises(VidyaError, match=message):
        Game.new("island", 1, {key: value})


@pytest.mark.parametrize(
    "own", [{"clans.Tide.body.drain.energy": 0.3}, {"clans.Tide.body.drain": {"energy": 0.3}}]
)
@pytest.mark.parametrize("own_first", [False, True])
def test_a_replay_tells_a_clans_own_rule_from_the_islands(own, own_first):
    game = drawn("11..o..22")
    start, island = game.scenario, {"body.drain": {"energy": 0.2, "hydration": 0.2}}
    for settings in (own, island) if own_first else (island, own):
        game.step(20)
        game = Game.of(*restore_body(game.snapshot().body(), settings))
    game.step(20)
    assert first_scenario(game) == start
    replay = Replay.going_on(Game(start, game.seed, game.luck), game.commands)
    replay.step(60)
    assert replay.digest == game.digest


@pytest.mark.parametrize("on_loading", [False, True])
def test_a_clan_left_alone_loses_a_bot_that_it_was_given_by_name(on_loading):
    rules, bot = {**SMALL_MAP, "ticks": 1500}, {"clans.Ember.deva.bot": "cruel"}
    alone = Game.new("short-island", 1, rules)
    advised = Game.new("short-island", 1, rules | bot)
    if on_loading:
        advised = Game.of(*restore_body(alone.snapshot().body(), bot))
    assert list(reruns_of(advised, 3)) == list(reruns_of(alone, 3))
