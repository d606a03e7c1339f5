// The armies. A group is its slot in one run of all groups, and a state is the units in each slot.

import { badge, caption, counted, figure, heading, html, svg, table } from './dom.js';
import { explainNotes, isOverruled, unpackNotes } from './overruled.js';

/**
 * @typedef {[side: number, number: number, hitPoints: number, damage: string, type: string, initiative: number, weak: string, immune: string]} PackedGroup
 * @typedef {import('./overruled.js').Noted} Noted
 * @typedef {{slot: number, status: number, multiplier: number}} Candidate
 * @typedef {{kind: 'choice', slot: number, target: number, decider: number, rankFactor: number, candidates: () => Candidate[]} & Noted} Choice
 * @typedef {{kind: 'attack', slot: number, target: number, multiplier: number, ghosts: number, kills: number} & Noted} Attack
 * @typedef {ReturnType<typeof unpackGroup>} Group
 * @typedef {Choice | Attack} ArmiesTurn
 * @typedef {import('./timeline.js').Moment<number[], ArmiesTurn>} ArmiesMoment
 */

// Only a mistaken rule makes a `rankFactor` other than 1, or lets `ghosts`, the newly dead, attack.

/** @param {PackedGroup} packed @param {number} slot */
const unpackGroup = ([side, number, hitPoints, damage, type, initiative, weak, immune], slot) =>
  ({ slot, side, number, hitPoints, damage: BigInt(damage), type, initiative, weak, immune });

/** @param {Group[]} groups */
const armiesOf = (groups) => [0, 1].map((side) => groups.filter((group) => group.side === side));

/** In the order of armies::Decider. */
const deciders = [
  'it is the only free group that it can damage',
  'it would take the most damage',
  'damage ties, and effective power breaks the tie',
  'damage and effective power tie, and initiative breaks the tie',
  'damage, effective power and initiative all tie, and the order written breaks the tie',
];
/** In the order of armies::Candidate::Status. */
const statuses = ['', 'taken', 'ruled out'];
const modifiers = ['immune', '', 'weak'];

/** @param {number[]} packed @param {number[][]} pool @returns {ArmiesTurn[]} */
function unpackFight([choices, attacks, kills], pool) {
  /** @type {Choice[]} */
  const chosen = pool[choices].map((place) => {
    const [slot, target, decider, rankFactor, list, notes] = pool[place];
    const candidates = () => pool[list].map((each) => ({ slot: pool[each][0], status: pool[each][1], multiplier: pool[each][2] }));
    return { kind: 'choice', slot, target, decider, rankFactor, candidates, overruled: unpackNotes(notes, pool) };
  });
  /** @type {Attack[]} */
  const struck = pool[attacks].map((place, index) => {
    const [slot, target, multiplier, ghosts, notes] = pool[place];
    return { kind: 'attack', slot, target, multiplier, ghosts, kills: pool[kills][index], overruled: unpackNotes(notes, pool) };
  });
  return [...chosen, ...struck];
}

/** @param {number[]} units @param {ArmiesTurn} turn */
const applyLosses = (units, turn) =>
  turn.kind === 'attack' ? units.map((count, slot) => (slot === turn.target ? count - turn.kills : count)) : units;

/** @param {ArmiesTurn[]} turns */
const choicesIn = (turns) => turns.flatMap((turn) => (turn.kind === 'choice' ? [turn] : []));

/** @param {ArmiesTurn[]} turns @param {number} slot */
const attackBy = (turns, slot) => turns.flatMap((turn) => (turn.kind === 'attack' && turn.slot === slot ? [turn] : [])).at(0);

/** @param {Group} group */
const groupBadge = ({ side, number }) => badge(side, `Group ${number}`);

/** @param {{slot: number, rankFactor: number}} choice @param {number[]} units @param {Group[]} groups */
const powerOf = ({ slot, rankFactor }, units, groups) => BigInt(units[slot] * rankFactor) * groups[slot].damage;

