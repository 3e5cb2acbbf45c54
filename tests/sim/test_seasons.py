"""The deal, the hardships, the signs, the Silence and the bots that teach."""

from itertools import pairwise
from math import inf

import numpy as np
import pytest
from worlds import NO_DRAIN, drawn, happened, plain, set_needs, step_until, with_secret

from vidya import Game, VidyaError
from vidya.analysis.python_deva import PlayerView
from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import Cause
from vidya.game.names import TICKS_PER_SECOND
from vidya.game.summary import summarise
from vidya.scenario.load import load_scenario

SEEDS = range(1, 9)
PAIR = {(0, 0): "1", (4, 0): "A", (-4, 0): "B"}


def test_every_secret_and_hardship_has_art_words_and_a_sound_of_its_own():
    island = load_scenario("island")
    assert len(island.secrets) >= 12
    assert {row.answers for row in island.secrets.values()} == set(island.hardships)
    looks = [look for row in island.secrets.values() for look in row.looks.values()]
    for rows, keys in (
        (island.secrets.values(), ("label", "lesson", "mishap", "sound")),
        (island.hardships.values(), ("label", "about", "sprite", "sound", "look")),
        (looks, ("label", "sprite")),
    ):
        for key in keys:
            assert len({getattr(row, key) for row in rows} - {""}) == len(rows), key


@pytest.mark.parametrize(("name", "count"), [("short-island", 3), ("island", 5)])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_deal_answers_each_season_and_ends_in_the_silence(name, count, seed):
    game = Game.new(name, seed)
    seasons, scenario = game.forecast(), game.scenario
    assert [len(season.secrets) for season in seasons] == [1] * count
    assert all(early.passes < late.strikes for early, late in pairwise(seasons))
    assert seasons[0].strikes <= 120 * TICKS_PER_SECOND
    assert scenario.deva.silence <= seasons[-1].strikes < seasons[-1].passes == scenario.ending.at
    assert 60 <= (scenario.ending.at - scenario.deva.silence) / TICKS_PER_SECOND <= 90
    assert summarise(game)["deal"]["hardships"] == [season.hardship for season in seasons]
    assert Game(scenario, seed).digest == game.digest  # dealing again changes nothing
    for clan in game.clans():
        x, y = clan.camp
        assert game.state.life.lore.trails[:, :, y, x].max() < 100  # each can be walked to


def test_the_seed_alone_deals_and_either_lookalike_may_be_true():
    games = [Game.new("island", seed) for seed in range(12)]
    assert len({tuple(game.scenario.secrets) for game in games}) >= 11
    firsts = [
        game.true_kind(name) == next(iter(row.looks))
        for game in games
        for name, row in game.scenario.secrets.items()
    ]
    assert 0.3 < np.mean(firsts) < 0.7
    other = Game.new("island", 3, {"mind.ps": 24, "deva.bot": "wise"}, luck=99)
    assert other.secrets() == games[3].secrets()


def test_a_season_is_harsher_the_later_it_comes():
    winters = [Game.new("island", seed).scenario.hardships["winter"] for seed in range(12)]
    harms = [harm for _, harm in sorted({(row.season, row.harm) for row in winters})]
    assert len(harms) > 2
    assert all(early < late for early, late in pairwise(harms))


def test_a_late_secret_appears_as_its_season_nears():
    game = Game.new("island", 1, {"body.drain": NO_DRAIN["body.drain"], "ending.own_clan": False})
    secret = game.secrets()[2]
    kinds = [game.kinds.index(look.kind) for look in secret.looks]
    game.step(secret.appears - 1)
    assert not np.isin(game.kind_map(), kinds).any()
    assert not any(look.animals for look in game.secrets()[2].looks)
    game.step()
    assert set(kinds) <= set(game.kind_map().flat)
    assert game.events()[-1].tick == happened(game, Happening.APPEARED)[-1].tick == game.tick


