"""Jivas among trees and rocks: they act only on what they see or remember."""

from pathlib import Path

import numpy as np
import pytest
from forgery import SMALL, body_of, forge, set_values
from worlds import (
    EXHAUSTIVE,
    MODES,
    NO_DRAIN,
    drawn,
    happened,
    plain,
    set_needs,
    step_until,
    still,
)

from vidya import Game, VidyaError
from vidya.analysis.history.replay import Replay, first_scenario
from vidya.analysis.jiva_copy import copy_of_jiva, rehearse_vidya, think_alone
from vidya.analysis.python_deva import PlayerView
from vidya.beings.events import Happening
from vidya.beings.state import Judgement
from vidya.game.views.sight import Clarity
from vidya.mind.square import NO_SPOT
from vidya.mind.state import Verdict
from vidya.scenario import builtin
from vidya.scenario.load import load_scenario
from vidya.world.cells import mark_exits

ON = {"senses.occlusion": True}
SURE = ON | EXHAUSTIVE | NO_DRAIN
WOODS = SMALL | ON | {"world.land": 1, "world.forest": 0.6, "species.wolf.count": 2}
WOODS |= {"species.sheep.count": 12, "species.cow.count": 2, "species.fox.count": 2}
OLD_SAVE = Path(__file__).parents[1] / "formats" / "1.vidya"

# The spring is at (8, 2), and the way to it is not what it seems from the start.
WALLED = """
    ...........
    ....#......
    .1..#.#.o..
    ....#.#....
    ......#....
"""
SPRING = (8, 2)
# From the start the spring is seen, and from the corner (0, 3) it is not.
CORNER = """
    1...o
    .####
    .#...
    .#...
"""


def told(game, cell, jiva=0):
    """How well the Jiva knows a cell, and what its mind is told of it."""
    sight = game.sight(jiva)
    kind = sight.kinds[cell[1] - sight.corner[1], cell[0] - sight.corner[0]]
    return sight.clarity_at(cell), game.kinds[kind]


def walk_to(game, cell):
    assert game.give_vidya(0, cell).followed
    assert step_until(game, lambda: game.jiva(0).cell == cell, 100)


def goals_over(game, ticks):
    kinds = set()
    step_until(game, lambda: kinds.add(game.decision(0).plan[0].kind), ticks)
    return kinds


@pytest.mark.parametrize("occlusion", [False, True])
def test_a_thirsty_jiva_goes_only_to_water_that_it_sees(occlusion):
    game = drawn(WALLED, SURE | {"senses.occlusion": occlusion}, hydration=10)
    game.step()
    assert (game.decision(0).plan[0].kind == "spring") != occlusion
    assert game.decision(0).searching == occlusion


def test_what_was_seen_is_remembered_for_a_time_and_then_unknown():
    game = drawn(CORNER, SURE | {"senses.memory": 60, "body.rest_ticks": 1000})
    assert told(game, (4, 0)) == (Clarity.SEEN, "spring")
    walk_to(game, (0, 3))
    game.step(45)
    assert told(game, (4, 0)) == (Clarity.REMEMBERED, "spring")
    assert told(game, (3, 3)) == (Clarity.UNKNOWN, "grass")
    game.step(15)
    assert told(game, (4, 0)) == (Clarity.UNKNOWN, "grass")


def test_a_jiva_walks_to_a_remembered_spring_until_it_sees_that_it_is_gone():
    game = drawn(CORNER, SURE | {"deva.brushes": ["clear"]})
    walk_to(game, (0, 3))
    game.paint("clear", (4, 0))
    set_needs(game, 0, hydration=10)
    assert step_until(game, lambda: game.decision(0).plan[0].kind == "spring", 20)
    number = game.decision(0).number
    assert step_until(game, lambda: game.decision(0).number > number, 50)
    assert game.jiva(0).cell in [(0, 0), (1, 0)]
    assert told(game, (4, 0)) == (Clarity.SEEN, "grass")
    assert game.beliefs(0)["spring"].evidence == 0


def test_a_memory_is_not_mistaken_for_a_cell_a_tile_away():
    ground = "." * 60
    game = drawn(f"1o..{ground}.#.", SURE | {"senses.memory": 10_000, "senses.sight": 2})
    game.step(3)
    game.state.life.jivas[0].place.x = 64
    assert told(game, (66, 0)) == (Clarity.UNKNOWN, "grass")