/** @param {ArmiesMoment} moment @param {Group[]} groups */
function explainOrder({ before, turns, round }, groups) {
  const rows = choicesIn(turns).map((choice) => ({
    attributes: { 'data-actor': choice.slot },
    cells: [
      html('button', {}, [groupBadge(groups[choice.slot])]), figure(powerOf(choice, before, groups)),
      choice.target < 0 ? '–' : groupBadge(groups[choice.target]), String(attackBy(turns, choice.slot)?.kills ?? '–'),
    ],
  }));
  return [
    heading(`Round ${round}`, html('small', {}, ['in the order of choosing'])),
    caption('Pick a group to see what it weighed in this round.'),
    table(['Attacker', 'Effective power', 'Target', 'Kills'], rows),
    ...explainNotes([], turns),
  ];
}

/** @param {Choice} choice @param {Group[]} groups */
function verdictOn(choice, groups) {
  const { target, decider } = choice;
  const chooses = target < 0 ? 'Chooses none' : `Chooses group ${groups[target].number}`;
  if (isOverruled(choice, 'target')) return `${chooses}, which is not the rule's choice.`;
  if (!isOverruled(choice, 'eligible targets')) return `${chooses}: ${target < 0 ? 'it can damage no group that is still free' : deciders[decider]}.`;
  if (target < 0) return `${chooses}: every free group is ruled out.`;
  return `${chooses}: of the groups that are not ruled out, ${decider === 0 ? 'it is the only free one' : deciders[decider]}.`;
}

/** @param {Choice} choice @param {ArmiesMoment} moment @param {Group[]} groups */
function explainChoice(choice, { before, turns }, groups) {
  const choices = new Map(choicesIn(turns).map((each) => [each.slot, each]));
  // The target comes first, so that a small screen shows it.
  const candidates = choice.candidates().sort((a, b) => Number(b.slot === choice.target) - Number(a.slot === choice.target));
  const rows = candidates.map(({ slot, status, multiplier }) => ({
    attributes: { class: slot === choice.target ? 'picked' : status > 0 ? 'out' : '' },
    cells: [
      groupBadge(groups[slot]),
      [modifiers[multiplier], multiplier > 0 ? statuses[status] : ''].filter(Boolean).join(', '),
      figure(BigInt(before[choice.slot] * multiplier) * groups[choice.slot].damage),
      figure(powerOf(choices.get(slot) ?? { slot, rankFactor: 0 }, before, groups)),
      String(groups[slot].initiative),
    ],
  }));
  return [html('p', {}, [verdictOn(choice, groups)]), table(['Candidate', 'Note', 'Damage', 'Power', 'Initiative'], rows)];
}

/** @param {Choice} choice @param {ArmiesMoment} moment @param {Group[]} groups */
function explainAttack({ slot, target }, { before, turns }, groups) {
  const attack = attackBy(turns, slot);
  if (!attack) return target < 0 ? '' : 'It is wiped out before it can attack.';
  const units = turns.slice(0, turns.indexOf(attack)).reduce(applyLosses, before);
  const attackers = units[slot] + attack.ghosts;
  const factor = attack.multiplier === 1 ? '' : ` × ${attack.multiplier} (${modifiers[attack.multiplier]})`;
  const damage = BigInt(attackers * attack.multiplier) * groups[slot].damage;
  return `Attacks with ${counted(attackers, 'unit')} × ${figure(groups[slot].damage)} damage${factor} = ${figure(damage)}. ` +
    `At ${counted(groups[target].hitPoints, 'hit point')} each, that kills ${figure(attack.kills)} of ${figure(units[target])}.`;
}

/** @param {ArmiesMoment} moment @param {Group[]} groups @param {string[]} sides */
function explainArmies(moment, groups, sides) {
  const { turn, turns } = moment;
  const choice = choicesIn(turns).find((each) => each.slot === turn?.slot);
  if (!turn || !choice) return turns.length > 0 ? explainOrder(moment, groups) : [caption('Pick a group to see what it weighs, and why.')];
  const { side, number, hitPoints, type, initiative, weak, immune } = groups[turn.slot];
  const traits = [
    `${counted(moment.state[turn.slot], 'unit')} with ${counted(hitPoints, 'hit point')}`, `${figure(groups[turn.slot].damage)} ${type} damage`, `initiative ${initiative}`,
    weak && `weak to ${weak}`, immune && `immune to ${immune}`,
  ];
  return [
    heading(badge(side, `${sides[side]} group ${number}`), html('small', {}, [turn.kind === 'choice' ? 'chooses' : 'attacks'])),
    ...(turn.kind === 'choice' ? explainChoice(choice, moment, groups) : []),
    html('p', {}, [explainAttack(choice, moment, groups)]),
    html('p', { class: 'caption traits' }, [traits.filter(Boolean).join(' · ')]),
    ...explainNotes(turns.filter((each) => each.slot === turn.slot), turns),
  ];
}

