// A solver of the cave battle, as a user of Node.js might write it. The tests edit it and paste it.

import fs from 'node:fs';

const text = fs.readFileSync(0, 'utf8');

function battle(power) {
  const rows = text.trim().split('\n');
  const width = rows[0].length;
  const squares = [...rows.join('')];
  let units = squares.flatMap((kind, at) => ('EG'.includes(kind) ? [{ kind, at, hp: 200 }] : []));
  const around = (at) => [at - width, at - 1, at + 1, at + width];
  const distances = (start) => {
    const found = new Map([[start, 0]]);
    for (const [at, steps] of found) for (const next of around(at)) if (squares[next] === '.' && !found.has(next)) found.set(next, steps + 1);
    return found;
  };
  const nearest = (places, found) => places.filter((at) => found.has(at)).sort((a, b) => found.get(a) - found.get(b) || a - b)[0];
  for (let rounds = 0; ; rounds++) {
    units = units.filter((unit) => unit.hp > 0).sort((a, b) => a.at - b.at);
    for (const unit of units) {
      if (unit.hp <= 0) continue;
      const foes = units.filter((other) => other.hp > 0 && other.kind !== unit.kind);
      if (foes.length === 0) return rounds * units.reduce((sum, each) => sum + Math.max(0, each.hp), 0);
      const beside = () => foes.filter((foe) => around(unit.at).includes(foe.at));
      const goal = beside().length === 0 && nearest(foes.flatMap((foe) => around(foe.at)), distances(unit.at));
      if (goal) {
        squares[unit.at] = '.';
        unit.at = nearest(around(unit.at), distances(goal));
        squares[unit.at] = unit.kind;
      }
      const [victim] = beside().sort((a, b) => a.hp - b.hp || a.at - b.at);
      if (!victim || (victim.hp -= unit.kind === 'E' ? power : 3) > 0) continue;
      if (victim.kind === 'E' && power > 3) return null;
      squares[victim.at] = '.';
    }
  }
}

console.log('Part 1:', battle(3));
let power = 4;
while (battle(power) === null) power++;
console.log('Part 2:', battle(power));
