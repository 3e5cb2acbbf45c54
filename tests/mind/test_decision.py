"""The six steps of a decision, seen through a Jiva."""

from pathlib import Path

import numpy as np
import pytest
from worlds import EXHAUSTIVE, NO_DRAIN, champions, drawn, plain, set_needs, step_until, still

from vidya import Game
from vidya.beings.state import Phase
from vidya.mind.settings import FIRST_MIND
from vidya.mind.square import spot_at
from vidya.mind.state import FIRST_NAMED, Source

ROOT = Path(__file__).parents[2]
KIND_OF = {"b": "plain_berries", "p": "spotted_berries"}
SYMMETRIES = [(sx, sy, swap) for sx in (1, -1) for sy in (1, -1) for swap in (False, True)]


def key_of(things, settings=None):
    game = drawn(plain(31, {(0, 0): "1", **things}), still("wolf") | (settings or {}), hydration=30)
    game.step()
    (key,) = champions(game, 0)
    return key


def scores(game):
    return {each.cell: each.score for each in game.decision(0).candidates}


@pytest.mark.parametrize("spring", [(7, 3), (5, 0), (4, 4)])
def test_one_situation_has_one_key_however_it_is_turned(spring):
    def turned(offset, sx, sy, swap):
        return (sx * offset[0], sy * offset[1])[:: -1 if swap else 1]

    keys = {key_of({turned(spring, *way): "o", turned((-2, 5), *way): "w"}) for way in SYMMETRIES}
    assert len(keys) == 1


def test_the_key_holds_the_focus_and_the_threat_but_not_the_scenery():
    key = key_of({(7, 3): "o"})
    assert key_of({(7, 3): "o", (-9, 9): "#", (12, 0): "o"}) == key
    assert key_of({(2, 1): "o"}) == key
    others = [
        {(7, 3): "~"},
        {(7, 3): "o", (-3, 3): "w"},
        {(7, 3): "o", (3, -3): "w"},
        {},
    ]
    assert len({key, *map(key_of, others)}) == 5


def test_the_keys_features_are_data():
    def keys(features):
        things = [{(7, 3): "o"}, {(7, 2): "o"}, {(7, 3): "~"}, {(7, 3): "o", (-3, 3): "w"}]
        return len({key_of(each, {"mind.key": features}) for each in things})

    assert [keys(each) for each in ([], ["threat"], "need, focus", FIRST_MIND["key"])] == [
        1,
        2,
        2,
        4,
    ]


def test_only_a_thing_for_the_pressing_need_is_the_focus():
    assert key_of({(4, 0): "F"}) == key_of({})


def test_an_exact_key_holds_every_object():
    exact = {"mind.mode": "exact"}
    assert key_of({(7, 3): "o"}, exact) == key_of({(7, 3): "o"}, exact)
    assert key_of({(7, 3): "o"}, exact) != key_of({(7, 3): "o", (-9, 9): "#"}, exact)
    assert key_of({(7, 3): "o"}, exact) != key_of({(-7, 3): "o"}, exact)


def test_one_situation_reaches_one_ga_which_advances_a_generation_each_visit():
    game = drawn(
        "1o",
        NO_DRAIN | {"kinds.spring.effect.hydration": 0.001, "mind.correct_beliefs": False},
        hydration=30,
    )
    generations = {}
    for _ in range(200):
        game.step()
        generations[game.decision(0).number] = game.decision(0).generation
    assert len(champions(game, 0)) == 1
    assert list(generations.values()) == list(range(len(generations)))
    assert len(generations) > 10


def test_one_situation_met_ten_thousand_times_keeps_scores_bounded_and_still_drinks():
    settings = {"body.drain": {"vitality": 0, "hydration": 4, "energy": 0}, "body.failing_drain": 0}
    game = drawn("1o", settings)
    game.step(115_000)
    assert game.decision(0).generation > 10_000
    assert max(map(abs, scores(game).values())) < 100
    assert game.decision(0).plan[0].kind == "spring"


