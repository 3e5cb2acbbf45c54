"""The logs of decisions and lives."""

import copy
import csv
import gc
import io
import json
import math
import os
import pickle
import shutil
import signal
from collections import Counter

import numpy as np
import pytest
from sweeps import rows_of
from worlds import NO_DRAIN, SMALL_MAP, drawn, plain, step_until

from vidya import Game, Log, Study, Timeline, VidyaError
from vidya.analysis.jiva_copy import rehearse_vidya
from vidya.analysis.study.generations import diversity_of
from vidya.game.summary import summarise
from vidya.lab.logs import batch, ledgers
from vidya.lab.results.spool import Spool

BUSY = SMALL_MAP | {"deva.bot": "wise", "senses.occlusion": True, "clans.Tide.deva.bot": "random"}
BUSY |= {"clans.Lotus.body.drain.hydration": 2}
# They breed and die so fast that the game soon forgets its dead.
MAYFLIES = {
    "clans": {"breed": True, "max_size": 6, "adult_age": 1, "birth_gap": 40, "birth_cost": 0},
    "clans.well_fed": 0,
    "body": {"lifespan": 200, "decline": 1},
}


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(ledgers, "FIRST_BATCH", 4)
    monkeypatch.setattr(ledgers, "USUAL_BATCH", 8)


def records(columns):
    """As rows, with None for every gap."""
    lists = ([None if each != each else each for each in c.tolist()] for c in columns.values())
    return [dict(zip(columns, values, strict=True)) for values in zip(*lists, strict=True)]


def logged(game, ticks):
    with Log(game) as log:
        game.step(ticks)
    return records(log.decisions), records(log.lives)


def mayflies():
    return drawn("11", NO_DRAIN | MAYFLIES)


@pytest.fixture(scope="module")
def island():
    game = Game.new("short-island", 3, BUSY)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ledgers, "FIRST_BATCH", 4)
        patch.setattr(ledgers, "USUAL_BATCH", 8)
        return game, *logged(game, 3000)


def test_a_log_changes_nothing_and_has_a_row_for_each_decision_in_order(island):
    game, decisions, _ = island
    twin, summary = Game.new("short-island", 3, BUSY), summarise(game)
    twin.step(3000)
    assert game.digest == twin.digest
    assert len(decisions) == summary["decisions"]
    assert Counter(row["won_by"] for row in decisions) == summary["won_by"]
    assert [row["tick"] for row in decisions] == sorted(row["tick"] for row in decisions)


def test_each_decision_ends_where_the_next_begins_or_with_her_life_or_with_the_log(island):
    game, decisions, lives = island
    assert {row["ending"] for row in decisions} == {"done", "interrupted", "died", "unfinished"}
    for life in lives:
        *earlier, last = hers = [row for row in decisions if row["jiva"] == life["jiva"]]
        assert [row["ended"] for row in earlier] == [row["tick"] for row in hers[1:]]
        assert {row["ending"] for row in earlier} <= {"done", "interrupted"}
        end = ("died", life["died"]) if life["cause"] else ("unfinished", game.tick)
        assert (last["ending"], last["ended"]) == end


def test_the_vidyas_are_told_from_whims(island):
    game, decisions, _ = island
    for clan in summarise(game)["clans"]:
        rows = [r for r in decisions if (r["clan"], r["prompt"]) == (clan["name"], "vidya")]
        followed = sum(row["verdict"] in ("followed", "agreed") for row in rows)
        assert {"given": len(rows), "followed": followed} == clan["vidyas"]
    assert {row["prompt"] for row in decisions} >= {None, "vidya", "whim"}
    assert {row["verdict"] for row in decisions if row["prompt"] in (None, "whim")} == {None}


def test_a_second_look_at_a_hidden_cell_is_a_reminder():
    picture = plain(13, {(0, 0): "1", (5, 0): "~", **{(2, dy): "#" for dy in (-1, 0, 1)}})
    game = drawn(picture, {"senses.occlusion": True, "deva.least_bonus": 6}, hydration=50)
    with Log(game) as log:
        assert game.give_vidya(0, (11, 6)).unknown
        game.step(60)
    rows = [(row["prompt"], row["verdict"], row["goal"]) for row in records(log.decisions)]
    assert rows[:2] == [("vidya", "followed", "grass"), ("reminder", "followed", "lake")]


