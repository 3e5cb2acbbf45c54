"""Letting a notebook draw a value."""

from importlib import import_module

PICTURES = "vidya.ui.notebook.pictures"


class Pictured:
    """Its picture needs the window's art, which lies in a higher layer. So that is loaded by name,
    and only when a notebook asks."""

    def _repr_svg_(self) -> str | None:
        svg: str | None = import_module(PICTURES).picture_of(self)
        return svg
