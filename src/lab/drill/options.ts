// Actions that a scenario could offer: what people did, the lab's fixes, and the usual suspects.
import { CALLERS } from '#sims/scenarios/system/description.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { formatDuration, formatPercent, plural } from '#quantities/format.ts';
import type { ListRow } from '#contract/params.ts';
import { writeValue } from '#contract/values.ts';
import { applyFixes, candidateTitle, fixesFor } from '../model/fixes.ts';
import { actionRow, DRILL_PARAMS, effectRow, type DrillKeys, type EffectRow } from '../scenario/drill-keys.ts';
import { frontOf } from '../scenario/edits.ts';
import { endOf, isResponse } from '../scenario/event-kinds.ts';
import type { Params } from '../scenario/params.ts';
import { eventRow, SERVICE_FIELDS, type EventRow } from '../scenario/rows.ts';
import { SETTABLE } from '../scenario/settings-over-time.ts';
import { isEntryRow } from '../scenario/specs.ts';
import { newSettingOf } from '../story/happenings.ts';
import { lifts, troubleIn } from './course.ts';
import { capital, effectWords } from './words.ts';

export interface Option {
  /** Options of one family differ only in their service, so none stands out by its wording. */
  family: string;
  service: string;
  title: string;
  does: string;
  /** In units of `beatMsOf`. */
  beats: number;
  effects: Partial<EffectRow>[];
}

const ROUND_MS = [
  ...[1, 2, 5, 10, 15, 20, 30].map((seconds) => seconds * SECOND_MS),
  ...[1, 2, 5, 10].map((minutes) => minutes * MINUTE_MS),
];
const MOST_EFFECTS_TOLD = 2;
/** A fix for a very large system would leave no room for the other actions. */
const MOST_EFFECTS = 40;

/** How long the quickest action takes: a round time, of which about twenty are left after the page. */
export const beatMsOf = (leftMs: number): number => ROUND_MS.findLast((ms) => ms * 20 <= leftMs) ?? SECOND_MS;

function doesOf(effects: Partial<EffectRow>[]): string {
  const told = effects.slice(0, MOST_EFFECTS_TOLD).map((effect) => effectWords(effectRow(effect)));
  const more = effects.length - told.length;
  return `${told.join('; ').replace(/^(the|traffic)\b/, capital)}${more > 0 ? `; and ${more} more like it` : ''}.`;
}

function titleOf(event: EventRow): string {
  const { kind, service, share, copies, length } = event;
  const traffic = `${share < 100 ? formatPercent(share) + ' of' : 'all'} traffic${service && ` from ${service}`}`;
  const some = copies < Infinity ? `${plural(copies, 'copy', 'copies')} of ${service}` : service;
  if (kind === 'block') return `Block ${traffic}${length < Infinity ? ` for ${formatDuration(length)}` : ''}`;
  if (kind === 'admit') return `Let ${traffic} back in`;
  if (kind === 'add')
    return copies < Infinity
      ? `Add ${plural(copies, 'copy', 'copies')} of ${service}`
      : `Double the copies of ${service}`;
  if (kind === 'reboot') return `Restart ${some}`;
  if (kind === 'purge') return `Empty the queues of ${some}`;
  const { label, value } = newSettingOf(event);
  return `Set “${label}” to ${value} for ${service}`;
}

function optionOf(cells: Partial<EventRow>): Option {
  const event = eventRow(cells);
  const { kind, service, length, share, copies, steps, setting, value, caller } = event;
  const effects = [{ kind, service, length, share, copies, steps, setting, value, caller }];
  const does =
    kind === 'reboot' ? `Fails all that it holds, and is down for ${formatDuration(length)}.` : doesOf(effects);
  return { family: kind + setting, service, title: titleOf(event), does, beats: kind === 'add' ? 2 : 1, effects };
}

/** A block that lasted until traffic was let back in waits for the player to do that. */
export function responsesOf({ events, duration }: Params): Option[] {
  const responses = events.filter((event) => isResponse(event) && event.from < duration);
  const isLifted = (block: EventRow): boolean => responses.some((response) => lifts(response, block));
  return responses.map((event) => optionOf(isLifted(event) ? { ...event, length: Infinity } : event));
}

