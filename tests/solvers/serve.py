"""Runs the solvers beside it many times in one process, for tests that would be slow to start them.

Each line of input is JSON with `battle`, `switches` and `input`. Each line of output has `end`
("finished", "crashed" or "timed_out") and `output`. A run is timed by its rounds, not by the clock.
"""

import contextlib
import functools
import io
import json
import sys
from collections.abc import Callable
from types import ModuleType

import armies
import cave

# Each solver, the function with which it plays a round, and more rounds than any probe needs.
SOLVERS = {"cave": (cave, "play_round", 3_000), "armies": (armies, "fight", 40_000)}


class Clock:
    rounds_left = 0

    def counting(self, play: Callable[..., object]) -> Callable[..., object]:
        def counted(*arguments: object) -> object:
            self.rounds_left -= 1
            if self.rounds_left < 0:
                raise TimeoutError
            return play(*arguments)

        return counted


clock = Clock()


def end_of_run(solver: ModuleType, text: str) -> str:
    try:
        solver.solve(solver.parse(text))
    except TimeoutError:
        return "timed_out"
    except (ValueError, IndexError, AttributeError):
        return "crashed"
    return "finished"


@functools.cache
def reply_to(line: str) -> str:
    request = json.loads(line)
    solver, _, clock.rounds_left = SOLVERS[request["battle"]]
    solver.switches.clear()
    solver.switches.update(request["switches"].split())
    with contextlib.redirect_stdout(io.StringIO()) as output:
        end = end_of_run(solver, request["input"])
    return json.dumps({"end": end, "output": output.getvalue()})


def main() -> None:
    for solver, play, _ in SOLVERS.values():
        setattr(solver, play, clock.counting(getattr(solver, play)))
    for line in sys.stdin:
        print(reply_to(line), flush=True)


if __name__ == "__main__":
    main()
