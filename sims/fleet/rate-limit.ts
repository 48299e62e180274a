// A token bucket that all who make the call share, and that starts full. Each attempt takes a token, retries included.
// A refusal counts as never sent, and a breaker on the same call sees it. A change of rate keeps the tokens in hand.
import { TokenBucket } from '../parts/client/token-bucket.ts';
import { definePart, type CallFacts } from '../scenarios/system/part.ts';
import { factorLeaving } from './sample.ts';

/** A smaller bucket refuses over 1% of random arrivals that come at just its rate. */
const SMALLEST_BURST = 50;
const MOST_PER_S = 1e9;

interface Rate {
  rateLimitPerS: number;
  rateBurst: number;
}

function burstOf({ rateLimitPerS, rateBurst }: Rate): number {
  if (rateLimitPerS === 0) return 0;
  return Math.max(1, rateBurst < Infinity ? rateBurst : rateLimitPerS);
}

/** Just under what the system carries, and above a normal day if that fits. */
function fitted({ askedPerS, carriedPerS }: CallFacts): Rate {
  const perS = askedPerS < carriedPerS ? Math.max(0.9 * carriedPerS, (askedPerS + carriedPerS) / 2) : 0.9 * carriedPerS;
  const rateLimitPerS = Number(Math.min(MOST_PER_S, perS).toPrecision(3));
  return { rateLimitPerS, rateBurst: Math.max(10, Math.round(rateLimitPerS / 5)) };
}

export const rateLimit = definePart({
  name: 'rateLimit',
  on: 'call',
  title: 'Rate limit',
  about: 'Refuses attempts that come faster than a set rate, after a burst.',
  chapter: 'one-bad-neighbour#one-bucket-or-one-each',
  // Inside anything that makes attempts of its own, so that those need tokens too.
  layer: -1,
  settings: {
    rateLimitPerS: {
      label: 'Rate limit',
      hint: 'Of attempts, retries included, from all who make this call.',
      default: Infinity,
      none: 'none',
      min: 0,
      max: MOST_PER_S,
      counts: 'requests',
    },
    rateBurst: {
      label: 'Burst',
      hint: 'How many may go at once after a quiet spell.',
      default: Infinity,
      none: 'one second’s worth',
      min: 1,
      max: MOST_PER_S,
      counts: 'requests',
    },
  },
  readings: {
    limited: { label: 'Refused by the rate limit', unit: '/s', counts: 'requests' },
    tokens: { label: 'Tokens left by the last attempt', unit: 'count', counts: 'requests' },
  },

  attach({ sim, readings, isOn }, rules) {
    const [countRefusal, tokens] = [readings.counter('limited'), readings.level('tokens')];
    let bucket: TokenBucket | undefined;
    function changed(): void {
      if (!isOn()) bucket = undefined;
      else if (bucket) bucket.change(sim.nowMs, rules.rateLimitPerS, burstOf(rules));
      else bucket = new TokenBucket(rules.rateLimitPerS, burstOf(rules));
      tokens.set(bucket?.inHand ?? 0);
    }
    changed();
    return {
      aroundTry: (inner) => ({
        call(attempt, caller) {
          const hasToken = bucket!.take(sim.nowMs);
          tokens.set(bucket!.inHand);
          if (hasToken) return inner.call(attempt, caller);
          countRefusal();
          caller.complete('refused');
        },
      }),
      changed,
    };
  },

  shares({ rateLimitPerS }, askedPerS) {
    const sent = askedPerS > rateLimitPerS ? rateLimitPerS / askedPerS : 1;
    return { sent, awaited: sent };
  },
  suggest: (facts) => fitted(facts),
  words: ({ rateBurst }, show) =>
    `is limited to ${show('rateLimitPerS')}${rateBurst < Infinity ? `, in bursts of up to ${show('rateBurst')}` : ''}`,
  finest: (rules) => (rules.rateLimitPerS > 0 ? { all: factorLeaving(SMALLEST_BURST, burstOf(rules)) } : {}),
  fixes: {
    rateLimit: {
      title: 'A rate limit',
      sets: 'A token bucket where the traffic enters, at just under what the system can carry.',
      rules: ({ rateLimitPerS }, facts) =>
        rateLimitPerS === Infinity && !facts.from && facts.askedPerS > 0 && fitted(facts),
    },
  },
});