@pytest.mark.parametrize(("between", "alarmed"), [("~", True), ("#", False)])
def test_only_a_wolf_that_is_seen_raises_the_alarm(between, alarmed):
    picture = f"1.........\n{between * 10}\n.........w"
    game = drawn(picture, SURE | still("wolf") | {"mind.danger_range": 2})
    assert game.give_vidya(0, (8, 0)).followed
    game.step(24)
    assert (game.decision(0).number > 1) == alarmed


def test_an_animal_is_not_remembered_on_the_ground():
    game = drawn(CORNER.replace("o", "s"), SURE | still("sheep") | {"body.rest_ticks": 1000})
    walk_to(game, (0, 3))
    assert told(game, (4, 0)) == (Clarity.REMEMBERED, "grass")


# The sheep is seen across the sea, and the rocks hide it for much of the way round.
HUNT = """
    1=====s
    .#####.
    .#####.
    .......
"""


@pytest.mark.parametrize("memory", [0, 200])
def test_a_hunter_keeps_on_while_it_remembers_hidden_prey(memory):
    settings = {"senses.memory": memory, "species.sheep.guard": 0, "species.sheep.wary_below": 0}
    game = drawn(HUNT, SURE | still("sheep") | settings, energy=10)
    game.step()
    assert game.decision(0).plan[0].kind == "sheep"
    assert step_until(game, lambda: game.decision(0).number > 1, 100)
    assert (len(happened(game, Happening.KILLED)), game.tick > 20) == (memory > 0, memory > 0)


def test_a_hunter_learns_that_its_prey_has_gone_only_by_going_there():
    game = drawn(HUNT, SURE | still("sheep") | {"deva.brushes": ["clear"]}, energy=10)
    assert step_until(game, lambda: game.jiva(0).cell == (0, 2), 20)
    game.paint("clear", (6, 0))
    assert step_until(game, lambda: game.decision(0).number > 1, 100)
    assert game.jiva(0).cell[0] == 6
    assert not happened(game, Happening.KILLED)


def test_a_vidya_leads_round_unseen_rocks_to_a_hidden_spring_and_earns_trust():
    for seed in range(10):
        game = drawn(WALLED, ON | NO_DRAIN, seed, hydration=30)
        answer = game.give_vidya(0, SPRING)
        assert (answer.followed, answer.unknown, answer.kind) == (True, True, "grass")
        assert step_until(game, lambda game=game: happened(game, Happening.JUDGED), 60)
        assert [event.detail for event in happened(game, Happening.JUDGED)] == [Judgement.HELPED]
        assert (game.jiva(0).hydration, len(happened(game, Happening.VIDYA))) == (80, 1)


def test_a_jiva_keeps_its_goal_through_a_detour():
    game = drawn(
        plain(15, {(-6, 0): "1", (-4, 0): "#"} | {(0, dy): "~" for dy in (-1, 0, 1)}), SURE
    )
    assert game.give_vidya(0, (12, 7)).followed
    planned = game.decision(0).route
    assert step_until(game, lambda: game.jiva(0).cell == (12, 7), 60)
    assert game.decision(0).route != planned
    assert game.decision(0).number == 1


def test_hidden_poison_is_refused_once_it_is_seen():
    game = drawn(WALLED.replace("o", "p"), SURE | {"founders.Asha.knows": ["spotted_berries"]})
    assert game.give_vidya(0, SPRING).followed
    assert goals_over(game, 100) == {"grass"}
    assert not happened(game, Happening.SICKENED)


def test_a_vidya_into_a_sealed_pocket_is_given_up():
    game = drawn(".......\n1.#.###\n....#.#\n....###", SURE)
    answer = game.give_vidya(0, (5, 2))
    assert answer.verdict == Verdict.FOLLOWED
    assert step_until(game, lambda: game.decision(0).answer is None, 80)


@pytest.mark.parametrize("memory", [0, 200])
@pytest.mark.parametrize("bot", ["random", "wise", "cruel"])
def test_every_step_is_a_legal_one(bot, memory):
    settings = {"deva.bot": bot, "deva.refill": 10, "senses.memory": memory, "world.lake": 0.1}
    game = Game.new("sandbox", memory + len(bot), WOODS | settings)
    jivas, cells, steps = game.state.life.jivas, game.state.life.world.cells, 0
    clear = ~game.state.life.world.kinds["blocks"][cells["lasting"]]
    for _ in range(1500):
        game.step()
        places = jivas["place"][jivas["alive"] & (jivas["place"]["moved"] == game.tick)]
        x, y, from_x, from_y = (places[name] for name in ("x", "y", "from_x", "from_y"))
        assert np.all(clear[y, x] & (clear[from_y, x] | clear[y, from_x]))
        assert np.all(np.maximum(abs(x - from_x), abs(y - from_y)) <= 1)
        steps += len(places)
    assert steps > 1000


