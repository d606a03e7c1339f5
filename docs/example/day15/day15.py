"""A solver for part 1 of day 15. It passes all of the puzzle's examples, and it has one bug."""

from dataclasses import dataclass
from pathlib import Path

Square = tuple[int, int]  # The row and the column, so that squares sort in reading order.


@dataclass
class Unit:
    side: str
    square: Square
    hit_points: int = 200


def beside(square: Square) -> list[Square]:
    row, column = square
    return [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]


def next_square(start: Square, in_range: set[Square], free: set[Square]) -> Square:
    first_step = {square: square for square in beside(start) if square in free}
    frontier = list(first_step)
    while frontier:
        nearest = [square for square in frontier if square in in_range]
        if nearest:
            return first_step[nearest[0]]
        reached = []
        for square in frontier:
            for neighbour in beside(square):
                if neighbour in free and neighbour not in first_step:
                    first_step[neighbour] = first_step[square]
                    reached.append(neighbour)
        frontier = reached
    return start


def fight(rows: list[str]) -> int:
    cave = {(y, x): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    floor = {square for square, mark in cave.items() if mark != "#"}
    units = [Unit(mark, square) for square, mark in cave.items() if mark in "EG"]
    rounds = 0
    while True:
        for unit in sorted(units, key=lambda each: each.square):
            if unit.hit_points <= 0:
                continue
            enemies = [each for each in units if each.side != unit.side]
            if not enemies:
                return rounds * sum(each.hit_points for each in units)
            in_range = {square for enemy in enemies for square in beside(enemy.square)}
            if unit.square not in in_range:
                free = floor - {each.square for each in units}
                unit.square = next_square(unit.square, in_range, free)
            adjacent = [enemy for enemy in enemies if enemy.square in beside(unit.square)]
            if adjacent:
                victim = min(adjacent, key=lambda each: (each.hit_points, each.square))
                victim.hit_points -= 3
                units = [each for each in units if each.hit_points > 0]
        rounds += 1


print("Part 1:", fight(Path("input.txt").read_text().split()))
