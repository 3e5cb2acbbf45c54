"""The player's folder of saves: names, rotation, and which save Continue means."""

import os
import re

import platformdirs
import pytest

from vidya import Game
from vidya.analysis.history.timeline import Timeline
from vidya.game.saves import save_folder as shelving
from vidya.game.saves.capture import card_of
from vidya.game.saves.save_folder import SaveFolder, offer_among
from vidya.mind.storage.file_format import load_mind

ODD_TITLES = [
    "../x",
    "..\\x",
    "x",
    "X",
    "x.",
    "CON",
    "nul.txt",
    "🌴",
    "🐺",
    "",
    "é" * 999,
    'a:*?"|',
]


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_data_dir", lambda name: str(tmp_path / name))
    return SaveFolder()


def small_game(seed=1):
    return Game.new("island", seed, {"world.map": "1.o"})


def autosave(shelf, game, sitting=0, spare=None):
    """Earlier files are aged first, because a disk's clock may be too coarse to order them."""
    for save in shelf.newest_first():
        os.utime(save.path, (save.written - 10, save.written - 10))
    shelf.autosave(game.snapshot(), sitting, spare=spare)


def play_and_autosave(shelf, game, ticks, sitting=0, spare=None):
    for _ in range(ticks):
        game.step()
        autosave(shelf, game, sitting, spare)


def listed(shelf):
    return [(save.card.seed, save.card.tick) for save in shelf.newest_first()]


def test_any_title_gets_a_safe_file_of_its_own(shelf):
    snapshot = small_game().snapshot()
    for title in ODD_TITLES:
        path = shelf.named_path(title)
        assert not shelf.holds(path)
        snapshot.write(path, title)
        assert shelf.holds(path)
        assert path.parent == shelf.saves
        assert re.fullmatch(r"named-[a-z0-9-]{1,60}\.vidya", path.name)
    assert [card_of(shelf.named_path(title)).title for title in ODD_TITLES] == ODD_TITLES


def test_autosaves_rotate_within_their_own_game(shelf):
    play_and_autosave(shelf, small_game(1), 1)
    play_and_autosave(shelf, small_game(2), 6)
    assert listed(shelf) == [(2, 6), (2, 5), (2, 4), (1, 1)]


def test_going_back_again_and_again_keeps_the_furthest(shelf):
    play_and_autosave(shelf, small_game(), 9)
    for sitting in range(1, 8):
        play_and_autosave(shelf, small_game(), 1, sitting)
    assert listed(shelf) == [(1, 1)] * shelving.SITTINGS_KEPT + [(1, 9)]


def finish(shelf, game, sitting=0):
    game.state.status.over = True
    autosave(shelf, game, sitting)


def test_only_autosaves_of_the_oldest_finished_games_go(shelf, monkeypatch):
    monkeypatch.setattr(shelving, "GAMES_KEPT", 2)
    quick = [shelf.quick_path(small_game(9).origin), shelf.saves / "quick.vidya"]
    for path in [shelf.named_path("Autosave"), *quick, shelf.saves / "auto-mine.vidya"]:
        small_game(9).save(path)
    play_and_autosave(shelf, game := small_game(1), 2)
    finish(shelf, game, sitting=1)
    for seed in (2, 3):
        autosave(shelf, small_game(seed))
    assert [seed for seed, _ in listed(shelf)] == [3, 2, 9, 9, 9, 9]


@pytest.mark.parametrize("branched", [False, True])
def test_an_unfinished_game_keeps_its_furthest_however_many_follow(shelf, monkeypatch, branched):
    def begin(seed):
        return Timeline(small_game(seed)).at(0) if branched else small_game(seed)

    monkeypatch.setattr(shelving, "GAMES_KEPT", 2)
    play_and_autosave(shelf, begin(1), 5)
    for seed in (2, 3, 4):
        autosave(shelf, begin(seed))
    assert listed(shelf) == [(4, 0), (3, 0), (2, 0), (1, 5)]


def test_a_second_go_at_a_finished_game_is_unfinished(shelf, monkeypatch):
    monkeypatch.setattr(shelving, "GAMES_KEPT", 1)
    play_and_autosave(shelf, game := small_game(), 9)
    finish(shelf, game)
    play_and_autosave(shelf, small_game(), 4, sitting=1)
    for sitting in range(2, 9):
        play_and_autosave(shelf, small_game(), 1, sitting)
    assert (1, 4) in listed(shelf)
    autosave(shelf, small_game(2))
    assert listed(shelf) == [(2, 0), (1, 4)]


def test_a_game_with_a_saved_mind_is_another_game_and_the_same_once_loaded(shelf, tmp_path):
    plain, veteran = small_game(), small_game()
    veteran.step(20)
    minded = Game(plain.scenario, plain.seed, plain.luck, veteran.export_mind())
    minded.save(tmp_path / "a.vidya")
    loaded = Game.load(tmp_path / "a.vidya")
    assert shelf.quick_path(plain.origin) != shelf.quick_path(minded.origin)
    assert shelf.quick_path(loaded.origin) == shelf.quick_path(minded.origin)
    play_and_autosave(shelf, minded, 1)
    play_and_autosave(shelf, plain, 4)
    assert listed(shelf) == [(1, 4), (1, 3), (1, 2), (1, 1)]


def test_the_save_about_to_be_loaded_is_spared(shelf):
    game = small_game()
    play_and_autosave(shelf, game, 3)
    play_and_autosave(shelf, game, 1, spare=shelf.newest_first()[-1].path)
    assert listed(shelf) == [(1, 4), (1, 3), (1, 2), (1, 1)]


def test_a_clock_set_back_does_not_remove_the_save_just_written(shelf):
    game = small_game()
    play_and_autosave(shelf, game, 3)
    for save in shelf.newest_first():
        os.utime(save.path, (save.written + 3600, save.written + 3600))
    autosave(shelf, small_game())
    assert (1, 0) in listed(shelf)


def test_continue_means_the_newest_sound_save_unless_its_game_is_over(shelf):
    assert offer_among(shelf.newest_first()) == (None, [])
    game = small_game()
    play_and_autosave(shelf, game, 2)
    shelf.newest_first()[0].path.write_bytes(b"")
    offer = offer_among(shelf.newest_first())
    assert offer.save.card.tick == 1
    assert ["is empty" in str(save.card) for save in offer.damaged] == [True]
    game.state.status.over = True
    autosave(shelf, game)
    assert offer_among(shelf.newest_first()) == (None, [])


def test_an_export_never_replaces_another(shelf):
    mind = small_game().export_mind()
    paths = {shelf.add_mind(mind) for _ in range(3)}
    assert [load_mind(path).name for path in paths] == ["Asha"] * 3
