// The player: where it is in which battle, and all that moves it.

import { armiesView } from './armies.js';
import { caveView } from './cave.js';
import { strengthChart, sweepChart } from './charts.js';
import { data } from './data.js';
import { badge, byId, caption, figure, html } from './dom.js';
import { Timeline } from './timeline.js';

const scrubber = /** @type {HTMLInputElement} */ (byId('scrub'));
const speedMenu = /** @type {HTMLSelectElement} */ (byId('speed'));

/** @type {import('./timeline.js').View<any, any>} */
const view = data.game === 'cave' ? caveView(byId('stage')) : armiesView(byId('stage'), () => timeline.battle.field);
/** @type {Timeline<unknown, unknown>} */
let timeline;
/** @type {ReturnType<typeof strengthChart>} */
let strengthPlot;
/** `turn` counts from 1 within the round after `frame`; `followed` is the actor that was picked. */
let cursor = { frame: 0, turn: 0, followed: /** @type {?number} */ (null) };
/** The pending animation frame; 0 while paused. */
let playing = 0;
let linkTimer = 0;

/** @param {number} value @param {number} most */
const within = (value, most) => Math.max(0, Math.min(most, Math.trunc(value) || 0));

function link() {
  const round = timeline.numbers[cursor.frame];
  return `#battle=${timeline.battle.key}&round=${cursor.turn > 0 ? `${round + 1}&turn=${cursor.turn}` : round}`;
}

/** @param {number[]} strengths */
function drawScore(strengths) {
  byId('score').replaceChildren(...strengths.map((value, side) =>
    html('div', { class: `side${side}` }, [
      badge(side, data.words.sides[side]),
      html('b', {}, [figure(value)]),
      html('span', { class: 'meter', style: `--share: ${value / Math.max(1, timeline.strengths[0][side])}` }, [html('i')]),
    ])));
}

/** What the view cannot know: how the battle ends, and why a pick shows no turn. */
function remarks() {
  const { battle, last, numbers } = timeline;
  if (cursor.frame === last) {
    const answer = battle.answer ? ['Answer ', html('b', {}, [battle.answer])] : ['No answer'];
    const partial = battle.lastCounts ? '' : ` Round ${numbers[last]} does not count.`;
    return [html('div', { class: 'result' }, [html('p', {}, answer), caption(`${battle.verdict}.${partial}`)])];
  }
  if (!battle.events) return [caption('This battle is thinned, so it has no turns to explain.')];
  const isIdle = cursor.followed !== null && cursor.turn === 0;
  return isIdle ? [caption('Your pick has no turn in the next round: it is dead by then, or the battle is over.')] : [];
}

function render() {
  const { frame, turn } = cursor;
  const moment = timeline.at(frame, turn);
  view.draw(moment);
  drawScore(view.strengths(moment.state));
  byId('why').replaceChildren(...remarks(), ...view.explain(moment));
  strengthPlot.mark(frame);
  scrubber.value = String(frame);
  scrubber.setAttribute('aria-valuetext', `after round ${moment.round}`);
  byId('round').textContent = `Round ${moment.round + (turn > 0 ? 1 : 0)}`;
  byId('round').setAttribute('href', link());
  byId('turn').textContent = turn > 0 ? `turn ${turn} of ${moment.coming.length}` : `of ${timeline.numbers[timeline.last]}`;
}

/** @param {typeof cursor} next */
function moveTo(next) {
  cursor = next;
  render();
  // Browsers refuse a burst of changes to the address.
  clearTimeout(linkTimer);
  linkTimer = setTimeout(() => history.replaceState(null, '', link()), 200);
}

/** @param {number} wanted @param {?number} followed */
function goToFrame(wanted, followed = cursor.followed) {
  const frame = within(wanted, timeline.last);
  moveTo({ frame, followed, turn: followed === null ? 0 : timeline.turnOf(frame, followed) });
}

function pause() {
  cancelAnimationFrame(playing);
  playing = 0;
  byId('play').setAttribute('aria-pressed', 'false');
}

/** @param {number} frame @param {?number} followed */
function seek(frame, followed = cursor.followed) {
  pause();
  goToFrame(frame, followed);
}

/** @param {1 | -1} way */
function stepRound(way) {
  const isMidRound = cursor.turn > 0 && cursor.followed === null;
  seek(cursor.frame + (isMidRound && way < 0 ? 0 : way));
}

/** @param {1 | -1} way */
function stepTurn(way) {
  const { frame } = cursor;
  const turn = cursor.turn + way;
  pause();
  if (turn > timeline.turnsAfter(frame).length) goToFrame(frame + 1, null);
  else if (turn >= 0) moveTo({ frame, turn, followed: null });
  else if (frame > 0) moveTo({ frame: frame - 1, turn: timeline.turnsAfter(frame - 1).length, followed: null });
}

