"""A user's own operators, key and decision rule. Each function takes a moment to compile."""

import copy
import pickle
import subprocess
import sys
from functools import partial

import numba
import numpy as np
import pytest
from worlds import SMALL_MAP

from examples.builtin_operators import nudge, roulette, tournament, xy
from vidya import Game, Study, Timeline, VidyaError, reruns_of
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.core.compiling import cache
from vidya.core.own_function import OwnFunction
from vidya.files.envelope import SAVE, read_body
from vidya.lab.arena import Arena
from vidya.mind import Kind, Mind, Need
from vidya.sim.tick import run_ticks
from vidya.ui.words.study import explanation

# Sight shrinks as they weaken, so some parents lie beyond it.
WORLD = SMALL_MAP | {"mind.ps": 24, "body.drain.vitality": 0.08}
SQUARE = [".....", ".#..o", ".....", "..#..", "....."]
KINDS = {".": Kind(), "#": Kind(blocks=True), "o": Kind(usable=True, instinct={"food": 30})}


def played(settings, ticks=400):
    game = Game.new("classic", 2, WORLD | settings)
    game.step(ticks)
    return game


def library_mind(**settings):
    return Mind({"food": Need()}, KINDS, ps=8, **settings)


def go_on(mind, decisions=5):
    cells = []
    for _ in range(decisions):
        cells.append([each.cell for each in mind.decide(SQUARE, [40]).candidates])
        mind.learn()
    return cells


@numba.njit
def better_of(mind, one, other):
    return one if mind.score(one) > mind.score(other) else other


def greedy(mind, mother, father):
    return better_of(mind, (mother[0], father[1]), (father[0], mother[1]))


def hungry(situation):
    return 2**32 - 1 if situation.levels[situation.need] < 90 else situation.focus + 1


def best_cell(mind):
    """It counts its visits in its first individual."""
    best = (0, 0)
    for x in range(-mind.radius, mind.radius + 1):
        for y in range(-mind.radius, mind.radius + 1):
            best = better_of(mind, (x, y), best)
    mind.cells[0] = mind.generation % 30, min(mind.kind(best), 30)
    return best


def faulty(mind, mother, father):
    """The level of the first need chooses the fault."""
    fault = mind.levels[0]
    if fault == 1:
        raise ValueError("no such luck")
    if fault == 2:
        return float(mind.cells[len(mind.cells), 0]), 0.0
    if fault == 3:
        return mind.below(0) / mother[0], 0.0
    return (np.nan if fault == 4 else 0.5 if fault == 5 else 31.0), 0.0


EVERYTHING = {"mind.crossover": greedy, "mind.key": ["need", "focus", hungry]}
EVERYTHING["clans.Tide.mind.mode"] = best_cell


@pytest.mark.parametrize(
    ("key", "usual", "own"),
    [
        ("crossover", "xy", xy),
        ("selection", "roulette", roulette),
        ("selection", "tournament", tournament),
        ("mutation", 1 / 32, nudge),
    ],
)
def test_a_copy_of_a_built_in_operator_gives_its_digest(key, usual, own):
    assert played({f"mind.{key}": own}, 900).digest == played({f"mind.{key}": usual}, 900).digest


def test_a_function_may_enclose_a_variable_that_has_no_value():
    def crossover_of(fixed):
        if fixed:
            cell = (1, 1)
        return lambda mind, mother, father: cell if fixed else mother

    crossovers = crossover_of(False), lambda mind, mother, father: mother
    assert len({played({"mind.crossover": each}, 50).digest for each in crossovers}) == 1


def test_a_function_changes_only_its_own_clan_and_never_the_engine(monkeypatch):
    usual, engines = played({}, 20), len(run_ticks.versions)
    monkeypatch.setattr(cache, "write", lambda *_: pytest.fail("it was cached"))
    own = played({"clans.Tide.mind.crossover": lambda mind, mother, father: father}, 20)
    for clan in range(3):
        minds = [game.export_mind(game.jivas(clan)[0].id) for game in (usual, own)]
        assert np.array_equal(*(mind.gas.genes for mind in minds)) == (clan != 1)
    assert len(run_ticks.versions) == engines


def test_a_rule_scores_as_the_mind_does_and_keeps_its_population():
    own, usual = library_mind(mode=best_cell, f=1), library_mind(mode="exhaustive", f=1)
    for _ in range(3):
        chosen, best = own.decide(SQUARE, [40]), usual.decide(SQUARE, [40])
        assert (chosen.destination, chosen.score) == ((2, -1), best.score)
    assert own.suggest(SQUARE, [40], (0, 2), bonus=500).destination == (0, 2)
    gas = own.__getstate__()["gas"]
    assert (gas["x"]["data"][0], gas["y"]["data"][0]) == (3, list(KINDS).index("o"))


