import csv
import json
import signal
import subprocess
import sys
import time

import pytest

from vidya import Game, cli
from vidya.game.scenario import builtin


@pytest.fixture
def vidya(monkeypatch, capsys, tmp_path):
    """Run the command in this process and in an empty folder. Returns status, output, errors."""
    monkeypatch.chdir(tmp_path)

    def call(line, *more):
        monkeypatch.setattr(sys, "argv", ["vidya", *line.split(), *more])
        with pytest.raises(SystemExit) as exit_:
            cli.main()
        return exit_.value.code, *capsys.readouterr()

    return call


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_another_process_reaches_the_same_digest_without_importing_arcade():
    game = Game.new("island", 7, {"mind.ps": 48})
    game.step(400)
    arguments = ["run", "--seed", "7", "--set", "mind.ps=48", "--ticks", "400", "--json"]
    command = [sys.executable, "-X", "importtime", "-m", "vidya", *arguments]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    result = json.loads(process.stdout)
    assert (result["digest"], result["tick"], result["seed"]) == (game.digest, 400, 7)
    assert result["populations"] == game.populations
    assert 0 < result["revisits"] < result["decisions"] < result["animal_updates"]
    assert [clan["alive"] for clan in result["clans"]] == [len(game.jivas(n)) for n in range(3)]
    assert {"births", "deaths", "mean_gvc"} < set(result["clans"][0])
    assert (result["vidyas"], result["winner"]) == ({"given": 0, "followed": 0}, None)
    assert result["seconds"] > 0
    assert "numba" in process.stderr
    assert "arcade" not in process.stderr
    assert "pyglet" not in process.stderr


def test_help_and_the_list_of_scenarios_load_no_compiler():
    command = [sys.executable, "-X", "importtime", "-m", "vidya", "scenarios"]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    assert [line.split()[0] for line in process.stdout.splitlines()] == builtin.NAMES
    assert "numba" not in process.stderr


@pytest.mark.parametrize("name", builtin.NAMES)
def test_a_printed_scenario_runs_and_is_summarised(name, vidya, tmp_path):
    (tmp_path / "mine.toml").write_text(vidya(f"scenarios {name}")[1], encoding="utf-8")
    status, summary, _ = vidya("run mine.toml --ticks 30")
    assert status == 0
    assert "30 ticks" in summary
    assert json.loads(vidya(f"run {name} --ticks 30 --json")[1])["digest"] in summary


def test_a_run_goes_on_from_a_save_and_hands_on_a_mind(vidya, tmp_path):
    def digest(line):
        return json.loads(vidya(f"run {line} --json")[1])["digest"]

    digest("--ticks 100 --save half.vidya")
    assert digest("half.vidya --ticks 100 --export-mind a.mind") == digest("--ticks 200")
    taught = digest("paper --ticks 200 --mind a.mind")
    assert taught != digest("paper --ticks 200")
    vidya("sweep --f 2 --runs 1 --ticks 200 --mind a.mind --out .")
    assert rows_of(tmp_path / "runs.csv")[0]["digest"] == taught


def test_a_run_stops_at_the_end_of_its_game_and_names_the_winner(vidya):
    assert "Tide, a rival, is the last one left" in vidya("run", "--set", 'world.map="1#o2F"')[1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run atlantis", "no scenario named 'atlantis'"),
        ("run nowhere.toml", "Cannot read nowhere.toml"),
        ("run --set mind.ps", "KEY=VALUE"),
        ("run --set mind.f=99", "at most 16"),
        ("run --ticks -5", "--ticks"),
        ("run --ticks 99999999999999999999", "number of ticks"),
        ("run gone.vidya", "Cannot read gone.vidya"),
        ("run gone.vidya --seed 3", "--seed is for a new game"),
        ("run --mind gone.mind", "Cannot read gone.mind"),
        ("run --save notes.txt", "must end in .vidya"),
        ("run wolf-sheep --export-mind a.mind", "no mind to export"),
        ("sweep gone.vidya", "is not a scenario"),
        ("scenarios atlantis", "Choose from"),
        ("sweep --ps 96,lots", "mind.ps = 'lots'"),
        ("sweep --ps 96,96", "twice"),
        ("sweep --ps ,", "no values"),
        ("sweep --ps 96 --vary mind.ps=8", "varied twice"),
        ("sweep --ps 96 --set mind.ps=8", "both set and varied"),
        ("sweep --runs 99999999999999999999", "at most"),
        ("sweep wolf-sheep", "no Jivas"),
    ],
)
def test_a_mistake_exits_with_status_2_and_its_cause(line, message, vidya, tmp_path):
    status, output, errors = vidya(line)
    assert (status, output) == (2, "")
    assert message in errors
    assert not list(tmp_path.iterdir())


