// An event in a few words, for a picture.
import { formatCount, formatDuration, formatNumber, formatPercent, plural } from '#quantities/format.ts';
import { EVENT_KINDS } from '../scenario/event-kinds.ts';
import type { EventRow } from '../scenario/rows.ts';
import { newSettingOf, stopsCalls } from '../story/happenings.ts';

function settingWords(event: EventRow): string {
  const { label, value } = newSettingOf(event);
  return stopsCalls(event) ? 'calls off' : `${label} → ${value}`;
}

/** Without the service's name. */
export function eventWords(event: EventRow): string {
  const { kind, factor, share, copies, steps } = event;
  const times = `${formatNumber(factor)}×`;
  const part = share < 100 ? ` ${formatPercent(share)}` : '';
  return {
    slow: `${times} slower`,
    burst: factor === 0 ? 'no traffic' : `traffic ${times}`,
    ramp: `ramp to ${times}`,
    refusing: `refusing${part}`,
    silent: `silent${part}`,
    errors: `errors${part}`,
    restart: 'restart',
    pause: `traffic held${part}`,
    flush: `cache lost${part}`,
    change: settingWords(event),
    block: `block${part || ' all'}`,
    admit: `admit${part}${steps < Infinity ? ` in ${plural(steps, 'step')}` : ''}`,
    add: copies < Infinity ? `add ${formatCount(copies)} ${copies === 1 ? 'copy' : 'copies'}` : 'double the copies',
    reboot: 'restart',
    purge: 'empty the queues',
    set: settingWords(event),
  }[kind];
}

/** How long it lasts, to follow `eventWords`. */
export function lengthWords({ kind, length }: EventRow): string {
  if (!EVENT_KINDS[kind].cells.length) return '';
  return length === Infinity ? ' for good' : ` ${kind === 'admit' ? 'over' : 'for'} ${formatDuration(length)}`;
}
