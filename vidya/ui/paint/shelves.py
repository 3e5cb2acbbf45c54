"""Packing small pictures into a large one."""


class Shelves:
    """Hands out room from left to right, and then on a new shelf below."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._left = self._top = self.bottom = 0

    def place(self, width: int, height: int) -> tuple[int, int]:
        """The top left of a free rectangle."""
        if self._left + width > self._width:
            self._left, self._top = 0, self.bottom
        left = self._left
        self._left += width
        self.bottom = max(self.bottom, self._top + height)
        return left, self._top
