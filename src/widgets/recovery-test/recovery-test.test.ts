import { describe, expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { defaultsOf } from '#contract/params.ts';
import widget from './definition.ts';
import { effectOnPage } from './effects.ts';
import { pageAfterMs, runDay } from './model.ts';
import toLab from './to-lab.ts';

const ALL = 'timeouts retries queues proxy';
/** The sale brings 7,200 requests, and there is room for half. */
const [SALE, ROOM] = [7200, 3600];

function settings(steps, changes) {
  const ticked = steps.split(' ').filter(Boolean);
  return { ...defaultsOf(widget.params), ...Object.fromEntries(ticked.map((step) => [step, true])), ...changes };
}
/** The day alone, without the four others that a figure runs to compare it with. */
const days = (steps, changes) => [1, 2, 3].map((seed) => runDay(settings(steps, changes), seed));

describe('the sale', () => {
  test('with no defence the shop stays down, sends no error, and only an SLI at the caller pages', () => {
    for (const day of days('')) {
      const pageMs = (steps) => pageAfterMs(day, settings(steps));
      expect(day.recoveryMs).toBeNull();
      expect(Math.max(...day.responses.bad)).toBe(0);
      expect([pageMs(''), pageMs('alerts')]).toEqual([null, null]);
      expect(pageMs('sli')).toBeGreaterThanOrEqual(300_000);
      expect(pageMs('sli alerts')).toBeLessThan(40_000);
    }
  });

  test('timeouts and deadlines recover, and serve about half of what there is room for', () => {
    for (const { recoveryMs, failed } of days('timeouts')) {
      expect(recoveryMs).toBeLessThan(10_000);
      expect(Math.abs((SALE - failed) / ROOM - 0.5)).toBeLessThan(0.13);
    }
  });

  test('if the browser retries errors too, they serve hardly anyone', () => {
    for (const { failed } of days('timeouts', { retryErrors: true })) expect(failed).toBeGreaterThan(0.9 * SALE);
  });

  test('moving the retries ends the outage, minutes late', () => {
    for (const { recoveryMs } of days('retries')) expect(Math.abs(recoveryMs - 165_000)).toBeLessThan(45_000);
  });

  test.each(['queues', 'proxy', ALL])('%s: it recovers at once, and fails only what there is no room for', (steps) => {
    for (const { recoveryMs, failed } of days(steps)) {
      expect(recoveryMs).toBeLessThanOrEqual(2000);
      expect(Math.abs(failed / (SALE - ROOM) - 1)).toBeLessThan(0.07);
    }
  });

  test('with every step, the page comes during the sale', () => {
    for (const day of days(ALL)) expect(Math.abs(pageAfterMs(day, settings('sli alerts')) - 37_000)).toBeLessThan(8000);
  });

  test('a queue limit can be too loose or too tight', () => {
    for (const day of days('queues', { limit: 300 })) expect(day.recoveryMs).toBeNull();
    for (const { failed } of days(ALL, { limit: 2, burst: 1 })) expect(failed / (40 * 480)).toBeCloseTo(0.02, 2);
  });
});

describe('when a few calls hang', () => {
  test('limits alone stay down, from before the minute is up', () => {
    for (const { recoveryMs, callers, bucketMs } of days('queues proxy', { day: 'hung' })) {
      expect(recoveryMs).toBeNull();
      expect(callers.good.findLastIndex((count) => count > 0) * bucketMs - 60_000).toBeLessThan(60_000);
    }
  });

  test('timeouts recover, and retries then save nearly everyone', () => {
    const retried = days(ALL, { day: 'hung' });
    days('queues proxy timeouts', { day: 'hung' }).forEach(({ recoveryMs, failed }, seed) => {
      expect(recoveryMs).toBe(0);
      expect(Math.abs(failed - 48)).toBeLessThan(20);
      expect(retried[seed].failed).toBeLessThan(failed / 5);
    });
  });
});

test('when payments slows, every step together still fails three customers in four', () => {
  for (const { recoveryMs, failed } of days(ALL, { day: 'slow' })) {
    expect(recoveryMs).toBeLessThanOrEqual(2000);
    expect(failed / 2400).toBeCloseTo(0.75, 1);
  }
});

test('each step says what it changes, or that it changes nothing', async () => {
  const effects = async (keys) => (await play(`recovery-test#${keys}`)).result.effects;
  expect((await effects('preset=friday')).map(({ text }) => text)).toEqual([
    'would get someone paged',
    'no page either way',
    ...Array(4).fill('would let the shop recover'),
  ]);
  expect((await effects('preset=done')).at(-1)).toEqual({ text: 'no real difference on this day', matters: false });
  expect((await effects('preset=hung')).slice(2).map(({ matters }) => matters)).toEqual([true, false, false, false]);
  expect(effectOnPage(true, 30_000, 310_000).text).toBe('pages 4 min 40 s sooner');
});

test('the checklist ticks the steps that are done, and never the test itself', async () => {
  const [{ code }] = (await play('recovery-test#preset=hung')).listings;
  expect(
    code
      .match(/^- \[.\]/gm)
      .map((box) => box[3])
      .join(''),
  ).toBe('xx  xx ');
});

test('a target of 100% is refused', async () => {
  await expect(play('recovery-test#slo=100')).rejects.toThrow(/no error budget/);
});

test.each(['preset=done', 'preset=done&day=hung', 'preset=hung', 'timeouts=on&retryErrors=on'])(
  'the lab runs the same day as %s',
  async (keys) => {
    const { params, metrics } = await play(`recovery-test#${keys}`);
    expect((await play(`lab#${toLab(params)}&runs=1`)).metrics.served).toBe(metrics.served);
  },
);
