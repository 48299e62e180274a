import type { Values } from '#contract/params.ts';

const converters = import.meta.glob<(params: Values) => string>('../../widgets/*/to-lab.ts', { import: 'default' });

/** Loads what turns a widget's parameters into the keys of a link to the lab, if the lab can express them. */
export function labConverter(id: string): (() => Promise<(params: Values) => string>) | undefined {
  return converters[`../../widgets/${id}/to-lab.ts`];
}
