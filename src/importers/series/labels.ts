// The labels in a series' name, as Prometheus writes them (code=~"5..") or Datadog does (!status:5*).
import { ALL_CODES, codesMatching, opposite, roleOfMix, roleOfStatus, statusOfCodes } from './statuses.ts';
import type { Role, Status } from './statuses.ts';

const LABEL = /(?<=^|[{,\s("])(not |[!-])?@?([\p{L}_][\p{L}\d_./-]*) ?(=~|!~|!=|=|:(?! ))\s*("[^"]*"|[^,{}\s]*)/giu;
const STATUS_KEY =
  /(^|[_.])(status|code|(status|response)_?code|outcome|result|success|error)$|(status|code|response|http)[_.]?class$/;
const NO_STATUS_KEY = /(area|country|zip|postal|post|store|product|region|currency)[_.]code$/;
const LONGEST_NAME = 2000;

interface Matcher {
  key: string;
  value: string;
  isNegated: boolean;
}

function codesOf({ key, value }: Matcher): bigint {
  if (key.includes('grpc')) return 0n;
  if (/^[1-5]$/.test(value)) return key.endsWith('class') ? codesMatching(`${value}xx`) : 0n;
  // Datadog's wildcards are 5*, 50* and 5??.
  return /\d/.test(value) ? codesMatching(value.replace(/(?<=\d)[*?]+/g, '.*').replaceAll('\\\\', '\\')) : 0n;
}

function roleOf({ key, value, isNegated }: Matcher): Role | null {
  const isFlag = /success$|error$/.test(key);
  const roles = isFlag
    ? [/^(|false|0|no|none)$/i.test(value) === key.endsWith('error') ? ('good' as const) : ('errors' as const)]
    : value.split('|').map((one) => roleOfStatus(one, key.includes('grpc')));
  if (roles.includes(null)) return null;
  const role = roleOfMix(roles.includes('errors'), roles.includes('good'));
  return isNegated ? opposite(role) : role;
}

function statusOf(matchers: Matcher[]): Status | null {
  if (matchers.length === 0) return null;
  const text = matchers.map(({ value, isNegated }) => (isNegated ? `!${value}` : value)).join(' ');
  const [coded, worded] = [matchers.filter(codesOf), matchers.filter((matcher) => !codesOf(matcher))];
  const codes = coded.reduce((all, one) => all & (one.isNegated ? ALL_CODES ^ codesOf(one) : codesOf(one)), ALL_CODES);
  const byCodes = coded.length > 0 ? statusOfCodes(text, codes) : null;
  if (byCodes && worded.length === 0) return byCodes;
  // A gRPC call that fails still has the HTTP status 200.
  const roles = [byCodes?.role, ...worded.map(roleOf)];
  const role = (['errors', 'other', 'good', 'requests'] as const).find((one) => roles.includes(one)) ?? null;
  return { text, role, codes: 0n };
}

/** Parts a name into its labels, the status that they name, and the rest. */
export function splitLabels(name: string): { stem: string; labels: Record<string, string>; status: Status | null } {
  const [labels, matchers] = [{} as Record<string, string>, [] as Matcher[]];
  const text = name
    .slice(0, LONGEST_NAME)
    // Datadog and SQL list codes as "status IN (500, 503)".
    .replace(
      / (not )?in ?\(([^()]*)\)/gi,
      (_, not, list: string) => `${not ? '!' : '='}~"${list.replace(/, ?/g, '|')}"`,
    )
    .replace(/(?<=\w)\.(?=status:)/, ' ')
    .replace(/\btags="([^"]*:[^"]*)"/, '$1')
    .replace(/\b(sum|count):(?=\w)|\bby ?[({][^)}]*[)}]|\[\$?\w+\]/g, ' ');
  const stem = text.replace(LABEL, (whole, not = '', written: string, operator: string, quoted: string, at: number) => {
    const [key, value] = [written.toLowerCase(), quoted.replace(/"|\)+$/g, '')];
    const isNegated = not !== '' || operator[0] === '!';
    if (key === '__name__') return `} ${value} {`;
    if (STATUS_KEY.test(key) && !NO_STATUS_KEY.test(key)) matchers.push({ key, value, isNegated });
    // A recording rule has colons in its own name.
    else if (operator === ':' && !/[{,]|\S /.test(text.slice(0, at))) return whole;
    else labels[key] = isNegated ? `!${value}` : value;
    return ' ';
  });
  return { stem: stem.replace(/\{[^}]*\}/g, ' '), labels, status: statusOf(matchers) };
}
