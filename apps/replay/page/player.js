// The player: what it shows of a playhead, and the controls that move one.

import { armiesView } from './armies.js';
import { caveView } from './cave.js';
import { strengthChart, sweepChart } from './charts.js';
import { badge, byId, caption, figure, html } from './dom.js';
import { Playhead } from './playhead.js';

/** @typedef {import('./data.js').Scene} Scene */
/** @typedef {(key: string, from: number, to: number) => ReturnType<import('./playhead.js').Loader>} BattleLoader */

/**
 * @param {Pick<Scene, 'game' | 'words'>} scene @param {import('./data.js').Stretch} stretch
 * @returns {import('./timeline.js').View<any, any>}
 */
export const viewOf = ({ game, words }, stretch) => (game === 'cave' ? caveView(stretch) : armiesView(stretch, words));

/** What follows the address's '#'. Others than the player may have keys in it. */
export const addressQuery = () => new URLSearchParams(location.hash.slice(1));

/** @param {Playhead} head */
function linkTo({ battle, place }) {
  const query = addressQuery();
  const keys = { battle: battle.key, round: place.round, turn: place.turn || null, follow: place.followed };
  for (const [key, value] of Object.entries(keys)) {
    query.delete(key);
    if (value !== null) query.set(key, String(value));
  }
  return `#${query}`;
}

/** What the view cannot know: how the battle ends, and why a pick shows no turn. @param {Playhead} head */
function remarksOn({ battle, place, load, timeline }) {
  if (place.turn > 0) return [];
  const remarks = [];
  if (place.round === battle.lastRound) {
    const answer = battle.answer ? ['Answer ', html('b', {}, [battle.answer])] : ['No answer'];
    const partial = battle.lastCounts ? '' : ` Round ${battle.lastRound} does not count.`;
    remarks.push(html('div', { class: 'result' }, [html('p', {}, answer), caption(`${battle.verdict}.${partial}`)]));
  }
  if (!battle.events && !load) remarks.push(caption('This battle is thinned, so it has no turns to explain.'));
  else if (place.followed !== null && timeline.tells(place.round)) {
    remarks.push(caption('Your pick has no turn in this round: it is dead by then, or the battle is over.'));
  }
  return remarks;
}

class Player {
  /** @param {Scene} scene @param {AbortSignal} signal @param {BattleLoader} [load] */
  constructor(scene, signal, load) {
    this.scene = scene;
    this.signal = signal;
    this.load = load;
    this.scrubber = /** @type {HTMLInputElement} */ (byId('scrub'));
    this.speedMenu = /** @type {HTMLSelectElement} */ (byId('speed'));
    /** The pending animation frame; 0 while paused. */
    this.playing = 0;
    this.linkTimer = 0;
    const { head, plot } = this.stage(scene.battles[0]);
    this.head = head;
    this.plot = plot;
  }

  /** @param {import('./data.js').Battle} battle @returns {{head: Playhead, plot: ReturnType<typeof strengthChart>}} */
  stage(battle) {
    const view = viewOf(this.scene, battle);
    const head = new Playhead(battle, view, () => this.render(), this.load?.bind(null, battle.key));
    const strengths = head.whole.states.map(view.strengths);
    const plot = strengthChart(strengths, head.whole.numbers, this.scene.words, (round) => this.paused().toRound(round));
    byId('stage').replaceChildren(view.element);
    byId('strength').replaceChildren(plot.element);
    byId('verdict').textContent = `${battle.verdict}.${battle.answer ? ` The answer is ${battle.answer}.` : ''}`;
    Object.assign(this.scrubber, { min: head.first, max: battle.lastRound });
    for (const tab of byId('battles').children) tab.setAttribute('aria-pressed', String(tab.id === `battle-${battle.key}`));
    return { head, plot };
  }

  /** The battle that is open stays where it is. @param {import('./data.js').Battle | undefined} battle */
  open(battle) {
    if (!battle || battle === this.head.battle) return;
    this.paused();
    Object.assign(this, this.stage(battle));
    this.render();
  }

  /** @param {?string} key */
  battleOf(key) {
    return this.scene.battles.find((each) => each.key === key);
  }

  openLink() {
    const query = addressQuery();
    this.open(this.battleOf(query.get('battle')) ?? this.scene.battles[0]);
    const [round, turn] = ['round', 'turn'].map((key) => Number(query.get(key)) || 0);
    this.paused().skim(round, null);
    this.head.seek(() => ({ round, turn, followed: query.has('follow') ? Number(query.get('follow')) : null }));
  }

  render() {
    if (this.signal.aborted) return;
    const { head } = this;
    const { view, place, battle } = head;
    const moment = head.moment();
    const atFirst = view.strengths(head.whole.states[0]);
    const strengths = view.strengths(moment.state);
    view.draw(moment);
    byId('score').replaceChildren(...strengths.map((value, side) =>
      html('div', { class: `side${side}` }, [
        badge(side, this.scene.words.sides[side]),
        html('b', {}, [figure(value)]),
        html('span', { class: 'meter', style: `--share: ${value / Math.max(1, atFirst[side])}` }, [html('i')]),
      ])));
    const why = byId('why');
    const hadFocus = why.contains(document.activeElement);
    why.replaceChildren(...remarksOn(head), ...view.explain(moment));
    if (hadFocus) why.focus({ preventScroll: true });
    // A screen reader could not keep up with play.
    for (const id of ['why', 'clock']) byId(id).setAttribute('aria-live', this.playing ? 'off' : 'polite');
    byId('player').classList.toggle('explaining', place.turn > 0);
    this.plot.mark(place.round, strengths);
    const label = place.round === head.first ? 'Start' : `Round ${place.round}`;
    this.scrubber.value = String(place.round);
    this.scrubber.setAttribute('aria-valuetext', label);
    byId('round').textContent = label;
    byId('round').setAttribute('href', linkTo(head));
    byId('turn').textContent = place.turn > 0 ? `turn ${place.turn} of ${moment.turns.length}` : `of ${battle.lastRound}`;
    // Browsers refuse a burst of changes to the address.
    this.linkTimer ||= setTimeout(() => {
      this.linkTimer = 0;
      if (!this.signal.aborted) history.replaceState(null, '', linkTo(this.head));
    }, 350);
  }

