// The cave. A square is its name, as in "3,4"; packed, it is its index in reading order.

import { badge, caption, counted, heading, html, listed, svg } from './dom.js';
import { explainNotes, isOverruled, unpackNotes } from './overruled.js';

/**
 * @typedef {{width: number, height: number, walls: string}} Cave
 * @typedef {{id: number, side: number, at: string, hitPoints: number}} Unit Its `id` is the square on which it began the battle.
 * @typedef {{at: string, before: number, left: number, fatal: boolean}} Blow
 * @typedef {ReturnType<typeof unpackTurn>} CaveTurn
 * @typedef {import('./timeline.js').Moment<Unit[], CaveTurn>} CaveMoment
 */

const species = ['Elf', 'Goblin'];

/** In the order of cave::Movement. */
const movements = /** @type {const} */ (['moved', 'engaged', 'noneInRange', 'unreachable', 'noEnemy', 'dead', 'overruled']);
const whyItStays = {
  engaged: 'An enemy is adjacent already.',
  noneInRange: 'No enemy has an open square beside it.',
  unreachable: 'No open path leads to a square in range.',
  noEnemy: 'No enemy is left, so the battle ends.',
  dead: 'It is dead, and yet it has a turn.',
  overruled: 'By the rules it would move.',
};

/** @param {number[]} packed @param {number[][]} pool @param {(index: number) => string} squareAt */
function unpackTurn([action, victim, before, left, fatal], pool, squareAt) {
  const [side, from, to, movement, reasons, notes] = pool[action];
  const lists = pool[reasons].map((list) => pool[list]);
  const [inRange, reachable, nearest, chosen, steps, bestSteps, adjacent, weakest] =
    [0, 1, 3, 4, 5, 7, 8, 9].map((place) => lists[place].map(squareAt));
  /** @type {?Blow} */
  const blow = victim === undefined ? null : { at: squareAt(victim), before, left, fatal: fatal === 1 };
  return {
    side, from: squareAt(from), to: squareAt(to), blow, movement: movements[movement], overruled: unpackNotes(notes, pool),
    inRange, reachable, distances: lists[2], nearest, chosen, steps, stepDistances: lists[6], bestSteps, adjacent, weakest,
  };
}

/** @param {Unit[]} units @param {CaveTurn} turn */
const unitOf = (units, turn) =>
  units.find((unit) => unit.at === turn.from && unit.side === turn.side && turn.movement !== 'dead');

/** @param {Unit[]} units @param {CaveTurn} turn */
function applyTurn(units, turn) {
  const { blow } = turn;
  const actor = unitOf(units, turn);
  return units.flatMap((unit) => {
    if (unit === actor) return [{ ...unit, at: turn.to }];
    if (!blow || unit.at !== blow.at || unit.hitPoints !== blow.before) return [unit];
    return blow.fatal ? [] : [{ ...unit, hitPoints: blow.left }];
  });
}

/** @param {string} square */
const centreOf = (square) => square.split(',').map((coordinate) => Number(coordinate) + 0.5);

/** One rectangle for each run of floor. Walls are packed six to a character, counted from '?'. @param {Cave} cave */
function floorPath(cave) {
  const isWall = (/** @type {number} */ square) => ((cave.walls.charCodeAt(Math.floor(square / 6)) - 63) >> square % 6) & 1;
  let path = '';
  for (let y = 0; y < cave.height; y++) {
    for (let x = 0, start = 0; x <= cave.width; x++) {
      if (x < cave.width && !isWall(y * cave.width + x)) continue;
      if (x > start) path += `M${start} ${y}H${x}v1H${start}z`;
      start = x + 1;
    }
  }
  return path;
}

/** @param {Unit} unit */
const describeUnit = ({ side, at, hitPoints }) => `${species[side]} at ${at}: ${counted(hitPoints, 'hit point')}`;

/** @param {Unit} unit */
function makeToken({ id, side }) {
  const shape = (/** @type {string} */ kind) =>
    side === 0 ? svg('circle', { class: kind, r: 0.38 }) : svg('path', { class: kind, d: 'M0-.46L.46 0 0 .46-.46 0z' });
  const reach = svg('rect', { class: 'reach', x: -0.5, y: -0.5, width: 1, height: 1 });
  return svg('g', { class: `unit side${side}`, 'data-actor': id }, [svg('title'), shape('health'), shape('body'), reach]);
}

