"""What checked settings are made of: a section of keys, and the ranges of numbers."""

from typing import Annotated, Any, TypeVar, get_args, get_origin

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator
from pydantic_core import PydanticCustomError

from vidya.core.records import fill
from vidya.errors import MaybeThousands

MAX_SEED = 2**63 - 1
MAX_TICKS = 10**9
MAX_AMOUNT = 10**6

Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0, le=MAX_AMOUNT)]
Positive = Annotated[float, Field(gt=0, le=MAX_AMOUNT)]
Change = Annotated[float, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Count = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Ticks = Annotated[int, Field(ge=0, le=MAX_TICKS // 10)]
Period = Annotated[int, Field(ge=1, le=MAX_TICKS // 10)]
Endless = Annotated[float, Field(ge=1)]  # may be inf
_CHANGEABLE = object()
Value = TypeVar("Value")
# A key that may change when a save is loaded. Other keys are fixed at the start.
Changeable = Annotated[Value, _CHANGEABLE]
OPTIONAL_NUMBERS: Any = (Positive | None, Amount | None, Share | None, Ticks | None)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @field_validator("*", mode="before")
    @classmethod
    def _refuse_doubtful_numbers(cls, value: Any, info: ValidationInfo) -> Any:
        if not isinstance(value, bool | np.bool_ | MaybeThousands):
            return value
        wanted = cls.model_fields[str(info.field_name)].annotation
        if isinstance(value, bool | np.bool_) and wanted in (int, float, *OPTIONAL_NUMBERS):
            raise PydanticCustomError("number_type", "Input should be a number")
        if isinstance(value, MaybeThousands) and wanted is int:
            readings: Any = f"Input should be written as {value:.0f} or as {1000 * value:.0f}"
            raise PydanticCustomError("number_type", readings)
        return value


def is_fixed(shape: Any, key: str) -> bool:
    """Whether a dotted key of this section exists, and is neither `Changeable` nor inside one."""
    for name in key.split("."):
        if get_origin(shape) is dict:
            shape = get_args(shape)[1]
        elif (fields := getattr(shape, "model_fields", None)) is not None:
            if name not in fields or _CHANGEABLE in fields[name].metadata:
                return False
            shape = fields[name].annotation
    return True


def take_keys(record: Any, *sections: BaseModel, **others: Any) -> None:
    """Fill a record from the sections' keys of the same names, and from `others`."""
    keys = {name: value for section in sections for name, value in vars(section).items()}
    fill(record, **{name: keys[name] for name in record.dtype.names if name in keys} | others)
