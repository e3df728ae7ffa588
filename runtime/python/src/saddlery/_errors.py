"""The package's exceptions and warnings."""

import warnings
from collections.abc import Mapping


class SaddleryError(Exception):
    """The base class of the package's exceptions."""


class InputError(SaddleryError, ValueError):
    """The input was rejected. The message names the location and the cause."""


class RunError(SaddleryError, RuntimeError):
    """A plug-in or a solver failed."""


class ServerError(SaddleryError, RuntimeError):
    """The Java process could not start, or exited during a call. The next call starts another."""


class SaddleryWarning(UserWarning):
    """A result is incomplete or doubtful, or a deployed plug-in is not active."""


def create_error(error: Mapping[str, str]) -> SaddleryError:
    """Convert the `error` field of a message to an exception."""
    return (InputError if error["kind"] == "input" else RunError)(error["message"])


def emit_warning(message: str) -> None:
    """Warn from the frame that called the public function, which is this function's caller."""
    warnings.warn(message.removeprefix("warning: "), SaddleryWarning, stacklevel=3)
