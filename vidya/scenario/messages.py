"""What to tell the author of a faulty scenario."""

from collections.abc import Collection, Iterable

from pydantic import ValidationError

from vidya.errors import VidyaError
from vidya.files.messages import complaint_about
from vidya.scenario.schema import Scenario


def check_among(key: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise VidyaError(f"{key}: '{name}' must be one of {', '.join(known) or 'nothing'}.")


def scenario_complaint(error: ValidationError) -> str:
    lines = [complaint_about(error, Scenario)]
    if any(problem["type"] == "missing" and len(problem["loc"]) == 1 for problem in error.errors()):
        lines.append('To give only what differs, start the file with: extends = "island"')
    return "\n".join(lines)
