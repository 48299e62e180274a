import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLink } from '#cli/run.ts';
import { pack, unpack } from '#link/packing.ts';
import { packTable, unpackTable } from './number-table.ts';
import { smooth } from './smooth.ts';

const opened = async (packed) => new TextDecoder().decode(await unpack(packed));
const saved = JSON.parse(readFileSync(new URL('saved-links.json', import.meta.url), 'utf8'));

test.for(saved.map((entry) => [entry.link.slice(0, 60), entry]))('%s opens whole', async ([, entry]) => {
  const { metrics, reading, notices } = await runLink(entry.link);
  expect(notices.join(' ')).not.toMatch(/was ignored|cut short/);
  expect(metrics).toMatchObject(entry.metrics);
  if (entry.totals) expect(reading.Totals).toBe(entry.totals);
});

const decimal = fc
  .tuple(fc.oneof(fc.nat(30), fc.integer({ min: 0, max: 1e15 - 1 })), fc.integer({ min: -24, max: 4 }))
  .map(([mantissa, exponent]) => String(Number(`${mantissa}e${exponent}`)));
const cell = fc.oneof(decimal, fc.constantFrom('-', '0', '7', '70', '0.7'));

test('a table of numbers comes back letter for letter', async () => {
  const rows = fc.array(fc.tuple(cell, cell), { maxLength: 200, size: 'max' });
  const holds = fc.property(rows, (rows) => {
    const text = ['a,b', ...rows].join('\n');
    expect(unpackTable(Uint8Array.from(packTable(text)), 1000)).toBe(text);
  });
  await fc.assert(holds, { seed: 1, numRuns: 200 });
});

test.for(['1.50', '', '-3', '1,2', '0.12345678901234566', '1e+300', 'NaN', 'größe'])(
  'so does one with the row “%s”',
  async (row) => {
    const text = `count\n${Array.from({ length: 300 }, (_, at) => (at * at) % 1009).join('\n')}\n${row}`;
    expect(await opened(await pack(text))).toBe(text);
  },
);

test('a packed table that is cut or altered is refused, not misread', async () => {
  const packed = await pack(`count\n${Array.from({ length: 300 }, (_, at) => (at * at) % 1009).join('\n')}`);
  expect(packed).toMatch(/^A/);
  for (let at = 4; at < packed.length - 8; at += 16) {
    await expect(unpack(packed.slice(0, at))).rejects.toThrow(/cut short/);
    const altered = packed.slice(0, at) + (packed[at] === 'x' ? 'y' : 'x') + packed.slice(at + 1);
    await expect(unpack(altered)).rejects.toThrow(/damaged/);
  }
});

test('smoothing keeps totals, gaps and limits, and never has more errors than requests', async () => {
  const step = fc.tuple(
    fc.oneof({ weight: 9, arbitrary: fc.nat(100_000) }, fc.constantFrom(0, NaN)),
    fc.constantFrom(0, 0.001, 0.002, 0.003, 0.9, 1),
    fc.constantFrom(0, 5, Infinity, Infinity, Infinity),
  );
  const holds = fc.property(fc.array(step, { minLength: 1, maxLength: 100, size: 'max' }), (steps) => {
    const requests = Float64Array.from(steps, ([count]) => count);
    const errors = Float64Array.from(steps, ([count, share]) => Math.round(count * share) || 0);
    const limit = Float64Array.from([0, ...steps.map(([, , limit]) => limit)]);
    const bounds = { up: limit, down: limit };
    const after = smooth({ requests, errors, hasTraffic: true }, 2, { requests: bounds, errors: bounds });
    for (const [name, before] of Object.entries({ requests, errors })) {
      let drift = 0;
      const drifts = Array.from(before, (count, at) => Math.abs((drift += after[name][at] - count || 0)));
      expect(drifts.every((amount, at) => amount <= limit[at + 1])).toBe(true);
      expect(drift).toBe(0);
    }
    expect(after.requests.map(Math.sign)).toEqual(requests.map(Math.sign));
    expect(after.errors.every((count, at) => count >= 0 && count <= (after.requests[at] || 0))).toBe(true);
  });
  await fc.assert(holds, { seed: 1, numRuns: 200 });
});
