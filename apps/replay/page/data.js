// What page.cpp writes. Numbers that can pass 2^53 come as text.

/**
 * @typedef {object} Stretch Some rounds of a battle.
 * @property {number[]} numbers The round that each state follows.
 * @property {unknown} field What stays the same throughout.
 * @property {unknown[]} states With events, only the first.
 * @property {?{pool: number[][], rounds: unknown[]}} events None if the battle is thinned.
 */

/**
 * @typedef {object} About
 * @property {'1' | '2' | 'custom'} key
 * @property {string} label
 * @property {?string} advantage The attack power or boost, if one is set.
 * @property {string} setting
 * @property {string} verdict
 * @property {?string} answer
 * @property {number} lastRound
 * @property {boolean} lastCounts
 */

/** @typedef {Stretch & About} Battle */
/** @typedef {{advantage: string, strength: string, goal: string, sides: string[]}} Words */
/** @typedef {[advantage: string, winner: number, left: number, rounds: number, wins: boolean, trap: boolean]} SweepRow */
/** @typedef {{least: ?string, limit: ?string, rows: SweepRow[]}} Sweep */

/**
 * @typedef {object} ReplayData
 * @property {'cave' | 'armies'} game
 * @property {string} title
 * @property {string} caveat Such as "with the mistake clockwise-step"; empty by the puzzle's rules.
 * @property {Words} words
 * @property {Battle[]} battles The player opens on the first.
 * @property {?Sweep} sweep
 * @property {string[]} omissions What is left out, and why.
 * @property {string[]} thinned A sentence for each battle that is.
 */

export {};
