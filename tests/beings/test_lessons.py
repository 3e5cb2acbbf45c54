"""The life of a lesson, on drawn maps. A is the true look-alike, and B the false one."""

import pytest
from worlds import NO_DRAIN, drawn, happened, plain, set_needs, step_until, with_secret

from vidya.beings.events import Happening
from vidya.beings.lore import Learnt
from vidya.beings.state import Phase
from vidya.mind.state import Verdict

LATE = {"first": 10**5}
SEEDS = range(1, 11)


def cactus(things, settings=None, seed=1, side=21, hardship=LATE, **needs):
    return with_secret(
        plain(side, things),
        "cactus",
        hardship,
        NO_DRAIN | {"secrets.cactus.ahead": 10**5} | (settings or {}),
        seed,
        **needs,
    )


def cell_of(game, kind):
    y, x = (game.kind_map() == game.kinds.index(kind)).nonzero()
    return int(x[0]), int(y[0])


def teach(game, jiva=0, secret="cactus"):
    game.step(5)
    game.give_vidya(jiva, cell_of(game, game.true_kind(secret)))
    assert step_until(game, lambda: secret in game.lessons(jiva), 150)


def mislead(game, jiva=0):
    game.step(5)
    game.give_vidya(jiva, cell_of(game, "spiny_cactus"))
    assert step_until(game, lambda: game.secrets()[0].proven, 150)


PAIR = {(0, 0): "1", (4, 0): "A", (-4, 0): "B"}


def test_a_newborn_dies_of_thirst_beside_a_secret_and_a_pupil_does_not():
    for taught in (False, True):
        game = cactus(PAIR, {"body.drain.hydration": 0.2})
        if taught:
            teach(game)
        game.step(1500)
        assert game.is_alive(0) == taught


def test_a_lesson_from_a_vidya_is_marked_so_and_earns_trust():
    game = cactus(PAIR)
    before = game.jiva(0).trust
    teach(game)
    lesson, [event] = game.lessons(0)["cactus"], happened(game, Happening.LEARNT)
    assert (lesson.how, lesson.tried, lesson.fades) == (Learnt.DEVA, True, None)
    assert (event.kind, event.amount) == ("flowering_cactus", 1)
    assert game.jiva(0).trust > before
    assert game.secrets()[0].proven == "flowering_cactus"


def test_the_false_lookalike_hurts_teaches_nothing_and_proves_the_other():
    game = cactus(PAIR)
    mislead(game)
    assert game.jiva(0).vitality < 70
    assert game.lessons(0) == {}
    assert game.secrets()[0].proven == "flowering_cactus"


def test_after_a_wrong_guess_the_clan_shuns_both_for_a_time():
    game = cactus(PAIR | {(0, 8): "1"}, {"clans.wariness": 300})
    mislead(game)
    true = cell_of(game, "flowering_cactus")
    assert game.give_vidya(1, true).verdict == Verdict.HARMFUL
    game.step(game.secrets()[0].shunned_until - game.tick)
    teach(game, 1)


def test_despair_in_the_hardship_overcomes_wariness():
    game = cactus(PAIR | {(0, 8): "1"}, {"clans.wariness": 5000}, hardship={"first": 200})
    mislead(game)
    true = cell_of(game, "flowering_cactus")
    set_needs(game, 1, hydration=20)
    assert game.give_vidya(1, true).verdict == Verdict.HARMFUL
    game.step(201 - game.tick)
    set_needs(game, 1, hydration=70)
    assert game.give_vidya(1, true).verdict == Verdict.HARMFUL
    set_needs(game, 1, hydration=20)
    teach(game, 1)


@pytest.mark.parametrize(("camp_range", "told"), [(30, True), (0, False)])
def test_secrets_are_told_at_the_camp(camp_range, told):
    rules = {"clans.camp_telling": 1, "clans.camp_range": camp_range, "clans.meeting_range": 20}
    game = cactus(PAIR | {(-8, -8): "1"}, rules)  # the first founder stands at the camp
    teach(game, 1)
    game.step(100)
    assert ("cactus" in game.lessons(0)) == told
    if told:
        lesson = game.lessons(0)["cactus"]
        assert (lesson.how, lesson.teller, lesson.tried) == (Learnt.TOLD, 1, False)


def test_one_who_was_told_finds_it_from_beyond_her_sight():
    things = {(-25, 0): "1", (-24, 0): "1", (4, 0): "A", (4, 9): "B"}
    rules = {"clans.camp_telling": 1, "clans.camp_pull": 2, "clans.following": 0}
    game = cactus(things, rules, side=61)
    true = cell_of(game, "flowering_cactus")
    while not game.jiva(1).sees(true):
        x, y = game.jiva(1).cell
        game.give_vidya(1, (x + 10, y))
        game.step(35)
    teach(game, 1)
    assert step_until(game, lambda: game.lessons(0), 1000)  # she came home, and told
    assert not game.jiva(0).sees(true)
    set_needs(game, 0, hydration=20)
    assert step_until(game, lambda: game.lessons(0)["cactus"].tried, 300)


