// What holds for any run of any widget, and for its picture.
import { render } from 'svelte/server';
import { expect } from 'vitest';

export const NOISE = /NaN|undefined|Infinity|\[object/;
const FLOAT_NOISE = /\.\d*(0000000000|9999999999)\d/;

/** Returns the height. */
export function draw({ View, Panel }, run, width, timeMs, peer) {
  const props = {
    params: run.params,
    latest: run.params,
    refusal: null,
    setting: '',
    result: run.result,
    width,
    timeMs,
    readoutMs: timeMs,
    peer,
    set() {},
    seek() {},
  };
  const picture = render(View, { props }).body;
  const all = picture + (Panel ? render(Panel, { props }).body : '');
  expect(all.match(new RegExp(`.{0,80}(${NOISE.source}).{0,40}`))?.[0]).toBeUndefined();
  expect(picture.match(/ (width|height|r)="-[^>]*/)?.[0]).toBeUndefined();
  expect(picture).not.toContain('<foreignObject');
  return Number(/<svg[^>]* height="([\d.]+)"/.exec(picture)[1]);
}

export function expectSound(views, run, peer) {
  const words = [run.finding, ...run.notices, ...run.listings.map(({ code, note }) => `${code} ${note ?? ''}`)].join(
    ' ',
  );
  expect(words).not.toMatch(/NaN|undefined|\[object/);
  expect(run.finding).not.toMatch(NOISE);
  expect(words).not.toMatch(FLOAT_NOISE);
  expect(run.finding).toMatch(/[.?]”?$/);
  for (const cell of [run.metrics, ...run.table].flatMap(Object.values)) {
    expect(cell === null || typeof cell === 'string' || Number.isFinite(cell), `${cell} is a cell`).toBe(true);
  }
  const endMs = run.playback?.durationMs ?? 0;
  expect(Number.isFinite(endMs)).toBe(true);
  return [
    draw(views, run, 860, endMs, peer),
    draw(views, run, 560, 0, peer),
    draw(views, run, 300, endMs * 0.37, peer),
  ];
}
