"""Runs the user's Python program on one input after another, as if each were a new process."""

import builtins
import io
import json
import linecache
import os
import pathlib
import re
import shutil
import sys
import traceback
import types
from typing import Any

FINISHED, CRASHED, FLOODED = 0, 1, 3  # As in Run::End.
INPUT, SCRIPT = "/tmp/input.txt", "solver.py"
MOST_PRINTED = 32 << 20
KEPT_AT_EACH_END = 200_000
FOLDER = "/tmp/project"
SAVED_OR_CODE = re.compile(r"(?i)(cache|answer|result|output)[^/]*$|\.(py|pkl|pickle|json)$")
real_open = io.open


class Flood(BaseException):
    """The program prints without end."""


class Printed(io.TextIOWrapper):
    """A standard stream that keeps what is written."""

    def __init__(self) -> None:
        self.kept = io.BytesIO()
        super().__init__(self.kept, encoding="utf-8", errors="replace", write_through=True)

    def write(self, text: str) -> int:
        if self.kept.tell() > MOST_PRINTED:
            raise Flood
        return super().write(text)

    def close(self) -> None:
        """What was written is still wanted."""

    def text(self) -> str:
        whole = self.kept.getvalue()
        if len(whole) > 2 * KEPT_AT_EACH_END:
            whole = whole[:KEPT_AT_EACH_END] + b"\n" + whole[-KEPT_AT_EACH_END:]
        return whole.decode(errors="replace")


def is_missing(file: Any) -> bool:
    try:
        os.stat(file)
    except (FileNotFoundError, NotADirectoryError):
        return True
    return False


def open_input(file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
    """Standard input, and any file that is not there, is the puzzle's input."""
    is_input = file in (0, "/dev/stdin") or (not isinstance(file, int) and is_missing(file))
    if is_input and "r" not in mode and not isinstance(file, int):
        # It was told that the folder is there, if it asked.
        os.makedirs(os.path.dirname(os.path.abspath(file)), exist_ok=True)
    return real_open(INPUT if is_input and "r" in mode else file, mode, *more, **named)


def may_be_input(file: Any) -> bool:
    """A solver that asks for its input finds it; one that asks for what it has saved does not."""
    return not isinstance(file, int) and is_missing(file) and not SAVED_OR_CODE.search(str(file))


def or_input(question: Any) -> Any:
    """Makes a function such as `os.path.exists` answer for the input."""

    def answer(file: Any, *more: Any, **named: Any) -> Any:
        is_solvers = sys._getframe(1).f_code.co_filename == SCRIPT  # And not the library's.
        asked = pathlib.Path(INPUT) if is_solvers and may_be_input(file) else file
        return question(asked, *more, **named)

    return answer


def crashed_line(error: BaseException) -> int | None:
    """The innermost line of the user's own program."""
    if isinstance(error, SyntaxError) and error.filename == SCRIPT:
        return error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    return next((frame.lineno for frame in reversed(frames) if frame.filename == SCRIPT), None)


class Solver:
    """One program."""

    def __init__(self) -> None:
        self.source = ""
        self.arguments: list[str] | None = None
        builtins.open = io.open = open_input
        for owner, names in (
            (os, ["access"]),
            (os.path, ["exists", "isfile", "getsize"]),
            (pathlib.Path, ["exists", "is_file"]),
        ):
            for name in names:
                setattr(owner, name, or_input(getattr(owner, name)))

    def __call__(self, text: str, source: str) -> str:
        self.source = source
        with real_open(INPUT, "w", encoding="utf-8") as file:
            file.write(text)
        run = self.run(self.arguments or [])
        if self.arguments is None:
            # A program that fails without the input's name may want it.
            named = run if run["end"] == FINISHED else self.run([INPUT])
            wants_name = run["end"] != FINISHED and named["errors"] != run["errors"]
            self.arguments, run = ([INPUT], named) if wants_name else ([], run)
        return json.dumps(run)

    def run(self, arguments: list[str]) -> dict[str, Any]:
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
        os.mkdir(FOLDER)
        os.chdir(FOLDER)
        with real_open(SCRIPT, "w", encoding="utf-8") as script:
            script.write(self.source)  # For tracebacks to quote.
        linecache.clearcache()
        main = types.ModuleType("__main__")
        main.__file__ = os.path.abspath(SCRIPT)
        output, errors = Printed(), Printed()
        sys.modules["__main__"], sys.argv = main, [SCRIPT, *arguments]
        sys.stdout, sys.stderr = output, errors
        end, how, line = FINISHED, "", None
        try:
            with real_open(INPUT, encoding="utf-8") as sys.stdin:
                exec(compile(self.source, SCRIPT, "exec", dont_inherit=True), vars(main))
        except Flood:
            end = FLOODED
        except SystemExit as leaving:
            if leaving.code not in (None, 0):
                end, how = CRASHED, f"exit({leaving.code!r})"
        except BaseException as error:
            end, how = CRASHED, type(error).__name__
            frames = error.__traceback__ and error.__traceback__.tb_next
            errors.kept.write("".join(traceback.format_exception(None, error, frames, -6)).encode())
            line = crashed_line(error)
        finally:
            if "fileinput" in sys.modules:
                sys.modules["fileinput"].close()
        printed = {"output": output.text(), "errors": errors.text()}
        return {"end": end, "how": how, "line": line, **printed}
