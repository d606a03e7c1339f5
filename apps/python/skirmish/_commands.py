"""The commands as functions. Their keywords are the command line's options."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Literal, TypedDict, TypeVar

from ._child import Child, Reply
from ._record import Report
from ._request import Source, ask, load, request
from ._results import Comparison, Diagnosis, Examination, Fragment, Model, Solution, State, Sweep
from ._solver import Solver

if TYPE_CHECKING:
    from typing_extensions import Unpack

Battle = Literal["cave", "armies", "15", "day15", "24", "day24", 15, 24]
Answer = int | Literal["hang"]
_Result = TypeVar("_Result", bound=Report)


class Options(TypedDict, total=False):
    """Which battle is fought. With `part=2`, it is the one at the least advantage that wins."""

    part: Literal[1, 2]
    elf_power: int
    boost: int
    mistakes: str | Iterable[str]
    budget: int


def _report(kind: type[_Result], reply: Reply) -> _Result:
    return kind(reply.json, reply.text, reply.html)


def parse(source: Source) -> Model:
    """Reads either battle."""
    return Model(ask("parse", source, {"json": True}).text)


def parse_rule(rule: str, text: str) -> Fragment:
    """Runs one rule of the grammar on a fragment. Text that does not match raises nothing."""
    keywords = {"rule": rule, "text": text}
    tree = request("parse", [], {}, keywords)
    return Fragment(
        request("parse", [], {}, {**keywords, "json": True}).text, tree.text + tree.remarks
    )


def solve(source: Source, *, threads: int | None = None, **options: Unpack[Options]) -> Solution:
    """Both answers, or with `part` only one."""
    return _report(Solution, ask("solve", source, {"threads": threads, **options}))


def timeline(source: Source, **options: Unpack[Options]) -> Iterator[State]:
    """The first state, and then the one after each round, which is fought when it is asked for."""
    name, content = load(source, "input")
    child = Child.borrow()  # It holds the battle, so it serves nothing else meanwhile.
    request("timeline", [name], {name: content}, options, child=child)
    return _states_in(child)


def _states_in(child: Child) -> Iterator[State]:
    while (moment := request("next", [], {}, {}, child=child)).json:
        yield State(moment.json, moment.text)
    child.give_back()


def explain(
    source: Source,
    round: int | None = None,
    *,
    unit: tuple[int, int] | str | None = None,
    group: tuple[str, int] | str | None = None,
    **options: Unpack[Options],
) -> Report:
    """The reasons for a round's turns, or for that of the unit at (x, y) or of (army, number)."""
    actor = {
        "unit": unit if isinstance(unit, str) else unit and ",".join(map(str, unit)),
        "group": group if isinstance(group, str) else group and ":".join(map(str, group)),
    }
    reply = ask("explain", source, {"round": round, **actor, **options})
    return Report(json.dumps({"text": reply.text}), reply.text, reply.html)


def sweep(
    source: Source, first: int | None = None, last: int | None = None, **options: Unpack[Options]
) -> Sweep:
    """The outcome at each attack power or boost from `first` to `last`."""
    return _report(Sweep, ask("sweep", source, {"from": first, "to": last, **options}))


def generate(
    battle: Battle,
    *,
    seed: int | None = None,
    exposes: str | None = None,
    size: int | None = None,
    width: int | None = None,
    height: int | None = None,
    units: int | None = None,
    groups: int | None = None,
) -> str:
    """The text of a new input. With `exposes`, that mistake changes its answer."""
    sizes = {"size": size, "width": width, "height": height, "units": units, "groups": groups}
    return request("generate", [str(battle)], {}, {"seed": seed, "exposes": exposes, **sizes}).text


def diagnose(
    source: Source,
    part1: Answer | None = None,
    part2: Answer | None = None,
    *,
    elf_power: int | None = None,
    boost: int | None = None,
    no_spoilers: bool = False,
    budget: int | None = None,
    threads: int | None = None,
) -> Diagnosis:
    """The bugs that would give these answers.

    With `elf_power` or `boost`, the last answer given is from one battle at that advantage.
    """
    answers = {"part1": part1, "part2": part2, "elf_power": elf_power, "boost": boost}
    effort = {"budget": budget, "threads": threads}
    keywords = {**answers, "no_spoilers": no_spoilers, **effort}
    return _report(Diagnosis, ask("diagnose", source, keywords))


def compare(
    source: Source, log: Source, *, no_spoilers: bool = False, **options: Unpack[Options]
) -> Comparison:
    """Finds where a solver's debug output first departs from the true battle."""
    files = [load(source, "input"), load(log, "log")]
    keywords = {"no_spoilers": no_spoilers, **options}
    return _report(
        Comparison, request("compare", [name for name, _ in files], dict(files), keywords)
    )


def check(
    battle: Battle,
    function: Callable[[str], object],
    *,
    input: Source | None = None,
    part: Literal[1, 2] | None = None,
    elf_power: int | None = None,
    boost: int | None = None,
    real_size: bool = False,
    no_spoilers: bool = False,
    timeout: float | None = None,
    time_limit: float | None = None,
    count: int | None = None,
    seed: int | None = None,
) -> Examination:
    """Finds the rules that a function breaks.

    The function takes an input's text, and returns part 1 or a pair of both parts. If it returns
    None, its answers are looked for in what it prints. `input` is your real input, `elf_power` or
    `boost` what you have set by hand, `timeout` the seconds for one call, and `time_limit` those
    for all.
    """
    if not callable(function):
        raise TypeError(f"check needs a function, not {type(function).__name__}")
    files = dict([] if input is None else [load(input, "input")])
    keywords = {
        "input": next(iter(files), None),
        "part": part,
        "elf_power": elf_power,
        "boost": boost,
        "real_size": real_size,
        "no_spoilers": no_spoilers,
        "timeout": timeout,
        "time_limit": time_limit,
        "count": count,
        "seed": seed,
    }
    solver = Solver(function)
    reply = request("check", [str(battle), "function"], files, keywords, solver)
    result = _report(Examination, reply)
    if not result.passed:
        solver.require_steady()
    return result
