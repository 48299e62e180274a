// Gatling's simulation.log, while it was text. Versions differ in what stands before a request's times.
import { Refusal } from '#sims/kernel/limits.ts';
import { formatCount } from '#quantities/format.ts';
import { strayNotice } from '../messages.ts';
import type { Part } from './json.ts';

const SIGNATURE = /(^|\t)(RUN\t.*\t\d{13}\t|REQUEST\t.*\t\d{13}\t(OK|KO)\b)/m;
/** Up to 2.1 there are four times, of which the first and the last span the request. */
const REQUEST = /\t(\d{13})\t(?:\d{13}\t\d{13}\t)?(\d{13})\t(OK|KO)(?:\t(.*))?$/;

export function gatling(text: string): Part[] | null {
  if (!SIGNATURE.test(text.slice(0, 8192))) return null;
  const [start, latency, status, message] = [[], [], [], []] as [string[], string[], string[], string[]];
  const [lines, broken] = [[] as number[], [] as number[]];
  text.split(/\r*\n|\r/).forEach((line, at) => {
    if (!/REQUEST\S*\t/.test(line)) return;
    const match = REQUEST.exec(line.trimEnd());
    if (!match) return void broken.push(at + 1);
    start.push(match[1]!);
    latency.push(String(Number(match[2]) - Number(match[1])));
    status.push(match[3]!);
    message.push(match[4] ?? '');
    lines.push(at + 1);
  });
  if (lines.length === 0) throw new Refusal('This Gatling log has no requests in it.');
  const named = { start, 'response time': latency, status, message };
  const columns = Object.entries(named).map(([name, cells]) => ({ name, cells }));
  const problem = `The request on line ${formatCount(broken[0] ?? 0)} has no times or no status`;
  const outOf = lines.length + broken.length;
  const notices = broken.length > 0 ? [strayNotice(problem, broken.length, outOf, 'Use the log as it came.')] : [];
  return [
    { format: 'Gatling', columns, lines, notices, isLog: true, latency: { column: 'response time', unit: 'ms' } },
  ];
}
