"""The player's own saves and minds: where they are, what they are called, and which are kept."""

import hashlib
import itertools
import os
import re
import stat
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import platformdirs

from vidya.errors import VidyaError
from vidya.files.envelope import MIND, SAVE
from vidya.game.saves.capture import Card, Snapshot, card_of
from vidya.game.setup.blank import Origin
from vidya.mind.storage.file_format import pack_mind, save_mind
from vidya.mind.storage.portable import PortableMind

# Autosaves rotate within a game, and a branch is a game of its own. A sitting lasts from starting
# or loading a game to leaving it.
AUTOSAVES_KEPT = 3  # of a game's latest sitting; an earlier sitting keeps its last
SITTINGS_KEPT = 5  # of each game
GAMES_KEPT = 100  # and as many branches; an older one keeps its furthest, if it is unfinished
LONGEST_SLUG = 32
BRANCH = "branch-"
ENDED = "-ended"
_GAME = rf"(?:{BRANCH})?[0-9a-f]{{12}}"
_AUTOSAVE = re.compile(rf"auto-({_GAME})-([0-9a-f]+)-([0-9]+)({ENDED})?\.vidya")
_QUICK = re.compile(rf"quick-{_GAME}\.vidya")


class SaveFile:
    """Its card is read on first use, so that a long list costs only what is shown."""

    def __init__(self, path: Path, written: float) -> None:
        self.path, self.written = path, written

    @property
    def is_unnamed(self) -> bool:
        return any(form.fullmatch(self.path.name) for form in (_AUTOSAVE, _QUICK))

    @cached_property
    def card(self) -> Card | VidyaError:
        try:
            return card_of(self.path)
        except VidyaError as error:
            return error


class Offer(NamedTuple):
    """What Continue means."""

    save: SaveFile | None  # the newest sound save, unless its game is over
    damaged: list[SaveFile]  # those newer than the newest sound one


def offer_among(newest_first: Iterable[SaveFile]) -> Offer:
    damaged: list[SaveFile] = []
    for save in newest_first:
        if isinstance(save.card, Card):
            return Offer(None if save.card.over else save, damaged)
        damaged.append(save)
    return Offer(None, damaged)


class SaveFolder:
    def __init__(self) -> None:
        folder = Path(platformdirs.user_data_dir("vidya"))
        self.saves, self.minds = folder / "saves", folder / "minds"

    def quick_path(self, origin: Origin) -> Path:
        return self.saves / f"quick-{_game_name(origin)}{SAVE.suffix}"

    def named_path(self, title: str) -> Path:
        """The prefix avoids Windows' reserved names, and the hash keeps similar titles apart."""
        return self.saves / f"named-{_slug(title)}-{_fingerprint(title, 16)}{SAVE.suffix}"

    def holds(self, path: Path) -> bool:
        return path in _files_in(path.parent, path.suffix)

    def newest_first(self) -> list[SaveFile]:
        saves = itertools.starmap(SaveFile, _files_in(self.saves, SAVE.suffix).items())
        return sorted(saves, key=lambda save: (save.written, save.path), reverse=True)

    def saved_minds(self) -> list[Path]:
        """The newest first."""
        files = _files_in(self.minds, MIND.suffix)
        return sorted(files, key=files.__getitem__, reverse=True)

    def autosave(
        self, snapshot: Snapshot, sitting: int, thumbnail: bytes = b"", spare: Path | None = None
    ) -> Path:
        """Write an autosave, and only then remove the stale ones, except for `spare`."""
        origin, ended = snapshot.origin, ENDED if snapshot.is_final else ""
        tick = snapshot.tick + (origin.passage.start if origin.passage else 0)
        stem = f"auto-{_game_name(origin)}-{sitting:08x}-{tick:010}{ended}"
        path = self.saves / f"{stem}{SAVE.suffix}"
        snapshot.write(path, "Autosave of a branch" if origin.branch else "Autosave", thumbnail)
        older = [save.path for save in self.newest_first() if save.path != path]
        for stale in _stale_autosaves([path, *older]) - {spare}:
            with suppress(OSError):  # the next autosave tries again
                stale.unlink()
        return path

    def add_mind(self, mind: PortableMind) -> Path:
        """Write it under a name that no earlier export has."""
        stem = f"{_slug(mind.name)}-{mind.seed}"
        paths = (self.minds / f"{stem}-{number}{MIND.suffix}" for number in itertools.count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        save_mind(mind, path)
        return path


class _Autosave(NamedTuple):
    path: Path
    sitting: str
    tick: int
    ended: bool


def _game_name(origin: Origin) -> str:
    """The same for every save of a game, and of that game started again. A voyage is one game."""
    mind = pack_mind(origin.mind) if origin.mind else ""
    start = f"{origin.seed} {origin.luck} {origin.scenario.model_dump_json()}"
    if origin.passage:
        start = f"voyage {origin.passage.seed} {origin.passage.settings}"
    name = _fingerprint(f"{start}{origin.branch}{mind}", 12)
    return BRANCH + name if origin.branch else name


def _stale_autosaves(newest_first: list[Path]) -> set[Path]:
    games: dict[str, list[_Autosave]] = defaultdict(list)
    for path in newest_first:
        if match := _AUTOSAVE.fullmatch(path.name):
            games[match[1]].append(_Autosave(path, match[2], int(match[3]), bool(match[4])))
    branches = [game for game in games if game.startswith(BRANCH)]
    others = [game for game in games if not game.startswith(BRANCH)]
    recent = branches[:GAMES_KEPT] + others[:GAMES_KEPT]
    kept = {save for game in recent for save in _worth_keeping(games[game])}
    kept |= {save for saves in games.values() for save in _furthest_unfinished(saves)}
    return {save.path for saves in games.values() for save in saves if save not in kept}


def _worth_keeping(newest_first: list[_Autosave]) -> list[_Autosave]:
    """The furthest always stays, so that going back to an early save never costs the progress."""
    sittings: dict[str, list[_Autosave]] = defaultdict(list)
    for save in newest_first:
        sittings[save.sitting].append(save)
    latest, *earlier = list(sittings.values())[:SITTINGS_KEPT]
    furthest = max(newest_first, key=lambda save: save.tick)
    return [*latest[:AUTOSAVES_KEPT], *(saves[0] for saves in earlier), furthest]


def _furthest_unfinished(newest_first: list[_Autosave]) -> list[_Autosave]:
    """Of the saves that no later play has taken to an end, the furthest, if there is one."""
    end, unfinished = -1, []
    for save in newest_first:
        if save.ended:
            end = max(end, save.tick)
        elif save.tick > end:
            unfinished.append(save)
    return [max(unfinished, key=lambda save: save.tick)] if unfinished else []


def _files_in(folder: Path, suffix: str) -> dict[Path, float]:
    """When each was written. A folder that is missing or cannot be read holds none."""
    files = {}
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):  # another thread or process may just have removed it
                if path.suffix.lower() == suffix and stat.S_ISREG((status := path.stat()).st_mode):
                    files[path] = status.st_mtime
    return files


def _slug(text: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", text.lower()))[:LONGEST_SLUG]


def _fingerprint(text: str, digits: int) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:digits]
