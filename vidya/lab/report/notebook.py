"""The rows that `sweep` returns, which a notebook shows as their answer and their means."""

from collections.abc import Iterable
from html import escape
from typing import Any

from vidya.lab.results.sheets import Row
from vidya.lab.stats.analysis import Analysis
from vidya.lab.stats.answer import answer_for

MOST_CELLS = 30


class SweepRows(list[Row]):
    """A plain list in every other way, and so is a copy or a pickle of it."""

    def __init__(self, rows: Iterable[Row] = (), analysis: Analysis | None = None) -> None:
        super().__init__(rows)
        self._analysis, self._length = analysis, len(self)

    def __reduce__(self) -> tuple[type[list[Row]], tuple[list[Row]]]:
        return list, (list(self),)

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(f"<{len(self):,} rows of a sweep>")

    def _repr_html_(self) -> str | None:
        """None once rows have been added or removed, since the answer is no longer theirs."""
        if self._analysis is None or len(self) != self._length:
            return None
        headline, sentences, warnings = answer_for(self._analysis)
        header, *cells = self._analysis.brief_table(with_interval=True)
        more = f" The table lacks {len(cells) - MOST_CELLS:,} cells." * (len(cells) > MOST_CELLS)
        return (
            f"<p><b>{escape(headline)}</b> {escape(' '.join([*sentences, *warnings]))}</p>"
            f"<table><thead>{_line('th', header)}</thead>"
            f"<tbody>{''.join(_line('td', cell) for cell in cells[:MOST_CELLS])}</tbody></table>"
            f"<p>{len(self):,} runs.{more}</p>"
        )


def _line(tag: str, texts: list[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(text)}</{tag}>' for text in texts)}</tr>"
