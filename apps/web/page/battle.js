// The player, on the user's input.

import { byId, caption, html } from '../../replay/page/dom.js';
import { mountPlayer } from '../../replay/page/player.js';
import { ask } from './engine.js';
import { inputFile } from './input.js';
import { button, clearOutput, produce } from './output.js';
import { trouble } from './report.js';
import { watch, work } from './work.js';

let shown = new AbortController();
let isShown = false;

/** @param {import('./engine.js').Job} job */
async function showBattle(job) {
  const files = inputFile();
  const reply = await ask('scene', job, { files });
  if (reply.status !== 0) return [trouble(reply.remarks)];
  /** @type {import('../../replay/page/data.js').Scene} */
  const scene = reply.results[0];
  const { signal } = shown;
  /** @type {import('../../replay/page/player.js').BattleLoader} */
  const load = (part, from, to) => new Promise((resolve) => {
    produce('battle-state', async (its) => {
      const stretch = ask('stretch', its, { files, options: { part, from, to } }).then(({ status, results }) => (status === 0 ? results[0] : null));
      resolve(await stretch.catch(() => null));
      return [];
    });
  });
  // What is thinned can be loaded here, so there is nothing to say of it.
  mountPlayer({ ...scene, notes: scene.notes.filter((note) => !note.includes('thinned')) }, signal, load);
  if (document.activeElement !== byId('input')) byId('views').scrollIntoView();
  return [];
}

function openBattle() {
  if (work.view !== 'battle' || isShown) return;
  isShown = true;
  const show = () => produce('battle-state', showBattle);
  if (!work.hidden) show();
  else byId('battle-state').replaceChildren(html('section', { class: 'card' }, [caption('The battle gives both answers away.'), html('p', {}, [button('Show it anyway', show)])]));
}

export function setUpBattle() {
  watch(['input', 'hidden'], () => {
    // The place in the address belongs to the battle that is going.
    if (isShown) history.replaceState(null, '', '#');
    shown.abort();
    shown = new AbortController();
    isShown = false;
    clearOutput('battle-state');
    byId('player').replaceChildren();
  });
  watch(['input', 'hidden', 'view'], openBattle);
}
