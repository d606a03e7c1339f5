// The armies. A group is its slot in one run of all groups, and a state is the units in each slot.

import { data } from './data.js';
import { badge, caption, counted, figure, heading, html, svg, table } from './dom.js';
import { explainNotes, isOverruled, unpackNotes } from './overruled.js';

/**
 * @typedef {[side: number, number: number, hitPoints: number, damage: string, type: string, initiative: number, weak: string, immune: string]} PackedGroup
 * @typedef {import('./overruled.js').Noted} Noted
 * @typedef {{slot: number, status: number, multiplier: number}} Candidate
 * @typedef {{kind: 'choice', slot: number, target: number, decider: number, rankFactor: number, candidates: () => Candidate[]} & Noted} Choice
 * @typedef {{kind: 'attack', slot: number, target: number, multiplier: number, ghosts: number, kills: number} & Noted} Attack
 * @typedef {Choice | Attack} ArmiesTurn
 * @typedef {import('./timeline.js').Moment<number[], ArmiesTurn>} ArmiesMoment
 */

// Only a mistaken rule makes a `rankFactor` other than 1, or lets `ghosts`, the newly dead, attack.

const groups = (data.game === 'armies' ? /** @type {PackedGroup[]} */ (data.battles[0].field) : []).map(
  ([side, number, hitPoints, , type, initiative, weak, immune], slot) =>
    ({ slot, side, number, hitPoints, type, initiative, weak, immune }));
const armies = [0, 1].map((side) => groups.filter((group) => group.side === side));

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

/** @param {number} slot */
const groupBadge = (slot) => badge(groups[slot].side, `Group ${groups[slot].number}`);

/** @param {{slot: number, rankFactor: number}} choice @param {number[]} units @param {bigint[]} damages */
const powerOf = ({ slot, rankFactor }, units, damages) => BigInt(units[slot] * rankFactor) * damages[slot];

/** @param {ArmiesMoment} moment @param {bigint[]} damages */
function explainOrder({ before, coming, round }, damages) {
  const rows = choicesIn(coming).map((choice) => ({
    attributes: { 'data-actor': choice.slot },
    cells: [
      groupBadge(choice.slot), figure(powerOf(choice, before, damages)),
      choice.target < 0 ? '–' : groupBadge(choice.target), String(attackBy(coming, choice.slot)?.kills ?? '–'),
    ],
  }));
  return [
    heading(`Next: round ${round + 1}`, html('small', {}, ['in the order of choosing'])),
    caption('Pick a group to see what it weighs.'),
    table(['Attacker', 'Effective power', 'Target', 'Kills'], rows),
    ...explainNotes([], coming),
  ];
}

/** @param {Choice} choice */
function verdictOn(choice) {
  const { target, decider } = choice;
  const chooses = target < 0 ? 'Chooses none' : `Chooses group ${groups[target].number}`;
  if (isOverruled(choice, 'target')) return `${chooses}, which is not the rule's choice.`;
  if (!isOverruled(choice, 'eligible targets')) return `${chooses}: ${target < 0 ? 'it can damage no group that is still free' : deciders[decider]}.`;
  if (target < 0) return `${chooses}: every free group is ruled out.`;
  return `${chooses}: of the groups that are not ruled out, ${decider === 0 ? 'it is the only free one' : deciders[decider]}.`;
}

/** @param {Choice} choice @param {ArmiesMoment} moment @param {bigint[]} damages */
function explainChoice(choice, { before, coming }, damages) {
  const choices = new Map(choicesIn(coming).map((each) => [each.slot, each]));
  const rows = choice.candidates().map(({ slot, status, multiplier }) => ({
    attributes: { class: slot === choice.target ? 'picked' : status > 0 ? 'out' : '' },
    cells: [
      groupBadge(slot),
      [modifiers[multiplier], multiplier > 0 ? statuses[status] : ''].filter(Boolean).join(', '),
      figure(BigInt(before[choice.slot] * multiplier) * damages[choice.slot]),
      figure(powerOf(choices.get(slot) ?? { slot, rankFactor: 0 }, before, damages)),
      String(groups[slot].initiative),
    ],
  }));
  return [html('p', {}, [verdictOn(choice)]), table(['Candidate', '', 'Damage', 'Power', 'Initiative'], rows)];
}