/** @param {ArmiesTurn} turn @param {Group[]} groups @param {DOMRect} box @param {string} kind */
function arrow({ slot, target }, groups, { width, height }, kind) {
  const armies = armiesOf(groups);
  const rowHeight = height / Math.max(armies[0].length, armies[1].length);
  const { side } = groups[slot];
  const way = side === 0 ? 1 : -1;
  const yOf = (/** @type {number} */ each) => (armies[groups[each].side].indexOf(groups[each]) + 0.5) * rowHeight;
  const [x, y] = [side * width + 3 * way, yOf(slot) - 7];
  const [tipX, tipY] = [(1 - side) * width - 3 * way, yOf(target) + 7];
  return svg('g', { class: `arrow side${side} ${kind}` }, [
    svg('path', { class: 'shaft', d: `M${x} ${y}C${width / 2} ${y} ${width / 2} ${tipY} ${tipX - 7 * way} ${tipY}` }),
    svg('path', { class: 'tip', d: `M${tipX} ${tipY}l${-8 * way} -4.5v9z` }),
  ]);
}

/** @param {Group} group @param {string[]} sides */
function makeCard({ slot, side, number, type }, sides) {
  const [count, loss, bar] = [html('b'), html('span', { class: 'loss' }), html('span', { class: 'meter' }, [html('i')])];
  const name = html('span', { class: 'name' }, [badge(side, String(number)), html('small', {}, [type])]);
  const card = html('button', { class: `group side${side}`, 'data-actor': slot, title: `${sides[side]} group ${number}` }, [name, loss, count, bar]);
  return { card, count, loss, bar };
}

/**
 * @param {import('./data.js').Stretch} stretch @param {import('./data.js').Words} words
 * @returns {import('./timeline.js').View<number[], ArmiesTurn>}
 */
export function armiesView({ field, states }, { sides }) {
  const groups = /** @type {PackedGroup[]} */ (field).map(unpackGroup);
  const armies = armiesOf(groups);
  const cards = groups.map((group) => makeCard(group, sides));
  const arrows = svg('svg', { class: 'arrows', 'aria-hidden': 'true' });
  const [left, right] = armies.map((army) => html('div', {}, army.map(({ slot }) => cards[slot].card)));
  const first = /** @type {number[]} */ (states[0]);

  /** @param {ArmiesMoment} moment */
  function draw({ state, turns, turn }) {
    const rest = turn ? turns.slice(turns.indexOf(turn)) : turns;
    const attacks = rest.flatMap((each) => (each.kind === 'attack' ? [each] : []));
    cards.forEach(({ card, count, loss, bar }, slot) => {
      const losses = attacks.reduce((sum, attack) => sum + (attack.target === slot ? attack.kills : 0), 0);
      count.textContent = figure(state[slot]);
      loss.textContent = losses > 0 ? `−${figure(losses)}` : '';
      bar.style.setProperty('--share', String(state[slot] / Math.max(1, first[slot])));
      card.classList.toggle('gone', state[slot] === 0);
      card.classList.toggle('acting', slot === turn?.slot);
      card.classList.toggle('targeted', slot === turn?.target);
    });
    const box = arrows.getBoundingClientRect();
    arrows.replaceChildren(
      ...attacks.map((attack) => arrow(attack, groups, box, `${attack.kills > 0 ? '' : 'harmless'} ${turn ? 'aside' : ''}`)),
      ...(turn && turn.target >= 0 ? [arrow(turn, groups, box, 'current')] : []));
  }

  return {
    element: html('div', { class: 'armies' }, [left, arrows, right]),
    unpackState: (units) => units,
    unpackRound: unpackFight,
    apply: applyLosses,
    actor: (_, turn) => turn.slot,
    strengths: (units) => armies.map((army) => army.reduce((sum, { slot }) => sum + units[slot], 0)),
    explain: (moment) => explainArmies(moment, groups, sides),
    draw,
  };
}
