// Where the player is in one battle, and all the ways to move from there.

import { Timeline } from './timeline.js';

/**
 * Fetches the turns of a thinned battle; null if it is too large for that.
 * @typedef {(from: number, to: number) => Promise<?import('./data.js').Stretch>} Loader
 */
/**
 * `turn` counts from 1, and 0 is the round's end. `followed` is the actor that was picked.
 * @typedef {{round: number, turn: number, followed: ?number}} Place
 */

const roundsInStretch = 100;

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.max(least, Math.min(most, Math.trunc(value) || 0));

export class Playhead {
  /**
   * @param {import('./data.js').Battle} battle @param {import('./timeline.js').View<any, any>} view
   * @param {() => void} onMove @param {Loader} [load]
   */
  constructor(battle, view, onMove, load) {
    this.battle = battle;
    this.view = view;
    this.onMove = onMove;
    this.load = battle.events ? undefined : load;
    this.whole = new Timeline(battle, view);
    /** The whole battle, or the stretch of it that was loaded last. */
    this.timeline = this.whole;
    this.first = battle.numbers[0];
    /** @type {Place} */
    this.place = { round: this.first, turn: 0, followed: null };
    /** Moves wait for each other, since one may have to load. */
    this.moves = Promise.resolve();
  }

  moment() {
    return this.timeline.at(this.place.round, this.place.turn);
  }

  /** For playing and scrubbing: at once, with whatever is at hand. @param {number} round */
  skim(round, followed = this.place.followed, turn = 0) {
    const wanted = within(round, this.first, this.battle.lastRound);
    if (!this.timeline.tells(wanted)) this.timeline = this.whole;
    const { timeline } = this;
    const own = followed === null || turn > 0 ? turn : timeline.turnOf(wanted, followed);
    this.place = { round: timeline.numbers[timeline.frameOf(wanted)], turn: within(own, 0, timeline.turnsOf(wanted).length), followed };
    this.onMove();
  }

  /** Goes exactly where `aim` says. @param {(place: Place) => Place} aim */
  seek(aim) {
    const { load } = this;
    if (!load) {
      const { round, followed, turn } = aim(this.place);
      this.skim(round, followed, turn);
      return;
    }
    this.moves = this.moves.then(async () => {
      const { round, followed, turn } = aim(this.place);
      const wanted = within(round, this.first, this.battle.lastRound);
      if (wanted > this.first && !this.timeline.tells(wanted)) {
        const from = wanted - ((wanted - this.first - 1) % roundsInStretch);
        const stretch = await load(from, from + roundsInStretch - 1);
        if (stretch) this.timeline = new Timeline(stretch, this.view);
        else this.load = undefined;
      }
      this.skim(wanted, followed, turn);
    });
  }

  /** @param {number} round */
  toRound(round) {
    this.seek(({ followed }) => ({ round, followed, turn: 0 }));
  }

  /** To the result, which no followed turn may stand in front of. */
  toEnd() {
    this.seek(() => ({ round: this.battle.lastRound, followed: null, turn: 0 }));
  }

  /** Without a loader, a thinned battle has only some of its rounds. @param {number} round @param {number} way */
  neighbour(round, way) {
    return this.load ? round + way : this.whole.numbers[this.whole.frameOf(round) + way] ?? round;
  }

  /** @param {1 | -1} way */
  stepRound(way) {
    this.seek(({ round, turn, followed }) => {
      if (way > 0 && round === this.battle.lastRound) return { round, followed: null, turn: 0 };
      const isMidRound = turn > 0 && followed === null;
      return { round: isMidRound && way > 0 ? round : this.neighbour(round, way), followed, turn: 0 };
    });
  }

  /** @param {1 | -1} way */
  stepTurn(way) {
    this.seek(({ round, turn }) => {
      const last = this.timeline.turnsOf(round).length;
      const to = (/** @type {number} */ next, /** @type {number} */ its) => ({ round: next, turn: its, followed: null });
      if (way > 0 && turn > 0) return to(round, turn < last ? turn + 1 : 0);
      if (way > 0) return round < this.battle.lastRound ? to(this.neighbour(round, 1), 1) : to(round, 0);
      if (turn === 1 || last === 0) return to(this.neighbour(round, -1), 0);
      return to(round, turn === 0 ? last : turn - 1);
    });
  }

  /** The start has no turns, so a pick there opens the first round. @param {?number} actor */
  pick(actor) {
    this.seek(({ round, followed }) => {
      const next = actor === followed ? null : actor;
      const opens = next !== null && round === this.first && (this.load || this.battle.events);
      return { round: opens ? round + 1 : round, followed: next, turn: 0 };
    });
  }
}