def decision_of_a_double(game, jiva):
    double = copy_of_jiva(game, jiva)
    think_alone(double.state.life, NO_SPOT, 1)
    return double.decision(jiva)


@pytest.mark.parametrize("mode", MODES)
def test_no_change_to_a_hidden_cell_changes_a_decision(mode):
    rng, game = np.random.default_rng(1), Game.new("sandbox", 5, WOODS | {"mind.mode": mode})
    cells, changed = np.asarray(game.state.life.world.cells), 0
    kinds = [game.kinds.index(name) for name in ("spring", "lake", "plain_berries", "dead_cow")]
    for _ in range(8):
        game.step(60)
        for jiva in game.jivas():
            sight, before = game.sight(jiva.id), cells.copy()
            expected = decision_of_a_double(game, jiva.id)
            x, y = (np.argwhere(sight.clarity != Clarity.SEEN)[:, ::-1] + sight.corner).T
            cells["lasting"][y, x], cells["until"][y, x] = rng.choice(kinds, len(x)), 0
            cells["occupants"][y, x] = rng.integers(16, size=len(x))
            assert decision_of_a_double(game, jiva.id) == expected
            cells[:], changed = before, changed + len(x)
    assert changed > 5000


def test_no_change_to_a_cell_changes_a_life_before_it_is_seen():
    lasted = 0
    for seed in range(12):
        rng = np.random.default_rng(seed)
        marks = rng.choice([*".#~bF"], (25, 25), p=[0.69, 0.2, 0.05, 0.03, 0.03])
        marks[12, 12] = "1"
        picture, unseen = "\n".join(map("".join, marks)), np.ones(marks.shape, bool)
        game, twin = (drawn(picture, ON, seed, hydration=40, energy=40) for _ in range(2))
        story = []
        for _ in range(60):
            sight = game.sight(0)
            x, y = (np.argwhere(sight.clarity == Clarity.SEEN)[:, ::-1] + sight.corner).T
            on_map = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < 25)
            unseen[y[on_map], x[on_map]] = False
            game.step()
            story.append((game.jiva(0), game.decision(0)))
        twin.state.life.world.cells["lasting"][unseen] = game.kinds.index("spring")
        mark_exits(twin.state.life.world)
        for chapter in story[:-1]:
            twin.step()
            assert (twin.jiva(0), twin.decision(0)) == chapter
        lasted += unseen.sum()
    assert lasted > 1000


def test_a_newborn_has_none_of_the_memories_of_its_slot():
    settings = {
        "clans.breed": True,
        "clans.max_size": 3,
        "clans.birth_gap": 1,
        "clans.adult_age": 0,
    }
    game = drawn("11.#.\n#####\n1...o", SURE | settings | {"senses.memory": 10_000})
    game.step(5)
    slot = game.slot_of(2)
    set_needs(game, 2, vitality=0)
    assert step_until(game, lambda: game.is_alive(3), 100)
    assert game.slot_of(3) == slot
    assert told(game, (4, 2), 3) == (Clarity.UNKNOWN, "grass")


def test_a_trial_counts_only_what_is_seen():
    goal = {"text": "See it", "when": [{"count": "seeing", "of": ["spring"]}]}
    game = drawn(WALLED, ON | {"goals.see": goal})
    assert not game.over
    game.give_vidya(0, SPRING)
    assert step_until(game, lambda: game.over, 60)
    assert told(game, SPRING)[0] == Clarity.SEEN


@pytest.mark.parametrize("occlusion", [False, True])
def test_the_wise_bot_points_at_water_that_is_hidden(occlusion):
    settings = {"senses.occlusion": occlusion, "deva.bot": "wise", "body.pace": 20}
    game = drawn(WALLED, settings | {"mind.wanderlust": 0}, hydration=15)
    game.step(10)
    assert [event.cell for event in happened(game, Happening.VIDYA)] == [SPRING] * occlusion


