"""The mind as a library."""

import copy
import pickle
import random
import re
import subprocess
import sys
from contextlib import suppress
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from forgery import body_of, forge, tamper
from threads import together

from vidya import Game, VidyaError
from vidya.mind import Kind, Mind, Need, Verdict
from vidya.mind.storage.portable import JIVA_NEEDS
from vidya.scenario.load import load_scenario
from vidya.world.state import Vital

ROOT = Path(__file__).parents[2]
TOY, SPRING = re.findall(
    r"```python\n(.*?)```", (ROOT / "docs/develop/library.md").read_text("utf-8"), re.DOTALL
)
NEEDS = {"health": Need(), "water": Need(drain=0.1)}
KINDS = {
    ".": Kind(),
    "#": Kind(blocks=True),
    "o": Kind(blocks=True, usable=True, instinct={"water": 40}),
    "p": Kind(usable=True, instinct={"health": -40}),
    "?": Kind(usable=True),
    "w": Kind(blocks=True, menace=30),
}
THIRSTY = {"health": 90, "water": 30}
PLAIN = ["....."] * 5


def new_mind(**settings):
    return Mind(NEEDS, KINDS, **settings)


def drawn(things, radius=3):
    span = range(-radius, radius + 1)
    return ["".join(things.get((x, y), ".") for x in span) for y in span]


def play(mind, rng, turns):
    """Random calls of every sort. Returns all that could be seen of the mind."""
    seen = []
    for _ in range(turns):
        if mind.pending and rng.random() < 0.9:
            effect = [rng.randint(-5, 20), rng.randint(0, 9)]
            mind.learn(
                effect if KINDS[mind.pending.kind].usable else None,
                mishap=[rng.choice([0, 0, 0, 0, -3]), 0],
                near=rng.sample(list(KINDS), 2),
            )
        if rng.random() < 0.9:
            side = rng.choice([3, 5, 9])
            square = [rng.choices(list(KINDS), [30, 5, 1, 1, 1, 1], k=side) for _ in range(side)]
            levels, cell = [rng.uniform(0, 100) for _ in NEEDS], (rng.randint(-1, 1), 1)
            advised = rng.random() < 0.2
            ask = partial(mind.suggest, cell=cell) if advised else mind.decide
            made = ask(square, levels, position=rng.choice([None, (0, 0), (20, -9), (-7, 30)]))
            seen.append((repr(made), made.plan, made.candidates, mind.beliefs))
    return seen


def play_toy(seed, settings="correct_beliefs=True"):
    names = {}
    exec(TOY.replace("seed=1", f"seed={seed}, {settings}").replace("rng(1)", f"rng({seed})"), names)
    kinds, levels = zip(*names["history"], strict=True)
    return names["mind"], kinds, np.mean(levels[100:])


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_manuals_toy_game_is_really_learnt(seed):
    mind, kinds, level = play_toy(seed)
    assert mind.beliefs["apple"].effect == pytest.approx({"food": 20, "water": 0}, abs=1)
    assert mind.beliefs["dew"].effect == pytest.approx({"food": 0, "water": 20}, abs=1)
    assert mind.beliefs["fungus"].effect["food"] < -15
    assert "fungus" in kinds[:100]
    assert "fungus" not in kinds[100:]
    assert level > play_toy(seed, "correct_beliefs=False")[2] + 30


def test_the_manuals_example_of_a_place_prints_what_it_says(capsys):
    exec(SPRING, {})
    assert capsys.readouterr().out == SPRING.rpartition("# ")[2]


