// A reader's label matchers are taken apart and written afresh, so nothing typed reaches a rule file as syntax.

export interface Matcher {
  name: string;
  operator: string;
  value: string;
}

const HEX = '[\\da-fA-F]';
const ESCAPE = `[abfnrtv\\\\]|[01][0-7]{2}|x[0-7]${HEX}|(?:u|U0000)(?![dD][89a-fA-F])${HEX}{4}|U000[1-9a-fA-F]${HEX}{4}`;
const inQuotes = (mark: string): string => `${mark}(?:[^${mark}\\\\]|\\\\(?:${mark}|${ESCAPE}))*${mark}`;
const STRING = `${inQuotes('"')}|${inQuotes("'")}|\`[^\`]*\``;
const RESERVED = '["\'`]?(?:le|__name__)["\'`]?\\s*[=!]';
const balanced = (depth: number): string => `(?:[^"()]${depth ? `|\\(${balanced(depth - 1)}\\)` : ''})*`;
// A field can check only a shape. It catches the usual slips, a leading * and a lost bracket, and re2.ts the rest.
const SLIP = `(?<=~\\s*)"(?:[*+?]|(?=[^"\\\\\\[]*")(?!${balanced(10)}"))`;
const MATCHER = `(?!${RESERVED})([a-zA-Z_][\\w.]*|(?!""|''|\`\`)(?:${STRING}))\\s*(=~|!~|!=|=)\\s*(?!${SLIP})(${STRING}|[\\w./:@\\-]+)`;

export const VISIBLE = '(?![^]*[\\p{C}\\u2028\\u2029])';
/** Matchers as PromQL writes them, with or without their braces. Quotes may be left off a plain word. */
export const MATCHERS_PATTERN = `${VISIBLE}(?=\\{.*\\}$|[^\\{](?:.*[^\\}])?$|$)\\{?\\s*(?:${MATCHER}\\s*(?:,\\s*|(?=\\}?$)))*\\}?`;

const CONTROLS = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' } as Record<string, string>;
const KEYWORD = /^(inf|nan|on|ignoring|group_left|group_right|bool|atan2|smoothed|anchored)$/i;

function unquoted(word: string): string {
  if (!/^["'`]/.test(word)) return word;
  if (word.startsWith('`')) return word.slice(1, -1);
  return word.slice(1, -1).replace(new RegExp(`\\\\(["']|${ESCAPE})`, 'g'), (_, escape: string) => {
    if (escape.length === 1) return CONTROLS[escape] ?? escape;
    return String.fromCodePoint(/^\d/.test(escape) ? parseInt(escape, 8) : parseInt(escape.slice(1), 16));
  });
}

/** `typed` has the shape of `MATCHERS_PATTERN`. */
export function readMatchers(typed: string): Matcher[] {
  return [...typed.matchAll(new RegExp(MATCHER, 'gu'))].map(([, name, operator, value]) => ({
    name: unquoted(name!),
    operator: operator!,
    value: unquoted(value!),
  }));
}

// YAML takes no invisible characters, even inside PromQL's quotes.
const escaped = (char: string): string => `\\U${char.codePointAt(0)!.toString(16).padStart(8, '0')}`;
const quoted = (text: string): string => JSON.stringify(text).replace(/[\p{C}\u2028\u2029]/gu, escaped);

/** Any other name needs Prometheus 3. */
export const isClassicLabel = (name: string): boolean => /^[a-zA-Z_]\w*$/.test(name);
export const isClassicMetric = (name: string): boolean => /^[a-zA-Z_:][\w:]*$/.test(name);

export const equal = (name: string, value: string): Matcher => ({ name, operator: '=', value });

export const opposite = (matcher: Matcher): Matcher => ({
  ...matcher,
  operator: matcher.operator === '=~' ? '!~' : '=~',
});

export function written({ name, operator, value }: Matcher): string {
  return (isClassicLabel(name) ? name : quoted(name)) + operator + quoted(value);
}

export function selector(metric: string, matchers: readonly Matcher[]): string {
  if (!isClassicMetric(metric) || KEYWORD.test(metric))
    return `{${[equal('__name__', metric), ...matchers].map(written).join(', ')}}`;
  return matchers.length > 0 ? `${metric}{${matchers.map(written).join(', ')}}` : metric;
}
