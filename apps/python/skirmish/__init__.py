"""Solves, explains and debugs the battles of Advent of Code 2018, days 15 and 24."""

from ._commands import (
    check,
    compare,
    diagnose,
    explain,
    generate,
    parse,
    parse_rule,
    solve,
    sweep,
    timeline,
)
from ._installation import VERSION as __version__
from ._record import Record, Report
from ._request import InputError, InputWarning, LimitError, Source
from ._results import (
    Candidate,
    Comparison,
    Diagnosis,
    Examination,
    Fragment,
    Model,
    Part,
    Solution,
    State,
    Sweep,
)

__all__ = [
    "Candidate",
    "Comparison",
    "Diagnosis",
    "Examination",
    "Fragment",
    "InputError",
    "InputWarning",
    "LimitError",
    "Model",
    "Part",
    "Record",
    "Report",
    "Solution",
    "Source",
    "State",
    "Sweep",
    "__version__",
    "check",
    "compare",
    "diagnose",
    "explain",
    "generate",
    "parse",
    "parse_rule",
    "solve",
    "sweep",
    "timeline",
]