def test_the_library_loads_nothing_of_the_game_and_nothing_at_all_until_it_is_used(tmp_path):
    code = (
        "import sys, vidya.mind\nassert not {'numba', 'numpy', 'pydantic'} & set(sys.modules)\n"
        f"{TOY}\nmind.save('toy.mind')\nMind.load('toy.mind')\nprint(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    modules = loaded.splitlines()[-1].split()
    parts = {name.split(".")[1] for name in modules if name.startswith("vidya.")}
    assert parts == {"mind", "files", "core", "errors"}
    assert not {"arcade", "pyglet", "matplotlib", "typer"} & set(modules)


def test_settings_default_to_those_of_jivas():
    assert len(new_mind().decide(PLAIN, THIRSTY).candidates) == load_scenario("island").mind.ps
    assert len(new_mind(ps=10).decide(PLAIN, THIRSTY).candidates) == 10


def test_a_decision_names_its_parts_and_later_calls_leave_it_alone():
    mind = new_mind(mode="exhaustive")
    wall = {(1, y): "#" for y in range(-3, 2)}
    decision = mind.decide(drawn(wall | {(3, -1): "o"}), THIRSTY)
    mind.decide(PLAIN, [10, 90])
    assert (decision.destination, decision.kind, decision.need) == ((3, -1), "o", "water")
    assert decision.route[:3] == [(0, 1), (1, 2), (2, 1)]
    assert len(decision.route) == 4
    assert decision.plan[0][:2] == ((3, -1), "o")
    assert decision.score == max(each.score for each in decision.candidates)
    assert (decision.searching, decision.threatened, decision.answer) == (False, False, None)
    assert (mind.pending.need, mind.pending.searching) == ("health", True)


def test_every_form_of_square_and_levels_gives_the_same_decision():
    rows = drawn({(2, -1): "o", (0, 1): "#", (-3, 3): "w"})
    numbers = np.array([[list(KINDS).index(name) for name in row] for row in rows])
    squares = [rows, [*map(list, rows)], np.array([*map(list, rows)]), numbers.tolist()]
    squares += [numbers, numbers.astype(np.uint8), np.asfortranarray(numbers), list(numbers)]
    decisions = [
        new_mind().decide(square, levels).candidates
        for square in squares
        for levels in (THIRSTY, [90, 30], np.array([90, 30], np.float32))
    ]
    assert all(decision == decisions[0] for decision in decisions)


@pytest.mark.parametrize(
    ("cell", "bonus", "verdict"),
    [
        ((1, 0), 4, Verdict.AGREED),
        ((0, -2), 50, Verdict.FOLLOWED),
        ((0, -2), 0, Verdict.OUTSCORED),
        ((0, 1), 50, Verdict.UNREACHABLE),
        ((-1, 0), 50, Verdict.HARMFUL),
        ((5, 6), 10, Verdict.DANGEROUS),
    ],
)
def test_a_suggestion_gets_a_verdict(cell, bonus, verdict):
    square = drawn({(1, 0): "o", (0, 1): "#", (-1, 0): "p", (6, 6): "w"}, 6)
    decision = new_mind(mode="exhaustive", f=1).suggest(square, THIRSTY, cell, bonus)
    assert (decision.answer.cell, decision.answer.verdict) == (cell, verdict)
    assert decision.answer.followed == (decision.destination == cell)


def test_curiosity_ends_after_two_trials_but_not_for_a_need_that_was_full():
    mind, square, visits = new_mind(mode="exhaustive"), drawn({(1, 0): "?"}), []
    for levels in [[50, 100]] * 4 + [[100, 50]] * 4:
        visits.append(mind.decide(square, levels).kind == "?")
        mind.learn()
    assert visits == [True, True, False, False] * 2
    assert mind.beliefs["?"].curious == ()
    assert new_mind(curiosity=0).decide(square, THIRSTY).searching


def test_neither_a_walk_cut_short_nor_a_need_filled_to_the_brim_lowers_a_belief():
    mind, square = new_mind(), drawn({(1, 0): "o"})
    assert mind.decide(square, THIRSTY).kind == "o"
    mind.learn(tried=False)
    assert mind.suggest(square, [100, 95], (1, 0)).kind == "o"
    mind.learn({"water": 5})
    assert mind.beliefs["o"].effect["water"] == 40
    assert mind.decide(square, THIRSTY).kind == "o"
    mind.learn({"water": 5})
    assert mind.beliefs["o"].effect["water"] < 30


def test_harm_is_blamed_on_the_likeliest_suspect_which_can_be_acquitted():
    kinds = {f"filler {number}": Kind() for number in range(61)}
    mind = Mind(NEEDS, {".": Kind(), "#": Kind(blocks=True), **kinds, "z": Kind(blocks=True)})

    def meet(near, harm=0, times=1):
        for _ in range(times):
            mind.decide(PLAIN, THIRSTY)
            mind.learn(mishap={"health": -harm}, near=near)

    meet("#", times=3)
    meet(["#", "z"], harm=10, times=4)
    assert list(mind.beliefs) == ["z"]
    assert mind.beliefs["z"].menace == pytest.approx(10, abs=1)
    decision = mind.decide(drawn({(3, 0): "z"}), [100, 100])
    assert decision.threatened
    assert decision.destination[0] < 0
    meet("z", times=40)
    assert not mind.decide(drawn({(1, 0): "z"}), THIRSTY).threatened


def test_a_trial_that_harms_the_first_need_ends_curiosity_at_once():
    mind = new_mind()
    assert mind.decide(drawn({(1, 0): "?"}), THIRSTY).kind == "?"
    mind.learn({"health": -1})
    assert mind.beliefs["?"].curious == ()


@pytest.mark.parametrize(
    ("beatable", "caution", "kind"), [(True, 3, "w"), (True, 0.3, "."), (False, 3, ".")]
)
def test_a_cornered_mind_fights_what_it_can_beat_if_that_costs_less(beatable, caution, kind):
    wolf = Kind(usable=True, beatable=beatable, menace=20, instinct={"health": -15})
    mind = Mind(NEEDS, KINDS | {"w": wolf}, caution=caution, mode="exhaustive", wanderlust=0)
    assert mind.decide(["#####", "#####", "#..w#", "#####", "#####"], [90, 90]).kind == kind


@pytest.mark.parametrize("mode", ["situation", "exact", "fresh", "exhaustive", "random"])
def test_a_saved_or_copied_mind_goes_on_exactly_as_the_unbroken_one(mode, tmp_path):
    def started(seed):
        return new_mind(seed=seed, mode=mode, ps=12, memory=20)

    unbroken = play(started(5), random.Random(1), 120)
    assert unbroken != play(started(6), random.Random(1), 120)
    mind, rng, seen = started(5), random.Random(1), []
    for _ in range(12):
        mind.save(tmp_path / "fox.mind")
        mind = pickle.loads(pickle.dumps(copy.deepcopy(Mind.load(tmp_path / "fox.mind"))))
        seen += play(mind, rng, 10)
    assert seen == unbroken


def test_experience_moves_to_a_game_with_other_kinds_and_another_ps(tmp_path):
    mind = new_mind()
    play(mind, random.Random(2), 200)
    mind.save(tmp_path / "fox.mind")
    kinds = {"new": Kind(usable=True), "?": KINDS["?"], ".": Kind()}
    heir = Mind(NEEDS, kinds, experience=tmp_path / "fox.mind", ps=200)
    assert heir.beliefs["?"] == mind.beliefs["?"] != new_mind().beliefs["?"]
    assert heir.beliefs["new"].curious == ("health", "water")
    assert len(heir.decide(PLAIN, THIRSTY).candidates) == 200
    with pytest.raises(VidyaError, match="needs are health, water, so it does not fit"):
        Mind(dict(reversed(NEEDS.items())), KINDS, experience=tmp_path / "fox.mind")
    with pytest.raises(VidyaError, match="none of this game's kinds"):
        Mind(NEEDS, {"void": Kind()}, experience=tmp_path / "fox.mind")
    with pytest.raises(VidyaError, match="whose needs are vitality, hydration, energy"):
        Game.new("paper", mind=tmp_path / "fox.mind")


def test_a_mind_moves_from_the_island_to_the_library_and_back(tmp_path):
    veteran = ROOT / "saves/veteran.mind"
    assert tuple(vital.name.lower() for vital in Vital) == JIVA_NEEDS
    with pytest.raises(VidyaError, match="is a Jiva's mind"):
        Mind.load(veteran)
    with pytest.raises(VidyaError, match="needs are vitality, hydration, energy"):
        new_mind(experience=veteran)
    kinds = {"sand": Kind(), "fruit_tree": Kind(usable=True), "rock": Kind(usable=True)}
    mind = Mind(dict.fromkeys(JIVA_NEEDS, Need()), kinds, experience=veteran)
    direct = Game.new("paper", mind=veteran)
    on_island = direct.beliefs(0)["fruit_tree"].effect
    assert tuple(mind.beliefs["fruit_tree"].effect.values()) == on_island
    assert mind.suggest([["rock"] * 3] * 3, [50] * 3, (1, 0)).kind == "rock"
    mind.learn({"energy": 30})
    mind.save(tmp_path / "back.mind")
    game = Game.new("paper", mind=tmp_path / "back.mind")
    game.save(tmp_path / "game.vidya")
    assert Game.load(tmp_path / "game.vidya").beliefs(0)["fruit_tree"].effect == on_island
    habits = {h for h in direct.habits(0) if h.focus == h.champion.kind == "fruit_tree"}
    assert set() < habits <= set(game.habits(0))
    assert not game.export_mind(0).beliefs[game.kinds.index("rock")].effect.any()  # not usable here


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: Mind({}, KINDS), "1 to 4 needs, not 0"),
        (lambda: Mind(dict.fromkeys("abcde", Need()), {".": Kind()}), "1 to 4 needs, not 5"),
        (lambda: Mind(NEEDS, {str(n): Kind() for n in range(65)}), "1 to 64 kinds, not 65"),
        (lambda: Mind(["food"], KINDS), "needs = .*dictionary"),
        (lambda: Mind(NEEDS, {0: Kind()}), "name of a kind is a string, not 0"),
        (lambda: Mind(NEEDS, {"x": 3}), "Describe 'x' with Kind"),
        (lambda: Mind(NEEDS, {"x": Kind(instinct={"water": 1})}), "needs usable=True"),
        (lambda: Mind(NEEDS, {"x": Kind(usable=True, instinct={"fun": 1})}), "'fun' is not one"),
        (lambda: Kind(block=True), "Did you mean blocks"),
        (lambda: Kind(usable=True, instinct={"water": float("inf")}), "instinct.water = inf"),
        (lambda: Need(full=0), "full = 0"),
        (lambda: Need(drain=float("nan")), "drain = nan"),
        (lambda: new_mind(ps=1), "ps = 1: it must be at least 2 and at most 4,096"),
        (lambda: new_mind(curiousity=1), "Did you mean curiosity"),
        (lambda: new_mind(seed=-1), "The seed must be a whole number from 0"),
        (lambda: new_mind(seed=None), "The seed must be"),
        (lambda: new_mind(seed=np.array([1, 2])), "The seed must be"),
        (lambda: new_mind(ps=np.array([1, 2])), "ps = array"),
        (lambda: new_mind(experience=3), "experience must be a path"),
        (lambda: Mind({"food": {1: 2}}, KINDS), "Describe 'food' with Need"),
        (lambda: Mind.load(None), "file must be a path"),
        (lambda: Mind.load("a\0.mind"), "file must be a path"),
        (lambda: Mind.load("nowhere.mind"), "Cannot read"),
        (lambda: Mind.load(ROOT / "saves/first-drought.vidya"), "a saved game, not a mind"),
    ],
)
def test_a_bad_description_is_refused(make, complaint):
    with pytest.raises(VidyaError, match=complaint):
        make()


