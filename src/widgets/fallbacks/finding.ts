import { power } from '#sims/kernel/portable.ts';
import { tidy } from '#sims/math/decimal.ts';
import { formatAvailability } from '#quantities/downtime-text.ts';
import type { Result, Step } from './model.ts';
import type { Params } from './params.ts';

const share = (percent: number): string => formatAvailability(tidy(percent), 2);
const namesOf = (steps: Step[]): string =>
  steps.length > 2 ? `${steps.length} services` : steps.map(({ id }) => id).join(' and ');

/** Goes by the plans, since the page that is drawn is only one of the ways in which a fallback can turn out. */
function thisClick(steps: Step[], works: number): string {
  const down = steps.filter(({ open }) => open);
  if (down.length === 0) return 'Every breaker is closed';
  const emptyCart = down.findIndex(({ id, plan }) => id === 'cart' && plan === 'pretend');
  const reached = emptyCart < 0 ? down : down.slice(0, emptyCart + 1);
  const [failing, onFallbacks, pretending] = (['fail', 'fallback', 'pretend'] as const).map((kind) =>
    reached.filter(({ plan }) => plan === kind),
  ) as [Step[], Step[], Step[]];
  const allWork = (fallbacks: Step[]): string => `${share(100 * power(works / 100, fallbacks.length))} of the time`;

  if (failing.length > 0) {
    const remedy = down.length > 1 ? `${down.length} fallbacks` : 'a fallback';
    return `With ${namesOf(failing)} down, this checkout fails; ${remedy} would save it ${allWork(down)}`;
  }
  if (onFallbacks.length > 0 && works === 0)
    return `With ${namesOf(onFallbacks)} down and a fallback that never works, this checkout fails`;
  if (pretending.length > 0)
    return `With ${namesOf(pretending)} down, the page is untrue${onFallbacks.length > 0 ? ` ${allWork(onFallbacks)}` : ''}`;
  return `With ${namesOf(onFallbacks)} down, this checkout goes through ${allWork(onFallbacks)}`;
}

export function describeCheckout({ steps, availability, shares }: Result, { works }: Params): string {
  const lesser = shares.fallback > 0 ? `, counting ${share(shares.fallback)} on a fallback` : '';
  const apparent = shares.pretend > 0 ? `, though the logs say ${share(100 - shares.fail)}` : '';
  return `${thisClick(steps, works)}. Over a year, ${share(availability)} succeed${lesser}${apparent}.`;
}
