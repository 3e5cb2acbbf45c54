"""Getting the machine code of a kernel and of all that it calls, from the cache or by compiling."""

import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from typing import Any

from vidya.core.compiling import cache, machine, workers
from vidya.core.compiling.forms import describe_form
from vidya.core.compiling.ingredients import Ingredients, full_name
from vidya.core.compiling.pieces import INLINE, KERNELS, Call, Piece, Result, Translation

_installing = threading.Lock()
_installed: dict[str, Result | None] = {}  # by symbol
_translations: dict[str, Future[Translation | None]] = {}  # by symbol
_watchers: dict[Ingredients, Callable[[float], None]] = {}
_done: set[tuple[str, Callable[..., Any]]] = set()  # each step, and the kernel that has had it


@contextmanager
def watch_compiling(report: Callable[[float], None]) -> Iterator[None]:
    """While any kernel compiles, call `report` with the share of all kernels that is done.

    The kernels must not be patched meanwhile, since each is looked at only once.
    """
    _watchers[ingredients := Ingredients()] = report
    try:
        yield
    finally:
        del _watchers[ingredients]


def load(function: Callable[..., Any], forms: tuple[Hashable, ...]) -> tuple[int, Result | None]:
    """The address of its machine code for such arguments, and what it returns."""
    ingredients = next(iter([*_watchers]), None) or Ingredients()
    symbol = ingredients.symbol(function, map(describe_form, forms))
    pieces: dict[str, Piece] = {}
    if not _gather(symbol, pieces):
        _Build(ingredients, pieces).make(Call(symbol, full_name(function), forms), function)
    with _installing:
        fresh = {name: piece for name, piece in pieces.items() if name not in _installed}
        machine.install(piece.code for piece in fresh.values())
        _installed.update({name: piece.result for name, piece in fresh.items()})
        return machine.address_of(symbol), _installed[symbol]


def _gather(symbol: str, pieces: dict[str, Piece]) -> bool:
    """Add it and all that it needs to `pieces`, from the cache. False if any is missing."""
    if symbol in _installed or symbol in pieces:
        return True
    piece = cache.read(symbol)
    if piece is None or not all(_gather(each, pieces) for each in piece.needs):
        return False
    pieces[symbol] = piece
    return True


class _Build:
    """Workers compile what they can. The rest is compiled here, which also shows any error."""

    def __init__(self, ingredients: Ingredients, pieces: dict[str, Piece]) -> None:
        self.ingredients, self.pieces = ingredients, pieces
        self.functions: dict[str, Callable[..., Any]] = {}  # by symbol, as are the rest
        self.translations: dict[str, Translation] = {}

    def make(self, root: Call, function: Callable[..., Any]) -> None:
        _report()
        self._translate_all(root, function)
        own = [each for each in self.translations if each == root.symbol or not self._inline(each)]
        merged = {symbol: self._merged_into(symbol) for symbol in own}
        bitcodes = {symbol: [each.bitcode for each in merged[symbol]] for symbol in own}
        own.sort(key=lambda symbol: -sum(map(len, bitcodes[symbol])))
        shared = workers.can_import(function)
        jobs = [workers.ask(shared, machine.emit, symbol, bitcodes[symbol]) for symbol in own]
        for symbol, job in zip(own, jobs, strict=True):
            code = job.result() or machine.emit(symbol, bitcodes[symbol])
            calls = {call.symbol for each in merged[symbol] for call in each.calls}
            needs = sorted(each for each in calls if not self._inline(each))
            self.pieces[symbol] = Piece(code, needs, self.translations[symbol].result)
            cache.write(symbol, self.pieces[symbol])
            _done.add(("emitted", self.functions[symbol]))
            _report()
        cache.drop_least_used()

    def _inline(self, symbol: str) -> bool:
        return self.functions[symbol] in INLINE

    def _translate_all(self, root: Call, function: Callable[..., Any]) -> None:
        self.functions[root.symbol] = function
        waiting = {self._start(root): root}
        while waiting:
            for job in wait(waiting, return_when=FIRST_COMPLETED).done:
                for call in self._finish(waiting.pop(job), job.result()):
                    waiting[self._start(call)] = call

    def _start(self, call: Call) -> Future[Translation | None]:
        function = self.functions[call.symbol]
        if call.symbol not in _translations:
            digest, shared = self.ingredients.digest(function), workers.can_import(function)
            _translations[call.symbol] = workers.ask(shared, workers.translate, call, digest)
        return _translations[call.symbol]

    def _finish(self, call: Call, translation: Translation | None) -> Iterator[Call]:
        """Yields its calls that are yet to be translated."""
        function = self.functions[call.symbol]
        if translation is None:
            from vidya.core.compiling.translating import translate

            translation = translate(call, function, self.ingredients)
        self.translations[call.symbol] = translation
        _done.add(("translated", function))
        _report()
        callees = {full_name(each): each for each in self.ingredients.of(function).callees}
        for each in translation.calls:
            if each.symbol not in self.functions:
                self.functions[each.symbol] = callees[each.name]
                if self._inline(each.symbol) or not _gather(each.symbol, self.pieces):
                    yield each

    def _merged_into(self, symbol: str) -> list[Translation]:
        """Its own translation, and then those of the inline kernels that it reaches."""
        symbols = [symbol]
        for each in symbols:
            calls = (call.symbol for call in self.translations[each].calls)
            symbols += [call for call in calls if self._inline(call) and call not in symbols]
        return [self.translations[each] for each in symbols]


def _report() -> None:
    steps = 2 * len(KERNELS) - len(INLINE)
    for report in list(_watchers.values()):
        report(min(1, len(_done) / steps))
