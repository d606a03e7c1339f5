// What page.cpp writes. Numbers that can pass 2^53 come as text.

/**
 * @typedef {object} Battle
 * @property {string} key
 * @property {string} label
 * @property {string} setting
 * @property {string} verdict
 * @property {?string} answer
 * @property {boolean} lastCounts
 * @property {number[]} numbers The round that each state follows.
 * @property {unknown} field What stays the same throughout.
 * @property {unknown[]} states With events, only the first.
 * @property {?{pool: number[][], rounds: unknown[]}} events None if the battle is thinned.
 */

/** @typedef {[advantage: string, winner: number, left: number, rounds: number, wins: boolean, trap: boolean]} SweepRow */

/**
 * @typedef {object} Data
 * @property {'cave' | 'armies'} game
 * @property {string} title
 * @property {string} caveat
 * @property {{advantage: string, strength: string, goal: string, sides: string[]}} words
 * @property {Battle[]} battles The page opens on the first.
 * @property {?{least: ?string, limit: ?string, rows: SweepRow[]}} sweep
 * @property {string[]} notes
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById('data')?.textContent ?? '');