def test_a_crossover_sees_the_scores_of_the_decision_that_it_breeds_from():
    def checking(mind, mother, father):
        same = 0
        for seat in range(len(mind.scores)):
            same += mind.score(mind.cells[seat]) == mind.scores[seat]
        if mind.score((31, 0)) != -np.inf or mind.kind((0, -31)) != -1 or same == 0:
            raise ValueError("these are not its scores")
        return mother

    # Of 200 individuals some are in reach, and did not gain by being chosen.
    game = played({"mind.crossover": checking, "mind.ps": 200, "mind.landmarks": False}, 200)
    assert sum(habit.generation for habit in game.habits(game.jivas()[0].id)) > 2


def test_a_key_tells_situations_apart_and_moves_only_to_the_same_key():
    game = played({"mind.key": ["need", "focus", hungry]}, 300)
    habits = [habit for jiva in game.jivas() for habit in game.habits(jiva.id)]
    calm = [habit for habit in habits if habit.own != 2**32 - 1]
    assert 0 < len(calm) < len(habits)
    assert all(habit.focus == ["", *game.kinds][habit.own] for habit in calm)

    def gas_after_moving(key):
        moved = Game.new("classic", 2, WORLD | {"mind.key": key}, mind=game.export_mind())
        return moved.export_mind(0).gas.keys.tolist()

    assert gas_after_moving(["need", "focus", hungry]) == game.export_mind().gas.keys.tolist()
    assert 0 < max(gas_after_moving(["need", "focus"])) < 2**24
    assert gas_after_moving(["need", "focus", lambda situation: 0]) == []


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (1, r"raised ValueError\('no such luck'\)"),
        (2, "raised IndexError"),
        (3, "raised ValueError.*mind.below takes"),
        (4, r"gave the cell \(nan, 0.0\)"),
        (5, r"gave the cell \(0.5, 0.0\)"),
        (6, r"gave the cell \(31.0, 0.0\).* from -30 to 30"),
    ],
)
def test_a_fault_names_the_function_and_stops_the_mind(fault, complaint):
    mind = library_mind(crossover=faulty)
    mind.decide(SQUARE, [fault])
    with pytest.raises(VidyaError, match=rf"faulty\(\), given as mind.crossover, {complaint}"):
        mind.learn()
    for use in (mind.learn, partial(go_on, mind), partial(copy.copy, mind)):
        with pytest.raises(VidyaError, match="cut short"):
            use()


@pytest.mark.parametrize(
    ("key", "function", "complaint"),
    [
        (
            "selection",
            lambda mind: len(mind.scores),
            "returned 24, not a whole number from 0 to 23",
        ),
        ("key", lambda situation: -1, "returned -1"),
        ("mode", lambda mind: (mind.radius + 1, 0), r"gave the cell \(16, 0\)"),
    ],
)
def test_a_bad_result_stops_the_game(key, function, complaint):
    game = played({f"mind.{key}": function}, 0)
    with pytest.raises(VidyaError, match=f"mind.{key}, {complaint}"):
        game.step(100)
    for use in (game.step, game.snapshot):
        with pytest.raises(VidyaError, match="cut short"):
            use()


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"mind.selection": lambda mind: mind.ranks}, "(?s)not compile.*'ranks'.*test_own_func"),
        ({"mind.selection": lambda mind: "first"}, "must always return an index"),
        ({"mind.selection": lambda mind: np.random.randint(2)}, "would not repeat"),
        ({"mind.crossover": roulette}, r"roulette\(\).* must take \(mind, mother, father\)"),
        ({"mind.crossover": len}, "mind.crossover.* is not a function"),
        ({"mind.key": [hungry, xy]}, "one function at most"),
        ({"mind.mutation": 2}, "at least 0 and at most 1"),
        ({"mind.crossover": "xy()"}, "'xy', 'blend' or 'none'"),
        ({"mind.crossover": str.__str__(OwnFunction.of(xy))}, "no file or command can hold code"),
    ],
)
def test_an_unusable_function_is_refused_at_the_start(settings, complaint):
    with pytest.raises(VidyaError, match=complaint):
        played(settings, 0)


def test_a_function_is_known_by_its_code_and_by_all_that_it_reads():
    def made(source="def f(mind): return mind.radius * helper()", **others):
        names = {"STEP": 1} | others
        exec(f"def helper(): return STEP\n{source}", names)
        return names["f"]

    first = made()
    before = OwnFunction.of(first)
    assert before == OwnFunction.of(numba.njit(made(radius=9)))
    assert before != OwnFunction.of(made("def f(mind): return mind.radius + helper()"))
    first.__globals__["STEP"] = 2
    assert before != OwnFunction.of(first)
    assert pickle.loads(before.pickled).func.__globals__["helper"]() == 1


