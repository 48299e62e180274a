// Other figures open in the lab.
import { describe, expect, test } from 'vitest';
import { medianOf } from '#sims/record/median.ts';
import { valuesOf } from '#lab/scenario/from-system.ts';
import { scenarioIn } from '#lab/scenario/keys.ts';
import { labKeys } from '#lab/scenario/link.ts';
import flagships from '#tests/reference/flagships.json';
import { overSeeds, play, rowOf } from '#tests/play.ts';
import { loadCard, readOwnLink } from '#run/build-time.ts';
import { openingSetting } from '#link/setting.ts';
import { checkWorkTimes, systemOf, wiringProblem } from '#lab/scenario/to-system.ts';

const converters = Object.entries(import.meta.glob('../*/to-lab.ts', { eager: true, import: 'default' })).map(
  ([path, toLab]) => [path.split('/')[1], toLab],
);

async function inLab(link) {
  const { card, setting } = await readOwnLink(link);
  return `lab#${Object.fromEntries(converters)[card.id](setting.params)}&runs=1`;
}

test.each(converters)('every preset of %s gives a sound link with no notice', async (id, toLab) => {
  const card = await loadCard(id);
  for (const preset of [undefined, ...Object.keys(card.presets)]) {
    const { setting } = await readOwnLink(`lab#${toLab(openingSetting(card, preset).params)}`);
    expect(wiringProblem(setting.params), preset).toBeNull();
    checkWorkTimes(setting.params);
  }
  const run = await play(await inLab(id));
  expect(run.notices).toEqual([]);
  expect(run.metrics.served).toBeGreaterThan(0);
});

describe('set up as the overload experiment, the lab lands in the reference ranges', () => {
  test.each(flagships.filter(({ link, seeds }) => link.startsWith('overload#') && seeds))(
    '$link',
    async ({ link, seeds, expect: ranges }) => {
      const runs = await overSeeds(await inLab(link), seeds);
      for (const [cell, [low, high]] of Object.entries(ranges)) {
        const [fromS, column] = cell.split('.');
        const value = medianOf(runs.map((run) => rowOf(run, `server ${fromS / 30 + 1}`)[column]));
        expect(value, cell).toBeGreaterThanOrEqual(low);
        expect(value, cell).toBeLessThanOrEqual(high);
      }
    },
  );
});

test('three retries at three layers still reach the database 64 times', async () => {
  const run = await play(await inLab('amplification'));
  expect(rowOf(run, 'database 5').offered / rowOf(run, 'callers 5').failed).toBeCloseTo(64, -1);
});

test('a system comes back from the lab’s rows as it went', () => {
  const defended = labKeys({
    sheddable: 20,
    threshold: 900,
    services: [{ name: 'api', p99: 80, copies: 3, limit: 5, queue: 'lifo', dropExpired: true, shedAt: 30 }],
    calls: [
      {
        to: 'api',
        retries: 2,
        retryOn: 'all',
        backoff: 'fixed',
        base: 7,
        breaker: true,
        window: 9,
        eject: 40,
        throttle: 2,
      },
    ],
    events: [{ kind: 'errors', service: 'api', share: 25, copies: 1 }],
  });
  for (const keys of [defended, 'preset=three-tiers', 'preset=stuck-socket']) {
    const { params } = scenarioIn(keys);
    expect({ ...params, ...valuesOf(systemOf(params)) }).toEqual(params);
  }
});
