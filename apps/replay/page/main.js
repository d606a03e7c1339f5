// The page that `skirmish replay` writes.

import { byId, toggleTheme } from './dom.js';
import { mountPlayer } from './player.js';

/** @type {import('./data.js').ReplayData} */
const data = JSON.parse(byId('data').textContent ?? '');
document.title = `${data.title} · skirmish replay`;
byId('title').textContent = data.title;
byId('game').textContent = `skirmish · ${data.game === 'cave' ? 'day 15' : 'day 24'}`;
byId('theme').onclick = toggleTheme;
mountPlayer(data, new AbortController().signal);
