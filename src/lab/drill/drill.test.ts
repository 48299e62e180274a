import { describe, expect, test } from 'vitest';
import { Refusal } from '#sims/kernel/limits.ts';
import { Random } from '#sims/kernel/random.ts';
import { orderInTurn } from '#contract/job.ts';
import { casesOf } from '#tests/depth.ts';
import { randomSystem, SMALL } from '#tests/random-system.ts';
import { actionRow, effectRow, NO_DRILL } from '../scenario/drill-keys.ts';
import { renamed, withoutService } from '../scenario/edits.ts';
import { essenceOf } from '../scenario/essence.ts';
import { isResponse } from '../scenario/event-kinds.ts';
import { valuesOf } from '../scenario/from-system.ts';
import { scenarioIn } from '../scenario/keys.ts';
import { typedDemand } from '../scenario/to-system.ts';
import { beats, makeDrill } from './make.ts';
import { optionsFor, withOption } from './options.ts';
import { playDrill } from './play.ts';
import { rolloutsOf, sameUntilMs } from './rollouts.ts';

const scenario = (keys) => scenarioIn(keys).params;
const act = (at, ...actions) => actions.map((action) => ({ at, action }));

function play(p, decisions = [], { withDebrief = false, seed = 1 } = {}) {
  const incident = { name: '', p, demand: typedDemand(p), title: '', note: '', labKeys: '' };
  return playDrill(incident, { decisions, withDebrief, seed }, { order: orderInTurn, progress() {}, partial() {} });
}

/** All that the dashboards can show by then. */
function pastOf({ shift }, timeMs) {
  const { spentPercent, recoveredAtMs, alert, ...shown } = shift;
  const ended = Math.floor(timeMs / shift.bucketMs);
  const cut = (_, value) =>
    value?.length === shift.spent.length && Array.isArray(value) ? value.slice(0, ended) : value;
  return JSON.parse(JSON.stringify(shown, cut));
}

/** Plays the decisions one by one. Each must leave all before its landing as it was. */
async function expectSamePast(p, decisions, seed) {
  let before = await play(p, [], { seed });
  let futuresChanged = 0;
  for (let count = 1; count <= decisions.length; count++) {
    const after = await play(p, decisions.slice(0, count), { seed });
    const untilMs = sameUntilMs(after.rollouts, before.rollouts);
    expect(pastOf(after, untilMs), `seed ${seed}, decision ${count}`).toEqual(pastOf(before, untilMs));
    expect(after.brief).toEqual(before.brief);
    futuresChanged += after.shift.spentPercent === before.shift.spentPercent ? 0 : 1;
    before = after;
  }
  return { futuresChanged, scale: before.brief.scale };
}

