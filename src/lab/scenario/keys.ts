// The keys of a link to the lab, as values.
import { defaultsOf, type Params as ParamTable } from '#contract/params.ts';
import { readValue } from '#contract/values.ts';
import { PARAMS, type Params } from './params.ts';
import { TEMPLATES } from './templates.ts';

export interface Scenario {
  params: Params;
  /** What differs in the second run of a comparison. */
  change: Partial<Params> | null;
}

/** A key that cannot be read is passed over, as it is on a page. */
export function scenarioIn(keys: string): Scenario {
  const pairs = new URLSearchParams(keys);
  const params = { ...defaultsOf(PARAMS), ...TEMPLATES[pairs.get('preset') ?? '']?.params };
  const change = {};
  for (const [name, param] of Object.entries(PARAMS as ParamTable)) {
    for (const [key, into] of [
      [name, params],
      [`b.${name}`, change],
    ] as const) {
      const reading = pairs.has(key) ? readValue(param, pairs.get(key)!) : null;
      if (reading && reading.problem === undefined) Object.assign(into, { [name]: reading.value });
    }
  }
  return { params, change: Object.keys(change).length > 0 ? change : null };
}

/** Both runs of a comparison are scaled alike. */
export function withScale(keys: string, scale: number): string {
  return [...keys.split('&').filter((pair) => pair !== '' && !/^(b\.)?scale=/.test(pair)), `scale=${scale}`].join('&');
}

/** Without the playhead, and without the checksum that covers it. */
export function withoutPlayhead(keys: string): string {
  return keys
    .split('&')
    .filter((pair) => !/^(v|t|sum)=/.test(pair))
    .join('&');
}
