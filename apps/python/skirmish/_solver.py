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


class _Call(threading.Thread):
    """One call of the function. After Ctrl-C in a `join`, `is_alive` is wrong, so it has an event."""

    def __init__(self, function: Callable[[str], object], text: str) -> None:
        super().__init__(daemon=True)
        self._function, self._text = function, text
        self._has_left_function = False
        self.is_over = threading.Event()
        self.printed = _Tail()
        self.returned_none = False
        self.result = Run(End.TIMED_OUT)

    def run(self) -> None:
        with contextlib.suppress(_OutOfTime):
            try:
                self.result = self._outcome()
            finally:
                self.is_over.set()

    def _outcome(self) -> Run:
        try:
            answers = self._function(self._text)
            self.returned_none = answers is None
            output = self.printed.getvalue() if answers is None else _as_output(answers)
            self._has_left_function = True
            return Run(End.FINISHED, output=output)
        except BaseException as error:
            self._has_left_function = True
            is_late = isinstance(error, _OutOfTime)
            frames = error.__traceback__ and error.__traceback__.tb_next
            lines = traceback.format_exception(type(error), error, frames, limit=-6)
            if is_late:
                lines[-1] = "It was stopped here.\n"
            end = End.TIMED_OUT if is_late else End.CRASHED
            return Run(end, type(error).__name__, self.printed.getvalue(), "".join(lines))

    def stop(self) -> None:
        """A thread that waits in a call to C cannot be stopped; it ends when that returns."""
        deadline = time.monotonic() + _GRACE
        while self.ident and not self._has_left_function and time.monotonic() < deadline:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self.ident), ctypes.py_object(_OutOfTime)
            )
            self.is_over.wait(4 * _GLANCE)
        if self._has_left_function:
            self.join()


class Solver:
    """Calls a function as `check` runs a program."""

    def __init__(self, function: Callable[[str], object]) -> None:
        self._function = function
        self._prints = False
        self._first: tuple[str, float, Run] | None = None

    def __call__(self, text: str, limit: float) -> Run:
        call = _Call(self._function, text)
        start = time.monotonic()
        with contextlib.redirect_stdout(call.printed):
            try:
                call.start()
                # In short waits, since on Windows a long one is deaf to Ctrl-C.
                while not call.is_over.is_set() and time.monotonic() < start + limit:
                    call.is_over.wait(_GLANCE)
            finally:
                seconds = time.monotonic() - start
                call.stop()
        run = call.result
        if run.end == End.FINISHED:
            self._prints = call.returned_none
        if self._first is None and run.end == End.FINISHED:
            self._first = (text, limit, run)
        return run._replace(seconds=seconds)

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
