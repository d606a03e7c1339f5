// Elements are only ever built, never parsed, so the input's text stays text.

/** @typedef {Node | string} Child */
/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {Element} T
 * @param {T} element @param {Attributes} attributes @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(child);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const html = (tag, attributes = {}, children = []) =>
  filled(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, children = []) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const english = new Intl.NumberFormat('en');

/** @param {number | bigint} number */
export const figure = (number) => english.format(number);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "a, b and c". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat('en-GB').format(items);

/** A name after its side's shape. @param {number} side @param {string} text */
export const badge = (side, text) => html('span', { class: `badge side${side}` }, [text]);

/** @param {Child[]} children */
export const heading = (...children) => html('h2', {}, children);

/** @param {string} text */
export const caption = (text) => html('p', { class: 'caption' }, [text]);

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick) =>
  Object.assign(/** @type {HTMLButtonElement} */ (html('button', { type: 'button', class: 'plain' }, [label])), { onclick });

/** @param {string[]} titles @param {{cells: Child[], attributes: Attributes}[]} rows */
export function table(titles, rows) {
  const head = html('tr', {}, titles.map((title) => html('th', { scope: 'col' }, [title])));
  const body = rows.map(({ cells, attributes }) =>
    html('tr', attributes, cells.map((cell) => html('td', {}, [cell]))));
  return html('table', {}, [html('thead', {}, [head]), html('tbody', {}, body)]);
}

export function toggleTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
}