MISUSES = [
    (lambda mind: mind.decide(["...."] * 4, THIRSTY), "odd number"),
    (lambda mind: mind.decide(["...", "..", "..."], THIRSTY), "3 rows of 2 or 3 cells"),
    (lambda mind: mind.decide([], THIRSTY), "odd number"),
    (lambda mind: mind.decide(np.zeros((63, 63), int), THIRSTY), "from 3 to 61"),
    (lambda mind: mind.decide(np.zeros((3, 3, 3), int), THIRSTY), r"shape \(3, 3, 3\)"),
    (lambda mind: mind.decide([0] * 9, THIRSTY), "list of rows"),
    (lambda mind: mind.decide(None, THIRSTY), "list of rows"),
    (lambda mind: mind.decide([[[0]] * 3] * 3, THIRSTY), "names or numbers"),
    (lambda mind: mind.decide(["..x"] * 3, THIRSTY), "holds 'x', which is not a kind"),
    (lambda mind: mind.decide(np.full((3, 3), 256), THIRSTY), "holds 256"),
    (lambda mind: mind.decide(np.full((3, 3), -1), THIRSTY), "holds -1"),
    (lambda mind: mind.decide(np.full((3, 3), np.nan), THIRSTY), "holds nan"),
    (lambda mind: mind.decide(PLAIN, {"health": 9}), "water is missing"),
    (lambda mind: mind.decide(PLAIN, THIRSTY | {"fun": 1}), "'fun' is not one of health, water"),
    (lambda mind: mind.decide(PLAIN, [1, 2, 3]), "one number for each"),
    (lambda mind: mind.decide(PLAIN, [1, [2, 3]]), "water must be a number"),
    (lambda mind: mind.decide(PLAIN, [1, float("nan")]), "water must be a number .* not nan"),
    (lambda mind: mind.decide(PLAIN, [1, "2"]), "water must be a number"),
    (lambda mind: mind.decide(PLAIN, [1, 255]), "water is 255, but it is full at 100"),
    (lambda mind: mind.suggest(PLAIN, THIRSTY, (3, 0)), "out of sight"),
    (lambda mind: mind.suggest(PLAIN, THIRSTY, (0.5, 0)), "two whole numbers"),
    (lambda mind: mind.suggest(PLAIN, THIRSTY, (1, 0), float("inf")), "bonus must be"),
    (lambda mind: mind.decide(PLAIN, THIRSTY, position=3), "A cell is a pair"),
    (lambda mind: mind.decide(PLAIN, THIRSTY, position=(1, 0.5)), "position must be a whole"),
    (lambda mind: mind.learn({"water": float("nan")}), "not nan"),
    (lambda mind: mind.learn({"water": 5}), "'.' is not usable"),
    (lambda mind: mind.learn({"water": 5}, tried=False), "Nothing was tried"),
    (lambda mind: mind.learn(mishap=[1]), "one number for each"),
    (lambda mind: mind.learn(steps=-1), "steps must be"),
    (lambda mind: mind.learn(steps=2.5), "steps must be a whole number"),
    (lambda mind: mind.learn(tried=None), "tried must be True or False"),
    (lambda mind: mind.learn(tried="no"), "tried must be True or False"),
    (lambda mind: mind.learn(tried=np.array([1, 2])), "tried must be True or False"),
    (lambda mind: mind.learn(near=None), "`near` must hold"),
    (lambda mind: mind.suggest(PLAIN, THIRSTY, None), "A cell is a pair"),
    (lambda mind: mind.decide(np.ma.masked_equal(99 * np.eye(3, dtype=int), 99), THIRSTY), "99"),
    (lambda mind: mind.save(None), "file must be a path"),
    (lambda mind: mind.learn(mishap=[-9, 0], near=["wolf"]), "holds 'wolf'"),
    (lambda mind: mind.save("fox.txt"), "must end in .mind"),
]