  paused() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    byId('play').setAttribute('aria-pressed', 'false');
    return this.head;
  }

  togglePlay() {
    const { head } = this;
    const { lastRound } = head.battle;
    if (this.playing) {
      this.paused().toRound(head.place.round);
      return;
    }
    if (head.place.round === lastRound) head.skim(head.first);
    const roundsPerSecond = Math.max(6, (lastRound - head.first) / 30);
    let position = head.place.round;
    let then = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      if (this.signal.aborted) return;
      position += (Math.max(0, Math.min(100, now - then)) / 1000) * roundsPerSecond * Number(this.speedMenu.value);
      then = now;
      this.playing = requestAnimationFrame(tick);
      if (Math.floor(position) > head.place.round) head.skim(position);
      if (head.place.round === lastRound) this.togglePlay();
    };
    this.playing = requestAnimationFrame(tick);
    byId('play').setAttribute('aria-pressed', 'true');
  }
}

/** Whether the focused control has a use of its own for the key. @param {KeyboardEvent} event */
function isTaken({ target, key }) {
  const own = { ' ': 'button, summary, input[type=checkbox]', ArrowUp: 'select', ArrowDown: 'select' }[key];
  return target instanceof Element && target.matches(['textarea, input[type=text], #sweep input', own].filter(Boolean).join());
}

/** @param {Player} player @param {AbortSignal} signal */
function wireControls(player, signal) {
  /** @type {Record<string, () => void>} */
  const shortcuts = {
    ' ': () => player.togglePlay(),
    ArrowLeft: () => player.paused().stepRound(-1),
    ArrowRight: () => player.paused().stepRound(1),
    ArrowUp: () => player.paused().stepTurn(-1),
    ArrowDown: () => player.paused().stepTurn(1),
    Home: () => player.paused().toRound(player.head.first),
    End: () => player.paused().toRound(player.head.battle.lastRound),
    Escape: () => player.paused().pick(null),
    1: () => player.open(player.battleOf('1')),
    2: () => player.open(player.battleOf('2')),
  };
  const buttons = { play: ' ', 'round-back': 'ArrowLeft', 'round-on': 'ArrowRight', 'turn-back': 'ArrowUp', 'turn-on': 'ArrowDown' };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = shortcuts[key];
  player.scrubber.oninput = () => player.paused().skim(player.scrubber.valueAsNumber);
  player.scrubber.onchange = () => player.head.toRound(player.head.place.round);
  // Once the mouse has chosen a speed, the arrows are the player's again.
  player.speedMenu.onpointerdown = () => player.speedMenu.addEventListener('change', () => player.speedMenu.blur(), { once: true });
  byId('player').onclick = ({ target }) => {
    const element = /** @type {Element} */ (target);
    const actor = element.closest('[data-actor]')?.getAttribute('data-actor');
    if (actor || element.closest('#stage')) player.paused().pick(actor ? Number(actor) : null);
  };
  addEventListener('keydown', (event) => {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
    if (!isPlain || !Object.hasOwn(shortcuts, event.key) || isTaken(event) || !byId('player').offsetParent) return;
    event.preventDefault();
    shortcuts[event.key]();
  }, { signal });
  addEventListener('hashchange', () => player.openLink(), { signal });
  addEventListener('resize', () => player.render(), { signal });
}

/**
 * Fills #player from the template #player-parts.
 * @param {Scene} scene @param {AbortSignal} signal Ends the player. @param {BattleLoader} [load]
 */
export function mountPlayer(scene, signal, load) {
  const { words } = scene;
  byId('player').replaceChildren(/** @type {HTMLTemplateElement} */ (byId('player-parts')).content.cloneNode(true));
  byId('player').dataset.game = scene.game;
  const notes = scene.caveat ? [`Fought ${scene.caveat}`, ...scene.notes] : scene.notes;
  byId('notes').append(...notes.map((note) => html('li', {}, [`${note}.`])));
  for (const battle of [...scene.battles].sort((a, b) => a.key.localeCompare(b.key))) {
    const tab = html('button', { id: `battle-${battle.key}` }, [battle.label, html('small', {}, [battle.setting])]);
    tab.onclick = () => player.open(battle);
    byId('battles').append(tab);
  }
  byId('strength-title').textContent = `Total ${words.strength}s by round`;
  byId('sweep-title').textContent = `The winner's ${words.strength}s by ${words.advantage}`;
  if (scene.sweep) byId('sweep').append(...sweepChart(scene.sweep, words));
  else byId('sweep-card').remove();
  const player = new Player(scene, signal, load);
  wireControls(player, signal);
  player.openLink();
}
