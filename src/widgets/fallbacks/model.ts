import type { Params } from './params.ts';
import { DEPENDENCIES, type Dependency, type DependencyId, type PlanKind } from './plans.ts';

export interface Step extends Dependency {
  id: DependencyId;
  plan: PlanKind;
  open: boolean;
  /** What this click meets here. `skipped` comes after a step that ended the checkout. */
  met: PlanKind | 'normal' | 'skipped';
}

export interface Result {
  steps: Step[];
  /** The worst that this click met. */
  verdict: PlanKind | 'normal';
  /** In percent: checkouts that complete and tell the truth. */
  availability: number;
  /** The percentage of all clicks that end in each way but the normal one. */
  shares: Record<PlanKind, number>;
}

export function checkOut(p: Params): Result {
  const down = 1 - p.availability / 100;
  let ended = false;
  // The chances that a click, so far, met nothing wrong; was told only the truth; was shown no error.
  let [whole, truthful, errorFree] = [1, 1, 1];
  let leftAtEmptyCart = 0;
  const steps = (Object.keys(DEPENDENCIES) as DependencyId[]).map((id): Step => {
    const [plan, open] = [p[id], p[`${id}Open`]];
    const usually = plan === 'fallback' && p.works < 50 ? 'fail' : plan;
    const met = ended ? 'skipped' : open ? usually : 'normal';
    const showsEmptyCart = id === 'cart' && plan === 'pretend';
    ended ||= open && (usually === 'fail' || showsEmptyCart);

    const lost = plan === 'fallback' ? down * (1 - p.works / 100) : down;
    if (showsEmptyCart) leftAtEmptyCart = errorFree * down;
    whole *= 1 - down;
    truthful *= 1 - lost;
    if (plan !== 'pretend' || showsEmptyCart) errorFree *= 1 - lost;
    return { ...DEPENDENCIES[id], id, plan, open, met };
  });
  errorFree += leftAtEmptyCart;
  return {
    steps,
    verdict:
      (['fail', 'pretend', 'fallback'] as const).find((kind) => steps.some(({ met }) => met === kind)) ?? 'normal',
    availability: 100 * truthful,
    shares: { fail: 100 * (1 - errorFree), pretend: 100 * (errorFree - truthful), fallback: 100 * (truthful - whole) },
  };
}
