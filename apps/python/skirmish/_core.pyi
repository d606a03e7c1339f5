from collections.abc import Callable

version: str

class LimitError(RuntimeError): ...

class Moment:
    json: str
    text: str

class Reply:
    status: int
    json: str
    text: str
    coloured: str
    remarks: str
    def next_moment(self) -> Moment | None: ...

def run(
    name: str,
    operands: list[str],
    options: dict[str, list[str]],
    files: dict[str, bytes],
    solver: Callable[[str, float], tuple[int, str, str, str, float]] | None,
) -> Reply: ...
