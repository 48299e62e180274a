import { expect, test } from 'vitest';
import { OutlierDetector } from './outliers.ts';

function setUp(hosts, rules = {}) {
  const [ejected, returned] = [[], []];
  const observer = {
    ejected: (host, atMs, forMs) => ejected.push({ host, atMs, forMs }),
    returned: (_, atMs) => returned.push(atMs),
  };
  const detector = new OutlierDetector(hosts, { ...rules, observer });
  function fail(host, atMs, count = 5) {
    for (let call = 0; call < count; call++) detector.record(host, true, atMs);
  }
  return { detector, ejected, returned, fail };
}

test.each([
  [1, 0],
  [9, 0],
  [10, 1],
  [19, 1],
  [20, 2],
])('on the defaults, a cluster of %i ejects at most %i', (hosts, most) => {
  const { detector, fail } = setUp(hosts);
  for (let host = 0; host < hosts; host++) fail(host, 0);
  expect([detector.ejectedNow, detector.overflows]).toEqual([most, hosts - most]);
});

test('always ejecting one exempts the first and no other', () => {
  const { detector, fail } = setUp(3, { alwaysEjectOne: true });
  fail(0, 0);
  fail(1, 0);
  expect([detector.isEjected(0), detector.isEjected(1), detector.overflows]).toEqual([true, false, 1]);
});

test('the fifth error in a row ejects at once, and a success breaks the row', () => {
  const { detector, fail } = setUp(10);
  fail(0, 1, 4);
  detector.record(0, false, 2);
  fail(0, 3, 4);
  expect(detector.isEjected(0)).toBe(false);
  fail(0, 4, 1);
  expect(detector.isEjected(0)).toBe(true);
});

test.each([
  [10_000, 40_000],
  [10_001, 50_000],
  [19_999, 50_000],
])('a host ejected at %i ms returns at the sweep at %i ms', (atMs, backMs) => {
  const { detector, returned, fail } = setUp(10);
  fail(0, atMs);
  detector.advanceTo(1e6);
  expect(returned).toEqual([backMs]);
});

function relapse(times) {
  const run = setUp(10);
  let nowMs = 0;
  for (let time = 0; time < times; time++) {
    run.fail(0, nowMs);
    run.detector.advanceTo((nowMs += run.ejected.at(-1).forMs));
  }
  return { ...run, nowMs };
}

test('each relapse adds 30 s, up to 300 s', () => {
  const seconds = relapse(13).ejected.map(({ forMs }) => forMs / 1000);
  expect(seconds).toEqual([30, 60, 90, 120, 150, 180, 210, 240, 270, 300, 300, 300, 300]);
});

test('the multiplier stops at 11, and falls by one for each full interval back', () => {
  const afterSweeps = (sweeps) => {
    const { ejected, fail, nowMs } = relapse(20);
    fail(0, nowMs + sweeps * 10_000);
    return ejected.at(-1).forMs / 1000;
  };
  expect([2, 3, 10, 11, 50].map(afterSweeps)).toEqual([300, 270, 60, 30, 30]);
});

test('the row starts again when the cap refuses an ejection, and on return', () => {
  const small = setUp(5);
  small.fail(0, 0, 14);
  expect(small.detector.overflows).toBe(2);

  const { ejected, fail } = setUp(10);
  fail(0, 0, 8);
  fail(0, 30_000, 4);
  expect(ejected).toHaveLength(1);
});

test('a sweep ejects by success rate only with five hosts of 100 requests each', () => {
  function ejects(busyHosts, requests, rules) {
    const { detector } = setUp(10, rules);
    for (let host = 0; host < busyHosts; host++) {
      for (let call = 0; call < requests; call++) detector.record(host, host === 0 && call % 10 === 0, 5000);
    }
    expect(detector.ejectedNow).toBe(0);
    detector.advanceTo(10_000);
    return detector.isEjected(0);
  }
  expect(ejects(5, 100)).toBe(true);
  expect([ejects(4, 100), ejects(5, 99), ejects(5, 100, { bySuccessRate: false })]).toEqual([false, false, false]);
});