def test_a_key_names_one_ga_whose_generations_count_up():
    decisions, _ = logged(Game.new("paper", 1, {"mind.key": ["need", "threat", "offset"]}), 6000)
    met = Counter()
    for row in decisions:
        assert row["generation"] == met[row["key"]]
        assert row["key"].startswith(f"need={row['need']} threat=")
        met[row["key"]] += 1
    assert len(met) > 30


def test_each_clans_key_is_named_by_its_own_features_and_mode():
    own = {"clans.Tide.mind.key": ["focus"], "clans.Lotus.mind.mode": "fresh"}
    decisions, _ = logged(
        drawn("1.2.3.4\n~~~~~~~", own | {"clans.Mist.mind.mode": "exact"}, hydration=30), 1
    )
    keys = {row["clan"]: (row["key"], row["generation"]) for row in decisions}
    assert keys.pop("Mist")[0].startswith("#")
    assert keys == {
        "Ember": ("need=hydration threat=none focus=lake", 0),
        "Tide": ("focus=lake", 0),
        "Lotus": (None, None),
    }


def test_a_key_names_what_a_users_own_feature_returned():
    decisions, _ = logged(drawn("1.", {"mind.key": ["need", lambda _: 2**32 - 1]}, energy=9), 1)
    assert decisions[0]["key"] == f"need=energy own={2**32 - 1}"


def test_the_gas_figures_leave_out_the_dormant_and_a_vidyas_bonus():
    game = Game.new("island", 2, SMALL_MAP)
    game.step(1500)
    jiva = game.jivas(0)[0]
    with Log(game, decisions=True) as log:
        answer = game.give_vidya(jiva.id, jiva.cell)
    [row], decision = records(log.decisions), game.decision(jiva.id)
    awake = [
        c for at, c in enumerate(decision.candidates) if c.reachable or at not in decision.named
    ]
    scores = [each.score - answer.bonus * (each.score == answer.score) for each in awake]
    assert len(awake) < len(decision.candidates)
    assert answer.bonus > 0
    expected = {
        "best": max(scores),
        "mean": np.mean(scores),
        "diversity": diversity_of(np.array([each.cell for each in awake])),
        "score": decision.score,
        "hydration": jiva.hydration,
    }
    assert {name: row[name] for name in expected} == pytest.approx(expected, abs=1e-3)
    assert (row["goal_x"], row["goal_y"]) == decision.plan[0].cell
    assert (row["verdict"], row["name"]) == (answer.verdict.name.lower(), jiva.name)


@pytest.mark.parametrize(("real", "sign"), [(30, 0), (10, -1), (60, 1)])
def test_the_gain_is_as_predicted_only_if_the_belief_is_right(real, sign):
    lake = {"kinds.lake": {"effect": {"hydration": real}, "instinct": {"hydration": 30}}}
    decisions, _ = logged(drawn(plain(9, {(0, 0): "1", (4, 0): "~"}), lake, hydration=20), 80)
    first = decisions[0]
    assert (first["goal"], first["ending"]) == ("lake", "done")
    assert first["predicted"] > 1
    assert np.sign(first["gained"] - first["predicted"]) == sign


def test_a_walk_that_a_brush_halts_is_interrupted_and_gains_only_its_effort():
    picture = plain(15, {(0, 0): "1", (7, 0): "~"})
    game = drawn(picture, {"deva.brushes": ["rock"]}, hydration=20)
    with Log(game) as log:
        assert step_until(game, lambda: game.jiva(0).cell != (7, 7), 50)
        game.paint("rock", game.decision(0).route[3])
        game.step(20)
    first = records(log.decisions)[0]
    assert (first["ending"], first["gained"]) == ("interrupted", -game.scenario.mind.effort)
    assert len(log.decisions["tick"]) == summarise(game)["decisions"]


def test_more_vidyas_at_once_than_the_ring_holds_are_all_logged():
    game = drawn("1..", {"deva.store": 50})
    with Log(game) as log:
        for _ in range(50):
            game.give_vidya(0, (2, 0))
    assert log.decisions["generation"].tolist() == list(range(50))


def test_the_lives_agree_with_the_games_people(island):
    game, _, lives = island
    assert sorted(row["jiva"] for row in lives) == [person.id for person in game.people()]
    for row in lives:
        person = game.person(row["jiva"])
        death = person.death and (person.death.tick, person.death.cause.name.lower())
        assert (row["died"], row["cause"]) == (death or (None, None))
        assert (row["mother"], row["father"]) == (person.parents or (None, None))
        assert (row["name"], row["born"]) == (person.name, person.born)
        assert row["trait.boldness"] == pytest.approx(person.traits.boldness, abs=1e-4)
        assert row["children"] == sum(person.id in each.parents for each in game.people())
    assert {row["killer"] for row in lives if row["cause"] == "thirst"} == {None}


