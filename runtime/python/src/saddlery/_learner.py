"""Learners whose code is Python."""

import functools
import inspect
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from saddlery._arrays import Vector, decode_array, encode_array, to_vector
from saddlery._call import Call
from saddlery._connection import Message
from saddlery._errors import InputError


class PlayerContext:
    """One player's domain in one run.

    Attributes:
        player: "x" or "y".
        start: The first play, in an array that the learner may modify.
        dimension: The number of coordinates of a point.
        diameter: The Euclidean diameter of the domain or an upper bound on it, which may be infinite.
        horizon: The number of rounds.
    """

    def __init__(self, call: Call, player: str, callback: Message) -> None:
        self._call = call
        self._seed: int = callback[player]["seed"]
        self.player = player
        self.start: Vector = decode_array(callback[player]["start"]).copy()
        self.dimension = len(self.start)
        self.diameter = float(callback[player]["diameter"])
        self.horizon: int | None = callback.get("horizon")

    @functools.cached_property
    def rng(self) -> "np.random.Generator":
        """A random generator that depends only on the run's seed and the player."""
        return np.random.default_rng(self._seed)

    def project(self, point: ArrayLike) -> Vector:
        """Return the point of the domain that is nearest to `point`."""
        return self._query_oracle("project", point, "the point to project")

    def minimise_linear(self, cost: ArrayLike) -> Vector:
        """Return an extreme point of the domain that minimises the inner product with `cost`."""
        return self._query_oracle("minimise-linear", cost, "the cost")

    def _query_oracle(self, function: str, vector: ArrayLike, description: str) -> Vector:
        encoded = encode_array(to_vector(vector, self.dimension, description))
        return decode_array(self._call.send_query({"function": function, self.player: encoded})[self.player]).copy()


class JointContext:
    """Both players' domains in one run, and the game's operator."""

    def __init__(self, call: Call, callback: Message) -> None:
        self._call = call
        self.x = PlayerContext(call, "x", callback)
        self.y = PlayerContext(call, "y", callback)
        self.horizon = self.x.horizon

    def compute_operator(self, t: int, x: ArrayLike, y: ArrayLike) -> tuple[Vector, Vector]:
        """Return the gradient of each player's own loss at (x, y), in a round t that has been played."""
        answer = self._call.send_query(
            {
                "function": "operator",
                "round": int(t),
                "x": encode_array(to_vector(x, self.x.dimension, "x")),
                "y": encode_array(to_vector(y, self.y.dimension, "y")),
            }
        )
        return decode_array(answer["x"]).copy(), decode_array(answer["y"]).copy()


class Feedback:
    """What one player observes after a round.

    Attributes:
        round: The game's round number, from 1.
        age: The number of rounds that this learner has played, which is less if an ensemble started it later.
        gradient: The gradient of this player's own loss: that of f for x, and of -f for y. Absent if `bandit`.
        loss: This player's own loss. Present only if the learner's class sets `bandit`.
        action: The index at which `loss` was observed on a simplex, or else -1. Present only with `loss`.
    """

    __slots__ = ("action", "age", "gradient", "loss", "round")

    def __init__(self, player: str, callback: Message) -> None:
        self.round: int = callback["round"]
        self.age: int = callback["age"]
        observation = callback[player]
        if "gradient" in observation:
            self.gradient: Vector = decode_array(observation["gradient"]).copy()
        else:
            self.loss = float(observation["loss"])
            self.action: int = observation["action"]


@dataclass(frozen=True)
class JointFeedback:
    """What both players observe after a round."""

    round: int
    age: int
    x: Feedback
    y: Feedback


class Learner(ABC):
    """An online algorithm for one player, which always minimises its own loss.

    An experiment lists the class. Each player of each run gets an instance, created with a `PlayerContext` and, as
    keyword arguments, the item's parameters.
    """

    bandit: ClassVar[bool] = False
    """Whether `update` reads the loss in place of the gradient."""

    @abstractmethod
    def play(self) -> ArrayLike:
        """Return the next round's point of the domain. It is called once after creation and once after each update."""

    @abstractmethod
    def update(self, feedback: Feedback) -> None:
        """Learn from the round just played."""


class JointLearner(ABC):
    """An online algorithm for both players. It is created like a `Learner`, but with a `JointContext`."""

    bandit: ClassVar[bool] = False
    """Whether `update` reads the losses in place of the gradients."""

    @abstractmethod
    def play(self) -> tuple[ArrayLike, ArrayLike]:
        """Return the next round's x and y. It is called once after creation and once after each update."""

    @abstractmethod
    def update(self, feedback: JointFeedback) -> None:
        """Learn from the round just played."""


class LearnerHost:
    """Answers the callbacks of one learner class in one call."""

    def __init__(self, call: Call, learner_class: type[Learner | JointLearner]) -> None:
        self._call = call
        self._class: Any = learner_class
        self._is_joint = issubclass(learner_class, JointLearner)
        self._instances: dict[int, tuple[Any, list[PlayerContext]]] = {}

    def build_declaration(self) -> Message:
        parameters = list(inspect.signature(self._class).parameters.values())
        if not parameters:
            raise InputError(f"{self._class.__name__} needs a method __init__(self, context)")
        return {
            "kind": "joint-learner" if self._is_joint else "learner",
            "name": self._class.__name__,
            "bandit": bool(self._class.bandit),
            "parameters": [
                parameter.name
                for parameter in parameters[1:]
                if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
            ],
        }

    def answer_callback(self, callback: Message) -> Message:
        if callback["function"] == "create":
            self._create_instance(callback)
        learner, players = self._instances[callback["instance"]]
        if callback["function"] == "update":
            feedback = [Feedback(context.player, callback) for context in players]
            learner.update(
                JointFeedback(callback["round"], callback["age"], *feedback) if self._is_joint else feedback[0]
            )
        play = learner.play()
        if self._is_joint and not (isinstance(play, tuple | list) and len(play) == 2):
            raise InputError(f"{self._class.__name__}.play must return a pair (x, y), but returned {play!r:.80}")
        description = f"the result of {self._class.__name__}.play"
        return {
            context.player: encode_array(to_vector(point, context.dimension, description))
            for context, point in zip(players, play if self._is_joint else [play], strict=True)
        }

    def _create_instance(self, callback: Message) -> None:
        for instance_id in callback["released"]:
            self._instances.pop(instance_id, None)
        context: JointContext | PlayerContext
        if self._is_joint:
            context = JointContext(self._call, callback)
            players = [context.x, context.y]
        else:
            context = PlayerContext(self._call, "x" if "x" in callback else "y", callback)
            players = [context]
        self._instances[callback["instance"]] = self._class(context, **callback["parameters"]), players
