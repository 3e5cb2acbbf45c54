"""The scenarios, sprites and sounds that ship with the game. This needs no compiled code."""

from importlib.resources import files

from vidya.errors import VidyaError

_FOLDER = files("vidya_assets") / "scenarios"
NAMES = sorted(path.name.removesuffix(".toml") for path in _FOLDER.iterdir())
SPRITE_FOLDER = files("vidya_assets") / "sprites"
SPRITES, SOUNDS = (
    sorted(path.name.removesuffix(end) for path in folder.iterdir() if path.name.endswith(end))
    for folder, end in ((SPRITE_FOLDER, ".svg"), (files("vidya_assets") / "sounds", ".wav"))
)
SOUND_FOLDER = files("vidya_assets") / "sounds"
SOUNDS = sorted(
    path.name.removesuffix(".wav") for path in SOUND_FOLDER.iterdir() if path.name.endswith(".wav")
)


def text_of(name: str) -> str:
    if name not in NAMES:
        raise VidyaError(f"There is no scenario named '{name}'. Choose from {', '.join(NAMES)}.")
    return (_FOLDER / f"{name}.toml").read_text(encoding="utf-8")
