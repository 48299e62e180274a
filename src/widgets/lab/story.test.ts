import { describe, expect, test } from 'vitest';
import { overSeeds, play } from '#tests/play.ts';
import { courseOf } from '#lab/story/course.ts';
import { storyOf } from '#lab/story/story.ts';

const told = (run) => ({
  ...run,
  ...courseOf(run.result, run.params),
  story: storyOf(run.result, run.params).join(' '),
});
const tell = async (keys, seeds = 3) => (await overSeeds(`lab#runs=1&${keys}`, seeds)).map(told);

const STORM = 'duration=3min&events=slow:api:30s:20s:5';
const CRASHES =
  'load=300&duration=10min&services=api:5:100ms:copies=10:crashAt=100:startup=20s:startSpread=40s&calls=callers:api:2s&events=burst::1min:20s:3';
const CONTENTION =
  'load=280&duration=3min&services=api:256:50ms:copies=4:limit=100:serial=5:peakAt=16&calls=callers:api:2s&events=burst::20s:20s:3';
const COLD =
  'load=250&duration=5min&services=api:50:5ms;cache:50:1ms;db:2:40ms&calls=callers:api:2s:2;api:cache:100ms;api:db:500ms:cache=on:ttl=30s:store=cache&events=restart:cache:30s:10s';

describe('the finding names the loop', () => {
  test.each([
    ['retries', 'retries into a queue of work that nobody waits for', /7\d% of them retries/, STORM],
    ['crash', 'a crash loop', /copies of api die \d+ times/, CRASHES],
    ['contention', 'contention', /finishes \d\d a second, where with fewer it could finish 48\d/, CONTENTION],
    ['cache', 'a cold cache that cannot refill', /the cache answers .* instead of (8[89]|9[012])%/, COLD],
    [
      'leases',
      'leases that cannot be renewed in time',
      /100% of the leases of servers/,
      'duration=2min&services=storage:4:10ms:copies=10:leaseOf=servers;metadata:3:100ms:limit=500&calls=callers:storage:1s;servers:metadata:1s:sli=off:clients=200:habit=poll:every=10s:lease=12s:comeback=200ms:spread=200ms&events=silent:metadata:20s:15s',
    ],
    [
      'redelivery',
      'delivered again and again',
      /\d+% of the messages that reach jobs have been delivered before/,
      'load=20&duration=10min&services=api:20:5ms;jobs:16:500ms:1s&calls=callers:api:1s;api:jobs:consumers=200:visibility=2s:due=30s&events=slow:jobs:1min:30s:5',
    ],
    [
      'probes',
      'probes that take copies away',
      /the readiness probe keeps \d+% of the copies of api out/,
      'load=430&duration=4min&services=api:5:100ms:copies=10:probes=on:readiness=1:liveness=none:failOpen=never:probePasses=3:limit=100&calls=callers:api:1s&events=burst::30s:30s:2',
    ],
    [
      'probes',
      'probes that take copies away',
      /the liveness probe restarts copies of api \d+ times/,
      'load=70&duration=10min&services=api:1:100ms:copies=10:probes=on:liveness=2:readiness=none:probeEvery=5s:grace=1s:startup=20s:startSpread=40s&calls=callers:api:2s&events=burst::1min:1min:3',
    ],
    [
      'autoscaler',
      'an autoscaler that takes copies away',
      /cut api from 10 copies to [12]/,
      'load=150&duration=5min&services=api:5:20ms:copies=10:autoscale=on:target=6:downWindow=30s:startup=10min:limit=50;db:1000:80ms&calls=callers:api:1s;api:db&events=slow:db:30s:2min:40',
    ],
  ])('%s: %s', async (loop, name, numbers, keys) => {
    for (const run of await tell(keys)) {
      expect(run.loop).toBe(loop);
      expect(run.finding).toContain(name);
      expect(run.finding).not.toContain('. ');
      expect(run.story).toMatch(numbers);
    }
  });
});

