"""Saving the game in play. This thread only copies it, and another packs and writes it."""

import gc
import secrets
import tempfile
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from vidya.errors import VidyaError
from vidya.files.envelope import SAVE
from vidya.game.names import day_of
from vidya.game.saves.save_folder import SaveFolder
from vidya.ui.play.play import Play

AUTOSAVE_SECONDS = 30  # at least, between two
BREATH_SECONDS = 0.02  # between packing the picture and the game, so that no frame meets both


class Picture(Protocol):
    def png(self) -> bytes: ...


class Writing(NamedTuple):
    outcome: Future[Any]
    success: str  # what to tell the player, if anything


@cache
def _spare_the_collector() -> None:
    """A save can set off a full collection, which takes 0.1 s over all that the libraries hold."""
    gc.freeze()


class Saver:
    def __init__(self, play: Play, folder: SaveFolder, photograph: Callable[[], Picture]) -> None:
        self.play, self.folder, self._take_picture = play, folder, photograph
        self._sitting = secrets.randbits(32)
        self._writer = ThreadPoolExecutor(1, "saving")
        self._writings: deque[Writing] = deque()
        self._picture: Picture | None = None  # of an autosave that the next frame starts
        self._opened_at = self._progress
        self._autosaved_day, self._autosaved_seconds = day_of(play.game.tick), play.seconds
        self._end_saved = play.game.over
        _spare_the_collector()
        self._photograph()  # a driver may compile its shaders anew for the first one

    def _photograph(self) -> Picture:
        self._latest_picture = self._take_picture()
        return self._latest_picture

    @property
    def quick_path(self) -> Path:
        return self.folder.quick_path(self.play.game.origin)

    @property
    def _progress(self) -> tuple[int, int]:
        return self.play.game.tick, len(self.play.game.commands)

    @property
    def has_progress(self) -> bool:
        """Whether leaving the game now would lose anything."""
        return not self.play.game.over and self._progress != self._opened_at

    @property
    def busy(self) -> bool:
        return bool(self._writings or self._picture)

    def update(self) -> None:
        """Report the writes that have ended, and start an autosave if one is due."""
        self._report()
        self._write_pictured()
        play, game = self.play, self.play.game
        rested = play.seconds - self._autosaved_seconds >= AUTOSAVE_SECONDS and not self.busy
        new_day = day_of(game.tick) > self._autosaved_day
        if (game.over and not self._end_saved) or (rested and new_day):
            self.autosave()

    def autosave(self) -> None:
        """The picture is taken now and the copy in the next frame, so that neither has both."""
        game = self.play.game
        self._autosaved_day, self._autosaved_seconds = day_of(game.tick), self.play.seconds
        self._end_saved = game.over
        self._picture = self._photograph()

    def save_as(self, title: str) -> None:
        self._save(self.folder.named_path(title), title, f"Saved as “{title}”.")

    def quick_save(self) -> None:
        title = "Quick save of a branch" if self.play.game.origin.branch else "Quick save"
        self._save(self.quick_path, title, "Saved. F9 comes back to this moment.")

    def autosave_now(self, spare: Path | None = None) -> None:
        """Wait until the game is on the disk, or raise why it is not."""
        self._picture = None  # this save takes the place of one not yet begun
        self._start_autosave(self._photograph(), spare).result()

    def rescue(self, pictured: bool) -> Path:
        """A last autosave, in the temporary folder if need be. It draws only if `pictured`."""
        if pictured:
            with suppress(Exception):  # an older picture will do
                self._photograph()
        try:
            return self._start_autosave(self._latest_picture).result()
        except VidyaError:
            path = Path(tempfile.gettempdir(), f"vidya-{secrets.token_hex(4)}{SAVE.suffix}")
            self.play.game.snapshot().write(path, "Autosave", self._latest_picture.png())
            return path

    def finish(self) -> None:
        self._write_pictured()
        wait([writing.outcome for writing in self._writings])
        self._report()

    def _save(self, path: Path, title: str, success: str) -> None:
        snapshot, picture = self.play.game.snapshot(), self._photograph()
        outcome = self._writer.submit(lambda: snapshot.write(path, title, picture.png()))
        self._writings.append(Writing(outcome, success))

    def _write_pictured(self) -> None:
        if self._picture:
            self._writings.append(Writing(self._start_autosave(self._picture), ""))
            self._picture = None

    def _start_autosave(self, picture: Picture, spare: Path | None = None) -> Future[Path]:
        snapshot, write = self.play.game.snapshot(), self.folder.autosave

        def pack_and_write() -> Path:
            png = picture.png()
            time.sleep(BREATH_SECONDS)
            return write(snapshot, self._sitting, png, spare)

        return self._writer.submit(pack_and_write)

    def _report(self) -> None:
        while self._writings and self._writings[0].outcome.done():
            outcome, success = self._writings.popleft()
            try:
                outcome.result()
            except VidyaError as error:
                self.play.toast.warn(f"The game was not saved. {error}")
            else:
                if success:
                    self.play.toast.tell(success)
