import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';

test.for([
  ['fault=none', 1, 200],
  ['fault=request', 1, 200],
  ['fault=response', 2, 200],
  ['fault=slow', 2, 200],
  ['fault=response&again=never', 1, null],
  ['fault=request&again=never', 0, null],
  ['key=same', 1, 200],
  ['key=fresh', 2, 200],
  ['key=same&again=changed', 1, 400],
  ['key=same&again=late', 2, 200],
  ['key=same&fault=error', 1, 500],
])('%s makes %d charges and ends on %s', async ([keys, charges, status]) => {
  expect((await play(`idempotency#${keys}`)).metrics).toEqual({ charges, status });
});

test('the backend sees the same whether the request or the response was lost', async () => {
  const seen = async (fault) =>
    (await play(`idempotency#fault=${fault}`)).result.steps
      .filter(({ at, lost }) => at !== 'payments' && !(at === 'response' && lost))
      .map(({ text }) => text);
  expect(await seen('request')).toEqual(await seen('response'));
});

test('a duplicate in flight gets a 409, and a later retry collects the one result', async () => {
  const { result } = await play('idempotency#preset=in-flight');
  const answers = result.steps.filter(({ at }) => at === 'response').map(({ text }) => text);
  expect(answers).toEqual(['409 key in use', '200 paid, too late', '200 paid, replayed']);
  expect(result.charges).toEqual([40]);
});