def test_everyone_is_listed_long_after_the_game_forgot_them_and_the_rings_stay_small():
    game = mayflies()
    with Log(game) as log:
        game.step(30_000)
        rings = game.state.life.log
    [clan] = summarise(game)["clans"]
    assert clan["deaths"] > 5 * len(game.people())
    assert sorted(log.lives["jiva"]) == list(range(2 + clan["births"]))
    assert len(rings.deaths) + len(rings.decisions) < 200


def test_a_loaded_game_logs_its_new_decisions_and_says_whom_it_forgot(tmp_path):
    game = mayflies()
    whole, _ = logged(copy.deepcopy(game), 5200)
    game.step(5000)
    game.save(tmp_path / "a.vidya")
    before, remembered = summarise(game), {person.id for person in game.people()}
    forgotten = 2 + before["clans"][0]["births"] - len(remembered)
    with pytest.warns(UserWarning, match=f"lack {forgotten} who died"):
        decisions, lives = logged(Game.load(tmp_path / "a.vidya"), 200)
    assert decisions == whole[before["decisions"] :]
    assert remembered < {row["jiva"] for row in lives}


def test_a_replay_is_logged_across_a_change_of_rules(tmp_path):
    game = drawn("1..~")
    game.step(100)
    game.save(tmp_path / "a.vidya")
    game = Game.load(tmp_path / "a.vidya", {"mind.effort": 0.5})
    game.step(100)
    replay = Timeline(game).replay_from(0)
    decisions, _ = logged(replay, 200)
    assert (replay.digest, len(decisions)) == (game.digest, summarise(game)["decisions"])


def test_copies_studies_and_reading_an_open_log_add_no_row():
    game = drawn("1..~\n1...")
    expected = logged(copy.deepcopy(game), 400)
    with Log(game) as log:
        game.step(200)
        assert len(log.decisions["tick"]) == summarise(game)["decisions"]
        Study(game, 0).run(30)
        rehearse_vidya(game, 0, (1, 1))
        for twin in (copy.deepcopy(game), pickle.loads(pickle.dumps(game)), Timeline(game).at(9)):
            twin.step(500)
        game.step(200)
    game.step(500)
    assert (records(log.decisions), records(log.lives)) == expected


def test_the_files_hold_what_memory_does_and_names_stay_text(vidya, tmp_path):
    name = '=SUM(1,"é")'
    spring = f"[kinds.'{name}']\nsymbol = 'Q'\nverb = 'drink'\ninstinct = {{ hydration = 50 }}\n"
    poison = "effect = { vitality = -500 }\n[world]\nmap = '1Q.. ...2'"
    (tmp_path / "a.toml").write_text(f"extends = 'sandbox'\n{spring}{poison}", encoding="utf-8")
    status, output, _ = vidya("run a.toml --ticks 900 --decisions d.csv --lives l.csv --json")
    files = rows_of(tmp_path / "d.csv"), rows_of(tmp_path / "l.csv")
    assert (status, len(files[0])) == (0, json.loads(output)["decisions"])
    assert f"'{name}" in {row["goal"] for row in files[0]} & {row["killer"] for row in files[1]}
    for written, kept in zip(files, logged(Game.new(tmp_path / "a.toml"), 900), strict=True):
        for line, row in zip(written, kept, strict=True):
            assert list(line) == list(row)
            for text, value in zip(line.values(), row.values(), strict=True):
                is_number = isinstance(value, int | float)
                assert (float(text) if is_number else text.lstrip("'") or None) == value


def test_numbers_are_written_as_python_would():
    wholes = np.array([0, -1, 9, 10, -100, 2**62, 7])
    fractions = np.array([0.0, -0.00004, -0.0123, 9.99996, -1e13, math.inf, math.nan])
    columns = {"a": batch.wholes(wholes, gaps=wholes == 7), "b": batch.fractions(fractions)}
    first, second = zip(
        *csv.reader(io.StringIO(bytes(batch.lines_of(columns)).decode())), strict=True
    )
    assert first == (*map(str, wholes[:-1]), "")
    assert second == (*(f"{each:z.4f}" for each in fractions[:-2]), "", "")


