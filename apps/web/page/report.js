// Shows what the commands print.

import { html } from '../../replay/page/dom.js';

const terminalWidth = 80;
const escape = '\x1b[';

/** @param {string} coloured @returns {[inks: string, text: string][]} */
function runsOf(coloured) {
  const [plain, ...pieces] = coloured.split(escape);
  return [['', plain], ...pieces.map((piece) => /** @type {[string, string]} */ (piece.split(/m(.*)/s)))];
}

/** @param {string} coloured */
const plainOf = (coloured) => runsOf(coloured).map(([, text]) => text).join('');
/** @param {string} text */
const isProse = (text) => /[a-z]+ [a-z]+ [a-z]+/.test(text);
/** @param {string} text */
const indentOf = (text) => text.search(/\S|$/);

/** Whether only the terminal's width parts two lines. @param {string} line @param {string} next */
function isWrapped(line, next) {
  const isFull = line.length <= terminalWidth && line.length + next.trim().split(' ')[0].length >= terminalWidth;
  const goesOn = indentOf(next) > indentOf(line) || (indentOf(next) === indentOf(line) && !line.endsWith('.'));
  return isProse(line) && isFull && goesOn && next !== '';
}

/** Joins each paragraph again, so that it can fit a phone. @param {string[]} lines */
function unwrapped(lines) {
  /** @type {{text: string, indent: number}[]} */
  const paragraphs = [];
  const plain = lines.map(plainOf);
  lines.forEach((line, index) => {
    const last = paragraphs.at(-1);
    if (last && isWrapped(plain[index - 1], plain[index])) Object.assign(last, { text: `${last.text} ${line.trimStart()}`, indent: indentOf(line) });
    else paragraphs.push({ text: line, indent: /^ *(\S+( \S+)? {2,})?/.exec(plain[index])?.[0].length ?? 0 });
  });
  return paragraphs;
}

/** @param {string} text */
const withoutFlags = (text) => text.replace(/[A-Z][^.]*( --[a-z]|'skirmish )[^.]*\.\s?/g, '');

/** @param {string} text */
export const verbatim = (text) => html('pre', { tabindex: 0 }, [text.trimEnd()]);

/** A terminal's text in the page's colours, but for advice that only a terminal can follow. @param {string} coloured */
function report(coloured) {
  const lines = unwrapped(coloured.replace(/^\n+|\n+$/g, '').split('\n')).map(({ text, indent }) => {
    const spans = runsOf(withoutFlags(text)).map(([inks, run]) => html('span', { class: inks.replace(/;?(\d+)/g, ' ink$1') }, [run]));
    return html('span', isProse(plainOf(text)) ? { class: 'prose', style: `--indent: ${indent}ch` } : {}, [...spans, '\n']);
  });
  return html('pre', { tabindex: 0 }, lines);
}

/** @param {string} text */
export const trouble = (text) => html('pre', { class: 'trouble', tabindex: 0 }, [text.replace(/^skirmish: (error: )?/, '').trimEnd()]);

/** A finding under its headline, or else the trouble. @param {import('./engine.js').Reply} reply @param {string} headline */
export const findingCard = (reply, headline) =>
  html('section', { class: 'card' }, reply.coloured
    ? [html('h2', { class: 'finding' }, [headline]), report(reply.coloured)]
    : [trouble(reply.remarks)]);