/** A shape drawn pointing right, put on the edge between two squares. @param {string} from @param {string} to @param {string} kind @param {string} d */
function between(from, to, kind, d) {
  const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return svg('path', { class: kind, d, transform: `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${degrees})` });
}

/** @param {CaveTurn} turn @param {boolean} isOver The step is drawn on whichever square the unit is not on. */
function actionMarks({ side, from, to, blow }, isOver) {
  const [kind, shape] = isOver ? [`move side${side}`, 'M-.3-.16L-.12 0-.3 .16'] : ['step', 'M0-.24L.32 0 0 .24z'];
  const marks = from === to ? [] : [between(from, to, kind, shape)];
  if (blow) marks.push(between(to, blow.at, 'blow', 'M-.16-.19L.22 0-.16 .19-.07 0z'));
  if (blow?.fatal) {
    marks.push(svg('path', { class: `death side${1 - side}`, d: `M${centreOf(blow.at)}m-.22-.22l.44 .44m0-.44l-.44 .44` }));
  }
  return marks;
}

/** @param {CaveTurn} turn */
function reasonMarks(turn) {
  const tile = (/** @type {string} */ kind) => (/** @type {string} */ square) => {
    const [x, y] = centreOf(square);
    return svg('rect', { class: `tile ${kind}`, x: x - 0.44, y: y - 0.44, width: 0.88, height: 0.88, rx: 0.16 });
  };
  const distances = turn.reachable.map((square, index) => {
    const [x, y] = centreOf(square);
    const kind = turn.chosen.includes(square) ? 'distance on-chosen' : 'distance';
    return svg('text', { class: kind, transform: `translate(${x} ${y}) scale(.04)` }, [String(turn.distances[index])]);
  });
  return [
    ...turn.inRange.map(tile('in-range')), ...turn.reachable.map(tile('reachable')), ...turn.nearest.map(tile('nearest')),
    ...turn.chosen.map(tile('chosen')), ...turn.adjacent.map(tile('adjacent')), tile('self')(turn.from), ...distances,
  ];
}

/** @param {CaveTurn} turn @returns {string[][]} Rows of kind, label and text. */
function explainMove(turn) {
  const { inRange, reachable, nearest, chosen, bestSteps } = turn;
  const range = inRange.length > 0 ? [['in-range', 'In range', `${counted(inRange.length, 'open square')} beside an enemy.`]] : [];
  if (turn.movement !== 'moved') return [...range, ['self', 'Stays', whyItStays[turn.movement]]];
  const options = listed(turn.steps.map((square, i) => `${square} (${turn.stepDistances[i]})`));
  let why = bestSteps.length > 1 ? `${listed(bestSteps)} tie, and reading order decides` : 'the closest';
  if (isOverruled(turn, 'step')) why = `the rule's step is to ${bestSteps[0]}`;
  let whyThere = nearest.length > 1 ? 'a tie, broken by reading order' : 'the only nearest';
  if (isOverruled(turn, 'destination')) whyThere = "not the rule's choice";
  return [
    ...range,
    ['reachable', 'Reachable', `${reachable.length} of them, marked with distances.`],
    ['nearest', 'Nearest', `${listed(nearest)}, ${counted(turn.distances[reachable.indexOf(nearest[0])], 'step')} away.`],
    ['chosen', 'Chosen', `${listed(chosen)}: ${whyThere}.`],
    ['self', 'Step', `To ${turn.to}: ${why}. Steps left from each: ${options}.`],
  ];
}

/** @param {CaveTurn} turn @param {Unit[]} units */
function explainBlow(turn, units) {
  const { blow, adjacent, weakest } = turn;
  if (!blow) return [];
  const weighed = listed(adjacent.map((square) => `${square} (${units.find((unit) => unit.at === square)?.hitPoints ?? 'dead'})`));
  let why = `it has the fewest hit points of ${weighed}`;
  if (isOverruled(turn, 'victim')) why = `of ${weighed}, the rule's choice is ${weakest[0]}`;
  else if (adjacent.length === 1) why = 'the only adjacent enemy';
  else if (weakest.length > 1) why = `of ${weighed}, ${listed(weakest)} tie for the fewest hit points, and reading order decides`;
  const effect = `Its hit points fall from ${blow.before} to ${blow.left}${blow.fatal ? ', and it dies' : ''}.`;
  return [['adjacent', 'Attack', `${blow.at}: ${why}. ${effect}`]];
}

