import random
from itertools import pairwise
from pathlib import Path

import pytest
from worlds import set_needs

from vidya import Game, Timeline, VidyaError
from vidya.analysis.history import snapshots
from vidya.game.names import TICKS_PER_DAY
from vidya.game.saves.save_folder import SaveFolder

SMALL = {"world.width": 64, "world.height": 64, "clans.count": 2, "mind.memory": 64}


def meddle(game, rng):
    """A vidya or a dab of a brush, wherever one is allowed."""
    jivas = game.jivas(0)
    if jivas and game.vidyas >= 1 and rng.random() < 0.5:
        jiva = rng.choice(jivas)
        game.give_vidya(
            jiva.id, tuple(min(63, max(0, at + rng.randint(-4, 4))) for at in jiva.cell)
        )
    elif game.brushes:
        brush, cell = rng.choice(game.brushes).name, (rng.randrange(20, 44), rng.randrange(20, 44))
        if not game.brush_refusal(brush, cell):
            game.paint(brush, cell)


def play(game, rng, ticks, digests, timeline=None):
    """Meddle at random, and note the digest on reaching each of some ticks."""
    last = game.tick + ticks
    while game.tick < last:
        digests.setdefault(game.tick, game.digest)
        for _ in range(rng.randrange(4)):
            meddle(game, rng)
        game.step(min(rng.choice([1, 30, 100, 100]), TICKS_PER_DAY - game.tick % TICKS_PER_DAY))
        if timeline:
            timeline.note()
    digests[game.tick] = game.digest
    meddle(game, rng)


def assert_retraces(timeline, digests, rng):
    days = [tick for tick in digests if tick % TICKS_PER_DAY == 0]
    for tick in rng.sample(days, len(days)) + rng.sample(list(digests), 4):
        assert timeline.at(tick).digest == digests[tick], tick


@pytest.mark.parametrize("seed", range(3))
def test_going_back_gives_the_digest_of_that_day_after_vidyas_brushes_and_loading(seed, tmp_path):
    rng, digests = random.Random(seed), {}
    game = Game.new("sandbox", seed, SMALL)
    timeline = Timeline(game)
    play(game, rng, 1500, digests, timeline)
    assert {type(command).__name__ for command in game.commands} == {"Vidya", "Stroke"}
    present = game.digest
    assert_retraces(timeline, digests, rng)
    assert game.digest == present

    game.save(tmp_path / "a.vidya")
    loaded = Game.load(tmp_path / "a.vidya")
    timeline = Timeline(loaded)
    play(loaded, rng, 600, digests, timeline)
    assert_retraces(timeline, digests, rng)
    assert timeline.first_tick() == 0


def test_rules_changed_on_loading_change_again_at_their_tick(tmp_path):
    rng, digests, path = random.Random(1), {}, tmp_path / "a.vidya"
    game = Game.new("sandbox", 4, SMALL, mind=Path(__file__).parents[2] / "saves/veteran.mind")
    for settings in (
        {"mind.f": 4, "deva.bot": "wise"},
        {"mind.f": 1, "body.drain.energy": 0.02},
        {},
    ):
        play(game, rng, 600, digests)
        game.save(path)
        game = Game.load(path, settings)
    timeline = Timeline(game)
    assert_retraces(timeline, digests, rng)
    assert [timeline.at(tick).scenario.mind.f for tick in (300, 900, 1500)] == [2, 4, 1]


def test_a_replay_repeats_what_was_done_and_a_branch_does_not():
    game = Game.new("sandbox", 2, SMALL)
    timeline = Timeline(game)
    play(game, random.Random(0), 900, {}, timeline)
    replay, branch = timeline.replay_from(300), timeline.at(300)
    for each in (replay, branch):
        each.step(600)
    replay.obey()
    assert (replay.digest, replay.commands) == (game.digest, game.commands)
    assert branch.digest != game.digest
    assert branch.commands == [command for command in game.commands if command.tick < 300]


def test_a_branch_has_a_timeline_of_its_own_that_survives_saving(tmp_path):
    rng, digests = random.Random(3), {}
    game = Game.new("sandbox", 2, SMALL)
    timeline = Timeline(game)
    play(game, rng, 1500, digests, timeline)
    branch = timeline.branch_off(timeline.replay_from(600))
    own = {tick: digest for tick, digest in digests.items() if tick <= 600}
    play(branch.game, rng, 900, own, branch)
    assert own[1200] != digests[1200]
    branch.game.save(tmp_path / "b.vidya")
    assert_retraces(branch, own, rng)
    assert_retraces(Timeline(Game.load(tmp_path / "b.vidya")), own, rng)
    assert_retraces(timeline, digests, rng)