def test_the_sandbox_cycles_with_no_silence():
    game = Game.new("sandbox", 2, {"seasons": {"count": 2, "first": 100, "every": 200}})
    game.step(1000)
    assert (game.scenario.deva.silence, game.scenario.ending.at, game.over) == (inf, inf, False)
    assert [game.strikes(0), game.strikes(1)] == [3, 2]
    assert all(season.passes > game.tick for season in game.forecast())


@pytest.mark.parametrize("name", ["classic", "paper", "classroom", "bugs", "cultures", "courage"])
def test_other_scenarios_have_no_secrets_or_seasons(name):
    scenario = Game.new(name).scenario
    assert not scenario.secrets
    assert not any(row.season for row in scenario.hardships.values())


def test_a_drawn_map_has_only_the_secrets_drawn_on_it():
    assert Game.new("island", settings={"world.map": plain(41, {(0, 0): "1"})}).secrets() == []
    assert [secret.name for secret in with_secret(plain(21, PAIR), "honey").secrets()] == ["honey"]


def test_a_sign_is_an_animal_that_really_went_there_and_is_mostly_right():
    rules = NO_DRAIN | {"seasons": {"sign_gap": 10, "sign_truth": 0.8}}
    rules |= {"species.sheep": {"thirst_ticks": inf, "lifespan": inf, "burn": 0}}
    things = {(0, 14): "1", (12, 0): "A", (-4, 0): "B", (-6, 0): "s"}
    game = with_secret(
        plain(31, things), "cactus", None, rules | {"species.sheep.instinct.energy": -9}
    )
    read, view = 0, PlayerView(game)
    for _ in range(6000):
        game.step()
        for event in game.events(read):
            if event.what == Happening.SIGN:
                x, y = event.cell
                assert view.where("sheep")[y - 1 : y + 2, x - 1 : x + 2].any()
                assert game.kinds[game.kind_map()[y, x]] == event.kind
        read = game.event_count
    true, false = view.secrets()[0].looks
    assert true.animals + false.animals == len(happened(game, Happening.SIGN)) > 40
    assert 0.65 < true.animals / (true.animals + false.animals) < 0.95
    assert true.signs[-1][1] == (27, 15)
    assert view.secrets()[0].proven is None


def test_with_no_animals_there_are_no_signs():
    game = with_secret(plain(21, PAIR), "cactus", None, NO_DRAIN)
    game.step(1000)
    assert not happened(game, Happening.SIGN)


def test_a_drought_dries_every_lake_and_a_share_of_the_springs():
    things = PAIR | {(x, 6): "o" for x in range(-8, 8, 2)} | {(x, -6): "~" for x in range(5)}
    game = with_secret(plain(21, things), "cactus", {"share": 0.75}, NO_DRAIN)
    game.step(200)
    view = PlayerView(game)
    assert [view.where(kind).sum() for kind in ("lake", "spring", "flowering_cactus")] == [0, 2, 1]


@pytest.mark.parametrize(("meeting_range", "caught"), [(30, 3), (0, 1)])
def test_a_fever_spreads_among_kin_who_are_close_and_ends_with_its_season(meeting_range, caught):
    fever = {"catching": 1e-9, "spreading": 1, "harm": 0.01}
    rules = NO_DRAIN | {"clans.meeting_range": meeting_range}
    game = with_secret(
        plain(21, PAIR | {(0, 9): "1", (0, -9): "1", (1, 1): "2"}), "clay", fever, rules
    )
    game.step(200)
    game.state.life.jivas[0].ailments = 1
    game.step(100)
    assert sum(jiva.ailments for jiva in game.jivas(0)) == caught
    assert not game.jivas(1)[0].ailments
    game.step(500)
    assert not any(jiva.ailments for jiva in game.jivas())


@pytest.mark.parametrize(("secret", "cause"), [("cave", Cause.COLD), ("clay", Cause.FEVER)])
def test_an_ailment_is_named_as_the_cause_of_death(secret, cause):
    game = with_secret(plain(21, PAIR), secret, {"catching": 1, "harm": 1}, NO_DRAIN)
    game.step(400)
    assert [event.detail for event in happened(game, Happening.DIED)] == [cause]


