import { describe, expect, test } from 'vitest';
import { Random } from '#sims/kernel/random.ts';
import { linearScale } from '#charts/scale.ts';
import { eventRow } from '../scenario/rows.ts';
import { copyMarks } from './box-states.ts';
import { BADGE_PX, layOut } from './diagram-layout.ts';
import { eventItems, withoutCompanions } from './lane-items.ts';
import { lanesOf } from './lane-layout.ts';
import { holds, overlaps } from './room.ts';
import { pointAlong } from './route.ts';
import { placeWireLabels } from './wire-labels.ts';

const links = (text) => text.split(' ').map((pair) => ({ from: pair.split('>')[0], to: pair.split('>')[1] }));
const clashes = (items, touch) => items.filter((a, at) => items.slice(at + 1).some((b) => touch(a, b)));

function randomGraph(seed) {
  const random = new Random(seed, 'graph');
  const names = Array.from({ length: seed % 4 === 0 ? 30 : 1 + random.below(30) }, (_, index) => `s${index}`);
  const reach = [1, 3, 30][random.below(3)];
  const callTo = (at) => `s${at - 1 - random.below(Math.min(at, reach))}>s${at}`;
  const extra = names.length > 1 ? [0, 4, 400][random.below(3)] : 0;
  const pairs = new Set([
    'callers>s0',
    ...Array.from({ length: random.below(4) }, (_, index) => `traffic${index}>s${random.below(names.length)}`),
    ...names.flatMap((_, at) => (at > 0 && random.chance(0.95) ? [callTo(at)] : [])),
    ...Array.from({ length: extra }, () => callTo(1 + random.below(names.length - 1))),
  ]);
  return { names, calls: links([...pairs].slice(0, 120).join(' ')), random };
}

describe('the diagram', () => {
  test.each(Array.from({ length: 32 }, (_, index) => index + 1))('has nothing hidden or clipped (seed %i)', (seed) => {
    const { names, calls, random } = randomGraph(seed);
    for (const [width, height] of [[280], [358, 160], [280 + random.below(921)], [1200, 120 + random.below(400)]]) {
      const diagram = layOut(names, calls, width, height);
      const page = { x: 0, y: 0, width, height: diagram.height };
      const badgePx = diagram.size === 'tiny' ? 0 : BADGE_PX;
      const boxes = [...diagram.boxes.values()];
      const words = calls.map((_, at) => ({ lines: at % 5 ? [] : ['100% miss', '×3 at once'], mayCross: true }));
      const all = [
        ...boxes.map((box) => ({ ...box, y: box.y - badgePx, height: box.height + badgePx })),
        ...placeWireLabels(diagram, words).filter(Boolean),
      ];
      expect(names.filter((name) => !diagram.boxes.has(name))).toEqual([]);
      expect(all.filter((rect) => !holds(page, rect))).toEqual([]);
      expect(clashes(all, overlaps)).toEqual([]);

      const dot = ([x, y], reach = 0) => ({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
      const astray = diagram.routes.filter((route, at) => {
        const ends = [diagram.boxes.get(calls[at].from), diagram.boxes.get(calls[at].to)];
        const dots = Array.from({ length: 25 }, (_, step) => dot(pointAlong(route, (route.lengthPx * step) / 24)));
        const others = boxes.filter((box) => !ends.includes(box));
        return (
          !overlaps(ends[0], dot(route.points[0], 1)) ||
          !overlaps(ends[1], dot(route.points.at(-1), 1)) ||
          dots.some((own) => !holds(page, own) || others.some((box) => overlaps(box, own)))
        );
      });
      expect(astray, 'wires that miss their boxes, or pass under another').toHaveLength(0);
    }
  });

  test('keeps its columns when a call skips one, and turns downward on a phone', () => {
    const [names, calls] = [['web', 'api', 'db'], links('callers>web web>api api>db web>db')];
    const rises = (values) => values.every((value, at) => at === 0 || value > values[at - 1]);
    expect(rises([...layOut(names, calls, 1000).boxes.values()].map(({ x }) => x))).toBe(true);
    expect(rises([...layOut(names, calls, 340).boxes.values()].map(({ y }) => y))).toBe(true);
  });

  test('takes smaller boxes before it outgrows its height', () => {
    const [names, calls] = [[...'abcdef'], links('callers>a a>b a>c a>d a>e a>f')];
    const fitted = [420, 290, 110, 30].map((height) => [layOut(names, calls, 600, height), height]);
    expect(fitted.map(([{ size }]) => size)).toEqual(['full', 'small', 'tiny', 'small']);
    expect(fitted.map(([diagram, height]) => diagram.height === height)).toEqual([true, true, true, false]);
  });

  test('takes any name', () => {
    const { boxes } = layOut(['constructor', '__proto__'], links('callers>constructor constructor>__proto__'), 900);
    expect(new Set([...boxes.values()].map(({ x }) => x)).size).toBe(3);
  });

  test('marks each copy, or a sample in which the few that are down still show', () => {
    const none = { serving: 0, unready: 0, starting: 0, down: 0 };
    expect(copyMarks({ ...none, serving: 2, starting: 1 }, 10)).toEqual(['serving', 'serving', 'starting']);
    expect(copyMarks({ ...none, serving: 499, down: 1 }, 4)).toEqual(['serving', 'serving', 'serving', 'down']);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('40 events keep to their rows, and none lies on another (seed %i)', (seed) => {
  const random = new Random(seed, 'events');
  const [durationMs, width, mostRows] = [300_000, seed % 2 ? 300 : 1000, 2 + random.below(8)];
  const events = Array.from({ length: 40 }, (_, index) =>
    eventRow({
      kind: ['slow', 'flush', 'block', 'add'][random.below(4)],
      service: `service ${index}`,
      from: seed === 8 ? 60_000 : random.below(durationMs * 1.1),
      length: [0, 5000, 90_000, Infinity][random.below(4)],
    }),
  );
  const given = ['trouble', 'response'].map((name) => [
    name,
    eventItems(events, name, { duration: durationMs, report: '' }),
  ]);
  const x = linearScale([0, durationMs], [66, width - 30]);
  const lanes = lanesOf(given, { x, events, mostRows, bounds: [66, width], kept: 39 });

  expect(lanes[0].rows + lanes[1].rows).toBeLessThanOrEqual(mostRows);
  expect(lanes.flatMap(({ shown, hidden }) => [...shown, ...hidden])).toHaveLength(40);
  expect(lanes.flatMap(({ shown }) => shown.map(({ event }) => event))).toContain(39);
  for (const { shown, rows } of lanes) {
    const parts = shown.flatMap(({ event, row, reach, label }) =>
      [reach, ...(label ? [label.span] : [])].map(([left, right]) => ({ event, row, left, right })),
    );
    const touch = (a, b) => a.event !== b.event && a.row === b.row && a.left < b.right && b.left < a.right;
    expect(clashes(parts, touch)).toEqual([]);
    expect(parts.filter(({ row, left, right }) => row >= rows || left < 0 || right > width)).toEqual([]);
  }
});

test('a figure draws events with one tag and one start as the first of them', () => {
  const events = [
    ['swap', 10],
    ['swap', 10],
    ['swap', 20],
    ['', 20],
    ['', 20],
  ].map(([tag, from]) => eventRow({ tag, from }));
  const items = eventItems(events, 'trouble', { duration: 100, report: '' });
  expect(withoutCompanions(items, events).map(({ event }) => event)).toEqual([0, 2, 3, 4]);
});
