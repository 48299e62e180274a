import { SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatDuration } from '#quantities/format.ts';
import { followClick } from './model.ts';
import { params } from './params.ts';

export default defineWidget({
  title: 'One click, one deadline',
  summary: 'Timeouts chosen hop by hop leave services working for a customer who has gone. A deadline travels.',
  version: 1,
  params,
  presets: {
    separate: { title: 'A timeout at each hop', params: {} },
    travels: { title: 'The time left travels with the call', params: { mode: 'deadline', backend: 4 * SECOND_MS } },
    ignored: { title: 'One service ignores the deadline', params: { mode: 'cancel', ignoredBy: 'backend' } },
  },
  assumptions: [
    'Each service does its own work, which includes any time in its queue, and then calls the next. The network takes no time.',
    'A caller that gives up tells nobody. Real gRPC also sends a cancellation, which helps only a service that listens for it.',
    'A service that passes the deadline on sends the lesser of the time left and its own timeout, and makes no call once the time has gone.',
    'Work is wasted from the moment that any caller above it has stopped waiting.',
  ],

  run: followClick,

  finding({ customer, wastedMs, hops }) {
    const after = formatDuration(customer.untilMs);
    if (customer.outcome === 'ok') {
      const { call } = hops.at(-1)!.reached!;
      return `The customer is served in ${after}; the last hop is told that it has ${formatDuration(call.deadlineMs - call.fromMs)}.`;
    }
    const end = customer.outcome === 'timeout' ? 'The browser gives up' : 'A hop’s timeout fails the click';
    const waste =
      wastedMs > 0 ? `the shop does ${formatDuration(wastedMs)} of work for nobody` : 'no work outlives its caller';
    return `${end} at ${after}, and ${waste}.`;
  },

  metrics: {
    wastedMs: { label: 'Work done for nobody', unit: 'ms', better: 'lower', value: (r) => r.wastedMs },
    servedAfterMs: {
      label: 'Customer served after',
      unit: 'ms',
      better: 'lower',
      value: ({ customer }) => (customer.outcome === 'ok' ? customer.untilMs : null),
    },
    lastEndMs: { label: 'Last service stops after', unit: 'ms', better: 'lower', value: (r) => r.lastEndMs },
  },

  columns: {
    service: { label: 'Service', unit: 'text' },
    calledMs: { label: 'Called at', unit: 'ms' },
    toldMs: { label: 'Told that it has', unit: 'ms', ifNull: 'not called' },
    header: { label: 'grpc-timeout', unit: 'text', ifNull: 'not called' },
    wastedMs: { label: 'Work for nobody', unit: 'ms' },
  },

  rows: ({ hops }) =>
    hops.map(({ name, reached }) => ({
      service: name,
      calledMs: reached && reached.call.fromMs,
      toldMs: reached && reached.call.deadlineMs - reached.call.fromMs,
      header: reached && reached.header,
      wastedMs: reached?.wastedMs ?? 0,
    })),

  playback: ({ shownMs }) => ({ durationMs: shownMs, watchMs: 8 * SECOND_MS, isSlowMoving: true }),
});
