"""A passing message about a file, which does not stop play."""

NEWS_SECONDS = 3.0
WARNING_SECONDS = 12.0


class Toast:
    def __init__(self) -> None:
        self.text, self.is_warning, self.seconds_left = "", False, 0.0

    def tell(self, text: str) -> None:
        self.text, self.is_warning, self.seconds_left = text, False, NEWS_SECONDS

    def warn(self, text: str) -> None:
        self.text, self.is_warning, self.seconds_left = text, True, WARNING_SECONDS
