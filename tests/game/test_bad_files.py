"""Every unsound save or mind is refused with its cause."""

import random
import re

import pytest
import zstandard
from forgery import MIND_TABLES, body_of, forge, originals, set_values, try_forgery

from vidya import Game, VidyaError
from vidya.files import envelope
from vidya.files.columns import leaves, ranges_of
from vidya.game.saves.saved_state import ragged_tables, whole_tables
from vidya.mind.storage.file_format import load_mind


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return originals(tmp_path_factory.mktemp("originals"))


@pytest.fixture(params=["0.mind", "0.vidya"])
def path(request, files, tmp_path):
    (tmp_path / request.param).write_bytes((files[0].parent / request.param).read_bytes())
    return tmp_path / request.param


def refused(path, message):
    with pytest.raises(VidyaError, match=f"{re.escape(path.name)}.*({message})"):
        (load_mind if path.suffix == ".mind" else Game.load)(path)


def test_a_missing_empty_or_foreign_file(path, files):
    other = next(file for file in files if file.suffix != path.suffix)
    for content, message in (
        (b"", "is empty"),
        (b"\x89PNG\r\n" * 9, "is not a"),
        (other.read_bytes(), "is a mind, not a saved game|is a saved game, not a mind"),
    ):
        path.write_bytes(content)
        refused(path, message)
    path.unlink()
    with pytest.raises(FileNotFoundError) as missing:
        path.stat()
    refused(path, missing.value.strerror)  # each system has its own words


def test_a_file_cut_short_anywhere(path):
    content = path.read_bytes()
    for length in [*range(1, 70), *random.Random(1).sample(range(1, len(content)), 30)]:
        path.write_bytes(content[:length])
        refused(path, "cut short")


def test_any_flipped_bit(path):
    content = path.read_bytes()
    for bit in [*range(8 * 60), *random.Random(1).sample(range(8 * len(content)), 100)]:
        flipped = bytearray(content)
        flipped[bit // 8] ^= 1 << bit % 8
        path.write_bytes(flipped)
        refused(path, "damaged|is not a|newer")


def test_a_newer_version(path):
    forge(path, version=envelope.VERSION + 1)
    refused(path, "from a newer Vidya")


def test_a_file_past_the_limits_is_refused_unread(path, monkeypatch):
    forge(path, squeezed=zstandard.compress(b"x")[:4] + b"\xe0" + (2**40).to_bytes(8, "little"))
    refused(path, "takes 1024.0 GiB, and the limit is 2 GiB")
    monkeypatch.setattr(envelope, "MAX_FILE_BYTES", 10)
    refused(path, "the limit is")


@pytest.mark.parametrize(
    ("table", "column", "value", "message"),
    [
        ("cells", "lasting", 63, "cells.lasting is out of range"),
        ("animals", "place.x", 32, "animals.place.x is out of range"),
        ("animals", "place.next", 0, "chain"),
        ("herds", "used", 2**40, "size of a herd"),
        ("herds", "alive", 1, "miscounted"),
        ("jivas", "clan", 1, "wrong clan"),
        ("jivas", "levels", float("nan"), "jivas.levels is out of range"),
        ("heads", "decision.chosen", 500, "chosen candidate"),
        ("heads", "decision.route", 0, "a route"),
        ("candidates", "gene", 5000, "candidates.gene"),
        ("events", "what", 99, "events.what"),
        ("course", "census_gap", 0, "census_gap"),
        ("seats", "culture", 12, "seats.culture"),
        ("seats", "book.rules.condition", 255, "rules.condition"),
        ("genes", "weights", float("nan"), "genes.weights"),
        ("broods", "ranking", 999, "broods.ranking"),
        ("cultures", "parents", 5, "cultures"),
        ("register", "count", 256, "registered twice"),
    ],
)
def test_impossible_contents_under_a_right_checksum(table, column, value, message, files, tmp_path):
    path = tmp_path / "forged.vidya"
    path.write_bytes(files[-1 if table in MIND_TABLES else 1].read_bytes())
    body = body_of(path)
    set_values(body["tables"][table][column], slice(None), value)
    forge(path, body)
    refused(path, f"impossible contents.*{message}")


@pytest.fixture
def seasoned(files, tmp_path):
    (tmp_path / "forged.vidya").write_bytes(files[-2].read_bytes())
    return tmp_path / "forged.vidya"


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("lessons", "how", 6),
        ("lessons", "teller", 5000),
        ("evidence", "x", 32),
        ("evidence", "animals", -1),
        ("errands", "look", 2),
        ("errands", "layer", 4),
        ("errands", "slot", 2**20),
        ("jivas", "ailments", 32),
        ("jivas", "traits", 2),
        ("stories", "length", 100),
        ("stories", "mother", 5000),
        ("stories", "moments.kind", 100),
        ("lineage", "deaths", -1),
        ("rival_devas", "charge", 2**20),
        ("trait_census", "means", float("nan")),
        ("animals", "quarry", 4),
        ("events", "other", 99),
        ("events", "detail", 99),
    ],
)
def test_impossible_lore(table, column, value, seasoned):
    body = body_of(seasoned)
    set_values(body["tables"][table][column], slice(None), value)
    forge(seasoned, body)
    refused(seasoned, f"impossible contents.*{table}.{column}")


def test_a_life_story_with_a_secret_learnt_in_no_way(seasoned):
    body = body_of(seasoned)
    for column, value in {"length": 1, "moments.what": 1, "moments.detail": 0}.items():
        set_values(body["tables"]["stories"][column], slice(None), value)
    forge(seasoned, body)
    refused(seasoned, "a secret that was never learnt")


def test_a_secret_that_is_neither_of_its_lookalikes(seasoned):
    body = body_of(seasoned)
    for secret in body["scenario"]["secrets"].values():
        body["swaps"] |= dict.fromkeys(secret["looks"], "rock")
    forge(seasoned, body)
    refused(seasoned, "neither of its look-alikes")


def test_forgeries_are_refused_or_run_safely(files):
    loaded = [try_forgery(files[seed % len(files)], seed) for seed in range(160)]
    assert 20 < sum(loaded) < 140


def test_every_saved_field_that_could_be_an_index_declares_its_range():
    state = Game.new("sandbox", settings={"world.map": "1s", "senses.occlusion": True}).state
    for title, table in (whole_tables(state) | ragged_tables(state)).items():
        narrow = {name for name, values in leaves(table) if values.dtype.char in "bhi"}
        assert narrow <= set(dict(ranges_of(table.dtype))), title
