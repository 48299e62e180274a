// The common and combined log formats of Apache and nginx, with whatever a server adds to the end of the line.
import { formatCount, plural } from '#quantities/format.ts';
import { strayNotice } from '../messages.ts';
import type { Column } from '../table/table.ts';
import type { Part } from './json.ts';
import { loggedLatency } from './request-log.ts';

const ENTRY = /\[(\d[^\]]{15,40})\] +"(?:[^"\\]|\\.)*" +(\d{3}|0|-)(?: +(.*))?$/;
/** The size, the referrer and the user agent. */
const STANDARD_END = /^\S+(?: "(?:[^"\\]|\\.)*" "(?:[^"\\]|\\.)*")?/;
const ADDED_FIELD = /(?:([\w.-]+)=)?("[^"]*"|\S+)/g;
const MOST_ADDED = 30;

export function accessLog(text: string): Part[] | null {
  const opening = text.slice(0, 8192).split(/[\r\n]+/);
  if (!opening.some((line) => ENTRY.test(line))) return null;
  const all = text.split(/\r*\n|\r/);
  const [times, statuses, lines, others] = [[] as string[], [] as string[], [] as number[], [] as number[]];
  const added = new Map<string, string[]>();
  all.forEach((line, at) => {
    const entry = ENTRY.exec(line);
    if (!entry) return void (/\S/.test(line) && others.push(at));
    const end = (entry[3] ?? '').replace(STANDARD_END, '');
    let place = 0;
    for (const [, key, value] of end ? end.matchAll(ADDED_FIELD) : []) {
      const name = key ?? `added field ${++place}`;
      if (!/^"?\d/.test(value!)) continue;
      if (!added.has(name) && added.size < MOST_ADDED) added.set(name, new Array<string>(all.length).fill(''));
      if (added.has(name)) added.get(name)![times.length] = value!.replaceAll('"', '');
    }
    times.push(entry[1]!);
    statuses.push(entry[2]!);
    lines.push(at + 1);
  });

  const notices: string[] = [];
  const unread = others.filter((at) => /HTTP\/\d[\d.]*" \d/.test(all[at]!));
  if (unread.length > 0) {
    const problem = `Line ${formatCount(unread[0]! + 1)} is a request in another format`;
    notices.push(strayNotice(problem, unread.length, all.length, 'Give a log in one format.'));
  }
  if (others.length > unread.length)
    notices.push(`Left out, as not requests: ${plural(others.length - unread.length, 'line')}.`);
  const columns: Column[] = [
    { name: 'time', cells: times },
    { name: 'status', cells: statuses },
    ...[...added]
      .map(([name, cells]) => ({ name, cells: cells.slice(0, times.length) }))
      .filter(({ name }) => !/status|^time$/.test(name)),
  ];
  return [{ format: 'access log', columns, lines, isLog: true, latency: loggedLatency(columns), notices }];
}
