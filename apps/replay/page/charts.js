import { button, caption, counted, html, svg } from './dom.js';

/** @typedef {import('./data.js').Words} Words */

const plot = { width: 400, height: 146, left: 38, top: 16, bottom: 114 };
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 2 });

/** @param {number} x @param {number} y @param {string} anchor @param {string} text */
const axisLabel = (x, y, anchor, text) => svg('text', { x, y, 'text-anchor': anchor }, [text]);

/** A few round numbers from `least` to `most`. @param {number} least @param {number} most */
function ticksFrom(least, most) {
  const rough = Math.max(1, (most - least) / 5);
  const step = [1, 2, 5, 10].map((each) => each * 10 ** Math.floor(Math.log10(rough))).find((each) => each >= rough) ?? 1;
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Both axes of a chart. @param {number[]} across The least and the most. @param {number[]} up Likewise. */
function scalesOf([left, right], [low, high]) {
  return {
    xOf: (/** @type {number} */ x) => plot.left + ((plot.width - plot.left) * (x - left)) / Math.max(1, right - left),
    yOf: (/** @type {number} */ y) => plot.bottom - ((plot.bottom - plot.top) * (y - low)) / Math.max(1, high - low),
    left, right, low, high,
  };
}

/**
 * Anywhere on it is a target, so that a finger can hit a thin column.
 * @param {string} title @param {string} across What the axis along the foot counts.
 * @param {ReturnType<typeof scalesOf>} scales @param {Element[]} marks @param {(x: number) => void} onPoint
 */
function chart(title, across, { xOf, yOf, left, right, low, high }, marks, onPoint) {
  const element = svg('svg', { class: 'chart', viewBox: `0 0 ${plot.width} ${plot.height}`, role: 'img', 'aria-label': title }, [
    ...ticksFrom(low, high).flatMap((y) => [
      svg('path', { class: y === 0 ? 'axis' : 'grid', d: `M${plot.left} ${yOf(y)}H${plot.width}` }),
      axisLabel(plot.left - 5, yOf(y) + 3, 'end', compact.format(Math.abs(y))),
    ]),
    ...ticksFrom(left, right).flatMap((x) => [
      svg('path', { class: 'axis', d: `M${xOf(x)} ${plot.bottom}v4` }),
      axisLabel(xOf(x), plot.bottom + 15, 'middle', right < 1e5 ? String(x) : compact.format(x)),
    ]),
    svg('path', { class: 'axis', d: `M${plot.left} ${plot.top}V${plot.bottom}H${plot.width}` }),
    axisLabel((plot.left + plot.width) / 2, plot.height - 2, 'middle', across),
    ...marks,
  ]);
  element.onpointerdown = element.onpointermove = (event) => {
    const box = element.getBoundingClientRect();
    const share = ((plot.width * (event.clientX - box.left)) / box.width - plot.left) / (plot.width - plot.left);
    if (event.buttons === 1) onPoint(Math.round(left + share * (right - left)));
  };
  return element;
}

/**
 * @param {number[][]} strengths Of both sides, by frame.
 * @param {number[]} numbers The round of each frame.
 * @param {Words} words @param {(round: number) => void} seek
 */
export function strengthChart(strengths, numbers, words, seek) {
  const scales = scalesOf([numbers[0], numbers[numbers.length - 1]], [0, Math.max(1, ...strengths[0])]);
  const { xOf, yOf, left, right } = scales;
  const curves = [1, 0].flatMap((side) => {
    const points = strengths.map((pair, frame) => `${xOf(numbers[frame]).toFixed(1)},${yOf(pair[side]).toFixed(1)}`).join(' ');
    return [
      svg('polygon', { class: `area side${side}`, points: `${xOf(left)},${plot.bottom} ${points} ${xOf(right)},${plot.bottom}` }),
      svg('polyline', { class: `curve side${side}`, points }),
    ];
  });
  const dots = [svg('circle', { class: 'dot side0', r: 4.5 }), svg('path', { class: 'dot side1', d: 'M0-6L6 0 0 6-6 0z' })];
  const cursor = svg('g', {}, [svg('path', { class: 'cursor', d: `M0 ${plot.top}V${plot.bottom}` }), ...dots]);
  /** @param {number} round @param {number[]} now */
  const mark = (round, now) => {
    cursor.setAttribute('transform', `translate(${xOf(round)})`);
    dots.forEach((dot, side) => dot.setAttribute('transform', `translate(0 ${yOf(now[side])})`));
  };
  return { element: chart(`Each side's ${words.strength}s by round`, 'round', scales, [...curves, cursor], seek), mark };
}

/** @param {import('./data.js').SweepRow} row @param {Words} words */
function describeRow([advantage, winner, left, rounds, wins, trap], words) {
  const result = winner < 0 ? 'stalemate' : `${words.sides[winner]}, ${counted(left, words.strength)} left`;
  const remark = trap ? '; fails above a win' : winner === 0 && !wins ? '; but with losses' : '';
  return `With ${words.advantage} ${advantage}: ${result} after ${counted(rounds, 'round')}${remark}.`;
}

/** The sweep without most of its tail of easy wins, which would squeeze the rest. @param {import('./data.js').Sweep} sweep */
function tellingRows({ rows }) {
  const lastFailure = rows.map((row) => row[4]).lastIndexOf(false);
  return rows.slice(0, Math.max(40, 2 * lastFailure));
}

/** @param {import('./data.js').SweepRow[]} rows @param {Words} words */
function sweepKeys(rows, words) {
  const key = (/** @type {string} */ kind, /** @type {string} */ text) => html('span', { class: `key ${kind}` }, [text]);
  const keys = [key('side0', `↑ ${words.sides[0]}`), key('side1', `↓ ${words.sides[1]}`)];
  if (rows.some((row) => row[1] === 0 && !row[4])) keys.push(key('side0 costly', 'won with losses'));
  if (rows.some((row) => row[1] < 0)) keys.push(key('stalemate', 'stalemate'));
  return html('p', { class: 'keys' }, keys);
}

/** What the sweep shows. Under a mistake, that is not the truth. @param {import('./data.js').Sweep} sweep @param {Words} words @param {string} caveat */
function sweepFinding({ least, limit, rows }, { advantage, goal }, caveat) {
  const none = limit ? `the search ends: ${limit}` : `no ${advantage} ${goal}`;
  const finding = least ? `the least ${advantage} that ${goal} is ${least}` : none;
  const trap = rows.find((row) => row[5]);
  return [
    caveat ? `Fought ${caveat}, ${finding}. By the puzzle's rules, that may not be so.` : `By the puzzle's rules, ${finding}.`,
    trap ? ` It fails again at ${trap[0]}, so bisection may miss it.` : '',
  ].join('');
}

/**
 * What the winner has left: up for the first side, down for the second.
 * @param {import('./data.js').Sweep} sweep @param {import('./data.js').ReplayData} data
 * @param {(advantage: string) => boolean} canOpen @param {(advantage: string) => void} open Shows the battle of a column.
 */
export function sweepChart(sweep, { words, caveat }, canOpen, open) {
  const { least } = sweep;
  const rows = tellingRows(sweep);
  const first = Number(rows[0][0]);
  const [up, down] = [0, 1].map((side) => Math.max(0, ...rows.filter((row) => row[1] === side).map((row) => row[2])));
  const scales = scalesOf([first - 0.5, first + rows.length - 0.5], [-down, up]);
  const { xOf, yOf } = scales;
  const width = (plot.width - plot.left) / rows.length;
  const marks = rows.map(([, winner, left, , wins], index) => {
    const height = winner < 0 ? 10 : Math.max(1, yOf(0) - yOf(left));
    const y = yOf(0) - (winner < 0 ? height / 2 : winner === 0 ? height : 0);
    const kind = winner < 0 ? 'stalemate' : `side${winner}${winner === 0 && !wins ? ' costly' : ''}`;
    return svg('rect', { class: `column ${kind}`, x: plot.left + index * width, y, width: width > 4 ? width - 1 : width, height });
  });
  const place = rows.findIndex((row) => row[0] === least);
  if (place >= 0) {
    const x = Math.max(plot.left + 35, Math.min(plot.width - 35, xOf(first + place)));
    marks.push(svg('g', { class: 'least-win' }, [axisLabel(x, plot.top - 6, 'middle', `least win: ${least}`)]));
  }
  const cursor = svg('path', { class: 'cursor', d: `M0 ${plot.top - 3}V${plot.bottom}` });
  const reading = html('p', { class: 'reading' });
  const slider = /** @type {HTMLInputElement} */ (html('input', { type: 'range', max: rows.length - 1, 'aria-label': words.advantage }));
  const opener = button('Open this battle', () => open(rows[slider.valueAsNumber][0]));
  /** @param {number} wanted */
  const read = (wanted) => {
    slider.value = String(wanted);
    const index = slider.valueAsNumber;
    cursor.setAttribute('transform', `translate(${xOf(first + index)})`);
    reading.textContent = describeRow(rows[index], words);
    slider.setAttribute('aria-valuetext', reading.textContent);
    opener.disabled = !canOpen(rows[index][0]);
  };
  slider.oninput = () => read(slider.valueAsNumber);
  read(Math.max(0, place));
  const finding = sweepFinding(sweep, words, caveat);
  const columns = chart(finding, words.advantage, scales, [...marks, cursor], (x) => read(x - first));
  columns.onclick = () => opener.click();
  return [columns, sweepKeys(rows, words), html('p', { class: 'slider' }, [slider, opener]), reading, caption(finding)];
}
