"""LLVM's share: turning translations into machine code, and putting that into this process."""

import os
from collections.abc import Iterable
from functools import cache
from typing import Any

from llvmlite import binding as llvm

_RELOCATIONS = {"x86-64": "static", "ppc64le": "pic"}


def processor() -> tuple[str, str]:
    """Its name and its features. These variables mean what they do to numba."""
    name = os.environ.get("NUMBA_CPU_NAME") or llvm.get_host_cpu_name()
    own_features = "" if name == "generic" else llvm.get_host_cpu_features().flatten()
    return name, os.environ.get("NUMBA_CPU_FEATURES", own_features)


def _new_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = _RELOCATIONS.get(target.name, "default")
    return target.create_target_machine(*processor(), opt=3, reloc=relocation, jit=True)


_machine = cache(_new_machine)


def _builder() -> Any:
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization, options.slp_vectorization = True, False
    return llvm.create_pass_builder(_machine(), options)


def tidy(module: Any) -> None:
    """Drop the bulk of what numba writes, before each caller of an inline kernel copies it."""
    passes = llvm.create_new_module_pass_manager()
    passes.add_sroa_pass()
    passes.add_instruction_combine_pass()
    passes.add_simplify_cfg_pass()
    passes.run(module, _builder())


def emit(symbol: str, bitcodes: list[bytes]) -> bytes:
    """An object file that shows only `symbol`. The first bitcode defines that."""
    module, *inline = map(llvm.parse_bitcode, bitcodes)
    for each in inline:
        module.link_in(each)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != symbol:
            value.linkage = llvm.Linkage.internal
    builder = _builder()
    builder.getModulePassManager().run(module, builder)
    return bytes(_machine().emit_object(module))


@cache
def _engine() -> Any:
    machine = _new_machine()  # which the engine takes for its own
    return llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)


def install(object_files: Iterable[bytes]) -> None:
    """Between them and those installed before, they must define all that they call."""
    for code in object_files:
        _engine().add_object_file(llvm.ObjectFileRef.from_data(code))
    _engine().finalize_object()


def address_of(symbol: str) -> int:
    return int(_engine().get_function_address(symbol))
