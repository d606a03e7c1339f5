// A battle's states, rebuilt by applying the recorded effect of each event. No rule is involved.

/**
 * @template State, Turn
 * @typedef {object} Moment
 * @property {State} state Between rounds, or as `turn` begins.
 * @property {number} round The last that is over.
 * @property {Turn[]} past The turns of that round.
 * @property {Turn[]} coming The turns of the next.
 * @property {Turn | undefined} turn
 * @property {State} before The state before the coming round.
 */

/**
 * @template State, Turn
 * @typedef {object} View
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
  /** @param {import('./data.js').Battle} battle @param {View<State, Turn>} view */
  constructor(battle, view) {
    this.battle = battle;
    this.view = view;
    this.states = battle.states.map(view.unpackState);
    this.numbers = [...battle.numbers];
    battle.events?.rounds.forEach((_, frame) => {
      this.states.push(this.turnsAfter(frame).reduce(view.apply, this.states[frame]));
      this.numbers.push(this.numbers[frame] + 1);
    });
    this.strengths = this.states.map(view.strengths);
    this.last = this.states.length - 1;
  }

  /** @param {number} frame */
  turnsAfter(frame) {
    const { events } = this.battle;
    return events?.rounds[frame] ? this.view.unpackRound(events.rounds[frame], events.pool) : [];
  }

  /** The first frame that is not before the round. @param {number} round */
  frameOf(round) {
    const frame = this.numbers.findIndex((number) => number >= round);
    return frame < 0 ? this.last : frame;
  }

  /** Counted from 1; 0 if the actor has no turn. @param {number} frame @param {number} actor */
  turnOf(frame, actor) {
    let state = this.states[frame];
    for (const [index, turn] of this.turnsAfter(frame).entries()) {
      if (this.view.actor(state, turn) === actor) return index + 1;
      state = this.view.apply(state, turn);
    }
    return 0;
  }

  /**
   * @param {number} frame @param {number} turn Counted from 1; 0 is the frame itself.
   * @returns {Moment<State, Turn>}
   */
  at(frame, turn) {
    const coming = this.turnsAfter(frame);
    const before = this.states[frame];
    const state = coming.slice(0, Math.max(0, turn - 1)).reduce(this.view.apply, before);
    return { state, before, round: this.numbers[frame], past: this.turnsAfter(frame - 1), coming, turn: coming[turn - 1] };
  }
}
