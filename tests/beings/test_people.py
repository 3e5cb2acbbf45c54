"""Traits, gifts, names and life stories."""

import numpy as np
import pytest
from worlds import NO_DRAIN, drawn, happened, plain, set_needs, step_until, still

from vidya import Game, VidyaError
from vidya.beings.events import Happening
from vidya.beings.people import MOMENTS_KEPT, Milestone
from vidya.beings.state import Cause

BRISK = {
    "world": {"width": 48, "height": 48},
    "mind": {"memory": 32, "ps": 24},
    "body": {"lifespan": 500, "decline": 100},
    "clans": {"count": 1, "size": 4, "max_size": 6, "adult_age": 60, "birth_gap": 60},
    "clans.meeting_range": 15,
    "clans.birth_cost": 0,
    "species.wolf.count": 0,
    "hardships": False,
    "ending": {"last_clan": False, "own_clan": False},
}


def pair(generosity, settings=None, picture="11", energy=90):
    """The second is starving, and there is nothing to eat."""
    rules = {"founders.Asha.traits": {"generosity": generosity}, "clans.meeting_range": 15}
    game = drawn(picture, NO_DRAIN | rules | (settings or {}), energy=energy)
    set_needs(game, 1, energy=5)
    game.step(32)
    return game


def given(game):
    return sum(event.amount for event in happened(game, Happening.FED))


def test_founders_differ_by_seed_and_each_clan_has_the_stated_mean():
    games = [Game.new("short-island", seed, {"traits.boldness.start": 0.3}) for seed in range(4)]
    assert len({tuple(jiva.name for jiva in game.jivas(0)) for game in games}) == 4
    assert len({game.jiva(0).traits for game in games}) == 4
    for clan in range(3):
        traits = np.array([jiva.traits for jiva in games[0].jivas(clan)])
        assert traits.mean(axis=0) == pytest.approx([0.5, 0.3, 0.5, 0.5])
        assert traits.std(axis=0).min() > 0.15


@pytest.mark.parametrize("name", ["paper", "classic", "crowd", "the-doubter"])
def test_the_older_scenarios_have_middling_traits_and_the_usual_names(name):
    jivas = Game.new(name, 5).jivas()
    assert ({jiva.traits for jiva in jivas}, jivas[0].name) == ({(0.5,) * 4}, "Asha")


def test_a_scenario_that_names_a_founder_keeps_the_usual_names():
    game = Game.new("island", 9, {"founders.Ravi": {"trust": 1, "traits": {"curiosity": 0.9}}})
    ravi = game.jiva(1)
    assert (ravi.name, ravi.trust, ravi.traits.curiosity) == ("Ravi", 1, 0.9)
    with pytest.raises(VidyaError, match=r"founders.Ravi.traits: 'wit' must be one of generosity"):
        Game.new("island", 9, {"founders.Ravi.traits": {"wit": 1}})


def test_the_generous_give_more_and_keep_less_back():
    assert [given(pair(level)) for level in (0, 0.5, 1)] == [0, 20, 40]
    assert [given(pair(level, energy=45)) for level in (0, 0.5, 1)] == [0, 0, 20]


@pytest.mark.parametrize(
    ("circle", "mate", "stranger"), [("kin", 0, 0), ("clan", 20, 0), ("anyone", 20, 20)]
)
def test_gifts_stay_within_their_circle(circle, mate, stranger):
    rule = {"clans.share_with": circle}
    assert (given(pair(0.5, rule)), given(pair(0.5, rule, "12"))) == (mate, stranger)


def test_kin_are_parents_children_and_siblings():
    game = Game.new("island", 2, BRISK | {"clans.share_with": "kin", "clans.max_size": 20})
    for _ in range(20):
        set_needs(game, game.jivas()[-1].id, energy=10)
        game.step(40)
    people, gifts = {person.id: person for person in game.people()}, happened(game, Happening.FED)
    assert len(gifts) > 5
    for gift in gifts:
        assert {gift.jiva, *people[gift.jiva].parents} & {gift.other, *people[gift.other].parents}


def test_a_child_has_each_trait_from_a_parent_changed_only_by_mutation():
    def gaps(mutation):
        game = Game.new("island", 1, BRISK | {"traits.mutation": mutation})
        game.step(2500)
        traits = {person.id: np.array(person.traits) for person in game.people()}
        assert all(0 <= min(each) <= max(each) <= 1 for each in traits.values())
        children = [p for p in game.people() if p.parents and set(p.parents) <= set(traits)]
        assert len(children) > 15
        return np.array(
            [np.min([abs(traits[c.id] - traits[p]) for p in c.parents], 0) for c in children]
        )

    assert not gaps(0).any()
    assert 0.01 < gaps(0.05).mean() < 0.06


def test_the_timid_keep_from_water_that_the_bold_drink_beside_a_wolf():
    def drinks(boldness):
        world = plain(31, {(0, 0): "1", (9, 0): "o", (9, 3): "w"})
        rules = still("wolf") | {"founders.Asha.traits": {"boldness": boldness}}
        game = drawn(world, rules, hydration=45)
        return step_until(game, lambda: game.jiva(0).hydration > 60, 80)

    assert (drinks(0), drinks(1)) == (False, True)


def test_talk_is_thirsty():
    rules = {"founders.Asha.traits": {"talkativeness": 1}, "body.drain.hydration": 0.1}
    game = drawn("11", rules)
    game.step(100)
    assert [jiva.hydration for jiva in game.jivas()] == pytest.approx([88, 90])


def test_a_story_tells_of_family_and_death_and_outlives_a_save(tmp_path):
    game = Game.new("island", 1, BRISK)
    game.step(900)
    founder, people = game.person(0), game.people()
    children = [person.id for person in people if 0 in person.parents]
    assert (founder.parents, founder.generation, founder.death.cause) == ((), 0, Cause.AGE)
    assert founder.counts[Milestone.CHILD] == len(children) > 0
    told = [moment.other for moment in founder.moments if moment.what == Milestone.CHILD]
    assert told == children[: MOMENTS_KEPT[Milestone.CHILD]]
    assert [p.id for p in people if not p.death] == [jiva.id for jiva in game.jivas()]
    game.save(tmp_path / "a.vidya")
    loaded = Game.load(tmp_path / "a.vidya")
    assert (loaded.people(), loaded.trait_history(0)) == (people, game.trait_history(0))
    assert game.person(10**6) is None


def test_only_the_latest_dead_are_remembered():
    game = Game.new("island", 1, BRISK)
    game.step(8000)
    size, remembered = game.snapshot().tables["dead"].nbytes, len(game.people())
    game.step(4000)
    assert game.jivas()[-1].id > 2 * remembered
    assert (game.snapshot().tables["dead"].nbytes, game.person(0)) == (size, None)


def test_the_history_of_traits_follows_the_living():
    game = Game.new("island", 1, BRISK)
    game.step(6000)  # so that the census has been thinned
    history, jivas = game.trait_history(0), game.jivas()
    assert history["tick"] == game.census()["tick"]
    assert history["boldness"][0] == pytest.approx(0.5)
    mean = np.mean([jiva.traits.boldness for jiva in jivas])
    assert history["boldness"][-1] == pytest.approx(mean, abs=1e-6)
