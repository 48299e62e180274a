import { Refusal } from '../../kernel/limits.ts';
import { CALLERS, isTrafficEvent, MAX_SERVICES, type System } from './description.ts';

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

function problemOf({ services, calls, events }: System): string | undefined {
  const names = services.map(({ name }) => name);
  if (names.length > MAX_SERVICES) return `There are ${names.length} services, and the limit is ${MAX_SERVICES}.`;
  for (const [index, name] of names.entries()) {
    if (name === '' || name === CALLERS) return `Service ${index + 1} needs a name, other than “${CALLERS}”.`;
    if (names.indexOf(name) < index) return `Two services are called “${name}”. Give each its own name.`;
  }
  for (const [index, { from, to }] of calls.entries()) {
    const unknown = (from === CALLERS ? [to] : [from, to]).find((name) => !names.includes(name));
    if (unknown !== undefined) return `Call ${index + 1} names “${unknown}”, and there is no such service.`;
    if (calls.findIndex((call) => call.from === from && call.to === to) < index)
      return `The call from “${from}” to “${to}” is there twice. Keep one.`;
  }
  const entries = calls.filter(({ from }) => from === CALLERS).length;
  if (entries !== 1) return `Exactly one call must come from “${CALLERS}”, and ${entries} do.`;
  const cycle = findCycle(calls);
  if (cycle) return `The calls form a cycle, ${cycle.join(' → ')}, so no request could finish. Leave one of them out.`;
  for (const [index, event] of events.entries()) {
    if (event.untilMs < event.fromMs) return `Event ${index + 1} ends before it starts.`;
    if (!isTrafficEvent(event) && !names.includes(event.service))
      return `Event ${index + 1} happens to “${event.service}”, and there is no such service.`;
  }
  return undefined;
}

/** Refuses a system that cannot be wired together. */
export function checkSystem(system: System): void {
  const problem = problemOf(system);
  if (problem) throw new Refusal(problem);
}
