"""A passing message, which does not stop play."""

NEWS_SECONDS = 3.0
WARNING_SECONDS = 12.0


class Toast:
    """Its `text` is empty once it has passed."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.tell("")

    def tell(self, text: str, seconds: float = NEWS_SECONDS) -> None:
        self.text, self.is_warning, self._seconds_left = text, False, seconds

    def warn(self, text: str) -> None:
        self.text, self.is_warning, self._seconds_left = text, True, WARNING_SECONDS

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.clear()
