"""The one exception that stands for a user's mistake."""


class VidyaError(ValueError):
    """Bad input. The message names the cause, and is meant to be shown as it is."""