@pytest.mark.parametrize(("misuse", "complaint"), MISUSES)
def test_a_misuse_is_refused_and_changes_nothing(misuse, complaint):
    mind, twin = new_mind(), new_mind()
    for each in (mind, twin):
        each.decide(PLAIN, THIRSTY)
    with pytest.raises(VidyaError, match=complaint):
        misuse(mind)
    assert play(mind, random.Random(1), 3) == play(twin, random.Random(1), 3)


def test_whole_floats_are_whole_numbers():
    def seen(number):
        mind = new_mind(seed=number(3), ps=number(12))
        square = np.array([[0, 0, 2], [0, 0, 0], [4, 0, 0]], number)
        made = mind.suggest(square, THIRSTY, np.array([-1, 1], number))
        mind.learn(steps=number(2), tried=number(1))
        return repr(made), play(mind, random.Random(1), 5)

    assert seen(float) == seen(np.float32) == seen(int)


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    play(mind := new_mind(), random.Random(2), 50)
    mind.save("~/fox.mind")
    assert set(tmp_path.rglob("*")) == {home, home / "fox.mind"}
    heir = new_mind(experience=Path("~/fox.mind"))
    assert Mind.load("~/fox.mind").beliefs == heir.beliefs == mind.beliefs


def test_threads_take_turns_at_one_mind():
    def decide(cell, radius):
        for _ in range(300):
            made = mind.decide(drawn({cell: "o"}, radius), THIRSTY)
            assert (made.destination, made.kind) == (cell, "o")

    def learn_and_copy():
        for _ in range(30):
            with suppress(VidyaError):  # another thread may have closed the decision
                mind.learn(tried=False)
            copy.deepcopy(mind)

    mind = new_mind(mode="exhaustive")
    together(partial(decide, (2, 0), 12), partial(decide, (0, -3), 4), *[learn_and_copy] * 2)


