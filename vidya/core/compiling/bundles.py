"""Passing a named tuple of arrays and records by its address.

numba would pass each word of each array as an argument. A `State` has hundreds, so that would be
most of the work of compiling.
"""

from functools import cache
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import lower_cast, lower_getattr_generic, models, register_model

from vidya.core.compiling.forms import array_words
from vidya.core.compiling.ingredients import full_name, key_of

WORD_BYTES = 8
ADDRESS = ir.IntType(8).as_pointer()  # only a bundle has this very object as its type


class Bundle(types.Type):  # type: ignore[misc]
    """Its members lie one after another, as `forms.words_of` gives them."""

    def __init__(self, tuple_class: type[Any], members: tuple[Any, ...]) -> None:
        self.members = dict(zip(tuple_class._fields, members, strict=True))
        key = key_of([full_name(tuple_class), *tuple_class._fields, *map(str, members)])
        super().__init__(f"{tuple_class.__name__}#{key}")


@register_model(Bundle)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, bundle: Bundle) -> None:
        super().__init__(manager, bundle, ADDRESS)


class TupleModel(models.TupleModel):  # type: ignore[misc]
    """For kernels only. numba's own would copy each record in a tuple that is returned."""

    def get_return_type(self) -> Any:
        return self.get_value_type()

    def as_return(self, _builder: Any, value: Any) -> Any:
        return value

    from_return = as_return


@cache
def _words_in(member: Any) -> int:
    if isinstance(member, Bundle):
        return sum(map(_words_in, member.members.values()))
    return array_words(member.ndim) if isinstance(member, types.Array) else 1


@infer_getattr
class _Members(AttributeTemplate):  # type: ignore[misc]
    key = Bundle

    def generic_resolve(self, bundle: Bundle, name: str) -> Any:
        return bundle.members.get(name)


@lower_getattr_generic(Bundle)  # type: ignore[untyped-decorator]
def _read_member(context: Any, builder: Any, bundle: Bundle, address: Any, name: str) -> Any:
    members = list(bundle.members.values())
    before, member = members[: list(bundle.members).index(name)], bundle.members[name]
    offset = cgutils.intp_t(WORD_BYTES * sum(map(_words_in, before)))
    start = builder.gep(address, [offset], inbounds=True)
    if isinstance(member, Bundle):
        return start
    return builder.load(builder.bitcast(start, context.get_value_type(member).as_pointer()))


def as_bundle(argument: Any) -> Any:
    """A named tuple of arrays and records that compiled code has made is passed likewise."""
    parts = types.Array | types.Record
    if isinstance(argument, types.BaseNamedTuple) and all(isinstance(e, parts) for e in argument):
        return Bundle(argument.instance_class, tuple(argument))
    return argument


@lower_cast(types.BaseNamedTuple, Bundle)  # type: ignore[untyped-decorator]
def _store(_context: Any, builder: Any, _tuple: Any, _bundle: Bundle, value: Any) -> Any:
    return builder.bitcast(cgutils.alloca_once_value(builder, value), cgutils.voidptr_t)
