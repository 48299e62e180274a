import { expect, test } from 'vitest';
import { defaultsOf } from '#contract/params.ts';
import widget from './definition.ts';
import { runLimits } from './model.ts';

const usual = { ...defaultsOf(widget.params), rate: 20 };
const bareOf = (changes, seed = 1) => runLimits({ ...usual, ...changes }, seed, { progress() {} }).bare;

test('the run with no limits is reused only when it would come out the same', () => {
  const limited = { protocol: 'http2', connections: 2, pending: 2, requests: 2, maxRetries: 0 };
  const first = bareOf({});
  expect(bareOf(limited)).toBe(first);
  expect(bareOf({}, 2)).not.toEqual(first);
  expect(bareOf(limited)).toEqual(first);
  expect(bareOf({ timeout: 1000 })).not.toEqual(first);
});
