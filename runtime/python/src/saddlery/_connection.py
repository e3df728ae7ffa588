"""The child process, and the threads that exchange JSON lines with it."""

import atexit
import collections
import contextlib
import itertools
import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from saddlery._errors import ServerError
from saddlery._shared_memory import MatrixBuffers

Message = dict[str, Any]

PROTOCOL_VERSION = 1
EXIT_TIMEOUT_SECONDS = 7
_ENCODER = json.JSONEncoder(allow_nan=False, separators=(",", ":"))


class Connection:
    """One `saddle serve` process. Its pipes are used only by daemon threads, so Ctrl-C cannot truncate a message."""

    def __init__(self) -> None:
        self.matrix_buffers = MatrixBuffers()
        self._request_ids = itertools.count(1)
        self._inboxes: dict[int, SimpleQueue[Message]] = {}
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        self._error_lines: collections.deque[str] = collections.deque(maxlen=20)
        self._greeting: Message = {}
        self._started = threading.Event()
        self._exit_message = ""
        self._process = _start_process()
        self._error_reader = threading.Thread(target=self._forward_errors, name="saddlery-errors", daemon=True)
        self._error_reader.start()
        threading.Thread(target=self._read_messages, name="saddlery-reader", daemon=True).start()
        threading.Thread(target=self._write_messages, name="saddlery-writer", daemon=True).start()

    def is_open(self) -> bool:
        return not self._exit_message and self._process.poll() is None

    def wait_until_ready(self) -> None:
        self._started.wait()
        if not self._greeting:
            raise ServerError(self._exit_message)
        if self._greeting["protocol"] != PROTOCOL_VERSION:
            self.close()
            raise ServerError(
                f"Saddlery {self._greeting['version']} uses protocol {self._greeting['protocol']}, but this package "
                f"needs {PROTOCOL_VERSION}; unset SADDLERY_HOME, or install the package of that release"
            )

    def get_private_directory(self) -> Path:
        """Return a directory that only this user can read, and that the process deletes when it exits."""
        return Path(self._greeting["directory"])

    def open_inbox(self) -> tuple[int, SimpleQueue[Message]]:
        """Return a new request id, and the queue of its messages. An `exit` message reports the process's end."""
        request_id = next(self._request_ids)
        inbox = self._inboxes[request_id] = SimpleQueue()
        if self._exit_message:
            inbox.put({"exit": self._exit_message})
        return request_id, inbox

    def close_inbox(self, request_id: int) -> None:
        del self._inboxes[request_id]

    def send(self, message: Message) -> None:
        self._outbox.put(_ENCODER.encode(message).encode() + b"\n")

    def close(self) -> None:
        """Cancel the running requests, and wait until the process has exited."""
        for request_id in list(self._inboxes):
            self.send({"id": request_id, "cancel": True})
        self._outbox.put(None)
        try:
            self._process.wait(EXIT_TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def detach_after_fork(self) -> None:
        """Close the inherited descriptors, which would keep the process alive after its parent has exited."""
        for pipe in self._process.stdin, self._process.stdout, self._process.stderr:
            assert pipe is not None
            pipe.close()
        # The process is not a child of this one, so Popen must neither wait for it nor warn that it is running.
        self._process.returncode = 0
        self.matrix_buffers.clear()

    def _write_messages(self) -> None:
        assert self._process.stdin is not None
        # The reader reports an exit of the process.
        with contextlib.suppress(OSError), self._process.stdin as pipe:
            for line in iter(self._outbox.get, None):
                remaining = memoryview(line)
                while remaining:
                    remaining = remaining[pipe.write(remaining) :]

    def _read_messages(self) -> None:
        try:
            for line in _read_lines(self._process.stdout):
                self._dispatch_line(line)
        finally:
            self._outbox.put(None)
            exit_code = self._process.wait()
            self._error_reader.join(1)
            summary = "the Saddlery process exited" if self._greeting else "Saddlery could not start"
            self._exit_message = "\n".join([f"{summary} (exit code {exit_code})", *self._error_lines])
            self._started.set()
            self.matrix_buffers.clear()
            for inbox in list(self._inboxes.values()):
                inbox.put({"exit": self._exit_message})

    def _dispatch_line(self, line: bytes) -> None:
        # The JVM writes its own fatal errors, and the output of some JAVA_OPTS, to standard output.
        if not line.startswith(b'{"'):
            self._error_lines.append(line.decode(errors="replace"))
            return
        message = json.loads(line)
        if "ready" in message:
            self._greeting = message["ready"]
            self._error_lines.clear()
            self._started.set()
        elif message["id"] is None:
            # The process could not parse a line, so the request that it belongs to is unknown.
            for inbox in list(self._inboxes.values()):
                inbox.put(message)
        elif (recipient := self._inboxes.get(message["id"])) is not None:
            recipient.put(message)

    def _forward_errors(self) -> None:
        for line in _read_lines(self._process.stderr):
            text = line.decode(errors="replace")
            self._error_lines.append(text)
            with contextlib.suppress(OSError, ValueError):
                print(text, file=sys.stderr)


def _read_lines(pipe: IO[bytes] | None) -> Iterator[bytes]:
    """Yield complete lines. A buffered reader would hold a lock, which a forked process could never acquire."""
    assert pipe is not None
    pending: list[bytes] = []
    with pipe:
        while chunk := pipe.read(1 << 16):
            *line_ends, rest = chunk.split(b"\n")
            for line_end in line_ends:
                yield b"".join([*pending, line_end])
                pending.clear()
            pending.append(rest)


def find_launcher() -> Path:
    """Return the start script of SADDLERY_HOME, of the bundled installation, or of the checkout that has this file."""
    script = Path("bin", "saddle.bat" if sys.platform == "win32" else "saddle")
    if home := os.environ.get("SADDLERY_HOME"):
        if not (home / script).is_file():
            raise ServerError(
                f"SADDLERY_HOME is {home}, which has no {script}; point it at an installation, or unset it"
            )
        return (home / script).absolute()
    package = Path(__file__).resolve().parent
    checkout = package.parent.parent.parent.parent
    if (package / "installation" / script).is_file():
        return package / "installation" / script
    if (checkout / "runtime" / "python" / "src" / "saddlery") == package:
        return checkout / "saddle"
    raise ServerError(f"{package} has no bundled installation; install the wheel, or set SADDLERY_HOME")


def _start_process() -> subprocess.Popen[bytes]:
    launcher = find_launcher()
    try:
        # Its own process group keeps a terminal's Ctrl-C from reaching it.
        return subprocess.Popen(
            [launcher, "serve"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        raise ServerError(f"{launcher} cannot be started: {error}") from None


_lock = threading.RLock()
_current: Connection | None = None


def get_connection() -> Connection:
    """Return this process's connection, starting the Java process if none is running."""
    global _current
    with _lock:
        if _current is None or not _current.is_open():
            _current = Connection()
        connection = _current
    connection.wait_until_ready()
    return connection


@atexit.register
def shut_down() -> None:
    """Stop the Java process and free its memory. The next call starts another, with the environment of that time."""
    global _current
    with _lock:
        connection, _current = _current, None
    if connection is not None:
        connection.close()


def _reset_after_fork() -> None:
    global _current, _lock
    _lock = threading.RLock()
    if _current is not None:
        _current.detach_after_fork()
        _current = None


if sys.platform != "win32":
    # The lock keeps a fork from copying the pipes of a connection that is not registered yet.
    os.register_at_fork(
        before=lambda: _lock.acquire(), after_in_parent=lambda: _lock.release(), after_in_child=_reset_after_fork
    )
