"""Converts arrays to and from the protocol's form: little-endian float64 in base 64."""

import binascii
import sys
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from saddlery._errors import InputError

Vector = NDArray[np.float64]
FLOAT64 = np.dtype("<f8")


def encode_array(array: NDArray[Any]) -> str:
    return binascii.b2a_base64(array.astype(FLOAT64, copy=False).tobytes(), newline=False).decode()


def decode_array(text: str) -> Vector:
    """Return a read-only vector."""
    return np.frombuffer(binascii.a2b_base64(text), FLOAT64)


def to_real_array(value: object, description: str) -> NDArray[Any]:
    """Return an array of booleans, integers or floats, without copying one that already is."""
    if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
        raise InputError(f"{description} has masked entries; fill them first")
    try:
        array = np.asarray(value)
        # Objects are fractions, decimals or the cells of a mixed DataFrame. A cast would read None as NaN.
        if array.dtype == object:
            array = np.array([float(entry) for entry in array.flat]).reshape(array.shape)
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{description} must be an array of real numbers ({error})") from None
    if array.dtype.kind not in "biuf":
        raise InputError(f"{description} must be an array of real numbers, but its dtype is {array.dtype}")
    return array


def to_vector(value: ArrayLike, length: int, description: str) -> NDArray[Any]:
    """Return a vector of `length` numbers. A scalar counts as a vector of one."""
    array = to_real_array(value, description)
    if array.size != length:
        raise InputError(f"{description} must have {length} number{'s' * (length != 1)}, but has shape {array.shape}")
    return array.reshape(length)


def is_pandas(value: object) -> bool:
    """Test for a DataFrame or a Series without importing pandas, which is slow to load."""
    return type(value) is not np.ndarray and isinstance(value, _find_classes("pandas", "DataFrame", "Series"))


def is_sparse(value: object) -> bool:
    return type(value) is not np.ndarray and isinstance(value, _find_classes("scipy.sparse", "sparray", "spmatrix"))


def _find_classes(module_name: str, *class_names: str) -> tuple[type, ...]:
    module = sys.modules.get(module_name)
    return tuple(getattr(module, name) for name in class_names if hasattr(module, name))
