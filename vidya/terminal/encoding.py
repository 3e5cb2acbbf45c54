"""Printing where the encoding lacks some characters, as in a pipe on Windows."""

import codecs
import io
import sys
from typing import cast

HANDLER = "vidya-ascii"
IN_ASCII = str.maketrans(
    {"−": "-", "–": "-", "—": "-", "─": "-", "×": "x", "±": "+/-", "µ": "u", "·": "|", "…": "..."}
    | {"“": '"', "”": '"', "‘": "'", "’": "'", "→": "->", "←": "<-", "≤": "<=", "≥": ">="}
)


def print_marks_in_any_encoding() -> None:
    """A mark that the encoding lacks is spelt in ASCII, and any other character is escaped."""
    codecs.register_error(HANDLER, _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=HANDLER)


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    gap = cast(UnicodeEncodeError, error)
    spelt = gap.object[gap.start : gap.end].translate(IN_ASCII)
    return spelt.encode("ascii", "backslashreplace").decode(), gap.end
