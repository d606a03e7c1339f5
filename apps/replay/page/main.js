// The page that `skirmish replay` writes.

import { byId, toggleTheme } from './dom.js';
import { mountPlayer } from './player.js';

/** @type {import('./data.js').Scene} */
const scene = JSON.parse(byId('data').textContent ?? '');
document.title = `${scene.title} · skirmish replay`;
byId('title').textContent = scene.title;
byId('game').textContent = `skirmish · ${scene.game === 'cave' ? 'day 15' : 'day 24'}`;
byId('theme').onclick = toggleTheme;
mountPlayer(scene, new AbortController().signal);
