// Copies that crash, start, and are added and removed.
import { describe, expect, test } from 'vitest';
import { constant } from '../kernel/distributions.ts';
import { slowStartWeight } from '../parts/routing/slow-start.ts';
import { meanOf, sumOf } from '../record/buckets.ts';
import { runSystem } from '../scenarios/system/run.ts';
import { crash } from './crash.ts';
import { during, oneService, setAt } from './one-service.ts';
import { startup } from './startup.ts';

const serviceOf = (...system) => runSystem(oneService(...system), 1).services[0];
const secondsOf = (stops) => stops.flatMap((count, second) => Array(count).fill(second));
const slowToStart = startup({ startupMs: 10_000 });

describe('start-up', () => {
  const needy = (rules, dbEvents, seconds) =>
    oneService(
      0,
      seconds,
      { parts: [startup({ startNeeds: 'db', ...rules })] },
      {
        services: [{ name: 'db', workers: 1, work: constant(100) }],
        calls: [{ from: 'api', to: 'db', share: 0 }],
        events: dbEvents,
        responses: [during('reboot', 1, 1)],
      },
    );
  const refusing = (untilS) => [during('refusing', 0, untilS, { service: 'db' })];

  test('backs off 0, 10, 20, 40, 80, 160 and 300 s while its dependency refuses', () => {
    const { stops } = runSystem(needy({}, refusing(1000), 1000), 1).services[0].readings;
    const crashes = secondsOf(stops).slice(1);
    expect(crashes.slice(1).map((second, at) => second - crashes[at])).toEqual([0, 10, 20, 40, 80, 160, 300, 300]);
  });

  test('takes a backoff of its own, and comes up at the first try that its dependency answers', () => {
    const { serving } = runSystem(needy({ restartBackoffMs: 1000, restartCapMs: 4000 }, refusing(10), 20), 1)
      .services[0].readings;
    expect(serving.indexOf(1, 1)).toBe(13);
  });

  test('loads its dependency, one call after another', () => {
    const [api, db] = runSystem(needy({ startupMs: 4000, startCalls: 30 }, [], 20), 1).services;
    expect(sumOf(db.offered)).toBe(30);
    expect(sumOf(api.readings.starting)).toBeCloseTo(7);
  });

  test('that needs its own service joins only when the running copies answer in time', () => {
    const parts = [startup({ startNeeds: 'api', startCalls: 3, restartBackoffMs: 1000, restartCapMs: 1000 })];
    const responses = [during('add', 20, 20), during('block', 60, 120), during('purge', 60, 60)];
    const { serving } = serviceOf(100, 120, { parts }, { responses }).readings;
    expect([serving[59], serving[70]]).toEqual([1, 2]);
  });

  test('slow start has Envoy’s weights', () => {
    const weight = (ageS, aggression = 1) =>
      slowStartWeight(ageS * 1000, { slowStartMs: 60_000, aggression, minWeightPercent: 10 });
    expect([weight(0, 2), weight(3), weight(30), weight(60)]).toEqual([0.1, 0.1, 0.5, 1]);
    expect(weight(30, 2)).toBeCloseTo(0.7071, 4);
  });

  test('slow start eases a copy in, until it is switched off', () => {
    const { offered, faulted } = serviceOf(
      300,
      50,
      { copies: 2, workers: 100, parts: [startup({ slowStartMs: 60_000 })] },
      {
        responses: [during('reboot', 0, 0, { copies: 1 })],
        events: [during('errors', 0, 50, { copies: 1 })],
        changes: [setAt(40, { parts: [startup()] })],
      },
    );
    const share = (fromS, untilS) => sumOf(faulted, fromS, untilS) / sumOf(offered, fromS, untilS);
    expect(share(0, 5)).toBeCloseTo(1 / 11, 2);
    expect(share(28, 32)).toBeCloseTo(1 / 3, 2);
    expect(share(41, 50)).toBeCloseTo(1 / 2, 2);
  });
});

describe('a crash', () => {
  const hangs = (fromS, untilS) => during('slow', fromS, untilS, { factor: 1e6 });
  const parts = [crash({ crashAt: 50 })];

  test('fails all that the copy holds', () => {
    const { failed, wasted, readings } = serviceOf(20, 20, { parts }, { events: [hangs(10, 11)] });
    expect([sumOf(readings.stops), sumOf(failed) + sumOf(wasted)]).toEqual([1, 50]);
  });

  test('is forgiven after ten minutes of running', () => {
    const downS = (againS) =>
      sumOf(serviceOf(20, 700, { parts }, { events: [hangs(10, 11), hangs(againS, againS + 1)] }).readings.down);
    expect([downS(500), downS(650)].map(Math.round)).toEqual([10, 0]);
  });

  test.each([{ shedAt: crash.type.fixes.shedBeforeCrash.shedAt({ crashAt: 50 }) }, { queue: { limit: 44 } }])(
    'never comes with %o',
    (limits) => expect(sumOf(serviceOf(200, 20, { parts, ...limits }).readings.stops)).toBe(0),
  );

  test('can run through a thousand copies in one instant', () => {
    const system = oneService(1000, 3, {
      copies: 1000,
      work: constant(1e6),
      parts: [crash({ crashAt: 2 }), slowToStart],
    });
    Object.assign(system.calls[0], { retries: 50, retryOn: ['failed'] });
    expect(runSystem(system, 1).services[0].readings.serving.at(-1)).toBe(0);
  });
});

describe('a response', () => {
  const fleet = { copies: 4, parts: [slowToStart] };
  const at = (series, ...seconds) => seconds.map((second) => series[second]);

  test('adds copies, which take time to start', () => {
    const { readings } = serviceOf(50, 30, fleet, { responses: [during('add', 5, 5, { copies: 3 })] });
    expect([at(readings.serving, 4, 14, 15), at(readings.starting, 4, 14, 15)]).toEqual([
      [4, 4, 7],
      [0, 3, 0],
    ]);
  });

  test('reboots copies, and callers are refused until one is up', () => {
    const { readings, offered, faulted } = serviceOf(50, 30, fleet, { responses: [during('reboot', 5, 8)] });
    expect([at(readings.down, 7, 8), at(readings.serving, 17, 18)]).toEqual([
      [4, 0],
      [0, 4],
    ]);
    expect(sumOf(faulted)).toBe(sumOf(offered, 5, 18));
  });

  test('purges a queue that would take minutes to clear', () => {
    const ending = (responses) =>
      runSystem(oneService(150, 60, fleet, { events: [during('burst', 5, 15, { factor: 10 })], responses }), 1);
    expect(ending([]).recoveryMs).toBeNull();
    expect(ending([during('purge', 20, 20)]).recoveryMs).toBeLessThan(10_000);
  });

  test('removes copies without losing a request, and brings them back', () => {
    const run = runSystem(
      oneService(50, 40, fleet, { changes: [setAt(5, { copies: 2 }), setAt(15, { copies: 5 })] }),
      1,
    );
    expect(at(run.services[0].readings.serving, 4, 5, 24, 25)).toEqual([4, 2, 2, 5]);
    expect([run.sliPercent, meanOf(run.services[0].readings.stops)]).toEqual([100, 0]);
  });
});
