import { defineWidget } from '#contract/widget.ts';
import { converse, type Result } from './model.ts';
import { params, type Params } from './params.ts';

function reasonFor({ charges, status }: Result, { fault, key, again }: Params): string {
  if (fault === 'none') return 'Nothing was lost, so nothing was retried';
  if (again === 'never') return 'With no retry, the shop tells the customer that the payment failed';
  if (fault === 'request') return 'The first request never arrived, so the retry was harmless';
  if (status === 400) return 'Payments refuses the same key with another amount';
  if (status === 500) return 'The key replays the stored error, so the shop still cannot tell';
  if (charges.length === 1) return 'Payments knows the key, and repeats its first answer';
  if (key === 'same') return 'After 24 hours, payments has forgotten the key';
  return `With ${key === 'none' ? 'no' : 'a new'} key, the retry looks like a second order`;
}

export default defineWidget({
  title: 'A retry and the customer’s statement',
  summary:
    'Lose a request or its response, retry with and without an idempotency key, and see what the card is charged.',
  version: 1,
  params,
  presets: {
    twice: { title: 'A lost response and a retry', params: {} },
    keyed: { title: 'The same retry, with a key', params: { key: 'same' } },
    'in-flight': { title: 'A duplicate while the first is running', params: { key: 'same', fault: 'slow' } },
    expired: { title: 'A key that has expired', params: { key: 'same', again: 'late' } },
  },
  assumptions: [
    'Keys behave as in version 1 of Stripe’s API. Stripe may keep a key for longer than 24 hours; this server forgets it at once.',
    'Only the first attempt meets a fault. The error 500 comes after the card has been charged, which is the awkward case.',
    'The charge and the record of its key are written together. A real server needs a transaction for that.',
    'Each line of the diagram takes one second to play, whatever it stands for.',
  ],
  run: converse,
  finding: (result, p) =>
    `The card is ${['not charged', 'charged once', 'charged twice'][result.charges.length]}. ${reasonFor(result, p)}.`,
  metrics: {
    charges: { label: 'Charges on the card', unit: 'count', value: (r) => r.charges.length },
    status: { label: 'Last status heard', unit: 'count', ifNull: 'none', value: (r) => r.status },
  },
  columns: {
    step: { label: 'Step', unit: 'count' },
    at: { label: 'Where', unit: 'text' },
    event: { label: 'What happens', unit: 'text' },
  },
  rows: ({ steps }) =>
    steps.map(({ at, text, lost }, index) => ({ step: index + 1, at, event: lost ? `${text} (lost)` : text })),
  playback: ({ steps }) => ({ durationMs: steps.length * 1000, watchMs: steps.length * 1000, stepMs: 1000 }),
});