@pytest.mark.parametrize("written", [False, True])
def test_ctrl_c_while_rows_are_moved_loses_and_repeats_none(written, vidya, tmp_path, monkeypatch):
    def add(spool, lines, rows, real=Spool.add):
        if len(spool) > 100 and not stopped:
            stopped.append(
                real(spool, lines, rows) if written else spool._draft.file.write(b"9" * 99_999)
            )
            signal.raise_signal(signal.SIGINT)
        real(spool, lines, rows)

    stopped = []
    monkeypatch.setattr(Spool, "add", add)
    status, output, _ = vidya("run paper --decisions d.csv --json")
    summary = json.loads(output)
    assert (status, summary["tick"] < 6000) == (130, True)
    assert vidya(f"run paper --ticks {summary['tick']} --decisions e.csv")[0] == 0
    assert (tmp_path / "d.csv").read_bytes() == (tmp_path / "e.csv").read_bytes()


@pytest.mark.parametrize("end", [Log.discard, id])
def test_a_log_that_is_discarded_or_dropped_leaves_only_the_earlier_file(end, tmp_path):
    (path := tmp_path / "d.csv").write_text("precious")
    log = Log(drawn("1..~"), path)
    log.game.step(500)
    end(log)
    del log
    gc.collect()
    assert [each.read_text() for each in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize("step", ["rest", "publish"])
@pytest.mark.parametrize(("failing", "other"), [("Decisions", "Lives"), ("Lives", "Decisions")])
def test_a_table_that_fails_keeps_its_earlier_file_and_costs_no_other(
    step, failing, other, tmp_path, monkeypatch
):
    paths = {name: tmp_path / f"{name}.csv" for name in ("Decisions", "Lives")}
    paths[failing].write_text("precious")
    monkeypatch.setattr(getattr(ledgers, failing), step, lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError), Log(drawn("1..~"), *paths.values()) as log:
        log.game.step(500)
    assert paths[failing].read_text() == "precious"
    assert rows_of(paths[other])
    assert set(tmp_path.iterdir()) == set(paths.values())


@pytest.mark.skipif(os.name != "posix", reason="elsewhere an open file cannot be removed")
def test_a_log_whose_folder_is_removed_loses_no_row(tmp_path):
    game, path = drawn("1..~"), tmp_path / "logs" / "d.csv"
    with Log(game, path):
        game.step(500)
        shutil.rmtree(path.parent)
        game.step(500)
    assert len(rows_of(path)) == summarise(game)["decisions"]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--decisions a.txt", "must end in .csv"),
        ("--decisions old.csv --lives folder.csv", "it is a folder"),
        ("--lives old.csv/a.csv", "Cannot write"),
        ("--decisions old.csv --lives ./OLD.csv", "its own file"),
        ("--lives old.csv --series old.csv", "its own file"),
    ],
)
def test_a_bad_path_is_refused_before_the_run(options, complaint, vidya, tmp_path):
    (tmp_path / "old.csv").write_text("precious")
    (tmp_path / "folder.csv").mkdir()
    status, output, errors = vidya(f"run paper {options}")
    assert (status, output, complaint in errors) == (2, "", True)
    assert (tmp_path / "old.csv").read_text() == "precious"
    assert len(list(tmp_path.iterdir())) == 2


def test_mistakes_in_python_are_named_and_leave_the_game_free(tmp_path):
    game = drawn("1.")
    for options, complaint in (({"lives": 3}, "must be a path"), ({"lives": "a"}, "end in .csv")):
        with pytest.raises(VidyaError, match=complaint):
            Log(game, decisions=True, **options)
    with Log(game, lives=tmp_path / "l.csv") as log:
        with pytest.raises(VidyaError, match="already has a log"):
            Log(game)
        with pytest.raises(VidyaError, match="has no decisions"):
            _ = log.decisions
        with pytest.raises(VidyaError, match="keeps none in memory"):
            _ = log.lives
    assert [row["cause"] for row in rows_of(tmp_path / "l.csv")] == [""]


def test_a_world_without_jivas_gives_only_headers(vidya, tmp_path):
    assert vidya("run wolf-sheep --ticks 2 --decisions d.csv --lives l.csv")[0] == 0
    for name, start in (("d.csv", "tick,jiva,"), ("l.csv", "jiva,name,")):
        [header] = (tmp_path / name).read_text().splitlines()
        assert header.startswith(start)