def test_each_learn_needs_its_own_decision():
    mind = new_mind()
    for _ in range(2):
        with pytest.raises(VidyaError, match="no decision to learn from"):
            mind.learn()
        mind.decide(PLAIN, THIRSTY)
        mind.learn()


def test_a_damaged_or_forged_file_is_refused_or_safe_to_use(tmp_path):
    path, mind, loaded = tmp_path / "fox.mind", new_mind(ps=8, memory=8), 0
    play(mind, random.Random(3), 30)
    mind.decide(PLAIN, THIRSTY)
    mind.save(path)
    sound = path.read_bytes()
    path.write_bytes(sound[:-9] + bytes(9))
    with pytest.raises(VidyaError, match="damaged"):
        Mind.load(path)
    for seed in range(200):
        path.write_bytes(sound)
        body = body_of(path)
        tamper(body, random.Random(seed))
        forge(path, body)
        try:
            mind = Mind.load(path) if seed % 4 else new_mind(experience=path)
        except VidyaError:
            continue
        loaded += 1
        for _ in range(2):
            if mind.pending:
                assert mind.pending.plan
                assert repr(mind.pending)
                mind.learn()
            assert np.isfinite(mind.decide([[0] * 5] * 5, [0, 0], position=(3, 3)).score)
            assert repr((mind.habits, mind.finds))
    assert 20 < loaded < 180


