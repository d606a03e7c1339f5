"""Runs the user's function where it can be stopped."""

from __future__ import annotations

import contextlib
import ctypes
import io
import threading
import time
import traceback
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

_MOST_PRINTED = 1 << 16
_GLANCE = 0.05
_GRACE = 1.0


class End(IntEnum):
    """In the order of Run::End."""

    FINISHED = 0
    CRASHED = 1
    TIMED_OUT = 2


class Run(NamedTuple):
    """One call."""

    end: End
    how: str = ""
    output: str = ""
    errors: str = ""
    seconds: float = 0


class _OutOfTime(BaseException):
    """Raised inside the user's function. `except Exception` lets it through."""


class _Tail(io.StringIO):
    """Keeps only the end of what is printed, since an endless loop may print."""

    def write(self, text: str) -> int:
        if self.tell() > 2 * _MOST_PRINTED:
            kept = self.getvalue()[-_MOST_PRINTED:]
            self.truncate(self.seek(0))
            super().write(kept)
        return super().write(text)


def _as_output(answers: object) -> str:
    if not isinstance(answers, tuple | list):
        return f"{answers}\n"
    return "".join(f"Part {part}: {answer}\n" for part, answer in enumerate(answers, 1))


class Solver:
    """Calls a function as `check` runs a program."""

    def __init__(self, function: Callable[[str], object]) -> None:
        self._function = function
        self._prints = False
        self._first: tuple[str, float, Run] | None = None

    def __call__(self, text: str, limit: float) -> Run:
        runs: list[Run] = []
        printed = _Tail()
        thread = threading.Thread(target=self._call, args=(text, printed, runs), daemon=True)
        start = time.monotonic()
        with contextlib.redirect_stdout(printed):
            thread.start()
            try:
                # In short waits, since on Windows a long one is deaf to Ctrl-C.
                while thread.is_alive() and time.monotonic() < start + limit:
                    thread.join(_GLANCE)
            finally:
                seconds = time.monotonic() - start
                _stop(thread)
        run = runs[0] if runs else Run(End.TIMED_OUT)
        if self._first is None and run.end == End.FINISHED:
            self._first = (text, limit, run)
        return run._replace(seconds=seconds)

    def _call(self, text: str, printed: _Tail, runs: list[Run]) -> None:
        with contextlib.suppress(_OutOfTime):
            try:
                answers = self._function(text)
                self._prints = answers is None
                output = printed.getvalue() if self._prints else _as_output(answers)
                runs.append(Run(End.FINISHED, output=output))
            except BaseException as error:
                is_late = isinstance(error, _OutOfTime)
                frames = error.__traceback__ and error.__traceback__.tb_next
                lines = traceback.format_exception(type(error), error, frames, limit=-6)
                if is_late:
                    lines[-1] = "It was stopped here.\n"
                end = End.TIMED_OUT if is_late else End.CRASHED
                runs.append(Run(end, type(error).__name__, printed.getvalue(), "".join(lines)))

    def require_steady(self) -> None:
        """A program starts afresh for each input, but a function may remember the last."""
        if self._first is None:
            return
        text, limit, first = self._first
        again = self(text, limit)
        # What is printed may hold a time, so only what is returned must be the same.
        if again.end != first.end or (not self._prints and again.output != first.output):
            raise ValueError(
                f"for one input the function gave {first.output.strip()!r} at first and "
                f"{again.output.strip() if again.end == End.FINISHED else again.how!r} later, so "
                "no rule can be blamed: look for a global, a cache or a default argument that "
                "one call leaves changed for the next"
            )


def _stop(thread: threading.Thread) -> None:
    """A thread that waits in a call to C cannot be stopped; it ends when that returns."""
    deadline = time.monotonic() + _GRACE
    while thread.is_alive() and thread.ident and time.monotonic() < deadline:
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident), ctypes.py_object(_OutOfTime)
        )
        thread.join(4 * _GLANCE)
