"""Converts an experiment that holds arrays, DataFrames, games and learner classes to JSON data."""

import functools
import math
import os
from collections.abc import Mapping
from typing import Any

import numpy as np

from saddlery._arrays import is_pandas, is_sparse
from saddlery._call import Call, send_request
from saddlery._errors import InputError
from saddlery._game import Game, build_game_parameters, evaluate_batch
from saddlery._learner import JointLearner, Learner, LearnerHost
from saddlery._tables import write_labelled_matrix, write_matrix, write_table

MAX_DEPTH = 32
MAX_INLINE_ENTRIES = 1 << 12

# The games whose key `file` is a matrix, each with the key that gives the same matrix inline.
_INLINE_MATRIX_KEYS = {"matrix": "payoffs", "bilinear": "matrix"}


class ExperimentEncoder:
    """Registers the Python plug-ins and the files that it finds with one call."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._plugin_names: dict[object, str] = {}
        self._file_keys: dict[str, set[str]] = {}
        self._file_counts: dict[str, int] = {}

    def encode_experiment(self, experiment: Mapping[str, Any]) -> dict[str, Any]:
        encoded = self._encode_mapping({key: value for key, value in experiment.items() if key != "sweep"}, [], "")
        sweep = experiment.get("sweep")
        if not isinstance(sweep, Mapping):
            return encoded if sweep is None else encoded | {"sweep": self.encode_value(sweep, ["sweep"])}
        game = encoded.get("game")
        game_type = game.get("type") if isinstance(game, dict) else game
        encoded["sweep"] = {
            str(path): self.encode_value(
                values.tolist() if is_pandas(values) and values.ndim == 1 else values,
                ["sweep", *str(path).split(".")],
                str(game_type) if str(path).startswith("game.") else "",
            )
            for path, values in sweep.items()
        }
        return encoded

    def encode_value(self, value: Any, key_path: list[str], plugin_type: str = "") -> Any:
        """Encode the value at `key_path`, which is inside the configuration of the plug-in `plugin_type`."""
        if isinstance(value, np.generic):
            value = float(value) if isinstance(value, np.floating) else value.item()
        if value is None or isinstance(value, str | int):
            return value
        if isinstance(value, float):
            return value if math.isfinite(value) else str(value).replace("inf", "Infinity").replace("nan", "NaN")
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if len(key_path) > MAX_DEPTH:
            raise InputError(f"{_format_path(key_path[:3])}: it is nested more than {MAX_DEPTH} levels deep")
        if _is_table(value):
            return self._encode_table(value, key_path, plugin_type)
        if isinstance(value, Mapping):
            return self._encode_mapping(value, key_path, plugin_type)
        if isinstance(value, list | tuple | range):
            return [self.encode_value(item, [*key_path, f"[{index}]"], plugin_type) for index, item in enumerate(value)]
        if isinstance(value, Game):
            return {"type": self._register_plugin(value)} | self._encode_mapping(
                build_game_parameters(value), key_path, ""
            )
        if isinstance(value, type) and issubclass(value, Learner | JointLearner):
            return self._register_plugin(value)
        if isinstance(value, Learner | JointLearner):
            raise InputError(f"{_format_path(key_path)}: give the class {type(value).__name__}, not an instance")
        raise InputError(
            f"{_format_path(key_path)}: expected a number, string, path, list, dict, array, DataFrame, saddlery.Game "
            f"or subclass of saddlery.Learner, but found {value!r:.80}"
        )

    def _encode_mapping(self, mapping: Mapping[Any, Any], key_path: list[str], plugin_type: str) -> dict[str, Any]:
        fields = {str(key): value for key, value in mapping.items()}
        if "type" in fields:
            plugin_type = fields["type"] if isinstance(fields["type"], str) else ""
        if "type" in fields and plugin_type in _INLINE_MATRIX_KEYS:
            fields = self._move_matrix_to_file(fields, _INLINE_MATRIX_KEYS[plugin_type], key_path)
        return {key: self.encode_value(value, [*key_path, key], plugin_type) for key, value in fields.items()}

    def _move_matrix_to_file(self, fields: dict[str, Any], inline_key: str, key_path: list[str]) -> dict[str, Any]:
        """A file keeps a matrix's labels and sparsity, and is much faster than JSON."""
        key = "file" if "file" in fields else inline_key
        matrix = fields.get(key)
        is_small = isinstance(matrix, np.ndarray) and matrix.size <= MAX_INLINE_ENTRIES
        if matrix is None or not _is_table(matrix) or is_small:
            return fields
        others = {name: value for name, value in fields.items() if name != key}
        if is_pandas(matrix) and matrix.ndim == 2:
            writer = functools.partial(write_labelled_matrix, matrix, _format_path([*key_path, key]))
            layout = {"header": True, "labels": True, "layout": "table", "decimal": "point"}
            return others | layout | {"file": self._call.share_file(f"{key}.csv", writer)}
        return others | {"file": matrix}

    def _encode_table(self, table: Any, key_path: list[str], plugin_type: str) -> Any:
        key = next((key for key in reversed(key_path) if not key.startswith("[")), "")
        if key not in self._find_file_keys(plugin_type):
            array = table.toarray() if is_sparse(table) else table.to_numpy() if is_pandas(table) else table
            return self.encode_value(array.tolist(), key_path, plugin_type)
        count = self._file_counts[key] = self._file_counts.get(key, 0) + 1
        name = key if count == 1 else f"{key}-{count}"
        if plugin_type in _INLINE_MATRIX_KEYS:
            name, writer = name + (".npz" if is_sparse(table) else ".npy"), write_matrix
        else:
            name, writer = name + ".csv", write_table
        return self._call.share_file(name, functools.partial(writer, table, _format_path(key_path)))

    def _find_file_keys(self, plugin_type: str) -> set[str]:
        if plugin_type not in self._file_keys:
            try:
                description = send_request("describe", {"name": plugin_type}) if plugin_type else {}
            except InputError:
                # The experiment reports an unknown name, with its location.
                description = {}
            self._file_keys[plugin_type] = _list_file_keys(description)
        return self._file_keys[plugin_type]

    def _register_plugin(self, plugin: Game | type[Learner | JointLearner]) -> str:
        if plugin not in self._plugin_names:
            if isinstance(plugin, Game):
                declaration = {"kind": "game", "name": plugin.name}
                name = self._call.add_plugin(declaration, functools.partial(evaluate_batch, plugin))
            else:
                host = LearnerHost(self._call, plugin)
                name = self._call.add_plugin(host.build_declaration(), host.answer_callback)
            self._plugin_names[plugin] = name
        return self._plugin_names[plugin]


def _list_file_keys(description: Mapping[str, Any]) -> set[str]:
    """Return the names of the file parameters in a plug-in's description, at any depth."""
    keys = {description["name"].rpartition(".")[2]} if description.get("type") in ("file", "list of file") else set()
    return keys.union(*map(_list_file_keys, [*description.get("parameters", []), *description.get("others", [])]))


def _is_table(value: object) -> bool:
    return isinstance(value, np.ndarray) or is_pandas(value) or is_sparse(value)


def _format_path(key_path: list[str]) -> str:
    return ".".join(key_path).replace(".[", "[")
