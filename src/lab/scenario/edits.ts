// Changes to a system that touch more than one of its lists.
import { CALLERS } from '#sims/scenarios/system/description.ts';
import { callRow, eventRow, serviceRow, type EventRow } from './rows.ts';
import type { Params } from './params.ts';

const ROOMY_WORKERS = 100;

export function frontOf({ calls, services }: Params): string {
  return calls.find(({ from }) => from === CALLERS)?.to ?? services[0]!.name;
}

export function renamed(p: Params, index: number, name: string): Partial<Params> {
  const old = p.services[index]!.name;
  const services = p.services.with(index, { ...p.services[index]!, name });
  // A link can arrive with a name that is reserved or used twice, and then the name's other uses are not this service's.
  if (old === CALLERS || services.some((service) => service.name === old)) return { services };
  const follow = (used: string): string => (used === old ? name : used);
  return {
    services,
    calls: p.calls.map((call) => ({ ...call, from: follow(call.from), to: follow(call.to) })),
    events: p.events.map((event) => ({ ...event, service: follow(event.service) })),
  };
}

/** A new dependency of `caller`, with room to spare. */
export function withService(p: Params, caller: string): Partial<Params> {
  let number = p.services.length + 1;
  while (p.services.some(({ name }) => name === `service ${number}`)) number++;
  const name = `service ${number}`;
  return {
    services: [...p.services, serviceRow({ name, workers: ROOMY_WORKERS })],
    calls: [...p.calls, callRow({ from: caller, to: name })],
  };
}

/** Its calls and events go with it. If traffic entered there, it enters at what the service called first. */
export function withoutService(p: Params, index: number): Partial<Params> {
  const { name } = p.services[index]!;
  const services = p.services.toSpliced(index, 1);
  const heir = p.calls.find(({ from }) => from === name)?.to ?? services[0]!.name;
  const calls = p.calls.map((call) => (call.from === CALLERS && call.to === name ? { ...call, to: heir } : call));
  return {
    services,
    calls: calls.filter(({ from, to }) => from !== name && to !== name),
    events: p.events.filter(({ service }) => service !== name),
  };
}

/** In the middle of the run, and a tenth as long. */
export function newEvent(p: Params): EventRow {
  const inSeconds = (ms: number): number => Math.round(ms / 1000) * 1000;
  return eventRow({ kind: 'burst', from: inSeconds(p.duration / 2), length: inSeconds(p.duration / 10) });
}
