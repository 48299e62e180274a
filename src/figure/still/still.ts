// A figure's opening picture, drawn while the site is built.
import { render } from 'svelte/server';
import { STILL_WIDTHS } from '#charts/layout.ts';
import type { Values } from '#contract/params.ts';
import type { ViewProps } from '#contract/widget.ts';
import chartSheet from '#styles/chart.css?inline';
import standInSheet from '#styles/stand-in-fonts.css?inline';
import themeSheet from '#styles/theme.css?inline';
import { runAhead } from '#run/build-time.ts';
import { loadViews } from '../views.ts';

export type StillSize = keyof typeof STILL_WIDTHS;
export const STILL_SIZES = Object.keys(STILL_WIDTHS) as StillSize[];

export async function stillProps(link: string, width: number): Promise<ViewProps<Values, unknown>> {
  const { opening, evaluation } = await runAhead(link);
  const { params, result, playback } = evaluation.a;
  const timeMs = opening.setting.timeMs ?? playback?.openAtMs ?? playback?.durationMs ?? 0;
  return { params, result, timeMs, readoutMs: timeMs, width, set() {}, seek() {} };
}

export async function drawStill(link: string, width: number): Promise<string> {
  const { View } = await loadViews((await runAhead(link)).opening.card.id);
  const idPrefix = `still${width}`;
  return render(View, { props: await stillProps(link, width), idPrefix }).body.replace(/<!--.*?-->/gs, '');
}

export function asSvgFile(still: string): string {
  // An image can load no font.
  const style = standInSheet + themeSheet + chartSheet;
  return still.replace(
    /<svg ([^>]*)>/,
    `<svg xmlns="http://www.w3.org/2000/svg" $1><style><![CDATA[${style}]]></style>`,
  );
}
