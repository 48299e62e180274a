// The call is made only on a miss. Keys have Zipf popularity; unless `keys` is given, their number is solved from
// `hits`, `ttl` and `skew`, and a later change of `ttl` keeps it. A run starts warm, and a cache that is switched on
// later starts empty. A `flush` may name the service called, the `store`, or the caller of a `local` cache.
//
// Only a real success is stored: never a fallback's answer, or one that the call gave up on. Coalesced readers share an
// error or a hang too, as in [singleflight](https://github.com/golang/sync/blob/master/singleflight/singleflight.go). A
// stale answer after an error counts as a lesser one. Early refresh is
// [XFetch](https://github.com/internetarchive/xfetch/blob/master/stampede.php). A run may hold 4 million live keys.
import { DAY_MS, MINUTE_MS } from '../math/time.ts';
import { MAX_KEYS, missShare } from '../parts/cache/popularity.ts';
import { definePart, type CallFacts, type CallPart } from '../scenarios/system/part.ts';
import { CacheModel, meanLifeMs, zipfOf, type CacheRules, type CacheWatcher } from './cache-model.ts';
import { inWords } from './in-words.ts';
import { factorLeaving } from './sample.ts';

const LONGEST_MS = 30 * DAY_MS;
/** A scaled run keeps at least this many keys alive in each cache, so that no one of them decides the outcome. */
const FEWEST_LIVE_KEYS = 300;
/** The solved hit rate may be this far from the one asked for. */
const HITS_TOLERANCE = 0.02;

/** Of one cache. */
const readsPerSOf = ({ local }: CacheRules, { askedPerS, from }: CallFacts): number =>
  askedPerS / (local ? (from?.copies ?? 1) : 1);

const missesOf = (rules: CacheRules, readsPerS: number, lifeMs: number): number =>
  missShare(zipfOf(rules, readsPerS), readsPerS / 1000, lifeMs);