def test_a_lookahead_equals_the_value_worked_out_by_hand():
    """A need at share x of full is worth 100 w (1 - (1 - x) / 4 - 3 (1 - x)^3 / 4)."""
    settings = {
        "mind.patience": 60,
        "mind.effort": 0.01,
        "mind.toil": 0.05,
        "mind.detour": 1.5,
        "body.drain": {"vitality": 0, "hydration": 0, "energy": 0.5},
        "kinds.spring.instinct": {"hydration": 50},
        "kinds.fruit_tree.instinct": {"vitality": 0, "energy": 20},
    }
    game = drawn("1..o.... .......F", EXHAUSTIVE | settings, hydration=20, energy=64.5 + 0.5)
    game.step()
    # Drink after 1 + 3 * 3 + 10 = 20 ticks: 30 * (0.90475 - 0.416) = 14.6625.
    # Each gain is less its steps and its ten ticks of toil, and then discounted.
    drink = (14.6625 - 0.03 - 0.5) * 60 / 80
    # Eat after 1 + 4 * 1.5 * 3 + 10 = 29 more, valued at the energy of now, which is 64.5:
    # 20 * (0.95845709 - 0.87769584) = 1.615225.
    eat = (1.615225 - 0.06 - 0.5) * 60 / 109
    assert scores(game)[3, 0] == pytest.approx(drink + eat, rel=1e-6)
    plan = game.decision(0).plan
    assert [(step.kind, step.cell) for step in plan] == [("spring", (3, 0)), ("fruit_tree", (7, 1))]
    assert [step.gain for step in plan] == pytest.approx([drink, eat])


@pytest.mark.parametrize(("f", "first"), [(1, (9, 1)), (2, (19, 1))])
def test_two_steps_take_a_reward_that_one_step_misses(f, first):
    picture = """
        ......................
        .........F...1.....F.F
        ......................
    """
    game = drawn(picture, EXHAUSTIVE | {"mind.f": f}, energy=10)
    game.step()
    assert game.decision(0).plan[0].cell == first


def test_a_plan_uses_each_plant_once_and_stops_when_nothing_is_left():
    game = drawn("1..F..F .......", EXHAUSTIVE | {"mind.f": 6}, energy=10)
    game.step()
    assert [step.cell for step in game.decision(0).plan] == [(3, 0), (6, 0)]


def test_imagined_states_follow_a_stored_champion_and_only_read_the_table():
    things = {(0, 0): "1", (2, 0): "o", (5, 0): "F", (2, 6): "F"}
    rules = NO_DRAIN | {"mind": FIRST_MIND | {"ps": 2}}
    game = drawn(plain(31, things), rules, hydration=20, energy=30)
    game.give_vidya(0, (17, 15))
    assert game.decision(0).plan[1].cell == (20, 15)
    assert len(champions(game, 0)) == 1

    scholar = drawn(plain(31, {(0, 0): "1", (3, 0): "F", (0, 6): "F"}), rules, energy=30)
    scholar.give_vidya(0, (15, 21))
    assert step_until(scholar, lambda: scholar.decision(0).number == 2, 60)
    heir = Game(game.scenario, 1, mind=scholar.export_mind(0))
    set_needs(heir, 0, hydration=20, energy=30)
    heir.give_vidya(0, (17, 15))
    assert heir.decision(0).plan[1].cell == (17, 21)


def test_imagined_states_follow_a_champion_that_is_a_landmark():
    rules, herbs = NO_DRAIN | {"mind.ps": 4}, {(0, 0): "1", (1, 0): ",", (0, 4): "F"}
    scholar = drawn(plain(31, herbs), rules, energy=30)
    scholar.give_vidya(0, (15, 19))
    assert step_until(scholar, lambda: scholar.decision(0).number == 2, 60)
    things = {(0, 0): "1", (2, 0): "o", (3, 1): ",", (2, 6): "F"}
    second_steps = []
    for mind in (None, scholar.export_mind(0)):
        game = Game(drawn(plain(31, things), rules).scenario, 1, mind=mind)
        set_needs(game, 0, hydration=20, energy=30)
        game.give_vidya(0, (17, 15))
        second_steps.append(game.decision(0).plan[1].kind)
    assert second_steps == ["small_plant", "fruit_tree"]


def test_landmarks_keep_their_seats_while_dormant_and_take_at_most_half():
    for ps in (2, 5, 24):
        game = Game.new("paper", 2, {"mind.ps": ps}, mind=ROOT / "tests/formats/1-veteran.mind")
        game.step(600)
        kept = game.export_mind(0).gas.genes[:-1] >= FIRST_NAMED  # the newest has migrants too
        assert 0 < kept.sum(axis=1).max() <= ps // 2
    decision = game.decision(0)
    assert {decision.candidates[seat].reachable for seat in decision.named} == {True, False}


@pytest.mark.parametrize("settings", [{"mind.landmarks": False}, {"mind.mode": "exact"}])
def test_without_landmarks_every_individual_is_an_offset(settings):
    game = Game.new("paper", 2, settings, mind=ROOT / "tests/formats/1-veteran.mind")
    game.step(1000)
    assert game.export_mind(0).gas.genes.max() < FIRST_NAMED
    assert game.finds(0) == []


