// The menus that add a row to a scenario, and then show it.
import { withEvent, withService, withTraffic } from '../scenario/edits.ts';
import { EVENT_KINDS, isResponse, KINDS } from '../scenario/event-kinds.ts';
import type { Params } from '../scenario/params.ts';
import { callRow, SYSTEM_PARAMS } from '../scenario/rows.ts';
import type { Selected } from '../picture/selection.svelte.ts';
import type { Editing, Host } from './editing.ts';
import type { Offered } from './extras.ts';
import { KIND_WORDS } from './row-words.ts';

type Menu = (Offered & { add(): void })[];

function adding({ latest, edit }: Editing, host: Host, list: Selected['list'], change: () => Partial<Params>) {
  return (): void => {
    const changes = change();
    const full = (['services', 'calls', 'events'] as const).find(
      (name) => (changes[name]?.length ?? 0) > SYSTEM_PARAMS[name].maxRows,
    );
    if (full) host.decline(`A scenario holds at most ${SYSTEM_PARAMS[full].maxRows} ${full}.`);
    else if (edit(changes)) host.open({ list, index: latest[list].length });
  };
}

export function dependenciesFor(editing: Editing, host: Host, caller: string): Menu {
  const { latest } = editing;
  const uncalled = latest.services.filter(
    ({ name }) => name !== caller && !latest.calls.some(({ from, to }) => from === caller && to === name),
  );
  return [
    {
      title: 'A new service',
      about: `A database, a cache or anything else that ${caller} waits for.`,
      chapter: 'slow-is-worse-than-dead#how-many-threads-does-a-wait-cost',
      add: adding(editing, host, 'services', () => withService(latest, caller)),
    },
    ...uncalled.map(({ name }) => ({
      title: name,
      about: `${caller} calls it too.`,
      add: adding(editing, host, 'calls', () => ({ calls: [...latest.calls, callRow({ from: caller, to: name })] })),
    })),
  ];
}

export function trafficFor(editing: Editing, host: Host): Menu {
  const add = adding(editing, host, 'calls', () => withTraffic(editing.latest));
  const about = 'Partners, a batch job or other requests with a rate and a timeout of their own.';
  return [{ title: 'Another kind of traffic', about, chapter: 'one-bad-neighbour#somebody-elses-sale', add }];
}

export function eventsFor(editing: Editing, host: Host, areResponses: boolean): Menu {
  return KINDS.filter((kind) => isResponse({ kind }) === areResponses).map((kind) => ({
    title: EVENT_KINDS[kind].title,
    ...KIND_WORDS[kind],
    add: adding(editing, host, 'events', () => withEvent(editing.latest, kind)),
  }));
}
