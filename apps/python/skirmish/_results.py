"""The results. Each has every key of its JSON; those that are most wanted are typed here."""

from __future__ import annotations

import json
from typing import Any, Literal

from ._child import Child
from ._pictures import model_as_svg
from ._record import Record, Report


class Model(Record):
    """A battle as it stands. It prints as puzzle text, and every function takes it as an input."""

    battle: Literal["cave", "armies"]
    rounds: int
    map: list[str] | None
    units: list[Record] | None
    immune_system: list[Record] | None
    infection: list[Record] | None

    def __str__(self) -> str:
        files = {"model": self.to_json().encode()}
        child = Child.borrow()
        reply = child.ask("parse", ["model"], {"--to": ["text"]}, files)
        child.give_back()
        return reply.text.rstrip("\n")

    def _repr_svg_(self) -> str:
        return model_as_svg(self._fields)


class State(Record):
    """A battle after some round. It prints as that round of a log, and is an input too."""

    round: int
    counts: bool
    events: list[Record]
    outcome: Record | None
    _text: str

    def __init__(self, line: str, text: str) -> None:
        vars(self).update(_json=line, _text=text)

    @property
    def model(self) -> Model:
        """Where everybody stands."""
        return Model(json.dumps(self._fields["state"], separators=(",", ":"), ensure_ascii=False))

    def __getattr__(self, name: str) -> Any:
        is_of_model = name in Model.__annotations__
        return getattr(self.model, name) if is_of_model else super().__getattr__(name)

    def __str__(self) -> str:
        return self._text.strip("\n")

    def _repr_svg_(self) -> str:
        return model_as_svg(self._fields["state"])


class Part(Record):
    """One part's answer, and the battle that gives it."""

    answer: int | None
    winner: str | None
    rounds: int | None
    reason: str | None
    attack_power: int | None
    boost: int | None


class Solution(Report):
    """Both answers."""

    battle: Literal["cave", "armies"]

    @property
    def part1(self) -> Part:
        """The battle as it is given."""
        return self._part("part1")

    @property
    def part2(self) -> Part:
        """The battle at the least attack power or boost that wins."""
        return self._part("part2")

    def _part(self, key: str) -> Part:
        if key not in self._fields:
            raise LookupError(f"{key} was not asked for")
        return Part(super().__getattr__(key).to_json())


class Fragment(Report):
    """What one grammar rule makes of some text. It prints as the tree."""

    matched: bool
    text: str
    value: Any
    nodes: list[Record]
    diagnostics: list[Record]


class Sweep(Report):
    """The outcome at each attack power or boost."""

    least: int | None
    rows: list[Record]


class Candidate(Record):
    """A way to come to a wrong answer."""

    mistakes: list[str]
    rules: list[str]
    could_be_chance: bool


class Diagnosis(Report):
    """What could have given an answer."""

    right: bool

    @property
    def candidates(self) -> list[Candidate]:
        """The likeliest first."""
        return [Candidate(each.to_json()) for each in super().__getattr__("candidates")]


class Comparison(Report):
    """Whether a log tells the true battle. It is true if it does."""

    agrees: bool
    round: int | None
    line: int | None
    rules: list[str] | None

    def __bool__(self) -> bool:
        return self.agrees


class Examination(Report):
    """How a solver did. It is true if the solver passed."""

    passed: bool
    rules: list[str]
    runs: int

    def __bool__(self) -> bool:
        return self.passed

    def assert_passed(self) -> None:
        """Fails a test with the whole report, unless the solver passed."""
        __tracebackhide__ = True  # pytest then points to the caller's line.
        if not self.passed:
            raise AssertionError(f"the solver did not pass\n\n{self}")

    def __repr__(self) -> str:
        return f"Examination(passed={self.passed}, rules={self.rules}, runs={self.runs})"
