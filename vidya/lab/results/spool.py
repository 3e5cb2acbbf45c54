"""A CSV file that is written a few rows at a time, and appears only when it is whole."""

import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile

from vidya.errors import VidyaError
from vidya.files.disk import check_writable, replacing, writing

MOST_IN_MEMORY = 1 << 18  # bytes


class Spool:
    """The rows wait in memory, and then in a nameless file on the same disk, so an earlier file
    stays until `publish`.

    An `add` that Ctrl-C or a full disk cuts short adds nothing.
    """

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".csv":
            raise VidyaError(f"{path} must end in .csv.")
        folder = str(check_writable(path))
        self.path, self._place = path, path.absolute()  # the working folder may change
        self._file = SpooledTemporaryFile(MOST_IN_MEMORY, dir=folder)  # noqa: SIM115
        self._added = 0, 0  # rows and bytes, in one value so that they change together

    def __len__(self) -> int:
        return self._added[0]

    @property
    def is_empty(self) -> bool:
        return self._added == (0, 0)

    def add(self, lines: bytes | memoryview, rows: int) -> None:
        count, size = self._added
        with writing(self.path):
            self._file.seek(size)
            self._file.write(lines)
        self._added = count + rows, size + len(lines)

    def publish(self) -> None:
        with replacing(self._place) as file:
            self._file.truncate(self._added[1])
            self._file.seek(0)
            shutil.copyfileobj(self._file, file)

    def close(self) -> None:
        with suppress(OSError):  # rows that never reached a full disk
            self._file.close()
