"""Runs a command on Python's values, and turns its trouble into exceptions."""

from __future__ import annotations

import itertools
import json
import os
import re
import sys
import traceback
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._child import Child, Reply
from ._record import Record
from ._solver import Solver

Source = str | bytes | os.PathLike[str] | Record
"""Text, bytes, a path, or a model or state. One line that names a file is a path."""

_FILE_NAME = re.compile(r"[^\n#]*\.[A-Za-z]\w{0,4}")
_TROUBLE = 2


class InputError(ValueError):
    """An input cannot be read. The message is the command line's, with the place marked."""

    file: str
    code: str
    line: int | None
    column: int | None


class LimitError(RuntimeError):
    """The budget is spent, or a number has grown too large."""


class InputWarning(UserWarning):
    """An input was read, but something in it may be a mistake."""


def load(source: Source, name: str) -> tuple[str, bytes]:
    """What to call the source in messages, and its bytes."""
    if isinstance(source, Record):
        return f"<{name}>", source.to_json().encode()
    if isinstance(source, bytes):
        return f"<{name}>", source
    if isinstance(source, str) and not _is_path(source):
        return f"<{name}>", source.encode(errors="surrogateescape")
    if not isinstance(source, str | os.PathLike):
        raise TypeError(f"the {name} must be text, bytes or a path, not {type(source).__name__}")
    return os.fsencode(source).decode(errors="replace"), Path(source).read_bytes()


def _is_path(text: str) -> bool:
    return "\n" not in text and bool(os.path.isfile(text) or _FILE_NAME.fullmatch(text))


def _values(value: object) -> list[str]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        return ["" if value is True else str(value)]
    return [str(each) for each in value]


def request(
    command: str,
    operands: list[str],
    files: dict[str, bytes],
    keywords: Mapping[str, object],
    solver: Solver | None = None,
    child: Child | None = None,
) -> Reply:
    """Runs a command. Each keyword that is neither None nor False is the option of that name."""
    options = {
        "--mistake" if name == "mistakes" else "--" + name.replace("_", "-"): _values(value)
        for name, value in keywords.items()
        if value is not None and value is not False
    }
    asked = child or Child.borrow()
    reply = asked.ask(command, operands, options, files, solver)
    if child is None:
        asked.give_back()
    if reply.status == _TROUBLE and "error" in (result := json.loads(reply.json.splitlines()[-1])):
        raise _exception(result, reply.remarks)
    if reply.status != 0 and not reply.text and "rule" not in keywords:
        raise LookupError(reply.remarks.removeprefix("skirmish: ").strip())
    if "warning:" in reply.remarks:
        warnings.warn(reply.remarks.strip(), InputWarning, stacklevel=_callers_level())
    return reply


def ask(command: str, source: Source, keywords: Mapping[str, object]) -> Reply:
    """Runs a command on one input."""
    name, content = load(source, "input")
    return request(command, [name], {name: content}, keywords)


def _callers_level() -> int:
    """The `stacklevel` at which a warning points to the user's line."""
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe(1)))
    ours = itertools.takewhile(
        lambda frame: frame.f_globals.get("__package__") == __package__, frames
    )
    return 1 + len(list(ours))


def _exception(result: dict[str, Any], remarks: str) -> Exception:
    found = result["error"]
    if found["code"] in ("usage", "budget", "limit") and not found.get("line"):
        message = "; ".join(filter(None, [found["message"], found.get("suggestion")]))
        # Python has keywords where the command line has options.
        message = re.sub(r"--([a-z][a-z0-9-]*)", lambda flag: flag[1].replace("-", "_"), message)
        return ValueError(message) if found["code"] == "usage" else LimitError(message)
    error = InputError(remarks.strip())
    error.file, error.code = result["file"], found["code"]
    error.line, error.column = found.get("line"), found.get("column")
    return error