def test_aiming_and_looking_leave_the_game_as_it_was():
    game = Game.new("sandbox", 2, WOODS)
    game.step(200)
    digest, rehearsed = game.digest, {}
    for jiva in game.jivas(0):
        sight = PlayerView(game).sight(jiva.id)
        assert np.array_equal(copy_of_jiva(game, jiva.id).sight(jiva.id).clarity, sight.clarity)
        cell = tuple(np.argwhere(sight.clarity == Clarity.REMEMBERED)[0, ::-1] + sight.corner)
        rehearsed[jiva.id, cell] = rehearse_vidya(game, jiva.id, cell).answer
    assert game.digest == digest
    assert {move: game.give_vidya(*move) for move in rehearsed} == rehearsed


@pytest.mark.parametrize("mode", ["situation", "exact"])
def test_steps_of_any_size_and_saves_give_one_digest(mode, tmp_path):
    settings = WOODS | {"deva.bot": "random", "deva.refill": 20, "mind.mode": mode}
    whole, pieces = (Game.new("sandbox", 3, settings) for _ in range(2))
    for ticks in (1, 7, 92, 33, 167, 1, 299):
        pieces.step(ticks)
        pieces.save(tmp_path / "piece.vidya")
        pieces = Game.load(tmp_path / "piece.vidya")
    whole.step(600)
    assert pieces.digest == whole.digest
    whole.state.life.memories["until"][:] = 0
    assert pieces.digest != whole.digest


def test_a_save_from_before_occlusion_can_turn_it_on_but_none_can_turn_it_off(tmp_path):
    game = Game.load(OLD_SAVE, ON)
    game.step(50)
    assert all(game.sight(jiva.id).clarity.any() for jiva in game.jivas())
    game.save(tmp_path / "on.vidya")
    with pytest.raises(VidyaError, match=r"senses\.occlusion .* cannot be turned off"):
        Game.load(tmp_path / "on.vidya", {"senses.occlusion": False})


def test_a_game_that_turned_occlusion_on_replays_from_its_log(tmp_path):
    game = Game.new("sandbox", 4, WOODS | {"senses.occlusion": False})
    game.step(100)
    assert len(game.state.life.memories) == 0
    game.save(tmp_path / "off.vidya")
    game = Game.load(tmp_path / "off.vidya", ON)
    game.step(100)
    replay = Replay.going_on(Game(first_scenario(game), 4), game.commands)
    replay.step(200)
    assert replay.digest == game.digest


@pytest.mark.parametrize(
    ("column", "value"), [("kinds", -1), ("kinds", 63), ("kinds", "wolf"), ("prey_x", 32)]
)
def test_an_impossible_memory_is_refused(column, value, tmp_path):
    game, path = Game.new("sandbox", 1, WOODS), tmp_path / "forged.vidya"
    game.save(path)
    body = body_of(path)
    value = game.kinds.index(value) if value == "wolf" else value
    set_values(body["tables"]["memories"][column], 0, value)
    forge(path, body)
    with pytest.raises(VidyaError, match=r"memories\.|part of the ground"):
        Game.load(path)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"senses.hiding": ["wolf"]}, "senses.hiding: 'wolf' must be one of"),
        ({"senses.hiding": []}, "would hide nothing"),
        ({"senses.memory": -1}, "senses.memory"),
        ({"clans.count": 1000, "clans.max_size": 20, "mind.memory": 200}, "GiB"),
    ],
)
def test_bad_settings_are_refused(settings, complaint):
    with pytest.raises(VidyaError, match=complaint):
        load_scenario("island", ON | settings)


def test_a_whole_copy_of_the_island_may_lack_the_keys_of_occlusion(tmp_path):
    lines = builtin.text_of("island").splitlines()
    older = [line for line in lines if not line.startswith(("occlusion", "hiding", "memory = 200"))]
    (tmp_path / "older.toml").write_text("\n".join(older), encoding="utf-8")
    assert len(older) == len(lines) - 3
    assert load_scenario(tmp_path / "older.toml") == load_scenario("island")


def test_a_rock_painted_on_a_hidden_part_of_a_route_is_found_only_on_seeing_it():
    game = drawn("1.#....\n.......\n.......", SURE | {"deva.brushes": ["rock"]})
    assert game.give_vidya(0, (6, 0)).followed
    decision, sight = game.decision(0), game.sight(0)
    rock = next(cell for cell in decision.route if sight.clarity_at(cell) == Clarity.UNKNOWN)
    game.paint("rock", rock)
    assert game.decision(0).number == decision.number
    trail = []
    for _ in range(60):
        game.step()
        trail.append(game.jiva(0).cell)
    assert rock not in trail
    assert (6, 0) in trail
