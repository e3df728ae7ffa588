"""Writes arrays and DataFrames in the file formats that the engine reads."""

import csv
from typing import IO, Any

import numpy as np

from saddlery._arrays import is_pandas, is_sparse, to_real_array
from saddlery._errors import InputError


def write_matrix(value: Any, description: str, stream: IO[bytes]) -> None:
    """Write a sparse matrix as .npz, and any other matrix as .npy."""
    if is_sparse(value):
        if value.ndim != 2:
            raise InputError(f"{description} must have 2 dimensions, but has shape {value.shape}")
        matrix = value.tocsr()
        data = to_real_array(matrix.data, description).astype(np.float64, copy=False)
        np.savez(stream, format=b"csr", shape=matrix.shape, data=data, indices=matrix.indices, indptr=matrix.indptr)
    else:
        np.save(stream, to_real_array(value, description).astype(np.float64, copy=False))


def write_labelled_matrix(frame: Any, description: str, stream: IO[bytes]) -> None:
    """Write a DataFrame as CSV, with a header and a column of labels."""
    import pandas as pd

    entries = to_real_array(frame, description).astype(np.float64, copy=False)
    labelled = pd.DataFrame(entries, index=list(map(str, frame.index)), columns=list(map(str, frame.columns)))
    labelled.to_csv(stream, quoting=csv.QUOTE_NONNUMERIC)


def write_table(value: Any, description: str, stream: IO[bytes]) -> None:
    """Write a DataFrame, a Series or an array as CSV. An index or a header that only numbers the cells is omitted."""
    import pandas as pd

    if not is_pandas(value):
        value = value.toarray() if is_sparse(value) else value
        if value.ndim not in (1, 2):
            raise InputError(f"{description} must have 1 or 2 dimensions, but has shape {value.shape}")
    frame = pd.DataFrame(value)
    has_index = frame.index.name is not None or frame.index.dtype.kind not in "iu"
    has_header = has_index or not isinstance(frame.columns, pd.RangeIndex)
    if has_header and not has_index:
        # A header of numbers, such as numeric tickers, would be read as a row of data.
        frame = frame.rename(columns=lambda name: f"column {name}" if _is_number(str(name)) else name)
    if has_index and frame.index.nlevels == 1 and frame.index.name is None:
        is_dated = isinstance(frame.index, pd.DatetimeIndex | pd.PeriodIndex)
        frame = frame.rename_axis("date" if is_dated else "index")
    frame.to_csv(stream, index=has_index, header=has_header)


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True
