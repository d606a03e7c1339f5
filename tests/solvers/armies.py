"""A solver of the armies' battle, with bugs and habits that can be switched on.

    python3 armies.py [SWITCH]... [FILE]    reads standard input if no file is named
    python3 armies.py --list                each bug and the rule that it breaks

It shares nothing with the engine, so that tests can hold one against the other.
"""

import itertools
import re
import sys
from dataclasses import dataclass, replace
from functools import partial

BUGS = {
    "reads-one-clause": "reading",
    "keeps-the-comma": "reading",  # "fire," is no type that anybody deals
    "chooses-by-units": "choosing-order",
    "orders-choosers-once": "choosing-order",
    "shares-targets": "eligible-targets",
    "picks-the-immune": "eligible-targets",
    "targets-by-kills": "target",
    "tie-to-most-units": "target",
    "immune-system-strikes-first": "attack-order",
    "strikes-in-choosing-order": "attack-order",
    "damage-fixed-at-choosing": "damage",
    "weakness-triples": "damage",
    "rounds-kills": "kills",
    "wounds-carry-over": "kills",
    "negative-units-attack": "death",
    "stalemate-is-a-win": "ending",  # for whoever has more units
    "gives-up-on-a-lull": "ending",  # when the infection loses nobody for a round
    "scores-largest-group": "score",
    "boosts-in-tens": "search",
    "boosts-add-up": "search",  # the groups are not reset between trials
}
HABITS = [
    "chatty",
    "part-1-only",
    "part-2-only",
    "needs-10-groups",
    "needs-blank-line",
    "needs-no-newline",
    "examples-first",
    "to-stderr",
    "hangs-in-part-2",
]
EXAMPLE = """Immune System:
900 units each with 40 hit points with an attack that does 5 cold damage at initiative 1

Infection:
2000 units each with 50 hit points with an attack that does 3 fire damage at initiative 2"""
GROUP = re.compile(
    r"(\d+) units each with (\d+) hit points (?:\((.*)\) )?"
    r"with an attack that does (\d+) (\w+) damage at initiative (\d+)"
)

switches = set()


def on(name):
    return name in switches


@dataclass(eq=False)
class Group:
    army: str
    units: int
    hp: int
    traits: dict
    damage: int
    kind: str
    initiative: int
    wounds: int = 0

    @property
    def power(self):
        return self.units * self.damage

    def damage_to(self, other):
        factors = {"immune": 0, "weak": 3 if on("weakness-triples") else 2, None: 1}
        return self.power * factors[other.traits.get(self.kind)]


def parse_group(army, line):
    units, hp, clauses, damage, kind, initiative = GROUP.match(line).groups("")
    traits = {}
    for clause in clauses.split("; ")[: 1 if on("reads-one-clause") else 2]:
        trait, _, kinds = clause.partition(" to ")
        traits.update(dict.fromkeys(kinds.split(" " if on("keeps-the-comma") else ", "), trait))
    return Group(army, int(units), int(hp), traits, int(damage), kind, int(initiative))


def parse(text):
    groups = []
    for block in text.split("\n\n")[:2]:
        heading, *lines = block.split("\n") if on("needs-no-newline") else block.splitlines()
        if on("needs-10-groups"):
            lines = [lines[i] for i in range(10)]
        groups += [parse_group(heading.rstrip(":"), line) for line in lines]
    return groups


def choosing_order(groups):
    if on("chooses-by-units"):
        return sorted(groups, key=lambda group: (-group.units, -group.initiative))
    return sorted(groups, key=lambda group: (-group.power, -group.initiative))


def appeal(group, enemy):
    damage = group.damage_to(enemy)
    return (
        damage // enemy.hp if on("targets-by-kills") else damage,
        enemy.units if on("tie-to-most-units") else enemy.power,
        enemy.initiative,
    )


def choose_targets(groups):
    attacks = []
    taken = set()
    for group in groups:
        enemies = [
            enemy
            for enemy in groups
            if enemy.army != group.army
            and (enemy not in taken or on("shares-targets"))
            and (group.damage_to(enemy) > 0 or on("picks-the-immune"))
        ]
        if enemies:
            target = max(enemies, key=partial(appeal, group))
            taken.add(target)
            attacks.append((group, target, group.damage_to(target)))
    return attacks


def strike(target, damage):
    if on("wounds-carry-over"):
        kills, target.wounds = divmod(damage + target.wounds, target.hp)
    elif on("rounds-kills"):
        kills = round(damage / target.hp)
    else:
        kills = damage // target.hp
    target.units -= kills if on("negative-units-attack") else min(kills, target.units)


def fight(groups):
    attacks = choose_targets(groups)
    if not on("strikes-in-choosing-order"):
        attacks.sort(key=lambda attack: -attack[0].initiative)
    if on("immune-system-strikes-first"):
        attacks.sort(key=lambda attack: attack[0].army)
    for group, target, planned in attacks:
        if group.units != 0:
            strike(target, planned if on("damage-fixed-at-choosing") else group.damage_to(target))


def units_of(groups, army):
    return sum(group.units for group in groups if group.army == army)


def battle(start, boost):
    """Returns whether the immune system wins, and the units that are left."""
    groups = [replace(g, damage=g.damage + boost * (g.army == "Immune System")) for g in start]
    groups = choosing_order(groups)
    immune, infection = units_of(groups, "Immune System"), units_of(groups, "Infection")
    for rounds in itertools.count(1):
        fight(groups if on("orders-choosers-once") else choosing_order(groups))
        groups = [group for group in groups if group.units > 0]
        before = immune, infection
        immune, infection = units_of(groups, "Immune System"), units_of(groups, "Infection")
        if on("chatty"):
            print(f"Round {rounds}: immune system {immune}, infection {infection}")
        lull = on("gives-up-on-a-lull") and infection == before[1]
        if not immune or not infection or before == (immune, infection) or lull:
            break
    left = (
        max(group.units for group in groups) if on("scores-largest-group") else immune + infection
    )
    if on("chatty"):
        print(f"{left} units are left with a boost of {boost}")
    return (immune > infection if on("stalemate-is-a-win") else not infection), left


def part2(groups):
    boosts = itertools.count(0, 10 if on("boosts-in-tens") else 1)
    for boost in itertools.accumulate(boosts) if on("boosts-add-up") else boosts:
        wins, left = battle(groups, boost)
        if wins and not on("hangs-in-part-2"):
            return left


def solve(groups):
    for part, answer in (1, lambda: battle(groups, 0)[1]), (2, lambda: part2(groups)):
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
        text = file.read()
    if on("needs-blank-line"):
        _immune_system, _infection, _rest = text.split("\n\n")
    if on("examples-first"):
        solve(parse(EXAMPLE))
    solve(parse(text))


if __name__ == "__main__":
    main(sys.argv[1:])