@pytest.mark.parametrize("mode", ["situation", "fresh", "exhaustive"])
@pytest.mark.parametrize(
    ("drain", "pace"), [(0.1, 1), (0.6, 1), (1, 1), (3, 1), (10, 1), (0.4, 10), (10, 10)]
)
def test_a_hungry_mind_never_plans_to_stroll_before_a_meal(drain, pace, mode):
    """With `focus_below` at 1, the meal is always among the candidates."""
    kinds = {".": Kind(), "a": Kind(usable=True, instinct={"food": 20})}
    for f in (1, 2, 4):
        mind = Mind({"food": Need(drain=drain)}, kinds, pace=pace, f=f, mode=mode, focus_below=1)
        for level, gap in product(range(5, 75, 5), (1, 3, 5)):
            assert mind.decide(drawn({(gap, 0): "a"}, 5), [level]).kind == "a"
            mind.learn({"food": 20})


@pytest.mark.parametrize("tries", [1, 2, 6])
def test_a_thing_that_gives_nothing_is_tried_as_often_as_the_setting_says(tries):
    mind, trials = new_mind(tries=tries), 0
    for _ in range(10):
        trials += mind.decide(drawn({(1, 0): "?"}), THIRSTY).kind == "?"
        mind.learn()
    assert trials == tries