def test_the_default_sweep_is_the_papers_grid_and_never_overwrites(vidya, tmp_path):
    assert vidya("sweep --runs 1 --ticks 50 --jobs 1")[0] == 0
    path = tmp_path / "sweeps" / "1" / "runs.csv"
    rows = rows_of(path)
    cells = [(int(row["mind.ps"]), int(row["mind.f"])) for row in rows]
    assert cells == [(ps, f) for ps in (96, 192, 384) for f in (2, 4, 6)]
    assert all(float(row["us_per_decision"]) > 0 for row in rows)
    status, _, errors = vidya("sweep --runs 1 --ticks 60 --jobs 1 --out sweeps/1")
    assert (status, rows_of(path)) == (2, rows)
    assert "already holds results" in errors
    assert "sweeps" in vidya("sweep --f 2 --runs 1 --ticks 60 --jobs 1")[1]
    assert len(rows_of(tmp_path / "sweeps" / "2" / "runs.csv")) == 1


def test_replicates_differ_and_the_number_of_workers_changes_nothing(vidya, tmp_path):
    results = []
    for jobs in (1, 2):
        vidya(f"sweep --runs 3 --seed 4 --ticks 300 --jobs {jobs} --out {jobs} --ps", "16, 32")
        results.append(
            [row | {"us_per_decision": ""} for row in rows_of(tmp_path / f"{jobs}/runs.csv")]
        )
    assert results[0] == results[1]
    assert [row["seed"] for row in results[0]] == ["4", "5", "6"] * 2
    assert len({row["digest"] for row in results[0]}) == 6
    game = Game.new("paper", 6, {"mind.ps": 32})
    game.step(300)
    assert results[0][-1]["digest"] == game.digest
    assert float(results[0][-1]["gvc_gain"]) == pytest.approx(game.jiva(0).gvc - 100, abs=1e-3)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals")
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_stopped_sweep_keeps_its_rows_and_leaves_no_worker(stop, status, tmp_path):
    line = f"sweep sandbox --vary ticks=1,900000000 --runs 1 --jobs 2 --out {tmp_path}"
    pipe = subprocess.PIPE
    process = subprocess.Popen([sys.executable, "-m", "vidya", *line.split()], stderr=pipe)
    while process.poll() is None and not any(map(rows_of, tmp_path.iterdir())):
        time.sleep(0.05)
    process.send_signal(signal.Signals[stop])
    _, errors = process.communicate(timeout=60)  # workers share the pipe, and would hold it open
    assert (process.returncode, len(rows_of(tmp_path / "runs.csv"))) == (status, 1)
    assert b"Traceback" not in errors


def test_a_death_counts_as_the_paper_counts_it(vidya, tmp_path):
    drains = "body.drain={vitality=1,hydration=0,energy=0}"
    vidya(f"sweep --f 1 --runs 1 --ticks 200 --out . --set world.map=1. --set {drains}")
    (row,) = rows_of(tmp_path / "runs.csv")
    assert (row["died"], row["won"], float(row["gvc_gain"])) == ("1", "0", -100)
    assert float(row["mean_gvc"]) == pytest.approx(sum(100 - t / 2 for t in range(1, 100)) / 200)


def test_text_in_the_results_is_never_a_formula(vidya, tmp_path):
    vidya("sweep --runs 1 --ticks 5 --out . --vary about==1+1")
    assert rows_of(tmp_path / "runs.csv")[0]["about"] == "'=1+1"
