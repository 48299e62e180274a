import { describe, expect, test } from 'vitest';
import { constant, exponential } from '../kernel/distributions.ts';
import { steady } from '../parts/client/traffic.ts';
import { meanOf, sumOf } from '../record/buckets.ts';
import { totalPerSOf } from '../scenarios/system/capacity.ts';
import { runSystem } from '../scenarios/system/run.ts';
import { crowd } from './crowd.ts';
import { leases } from './leases.ts';

const at = (seconds, until = seconds) => ({ fromMs: seconds * 1000, untilMs: until * 1000 });
const system = (rules, { workMs = 10, seconds = 60, ...more } = {}) => ({
  traffic: steady(7),
  durationMs: seconds * 1000,
  buckets: seconds,
  services: [{ name: 'api', workers: 10_000, work: constant(workMs) }],
  calls: [{ from: 'callers', to: 'api', parts: [crowd(rules)] }],
  events: [],
  ...more,
});
const started = (...made) => runSystem(system(...made), 1).callers.started;
const set = (seconds, rules) => ({
  atMs: seconds * 1000,
  from: 'callers',
  to: 'api',
  rules: { parts: [crowd(rules)] },
});
const POLLERS = { clients: 1000, habit: 'poll', everyMs: 10_000 };

describe('a crowd', () => {
  test('of one, with answers of 6 s, makes 10 calls a minute', () => {
    expect(sumOf(started({ clients: 1, everyMs: 0 }, { workMs: 6000 }))).toBe(10);
  });

  test('sends users ÷ (response + think time), so a slower server is sent less', () => {
    const rules = { clients: 600, everyMs: 2000 };
    const slow = { kind: 'slow', service: 'api', factor: 4, ...at(60, 120) };
    const perS = started(rules, { workMs: 1000, seconds: 120, events: [slow] });
    expect(totalPerSOf(system(rules, { workMs: 1000 }))).toBe(200);
    expect(meanOf(perS, 5, 60) / 200).toBeCloseTo(1, 1);
    expect(meanOf(perS, 70) / 100).toBeCloseTo(1, 1);
  });

  test('that polls keeps its period however slow the answers, and a burst quickens it', () => {
    expect(new Set(started(POLLERS, { workMs: 5000 }))).toEqual(new Set([100]));
    expect(meanOf(started(POLLERS, { events: [{ kind: 'burst', factor: 3, ...at(20, 40) }] }), 20, 40)).toBeCloseTo(
      300,
      0,
    );
  });

  test('returns together after a break, and stays in step, unless its returns are spread', () => {
    const events = [{ kind: 'pause', factor: 1, ...at(10, 30) }];
    const together = started(POLLERS, { events });
    expect(sumOf(together, 10, 30)).toBe(0);
    expect([together[30], together[35], together[40]]).toEqual([1000, 0, 1000]);
    expect(Math.max(...started({ ...POLLERS, spreadMs: 10_000 }, { events }))).toBeLessThan(140);
  });

  test('comes back sooner from a block, if it is told to', () => {
    const responses = [{ kind: 'block', ...at(10, 40) }];
    expect(started(POLLERS, { responses })[30]).toBe(100);
    expect(started({ ...POLLERS, comebackMs: 1000 }, { responses })[30]).toBeCloseTo(1000, -1);
    expect(started({ clients: 1, everyMs: 0 }, { responses })[30]).toBeCloseTo(1000, -1);
  });

  test('can grow, shrink and change its period as it runs', () => {
    const changes = [
      set(20, { ...POLLERS, clients: 2000 }),
      set(40, { ...POLLERS, everyMs: 20_000 }),
      set(80, { clients: 0 }),
    ];
    const perS = started(POLLERS, { seconds: 90, changes });
    expect([meanOf(perS, 20, 40), meanOf(perS, 60, 80), sumOf(perS, 80)]).toEqual([200, 50, 0]);
  });
});

test('leases with a spread lapse evenly over it, and one that is renewed in that time never does', () => {
  const rules = { ...POLLERS, everyMs: 1000, leaseMs: 5000, leaseSpreadMs: 40_000 };
  const events = [{ kind: 'errors', service: 'api', ...at(5, 40) }];
  const { lapsed } = runSystem(system(rules, { events }), 1).calls[0].readings;
  expect(lapsed[8]).toBe(0);
  expect(lapsed[19]).toBeCloseTo(25, -1);
  expect(lapsed[39]).toBeCloseTo(75, -1);
  expect(sumOf(lapsed, 42)).toBe(0);
});

describe('storage servers that serve under lease', () => {
  const RENEWERS = { ...POLLERS, clients: 200, leaseMs: 12_000, comebackMs: 200, spreadMs: 200 };
  const fleet = (leaseLoss, more) => ({
    traffic: steady(100),
    durationMs: 120_000,
    buckets: 120,
    services: [
      {
        name: 'storage',
        workers: 4,
        copies: 10,
        work: constant(10),
        parts: [leases({ leaseOf: 'servers', leaseLoss })],
      },
      { name: 'metadata', workers: 3, work: exponential(100), queue: { limit: 500 } },
    ],
    calls: [
      { from: 'callers', to: 'storage', timeoutMs: 1000 },
      { from: 'servers', to: 'metadata', timeoutMs: 1000, source: { isBackground: true }, parts: [crowd(RENEWERS)] },
    ],
    events: [{ kind: 'silent', service: 'metadata', ...at(20, 35) }],
    ...more,
  });

  test.each([1, 2, 3])('stay down after a short fault, until their requests are paused (seed %i)', (seed) => {
    const responses = [
      { kind: 'block', source: 'servers', ...at(50, 65) },
      { kind: 'admit', source: 'servers', share: 0.025, ...at(65) },
      { kind: 'admit', source: 'servers', ...at(85, 105) },
    ];
    expect(runSystem(fleet('fail', { events: [] }), seed).sliPercent).toBeGreaterThan(99);
    expect(runSystem(fleet('fail'), seed).ending).toBe('down');
    expect(runSystem(fleet('fail', { responses }), seed).ending).toBe('well');
  });

  test('fail, or withdraw, the share that has lapsed, until that is switched off', () => {
    const changes = [{ atMs: 60_000, service: 'storage', rules: { parts: [leases()] } }];
    const [failing, leaving] = ['fail', 'withdraw'].map((loss) => runSystem(fleet(loss, { changes }), 1));
    const lapsed = meanOf(failing.calls[1].readings.lapsed, 24, 30);
    expect(lapsed).toBeCloseTo(50, -1);
    expect(meanOf(failing.callers.bad, 24, 30)).toBeCloseTo(lapsed, -1.2);
    expect(10 * meanOf(leaving.services[0].readings.unready, 24, 30)).toBeCloseTo(lapsed, -1);
    expect(sumOf(leaving.callers.bad, 0, 28)).toBe(0);
    for (const { callers } of [failing, leaving]) expect([callers.good[58], sumOf(callers.bad, 61)]).toEqual([0, 0]);
  });
});
