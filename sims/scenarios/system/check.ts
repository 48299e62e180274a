import { Refusal } from '../../kernel/limits.ts';
import { sumOf } from '../../record/buckets.ts';
import { callFactsOf, sizingOf } from './capacity.ts';
import {
  CALLERS,
  changesToService,
  everyRulesOfCall,
  everyRulesOfService,
  isEntry,
  MAX_COPIES,
  MAX_SERVICES,
  reaches,
  type CallSpec,
  type System,
} from './description.ts';
import { isOn, type CallFacts, type CallPart, type Part, type ServiceFacts } from './part.ts';

/** The names around a cycle, with the first again at the end; null if there is none. */
function findCycle(calls: System['calls']): string[] | null {
  const cleared = new Set<string>();
  function search(path: string[], name: string): string[] | null {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    if (cleared.has(name)) return null;
    for (const { from, to } of calls) {
      const cycle = from === name && search([...path, name], to);
      if (cycle) return cycle;
    }
    cleared.add(name);
    return null;
  }
  return calls.reduce<string[] | null>((cycle, { from }) => cycle ?? search([], from), null);
}

function wiringProblem({ services, calls }: System): string | undefined {
  const names = services.map(({ name }) => name);
  if (names.length > MAX_SERVICES) return `There are ${names.length} services, and the limit is ${MAX_SERVICES}.`;
  for (const [index, name] of names.entries()) {
    if (name === '' || name === CALLERS) return `Service ${index + 1} needs a name, other than “${CALLERS}”.`;
    if (names.indexOf(name) < index) return `Two services are called “${name}”. Give each its own name.`;
  }
  for (const [index, call] of calls.entries()) {
    const { from, to } = call;
    const unknown = (isEntry(call) ? [to] : [from, to]).find((name) => !names.includes(name));
    if (unknown !== undefined) return `Call ${index + 1} names “${unknown}”, and there is no such service.`;
    if (calls.findIndex((call) => call.from === from && call.to === to) < index)
      return `The call from “${from}” to “${to}” is there twice. Keep one.`;
    if (from === CALLERS || !isEntry(call)) continue;
    if (from === '' || names.includes(from))
      return `Call ${index + 1} has traffic of its own, so its “from” must be a name for that traffic, and not a service’s.`;
    if (calls.findIndex((other) => other.from === from) < index)
      return `Two kinds of traffic are called “${from}”. Give each its own name.`;
  }
  const entries = calls.filter(({ from }) => from === CALLERS).length;
  if (entries !== 1) return `Exactly one call must come from “${CALLERS}”, and ${entries} do.`;
  const cycle = findCycle(calls);
  if (cycle) return `The calls form a cycle, ${cycle.join(' → ')}, so no request could finish. Leave one of them out.`;
  if (calls.filter(isEntry).every(({ source }) => source?.isBackground))
    return 'At least one kind of traffic must count in the SLI.';
  return undefined;
}

function timelineProblem({ services, calls, events, responses = [], changes = [] }: System): string | undefined {
  const isService = (name: string): boolean => services.some((service) => service.name === name);
  for (const event of [...events, ...responses]) {
    const label = `The “${event.kind}” event`;
    if (event.untilMs < event.fromMs) return `${label} ends before it starts.`;
    if ('source' in event && !calls.some((call) => isEntry(call) && reaches(event, call)))
      return `${label} is about “${event.source}”, and no traffic has that name or enters there.`;
    if ('service' in event && !isService(event.service))
      return `${label} happens to “${event.service}”, and there is no such service.`;
  }
  for (const change of changes) {
    if (
      'service' in change
        ? isService(change.service)
        : calls.some(({ from, to }) => from === change.from && to === change.to)
    )
      continue;
    return `A change is made to “${'service' in change ? change.service : `${change.from} → ${change.to}`}”, which is not there.`;
  }
  return undefined;
}

function sizeProblem(system: System): string | undefined {
  const added = (system.responses ?? []).filter(({ kind }) => kind === 'add');
  const mostCopies = system.services.map(({ name, copies = 1 }) =>
    added.reduce(
      (most, add) => ('service' in add && add.service === name ? most + (add.copies ?? most) : most),
      Math.max(copies, ...changesToService(system, name).map(({ rules }) => rules.copies ?? 0)),
    ),
  );
  const total = sumOf(mostCopies);
  if (total <= MAX_COPIES) return undefined;
  const [count, limit] = [total, MAX_COPIES].map((copies) => copies.toLocaleString('en-US'));
  return `The services have ${count} copies in all, and the limit is ${limit}.`;
}

function partProblem(part: Part, facts: ServiceFacts | CallFacts, own: ServiceFacts | undefined): string | false {
  if (!isOn(part)) return false;
  for (const [name, setting] of Object.entries(part.type.settings)) {
    const named = part.rules[name] as string;
    if (!('names' in setting) || named === '') continue;
    const isTraffic = setting.names === 'source';
    if (!(isTraffic ? (own ?? (facts as CallFacts).to) : own)?.[`${setting.names}s`].includes(named))
      return `“${setting.label}” names “${named}”, which is not ${isTraffic ? 'a kind of traffic' : 'a service that it calls'}.`;
  }
  return part.type.problem?.(part.rules, facts as ServiceFacts & CallFacts) ?? false;
}

function placeProblem(part: CallPart, call: CallSpec): string | false {
  const { on, title } = part.type;
  if (!isOn(part) || on === 'call' || (on === 'entry') === isEntry(call)) return false;
  return `“${title}” belongs on a call ${on === 'entry' ? 'by which traffic enters' : 'between services'}.`;
}

function partsProblem(system: System): string | undefined {
  const { services, calls, changes = [] } = system;
  if (![...services, ...calls, ...changes.map(({ rules }) => rules)].some(({ parts }) => parts?.length))
    return undefined;
  const sizing = sizingOf(system);
  for (const [index, service] of services.entries()) {
    for (const { parts = [] } of everyRulesOfService(system, service)) {
      const problem = parts.map((part) => partProblem(part, sizing[index]!, sizing[index])).find(Boolean);
      if (problem) return `In “${service.name}”, ${problem}`;
    }
  }
  for (const call of calls) {
    const facts = callFactsOf(system, sizing, call);
    for (const { parts = [] } of everyRulesOfCall(system, call)) {
      const problem = parts
        .map((part) => placeProblem(part, call) || partProblem(part, facts, facts.from))
        .find(Boolean);
      if (problem) return `In the call from “${call.from}” to “${call.to}”, ${problem}`;
    }
  }
  return undefined;
}

/** Refuses a system that cannot be wired together. */
export function checkSystem(system: System): void {
  const problem = wiringProblem(system) ?? timelineProblem(system) ?? sizeProblem(system) ?? partsProblem(system);
  if (problem) throw new Refusal(problem);
}