function togglePlay() {
  if (playing) {
    pause();
    return;
  }
  if (cursor.frame === timeline.last) goToFrame(0);
  const framesPerSecond = Math.max(6, timeline.last / 30);
  let position = cursor.frame;
  let then = performance.now();
  /** @param {number} now */
  const tick = (now) => {
    position += (within(now - then, 100) / 1000) * framesPerSecond * Number(speedMenu.value);
    then = now;
    playing = requestAnimationFrame(tick);
    if (Math.floor(position) > cursor.frame) goToFrame(position);
    if (cursor.frame === timeline.last) pause();
  };
  playing = requestAnimationFrame(tick);
  byId('play').setAttribute('aria-pressed', 'true');
}

/** @param {import('./data.js').Battle} battle */
function load(battle) {
  pause();
  if (battle === timeline?.battle) return;
  timeline = new Timeline(battle, view);
  strengthPlot = strengthChart(timeline.strengths, timeline.numbers, seek);
  scrubber.max = String(timeline.last);
  byId('strength').replaceChildren(strengthPlot.element);
  byId('verdict').textContent = `${battle.verdict}.${battle.answer ? ` The answer is ${battle.answer}.` : ''}`;
  for (const tab of byId('battles').children) tab.setAttribute('aria-pressed', String(tab.id === `battle-${battle.key}`));
}

/** @param {string} key */
function switchTo(key) {
  const battle = data.battles.find((each) => each.key === key);
  if (!battle) return;
  load(battle);
  goToFrame(0, null);
}

function openLink() {
  const query = new URLSearchParams(location.hash.slice(1));
  clearTimeout(linkTimer);
  load(data.battles.find((each) => each.key === query.get('battle')) ?? data.battles[0]);
  const wantedTurn = timeline.battle.events ? Number(query.get('turn')) : 0;
  const frame = timeline.frameOf((Number(query.get('round')) || 0) - (wantedTurn > 0 ? 1 : 0));
  cursor = { frame, turn: within(wantedTurn, timeline.turnsAfter(frame).length), followed: null };
  render();
}

/** @type {Record<string, () => void>} */
const shortcuts = {
  ' ': togglePlay,
  ArrowLeft: () => stepRound(-1),
  ArrowRight: () => stepRound(1),
  ArrowUp: () => stepTurn(-1),
  ArrowDown: () => stepTurn(1),
  Home: () => seek(0),
  End: () => seek(timeline.last),
  Escape: () => seek(cursor.frame, null),
  1: () => switchTo('1'),
  2: () => switchTo('2'),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target === speedMenu || !(event.key in shortcuts)) return;
  event.preventDefault();
  shortcuts[event.key]();
}

/** @param {MouseEvent} event */
function onPick(event) {
  const target = /** @type {Element} */ (event.target);
  const actor = target.closest('[data-actor]')?.getAttribute('data-actor');
  if (actor) seek(cursor.frame, Number(actor) === cursor.followed ? null : Number(actor));
  else if (target.closest('#stage')) seek(cursor.frame, null);
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}

function furnishPage() {
  const { words } = data;
  document.body.dataset.game = data.game;
  document.title = `${data.title} · skirmish replay`;
  byId('title').textContent = data.title;
  byId('game').textContent = `skirmish · ${data.game === 'cave' ? 'day 15' : 'day 24'}`;
  const notes = data.caveat ? [`Fought ${data.caveat}`, ...data.notes] : data.notes;
  byId('notes').append(...notes.map((note) => html('li', {}, [`${note}.`])));
  for (const { key, label, setting } of [...data.battles].sort((a, b) => a.key.localeCompare(b.key))) {
    const tab = html('button', { id: `battle-${key}` }, [label, html('small', {}, [setting])]);
    tab.onclick = () => switchTo(key);
    byId('battles').append(tab);
  }
  byId('strength-title').textContent = `Total ${words.strength}s by round`;
  byId('sweep-title').textContent = `The winner's ${words.strength}s by ${words.advantage}`;
  if (data.sweep) byId('sweep').append(...sweepChart(data.sweep));
  else byId('sweep-card').remove();
}

furnishPage();
openLink();
byId('play').onclick = togglePlay;
byId('round-back').onclick = () => stepRound(-1);
byId('round-on').onclick = () => stepRound(1);
byId('turn-back').onclick = () => stepTurn(-1);
byId('turn-on').onclick = () => stepTurn(1);
byId('theme').onclick = toggleTheme;
scrubber.oninput = () => seek(scrubber.valueAsNumber);
addEventListener('click', onPick);
addEventListener('keydown', onKey);
addEventListener('hashchange', openLink);
addEventListener('resize', render);
