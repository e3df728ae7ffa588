"""Games whose payoff is Python code."""

import dis
import types
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from saddlery._arrays import Vector, decode_array, encode_array, to_vector
from saddlery._connection import Message
from saddlery._errors import InputError

_REFLECTIVE_NAMES = frozenset({"locals", "vars", "eval", "exec", "f_locals"})


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """A payoff f_t(x, y), which x minimises and y maximises.

    `value` and `gradient` take the round t, from 1, and two read-only vectors. They must be pure functions, because
    metrics evaluate past rounds again. Certificates rely on the declared properties, which are not checked.

    Attributes:
        x, y: The domains, as in an experiment file.
        value: Returns f_t(x, y).
        gradient: Returns the gradients of f_t in x and in y. The sign of the second is not reversed.
        convex_concave: Whether f is convex in x and concave in y. Without it, gaps are estimates.
        bilinear: Whether f is affine in x and in y.
        lipschitz: A bound on the norm of the gradient over the domains.
        smooth: A Lipschitz constant of the gradient.
        strongly_convex: The modulus of strong convexity in x and strong concavity in y.
        stationary: Whether f is the same in every round, so that a sum of rounds takes one evaluation. By default,
            whether both functions are plain Python functions that never refer to t.
        name: The game's name in results and messages.
    """

    x: Mapping[str, Any]
    y: Mapping[str, Any]
    value: Callable[[int, Vector, Vector], ArrayLike]
    gradient: Callable[[int, Vector, Vector], tuple[ArrayLike, ArrayLike]]
    convex_concave: bool = False
    bilinear: bool = False
    lipschitz: float | None = None
    smooth: float | None = None
    strongly_convex: float | None = None
    stationary: bool | None = None
    name: str = "python"

    def __post_init__(self) -> None:
        for field, function in ("value", self.value), ("gradient", self.gradient):
            if not callable(function):
                raise InputError(f"{field} must be a function of (t, x, y), not {type(function).__name__}")


def build_game_parameters(game: Game) -> dict[str, object]:
    """Return the game's keys in an experiment, other than `type`."""
    stationary = game.stationary
    if stationary is None:
        stationary = _ignores_first_argument(game.value) and _ignores_first_argument(game.gradient)
    return {
        "x": game.x,
        "y": game.y,
        "stationary": stationary,
        "convex-concave": game.convex_concave,
        "bilinear": game.bilinear,
        "lipschitz": game.lipschitz,
        "smooth": game.smooth,
        "strongly-convex": game.strongly_convex,
    }


def _ignores_first_argument(function: object) -> bool:
    """Return True only if the bytecode proves it."""
    if not isinstance(function, types.FunctionType) or function.__code__.co_argcount == 0:
        return False
    code = function.__code__
    name = code.co_varnames[0]
    return _REFLECTIVE_NAMES.isdisjoint(code.co_names) and not any(
        name in (instruction.argval if isinstance(instruction.argval, tuple) else (instruction.argval,))
        for instruction in dis.get_instructions(code)
        if instruction.opcode not in dis.hasconst
    )


def evaluate_batch(game: Game, callback: Message) -> Message:
    """Answer a `value` or `gradient` callback."""
    rounds = callback["rounds"]
    xs, ys = (decode_array(callback[player]).reshape(len(rounds), -1) for player in "xy")
    if callback["function"] == "value":
        values = np.empty(len(rounds))
        for index, arguments in enumerate(zip(rounds, xs, ys, strict=True)):
            value = game.value(*arguments)
            values[index] = value if isinstance(value, float) else to_vector(value, 1, "the result of value")[0]
        return {"values": encode_array(values)}
    gradients_x, gradients_y = np.empty(xs.shape), np.empty(ys.shape)
    for index, arguments in enumerate(zip(rounds, xs, ys, strict=True)):
        pair = game.gradient(*arguments)
        try:
            gradient_x, gradient_y = pair
        except (TypeError, ValueError):
            raise InputError(f"gradient must return a pair (gx, gy), but returned {pair!r:.80}") from None
        gradients_x[index] = to_vector(gradient_x, xs.shape[1], "the gradient in x")
        gradients_y[index] = to_vector(gradient_y, ys.shape[1], "the gradient in y")
    return {"x": encode_array(gradients_x), "y": encode_array(gradients_y)}