describe('acting never changes the past', () => {
  /** Its actions are the system's own responses and changes, an end to its trouble, and some of those on offer. */
  function randomDrill(seed) {
    const random = new Random(seed, 'drill');
    const mould = { ...SMALL, perS: [20, 60], durationMs: [40_000], utilisation: [0.3, 0.7, 1.2], partChance: 0.2 };
    const p = { ...scenario(''), ...valuesOf(randomSystem(seed, mould)), slo: 99.9 };
    const own = p.events.filter(isResponse).map(({ from, ...cells }) => [effectRow(cells)]);
    const offered = optionsFor(p, 2000).filter(() => random.chance(0.25));
    const options = [[{ kind: 'end' }], ...own.slice(0, 5)].map((effects) => ({
      title: '',
      does: '',
      beats: 1,
      effects,
    }));
    const runbook = [...options, ...offered]
      .slice(0, 9)
      .reduce((all, option) => withOption(all, option, 1500), NO_DRILL);
    const decisions = [8, 14, 14, 25].map((second) => ({
      at: 1000 * second,
      action: runbook.actions[random.below(runbook.actions.length)].name,
    }));
    return { p: { ...p, ...runbook }, decisions };
  }

  test('in seeded random systems, with every kind of part and response', async () => {
    const cases = casesOf(80);
    let [played, futuresChanged] = [0, 0];
    for (let seed = 1; seed <= cases; seed++) {
      try {
        const { p, decisions } = randomDrill(seed);
        futuresChanged += (await expectSamePast(p, decisions, seed)).futuresChanged;
        played++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    expect(played).toBeGreaterThan(0.7 * cases);
    expect(futuresChanged).toBeGreaterThan(cases / 2);
  });

  test('in a scaled system, where an action that singles out a few copies sets the factor for all', async () => {
    const large =
      'load=20000&duration=4min&effort=500000&services=api:40:100ms:copies=100&calls=callers:api:2s&events=errors:api:30s:none:share=50';
    const actions = 'actions=more::10s;fix::10s&effects=fix:end:api;more:add:api:copies=';
    const [round, odd] = [scenario(`${large}&${actions}100`), scenario(`${large}&${actions}25`)];
    const { scale, futuresChanged } = await expectSamePast(odd, [...act(100_000, 'more'), ...act(130_000, 'fix')], 1);
    expect(scale).toBeGreaterThan(1);
    expect(futuresChanged).toBeGreaterThan(0);
    const copiesReady = async (p) => (await play(p, act(100_000, 'more'))).shift.dashboards[0].charts[1].values.at(-1);
    expect([await copiesReady(round), await copiesReady(odd)]).toEqual([200, 125]);
  });
});

const BAD_RELEASE = 'load=50&duration=5min&services=api:8:100ms&calls=callers:api:1s&events=errors:api:30s:none';

test('changes go out one at a time, in the order decided', () => {
  const actions = Object.entries({ bound: 20_000, rollback: 60_000, now: 0 }).map(([name, takes]) => ({ name, takes }));
  const decisions = [...act(20_000, 'bound', 'unknown'), ...act(10_000, 'rollback'), ...act(200_000, 'now')];
  expect(rolloutsOf(decisions, actions).map(({ action, landsMs }) => [action, landsMs])).toEqual([
    ['rollback', 70_000],
    ['bound', 90_000],
    ['now', 201_000],
  ]);
});

test('the scenario’s responses are left out of the player’s run, and are the reference if none is given', async () => {
  const keys = `${BAD_RELEASE};block::2min:none:share=10;set:api:1min:setting=workers:value=9&actions=undo::10s&effects=undo:end`;
  const { shift, debrief } = await play(scenario(keys), [], { withDebrief: true });
  expect(Math.max(...shift.refused)).toBe(0);
  expect(shift.dashboards[0].busy.of.at(-1)).toBe(8);
  expect(debrief.reference.responses).toMatch(/^At 1:00, “Workers” is set to 9.* At 2:00, 10% of traffic is blocked/);
  const given = await play(scenario(`${keys}&reference=undo:after=5s`), [], { withDebrief: true });
  expect(given.debrief.reference.recoveredAtMs).toBe(given.brief.pageAtMs + 15_000);
});

test('with no alert the page comes when the scenario says, or soon after the trouble, whatever is then done', async () => {
  const quiet = `${BAD_RELEASE}:share=1&actions=block::5s&effects=block:block::length=none`;
  expect((await play(scenario(`${quiet}&pageBy=2min`))).brief.pageAtMs).toBe(120_000);
  const blocked = await play(scenario(quiet), act(60_000, 'block'));
  expect(blocked.shift.alert.atMs).toBeGreaterThan(100_000);
  expect(blocked.brief.pageAtMs).toBe(57_000);
  const loud = await play(scenario(`${BAD_RELEASE}&actions=wait&pageBy=4min`));
  expect(loud.brief.pageAtMs).toBe(loud.shift.alert.atMs);
});

test.each([
  ['', /no actions/],
  ['actions=a;a', /Two actions are called “a”/],
  ['actions=a&reference=b', /names the action “b”/],
  ['actions=a:Grow&effects=a:add:db', /In the action “Grow”.*“db”.*no such service/],
  ['actions=a&effects=a:end:db', /In the action “a”.*“db”/],
  ['actions=a&dashboards=api:qeue', /No dashboard shows “qeue”/],
  ['actions=a&slo=100', /SLO of 100%/],
  ['actions=a&pageBy=6min', /after the run has ended/],
])('a drill with %s is refused with its cause', async (keys, cause) => {
  await expect(play(scenario(`${BAD_RELEASE}&${keys}`))).rejects.toThrow(cause);
});

test('a drill is no part of the lab’s run, and follows a service that is renamed or removed', async () => {
  const plain = scenario('preset=three-tiers');
  const drill = {
    actions: [actionRow({ name: 'a' })],
    effects: [effectRow({ action: 'a', kind: 'purge', service: 'web' })],
  };
  const p = { ...plain, ...drill, briefing: 'Hello', pageBy: 100_000, dashboards: [{ service: 'web', shows: '' }] };
  expect(essenceOf(p)).toEqual(essenceOf(plain));
  const [before, after] = [
    await play(p, act(100_000, 'a')),
    await play({ ...p, ...renamed(p, 0, 'edge') }, act(100_000, 'a')),
  ];
  expect(after.shift.dashboards[0].service).toBe('edge');
  expect(after.shift.spent).toEqual(before.shift.spent);
  expect(withoutService(p, 0)).toMatchObject({ dashboards: [], effects: [] });
});

describe('making a drill', () => {
  async function made(keys, lanes = 1) {
    const p = scenario(keys);
    const drill = await makeDrill(
      p,
      (own, decisions, withDebrief) => play({ ...p, ...own }, decisions, { withDebrief }),
      { lanes, progress() {} },
    );
    return { ...p, ...drill };
  }
  async function isBetterThanNothing(p, seed) {
    const { nothing, reference } = (await play(p, [], { withDebrief: true, seed })).debrief;
    return beats(reference.spentPercent, nothing.spentPercent);
  }

  test('finds a fix that beats doing nothing on other seeds too, among actions that do not', async () => {
    const p = await made('load=40&services=api:5:100ms&calls=callers:api:2s:2');
    for (const seed of [1, 2, 3]) expect(await isBetterThanNothing(p, seed)).toBe(true);
    const useless = [];
    for (const { name } of p.actions)
      if (!(await isBetterThanNothing({ ...p, reference: [{ action: name, at: Infinity, after: 0 }] }, 1)))
        useless.push(name);
    expect(useless.length).toBeGreaterThanOrEqual(4);
  });

  test('is the same however many trials run at once', async () => {
    const keys = 'load=40&services=api:5:100ms&calls=callers:api:2s:2';
    expect(await made(keys, 3)).toEqual(await made(keys, 1));
  });

  test('offers what the responders did, and pages the player in time to do it', async () => {
    const p = await made(
      'load=40&services=api:5:100ms&calls=callers:api:2s:2&events=slow:api:1min:20s:5;purge:api:100s',
    );
    expect(p.reference).toEqual([]);
    const purge = p.actions.find(({ title }) => title === 'Empty the queues of api');
    const { brief } = await play(p);
    expect(brief.pageAtMs + purge.takes).toBeLessThan(100_000);
    const { shift, debrief } = await play(p, act(100_000 - purge.takes, purge.name), { withDebrief: true });
    expect(shift.spentPercent).toBe(debrief.reference.spentPercent);
  });

  test('gives the service in trouble a twin, so that its name is no clue', async () => {
    const p = await made(
      'load=20&services=web:20;a;b&calls=callers:web:1s;web:a;web:b&events=errors:b:30s:none&duration=4min',
    );
    const cure = p.actions.find(({ name }) => name === p.reference[0].action).title;
    expect(cure).toMatch(/\bb\b/);
    const twins = ['a', 'web'].map((other) => cure.replace(/\bb\b/, other));
    expect(p.actions.filter(({ title }) => twins.includes(title))).not.toEqual([]);
  });
});

test('to lift a block that is not there does nothing, so the block gets the credit for a recovery', async () => {
  const p = {
    ...scenario('load=100&duration=2min&services=api:8:60ms&calls=callers:api:1s:3&events=slow:api:10s:10s'),
    actions: ['lift', 'block'].map((name) => actionRow({ name, takes: 1000 })),
    effects: [
      effectRow({ action: 'lift', kind: 'admit', length: 40_000, steps: 4 }),
      effectRow({ action: 'block', kind: 'block', length: Infinity }),
    ],
  };
  for (const seed of [1, 2, 3]) {
    const { shift, debrief } = await play(p, [...act(25_000, 'block'), ...act(60_000, 'lift')], {
      withDebrief: true,
      seed,
    });
    expect(debrief.decisions[0].withoutPercent).toBe(debrief.nothing.spentPercent);
    expect(shift.spentPercent).toBeLessThan(0.8 * debrief.nothing.spentPercent);
  }
});
