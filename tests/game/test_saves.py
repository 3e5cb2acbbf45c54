import errno
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from forgery import SMALL, body_of, forge
from worlds import drawn, step_until

from vidya import Game, Timeline, VidyaError, Voyage
from vidya.beings.lore import Learnt
from vidya.beings.state import Phase
from vidya.files.envelope import VERSION
from vidya.game.commands import RuleChange
from vidya.game.evolution.genomes import export_genomes
from vidya.game.saves.capture import card_of
from vidya.mind.settings import FIRST_MIND
from vidya.mind.storage.file_format import load_mind
from vidya.scenario.load import load_scenario

ROOT = Path(__file__).parents[2]


def everything(game):
    minds = [(game.decision(jiva.id), game.beliefs(jiva.id)) for jiva in game.jivas()]
    rules = game.scenario, game.seed, game.luck, game.ground.tolist()
    return game.digest, game.events(), game.census(), game.commands, game.jivas(), minds, rules


@pytest.mark.parametrize("seed", range(24))
def test_saving_at_any_tick_changes_nothing(seed, tmp_path):
    rng = random.Random(seed)
    name = rng.choice(["island", "classic", "sandbox", "paper", "wolf-sheep"])
    settings = {
        "mind.mode": rng.choice(["situation", "situation", "exact", "fresh", "random"]),
        "mind.memory": rng.choice([3, 1024]),
        "deva.bot": rng.choice(["none", "wise", "random", "cruel"]),
        "world.width": rng.choice([40, 64]),
        "world.height": 48,
        "deva.store": 5,
    }
    span = 40 if name == "wolf-sheep" else 4000
    unbroken, broken = (Game.new(name, seed, settings, luck=5) for _ in range(2))
    for _ in range(3):
        ticks = rng.choice([0, 1, rng.randrange(span), rng.randrange(span)])
        broken.save(tmp_path / "game.vidya")
        broken = Game.load(tmp_path / "game.vidya")
        assert broken.digest == unbroken.digest
        for game in (unbroken, broken):
            game.step(ticks)
            if game.vidyas >= 1 and not game.over and (own := game.jivas(clan=0)):
                game.give_vidya(own[0].id, own[0].cell)
    assert everything(broken) == everything(unbroken)


def test_a_jiva_saved_in_mid_walk_walks_on(tmp_path):
    game = drawn("1" + "." * 12 + "o", hydration=20)
    game.give_vidya(0, (13, 0))
    assert step_until(game, lambda: game.jiva(0).cell == (5, 0), 30)
    game.save(tmp_path / "walk.vidya")
    loaded = Game.load(tmp_path / "walk.vidya")
    assert loaded.jiva(0).phase == Phase.WALKING
    game.step(100)
    loaded.step(100)
    assert everything(loaded) == everything(game)
    assert loaded.jiva(0).hydration > 60


def test_the_census_covers_a_long_game_in_bounded_room():
    game, counted = Game.new("sandbox", 1, SMALL), {}
    for _ in range(300):
        counted[game.tick] = len(game.jivas(clan=1)), game.populations["sheep"]
        game.step(40)
    census = game.census()
    assert census["tick"] == list(range(0, 12_001, 40))
    assert list(zip(census["Tide"], census["sheep"], strict=True))[:-1] == list(counted.values())


def test_a_card_is_read_without_the_game(tmp_path):
    game = Game.new(seed=4)
    game.step(20)
    snapshot, digest = game.snapshot(), game.digest
    game.step(500)
    snapshot.write(tmp_path / "a.vidya", "Dawn", b"picture")
    card = card_of(tmp_path / "a.vidya")
    assert (card.title, card.thumbnail, card.tick, card.clans) == ("Dawn", b"picture", 20, [6] * 3)
    assert Game.load(tmp_path / "a.vidya").digest == digest


def test_rules_may_change_on_loading_unless_they_shape_the_start(tmp_path):
    path = tmp_path / "game.vidya"
    game = drawn("1..")
    game.step(10)
    game.save(path)
    changed = Game.load(path, {"body.drain.hydration": 1})
    changed.step(10)
    assert changed.jiva(0).hydration == pytest.approx(100 - 0.5 - 10)
    changed.save(path)
    assert Game.load(path).commands == [RuleChange(10, "body.drain.hydration", 0.05, 1)]
    fixed = (
        "mind.ps",
        "world.width",
        "species.wolf.count",
        "kinds.rock.ridges",
        "kinds.rock",
        "mind",
    )
    for key in fixed:
        with pytest.raises(VidyaError, match="fixed when a game starts"):
            Game.load(path, {key: 20})


