"""Python's `Game` as a careless or a hurried user calls it."""

import _thread
import copy
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from worlds import SMALL_MAP, drawn

from vidya import Game, Study, Timeline, VidyaError, lessons_of, reruns_of
from vidya.game.evolution.genomes import export_genomes, save_genomes

FORMATS = Path(__file__).parents[1] / "formats"
NONSENSE = [None, np.array([0, 1]), np.array([0]), [], "", 1.5, float("nan"), object(), b"x", True]


def small(seed=1):
    return Game.new("sandbox", seed, SMALL_MAP)


@pytest.fixture
def home(monkeypatch, tmp_path):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    yield tmp_path / "home"
    assert list((tmp_path / "work").iterdir()) == []


def test_a_tilde_is_the_home_folder_in_every_path(home):
    game = small()
    game.step(20)
    game.save("~/games/a.vidya")
    game.save_mind(Path("~/a.mind"))
    assert Game.load("~/games/a.vidya").digest == game.digest
    evolved = Game.new("bugs")
    evolved.step(2000)
    save_genomes(evolved, "bug", "~/bugs.genomes")
    (home / "mine.toml").write_text(
        'extends = "bugs"\nspecies.bug.markov.genomes = "~/bugs.genomes"'
    )
    by_file = Game.new("~/mine.toml")
    by_key = Game.new("bugs", settings={"species.bug.markov.genomes": "~/bugs.genomes"})
    assert by_file.digest == by_key.digest != Game.new("bugs").digest
    assert Game.new("paper", mind="~/a.mind").mind is not None


@pytest.mark.parametrize(
    "ten", [1e1, np.float32(10), np.int8(10), np.array(10), Decimal(10), Fraction(10)]
)
def test_a_whole_number_may_be_of_any_type(ten):
    game, plain = small(ten), small(10)
    game.step(ten)
    plain.step(10)
    assert game.digest == plain.digest
    assert game.jiva(ten) == plain.jiva(10)
    assert type(game.seed) is int


CALLS = {
    "save to load": lambda game, value: Game.load(value),
    "save to write": lambda game, value: game.save(value),
    "mind file": lambda game, value: game.save_mind(value),
    "scenario": lambda game, value: Game.new(value),
    "seed": lambda game, value: Game.new("sandbox", value),
    "number of ticks": lambda game, value: game.step(value),
    "Jiva's id": lambda game, value: game.give_vidya(value, (1, 0)),
    "cell's x": lambda game, value: game.give_vidya(0, (value, 0)),
    "brush": lambda game, value: game.paint(value, (1, 0)),
    "since": lambda game, value: game.events(value),
    "The game": lambda game, value: Timeline(value),
    "game must": lambda game, value: Study(value, 0),
    "be a Game": lambda game, value: list(reruns_of(value)),
    "timeline": lambda game, value: lessons_of(value),
    "species": lambda game, value: export_genomes(game, value),
}


@pytest.mark.parametrize("name", CALLS)
def test_an_argument_of_the_wrong_type_is_named(name):
    game = drawn("1..")
    before = game.digest
    for value in NONSENSE:
        with pytest.raises(VidyaError, match=name):
            CALLS[name](game, value)
    assert game.digest == before
    assert game.commands == []


def test_threads_that_share_a_game_take_turns(tmp_path):
    game, alone = small(), small()

    def work(number):
        for _ in range(20):
            game.step(25)
            game.save(tmp_path / f"{number}.vidya")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    alone.step(2000)
    assert game.digest == alone.digest
    saved = Game.load(tmp_path / "0.vidya")
    saved.step(2000 - saved.tick)
    assert saved.digest == alone.digest


def test_a_copy_of_a_game_does_not_wait_for_the_original():
    game = small()
    for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        with game.turns.lock, ThreadPoolExecutor(1) as pool:
            pool.submit(twin.step, 5).result(60)


def test_ctrl_c_stops_costly_ticks_between_two_of_them():
    settings = {"world.width": 1000, "world.height": 1000, "species.wolf.count": 0}
    settings |= {"species.sheep": {"count": 500_000, "burn": 0, "breed_chance": 0}}
    game = Game.new("wolf-sheep", settings=settings)
    game.step()
    threading.Timer(0.05, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        game.step(1000)
    assert game.tick < 300
    again = Game.new("wolf-sheep", settings=settings)
    again.step(game.tick)
    assert again.digest == game.digest


@pytest.mark.parametrize("gap", ["\t", " ", "  ", "\t "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\t\n", "\n\n    "])
def test_a_map_whose_cells_stand_apart_is_the_same_map(gap, end):
    rows = ["1..o", "..F.", "...."]
    pasted = drawn(end.join(gap.join(row) for row in rows) + end)
    assert pasted.ground.shape == (3, 4)
    assert pasted.digest == drawn("\n".join(rows)).digest


@pytest.mark.parametrize(
    ("picture", "complaint"),
    [
        ("1,.,o\n.,F,.", "Every other cell of world.map is a comma"),
        ("1,.,o", "Every other cell of world.map is a comma"),
        ("1\t\to\n.\t\t.", "Row 1 of world.map has an empty cell"),
        ("1. ..\n.. ..", "Row 1 of world.map has a gap between some cells"),
    ],
)
def test_a_map_that_could_be_read_two_ways_is_refused(picture, complaint):
    with pytest.raises(VidyaError, match=complaint):
        drawn(picture)


def test_a_ridge_that_runs_out_needs_a_spent_form():
    with pytest.raises(VidyaError, match="needs a `spent` form"):
        Game.new(settings={"kinds.hedge": {"ridges": 2, "verb": "eat", "servings": 1}})


def test_a_sprite_is_checked_with_or_without_a_window():
    for key in ("species.sheep.sprite", "kinds.rock.sprite"):
        with pytest.raises(VidyaError, match=f"{key}: 'llama' must be one of"):
            Game.new(settings={key: "llama"})


def test_an_older_save_with_such_a_ridge_and_sprites_is_migrated(tmp_path):
    game = Game.load(FORMATS / "1-ridge.vidya")
    sprites = {game.scenario.species[name].sprite for name in ("sheep", "cow")}
    assert sprites == {"goat", "creature"}  # it names two that 0.1 lacked, and one now exists
    for _ in range(2):
        shown = {game.kinds[kind] for kind in np.unique(game.kind_map())}
        assert "edge" not in shown
        assert {"hedge", game.scenario.kinds["hedge"].spent} <= shown
        game.step(1000)
    game.save(tmp_path / "again.vidya")
    assert Game.load(tmp_path / "again.vidya").digest == game.digest


def test_the_wise_bot_does_not_know_when_a_dry_spring_will_flow():
    def vidyas_given(flows_at):
        game = drawn("o" + "." * 30 + "1" + "." * 5, {"deva.bot": "wise"}, hydration=15)
        spring = game.state.life.world.cells[0, 0]
        spring.passing, spring.until = game.kinds.index("dry_spring"), flows_at
        game.step(100)
        return game.vidyas_given

    assert vidyas_given(0) > 0
    assert vidyas_given(150) == vidyas_given(100_000)


def test_a_map_of_one_row_in_a_block_of_text_is_one_row():
    assert drawn("\n1 . . o\n").ground.shape == (1, 4)


def test_a_tilde_without_its_slash_makes_no_folder(home):
    with pytest.raises(VidyaError, match="write ~/nosuch/a"):
        small().save("~nosuch/a.vidya")
