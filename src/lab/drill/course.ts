// From a drill and what was done in it to the system that the simulator runs.
import { Refusal } from '#sims/kernel/limits.ts';
import { DAY_MS, SECOND_MS } from '#sims/math/time.ts';
import { sharedSizeOf } from '#sims/scale/plan.ts';
import type { Size } from '#sims/scale/shrink.ts';
import type { System } from '#sims/scenarios/system/description.ts';
import { quote } from '#contract/values.ts';
import type { EffectRow } from '../scenario/drill-keys.ts';
import { endOf, isResponse } from '../scenario/event-kinds.ts';
import type { Params } from '../scenario/params.ts';
import { eventRow, type EventRow } from '../scenario/rows.ts';
import { checkWorkTimes, systemOf, type Demand } from '../scenario/to-system.ts';
import type { Rollout } from './rollouts.ts';

/** One way that the incident can go: with these actions, or with the scenario's own responses. */
export type Course = readonly Pick<Rollout, 'action' | 'landsMs'>[] | 'as it was';

/** The most points in a dashboard. None is narrower than the judge's second. */
const MOST_BUCKETS = 360;
/** Each decision runs the incident again, so a drill is scaled down sooner than the lab's run is. */
const MOST_ATTEMPTS = 3_000_000;
const SHORTEST_MS = 10 * SECOND_MS;

export const troubleIn = ({ events }: Params): EventRow[] => events.filter((event) => !isResponse(event));
export const effectsOf = ({ effects }: Pick<Params, 'effects'>, name: string): EffectRow[] =>
  effects.filter(({ action }) => action === name);

/** Undefined for an `end`, which is no event. */
export function eventOfEffect({ action, after, kind, ...cells }: EffectRow, landsMs = 0): EventRow | undefined {
  return kind === 'end' ? undefined : eventRow({ ...cells, kind, from: landsMs + after });
}

/** To cut a ramp short would steepen it from its start. */
function isEndedBy(event: EventRow, { service, setting }: EffectRow): boolean {
  return event.kind !== 'ramp' && ['', event.service].includes(service) && ['', event.setting].includes(setting);
}

/** Whether the first lets back in traffic that the second is holding out. */
export function lifts(admit: EventRow, block: EventRow): boolean {
  const isSameTraffic = admit.service === block.service || !admit.service || !block.service;
  const isDuring = admit.from >= block.from && admit.from <= endOf(block);
  return admit.kind === 'admit' && block.kind === 'block' && isSameTraffic && isDuring;
}

function eventsAfter(p: Params, landings: Exclude<Course, string>): EventRow[] {
  const effects = landings.flatMap(({ action, landsMs }) =>
    effectsOf(p, action).map((effect) => ({ effect, landsMs })),
  );
  const trouble = troubleIn(p).map((event) => {
    const endsMs = effects
      .filter(({ effect }) => effect.kind === 'end' && isEndedBy(event, effect))
      .map(({ effect, landsMs }) => landsMs + effect.after)
      .filter((atMs) => atMs >= event.from && atMs < Math.min(endOf(event), p.duration));
    return endsMs.length > 0 ? { ...event, length: Math.min(...endsMs) - event.from } : event;
  });
  const done = effects.flatMap(({ effect, landsMs }) => eventOfEffect(effect, landsMs) ?? []);
  // An `admit` alone starts from no traffic, so to lift a block that is not there would be to make one.
  const canBlock = done.some(({ kind }) => kind === 'block');
  const isIdle = (event: EventRow): boolean =>
    canBlock && event.kind === 'admit' && !done.some((block) => lifts(event, block));
  return [...trouble, ...done.filter((event) => !isIdle(event))];
}

/**
 * A system is built to suit all that will happen to it. So whatever is not done in the run is done after its end, and
 * every course has the same machinery, the same readings and the same past.
 */
export function systemOn(p: Params, demand: Demand, course: Course): System {
  const taken = course === 'as it was' ? [] : course.filter(({ landsMs }) => landsMs < p.duration);
  const laterMs = p.duration + DAY_MS;
  const untaken = p.actions
    .filter(({ name }) => !taken.some(({ action }) => action === name))
    .map(({ name }, index) => ({ action: name, landsMs: laterMs + index * SECOND_MS }));
  const responses = p.reference.length > 0 ? [] : p.events.filter(isResponse);
  const events = [
    ...eventsAfter(p, [...taken, ...untaken]),
    ...responses.map((event) => (course === 'as it was' ? event : { ...event, from: event.from + laterMs })),
  ];
  return {
    ...systemOf({ ...p, events, duration: Infinity }, demand),
    durationMs: p.duration,
    buckets: Math.min(MOST_BUCKETS, Math.floor(p.duration / SECOND_MS)),
  };
}

/** One for the whole drill: safe if nothing is done, with each action, and with the reference. */
export function sizeOf(p: Params, demand: Demand, reference: Course): Size {
  const startsMs = troubleIn(p).map(({ from }) => from);
  const firstMs = startsMs.length > 0 ? Math.min(...startsMs) : 0;
  const landsMs = firstMs + (p.duration - firstMs) / 4;
  const courses = [reference, ...p.actions.map(({ name }) => [{ action: name, landsMs }])];
  const variants = courses.map((course) => systemOn(p, demand, course));
  return sharedSizeOf(systemOn(p, demand, []), variants, {
    ceiling: p.scale,
    attempts: Math.min(p.effort, MOST_ATTEMPTS),
  });
}

function problemOf(p: Params): string | undefined {
  const names = p.actions.map(({ name }) => name);
  if (names.length === 0) return 'This scenario has no actions, so it is not a drill yet.';
  if (p.slo >= 100) return 'A drill is scored in error budget, and an SLO of 100% leaves none.';
  if (p.duration < SHORTEST_MS) return 'A drill needs a run of at least 10 s.';
  if (names.includes('')) return `Action ${names.indexOf('') + 1} needs a name.`;
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice) return `Two actions are called ${quote(twice)}. Give each its own name.`;
  const stray = [...p.effects, ...p.reference].find(({ action }) => !names.includes(action));
  if (stray) return `An effect or the reference names the action ${quote(stray.action)}, and there is no such action.`;
  const unknown = p.dashboards.find(({ service }) => !p.services.some(({ name }) => name === service));
  if (unknown) return `A dashboard is of ${quote(unknown.service)}, and there is no such service.`;
  if (p.pageBy >= p.duration && p.pageBy < Infinity) return 'The page would arrive after the run has ended.';
  return undefined;
}

export function checkDrill(p: Params, demand: Demand): void {
  const problem = problemOf(p);
  if (problem) throw new Refusal(problem);
  checkWorkTimes(p);
  systemOf(p, demand);
  const places = ['', ...p.services.map(({ name }) => name), ...p.calls.map(({ from }) => from)];
  for (const action of p.actions) {
    try {
      const stray = effectsOf(p, action.name).find(({ kind, service }) => kind === 'end' && !places.includes(service));
      if (stray) throw new Refusal(`It ends the trouble at ${quote(stray.service)}, and there is no such service.`);
      systemOn({ ...p, actions: [action] }, demand, []);
    } catch (error) {
      if (error instanceof Refusal)
        error.message = `In the action ${quote(action.title || action.name)}: ${error.message}`;
      throw error;
    }
  }
}