@pytest.mark.parametrize("mind", ["reactive", "markov", "rules", "courage"])
def test_a_pack_comes_for_each_clan_bites_only_the_unguarded_and_leaves(mind):
    rules = NO_DRAIN | {"secrets.thorns.wards": 5000, "species.wolf": {"bite": 1, "mind": mind}}
    game = with_secret(plain(61, PAIR | {(0, 9): "2"}), "thorns", {"pack_size": 3}, rules)
    game.give_vidya(0, (34, 30))
    game.step(200)
    assert game.jiva(0).guarded
    assert game.populations["wolf"] == 6
    game.step(600)
    assert {event.clan for event in happened(game, Happening.BITTEN)} == {1}
    assert game.populations["wolf"] == 0


@pytest.mark.parametrize(
    ("picture", "weak", "winner"),
    [("1.1.2", 0, 0), ("1.2.2", 1, 1), ("1...2", 0, 1), ("1...2", 1, 0), ("1....", 0, 0)],
)
def test_when_time_is_up_the_largest_clan_wins_and_then_the_healthiest(picture, weak, winner):
    game = drawn(picture, {"ending.at": 20})
    set_needs(game, weak, vitality=30)
    game.step(100)
    assert (game.tick, game.winner, game.result.won) == (20, winner, winner == 0)


def test_no_clan_wins_if_none_is_alive_at_the_end():
    game = drawn("1...2", {"ending.at": 1}, vitality=0)
    game.step(5)
    assert (game.over, game.winner) == (True, None)


def test_the_store_is_empty_before_the_deva_wakes_and_in_the_silence():
    game = drawn("1....", {"deva.wakes": 50, "deva.silence": 80, "ending.at": 100})
    game.step(49)
    assert (game.vidyas, game.ticks_to_vidya) == (0, 1)
    with pytest.raises(VidyaError, match="no vidya"):
        game.give_vidya(0, (2, 0))
    game.step()
    assert game.vidyas == game.scenario.deva.store
    game.step(30)
    assert (game.vidyas, game.ticks_to_vidya) == (0, None)
    assert [event.tick for event in happened(game, Happening.SILENCE)] == [80]


def played(bot, seed=1, settings=None):
    """The false look-alike is the nearer, and both are out of sight."""
    things = {(0, 0): "1", (1, 0): "1", (28, 0): "A", (-20, 0): "B", (0, -25): "s"}
    rules = NO_DRAIN | {"deva.bot": bot, "seasons.sign_truth": 1, "clans.wariness": 300}
    rules |= {"secrets.cactus.ahead": 5000, "species.sheep.instinct.energy": -9}
    game = with_secret(plain(61, things), "cactus", {"first": 3000}, rules | (settings or {}), seed)
    step_until(game, lambda: happened(game, Happening.LEARNT), 2000)
    lessons = [event.detail for event in happened(game, Happening.LEARNT)]
    return lessons, len(happened(game, Happening.SICKENED))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_wise_reads_signs_guesser_errs_and_switches_and_shepherd_never_teaches(seed):
    assert played("wise", seed) == ([Learnt.DEVA], 0)
    assert played("guesser", seed) == ([Learnt.DEVA], 1)
    assert played("shepherd", seed) == ([], 0)


def test_wise_knows_only_what_the_signs_say():
    assert played("wise", settings={"seasons.sign_truth": 0}) == ([Learnt.DEVA], 1)


def test_teaching_leaves_more_alive_than_herding():
    alive = dict.fromkeys(("wise", "shepherd"), 0)
    for bot in alive:
        for seed in SEEDS:
            game = Game.new("short-island", seed, {"deva.bot": bot})
            game.step(game.scenario.ticks)
            assert game.over
            alive[bot] += game.clans()[0].alive
    assert alive["wise"] > 1.5 * alive["shepherd"]
