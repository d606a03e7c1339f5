// A battle's states, rebuilt by applying the recorded effect of each event. No rule is involved.

/**
 * All of it is of one round, numbered as `explain` numbers it.
 * @template State, Turn
 * @typedef {object} Moment
 * @property {number} round
 * @property {State} before The state before the round.
 * @property {Turn[]} turns None at the start, or if the battle is thinned.
 * @property {Turn | undefined} turn
 * @property {State} state As `turn` begins; without one, after the round.
 */

/**
 * @template State, Turn
 * @typedef {object} View
 * @property {Element} element
 * @property {(packed: any) => State} unpackState
 * @property {(packed: any, pool: number[][]) => Turn[]} unpackRound
 * @property {(state: State, turn: Turn) => State} apply
 * @property {(state: State, turn: Turn) => number | undefined} actor The `data-actor` of whose turn it is.
 * @property {(state: State) => number[]} strengths
 * @property {(moment: Moment<State, Turn>) => void} draw
 * @property {(moment: Moment<State, Turn>) => Node[]} explain
 */

/** @template State, Turn */
export class Timeline {
  /** @param {import('./data.js').Stretch} stretch @param {View<State, Turn>} view */
  constructor(stretch, view) {
    this.events = stretch.events;
    this.view = view;
    this.states = stretch.states.map(view.unpackState);
    this.numbers = [...stretch.numbers];
    this.events?.rounds.forEach((_, frame) => {
      this.numbers.push(this.numbers[frame] + 1);
      this.states.push(this.turnsOf(this.numbers[frame + 1]).reduce(view.apply, this.states[frame]));
    });
  }

  /** Whether it has the round's turns. @param {number} round */
  tells(round) {
    return Boolean(this.events?.rounds[round - this.numbers[0] - 1]);
  }

  /** @param {number} round */
  turnsOf(round) {
    const { events } = this;
    return events && this.tells(round) ? this.view.unpackRound(events.rounds[round - this.numbers[0] - 1], events.pool) : [];
  }

  /** The first frame that is not before the round. @param {number} round */
  frameOf(round) {
    const frame = this.numbers.findIndex((number) => number >= round);
    return frame < 0 ? this.numbers.length - 1 : frame;
  }

  /** Counted from 1; 0 if the actor has no turn. @param {number} round @param {number} actor */
  turnOf(round, actor) {
    let state = this.states[this.frameOf(round - 1)];
    for (const [index, turn] of this.turnsOf(round).entries()) {
      if (this.view.actor(state, turn) === actor) return index + 1;
      state = this.view.apply(state, turn);
    }
    return 0;
  }

  /**
   * @param {number} round @param {number} turn Counted from 1; 0 is the round's end.
   * @returns {Moment<State, Turn>}
   */
  at(round, turn) {
    const frame = this.frameOf(round);
    const turns = this.turnsOf(round);
    const before = this.states[Math.max(0, frame - 1)];
    const state = turns[turn - 1] ? turns.slice(0, turn - 1).reduce(this.view.apply, before) : this.states[frame];
    return { round: this.numbers[frame], before, turns, turn: turns[turn - 1], state };
  }
}
