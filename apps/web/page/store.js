// The cases that this browser keeps. Only the one tab that holds a case may write to it.

/** @typedef {Record<string, string>} Fields */
/** @typedef {{id: string, time: number, fields: Fields}} Case */

/** @type {Fields} */
export const blankFields = {
  input: '', part1: '', part2: '', log: '', source: '', replies: '', fragment: 'weak to fire, cold', hidden: '',
  view: 'wrong', way: 'number', language: '', 'check-battle': 'cave', timeout: '10', 'quiz-battle': 'cave', rule: 'weaknesses',
};
export const longestKept = 1_000_000;

const casePrefix = 'skirmish.case.';
const heldPrefix = 'skirmish.held.';
/** Cases that storage has refused, in whole or in part. They last as long as the page. @type {Map<string, Case>} */
const unstored = new Map();

/**
 * Null if storage is full, or the browser forbids it.
 * @template T
 * @param {() => T} use
 */
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export const newCaseId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export function caseIds() {
  const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  return [...new Set([...unstored.keys(), ...keys.filter((key) => key.startsWith(casePrefix)).map((key) => key.slice(casePrefix.length))])];
}

/** @param {string} id @returns {?Case} */
export function readCase(id) {
  const found = unstored.get(id) ?? unlessRefused(() => JSON.parse(localStorage.getItem(casePrefix + id) ?? 'null'));
  return found && { id, time: found.time, fields: { ...blankFields, ...found.fields } };
}

/** The latest first. */
export const allCases = () => caseIds().flatMap((id) => readCase(id) ?? []).sort((a, b) => b.time - a.time);

/** Says what could not be kept, if anything. @param {string} id @param {Fields} fields */
export function writeCase(id, fields, time = Date.now()) {
  const tooLong = Object.keys(fields).filter((key) => fields[key].length > longestKept);
  const kept = { ...fields, ...Object.fromEntries(tooLong.map((key) => [key, ''])) };
  unstored.set(id, { id, time, fields: { ...fields } });
  if (unlessRefused(() => localStorage.setItem(casePrefix + id, JSON.stringify({ time, fields: kept }))) === null) {
    return 'This browser’s storage is full or switched off, so your latest work will be lost when you leave the page. Deleting a case may make room.';
  }
  if (tooLong.length > 0) return `Your ${tooLong[0]} is too long to keep. It will be gone when you leave the page, but the rest of this case is kept.`;
  unstored.delete(id);
  return '';
}

/** False if another tab holds it. @param {string} id */
export function holdCase(id) {
  if (unlessRefused(() => localStorage.getItem(heldPrefix + id))) return false;
  unlessRefused(() => localStorage.setItem(heldPrefix + id, 'yes'));
  return true;
}

/** @param {string} id */
export const releaseCase = (id) => unlessRefused(() => localStorage.removeItem(heldPrefix + id));

/** @param {string} id */
export function deleteCase(id) {
  unstored.delete(id);
  releaseCase(id);
  unlessRefused(() => localStorage.removeItem(casePrefix + id));
}

/**
 * Version 1.1 kept a key for each field: in localStorage the latest work, and in sessionStorage whatever
 * one tab had changed of it. Each becomes a case. Gives this tab's, if there is one.
 */
export function adoptOldWork() {
  const oldKey = (/** @type {string} */ key) => `skirmish.${key}`;
  const sharedId = 'version-1.1';
  let base = readCase(sharedId)?.fields ?? blankFields;
  let own = null;
  for (const storage of unlessRefused(() => [localStorage, sessionStorage]) ?? []) {
    const keys = Object.keys(blankFields).filter((key) => storage.getItem(oldKey(key)) !== null);
    const fields = { ...base, ...Object.fromEntries(keys.map((key) => [key, storage.getItem(oldKey(key)) ?? ''])) };
    if (keys.some((key) => fields[key] !== base[key])) {
      own = readCase(sharedId) ? newCaseId() : sharedId;
      if (writeCase(own, fields)) continue; // What could not be kept stays where it was.
      base = fields;
    }
    for (const key of keys) storage.removeItem(oldKey(key));
  }
  return own;
}
