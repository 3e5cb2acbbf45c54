"""The player's settings, kept between sittings in the user's config folder."""

from pathlib import Path
from typing import Annotated, Any, Self

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator
from pydantic_core import PydanticUseDefault

from vidya.errors import VidyaError
from vidya.files.disk import write_atomically

LONGEST_FILE = 65_536  # bytes


def preferences_path() -> Path:
    return Path(platformdirs.user_config_dir("vidya")) / "preferences.json"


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
            with preferences_path().open("rb") as file:
                return cls.model_validate_json(file.read(LONGEST_FILE))
        except (OSError, ValidationError):
            return cls()

    @property
    def fault(self) -> str:
        """Why the latest change will not outlast this sitting, or nothing if it will."""
        return self._fault

    def change(self, **values: Any) -> None:
        """The values hold from now on, even if they cannot be written."""
        for name, value in values.items():
            setattr(self, name, value)
        try:
            write_atomically(preferences_path(), self.model_dump_json(indent=2).encode())
        except VidyaError as error:
            self._fault = f"Your settings last only until you quit. {error}"
        else:
            self._fault = ""
