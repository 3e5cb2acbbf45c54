"""Our three changes to how numba compiles. They use its internals, so its version is pinned.

Array indices never count from the end. numba spends three instructions on every index in case it
is negative, and lets -1 pass its bounds checks. Here a negative index fails those checks.

Only entry points become machine code. numba would optimise and emit every kernel with all that it
calls, once more at each level of the call tree.

No write is taken for dead. Where it has pasted an accessor in, numba would drop a write to an array
inside a record, if that record is not read again.
"""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import ir, typed_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import CompilerBase, DefaultPassBuilder, Flags, compile_extra
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.registry import cpu_target
from numba.core.typed_passes import InlineOverloads, NopythonRewrites


def _unsigned(index: Any) -> Any:
    if isinstance(index, types.BaseTuple):
        return types.Tuple(list(map(_unsigned, index)))
    return types.uintp if isinstance(index, types.Integer) else index


@register_pass(mutates_CFG=False, analysis_only=False)
class _UnsignedIndices(FunctionPass):  # type: ignore[misc]
    _name = "unsigned_indices"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, signature in list(state.calltypes.items()):
            subscript = isinstance(node, ir.SetItem) or getattr(node, "op", None) == "getitem"
            if subscript and isinstance(signature.args[0], types.Array):
                array, index, *value = signature.args
                del state.calltypes[node]
                state.calltypes[node] = signature.replace(args=(array, _unsigned(index), *value))
        return True


@register_pass(mutates_CFG=True, analysis_only=False)
class _InlineKeepingWrites(InlineOverloads):  # type: ignore[misc]
    _name = "inline_keeping_writes"

    def run_pass(self, state: Any) -> Any:
        passes = vars(typed_passes)  # numba's lock keeps other threads from compiling meanwhile
        elimination = passes["dead_code_elimination"]
        passes["dead_code_elimination"] = lambda *_, **__: None
        try:
            return super().run_pass(state)
        finally:
            passes["dead_code_elimination"] = elimination


class Compiler(CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.passes = [
            (_InlineKeepingWrites if each is InlineOverloads else each, text)
            for each, text in pipeline.passes
        ]
        pipeline.add_pass_after(_UnsignedIndices, NopythonRewrites)
        pipeline.finalize()
        return [pipeline]


# Without numba's runtime a kernel cannot allocate, and passing arrays costs no reference counts.
_FLAGS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
OPTIONS: dict[str, Any] = {**_FLAGS, "pipeline_class": Compiler}


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into an entry point."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def compile_part(function: Callable[..., Any], arguments: Any, forceinline: bool) -> Any:
    options = {**_FLAGS, "nopython": True, "no_cpython_wrapper": True, "forceinline": forceinline}
    flags = cpu_target.options.parse_as_flags(Flags(), options)
    flags.no_compile = True
    contexts = cpu_target.typing_context, cpu_target.target_context
    library = _Part(cpu_target.target_context.codegen(), function.__qualname__)
    return compile_extra(*contexts, function, arguments, None, flags, {}, library, Compiler)
