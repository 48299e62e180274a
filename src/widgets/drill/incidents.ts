// Where a drill's scenario comes from: the shop's shifts, the book's outages, or its own link.
import { Refusal } from '#sims/kernel/limits.ts';
import { memo } from '#sims/kernel/memo.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import type { Params as Table } from '#contract/params.ts';
import { writeValue } from '#contract/values.ts';
import type { Preset } from '#contract/widget.ts';
import type { Incident } from '#lab/drill/play.ts';
import { measure } from '#lab/model/measured.ts';
import { readScenario } from '#lab/scenario/file.ts';
import { scenarioIn } from '#lab/scenario/keys.ts';
import { PARAMS, type Params } from '#lab/scenario/params.ts';
import { TEMPLATES } from '#lab/scenario/templates.ts';
import { typedDemand } from '#lab/scenario/to-system.ts';
import { resolved } from '#lab/scenario/what-if.ts';
import { encodeValue, readKeys } from '#link/link.ts';
import { unpack } from '#link/packing.ts';
import { SHIFTS } from './shifts.ts';
import { PACKED_NAME, type ShiftName } from './words.ts';

const SCHEMA = { params: PARAMS, presets: TEMPLATES, files: true };
const DAMAGED = 'The drill in this link is damaged or was cut short. Ask its sender to copy the whole link again.';

function keysOfShift({ title, params }: Preset<Params>): string {
  const pairs = Object.entries(params).map(([key, value]) => [key, writeValue((PARAMS as Table)[key]!, value)]);
  return [...pairs, ['title', title]].map(([key, value]) => `${key}=${encodeValue(value!)}`).join('&');
}

/** The card has already checked its name. */
async function keysOfOutage(name: string): Promise<string> {
  const file: { default: unknown } = await import(`../../../content/outages/${name}.json`, { with: { type: 'json' } });
  return readScenario(JSON.stringify(file.default));
}

export async function incidentNamed(name: string): Promise<Incident> {
  const shift = Object.hasOwn(SHIFTS, name) && SHIFTS[name as ShiftName];
  const keys = shift ? keysOfShift(shift) : await keysOfOutage(name);
  const { params, title } = scenarioIn(keys);
  const p = resolved(params);
  return { name: title, p, demand: typedDemand(p), title: '', note: '', labKeys: shift ? keys : `preset=${name}` };
}

async function unpackIncident(packed: string, progress: Progress): Promise<Incident> {
  const bytes = await unpack(packed).catch(() => Promise.reject(new Refusal(DAMAGED)));
  const labKeys = new TextDecoder().decode(bytes);
  const { setting, notices } = readKeys(SCHEMA, labKeys);
  if (notices.length > 0)
    throw new Refusal(`The drill in this link cannot be read, and may be from a newer copy of the book. ${notices[0]}`);
  const { data, fileNames, title, note } = setting;
  const p = resolved(setting.params as Params);
  const incident = { name: PACKED_NAME, p, demand: typedDemand(p), title, note, labKeys };
  if (data === null && fileNames.length > 0)
    throw new Refusal('This drill was made with a file that its link does not hold. Ask its sender to make it again.');
  if (data === null) return incident;
  const { readSeries } = await import('#importers/read-series.ts');
  const series = readSeries([{ name: 'data from the link', bytes: await unpack(data) }], p, progress);
  return { ...incident, demand: measure(series, p).demand ?? incident.demand };
}

const unpacked = memo<Promise<Incident>>();

export function incidentPackedIn(packed: string, progress: Progress): Promise<Incident> {
  return unpacked(packed, () => unpackIncident(packed, progress));
}
