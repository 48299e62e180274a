// Scenario files in content/ that are presets of the lab. The build and the command each find the files in their own way.
import type { Preset } from '#contract/widget.ts';
import type { Card } from '#contract/card.ts';
import { defaultsOf, type ChoiceParam, type ListRow, type Params, type Values } from '#contract/params.ts';
import { changedNames } from '#link/setting.ts';
import { DRILL_PARAMS } from './drill-keys.ts';
import { readScenario } from './file.ts';
import { scenarioIn } from './keys.ts';
import { PARAMS } from './params.ts';

/** From each file's path to its text. A preset is named after its file. */
export function outagePresets(files: Record<string, string>): Record<string, Preset<Values>> {
  const presets = Object.entries(files).map(([path, fileText]) => {
    const name = /([^/]+)\.json$/.exec(path)![1]!;
    try {
      const { params, title, change, seed, data } = scenarioIn(readScenario(fileText));
      if (!title || change || data || seed !== 1)
        throw new Error('A preset needs a title, and has no "compare", "data" or "seed".');
      const given = changedNames({ params: PARAMS }, defaultsOf(PARAMS), params);
      const values = Object.fromEntries(given.map((key) => [key, (params as Values)[key]]));
      return [name, { title, params: values, group: 'Real outages' }];
    } catch (error) {
      throw new Error(`content/outages/${name}.json: ${(error as Error).message}`, { cause: error });
    }
  });
  return Object.fromEntries(presets);
}

/** The lab has each outage as a preset. The drill has only the names of those with actions, and loads one to play it. */
export function withOutages(card: Card, outages: Record<string, Preset<Values>>): Card {
  if (card.id === 'lab') return { ...card, presets: { ...card.presets, ...outages } };
  if (card.id !== 'drill') return card;
  const incident = card.params.incident as ChoiceParam;
  const [options, presets] = [{ ...incident.options }, { ...card.presets }];
  for (const [name, { title, group, params }] of Object.entries(outages)) {
    if (!(params.actions as ListRow[] | undefined)?.length) continue;
    options[name] = title;
    presets[name] = { title, group, params: { incident: name, actions: [], debrief: false } };
  }
  return { ...card, presets, params: { ...card.params, incident: { ...incident, options } } };
}

function withoutHints<Table extends Params>(params: Table): Table {
  const entries = Object.entries(params).map(([name, { hint, ...param }]) => [
    name,
    param.kind === 'list' ? { ...param, fields: withoutHints(param.fields) } : param,
  ]);
  return Object.fromEntries(entries);
}

/** All that a figure of one outage needs: no other preset, no files, no drill and no words of the editor's. */
export function forOneOutage(card: Card, name: string | null): Card {
  const preset = card.id === 'lab' && name !== null && card.presets[name];
  if (!preset || !preset.group) return card;
  const kept = Object.entries(preset.params).filter(([key]) => key === 'dashboards' || !(key in DRILL_PARAMS));
  const presets = { [name]: { ...preset, params: Object.fromEntries(kept) } };
  return { ...card, params: withoutHints(card.params), presets, files: null };
}
