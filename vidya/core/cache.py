"""Where compiled kernels are kept.

numba notices an edit to a kernel's own file, but not to a file that it calls into. So each
version of the kernels' sources gets a folder of its own.
"""

import hashlib
import re
import shutil
from pathlib import Path

import numba
import platformdirs

PACKAGE = Path(__file__).parents[1]
FOLDERS_KEPT = 6
_DEFINES_KERNEL_PARTS = re.compile(
    rb"^@(kernel|inline|accessor|entry)$|^class \w+\(Record\)", re.MULTILINE
)


def kernel_sources(package: Path = PACKAGE) -> list[Path]:
    """The modules that kernels are made from."""
    return [
        path
        for path in sorted(package.rglob("*.py"))
        if path.parent.name == "core" or _DEFINES_KERNEL_PARTS.search(path.read_bytes())
    ]


def cache_folder() -> Path:
    """Make the folder for the present sources, and delete those unused for longest."""
    config = vars(numba.config)
    key = hashlib.sha256(f"{numba.__version__} {bool(config['BOUNDSCHECK'])}".encode())
    for path in kernel_sources():
        key.update(path.read_bytes())
    root = Path(config["CACHE_DIR"] or platformdirs.user_cache_dir("vidya")) / "vidya-kernels"
    folder = root / key.hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    folder.touch()
    for stale in sorted(root.iterdir(), key=lambda path: path.stat().st_mtime)[:-FOLDERS_KEPT]:
        shutil.rmtree(stale, ignore_errors=True)
    return folder