def test_a_column_or_a_rule_that_a_file_lacks_takes_its_default(tmp_path):
    path = tmp_path / "older.vidya"
    game = Game.new("island", 1, SMALL | {"mind.toil": 9})
    game.step(50)
    game.save(path)
    body = body_of(path)
    del body["tables"]["clans"]["plan_steps"], body["scenario"]["mind"]["toil"]
    forge(path, body)
    loaded = Game.load(path)
    assert loaded.state.life.clans["plan_steps"].tolist() == [0, 0, 0]
    assert loaded.scenario.mind.toil == load_scenario("island").mind.toil
    assert loaded.jivas() == game.jivas()


def test_there_is_a_save_and_a_mind_of_every_format():
    for version in range(1, VERSION + 1):
        Game.load(ROOT / f"tests/formats/{version}.vidya").step(10)
        Game.new("paper", mind=ROOT / f"tests/formats/{version}.mind").step(10)


def test_a_save_of_format_5_keeps_its_strangers_and_their_envoy():
    game = Game.load(ROOT / "tests/formats/5.vidya")
    strangers = game.strangers()
    assert (strangers.wants, strangers.trusts, strangers.envoy) == ("clay", "stony_seep", 2)
    game.step(100)
    assert [clan.alive for clan in game.clans()] == [4, 3, 3]


def test_no_strangers_come_in_a_save_from_before_them():
    assert Game.load(ROOT / "tests/formats/4.vidya").scenario.strangers.gap == 0


def test_a_voyage_of_format_4_opens_whole_and_sails_on():
    voyage = Voyage.load(ROOT / "tests/formats/4.vidya")
    game, (first, _) = voyage.game, voyage.log
    assert (first.boon, first.sailed, first.stayed) == ("keen_noses", [0, 1, 3], [2])
    assert (voyage.passage.turned, game.true_kind("roots")) == ("roots", "forked_roots")
    assert (game.lessons(0)["roots"].kind, game.lessons(0)["roots"].carried) == (
        "round_roots",
        True,
    )
    assert (game.lessons(0)["fire"].line, len(game.person(0).past)) == ((1, 2, 3, 0), 6)
    voyage.retry()
    assert [jiva.name for jiva in voyage.game.jivas()] == ["Aditi", "Lata", "Bala"]
    assert voyage.game.habits(0)
    voyage.play()
    assert voyage.islands_won == 5


def test_the_files_of_format_3_open_whole():
    game = Game.load(ROOT / "tests/formats/3.vidya")
    life, seasons = game.state.life, [(each.hardship, each.strikes) for each in game.forecast()]
    assert (game.tick, game.scenario.deva.silence, game.scenario.ending.at) == (350, 660, 810)
    assert seasons[:3] == [("winter", 60), ("fever", 250), ("wolves", 300)]
    assert list(game.scenario.secrets) == ["cave", "shellfish", "coconuts", "clay", "thorns"]
    assert [game.true_kind(name) for name in ("cave", "clay")] == ["mossy_cave", "cracked_clay"]
    assert [secret.looks[0].animals for secret in game.secrets()] == [11, 10, 6, 0, 0]
    lessons = {name: (lesson.how, lesson.teller) for name, lesson in game.lessons(1).items()}
    assert lessons == {"cave": (Learnt.ALONE, None), "coconuts": (Learnt.STOLEN, 6)}
    assert (life.jivas[1].ailments, life.lore.errands["under_way"].sum()) == (24, 1)
    assert np.count_nonzero(life.animals["quarry"][life.animals["alive"]]) == 3
    heir = Game(game.scenario, game.seed, mind=load_mind(ROOT / "tests/formats/3.mind"))
    assert heir.lessons(0)
    game.step(1000)
    assert (game.over, game.tick <= 810) == (True, True)


def test_a_save_with_life_stories_and_clans_that_differ_opens_whole():
    game = Game.load(ROOT / "tests/formats/3-people.vidya")
    padma = game.person(0)
    assert (padma.name, padma.traits.boldness, padma.death.tick) == ("Padma", 0.85, 440)
    assert ([moment.other for moment in padma.moments], len(game.people())) == ([10, 14], 23)
    assert (game.scenario_of(1).mind.ps, game.state.devas[1].given) == (8, 7)
    assert game.trait_history(1)["boldness"][0] == pytest.approx(0.8)
    game.step(300)
    assert game.tick == 900


def test_older_saves_open_with_middling_traits_and_the_names_that_they_had():
    game = Game.load(ROOT / "tests/formats/1-island.vidya")
    game.step(3000)
    assert {person.traits for person in game.people()} == {(0.5,) * 4}
    assert game.scenario.clans.names == 1


def test_the_files_of_format_2_open_whole():
    game = Game.load(ROOT / "tests/formats/2.vidya")
    assert (game.tick, game.state.life.jivas[0].journey.under_way) == (70, True)
    heir = Game(game.scenario, game.seed, mind=load_mind(ROOT / "tests/formats/2.mind"))
    for each in (game, heir):
        finds = [(find.form, find.kind, find.cell, find.taught) for find in each.finds(0)]
        assert finds == [("landmark", "spring", None, True), ("place", "spring", (9, 0), True)]
        assert "spring" in {habit.champion.kind for habit in each.habits(0)}
    assert game.finds(1)[1].teller == 0


