"""What pip has installed beside this package."""

from __future__ import annotations

import os
from functools import cache
from importlib import metadata
from pathlib import Path

_DISTRIBUTION = metadata.distribution("skirmish-aoc")
_PROGRAM = "skirmish.exe" if os.name == "nt" else "skirmish"

VERSION = _DISTRIBUTION.version


@cache
def program() -> Path:
    """The `skirmish` command of this very installation, whether or not it is on the PATH."""
    places = [Path(file.locate()) for file in _DISTRIBUTION.files or [] if file.name == _PROGRAM]
    # `pip install --target` moves it here, and does not record that.
    moved = Path(__file__).parents[1] / "bin" / _PROGRAM
    for place in (moved, *places):
        if place.is_file():
            return place.resolve()
    raise FileNotFoundError(f"{_PROGRAM} is missing from this installation: install it again")