function fixesOf(p: Params): Option[] {
  // The lab's fallback is put only on the service in trouble, which would give it away.
  const names = fixesFor(p).filter((name) => !['fallback', 'capacity'].includes(name));
  return names.flatMap((name) => {
    const fixed = applyFixes(p, [name]);
    const effects = (['services', 'calls'] as const).flatMap((list) =>
      (fixed[list] ?? []).flatMap((row: ListRow, at) =>
        Object.entries(SETTABLE[list])
          .filter(([setting]) => row[setting] !== (p[list][at] as ListRow)[setting])
          .map(([setting, field]) => ({
            ...(list === 'calls'
              ? { service: row.to as string, caller: row.from as string }
              : { service: row.name as string }),
            setting,
            value: writeValue(field, row[setting]!),
          })),
      ),
    );
    const option = {
      family: name,
      service: '',
      title: candidateTitle([name]),
      does: doesOf(effects),
      beats: 2,
      effects,
    };
    return effects.length > 0 && effects.length <= MOST_EFFECTS ? option : [];
  });
}

const FAULTS = ['slow', 'errors', 'refusing', 'silent'];

function optionsAt(p: Params, index: number, beatMs: number): Option[] {
  const { name: service, workers, copies } = p.services[index]!;
  const lasts = troubleIn(p).some((event) => FAULTS.includes(event.kind) && endOf(event) >= p.duration);
  const timeout = `${Math.max(1, Math.round(5 * p.services[index]!.work))}ms`;
  const inward = p.calls.filter((call) => call.to === service && !isEntryRow(call));
  const fallback = inward.flatMap(({ from: caller, timeout: oldMs }) =>
    Object.entries({ fallback: 'on', ...(oldMs === Infinity && { timeout }) }).map(([setting, value]) => ({
      ...{ service, caller, setting, value },
    })),
  );
  const own = (family: string, title: string, does: string, effects: Option['effects']): Option[] => [
    { family, service, title, does, beats: family === 'failover' ? 3 : 1, effects },
  ];
  return [
    optionOf({ kind: 'reboot', service, length: beatMs }),
    optionOf({ kind: 'purge', service }),
    copies > 1
      ? optionOf({ kind: 'add', service })
      : optionOf({
          kind: 'set',
          service,
          setting: 'workers',
          value: String(Math.min(SERVICE_FIELDS.workers.max, 2 * workers)),
        }),
    ...(inward.length > 0
      ? own('fallback', `Fall back from ${service}`, 'A call to it that fails gets a lesser answer.', fallback)
      : []),
    ...(lasts
      ? own('failover', `Fail ${service} over`, 'Moves it to a healthy standby.', [{ kind: 'end', service }])
      : []),
  ];
}

/** Whatever the cause is, these are the same but for what a rollback does. */
export function optionsFor(p: Params, beatMs: number): Option[] {
  const entry = p.calls.find(({ from }) => from === CALLERS)!;
  const callers = { kind: 'set', service: frontOf(p), caller: CALLERS } as const;
  const releases = troubleIn(p).filter(({ kind }) => kind === 'change');
  const patience = Math.min(HOUR_MS, 5 * entry.timeout);
  return [
    ...fixesOf(p),
    ...p.services.flatMap((_, index) => optionsAt(p, index, beatMs)),
    optionOf({ kind: 'block', length: Infinity }),
    optionOf({ kind: 'admit', length: 4 * beatMs, steps: 4 }),
    ...(entry.timeout < patience
      ? [
          {
            ...optionOf({ ...callers, setting: 'timeout', value: `${patience}ms` }),
            title: 'Raise the callers’ timeout',
          },
        ]
      : []),
    {
      ...optionOf({ ...callers, setting: 'retries', value: String(Math.min(100, entry.retries + 2)) }),
      title: 'Retry more',
    },
    {
      ...{ family: 'rollback', service: '', title: 'Roll back the last release', beats: 3 },
      does: 'Puts back the version before it.',
      effects: releases.map(({ service, setting }) => ({ kind: 'end', service, setting })),
    },
  ];
}

export type Runbook = Pick<DrillKeys, 'actions' | 'effects'>;

export function hasRoomFor({ actions, effects }: Runbook, option: Option): boolean {
  return (
    actions.length < DRILL_PARAMS.actions.maxRows &&
    effects.length + option.effects.length <= DRILL_PARAMS.effects.maxRows
  );
}

/** An action's name is in the player's address, so it is only a letter. */
export function withOption({ actions, effects }: Runbook, option: Option, beatMs: number): Runbook {
  const name = [...'abcdefghijklm'].find((letter) => !actions.some((action) => action.name === letter))!;
  const { title, does } = DRILL_PARAMS.actions.fields;
  const words = { title: option.title.slice(0, title.maxLength), does: option.does.slice(0, does.maxLength) };
  return {
    actions: [...actions, actionRow({ name, takes: option.beats * beatMs, ...words })],
    effects: [...effects, ...option.effects.map((effect) => effectRow({ ...effect, action: name }))],
  };
}