def test_a_save_holds_no_code_and_goes_on_once_it_is_given_the_functions(tmp_path):
    game, path = played(EVERYTHING), tmp_path / "own.vidya"
    game.save(path)
    assert read_body(path, SAVE)["scenario"]["mind"]["crossover"] == OwnFunction.of(greedy)
    for key in EVERYTHING:
        with pytest.raises(VidyaError, match=f"^{key} needs the Python function"):
            Game.load(path, {each: EVERYTHING[each] for each in EVERYTHING if each != key})
    with pytest.raises(VidyaError, match=r"mind\.key is fixed"):
        Game.load(path, EVERYTHING | {"mind.key": hungry})
    loaded = Game.load(path, EVERYTHING)
    assert Timeline(loaded).at(150).digest == played(EVERYTHING, 150).digest
    for each in (game, loaded):
        each.step(200)
    assert (loaded.digest, loaded.commands) == (game.digest, [])


def test_a_save_goes_on_with_another_operator_but_never_silently(tmp_path):
    path = tmp_path / "own.vidya"
    played({"mind.crossover": greedy}, 100).save(path)
    with pytest.warns(UserWarning, match=r"saved as greedy\(\).* differs: xy\(\)"):
        changed = Game.load(path, {"mind.crossover": xy})
    usual = Game.load(path, {"mind.crossover": "xy"})
    for each in (changed, usual):
        each.step(100)
        assert [command.key for command in each.commands] == ["mind.crossover"]
    assert changed.digest == usual.digest


def test_the_timeline_replays_a_function_that_came_in_on_loading(tmp_path):
    path, settings = tmp_path / "own.vidya", {"mind.crossover": greedy}
    played({}, 100).save(path)
    game = Game.load(path, settings)
    game.step(100)
    game.save(path)
    timeline = Timeline(Game.load(path, settings))
    assert timeline.first_tick() == 0
    assert timeline.at(200).digest == game.digest


def test_a_library_mind_is_copied_whole_and_asks_for_its_function_on_loading(tmp_path):
    mind, path = library_mind(crossover=greedy), tmp_path / "own.mind"
    mind.decide(SQUARE, [40])
    mind.save(path)
    with pytest.raises(VidyaError, match=r"^crossover needs the Python function greedy\(\)"):
        Mind.load(path)
    with pytest.raises(VidyaError, match="no function of yours as ps"):
        Mind.load(path, crossover=greedy, ps=9)
    minds = mind, Mind.load(path, crossover=greedy), pickle.loads(pickle.dumps(mind))
    for each in minds:
        each.learn()
    first, *others = map(go_on, minds)
    assert others == [first, first]


def test_a_pickled_game_goes_on_in_another_process():
    game = played({"mind.crossover": xy}, 50)
    script = "import pickle, sys; g = pickle.load(sys.stdin.buffer); g.step(99); print(g.digest)"
    printed = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(game))
    game.step(99)
    assert printed.decode().strip() == game.digest


def test_a_copy_of_a_jiva_and_a_rerun_use_the_functions():
    game = played(EVERYTHING | {"ticks": 60}, 50)
    jiva, digest = game.jivas(0)[0], game.digest
    rehearsed = rehearse_vidya(game, jiva.id, jiva.cell)
    assert game.digest == digest
    assert game.give_vidya(jiva.id, jiva.cell) == rehearsed.answer
    assert next(reruns_of(game, 1)).alive[-1] > 0


def test_the_arena_uses_them():
    def digest_with(crossover):
        arena = Arena("classic", WORLD | {"mind.crossover": crossover})
        arena.reset(seed=2)
        for _ in range(20):
            arena.step(arena.ga_actions())
        return arena.game.digest

    assert digest_with("xy") == digest_with(xy) != digest_with(greedy)


@pytest.mark.parametrize(
    ("settings", "caption"),
    [
        ({"mind.crossover": "blend"}, "rectangle"),
        ({"mind.crossover": "none"}, "a copy of one parent"),
        ({"mind.crossover": greedy}, "made by your function greedy()"),
        ({"mind.selection": tournament}, "drawn by your function tournament()"),
        ({"mind.mutation": nudge}, "handed to your function nudge()"),
        ({"mind.mode": best_cell}, "chooses by your function best_cell()"),
    ],
)
def test_the_study_names_each_operator_and_leaves_the_game_alone(settings, caption):
    game = played(settings, 50)
    digest, study, captions = game.digest, Study(game, 0), []
    study.change(ps=40)
    study.give_vidya(study.jiva.cell)
    for _ in range(6):
        study.step()
        captions.append(explanation(study))
    assert caption in " ".join(captions)
    assert game.digest == digest
