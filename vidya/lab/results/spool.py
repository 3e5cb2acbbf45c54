"""A CSV file that is written a few rows at a time, and appears only when it is whole."""

from pathlib import Path

from vidya.errors import VidyaError
from vidya.files.disk import Draft, writing


class Spool:
    """The rows go to a draft, so an earlier file stays until `publish`.

    An `add` that Ctrl-C or a full disk cuts short adds nothing.
    """

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() != ".csv":
            raise VidyaError(f"{path} must end in .csv.")
        with writing(path):
            self.path, self._draft = path, Draft(path)
        self._added = 0, 0  # rows and bytes, in one value so that they change together

    def __len__(self) -> int:
        return self._added[0]

    @property
    def is_empty(self) -> bool:
        return self._added == (0, 0)

    def add(self, lines: bytes | memoryview, rows: int) -> None:
        count, size = self._added
        with writing(self.path):
            self._drop_torn_rows()
            self._draft.file.write(lines)
        self._added = count + rows, size + len(lines)

    def publish(self) -> None:
        with writing(self.path):
            self._drop_torn_rows()
            self._draft.publish()

    def close(self) -> None:
        self._draft.close()

    def _drop_torn_rows(self) -> None:
        file, size = self._draft.file, self._added[1]
        if file.tell() != size:
            file.truncate(size)
            file.seek(size)