export const cache = definePart({
  name: 'cache',
  on: 'call',
  title: 'Cache',
  about: 'Makes the call only on a miss, and keeps the answer if it comes in time.',
  chapter: 'borrowed-capacity#half-busy-and-five-times-too-small',
  layer: 1,
  settings: {
    cache: { label: 'Cache', default: false },
    hitsPercent: {
      label: 'Normal hit rate',
      hint: 'The number of keys follows from it.',
      default: 90,
      min: 1,
      max: 99.99,
    },
    ttlMs: { label: 'Time to live', default: MINUTE_MS, min: 1, max: LONGEST_MS },
    jitterMs: {
      label: 'Expiry jitter',
      hint: 'Each entry lives up to this much longer.',
      default: 0,
      min: 0,
      max: LONGEST_MS,
    },
    keys: {
      label: 'Keys',
      hint: 'If you give this, the hit rate follows from it.',
      default: Infinity,
      none: 'auto',
      min: 1,
      max: MAX_KEYS,
    },
    skew: {
      label: 'Skew',
      hint: 'Zipf’s exponent. At 0 every key is as popular as the next.',
      default: 0.8,
      min: 0,
      max: 2,
      isFractional: true,
    },
    coalesce: {
      label: 'Coalescing',
      hint: 'Misses of one key wait for one call, and share its outcome.',
      default: 'off',
      options: { off: 'Off', copy: 'In each copy', shared: 'Across all copies' },
    },
    staleMs: {
      label: 'Stale while revalidating',
      hint: 'An expired entry answers for this long, while one call refreshes it.',
      default: 0,
      min: 0,
      max: LONGEST_MS,
    },
    staleIfErrorMs: {
      label: 'Stale if error',
      hint: 'For this long, an expired entry answers when the call fails.',
      default: 0,
      min: 0,
      max: LONGEST_MS,
    },
    xfetch: {
      label: 'Early refresh',
      hint: 'XFetch’s β: 0 is off, 1 is usual, and more is earlier.',
      default: 0,
      min: 0,
      max: 100,
      isFractional: true,
    },
    local: { label: 'One in each copy', hint: 'A copy that restarts loses its own.', default: false },
    store: {
      label: 'Held in',
      hint: 'A copy of it that restarts loses its share of keys.',
      default: '',
      names: 'callee',
    },
    fill: {
      label: 'Keeps an answer',
      default: 'always',
      options: { always: 'Whenever the call succeeds', inTime: 'Only while the request is still wanted' },
    },
    justFilled: {
      label: 'Just filled',
      hint: 'The run begins with every key newly stored, so they expire together.',
      default: false,
    },
  },
  readings: {
    hitRate: { label: 'Hit rate', unit: '%' },
    misses: { label: 'Misses', unit: '/s', counts: 'requests' },
    stale: { label: 'Stale answers', unit: '/s', counts: 'requests' },
    coalesced: { label: 'Misses coalesced', unit: '/s', counts: 'requests' },
  },
  suggest: () => ({ cache: true }),
  heldIn: ({ store }) => store,
  words(rules, show) {
    const place = rules.local ? ' in each copy' : rules.store && ` in ${rules.store}`;
    const size =
      rules.keys < Infinity ? `over ${show('keys')} keys` : `with a normal hit rate of ${show('hitsPercent')}`;
    const defences = inWords([
      rules.jitterMs > 0 && `up to ${show('jitterMs')} of jitter`,
      rules.coalesce !== 'off' && `coalescing ${rules.coalesce === 'copy' ? 'in each copy' : 'across all copies'}`,
      rules.staleMs > 0 && `stale answers for ${show('staleMs')} while it refreshes`,
      rules.staleIfErrorMs > 0 && `stale answers for ${show('staleIfErrorMs')} after an error`,
      rules.xfetch > 0 && 'early refresh',
    ]);
    return `is cached${place} for ${show('ttlMs')}, ${size}${defences && ` (${defences})`}`;
  },
  problem(rules, facts) {
    if (rules.local && !facts.from) return 'the cache cannot be in each copy, because traffic has no copies.';
    if (rules.local && rules.store) return `the cache is both in each copy and in “${rules.store}”. Choose one.`;
    if (rules.keys < Infinity || facts.askedPerS === 0) return false;
    const excess = missesOf(rules, readsPerSOf(rules, facts), rules.ttlMs) - (1 - rules.hitsPercent / 100);
    if (Math.abs(excess) <= HITS_TOLERANCE) return false;
    return excess > 0
      ? `too few reads come in one time to live for a hit rate of ${rules.hitsPercent}%. Lengthen it, or lower the hit rate.`
      : `no number of keys gives a hit rate as low as ${rules.hitsPercent}%. Lower the skew, or shorten the time to live.`;
  },
  shares(rules, askedPerS, callingCopies, grain) {
    const readsPerS = rules.local ? (askedPerS * grain.inCopy) / callingCopies : askedPerS * grain.all;
    const zipf = zipfOf(rules, readsPerS);
    const beyond = (graceMs: number): number => missShare(zipf, readsPerS / 1000, meanLifeMs(rules), graceMs);
    return { sent: beyond(0), awaited: beyond(rules.staleMs) };
  },
  finest(rules, facts) {
    const readsPerS = readsPerSOf(rules, facts);
    const liveKeys = (missesOf(rules, readsPerS, rules.ttlMs) * readsPerS * rules.ttlMs) / 1000;
    const most = factorLeaving(FEWEST_LIVE_KEYS, liveKeys);
    return rules.local ? { inCopy: most } : { all: most };
  },
  fixes: {
    coalesce: {
      title: 'Coalesce misses',
      sets: 'Misses of one key share one call.',
      rules: (rules) => rules.cache && rules.coalesce !== 'shared' && { coalesce: 'shared' as const },
    },
    serveStale: {
      title: 'Serve stale answers',
      sets: 'An expired entry answers for another time to live while it refreshes, and for ten after an error.',
      rules: ({ cache, ttlMs, staleMs, staleIfErrorMs }) =>
        cache &&
        staleMs < ttlMs && {
          staleMs: ttlMs,
          staleIfErrorMs: Math.max(staleIfErrorMs, Math.min(LONGEST_MS, 10 * ttlMs)),
        },
    },
    jitterExpiry: {
      title: 'Jitter the expiry',
      sets: 'Each entry lives up to a fifth longer.',
      rules: ({ cache, ttlMs, jitterMs }) => cache && jitterMs === 0 && { jitterMs: Math.ceil(ttlMs / 5) },
    },
  },

  attach: (site, rules) => new CacheModel(site, rules),
});

/** A cache that tells a watcher of its calls. The run is the same as without. */
export function watchedCache(rules: Partial<CacheRules>, watcherOf: (model: CacheModel) => CacheWatcher): CallPart {
  const part = cache(rules);
  const attach: CallPart['type']['attach'] = (site, own) => {
    const model = part.type.attach(site, own) as CacheModel;
    model.watcher = watcherOf(model);
    return model;
  };
  return { ...part, type: { ...part.type, attach } };
}
