"""The scenarios, sprites and sounds that ship with the game. This needs no compiled code."""

import pickle
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from vidya.errors import VidyaError

_FOLDER = files("vidya_assets") / "scenarios"
NAMES = sorted(path.name.removesuffix(".toml") for path in _FOLDER.iterdir())
SPRITE_FOLDER = files("vidya_assets") / "sprites"
SOUND_FOLDER = files("vidya_assets") / "sounds"
SPRITES, SOUNDS = (
    sorted(path.name.removesuffix(end) for path in folder.iterdir() if path.name.endswith(end))
    for folder, end in ((SPRITE_FOLDER, ".svg"), (SOUND_FOLDER, ".wav"))
)


def text_of(name: str) -> str:
    if name == "voyage":
        raise VidyaError(
            "A voyage is no single scenario. Use `vidya play voyage`, or `vidya voyage` for a bot."
        )
    if name not in NAMES:
        raise VidyaError(f"There is no scenario named '{name}'. Choose from {', '.join(NAMES)}.")
    return (_FOLDER / f"{name}.toml").read_text(encoding="utf-8")


def table_of(text: str) -> dict[str, Any]:
    """A shipped file's keys, as a copy to change. Each file is parsed once."""
    return dict(pickle.loads(_pickled(text)))


@cache
def _pickled(text: str) -> bytes:
    return pickle.dumps(tomllib.loads(text))
