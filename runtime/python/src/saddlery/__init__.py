"""Certified equilibria and online min-max experiments. The work is done by one Java process, started on first use."""

from saddlery._api import describe_plugin, list_plugins, run, solve
from saddlery._connection import shut_down
from saddlery._errors import InputError, RunError, SaddleryError, SaddleryWarning, ServerError
from saddlery._game import Game
from saddlery._learner import Feedback, JointContext, JointFeedback, JointLearner, Learner, PlayerContext
from saddlery._results import Pair, Results, Solution

__version__ = "0.1.0"

__all__ = [
    "Feedback",
    "Game",
    "InputError",
    "JointContext",
    "JointFeedback",
    "JointLearner",
    "Learner",
    "Pair",
    "PlayerContext",
    "Results",
    "RunError",
    "SaddleryError",
    "SaddleryWarning",
    "ServerError",
    "Solution",
    "describe_plugin",
    "list_plugins",
    "run",
    "shut_down",
    "solve",
]
