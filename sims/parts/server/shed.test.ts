import { expect, test } from 'vitest';
import { Attempt } from '../service.ts';
import { LoseCriticality, Shed } from './shed.ts';

/** Sends twenty calls of one level at a server that never answers, and counts those let in. */
function admitted(kind, options, wrap = (service) => service) {
  const held = [];
  const service = wrap(new Shed({ limit: 10, ...options }, { call: (_, caller) => held.push(caller) }));
  for (let i = 0; i < 20; i++) service.call(Object.assign(new Attempt(i), { kind }), { complete() {} });
  return held.length;
}
const LEVELS = [0, 1, 2, 3];

test('blind shedding gives every level the whole limit', () => {
  expect(LEVELS.map((kind) => admitted(kind, {}))).toEqual([10, 10, 10, 10]);
});

test('by criticality, lower levels are refused sooner', () => {
  expect(LEVELS.map((kind) => admitted(kind, { byCriticality: true }))).toEqual([10, 8, 6, 4]);
});

test('a call that has lost its tag is treated as CRITICAL', () => {
  const lose = (service) => new LoseCriticality(service);
  expect(LEVELS.map((kind) => admitted(kind, { byCriticality: true }, lose))).toEqual([8, 8, 8, 8]);
});

test('a refusal is immediate, and any ending makes room', () => {
  const [held, outcomes] = [[], []];
  const shed = new Shed({ limit: 1 }, { call: (_, caller) => held.push(caller) });
  const send = () => shed.call(new Attempt(0), { complete: (outcome) => outcomes.push(outcome) });
  send();
  send();
  held[0].complete('failed');
  send();
  expect(outcomes).toEqual(['refused', 'failed']);
  expect(held).toHaveLength(2);
});

test('an overflow takes the calls that are turned away', () => {
  let turnedAway = 0;
  expect(admitted(0, { overflow: { call: () => turnedAway++ } })).toBe(10);
  expect(turnedAway).toBe(10);
});
