import { describe, expect, test } from 'vitest';
import { coarsestPlanOf, compare } from '#tests/agreement.ts';
import { LARGE, randomSystem } from '#tests/random-system.ts';
import { UNSCALABLE } from '#tests/unscalable-systems.ts';
import { crowd, rateLimit, startup } from '../fleet/parts.ts';
import { exponential } from '../kernel/distributions.ts';
import { Refusal } from '../kernel/limits.ts';
import { Random } from '../kernel/random.ts';
import { HOUR_MS, MINUTE_MS } from '../math/time.ts';
import { steady } from '../parts/client/traffic.ts';
import { meanOf, sumOf } from '../record/buckets.ts';
import { sizingOf } from '../scenarios/system/capacity.ts';
import { runSystem } from '../scenarios/system/run.ts';
import { SHOP } from '../scenarios/shop.ts';
import { planAfter, planOf, TooLarge } from './plan.ts';
import { runAtRealSize } from './run.ts';
import { thinnedGaps } from './shrink.ts';
import { inSweep } from '#tests/depth.ts';

const fleet = ({ api, call, ...more } = {}) => ({
  traffic: steady(500_000),
  durationMs: 7 * HOUR_MS,
  services: [{ name: 'api', workers: 16, copies: 800, work: exponential(20), ...api }],
  calls: [{ from: 'callers', to: 'api', timeoutMs: 1000, ...call }],
  events: [],
  ...more,
});
const event = (kind, more) => ({ kind, service: 'api', fromMs: MINUTE_MS, untilMs: 2 * MINUTE_MS, ...more });
/** One pool at 80%, as coarse as is safe. */
const coarsest = ({ api, ...more } = {}) =>
  coarsestPlanOf(
    fleet({ traffic: steady(8000), durationMs: 10 * MINUTE_MS, api: { workers: 200, copies: 1, ...api }, ...more }),
  )?.factor ?? 1;

function refusalOf(...args) {
  try {
    planOf(...args);
  } catch (error) {
    return error;
  }
}

describe('a plan', () => {
  test('leaves a run that fits as it is, whatever the ceiling', () => {
    expect(runAtRealSize(SHOP, 3, { ceiling: 50 })).toEqual({ ...runSystem(SHOP, 3), scale: 1 });
    expect(planOf(fleet({ durationMs: 39_000 })).factor).toBe(1);
  });

  test('samples copies before it divides workers, and stays under a ceiling', () => {
    const sizes = (ceiling) => {
      const { factor, system } = planOf(fleet(), { ceiling });
      return [factor, system.services[0].copies, system.services[0].workers];
    };
    expect(sizes(100)).toEqual([100, 8, 16]);
    expect(sizes(Infinity)).toEqual([1600, 1, 8]);
  });

  test('keeps each sick share, each added share and the ejection cap exact', () => {
    const { system } = planOf(
      fleet({
        durationMs: HOUR_MS,
        call: { outliers: { maxEjectionPercent: 5 } },
        events: [event('errors', { copies: 80 })],
        responses: [event('add', { copies: 200 })],
        changes: [{ atMs: 5 * MINUTE_MS, service: 'api', rules: { copies: 1200 } }],
      }),
    );
    const shares = [system.events[0], system.responses[0], system.changes[0].rules].map(
      ({ copies }) => copies / system.services[0].copies,
    );
    expect(system.services[0].copies).toBe(40);
    expect(shares).toEqual([0.1, 0.25, 1.5]);
  });

  test('keeps the capacity of workers that do not divide', () => {
    const real = fleet({ api: { workers: 12_799, copies: 1 } });
    const { factor, system } = planOf(real);
    expect(factor).toBeGreaterThan(500);
    expect((factor * sizingOf(system)[0].capacityPerS) / sizingOf(real)[0].capacityPerS).toBeCloseTo(1, 9);
  });

  test('divides limits and what parts count, and heeds the finest that they allow', () => {
    const { factor, system } = planOf(
      fleet({
        api: { queue: { limit: 400 }, parts: [startup({ startupMs: 1000 })] },
        call: { concurrency: 64_000, parts: [rateLimit({ rateLimitPerS: 640_000 })] },
      }),
    );
    expect(factor).toBe(80);
    expect(system.services[0]).toMatchObject({ copies: 40, workers: 4, queue: { limit: 100 } });
    expect(system.calls[0]).toMatchObject({ concurrency: 800, parts: [{ rules: { rateLimitPerS: 8000 } }] });
  });

  const storm = (lengthS) => ({
    call: { retries: 2 },
    events: [event('slow', { factor: 2, untilMs: MINUTE_MS + 1000 * lengthS })],
  });
  const failing = (kind, share, call) => ({ call, events: [event(kind, { share, untilMs: 5 * MINUTE_MS })] });
  test.each([
    ['a timeout is near the added wait', { call: { timeoutMs: 80 } }, {}],
    ['a short queue would fill by chance', { api: { queue: { limit: 50 } } }, { api: { queue: { limit: 5000 } } }],
    [
      'the least critical would be shed by chance',
      { api: { shedAt: 500 }, sheddableShare: 0.3 },
      { api: { shedAt: 500 } },
    ],
    ['a bulkhead would fill by chance', { call: { concurrency: 200 } }, { call: { concurrency: 2000 } }],
    ['a backlog only just misses the timeout', storm(2.2), storm(30)],
    ['a few bad requests would page', { sloPercent: 99.9999 }, {}],
    [
      'a budget’s reserve would matter',
      { call: { retries: 1, budget: 'envoy' } },
      { call: { retries: 1, budget: 'grpc' } },
    ],
    ['a breaker opens by chance', failing('errors', 0.32, { breaker: {} }), failing('errors', 0.05, { breaker: {} })],
    [
      'a throttle forgets its last success',
      failing('refusing', 1, { throttle: 2 }),
      failing('refusing', 0.5, { throttle: 2 }),
    ],
  ])('is finer where %s', (_, delicate, plain) => {
    expect(coarsest(delicate)).toBeLessThanOrEqual(coarsest(plain) / 2);
  });
});

