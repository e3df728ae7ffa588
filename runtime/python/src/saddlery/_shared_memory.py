"""Files through which the Java process reads large inputs. Only this user can open them."""

import contextlib
import mmap
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

MAX_RETAINED_BYTES = 256 << 20
MIN_PARALLEL_COPY_BYTES = 4 << 20


class SharedFile:
    """A file in `directory`; on Linux, a link there to anonymous memory, which no disk holds and no crash leaks."""

    def __init__(self, directory: Path, name: str) -> None:
        self.path = Path(tempfile.mkdtemp(dir=directory), name)
        self._owner_pid = os.getpid()
        if sys.platform == "linux" and hasattr(os, "memfd_create"):
            descriptor = os.memfd_create("saddlery")
            os.fchmod(descriptor, 0o600)
            self.path.symlink_to(f"/proc/{os.getpid()}/fd/{descriptor}")
        else:
            descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), 0o600)
        self.stream = os.fdopen(descriptor, "r+b", buffering=0)

    def write(self, writer: Callable[[IO[bytes]], object]) -> None:
        with open(self.stream.fileno(), "r+b", closefd=False) as buffered:
            writer(buffered)

    def close(self) -> None:
        self.stream.close()
        if os.getpid() == self._owner_pid:
            # The directory is already gone if the Java process has exited.
            with contextlib.suppress(OSError):
                self.path.unlink()
                self.path.parent.rmdir()


class MatrixBuffers:
    """Memory-mapped files for dense matrices. One is kept between calls, because new pages cost more than a copy."""

    def __init__(self) -> None:
        self._idle: list[tuple[SharedFile, mmap.mmap]] = []

    @contextlib.contextmanager
    def share_matrix(self, matrix: NDArray[Any], directory: Path) -> Iterator[Path]:
        """Yield a file that starts with the matrix, as little-endian float64 in row-major order."""
        file, mapping = self._acquire_buffer(8 * matrix.size, directory)
        is_reusable = False
        try:
            _copy_rows(matrix, np.ndarray(matrix.shape, "<f8", mapping))
            yield file.path
            is_reusable = len(mapping) <= MAX_RETAINED_BYTES and not self._idle
        finally:
            if is_reusable:
                self._idle.append((file, mapping))
            else:
                # The mapping is closed when it is collected, as a copying thread may still use it after Ctrl-C.
                file.close()

    def clear(self) -> None:
        with contextlib.suppress(IndexError):
            while True:
                self._idle.pop()[0].close()

    def _acquire_buffer(self, byte_count: int, directory: Path) -> tuple[SharedFile, mmap.mmap]:
        with contextlib.suppress(IndexError):
            file, mapping = self._idle.pop()
            if len(mapping) >= byte_count and file.path.exists():
                return file, mapping
            file.close()
        # The spare capacity serves a matrix that grows by a row and a column in each call. Unused pages cost nothing.
        capacity = byte_count + byte_count // 4
        file = SharedFile(directory, "matrix")
        file.stream.truncate(capacity)
        return file, mmap.mmap(file.stream.fileno(), capacity)


def _copy_rows(source: NDArray[Any], target: NDArray[Any]) -> None:
    """Copy on two threads, which NumPy allows by releasing the GIL."""
    if target.nbytes < MIN_PARALLEL_COPY_BYTES:
        np.copyto(target, source)
        return
    middle = len(source) // 2
    thread = threading.Thread(target=np.copyto, args=(target[:middle], source[:middle]))
    thread.start()
    np.copyto(target[middle:], source[middle:])
    thread.join()
