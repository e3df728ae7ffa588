"""One request to the Java process. Its callbacks run on the calling thread."""

import contextlib
import os
import queue
import time
from collections.abc import Callable
from typing import IO, Any, Self

from saddlery._connection import Message, get_connection
from saddlery._errors import ServerError, create_error
from saddlery._progress import ProgressDisplay
from saddlery._shared_memory import SharedFile

Progress = bool | Callable[[str], object]

CANCEL_TIMEOUT_SECONDS = 5
_FINAL_KEYS = frozenset({"result", "error", "exit"})


class Call:
    """A context manager for one request. An exception inside it, such as KeyboardInterrupt, cancels the request."""

    def __init__(self, progress: Progress = False) -> None:
        self.connection = get_connection()
        self.resources = contextlib.ExitStack()
        self.warnings: list[str] = []
        self._display = ProgressDisplay()
        self._progress_handler = self._display.show_status if progress is True else progress
        self._declarations: list[Message] = []
        self._callback_handlers: dict[str, Callable[[Message], Message]] = {}
        self._callback_failure: BaseException | None = None
        self._is_running = False
        self._owner_pid = os.getpid()

    def __enter__(self) -> Self:
        self._request_id, self._inbox = self.connection.open_inbox()
        return self

    def __exit__(self, *exception_info: Any) -> None:
        try:
            self._display.clear_line()
            if self._is_running and os.getpid() == self._owner_pid:
                self._cancel_request()
        finally:
            self.connection.close_inbox(self._request_id)
            self.resources.__exit__(*exception_info)

    def add_plugin(self, declaration: Message, handler: Callable[[Message], Message]) -> str:
        """Declare a plug-in whose callbacks `handler` answers. Return its name, with a suffix if that is taken."""
        name: str = declaration["name"]
        if name in self._callback_handlers:
            name += f"-{len(self._declarations) + 1}"
        self._declarations.append(declaration | {"name": name})
        self._callback_handlers[name] = handler
        return name

    def share_file(self, name: str, writer: Callable[[IO[bytes]], object]) -> str:
        """Return the path of a private file that `writer` fills, and that exists until the call ends."""
        file = SharedFile(self.connection.get_private_directory(), name)
        self.resources.callback(file.close)
        file.write(writer)
        return str(file.path)

    def execute(self, method: str, parameters: Message) -> Message:
        if self._declarations:
            parameters = parameters | {"plugins": self._declarations}
        self._is_running = True
        self._send({"method": method, "params": parameters})
        return self._wait_for("result")

    def send_query(self, query: Message) -> Message:
        """Ask the engine for an oracle's answer, from inside a learner's callback."""
        if not self._is_running:
            raise RuntimeError("a learner's context cannot be used after its run has ended")
        self._send({"query": query})
        answer = self._wait_for("answer")
        if "error" in answer:
            raise create_error(answer["error"])
        return answer

    def _send(self, fields: Message) -> None:
        self.connection.send({"id": self._request_id, **fields})

    def _wait_for(self, key: str) -> Message:
        while True:
            message = self._inbox.get()
            if not _FINAL_KEYS.isdisjoint(message):
                self._is_running = False
            if key in message:
                value: Message = message[key]
                return value
            if "callback" in message:
                self._answer_callback(message["callback"])
            elif "progress" in message:
                if callable(self._progress_handler) and message["progress"]:
                    self._progress_handler(message["progress"])
            elif "warning" in message:
                self.warnings.append(message["warning"])
            elif "error" in message:
                raise create_error(message["error"])
            else:
                raise ServerError(message.get("exit", "the request ended during a callback"))

    def _answer_callback(self, callback: Message) -> None:
        try:
            value = self._callback_handlers[callback["plugin"]](callback)
        except BaseException as failure:
            self._callback_failure = failure
            self._send({"raise": f"{type(failure).__name__}: {failure}"})
            raise
        # A learner may have caught the exception of a nested callback, which has already failed the run.
        if self._callback_failure is not None:
            raise self._callback_failure
        self._send({"return": value})

    def _cancel_request(self) -> None:
        """Wait for the response too, so that the checkpoints are saved and the output directory is unlocked."""
        self._is_running = False
        self._send({"cancel": True})
        deadline = time.monotonic() + CANCEL_TIMEOUT_SECONDS
        with contextlib.suppress(queue.Empty):
            while _FINAL_KEYS.isdisjoint(self._inbox.get(timeout=max(0, deadline - time.monotonic()))):
                pass


def send_request(method: str, parameters: Message) -> Message:
    """Return the result of a request that has no files, plug-ins or progress."""
    with Call() as call:
        return call.execute(method, parameters)
