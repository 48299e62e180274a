// How many copies of each service to keep at a given factor, so that its numbers divide and its faults fall alike.
import { FEWEST_COPIES } from '../fleet/sample.ts';
import { ejectionCap, ENVOY_OUTLIER_DEFAULTS } from '../parts/routing/outliers.ts';
import { callFactsOf, type Sizing } from '../scenarios/system/capacity.ts';
import {
  everyRulesOfCall,
  everyRulesOfService,
  type CallRules,
  type CallSpec,
  type Response,
  type ServiceSpec,
  type System,
  type SystemEvent,
} from '../scenarios/system/description.ts';
import { isOn, type CallFacts, type Finest, type Part, type ServiceFacts } from '../scenarios/system/part.ts';
import {
  Divider,
  homeOf,
  shrinkCall,
  shrinkService,
  shrunkTo,
  SLACK,
  withoutWholeCounts,
  type Sample,
  type ServiceRules,
  type Shrunk,
} from './shrink.ts';
import { failsAlike } from './turns.ts';

const FEWEST_WORKERS = 4;
const MOST_SAMPLES_TRIED = 200;

function finestOf({ type, rules }: Part, facts: ServiceFacts | CallFacts): Finest {
  return type.finest?.(rules, facts as ServiceFacts & CallFacts) ?? {};
}

/** What any sample of one service must respect. */
interface Needs extends Required<Finest> {
  spec: ServiceSpec;
  everyRules: ServiceRules[];
  /** Of the calls whose parts live in it. */
  callRules: CallRules[];
  /** Of the calls to it, as each stands after each change. */
  inwardRules: CallRules[];
  /** Numbers of copies that events make sick. */
  sick: number[];
  /** Numbers of copies that events and responses single out. */
  singledOut: number[];
  ejections: Parameters<typeof ejectionCap>[1][];
}

function needsOf(system: System, sizing: readonly Sizing[], index: number): Needs {
  const spec = system.services[index]!;
  const everyRules = everyRulesOfService(system, spec);
  const rulesOf = (call: CallSpec): CallRules[] => everyRulesOfCall(system, call);
  const finest = (rules: { parts?: readonly Part[] }[], facts: ServiceFacts | CallFacts): Finest[] =>
    rules.flatMap(({ parts = [] }) => parts.filter(isOn).map((part) => finestOf(part, facts)));
  const finestOfCall = (call: CallSpec): Finest[] => finest(rulesOf(call), callFactsOf(system, sizing, call));
  const inward = system.calls.filter(({ to }) => to === spec.name);
  const housed = system.calls.filter((call) => homeOf(system, call) === index);
  const own = finest(everyRules, sizing[index]!);
  const least = (name: 'all' | 'inCopy'): number =>
    Math.min(...[...own, ...[...housed, ...inward].flatMap(finestOfCall)].map((limits) => limits[name] ?? Infinity));
  const ejections = inward
    .flatMap(rulesOf)
    .flatMap(({ outliers }) => (outliers ? { ...ENVOY_OUTLIER_DEFAULTS, ...outliers } : []));
  const countsIn = (events: readonly (SystemEvent | Response)[]): number[] =>
    events.flatMap((event) => ('service' in event && event.service === spec.name ? (event.copies ?? []) : []));
  const fewest = [...own, ...inward.flatMap(finestOfCall)].map(({ copies = 1 }) => copies);
  return {
    spec,
    everyRules,
    callRules: housed.flatMap(rulesOf),
    inwardRules: inward.flatMap((call) => rulesOf(call).map((rules) => ({ ...call, ...rules }))),
    sick: countsIn(system.events),
    singledOut: countsIn([...system.events, ...(system.responses ?? [])]),
    ejections,
    all: least('all'),
    inCopy: least('inCopy'),
    copies: Math.max(ejections.length > 0 ? FEWEST_COPIES : 1, ...fewest),
  };
}

function keeping(kept: number, factor: number, needs: Needs): Sample | undefined {
  const { workers, copies = 1 } = needs.spec;
  const inCopy = (factor * kept) / copies;
  const left = Math.round(workers / inCopy);
  const sample = { copies: copies / kept, inCopy, stretch: (left * factor * kept) / (workers * copies) };
  const divider = new Divider();
  divider.require(left >= Math.min(workers, FEWEST_WORKERS) && left <= workers);
  divider.require(Math.abs(sample.stretch - 1) <= SLACK.workers && inCopy <= Math.max(1, needs.inCopy));
  for (const count of needs.singledOut) divider.whole(count, sample.copies, SLACK.none);
  for (const sick of needs.sick) {
    const wards = [
      { copies, sick },
      { copies: kept, sick: Math.round(sick / sample.copies) },
    ] as const;
    divider.require(needs.inwardRules.every((rules) => failsAlike(...wards, rules)));
  }
  for (const rules of needs.ejections) {
    const cap = divider.whole(
      ejectionCap(copies, rules),
      sample.copies,
      needs.singledOut.length ? SLACK.none : SLACK.queue,
    );
    divider.require(cap === ejectionCap(kept, rules));
  }
  if (!divider.isTrue) return undefined;
  for (const rules of needs.everyRules) shrinkService(rules, factor, sample, divider);
  for (const rules of needs.callRules) shrinkCall(rules, factor, sample, divider);
  return divider.isTrue ? sample : undefined;
}

/** The fewest copies that divide the workers evenly, or else the fewest that nearly do. */
function sampleOf(factor: number, needs: Needs): Sample | undefined {
  if (factor > needs.all) return undefined;
  const { copies = 1 } = needs.spec;
  const fewest = Math.max(Math.min(copies, needs.copies), Math.floor(copies / factor));
  // A sick share is exact only at multiples of this.
  const step = needs.singledOut.length > 0 ? copies / needs.singledOut.reduce(greatestCommonDivisor, copies) : 1;
  let nearly: Sample | undefined;
  for (
    let tried = 0, kept = step * Math.ceil(fewest / step);
    kept <= copies && tried < MOST_SAMPLES_TRIED;
    tried++, kept += step
  ) {
    const sample = keeping(kept, factor, needs);
    if (sample?.stretch === 1) return sample;
    nearly ??= sample;
  }
  return nearly;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Returns a function that gives the system at 1 to `factor`, or undefined if its numbers do not divide by that. */
export function shrinker(real: System, sizing: readonly Sizing[]): (factor: number) => Shrunk | undefined {
  const system = withoutWholeCounts(real);
  const needs = system.services.map((_, index) => needsOf(system, sizing, index));
  return (factor) => {
    const samples: Sample[] = [];
    for (const own of needs) {
      const sample = sampleOf(factor, own);
      if (!sample) return undefined;
      samples.push(sample);
    }
    return shrunkTo(real, { factor, samples });
  };
}
