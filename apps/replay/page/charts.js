import { data } from './data.js';
import { caption, counted, figure, html, svg } from './dom.js';

const plot = { width: 400, height: 130, top: 18, bottom: 110 };

/** @param {number} x @param {number} y @param {string} anchor @param {string} text */
const axisLabel = (x, y, anchor, text) => svg('text', { x, y, 'text-anchor': anchor }, [text]);

/** @param {string} title @param {string[]} labels Top, left and right. @param {Element[]} marks */
function chart(title, [top, left, right], marks) {
  return svg('svg', { class: 'chart', viewBox: `0 0 ${plot.width} ${plot.height}`, role: 'img', 'aria-label': title }, [
    axisLabel(0, plot.top - 7, 'start', top),
    axisLabel(0, plot.height - 3, 'start', left),
    axisLabel(plot.width, plot.height - 3, 'end', right),
    ...marks,
  ]);
}

/**
 * @param {number[][]} strengths Of both sides, by frame.
 * @param {number[]} numbers The round of each frame.
 * @param {(frame: number) => void} seek
 */
export function strengthChart(strengths, numbers, seek) {
  const last = strengths.length - 1;
  const most = Math.max(1, ...strengths[0]);
  const xOf = (/** @type {number} */ frame) => (plot.width * frame) / Math.max(1, last);
  const yOf = (/** @type {number} */ value) => plot.bottom - ((plot.bottom - plot.top) * value) / most;
  const curves = [1, 0].flatMap((side) => {
    const points = strengths.map((pair, frame) => `${xOf(frame).toFixed(1)},${yOf(pair[side]).toFixed(1)}`).join(' ');
    return [
      svg('polygon', { class: `area side${side}`, points: `0,${plot.bottom} ${points} ${xOf(last)},${plot.bottom}` }),
      svg('polyline', { class: `curve side${side}`, points }),
    ];
  });
  const dots = [svg('circle', { class: 'dot side0', r: 4.5 }), svg('path', { class: 'dot side1', d: 'M0-6L6 0 0 6-6 0z' })];
  const cursor = svg('g', {}, [svg('path', { class: 'cursor', d: `M0 ${plot.top}V${plot.bottom}` }), ...dots]);
  const grid = svg('path', { class: 'axis', d: `M0 ${plot.top}h${plot.width}M0 ${plot.bottom}h${plot.width}` });
  const labels = [figure(most), `round ${numbers[0]}`, String(numbers[last])];
  const element = chart('Strength of each side by round', labels, [grid, ...curves, cursor]);
  element.onpointerdown = element.onpointermove = (event) => {
    const box = element.getBoundingClientRect();
    if (event.buttons === 1) seek(Math.round((last * (event.clientX - box.left)) / box.width));
  };
  /** @param {number} frame */
  const mark = (frame) => {
    cursor.setAttribute('transform', `translate(${xOf(frame)})`);
    dots.forEach((dot, side) => dot.setAttribute('transform', `translate(0 ${yOf(strengths[frame][side])})`));
  };
  return { element, mark };
}

/** @param {import('./data.js').SweepRow} row */
function describeRow([advantage, winner, left, rounds, wins, trap]) {
  const { words } = data;
  const result = winner < 0 ? 'stalemate' : `${words.sides[winner]}, ${counted(left, words.strength)} left`;
  const remark = trap ? '; fails above a win' : winner === 0 && !wins ? '; but with losses' : '';
  return `${words.advantage} ${advantage}: ${result} after ${counted(rounds, 'round')}${remark}`;
}

/** The sweep without most of its tail of easy wins, which would squeeze the rest. @param {NonNullable<typeof data.sweep>} sweep */
function tellingRows({ rows }) {
  const lastFailure = rows.map((row) => row[4]).lastIndexOf(false);
  return rows.slice(0, Math.max(40, 2 * lastFailure));
}

/** What the winner has left: up for the first side, down for the second. @param {NonNullable<typeof data.sweep>} sweep */
export function sweepChart(sweep) {
  const { least } = sweep;
  const rows = tellingRows(sweep);
  const { words } = data;
  const [up, down] = [0, 1].map((side) => Math.max(0, ...rows.filter((row) => row[1] === side).map((row) => row[2])));
  const scale = (plot.bottom - plot.top) / Math.max(1, up + down);
  const zero = up + down > 0 ? plot.top + up * scale : plot.bottom;
  const width = plot.width / rows.length;
  const marks = rows.map((row, index) => {
    const [, winner, left, , wins] = row;
    const height = winner < 0 ? 10 : Math.max(1, left * scale);
    const y = winner < 0 ? zero - height / 2 : zero - (winner === 0 ? height : 0);
    const kind = winner < 0 ? 'stalemate' : `side${winner}${winner === 0 && !wins ? ' costly' : ''}`;
    const box = { class: `column ${kind}`, x: index * width, y, width: width > 4 ? width - 1 : width, height };
    return svg('rect', box, [svg('title', {}, [describeRow(row)])]);
  });
  marks.push(svg('path', { class: 'axis', d: `M0 ${zero}h${plot.width}` }));
  const place = rows.findIndex((row) => row[0] === least);
  if (place >= 0) {
    const x = (place + 0.5) * width;
    const isLate = x > plot.width / 2;
    marks.push(svg('path', { class: 'cursor', d: `M${x} 2V${plot.bottom}` }));
    marks.push(axisLabel(x + (isLate ? -5 : 5), plot.top - 7, isLate ? 'end' : 'start', `least win: ${least}`));
  }
  const key = (/** @type {string} */ kind, /** @type {string} */ text) => html('span', { class: `key ${kind}` }, [text]);
  const keys = [key('side0', `↑ ${words.sides[0]}`), key('side1', `↓ ${words.sides[1]}`)];
  if (rows.some((row) => row[1] === 0 && !row[4])) keys.push(key('side0 costly', 'won with losses'));
  if (rows.some((row) => row[1] < 0)) keys.push(key('stalemate', 'stalemate'));
  const traps = rows.filter((row) => row[5]).map((row) => row[0]);
  const none = sweep.limit ? `The search ends: ${sweep.limit}.` : `No ${words.advantage} ${words.goal}.`;
  const finding = least ? `The least ${words.advantage} that ${words.goal} is ${least}.` : none;
  const warning = traps.length > 0 ? ` It fails again at ${traps[0]}, so bisection may miss it.` : '';
  return [
    chart(finding, ['', `${words.advantage} ${rows[0][0]}`, rows[rows.length - 1][0]], marks),
    html('p', { class: 'keys' }, keys),
    caption(finding + warning),
  ];
}