def test_a_save_of_format_1_goes_on_with_its_own_gas_and_its_timeline_starts_at_the_load():
    game = Game.load(ROOT / "tests/formats/1.vidya")
    assert (game.scenario.mind.key, game.scenario.mind.landmarks) == tuple(FIRST_MIND.values())
    assert Timeline(game).first_tick() == game.tick
    minds = game.state.life.minds
    before = minds.gas.copy()
    game.step(60)
    same = (minds.gas["key"] == before["key"]) & (before["generation"] > 0)
    assert (minds.gas["generation"][same] > before["generation"][same]).any()


def test_a_whole_island_of_format_1_plays_to_its_end():
    game = Game.load(ROOT / "tests/formats/1-island.vidya")
    game.step(20_000)
    assert game.over
    assert game.tick > 7000


def test_the_files_of_format_1_open_whole():
    game = Game.load(ROOT / "tests/formats/1.vidya")
    assert (game.tick, game.seed, len(game.commands)) == (400, 0, 1)
    assert game.state.life.minds.ga_lists["stored"].sum() == 144
    assert [(jiva.id, jiva.cell) for jiva in game.jivas(clan=0)] == [
        (0, (11, 16)),
        (1, (12, 7)),
        (2, (13, 8)),
        (11, (10, 7)),
    ]
    assert len(game.events()) == 32
    game.step(100)
    heir = Game.new("paper", settings={"mind": FIRST_MIND}, mind=ROOT / "tests/formats/1.mind")
    assert len(heir.export_mind().gas.keys) == 16


def test_animal_minds_strokes_and_a_trials_progress_in_format_1_open_whole():
    game = Game.load(ROOT / "tests/formats/1-animals.vidya")
    assert game.populations == {"sheep": 16, "cow": 5, "wolf": 0, "fox": 3}
    assert game.commands == [(200, "sheep", (25, 10))]
    assert export_genomes(game, "cow")[0][2:4] == ["if food then graze", "if strayed then follow"]
    assert [len(genome) for genome in export_genomes(game, "sheep")] == [6] * 16
    game.step(100)
    trial = Game.load(ROOT / "tests/formats/1-trial.vidya")
    assert [goal.met for goal in trial.goals()] == [True, False]
    assert (trial.tick, trial.hint().key) == (22, "drinking")
    trial.step(100)


@pytest.mark.parametrize("path", sorted((ROOT / "saves").iterdir()), ids=lambda path: path.name)
def test_the_examples_open(path):
    game = Game.new(mind=path) if path.suffix == ".mind" else Game.load(path)
    tick = game.tick
    game.step(10)
    assert game.tick == tick + 10


def test_a_full_disk_gives_a_message_and_keeps_the_earlier_save(tmp_path, monkeypatch):
    path, game = tmp_path / "game.vidya", drawn("1..")
    game.save(path)
    game.step(5)

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(VidyaError, match=r"Cannot write .*game\.vidya: No space left"):
        game.save(path)
    assert Game.load(path).tick == 0
    assert list(tmp_path.iterdir()) == [path]


def test_a_save_never_replaces_another_kind_of_file(tmp_path):
    (tmp_path / "mine.toml").write_text("precious")
    (tmp_path / "folder.vidya").mkdir()
    for name, message in (
        ("mine.toml", "must end in"),
        ("mine.toml/a.vidya", "Cannot write"),
        ("folder.vidya", "is a folder"),
    ):
        with pytest.raises(VidyaError, match=message):
            drawn("1").save(tmp_path / name)
    assert (tmp_path / "mine.toml").read_text() == "precious"


SAVER = """
import os, sys
from vidya import Game
game = Game.load(sys.argv[1])
for line in sys.stdin:
    if (child := os.fork()) == 0:
        print(os.getpid(), flush=True)
        while True:
            game.save(sys.argv[1])
    os.waitpid(child, 0)
    print("gone", flush=True)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starting 100 savers quickly needs fork")
def test_a_process_killed_while_saving_always_leaves_a_save_that_loads(tmp_path):
    path, rng, game = tmp_path / "game.vidya", random.Random(1), Game.new("island", 1, SMALL)
    game.step(300)
    game.save(path)
    command, pipe = [sys.executable, "-c", SAVER, path], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as parent:
        for _ in range(100):
            print(file=parent.stdin, flush=True)
            saver = int(parent.stdout.readline())
            time.sleep(rng.uniform(0, 0.03))
            os.kill(saver, signal.SIGKILL)
            assert parent.stdout.readline() == "gone\n"
            assert Game.load(path).digest == game.digest
    assert list(tmp_path.glob(".*draft")), "no kill came in the middle of a write"