def test_a_branchs_autosaves_never_push_out_those_of_its_game(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_dir", lambda name: str(tmp_path))
    game, shelf = Game.new("sandbox", 2, SMALL), SaveFolder()
    for _ in range(3):
        game.step(100)
        shelf.autosave(game.snapshot(), sitting=1)
    before = {save.path: save.path.read_bytes() for save in shelf.newest_first()}
    branch = Timeline(game).at(200)
    for sitting in range(1, 9):
        branch.step(100)
        shelf.autosave(branch.snapshot(), sitting)
        branch = Game.load(shelf.newest_first()[0].path)
    monkeypatch.setattr("vidya.game.saves.save_folder.GAMES_KEPT", 2)
    for _ in range(3):
        shelf.autosave(Timeline(game).at(100).snapshot(), sitting=1)
    # The two latest branches, and the furthest autosave of each of the two before, are kept.
    assert (len(before), len(shelf.newest_first())) == (3, 7)
    assert {path: path.read_bytes() for path in before} == before


def test_a_save_that_this_engine_would_not_have_reached_starts_its_timeline_there(tmp_path):
    game = Game.new("sandbox", 2, SMALL)
    game.step(200)
    set_needs(game, 0, energy=12.5)  # as another engine might have left it
    play(game, random.Random(0), 500, {})
    game.save(tmp_path / "other.vidya")
    loaded, digests = Game.load(tmp_path / "other.vidya"), {}
    timeline, start = Timeline(loaded), loaded.tick
    play(loaded, random.Random(1), 700, digests, timeline)
    assert_retraces(timeline, digests, random.Random(2))
    assert timeline.first_tick() == start
    with pytest.raises(VidyaError, match=f"starts at tick {start}"):
        timeline.at(start - 1)


def test_a_log_that_makes_no_sense_now_starts_the_timeline_at_the_loaded_state(tmp_path):
    game = Game.new("sandbox", 2, SMALL)
    play(game, random.Random(0), 400, {})
    game.commands[0] = game.commands[0]._replace(cell=(900, 900))
    game.save(tmp_path / "odd.vidya")
    assert Timeline(Game.load(tmp_path / "odd.vidya")).first_tick() == game.tick


def test_the_end_of_a_game_can_be_reached_again():
    game = Game.new("short-island", 5, {**SMALL, "deva.bot": "wise"})
    game.step(20_000)
    timeline = Timeline(game)
    assert game.over
    assert timeline.at(game.tick).digest == game.digest
    assert not timeline.at(game.tick - 1).over


@pytest.mark.parametrize("most_bytes", [2**28, 2**21, 1])
def test_snapshots_stay_within_their_bounds_and_spread_out(monkeypatch, most_bytes):
    monkeypatch.setattr(snapshots, "MOST_BYTES", most_bytes)
    game = Game.new("sandbox", 1, {"world.map": "1.o.F\n.....", "body.lifespan": float("inf")})
    timeline, digests = Timeline(game), {}
    for _ in range(200):
        game.step(TICKS_PER_DAY)
        digests[game.tick] = game.digest
        timeline.note()
        kept = timeline.snapshot_cache.snapshots
        assert len(kept) <= snapshots.MOST_SNAPSHOTS
        assert timeline.snapshot_cache.size <= most_bytes or len(kept) == 1
    ticks = [*(snapshot.tick for snapshot in kept), game.tick]
    assert ticks[0] == 0
    assert max(b - a for a, b in pairwise(ticks)) <= 4 * game.tick / len(kept)
    assert timeline.at(30_300).digest == digests[30_300]


@pytest.mark.parametrize("tick", [-1, 101, 1.5, "3", None])
def test_only_a_tick_that_has_been_can_be_gone_back_to(tick):
    game = Game.new("first-water")
    game.step(100)
    with pytest.raises(VidyaError, match="from 0 to 100"):
        Timeline(game).at(tick)


def test_progress_is_reported_and_giving_up_spoils_nothing():
    game, shares = Game.new("sandbox", 2, SMALL), []
    game.step(900)
    timeline = Timeline(game)

    def give_up(share):
        shares.append(share)
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        timeline.first_tick(give_up)
    assert len(shares) > 2
    assert timeline.first_tick() == 0
