// The picture that a chat program shows for a widget's page, made while the site is built.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runAhead } from '#run/build-time.ts';
import { drawStill } from '../still/still.ts';
import { themeValue } from './inline-styles.ts';
import { pictureWidth, SheetWriter } from './sheet.ts';

const PREVIEW_SIZE = { width: 1200, height: 630 };

const fromPackage = (path: string): Uint8Array<ArrayBuffer> =>
  readFileSync(createRequire(`${process.cwd()}/`).resolve(path));
let ready: Promise<void> | undefined;

export async function previewOf(id: string): Promise<Uint8Array<ArrayBuffer>> {
  await (ready ??= initWasm(fromPackage('@resvg/resvg-wasm/index_bg.wasm')));
  const { opening } = await runAhead(id);

  const writer = new SheetWriter(pictureWidth(1));
  writer.text(`Past the Knee: ${opening.card.title}`, 13, { muted: true, gapPx: 2 });
  writer.text(opening.finding, 18, { strong: true, gapPx: 2 });
  writer.pictures([await drawStill(id, pictureWidth(1))]);
  const fitted = writer
    .finish(opening.card.title)
    .svg.replace(/width="\d+" height="\d+"/, `width="${PREVIEW_SIZE.width}" height="${PREVIEW_SIZE.height}"`);
  // This renderer cannot read a variable font.
  const fontBuffers = [400, 600].map((weight) =>
    fromPackage(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`),
  );
  return new Uint8Array(
    new Resvg(fitted, { background: themeValue('card'), font: { fontBuffers, defaultFontFamily: 'Inter' } })
      .render()
      .asPng(),
  );
}
