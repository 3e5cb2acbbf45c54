"""The player's settings, kept between sittings in the user's config folder."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, field_validator
from pydantic_core import PydanticUseDefault

from vidya.errors import VidyaError
from vidya.files.disk import write_atomically, write_uniquely

LONGEST_FILE = 65_536  # bytes
_ANY_SETTINGS = TypeAdapter(dict[str, Any])


def preferences_path() -> Path:
    return Path(platformdirs.user_config_dir("vidya")) / "preferences.json"


def _content() -> bytes:
    with suppress(OSError), preferences_path().open("rb") as file:
        return file.read(LONGEST_FILE)
    return b""


def _write_over(changes: dict[str, Any]) -> None:
    """What else the file holds is kept, since another window or the player may have written it."""
    path, content = preferences_path(), _content()
    try:
        settings = _ANY_SETTINGS.validate_json(content or b"{}")
    except ValidationError:
        write_uniquely(path.with_stem("preferences-damaged"), content)
        settings = {}
    write_atomically(path, _ANY_SETTINGS.dump_json(settings | changes, indent=2))


class Preferences(BaseModel):
    """A value that is missing or makes no sense takes its default, and the others are kept."""

    model_config = ConfigDict(validate_assignment=True)

    volume: Annotated[float, Field(ge=0, le=1)] = 0.7
    muted: bool = False
    full_screen: bool = False
    pause_on_danger: bool = False
    scroll_pans: bool = False  # for a trackpad: scrolling moves the map, and Ctrl+scroll zooms
    overlays: frozenset[str] = frozenset({"sight", "goal"})

    _fault: str = ""
    _unwritten: frozenset[str] = frozenset()

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: Any, check: Any) -> Any:
        try:
            return check(value)
        except ValidationError:
            raise PydanticUseDefault from None

    @classmethod
    def load(cls) -> Self:
        try:
            return cls.model_validate_json(_content())
        except ValidationError:
            return cls()

    @property
    def fault(self) -> str:
        """Why the latest change will not outlast this sitting, or nothing if it will."""
        return self._fault

    def change(self, **values: Any) -> None:
        """The values hold from now on, even if they cannot be written."""
        for name, value in values.items():
            setattr(self, name, value)
        self._unwritten |= frozenset(values)
        try:
            _write_over(self.model_dump(include=set(self._unwritten)))
        except VidyaError as error:
            self._fault = f"Your settings last only until you quit. {error}"
        else:
            self._fault, self._unwritten = "", frozenset()
