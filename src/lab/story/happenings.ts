// Each event as a clause. `show` may dress a number, such as with where it came from.
import { formatCount, formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
import { readValue, showValue } from '#contract/values.ts';
import type { EventKind } from '../scenario/event-kinds.ts';
import type { EventRow } from '../scenario/rows.ts';
import { targetOf } from '../scenario/settings-over-time.ts';

export type Show = (cell: string, text: string) => string;
const plainly: Show = (_, text) => text;

/** The label of the setting that an event changes, and its new value. */
export function newSettingOf(event: EventRow): { label: string; value: string } {
  const { field } = targetOf(event);
  const reading = field && readValue(field, event.value);
  return reading && 'value' in reading
    ? { label: field.label, value: showValue(field, reading.value) }
    : { label: event.setting, value: event.value };
}

export const stopsCalls = ({ setting, value }: EventRow): boolean => setting === 'share' && parseFloat(value) === 0;

export function happeningOf(event: EventRow, show: Show = plainly): string {
  const { kind, service, caller, length, copies, steps } = event;
  const factor = (): string => show('factor', `${formatNumber(event.factor)}×`);
  const lasts = (word = 'for'): string =>
    length === Infinity ? ' for good' : length > 0 ? ` ${word} ${show('length', formatDuration(length))}` : '';
  const part = (whole: string, all = whole): string =>
    event.share < 100 ? `${show('share', formatPercent(event.share))} of ${whole}` : all;
  const counted = (more = ''): string =>
    `${show('copies', formatCount(copies))} ${more}${copies === 1 ? 'copy' : 'copies'}`;
  const hit = (): string => (copies < Infinity ? `${counted()} of ${service}` : service);
  const does = (one: string, many: string): string => `${hit()} ${copies > 1 && copies < Infinity ? many : one}`;
  const traffic = service ? `traffic from ${service}` : 'traffic';
  function setting(): string {
    const { label, value } = newSettingOf(event);
    const owner = targetOf(event).list === 'calls' ? `the calls ${caller && `from ${caller} `}to ${service}` : service;
    if (stopsCalls(event)) return `${owner} are switched off`;
    return `“${label}” is ${['on', 'off'].includes(value) ? 'switched' : 'set to'} ${show('value', value)} for ${owner}`;
  }
  const clauses: Record<EventKind, () => string> = {
    slow: () => `${does('gets', 'get')} ${factor()} slower${lasts()}`,
    burst: () => `${traffic} ${event.factor === 0 ? 'stops' : `goes to ${factor()} its level`}${lasts()}`,
    ramp: () => `${traffic} climbs to ${factor()} its level${lasts('over')}`,
    refusing: () => `${does('refuses', 'refuse')} ${part('calls', 'every call')}${lasts()}`,
    silent: () => `${does('leaves', 'leave')} ${part('calls', 'every call')} unanswered${lasts()}`,
    errors: () => `${does('fails', 'fail')} ${part('calls', 'every call')}${lasts()}`,
    restart: () => `${does('restarts', 'restart')}${length > 0 ? `, with no answers${lasts()}` : ''}`,
    pause: () => `${part(traffic)} is held up${lasts()}, and then comes at ${factor()} its level`,
    flush: () => `${service} loses ${part('its cache')}`,
    change: () => `${setting()},${lasts() || ' for a moment'}`,
    block: () => `${part(traffic)} is blocked${length === Infinity ? '' : lasts()}`,
    admit: () =>
      `${part(traffic)} is let back in${lasts('over')}${steps > 1 && steps < Infinity ? `, in ${show('steps', formatCount(steps))} steps` : ''}`,
    add: () => (copies < Infinity ? `${service} is given ${counted('more ')}` : `the copies of ${service} are doubled`),
    reboot: () => `${does('is', 'are')} restarted`,
    purge: () => `the queues of ${hit()} are emptied`,
    set: setting,
  };
  return clauses[kind]();
}
