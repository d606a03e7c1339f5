// The player: what it shows of a playhead, and the controls that move one.

import { currentLink, inAddress, noMoment, putInAddress } from './address.js';
import { armiesView } from './armies.js';
import { caveView } from './cave.js';
import { strengthChart, sweepChart } from './charts.js';
import { badge, byId, caption, figure, html } from './dom.js';
import { Playhead } from './playhead.js';

/** @typedef {import('./data.js').ReplayData} ReplayData */
/** @typedef {import('./data.js').Battle} Battle */

/**
 * What the web page can fight for its player. Each gives null if it cannot.
 * @typedef {object} Engine
 * @property {(battle: Battle, from: number, to: number) => Promise<?import('./data.js').Stretch>} stretch
 * @property {(advantage: string) => Promise<?Battle>} battle
 */

/**
 * @param {Pick<ReplayData, 'game' | 'words'>} data @param {import('./data.js').Stretch} stretch
 * @returns {import('./timeline.js').View<any, any>}
 */
export const viewOf = ({ game, words }, stretch) => (game === 'cave' ? caveView(stretch) : armiesView(stretch, words));

/** What the view cannot know: how the battle ends, and why a pick shows no turn. @param {Playhead} head @param {string} caveat */
function remarksOn({ battle, place, load, timeline }, caveat) {
  if (place.turn > 0) return [];
  const remarks = [];
  if (place.round === battle.lastRound) {
    const answer = battle.answer ? [`Answer ${caveat} `, html('b', {}, [battle.answer])] : ['No answer'];
    const partial = battle.lastCounts ? '' : ` Round ${battle.lastRound} does not count.`;
    remarks.push(html('div', { class: 'result' }, [html('p', {}, answer), caption(`${battle.verdict}.${partial}`)]));
  }
  if (!battle.events && !load) remarks.push(caption('This battle is thinned, so it has no turns to explain.'));
  else if (place.followed !== null && timeline.tells(place.round)) {
    remarks.push(caption('Your pick has no turn in this round: it is dead by then, or the battle is over.'));
  }
  return remarks;
}

/** Scrolls a box, and not the page, until it shows one of its parts. @param {Element} box @param {?Element} part */
function scrollWithin(box, part) {
  if (!part) return;
  const [outer, inner] = [box, part].map((each) => each.getBoundingClientRect());
  box.scrollTop += Math.min(0, inner.top - outer.top) || Math.max(0, inner.bottom - outer.bottom);
}

class Player {
  /** @param {ReplayData} data @param {AbortSignal} signal @param {Engine} [engine] */
  constructor(data, signal, engine) {
    this.data = data;
    this.signal = signal;
    this.engine = engine;
    this.battles = data.battles;
    this.scrubber = /** @type {HTMLInputElement} */ (byId('scrub'));
    this.speedMenu = /** @type {HTMLSelectElement} */ (byId('speed'));
    /** The pending animation frame; 0 while paused. */
    this.playing = 0;
    const { head, plot } = this.show(data.battles[0]);
    this.head = head;
    this.plot = plot;
  }

  /** @param {Battle} battle @returns {{head: Playhead, plot: ReturnType<typeof strengthChart>}} */
  show(battle) {
    const view = viewOf(this.data, battle);
    const head = new Playhead(battle, view, () => this.render(), this.engine?.stretch.bind(null, battle));
    const strengths = head.whole.states.map(view.strengths);
    const plot = strengthChart(strengths, head.whole.numbers, this.data.words, (round) => this.paused().toRound(round));
    byId('stage').replaceChildren(view.element);
    byId('strength').replaceChildren(plot.element);
    byId('verdict').textContent = `${battle.verdict}.${battle.answer ? ` The answer ${this.data.caveat} is ${battle.answer}.` : ''}`;
    Object.assign(this.scrubber, { min: head.first, max: battle.lastRound });
    const hadFocus = byId('battles').contains(document.activeElement);
    byId('battles').replaceChildren(...[...this.battles].sort((a, b) => a.key.localeCompare(b.key)).map((each) => {
      const tab = html('button', { id: `battle-${each.key}`, 'aria-pressed': String(each === battle) }, [each.label, html('small', {}, [each.setting])]);
      return Object.assign(tab, { onclick: () => this.open(each) });
    }));
    if (hadFocus) byId(`battle-${battle.key}`).focus();
    return { head, plot };
  }

  /** The battle that is open stays where it is. @param {Battle | undefined} battle */
  open(battle) {
    if (!battle || battle === this.head.battle || this.signal.aborted) return;
    this.paused();
    Object.assign(this, this.show(battle));
    this.render();
  }

  /** @param {?string} key */
  battleOf(key) {
    return this.battles.find((each) => each.key === key);
  }

  /** One that has to be fought becomes the custom battle. @param {string} advantage */
  async battleWith(advantage) {
    const known = this.battles.find((each) => each.advantage === advantage);
    const battle = known ?? await this.engine?.battle(advantage) ?? undefined;
    if (battle && !known) this.battles = [...this.battles.filter((each) => each.key !== battle.key), battle];
    return battle;
  }

  async openLink() {
    const [key, advantage, round, turn, follow] = Object.keys(noMoment).map(inAddress);
    const battle = advantage === null ? this.battleOf(key) : await this.battleWith(advantage);
    if (this.signal.aborted) return;
    this.open(battle ?? this.battles[0]);
    this.paused().skim(Number(round), null);
    this.head.seek(() => ({ round: Number(round), turn: Number(turn) || 0, followed: follow === null ? null : Number(follow) }));
  }

