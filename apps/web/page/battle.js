// The player, on the user's input.

import { noMoment, putInAddress } from '../../replay/page/address.js';
import { button, byId, caption, html } from '../../replay/page/dom.js';
import { mountPlayer } from '../../replay/page/player.js';
import { ask } from './engine.js';
import { blocksOf } from './finding.js';
import { inputFile } from './input.js';
import { copyLink } from './links.js';
import { clearOutput, produce } from './output.js';
import { change, watch, work } from './work.js';

/** Ends the player. Null while there is none. @type {?AbortController} */
let playerControl = null;

/** @param {Record<string, string>} files @param {'cave' | 'armies'} game @returns {import('../../replay/page/player.js').Engine} */
function engineFor(files, game) {
  /** @param {string} command @param {?string} advantage @param {Record<string, number>} [rounds] @returns {Promise<any>} */
  const fight = (command, advantage, rounds) => new Promise((resolve) => {
    produce('battle-state', async (job) => {
      const options = { ...rounds, [game === 'cave' ? 'elf-power' : 'boost']: advantage ?? '' };
      const reply = await ask(command, job, { files, options }).catch(() => null);
      resolve(reply?.status === 0 ? reply.results[0] : null);
      return reply && reply.status !== 0 ? blocksOf(reply) : [];
    });
  });
  return {
    stretch: ({ advantage }, from, to) => fight('stretch', advantage, { from, to }),
    battle: async (advantage) => (/^\d{1,18}$/.test(advantage) && (await fight('replay-data', advantage))?.battles[0]) || null,
  };
}

/** @param {AbortSignal} signal */
function showBattle(signal) {
  produce('battle-state', async (job) => {
    const files = inputFile();
    const reply = await ask('replay-data', job, { files });
    if (reply.status !== 0) return blocksOf(reply);
    /** @type {import('../../replay/page/data.js').ReplayData} */
    const data = reply.results[0];
    mountPlayer(data, signal, engineFor(files, data.game));
    byId('round').title = 'Copy a link to this moment';
    byId('round').onclick = (event) => {
      event.preventDefault();
      copyLink();
    };
    if (document.activeElement !== byId('input')) byId('player').scrollIntoView();
    return [];
  });
}

function openBattle() {
  if (work.view !== 'battle' || playerControl) return;
  const { signal } = (playerControl = new AbortController());
  if (!work.hidden) showBattle(signal);
  else {
    const anyway = button('Show it anyway', () => showBattle(signal));
    byId('battle-state').replaceChildren(html('section', { class: 'card' }, [caption('The battle gives both answers away.'), html('p', {}, [anyway])]));
  }
}

function closeBattle() {
  playerControl?.abort();
  playerControl = null;
  clearOutput('battle-state');
  byId('player').replaceChildren();
}

/** @param {Record<string, string | number | null>} moment Some of the player's keys in the address. */
export function showMoment(moment) {
  closeBattle();
  putInAddress({ ...noMoment, ...moment });
  change({ view: 'battle' });
}

export function setUpBattle() {
  watch(['input', 'hidden'], closeBattle);
  watch(['input', 'hidden', 'view'], openBattle);
}
