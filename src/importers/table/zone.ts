import { Refusal } from '#sims/kernel/limits.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#sims/math/time.ts';
import type { Series } from '../data.ts';
import { quoted, setting } from '../messages.ts';

export type Zone = Series['zone'];

/** Hours ahead of UTC. CST and IST each name several zones, so they are left to the reader. */
const ABBREVIATIONS: Record<string, number> = {
  ...{ Z: 0, UTC: 0, GMT: 0, WET: 0, WEST: 1, BST: 1, CET: 1, MEZ: 1, CEST: 2, MESZ: 2, EET: 2, EEST: 3, MSK: 3 },
  ...{ SGT: 8, JST: 9, KST: 9, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
  ...{ EDT: -4, EST: -5, CDT: -5, MDT: -6, MST: -7, PDT: -7, PST: -8 },
};

/** The offset in "+01:00", "GMT-5" or "CET"; null if the text has none. */
export function offsetNamed(text: string): number | null {
  if (text === 'Z') return 0;
  const signed = /([+−-])(\d\d?):?(\d\d)?(?!\d)/.exec(text);
  if (signed) return (signed[1] === '+' ? 1 : -1) * (Number(signed[2]) * 60 + Number(signed[3] ?? 0)) * MINUTE_MS;
  const hours = ABBREVIATIONS[/[A-Z]+/.exec(text)?.[0] ?? ''];
  return hours === undefined ? null : hours * HOUR_MS;
}

function placeZone(name: string): Zone {
  let format: Intl.DateTimeFormat;
  try {
    format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' });
  } catch {
    throw new Refusal(`${quoted(name)} is not a time zone. Set ${setting('zone', 'Europe/Berlin')}, or like +01:00.`);
  }
  const known = new Map<number, number>();
  function offsetAtStartOf(ms: number, unitMs: number): number {
    const startMs = Math.floor(ms / unitMs) * unitMs;
    if (!known.has(startMs)) known.set(startMs, offsetNamed(format.format(startMs).split(' ').at(-1)!) ?? 0);
    return known.get(startMs)!;
  }
  // Asking is slow, so only a day on which the clocks change is looked at closely.
  function offsetMsAt(ms: number): number {
    const atMidnight = offsetAtStartOf(ms, DAY_MS);
    return atMidnight === offsetAtStartOf(ms + DAY_MS, DAY_MS) ? atMidnight : offsetAtStartOf(ms, 15 * MINUTE_MS);
  }
  return { name, offsetMsAt };
}

export function zoneNamed(typed: string): Zone {
  // A link may turn a plus into a space.
  const name = (typed.trim() || 'UTC').replace(/^((?:UTC|GMT)?) ?(?=\d)/i, '$1+');
  const isFixed = /^((UTC|GMT)? ?[+−-](1[0-4]|0?\d)(:?[0-5]\d)?|[A-Z]{1,4})$/i.test(name);
  const offsetMs = isFixed ? offsetNamed(name.toUpperCase()) : null;
  if (offsetMs === null) return placeZone(name);
  return { name: name.toUpperCase().replace(/^(?=[+−-])/, 'UTC'), offsetMsAt: () => offsetMs };
}

/** Gives a converter for one series' local times, in file order: the hour that autumn repeats is told apart by it. */
export function localClock({ offsetMsAt }: Zone, isNewestFirst = false): (localMs: number) => number {
  const seen = new Set<number>();
  return (localMs) => {
    const [earlier, later] = [localMs - offsetMsAt(localMs - DAY_MS), localMs - offsetMsAt(localMs + DAY_MS)];
    if (earlier === later || later + offsetMsAt(later) !== localMs) return earlier;
    if (earlier + offsetMsAt(earlier) !== localMs) return later;
    const isRepeat = seen.has(localMs);
    seen.add(localMs);
    return isRepeat === isNewestFirst ? earlier : later;
  };
}
