"""Shows a call's progress on standard error."""

import sys
import time


class ProgressDisplay:
    """Redraws one line in a terminal or a notebook. Elsewhere it logs a line whenever the elapsed time has doubled."""

    def __init__(self) -> None:
        self._start_time = time.monotonic()
        self._next_seconds = 1.0
        self._drawn_width = 0

    def show_status(self, status: str) -> None:
        elapsed_seconds = time.monotonic() - self._start_time
        if elapsed_seconds < self._next_seconds or sys.stderr is None:
            return
        if sys.stderr.isatty() or "ipykernel" in sys.modules:
            print("\r" + status.ljust(self._drawn_width), end="", file=sys.stderr, flush=True)
            self._drawn_width = len(status)
        else:
            print(f"saddlery: {status}", file=sys.stderr, flush=True)
            self._next_seconds = 2 * elapsed_seconds

    def clear_line(self) -> None:
        if self._drawn_width:
            print("\r" + " " * self._drawn_width + "\r", end="", file=sys.stderr, flush=True)