describe('a run that is too large', () => {
  const oneSick = fleet({ events: [event('errors', { copies: 1 })] });

  test('is refused with the longest round window that would run', () => {
    const refusal = refusalOf(oneSick);
    expect(refusal).toBeInstanceOf(TooLarge);
    expect(refusal.message).toMatch(/3,150 million attempts, and the limit is 200 million. The first 20 minutes/);
    expect(planOf({ ...oneSick, durationMs: refusal.fitsMs }).factor).toBe(4);
    expect(refusalOf({ ...oneSick, durationMs: 30 * MINUTE_MS })).toBeInstanceOf(TooLarge);
  });

  test('for memory is refused before it starts, unless it can be scaled', () => {
    const jammed = fleet({
      traffic: steady(10_000),
      durationMs: 20 * MINUTE_MS,
      call: { timeoutMs: Infinity },
      api: { copies: 1, workers: 40 },
    });
    expect(refusalOf(jammed, { ceiling: 1 }).message).toMatch(/waiting requests.* The first 10 minutes would run/);
    expect(planOf(jammed).factor).toBeGreaterThan(1);
  });

  test('offers no window if none would run', () => {
    expect(refusalOf(fleet({ traffic: steady(1e9) }), { ceiling: 1 })).toMatchObject({ fitsMs: null });
  });

  test('by surprise starts again coarser, or else offers the part that did run', () => {
    const [system, limit] = [fleet({ durationMs: 39_000 }), new Refusal('A queue passed the limit.')];
    const coarser = planAfter(limit, { system, plan: planOf(system), reachedMs: 25_000 });
    expect(coarser.factor).toBe(3200);
    expect(() => planAfter(limit, { system, plan: coarser, reachedMs: 25_000 })).toThrow(
      'The first 20 seconds would run',
    );
  });
});

test.each([
  ['retries', { retries: 2, retryOn: ['failed'] }],
  [
    'a budget',
    { retries: 1, retryOn: ['failed'], budget: 'grpc', backoff: { policy: 'full', baseMs: 100, capMs: 100 } },
  ],
  ['a breaker', { breaker: { windowSize: 20, minimumCalls: 20 } }],
])('a run of sick neighbours does the same to %s in a sample', (_, call) => {
  const system = fleet({
    traffic: steady(4000),
    durationMs: 20_000,
    api: { copies: 240, workers: 16 },
    call,
    events: [event('errors', { fromMs: 0, copies: 12 })],
  });
  const { full, scaled } = compare(system, coarsestPlanOf(system));
  expect(scaled.sliPercent).toBeCloseTo(full.sliPercent, 0);
});

