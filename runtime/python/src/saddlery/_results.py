"""What `solve` and `run` return. The objects hold plain data, so they can be pickled and outlive the Java process."""

from __future__ import annotations

import functools
import html
import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from saddlery._arrays import decode_array
from saddlery._call import send_request
from saddlery._connection import Message
from saddlery._errors import InputError

if TYPE_CHECKING:
    import pandas as pd


class Pair(dict[str, Any]):
    """A value for each player, as `pair.x` or `pair["x"]`."""

    @property
    def x(self) -> Any:
        return self["x"]

    @property
    def y(self) -> Any:
        return self["y"]


class Solution:
    """An equilibrium, with bounds on the game's value.

    Attributes:
        value: The payoff when x and y meet.
        lower, upper: The payoffs of the best responses to them, between which the game's value lies.
        certified: Whether the bounds are proven. If not, they are estimates.
        stop: Why the solver stopped: "gap", "stalled" or "time-limit".
        x, y: The strategies: Series for a DataFrame, and otherwise arrays.
        fields: Everything that `saddle solve --json` prints. Each field is also an attribute, such as `behavior`.
    """

    def __init__(self, fields: Message, axes: tuple[Any, Any] | None = None) -> None:
        self.fields = fields
        self._axes = axes
        self.value = float(fields["value"])
        self.lower = float(fields["lower"])
        self.upper = float(fields["upper"])
        self.certified: bool = fields["certified"]
        self.stop: str = fields["stop"]
        self.x = self._to_vector(fields["x"], 0)
        self.y = self._to_vector(fields["y"], 1)

    @property
    def gap(self) -> float:
        """The absolute duality gap, `upper - lower`."""
        return self.upper - self.lower

    def __getattr__(self, name: str) -> Any:
        field = self.__dict__.get("fields", {}).get(name.replace("_", "-"))
        if field is None:
            raise AttributeError(f"this solution has no field {name!r}")
        if name == "ratings":
            return Pair(x=self._to_vector(field["x"], 0), y=self._to_vector(field["y"], 1))
        return Pair(field) if isinstance(field, dict) and field.keys() == {"x", "y"} else field

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *(name.replace("-", "_") for name in self.fields)})

    def to_html(self) -> str:
        """Return the report page."""
        page: str = send_request("report", {"answer": self.fields})["html"]
        return page

    def _to_vector(self, numbers: list[float], axis: int) -> Any:
        vector = np.array(numbers, dtype=np.float64)
        if self._axes is None:
            return vector
        import pandas as pd

        return pd.Series(vector, index=self._axes[axis])

    def _repr_html_(self) -> str:
        return _embed_page(self.to_html())

    def __repr__(self) -> str:
        return (
            f"Solution(value={self.value!r}, lower={self.lower!r}, upper={self.upper!r}, "
            f"certified={self.certified}, stop={self.stop!r})"
        )


class Results:
    """The results of an experiment.

    Attributes:
        runs, groups: The lists of those names that `saddle run --json` prints.
    """

    def __init__(self, fields: Message) -> None:
        self._fields = fields
        self.runs: list[dict[str, Any]] = fields["runs"]
        self.groups: list[dict[str, Any]] = fields["groups"]

    @functools.cached_property
    def summary(self) -> pd.DataFrame:
        """The rows of summary.csv: one for each learner, point of the sweep and metric."""
        return _build_frame(self._fields["summary"])

    @functools.cached_property
    def series(self) -> pd.DataFrame:
        """The rows of series.csv: one for each run, metric and checkpoint."""
        return _build_frame(self._fields["series"])

    def get_table(self, name: str, run: int = 0) -> pd.DataFrame:
        """Return a table of the run with that number, such as a backtest's "weights" or a "trajectory"."""
        import pandas as pd

        tables_by_run = {item["run"]: tables for item, tables in zip(self.runs, self._fields["tables"], strict=True)}
        if run not in tables_by_run:
            raise InputError(f"there is no run {run}; the {len(self.runs)} runs are numbered by their field 'run'")
        tables = {table["name"]: table for table in tables_by_run[run]}
        if name not in tables:
            raise InputError(f"run {run} has no table {name!r}; its tables are {list(tables)}")
        labels, columns = tables[name]["labels"], tables[name]["columns"]
        if not labels:
            return pd.DataFrame(columns=columns)
        numbers = decode_array(tables[name]["numbers"]).reshape(len(labels), -1)
        frame = pd.concat([pd.DataFrame(labels), pd.DataFrame(numbers, copy=True)], axis=1)
        frame = frame.set_axis(columns, axis=1)
        return frame.astype({"round": int}) if name == "trajectory" else frame

    def to_html(self) -> str:
        """Return the report page."""
        page: str = send_request("report", self._get_state())["html"]
        return page

    def save(self, directory: str | os.PathLike[str]) -> None:
        """Write the files that `saddle run --out` writes. The directory must be new or empty."""
        send_request("save", self._get_state() | {"out": str(Path(directory).absolute())})

    def _get_state(self) -> Message:
        return {"state": self._fields["state"], "tables": self._fields["tables"]}

    def _repr_html_(self) -> str:
        return _embed_page(self.to_html())

    def __repr__(self) -> str:
        summary = self.summary
        swept_paths = list(summary.columns[1 : list(summary.columns).index("metric")])
        table = summary[["learner", *swept_paths, "metric", "mean", "ci95", "certified"]]
        return f"Results of {len(self.runs)} run{'s' * (len(self.runs) != 1)}\n{table}"


def _build_frame(columns: Message) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(
        {
            name: decode_array(cells) if isinstance(cells, str) else [None if cell == "" else cell for cell in cells]
            for name, cells in columns.items()
        }
    )


def _embed_page(page: str) -> str:
    """The sandbox keeps the page's scripts and styles apart from the notebook's."""
    return (
        '<iframe title="Saddlery report" sandbox="allow-scripts allow-downloads" '
        f'style="width: 100%; height: 720px; border: 0" srcdoc="{html.escape(page)}"></iframe>'
    )