@pytest.mark.parametrize("pull", [0, 2])
def test_a_contented_jiva_goes_back_to_the_camp(pull):
    near = 0
    for seed in SEEDS:
        game = cactus(
            {(0, 0): "1", (25, 25): "1", (9, 0): "A"}, {"clans.camp_pull": pull}, seed, 61
        )
        game.step(300)
        near += max(abs(at - 30) for at in game.jiva(1).cell) <= game.scenario.clans.camp_range
    assert near >= 9 if pull else near <= 2


def test_a_child_is_born_to_its_parents_lesson():
    rules = {"clans.breed": True, "clans.birth_gap": 200, "clans.meeting_range": 20}
    game = cactus(PAIR | {(0, 1): "1"}, rules)
    teach(game)
    assert step_until(game, lambda: game.is_alive(2), 400)
    lesson = game.lessons(2)["cactus"]
    assert (lesson.how, lesson.teller) == (Learnt.BORN, 0)
    assert game.beliefs(2)["flowering_cactus"].effect[1] > 0


def hearsay_left_alone():
    rules = {"clans.telling": 1, "clans.camp_telling": 1, "clans.meeting_range": 20}
    game = cactus(PAIR | {(0, 9): "1"}, rules | {"clans.forgetting": 200})
    teach(game)
    game.step(500)
    assert "cactus" in game.lessons(1)  # heard afresh
    set_needs(game, 0, vitality=0)
    game.step()
    return game


def test_hearsay_fades_once_nobody_who_tried_it_is_left_and_the_lesson_is_lost():
    game = hearsay_left_alone()
    assert not happened(game, Happening.LESSON_LOST)
    game.step(250)
    assert game.lessons(1) == {}
    assert game.beliefs(1)["flowering_cactus"].evidence == 0
    assert not [find for find in game.finds(1) if find.kind == "flowering_cactus"]
    assert [event.jiva for event in happened(game, Happening.LESSON_LOST)] == [1]


def test_hearsay_that_is_practised_stays():
    game = hearsay_left_alone()
    set_needs(game, 1, hydration=20)
    game.step(1000)
    assert game.lessons(1)["cactus"].tried


def test_a_lesson_dies_with_its_last_holder():
    game = cactus(PAIR | {(0, 9): "1"})
    teach(game)
    set_needs(game, 0, vitality=0)
    game.step()
    assert [event.jiva for event in happened(game, Happening.LESSON_LOST)] == [0]


@pytest.mark.parametrize(("gap", "stolen"), [(9, True), (28, False)])
def test_a_rival_who_watches_steals_it(gap, stolen):
    game = cactus(PAIR | {(4, gap): "2"}, {"clans.stealing": 1}, side=61)
    teach(game)
    lesson = game.lessons(1).get("cactus")
    assert (lesson and (lesson.how, lesson.teller)) == ((Learnt.STOLEN, 0) if stolen else None)


def test_the_desperate_try_unknown_things_and_nobody_is_blamed():
    found = ill = 0
    for seed in SEEDS:
        game = cactus(PAIR, {"clans.desperation": 0.3}, seed, hardship={"first": 200}, hydration=20)
        game.step(199)
        assert game.secrets()[0].proven is None
        game.step(400)
        found += [lesson.how for lesson in game.lessons(0).values()] == [Learnt.ALONE]
        ill += bool(happened(game, Happening.SICKENED))
        assert not happened(game, Happening.JUDGED)
        assert game.secrets()[0].shunned_until == 0
    assert found >= 9
    assert 1 <= ill <= 9


def test_nobody_dies_of_cold_who_knows_the_hot_pool():
    winter = {"harm": 0.2, "lasts": 900}
    for taught in (False, True):
        game = with_secret(plain(21, PAIR), "hot_pool", winter, NO_DRAIN)
        if taught:
            teach(game, secret="hot_pool")
        game.step(1200)
        assert game.is_alive(0) == taught
        assert len(happened(game, Happening.RELIED)) == taught


def test_the_cure_ends_a_fever_and_wards_it_off():
    fever = {"catching": 1, "harm": 0.05, "lasts": 2000}
    rules = NO_DRAIN | {"secrets.clay.wards": 300}
    game = with_secret(plain(21, PAIR), "clay", fever, rules)
    game.step(240)
    assert game.jiva(0).ailments
    teach(game, secret="clay")
    until = game.lessons(0)["clay"].warded_until
    assert not step_until(game, lambda: game.jiva(0).ailments, until - game.tick - 1)
    assert step_until(game, lambda: game.jiva(0).ailments, 40)


