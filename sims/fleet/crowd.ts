// A finite crowd sends this traffic, in place of random arrivals. Each client has one request out at a time. Think
// times are exponential. A poller keeps its period from each send, so a herd stays in step unless `spread` is set. A
// burst quickens the clients' clocks, and whoever falls due in a pause sends at its end. A lease lapses that long after
// the last good answer.
//
// A crowd that is switched on during a run adds to the random arrivals. A run may simulate 5 million clients.
import { DAY_MS, HOUR_MS, SECOND_MS } from '../math/time.ts';
import { definePart } from '../scenarios/system/part.ts';
import { CrowdModel } from './crowd-model.ts';
import { factorLeaving } from './sample.ts';

const EVERY_MS = 10 * SECOND_MS;
const MOST_CLIENTS = 1e9;
/** A scaled run keeps at least this many, so that one client is a small share of the load and of the leases. */
const FEWEST_CLIENTS = 100;

export const crowd = definePart({
  name: 'crowd',
  on: 'entry',
  title: 'Finite crowd',
  about: 'A fixed number of clients send the requests, and each waits for its answer before it asks again.',
  chapter: 'the-slowest-of-a-hundred#the-test-that-looks-away',
  settings: {
    clients: {
      label: 'Clients',
      hint: 'They take the place of this traffic’s rate.',
      default: 0,
      min: 0,
      max: MOST_CLIENTS,
      counts: 'requests',
    },
    habit: {
      label: 'Between requests',
      default: 'think',
      options: { think: 'Thinks after each answer', poll: 'Polls on a period' },
    },
    everyMs: { label: 'Think time or period', default: EVERY_MS, min: 0, max: DAY_MS },
    comebackMs: {
      label: 'Comes back after',
      hint: 'The wait after a request that failed or was blocked.',
      default: Infinity,
      none: 'as usual',
      min: 0,
      max: DAY_MS,
    },
    spreadMs: {
      label: 'Spread of returns',
      hint: 'A client waits up to this much longer to come back, or to return after a break.',
      default: 0,
      min: 0,
      max: HOUR_MS,
    },
    leaseMs: {
      label: 'Lease',
      hint: 'Each good answer renews it, and it lapses this long after the last.',
      default: Infinity,
      none: 'none',
      min: 1,
      max: DAY_MS,
    },
    leaseSpreadMs: {
      label: 'Spread of leases',
      hint: 'Each client’s lease lasts up to this much longer, so they do not all lapse together.',
      default: 0,
      min: 0,
      max: DAY_MS,
    },
  },
  readings: {
    clientsWaiting: { label: 'Clients waiting for an answer', unit: 'count', counts: 'requests' },
    returns: { label: 'Returns after a failure', unit: '/s', counts: 'requests' },
    lapsed: { label: 'Leases lapsed', unit: '%' },
  },
  suggest: ({ askedPerS }) => ({
    clients: Math.min(MOST_CLIENTS, Math.max(1, Math.round((askedPerS * EVERY_MS) / SECOND_MS))),
  }),
  words: (rules, show) =>
    `comes from a crowd of ${show('clients')}, who each ` +
    (rules.habit === 'poll' ? `poll every ${show('everyMs')}` : `think for ${show('everyMs')} between requests`) +
    (rules.leaseMs < Infinity ? `, to renew a lease of ${show('leaseMs')}` : '') +
    (rules.leaseMs < Infinity && rules.leaseSpreadMs > 0 ? ` or up to ${show('leaseSpreadMs')} more` : '') +
    (rules.comebackMs < Infinity ? `, and come back ${show('comebackMs')} after a failure` : '') +
    (rules.spreadMs > 0 ? `, with returns spread over ${show('spreadMs')}` : ''),
  problem: ({ leaseMs, everyMs }) =>
    leaseMs <= everyMs && 'the lease lapses before a client asks again. Lengthen it, or shorten the period.',
  sendsPerS: ({ clients, habit, everyMs }, answerMs) =>
    (SECOND_MS * clients) / Math.max(1, habit === 'poll' ? Math.max(everyMs, answerMs) : everyMs + answerMs),
  finest: ({ clients }) => ({ all: factorLeaving(FEWEST_CLIENTS, clients) }),
  fixes: {
    spreadReturns: {
      title: 'Spread the crowd’s returns',
      sets: 'After a failure or a break, each client waits up to one more period, at random.',
      rules: ({ clients, everyMs, spreadMs }) =>
        clients > 0 && spreadMs < Math.min(HOUR_MS, everyMs) && { spreadMs: Math.min(HOUR_MS, everyMs) },
    },
  },

  attach: (site, rules) => new CrowdModel(site, rules),
});
