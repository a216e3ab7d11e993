"""Plain values: arguments and results in a form that JSON can hold."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
MAX_NUMBERS = 200_000
MAX_DEPTH = 6


@dataclass(frozen=True)
class Named:
    """An argument that is a function: its name in `course_utils.catalogue`, and its settings."""

    name: str
    parameters: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Unusable:
    """Stands in for a result that is not made of numbers."""

    description: str


@dataclass(frozen=True)
class Raised:
    """Stands in for the result of a call that crashed."""

    error: str


def encode(value: Any) -> Any:
    """Turn any value into JSON data. Anything but numbers becomes a description of itself."""
    try:
        return _encode(value, 0, iter(range(MAX_NUMBERS)))
    except OverflowError:
        return {"unusable": "something far too large"}


def _encode(value: Any, depth: int, budget: Iterator[int]) -> Any:
    if depth > MAX_DEPTH or next(budget, None) is None:
        raise OverflowError
    if value is None or type(value) in (bool, float):
        return value
    if type(value) is int and value.bit_length() < 64:
        return value
    if value is ...:
        return {"ellipsis": True}
    if isinstance(value, Raised):
        return {"raised": value.error}
    if isinstance(value, Named):
        parameters = {key: encode(item) for key, item in value.parameters.items()}
        return {"named": value.name, "parameters": parameters}
    if isinstance(value, tuple):
        return {"tuple": [_encode(item, depth + 1, budget) for item in value]}
    if isinstance(value, list | range | Iterator):
        return [_encode(item, depth + 1, budget) for item in value]
    if hasattr(type(value), "__array__"):
        return _encode_array(np.asarray(value), depth, budget)
    if isinstance(value, Real):
        return float(value)
    return {"unusable": f"a value of type {type(value).__name__[:60]}"}


def _encode_array(array: Array, depth: int, budget: Iterator[int]) -> Any:
    if array.dtype.kind == "O":
        return _encode(array.tolist(), depth + 1, budget)
    if array.dtype.kind not in "biuf":
        return {"unusable": f"values of type {array.dtype.name}"}
    if next(islice(budget, array.size, None), None) is None:
        raise OverflowError
    kind = {"b": "bool", "f": "float"}.get(array.dtype.kind, "int")
    data = array.astype(kind).ravel().tolist()
    return {kind: data, "shape": list(array.shape)} if array.ndim else data[0]


def decode(data: Any) -> Any:
    """Undo `encode`, making new arrays each time."""
    match data:
        case None | bool() | int() | float():
            return data
        case list():
            return [decode(item) for item in data]
        case {"tuple": list(items)}:
            return tuple(decode(item) for item in items)
        case {"shape": shape}:
            (kind,) = data.keys() & {"bool", "int", "float"}
            return np.array(data[kind], dtype=kind).reshape(shape)
        case {"named": str(name), "parameters": dict(parameters)}:
            return Named(name, {key: decode(item) for key, item in parameters.items()})
        case {"raised": str(error)}:
            return Raised(error[:600])
        case {"ellipsis": True}:
            return ...
        case {"unusable": str(description)}:
            return Unusable(description[:100])
    raise ValueError("not an encoded value")


def as_numbers(value: Any) -> Array | None:
    """`value` as an array of floats, or None if it is ragged or holds anything but numbers."""
    try:
        array = np.asarray(value)
    except ValueError:
        return None
    return array.astype(float) if array.dtype.kind in "biuf" else None