/** @param {Choice} choice @param {ArmiesMoment} moment @param {bigint[]} damages */
function explainAttack({ slot, target }, { before, coming }, damages) {
  const attack = attackBy(coming, slot);
  if (!attack) return target < 0 ? '' : 'It is wiped out before it can attack.';
  const units = coming.slice(0, coming.indexOf(attack)).reduce(applyLosses, before);
  const attackers = units[slot] + attack.ghosts;
  const factor = attack.multiplier === 1 ? '' : ` × ${attack.multiplier} (${modifiers[attack.multiplier]})`;
  const damage = BigInt(attackers * attack.multiplier) * damages[slot];
  return `Attacks with ${counted(attackers, 'unit')} × ${figure(damages[slot])} damage${factor} = ${figure(damage)}. ` +
    `At ${counted(groups[target].hitPoints, 'hit point')} each, that kills ${figure(attack.kills)} of ${figure(units[target])}.`;
}

/** @param {ArmiesMoment} moment @param {bigint[]} damages */
function explainArmies(moment, damages) {
  const { turn, coming } = moment;
  const choice = choicesIn(coming).find((each) => each.slot === turn?.slot);
  if (!turn || !choice) return coming.length > 0 ? explainOrder(moment, damages) : [];
  const { side, number, hitPoints, type, initiative, weak, immune } = groups[turn.slot];
  const traits = [
    counted(hitPoints, 'hit point'), `${figure(damages[turn.slot])} ${type} damage`, `initiative ${initiative}`,
    weak && `weak to ${weak}`, immune && `immune to ${immune}`,
  ];
  return [
    heading(badge(side, `${data.words.sides[side]} group ${number}`), html('small', {}, [turn.kind === 'choice' ? 'chooses' : 'attacks'])),
    caption(traits.filter(Boolean).join(' · ')),
    ...(turn.kind === 'choice' ? explainChoice(choice, moment, damages) : []),
    html('p', {}, [explainAttack(choice, moment, damages)]),
    ...explainNotes(coming.filter((each) => each.slot === turn.slot), coming),
  ];
}

/** @param {ArmiesTurn} turn @param {DOMRect} box @param {string} kind */
function arrow({ slot, target }, { width, height }, kind) {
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

/** @param {typeof groups[number]} group */
function makeCard({ slot, side, number, type }) {
  const [count, loss, bar] = [html('b'), html('span', { class: 'loss' }), html('span', { class: 'meter' }, [html('i')])];
  const name = html('span', { class: 'name' }, [badge(side, String(number)), html('small', {}, [type])]);
  const card = html('button', { class: `group side${side}`, 'data-actor': slot }, [name, loss, count, bar]);
  return { card, count, loss, bar };
}

/** @param {HTMLElement} stage @param {() => unknown} field Of the battle that is shown. @returns {import('./timeline.js').View<number[], ArmiesTurn>} */
export function armiesView(stage, field) {
  const cards = groups.map(makeCard);
  const arrows = svg('svg', { class: 'arrows', 'aria-hidden': 'true' });
  const [left, right] = armies.map((army) => html('div', {}, army.map(({ slot }) => cards[slot].card)));
  stage.append(html('div', { class: 'armies' }, [left, arrows, right]));
  const first = /** @type {number[]} */ (data.battles[0].states[0]);

  /** @param {ArmiesMoment} moment */
  function draw({ state, coming, turn }) {
    const rest = turn ? coming.slice(coming.indexOf(turn)) : coming;
    const attacks = rest.flatMap((each) => (each.kind === 'attack' ? [each] : []));
    cards.forEach(({ card, count, loss, bar }, slot) => {
      const losses = attacks.reduce((sum, attack) => sum + (attack.target === slot ? attack.kills : 0), 0);
      count.textContent = figure(state[slot]);
      loss.textContent = losses > 0 ? `−${figure(losses)}` : '';
      bar.style.setProperty('--share', String(state[slot] / first[slot]));
      card.classList.toggle('gone', state[slot] === 0);
      card.classList.toggle('acting', slot === turn?.slot);
      card.classList.toggle('targeted', slot === turn?.target);
    });
    const box = arrows.getBoundingClientRect();
    arrows.replaceChildren(
      ...attacks.map((attack) => arrow(attack, box, `${attack.kills > 0 ? '' : 'harmless'} ${turn ? 'aside' : ''}`)),
      ...(turn && turn.target >= 0 ? [arrow(turn, box, 'current')] : []));
  }

  return {
    unpackState: (units) => units,
    unpackRound: unpackFight,
    apply: applyLosses,
    actor: (_, turn) => turn.slot,
    strengths: (units) => armies.map((army) => army.reduce((sum, { slot }) => sum + units[slot], 0)),
    explain: (moment) => explainArmies(moment, /** @type {PackedGroup[]} */ (field()).map((group) => BigInt(group[3]))),
    draw,
  };
}