test('the deepest queue is a backlog’s at full size, and does not multiply a peak of chance', () => {
  const ratioOf = (events) => {
    const system = fleet({ traffic: steady(5000), durationMs: 100_000, api: { copies: 8 }, events });
    const runs = [runAtRealSize(system, 1, { attempts: 0, ceiling: 8 }), runSystem(system, 1)];
    expect(runs[0].scale).toBeGreaterThan(3);
    return runs[0].services[0].deepestQueue / runs[1].services[0].deepestQueue;
  };
  expect(ratioOf([event('slow', { factor: 10 })])).toBeCloseTo(1, 1);
  expect(ratioOf([])).toBeLessThan(4);
});

test('a scaled run reads in real numbers', () => {
  const system = fleet({
    traffic: steady(0),
    durationMs: 90_000,
    buckets: 30,
    api: { copies: 80, work: exponential(150), parts: [startup({ startupMs: 1000 })] },
    call: { timeoutMs: 5000, parts: [crowd({ clients: 40_000 })] },
    events: [event('errors', { fromMs: 10_000, untilMs: 20_000, copies: 20 })],
  });
  const totalsOf = ({ account, callers, sources, services: [api], calls: [call] }) => [
    account.good,
    account.bad,
    ...[account.settled.failed, account.asUsual.good, callers.started, callers.bad, sources[0].good].map((all) =>
      sumOf(all),
    ),
    ...[api.offered, api.goodput, api.faulted, api.busy, api.readings.serving].map((series) => meanOf(series)),
    ...[call.sent, call.readings.clientsWaiting].map((series) => meanOf(series)),
  ];
  const [full, scaled] = [runSystem(system, 1), runAtRealSize(system, 1, { attempts: 130_000 })];
  expect(scaled.scale).toBeGreaterThan(2);
  totalsOf(scaled).forEach((total, at) => expect(total / totalsOf(full)[at], `total ${at}`).toBeCloseTo(1, 1));
});

test.each([2, 10, 1000])('the gaps between one request in %i have a gamma’s mean and variance', (factor) => {
  const [random, draw] = [new Random(1, 'gaps'), thinnedGaps(factor)];
  const gaps = Array.from({ length: 100_000 }, () => draw(random));
  expect(meanOf(gaps)).toBeCloseTo(1, 2);
  expect(factor * meanOf(gaps.map((gap) => (gap - 1) ** 2))).toBeCloseTo(1, 1);
});

inSweep(test)('a sample of random systems agree with their full-size runs', () => {
  const quick = { ...LARGE, perS: [3500], durationMs: [60_000], services: [1, 1, 2] };
  const findings = Array.from({ length: 14 }, (_, seed) => randomSystem(seed, quick)).flatMap((system) => {
    const plan = coarsestPlanOf(system);
    return plan ? compare(system, plan).finding : [];
  });
  expect(findings.length).toBeGreaterThanOrEqual(8);
  expect(findings).not.toContain('disagrees');
});

test('a restart that opens a real breaker is not scaled into one that does not', () => {
  const system = (breaker) => ({
    traffic: steady(4000),
    durationMs: 120_000,
    services: [{ name: 'api', workers: 120, copies: 10, work: exponential(90) }],
    calls: [{ from: 'callers', to: 'api', timeoutMs: 2000, breaker }],
    events: [{ kind: 'restart', service: 'api', copies: 2, fromMs: 20_000, untilMs: 40_000 }],
  });
  expect(coarsestPlanOf(system(undefined)).factor).toBeGreaterThan(1);
  expect(coarsestPlanOf(system({}))).toBeUndefined();
});

test.each(UNSCALABLE)('system %#, which would end otherwise if it were smaller, is not scaled', (system) => {
  expect(coarsestPlanOf(system)).toBeUndefined();
});
