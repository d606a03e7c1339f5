"""Immutable views of the command line's JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NoReturn

from ._pictures import report_as_html


class Record:
    """A JSON object whose keys are attributes. Each list that it hands out is a copy."""

    _json: str

    def __init__(self, text: str) -> None:
        vars(self)["_json"] = text

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    def to_json(self) -> str:
        """The line that the command prints with `--json`."""
        return self._json.rstrip("\n")

    def to_dict(self) -> dict[str, Any]:
        """That line as plain dictionaries and lists."""
        fields: dict[str, Any] = json.loads(self._json)
        return fields

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name in self._fields:
            return _viewed(self._fields[name])
        if name in type(self).__annotations__:
            return None  # The JSON leaves out what does not apply.
        raise AttributeError(f"{type(self).__name__} has no {name!r}", name=name, obj=self)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *self._fields]

    def _meaning(self) -> str:
        """The same input gives an equal result, wherever it came from."""
        return json.dumps({key: value for key, value in self._fields.items() if key != "file"})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self._meaning())

    def __repr__(self) -> str:
        fields = ", ".join(f"{key}={_viewed(value)!r}" for key, value in self._fields.items())
        return f"{type(self).__name__}({fields})"


def _viewed(value: Any) -> Any:
    if isinstance(value, dict):
        return Record(json.dumps(value, separators=(",", ":"), ensure_ascii=False))
    return [_viewed(each) for each in value] if isinstance(value, list) else value


class Report(Record):
    """A result that prints as the command line's report."""

    _text: str
    _html: str

    def __init__(self, line: str, text: str, html: str = "") -> None:
        vars(self).update(_json=line, _text=text, _html=html)

    def __str__(self) -> str:
        return self._text.strip("\n")

    def _repr_html_(self) -> str:
        return report_as_html(self._html, self._text)
