"""Stands in for a right solver, by asking skirmish. It imports little, so that it starts fast."""

import os


def solve(text: str) -> list[str]:
    (their_input, to_them), (from_them, their_output) = os.pipe(), os.pipe()
    streams = [(os.POSIX_SPAWN_DUP2, their_input, 0), (os.POSIX_SPAWN_DUP2, their_output, 1)]
    os.posix_spawnp("skirmish", ["skirmish", "solve", "-q"], os.environ, file_actions=streams)
    os.close(their_output)
    with open(to_them, "w") as pipe:
        pipe.write(text)
    with open(from_them) as pipe:
        return pipe.read().split()


def show(text: str) -> None:
    one, two = solve(text)
    print(f"Part 1: {one}\nPart 2: {two}")
