// Files that are opened, dropped or saved.

import { html } from '../../replay/page/dom.js';
import { tell } from './notice.js';
import { replaceText } from './work.js';

const largestFile = 100_000_000;

/** @param {string} key @param {File | undefined} file */
function readInto(key, file) {
  if (!file) return;
  if (file.size > largestFile) {
    tell(`${file.name} is over ${largestFile / 1e6} MB. Keep only the battle in question.`);
    return;
  }
  // As on the command line: UTF-8, or UTF-16 where a byte-order mark says so, which File.text() would not heed.
  const reader = new FileReader();
  reader.onload = () => replaceText(key, String(reader.result));
  reader.onerror = () => tell(`${file.name} could not be read.`);
  reader.readAsText(file, 'utf-8');
}

/** A file that is dropped on no text area of its own is the input. @param {DragEvent} event */
const keyUnder = ({ target }) => (target instanceof Element && target.closest('.field')?.querySelector('textarea')?.id) || 'input';

export function setUpFiles() {
  for (const opener of document.querySelectorAll('[data-open]')) {
    opener.addEventListener('click', () => {
      const chooser = /** @type {HTMLInputElement} */ (html('input', { type: 'file' }));
      chooser.onchange = () => readInto(opener.getAttribute('data-open') ?? '', chooser.files?.[0]);
      chooser.click();
    });
  }
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      for (const area of document.querySelectorAll('textarea')) area.classList.toggle('dropping', type === 'dragover' && area.id === keyUnder(event));
      if (type === 'drop') readInto(keyUnder(event), event.dataTransfer.files[0]);
    });
  }
}

/** @param {string} name @param {string} text */
export function saveFile(name, text) {
  const address = URL.createObjectURL(new Blob([text]));
  html('a', { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
