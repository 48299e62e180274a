import { cardWithOutages, widgetIds } from '#cli/run.ts';
import type { Measure } from '#quantities/format.ts';
import type { Param } from '#contract/params.ts';
import { showValue, writeValue } from '#contract/values.ts';

const code = (text: string): string => (text === '' ? 'empty' : `\`${text.replaceAll('|', '\\|')}\``);

function allowed(param: Param): string {
  if (param.kind === 'toggle') return '`on`, `off`';
  if (param.kind === 'choice') return Object.keys(param.options).map(code).join(', ');
  if (param.kind === 'text') return `Text, up to ${param.maxLength} characters`;
  if (param.kind === 'list')
    return `Up to ${param.maxRows} rows of the fields below, ${param.named ? `by name or, for the first ${param.named.placed}, ` : ''}in order`;
  return `${showValue(param, param.min)} to ${showValue(param, param.max)}${param.none ? ', or `none`' : ''}`;
}

export const TABLE_HEAD = ['| Key | Meaning | Default | Values |', '| --- | --- | --- | --- |'];

/** A list's fields that are in a group are those of the lab's parts, which have a page of their own. */
export function rowsOf(name: string, param: Param): string[] {
  const meaning = param.hint ? `${param.label}. ${param.hint}` : param.label;
  const row = `| ${name} | ${meaning} | ${code(writeValue(param, param.default))} | ${allowed(param)} |`;
  return param.kind === 'list'
    ? [row, ...Object.entries(param.fields).flatMap(([field, spec]) => (spec.group ? [] : rowsOf(`↳ ${field}`, spec)))]
    : [row];
}

function measures(table: Record<string, Measure>): string {
  return Object.entries(table)
    .map(([name, { unit }]) => code(name) + (['text', 'count', 'number'].includes(unit) ? '' : ` (${unit})`))
    .join(', ');
}

export async function parameterReference(): Promise<string> {
  const sections = widgetIds().map(async (id) => {
    const { title, summary, version, params, presets, metrics, columns } = await cardWithOutages(id);
    return [
      `## ${id}`,
      `${title}, version ${version}. ${summary}`,
      [...TABLE_HEAD, ...Object.entries(params).flatMap(([name, param]) => rowsOf(code(name), param))].join('\n'),
      `- Presets: ${Object.keys(presets).map(code).join(', ')}\n- Metrics: ${measures(metrics)}\n- Columns: ${measures(columns)}`,
    ].join('\n\n');
  });
  const head =
    '# Parameters\n\nGenerated from the widget definitions by `npm run record`. [Links](links.md) explains how to write the keys, and [Parts](parts.md) has the cells of the lab’s optional parts.';
  return `${[head, ...(await Promise.all(sections))].join('\n\n')}\n`;
}