@pytest.mark.parametrize(("berries", "keeps_the_crown"), [("b", True), ("p", False)])
def test_requalification_can_dethrone_the_winner(berries, keeps_the_crown):
    picture = plain(5, {(0, 0): "1", (2, 0): berries})
    game = drawn(picture, {"senses.sight": 2, "mind.f": 1}, vitality=60, energy=30)
    game.step()
    assert game.decision(0).plan[0].cell == (4, 2)
    (key,) = champions(game, 0)
    assert step_until(game, lambda: game.decision(0).number == 2, 30)
    eats_them = (spot_at(2, 0), FIRST_NAMED + game.kinds.index(KIND_OF[berries]))
    assert (champions(game, 0)[key] in eats_them) == keeps_the_crown


@pytest.mark.parametrize("corrected", [True, False])
def test_scores_come_from_beliefs_which_experience_corrects(corrected):
    game = drawn("1.p", EXHAUSTIVE | {"mind.correct_beliefs": corrected}, energy=30)
    game.step()
    assert game.decision(0).plan[0].kind == "spotted_berries"
    game.step(60)
    belief = game.beliefs(0)["spotted_berries"]
    assert (belief.effect[0] < -10) == corrected
    assert belief.source == (Source.EXPERIENCE if corrected else Source.INSTINCT)
    assert game.jiva(0).vitality == pytest.approx(75 if corrected else 50, abs=1)


@pytest.mark.parametrize(
    ("ps", "f", "rate", "ticks"),
    [(96, 2, 384, 1), (384, 6, 384, 6), (100, 4, 384, 2), (384, 6, "inf", 0)],
)
def test_thinking_takes_time(ps, f, rate, ticks):
    game = drawn(
        "1" + "." * 9 + "o",
        EXHAUSTIVE | {"mind.ps": ps, "mind.f": f, "mind.think_rate": rate},
        hydration=9,
    )
    assert step_until(game, lambda: game.jiva(0).phase == Phase.WALKING, 20)
    assert game.tick == 1 + ticks


@pytest.mark.parametrize(
    ("mode", "candidates", "stores"),
    [
        ("situation", 96, True),
        ("exact", 96, True),
        ("fresh", 96, False),
        ("exhaustive", 961, False),
        ("random", 1, False),
    ],
)
def test_each_mode_has_its_own_population(mode, candidates, stores):
    game = drawn(plain(31, {(0, 0): "1"}), {"mind.mode": mode})
    game.step()
    assert len(scores(game)) == candidates
    assert bool(champions(game, 0)) == stores


@pytest.mark.parametrize("picture", ["### #1# ###", "1", plain(31, {(0, 0): "1"})])
@pytest.mark.parametrize("settings", [{"mind.ps": 4096}, {"mind.ps": 2}, {"senses.sight": 1}])
def test_ps_may_exceed_the_cells_that_can_be_seen_or_reached(picture, settings):
    game = drawn(picture, settings)
    game.step(120)
    assert game.decision(0).number > 1


def test_unreachable_cells_get_the_lowest_reachable_score():
    game = drawn("1..o#... ....#...", {"senses.sight": 7}, hydration=20)
    game.step()
    candidates = game.decision(0).candidates
    lowest = min(each.score for each in candidates if each.reachable)
    assert {each.score for each in candidates if not each.reachable} == {lowest}


def test_the_table_forgets_the_least_recently_used():
    game = Game.new("paper", 1, {"mind.memory": 5})
    recent = []
    for _ in range(3000):
        game.step()
        mind = game.export_mind(0)
        recent = [*(key for key in recent if key != mind.gas.keys[-1]), mind.gas.keys[-1]][-5:]
        assert mind.gas.keys.tolist() == recent
    assert game.state.life.clans[0].revisits > 0


def test_populations_stay_diverse():
    game = Game.new("paper", 1)
    game.step(6000)
    mind = game.export_mind(0)
    assert mind.gas.generations.max() > 5
    assert min(len(np.unique(genes)) for genes in mind.gas.genes) > 90


@pytest.mark.parametrize("seed", range(4))
def test_a_plan_scores_the_same_alone_as_among_others(seed):
    """Candidates are scored side by side, and the chosen one again alone, to record its steps."""
    game = Game.new("island", seed, {"mind.f": 5, "body.start": 50, "secrets": False})
    depths = set()
    for _ in range(10):
        game.step(60)
        for decision in (game.decision(jiva.id) for jiva in game.jivas()):
            gains = [step.gain for step in decision.plan]
            assert sum(gains) == pytest.approx(decision.score, abs=1e-4)
            depths.add(len(gains))
    assert depths >= {1, 3, 5}
