"""numba's share: translating one kernel into LLVM's bitcode, with no code for those that it calls.

A kernel returns the type that it declares, so it can be translated before its callees, or beside
them in another process.
"""

import pickle
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from llvmlite import binding as llvm
from numba import types
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Flags, compile_extra
from numba.core.compiler_lock import global_compiler_lock
from numba.core.datamodel import DataModelManager
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from vidya.core.compiling import machine, operations  # noqa: F401
from vidya.core.compiling.bundles import ADDRESS, TupleModel
from vidya.core.compiling.ingredients import Ingredients, full_name, return_hint
from vidya.core.compiling.numba_types import declared, describe, result_of, type_of, widened
from vidya.core.compiling.pieces import INLINE, KERNELS, Call, Translation
from vidya.core.compiling.pipeline import Compiler

# Without numba's runtime a kernel cannot allocate, and passing arrays costs no reference counts.
_OPTIONS = {"nopython": True, "_nrt": False, "error_model": "numpy"}
NO_WRAPPERS = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_pickled = cache(pickle.dumps)
_registered: set[Callable[..., Any]] = set()
cpu_target.target_context.refresh()  # half a second, which a worker spends before it is needed


class _Library(JITCodeLibrary):  # type: ignore[misc]
    """Takes what numba writes for one kernel, and makes no machine code of it."""

    def __init__(self, function: Callable[..., Any], ingredients: Ingredients) -> None:
        super().__init__(cpu_target.target_context.codegen(), function.__qualname__)
        self.ingredients, self.is_inline = ingredients, function in INLINE
        self.calls: dict[Call, Callable[..., Any]] = {}

    def add_ir_module(self, module: Any) -> None:
        for function in module.functions:
            for argument in function.args:
                if argument.type is ADDRESS and (function.is_declaration or not self.is_inline):
                    argument.add_attribute("noalias")
                    argument.add_attribute("captures(none)")
        self._final_module.link_in(llvm.parse_assembly(cgutils.normalize_ir_text(str(module))))

    def whole_module(self) -> Any:
        """With numba's own helpers, such as `min`."""
        for helper in dict.fromkeys(self._linking_libraries):
            if helper is not rtsys.library:
                self._final_module.link_in(helper._get_module_for_linking(), preserve=True)
        return self._final_module


def translate(call: Call, function: Callable[..., Any], ingredients: Ingredients) -> Translation:
    translation: Translation = _translated(call, function, ingredients)[0]
    return translation


@global_compiler_lock  # type: ignore[untyped-decorator]
def _translated(call: Call, function: Any, ingredients: Ingredients) -> tuple[Translation, Any]:
    library = _Library(function, ingredients)
    compiled = _compile(function, tuple(map(type_of, call.arguments)), library)
    module = library.whole_module()
    module.get_function(compiled.fndesc.mangled_name).name = call.symbol
    machine.tidy(module)
    result = result_of(compiled.signature.return_type)
    return Translation(module.as_bitcode(), list(library.calls), result), library.calls


def _compile(function: Any, arguments: tuple[Any, ...], library: _Library) -> Any:
    register_kernels()
    options = {**_OPTIONS, **NO_WRAPPERS, "forceinline": function in INLINE}
    flags = cpu_target.options.parse_as_flags(Flags(), options)
    flags.no_compile = True
    contexts = cpu_target.typing_context, _target_context()
    returns = declared(return_hint(function))
    return compile_extra(*contexts, function, arguments, returns, flags, {}, library, Compiler)


@cache
def _target_context() -> Any:
    context = cpu_target.target_context
    own = DataModelManager()
    own.register(types.NamedTuple, TupleModel)
    return context.subtarget(data_model_manager=own.chain(context.data_model_manager))


def register_kernels() -> None:
    """Let compiled code call every kernel that has been imported."""
    for function in KERNELS - _registered:
        _register(function)
        _registered.add(function)


def _register(function: Callable[..., Any]) -> None:
    @cache
    def signature_of(arguments: tuple[Any, ...]) -> Any:
        returns = declared(return_hint(function))
        if returns is None:
            return _compile(function, arguments, _Library(function, Ingredients())).signature
        return returns(*arguments)

    def signature_for(_template: Any, arguments: Any, _keywords: Any) -> Any:
        return signature_of(tuple(map(widened, arguments)))

    def emit_call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        library = context.active_code_library
        ingredients = library.ingredients if isinstance(library, _Library) else Ingredients()
        symbol = ingredients.symbol(function, map(describe, signature.args))
        call = Call(symbol, full_name(function), tuple(map(_pickled, signature.args)))
        if isinstance(library, _Library):
            library.calls[call] = function
        else:
            for module in _definitions(call, function, ingredients):
                library.add_llvm_module(module)
        return _emit_call(context, builder, symbol, signature, arguments)

    members = {"key": staticmethod(function), "generic": signature_for}
    infer_global(function, types.Function(type(function.__name__, (AbstractTemplate,), members)))
    lower_builtin(function, types.VarArg(types.Any))(emit_call)


def _definitions(call: Call, function: Any, ingredients: Ingredients) -> Iterator[Any]:
    """A user's function is ordinary numba code, and gets its own copy of each kernel."""
    translation, callees = _translated(call, function, ingredients)
    module = llvm.parse_bitcode(translation.bitcode)
    module.get_function(call.symbol).linkage = llvm.Linkage.weak_odr
    yield module
    for each, callee in callees.items():
        yield from _definitions(each, callee, ingredients)


def _emit_call(context: Any, builder: Any, symbol: str, signature: Any, arguments: Any) -> Any:
    """By numba's convention, in a quarter of its instructions: an error needs only passing on."""
    convention = context.call_conv
    shape = convention.get_function_type(signature.return_type, signature.args)
    callee = cgutils.get_or_insert_function(builder.module, shape, symbol)
    returned, raised = cgutils.alloca_once(builder, shape.args[0].pointee), builder.function.args[1]
    passed = context.get_arg_packer(signature.args).as_arguments(builder, arguments)
    status = builder.call(callee, [returned, raised, *passed])
    with cgutils.if_unlikely(builder, cgutils.is_not_null(builder, status)):
        builder.ret(status)
    return context.get_returned_value(builder, signature.return_type, builder.load(returned))
