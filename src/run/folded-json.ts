// JSON for a page, which gives each large piece once: figures repeat a card, a scenario or a result further apart than
// gzip can see. JSON has no bare tab, so a tab and two offsets stand for the text between those offsets.
import { toJson } from '#contract/json.ts';

const SHORTEST_PIECE = 200;

export function fold(data: unknown): string {
  const inPage = (value: unknown): string => toJson(value).replaceAll('<', '\\u003c');
  const written = new Map<string, string>();
  let text = '';
  function write(value: unknown): void {
    const json = inPage(value);
    if (typeof value !== 'object' || json.length < SHORTEST_PIECE || written.has(json)) {
      text += written.get(json) ?? json;
      return;
    }
    const start = text.length;
    for (const [at, [key, inner]] of Object.entries(value!).entries()) {
      text += (at === 0 ? json[0] : ',') + (Array.isArray(value) ? '' : `${inPage(key)}:`);
      write(inner);
    }
    text += json.at(-1);
    written.set(json, `\t${start}-${text.length}`);
  }
  write(JSON.parse(toJson(data)));
  return text;
}

export function unfold(text: string): unknown {
  const expand = (part: string): string =>
    part.replace(/\t(\d+)-(\d+)/g, (_, from, to) => expand(text.slice(from, to)));
  return JSON.parse(expand(text));
}
