// What a status says about how a request ended: an HTTP code or a set of them, a gRPC status, or a word.
import { memo } from '#sims/kernel/memo.ts';

/** `other` is a request that is neither a success nor the service's fault, such as a 404. */
export type Role = 'requests' | 'errors' | 'good' | 'other' | 'unrelated';

export interface Status {
  /** As it is written. Series whose statuses differ, and share no codes, count different requests. */
  text: string;
  /** Null if it is no status that we know. A set with both successes and 5xx is a total. */
  role: Role | null;
  /** A bit for each HTTP code that it takes in; none if it is not about HTTP codes. */
  codes: bigint;
}

const CODES = Array.from({ length: 500 }, (_, index) => 100 + index);
const codesWhere = (test: (code: number) => boolean): bigint =>
  CODES.reduce((codes, code) => (test(code) ? codes | (1n << BigInt(code)) : codes), 0n);

export const ALL_CODES = codesWhere(() => true);
export const SERVER_ERRORS = codesWhere((code) => code >= 500);
const SUCCESSES = codesWhere((code) => code >= 200 && code < 300);

/** In the order of their numbers. */
const GRPC_NAMES =
  'ok cancelled unknown invalidargument deadlineexceeded notfound alreadyexists permissiondenied resourceexhausted failedprecondition aborted outofrange unimplemented internal unavailable dataloss unauthenticated'.split(
    ' ',
  );
const GRPC_SERVER_FAULTS = [2, 4, 12, 13, 14, 15];
const GOOD_WORD =
  /^(no|not|non|without|kein|ohne|sans|sin)[ _-]?(err|fail|fehl)|(error|fehler)[ _-]?fre|^(status_code_)?(ok|unset)$|^(succe|good$|up$|true$|pass(ed)?$|completed?$|erfolg(?!los)|r[eé]ussi|[eé]xito)/;
const BAD_WORD =
  /(?<!f)err|fail|exception|fehl|[eé]chec|fall[oi]|refused|unavailable|unsuccess|time[ d_-]*out|^(ko|nok|down|false|bad)$/;

export const opposite = (role: Role | null): Role | null =>
  role === 'errors' ? 'good' : role === 'good' ? 'errors' : null;

const isGrpcNumber = (value: string): boolean => /^(\d|1[0-6])$/.test(value);

/** gRPC's 0 is OK, and HTTP's is no answer. Beside other small numbers, and no 1 alone, it is gRPC's. */
export const areGrpcNumbers = (values: string[]): boolean =>
  values.every(isGrpcNumber) && values.includes('0') && values.some((value) => Number(value) > 1);

/** The role of the requests that ended with one status. */
export function roleOfStatus(written: string, isGrpc = false): Role | null {
  const value = written.toLowerCase();
  const http = /^(?:http[ _]?)?([1-5])(?:\d\d|xx)(?!\d)/.exec(value)?.[1];
  if (http) return http === '5' ? 'errors' : http === '2' ? 'good' : 'other';
  const name = value.replace(/[ _]/g, '').replace('canceled', 'cancelled');
  const grpc = isGrpc && isGrpcNumber(value) ? Number(value) : GRPC_NAMES.indexOf(name);
  if (grpc >= 0) return grpc === 0 ? 'good' : GRPC_SERVER_FAULTS.includes(grpc) ? 'errors' : 'other';
  // What a load generator or a proxy writes when no answer came.
  if (/^(0+([.,]0+)?|-1)$/.test(value)) return 'errors';
  if (/client|^(redirection|informational)$/.test(value)) return 'other';
  return GOOD_WORD.test(value) ? 'good' : BAD_WORD.test(value) ? 'errors' : null;
}

/** The role of requests with any of several statuses. */
export const roleOfMix = (hasErrors: boolean, hasSuccesses: boolean): Role =>
  hasErrors ? (hasSuccesses ? 'requests' : 'errors') : hasSuccesses ? 'good' : 'other';

export function statusOfCodes(text: string, codes: bigint): Status {
  return { text, codes, role: roleOfMix((codes & SERVER_ERRORS) > 0n, (codes & SUCCESSES) > 0n) };
}

const LONGEST_PATTERN = 200;
const MOST_REMEMBERED = 1000;
const matched = memo<bigint>(MOST_REMEMBERED);

/** The codes that a pattern such as `5..|429` matches, as they are or as their class. */
export function codesMatching(pattern: string): bigint {
  return matched(pattern, () => {
    try {
      const test = new RegExp(`^(?:${pattern.slice(0, LONGEST_PATTERN)})$`, 'i');
      return codesWhere((code) => test.test(`${code}`) || test.test(`${Math.floor(code / 100)}xx`));
    } catch {
      return 0n;
    }
  });
}

const CODE_IN_WORDS = /(?<![\da-z])(?:http)?([1-5](?:[0-2]\d|[369][01]|9\d|xx))(?![\da-z])/g;

/** Takes the status out of words such as "http 503", "non 2xx" or "status >= 400". */
export function splitStatus(words: string): { status: Status | null; rest: string } {
  const found = (text: string, codes: bigint, rest: string) => ({ status: statusOfCodes(text, codes), rest });
  const bound = /([<>])(=?) ?(399|400|499|500)\b/.exec(words);
  if (bound) {
    const edge = Math.round(Number(bound[3]) / 100) * 100;
    const codes = codesWhere((code) => code < edge === (bound[1] === '<'));
    return found(bound[0], codes, words.replace(bound[0], ''));
  }
  const negated = /\b(?:non?|not|without) ?(2xx|200|5xx)( (or |and )?3xx)?/.exec(words);
  if (negated)
    return found(negated[0], ALL_CODES ^ codesMatching(`${negated[1]![0]}xx`), words.replace(negated[0], ''));
  const named = /^[1-5]\d\d$/.test(words) ? [words] : [...words.matchAll(CODE_IN_WORDS)].map((match) => match[1]!);
  if (named.length === 0) return { status: null, rest: words };
  const rest = words === named[0] ? '' : words.replace(CODE_IN_WORDS, '');
  return found(named.join(' '), codesMatching(named.join('|')), rest);
}