  render() {
    if (this.signal.aborted) return;
    const { head } = this;
    const { view, place, battle } = head;
    const moment = head.moment();
    const atFirst = view.strengths(head.whole.states[0]);
    const strengths = view.strengths(moment.state);
    view.draw(moment);
    scrollWithin(byId('stage'), byId('stage').querySelector('.acting'));
    byId('score').replaceChildren(...strengths.map((value, side) =>
      html('div', { class: `side${side}` }, [
        badge(side, this.data.words.sides[side]),
        html('b', {}, [figure(value)]),
        html('span', { class: 'meter', style: `--share: ${value / Math.max(1, atFirst[side])}` }, [html('i')]),
      ])));
    const why = byId('why');
    const hadFocus = why.contains(document.activeElement);
    why.replaceChildren(...remarksOn(head, this.data.caveat), ...view.explain(moment));
    why.scrollTop = 0;
    if (hadFocus) why.focus({ preventScroll: true });
    // A screen reader could not keep up with play.
    for (const id of ['why', 'clock']) byId(id).setAttribute('aria-live', this.playing ? 'off' : 'polite');
    byId('close-turn').hidden = place.turn === 0 && place.followed === null;
    this.plot.mark(place.round, strengths);
    const label = place.round === head.first ? 'Start' : `Round ${place.round}`;
    this.scrubber.value = String(place.round);
    this.scrubber.setAttribute('aria-valuetext', label);
    byId('round').textContent = label;
    byId('turn').textContent = place.turn > 0 ? `turn ${place.turn} of ${moment.turns.length}` : `of ${battle.lastRound}`;
    const advantage = battle.key === 'custom' ? battle.advantage : null;
    putInAddress({ battle: battle.key, advantage, round: place.round, turn: place.turn || null, follow: place.followed });
    byId('round').setAttribute('href', currentLink());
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
      if (head.place.round === lastRound) this.paused().toEnd();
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

/** Brings the battle, its controls and its explanation on to the screen, which has room for them all. */
function showBoard() {
  for (const id of ['why-card', 'board']) byId(id).scrollIntoView({ block: 'nearest' });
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
    End: () => player.paused().toEnd(),
    Escape: () => player.paused().pick(null),
    1: () => player.open(player.battleOf('1')),
    2: () => player.open(player.battleOf('2')),
  };
  const buttons = { play: ' ', 'round-back': 'ArrowLeft', 'round-on': 'ArrowRight', 'turn-back': 'ArrowUp', 'turn-on': 'ArrowDown', 'close-turn': 'Escape' };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = shortcuts[key];
  // A thinned battle shows its nearest frame during the drag, and the very round after it.
  let scrubbedTo = 0;
  player.scrubber.oninput = () => player.paused().skim(scrubbedTo = player.scrubber.valueAsNumber);
  player.scrubber.onchange = () => player.head.toRound(scrubbedTo);
  // Once the mouse has chosen a speed, the arrows are the player's again.
  player.speedMenu.onpointerdown = () => player.speedMenu.addEventListener('change', () => player.speedMenu.blur(), { once: true });
  byId('player').onclick = ({ target }) => {
    const element = /** @type {Element} */ (target);
    const actor = element.closest('[data-actor]')?.getAttribute('data-actor');
    if (actor || element.closest('#stage')) player.paused().pick(actor ? Number(actor) : null);
    if (actor) showBoard();
  };
  addEventListener('keydown', (event) => {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
    if (!isPlain || !Object.hasOwn(shortcuts, event.key) || isTaken(event) || !byId('player').offsetParent) return;
    event.preventDefault();
    shortcuts[event.key]();
  }, { signal });
  addEventListener('popstate', () => player.openLink(), { signal });
  // Arrows need their place on the page.
  new ResizeObserver(() => player.render()).observe(byId('stage'));
}

/**
 * Fills #player from the template #player-parts.
 * @param {ReplayData} data @param {AbortSignal} signal Ends the player. @param {Engine} [engine]
 */
export async function mountPlayer(data, signal, engine) {
  const { words } = data;
  byId('player').replaceChildren(/** @type {HTMLTemplateElement} */ (byId('player-parts')).content.cloneNode(true));
  byId('player').dataset.game = data.game;
  // With an engine, the turns of a thinned battle can be had after all.
  const notes = [...(data.caveat ? [`Fought ${data.caveat}`] : []), ...data.omissions, ...(engine ? [] : data.thinned)];
  byId('notes').append(...notes.map((note) => html('li', {}, [`${note}.`])));
  byId('strength-title').textContent = `Total ${words.strength}s by round`;
  byId('sweep-title').textContent = `The winner's ${words.strength}s by ${words.advantage}`;
  const player = new Player(data, signal, engine);
  const canOpen = (/** @type {string} */ advantage) => Boolean(engine) || data.battles.some((each) => each.advantage === advantage);
  /** @param {string} advantage */
  async function open(advantage) {
    player.open(await player.battleWith(advantage));
    if (!signal.aborted) byId('player').scrollIntoView();
  }
  if (data.sweep) byId('sweep').append(...sweepChart(data.sweep, data, canOpen, open));
  else byId('sweep-card').remove();
  wireControls(player, signal);
  await player.openLink();
}