/** @param {CaveMoment} moment */
function explainCave({ state, turn, turns, round }) {
  if (turn) {
    const unit = unitOf(state, turn);
    const rows = [...explainMove(turn), ...explainBlow(turn, state)].flatMap(([kind, label, text]) =>
      [html('dt', { class: `key ${kind}` }, [label]), html('dd', {}, [text])]);
    const health = html('small', {}, [unit ? counted(unit.hitPoints, 'hit point') : 'dead']);
    return [heading(badge(turn.side, `${species[turn.side]} at ${turn.from}`), health), html('dl', {}, rows), ...explainNotes([turn], turns)];
  }
  const tally = [
    counted(turns.filter((each) => each.from !== each.to).length, 'move'),
    counted(turns.filter((each) => each.blow).length, 'blow'),
    counted(turns.filter((each) => each.blow?.fatal).length, 'death'),
  ];
  const roster = [0, 1].map((side) => html('p', { class: 'roster' }, state
    .filter((unit) => unit.side === side && state.length <= 300)
    .map((unit) => html('button', { 'data-actor': unit.id, title: describeUnit(unit), 'aria-label': describeUnit(unit) }, [badge(side, String(unit.hitPoints))]))));
  return [
    heading('Hit points', html('small', {}, [turns.length > 0 ? `round ${round}: ${tally.join(', ')}` : ''])),
    ...roster,
    caption(`Pick a unit to see what it ${turns.length > 0 ? 'did in this round' : 'does'}, and why.`),
  ];
}

/** @param {import('./data.js').Stretch} stretch @returns {import('./timeline.js').View<Unit[], CaveTurn>} */
export function caveView({ field, states }) {
  const cave = /** @type {Cave} */ (field);
  const squareAt = (/** @type {number} */ index) => `${index % cave.width},${Math.floor(index / cave.width)}`;
  const [below, middle, above] = [svg('g'), svg('g'), svg('g', { class: 'actions' })];
  const floor = svg('path', { class: 'floor', d: floorPath(cave) });
  const viewBox = `0 0 ${cave.width} ${cave.height}`;
  const rock = svg('rect', { class: 'rock', width: cave.width, height: cave.height, rx: 0.3 });
  const element = svg('svg', { class: 'cave', viewBox, role: 'img', 'aria-label': 'The cave' }, [rock, floor, below, middle, above]);

  const unpackState = (/** @type {number[][]} */ packed) => packed.map(([side, at, hitPoints, id]) => ({ id, side, at: squareAt(at), hitPoints }));
  const full = unpackState(/** @type {number[][]} */ (states[0])).reduce((most, unit) => Math.max(most, unit.hitPoints), 1);
  /** Kept from one drawing to the next, so that they glide. @type {Map<string, SVGElement>} */
  let tokens = new Map();

  /** @param {Unit[]} units */
  function drawUnits(units) {
    const previous = tokens;
    const stale = new Set(middle.children);
    tokens = new Map(units.map((unit) => {
      const key = `${unit.side} ${unit.id}`;
      const token = previous.get(key) ?? middle.appendChild(makeToken(unit));
      previous.delete(key);
      stale.delete(token);
      const [x, y] = centreOf(unit.at);
      token.style.transform = `translate(${x}px, ${y}px)`;
      token.style.setProperty('--lost', `${100 - (100 * unit.hitPoints) / full}%`);
      token.children[0].textContent = describeUnit(unit);
      return [key, token];
    }));
    for (const token of stale) token.remove();
  }

  return {
    element,
    unpackState,
    unpackRound: (/** @type {number[][]} */ packed, pool) => packed.map((turn) => unpackTurn(turn, pool, squareAt)),
    apply: applyTurn,
    actor: (units, turn) => unitOf(units, turn)?.id,
    strengths: (units) => [0, 1].map((side) => units.reduce((sum, unit) => sum + (unit.side === side ? unit.hitPoints : 0), 0)),
    explain: explainCave,
    draw({ state, turn, turns }) {
      drawUnits(state);
      below.replaceChildren(...(turn ? reasonMarks(turn) : []));
      above.replaceChildren(...(turn ? actionMarks(turn, false) : turns.flatMap((each) => actionMarks(each, true))));
    },
  };
}
