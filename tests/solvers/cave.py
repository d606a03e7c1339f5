"""A solver of the cave battle, with bugs and habits that can be switched on.

    python3 cave.py [SWITCH]... [FILE]      reads standard input if no file is named
    python3 cave.py --list                  each bug and the rule that it breaks

It shares nothing with the engine, so that tests can hold one against the other.
"""

import itertools
import sys
from collections import deque
from dataclasses import dataclass

BUGS = {
    "eats-first-column": "reading",  # slices off the border, and one column too many
    "elves-go-first": "turn-order",
    "sorts-by-column": "turn-order",
    "moves-or-attacks": "when-to-move",
    "chases-the-weakest": "when-to-move",  # leaves a neighbour for a weaker enemy two steps away
    "walks-past-friends": "obstacles",  # plans through them, and waits if one is in the way
    "first-square-found": "destination",
    "last-square-wins": "destination",
    "steps-sideways-first": "step",
    "hits-the-strongest": "victim",
    "victim-by-birth": "victim",  # ties go to whoever was read first
    "goblins-hit-for-four": "damage",
    "survives-at-zero": "death",
    "corpses-block": "death",  # until the round is over
    "counts-last-round": "ending",
    "scores-the-dead": "score",  # their hit points below zero are summed too
    "one-elf-may-die": "search",
    "even-powers-only": "search",
}
HABITS = [
    "chatty",
    "part-1-only",
    "part-2-only",
    "needs-32x32",
    "needs-blank-line",
    "needs-no-newline",
    "examples-first",
    "to-stderr",
    "hangs-in-part-2",
]
EXAMPLE = ["######", "#E..G#", "#.#..#", "#G..E#", "#..G.#", "######"]

switches = set()


def on(name):
    return name in switches


@dataclass
class Unit:
    race: str
    pos: tuple
    power: int
    hp: int = 200

    @property
    def alive(self):
        return self.hp >= 0 if on("survives-at-zero") else self.hp > 0


def parse(text):
    if on("needs-blank-line"):
        text = text[: text.index("\n\n")]
    rows = text.split("\n") if on("needs-no-newline") else text.split()
    size = (32, 32) if on("needs-32x32") else (len(rows), len(rows[0]))
    return ["".join(rows[y][x] for x in range(size[1])) for y in range(size[0])]


def around(pos):
    y, x = pos
    return [(y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)]


def distances(start, free):
    seen = {start: 0}
    queue = deque([start])
    while queue:
        pos = queue.popleft()
        for other in around(pos):
            if other in free and other not in seen:
                seen[other] = seen[pos] + 1
                queue.append(other)
    return seen


def move(unit, enemies, free, friends):
    passable = free | friends if on("walks-past-friends") else free
    in_range = {pos for enemy in enemies for pos in around(enemy.pos) if pos in free}
    away = distances(unit.pos, passable)
    reachable = [pos for pos in away if pos in in_range]
    if not reachable:
        return
    if on("last-square-wins"):
        reachable.sort(reverse=True)
    elif not on("first-square-found"):
        reachable.sort()
    back = distances(min(reachable, key=away.get), passable)
    up, left, right, down = around(unit.pos)
    steps = [left, right, up, down] if on("steps-sideways-first") else [up, left, right, down]
    step = min((pos for pos in steps if pos in back), key=back.get)
    if step in free:
        unit.pos = step


def attack(unit, enemies):
    near = [enemy for enemy in enemies if enemy.pos in around(unit.pos)]
    if not near:
        return
    if not on("victim-by-birth"):
        near.sort(key=lambda enemy: enemy.pos)
    choose = max if on("hits-the-strongest") else min
    choose(near, key=lambda enemy: enemy.hp).hp -= unit.power


def take_turn(unit, enemies, free, friends):
    near = [enemy for enemy in enemies if enemy.pos in around(unit.pos)]
    if not near:
        move(unit, enemies, free, friends)
        if on("moves-or-attacks"):
            return
    elif on("chases-the-weakest"):
        weakest = min(enemies, key=lambda enemy: enemy.hp)
        beside = [pos for pos in around(unit.pos) if pos in free and pos in around(weakest.pos)]
        if beside:
            unit.pos = beside[0]
    attack(unit, enemies)


def turn_order(unit):
    if on("elves-go-first"):
        return unit.race, unit.pos
    return unit.pos[::-1] if on("sorts-by-column") else unit.pos


def play_round(floor, units):
    """Returns whether the round was played to its end."""
    starters = sorted((unit for unit in units if unit.alive), key=turn_order)
    for unit in starters:
        if not unit.alive:
            continue
        living = [other for other in units if other.alive]
        enemies = [other for other in living if other.race != unit.race]
        if not enemies:
            return False
        taken = {other.pos for other in (starters if on("corpses-block") else living)}
        friends = {other.pos for other in living if other.race == unit.race and other is not unit}
        take_turn(unit, enemies, floor - taken, friends)
    return True


def show(rows, units, rounds):
    print(f"After {rounds} rounds:")
    for y, row in enumerate(rows):
        here = {unit.pos[1]: unit for unit in units if unit.alive and unit.pos[0] == y}
        line = "".join(
            here[x].race if x in here else "#" if c == "#" else "." for x, c in enumerate(row)
        )
        print(line, *(f"{here[x].race}({here[x].hp})" for x in sorted(here)))


def battle(rows, elf_power):
    """Returns the outcome, and how many elves died."""
    power = {"E": elf_power, "G": 4 if on("goblins-hit-for-four") else 3}
    first = 2 if on("eats-first-column") else 1
    squares = {(y, x): c for y, row in enumerate(rows) for x, c in enumerate(row) if x >= first}
    floor = {pos for pos, c in squares.items() if c != "#"}
    units = [Unit(c, pos, power[c]) for pos, c in squares.items() if c in power]
    rounds = 0
    while units and play_round(floor, units):
        rounds += 1
        if on("chatty"):
            show(rows, units, rounds)
    if on("counts-last-round"):
        rounds += 1
    hp = sum(unit.hp for unit in units if unit.alive or on("scores-the-dead"))
    if on("chatty"):
        print(f"Outcome with power {elf_power}: {rounds} * {hp} = {rounds * hp}")
    return rounds * hp, sum(unit.race == "E" and not unit.alive for unit in units)


def part2(rows):
    for power in itertools.count(4, 2 if on("even-powers-only") else 1):
        outcome, losses = battle(rows, power)
        if losses <= (1 if on("one-elf-may-die") else 0) and not on("hangs-in-part-2"):
            return outcome


def solve(rows):
    for part, answer in (1, lambda: battle(rows, 3)[0]), (2, lambda: part2(rows)):
        if not on(f"part-{3 - part}-only"):
            value = answer()
            if not on("chatty"):
                print(f"Part {part}: {value}", file=sys.stderr if on("to-stderr") else sys.stdout)


def main(words):
    if words == ["--list"]:
        print("\n".join(f"{bug} {rule}" for bug, rule in BUGS.items()))
        return
    switches.update(word for word in words if word in BUGS or word in HABITS)
    files = [word for word in words if word not in switches]
    with open(files[0] if files else 0) as file:
        rows = parse(file.read())
    if on("examples-first"):
        solve(EXAMPLE)
    solve(rows)


if __name__ == "__main__":
    main(sys.argv[1:])
