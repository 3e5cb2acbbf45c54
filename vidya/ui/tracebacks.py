"""Whose an error is."""

from traceback import walk_tb


def raised_in(error: BaseException, *packages: str) -> bool:
    """Whether code of one of these packages was running when it was raised."""
    modules = (frame.f_globals.get("__name__") for frame, _ in walk_tb(error.__traceback__))
    return any(f"{module}.".startswith(f"{each}.") for module in modules for each in packages)