def test_a_wrong_guess_that_kills_is_seen_all_the_same():
    game = cactus(PAIR | {(0, 9): "1"}, {"deva.least_bonus": 20}, vitality=40)
    mislead(game)
    game.step(2)
    assert not game.is_alive(0)
    assert game.secrets()[0].shunned_until > game.tick


def test_a_call_to_the_camp_ends_there_and_pays_when_she_tells():
    rules = {"clans.camp_pull": 0.01, "clans.camp_telling": 1, "clans.following": 0}
    game = cactus({(0, 0): "1", (13, 1): "1", (13, 3): "A", (13, 9): "B"}, rules, side=61)
    teach(game, 1)
    trust = game.jiva(1).trust
    game.give_vidya(1, (31, 31))
    game.step(150)
    assert game.lessons(0)["cactus"].from_deva
    assert game.jiva(1).trust > trust
    assert abs(game.jiva(1).cell[0] - 30) <= game.scenario.clans.camp_range


def test_kin_who_followed_a_pupil_stop_when_she_is_shown_the_thing():
    things = {(-20, 0): "1", (-20, 1): "1", (0, 0): "A", (0, 9): "B"}
    game = cactus(things, {"clans.meeting_range": 15}, side=61)
    game.step(5)
    game.give_vidya(0, (game.jiva(0).cell[0] + 12, 30))
    zeal = game.state.life.minds.heads["zeal"]
    assert step_until(game, lambda: zeal[1] > 0 and game.jiva(0).sees((30, 30)), 100)
    game.give_vidya(0, (30, 30))
    assert not zeal.any()


def taught_pair(settings=None, **needs):
    """Asha has tried the true cactus, beside the camp. Ravi has not heard of it."""
    things = {(0, 0): "1", (0, 1): "1", (4, 0): "A", (-9, 9): "B"}
    game = cactus(things, {"clans.camp_pull": 1.5} | (settings or {}), **needs)
    game.give_vidya(0, cell_of(game, game.true_kind("cactus")))
    assert step_until(game, lambda: game.lessons(0), 200)
    return game


def test_one_who_is_called_to_the_camp_tells_her_secret_and_her_story_says_so():
    called, left = taught_pair(), taught_pair()
    assert called.give_vidya(0, called.clans()[0].camp).followed
    for game in (called, left):
        game.step(200)
    assert (bool(called.lessons(1)), bool(left.lessons(1))) == (True, False)
    assert [m.other for m in called.person(0).moments if m.what.name == "TAUGHT"] == [1]


def test_a_death_names_the_secret_that_died_with_her():
    game = taught_pair()
    set_needs(game, 0, vitality=0)
    game.step()
    assert game.person(0).death.lost == ("cactus",)


def test_an_errand_to_a_look_alike_outlasts_a_change_of_mind():
    game = cactus({(-9, 0): "1", (5, 0): "A", (0, 9): "B"})
    game.give_vidya(0, cell_of(game, game.true_kind("cactus")))
    game.step(8)
    game.state.life.jivas[0].phase = Phase.ACTING  # as after an alarm
    assert step_until(game, lambda: game.lessons(0), 150)
    assert game.lessons(0)["cactus"].how == Learnt.DEVA


@pytest.mark.parametrize(("fire_range", "kept_off"), [(9, True), (0, False)])
def test_the_camps_fire_keeps_a_lone_wolf_off(fire_range, kept_off):
    rules = {"clans.fire_range": fire_range, "body.pace": 1000, "species.wolf.appetite": 1000}
    game = drawn(plain(41, {(0, 0): "1", (5, 0): "w"}), rules)
    game.step(200)
    assert (not happened(game, Happening.BITTEN)) == kept_off


def test_a_call_to_the_camp_brings_a_child_before_her_time():
    rules = {"clans.breed": True, "clans.called_gap": 100, "clans.birth_gap": 5000}
    called, left = taught_pair(rules), taught_pair(rules)
    for game in (called, left):
        game.step(100)
    assert called.give_vidya(0, called.clans()[0].camp).followed
    for game in (called, left):
        game.step(100)
    assert (len(called.jivas()), len(left.jivas())) == (3, 2)


def test_a_true_secret_that_stings_still_raises_trust():
    world = plain(21, {(0, 0): "1", (4, 0): "A", (-9, 9): "B"})
    game = with_secret(world, "honey", LATE, NO_DRAIN | {"secrets.honey.ahead": 10**5}, vitality=35)
    assert game.give_vidya(0, cell_of(game, game.true_kind("honey"))).followed
    assert step_until(game, lambda: game.lessons(0), 200)
    assert game.jiva(0).trust > 0.5