describe('a part that is on but innocent is not blamed', () => {
  test.each([
    ['a crash point that is never reached', 'services=api:12:100ms:crashAt=1000000'],
    ['a peak that is never passed', 'services=api:12:100ms:serial=0.1:peakAt=100'],
    ['probes that act on nothing', 'services=api:12:100ms:probes=on:readiness=none:liveness=none'],
    ['an autoscaler at its ceiling', 'services=api:6:100ms:copies=2:autoscale=on:maxCopies=2'],
    ['a cache with room behind it', 'services=api:12:90ms;db:50:20ms&calls=callers:api:2s:3;api:db:cache=on'],
    ['a backlog that keeps up', 'services=api:12:100ms;jobs:50:20ms&calls=callers:api:2s:3;api:jobs:consumers=50'],
  ])('%s', async (_, keys) => {
    for (const { causes } of await tell(`${STORM}&${keys}`))
      expect(causes.map(({ kind }) => kind)).toEqual(['retries']);
  });

  test('retries, where a bounded queue lets the system recover', async () => {
    for (const { loop, finding, story } of await tell(`${STORM}&services=api:12:100ms:limit=50`)) {
      expect(loop).toBeNull();
      expect(finding + story).not.toContain('retries');
      expect(story).toContain('It recovers by itself');
    }
  });
});

describe('with no loop', () => {
  test.each([
    ['calls=callers:api:2s', 'works off what piled up'],
    [
      'calls=callers:api:2s:breaker=on:openFor=90s&events=errors:api:1min:10s',
      'the breaker on the call to api holds back',
    ],
    ['duration=3min&events=ramp::20s:30s:1.5', 'This is plain overload'],
    ['duration=2min&events=slow:api:30s:none:5', 'The trouble outlasts the run'],
  ])('%s says “%s”', async (keys, words) => {
    for (const { loop, story } of await tell(keys))
      expect([loop, story]).toEqual([null, expect.stringContaining(words)]);
  });
});

describe('responses', () => {
  test.each([
    ['cold-cache', 'cache'],
    ['crash-loop', 'crash'],
    ['contention', 'contention'],
    ['redelivery', 'redelivery'],
  ])('in the template %s, the first does not help and the last ends it', async (preset, loop) => {
    for (const run of await tell(`preset=${preset}`, 1)) {
      expect([run.loop, run.moves.map(({ effect }) => effect)]).toEqual([loop, ['none', 'helps']]);
      expect(run.cure).toEqual(run.moves.slice(1));
    }
  });

  test('the finding names both of two things that were done together', async () => {
    const events = 'slow:api:1min:30s:5;set:api:3min:setting=limit:value=20;reboot:api:3min:2s';
    expect((await play(`lab#runs=1&events=${events}`)).finding).toMatch(
      /until .* is set to 20 .*and api is restarted at 3:00/,
    );
  });

  test('the story says why added copies did not help, what ended it, and what would have been, on the clock', async () => {
    const responses = 'add:api:1min:copies=1;block::2min:none;purge:db:2min;purge:api:2min;admit::140s:2min:steps=10';
    for (const { finding, story } of await tell(`clock=09:00&${COLD};${responses}`)) {
      expect(finding).toBe(
        'The restart of cache is over at 09:00:40, but a cold cache that cannot refill keeps the system down until traffic is blocked at 09:02 and let back in steps.',
      );
      expect(story).toContain('at 09:01: the added copies only send more misses to db, which is already full');
      expect(story).toContain('With nobody responding, it would still be down at 09:05');
    }
  });

  test('copies that die in their turn get no credit for the block that follows', async () => {
    for (const { cure, story } of await tell(`${CRASHES};add:api:2min;block::4min:150s;admit::390s:90s:steps=4`)) {
      expect(cure.map(({ events }) => events[0].kind)).toEqual(['block']);
      expect(story).toContain('the new copies die too');
    }
  });

  test('a cure that saves requests which were already waiting gets the credit', async () => {
    const system =
      'load=3&duration=2h&services=api:64:30ms:dropExpired=on;lock:64:250ms:peakAt=5&calls=callers:api:1min;api:lock';
    const events = 'slow:lock:10min:2min:10;set:api:30min:setting=workers:value=60;set:lock:1h:setting=share:value=0';
    for (const { finding, result } of await tell(`${system}&events=${events}`)) {
      expect(result.wellFromMs).toBeLessThan(3_600_000);
      expect(finding).toContain('until the calls to lock are switched off at 1:00:00');
    }
  });

  test('a block that only delays the recovery gets no credit', async () => {
    const { cure, story } = told(
      await play('lab#runs=1&calls=callers:api:2s&events=slow:api:1min:30s:5;block::100s:2min'),
    );
    expect(cure).toEqual([]);
    expect(story).toMatch(/would have come back by itself at \d:\d\d, \d+ s sooner/);
  });
});
