import { sizingOf } from '#sims/scenarios/system/capacity.ts';
import { formatCount, formatRate, plural } from '#quantities/format.ts';
import type { Result } from './model.ts';
import type { Params } from '../scenario/params.ts';
import { systemOf } from '../scenario/to-system.ts';

const MOST_ROUNDING = 1.1;

function scaleNotices({ workers }: Result, p: Params): string[] {
  if (p.scale === 1) return [];
  const distorted = p.services.filter((row, index) => {
    const ratio = (workers[index]! * p.scale) / (row.workers * row.copies);
    return Math.max(ratio, 1 / ratio) > MOST_ROUNDING;
  });
  return [
    `This is a scaled-down copy: traffic, workers and limits are divided by ${formatCount(p.scale)}, and so is every count and rate shown. Fewer workers queue sooner, so it errs towards trouble.`,
    ...distorted.map(
      ({ name }) => `“${name}” has too few workers to divide evenly, so its capacity in the copy is out by over 10%.`,
    ),
  ];
}

export function noticesOf(result: Result, p: Params): (string | false)[] {
  const sizing = sizingOf(systemOf({ ...p, scale: 1 }));
  const aboutServices = p.services.map(({ name }, index) => {
    const { capacityPerS, visits } = sizing[index]!;
    if (visits === 0) return `Nothing reaches “${name}”. Add a call to it.`;
    const askedPerS = result.normalPerS * visits;
    return (
      askedPerS > capacityPerS &&
      `Even when healthy, “${name}” can carry ${formatRate(capacityPerS)}, and it is asked for ${formatRate(askedPerS)}.`
    );
  });
  const late = p.events.flatMap(({ from }, index) =>
    from >= p.duration ? [`The run ends before event ${index + 1} starts. Lengthen the run to see it.`] : [],
  );
  const { planned } = result.ensemble;
  return [
    ...scaleNotices(result, p),
    ...(result.measured?.notices ?? []),
    ...aboutServices,
    ...late,
    planned < p.runs &&
      `The spread is over ${plural(planned, 'run')}, because more would pass the limit of 20 million attempts.`,
    p.slo === 100 && 'A target of 100% leaves no budget, so there is none to spend and no burn rate to alert on.',
  ];
}
