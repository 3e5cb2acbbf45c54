"""Writing under a name that no file has yet."""

from itertools import count
from pathlib import Path

from vidya.files.disk import write_atomically, writing


def write_fresh(wish: Path, content: bytes) -> Path:
    """Returns the name taken: `wish`, or else NAME-2, NAME-3 and so on."""
    path = _claim(wish)
    try:
        write_atomically(path, content)
    except BaseException:
        path.unlink()
        raise
    return path


def _claim(wish: Path) -> Path:
    """Make an empty file, so that no other program or thread can choose the same name."""
    path, numbers = wish, count(2)
    with writing(wish):
        wish.parent.mkdir(parents=True, exist_ok=True)
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                path = wish.with_stem(f"{wish.stem}-{next(numbers)}")
            else:
                return path
