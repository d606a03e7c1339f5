"""The program, kept running as a child process. apps/cli/server/server.hpp has the protocol."""

from __future__ import annotations

import contextlib
import errno
import json
import os
import subprocess
import weakref
from typing import IO, Any, NamedTuple, cast

from ._installation import program
from ._solver import Solver

_MOST_IDLE = 4
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second.
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Reply(NamedTuple):
    """All that a command said."""

    status: int
    json: str
    text: str
    html: str
    remarks: str


class Child:
    """Answers one question at a time, so each thread, and each call within a call, borrows its own.

    It is ended when nothing refers to it. If Python is killed, it sees its pipes close.
    """

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [program(), "--serve-python"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=_NO_WINDOW,
        )
        self._questions = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._end = weakref.finalize(self, _end, self._process)
        _living.add(self)

    @staticmethod
    def borrow() -> Child:
        """One that is idle, or else a new one."""
        with contextlib.suppress(IndexError):
            while True:
                child = _idle.pop()
                if child._process.poll() is None:
                    return child
        return Child()

    def give_back(self) -> None:
        """Keeps it for the next question."""
        if len(_idle) < _MOST_IDLE:
            _idle.append(self)

    def ask(
        self,
        command: str,
        operands: list[str],
        options: dict[str, list[str]],
        files: dict[str, bytes],
        solver: Solver | None = None,
    ) -> Reply:
        """Any exception meanwhile, such as that of Ctrl-C, ends the child with its work."""
        question = {"command": command, "operands": operands, "options": options, "files": [*files]}
        try:
            message = self._exchange(_encoded(question), *files.values())
            while solver and "input" in message:
                run = solver(message["input"], message["limit"])
                message = self._exchange(_encoded(run._asdict()))
            return Reply(**message["answer"])
        except BaseException:
            self._end()
            raise

    def _exchange(self, *blocks: bytes) -> Any:
        if self._questions.closed:
            raise ChildProcessError("the skirmish program has ended, or belongs to another process")
        try:
            self._questions.write(b"".join(b"%016d%b" % (len(each), each) for each in blocks))
            self._questions.flush()
        except OSError as error:
            if error.errno not in _CLOSED_PIPE:  # Such as a TimeoutError from a signal's handler.
                raise
        while (line := self._replies.readline()) == b"\n":
            pass  # It is still at work.
        if not line.endswith(b"\n"):
            status = self._process.wait()
            raise ChildProcessError(
                f"the skirmish program ended unexpectedly, with status {status}"
            )
        return json.loads(line)

    def _disown(self) -> None:
        """Closes our copies of its pipes, without writing what is buffered or taking any lock."""
        for pipe in self._questions, self._replies:
            cast(Any, pipe).raw.close()
        self._process.returncode = 0


_idle: list[Child] = []
_living: weakref.WeakSet[Child] = weakref.WeakSet()


def _encoded(message: dict[str, Any]) -> bytes:
    return json.dumps(message, ensure_ascii=False).encode(errors="replace")


def _end(process: subprocess.Popen[bytes]) -> None:
    # Leaving the block closes its pipes, and waits for it.
    with contextlib.suppress(OSError, ValueError), process:
        process.kill()


def _disown_all() -> None:
    """A forked Python, as of multiprocessing, must not talk to its parent's children."""
    for child in _living:
        child._disown()
    _idle.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
