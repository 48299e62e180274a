// Which series the rules read, and which of their requests are bad.
import { Refusal } from '#sims/kernel/limits.ts';
import { tidy } from '#sims/math/decimal.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { quote } from '#contract/values.ts';
import { LabelValues } from './example-value.ts';
import { equal, opposite, readMatchers, type Matcher } from './matchers.ts';
import type { Params } from './params.ts';
import { BadPattern, compile } from './re2.ts';

export interface Indicator {
  matchers: Matcher[];
  /** Selects the requests that failed. */
  failed: Matcher;
  /** Follows "a request that". */
  failedInWords: string;
  /** The histogram, and the bound in its own unit. Null if late answers do not count. */
  late: { histogram: string; bound: string } | null;
  /** For the unit test: labels that the matchers select, and a status of each kind. The labels may rule out failures. */
  example: { labels: Matcher[]; good: string; bad?: string };
  warnings: string[];
}

/** How a family of metrics spells its statuses. */
interface Convention {
  pattern: string;
  inWords: string;
  good: string[];
  bad: string[];
}

const HTTP: Convention = { pattern: '5..', inWords: 'gets a 5xx', good: ['200'], bad: ['503', '500', '5xx'] };
const CLASSES: Convention = { ...HTTP, pattern: '5|5..', good: ['2'], bad: ['5', '5xx'] };
// Libraries write one status as Unavailable, UNAVAILABLE or 14. ResourceExhausted is left out, as a 429 is.
const GRPC: Convention = {
  pattern: '(?i)Unknown|Deadline_?Exceeded|Unimplemented|Internal|Unavailable|Data_?Loss|2|4|12|13|14|15',
  inWords: 'ends in a gRPC server error',
  good: ['OK', '0'],
  bad: ['Unavailable', 'UNAVAILABLE', '14', 'Internal', 'INTERNAL', '13'],
};
const WORDS: Convention = {
  pattern: '(?i)5..|(server_)?error|fail(ed|ure)?',
  inWords: 'gets a 5xx, or is marked as an error or a failure',
  good: ['200', 'success'],
  bad: ['503', 'error', 'failure', 'SERVER_ERROR'],
};

function conventionOf({ status, metric }: Params): Convention {
  if (/grpc/i.test(status)) return GRPC;
  if (/class$/i.test(status)) return CLASSES;
  if (/grpc/i.test(metric) && /^(?!http).*(code|status)/i.test(status))
    return { ...GRPC, pattern: `${GRPC.pattern}|5..`, bad: [...GRPC.bad, ...HTTP.bad] };
  return /code/i.test(status) ? HTTP : WORDS;
}

function requireSound({ operator, value }: Matcher, field: string): void {
  try {
    if (operator.endsWith('~')) compile(value);
  } catch (error) {
    if (!(error instanceof BadPattern)) throw error;
    throw new Refusal(`In “${field}”, the pattern ${quote(value)} ${error.message}.`);
  }
}

/** People write lists with commas, and 5xx for a class. As patterns, those would match nothing. */
function typedFailures({ status, bad }: Params): Matcher {
  const pattern = bad
    .replace(/^!\s*/, '')
    .replace(/^"(.*)"$/, '$1')
    .replace(/(\\.|\{[^}]*\}|\[[^\]]*\])|\s*[,|]\s*/g, (_, kept?: string) => kept ?? '|')
    .replace(/\b(\d)xx\b/gi, '$1(..)?');
  const listed = { name: status, operator: '=~', value: pattern };
  requireSound(listed, 'Bad statuses');
  // A series without the label has not failed.
  return bad.startsWith('!') ? { ...opposite(listed), value: `${pattern}|` } : listed;
}

function exampleLabels(matchers: Matcher[], status: string): Matcher[] {
  return [...new Set(matchers.map(({ name }) => name))].flatMap((name) => {
    const value = new LabelValues(matchers.filter((matcher) => matcher.name === name)).shortest();
    if (value === undefined) throw new Refusal(`In “Labels”, no value of ${name} can match, so no alert could fire.`);
    return value && name !== status ? equal(name, value) : [];
  });
}

/** A real status if one will do, and an absent label only if nothing else will. */
function exampleStatus(matchers: Matcher[], real: string[]): string | undefined {
  const present = new LabelValues([...matchers, { ...matchers[0]!, operator: '!=', value: '' }]);
  return real.find((value) => present.has(value)) ?? present.shortest() ?? new LabelValues(matchers).shortest();
}

function lateOf({ latency, histogram, unit }: Params): Indicator['late'] {
  if (latency === Infinity) return null;
  const name = histogram.replace(/(?<=.)_(bucket|count|sum)$/, '');
  const isInMs = unit === 'auto' ? /^envoy[_.](?!.*seconds$)|[_.](ms|millis|milliseconds)$/.test(name) : unit === 'ms';
  return { histogram: name, bound: String(tidy(isInMs ? latency : latency / SECOND_MS)) };
}

export function indicatorOf(p: Params): Indicator {
  const matchers = readMatchers(p.labels);
  matchers.forEach((matcher) => requireSound(matcher, 'Labels'));
  const labels = exampleLabels(matchers, p.status);
  const usual = conventionOf(p);
  const failed = p.bad ? typedFailures(p) : { name: p.status, operator: '=~', value: usual.pattern };
  const late = lateOf(p);

  const onStatus = matchers.filter(({ name }) => name === p.status);
  const good = exampleStatus([opposite(failed), ...onStatus], usual.good);
  const bad = exampleStatus([failed, ...onStatus], usual.bad);
  if (good === undefined)
    throw new Refusal(`“Labels” and “Bad statuses” leave no good value of ${p.status}, so every request would be bad.`);
  if (bad === undefined && !late)
    throw new Refusal(`“Labels” and “Bad statuses” leave no bad value of ${p.status}, so no alert could fire.`);

  const isGuess = usual === WORDS && !/status/i.test(p.status);
  const isOdd = usual !== WORDS && bad !== undefined && !usual.bad.includes(bad);
  return {
    matchers,
    failed,
    failedInWords: p.bad
      ? `has ${p.status} ${p.bad.startsWith('!') ? 'other than ' : ''}${p.bad.replace(/^!\s*/, '')}`
      : usual.inWords,
    late,
    example: { labels, good, bad },
    warnings: [
      isGuess &&
        !p.bad &&
        `The bad values of ${p.status} are taken to be a 5xx, error, failed and failure. List any others in “Bad statuses”.`,
      isOdd && `A request with ${p.status}="${usual.bad[0]}" does not count as bad.`,
    ].filter((warning) => warning !== false),
  };
}
