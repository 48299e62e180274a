// Seeded traffic as a real service has it: a daily cycle, Poisson noise, background errors and incidents.
import { Random } from '#sims/kernel/random.ts';
import { byMinute } from './reader-files.ts';

function poisson(random, mean) {
  if (mean > 50) return Math.round(random.normal(mean, Math.sqrt(mean)));
  let count = 0;
  for (let left = mean - random.exponential(1); left > 0; left -= random.exponential(1)) count++;
  return count;
}

const FORMS = {
  counts: ['requests,errors', (requests, errors) => `${requests},${errors}`],
  rates: ['requests/s,errors/s', (requests, errors) => `${(requests / 60).toFixed(2)},${(errors / 60).toFixed(2)}`],
  // Prometheus extrapolates a rate to the ends of its window, and gives every digit.
  rawRates: ['requests/s,errors/s', (requests, errors) => `${requests / 59.997},${errors / 59.997}`],
  ratio: ['error %', (requests, errors) => `${requests && (100 * errors) / requests}`],
};

export const TRAFFIC_FORMS = Object.keys(FORMS);

/** A CSV with a row a minute. `jitter` is noise beyond Poisson's, as a share of the traffic. */
export function madeUpTraffic(options = {}) {
  const { seed = 1, days = 7, perMinute = 60_000, background = 0.0002, incidents = 3, gaps = 0 } = options;
  const { jitter = 0, longestMin = 180, form = 'counts' } = options;
  const random = new Random(seed, 'traffic');
  const minutes = days * 1440;
  const stretch = () => ({ from: random.below(minutes - 5) + 2, length: 3 + random.below(longestMin) });
  const troubles = Array.from({ length: incidents }, () => ({ ...stretch(), ratio: 10 ** random.between(-2.3, 0.2) }));
  const holes = Array.from({ length: gaps }, stretch);
  const [header, write] = FORMS[form];
  const rows = Array.from({ length: minutes }, (_, minute) => {
    const covers = ({ from, length }) => minute >= from && minute < from + length;
    if (holes.some(covers)) return header.replace(/[^,]+/g, 'null');
    const daylight = 1 + 0.6 * Math.sin((2 * Math.PI * minute) / 1440);
    const requests = poisson(random, perMinute * daylight * Math.max(0, random.normal(1, jitter)));
    const ratio = (troubles.find(covers)?.ratio ?? 0) * random.between(0.8, 1.2) + background;
    return write(requests, Math.min(requests, poisson(random, requests * ratio)));
  });
  return byMinute(header, rows);
}
