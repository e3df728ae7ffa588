"""The public functions."""

import functools
import json
import os
from collections.abc import Mapping
from typing import Any

from saddlery._arrays import encode_array, is_pandas, is_sparse, to_real_array
from saddlery._call import Call, Progress, send_request
from saddlery._connection import Message
from saddlery._encoder import ExperimentEncoder
from saddlery._errors import InputError, RunError, emit_warning
from saddlery._game import Game
from saddlery._results import Results, Solution
from saddlery._tables import write_matrix

MAX_INLINE_ENTRIES = 1 << 11


def solve(
    game: object,
    *,
    gap: float = 1e-6,
    rows: str | None = None,
    time_limit: float | None = None,
    select: str | None = None,
    temperature: float | None = None,
    fix: Mapping[str, Any] | str | os.PathLike[str] | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: Progress = True,
    **options: object,
) -> Solution:
    """Find an equilibrium, with bounds on the game's value.

    Args:
        game: A payoff matrix (array, nested list, scipy.sparse matrix or DataFrame), the path of a matrix, game tree
            or experiment, an experiment as a dict, or a `Game`.
        gap: The gap to reach; for a matrix, relative to the range of its entries.
        rows: Whether the row player is to "maximise" (the default) or "minimise".
        time_limit: Seconds after which the best answer so far is returned.
        select: "max-entropy" returns that equilibrium of a matrix, with `ratings`.
        temperature: Returns a matrix's logit quantal response at this temperature.
        fix: The information sets of a game tree to hold fixed, in the shape of `behavior`, or a JSON file of them.
        out: A directory in which to save the answer and its report. By default nothing is saved.
        progress: Whether a long call shows its progress on standard error, or a function that receives each status.
        **options: Any other option of `saddle solve`, such as `threads`, `deploy` or `header`.

    Raises:
        InputError: The game or an option is invalid.
        RunError: A plug-in failed.
        ServerError: The Java process could not start, or exited.
    """
    options.update(gap=gap, rows=rows, time_limit=time_limit, select=select, temperature=temperature, fix=fix, out=out)
    with Call(progress) as call:
        encoder = ExperimentEncoder(call)
        if isinstance(fix, Mapping):
            strategy = json.dumps(encoder.encode_value(fix, ["fix"])).encode()
            options["fix"] = call.share_file("fix.json", lambda stream: stream.write(strategy))
        # A sparse matrix in the dok format is a dict.
        if isinstance(game, str | os.PathLike | Mapping | Game) and not is_sparse(game):
            source = _encode_source({"game": game} if isinstance(game, Game) else game, encoder)
        else:
            source = _encode_matrix(game, call)
        fields = call.execute("solve", source | _encode_options(options, encoder))
    for warning in *call.warnings, *(note for note in fields["notes"] if note.startswith("warning: ")):
        emit_warning(warning)
    solution = Solution(fields, _get_axes(game))
    if solution.stop == "stalled":
        emit_warning(f"the solver stalled at an absolute gap of {solution.gap:.3g}, short of the requested gap")
    return solution


def run(
    experiment: Mapping[str, Any] | str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    resume: bool = False,
    progress: Progress = True,
    **options: object,
) -> Results:
    """Play an experiment. If only some of its runs fail, it warns and returns the results of all.

    Args:
        experiment: The path of an experiment file, or a dict with the same keys. The dict may hold arrays and
            DataFrames in place of lists and files, a `Game`, and subclasses of `Learner` and `JointLearner`.
        out: A directory in which to save the checkpoints and results. By default nothing is saved.
        resume: Whether to continue what `out` holds.
        progress: Whether a long call shows its progress on standard error, or a function that receives each status.
        **options: Any other option of `saddle run`, such as `threads`, `deploy`, or `set={"game.fee": 0.001}`.

    Raises:
        InputError: The experiment or an option is invalid.
        RunError: Every run failed.
        ServerError: The Java process could not start, or exited.
    """
    options.update(out=out, resume=resume or None)
    with Call(progress) as call:
        encoder = ExperimentEncoder(call)
        results = Results(call.execute("run", _encode_source(experiment, encoder) | _encode_options(options, encoder)))
    reasons = list(dict.fromkeys(item["reason"] for item in results.runs if item["status"] != "done"))
    if reasons and all(item["status"] == "failed" for item in results.runs):
        raise RunError("\n".join(reasons[:10]))
    notes = (note for item in results.runs for note in item["notes"] if note.startswith("warning: "))
    for warning in dict.fromkeys([*call.warnings, *notes, *reasons[:10]]):
        emit_warning(warning)
    return results


def list_plugins() -> dict[str, Any]:
    """Return what `saddle list --json` prints: the plug-ins that are deployed now, by kind."""
    return send_request("list", {})


def describe_plugin(name: str) -> dict[str, Any]:
    """Return what `saddle describe NAME --json` prints, including the plug-in's parameters."""
    return send_request("describe", {"name": name})


def _encode_source(source: object, encoder: ExperimentEncoder) -> Message:
    if isinstance(source, Mapping):
        return {"experiment": encoder.encode_experiment(source)}
    if isinstance(source, str | os.PathLike):
        return {"file": os.fsdecode(source)}
    raise InputError(f"an experiment must be a dict or a path, not {type(source).__name__}")


def _encode_matrix(payoffs: Any, call: Call) -> Message:
    if is_sparse(payoffs):
        return {"file": call.share_file("matrix.npz", functools.partial(write_matrix, payoffs, "the matrix"))}
    array = to_real_array(payoffs, "the matrix")
    if array.ndim != 2:
        raise InputError(f"the matrix must have 2 dimensions, but has shape {array.shape}")
    matrix: Message = {"shape": array.shape}
    if array.size <= MAX_INLINE_ENTRIES:
        matrix["data"] = encode_array(array)
    else:
        shared = call.connection.matrix_buffers.share_matrix(array, call.connection.get_private_directory())
        matrix["file"] = str(call.resources.enter_context(shared))
    if axes := _get_axes(payoffs):
        matrix["row-labels"], matrix["column-labels"] = (list(map(str, axis)) for axis in axes)
    return {"matrix": matrix}


def _get_axes(game: Any) -> tuple[Any, Any] | None:
    return (game.index, game.columns) if is_pandas(game) else None


def _encode_options(options: Mapping[str, object], encoder: ExperimentEncoder) -> Message:
    encoded = {
        name.replace("_", "-"): encoder.encode_value(value, [name])
        for name, value in options.items()
        if value is not None
    }
    return {"options": encoded, "directory": os.getcwd()}
