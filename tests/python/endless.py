"""Work that only an interruption ends."""

import skirmish

# A round kills a unit or two, of a thousand million.
ENDLESS = """Immune System:
1000000000 units each with 1000000000 hit points with an attack that does 1 fire damage at initiative 1

Infection:
1000000000 units each with 600000000 hit points with an attack that does 1 fire damage at initiative 2
"""


def work_for_ever(threads=1):
    skirmish.solve(ENDLESS, mistakes="kills-round-up", budget=10**15, threads=threads)
